"""Take all the facts of a line, at whatever step, read them back, and ask for what is still missing."""

from collections.abc import Sequence
from dataclasses import replace

from engine.errors import InputError
from engine.table import Table, cast, check_seats
from engine.team import listed_seats
from grammars.en.replies import line
from host.dialogue.handlers import handlers_of
from host.dialogue.setup import answers, facts, seats, wishing
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.draft import Draft
from host.dialogue.setup.own_box import Reading
from host.dialogue.setup.questions import (
    Box,
    DrawInstead,
    IsChef,
    Players,
    Resuming,
    SameBox,
    SameTable,
    WhoIsMe,
)
from host.dialogue.setup.read_back import beginners, box_of, read_back
from host.dialogue.setup.redealing import going_on
from host.dialogue.setup.roll_call import meet
from host.dialogue.setup.steps import AtTable, Leader, Party, Step, is_unnamed
from host.dialogue.setup.team import table_for
from host.messages import UNCLEAR, Act, Refused, Seated

_HANDLERS = handlers_of(facts) | handlers_of(seats) | handlers_of(wishing) | handlers_of(answers)
FACTS = frozenset(_HANDLERS)
_SETTLE_NOTHING = (
    *handlers_of(answers),
    "use_deal",
    UNCLEAR,
    *handlers_of(wishing).keys() - {"team", "no_team"},
)
"""They are no answer to "shall we go on?" or "the same as last time?"."""


def take(set_up: Leader, acts: Sequence[Act]) -> bool:
    """Returns whether anything came of them."""
    step, plan = set_up.step, set_up.plan
    if isinstance(step, Resuming) and (yes := [act for act in acts if act.intent == "yes"]):
        step.go_on(set_up, yes[0])
        return True
    deal = step.table.deal if isinstance(step, Dealing) else plan.deal
    before = Draft(*step.basis(plan, acts), plan.told, plan.mode, deal, plan.boxes)
    before.which_white = isinstance(step, IsChef)
    draft = _after(set_up, before, list(map(step.as_a_fact, acts)) if isinstance(step, IsChef) else acts)
    has_changed = _facts_of(draft) != _facts_of(before) or bool(draft.introduced)
    if not (has_changed or draft.news or draft.question or draft.shows_seats):
        return False
    if set_up.is_dealing and _spoils_the_deal(draft, step) and all(map(_may_be_talk, acts)):
        set_up.say(line("say_butler_to_redeal"))
        return True
    set_up.plan = replace(plan, told=draft.told, deal=plan.deal if draft.deal == deal else draft.deal)
    if isinstance(step, Resuming | SameTable | SameBox):
        has_changed = not draft.is_refused and any(act.intent not in _SETTLE_NOTHING for act in acts)
        if has_changed and draft.edition and box_of(draft.edition) not in draft.news:
            draft.news.insert(0, box_of(draft.edition))  # it has only been assumed
    if not has_changed:
        set_up.say(*draft.news, step.text if draft.is_refused else _question(step, draft))
    elif isinstance(step, Dealing | AtTable) and _is_the_same_list(draft, step.table):
        _carry_on(set_up, step, draft)
    else:
        _ask_on(set_up, draft)
    return True


def _after(set_up: Leader, before: Draft, acts: Sequence[Act]) -> Draft:
    draft = replace(before, news=[], advice=[])
    draft.note(is_asked_how_long=False)
    for act in (act for act in acts if act.intent in FACTS):
        draft = _with(set_up, draft, act)
    draft.shows_seats |= draft.seats != before.seats
    has_a_newcomer = len(draft.seats) > len(before.seats)
    if has_a_newcomer and not any(act.intent == "everyone" for act in acts):
        draft.note(closed=False)
    if draft.shows_beginners:
        draft.news.append(beginners(draft.seats, all_new=draft.told.all_new))
    draft.news = list(dict.fromkeys(draft.news))  # a line may say one thing twice
    return draft


def _with(set_up: Leader, draft: Draft, act: Act) -> Draft:
    """A fact that cannot be so is refused, and the rest of the line still counts."""
    changed = replace(draft, news=[*draft.news], advice=[*draft.advice])
    try:
        _HANDLERS[act.intent].run(changed, act)
        changed.seats = cast(changed.edition, changed.seats) if changed.edition else changed.seats
        check_seats(changed.cards, changed.seats)
        most = changed.edition.max_players if changed.edition else len(changed.characters)
        if len(changed.seats) > max(most, len(draft.seats)):
            raise InputError(line("too_many_players", most=most))
    except InputError as error:
        draft.news.append(line("bad_players", problem=error))
        set_up.put(Refused("bad_players", draft.news[-1]))  # so that a screen keeps the name in its box
        return replace(draft, is_refused=True)
    return changed


def _facts_of(draft: Draft) -> tuple[object, ...]:
    told = replace(draft.told, spoken_of=(), vacated=None, maybe_me="", is_asked_how_long=False)
    new = [seat.beginner for seat in draft.seats]
    return draft.edition, draft.which_white, draft.reads_cards, draft.seats, new, draft.deal, told


