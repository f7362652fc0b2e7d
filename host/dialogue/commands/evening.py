"""Commands about the evening and not the game: the voice, a pause, the end."""

from typing import cast

from engine import commands
from engine.deduction.story import solution
from grammars.en.replies import line
from host.dialogue.commands.asking import confirm, confirm_for_all
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.narration.explain import solution_line
from host.dialogue.states import A_MOMENT, Open, Opening, Paused
from host.messages import GUEST, VOICE_ERRANDS, Act, Errand, Request, Style


@handles(*VOICE_ERRANDS)
def adjust_voice(context: Context, act: Act) -> None:
    context.put(Request(cast(Errand, act.intent)))
    context.say(line("adjusted"))


@handles("plain_style", "theatre_style")
def change_style(context: Context, act: Act) -> None:
    style: Style = "plain" if act.intent == "plain_style" else "theatre"
    context.narrator.wording.style = style
    context.put(Request(style))
    context.say(line(f"style_{style}"), context.waiting_for())


@handles("call_the_roll", "forget_voices")
def forget_voices(context: Context, act: Act) -> None:
    context.put(Request("forget_voices"))
    context.say(line("roll_call_again" if act.intent == "call_the_roll" else "voices_forgotten"))


@handles("pause")
def pause(context: Context, _: Act) -> None:
    context.pause()
    context.say(line("paused"))


@handles("resume", during=Paused)
def end_the_pause(context: Context, pause: Paused, act: Act) -> None:
    context.resume(pause)
    if context.view.phase == "turn":  # the host is about to say whose turn it is
        context.play.handed_over = context.play.suggester_done = (
            context.waited > A_MOMENT or context.play.handed_over
        )
        context.follower.forget()
    context.obey(act)


@handles("skip", DEADLINE, during=Opening)
def end_the_opening(context: Context, opening: Opening, act: Act) -> None:
    context.enter("lapse", Open(since=opening.since))
    if act.intent == "skip":
        context.say(*context.narrator.bearings(context.view))


@handles("resume")
def resume(context: Context, _: Act) -> None:
    context.say(context.time_left(), context.waiting_for())


@handles("recap")
def recap(context: Context, _: Act) -> None:
    if (context.view.solution_told and context.view.phase == "over") or context.do(commands.TellSolution()):
        context.drop_question()  # with the solution told, nobody can be put back in
        context.say(solution_line(context.view.table.edition, solution(context.view)))
        context.put(Request("recap"))


@handles("play_again", "change_players")
def play_again(context: Context, act: Act) -> None:
    request = Request(cast(Errand, act.intent))
    if act.source.seat == GUEST:  # the paper envelope may have yet to be checked
        confirm(context, line("confirm_for_a_guest"), request)
        return
    if context.view.phase == "over" or (context.can_return_to_set_up and act.intent == "change_players"):
        context.drop_question()
        context.put(request)
        return
    text = line("confirm_new_game" if act.intent == "play_again" else "confirm_new_players")
    if act.seat:  # unseen, one child could end the game for all
        confirm_for_all(context, text, request, act.seat)
    else:
        confirm(context, text, request, act.source.voice)


@handles("quit", during=Paused)
def leave_off_paused(context: Context, pause: Paused, act: Act) -> None:
    """It is saved as paused."""
    context.resume(pause)
    leave_off(context, act)
    context.pause()


@handles("quit")
def leave_off(context: Context, _: Act) -> None:
    context.drop_question()
    context.say(line("goodbye"))
    context.put(Request("quit"))
