"""A leaver's cards, shared out among the others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random


@dataclass(frozen=True, repr=False)
class Sharing:
    player: str
    turn: int
    counts: Mapping[str, int]
    """How many each of the others got."""
    shares: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Which, as far as is known."""
    seen: bool = False
    """They had been turned face up first."""
    answered: frozenset[str] = frozenset()
    """Those who had already answered in that turn."""

    def came_after(self, turn: int, player: str) -> bool:
        """Whether the player's answer in that turn was from the hand that they held before."""
        return turn < self.turn or (turn == self.turn and player in {*self.answered, self.player})

    def after_a_new_tick(self, player: str, hand: Sequence[str]) -> "Sharing":
        """If the player's share is not in their hand after all, it is no longer known."""
        fitting = {to: share for to, share in self.shares.items() if to != player or set(share) <= set(hand)}
        return replace(self, shares=fitting)

    def seen_by(self, player: str | None, *, real_cards: bool) -> "Sharing":
        """Real cards are handed round by the leaver."""
        if real_cards and player == self.player:
            return self
        return replace(self, shares={to: cards for to, cards in self.shares.items() if to == player})


def counts_for(receivers: Sequence[str], cards: int) -> dict[str, int]:
    """One at a time, in this order."""
    each, extra = divmod(cards, len(receivers))
    return {player: each + (place < extra) for place, player in enumerate(receivers[:cards])}


def deal_on(hand: Sequence[str], counts: Mapping[str, int], rng: Random) -> dict[str, tuple[str, ...]]:
    deck = rng.sample(sorted(hand), len(hand))
    return {player: tuple(deck.pop() for _ in range(count)) for player, count in counts.items()}
