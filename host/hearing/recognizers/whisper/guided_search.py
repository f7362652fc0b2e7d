"""Find the sentences of a grammar that Whisper thinks likeliest, and how much it would rather say others."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import numpy as np

from grammars.format.automaton import Automaton, Position
from grammars.format.words import number_words
from host.audio import Samples
from host.hearing.recognizers.whisper.decoder import Decoder, Panel

BEAM = 8
BEAM_WIDTH = 9.0
"""Like all scores here, in nats: a path this far behind the leader is dropped."""
MISSING_SLOT = 5.0
"""Stopping early costs the model nothing, so without this a blurred word would end the sentence."""
RIVAL_WIDTH = 3.0
SOUND_SHORT_SENTENCE = -4.0
"""A short sentence that scores less can be found in any sound, and must not end the search for a long one."""
MOST_OPENING_REGRET = 6.0
LEAST_OPENING_SCORE = -9.0
LEAST_SCORE = -24.0
"""Paths past these could never be believed, and dropping them ends the search early on table talk."""
_DIGITS = {number_words(number): str(number) for number in range(21)}


class Word(NamedTuple):
    text: str
    score: float


class Sentence(NamedTuple):
    words: tuple[Word, ...]
    score: float
    opening_regret: float
    """How much likelier the model found its own choices of token, outside the slots and their glue."""
    closing_regret: float
    """How much likelier it was that the sentence went on."""
    long: bool

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def score_a_word(self) -> float:
        return sum(word.score for word in self.words) / len(self.words)

    @property
    def strain(self) -> float:
        return self.opening_regret + self.closing_regret


@dataclass
class _Node:
    """A place inside a word, in the tree of the ways to write the words that may come next."""

    tokens: dict[int, _Node] = field(default_factory=dict)
    word: str = ""
    after: Position = frozenset()
    in_slots: bool = False


class _Odds(NamedTuple):
    """Of the next token, in nats. Any hearing may vouch for an opener, but a slot must suit them all."""

    opening: Samples
    in_slots: Samples


class _Path(NamedTuple):
    score: float
    opening_regret: float
    words: tuple[str, ...]
    position: Position
    inside: _Node | None
    """Where in a word the path is; None between words."""
    punctuated: bool
    token: int
    parent: int
    word_ends: tuple[float, ...] = (0,)
    """The score so far, at the start and after each word."""


class GuidedSearch:
    def __init__(
        self,
        decoder: Decoder,
        tokenize: Callable[[str], list[int]],
        end: int,
        automaton: Automaton,
        homophones: Callable[[str], list[str]],
    ) -> None:
        self._decoder, self._automaton = decoder, automaton
        self._spellings = {
            word: [decoder.rows(tokenize(form)) for spelling in spellings for form in _forms(spelling)]
            for word, spellings in automaton.spellings(homophones).items()
        }
        self._comma, self._stop, self._query = (decoder.rows(tokenize(mark))[0] for mark in ",.?")
        (self._end,) = decoder.rows([end])
        self._trees: dict[Position, _Node] = {}

    def search(self, encoded: Samples, prompts: Sequence[list[int]], most_tokens: int) -> list[Sentence]:
        """The best first, then its rivals. Nothing if the speech is plainly something else."""
        panel = Panel(self._decoder, encoded, prompts, BEAM * most_tokens)
        paths = [_Path(0, 0, (), self._automaton.start, None, True, -1, -1)]
        found: dict[str, Sentence] = {}
        for _ in range(most_tokens):
            merged: dict[tuple[tuple[str, ...], int, bool], _Path] = {}
            for node, (path, row) in enumerate(zip(paths, panel.odds, strict=True), panel.size - len(paths)):
                odds = _Odds(np.logaddexp.reduce(row) - np.log(len(row)), row.mean(axis=0))
                if (ended := self._ended(path, odds)) and ended.score > found.get(ended.text, _NOTHING).score:
                    found[ended.text] = ended
                for step in self._steps(path, odds, node):
                    twin = merged.setdefault(place := (step.words, id(step.inside), step.punctuated), step)
                    if twin is not step:  # the same words, written another way
                        best = max(twin, step, key=lambda p: p.score)
                        merged[place] = best._replace(score=float(np.logaddexp(twin.score, step.score)))
            ranked = sorted(merged.values(), key=lambda p: -p.score)[:BEAM]
            least = max([_least_score(found.values()), *(path.score - BEAM_WIDTH for path in ranked[:1])])
            paths = [path for path in ranked if path.score > least]
            if not paths:
                break
            panel.extend([path.token for path in paths], [path.parent for path in paths])
        least = _least_score(found.values())
        return sorted((each for each in found.values() if each.score > least), key=lambda each: -each.score)

    def _steps(self, path: _Path, odds: _Odds, node: int) -> Iterator[_Path]:
        tops = [float(each.max()) for each in odds]

        def taking(token: int, in_slots: bool) -> _Path | None:
            regret = tops[in_slots] - float(odds[in_slots][token])
            opening = path.opening_regret + (0 if in_slots else regret)
            score = path.score + tops[in_slots] - regret
            if score < (LEAST_SCORE if in_slots else LEAST_OPENING_SCORE) or opening > MOST_OPENING_REGRET:
                return None
            return path._replace(
                score=score, opening_regret=opening, punctuated=False, token=token, parent=node
            )

        for token, further in (path.inside or self._tree(path.position)).tokens.items():
            if step := taking(token, further.in_slots):
                if further.word:
                    words, ends = (*path.words, further.word), (*path.word_ends, step.score)
                    yield step._replace(words=words, word_ends=ends, position=further.after, inside=None)
                if further.tokens:
                    yield step._replace(inside=further)
        if not (path.inside or path.punctuated):
            marks = (taking(mark, bool(path.words)) for mark in (self._comma, self._stop))
            yield from (step._replace(punctuated=True) for step in marks if step)

    def _ended(self, path: _Path, both: _Odds) -> Sentence | None:
        if path.inside or not path.words or not (ending := self._automaton.ending(path.position)):
            return None
        odds = both[ending.long]
        # After a full stop, other people may go on talking.
        closers = [self._end] if path.punctuated or ending.missing else [self._end, self._stop, self._query]
        closing = float(np.logaddexp.reduce(odds[closers]))
        regret = max(0.0, float(odds.max()) - closing)
        score = path.score + closing - MISSING_SLOT * ending.missing
        words = tuple(map(Word, path.words, np.diff(path.word_ends).tolist()))
        return Sentence(words, score, path.opening_regret, regret, ending.long)

    def _tree(self, position: Position) -> _Node:
        if position not in self._trees:
            if len(self._trees) > 200:
                self._trees.clear()
            root = self._trees[position] = _Node()
            for word, after in self._automaton.moves(position).items():
                in_slots = self._automaton.in_slots(after) and position is not self._automaton.start
                for tokens in self._spellings[word]:
                    node = root
                    for token in tokens:
                        node = node.tokens.setdefault(token, _Node())
                        node.in_slots |= in_slots
                    node.word, node.after = word.lower(), node.after | after
        return self._trees[position]


_NOTHING = Sentence((), -inf, 0, 0, False)


def _least_score(found: Iterable[Sentence]) -> float:
    return (
        max((s.score for s in found if s.long or s.score > SOUND_SHORT_SENTENCE), default=-inf) - RIVAL_WIDTH
    )


def _forms(word: str) -> list[str]:
    cases = dict.fromkeys((word, word.lower(), word[:1].upper() + word[1:], _DIGITS.get(word, word)))
    return [*(f" {form}" for form in cases), *dict.fromkeys((f"-{word.lower()}", f"-{word}"))]
