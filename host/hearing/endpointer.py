"""Find where someone stops speaking, though others talk on: where the level falls below the speaker's own."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from host.audio import RATE, Samples, decibels
from host.hearing.silero import SpeechDetector

FRAME = 512
"""32 ms. The lengths below are in frames."""
FRAME_SECONDS = FRAME / RATE
DROP_DB = 7
QUIET_ROOM_DROP_DB = 13
QUIET_ROOM_DB = 27
"""How far a voice stands above the background in a quiet room."""
BURIED_DB = 9
"""Talk in the background seldom stands further above it."""
SAME_BREATH_DB = 5
SHORT_PAUSE = 6
"""Long enough to start decoding."""
BRIEF_PAUSE = 9
"""Long enough to act on words that are complete."""
FULL_PAUSE = 13
"""Long enough to act on any. One frame less splits "next turn" at its soft middle."""
LATE = 4
"""The speaker's level is judged anew at each frame, so a pause may be recognised a little after its time."""
LEVEL_SPAN = 47
LEAST_SPEECH = 2
LEAST_MISSED = 10
MOST_GAIN = 10
LOOK_BACK = 220
PRE_ROLL = 5
KEPT = 400


@dataclass(frozen=True)
class Pause:
    start: int
    end: int
    """The utterance's frames, counted from the start of the stream."""
    level: float
    frames: int
    """Of the pause so far."""
    noisy: bool = False
    buried: bool = False
    """It is likelier part of the room's noise than a player who is speaking to the host."""

    @property
    def full(self) -> bool:
        return self.frames == FULL_PAUSE


