"""Find where one voice gives way to another, with no pause between them."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from host.audio import RATE, Samples, power_decibels
from host.hearing.voices.network import STEP, Frames
from host.hearing.voices.odds import evidence, fitted
from host.hearing.voices.prints import as_arrays, voiceprint
from host.messages import SURE, Voiceprint

SHORTEST_PART = 0.25
"""Seconds of speech."""
NEARBY = 5
"""A voice may change only at a frame that is the quietest within this many."""
UNLIKENESS, LULL, INTERRUPTION = 25, 0.08, 1.5
"""What counts for a change, beside the odds of the known voices: the two sides' distance, and each decibel of a lull.
Against it counts that the first voice would have to come back."""


class Change(NamedTuple):
    frames: tuple[int, ...] = ()
    """Two, if the first voice comes back."""
    strength: float = -np.inf


def changes_of_voice(audio: Samples, known: Sequence[Voiceprint], *, surely: bool = False) -> list[float]:
    """The seconds at which another person begins to speak. With `surely`, the words have shown that one does."""
    if len(audio) < 2 * SHORTEST_PART * RATE:
        return []
    frames, least = Frames(audio), fitted()["change"][len(known) > 1]

    def within(start: int, end: int) -> list[int]:
        cuts, strength = likeliest_change(frames, start, end, known)
        parts = pairwise((start, *cuts, end))
        return [*cuts, *(cut for part in parts for cut in within(*part))] if strength > least else []

    cuts = within(0, len(frames)) or (
        likeliest_change(frames, 0, len(frames), known).frames if surely else ()
    )
    return [(cut + 1) * STEP for cut in sorted(cuts)]


def is_among(audio: Samples, known: Sequence[Voiceprint]) -> bool:
    """Whether it is surely one of these voices."""
    said = voiceprint(audio)
    return said is not None and _odds(said.numbers, np.array(said.seconds), known)[-1] < 1 - SURE


def likeliest_change(frames: Frames, start: int, end: int, known: Sequence[Voiceprint]) -> Change:
    """Each stretch between two lulls is set against the rest."""
    places = np.arange(len(frames))
    levels = power_decibels(np.convolve(frames.power, np.ones(3), "same") / frames.power.max() + 1e-2)
    around = np.lib.stride_tricks.sliding_window_view(np.pad(levels, NEARBY, "edge"), 2 * NEARBY + 1)
    lulls = [place for place in places[around.argmin(axis=1) == NEARBY] if start < place < end]
    stretches = np.array(list(combinations([start, *lulls], 2)), int).reshape(-1, 2)
    whole = (places >= start) & (places < end)
    before, after = (whole & side for side in (places < stretches[:, :1], places >= stretches[:, 1:]))
    inside, comes_back = whole & ~before & ~after, stretches[:, 0] > start
    lengths = [
        np.where(comes_back, frames.seconds(before), np.inf),
        frames.seconds(inside),
        frames.seconds(after),
    ]
    if not (possible := np.min(lengths, axis=0) >= SHORTEST_PART).any():
        return Change()
    stretches, comes_back, sides = (
        stretches[possible],
        comes_back[possible],
        np.array([inside, before | after]),
    )
    numbers, seconds = frames.numbers(sides[:, possible]), frames.seconds(sides[:, possible])
    strengths = UNLIKENESS * (1 - numbers.prod(axis=0).sum(axis=1)) / (2 + (1 / seconds).sum(axis=0))
    if len(known) > 1:
        strengths -= np.log(_odds(numbers, seconds, known).prod(axis=0).sum(axis=1))
    depths = -np.where(comes_back, levels[stretches].max(axis=1), levels[stretches[:, 1]])
    strengths += LULL * depths - INTERRUPTION * comes_back
    best = strengths.argmax()
    return Change(tuple(int(cut) for cut in stretches[best] if cut > start), float(strengths[best]))


def _odds(numbers: np.ndarray, seconds: np.ndarray, known: Sequence[Voiceprint]) -> np.ndarray:
    """Of each known voice, and last of any other."""
    voices, lengths = as_arrays(known)
    shares = np.exp(evidence(numbers @ voices.T, seconds[..., None], lengths))
    shares = np.concatenate([shares, np.ones_like(shares[..., :1])], axis=-1)
    return np.asarray(shares / shares.sum(axis=-1, keepdims=True))
