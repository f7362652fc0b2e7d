"""Whisper's input."""

import numpy as np

from host.audio import Samples
from host.audio.mel import HOP, WINDOW, mel_power

TAIL = 20
"""Frames of silence after the sound. The adapter was trained with these, in place of a window of 30 seconds."""


def log_mel(audio: Samples) -> Samples:
    """80 bands, by an even number of frames."""
    frames = len(audio) // (2 * HOP) * 2 + TAIL
    heard = np.pad(np.pad(audio, (0, (TAIL + 2) * HOP)), (WINDOW // 2, 0), "reflect")
    mel = np.log10(np.maximum(mel_power(heard[: (frames - 1) * HOP + WINDOW]), 1e-10))
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)
