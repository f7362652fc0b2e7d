"""Put speech into a quiet room, a kitchen or a simulated table with other people talking."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import pyroomacoustics
import soundfile
import soxr

from audio_fixtures.voices import synthesize
from benchmarks.kokoro import kokoro
from benchmarks.phrases import Line
from host.audio import RATE, SPEECH_BAND, Samples

LEAD_IN = 1.5
LEAD_OUT = 2.0
RT60 = 0.4
CHATTER_DOWN_DB = 10
GAINS_DB = 10
"""Each phone's gain is up to this far from the laptop's, either way."""
_ROOM = (5.0, 4.0, 2.6)
_LAPTOP = np.array([2.5, 2.0, 0.9])
_SEATS = 8


def spoken(line: Line) -> Samples:
    """Synthesize once and keep it: Piper is slow, and never says a line the same way twice."""
    name = hashlib.sha256(f"{line.text}|{line.voice}|{line.speed}".encode()).hexdigest()[:20]
    path = platformdirs.user_cache_path("cluehost-benchmarks", ensure_exists=True) / f"{name}.flac"
    if not path.exists():
        draft = path.with_stem(f"{name}-{os.getpid()}")  # another job may want the same line
        maker, voice = line.voice.split(":")
        if maker == "kokoro":
            soundfile.write(draft, _scaled(kokoro(line.text, [(voice, 1)], line.speed)), RATE)
        else:
            soundfile.write(draft, synthesize(line.text, line.voice, line.speed), RATE)
        draft.replace(path)
    return read(path)


def read(path: Path) -> Samples:
    audio, rate = soundfile.read(path, dtype="float32")
    return np.asarray(soxr.resample(audio, rate, RATE), np.float32)


def without_lulls(audio: Samples, margin: float = 0.12) -> Samples:
    """A real recording, less all but `margin` seconds of the quiet at either end."""
    size = RATE // 50
    levels = audio[: len(audio) // size * size].reshape(-1, size).std(axis=1)
    first, *_, last = np.flatnonzero(levels > levels.max() / 12).repeat(2) * size
    return audio[max(0, first - int(margin * RATE)) : last + size + int(margin * RATE)]


class Scenes:
    """`speech` is a folder of real recordings: orders/, words/, chatter/ and noise/kitchen.flac."""

    def __init__(self, speech: Path, split: str = "report") -> None:
        self._speech, self._split = speech, split

    def manifest(self, name: str) -> list[dict[str, Any]]:
        rows = (self._speech / name / "manifest.jsonl").read_text(encoding="utf-8").splitlines()
        return [row | {"file": self._speech / name / row["file"]} for row in map(json.loads, rows)]

    def real(self, name: str) -> list[dict[str, Any]]:
        """The orders or the words. Every third is for tuning."""
        return [
            row
            for number, row in enumerate(self.manifest(name))
            if (number % 3 == 0) == (self._split == "tune")
        ]

    def talk(self) -> list[dict[str, Any]]:
        """The clips of read prose. Every third reader is for tuning."""
        rows = self.manifest("chatter")
        readers = sorted({row["file"].name.split("-")[0] for row in rows})[::3]
        return [row for row in rows if (row["file"].name.split("-")[0] in readers) == (self._split == "tune")]

    @cached_property
    def chatter(self) -> Samples:
        clips = [read(row["file"]) for row in self.talk()]
        return np.concatenate([clip / clip.std() for clip in clips])

    @cached_property
    def kitchen_noise(self) -> Samples:
        """The first half is for training and tuning."""
        return np.array_split(read(self._speech / "noise" / "kitchen.flac"), 2)[self._split != "tune"]

    def quiet(self, speech: Samples, rng: np.random.Generator) -> Samples:
        padded = _padded(speech)
        return _scaled(padded + rng.normal(0, speech.std() / 300, len(padded)))

    def kitchen(self, speech: Samples, snr_db: float, rng: np.random.Generator) -> Samples:
        """The orders' published method: the ratio is between the loudest 2048-sample frames."""
        noise = excerpt(self.kitchen_noise, len(speech), rng)
        return _scaled(speech + noise * _gain(speech, noise, snr_db))

    def table(self, speech: Samples, rng: np.random.Generator) -> Samples:
        """The speaker and two talkers, each 1 m from the laptop. The talkers never stop."""
        return self.round_the_table(speech, list(rng.choice(_SEATS, 3, replace=False)), (), rng)[0]

    def with_phones(
        self, speech: Samples, speaker: int, players: int, rng: np.random.Generator
    ) -> list[Samples]:
        """The same, as the laptop and then each player's phone hears it. The talkers are players too."""
        seats = sorted(rng.choice(_SEATS, players, replace=False))
        talkers = rng.choice([seat for seat in seats if seat != seats[speaker]], 2, replace=False)
        return self.round_the_table(speech, [seats[speaker], *talkers], seats, rng)

    def round_the_table(
        self, speech: Samples, seats: Sequence[int], phones: Sequence[int], rng: np.random.Generator
    ) -> list[Samples]:
        """The first of `seats` is the speaker's."""
        padded = _padded(speech)
        talkers = [(excerpt(self.chatter, len(padded), rng), seat) for seat in seats[1:]]
        heard = [
            (_in_room(padded, seats[0], microphone), sum(_in_room(*talker, microphone) for talker in talkers))
            for microphone in (_SEATS, *phones)
        ]
        # Synthetic voices have most of their power below the band that words are told apart in.
        gain = _gain(_speech_band(heard[0][0]), _speech_band(heard[0][1]), CHATTER_DOWN_DB)
        laptop, *others = (voice + gain * talk for voice, talk in heard)
        scale = 0.1 / np.abs(laptop).max() if phones else 0.5 / np.abs(laptop).max()
        gains = (1, *10 ** (rng.uniform(-GAINS_DB, GAINS_DB, len(others)) / 20))
        return [
            np.asarray(np.clip(mix * scale * own, -1, 1), np.float32)
            for mix, own in zip((laptop, *others), gains, strict=True)
        ]

    def two_talkers(self, seconds: float, rng: np.random.Generator) -> Samples:
        talk = [_in_room(excerpt(self.chatter, int(seconds * RATE), rng), seat, _SEATS) for seat in (1, 5)]
        return _scaled(talk[0] + talk[1])


