"""Run the lines of `talking` as typed and as spoken, and measure what sorting them costs."""

import time
from argparse import Namespace
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np
import psutil

from benchmarks.accuracy import rates
from benchmarks.phrases import VOICES, Line
from benchmarks.scenes import Scenes, read, spoken
from benchmarks.talking import Case, Sitting, cases, outcome, tally
from grammars.matching.sorting import Sorter
from host.hearing.microphones import Microphones
from host.hearing.recognizers.registry import open_recognizer
from host.messages import Source
from host.session.session import Session
from host.understanding.language_model import open_sorter
from host.understanding.lines import typed, understand

_SPOKEN = ("talk-spoken", "talk-table")
MEASURES = ("talk-typed", "talk-unpunctuated", *_SPOKEN, "talk-chatter", "talk-cost")


def measure(name: str, options: Namespace) -> str:
    jobs = 1 if name == "talk-cost" else options.jobs
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        if name == "talk-cost":
            return pool.submit(_cost, options.split).result()
        counts = sum(
            pool.map(partial(_chatter if name == "talk-chatter" else _share, name, options), range(jobs)),
            Counter[tuple[str, str]](),
        )
    return "".join(
        f"\n    {group}: {rates(counts, group)}" for group in sorted({group for group, _ in counts})
    )


def _share(name: str, options: Namespace, job: int) -> Counter[tuple[str, str]]:
    chosen = cases(options.split)
    Random(0).shuffle(chosen)
    sorter, scenes = open_sorter(), Scenes(options.speech, options.split)
    recognizer = open_recognizer(options.recognizer, options.vosk_model, 1) if name in _SPOKEN else None

    def judge(case: Case) -> str:
        seed, voices = crc32(case.say.encode()), VOICES[options.split]

        def say(session: Session, text: str) -> None:
            if recognizer is None:
                bare = "".join(letter for letter in text.lower() if letter not in ".,?!:;'")
                session.typed(text if name == "talk-typed" else bare)
                return
            speech = spoken(Line(text, voices[seed % len(voices)], 1.0, None))
            audio = (scenes.table if name == "talk-table" else scenes.quiet)(
                speech, np.random.default_rng(seed)
            )
            for utterance in Microphones(recognizer, session.listening).hear_all({None: [audio]}):
                transcript.append(utterance.texts[0].words)
                session.hear(utterance)

        transcript: list[str] = []
        result = outcome(case, sorter, say)
        if options.verbose and result not in ("right at once", "silence"):
            print(f"  {result}: {case.state}, {case.expect}: {case.say} {transcript or ''}", flush=True)
        return result

    return tally(chosen[: options.clips][job :: options.jobs], judge)


def _chatter(name: str, options: Namespace, job: int) -> Counter[tuple[str, str]]:
    """Real read prose, overheard at each moment of a game."""
    sorter, recognizer = open_sorter(), open_recognizer(options.recognizer, options.vosk_model, 1)
    counts: Counter[tuple[str, str]] = Counter()

    def play(session: Session, file: str) -> None:
        if options.verbose:
            session.world.witnesses.append(
                lambda heard: print(f"  {heard.text}") if heard.for_the_host else None
            )
        for utterance in Microphones(recognizer, session.listening).hear_all({None: [read(Path(file))]}):
            session.hear(utterance)

    for row in Scenes(options.speech, options.split).talk()[: options.clips][job :: options.jobs]:
        for state in ("turn", "refuting"):
            counts[state, outcome(Case(state, str(row["file"]), "nothing"), sorter, play)] += 1
    return counts


def _cost(split: str) -> str:
    """In a fresh process, beside the exact sentences alone."""

    def times(sorter: Sorter | None) -> list[float]:
        taken = []
        for case in cases(split):
            listening = Sitting(case, sorter).session.listening(typed=True)
            began = time.perf_counter()
            understand(typed(case.say, Source()), listening)
            taken.append(1000 * (time.perf_counter() - began))
        return taken

    without, process = times(None), psutil.Process()
    memory, began = process.memory_info().rss, time.perf_counter()
    sorter = open_sorter()
    start = time.perf_counter() - began
    with_it = times(sorter)
    grown = (process.memory_info().rss - memory) / 1e6
    exact, both = (np.percentile(taken, (50, 95, 99)).round(1) for taken in (without, with_it))
    return (
        f"{start:.2f} s to start, {grown:.0f} MB; ms a line (median, 95th, 99th percentile): {both}, "
        f"against {exact} for the sentences alone, a ratio of {both[0] / exact[0]:.1f}"
    )
