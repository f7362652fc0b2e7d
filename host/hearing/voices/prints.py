"""Take the print of an utterance's voice, and find where one voice gives way to another."""

import numpy as np

from host.audio import RATE, Samples
from host.hearing.voices.network import STEP, Frames
from host.hearing.voices.odds import evidence, fitted
from host.messages import Voiceprint

SHORTEST = 0.25
"""Seconds of sound."""
SHORTEST_PART = 0.3
"""Seconds of speech."""
NEARBY = 8
"""Frames within which a change of voice is moved to the quietest place."""


def voiceprint(audio: Samples) -> Voiceprint | None:
    if len(audio) < SHORTEST * RATE:
        return None
    frames = Frames(audio)
    whole = np.ones(len(frames), bool)
    return Voiceprint(frames.numbers(whole), float(frames.seconds(whole)))


def change_of_voice(audio: Samples) -> float | None:
    """After how many seconds another person speaks, if one surely does."""
    seconds, sameness = likeliest_change(audio)
    return seconds if sameness < fitted()["change"] else None


def likeliest_change(audio: Samples) -> tuple[float, float]:
    """With the evidence that it is one voice all the same."""
    if len(audio) < 2 * SHORTEST_PART * RATE:
        return 0, np.inf
    frames = Frames(audio)
    places = np.arange(len(frames))
    before = places < places[::3, None]
    before = before[np.minimum(frames.seconds(before), frames.seconds(~before)) >= SHORTEST_PART]
    if not len(before):
        return 0, np.inf
    cosines = (frames.numbers(before) * frames.numbers(~before)).sum(axis=1)
    sameness = evidence(cosines, *np.sort([frames.seconds(before), frames.seconds(~before)], axis=0))
    near = places[np.abs(places - before[sameness.argmin()].sum()) <= NEARBY]
    quietest = near[np.convolve(frames.power, np.ones(3), "same")[near].argmin()]
    return float(quietest + 1) * STEP, float(sameness.min())
