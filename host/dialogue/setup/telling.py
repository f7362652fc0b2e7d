"""Take all the facts of a line, at whatever step, read them back, and ask for what is still missing."""

from collections.abc import Sequence
from dataclasses import replace

from engine.errors import InputError
from engine.table import Table, cast, check_seats
from grammars.en.replies import line
from host.dialogue.handlers import handlers_of
from host.dialogue.setup import facts, seats
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.draft import Draft
from host.dialogue.setup.questions import Box, DrawInstead, IsChef, Players, Resuming, WhoIsMe
from host.dialogue.setup.read_back import beginners, box_of, read_back
from host.dialogue.setup.redealing import going_on
from host.dialogue.setup.roll_call import meet
from host.dialogue.setup.steps import AtTable, Leader, Party, Step, is_unnamed
from host.messages import Act, Refused, Seated

_HANDLERS = handlers_of(facts) | handlers_of(seats)
FACTS = frozenset(_HANDLERS)
_SETTLE_NOTHING = ("ask_table", "use_deal")
"""They are no answer to "shall we go on?" or "the same as last time?"."""


def take(set_up: Leader, acts: Sequence[Act]) -> bool:
    """Returns whether anything came of them."""
    step, plan = set_up.step, set_up.plan
    edition, seated = step.basis(plan, acts)
    deal = step.table.deal if isinstance(step, Dealing) else plan.deal
    before = Draft(edition, seated, plan.told, plan.mode, deal, isinstance(step, Dealing))
    draft = replace(before, news=[], advice=[])
    for act in (act for act in acts if act.intent in FACTS):
        draft = _with(set_up, draft, act)
    if draft.seats != before.seats and not any(act.intent == "everyone" for act in acts):
        draft.note(closed=False)
    if draft.shows_beginners:
        draft.news.append(beginners(draft.seats, all_new=draft.told.all_new))
    has_changed = _facts_of(draft) != _facts_of(before) or draft.which_white
    if not (has_changed or draft.news or draft.question or draft.shows_seats or draft.introduced):
        return False
    set_up.plan = replace(plan, told=draft.told, deal=plan.deal if draft.deal == deal else draft.deal)
    draft.shows_seats |= draft.seats != before.seats
    is_an_offer = step.asks == "yes or no" and not (step.seats or isinstance(step, IsChef))
    stays = (
        all(act.intent in _SETTLE_NOTHING for act in acts)
        if is_an_offer
        else not (has_changed or draft.introduced)
    )
    if stays or (isinstance(step, Resuming) and any(act.intent == "yes" for act in acts)):
        _stay(set_up, draft)
    elif isinstance(step, Dealing | AtTable) and _is_the_same_list(draft, step.table):
        _carry_on(set_up, step, draft)
    else:
        if is_an_offer and draft.edition and draft.edition.name == getattr(edition, "name", None):
            draft.news = list(dict.fromkeys((box_of(draft.edition), *draft.news)))
        _ask_on(set_up, draft)
    return True


def _with(set_up: Leader, draft: Draft, act: Act) -> Draft:
    """A fact that cannot be so is refused, and the rest of the line still counts."""
    changed = replace(draft, news=[*draft.news], advice=[*draft.advice])
    try:
        _HANDLERS[act.intent].run(changed, act)
        changed.seats = cast(changed.edition, changed.seats) if changed.edition else changed.seats
        check_seats(changed.cards, changed.seats)
        most = changed.edition.max_players if changed.edition else len(changed.cards.ids("suspect"))
        if len(changed.seats) > max(most, len(draft.seats)):
            raise InputError(line("too_many_players", most=most))
    except InputError as error:
        draft.news.append(line("bad_players", problem=error))
        set_up.put(Refused("bad_players", draft.news[-1]))  # so that a screen keeps the name in its box
        return draft
    return changed


