"""Keep the host from hearing itself, yet notice people who talk over it.

While the loudspeaker sounds, the microphone is held back and replaced by silence. If echo cancellation
shows that someone else is speaking, what was held is released instead.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.audio import RATE, Samples, decibels
from host.audio.late_echo import LateEcho

STEP = RATE // 50
"""20 ms. The lengths below are in steps."""
DIRECT_ECHO = 9
TAIL = 20
"""How long after the loudspeaker's last sound its echo may still come."""
HELD = 30
INTERRUPTION = 10
LEARNING = 100
"""The canceller needs this much of the host's speech before what it leaves can be taken for a person."""
ABOVE_THE_ROOM_DB = 12
QUIETEST_PERSON_DB = -45
MOST_CANCELLED_DB = 9
SAME_SOUND = 0.7
"""At this correlation with what the loudspeaker played, half of a sound's energy is echo."""
LONGEST_BURST = 18
DRIFT_SPAN = 100
MOST_DRIFT = 3


class Step(NamedTuple):
    audio: Samples
    prompt: int
    over_host: bool


class _Held(NamedTuple):
    step: Step
    heard: Samples
    person: bool


class _Playback:
    """What the loudspeaker was given, in step with the microphone.

    It comes in bursts, and each sample dropped or added makes the canceller lose the echo for a while. So
    only a surplus that lasts, or that is too big for a burst, is dropped.
    """

    def __init__(self) -> None:
        self.waiting = np.zeros(0, np.float32)
        self._surpluses: deque[int] = deque([0], maxlen=DRIFT_SPAN)

    def add(self, played: Samples, needed: int) -> None:
        self.waiting = np.concatenate([self.waiting, played])
        if len(self.waiting) > needed + LONGEST_BURST * STEP:
            self._drop(len(self.waiting) - needed)
        elif (lasting := min(self._surpluses)) > MOST_DRIFT * STEP:
            self._drop(lasting)

    def take(self) -> Samples:
        step, self.waiting = self.waiting[:STEP], self.waiting[STEP:]
        self._surpluses.append(len(self.waiting))
        return step if len(step) == STEP else np.pad(step, (0, STEP - len(step)))

    def _drop(self, samples: int) -> None:
        self.waiting = self.waiting[samples:]
        self._surpluses.append(0)


class EchoGate:
    def __init__(self, on_interruption: Callable[[], None]) -> None:
        self._on_interruption = on_interruption
        self._canceller = EchoCanceller(RATE)
        self._heard = np.zeros(0, np.float32)
        self._playback = _Playback()
        self._late = LateEcho(STEP)
        self._held: deque[_Held] = deque()
        self._played: deque[Samples] = deque(maxlen=HELD + TAIL)
        self._room: deque[float] = deque([-100.0], maxlen=200)
        self._since_sound = TAIL
        self._learnt = self._opened_at = 0
        self._open = False
        """Someone has interrupted, so nothing is held until the echo has gone."""

    @property
    def seconds_held(self) -> float:
        return (len(self._held) * STEP + len(self._heard)) / RATE

    @property
    def seconds_late(self) -> float:
        """Of the loudspeaker, beyond what the gate copes with alone."""
        return self._late.steps_late * STEP / RATE

    def feed(self, heard: Samples, played: Samples, prompt: int) -> Iterator[Step]:
        """`played` is what the loudspeaker was given since the last call."""
        self._heard = np.concatenate([self._heard, heard])
        self._playback.add(played, len(self._heard))
        while len(self._heard) >= STEP:
            near, self._heard = self._heard[:STEP], self._heard[STEP:]
            yield from self._step(near, self._late.sounding_now(near, self._playback.take()), prompt)

    def _step(self, near: Samples, far: Samples, prompt: int) -> Iterator[Step]:
        sounding = max(np.abs(far).max(), np.abs(self._playback.waiting).max(initial=0)) > 0.003
        self._since_sound = 0 if sounding else self._since_sound + 1
        self._learnt += bool(sounding)
        self._played.append(far)
        if self._since_sound > TAIL:
            self._open = False
            yield from self._release(self._someone_spoke(3))
            self._room.append(decibels(near))
            yield Step(near, prompt, False)
            return
        cleaned = self._canceller.process(near, far)
        level, over_host = decibels(cleaned), self._since_sound <= DIRECT_ECHO
        least = max(float(np.percentile(self._room, 30)) + ABOVE_THE_ROOM_DB, QUIETEST_PERSON_DB)
        person = self._learnt > LEARNING and level > max(least, decibels(near) - MOST_CANCELLED_DB)
        step = Step(cleaned if over_host else near, prompt, over_host)
        if self._open:
            self._open = self._since_sound > 0 or self._held_open()
            yield step
            return
        self._held.append(_Held(step, near, person))
        if person and self._someone_spoke(INTERRUPTION):
            self._open, self._opened_at = True, self._learnt
            self._on_interruption()
            yield from self._release(True)
        elif len(self._held) > HELD:
            yield self._held.popleft().step._replace(audio=np.zeros(STEP, np.float32))

    def _someone_spoke(self, steps: int) -> bool:
        """When the echo's delay changes, the canceller lets it through for a while. That is not a person."""
        uncancelled = np.flatnonzero([held.person for held in self._held])
        if len(uncancelled) < steps:
            return False
        heard = np.stack([held.heard for held in self._held])
        played = np.concatenate([*self._played, self._playback.waiting])
        # On a busy machine the delay may change again meanwhile, and then only one half matches.
        halves = np.array_split(uncancelled, 2) if len(uncancelled) >= INTERRUPTION else []
        masks = (np.isin(range(len(heard)), part)[:, None] for part in (uncancelled, *halves))
        return all(_best_correlation((heard * mask).ravel(), played) < SAME_SOUND for mask in masks)

    def _held_open(self) -> bool:
        """The host may not stop: it gives way only once in a line."""
        return self._learnt - self._opened_at < DIRECT_ECHO

    def _release(self, spoken: bool) -> Iterator[Step]:
        """From just before the person began; silence before that."""
        first = (
            next((n for n, held in enumerate(self._held) if held.person), 0) - 8
            if spoken
            else len(self._held)
        )
        for number in range(len(self._held)):
            step = self._held.popleft().step
            yield step if number >= first else step._replace(audio=np.zeros(STEP, np.float32))


def _best_correlation(sound: Samples, source: Samples) -> float:
    """Over all delays, and only where `sound` is not zero."""

    def sliding(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        size = 1 << (len(a) + len(b)).bit_length()
        return np.fft.irfft(np.fft.rfft(a.astype(float), size).conj() * np.fft.rfft(b.astype(float), size))

    energies = np.maximum(sliding(sound != 0, source**2), 1e-3) * float((sound**2).sum())
    return float((np.abs(sliding(sound, source)) / np.sqrt(energies)).max())
