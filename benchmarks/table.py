"""Commands and answers at a talking table, judged by what happens to the game. A question back is answered once."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import islice
from multiprocessing import get_context
from random import Random

import numpy as np

from benchmarks import phrases
from benchmarks.accuracy import rates
from benchmarks.phrases import Line
from benchmarks.scenes import Scenes, spoken
from engine.dealing import Deal
from engine.edition import KINDS
from engine.game import Game
from engine.table import Table
from grammars.matching.sorting import Sorter
from host.hearing.microphones import Microphones
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.recognizers.registry import open_recognizer
from host.messages import Heard
from host.session import event_lines
from host.session.environment import Environment
from host.session.session import Session
from host.understanding.language_model import open_sorter
from host.understanding.lines import understand

MEASURES = ("laptop-table", "laptop-quiet", "phones-table")
TABLE = Table(replace(phrases.EDITION, accuse_from="anywhere"), phrases.SEATS)
_ODDS, _BANDS = "commands with odds", (0, 0.5, 0.75, 0.9, 0.97)
_ANSWERS = ("pass", "show", "showed", "nobody")


class Trial:
    def __init__(self, line: Line, number: int, measure: str, sorter: Sorter) -> None:
        self.line, self.rng = line, np.random.default_rng(number)
        self.phones, self.quiet = measure == "phones-table", measure == "laptop-quiet"
        self.lines: list[event_lines.Line] = []
        self.heard: list[str] = []
        self.odds: list[tuple[str, str]] = []
        """For each whole command that was heard, the band of its odds, and whether it was what was said."""
        self._now = 0.0
        self.session = Session(
            Environment(lambda: self._now, Random(0), printers=[self.lines.append], sorter=sorter)
        )
        players, named = TABLE.players, line.slots.get("player")
        # With phones, a turn may have gone by in silence, so that only the phone tells whose cards they are.
        self.speaker = (
            players[number % len(players)] if self.phones and line.intent in ("suggest", "accuse") else "Ann"
        )
        mover = TABLE.after(named)[0] if line.intent == "showed" and named else "Ann"
        self.session.begin(Game.start(TABLE, Deal(("white", "pipe", "study")), mover))
        if line.intent in _ANSWERS:
            self.session.typed("I suggest Mustard with the rope in the library")
            self.speaker = "Bob" if line.intent in ("pass", "show") else mover
        self._now += 10
        self.lines.clear()

    def say(self, line: Line, scenes: Scenes, recognizer: Recognizer) -> None:
        speech, players = spoken(line), TABLE.players
        if self.phones:
            recordings = scenes.with_phones(speech, players.index(self.speaker), len(players), self.rng)
        else:
            recordings = [(scenes.quiet if self.quiet else scenes.table)(speech, self.rng)]
        streams = {seat: [audio] for seat, audio in zip((None, *players), recordings, strict=False)}
        for utterance in Microphones(recognizer, self.session.listening).hear_all(streams):
            self.heard += (f"{text.words} ({text.odds:.2f})" for text in utterance.texts)
            if line is self.line:
                self._check_the_odds(understand(utterance, self.session.listening()))
            self.session.hear(utterance)

    def _check_the_odds(self, heard: Heard) -> None:
        act = heard.likeliest
        if act.listed and not act.doubts and (act.slots.keys() >= set(KINDS) or act.intent in _ANSWERS):
            right = (act.intent, act.slots) == (self.line.intent, self.line.slots)
            least = max(least for least in _BANDS if heard.candidates[0].odds >= least)
            self.odds.append((f"{_ODDS} from {least}", "right" if right else "wrong"))

    @property
    def result(self) -> str:
        events = [line for line in self.lines if line["type"] not in ("said", "refused")]
        if accusation := self.session.snapshot.accusation:
            events.append(
                {
                    "type": "accuses",
                    "player": accusation.player,
                    **dict(zip(KINDS, accusation.cards, strict=True)),
                }
            )
        moves = [event for event in events if event["type"] != "turn"] or events
        if not moves:
            return "missed"
        slots = {"player": self.speaker, **self.line.slots}
        wanted = {
            "suggest": {"type": "suggestion", **slots}, "accuse": {"type": "accuses", **slots},
            "pass": {"type": "passed", **slots}, "show": {"type": "refuted", **slots},
            "showed": {"type": "refuted", **slots}, "nobody": {"type": "unrefuted"},
            "end_turn": {"type": "turn", "player": TABLE.after(slots["player"])[0]},
        }[str(self.line.intent)]  # fmt: skip
        return "right" if wanted.items() <= moves[-1].items() else "wrong"

    def answer(self) -> Line | None:
        """What the speaker says to the host's question, if it has asked one."""
        question, line = self.session.snapshot.question, self.line
        if question is None:
            return None
        asked = {slot for option in question.options for slot in option.slots}
        asked |= {kind for kind in KINDS if f"hich {kind}" in question.text}
        if "player" in asked:
            words = f"It's {line.slots.get('player', self.speaker)}."
        elif kind := next((kind for kind in KINDS if kind in asked and kind in line.slots), None):
            name = TABLE.edition.card(line.slots[kind]).name
            words = {"suspect": f"It was {name}.", "weapon": f"With the {name}.", "room": f"In the {name}."}[
                kind
            ]
        else:
            words = line.text  # asked whether that was a command, a speaker in noise says it again
        return replace(line, text=words)


def _lines(split: str) -> Iterator[Line]:
    commands, answers = phrases.lines("commands", split), phrases.lines("answers", split)
    while True:
        yield from (next(commands), next(answers), next(commands))


def measure(name: str, options: Namespace) -> str:
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        tally = sum(pool.map(partial(_share, name, options), range(options.jobs)), Counter[tuple[str, str]]())
    groups = sorted({group for group, _ in tally})
    lines = Counter({key: count for key, count in tally.items() if not key[0].startswith(_ODDS)})
    return "\n    ".join([rates(lines, None), *(f"{group}: {rates(tally, group)}" for group in groups)])


def _share(name: str, options: Namespace, job: int) -> Counter[tuple[str, str]]:
    scenes, sorter = Scenes(options.speech, options.split), open_sorter()
    recognizer = open_recognizer(options.recognizer, options.vosk_model, threads=1)
    tally: Counter[tuple[str, str]] = Counter()
    for number, line in islice(enumerate(_lines(options.split)), job, options.clips or 180, options.jobs):
        trial = Trial(line, number, name, sorter)
        trial.say(line, scenes, recognizer)
        if (result := trial.result) == "missed" and (answer := trial.answer()):
            trial.say(answer, scenes, recognizer)
            result = f"{trial.result} after a question"
        tally.update(trial.odds)
        tally["commands" if line.intent in ("suggest", "accuse") else "answers", result] += 1
        if options.verbose and result != "right":
            said = [entry["text"] for entry in trial.lines if entry["type"] == "said"]
            print(
                f"  {result}: {number} {line.voice} {trial.speaker}: {line.text} -> {trial.heard} {said}",
                flush=True,
            )
    return tally
