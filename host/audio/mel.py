"""The power of a sound in 80 bands, a hundred times a second."""

from functools import cache

import numpy as np

from host.audio import Samples

WINDOW, HOP, BANDS = 400, 160, 80


def mel_power(audio: Samples) -> Samples:
    """By band, and then by frame. Only whole windows count."""
    windows = np.lib.stride_tricks.sliding_window_view(audio, WINDOW)[::HOP]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW + 1)[:-1].astype(np.float32))) ** 2
    return np.asarray(_filters() @ power.T, np.float32)


@cache
def _filters() -> Samples:
    mels = np.linspace(0, 15 + 27 * np.log(8) / np.log(6.4), BANDS + 2)  # Slaney's scale, 0 to 8 kHz
    hertz = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))[:, None]
    low, middle, high, bins = hertz[:-2], hertz[1:-1], hertz[2:], np.linspace(0, 8000, WINDOW // 2 + 1)
    slopes = np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle))
    return np.asarray(np.maximum(0, slopes) * 2 / (high - low), np.float32)
