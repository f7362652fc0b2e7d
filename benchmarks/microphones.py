"""Six phones that stream to a running host, in real time, as hands-free microphones do."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import numpy as np
import soxr

from audio_fixtures.virtual_card import Sounds
from benchmarks.hosting import Host
from benchmarks.scenes import at_a_phone
from host.audio import RATE, Samples

PLAYERS = ("Ann", "Bob", "Cy", "Dee", "Eve", "Frank")
TABLE = f"players: [{', '.join(PLAYERS)}]\nenvelope: [white, pipe, lounge]\n"
PHONE_RATE, BLOCK_SECONDS, CAPTURE_SECONDS = 48000, 0.05, 0.05


class Microphones:
    def __init__(self, room: Sounds, chatter: Samples | None) -> None:
        """With `chatter`, the two players across from the speaker talk into their own phones all the time."""
        self._room = room
        self._chatter = (
            None if chatter is None else soxr.resample(chatter[: 120 * RATE] / 20, RATE, PHONE_RATE)
        )
        self._speaker, self._since, self._onset = 0, float("inf"), 0.0
        self._clips: list[Samples] = []

    def hear_next(self, speech: Samples, speaker: int) -> None:
        """The phones hear it in step with the room's next sound."""
        heard = (
            speech if seat == speaker else at_a_phone(speech, speaker, seat) for seat in range(len(PLAYERS))
        )
        self._since = float("inf")
        self._clips = [soxr.resample(audio, RATE, PHONE_RATE) for audio in heard]
        self._speaker, self._onset = speaker, float(np.argmax(np.abs(speech) > 0.01)) / RATE
        self._since = time.monotonic()

    @contextmanager
    def streaming(self, host: Host) -> Iterator[None]:
        stopped = threading.Event()
        threads = [
            threading.Thread(target=self._stream, args=[host.phone(player), seat, stopped])
            for seat, player in enumerate(PLAYERS)
        ]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stopped.set()
            for thread in threads:
                thread.join()

    def _stream(self, phone: httpx.Client, seat: int, stopped: threading.Event) -> None:
        rng, size, start = np.random.default_rng(seat), int(BLOCK_SECONDS * PHONE_RATE), time.monotonic()
        while not stopped.wait(start + BLOCK_SECONDS + CAPTURE_SECONDS - time.monotonic()):
            block = rng.normal(0, 3e-4, size)
            began = next((moment for moment in self._room.moments[-600:] if moment > self._since), None)
            if began and (at := round((start - began + self._onset) * PHONE_RATE)) > -size:
                part = np.pad(self._clips[seat][max(at, 0) : at + size], (max(-at, 0), 0))
                block[: len(part)] += part
            if self._chatter is not None and (seat - self._speaker) % len(PLAYERS) in (3, 4):
                at = round((start + 17 * seat) * PHONE_RATE) % (len(self._chatter) - size)
                block += self._chatter[at : at + size]
            pcm = (np.clip(block, -1, 1) * 32767).astype("<i2").tobytes()
            phone.post(f"sound?rate={PHONE_RATE}", content=pcm).raise_for_status()
            start += BLOCK_SECONDS
