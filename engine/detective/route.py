"""Choose where a pawn goes. As for a person, whether to roll is settled before the dice are seen."""

from collections.abc import Mapping
from functools import cache

from engine.board import Board, Pawn

WORTH_A_TURN_LATER = 0.6
"""What a thing keeps of its worth for each turn that it is put off."""
MEAN_ROLL = 7
_CHANCES = {roll: (6 - abs(roll - MEAN_ROLL)) / 36 for roll in range(2, 13)}


def choose(
    board: Board, pawn: Pawn, worth: Mapping[str, float], roll: int, *, may_stay: bool
) -> tuple[int, Pawn]:
    """The roll, or 0 if it does not roll, and where the pawn ends. `worth` is that of entering each place."""

    def turns(start: Pawn, place: str) -> float:
        by_passage = (1 + board.distance(Pawn(end), place) / MEAN_ROLL for end in board.passages_from(start))
        return min((max(1, board.distance(start, place) / MEAN_ROLL), *by_passage))

    @cache
    def value(end: Pawn) -> float:
        later = (
            worth[place] * WORTH_A_TURN_LATER ** turns(end, place) for place in worth if Pawn(place) != end
        )
        return (0 if end.squares else worth.get(end.place, 0)) + max(later, default=0)

    def best_with(roll: int) -> Pawn:
        places = (place for place in dict.fromkeys((*worth, *board.rooms)) if Pawn(place) != pawn)
        return max((board.toward(pawn, place, roll) for place in places), key=value)

    unrolled = max([*map(Pawn, board.passages_from(pawn)), *[pawn] * may_stay], key=value, default=None)
    if unrolled and value(unrolled) >= sum(chance * value(best_with(r)) for r, chance in _CHANCES.items()):
        return 0, unrolled
    return roll, best_with(roll)
