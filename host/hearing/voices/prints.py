"""Take the print of a line's voice, and put prints together."""

from collections.abc import Sequence

import numpy as np

from host.audio import RATE, Samples
from host.hearing.voices.network import Frames, unit
from host.messages import Voiceprint

SHORTEST = 0.25
"""Seconds of sound."""
LONGEST_LINE = 3.0
"""Seconds. A longer one counts for no more, so that one mistake cannot outweigh the rest."""


def voiceprint(audio: Samples) -> Voiceprint | None:
    if len(audio) < SHORTEST * RATE or not audio.any():
        return None
    frames = Frames(audio)
    whole = np.ones(len(frames), bool)
    return Voiceprint(frames.numbers(whole), max(float(frames.seconds(whole)), 0.1), frames.level)


def as_arrays(prints: Sequence[Voiceprint]) -> tuple[np.ndarray, np.ndarray]:
    return np.array([own.numbers for own in prints]), np.array([own.seconds for own in prints])


def pooled(prints: Sequence[Voiceprint]) -> Voiceprint:
    numbers, seconds = as_arrays(prints)
    weights = np.minimum(seconds, LONGEST_LINE)
    return Voiceprint(unit(weights @ numbers), float(weights.sum()))


def pooled_but_one(prints: Sequence[Voiceprint]) -> tuple[np.ndarray, np.ndarray]:
    """For each, the numbers and the seconds of all the others."""
    numbers, seconds = as_arrays(prints)
    weights = np.minimum(seconds, LONGEST_LINE) * (1 - np.eye(len(prints)))
    return unit(weights @ numbers), weights.sum(axis=1)
