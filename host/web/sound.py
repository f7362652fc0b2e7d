"""Take in what phones hear, within limits, and know which of them are listening."""

import time
from collections.abc import Callable, Mapping

import numpy as np

from grammars.en.screens import words
from host.messages import PhoneSound
from host.web.requests import Rejected

RATES = range(8000, 96001)
MAX_BYTES = 200_000
BURST_SECONDS = 10.0
"""How much more sound than real time a seat may send, to catch up after a stall."""
QUIET_FOR = 3.0
"""Seconds without sound after which a phone no longer counts as listening."""


class Intake:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._allowances: dict[str, tuple[float, float]] = {}
        self._listening_until: dict[str, float] = {}

    @property
    def listening(self) -> frozenset[str]:
        return frozenset(seat for seat, until in list(self._listening_until.items()) if until > self._clock())

    def take(self, seat: str, query: Mapping[str, str], body: bytes) -> PhoneSound:
        rate = query.get("rate", "")
        if not (rate.isascii() and rate.isdigit() and len(rate) < 7 and int(rate) in RATES) or len(body) % 2:
            raise Rejected(400, words("bad_sound", least=RATES[0], most=RATES[-1]))
        now, audio = self._clock(), (np.frombuffer(body, "<i2") / 32768).astype(np.float32)
        allowance, then = self._allowances.get(seat, (BURST_SECONDS, now))
        allowance = min(BURST_SECONDS, allowance + 1.05 * (now - then)) - len(audio) / int(rate)
        if allowance < 0:
            raise Rejected(429, words("sound_too_fast"))
        sound = PhoneSound(seat, audio, int(rate), held="held" in query, last="last" in query)
        self._allowances[seat] = allowance, now
        self._listening_until[seat] = now if sound.last else now + QUIET_FOR
        return sound
