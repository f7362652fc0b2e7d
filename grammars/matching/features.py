"""What the sorter looks at: the encoder's vectors for the gist, and the words themselves for what those blur."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from grammars.matching.encoder import Encoder, Vectors
from grammars.matching.meanings import Meanings
from grammars.matching.mentions import Masked

EDGE = 3
"""How many words count as a line's opening, or as its close."""
STEM = 5
"""In letters. It makes one word of "accuse", "accusing" and "accusation"."""


class Features(NamedTuple):
    vector: Vectors
    facts: frozenset[str]


class Encoded:
    def __init__(self, line: Masked, encoder: Encoder, meanings: Meanings) -> None:
        self.line, self._meanings = line, meanings
        pieces = [meanings.masks.get(word.text, word.text) + word.mark for word in line.words]
        self._whole, self._each = encoder.encode(pieces)

    def of_the_line(self) -> Features:
        opening, close = self._each[:EDGE].mean(0), self._each[-EDGE:].mean(0)
        vector = np.concatenate([_unit(self._whole), _unit(opening) / 2, _unit(close) / 2])
        return Features(vector, frozenset(self._facts()))

    def of_a_mention(self, place: int, family: str) -> Features:
        """For telling whether it is what the line is about."""
        words, mentions = self.line.words, self.line.mentions
        own = mentions[place]
        said = ["^", *(piece for word in words[:place] for piece in (word.text, word.mark) if piece)]
        rest = [*(piece for word in words[place:] for piece in (word.text, word.mark) if piece), "$"][1:]
        before, after = ([piece for piece in side if piece not in ",.?"] for side in (said, rest))
        rivals = [
            at for at, other in mentions.items() if other.source == own.source and other.values != own.values
        ]
        earlier, later = any(at < place for at in rivals), any(at > place for at in rivals)
        near = {
            *(f"before {' '.join(side[-n:])}" for side in (said, before) for n in (1, 2, 3)),
            *(f"after {' '.join(side[:n])}" for side in (rest, after) for n in (1, 2, 3)),
            *(f"shortly before {word}" for word in before[-5:]),
            *(f"shortly after {word}" for word in after[:5]),
            f"rivals {earlier} {later}",
        }
        between = {
            f"{'towards' if at > place else 'since'} {word.text}"
            for at in rivals
            for word in words[min(at, place) + 1 : max(at, place)]
        }
        facts = near | between
        roles = {f"{own.source} {family} {fact}" for fact in (*facts, "")}
        return Features(_unit(self._each[place]), frozenset(facts | roles))

    def _facts(self) -> Iterator[str]:
        words = self.line.words
        texts = [word.text for word in words]
        run = ["^", *(piece for word in words for piece in (word.text, "?")[: 1 + (word.mark == "?")]), "$"]
        for length in (1, 2, 3):
            yield from (" ".join(run[start : start + length]) for start in range(len(run) - length + 1))
        yield from (f"opens: {text}" for text in texts[:EDGE])
        yield from (f"closes: {text}" for text in texts[-EDGE - 1 :])
        yield f"length: {len(words).bit_length()}"
        yield f"masks: {sorted(self._meanings.masks.keys() & texts)}"
        if len(words) <= EDGE:
            yield from (f"short: {text}" for text in texts)
        # The encoder hardly tells "I have one" from "I have none".
        denied = [place for place, text in enumerate(texts) if text in self._meanings.negations]
        yield f"negations: {min(len(denied), 2)}, {bool(denied) and denied[-1] >= len(texts) - 5}"
        yield from (f"denied: {text}" for place in denied for text in texts[place + 1 : place + 4])


class Question(NamedTuple):
    """What the finding of a book's entry looks at."""

    gist: Vectors
    features: Features


def as_a_question(line: Masked, encoder: Encoder, meanings: Meanings) -> Question:
    """Marks are left out, as speech has none to rely on. One word often decides what is asked about, and it
    shows in the extremes of the words' vectors."""
    texts = [word.text for word in line.words]
    whole, each = encoder.encode([meanings.plain_masks.get(text, text) for text in texts])
    vector = np.concatenate([_unit(whole), _unit(each.max(0)), _unit(each.min(0))])
    run = ["^", *(meanings.plain_masks.get(text, text)[:STEM] for text in texts), "$"]
    return Question(_unit(whole), Features(vector, frozenset((*run, *map(" ".join, pairwise(run))))))


def _unit(vector: Vectors) -> Vectors:
    return vector / np.linalg.norm(vector)
