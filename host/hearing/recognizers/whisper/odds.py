"""From Whisper's scores to odds that come true about as often as they say. `training.odds` fits the weights."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from grammars.format.hints import Hints
from grammars.format.words import plain, words
from grammars.matching.parser import SMALL_SLIP, UNKNOWN, parser_for

WEIGHTS = Path(__file__).with_name("odds.json")


class Hypothesis(NamedTuple):
    words: str
    score: float
    """The logarithm of the model's own odds of it."""
    tokens: int


class Facts(NamedTuple):
    """Of one hypothesis. The model does not know what can be said now, and the grammar does."""

    score: float
    listed: float
    """It is a whole command, or is another hypothesis's with a hedge: "should I accuse" must not lose to "I accuse"."""
    bare: float
    """It is a command of one word, which any other word may resemble."""


def facts_of(found: Sequence[Hypothesis], hints: Hints) -> list[Facts]:
    parser = parser_for(hints.grammar)

    def is_whole(text: str) -> bool:
        commands = parser.parse(text, hints.live)
        return bool(commands) and not any(
            m.missing or m.intent == UNKNOWN or m.flaws >= SMALL_SLIP for m in commands
        )

    # Without its first word, as a hedge may follow that: "I won't accuse".
    commands = [" ".join(plain(own.words)[1:]) for own in found if is_whole(own.words)]

    def is_hedged(text: str) -> bool:
        hedge = parser.decoys(words(text)) or set(plain(text)).intersection(hints.grammar.hedges)
        return bool(hedge) and any(command and command in " ".join(plain(text)) for command in commands)

    return [
        Facts(score, length > 1 and (is_whole(text) or is_hedged(text)), length == 1 and is_whole(text))
        for text, score, length in ((own.words, own.score, len(plain(own.words))) for own in found)
    ]


def odds(facts: Sequence[Facts], tokens: int, weights: dict[str, list[float]]) -> np.ndarray:
    """`between` weighs the facts of each against the others'. `any` gives the odds that one of them is right at all."""
    table = np.array(facts, float)
    shares = np.exp(table @ weights["between"] - (table @ weights["between"]).max())
    shares /= shares.sum()
    # Hypotheses that differ only in a comma share out one hearing's score.
    together = np.logaddexp.reduce(table[:, 0])
    signs = 1, together / tokens, np.log(tokens), shares @ table[:, 1], shares @ table[:, 2]
    return np.asarray(shares / (1 + np.exp(-np.dot(signs, weights["any"]))))
