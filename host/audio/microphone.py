"""Buffer the microphone, and open it again when it is unplugged, frozen or back from sleep."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import soxr

from host.audio import RATE, Samples, decibels, devices
from host.audio.devices import BLOCK_SECONDS, Loudspeaker, NoDevice

SILENT_TOO_LONG = 1.5
"""A dead device raises nothing: its blocks just stop coming."""
MOST_BACKLOG = round(10 / BLOCK_SECONDS)


class Block(NamedTuple):
    heard: Samples
    played: Samples
    prompt: int
    captured: float


class Microphone:
    def __init__(self, device: str | None, speaker: Loudspeaker | None = None) -> None:
        self.prompt = 0
        """Stamped on each block as it is captured."""
        self.level: float | None = None
        self._device, self._speaker = device, speaker
        self._blocks: queue.Queue[tuple[Samples, int, list[Samples], int, float]] = queue.Queue(MOST_BACKLOG)
        self._resamplers: dict[tuple[str, int], Any] = {}
        self._last_block = time.monotonic()
        self._closed = threading.Event()
        self._stream: Any = devices.open_stream("input", device, self._capture)

    @property
    def backlog(self) -> float:
        return self._blocks.qsize() * BLOCK_SECONDS

    def read(self, timeout: float) -> Block | None:
        try:
            heard, rate, played, prompt, captured = self._blocks.get(timeout=timeout)
        except queue.Empty:
            return None
        far = np.concatenate([np.zeros(0, np.float32), *played])
        far_rate = self._speaker.rate if self._speaker else RATE
        return Block(
            self._resample("heard", heard, rate), self._resample("played", far, far_rate), prompt, captured
        )

    def watch(self, on_change: Callable[[bool], None]) -> None:
        """From now on, tell `on_change` whether the microphone works, each time that this changes."""
        threading.Thread(target=self._notice, args=[on_change], name="microphone watch", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._stream.close()

    def _resample(self, name: str, audio: Samples, rate: int) -> Samples:
        if (name, rate) not in self._resamplers:
            self._resamplers[name, rate] = soxr.ResampleStream(rate, RATE, 1, quality="LQ")  # the least delay
        return np.asarray(self._resamplers[name, rate].resample_chunk(audio), np.float32)

    def _capture(self, block: Samples, rate: int) -> None:
        self._last_block, self.level = time.monotonic(), decibels(block)
        sent = self._speaker.played if self._speaker else None
        played = [sent.popleft() for _ in range(len(sent))] if sent else []
        with suppress(queue.Full):
            self._blocks.put_nowait((block.copy(), rate, played, self.prompt, self._last_block))

    def _notice(self, on_change: Callable[[bool], None]) -> None:
        wall_clock = time.time()
        while not self._closed.wait(0.25):
            slept, wall_clock = time.time() - wall_clock > 5, time.time()
            if slept or time.monotonic() - self._last_block > SILENT_TOO_LONG:
                self.level = None
                on_change(False)
                self._recover()
                on_change(True)
                wall_clock = time.time()

    def _recover(self) -> None:
        works = False
        while not (works or self._closed.is_set()):
            with devices.REOPENING:
                works = self._reopen()

    def _reopen(self) -> bool:
        self._stream.close()
        with suppress(NoDevice):
            self._stream = devices.open_stream("input", self._device, self._capture)
        opened = time.monotonic()
        self._closed.wait(1)
        works = self._last_block > opened + 0.5
        if not works:
            if self._speaker:  # a rescan would cut it off
                self._speaker.wait(10)
                self._speaker.close()
            self._stream.close()
            devices.rescan()
        if self._speaker and (self._speaker.stalled or not works):
            with suppress(NoDevice):
                self._speaker.reopen()
        return works
