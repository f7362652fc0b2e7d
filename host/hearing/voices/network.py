"""A small network that turns speech into a voice's numbers. docs/voices.md says how it is trained."""

from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from host.audio import RATE, Samples, power_decibels
from host.audio.mel import HOP, mel_power

WEIGHTS = Path(__file__).with_name("network.safetensors")
STEP = 2 * HOP / RATE
"""Seconds between its frames."""
REACHES = (1, 2)
"""How many frames away each of the middle layers looks, on either side."""
SPEECH_DB = 15
"""A frame that is within this of the loud ones counts towards the length of the speech."""


def spectrum(power: Samples) -> Samples:
    """What the first layer is given for `mel_power`: two frames at a step, four wide, whatever the volume."""
    logs = np.log10(np.maximum(power / max(power.sum(axis=0).max(), 1e-20), 1e-8)) / 2 + 2
    wide = np.lib.stride_tricks.sliding_window_view(logs.T, 4, axis=0)[::2]
    return np.asarray(wide.reshape(len(wide), -1), np.float32)


class Frames:
    """One sound, worked through once. The numbers of any stretch of it then cost next to nothing."""

    def __init__(self, audio: Samples) -> None:
        power, weights = mel_power(audio), _weights()

        def layer(name: str, x: Samples) -> Samples:
            return np.asarray(x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"])

        x = np.maximum(layer("first", spectrum(power)), 0)
        for reach in REACHES:
            padded = np.pad(x, ((reach, reach), (0, 0)))
            around = np.hstack([padded[: -2 * reach], x, padded[2 * reach :]])
            x = x + np.maximum(layer(f"middle{reach}", around), 0)
        self._values = np.maximum(layer("last", x), 0)
        heed = layer("heed", self._values)[:, 0]
        self._heed = np.exp(np.maximum(heed - heed.max(), -30))
        self.power = power.sum(axis=0)[1::2][: len(x)]
        self.level = float(power_decibels(np.percentile(self.power, 90)))
        self._speech = power_decibels(self.power) > self.level - SPEECH_DB

    def __len__(self) -> int:
        return len(self._values)

    def statistics(self, chosen: np.ndarray) -> Samples:
        """Each row of `chosen` marks some frames, and gets their mean and spread."""
        shares = chosen * self._heed
        shares /= shares.sum(axis=-1, keepdims=True)
        mean = shares @ self._values
        spread = np.sqrt(np.maximum(shares @ self._values**2 - mean**2, 1e-3))
        return np.concatenate([mean, spread], axis=-1)

    def numbers(self, chosen: np.ndarray) -> Samples:
        """The same, projected so that the cosine of two says how alike their voices are."""
        weights = _weights()
        return unit((self.statistics(chosen) - weights["centre"]) @ weights["axes"])

    def seconds(self, chosen: np.ndarray) -> np.ndarray:
        return np.asarray((chosen & self._speech).sum(axis=-1) * STEP)


def unit(vectors: np.ndarray) -> Samples:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9), np.float32)


@cache
def _weights() -> dict[str, Samples]:
    return {name: own.astype(np.float32) for name, own in load_file(WEIGHTS).items()}
