"""Whole evenings, spoken into a simulated room and heard by the laptop alone."""

import tempfile
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from benchmarks.cast import Cast, spoken_evenings
from benchmarks.dining_room import DiningRoom, level
from benchmarks.evenings import Evening
from benchmarks.scenes import Scenes
from benchmarks.whole_games import Outcome, report, score
from host.audio import RATE, Samples
from host.hearing.recognizers.registry import open_recognizer
from host.messages import Heard
from host.scenarios.replay import Replay
from host.scenarios.scenario import Scenario
from host.scenarios.script import ScriptLine
from host.understanding.language_model import open_sorter

MEASURES = {"evenings-aloud": True, "evenings-aloud-unintroduced": False}
"""Whether there is a roll call."""
TALK_DOWN_DB = 15
SHORTEST_PAUSE, TIME_TO_BE_ASKED = 0.2, 6
_recognizer, _sorter, _scenes = cache(open_recognizer), cache(open_sorter), cache(Scenes)


class Performance:
    """The players take no notice of the host, except that an accuser answers it, as the verdict is the host's."""

    def __init__(self, evening: Evening, options: Namespace, number: int) -> None:
        self._evening, self._cast, self._options = evening, Cast(evening, options.split), options
        self._room, self._rng = (
            DiningRoom(number + 20 * (1 + (options.split == "tune"))),
            np.random.default_rng(number),
        )
        talk = self._room.talk(_scenes(options.speech, options.split).chatter, 150 * RATE, self._rng)
        # As in the measures of single lines, the level is that of its peaks over a few seconds.
        peaks = np.median([level(piece) for piece in talk.reshape(-1, 5 * RATE)])
        self._talk, self._echo = talk / np.float32(peaks * 10 ** (TALK_DOWN_DB / 20)), np.zeros(0, np.float32)
        self._events: list[dict[str, Any]] = []
        self._questions = self._repeats = 0
        self._asked: object = None

    def played(self, *, roll_call: bool) -> Outcome:
        evening, options = self._evening, self._options
        with tempfile.TemporaryDirectory() as folder:
            voices = [(player, Path(folder, f"{n}.flac")) for n, player in enumerate(evening.table.players)]
            for player, path in voices:
                speech = np.pad(self._cast.answers_the_roll(player), (RATE, 0))
                soundfile.write(path, self._sound(player, speech, len(speech) / RATE + 1), RATE)
            script = (ScriptLine(audio=Path(folder)),)
            scenario = Scenario(
                evening.table, evening.deal, evening.first, (), script, voices=tuple(voices * roll_call)
            )
            replay = Replay(scenario, _recognizer(options.recognizer, options.vosk_model, 1), _sorter())
            replay.read = lambda _: self._lines(replay)
            replay.world.background = lambda *_: None
            replay.world.printers.append(self._events.append)
            replay.world.screens.append(lambda _: self._count_questions(replay))
            if options.verbose:
                replay.world.witnesses.append(_print_heard)
                replay.world.printers.append(lambda line: print("           ", line.get("text") or line))
            replay.run()
        assert replay.session.game
        said = sum(event["type"] == "said" for event in self._events)
        return Outcome(replay.session.game.state, self._questions, self._repeats, said)

    def _count_questions(self, replay: Replay) -> None:
        question = None if replay.session.snapshot.accusation else replay.session.snapshot.question
        self._questions, self._asked = self._questions + (question not in (None, self._asked)), question

    def _lines(self, replay: Replay) -> Iterator[Samples]:
        for line in self._evening.lines:
            yield self._said(line.by, line.say, max(line.gap, TIME_TO_BE_ASKED * bool(line.facts("open"))))
            for _ in range(3 * bool(line.facts("open"))):
                waiting, question = replay.session.snapshot.accusation, replay.session.snapshot.question
                if waiting and waiting.player == line.by:
                    self._repeats += 1
                    yield self._said(line.by, "Open the envelope.", TIME_TO_BE_ASKED)
                elif question and any(option.slots == {"player": line.by} for option in question.options):
                    yield self._said(line.by, f"It's {line.by}.", TIME_TO_BE_ASKED)

    def _said(self, person: str, text: str, gap: float) -> Samples:
        if self._options.verbose:
            print(f"{person}: {text}")
        speech = self._cast.says(person, text)
        return self._sound(person, speech, max(gap, len(speech) / RATE + SHORTEST_PAUSE))

    def _sound(self, person: str, speech: Samples, seconds: float) -> Samples:
        """Lines differ in level by a few decibels."""
        length, heard = (
            int(seconds * RATE),
            self._room.heard(speech, self._cast.people.index(person), self._rng),
        )
        mix = np.zeros(max(length, len(heard), len(self._echo)), np.float32)
        mix[: len(heard)] += heard * 10 ** (self._rng.uniform(-2, 2) / 20)
        mix[: len(self._echo)] += self._echo
        talk, self._talk, self._echo = self._talk[:length], np.roll(self._talk, -length), mix[length:]
        return np.asarray((mix[:length] + talk) / 30, np.float32)


def _print_heard(heard: Heard) -> None:
    speakers = {player: round(odds, 2) for player, odds in heard.source.speakers.items() if odds > 0.05}
    print(
        f"      heard {heard.text!r} {speakers} {[(c.intent, round(c.odds, 2)) for c in heard.candidates[:2]]}"
    )


def measure(name: str, options: Namespace) -> str:
    games = spoken_evenings(options.split)[: options.clips]
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        scores = pool.map(partial(_play, options, MEASURES[name]), games, range(len(games)))
        return f"{len(games)} evenings: {report(sum(scores, Counter[str]()))}"


def _play(options: Namespace, roll_call: bool, evening: Evening, number: int) -> Counter[str]:
    return score(evening, Performance(evening, options, number).played(roll_call=roll_call))
