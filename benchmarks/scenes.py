"""Put speech into a quiet room, a kitchen or a simulated table with other people talking."""

import hashlib
import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import pyroomacoustics
import soundfile
import soxr

from audio_fixtures.voices import synthesize
from benchmarks.phrases import Line
from host.audio import RATE, Samples

LEAD_IN = 1.5
LEAD_OUT = 2.0
RT60 = 0.4
CHATTER_DOWN_DB = 10
_ROOM = (5.0, 4.0, 2.6)
_MICROPHONE = np.array([2.5, 2.0, 0.9])
_SEATS = 8


def spoken(line: Line) -> Samples:
    """Synthesize once and keep it: Piper is slow, and never says a line the same way twice."""
    name = hashlib.sha256(f"{line.text}|{line.voice}|{line.speed}".encode()).hexdigest()[:20]
    path = platformdirs.user_cache_path("cluehost-benchmarks", ensure_exists=True) / f"{name}.flac"
    if not path.exists():
        soundfile.write(path, synthesize(line.text, line.voice, line.speed), RATE)
    return read(path)


def read(path: Path) -> Samples:
    audio, rate = soundfile.read(path, dtype="float32")
    return np.asarray(soxr.resample(audio, rate, RATE), np.float32)


class Scenes:
    """`speech` is a folder of real recordings: orders/, words/, chatter/ and noise/kitchen.flac."""

    def __init__(self, speech: Path) -> None:
        self._speech = speech

    def manifest(self, name: str) -> list[dict[str, Any]]:
        rows = (self._speech / name / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
        return [row | {"file": self._speech / name / row["file"]} for row in map(json.loads, rows)]

    @cached_property
    def chatter(self) -> Samples:
        clips = [read(row["file"]) for row in self.manifest("chatter")]
        return np.concatenate([clip / clip.std() for clip in clips])

    @cached_property
    def kitchen_noise(self) -> Samples:
        return read(self._speech / "noise" / "kitchen.flac")

    def quiet(self, speech: Samples, rng: np.random.Generator) -> Samples:
        padded = _padded(speech)
        return _scaled(padded + rng.normal(0, speech.std() / 300, len(padded)))

    def kitchen(self, speech: Samples, snr_db: float, rng: np.random.Generator) -> Samples:
        return _mixed(speech, excerpt(self.kitchen_noise, len(speech), rng), snr_db)

    def table(self, speech: Samples, rng: np.random.Generator) -> Samples:
        """The speaker and two talkers, each 1 m from the microphone. The talkers never stop."""
        seats = rng.choice(_SEATS, 3, replace=False)
        voice = _in_room(_padded(speech), seats[0])
        talk = [_in_room(excerpt(self.chatter, len(voice), rng), seat) for seat in seats[1:]]
        return _mixed(voice, talk[0] + talk[1], CHATTER_DOWN_DB)

    def two_talkers(self, seconds: float, rng: np.random.Generator) -> Samples:
        talk = [_in_room(excerpt(self.chatter, int(seconds * RATE), rng), seat) for seat in (1, 5)]
        return _scaled(talk[0] + talk[1])


def excerpt(audio: Samples, length: int, rng: np.random.Generator) -> Samples:
    start = int(rng.integers(len(audio) - length))
    return audio[start : start + length]


def _padded(speech: Samples) -> Samples:
    return np.pad(speech, (int(LEAD_IN * RATE), int(LEAD_OUT * RATE)))


def _scaled(audio: Any) -> Samples:
    return np.asarray(audio * 0.5 / np.abs(audio).max(), np.float32)


def _mixed(speech: Samples, noise: Samples, snr_db: float) -> Samples:
    """The orders' published method: the ratio is between the loudest 2048-sample frames."""
    return _scaled(speech + noise * np.sqrt(_peak_energy(speech) / _peak_energy(noise) / 10 ** (snr_db / 10)))


def _peak_energy(audio: Samples) -> float:
    return float((audio[: len(audio) // 2048 * 2048].reshape(-1, 2048) ** 2).sum(axis=1).max())


def _in_room(audio: Samples, seat: int) -> Samples:
    response = _responses()[seat]
    size = 1 << (len(audio) + len(response)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return np.asarray(heard[: len(audio)], np.float32)


@cache
def _responses() -> list[Samples]:
    absorption, order = pyroomacoustics.inverse_sabine(RT60, _ROOM)
    room = pyroomacoustics.ShoeBox(
        _ROOM, RATE, materials=pyroomacoustics.Material(absorption), max_order=order
    )
    room.add_microphone(_MICROPHONE)
    for angle in np.linspace(0.2, 0.2 + 2 * np.pi, _SEATS, endpoint=False):
        room.add_source(_MICROPHONE + np.array([0.954 * np.cos(angle), 0.954 * np.sin(angle), 0.3]))
    room.compute_rir()
    return list(room.rir[0])
