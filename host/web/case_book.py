"""The record as numbered turns, for every screen. It is made from the public view."""

import zlib
from typing import Any

from engine.last_round import cards_right
from engine.state import State
from host.dialogue.narration.computer_lines import pawn_moved
from host.session.snapshot import Snapshot

MOST_TURNS = 300
"""More than any real game has."""
MOST_MOVES = 5
"""Of computers' pawns, which someone may have yet to move."""


def case_book(snapshot: Snapshot) -> dict[str, Any] | None:
    if (view := snapshot.view) is None or not view.turns:
        return None
    numbers = range(max(1, view.turn - MOST_TURNS + 1), view.turn + 1)
    return {
        "turns": [_turn(view, number) | {"clashes": number in snapshot.clashes} for number in numbers],
        "lastRound": [
            {
                "player": player,
                "cards": cards,
                "right": cards_right(cards, view.judged_by) if view.judged_by else None,
            }
            for player, cards in view.guesses.items()
            if cards
        ],
        "canAdd": view.table.deal != "digital",
    }


def mark_of(view: State, turn: int) -> str:
    """It changes whenever that turn does, so that a mend of what was there before can be refused."""
    entry = view.entry_in(turn)
    held = view.turns[turn - 1 : turn], entry and (entry.player, entry.cards, sorted(entry.answers.items()))
    return f"{zlib.crc32(repr(held).encode()):x}"


def is_in_progress(view: State, turn: int) -> bool:
    return turn == view.turn and view.is_under_way


def _turn(view: State, number: int) -> dict[str, Any]:
    entry, holder, is_now = view.entry_in(number), view.turns[number - 1], is_in_progress(view, number)
    present = [player for player in view.answerers(None, number) if not view.by_computer(player, number)]
    from_hands = view.table.deal == "digital" or (view.knows_hands and is_now and view.phase != "unrefuted")
    return {
        "number": number,
        "player": holder,
        "mark": mark_of(view, number),
        "now": is_now,
        "suggestion": entry
        and {"player": entry.player, "cards": entry.cards, "order": entry.order, "answers": entry.answers},
        "verdicts": [
            {"player": verdict.player, "cards": verdict.cards, "correct": verdict.correct}
            for verdict in view.verdicts
            if verdict.turn == number
        ],
        "cleared": [witness.card for witness in view.cleared if min(witness.turn, view.turn) == number],
        "move": next(
            (pawn_moved(move, view) for move in view.moves[-MOST_MOVES:] if move.turn == number), ""
        ),
        "fixed": _why_fixed(view, number),
        "everyoneShows": view.everyone_shows_in(number),
        "present": present,
        "answerers": [] if from_hands else present,
    }


def _why_fixed(view: State, turn: int) -> str:
    """The name, in screens.yaml, of the reason why its player and its cards cannot be changed."""
    entry = view.entry_in(turn)
    if view.by_computer(view.turns[turn - 1], turn):
        return "fixed_by_a_computer"
    if entry:
        what_then = "fixed_as_told" if view.table.deal == "digital" else "fixed_but_add"
        return what_then if entry.told else ""
    if is_in_progress(view, turn):
        return "fixed_to_come"
    return "fixed_in_a_digital_deal" if view.table.deal == "digital" else ""
