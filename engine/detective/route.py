"""Choose where a pawn goes. As for a person, whether to roll is settled before the dice are seen."""

from collections.abc import Mapping, Sequence
from functools import cache

from engine.board import Board, Pawn

WORTH_A_TURN_LATER = 0.6
"""What a thing keeps of its worth for each turn that it is put off."""
MEAN_FACE = 3.5
_CHANCES = {
    1: dict.fromkeys(range(1, 7), 1 / 6),
    2: {roll: (6 - abs(roll - 7)) / 36 for roll in range(2, 13)},
}
"""Of each roll, by the number of dice."""


def choose(
    board: Board, pawn: Pawn, worth: Mapping[str, float], faces: Sequence[int], *, may_stay: bool
) -> tuple[int, Pawn]:
    """The roll, or 0 if it does not roll, and where the pawn ends. `worth` is that of entering each place."""
    mean, chances = MEAN_FACE * len(faces), _CHANCES[len(faces)]

    def turns(start: Pawn, place: str) -> float:
        by_passage = (1 + board.distance(Pawn(end), place) / mean for end in board.passages_from(start))
        return min((max(1, board.distance(start, place) / mean), *by_passage))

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
    if unrolled and value(unrolled) >= sum(chance * value(best_with(r)) for r, chance in chances.items()):
        return 0, unrolled
    return sum(faces), best_with(sum(faces))