class Endpointer:
    def __init__(self) -> None:
        self._detector = SpeechDetector()
        self._frames: deque[Samples] = deque(maxlen=KEPT)
        self._levels: deque[float] = deque(maxlen=KEPT)
        self._speech_levels: deque[float] = deque(maxlen=KEPT)
        """The same, with minus infinity where a frame is not speech."""
        self._earlier = deque([Pause(0, 0, -100, FULL_PAUSE)], maxlen=8)
        self._peak = 0.0
        self.count = 0
        self.settled = 0
        """No utterance reaches back before this frame."""

    def feed(self, frame: Samples) -> Pause | None:
        self.count += 1
        self._frames.append(frame)
        self._levels.append(decibels(frame))
        # The detector misses faint speech, so it is given the sound turned up.
        self._peak = max(float(np.abs(frame).max()), self._peak * 0.99, 0.3 / MOST_GAIN)
        louder = frame * np.float32(max(1, 0.3 / self._peak))
        self._speech_levels.append(self._levels[-1] if self._detector.odds(louder) > 0.25 else -np.inf)
        if pause := self._pause(FULL_PAUSE):
            self.end_at(pause)
        return pause or self._pause(BRIEF_PAUSE) or self._pause(SHORT_PAUSE)

    def end_at(self, pause: Pause) -> None:
        """The utterance is over, even if its pause is not full, and is not to be reported again."""
        self._earlier.append(pause)

    @property
    def _last(self) -> Pause:
        return self._earlier[-1]

    def audio(self, start: int, end: int) -> Samples:
        return np.concatenate(list(islice(self._frames, self._index(start), self._index(end))))

    def voiced(self, start: int, end: int, least_level: float) -> int:
        """How many frames hold speech of at least that level."""
        levels = islice(self._speech_levels, self._index(start), self._index(end))
        return sum(level >= least_level for level in levels)

    def missed_before(self, pause: Pause, earliest: int) -> Pause | None:
        """The loudest speech since `earliest`, if it is too loud for the background. It had no pause of its
        own, as a louder voice followed at once, or the talk round it never let up."""
        first, last = self._index(max(earliest, pause.start - LOOK_BACK)), self._index(pause.start)
        levels = np.array(self._speech_levels)[first:last]
        level = float(np.sort(levels)[-LEAST_MISSED]) if len(levels) >= LEAST_MISSED else -np.inf
        if level < pause.level - 2 * (DROP_DB if pause.noisy else QUIET_ROOM_DROP_DB):
            return None
        loud, peak, offset = levels >= level - DROP_DB - 3, int(levels.argmax()), pause.start - len(levels)
        start = _reach_back(loud, peak, 0, FULL_PAUSE)
        end = len(loud) - _reach_back(loud[::-1], len(loud) - 1 - peak, 0, FULL_PAUSE)
        start, end = offset + max(start - PRE_ROLL, 0), min(offset + end + SHORT_PAUSE, pause.start)
        return replace(pause, start=start, end=end, level=level)

    def _index(self, frame: int) -> int:
        return max(0, len(self._frames) - (self.count - frame))

    def _pause(self, length: int) -> Pause | None:
        """The utterance that ended `length` frames ago, if one did."""
        leeway, backwards = LATE if length == FULL_PAUSE else 1, reversed(self._speech_levels)
        in_the_pause = max(islice(backwards, length))
        if max(islice(backwards, leeway), default=-np.inf) <= in_the_pause:
            return None  # as at most frames, which are thus spared the work below
        levels, speech = np.array(self._levels), np.isfinite(self._speech_levels)
        end = len(levels) - length
        own = slice(max(end - LEVEL_SPAN, self._index(self._last.end)), max(end, 0))
        if speech[own].sum() < LEAST_SPEECH:
            return None
        level = float(np.percentile(levels[own][speech[own]], 85))
        # In a quiet room, a voice that only trails off has not stopped.
        background = float(np.percentile(levels, 30))
        drop = np.clip(level - background - QUIET_ROOM_DB + QUIET_ROOM_DROP_DB, DROP_DB, QUIET_ROOM_DROP_DB)
        loud = (levels >= level - drop) & speech
        last_loud = np.flatnonzero(loud[own.start :])[-1] + own.start
        if not end - leeway <= last_loud < end:
            return None
        end = int(last_loud) + 1
        if level < self._last.level - 2 * DROP_DB and self.count - length - self._last.end < FULL_PAUSE:
            return None  # only the last utterance dying away
        earliest = min(end - 1, max(end - LOOK_BACK, self._index(self.settled)))
        noisy, last_end = level - background < QUIET_ROOM_DB, self._index(self._last.end)
        fainter_voice = noisy and level < self._last.level - DROP_DB
        # A louder voice must not be heard again.
        for louder in (own for own in self._earlier if noisy and level < own.level - DROP_DB):
            earliest = min(end - 1, max(earliest, self._index(louder.end) - SHORT_PAUSE))
        start = _beginning(levels, end, earliest, last_end, level, drop)
        loudest = max(level, float(np.percentile(levels[start:end], 90)))
        buried = loudest - background < BURIED_DB or (fainter_voice and start - last_end < 2 * FULL_PAUSE)
        first = self.count - len(levels)
        start, end = first + max(start - PRE_ROLL, earliest), first + end + SHORT_PAUSE
        return Pause(start, end, level, length, noisy, buried)


def _beginning(levels: np.ndarray, end: int, earliest: int, last_end: int, level: float, drop: float) -> int:
    """By level alone, as in noise the detector wakes up late."""
    loud, gap = levels >= level - drop, FULL_PAUSE + round(drop - DROP_DB)
    start = _reach_back(loud, end - 1, earliest, gap)
    # A gap that did not count as a pause at the time must not now cut off the words before it.
    start = _reach_back(levels >= level - SAME_BREATH_DB, start, max(earliest, last_end), 2 * FULL_PAUSE)
    return _soft_beginning(levels, _reach_back(loud, start, earliest, gap), earliest, level)


def _reach_back(loud: np.ndarray, start: int, earliest: int, longest_gap: int) -> int:
    for frame in range(start - 1, earliest - 1, -1):
        if start - frame > longest_gap:
            break
        if loud[frame]:
            start = frame
    return start


def _soft_beginning(levels: np.ndarray, start: int, earliest: int, level: float) -> int:
    """Take in a quiet first word that stands out from what came before: "should I accuse" must keep its first."""
    before = levels[max(0, start - 50) : max(0, start - 18)]
    background = np.percentile(before, 90) if len(before) else -100
    return _reach_back(levels >= max(level - 25, background + 2), start, max(earliest, start - 18), 4)
