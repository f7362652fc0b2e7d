"""Find which entry of a book a question is about, from the ways in which each entry may be asked for."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from grammars.matching.encoder import Vectors
from grammars.matching.features import Question
from grammars.matching.sorting import Linear

SCALE = 400
"""An ask's vector is kept in whole numbers of bytes, this many to the unit."""
SURE_ENOUGH = 0.55
"""The odds that an entry settles the question, below which it is better not to know."""
OF_THE_MODEL, OF_THE_NEAREST, NEARLY_AS_NEAR = 0.8, 0.4, 0.04
"""The powers with which the two kinds of odds are joined, and how fast an ask's say falls off with its distance."""
SETTLED = 0.8
"""The share of a neighbour's questions that an entry settles, where it says that it does."""
NEAR_A_NEW_ASK, NEW_ASKS_START = 0.45, 0.1
"""How near a question must be to an ask that was not fitted. Those are few, so they get a start on the rest."""
LIKE_A_NEW_ASK, THE_SAME = (0.5, 0.75), (0.88, 0.98)
"""The nearness from which a line may be a question for the book, and that at which it surely is. The sorter has
learnt to tell the fitted asks from talk that is like them, and knows nothing of the new."""
FAR, CLEAR = 0.75, (0.9, 1.2)
"""Of a line's fit: the nearness of the nearest ask, plus half the odds of the likeliest entry. Talk over other games
is mostly below the first, and most questions are above the last."""
FAR_AND_NOT_KNOWN = 0.95
"""It takes a better fit to speak up with no answer. Most talk that passes for a question has none."""
UNLIKE_TALK = (1.05, 1.35)
"""The fit from which a question may be for the book though the sorter takes it for talk, and that at which it is."""


class Ask(NamedTuple):
    topic: str
    text: str

    @property
    def checksum(self) -> int:
        return crc32(f"{self.topic}\n{self.text}".encode())


class Found(NamedTuple):
    topic: str
    familiar: float
    """The odds that it is a question for the book and not talk, going only by how well it fits the asks."""
    the_same: float
    """The odds that it is that very ask, and so no other request either."""
    is_far: bool = False
    """It is like no ask, not even one on a rule that is not known."""
    clear: float = 0
    """From 0 to 1, how plainly it is about one entry."""


def placed(line: Question, centre: Vectors) -> Vectors:
    """All the asks are about one game. Only what sets one apart from the rest counts."""
    apart = line.gist - centre
    return apart / np.linalg.norm(apart)


def in_bytes(vectors: Iterable[Vectors]) -> Any:
    return np.clip(np.round(np.array([*vectors]) * SCALE), -127, 127).astype(np.int8)


def _ramp(value: float, span: tuple[float, float]) -> float:
    return min(max((value - span[0]) / (span[1] - span[0]), 0), 1)


class Lookup:
    """A linear model, fitted to the asks, tells their entries apart. An ask that was written since is encoded when
    it is first needed, and wins the questions that are near it."""

    def __init__(
        self,
        arrays: Mapping[str, Any],
        asks: Iterable[Ask],
        settles: Mapping[str, Collection[str]],
        unknown: str,
    ) -> None:
        """`settles` has every entry, with the neighbours whose questions it settles too."""
        self._linear, self._centre = Linear.stored(arrays, "topics"), arrays["centre"]
        self._settles, self._unknown = settles, unknown
        rows = {checksum: row for row, checksum in enumerate(arrays["checksums"].tolist())}
        self._vectors = arrays["vectors"]
        self._answered = np.zeros(len(rows), bool)
        self._topics = np.full(len(rows), len(settles))
        """Each ask's place among the entries. One that is no longer in the book comes after them all."""
        places = {topic: place for place, topic in enumerate(settles)}
        self.unfitted: list[Ask] = []
        for ask in asks:
            if (row := rows.get(ask.checksum)) is None:
                self.unfitted.append(ask)
            else:
                self._answered[row], self._topics[row] = ask.topic != unknown, places[ask.topic]

    def place(self, asks: Iterable[Ask], encode: Callable[[str], Question]) -> list[tuple[str, Vectors]]:
        return [(ask.topic, placed(encode(ask.text), self._centre)) for ask in asks]

    def find(self, line: Question, new: Iterable[tuple[str, Vectors]] = ()) -> Found:
        own = placed(line, self._centre)
        nearness = np.einsum("ij,j->i", self._vectors, own, dtype=np.float32) / SCALE
        nearest = float(nearness.max(where=self._answered, initial=0))
        near, topic = max(((float(vector @ own), topic) for topic, vector in new), default=(0.0, ""))
        if near > max(NEAR_A_NEW_ASK, nearest - NEW_ASKS_START):
            return Found(topic, _ramp(near, LIKE_A_NEW_ASK), _ramp(near, THE_SAME))
        odds, the_same = self._linear.odds(line.features), _ramp(nearest, THE_SAME)
        topic, fit = (
            self._likeliest(self._joined(odds, nearness)),
            float(nearness.max()) + max(odds.values()) / 2,
        )
        if topic == self._unknown:
            return Found(topic, the_same, the_same, fit < FAR_AND_NOT_KNOWN, _ramp(fit, CLEAR))
        return Found(topic, max(the_same, _ramp(fit, UNLIKE_TALK)), the_same, fit < FAR, _ramp(fit, CLEAR))

    def _joined(self, odds: Mapping[str, float], nearness: Vectors) -> dict[str, float]:
        """Where the model and the nearest asks disagree, neither is to be trusted."""
        says = np.bincount(
            self._topics, np.exp((nearness - nearness.max()) / NEARLY_AS_NEAR), len(self._settles)
        )
        joined = {
            topic: odds.get(topic, 0) ** OF_THE_MODEL * float(share + 1e-4) ** OF_THE_NEAREST
            for topic, share in zip(self._settles, says / says.sum(), strict=False)
        }
        total = sum(joined.values())
        return {topic: own / total for topic, own in joined.items()}

    def _likeliest(self, odds: Mapping[str, float]) -> str:
        settled = {
            topic: odds.get(topic, 0) + SETTLED * sum(odds.get(other, 0) for other in others)
            for topic, others in self._settles.items()
        }
        best = max(settled, key=settled.__getitem__)
        return best if settled[best] > SURE_ENOUGH else self._unknown
