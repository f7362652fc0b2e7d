"""A whole turn of the case book at once: one that is changed on a screen, struck out, or was missed."""

from engine import commands
from engine.edition import KINDS
from engine.state import State
from grammars.en.replies import line
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import read_out
from host.dialogue.states import AskingWhatWasMissed, Paused
from host.messages import Act, Mend


def mend(context: Context, wanted: Mend) -> None:
    """The whole turn is read back, as the others have not seen what was tapped."""
    if paused := isinstance(pause := context.state, Paused):
        context.resume(pause)
    context.finish_telling()
    before, old = context.view, context.view.entry_in(wanted.turn)
    if context.do(_command(wanted), unannounced=True):
        view, entry = context.view, context.view.entry_in(wanted.turn)
        added = "turn_added" if wanted.how == "insert" else "turn_mended"
        told = line(added, turn=wanted.turn, entry=read_out(view, entry)) if entry else ""
        is_open = wanted.turn == before.turn and wanted.how != "insert"
        moved = (is_open or view.player != before.player) and view.phase != "over"
        context.say(told or line("struck", turn=wanted.turn), context.standing() if moved else "")
        if old and entry and entry.player and entry.player != old.player:
            context.line_was(wanted.turn, "suggested", entry.player)
    if context.question:  # a yes could now be for the read-back
        context.question.interrupted = True
    if paused:
        context.pause()


def _command(wanted: Mend) -> commands.Command:
    if wanted.how == "strike":
        return commands.Strike(wanted.turn)
    if wanted.how == "insert":
        return commands.Insert(wanted.turn, wanted.player or "", wanted.cards, wanted.answers)
    return commands.Revise(wanted.turn, wanted.player, wanted.cards, wanted.answers, overrules=True)


@handles("missed", tapper="nobody")
def ask_what_was_missed(context: Context, act: Act) -> None:
    """Nothing is noted yet, as it may mean that the player has been skipped."""
    if context.permits_any(commands.Insert):
        player = act.slots["player"]
        if context.view.table.deal == "digital":
            context.say(line("if_skipped", player=player))
            return
        context.follower.attention.heeded()
        text = f"{line('what_was_missed', player=player)} {line('if_skipped', player=player)}"
        context.ask(AskingWhatWasMissed(text, "", player))


@handles("fragment", "suggest", "claim", "echo", "correct", during=AskingWhatWasMissed)
def told_what_was_missed(context: Context, asked: AskingWhatWasMissed, act: Act) -> None:
    if act.slots.keys() & KINDS:
        context.settle_question()
        missed(context, act.filled(player=asked.player))


@handles("missed_cards", tapper="nobody")
def missed(context: Context, act: Act) -> None:
    if not context.permits_any(commands.Insert):
        return
    player, (suspect, weapon, room) = act.slots["player"], (act.slots.get(kind) for kind in KINDS)
    if place := _where_missed(context.view, player):
        turn, is_listed = place
        mend(context, Mend("change" if is_listed else "insert", turn, player, (suspect, weapon, room)))
    else:
        context.refuse("no_turn_missed", player=player)


def _where_missed(view: State, player: str) -> tuple[int, bool] | None:
    """Their last turn, unless it has a suggestion, and whether the case book lists it."""
    for turn in range(view.turn, 0, -1):
        holder = view.turns[turn - 1]
        if holder == player:
            return None if view.entry_in(turn) else (turn, turn < view.turn)
        others = view.table.after(view.turns[turn - 2]) if turn > 1 else ()
        if player in others and others.index(player) < others.index(holder):
            return turn, False
    return None
