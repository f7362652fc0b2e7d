"""Take down the box, its rules, the deal and who is new."""

from dataclasses import replace

from engine.edition import Edition
from engine.edition_file import load_edition
from engine.house_rules import HOUSE_RULES, variants
from engine.table import DEALS, Seat
from grammars.en.clue import BOXES, SPEAKER, choice_of
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup.draft import Draft
from host.dialogue.setup.read_back import box_of
from host.messages import TAUGHT, UNCLEAR, Act

_HOUSES = ("garage", "billiard-room")


@handles("choice")
def choose_the_box(draft: Draft, act: Act) -> None:
    name = act.slots["choice"]
    own = next((box for box in draft.boxes if choice_of(box) == name), None)
    draft.which_white = not own and name not in BOXES
    if draft.which_white:
        return
    if draft.edition and draft.edition.name.removesuffix("+modern") == name:
        draft.news.append(box_of(draft.edition))
        return
    edition = with_rules(own or load_edition(name), draft.told.rules)
    pawns = [pawn.id for pawn in edition.characters]
    seats = (s if s.character in pawns else replace(s, character=None) for s in draft.seats)
    draft.edition, draft.seats = edition, tuple(seats)[: edition.max_players]
    draft.news.append(box_of(edition))
    if name in ("clue", "cluedo") and not (draft.seats or set(_HOUSES).intersection(draft.told.rules)):
        draft.news.append(line("if_a_garage"))


@handles("read_cards")
def take_a_themed_box(draft: Draft, _: Act) -> None:
    draft.edition, draft.which_white, draft.reads_cards = None, False, True
    draft.seats = tuple(
        seat if seat.character in draft.characters else replace(seat, character=None) for seat in draft.seats
    )


def with_rules(edition: Edition, rules: tuple[str, ...]) -> Edition:
    for name in rules:
        edition = variants(edition).get(name, edition)
    return edition


@handles("variant")
def vary_the_box(draft: Draft, act: Act) -> None:
    name, edition = act.slots["variant"], draft.edition
    draft.note(rules=(*(rule for rule in draft.told.rules if _subject(rule) != _subject(name)), name))
    draft.news = [news for news in draft.news if name not in _HOUSES or news != line("if_a_garage")]
    draft.edition = edition and with_rules(edition, (name,))
    is_moot = edition and not any(_subject(other) == _subject(name) for other in variants(edition))
    draft.news.append(line("box_unchanged" if is_moot else f"variant_{name}"))


def _subject(rule: str) -> frozenset[str]:
    """Rules with the same subject are opposites."""
    return frozenset(HOUSE_RULES.get(rule, ()))


@handles("use_deal")
def change_the_deal(draft: Draft, act: Act) -> None:
    draft.deal = next(deal for deal in DEALS if deal == act.slots["deal"])
    draft.news.append(line(f"deal_is_{draft.deal}"))


@handles("teach", TAUGHT)
def mark_beginners(draft: Draft, act: Act) -> None:
    is_new, told = act.intent == "teach", draft.told
    if "player" not in act.slots:
        seats = list(draft.seats)
        draft.note(all_new=is_new, old_hands=frozenset(), taught=False)
    else:
        names = draft.names(act.slots["player"], act)
        if is_new and SPEAKER in names and not draft.seat(SPEAKER):
            draft.seats += (Seat(SPEAKER),)
        seats = draft.seats_for(act)
        draft.note(spoken_of=names or told.spoken_of)
        draft.note(old_hands=told.old_hands.difference(names) if is_new else told.old_hands.union(names))
    for seat in seats:
        draft.change(seat, beginner=is_new and not seat.computer)
    draft.shows_beginners |= any(seat.beginner for seat in seats) or (
        is_new and bool(seats or draft.told.all_new)
    )
    draft.shows_beginners |= "player" not in act.slots


@handles(UNCLEAR)
def say_what_is_needed(draft: Draft, act: Act) -> None:
    if act.slots["about"] == "beginners":
        draft.question = line("who_is_new")
    elif act.slots["about"] == "turns":
        draft.news.append(line("tell_me_of_turns"))
    elif act.slots["about"] == "box":
        draft.news.append(box_of(draft.edition) if draft.edition else line("several_boxes"))
    elif not draft.seats:
        draft.news.append(line("names_not_number"))
