"""What can be said at any step of the set-up."""

from __future__ import annotations

from dataclasses import replace

from engine.errors import InputError
from engine.house_rules import variants
from engine.names import tidy
from engine.table import DEALS, USUAL_LEVEL, check_seats, parse_level, with_computers
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup import questions
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.deals import Laying, Taking, TickingHands
from host.dialogue.setup.questions import Box, DrawInstead, Players
from host.dialogue.setup.roll_call import RollCall
from host.dialogue.setup.steps import Leader
from host.messages import RESEATING, SEATING, Act, Cue, Request, Seated, Style

NEED_A_PARTY = (
    SEATING,
    RESEATING,
    "add_computer",
    "set_level",
    "unseat",
    "change_players",
    "variant",
    "other_box",
    "retick",
)


@handles("undo")
def go_back(set_up: Leader, _: Act) -> None:
    earlier = set_up.previous
    if earlier is None:
        set_up.complain(line("refuse_nothing_to_undo"))
    elif isinstance(set_up.step, Taking) and isinstance(earlier, Laying):
        set_up.go_back(line("undone"), line("put_back"))
    else:
        set_up.go_back(line("undone") if isinstance(earlier, Dealing) else "")


@handles("start_over")
def start_over(set_up: Leader, act: Act) -> None:
    step = set_up.step
    if isinstance(step, Dealing) and act.source.spoken:  # a phone asks for itself
        set_up.ask_to_restart()
    elif isinstance(step, Dealing):
        set_up.deal_again(step.table)
    elif step.party and step.party.seats:
        set_up.go(Players(replace(step.party, seats=())))
    else:
        set_up.go(questions.first_question(set_up.plan), again=True)


@handles(SEATING)
def add_players(set_up: Leader, act: Act) -> None:
    seats = set_up.party.seats
    # "Mustard, then" finishes an introduction, if it is in the same voice.
    goes_on = (
        bool(seats and act.cards)
        and not seats[-1].character
        and act.source.speakers.get(seats[-1].name, 0) > 0.5
    )
    is_own = act.source.voiceprint and len(act.entries) == 1 and not act.computers
    own = is_own and (act.shows(Cue.INTRODUCTION) or goes_on)
    questions.seat(set_up, set_up.party, act.entries, act.computers, act if own else None)


@handles("add_computer")
def add_computer(set_up: Leader, act: Act) -> None:
    questions.seat(set_up, set_up.party, (), [act.slots.get("level", USUAL_LEVEL)])


@handles("set_level")
def set_level(set_up: Leader, act: Act) -> None:
    party, level = set_up.party, parse_level(act.slots["level"])
    computers = [
        seat.name for seat in party.seats if seat.computer and seat.name in (act.players or [seat.name])
    ]
    if computers:
        seats = with_computers(party.edition, party.seats, {computers[-1]: level})
        set_up.go(Players(replace(party, seats=seats)), again=True)
    elif act.addressed or not act.source.spoken:  # "Bob is clever" may be a remark
        set_up.complain(line("no_such_computer"))


@handles("unseat")
def remove_player(set_up: Leader, act: Act) -> None:
    seats = tuple(seat for seat in set_up.party.seats if seat.name != act.slots["player"])
    set_up.go(Players(replace(set_up.party, seats=seats)))


@handles(RESEATING)
def reseat(set_up: Leader, act: Act) -> None:
    """To take another's character is to swap with them."""
    party, slots = set_up.party, act.slots
    place, old = next((place, seat) for place, seat in enumerate(party.seats) if seat.name == slots["player"])
    character = slots.get("suspect", old.character) or None
    others = [
        replace(seat, character=old.character) if character and seat.character == character else seat
        for seat in party.seats
        if seat is not old
    ]
    try:
        new = replace(old, name=tidy(slots.get("name", old.name)), character=character)
        others.insert(int(slots.get("place", place)), new)
        check_seats(party.edition, others)
    except InputError as error:
        set_up.refuse(line("bad_players", problem=error))
        return
    set_up.go(Players(replace(party, seats=tuple(others))), again=True)


@handles("use_deal")
def change_deal(set_up: Leader, act: Act) -> None:
    step, deal = set_up.step, next(deal for deal in DEALS if deal == act.slots["deal"])
    noted, set_up.plan = line(f"deal_is_{deal}"), replace(set_up.plan, deal=deal)
    if isinstance(step, RollCall):
        set_up.go_on(replace(step, table=replace(step.table, deal=deal)), noted)
    elif not isinstance(step, Dealing | DrawInstead) or step.table.deal == deal:
        set_up.say(noted, step.text)
    elif isinstance(step, Dealing) and act.source.spoken and not act.addressed:  # it would throw a deal away
        set_up.plan = replace(set_up.plan, deal=step.table.deal)
        set_up.say(line("say_butler_to_redeal"))
    else:
        set_up.deal(replace(step.table, deal=deal), noted)


@handles("retick")
def tick_again(set_up: Leader, act: Act) -> None:
    step, player = set_up.step, act.slots.get("player", act.seat or act.source.sure_voice)
    if not isinstance(step, Dealing) or step.table.deal != "hands":
        set_up.complain(line("refuse_nothing_ticked"))
    elif not isinstance(step, TickingHands):
        set_up.complain(line("retick_later"))
    elif player is None or act.seat not in (None, player):
        set_up.say(line("retick_by_name", player=step.table.players[0]))
    else:
        again = replace(step, checking=step.checking - {player}, confirmed=step.confirmed - {player})
        set_up.go_on(again, line("tick_anew", player=player))


@handles("change_players")
def change_players(set_up: Leader, _: Act) -> None:
    set_up.go(Players(set_up.party, more_to_come=True), again=True)


@handles("other_box")
def change_box(set_up: Leader, _: Act) -> None:
    set_up.go(Box(set_up.party.seats))


@handles("variant")
def vary_the_box(set_up: Leader, act: Act) -> None:
    name, step = act.slots["variant"], set_up.step
    edition, noted = variants(set_up.party.edition).get(name), line(f"variant_{name}")
    if edition is None:
        set_up.complain(line("box_unchanged"))
    elif isinstance(step, Dealing) and edition.cards == step.table.edition.cards:
        table = replace(step.table, edition=edition)
        set_up.go(replace(step, round=replace(step.round, table=table)), noted)
        set_up.put(Seated(table, fresh=False))
    else:
        set_up.go(Players(replace(set_up.party, edition=edition)), noted, again=True)


@handles("repeat", "help")
def repeat(set_up: Leader, _: Act) -> None:
    set_up.say(set_up.step.text, line("confirm_start_again") if set_up.is_asking else "")


@handles("plain_style", "theatre_style")
def change_style(set_up: Leader, act: Act) -> None:
    style: Style = "plain" if act.intent == "plain_style" else "theatre"
    set_up.put(Request(style))
    set_up.say(line(f"style_{style}"), set_up.step.text)


@handles("quit")
def leave_off(set_up: Leader, _: Act) -> None:
    party = set_up.step.party
    set_up.say(line("not_begun") if party and party.seats else "", line("goodbye"))
    set_up.put(Request("quit"))
