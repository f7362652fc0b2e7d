"""Speak the host's lines through the loudspeaker, starting before a whole line is rendered."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import Any, cast

import numpy as np
import soxr

from host.audio import LATE, RATE, Samples, devices
from host.messages import SoundCue
from host.speech import cues
from host.speech.voices import Voice, VoiceError, cause, lacks_speech, pronounceable, trimmed

GAP = 0.2
"""Seconds between the pieces of a line."""
STALLED = 2.0
HUNG = 10.0
"""Seconds that a voice gets for one piece."""
MOST_HUNG = 3
"""A thread cannot be killed, so with this many stuck in the voice, no more are sent in."""
LONGEST_INTERRUPTION = 8.0
BETWEEN_RESCANS = 4.0
BLOCKS_THAT_PROVE_IT = 15
_A_CUE = "(cue)"
"""In place of who speaks."""
_CLAUSES = re.compile(r"\S.{0,55}(?:,(?= )|$)|\S.*?(?:,(?= )|$)", re.DOTALL)
"""A long sentence is cut at commas too, as Piper needs about 30 MB for each second that it renders at once."""
_PIECES = re.compile(r"(?<=[.?!:])\s+")


def pieces(text: str) -> list[str]:
    """A line is cut at its stops, so that its opening can come from the cache while the rest is rendered."""
    sentences = _PIECES.split(pronounceable(text))
    return [piece for own in sentences for piece in _CLAUSES.findall(own) if re.search(r"\w", piece)]


class Speaker:
    def __init__(
        self,
        voice: Voice,
        device: devices.Device | None,
        on_trouble: Callable[[str], None],
        *,
        missing: bool = False,
    ) -> None:
        """Raises NoDevice, unless the loudspeaker is known to be `missing`, and is to be waited for."""
        self.on_change: Callable[[bool], None] = lambda _: None
        """Told whether the loudspeaker works, each time that this changes."""
        self.volume = 1.0
        self.speed = 1.0
        self.acknowledges = False
        """Whether a soft sound says "heard you" when a reply is slow to start."""
        self.played: deque[Samples] = deque(maxlen=64)
        """What went to the loudspeaker lately, silence included, for the microphone to tell it from people."""
        self.seconds_busy = 0.0
        """The game's timers stand still for these, so a voice that has failed adds none."""
        self._voices = {"": voice}
        """By who speaks: the host, and each computer player."""
        self._device, self._on_trouble = device, on_trouble
        self._render = lru_cache(maxsize=100)(self._render_in_time)
        self._renderers: list[threading.Thread] = []
        self._changed = threading.Condition()
        self._to_say: deque[tuple[str, str]] = deque()
        self._to_prepare: deque[str] = deque()
        self._sounds: deque[Samples] = deque()
        self._soundings: deque[list[float]] = deque(maxlen=16)
        self._position = 0
        self._hushes = self._blocks = 0
        self._gave_way = False
        self._silent_until = 0.0
        self._last_block = time.monotonic()
        self._voice_works = self._device_works = True
        self._closed = False
        self._stream: Any = None
        self.rate, self._is_there = RATE, not missing
        if missing:
            self._device_works, self._last_block = False, -inf
        else:
            self.reopen()
        devices.users.add(self)
        threading.Thread(target=self._work, name="voice", daemon=True).start()
        threading.Thread(target=self._watch, name="loudspeaker watch", daemon=True).start()

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._last_block > STALLED

    @property
    def is_heard(self) -> bool:
        return self._is_there and self._voice_works

    @property
    def busy(self) -> bool:
        return bool(self._to_say or self._sounds) and not self.stalled

    def sounded(self, start: float, end: float) -> bool:
        """Whether it spoke at any time between the two, on the monotonic clock."""
        return any(began <= end and start <= ended for began, ended in list(self._soundings))

    def reopen(self) -> None:
        with devices.REOPENING:
            self.suspend()
            if not self._closed:
                self._stream = devices.open_stream("output", self._device, self._fill)
                self.rate, self._last_block = int(self._stream.samplerate), time.monotonic()

    def suspend(self) -> None:
        with devices.REOPENING:
            stream, self._stream = self._stream, None
            if stream:
                stream.close()

    def close(self) -> None:
        self._closed = True
        devices.users.discard(self)
        self.suspend()

    def say(self, text: str, who: str = "", sound: SoundCue | None = None) -> None:
        if self.stalled and not self._device_works:
            return  # it would be stale by the time that it could be heard
        with self._changed:
            if who not in self._voices:
                self._voices[who] = self._voices[""].other(len(self._voices))
            self._to_say.extend([(sound, _A_CUE)] if sound else [])
            self._to_say.extend((piece, who) for piece in pieces(text))
            self._changed.notify()
        if self.acknowledges:
            timer = threading.Timer(LATE, self._still_rendering, [self._hushes])
            timer.daemon = True
            timer.start()

    def prepare(self, texts: Iterable[str]) -> None:
        """Render likely lines while there is nothing to say."""
        if not self._is_there:
            return
        with self._changed:
            self._to_prepare = deque(dict.fromkeys(piece for text in texts for piece in pieces(text)))
            self._changed.notify()

    def play(self, audio: Samples, rate: int) -> None:
        self._sounds.append(soxr.resample(audio, rate, self.rate))

    def acknowledge(self) -> None:
        with self._changed:
            if self.acknowledges and not (self._sounds or self.sounded(time.monotonic() - 1, inf)):
                self.play(cues.cue("heard"), cues.RATE)

    def hush(self) -> None:
        with self._changed:
            self._hushes += 1
            self._to_say.clear()
            self._sounds.clear()
            self._position, self._gave_way, self._silent_until = 0, False, 0.0

    def give_way(self) -> None:
        """Fall silent for someone, once in a line."""
        with self._changed:
            if self._sounds and not self._gave_way:
                self._gave_way, self._position = True, 0
                self._silent_until = time.monotonic() + LONGEST_INTERRUPTION

    def go_on(self) -> None:
        """Take up the piece that was interrupted, if there is one, and then finish the line."""
        with self._changed:
            self._silent_until = 0.0

    def wait(self, most_seconds: float = 60) -> None:
        deadline = time.monotonic() + most_seconds
        while self.busy and time.monotonic() < deadline:
            time.sleep(0.02)

    def _fill(self, block: Samples, rate: int) -> None:
        block[:] = 0
        with self._changed:  # never held for longer than it takes to move a few pointers
            self._last_block, self._blocks = time.monotonic(), self._blocks + 1
            if self._sounds or (self._to_say and self._voice_works):
                self.seconds_busy += len(block) / rate
            else:
                self._gave_way = False
            if self._sounds and self._last_block >= self._silent_until:
                part = self._sounds[0][self._position : self._position + len(block)]
                block[: len(part)] = np.tanh(part * self.volume)
                self._position += len(part)
                if not self._soundings or self._soundings[-1][1] < self._last_block - GAP:
                    self._soundings.append([self._last_block, 0.0])
                self._soundings[-1][1] = self._last_block + len(block) / rate
                if self._position == len(self._sounds[0]):
                    self._position, self._device_works = 0, True
                    self._sounds.popleft()
        self.played.append(block.copy())

    def _watch(self) -> None:
        """A dead device raises nothing: it just stops asking for blocks."""
        stalled, blocks, rescanned = False, 0, time.monotonic()
        while not self._closed:
            time.sleep(STALLED / 8)
            # Twice running, since it also looks stalled just after the whole process has been held up.
            was_stalled, stalled = stalled, self.stalled and not self._closed
            if not self._is_there and self._blocks > blocks + BLOCKS_THAT_PROVE_IT:
                self._is_there = True
                self.on_change(True)
            if not (was_stalled and stalled):
                continue
            if self._device_works:
                self._device_works = False
                self._report("the loudspeaker takes no sound")
            if self._is_there:
                self._is_there = False
                self.on_change(False)
            self.hush()
            with suppress(devices.NoDevice):
                self.reopen()
            blocks = self._blocks
            if self.stalled and time.monotonic() > rescanned + BETWEEN_RESCANS:
                devices.rescan()
                rescanned = time.monotonic()

    def _report(self, trouble: str) -> None:
        with suppress(Exception):  # there is nobody left to tell, and the thread must live
            self._on_trouble(trouble)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._to_say or (self._to_prepare and self._voice_works))
                wanted, hushes = bool(self._to_say), self._hushes
                piece, who = self._to_say[0] if wanted else (self._to_prepare.popleft(), "")
            sound = self._sound_of(piece, who)
            with self._changed:
                if wanted and hushes == self._hushes:
                    self._to_say.popleft()
                    if sound is None:
                        self._to_say.clear()  # or a hung voice would keep the table waiting for each piece
                    else:
                        self._sounds.append(np.pad(sound, (0, int(GAP * self.rate) if self._to_say else 0)))

    def _still_rendering(self, hushes: int) -> None:
        with self._changed:
            if self._to_say and hushes == self._hushes:
                self.acknowledge()

    def _sound_of(self, piece: str, who: str) -> Samples | None:
        if who == _A_CUE:
            return np.asarray(
                soxr.resample(cues.cue(cast(SoundCue, piece)), cues.RATE, self.rate), np.float32
            )
        try:
            return self._render(piece, who, self.speed, self.rate).astype(np.float32)
        except BaseException as error:  # a library may even call sys.exit
            if self._voice_works:
                self._voice_works = False
                self._report(cause(error))
            return None

    def _render_in_time(self, piece: str, who: str, speed: float, rate: int) -> np.ndarray:
        sound: Future[np.ndarray] = Future()

        def render() -> None:
            try:
                audio, own_rate = self._voices[who].render(piece, speed)
                if lacks_speech(audio, piece):  # or the cache would keep the silence
                    raise VoiceError("the voice gave no sound")
                audio = soxr.resample(trimmed(audio, own_rate), own_rate, rate)
                sound.set_result(np.asarray(audio * 0.6 / np.abs(audio).max(initial=1e-3), np.float16))
            except BaseException as error:
                sound.set_exception(error)

        self._renderers = [thread for thread in self._renderers if thread.is_alive()]
        if len(self._renderers) < MOST_HUNG:
            self._renderers.append(threading.Thread(target=render, name="render", daemon=True))
            self._renderers[-1].start()
            wait([sound], HUNG)
        if not sound.done():
            raise VoiceError("the voice did not answer")
        rendered = sound.result()
        self._voice_works = True  # only here: a piece from the cache proves nothing
        return rendered
