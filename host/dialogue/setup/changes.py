"""What can be asked for at any step of the set-up, besides the facts about the table."""

from __future__ import annotations

from dataclasses import replace

from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.setup import questions
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.deals import Laying, Taking, TickingHands
from host.dialogue.setup.questions import Box, Players
from host.dialogue.setup.steps import Leader, Told
from host.messages import Act, Request, Style, Wishes

NEED_A_PARTY = ("change_players", "retick", "other_box")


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
    step, told = set_up.step, set_up.plan.told
    if isinstance(step, Dealing) and act.source.spoken:  # a phone asks for itself
        set_up.ask_to_restart()
    elif isinstance(step, Dealing):
        set_up.deal_again(step.table)
    elif step.party and step.party.seats:
        set_up.plan = replace(
            set_up.plan, told=Told(told.rules, wishes=Wishes(told.wishes.minutes, told.wishes.clock))
        )
        set_up.go(Players(replace(step.party, seats=())), on="change")
    else:
        set_up.plan = replace(set_up.plan, told=Told())
        set_up.go(questions.first_question(set_up.plan), again=True, on="start")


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
    set_up.go(Players(set_up.party, more_to_come=True), again=True, on="change")


@handles("other_box")
def change_box(set_up: Leader, _: Act) -> None:
    set_up.go(Box(set_up.step.seats), on="change")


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
