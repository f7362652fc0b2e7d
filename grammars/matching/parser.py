"""Find the commands in a transcript. It knows grammars, and nothing about Clue."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from grammars.format.grammar import SLOT, Grammar, Intent
from grammars.format.words import Word, plain, words
from grammars.matching.asides import Asides
from grammars.matching.frames import Frame, FrameReader
from grammars.matching.match import Match
from grammars.matching.spotting import Phrases, Spotter

MAX_WORDS = 120
SMALL_SLIP = 0.4
"""The cost of a small word added, dropped or swapped for another."""
SKIPPED_WORD = 0.03
NO_OPENER = 0.001
"""Only enough to settle a tie between bare slots and a template."""
LONE_SLOT_FLAWS = 0.5
"""A typing slip, and no more: nothing else vouches for the value, and "sorry, what?" is not far from "White"."""
AFTERWORDS = 3
"""With more words after it, a retraction may be the opening of something new."""
_OWNS = "is"
"""How 's is spelt out."""
UNKNOWN = "unknown"
"""The intent of something said to the host by name that is no command."""


class _Ending(NamedTuple):
    intent: Intent
    weak: bool
    strong: bool


@dataclass
class _Branch:
    """A place in the tree of all templates, which share their beginnings."""

    words: dict[str, _Branch] = field(default_factory=dict)
    slots: dict[tuple[str, str], _Branch] = field(default_factory=dict)
    endings: list[_Ending] = field(default_factory=list)
    """The templates that end here."""


@dataclass(frozen=True)
class _Path:
    place: int
    slots: tuple[tuple[str, tuple[str, ...]], ...] = ()
    flaws: float = 0.0
    matched: int = 0


