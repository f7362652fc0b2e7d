"""A family's own rules, as they come up: an extra turn, a missed one, a change of rule, a Clue card's demand."""

from engine import commands
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who, check, confirm_for_all
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.house_lines import owed_a_clue_card
from host.dialogue.narration.naming import card_called
from host.dialogue.states import MovedOn
from host.following.commands import STILL_FRESH, TOO_SOON_FOR_A_MOVE
from host.messages import SPEAKER, SURE, Act, Cue


@handles("extra_turn", "miss_turn", "miss_next_turn")
def change_the_turns(context: Context, act: Act) -> None:
    if not context.permits_any(commands.GrantTurn):
        return
    player, *others = _whose(context, act)
    if others:
        ask_who(context, act, (player, *others))
        return
    its_card = player == owed_a_clue_card(context.view)
    if act.intent == "extra_turn":
        context.do(commands.GrantTurn(player, at_once=True))
    else:
        context.do(commands.ForfeitTurn(player, at_once=_is_this_turn(context, act, player)))
    context.play.handed_over |= its_card  # there is no more to wait for


def _whose(context: Context, act: Act) -> tuple[str, ...]:
    if act.named:
        return act.named
    named = (player for player in act.players if player != SPEAKER)
    return tuple(dict.fromkeys((*named, *_whoever_drew(context, act))))


def _whoever_drew(context: Context, act: Act) -> tuple[str, ...]:
    """A card is drawn at the end of a turn, when the host has already called the next player."""
    view, play = context.view, context.play
    fresh = context.waited < STILL_FRESH and not play.handed_over
    if act.seat:
        return (act.seat,)
    if fresh and (computer := owed_a_clue_card(view)):  # someone is reading it out
        return (computer,)
    if act.source.voice:
        return (act.source.voice,)
    guessed, voices = _by_the_turn(context, act, fresh=fresh), act.source.speakers
    could_be = tuple(player for player in view.people_in if voices.get(player, 0) > 1 - SURE)
    # The voice may rule a player out, though it cannot tell two others apart.
    return tuple(player for player in guessed if player in could_be) or could_be or guessed


def _by_the_turn(context: Context, act: Act, *, fresh: bool) -> tuple[str, ...]:
    view, play = context.view, context.play
    if act.shows(Cue.ROLL) and view.player in view.people_in:  # the dice come at the start of a turn
        return (view.player,)
    if fresh and view.just_answered in view.people_in:
        return (str(view.just_answered),)
    latest = [*dict.fromkeys(player for player in reversed(view.turns) if player in view.people_in)]
    # Only speech is timed, as a script types faster than anyone plays.
    if isinstance(play, MovedOn) and act.source.spoken and context.waited < TOO_SOON_FOR_A_MOVE:
        both = [player for player in view.turns[-2:] if player in view.people_in]
        return tuple(dict.fromkeys(both[:1] if act.intent == "extra_turn" else both)) or (view.player,)
    return tuple(latest[:1]) or view.people_in or (view.player,)


def _is_this_turn(context: Context, act: Act, player: str) -> bool:
    """Of the player who has just been called. One who has had time to play speaks of their next."""
    if act.intent == "miss_next_turn" or context.play.handed_over:
        return False
    own = act.source.voice == player or not act.named
    timed = act.source.spoken or bool(act.seat)
    return (timed and context.waited < TOO_SOON_FOR_A_MOVE) if own else context.waited < STILL_FRESH


@handles("variant")
def change_a_rule(context: Context, act: Act) -> None:
    view, rule = context.view, act.slots.get("variant")
    shared = {sharing.player for sharing in view.sharings}
    leavers = [player for player, turn in view.left.items() if turn >= view.turn - 1 and player not in shared]
    if rule is None:
        context.not_understood()
    elif rule == "leavers-shared" and leavers:
        if not (act.listed or act.addressed):  # it may not be possible to take it back
            check(context, act)
        elif context.permits(commands.ShareOut(leavers[-1])):
            context.do(commands.ChangeRule(rule), quietly=True, unannounced=True)
            context.do(commands.ShareOut(leavers[-1]))
    else:
        context.do(commands.ChangeRule(rule))


@handles("call_for")
def call_for_a_card(context: Context, act: Act) -> None:
    view, command = context.view, commands.CallFor(act.slots["card"])
    if not context.permits(command):
        return
    name, asker = card_called(view.table.edition, command.card), act.seat or act.source.sure_voice
    if view.computers.keys() <= view.left.keys():
        context.say(line("reveal_it_yourselves", card=name))
    else:
        confirm_for_all(context, line("confirm_call", card=name), command, asker)
