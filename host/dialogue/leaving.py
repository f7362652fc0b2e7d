"""A player leaves, and their cards are turned face up or shared out."""

from engine import commands
from engine.state import State
from grammars.en.replies import line, listed
from grammars.en.screens import words
from host.dialogue.commands.asking import ask_who, confirmed
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.private import Private
from host.dialogue.states import YES_AND_NO, Confirming
from host.messages import Act, Option

_WAYS = {True: "leavers-shared", False: "leavers-face-up"}


class Leaving:
    def __init__(self, private: Private) -> None:
        self._private = private

    @handles("leave", tapper="self")
    def leave(self, context: Context, act: Act) -> None:
        view, player = context.view, act.slots.get("player", act.source.sure_voice)
        if player is None:
            ask_who(context, act, view.people, line("who_leaves"))
        elif act.vouched:  # the table has said yes, and a computer is to have a share
            self._private.leaving[player] = None
            context.say(line("tick_to_share", player=player))
        elif context.permits(commands.Leave(player)):
            shared = view.table.edition.leavers_cards == "shared" and _can_share(context, player)
            context.ask(_question(context, player, shared=shared))

    @handles("variant", during=Confirming)
    def the_other_way(self, context: Context, asked: Confirming, act: Act) -> None:
        """To say what becomes of the cards is to say yes, if the words are beyond doubt."""
        player, rule = leaver_in(asked), act.slots.get("variant", "")
        shared, sure = rule == _WAYS[True], act.listed or act.addressed
        if player is None or rule not in _WAYS.values():
            if sure:
                asked.interrupted = True  # a yes could now be for the rule
                context.obey_as_usual(act)
        elif (
            not shared or _must_tick(context, player) or context.permits(commands.Leave(player, shared=True))
        ):
            other = _question(context, player, shared=shared)
            asked.text, asked.then, asked.options = other.text, other.then, other.options
            if sure:
                asked.interrupted = False
                confirmed(context, asked, act)
            else:
                context.settle_question()
                context.ask(other)


def leaver_in(asked: object) -> str | None:
    """The player whose leaving is being confirmed."""
    then = asked.then if isinstance(asked, Confirming) else None
    if isinstance(then, Act) and then.intent == "leave":
        return then.slots["player"]
    return then.player if isinstance(then, commands.Leave) else None


def _question(context: Context, player: str, *, shared: bool) -> Confirming:
    view = context.view
    members = next(seat.members for seat in view.table.seats if seat.name == player)
    question = ("confirm_team_leaves" if members[1:] else "confirm_leave") + "_shared" * shared
    has_a_choice, other = _can_share(context, player), _WAYS[not shared]
    sentences = (
        line(question, player=listed(members)),
        line(f"or_{other}") if has_a_choice else "",
        line("or_a_computer") if _is_replaceable(view, player) else "",
    )
    ticks = shared and _must_tick(context, player)
    then = Act("leave", {"player": player}, vouched=True) if ticks else commands.Leave(player, shared)
    options = (
        *YES_AND_NO,
        *[Option(words("leave_face_up" if shared else "leave_shared"), "variant", {"variant": other})]
        * has_a_choice,
    )
    return Confirming(
        " ".join(filter(None, sentences)), line("unanswered"), then, options=options, seat=player
    )


def _is_replaceable(view: State, player: str) -> bool:
    return player in view.people and view.phase != "checking" and (view.knows_hands or not view.places)


def _must_tick(context: Context, player: str) -> bool:
    view = context.view
    unknown = not view.knows_hands and player in view.people
    return unknown and context.has_private_screens and bool(view.computers.keys() - view.left.keys())


def _can_share(context: Context, player: str) -> bool:
    plays_on = set(context.view.still_in) - {player}
    return bool(plays_on) and (
        _must_tick(context, player) or context.allows(commands.Leave(player, shared=True))
    )