class Parser:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._spotter = Spotter(grammar)
        self._asides = Asides(grammar, self._spotter)
        self._fillers = Phrases((*grammar.fillers, *grammar.wake_words))
        self._wake_words = Phrases(grammar.wake_words)
        self._lead_ins = Phrases((*grammar.fillers, *grammar.wake_words, *grammar.corrections))
        self._retractions = Phrases(grammar.retractions)
        self._decoys = Phrases(grammar.decoys)
        self._small = {word for phrase in grammar.small_words for word in plain(phrase)}
        self._frames = {
            name: FrameReader(grammar, intent, self._spotter)
            for name, intent in grammar.intents.items()
            if intent.slots
        }
        self._parsed = lru_cache(maxsize=256)(self._parse)  # speech is parsed at several stages
        self._root = _Branch()
        for intent in grammar.intents.values():
            for sentence in (*intent.sentences, *intent.weak):
                self._branch(sentence).endings.append(
                    _Ending(intent, sentence in intent.weak, sentence in intent.strong)
                )

    def parse(self, transcript: str, live: Collection[str] | None = None) -> list[Match]:
        """Return the commands among the `live` intents. Only a `strong` one shares a sentence with other talk."""
        return list(self._parsed(transcript, frozenset(self.grammar.usual_intents if live is None else live)))

    def _parse(self, transcript: str, live: Collection[str]) -> list[Match]:
        heard = self._without_long_runs(words(transcript)[:MAX_WORDS])
        named_at = [place for place in range(len(heard)) if self._wake_words.ends(heard, place)]
        breaks = {*named_at, *(place for place, word in enumerate(heard, 1) if word.mark)}
        breaks.update(end for place in range(len(heard)) for end in self._fillers.ends(heard, place))
        matches, start, explained = [], 0, 0
        while start < len(heard):
            found = self._candidates(heard, start, live)
            if best := min(found, key=lambda candidate: _rank(*candidate), default=None):
                end, match = best
                lead = " ".join(word.text for word in heard[explained:start])
                matches.append(replace(match, addressed=bool(named_at), lead=lead))
                start = explained = end
            else:
                start = min((place for place in breaks if place > start), default=len(heard))
        reports = self._run_of_reports(heard, live)
        if len(reports) > max(len(matches), 1) and not any(report.asked for report in reports):
            return [replace(report, addressed=bool(named_at)) for report in reports]
        if matches and (trail := heard[explained:]):
            matches[-1] = replace(matches[-1], trail=" ".join(word.text for word in trail))
            if self.retraction(heard, explained) and not self.grammar.intents[matches[-1].intent].retracts:
                matches.pop()
        if not matches and any(self._calls_the_host(heard, place) for place in named_at):
            return [Match(UNKNOWN, addressed=True)]
        return matches

    def _without_long_runs(self, heard: Sequence[Word]) -> list[Word]:
        """A command may begin at each word of "um, no, Butler, um, ...", so a run of them costs its length cubed."""
        kept, start = list[Word](), 0
        while start < len(heard):
            run = sorted(_past(self._lead_ins, heard, start))
            end = max(run[-1], start + 1)
            kept += (*heard[start : run[2]], *heard[run[-4] : end]) if len(run) > 6 else heard[start:end]
            start = end
        return kept

    def _run_of_reports(self, heard: Sequence[Word], live: Collection[str]) -> list[Match]:
        """Whole sentences that each fill a slot, and nothing else, need no stops: "Bob has none Cy has none"."""
        reports, start = [], 0
        while start < len(heard):
            found = [
                (path.place, _match(ending.intent, path, Frame()))
                for begin in self._past_fillers(heard, start)
                for ending, path in self._openers(heard, begin, live)
                if path.slots and path.matched > 1 and path.flaws < SMALL_SLIP
                and not (ending.intent.slots or ending.intent.alone or ending.intent.guarded)
            ]  # fmt: skip
            if not found:
                return []
            end, match = min(found, key=lambda candidate: _rank(*candidate))
            own = tuple(word.text for word in heard[start:end])
            reports.append(replace(match, words=own, asked=heard[end - 1].mark == "?"))
            start = end
        return reports

    def breaks_off(self, transcript: str) -> bool:
        """Whether the last sentence is only the first few words of a command: "Open the ..."."""
        heard = self._without_long_runs(words(transcript)[:MAX_WORDS])
        for begin in self._past_fillers(heard, _sentence_start(heard, len(heard) - 1)):
            for branch, path in self._walk(heard, self._root, _Path(begin), set()):
                if (
                    path.place == len(heard)
                    and path.matched >= 2
                    and path.flaws < SMALL_SLIP
                    and branch.words
                ):
                    return True
        return False

    def retraction(self, heard: Sequence[Word], start: int = 0) -> int | None:
        """Where, from `start` on, the words take back what went before: "..., just kidding"."""
        places = (
            place
            for place in range(max(start, 1), len(heard))
            for end in self._retractions.ends(heard, place)
            if (len(heard) - end <= AFTERWORDS or (place >= AFTERWORDS and heard[end - 1].mark))
            and not self._names_a_value(heard[end:])
        )
        return next(places, None)

    def decoys(self, heard: Sequence[Word]) -> list[tuple[int, int]]:
        """The start and end of each opening such as "should I", which makes talk of a command."""
        return [(start, end) for start in range(len(heard)) for end in self._decoys.ends(heard, start)]

    def _names_a_value(self, heard: Sequence[Word]) -> bool:
        sources = {slot for intent in self.grammar.intents.values() for slot in intent.slots}
        return any(self.mentions(" ".join(word.text for word in heard), source) for source in sources)

    def without_wake_word(self, heard: Sequence[Word]) -> tuple[bool, list[Word]]:
        """Whether the host is called by name, and the other words."""
        for place in range(len(heard)):
            if (ends := self._wake_words.ends(heard, place)) and self._calls_the_host(heard, place):
                rest = [*heard[:place], *heard[ends[0] :]]
                return True, [*rest[:-1], *(replace(last, mark=heard[-1].mark) for last in rest[-1:])]
        return False, list(heard)

    def mentions(self, transcript: str, source: str, *, whole_phrases: bool = False) -> set[str]:
        """The values of a list that are named in it, word for word. With `whole_phrases`, the end of a longer
        phrase does not count: "White" in "Chef White"."""
        heard, found, reached = words(transcript)[:MAX_WORDS], set[str](), 0
        for place in range(len(heard)):
            spots = [spot for spot in self._spotter.spots(source, heard, place) if not spot.flaws]
            found.update(value for spot in spots if spot.end > reached for value in spot.values)
            if whole_phrases:
                reached = max([reached, *(spot.end for spot in spots)])
        return found

    def _calls_the_host(self, heard: Sequence[Word], place: int) -> bool:
        """Tell "Butler, ..." from "the butler did it"."""
        if place == 0 or heard[place - 1].mark or place in self._past_fillers(heard, 0):
            return True
        return place == len(heard) - 1 and heard[place - 1].text not in self._small

    def _branch(self, sentence: str) -> _Branch:
        branch = self._root
        for piece in re.split(r"(\{[\w:]+\}(?:'s)?)", sentence):
            if slot := SLOT.match(piece):
                branch = branch.slots.setdefault((slot[1], slot[2] or slot[1]), _Branch())
                piece = _OWNS if piece.endswith("'s") else ""
            for word in plain(piece):
                branch = branch.words.setdefault(word, _Branch())
        return branch

    def _past_fillers(self, heard: Sequence[Word], start: int) -> list[int]:
        return _past(self._fillers, heard, start)

    def _candidates(
        self, heard: Sequence[Word], start: int, live: Collection[str]
    ) -> Iterator[tuple[int, Match]]:
        unbroken, before = self._past_fillers(heard, start), self._talk_before(heard, start)
        first = start in self._past_fillers(heard, 0)
        for begin in _past(self._lead_ins, heard, start):
            restated = begin not in unbroken
            for (intent, weak, strong), path in self._openers(heard, begin, live):
                if restated and (weak or not intent.required):
                    continue
                for end, match in self._finish(heard, intent, weak, path):
                    asked, after = heard[end - 1].mark == "?", _talk_after(heard, end)
                    whole = first and len(heard) in self._past_fillers(heard, end)
                    if (intent.alone and not whole) or ((intent.guarded or intent.statement) and asked):
                        continue
                    # "Should I accuse ...?" may be written "Sure, I accuse ...?".
                    stands_out = strong and path.flaws < SMALL_SLIP and not asked
                    if (before or after) and not (
                        stands_out and self._asides.allow(intent, match, before, after)
                    ):
                        continue
                    own = tuple(word.text for word in heard[begin:end])
                    flaws = match.flaws + SKIPPED_WORD * (begin - start) + NO_OPENER * (not path.matched)
                    yield (
                        end,
                        replace(match, flaws=flaws, words=own, restated=restated, asked=asked, strong=strong),
                    )

    def _talk_before(self, heard: Sequence[Word], start: int) -> Sequence[Word]:
        """The earlier words of its sentence. The wake word begins a new one."""
        if self._wake_words.ends(heard, start):
            return ()
        return heard[_sentence_start(heard, start) : start]

    def _openers(
        self, heard: Sequence[Word], begin: int, live: Collection[str]
    ) -> Iterator[tuple[_Ending, _Path]]:
        for branch, path in self._walk(heard, self._root, _Path(begin), set()):
            for ending in branch.endings:
                if ending.intent.name in live and path.flaws <= _tolerance(ending.intent, path):
                    yield ending, path

    def _finish(
        self, heard: Sequence[Word], intent: Intent, weak: bool, path: _Path
    ) -> Iterator[tuple[int, Match]]:
        if intent.slots:
            for end, frame in self._frames[intent.name].read(heard, path.place):
                if (path.matched or frame.slots) and _plausible(intent, weak, path, frame):
                    yield end, _match(intent, path, frame)
        elif path.matched:
            for end in self._past_fillers(heard, path.place):
                if heard[end - 1].mark:
                    yield end, _match(intent, path, Frame())

    def _walk(
        self, heard: Sequence[Word], branch: _Branch, path: _Path, seen: set[tuple[int, _Path]]
    ) -> Iterator[tuple[_Branch, _Path]]:
        """Yield every place in the tree that the words from `path.place` on can reach."""
        if path.flaws > 1.3 or (id(branch), path) in seen:
            return
        seen.add((id(branch), path))
        yield branch, path
        for further, step in self._steps(heard, branch, path):
            yield from self._walk(heard, further, step, seen)

    def _steps(self, heard: Sequence[Word], branch: _Branch, path: _Path) -> Iterator[tuple[_Branch, _Path]]:
        def advanced(count: int, flaws: float, matched: int = 1) -> _Path:
            return _Path(path.place + count, path.slots, path.flaws + flaws, path.matched + matched)

        ahead = [word.text for word in heard[path.place : path.place + 2]]
        for wanted, further in branch.words.items():
            if path.matched and wanted in self._small:
                yield further, advanced(0, SMALL_SLIP, 0)
                if ahead and ahead[0] in self._small and ahead[0] != wanted:
                    yield further, advanced(1, SMALL_SLIP, 0)
            if not ahead:
                continue
            if (flaws := self._spotter.word_flaws(ahead[0], wanted)) is not None:
                yield further, advanced(1, flaws)
            if len(ahead) == 2 and self._spotter.word_flaws("".join(ahead), wanted) in (0, 0.2):
                yield further, advanced(2, 0.2)
        for (slot, source), further in branch.slots.items():
            for spot in self._spotter.spots(source, heard, path.place):
                step = advanced(spot.end - path.place, spot.flaws)
                yield further, replace(step, slots=(*path.slots, (slot, spot.values)))
            for spot in self._spotter.owners(source, heard, path.place) if _OWNS in further.words else ():
                step = advanced(spot.end - path.place, spot.flaws, 2)
                yield further.words[_OWNS], replace(step, slots=(*path.slots, (slot, spot.values)))
        if path.matched and ahead:
            for end in self._fillers.ends(heard, path.place):
                yield branch, advanced(end - path.place, 0.05, 0)
            if ahead[0] in self._small:
                yield branch, advanced(1, SMALL_SLIP, 0)


