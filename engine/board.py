"""A rough board for computers' pawns: how many squares lie between the rooms. It errs on the far side."""

from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from engine.edition import Edition
from engine.edition_file import BUNDLED, load_edition
from engine.state import State

CENTRE = "(centre)"
"""The brackets keep it from the id of any room."""
FROM_THE_START = 8
"""Like the rest, in squares. This is to a pawn's nearest room."""
ON_AN_UNKNOWN_BOARD = 11
TO_THE_CENTRE = 9
ROUND_A_ROOM = 6
"""What it adds to pass a room, as entering it would end the move."""
FARTHEST = 24


class Pawn(NamedTuple):
    place: str
    """A room, or CENTRE."""
    squares: int = 0
    """How far short of it the pawn stands."""

    @property
    def room(self) -> str | None:
        return None if self.squares or self.place == CENTRE else self.place


class Board:
    def __init__(self, edition: Edition) -> None:
        self._edition, self.rooms = edition, edition.ids("room")

    @cached_property
    def _layout(self) -> Edition | None:
        """A box with the rooms of a bundled edition has its board, unless it says otherwise."""
        editions = (self._edition, *_bundled())
        return next(
            (e for e in editions if {room for way in e.distances for room in way[:2]} == set(self.rooms)),
            None,
        )

    @cached_property
    def _squares(self) -> dict[tuple[str, str], int]:
        known = self._layout.distances if self._layout else ()
        farthest = FARTHEST if known else ON_AN_UNKNOWN_BOARD
        return _between(self.rooms, (*known, *self._edition.distances), farthest)

    def start(self, character: str | None) -> Pawn:
        pawns = [pawn.id for pawn in self._edition.characters]
        spread = pawns.index(character) * len(self.rooms) // len(pawns) if character else 0
        known = {**(self._layout.start_rooms if self._layout else {}), **self._edition.start_rooms}
        return Pawn(known.get(character or "", self.rooms[spread]), FROM_THE_START)

    def distance(self, pawn: Pawn, place: str) -> int:
        if place == pawn.place:
            return pawn.squares
        onward = TO_THE_CENTRE if CENTRE in (place, pawn.place) else self._squares[pawn.place, place]
        return onward + (pawn.squares + ROUND_A_ROOM if pawn.squares else 0)

    def passages_from(self, pawn: Pawn) -> list[str]:
        return [b for way in self._edition.passages for a, b in (way, way[::-1]) if a == pawn.room]

    def toward(self, pawn: Pawn, place: str, roll: int) -> Pawn:
        return Pawn(place, max(0, self.distance(pawn, place) - roll))

    def pawn(self, state: State, player: str) -> Pawn:
        """Where the player's own last move, or a later suggestion, left it."""
        character = state.table.character(player)
        moves = [(move.turn, Pawn(move.place, move.squares)) for move in state.moves if move.player == player]
        calls = [
            (s.turn, Pawn(s.cards[2]))
            for s in state.suggestions
            if s.player == player or s.cards[0] == character
        ]
        return max((*moves[-1:], *calls[-1:]), default=(0, self.start(character)))[1]


@cache
def _bundled() -> list[Edition]:
    return [load_edition(name) for name in BUNDLED]


@lru_cache(maxsize=8)
def _between(
    rooms: tuple[str, ...], ways: tuple[tuple[str, str, int], ...], farthest: int
) -> dict[tuple[str, str], int]:
    given = {pair: squares for a, b, squares in ways for pair in ((a, b), (b, a))}
    found = dict.fromkeys(product(rooms, rooms), farthest) | given
    for via, a, b in product(rooms, repeat=3):
        if (a, b) not in given:
            found[a, b] = min(found[a, b], found[a, via] + ROUND_A_ROOM + found[via, b])
    return found
