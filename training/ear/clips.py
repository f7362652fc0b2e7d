"""Dry clips with their words, kept in small files, so that making them can stop and go on."""

import pickle
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.audio import Samples


class Line(NamedTuple):
    text: str
    """What the ear should write. Nothing, for a grunt."""
    topic: str = "talk"
    """`clue`, `box` (a themed one), `coffee`, `talk`, or `host` for what is only ever in the background."""
    names: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """The players, and the themed box's cards, that it names."""


class Clip(NamedTuple):
    line: Line
    source: str
    """The set of recordings, or the synthetic voice."""
    pcm: NDArray[np.int16]
    held_back: bool = False
    """Its speaker is never trained on."""

    @property
    def audio(self) -> Samples:
        return np.asarray(self.pcm / 32768, np.float32)

    @property
    def synthetic(self) -> bool:
        return ":" in self.source


def clip(line: Line, source: str, audio: Samples, *, held_back: bool = False) -> Clip:
    return Clip(line, source, (audio / np.abs(audio).max() * 30000).astype(np.int16), held_back)


def keep(path: Path, things: Iterable[object]) -> None:
    """The file is there only once it is whole."""
    draft = path.with_suffix(".part")
    draft.write_bytes(pickle.dumps(list(things)))
    draft.replace(path)


def kept_clips(folder: Path) -> list[Clip]:
    return [own for path in sorted(folder.glob("*.clips")) for own in pickle.loads(path.read_bytes())]
