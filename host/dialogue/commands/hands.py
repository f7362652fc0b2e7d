"""Answer from the hands, which cannot be taken back, and give the card time to be shown."""

from dataclasses import replace

from engine import commands
from grammars.en.replies import line, listed
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.states import Answered, Holding, Paused, Showing
from host.messages import Act


def answer_now(context: Context) -> bool:
    """If the host was going to name the refuter itself, there is no more to wait for."""
    if not isinstance(holding := context.play, Holding):
        return False
    if _look(context):
        context.say(line("look_digital", player=context.view.player))
    context.do(commands.NameRefuter())
    if holding.next_player and (context.view.phase, context.view.player) != ("turn", holding.next_player):
        context.obey(Act("turn_of", {"player": holding.next_player}))
    elif holding.next_player:
        context.play.handed_over = True
    return True


def _look(context: Context) -> bool:
    view, room = context.view, context.view.suggestions[-1].cards[2]
    seen = any((look.player, look.place) == (view.player, room) for look in view.looks)
    look = commands.Look(view.player, room)
    return view.table.deal == "digital" and not seen and context.do(look, quietly=True, unannounced=True)


@handles(DEADLINE, during=Holding)
def time_to_answer(context: Context, holding: Holding, _: Act) -> None:
    if _look(context):  # it comes before the suggestion, so that can still be changed
        holding.since, holding.held, holding.correcting = holding.deadline, True, False
        context.add(line("look_first_digital", player=context.view.player))
    else:
        answer_now(context)


@handles("turn_of", tapper="self", during=Holding)
def hurried(context: Context, holding: Holding, act: Act) -> None:
    """Impatience must not bring the answer on."""
    if context.permits(commands.SkipTo(act.slots["player"])):
        holding.next_player = act.slots["player"]
        context.say(line("one_moment"))


@handles("correcting", "as_it_was", tapper="suggester")
def hold_the_clock(context: Context, act: Act) -> None:
    """A phone's form has been opened, or closed unsent. Only an answer from the hands needs to wait for it."""
    if not isinstance(holding := context.play, Holding):
        if act.intent == "correcting" and context.view.phase != "refuting":
            context.refuse("too_late_to_correct" if context.view.suggestions else "no_suggestion")
    elif act.intent == "as_it_was":
        holding.since, holding.correcting, holding.held = context.now, False, False
    else:
        holding.since, holding.correcting = holding.since if holding.correcting else context.now, True
        context.add(line("correcting", player=context.view.player))


def _more_to_come(context: Context) -> bool:
    """If so, it is too soon to call the next turn."""
    return context.picks_awaited or context.accusation_is_coming


def _stop_showing(context: Context) -> None:
    if isinstance(play := context.play, Showing):
        context.enter("card_seen", Answered(**vars(replace(play, brief=False))))


def card_seen(context: Context) -> None:
    """The last suggester has only now been shown the card."""
    if isinstance(context.play, Answered):
        context.play.since = context.now
    if isinstance(context.state, Showing):
        call_the_next_turn(context)


def card_picked(context: Context) -> None:
    """A refuter has chosen which of the host's cards to show."""
    if isinstance(context.play, Answered):
        context.play.since = context.now
        if not (_more_to_come(context) or context.question or isinstance(context.state, Paused)):
            _stop_showing(context)
            refuters = listed(context.view.suggestions[-1].refuters)
            context.say(
                context.narrator.wording.line(context.view, "showed", players=refuters), context.standing()
            )


@handles(DEADLINE, during=Showing)
def call_the_next_turn(context: Context, *_: object) -> None:
    _stop_showing(context)
    if not (_more_to_come(context) or context.last_said.endswith(call := context.standing())):
        context.add(call)


@handles("pass", tapper="self", during=Showing)
def agreed(context: Context, _: Showing, act: Act) -> None:
    """People say it though the host has said it for them."""
    if act.addressed:
        context.refuse("host_answers" if context.view.knows_hands else "no_suggestion")
