"""How often the host hears right, hears wrong, or hears a command that nobody gave."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import listed, names, phrases
from benchmarks.scenes import Scenes, excerpt, read, spoken
from engine.edition_file import load_edition
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.format.grammar import load_grammar
from grammars.matching.parser import parser_for
from grammars.matching.sorting import Sorter
from host.audio import RATE, Samples
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.recognizers.registry import open_recognizer
from host.messages import Listening
from host.scenarios.dry_run import Command, commands_in, listening_for
from host.understanding.language_model import open_sorter


@dataclass(frozen=True)
class Trial:
    label: str
    audio: Callable[[], Samples]
    listening: Listening
    intent: str | None = None
    slots: dict[str, str] = field(default_factory=dict)
    watch: str = ""
    """Count only this intent."""
    group: str = ""


def outcome(trial: Trial, heard: list[Command]) -> str:
    """A clip is right when it gives one command, with every slot right."""
    commands = [(command.intent, command.slots) for command in heard if trial.watch in ("", command.intent)]
    if trial.intent is None:
        return "set off" if commands else "ignored"
    if not commands:
        return "missed"
    if commands == [(trial.intent, trial.slots)]:
        return "right"
    return "wrong slot" if [intent for intent, _ in commands] == [trial.intent] else "wrong command"


def run(trials: list[Trial], recognizer: Recognizer, verbose: bool = False) -> Counter[tuple[str, str]]:
    """Count the outcomes in each group of voices."""
    tally: Counter[tuple[str, str]] = Counter()
    for trial in trials:
        heard = commands_in([trial.audio()], recognizer, trial.listening)
        tally[trial.group, result := outcome(trial, heard)] += 1
        if verbose and result not in ("right", "ignored"):
            print(f"  {result}: {trial.label} -> {[command.text for command in heard]}", flush=True)
    return tally


class Measures:
    """Each measure is an endless or finite supply of trials."""

    def __init__(self, scenes: Scenes, split: str, sorter: Sorter | None = None) -> None:
        self._scenes, self._split, self._sorter = scenes, split, sorter
        clue = clue_grammar(phrases.EDITION, phrases.SEATS)
        self._turn, self._question = (listening_for(clue, when, sorter) for when in ("turn", "question"))
        self.all: dict[str, tuple[Callable[[], Iterator[Trial]], int]] = {
            "orders-12db": (lambda: self._orders(12), 150),
            "orders-6db": (lambda: self._orders(6), 150),
            "orders-table": (lambda: self._orders(None), 150),
            "commands-quiet": (lambda: self._said("commands", "quiet", self._turn), 150),
            "commands-table": (lambda: self._said("commands", "table", self._turn), 150),
            "answers-table": (lambda: self._said("answers", "table", self._turn), 120),
            "amid-talk": (lambda: self._said("amid-talk", "quiet", self._turn), 100),
            "hedged": (lambda: self._said("hedged", "quiet", self._turn), 60),
            "listed": (self._listed, 200),
            "names": (lambda: self._names(talk=False), 180),
            "no-names": (lambda: self._names(talk=True), 60),
            "themed-box": (self._themed, 60),
            "yes-no-table": (lambda: self._words(("yes", "no"), at_table=True), 120),
            "yes-no": (lambda: self._words(("yes", "no")), 120),
            "other-words": (lambda: self._words((None,)), 60),
            "chatter": (self._chatter, 72),
            "near-misses": (lambda: self._said("near-misses", "both", self._turn), 250),
            "open-quiet": (lambda: self._said("open", "quiet", self._question), 15),
            "open-table": (lambda: self._said("open", "table", self._question), 40),
            "false-opens": (self._not_the_phrase, 2000),
        }

    def trials(self, name: str, most: int | None) -> list[Trial]:
        supply, usual = self.all[name]
        return list(islice(supply(), most or usual))

    def _orders(self, snr_db: int | None) -> Iterator[Trial]:
        listening = listening_for(load_grammar(Path(__file__).with_name("coffee.yaml")), "turn")
        for number, row in enumerate(self._scenes.real("orders")):
            mix = partial(self._in_kitchen, row["file"], snr_db, number)
            yield Trial(f"{row['file'].name} {row['slots']}", mix, listening, row["intent"], row["slots"])

    def _in_kitchen(self, path: Path, snr_db: int | None, seed: int) -> Samples:
        """With no level, at the table."""
        speech, rng = read(path), np.random.default_rng(seed)
        return (
            self._scenes.table(speech, rng) if snr_db is None else self._scenes.kitchen(speech, snr_db, rng)
        )

    def _said(self, kind: str, room: str, listening: Listening) -> Iterator[Trial]:
        for number, line in enumerate(phrases.lines(kind, self._split)):
            at_table = room == "table" or (room == "both" and number % 2 == 1)
            mix = partial(self._in_room, line, at_table, number)
            yield Trial(
                f"{line.voice} {line.text}", mix, listening, line.intent, line.slots, group=line.voice
            )

    def _themed(self) -> Iterator[Trial]:
        """Half in quiet, and half at the table."""
        box = load_edition(str(Path(__file__).with_name("pirates.yaml")))
        seats = parse_seats(box, [seat.name for seat in phrases.SEATS])
        listening = listening_for(clue_grammar(box, seats), "turn", self._sorter)
        for number, line in enumerate(phrases.lines("commands", self._split, box)):
            mix, group = partial(self._in_room, line, number % 2 == 1, number), ("quiet", "table")[number % 2]
            yield Trial(f"{line.voice} {line.text}", mix, listening, line.intent, line.slots, group=group)

    def _listed(self) -> Iterator[Trial]:
        """Half in quiet, and half at the table. Each is said while the host listens for it."""
        rng, voices, grammar = Random(self._split), phrases.VOICES[self._split], self._turn.grammar
        for number in count():
            intent, text = listed.sentence(rng, lambda: rng.choice(phrases.SEATS).name)
            listening = replace(self._turn, live=self._turn.live | {intent})
            if intent == "open" or len(typed := parser_for(grammar).parse(text, listening.live)) != 1:
                continue
            line = phrases.Line(text, voices[number % len(voices)], 1.0, intent)
            mix, group = partial(self._in_room, line, number % 2 == 1, number), ("quiet", "table")[number % 2]
            yield Trial(
                f"{line.voice} {text}", mix, listening, typed[0].intent, dict(typed[0].slots), group=group
            )

    def _names(self, *, talk: bool) -> Iterator[Trial]:
        for number, (seats, line) in enumerate(names.lines(self._split, talk=talk)):
            listening = listening_for(clue_grammar(phrases.EDITION, seats), "turn", self._sorter)
            mix = partial(self._in_room, line, False, number)
            yield Trial(f"{line.voice} {line.text}", mix, listening, line.intent, line.slots)

    def _in_room(self, line: phrases.Line, at_table: bool, seed: int) -> Samples:
        place = self._scenes.table if at_table else self._scenes.quiet
        return place(spoken(line), np.random.default_rng(seed))

    def _words(self, intents: tuple[str | None, ...], *, at_table: bool = False) -> Iterator[Trial]:
        for number, row in enumerate(self._scenes.real("words")):
            if row["intent"] in intents:
                mix = (
                    partial(self._in_kitchen, row["file"], None, number)
                    if at_table
                    else partial(read, row["file"])
                )
                yield Trial(row["file"].name, mix, self._question, row["intent"])

    def _chatter(self) -> Iterator[Trial]:
        for row in self._scenes.talk():
            yield Trial(row["file"].name, partial(read, row["file"]), self._turn)

    def _not_the_phrase(self) -> Iterator[Trial]:
        """While an accusation waits: kitchen noise, snatches of real talk, grunts and near phrases in turn."""
        almost = phrases.lines("almost-open", self._split)
        for number in count():
            group = ("noise", "talk", "grunts and near phrases", "grunts and near phrases")[number % 4]
            line = next(almost)
            mix = (
                partial(self._in_room, line, number % 8 == 3, number)
                if number % 4 > 1
                else partial(self._snatch, number)
            )
            yield Trial(f"{group} {number} {line.text}", mix, self._question, watch="open", group=group)

    def _snatch(self, seed: int) -> Samples:
        rng = np.random.default_rng(seed)
        source = self._scenes.chatter if seed % 4 else self._scenes.kitchen_noise
        return self._scenes.quiet(excerpt(source, int(rng.uniform(0.4, 2.5) * RATE), rng), rng)


def measure(name: str, options: Namespace) -> str:
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        tally = sum(pool.map(partial(_share, name, options), range(options.jobs)), Counter[tuple[str, str]]())
    groups = sorted({group for group, _ in tally if group})
    return "\n    ".join([rates(tally, None), *(f"{group}: {rates(tally, group)}" for group in groups)])


def _share(name: str, options: Namespace, job: int) -> Counter[tuple[str, str]]:
    trials = Measures(Scenes(options.speech, options.split), options.split, open_sorter()).trials(
        name, options.clips
    )
    size = -(-len(trials) // options.jobs)
    recognizer = open_recognizer(options.recognizer, options.vosk_model, threads=1)
    return run(trials[job * size : (job + 1) * size], recognizer, options.verbose)


def rates(tally: Counter[tuple[str, str]], group: str | None) -> str:
    outcomes: Counter[str] = Counter()
    for (own_group, outcome), clips in tally.items():
        outcomes[outcome] += clips * (group in (None, own_group))
    shares = (
        f"{clips} {outcome} ({clips / outcomes.total():.1%})" for outcome, clips in (+outcomes).most_common()
    )
    return f"of {outcomes.total()}: {', '.join(shares)}"
