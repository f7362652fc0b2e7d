"""Hear the recordings of a scenario's roll call, as the laptop would have."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from engine.errors import InputError
from host.audio import RATE, Samples
from host.audio.recordings import read_blocks
from host.hearing.endpointer import FRAME, SAME_BREATH_DB, Endpointer
from host.hearing.voices.prints import voiceprint
from host.messages import Source, Spoke
from host.system.native import load

LONGEST = 60
"""Seconds."""


def roll_call(voices: Iterable[tuple[str, Path]]) -> list[Spoke]:
    return [Spoke(_introduction(path), player, "introduced") for player, path in voices]


def _introduction(path: Path) -> Source:
    blocks = list(islice(read_blocks(path), 4 * LONGEST + 2))
    if sum(map(len, blocks)) > LONGEST * RATE:
        raise InputError(f"{path} is longer than the limit of {LONGEST} seconds for a voice")
    speech = _nearest_speech(blocks)
    if (said := voiceprint(speech)) is None:
        raise InputError(f"there is no speech in {path}")
    return Source(spoken=True, audio=speech, voiceprint=said)


def _nearest_speech(blocks: Sequence[Samples]) -> Samples:
    """Others may talk before and after, but not so loudly."""
    load("onnxruntime")
    sound, endpointer = np.concatenate([*blocks, np.zeros(RATE, np.float32)]), Endpointer()
    utterances = []
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        if (pause := endpointer.feed(frame)) and pause.full:
            utterances.append(pause)
    loudest, wanted = max((pause.level for pause in utterances), default=0), np.zeros(len(sound), bool)
    for pause in (pause for pause in utterances if pause.level > loudest - SAME_BREATH_DB):
        wanted[pause.start * FRAME : pause.end * FRAME] = True
    return sound[wanted]
