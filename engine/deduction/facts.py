"""Restate what one viewpoint knows as plain facts about who holds what."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.edition import KINDS
from engine.state import State

# No player's name is without a letter or digit, so these cannot clash with one.
ENVELOPE, FACE_UP, FACE_DOWN = "?", "+", "-"
Source = Literal[
    "hand", "face_up", "look", "revealed", "pass", "show", "saw", "noted", "accusation", "envelope"
]


class Moment(NamedTuple):
    turn: int
    played: bool = True
    """False for cards that were turned face up in that turn, which are not its player's doing."""


@dataclass(frozen=True)
class Fact:
    """`holder` has all, some, none or not all of `cards`."""

    holder: str
    has: Literal["all", "some", "none", "not all"]
    cards: tuple[str, ...]
    source: Source
    turn: int = 0
    player: str = ""
    """Who made the accusation that this fact comes from."""

    @property
    def moment(self) -> Moment:
        return Moment(self.turn, not (self.turn and self.source in ("hand", "revealed")))


@dataclass(frozen=True)
class Knowledge:
    kinds: tuple[tuple[str, ...], ...]
    """The suspects, the weapons and the rooms."""
    sizes: Mapping[str, int]
    """How many cards each hand or pile holds. The envelope is not listed."""
    facts: tuple[Fact, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for kind in self.kinds for card in kind)

    @property
    def holders(self) -> tuple[str, ...]:
        return (*self.sizes, ENVELOPE)

    def given(self, facts: Iterable[Fact]) -> Knowledge:
        return replace(self, facts=tuple(facts))

    def without_solution(self) -> Knowledge:
        """The answers alone, even if the envelope has since been opened."""
        return self.given(fact for fact in self.facts if fact.source != "envelope")

    def until(self, moment: Moment) -> Knowledge:
        return self.given(fact for fact in self.facts if fact.moment <= moment)


def knowledge(view: State, own_cards: Mapping[str, Collection[str]] | None = None) -> Knowledge:
    """`view` comes from `seen_by`, or is the whole state for the host's own viewpoint.

    `own_cards` are those that a player has noted, where the host does not know the hands.
    """
    table = view.table
    piles = {FACE_UP: table.face_up_count, FACE_DOWN: table.face_down_count}
    sizes = table.hand_sizes | {pile: size for pile, size in piles.items() if size}
    noted = (Fact(player, "all", tuple(cards), "hand") for player, cards in (own_cards or {}).items())
    facts = (fact for fact in (*noted, *_facts(view)) if fact.cards)
    return Knowledge(tuple(map(table.edition.ids, KINDS)), sizes, tuple(facts))


def _facts(view: State) -> Iterator[Fact]:
    deal = view.deal
    yield Fact(ENVELOPE, "all", deal.envelope or (), "envelope")
    yield Fact(FACE_UP, "all", deal.face_up, "face_up")
    for player, hand in deal.hands.items():
        yield Fact(player, "all", hand, "hand", view.left.get(player, 0))
    for place, card in deal.face_down.items():
        turn = next((look.turn for look in view.looks if look.place == place), 0)
        yield Fact(FACE_DOWN, "all", (card,), "look", turn)
    for card, turn in view.revealed.items():
        yield Fact(ENVELOPE, "none", (card,), "revealed", turn)
    for asked in view.suggestions:
        for player, showed in asked.answers.items():
            yield _answer(player, showed, asked.shown.get(player), asked.cards, asked.turn)
    for entry in view.unclear:  # a card that was seen is sure, whatever was asked for
        yield from (Fact(player, "all", (card,), "saw", entry.turn) for player, card in entry.shown.items())
    for verdict in view.verdicts:
        if not verdict.correct:
            yield Fact(ENVELOPE, "not all", verdict.cards, "accusation", verdict.turn, verdict.player)


@lru_cache(maxsize=8192)  # every phone's notebook restates every answer, at each update
def _answer(player: str, showed: bool, card_seen: str | None, asked: tuple[str, ...], turn: int) -> Fact:
    if card_seen:
        return Fact(player, "all", (card_seen,), "saw", turn)
    return Fact(player, "some", asked, "show", turn) if showed else Fact(player, "none", asked, "pass", turn)
