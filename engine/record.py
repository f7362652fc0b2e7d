"""What the record holds of a suggestion, and how the entry for a turn is found and replaced."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from engine.edition import PartTriple, Triple


@dataclass(frozen=True)
class Entry:
    """A suggestion as far as it is known. None stands for a player or a card that is not."""

    turn: int
    player: str | None
    cards: PartTriple
    order: tuple[str, ...]
    answers: Mapping[str, bool] = field(default_factory=dict)
    """True for a player who showed a card, False for a pass. An unreported answer is absent."""
    shown: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The card that each refuter showed, where it is known."""
    told: bool = False
    """The host has answered it from a hand."""

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if player not in self.answers)

    @property
    def passers(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if self.answers.get(player) is False)

    @property
    def refuters(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if self.answers.get(player))

    @property
    def unrefuted(self) -> bool:
        return not self.waiting and not self.refuters


@dataclass(frozen=True)
class Suggestion(Entry):
    """One whose player and cards are all known."""

    player: str
    cards: Triple

    @cached_property
    def public(self) -> Suggestion:
        return replace(self, shown={}) if self.shown else self


Kind = TypeVar("Kind", bound=Entry)


def entry_in(entries: tuple[Kind, ...], turn: int) -> Kind | None:
    place = bisect_left(entries, turn, key=attrgetter("turn"))
    return next((entry for entry in entries[place : place + 1] if entry.turn == turn), None)


def without_turn(entries: tuple[Kind, ...], turn: int) -> tuple[Kind, ...]:
    place = bisect_left(entries, turn, key=attrgetter("turn"))
    return entries[:place] + entries[place + 1 :] if entry_in(entries, turn) else entries


def with_entry(entries: tuple[Kind, ...], entry: Kind) -> tuple[Kind, ...]:
    others = without_turn(entries, entry.turn)
    place = bisect_left(others, entry.turn, key=attrgetter("turn"))
    return (*others[:place], entry, *others[place:])