def _seats(draft: Draft) -> str:
    return read_back(draft.edition, draft.seats) if draft.shows_seats and draft.seats else ""


def _question(step: Step, draft: Draft) -> str:
    """With the players, if they are to be read back."""
    if isinstance(step, Players) and step.seats:
        return " ".join(filter(None, (_seats(draft), draft.question or step.question)))
    question = "" if step.asks == "nothing more" else step.text
    return " ".join(filter(None, (_seats(draft), draft.question or question)))


def _is_the_same_list(draft: Draft, table: Table) -> bool:
    players = [(seat.name, bool(seat.computer)) for seat in draft.seats]
    is_same = players == [(seat.name, bool(seat.computer)) for seat in listed_seats(table)]
    is_same &= draft.told.team == table.team
    return (
        is_same and draft.cards.cards == table.edition.cards and not (draft.which_white or draft.reads_cards)
    )


def _may_be_talk(act: Act) -> bool:
    return act.source.spoken and not act.addressed


def _spoils_the_deal(draft: Draft, step: Step) -> bool:
    """Another list of players does not, until it is closed with a yes."""
    if not (isinstance(step, Dealing) and _is_the_same_list(draft, step.table)):
        return False
    try:
        return not going_on(step, _changed(step.table, draft))
    except InputError:
        return False


def _changed(table: Table, draft: Draft) -> Table:
    if table.team:
        return table_for(draft.cards, draft.seats, table.mode, draft.deal, table.team)
    return replace(table, edition=draft.cards, seats=draft.seats, deal=draft.deal)


def _carry_on(set_up: Leader, step: Dealing | AtTable, draft: Draft) -> None:
    """The list stays closed. A deal starts afresh only if its cards would fall another way."""
    news = " ".join(filter(None, (*draft.news, _seats(draft), draft.question)))
    try:
        table = _changed(step.table, draft)
    except InputError as error:
        set_up.complain(line("bad_players", problem=error))
        return
    if isinstance(step, Dealing) and set_up.plan.told.wants_a_lesson(table):
        set_up.deal(table, news)
    elif isinstance(step, Dealing) and (same := going_on(step, table)):
        set_up.go_on(same, " ".join(filter(None, (news, same.text if same.text != step.text else ""))))
        set_up.put(Seated(same.table, fresh=False))
    elif isinstance(step, Dealing | DrawInstead):
        set_up.deal(table, news)
    else:
        set_up.go_on(replace(step, table=table), news)


def _ask_on(set_up: Leader, draft: Draft) -> None:
    before, step = set_up.step, _next_question(draft, aloud=bool(set_up.plan.unmet))
    if draft.told.closed and isinstance(step, Players):
        set_up.plan = replace(set_up.plan, told=replace(draft.told, closed=False))
        if step.options and not (draft.question or draft.is_refused):
            set_up.go_on(step, " ".join((*draft.news, read_back(draft.edition, draft.seats))), on="change")
            step.close(set_up, Act("everyone"))
            return
    if isinstance(step, Reading):
        set_up.go(step, *draft.news, _seats(draft), on="own_box")
        return
    if draft.introduced:  # they go round without waiting, so the host says little
        set_up.go_on(step, " ".join((*draft.news, _welcome(set_up, step, draft))), on="change")
        return
    if type(step) is not type(
        before
    ):  # the list waits for the name of "me", and comes with "is that everyone?"
        is_due = isinstance(step, Players) or (draft.shows_seats and not isinstance(step, WhoIsMe))
        draft.shows_seats = is_due and bool(step.seats)
    elif isinstance(step, Players) and step.seats[: len(before.seats)] == before.seats:
        # "Take that back" then drops one name, and not the whole list.
        for count in range(len(before.seats) + 1, len(step.seats)):
            set_up.pass_through(Players(replace(step.party, seats=step.seats[:count])))
    advice = draft.advice if isinstance(step, Players) else ()
    set_up.go_on(step, " ".join((*draft.news, _question(step, draft), *advice)), on="change")


def _next_question(draft: Draft, *, aloud: bool) -> Step:
    if draft.reads_cards:
        return Reading(draft.seats)
    if draft.which_white:
        return IsChef(draft.seats)
    if any(map(is_unnamed, draft.seats)):
        return WhoIsMe(draft.seats, draft.edition)
    return (
        Players(Party(draft.edition, draft.seats), aloud=aloud, as_a_team=bool(draft.told.team))
        if draft.edition
        else Box(draft.seats, draft.boxes)
    )


def _welcome(set_up: Leader, step: Step, draft: Draft) -> str:
    assert draft.introduced
    act, name = draft.introduced
    seat, was = draft.seat(name), set_up.step.seats
    if seat is None or is_unnamed(seat):
        return _question(step, draft)
    a_little_more = meet(set_up, act, draft.seats, seat.name)
    noted = line("voice_met", player=seat.name) if seat in was else read_back(draft.edition, [seat])
    return (
        draft.question
        or a_little_more
        or f"{noted} {step.question if isinstance(step, Players) else step.text}"
    )
