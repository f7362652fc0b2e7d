"""Devices, recordings and echo. Inside the host, sound is mono float32."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Samples = NDArray[np.float32]
RATE = 16000
"""The sample rate of all that is listened to."""
SPEECH_BAND = 300, 4000
"""In hertz."""
LATE = 0.5
"""Seconds of work on a command after which the table is told that it was heard."""


def decibels(samples: Samples) -> float:
    return float(power_decibels(np.mean(samples**2)))


def power_decibels(power: ArrayLike) -> np.ndarray:
    return np.asarray(10 * np.log10(np.add(power, 1e-10)))
