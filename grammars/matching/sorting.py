"""Two linear models over a line's features: what it means, and which of its mentions it is about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grammars.matching.encoder import Encoder
from grammars.matching.features import Encoded, Features
from grammars.matching.meanings import Meanings
from grammars.matching.mentions import Masked

STEP = 0.02
"""Weights are whole numbers of these, which take little room."""


@dataclass(frozen=True)
class Linear:
    labels: tuple[str, ...]
    rows: Mapping[str, int]
    """Each fact's row of `weights`. The vector's rows follow, and the last is the bias."""
    weights: NDArray[np.int16]

    def odds(self, features: Features) -> dict[str, float]:
        known = [self.rows[fact] for fact in features.facts if fact in self.rows]
        scores = self.weights[known].sum(0) + np.append(features.vector, 1) @ self.weights[len(self.rows) :]
        raised = np.exp(STEP * (scores - scores.max()))
        return dict(zip(self.labels, map(float, raised / raised.sum()), strict=True))

    def arrays(self, name: str) -> dict[str, Any]:
        facts = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        return {
            f"{name}_labels": np.array(self.labels),
            f"{name}_facts": facts,
            f"{name}_weights": self.weights,
        }

    @classmethod
    def stored(cls, arrays: Mapping[str, Any], name: str) -> "Linear":
        facts = arrays[f"{name}_facts"].tobytes().decode().split("\n")
        rows = {fact: row for row, fact in enumerate(facts)}
        return cls(tuple(arrays[f"{name}_labels"].tolist()), rows, arrays[f"{name}_weights"])


class Sorter:
    def __init__(self, encoder: Encoder, meanings: Meanings, arrays: Mapping[str, Any]) -> None:
        self.encoder, self.meanings = encoder, meanings
        self._lines, self._mentions = Linear.stored(arrays, "lines"), Linear.stored(arrays, "mentions")

    def encode(self, line: Masked) -> Encoded:
        return Encoded(line, self.encoder, self.meanings)

    def odds(self, line: Encoded) -> dict[str, float]:
        return self._lines.odds(line.of_the_line())

    def is_about(self, line: Encoded, place: int, family: str) -> float:
        """The odds that a mention fills a slot, and is not only where the speaker came from or whom they call to."""
        return self._mentions.odds(line.of_a_mention(place, family))["True"]
