"""The real speakers whose voices are told apart."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from benchmarks.scenes import Scenes, read, without_lulls
from host.audio import RATE, Samples

_FIFTHS = "report", "tune", "train", "train", "train"
OLDEST_CHILD = 15
HIGHEST_MAN = 170
"""Hertz. The recordings give no sex, so it is judged by pitch."""


class Reader(NamedTuple):
    age: int
    clips: list[Samples]

    @property
    def kind(self) -> str:
        if self.age <= OLDEST_CHILD:
            return "children"
        return "men" if _pitch(np.concatenate(self.clips)) < HIGHEST_MAN else "women"


def sentences(speech: Path) -> list[dict[str, Any]]:
    """The manifest's rows, each with its speaker's `split`. Whisper's adapter learns from all but `report`."""
    rows = Scenes(speech).manifest("voices")
    speakers = sorted({row["speaker"] for row in rows})
    return [row | {"split": _FIFTHS[speakers.index(row["speaker"]) % 5]} for row in rows]


def readers(speech: Path, split: str) -> list[Reader]:
    rows = [row for row in sentences(speech) if row["split"] == split]
    speakers = sorted({row["speaker"] for row in rows})
    groups = ([row for row in rows if row["speaker"] == speaker] for speaker in speakers)
    return [Reader(own[0]["age"], [without_lulls(read(row["file"])) for row in own]) for own in groups]


def loudest(speech: Samples, seconds: float) -> Samples:
    length = int(seconds * RATE)
    energy = np.cumsum(np.pad(speech, (0, length)) ** 2)
    return speech[np.argmax(energy[length:] - energy[:-length]) :][:length]


def _pitch(speech: Samples) -> float:
    """The median over its loud frames, by autocorrelation."""
    frames = speech[: len(speech) // 640 * 640].reshape(-1, 640)
    loud = frames[frames.std(axis=1) > np.percentile(frames.std(axis=1), 70)]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2048)) ** 2)
    shortest, longest = RATE // 400, RATE // 70
    return float(np.median(RATE / (shortest + likeness[:, shortest:longest].argmax(axis=1))))
