"""Whisper's input."""

from functools import cache

import numpy as np

from host.audio import Samples

HOP = 160
TAIL = 20
"""Frames of silence after the sound. The adapter was trained with these, in place of a window of 30 seconds."""


def log_mel(audio: Samples) -> Samples:
    """80 bands, by an even number of frames."""
    frames = len(audio) // (2 * HOP) * 2 + TAIL
    heard = np.pad(np.pad(audio, (0, (TAIL + 2) * HOP)), (200, 0), "reflect")
    windows = np.lib.stride_tricks.sliding_window_view(heard, 400)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(401)[:-1].astype(np.float32))) ** 2
    mel = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters() -> Samples:
    mels = np.linspace(0, 15 + 27 * np.log(8) / np.log(6.4), 82)  # Slaney's scale, 0 to 8 kHz
    hertz = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))[:, None]
    low, middle, high, bins = hertz[:-2], hertz[1:-1], hertz[2:], np.linspace(0, 8000, 201)
    slopes = np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle))
    return np.asarray(np.maximum(0, slopes) * 2 / (high - low), np.float32)
