"""Devices, recordings and echo. Inside the host, sound is mono float32."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
RATE = 16000
"""The sample rate of all that is listened to."""
SPEECH_BAND = 300, 4000
"""In hertz."""


def decibels(samples: Samples) -> float:
    return float(10 * np.log10(np.mean(samples**2) + 1e-10))
