"""Read a recording in any common format, a block at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np

from engine.errors import InputError
from host.audio import RATE, Samples

_FORMATS = "wav,w64,flac,mp3,mov,ogg,matroska,aac,aiff,caf,au,amr,asf"
"""Sound only. FFmpeg would also follow a playlist to other files, or to the network."""


def read_blocks(path: Path, progress: Callable[[float], None] = lambda _: None) -> Iterator[Samples]:
    """Mono at RATE. `progress` is told the fraction that has been read."""
    resampler = av.AudioResampler("fltp", None, RATE, frame_size=RATE // 4)
    try:
        with path.open("rb") as file, av.open(file, "r", options={"format_whitelist": _FORMATS}) as container:
            if not container.streams.audio:
                raise InputError(f"{path} holds no sound")
            size = path.stat().st_size or 1
            for frame in container.decode(audio=0):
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
    return np.asarray(np.nan_to_num(frame.to_ndarray().mean(axis=0), posinf=0, neginf=0), np.float32)
