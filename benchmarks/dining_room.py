"""A simulated room in which each person keeps a seat, but not still, while others talk."""

import numpy as np
import pyroomacoustics
from scipy.signal import butter, fftconvolve, sosfilt

from benchmarks.scenes import excerpt
from host.audio import RATE, SPEECH_BAND, Samples

SEATS, POSES = 7, 4
_BAND = butter(2, SPEECH_BAND, "bandpass", fs=RATE, output="sos")


class DiningRoom:
    """The seats are about a metre from the laptop, and a head moves by up to 15 cm each way."""

    def __init__(self, number: int) -> None:
        rng = np.random.default_rng(number)
        size = [rng.uniform(4.4, 6), rng.uniform(3.8, 4.6), 2.6]
        absorption = pyroomacoustics.inverse_sabine(rng.uniform(0.33, 0.47), size)[0]
        box = pyroomacoustics.ShoeBox(
            size, RATE, materials=pyroomacoustics.Material(absorption), max_order=25
        )
        laptop = np.array([size[0] / 2 - 0.1, size[1] / 2 - 0.1, 0.85])
        box.add_microphone(laptop)
        for angle in np.repeat(np.linspace(0, 2 * np.pi, SEATS, endpoint=False), POSES):
            box.add_source(
                laptop + np.array([np.cos(angle), np.sin(angle), 0.3]) + rng.uniform(-0.15, 0.15, 3)
            )
        for side in (-1.6, 1.6):
            box.add_source(laptop + np.array([side, side / 2, 0.4]))
        box.compute_rir()
        self._paths = [path.astype(np.float32) for path in box.rir[0]]

    def heard(self, speech: Samples, seat: int, rng: np.random.Generator) -> Samples:
        """With its echo, which makes it longer. Its level is 1."""
        return levelled(fftconvolve(speech, self._paths[seat * POSES + rng.integers(POSES)]))

    def talk(self, chatter: Samples, length: int, rng: np.random.Generator) -> Samples:
        """Two people, who never stop."""
        talkers = [fftconvolve(excerpt(chatter, length, rng), path)[:length] for path in self._paths[-2:]]
        return np.asarray(np.sum(talkers, axis=0), np.float32)

    def amid_talk(
        self, heard: Samples, chatter: Samples, down_db: float, rng: np.random.Generator
    ) -> Samples:
        return heard + levelled(self.talk(chatter, len(heard), rng)) / np.float32(10 ** (down_db / 20))


def level(audio: np.ndarray) -> float:
    """Of its loudest eighth of a second, in the speech band."""
    band = np.pad(sosfilt(_BAND, audio), (0, -len(audio) % 2048))
    return float(band.reshape(-1, 2048).std(axis=1).max()) + 1e-9


def levelled(audio: np.ndarray) -> Samples:
    return np.asarray(audio / level(audio), np.float32)


def recoloured(speech: Samples, rng: np.random.Generator) -> Samples:
    """As by another microphone, so that the one which a speaker was recorded with is less of a clue."""
    spectrum = np.fft.rfft(speech)
    decibels = np.interp(
        np.sqrt(np.linspace(0, 1, len(spectrum))), np.linspace(0, 1, 7), rng.normal(0, 2.5, 7)
    )
    return np.asarray(np.fft.irfft(spectrum * 10 ** (decibels / 20), len(speech)), np.float32)
