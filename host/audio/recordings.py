"""Read a recording in any common format, a block at a time."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

import av
import numpy as np

from engine.errors import InputError
from host.audio import RATE, Samples

_FORMATS = "wav,w64,flac,mp3,mov,ogg,matroska,aac,aiff,caf,au,amr,asf"
"""Sound only. FFmpeg would also follow a playlist to other files, or to the network."""


def read_blocks(path: Path, progress: Callable[[float], None] = lambda _: None) -> Iterator[Samples]:
    """Mono at RATE. `progress` is told the fraction that has been read."""
    try:
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": _FORMATS}) as container:
            if not container.streams.audio:
                raise InputError(f"{path} holds no sound")
            size = path.stat().st_size or 1
            # Files that were joined may differ in all of these.
            for _, frames in groupby(
                container.decode(audio=0), lambda f: (f.rate, f.format.name, f.layout.name)
            ):
                resampler = av.AudioResampler("fltp", None, RATE, frame_size=RATE // 4)
                for frame in frames:
                    yield from map(_mono, resampler.resample(frame))
                    progress(file.tell() / size)
                yield from map(_mono, resampler.resample(None))
    except (av.FFmpegError, OSError, EOFError) as error:
        plain = isinstance(error, FileNotFoundError | IsADirectoryError | PermissionError)
        cause = (
            error.strerror
            if plain and isinstance(error, OSError)
            else "it is not a recording, or it is damaged"
        )
        raise InputError(f"cannot read {path}: {cause}") from None


def _mono(frame: av.AudioFrame) -> Samples:
    """A channel that is wired the wrong way round would cancel the other, so it is turned back."""
    channels = np.nan_to_num(frame.to_ndarray(), posinf=0, neginf=0).astype(np.float64)
    inverted = channels @ channels[0] < -0.5 * np.linalg.norm(channels, axis=1) * np.linalg.norm(channels[0])
    return np.asarray(np.where(inverted[:, None], -channels, channels).mean(axis=0), np.float32)
