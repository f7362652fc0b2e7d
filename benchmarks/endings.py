"""How long the host waits after a speaker's last word, how often it cuts them off, and what cutting the sound costs."""

from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import phrases
from benchmarks.accuracy import Trial, outcome
from benchmarks.scenes import LEAD_IN, LEAD_OUT, Scenes, read, spoken, without_lulls
from grammars.en.clue import clue_grammar
from grammars.format.grammar import load_grammar
from host.audio import RATE, Samples
from host.following.requests import surely
from host.hearing.decoding import decode
from host.hearing.endpointer import FRAME, FRAME_SECONDS
from host.hearing.listener import Listener
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.recognizers.registry import open_recognizer
from host.messages import Source, Text, Utterance
from host.scenarios.dry_run import Command, listening_for
from host.understanding.lines import understand

LAST_WORD = 0.25
"""Seconds. An utterance that ends more than this before the speech does was cut off."""
MARGIN = 0.15


class Ending(NamedTuple):
    group: str
    wait: float | None
    """Seconds of sound, and so without the decoding. None if the speaker was cut off, or not heard."""
    cut_off: bool
    right: bool
    right_if_whole: bool


def measure(options: Namespace) -> str:
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        endings = [own for share in pool.map(partial(_share, options), range(options.jobs)) for own in share]
    report = ""
    for group in dict.fromkeys(ending.group for ending in endings):
        own = [ending for ending in endings if ending.group == group]
        waits = [ending.wait for ending in own if ending.wait is not None]
        report += (
            f"\n    {group}, of {len(own)}: waits {np.median(waits):.2f} s at the median and {np.mean(waits):.2f} s "
            f"on average; {sum(e.cut_off for e in own)} cut off; {sum(e.right for e in own)} right, "
            f"and {sum(e.right_if_whole for e in own)} when cut to the true start and end"
        )
    return report


def _share(options: Namespace, job: int) -> list[Ending]:
    recognizer = open_recognizer(options.recognizer, options.vosk_model, threads=1)
    trials = _trials(Scenes(options.speech, options.split), options.split, options.clips or 100)
    return [_ending(trial, recognizer, options.verbose) for trial in islice(trials, job, None, options.jobs)]


def _trials(scenes: Scenes, split: str, clips: int) -> Iterator[Trial]:
    """The orders are real, so their speakers stop to think."""
    coffee = listening_for(load_grammar(Path(__file__).with_name("coffee.yaml")), "turn")
    clue = listening_for(clue_grammar(phrases.EDITION, phrases.SEATS), "turn")
    lines = [
        own
        for pair in zip(
            range(clips // 2), *(phrases.lines(kind, split) for kind in ("commands", "answers")), strict=False
        )
        for own in pair[1:]
    ]
    for number, row in enumerate(scenes.real("orders")[:clips]):
        mix = partial(scenes.table, without_lulls(read(row["file"]), 0), np.random.default_rng(number))
        yield Trial(
            row["file"].name, mix, coffee, row["intent"], row["slots"], group="real orders at the table"
        )
    for number, line in enumerate(lines):
        mix = partial(scenes.table, spoken(line), np.random.default_rng(number))
        yield Trial(
            f"{line.voice} {line.text}",
            mix,
            clue,
            line.intent,
            line.slots,
            group="synthetic Clue at the table",
        )


def _ending(trial: Trial, recognizer: Recognizer, verbose: bool) -> Ending:
    audio, listener = trial.audio(), Listener(recognizer, lambda: trial.listening)
    start, end = LEAD_IN, len(audio) / RATE - LEAD_OUT
    frames = np.pad(audio, (0, -len(audio) % FRAME + 60 * FRAME)).reshape(-1, FRAME)
    said = [
        (n * FRAME_SECONDS, own)
        for n, frame in enumerate(frames, 1)
        for own in listener.utterances(frame, 0, False)
    ]
    # Of the speaker, and not of the talk before or after.
    own = [(at, s) for at, s in said if s.decoded.about_play and s.pause.end * FRAME_SECONDS > start]
    cut_off = bool(own) and own[0][1].pause.end * FRAME_SECONDS < end - LAST_WORD
    whole: Samples = audio[int((start - MARGIN) * RATE) : int((end + MARGIN) * RATE)]
    ideal = decode(
        recognizer, whole / np.abs(whole).max() / 2, trial.listening, end - start, end - start
    ).texts
    right, right_if_whole = _is_right(trial, [s.decoded.texts for _, s in said]), _is_right(trial, [ideal])
    if verbose and not right:
        spans = [
            (round(s.pause.start * FRAME_SECONDS - start, 1), round(s.pause.end * FRAME_SECONDS - end, 1))
            for _, s in said
        ]
        texts = list(zip(spans, (s.decoded.texts[:2] for _, s in said), strict=True))
        print(f"  {trial.label} {trial.slots}: {texts}; whole: {ideal[:2]}")
    return Ending(
        trial.group, own[0][0] - end if own and not cut_off else None, cut_off, right, right_if_whole
    )


def _is_right(trial: Trial, utterances: list[tuple[Text, ...]]) -> bool:
    listening = trial.listening
    heard = (understand(Utterance(texts, Source(spoken=True)), listening) for texts in utterances if texts)
    acts = (
        act
        for own in heard
        for act in surely(own, listening.live, ())
        if act.intent in listening.grammar.intents
    )
    return outcome(trial, [Command(act.intent, dict(act.slots), "") for act in acts]) == "right"
