"""Take down a time limit, head starts, and whether the people play as one team."""

from dataclasses import replace
from typing import Any

from engine.last_round import LONGEST_LIMIT
from engine.names import key
from engine.table import USUAL_LEVEL, parse_level
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.narration.witness_lines import in_minutes
from host.dialogue.setup.draft import Draft
from host.messages import Act, Cue


def _wish(draft: Draft, **wishes: Any) -> None:
    draft.note(wishes=replace(draft.told.wishes, **wishes))


@handles("time_limit", "time_given")
def set_the_limit(draft: Draft, act: Act) -> None:
    minutes, clock = int(act.slots.get("minutes", 0)), act.slots.get("clock", "")
    draft.note(is_asked_how_long=not (minutes or clock))
    if 60 * minutes > LONGEST_LIMIT:
        draft.news.append(line("refuse_limit_too_long", hours=LONGEST_LIMIT // 3600))
    elif minutes or clock:
        _wish(draft, minutes=minutes, clock=clock)
        draft.news += limit_of(draft)
    else:
        draft.question = line("how_long")


def limit_of(draft: Draft) -> list[str]:
    wishes = draft.told.wishes
    if wishes.clock:
        return [line("limit_until", clock=wishes.clock)]
    return [line("limit_from_the_start", time=in_minutes(60 * wishes.minutes))] if wishes.minutes else []


@handles("no_limit")
def drop_the_limit(draft: Draft, _: Act) -> None:
    _wish(draft, minutes=0, clock="")
    draft.news.append(line("limit_dropped"))


@handles("head_start", "child")
def note_a_head_start(draft: Draft, act: Act) -> None:
    """The name may have been new in this very line, so the line's `entries` are its words."""
    wishes, said = draft.told.wishes, {key(word).removesuffix("s") for word in act.entries}
    people = [name for seat in draft.seats if not seat.computer for name in seat.members]
    named = [name for name in people if key(name).removesuffix("s") in said]
    pointed_to = draft.names(act.slots["player"], act) if "player" in act.slots else ()
    is_own = act.shows(Cue.ALONE) and not (named or pointed_to)
    meant = [draft.speaker(act)] if is_own else named if len(named) == 1 else pointed_to
    seat = draft.seat(meant[0]) if len(meant) == 1 else None
    if seat is None or seat.computer:
        draft.news += [line("head_start_by_name")] * (act.intent == "head_start")
    elif act.intent == "head_start":
        _wish(draft, head_starts={**wishes.head_starts, seat.name: int(act.slots.get("number", 0))})
        draft.news.append(line("head_start_to_come", player=seat.name))
    elif seat.name not in (*wishes.children, *wishes.head_starts) and not draft.told.team:
        _wish(draft, children=(*wishes.children, seat.name))
        draft.news.append(line("head_start_to_offer", player=seat.name))


@handles("no_head_start")
def drop_the_head_starts(draft: Draft, _: Act) -> None:
    _wish(draft, head_starts={}, children=(), unlucky=())
    draft.news.append(line("no_head_starts"))


@handles("team")
def form_a_team(draft: Draft, act: Act) -> None:
    if draft.mode == "check":
        draft.news.append(line("no_computers_to_check"))
        return
    is_new = not (draft.told.team or "level" in act.slots)
    draft.note(team=parse_level(act.slots.get("level", draft.told.team or USUAL_LEVEL)))
    draft.seats = tuple(seat for seat in draft.seats if not seat.computer)
    draft.news += [line("team_is", level=draft.told.team), *[line("team_levels")] * is_new]


@handles("no_team")
def break_up_the_team(draft: Draft, act: Act) -> None:
    if draft.told.team or act.addressed:
        draft.note(team=None)
        draft.news.append(line("no_team"))
