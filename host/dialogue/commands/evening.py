"""Commands about the evening and not the game: the voice, a pause, the end."""

from typing import cast

from engine import commands
from engine.deduction.story import solution
from grammars.en.replies import line
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.explain import solution_line
from host.dialogue.states.questions import confirm
from host.messages import VOICE_ERRANDS, Errand, Reading, Request, Style


@handles(*VOICE_ERRANDS)
def adjust_voice(context: Context, reading: Reading) -> None:
    context.put(Request(cast(Errand, reading.intent)))
    context.say(line("adjusted"))


@handles("plain_style", "theatre_style")
def change_style(context: Context, reading: Reading) -> None:
    style: Style = "plain" if reading.intent == "plain_style" else "theatre"
    context.narrator.wording.style, context.narrator.guiding = style, False
    context.put(Request(style))
    context.say(line(f"style_{style}"), context.waiting_for())


@handles("guide")
def guide(context: Context, _: Reading) -> None:
    context.narrator.guiding = True
    context.say(context.waiting_for())


@handles("pause")
def pause(context: Context, _: Reading) -> None:
    context.pause()
    context.say(line("paused"))


@handles("resume")
def resume(context: Context, _: Reading) -> None:
    context.say(context.waiting_for())


@handles("recap")
def recap(context: Context, _: Reading) -> None:
    if (context.view.solution_told and context.view.phase == "over") or context.do(commands.TellSolution()):
        context.drop_question()  # with the solution told, nobody can be put back in
        context.say(solution_line(context.view.table.edition, solution(context.view)))
        context.put(Request("recap"))


@handles("play_again", "change_players")
def play_again(context: Context, reading: Reading) -> None:
    request = Request(cast(Errand, reading.intent))
    if context.view.phase == "over" or (context.can_return_to_set_up and reading.intent == "change_players"):
        context.drop_question()
        context.put(request)
    else:
        confirm(
            context,
            line("confirm_new_game" if reading.intent == "play_again" else "confirm_new_players"),
            request,
        )


@handles("quit")
def leave_off(context: Context, _: Reading) -> None:
    context.drop_question()
    context.say(line("goodbye"))
    context.put(Request("quit"))
