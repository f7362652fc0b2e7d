"""Find which entry of a book a question is about, from the ways in which each entry may be asked for."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from grammars.matching.encoder import Vectors
from grammars.matching.features import Encoded
from grammars.matching.sorting import Linear

SCALE = 400
"""An ask's vector is kept in whole numbers of bytes, this many to the unit."""
SURE_ENOUGH = 0.5
"""The odds that an entry settles the question, below which it is better not to know."""
SETTLED = 0.8
"""The share of a neighbour's questions that an entry settles, where it says that it does."""
NEAR_A_NEW_ASK, NEW_ASKS_START = 0.45, 0.1
"""How near a question must be to an ask that was not fitted. Those are few, so they get a start on the rest."""


class Ask(NamedTuple):
    topic: str
    text: str

    @property
    def checksum(self) -> int:
        return crc32(f"{self.topic}\n{self.text}".encode())


class Found(NamedTuple):
    topic: str
    nearness: float
    """To the nearest ask: 1 for the same words, and about 0 for another subject."""


def placed(line: Encoded, centre: Vectors) -> Vectors:
    """All the asks are about one game. Only what sets one apart from the rest counts."""
    apart = line.gist - centre
    return apart / np.linalg.norm(apart)


def in_bytes(vectors: Iterable[Vectors]) -> Any:
    return np.clip(np.round(np.array([*vectors]) * SCALE), -127, 127).astype(np.int8)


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
        self._in_use, self._known = np.zeros((2, len(rows)), bool)
        self.unfitted: list[Ask] = []
        for ask in asks:
            if (row := rows.get(ask.checksum)) is None:
                self.unfitted.append(ask)
            else:
                self._in_use[row], self._known[row] = True, ask.topic != unknown

    def place(self, asks: Iterable[Ask], encode: Callable[[str], Encoded]) -> list[tuple[str, Vectors]]:
        return [(ask.topic, placed(encode(ask.text), self._centre)) for ask in asks]

    def find(self, line: Encoded, new: Iterable[tuple[str, Vectors]] = ()) -> Found:
        own = placed(line, self._centre)
        nearness = np.einsum("ij,j->i", self._vectors, own, dtype=np.float32) / SCALE
        nearest, rival = (float(nearness.max(where=rows, initial=0)) for rows in (self._in_use, self._known))
        near, topic = max(((float(vector @ own), topic) for topic, vector in new), default=(0.0, ""))
        if near > max(NEAR_A_NEW_ASK, rival - NEW_ASKS_START):
            return Found(topic, near)
        return Found(self._likeliest(self._linear.odds(line.of_a_question())), nearest)

    def _likeliest(self, odds: Mapping[str, float]) -> str:
        settled = {
            topic: odds.get(topic, 0) + SETTLED * sum(odds.get(other, 0) for other in others)
            for topic, others in self._settles.items()
        }
        best = max(settled, key=settled.__getitem__)
        return best if settled[best] > SURE_ENOUGH else self._unknown
