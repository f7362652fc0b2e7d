"""What can be said at any step of the set-up."""

from __future__ import annotations

from dataclasses import replace

from engine.table import USUAL_LEVEL, parse_level, with_computers
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup import questions
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.deals import Laying, Taking
from host.dialogue.setup.questions import Box, Players
from host.dialogue.setup.steps import Leader
from host.messages import SEATING, Act, Cue, Request, Seated, Style

NEED_A_PARTY = (SEATING, "add_computer", "set_level", "unseat", "change_players", "variant", "other_box")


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


@handles("change_players")
def change_players(set_up: Leader, _: Act) -> None:
    set_up.go(Players(set_up.party, more_to_come=True), again=True)


@handles("other_box")
def change_box(set_up: Leader, _: Act) -> None:
    set_up.go(Box(set_up.party.seats))


@handles("variant")
def vary_the_box(set_up: Leader, act: Act) -> None:
    name, step = act.slots["variant"], set_up.step
    edition, noted = questions.variants(set_up.party.edition).get(name), line(f"variant_{name}")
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
