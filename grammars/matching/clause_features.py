"""What the models of clauses.py look at."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from grammars.format.words import CONJUNCTION, Word
from grammars.matching.encoder import Encoder, Vectors
from grammars.matching.features import EDGE, Features
from grammars.matching.mentions import Masked
from grammars.matching.written import Written

Span = tuple[int, int]


class Language(NamedTuple):
    read_as: Mapping[str, str]
    """The word that the encoder reads for each mask."""
    negations: frozenset[str]
    """The encoder hardly tells "has played" from "has never played"."""


class Unmasked:
    """A line in which new names are yet to be found. Only what is known already has a mask."""

    def __init__(self, line: Written, masks: Mapping[int, str], encoder: Encoder) -> None:
        self._line, self._encoder = line, encoder
        self._shown = [Word(masks.get(place, word.text), word.mark) for place, word in enumerate(line.words)]
        self._each = encoder.encode([word.text + word.mark for word in line.words])[1]

    def of_a_word(self, place: int) -> Features:
        """Its vector here, and its vector alone, which tells "Priya" from "pizza"."""
        words = self._line.words
        before, after = _sides(self._shown, place, place + 1)
        shape, has_pauses = self._shape(place), any(word.mark == "," for word in words)
        facts = {
            f"word {words[place].text}",
            f"hyphened {shape} {'-' in self._line.between(place, place + 1)}",
            f"shape {shape}",
            f"shapes {self._shape(place - 1)} {shape} {before[-1] in ',.?'} {has_pauses}",
            f"next shape {shape} {self._shape(place + 1)} {after[0] in ',.?'}",
            f"between {before[-1]} {after[0]}",
            f"shaped after {shape} {before[-1]}",
            f"shaped before {shape} {after[0]}",
            f"length {min(len(words), 4)} {shape}",
            *_near(before, after),
        }
        alone = _alone(self._encoder, words[place].text)
        return Features(np.concatenate([_unit(self._each[place]), alone]), frozenset(facts))

    def _shape(self, place: int) -> str:
        line = self._line
        if not 0 <= place < len(line.words):
            return "none"
        if line.text.islower() or line.text.isupper():
            return "uncased"
        opens = place == 0 or line.words[place - 1].ends_sentence
        return "small" if line.between(place, place + 1)[0].islower() else "first" if opens else "capital"


class Clauses:
    """A masked line, any stretch of which may be a clause."""

    def __init__(self, line: Masked, encoder: Encoder, language: Language) -> None:
        self.line, self._encoder, self._negations = line, encoder, language.negations
        self._pieces = [language.read_as.get(word.text, word.text) + word.mark for word in line.words]
        self._encoded: dict[Span, tuple[Vectors, Vectors]] = {}
        self._each = self._vectors((0, len(line.words)))[1]

    def of_a_gap(self, place: int) -> Features:
        """For telling whether a clause begins with this word."""
        before, after = _sides(self.line.words, place, place)
        past_a_list = self._past_a_list(place, 1, (0, len(self.line.words)))
        facts = {
            *_near(before, after),
            f"between {before[-1]} {after[0]}",
            f"across {self.line.words[place - 1].text} {after[0]}",
            f"marked {any(word.mark for word in self.line.words[:-1])} {before[-1] in ',.?'}",
            f"past a list {after[0]} {' '.join(past_a_list[:2])}",
        }
        return Features(np.concatenate([*map(_unit, self._each[place - 1 : place + 1])]), frozenset(facts))

    def of_a_clause(self, span: Span) -> Features:
        (whole, each), words = self._vectors(span), self.line.words[slice(*span)]
        texts = [word.text for word in words]
        is_denied = not self._negations.isdisjoint(texts)
        run = ["^", *texts, "?" if words[-1].mark == "?" else "$"]
        facts = {
            *(" ".join(run[at : at + n]) for n in (1, 2, 3) for at in range(len(run) - n + 1)),
            *(f"stem {text[:4]} {is_denied}" for text in texts if len(text) > 3),
            *(f"opens {text}" for text in texts[:EDGE]),
            *(f"closes {text}" for text in texts[-EDGE:]),
            *(f"{one} .. {other}" for at, one in enumerate(texts) for other in texts[at + 2 : at + 4]),
            *(f"holds {word.mark}" for word in words[:-1]),
            f"length {len(words).bit_length()}",
        }
        return Features(np.concatenate([_unit(whole), _unit(each[:EDGE].mean(0)) / 2]), frozenset(facts))

    def of_a_mention(self, place: int, span: Span) -> Features:
        words, mention, (whole, each) = self.line.words, self.line.mentions[place], self._vectors(span)
        start, end = span
        earlier, later = self._past_a_list(place, -1, span), self._past_a_list(place, 1, span)
        is_denied = not self._negations.isdisjoint((*earlier[:2], *later[:4]))
        before, after = _sides(words[start:end], place - start, place - start + 1)
        bare = [[piece for piece in side if piece not in ",.?"] for side in (before, after)]
        facts = {
            "",
            f"is {words[place].text} {len(mention.values)}",
            *_near(before, after),
            *_near(bare[0], bare[1]),
            *(f"line {fact}" for fact in _near(*_sides(words, place, place + 1), 2)),
            *(f"list after {' '.join(earlier[:n])}" for n in (1, 2, 3)),
            *(f"list before {' '.join(later[:n])}" for n in (1, 2, 3)),
            *(f"list before {text} {after[0]}" for text in later[:3]),
            f"list between {earlier[0]} {later[0]}",
            f"between {before[-1]} {after[0]}",
            *(f"earlier {word.text}" for word in words[start:place]),
            *(f"later {word.text}" for word in words[place + 1 : end]),
            *(f"soon {text} {is_denied}" for text in later[:4] if len(text) > 3),
        }
        own, rest = each[place - start], each[place - start :][:5].mean(0)
        vector = np.concatenate([_unit(own), _unit(whole), _unit(rest) / 2])
        return Features(vector, frozenset(f"{mention.source} {fact}" for fact in facts))

    def _past_a_list(self, place: int, way: int, span: Span) -> list[str]:
        """In "Ann, Bob and Cy are new", what is said of Ann comes after the others."""
        words, mentions = self.line.words, self.line.mentions
        places = list(range(place + way, span[1] if way > 0 else span[0] - 1, way))
        while places and (places[0] in mentions or (places[1:] and self._joins(places[0], places[1], place))):
            places.pop(0)
        return [*(words[at].text for at in places), "$"]

    def _joins(self, place: int, following: int, first: int) -> bool:
        is_between = following in self.line.mentions and first in self.line.mentions
        return is_between and self.line.words[place].text == CONJUNCTION

    def _vectors(self, span: Span) -> tuple[Vectors, Vectors]:
        if span not in self._encoded:
            *first, last = self._pieces[slice(*span)]
            self._encoded[span] = self._encoder.encode([*first, last.rstrip(",.")])
        return self._encoded[span]


def _sides(words: Sequence[Word], start: int, end: int) -> tuple[list[str], list[str]]:
    """The words and marks before `start`, and from `end` on."""
    before, after = (
        [p for word in side for p in (word.text, word.mark) if p] for side in (words[:start], words[end:])
    )
    own_mark = [words[start].mark] if start < end and words[start].mark else []
    return ["^", *before], [*own_mark, *after, "$"]


def _near(before: Sequence[str], after: Sequence[str], most: int = 3) -> Iterator[str]:
    for count in range(1, most + 1):
        yield f"after {' '.join(before[-count:])}"
        yield f"before {' '.join(after[:count])}"


@lru_cache(maxsize=256)
def _alone(encoder: Encoder, word: str) -> Vectors:
    return _unit(encoder.encode([word])[0])


def _unit(vector: Vectors) -> Vectors:
    return vector / np.linalg.norm(vector)
