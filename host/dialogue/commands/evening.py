"""Commands about the evening and not the game: the voice, a pause, the end."""

from typing import cast

from engine import commands
from engine.deduction.story import solution
from grammars.en.replies import line
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.explain import solution_line
from host.dialogue.states.questions import confirm
from host.messages import VOICE_ERRANDS, Errand, Reading, Request, Style


@handles(*VOICE_ERRANDS)
def adjust_voice(floor: Floor, reading: Reading) -> None:
    floor.put(Request(cast(Errand, reading.intent)))
    floor.say(line("adjusted"))


@handles("plain_style", "theatre_style")
def change_style(floor: Floor, reading: Reading) -> None:
    style: Style = "plain" if reading.intent == "plain_style" else "theatre"
    floor.narrator.wording.style, floor.narrator.guiding = style, False
    floor.put(Request(style))
    floor.say(line(f"style_{style}"), floor.waiting_for())


@handles("guide")
def guide(floor: Floor, _: Reading) -> None:
    floor.narrator.guiding = True
    floor.say(floor.waiting_for())


@handles("pause")
def pause(floor: Floor, _: Reading) -> None:
    floor.pause()
    floor.say(line("paused"))


@handles("resume")
def resume(floor: Floor, _: Reading) -> None:
    floor.say(floor.waiting_for())


@handles("recap")
def recap(floor: Floor, _: Reading) -> None:
    if (floor.view.solution_told and floor.view.phase == "over") or floor.do(commands.TellSolution()):
        floor.drop_question()  # with the solution told, nobody can be put back in
        floor.say(solution_line(floor.view.table.edition, solution(floor.view)))
        floor.put(Request("recap"))


@handles("play_again", "change_players")
def play_again(floor: Floor, reading: Reading) -> None:
    request = Request(cast(Errand, reading.intent))
    if floor.view.phase == "over" or (floor.can_return_to_set_up and reading.intent == "change_players"):
        floor.drop_question()
        floor.put(request)
    else:
        confirm(
            floor,
            line("confirm_new_game" if reading.intent == "play_again" else "confirm_new_players"),
            request,
        )


@handles("quit")
def leave_off(floor: Floor, _: Reading) -> None:
    floor.drop_question()
    floor.say(line("goodbye"))
    floor.put(Request("quit"))
