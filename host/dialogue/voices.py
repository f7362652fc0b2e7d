"""Use the phone that heard a command as evidence of who gave it. Weak evidence never gets this far."""

from dataclasses import replace

from engine.state import State
from host.dialogue.context import Context
from host.dialogue.states.drafting import ReadBack
from host.messages import Reading

_OF_ONESELF = ("my_hand", "leave", "had_one", "was_right", "was_wrong", "enter")


def awaited(context: Context) -> frozenset[str]:
    """Those whose move it is."""
    view = context.view
    if context.pending_speakers:
        return frozenset(context.pending_speakers)
    if view.phase == "refuting" and not view.knows_hands:
        return frozenset(
            (view.player, view.suggestions[-1].waiting[0], view.next_after(view.player) or view.player)
        )
    return frozenset(view.turns[-1:] if view.phase != "over" else ())


def attributed(context: Context, reading: Reading) -> Reading:
    view, voice = context.view, reading.voice
    if voice not in view.table.players or reading.players or reading.tapped_by:
        return reading
    own = replace(reading.filled(player=voice), introduced=())
    match reading.intent:
        case "suggest" | "accuse" if voice in view.still_in and not _only_echoes(context, reading):
            # Free talk from someone whose move it is not is likelier a remark.
            remark = reading.inferred and not reading.addressed and voice not in _movers(view)
            return replace(own, unsure=reading.unsure or remark)
        case "pass" | "show" if view.phase == "refuting" and voice in view.suggestions[-1].waiting:
            return own
        case "end_turn" if voice in (*view.turns[-1:], view.just_answered):
            return own
        case intent if intent in _OF_ONESELF and voice not in view.left:
            return own
    return reading


def _only_echoes(context: Context, reading: Reading) -> bool:
    """Anyone may ask what was said."""
    return reading.question and (context.view.phase != "turn" or isinstance(context.state, ReadBack))


def _movers(view: State) -> tuple[str | None, ...]:
    if view.phase == "checking":
        return view.still_in
    return view.player, view.just_answered if view.phase == "turn" else view.next_after(view.player)
