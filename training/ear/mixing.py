"""Put dry clips at a table. The label is only what is said near the microphone, so the ear learns to leave the rest."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import soxr
from numpy.typing import ArrayLike
from scipy.signal import butter, fftconvolve, sosfilt

from benchmarks.dining_room import levelled
from host.audio import RATE, Samples
from training.ear import rooms
from training.ear.clips import Clip, Line
from training.ear.recordings import GAMES
from training.ear.sentences import Script

SHARES = {
    "children": 11, "adults": 8, "flight-of-the-amazon-queen": 16, "beneath-a-steel-sky": 15,
    "kokoro": 14, "piper": 19, "flite": 12, "espeak": 5,
}  # fmt: skip
"""Half is real speech. With less, the ear fits the synthetic voices and gets worse on real ones."""
WORDLESS = 0.06
_HIGHS = butter(4, 5000, "highpass", fs=RATE, output="sos")
_LOWS = butter(8, 5200, fs=RATE, output="sos")


class Window(NamedTuple):
    """A stretch of sound, such as the endpointer cuts."""

    audio: Samples
    dry: Samples
    """The near speech alone."""
    prompt: str
    text: str


class Mixer:
    def __init__(self, clips: Sequence[Clip], all_rooms: Sequence[rooms.Room], kitchen: Samples) -> None:
        self._rooms, self._kitchen = list(all_rooms), kitchen
        self._host = [clip for clip in clips if clip.line.topic == "host"]
        self._by_source: dict[str, list[Clip]] = {}
        for clip in clips:
            if clip.line.topic != "host":
                self._by_source.setdefault(clip.source.split(":")[0], []).append(clip)

    def window(self, rng: np.random.Generator) -> Window:
        if rng.random() < WORDLESS:
            return self._wordless(rng)
        return self.of([self._any(rng) for _ in range(rng.choice([1, 2, 3], p=[0.87, 0.11, 0.02]))], rng)

    def of(self, clips: Sequence[Clip], rng: np.random.Generator) -> Window:
        """The clips are said one after another, from either of the near seats."""
        room, in_a_room = self._rooms[rng.integers(len(self._rooms))], rng.random() < 0.82
        voices = [_with_a_pause(_varied(clip, rng), rng) * _gain(rng.uniform(-2, 2)) for clip in clips]
        gaps = [min(0.03 + rng.exponential(0.25), 1.5), *rng.uniform(0.1, 0.6, len(clips) - 1)]
        starts = np.cumsum(
            [int(gap * RATE) + len(own) for gap, own in zip(gaps, [(), *voices], strict=False)]
        )
        length = starts[-1] + len(voices[-1]) + int(RATE * min(0.03 + rng.exponential(0.17), 1))
        dry = [
            np.pad(own, (start, length - start - len(own))) for own, start in zip(voices, starts, strict=True)
        ]
        near = sum(_heard(own, room[rng.integers(2)]) if in_a_room else own for own in dry)
        sound = levelled(np.asarray(near))
        if rng.random() < (0.8 if in_a_room else 0.25):
            sound = sound + self._talk(length, room, rng.choice([1, 2, 2, 3]), rng) * _gain(
                -rng.uniform(5.5, 16)
            )
        if self._host and rng.random() < 0.08:
            sound = sound + self._echo_of_the_host(length, room, rng) * _gain(-rng.uniform(9, 22))
        if rng.random() < 0.5:
            sound = sound + self._noise(length, room, rng) * _gain(-rng.uniform(2, 25))
        sound = sound + levelled(rooms.hum(length, rng)) * _gain(-rng.uniform(22, 70))
        if rng.random() < 0.08:  # a soft ending falls outside the window
            sound = sound[: starts[-1] + len(voices[-1]) - int(rng.uniform(0, 0.08) * RATE)]
        lines = [clip.line for clip in clips]
        text = " ".join(line.text for line in lines if line.text)
        return Window(
            _turned_up(sound), _turned_up(np.sum(dry, axis=0)[: len(sound)]), _prompt(lines, rng), text
        )

    def _wordless(self, rng: np.random.Generator) -> Window:
        """Noise, or talk in which no voice stands out."""
        room, length = self._rooms[rng.integers(len(self._rooms))], int(RATE * rng.uniform(0.4, 2.2))
        if (kind := rng.random()) < 0.4:
            sound = self._noise(length, room, rng)
        elif kind < 0.65:
            sound = self._talk(length, room, int(rng.integers(4, 7)), rng)
        else:
            sound = _loudest_snatch(self._talk(3 * RATE, room, int(rng.integers(2, 4)), rng), rng)
            length = len(sound)
        sound = sound + levelled(rooms.hum(length, rng)) * _gain(-rng.uniform(10, 60))
        return Window(_turned_up(sound), np.zeros(length, np.float32), _prompt([Line("", "clue")], rng), "")

    def _any(self, rng: np.random.Generator) -> Clip:
        shares = np.array([SHARES[source] for source in self._by_source])
        own = list(self._by_source.values())[rng.choice(len(shares), p=shares / shares.sum())]
        return own[rng.integers(len(own))]

    def _talk(self, length: int, room: rooms.Room, talkers: int, rng: np.random.Generator) -> Samples:
        """From the same clips, so that no kind of voice and no sentence is only ever in the background."""
        heard = []
        for talker in range(talkers):
            said = np.zeros(0, np.float32)
            while len(said) < length + RATE:
                pause = np.zeros(int(RATE * rng.uniform(0, 0.15)), np.float32)
                said = np.concatenate([said, levelled(self._any(rng).audio), pause])
            start = rng.integers(len(said) - length)
            heard.append(_heard(said[start : start + length], room[2 + talker % 4]))
        return levelled(np.sum(heard, axis=0))

    def _echo_of_the_host(self, length: int, room: rooms.Room, rng: np.random.Generator) -> Samples:
        """The end of one of its lines, which a player has not waited for."""
        said = self._host[rng.integers(len(self._host))].audio[-int(length * rng.uniform(0.2, 1)) :]
        return levelled(_heard(np.pad(said, (0, length - len(said))), room[-1]))

    def _noise(self, length: int, room: rooms.Room, rng: np.random.Generator) -> Samples:
        if (kind := rng.random()) < 0.5:
            start = rng.integers(len(self._kitchen) - length)
            return levelled(self._kitchen[start : start + length])
        return (
            levelled(_heard(rooms.clatter(length, rng), room[1]))
            if kind < 0.85
            else levelled(rooms.hum(length, rng)) / np.float32(3)
        )


def _loudest_snatch(talk: Samples, rng: np.random.Generator) -> Samples:
    """What the endpointer cuts out of talk that never stops. It resembles a "no" or a "stop"."""
    middle = RATE // 2 + 1600 * int(talk[RATE // 2 : -RATE // 2].reshape(-1, 1600).std(axis=1).argmax()) + 800
    return talk[middle - int(RATE * rng.uniform(0.2, 0.5)) : middle + int(RATE * rng.uniform(0.25, 0.45))]


def _prompt(lines: Sequence[Line], rng: np.random.Generator) -> str:
    return Script(Random(rng.random())).prompt(lines)


def _varied(clip: Clip, rng: np.random.Generator) -> Samples:
    """Another throat and another microphone. The actors were recorded without highs, which must not give them away."""
    size = rng.uniform(0.93, 1.08) if clip.synthetic else rng.uniform(0.88, 1.18)
    audio = soxr.resample(clip.audio, RATE * size, RATE, "LQ")
    if clip.source in GAMES and rng.random() < 0.6:
        audio = audio + sosfilt(_HIGHS, np.abs(np.diff(audio, 2, prepend=[0, 0]))) * rng.uniform(0.1, 0.6)
    elif clip.synthetic and rng.random() < 0.2:
        audio = sosfilt(_LOWS, audio)
    audio = audio - rng.uniform(-0.6, 0.85) * np.roll(audio, 1)
    swell = np.interp(np.arange(len(audio)), np.linspace(0, len(audio), 4), _gain(rng.uniform(-2.5, 2.5, 4)))
    return levelled(audio * swell)


def _with_a_pause(audio: Samples, rng: np.random.Generator) -> Samples:
    """Now and then the speaker stops to think, where there is a gap between words."""
    levels = audio[: len(audio) // 800 * 800].reshape(-1, 800).std(axis=1)
    gaps = np.flatnonzero(levels[5:-5] < levels.max() / 30) + 5
    if rng.random() > 0.12 or not len(gaps):
        return audio
    return np.insert(audio, rng.choice(gaps) * 800 + 400, np.zeros(int(RATE * rng.uniform(0.15, 0.9))))


def _heard(audio: Samples, path: Samples) -> Samples:
    return np.asarray(fftconvolve(audio, path)[: len(audio)], np.float32)


def _gain(decibels: ArrayLike) -> np.ndarray:
    return np.asarray(10 ** (np.asarray(decibels) / 20), np.float32)


def _turned_up(audio: np.ndarray) -> Samples:
    return np.asarray(audio * 0.5 / np.abs(audio).max(), np.float32)