def at_a_phone(speech: Samples, speaker: int, seat: int) -> Samples:
    """Another player's, where the speaker's own hears it at full strength."""
    return _in_room(speech, speaker, seat) * np.float32(
        speech.std() / _in_room(speech, speaker, speaker).std()
    )


def window_of(scene: Samples, rng: np.random.Generator) -> Samples:
    """The speaker's part of it, cut and turned up about as the host does."""
    return _scaled(scene[int((LEAD_IN - rng.uniform(0.1, 0.4)) * RATE) : -int((LEAD_OUT - 0.15) * RATE)])


def excerpt(audio: Samples, length: int, rng: np.random.Generator) -> Samples:
    start = int(rng.integers(len(audio) - length))
    return audio[start : start + length]


def _padded(speech: Samples) -> Samples:
    return np.pad(speech, (int(LEAD_IN * RATE), int(LEAD_OUT * RATE)))


def _scaled(audio: Any) -> Samples:
    return np.asarray(audio * 0.5 / np.abs(audio).max(), np.float32)


def _gain(speech: Samples, noise: Samples, snr_db: float) -> float:
    return float(np.sqrt(_peak_energy(speech) / _peak_energy(noise) / 10 ** (snr_db / 10)))


def _peak_energy(audio: Samples) -> float:
    return float((audio[: len(audio) // 2048 * 2048].reshape(-1, 2048) ** 2).sum(axis=1).max())


def _speech_band(audio: Any) -> Samples:
    hertz = np.fft.rfftfreq(len(audio), 1 / RATE)
    inside = (hertz >= SPEECH_BAND[0]) & (hertz <= SPEECH_BAND[1])
    return np.asarray(np.fft.irfft(np.fft.rfft(audio) * inside, len(audio)), np.float32)


def _in_room(audio: Samples, seat: int, microphone: int) -> Samples:
    response = _responses()[microphone][seat]
    size = 1 << (len(audio) + len(response)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))
    return np.asarray(heard[: len(audio)], np.float32)


@cache
def _responses() -> list[list[Samples]]:
    """By microphone, and then by seat. Each seat has a phone, 0.43 m from the mouth; the laptop comes last."""
    absorption, order = pyroomacoustics.inverse_sabine(RT60, _ROOM)
    room = pyroomacoustics.ShoeBox(
        _ROOM, RATE, materials=pyroomacoustics.Material(absorption), max_order=order
    )
    for angle in np.linspace(0.2, 0.2 + 2 * np.pi, _SEATS, endpoint=False):
        outward = np.array([np.cos(angle), np.sin(angle), 0])
        room.add_source(_LAPTOP + 0.954 * outward + (0, 0, 0.3))
        room.add_microphone(_LAPTOP + 0.646 * outward)
    room.add_microphone(_LAPTOP)
    room.compute_rir()
    return [list(responses) for responses in room.rir]
