"""Does memory hold steady through hours of talk? The sound is fed as fast as it is heard, with no sound card."""

import time
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import numpy as np
import psutil

from benchmarks.evening import PROBE, PROBED, set_off
from benchmarks.scenes import Scenes, spoken
from benchmarks.table import TABLE
from engine.dealing import Deal
from engine.game import Game
from host.audio import RATE
from host.hearing.channel import Frame
from host.hearing.microphones import Microphones
from host.hearing.recognizers.registry import open_recognizer
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.system import heap
from host.understanding.language_model import open_sorter

BLOCKS_A_SECOND = 5


def measure(options: Namespace) -> str:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_in_a_fresh_process, options).result()


def _in_a_fresh_process(options: Namespace) -> str:
    """In each minute two people talk for half of the time, and then someone suggests."""
    scenes, rng, now, lines = Scenes(options.speech), np.random.default_rng(0), 0.0, list[Line]()
    session = Session(Environment(lambda: now, Random(0), printers=[lines.append], sorter=open_sorter()))
    session.begin(Game.start(TABLE, Deal(("white", "pipe", "study")), "Ann"))
    microphones = Microphones(open_recognizer(options.recognizer, options.vosk_model, 1), session.listening)
    minutes, memory, began = max(4, round(options.hours * 60)), [], time.process_time()
    lines.clear()
    for _ in range(minutes):
        minute = rng.normal(0, 3e-4, 60 * RATE).astype(np.float32)
        said = np.concatenate([scenes.two_talkers(30, rng) * 0.3, spoken(PROBE)])
        minute[: len(said)] += said
        for block in np.split(minute, 60 * BLOCKS_A_SECOND):
            now += 1 / BLOCKS_A_SECOND
            microphones.add(
                None, block, now, lambda audio, _: Frame(audio, session.listening().prompt, False)
            )
            for utterance in microphones.hear():
                session.hear(utterance)
            session.tick()
        heap.release_gaps()
        memory.append(psutil.Process().memory_info().rss / 1e6)
    return (
        f"{minutes} minutes: {sum(line.items() >= PROBED for line in lines)} suggestions heard; "
        f"{[round(own.mean()) for own in np.array_split(np.array(memory), 4)]} MB in each quarter; "
        f"{(time.process_time() - began) / now:.0%} of a core; "
        f"{set_off(lines)}"
    )
