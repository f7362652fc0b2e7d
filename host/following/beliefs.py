"""Add the accounts up: how likely each guess is, and its player, each of its cards and each of its answers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from host.following.accounts import Guess, shared
from host.following.beam import WITH_ANSWERS
from host.following.scoring import Kept

Value = TypeVar("Value")
NEARBY = 6
"""Lines. Accounts may differ by this many over when one and the same guess was finished."""


@dataclass
class Belief:
    odds: float = 0.0
    """That it was made at all. The others are odds given that it was."""
    players: dict[str, float] = field(default_factory=dict)
    cards: list[dict[str, float]] = field(default_factory=list)
    answers: dict[str, dict[bool, float]] = field(default_factory=dict)
    is_recent: bool = False
    """If not, the accounts no longer hold its answers."""


def tally(votes: Iterable[tuple[Value, float]], out_of: float = 1) -> dict[Value, float]:
    """The likeliest first."""
    totals = defaultdict[Value, float](float)
    for value, odds in votes:
        totals[value] += odds / out_of
    return dict(sorted(totals.items(), key=lambda total: -total[1]))


def leader(odds: Mapping[Value, float]) -> tuple[Value, float]:
    return max(odds.items(), key=lambda item: item[1])


def counterpart(guess: Guess, guesses: Sequence[Guess], taken: Collection[int]) -> Guess | None:
    """The same guess in another account. The lines that are `taken` belong to others."""
    alike = (
        other for other in guesses
        if other.line not in taken and abs(other.line - guess.line) <= NEARBY and shared(other.cards, guess.cards) > 1
    )  # fmt: skip
    return next((other for other in guesses if other.line == guess.line), None) or next(alike, None)


def belief_in(guess: Guess, beam: Sequence[Kept], taken: Collection[int], *, final: bool) -> Belief:
    found = [(counterpart(guess, kept.account.guesses, taken), kept) for kept in beam]
    own = [(other, kept.odds) for other, kept in found if other and other.final == final]
    total = sum(odds for _, odds in own)
    past = sum(
        kept.odds for other, kept in found if other and other not in kept.account.guesses[-WITH_ANSWERS:]
    )
    answers = tally(((answer, odds) for other, odds in own for answer in other.answers), total)
    return Belief(
        total,
        tally(((other.player, odds) for other, odds in own), total),
        [
            tally(
                ((other.cards[place][0], odds) for other, odds in own if len(other.cards[place]) == 1), total
            )
            for place in range(len(guess.cards))
        ],
        {by: {showed: answers.get((by, showed), 0) for showed in (True, False)} for by, _ in answers},
        past < total / 10,
    )
