"""Fit the odds of Whisper's texts: `python -m training.odds --speech FOLDER`. See docs/hearing.md."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import optimize

from benchmarks import phrases
from benchmarks.scenes import Scenes, read, spoken, window_of, without_lulls
from benchmarks.talking import cases
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.format.grammar import load_grammar
from grammars.matching.parser import parser_for
from host.audio import Samples
from host.hearing.decoding import hints_for
from host.hearing.recognizers.whisper.model import fetch_whisper
from host.hearing.recognizers.whisper.odds import WEIGHTS, Facts, Hypothesis, facts_of, odds
from host.hearing.recognizers.whisper.recognizer import WhisperRecognizer
from host.messages import Listening
from host.scenarios.dry_run import listening_for
from training.ear.clips import Clip, kept_clips
from training.ear.options import options_for
from training.labels import is_near

LINES = {"commands": 50, "answers": 60, "near-misses": 70, "almost-open": 36, "open": 16, "amid-talk": 24}
FREE_TALK = 200
"""Lines in people's own words. Without them, any text that is a command would seem right."""
RESTRAINT = np.array([0.05, 1.5, 1.5, 0.05, 0.05, 0.05, 0.05, 0.05])
"""The cost of each weight's square. Few windows bear on the grammar's two, and large ones make commands out of talk."""
Meaning = list[tuple[str, dict[str, str]]]


class Known(NamedTuple):
    speech: Samples
    listening: Listening
    commands: Meaning
    words: str = ""


class Judged(NamedTuple):
    said: str
    hypotheses: list[Hypothesis]
    facts: list[Facts]
    right: np.ndarray


def main() -> None:
    options = options_for("python -m training.odds", __doc__).parse_args()
    windows = judged(options)
    weights = fitted(windows)
    WEIGHTS.write_text(json.dumps(weights) + "\n", encoding="utf-8")
    print(f"{WEIGHTS}: {weights}, from {len(windows)} windows")


def judged(options: Namespace) -> list[Judged]:
    fetch_whisper()
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        return [own for share in pool.map(partial(_share, options), range(options.jobs)) for own in share]


def fitted(windows: Sequence[Judged]) -> dict[str, list[float]]:
    """By greatest likelihood."""

    def as_weights(values: np.ndarray) -> dict[str, list[float]]:
        return {
            "between": values[: len(Facts._fields)].tolist(),
            "any": values[len(Facts._fields) :].tolist(),
        }

    def surprise(values: np.ndarray) -> float:
        found = ((odds(w.facts, w.hypotheses[0].tokens, as_weights(values)), w.right) for w in windows)
        likelihoods = [own[right].sum() if right.any() else 1 - own.sum() for own, right in found]
        return float(RESTRAINT @ values**2 - np.log(np.add(likelihoods, 1e-9)).sum())

    return as_weights(optimize.minimize(surprise, [1, 0, 0, 2, 2, 0, 0, 0], method="L-BFGS-B").x.round(2))


def _share(options: Namespace, job: int) -> list[Judged]:
    recognizer, scenes, windows = WhisperRecognizer(fetch_whisper(), 1), Scenes(options.speech, "tune"), []
    for number, known in islice(enumerate(_known(scenes, kept_clips(options.work))), job, None, options.jobs):
        rng, hints = np.random.default_rng(number), hints_for(known.listening)
        mix = (scenes.table if rng.random() < 0.8 else scenes.quiet)(known.speech, rng)
        found = recognizer.hypotheses(window_of(mix, rng), hints.prompt)
        right = np.array([_is_right(own.words, known) for own in found])
        windows.append(Judged(known.words or str(known.commands), found, facts_of(found, hints), right))
    return windows


def _known(scenes: Scenes, clips: Sequence[Clip]) -> Iterator[Known]:
    """The tuning orders, words and lines of the benchmarks, and the voices that training held back."""
    coffee = listening_for(load_grammar(Path(phrases.__file__).with_name("coffee.yaml")), "turn")
    asked = listening_for(clue_grammar(phrases.EDITION, phrases.SEATS), "question")
    for row in scenes.real("orders") * 2:
        yield Known(without_lulls(read(row["file"])), coffee, [(row["intent"], row["slots"])])
    for row in scenes.real("words"):
        word = Known(without_lulls(read(row["file"])), asked, _commands(row["text"], asked), row["text"])
        yield from [word] * (2 if word.commands else 1)  # after a question, a lone word is mostly the answer
    for kind, count in LINES.items():
        for line in islice(phrases.lines(kind, "tune"), count):
            yield Known(spoken(line), asked, _commands(line.text, asked), line.text)
    voices = phrases.VOICES["tune"]
    for number, case in enumerate(Random(0).sample(cases("tune"), FREE_TALK)):
        speech = spoken(phrases.Line(case.say, voices[number % len(voices)], 1.0, None))
        yield Known(speech, asked, _commands(case.say, asked), case.say)
    for clip in clips:
        if clip.held_back and clip.synthetic and clip.line.topic == "clue":
            seats = parse_seats(phrases.EDITION, [*dict.fromkeys((*clip.line.names, "Tom", "Maya"))])
            listening = listening_for(clue_grammar(phrases.EDITION, seats), "question")
            yield Known(clip.audio, listening, _commands(clip.line.text, listening), clip.line.text)


def _commands(text: str, listening: Listening) -> Meaning:
    return [(m.intent, dict(m.slots)) for m in parser_for(listening.grammar).parse(text, listening.live)]


def _is_right(text: str, known: Known) -> bool:
    alike = is_near(known.words, text)
    return _commands(text, known.listening) == known.commands and (bool(known.commands) or alike)


if __name__ == "__main__":
    main()