def _facts_of(draft: Draft) -> tuple[object, ...]:
    told, new = draft.told, [seat.beginner for seat in draft.seats]
    return (
        draft.edition,
        draft.seats,
        new,
        draft.deal,
        told.rules,
        told.all_new,
        told.old_hands,
        told.closed,
        told.me,
    )


def _seats(draft: Draft) -> str:
    return read_back(draft.edition, draft.seats) if draft.shows_seats else ""


def _question(step: Step, draft: Draft) -> str:
    """With the players, if they are to be read back."""
    if isinstance(step, Players) and step.seats:
        return " ".join(filter(None, (_seats(draft), draft.question or step.question)))
    is_asking = step.asks != "nothing more"
    seated = _seats(draft) if step.seats or not isinstance(step, Players) else ""
    return " ".join(filter(None, (seated, draft.question or (step.text if is_asking else ""))))


def _stay(set_up: Leader, draft: Draft) -> None:
    step = set_up.step
    is_refused = any(news.startswith(line("bad_players", problem="").rstrip(".")) for news in draft.news)
    set_up.say(*draft.news, step.text if is_refused else _question(step, draft))


def _is_the_same_list(draft: Draft, table: Table) -> bool:
    players = [(seat.name, bool(seat.computer)) for seat in draft.seats]
    is_same = players == [(seat.name, bool(seat.computer)) for seat in table.seats]
    return is_same and draft.cards.cards == table.edition.cards and not draft.which_white


def _carry_on(set_up: Leader, step: Dealing | AtTable, draft: Draft) -> None:
    """The list stays closed. A deal starts afresh only if its cards would fall another way."""
    news = " ".join(filter(None, (*draft.news, _seats(draft), draft.question)))
    try:
        table = replace(step.table, edition=draft.cards, seats=draft.seats, deal=draft.deal)
    except InputError as error:
        set_up.complain(line("bad_players", problem=error))
        return
    if isinstance(step, Dealing) and (same := going_on(step, table)):
        set_up.go_on(same, " ".join(filter(None, (news, same.text if same.text != step.text else ""))))
        set_up.put(Seated(same.table, fresh=False))
    elif isinstance(step, Dealing | DrawInstead):
        set_up.deal(table, news)
    else:
        set_up.go_on(replace(step, table=table), news)


def _ask_on(set_up: Leader, draft: Draft) -> None:
    before, step = set_up.step, _next_question(draft, aloud=bool(set_up.plan.unmet))
    is_whole = isinstance(step, Players) and step.options and not draft.question
    if isinstance(step, Players) and is_whole and draft.told.closed:
        set_up.plan = replace(set_up.plan, told=replace(draft.told, closed=False))
        set_up.go_on(step, " ".join((*draft.news, read_back(draft.edition, draft.seats))), on="change")
        step.close(set_up, Act("everyone"))
    elif draft.introduced:  # they go round without waiting, so the host says little
        set_up.go_on(step, " ".join((*draft.news, _welcome(set_up, step, draft))), on="change")
    else:
        if (
            isinstance(before, Players)
            and isinstance(step, Players)
            and step.seats[: len(before.seats)] == before.seats
        ):
            # "Take that back" then drops one name, and not the whole list.
            for count in range(len(before.seats) + 1, len(step.seats)):
                set_up.pass_through(Players(replace(step.party, seats=step.seats[:count])))
        is_first = isinstance(step, WhoIsMe) and not isinstance(before, WhoIsMe)  # the list follows the name
        draft.shows_seats = (
            bool(step.seats)
            and not is_first
            and (draft.shows_seats or (isinstance(step, Players) and not isinstance(before, Players)))
        )
        set_up.go_on(step, " ".join((*draft.news, _question(step, draft), *draft.advice)), on="change")


def _next_question(draft: Draft, *, aloud: bool) -> Step:
    if draft.which_white:
        return IsChef(draft.seats)
    if any(map(is_unnamed, draft.seats)):
        return WhoIsMe(draft.seats, draft.edition)
    return Players(Party(draft.edition, draft.seats), aloud=aloud) if draft.edition else Box(draft.seats)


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
