"""The host's few sounds, all made here. None is like speech, so that none can pass for a command."""

from functools import cache

import numpy as np

from host.audio import Samples
from host.messages import SoundCue

RATE = 22_050
HEARD_HERTZ = 1320


@cache
def cue(name: SoundCue) -> Samples:
    sound, peak = {
        "clock": (_clock, 0.35), "thunder": (_thunder, 0.5), "envelope": (_envelope, 0.25), "heard": (_heard, 0.1),
    }[name]  # fmt: skip
    audio = sound()
    audio[-200:] *= np.linspace(1, 0, 200)
    return np.asarray(audio * peak / np.abs(audio).max(), np.float32)


def _time(seconds: float) -> np.ndarray:
    return np.arange(int(seconds * RATE)) / RATE


def _bell(hertz: float, seconds: float, partials: tuple[float, ...]) -> np.ndarray:
    time = _time(seconds)
    tones = (np.sin(2 * np.pi * hertz * p * time) * np.exp(-3 * p * time / seconds) / p for p in partials)
    return np.asarray(sum(tones) * np.minimum(time / 0.004, 1))


def _noise(seconds: float, lowest: float, highest: float) -> np.ndarray:
    length = len(_time(seconds))
    hertz = np.fft.rfftfreq(length, 1 / RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=length))
    return np.fft.irfft(spectrum / (1 + (lowest / hertz) ** 4) / (1 + (hertz / highest) ** 2), length)


def _clock() -> np.ndarray:
    return _bell(294, 1.2, (1, 2, 2.4, 3, 4.2, 5.4))


def _thunder() -> np.ndarray:
    """A crack and a rumble, with enough above 200 Hz for a laptop's loudspeaker."""
    time = _time(1.4)
    rumble = _noise(1.4, 50, 300) * np.exp(-2 * time) * (1 + 0.4 * np.sin(2 * np.pi * 5 * time**1.5))
    return np.asarray((4 * rumble + _noise(1.4, 400, 3000) * np.exp(-14 * time)) * np.minimum(time / 0.01, 1))


def _envelope() -> np.ndarray:
    """Paper tears in many small catches."""
    time = _time(0.6)
    catches = np.repeat(np.random.default_rng(1).random(len(time) // 90 + 1) ** 3, 90)[: len(time)]
    return np.asarray(_noise(0.6, 2500, 7000) * catches * np.sin(np.pi * time / 0.6))


def _heard() -> np.ndarray:
    return _bell(HEARD_HERTZ, 0.15, (1,))
