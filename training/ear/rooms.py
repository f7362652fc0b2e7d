"""Simulated rooms, and the noises of a table."""

import numpy as np
import pyroomacoustics
from scipy.signal import lfilter

from host.audio import RATE, Samples

Room = list[Samples]
"""The paths to one microphone: from two seats near it, and then from four others."""


def room(rng: np.random.Generator) -> Room:
    """The microphone is a laptop's, in the middle of the table, or else a phone's, before the speaker."""
    size = [rng.uniform(3.8, 7), rng.uniform(3.6, 5.5), rng.uniform(2.3, 3)]
    absorption = pyroomacoustics.inverse_sabine(rng.uniform(0.22, 0.62), size)[0]
    box = pyroomacoustics.ShoeBox(size, RATE, materials=pyroomacoustics.Material(absorption), max_order=30)
    middle = np.array([size[0] / 2, size[1] / 2, 0.85]) + rng.uniform(-0.15, 0.15, 3)
    box.add_microphone(middle)
    near = (0.15, 0.5) if rng.random() < 0.25 else (0.6, 1.35)
    for far in (*rng.uniform(*near, 2), *rng.uniform(0.7, 1.6, 4)):
        angle = rng.uniform(0, 2 * np.pi)
        box.add_source(middle + np.array([far * np.cos(angle), far * np.sin(angle), rng.uniform(0.15, 0.45)]))
    box.compute_rir()
    # Without the delay, a voice in the room is in step with the dry one.
    return [
        path[max(0, np.argmax(np.abs(path) > np.abs(path).max() / 3) - 8) :][:8000].astype(np.float32)
        for path in box.rir[0]
    ]


def clatter(length: int, rng: np.random.Generator) -> Samples:
    """Dice that bounce to rest, and crockery that rings."""
    sound = np.zeros(length + RATE)
    for start in rng.integers(length, size=1 + rng.poisson(length / RATE)):
        dice = rng.random() < 0.5
        time = np.arange(RATE // (30 if dice else 3)) / RATE
        hits = np.cumsum(rng.uniform(0.3, 1, 9) * 0.8 ** np.arange(9) * RATE / 7) if dice else np.zeros(1)
        for number, at in enumerate(start + hits.astype(int)):
            pitches, fading = (
                rng.uniform(700, 7000, (5, 1)),
                rng.uniform(150, 500) if dice else rng.uniform(12, 70),
            )
            ring = np.sin(2 * np.pi * pitches * time).sum(axis=0) * np.exp(-fading * time)
            knock = rng.normal(0, 2, len(time)) * np.exp(-400 * time)
            sound[at : at + len(time)] += (ring + knock) * rng.uniform(0.3, 1) * 0.8**number
    return np.asarray(sound[:length], np.float32)


def hum(length: int, rng: np.random.Generator) -> Samples:
    """Anything from a hiss to a fan."""
    return np.asarray(lfilter([1], [1, -rng.uniform(0, 0.99)], rng.normal(size=length)), np.float32)
