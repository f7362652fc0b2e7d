"""How well the host follows whole evenings that take no notice of it, and what it makes of real talk."""

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

import numpy as np

from benchmarks.evenings import SPEAKERS, Evening, Line, evenings, real_talk
from engine.game import Game
from engine.record import Entry, Suggestion
from engine.state import State
from grammars.matching.sorting import Sorter
from host.messages import Source
from host.session.environment import Environment
from host.session.session import Session
from host.understanding.language_model import open_sorter
from host.understanding.lines import typed, understand

MEASURES = ("evenings", "real-talk", "following-cost")
STRETCH = 4
"""Lines of talk."""
_MOVES = (
    "cleared",
    "head_start",
    "time_limit",
    "last_round",
    "turn",
    "suggestion",
    "unclear",
    "passed",
    "refuted",
    "unrefuted",
    "undone",
    "revealed",
    "left",
    "accusation",
)
_sorter = cache(open_sorter)


class Outcome(NamedTuple):
    state: State
    questions: int
    repeats: int
    """Of "open the envelope"."""
    said: int


class Sitting:
    """A session on a clock of its own."""

    def __init__(self, game: Game, sorter: Sorter) -> None:
        self.game, self.now, self.events, self.questions = game, 0.0, list[dict[str, Any]](), 0
        self.repeats = 0
        self.session = Session(
            Environment(lambda: self.now, Random(0), printers=[self.events.append], sorter=sorter)
        )
        self.session.world.background = lambda *_: None
        self.session.begin(game)
        self.events.clear()

    def say(self, line: Line, voice: str | None) -> None:
        asked = self._question
        self.session.typed(line.say, by=voice)
        end = self.now + line.gap
        while True:
            self.questions += self._question not in (asked, None)
            asked, deadline = self._question, self.session.deadline
            if deadline is None or deadline > end:
                break
            self.now = max(self.now, deadline)
            self.session.tick()
        self.now = end

    @property
    def _question(self) -> object:
        """An accusation's read-back is none."""
        snapshot = self.session.snapshot
        return None if snapshot.accusation else snapshot.question

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.game.state, self.questions, self.repeats, self.count("said"))

    def count(self, *kinds: str) -> int:
        return sum(event["type"] in kinds for event in self.events)


def measure(name: str, options: Namespace) -> str:
    if name == "following-cost":
        return _cost(evenings(options.split)[: options.clips])
    talk = real_talk(options.talk, options.split) if options.talk else {}
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        if name == "real-talk":
            table = evenings("tune")[0]
            rows = {
                speaker: sum(pool.map(partial(_overhear, table, speaker), talk.values()), Counter[str]())
                for speaker in ("known", "unknown")
            }
            return "".join(
                f"\n    speaker {speaker}: {_talk_report(counts)}" for speaker, counts in rows.items()
            )
        lines = [line for scene in talk.values() for line in scene]
        games = [
            e.with_talk(lines, Random(e.name)) if lines else e
            for e in evenings(options.split)[: options.clips]
        ]
        rows = {
            speaker: sum(pool.map(partial(_play, speaker), games), Counter[str]()) for speaker in SPEAKERS
        }
        hands = sum(pool.map(_with_hands, games), Counter[str]())
    drawn = (
        f"with the hands known: {hands['false']} of {hands['answered']} answers were to no true suggestion"
    )
    return (
        "".join(f"\n    speaker {speaker}: {report(counts)}" for speaker, counts in rows.items())
        + f"\n    {drawn}"
    )


def play(evening: Evening, right: float | None, sorter: Sorter, *, with_hands: bool = False) -> Sitting:
    sitting = Sitting(evening.game(with_hands=with_hands), sorter)
    for line, voice in zip(evening.lines, evening.voices(right, Random(evening.name)), strict=True):
        sitting.say(line, voice)
        if (
            line.facts("open")
            and (waiting := sitting.session.snapshot.accusation)
            and waiting.player == line.by
        ):
            # "Can I open the envelope?" is no order, so the host has asked for the phrase alone.
            sitting.say(Line("Open the envelope", line.by, 0), voice)
            sitting.repeats += 1
    return sitting


def _play(speaker: str, evening: Evening) -> Counter[str]:
    return score(evening, play(evening, SPEAKERS[speaker], _sorter()).outcome)


def _with_hands(evening: Evening) -> Counter[str]:
    *_, truth = evening.truths()
    record = play(evening, SPEAKERS["known"], _sorter(), with_hands=True).game.state.record
    answered = [entry for entry in record if entry.answers]
    return Counter(answered=len(answered), false=len(answered) - len(_pairs(answered, truth)))


