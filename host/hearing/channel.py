"""One microphone's stream: when each frame was heard, and how near a voice is to that microphone."""

from collections import deque
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from host.audio import RATE, SPEECH_BAND, Samples, power_decibels
from host.hearing.endpointer import FRAME, FRAME_SECONDS

KEPT = 500
CLOCK_SPAN = 3.0
"""Seconds over which the quickest delivery is taken for the stream's true time."""
BACKGROUND_PERCENTILE = 15
"""Low enough to be the room's echo and noise, which every microphone gets alike, and so a measure of its gain."""
CRISPNESS_WEIGHT = 1.7
LOUD = 30
"""Times the background's power."""
MOST_SHIFT = 6
"""Frames by which two channels' clocks may disagree."""
LEAST_FRAMES = 8
_WINDOW = np.hanning(FRAME)
_BAND_EDGES = np.round(np.geomspace(*SPEECH_BAND, 5) * FRAME / RATE).astype(int)


class Frame(NamedTuple):
    audio: Samples
    prompt: int
    over_host: bool


class Channel:
    def __init__(self, seat: str | None) -> None:
        self.seat = seat
        """None for the laptop."""
        self.held = False
        """Its button is held down, so all on it is its player's, and for the host."""
        self.waiting: deque[Frame] = deque()
        """Frames that have arrived, and have not been listened to."""
        self.frames = 0
        self._recent: deque[Frame] = deque(maxlen=KEPT if seat is None else 0)
        self._spare = np.zeros(0, np.float32)
        self._bands = np.zeros((KEPT, len(_BAND_EDGES) - 1))
        """A ring, by the number of the frame."""
        self._origins: deque[tuple[float, float]] = deque()
        self._origin = 0.0

    @property
    def ends_at(self) -> float:
        return self.time_of(self.frames)

    @property
    def is_loud(self) -> bool:
        recent = self.bands(self.ends_at - 0.8, self.ends_at).sum(axis=1)
        return bool(len(recent)) and bool(recent.mean() > LOUD * self._background)

    def time_of(self, frame: int) -> float:
        return self._origin + frame * FRAME_SECONDS

    def cut(self, audio: Samples, arrived: float) -> Samples:
        """Returns the frames that are now whole, one a row. Each must then be given to `add`."""
        samples = np.concatenate([self._spare, audio])
        self._origins.append((arrived, arrived - (self.frames * FRAME + len(samples)) / RATE))
        while self._origins[0][0] < arrived - CLOCK_SPAN:
            self._origins.popleft()
        self._origin = min(origin for _, origin in self._origins)
        whole = len(samples) // FRAME * FRAME
        self._spare = samples[whole:]
        return samples[:whole].reshape(-1, FRAME)

    def add(self, frame: Frame) -> None:
        self.waiting.append(frame)
        self._recent.append(frame)
        power = np.abs(np.fft.rfft(frame.audio * _WINDOW)[: _BAND_EDGES[-1]]) ** 2
        self._bands[self.frames % KEPT] = np.add.reduceat(power, _BAND_EDGES[:-1])
        self.frames += 1
        self.__dict__.pop("_background", None)

    def bands(self, start: float, end: float) -> np.ndarray:
        """The power in four parts of the speech band, for as much of that time as has arrived."""
        frames = np.arange(
            max(self._frame_at(start), self.frames - KEPT, 0), min(self._frame_at(end), self.frames)
        )
        return self._bands[frames % KEPT]

    def sound(self, start: float, end: float) -> Samples:
        """The laptop's. What was said over the host is left out, as cancelling the echo changes a voice."""
        first = self.frames - len(self._recent)
        frames = islice(self._recent, *(max(0, self._frame_at(time) - first) for time in (start, end)))
        return np.concatenate([np.zeros(0, np.float32), *(f.audio for f in frames if not f.over_host)])

    def likest(self, levels: np.ndarray, start: float) -> tuple[float, np.ndarray]:
        """The bands, from about `start`, that best follow another channel's levels, with their correlation.

        It is that of the loudest 30 dB, as the depth of a silence says nothing of who spoke.
        """
        starts = self._frame_at(start) + np.arange(-MOST_SHIFT, MOST_SHIFT + 1)
        frames = np.clip(
            starts[:, None] + np.arange(len(levels)), max(0, self.frames - KEPT), self.frames - 1
        )
        bands = self._bands[frames % KEPT]
        rows = np.vstack([levels, power_decibels(bands.sum(axis=2))])
        rows = np.maximum(rows, rows.max(axis=1, keepdims=True) - 30)
        rows -= rows.mean(axis=1, keepdims=True)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
        correlations = rows[1:] @ rows[0]
        return float(correlations.max()), bands[correlations.argmax()]

    def _frame_at(self, time: float) -> int:
        return round((time - self._origin) / FRAME_SECONDS)

    def nearness(self, bands: np.ndarray, loud: np.ndarray) -> float:
        """How far the loud frames stand above this channel's own background, plus how crisply the sound changes:
        echo smears a distant voice. Neither depends on the gain."""
        background = self._background
        floored = power_decibels(np.maximum(bands, background / 30))
        crispness = np.abs(floored[2:] - floored[:-2]).mean()
        return float(
            power_decibels(bands.sum(axis=1))[loud].mean()
            - power_decibels(background)
            + CRISPNESS_WEIGHT * crispness
        )

    @cached_property
    def _background(self) -> float:
        past = self._bands.sum(axis=1)
        heard = past[past > 0]  # not what was silenced while the host spoke
        return float(np.percentile(heard, BACKGROUND_PERCENTILE)) if len(heard) else 1.0
