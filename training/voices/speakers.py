"""Whom the network learns from: real readers and synthetic voices, each played at several speeds to make more."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve

from benchmarks import cast
from benchmarks.dining_room import levelled
from benchmarks.kokoro import kokoro
from benchmarks.readers import readers
from benchmarks.scenes import Scenes, excerpt, read
from host.audio import RATE, Samples
from host.audio.mel import BANDS, mel_power
from host.hearing.voices.network import spectrum
from training.ear.rooms import Room
from training.ear.sentences import Script
from training.ear.synthesis import ABROAD, ENGLISH

BLENDS, LINES_EACH = 40, 5
SIZES = (0.8, 0.87, 0.94, 1, 1.07, 1.15, 1.24)
ROOMS_EACH = 3
Speaker = list[Samples]


def gather(speech: Path, work: Path) -> list[Speaker]:
    return [*(reader.clips for reader in readers(speech, "train")), *(_blend(n, work) for n in range(BLENDS))]


def _blend(number: int, work: Path) -> Speaker:
    rng, folder = Random(number), work / "blends"
    english = [name for name in ENGLISH if f"kokoro:{name}" not in cast.VOICES["tune"]]
    share = rng.uniform(0.3, 1)
    blend = [(english[number % len(english)], share), (rng.choice(english + ABROAD), 1 - share)]
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number}-{line}.flac" for line in range(LINES_EACH)]
    for path in (path for path in paths if not path.exists()):
        own = Random(path.stem)
        audio = kokoro(Script(own, all_topics=False).line()[1], blend, own.uniform(0.9, 1.2))
        soundfile.write(
            draft := path.with_suffix(".part"), audio / np.abs(audio).max() / 2, RATE, format="FLAC"
        )
        draft.replace(path)
    return [read(path) for path in paths]


def resized(speaker: Speaker, size: float) -> Speaker:
    return [soxr.resample(clip, RATE * size, RATE, "LQ") for clip in speaker]


class Pool:
    """Sounds are mixed by adding up their spectra, which is a hundred times as quick as mixing samples."""

    def __init__(self, speakers: Sequence[Speaker], rooms: Sequence[Room], scenes: Scenes) -> None:
        rng = np.random.default_rng(0)

        def in_a_room(clip: Samples) -> Samples:
            path = rooms[int(rng.integers(len(rooms)))][rng.integers(6)]
            return mel_power(levelled(fftconvolve(clip[: 4 * RATE], path)[: len(clip) + RATE // 8]))

        self._voices = [
            [in_a_room(clip) for clip in resized(speaker, size) * ROOMS_EACH]
            for speaker in speakers
            for size in SIZES
        ]
        self._talk = np.hstack([in_a_room(excerpt(scenes.chatter, 4 * RATE, rng)) for _ in range(200)])
        self._kitchen = mel_power(levelled(scenes.kitchen_noise))

    def __len__(self) -> int:
        return len(self._voices)

    def example(self, voice: int, frames: int, rng: np.random.Generator) -> Samples:
        def down(least: float, most: float) -> np.float32:
            return np.float32(10 ** (-rng.uniform(least, most) / 10))

        def said_by(voice: int) -> Samples:
            return self._voices[voice][rng.integers(len(self._voices[voice]))]

        colour = np.interp(np.arange(BANDS), np.linspace(0, BANDS - 1, 7), rng.normal(0, 2.5, 7))
        power = _stretch(said_by(voice), frames, rng) * (10 ** (colour / 10)).astype(np.float32)[:, None]
        power[:, : rng.integers(frames // 5)] = 0
        if rng.random() < 0.8:
            gain = down(12, 28)
            for _ in range(2):
                talk = self._talk if rng.random() < 0.4 else said_by(int(rng.integers(len(self))))
                power += gain * _stretch(talk, frames, rng)
        if rng.random() < 0.4:
            power += down(5, 30) * _stretch(self._kitchen, frames, rng)
        power += down(30, 70)
        if rng.random() < 0.3:  # so that no one part of the spectrum is leant on
            low = rng.integers(BANDS)
            power[low : low + rng.integers(12)] = power.min()
        return spectrum(power)


def _stretch(power: Samples, frames: int, rng: np.random.Generator) -> Samples:
    looped = np.tile(power, frames // power.shape[1] + 1) if power.shape[1] <= frames else power
    start = rng.integers(looped.shape[1] - frames)
    return looped[:, start : start + frames]