@lru_cache(maxsize=32)
def parser_for(grammar: Grammar) -> Parser:
    return Parser(grammar)


def _past(phrases: Phrases, heard: Sequence[Word], start: int) -> list[int]:
    """Each place that is reached by skipping none or more of the phrases."""
    places = [start]
    for place in places:
        places += (end for end in phrases.ends(heard, place) if end not in places)
    return places


def _sentence_start(heard: Sequence[Word], place: int) -> int:
    return next((start for start in range(place, 0, -1) if heard[start - 1].ends_sentence), 0)


def _talk_after(heard: Sequence[Word], end: int) -> Sequence[Word]:
    stops = (stop for stop in range(end, len(heard)) if heard[stop - 1].ends_sentence)
    return heard[end : next(stops, len(heard))]


def _tolerance(intent: Intent, path: _Path) -> float:
    """The longer the phrase, the more of it may be misheard before it is taken for other talk."""
    if intent.exact:
        return 0.1
    return 1.3 if intent.slots and path.matched > 1 else min(1.3, 0.3 * path.matched + 0.1 * len(path.slots))


def _plausible(intent: Intent, weak: bool, opener: _Path, frame: Frame) -> bool:
    """Tell a command with a word misheard from talk that happens to begin like one."""
    count = len(frame.slots) + sum(slot in intent.slots for slot, _ in opener.slots)
    complete = bool(intent.required) and all(slot in dict(frame.slots) for slot in intent.required)
    if frame.denying or (weak and count < 2):
        return False
    if not intent.required:
        most_flaws = LONE_SLOT_FLAWS if count == 1 else 0.5 + 0.6 * count
        return count > 0 and not frame.strays and frame.flaws + opener.flaws < most_flaws
    if frame.trailing_stray:
        return not complete and not weak and count >= 2
    if frame.strays:
        return count >= 2 and (not weak or (complete and frame.strays == 1))
    return count >= 2 or frame.flaws + opener.flaws < 1


def _match(intent: Intent, opener: _Path, frame: Frame) -> Match:
    heard = dict(opener.slots + frame.slots)
    slots = {slot: values[0] for slot, values in heard.items() if len(values) == 1}
    doubts = {slot: values for slot, values in heard.items() if len(values) > 1}
    missing = tuple(slot for slot in dict.fromkeys((*doubts, *intent.required)) if slot not in slots)
    open_ended = bool(intent.required) and any(slot not in slots for slot in intent.slots)
    return Match(
        intent.name, slots, missing, doubts, open_ended, frame.correcting, flaws=opener.flaws + frame.flaws
    )


def _rank(end: int, match: Match) -> float:
    """Prefer the match that explains most words with fewest flaws. Ties go to the earlier intent."""
    return 2.5 * match.flaws + 1.5 * len(match.doubts) - end