def score(evening: Evening, outcome: Outcome) -> Counter[str]:
    """An entry is false if something that it holds is not so. One that only leaves something unknown is not."""
    *_, truth = evening.truths()
    state, winners = outcome.state, [player for player, right in evening.verdicts if right]
    pairs = _pairs(state.record, truth)
    told = [(entry, true) for entry, true in pairs if true.refuters or true.unrefuted]
    return Counter(
        games=1,
        suggestions=len(truth),
        right=sum(isinstance(entry, Suggestion) for entry, _ in pairs),
        false=len(state.record) - len(pairs),
        answers=sum(bool(true.refuters or true.unrefuted) for true in truth),
        answers_right=sum((entry.refuters, entry.unrefuted) == (true.refuters, true.unrefuted) for entry, true in told),
        answers_false=sum(
            bool(set(entry.refuters) - set(true.refuters)) or entry.unrefuted > true.unrefuted for entry, true in told
        ),
        won=len(winners),
        winner_right=state.winner in winners,
        winner_wrong=state.winner not in (None, *winners),
        wrongly_out=len(state.out - {player for player, right in evening.verdicts if not right}),
        repeats=outcome.repeats, questions=outcome.questions, said=outcome.said,
        turns=len(truth) + sum(bool(line.facts("end_turn")) for line in evening.lines) + len(evening.verdicts),
    )  # fmt: skip


def _pairs(record: Sequence[Entry], truth: Sequence[Suggestion]) -> list[tuple[Entry, Suggestion]]:
    """As many entries as can be, each with a true suggestion that it fits, in the order of both."""

    @cache
    def best(made: int, true: int) -> tuple[tuple[int, int], ...]:
        if made == len(record) or true == len(truth):
            return ()
        entry, own = record[made], truth[true]
        fits = all(
            known in (None, real)
            for known, real in zip((entry.player, *entry.cards), (own.player, *own.cards), strict=True)
        )
        return max(
            [((made, true), *best(made + 1, true + 1))] * fits + [best(made + 1, true), best(made, true + 1)],
            key=len,
        )

    return [(record[made], truth[true]) for made, true in best(0, 0)]


def report(counts: Counter[str]) -> str:
    suggestions, answers, turns = counts["suggestions"], counts["answers"], counts["turns"]
    return (
        f"{counts['right']} of {suggestions} suggestions right ({counts['right'] / suggestions:.1%}), "
        f"{100 * counts['false'] / suggestions:.1f} false for each 100; "
        f"{counts['answers_right']} of {answers} answers right ({counts['answers_right'] / answers:.1%}), "
        f"{counts['answers_false']} false; winner right in {counts['winner_right']} of {counts['won']}, "
        f"wrong in {counts['winner_wrong']}, {counts['wrongly_out']} wrongly out, "
        f"{counts['repeats']} asked for the phrase again; "
        f"{counts['questions'] / turns:.2f} questions and {counts['said'] / turns:.1f} spoken lines a turn"
    )


def _overhear(table: Evening, speaker: str, scene: Sequence[Line]) -> Counter[str]:
    return overhear(table, speaker, scene, _sorter())


def overhear(table: Evening, speaker: str, scene: Sequence[Line], sorter: Sorter) -> Counter[str]:
    """A scene is heard whole at the start of a game, and in stretches while an answer is awaited."""
    players, people = table.table.players, list(dict.fromkeys(line.by for line in scene))
    voices = {
        by: players[place % len(players)] if SPEAKERS[speaker] else None for place, by in enumerate(people)
    }
    sitting, counts = Sitting(table.game(), sorter), Counter[str]()
    for line in scene:
        before = sitting.count(*_MOVES)
        sitting.say(line, voices[line.by])
        counts.update(seconds=round(line.gap), moves=sitting.count(*_MOVES) > before)
    counts["said"] = sitting.count("said")
    for start in range(0, len(scene) - STRETCH, STRETCH):
        sitting = Sitting(table.game(), sorter)
        sitting.say(Line("I suggest Plum with the rope in the kitchen", "", 4), None)
        for line in scene[start : start + STRETCH]:
            sitting.say(line, voices[line.by])
        counts.update(stretches=1, answered=bool(sitting.count("passed", "refuted")))
    return counts


def _talk_report(counts: Counter[str]) -> str:
    hours = counts["seconds"] / 3600
    return (
        f"{hours:.1f} hours, {counts['moves'] / hours:.1f} moves and "
        f"{counts['said'] / hours:.1f} spoken lines an hour; "
        f"{counts['answered']} of {counts['stretches']} stretches ({counts['answered'] / counts['stretches']:.1%}) "
        "taken for an answer"
    )


def _cost(games: Sequence[Evening]) -> str:
    """The same evenings' lines, early in a game and after 500 turns. Understanding is timed beside it."""

    def times(turns: int) -> Iterator[tuple[float, float]]:
        for evening in games:
            sitting = Sitting(evening.game(), _sorter())
            for _ in range(turns):
                sitting.say(Line("I suggest Plum with the rope in the kitchen", "", 15), None)
            butler, session = sitting.session.conversation, sitting.session
            for line in (replace(line, say=line.say.replace("envelope", "")) for line in evening.lines):
                began = time.perf_counter()
                heard = understand(typed(line.say, Source()), session.listening(typed=True))
                understood = time.perf_counter()
                butler.hear(heard, sitting.now)
                yield 1000 * (understood - began), 1000 * (time.perf_counter() - understood)
                sitting.now += line.gap
                butler.tick(sitting.now)

    (understanding, early), (_, late) = (
        np.percentile(list(times(turns)), (50, 99), axis=0).T for turns in (5, 500)
    )
    return (
        f"ms a line (median, 99th percentile): understanding {understanding.round(1)}; following and deciding "
        f"{early.round(1)} at turn 5, and {late.round(1)} at turn 500, a ratio of {late[0] / early[0]:.2f}"
    )
