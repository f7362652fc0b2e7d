"""Find where one voice gives way to another, with no pause between them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from host.audio import RATE, Samples
from host.hearing.voices.network import STEP, Frames
from host.hearing.voices.odds import evidence, fitted
from host.hearing.voices.prints import as_arrays
from host.messages import Voiceprint

SHORTEST_PART = 0.25
"""Seconds of speech."""
UNLIKENESS, DIP = 25, 0.08
"""What counts for a change, beside the odds of two known voices: the sides' distance, and each decibel of a lull."""
NEARBY = 5
"""Frames within which a change is moved to the quietest place."""


class Change(NamedTuple):
    seconds: float = 0
    strength: float = -np.inf


def change_of_voice(audio: Samples, known: Sequence[Voiceprint]) -> float | None:
    """After how many seconds another person speaks, if one does."""
    seconds, strength = likeliest_change(audio, known)
    return seconds if strength > fitted()["change"][len(known) > 1] else None


def likeliest_change(audio: Samples, known: Sequence[Voiceprint]) -> Change:
    if len(audio) < 2 * SHORTEST_PART * RATE:
        return Change()
    frames = Frames(audio)
    places = np.arange(len(frames))
    before = places < places[::3, None]
    before = before[np.minimum(frames.seconds(before), frames.seconds(~before)) >= SHORTEST_PART]
    if not len(before):
        return Change()
    (left, right), lengths = zip(
        *((frames.numbers(s), frames.seconds(s)) for s in (before, ~before)), strict=True
    )
    strengths = UNLIKENESS * (1 - (left * right).sum(axis=1)) / (2 + 1 / lengths[0] + 1 / lengths[1])
    if len(known) > 1:
        strengths -= np.log((_odds(left, lengths[0], known) * _odds(right, lengths[1], known)).sum(axis=1))
    levels = 10 * np.log10(np.convolve(frames.power, np.ones(3), "same") / frames.power.max() + 1e-2)
    near = np.clip(before.sum(axis=1)[:, None] + np.arange(-NEARBY, NEARBY + 1), 0, len(frames) - 1)
    strengths -= DIP * levels[near].min(axis=1)
    best = near[strengths.argmax()]
    return Change(float(best[levels[best].argmin()] + 1) * STEP, float(strengths.max()))


def _odds(numbers: np.ndarray, seconds: np.ndarray, known: Sequence[Voiceprint]) -> np.ndarray:
    """Of each known voice, and last of any other."""
    voices, lengths = as_arrays(known)
    shares = np.exp(np.pad(evidence(numbers @ voices.T, seconds[:, None], lengths), ((0, 0), (0, 1))))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))
