"""Answer questions about the table so far."""

from engine.edition_file import load_edition
from engine.house_rules import HOUSE_RULES, under
from grammars.en.clue import BOXES, SPEAKER
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup.draft import Draft
from host.dialogue.setup.read_back import box_of, read_back
from host.dialogue.setup.wishing import limit_of
from host.messages import Act


@handles("ask_table")
def tell_all(draft: Draft, _: Act) -> None:
    draft.news += [box_of(draft.edition)] if draft.edition else []
    draft.news += (*_rules(draft), *limit_of(draft))
    draft.news += (line("head_start_to_come", player=player) for player in draft.told.wishes.head_starts)
    draft.news += [line("team_is", level=draft.told.team)] if draft.told.team else []
    draft.shows_seats, draft.shows_beginners = True, any(seat.beginner for seat in draft.seats)


@handles("ask_players")
def tell_the_players(draft: Draft, _: Act) -> None:
    draft.shows_seats = bool(draft.seats)
    draft.news += [] if draft.seats else [line("nobody_seated")]


@handles("ask_beginners")
def tell_who_is_new(draft: Draft, _: Act) -> None:
    draft.shows_beginners = True


@handles("ask_box")
def tell_the_box(draft: Draft, _: Act) -> None:
    draft.news.append(box_of(draft.edition) if draft.edition else line("no_box_yet"))


@handles("ask_deal")
def tell_the_deal(draft: Draft, _: Act) -> None:
    draft.news.append(line(f"deal_is_{draft.deal}"))


@handles("ask_rules")
def tell_the_rules(draft: Draft, _: Act) -> None:
    draft.news += _rules(draft) or [line("usual_rules")]


@handles("ask_me")
def tell_the_speaker(draft: Draft, act: Act) -> None:
    me = draft.speaker(act)
    if me != SPEAKER and (seat := draft.seat(me)):
        draft.news.append(line("you_are", player=read_back(draft.edition, [seat]).rstrip(".")))
    else:
        draft.news.append(line("you_are_unknown"))


def _rules(draft: Draft) -> list[str]:
    """Those that were told, and any that a box from an earlier evening came with."""
    edition, rules = draft.edition, [rule for rule in draft.told.rules if rule in HOUSE_RULES]
    if edition and (name := edition.name.removesuffix("+modern")) in BOXES:
        usual = load_edition(name)
        rules += (
            rule for rule in HOUSE_RULES if under(edition, rule) == edition and under(usual, rule) != usual
        )
    return [line(f"variant_{rule}") for rule in dict.fromkeys(rules)]
