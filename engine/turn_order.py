"""Who plays next, when some are owed an extra turn or must miss one. What the table plays past lapses."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import NamedTuple


class TurnChange(NamedTuple):
    player: str
    extra: bool
    """False for a turn to miss."""
    turn: int
    """The one in which it came about."""


@dataclass(frozen=True)
class Owed:
    seats: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    """In each, a name stands once for each turn."""

    def __len__(self) -> int:
        return len(self.extra) + len(self.missing)

    def route(self, player: str, still_in: Collection[str]) -> tuple[str, ...]:
        """After the player's turn: those who miss theirs, and then the one who plays."""
        if player in self.extra and player in still_in:
            return (player,)
        met: list[str] = []
        for other in chain.from_iterable(repeat(self._after(player), len(self.missing) + 1)):
            if other in still_in:
                met.append(other)
                if met.count(other) > self.missing.count(other):
                    break
        return tuple(met)

    def once_passed(self, player: str, following: str, still_in: Collection[str]) -> Owed:
        """What is left when the turn goes from one to the other, whether or not it should have."""
        if not self:
            return self
        if player == following and player in self.extra:
            return replace(self, extra=_less(self.extra, [player]))
        *met, due = self.route(player, {*still_in, following})
        if due != following:
            met = list(self._after(player)[: self._after(player).index(following) + 1])
        played = {player, *met[:-1]} - {*self.missing} | {player}
        extra = tuple(other for other in self.extra if other not in played)
        return replace(self, extra=extra, missing=_less(self.missing, met))

    def with_(self, change: TurnChange) -> Owed:
        if change.extra:
            return replace(self, extra=(*self.extra, change.player))
        return replace(self, missing=(*self.missing, change.player))

    def _after(self, player: str) -> tuple[str, ...]:
        place = self.seats.index(player) + 1
        return self.seats[place:] + self.seats[:place]


def owed_after(
    turns: Sequence[str], changes: Sequence[TurnChange], seats: tuple[str, ...], still_in: Collection[str]
) -> Owed:
    """It follows from whose the turns were, so a mend of one puts it right too."""
    owed = Owed(seats)
    for turn in range(min((change.turn for change in changes), default=len(turns) + 1), len(turns) + 1):
        owed = owed.once_passed(turns[turn - 2], turns[turn - 1], still_in)
        for change in changes:
            owed = owed.with_(change) if change.turn == turn else owed
    return owed


def _less(names: tuple[str, ...], spent: Sequence[str]) -> tuple[str, ...]:
    left = list(names)
    for name in spent:
        if name in left:
            left.remove(name)
    return tuple(left)
