"""From one microphone's frames to whole utterances: join what a pause split, and decode it."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from host.audio import LATE, Samples
from host.hearing.decoding import Decoded, decode, hints_for, is_complete
from host.hearing.early_decoding import EarlyDecoding
from host.hearing.endpointer import (
    BRIEF_PAUSE,
    DROP_DB,
    FRAME_SECONDS,
    KEPT,
    SHORT_PAUSE,
    Endpointer,
    Pause,
)
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.speakers import Decoding, Speakers
from host.messages import Listening

FRAMES_TO_GO_ON = 28
"""Frames (0.9 s) for which an unfinished sentence waits for its speaker to go on."""
SOFT_ENDING = 20
SHORTEST_REST = 10
CONTEXT = 12
LONGEST_SENTENCE = 340
SAME_SPEAKER_DB = 10
SHORTEST_LONG_COMMAND = 1.5
"""Seconds of speech."""


@dataclass(frozen=True, repr=False)
class Said:
    pause: Pause
    decoded: Decoded
    prompt: int
    audio: Samples
    """With a little of what came before and after, so that it can be played again."""


class Listener:
    def __init__(
        self,
        recognizer: Recognizer,
        listening: Callable[[], Listening],
        wanted: Callable[[Pause], bool] = lambda _: True,
        on_late: Callable[[], None] = lambda: None,
        *,
        shared: bool = False,
    ) -> None:
        """An utterance that is not `wanted` is left to another microphone.

        `on_late` is called, from another thread, when a command has been heard and is slow to be checked.
        On a `shared` microphone, one person may begin as another ends.
        """
        self._on_late, self._shared = on_late, shared
        self._recognizer, self._listening, self._wanted = EarlyDecoding(recognizer), listening, wanted
        self._endpointer = Endpointer()
        self._prompts: deque[tuple[int, bool]] = deque(maxlen=KEPT)
        """For each recent frame, the prompt that stood, and whether the host was speaking."""
        self._unfinished: Decoding | None = None
        self._last: Decoding | None = None
        self._speakers = Speakers(self._endpointer, self._decode, self._is_over_the_host)

    @property
    def mid_sentence(self) -> bool:
        count = self._endpointer.count
        return self._unfinished is not None or self._endpointer.voiced(count - 15, count, -100) > 3

    def utterances(
        self, frame: Samples, prompt: int, over_host: bool, *, time_to_spare: bool = False
    ) -> Iterator[Said]:
        """With `time_to_spare`, decoding starts at the first short pause. The result is the same, but sooner."""
        self._prompts.append((prompt, over_host))
        pause = self._endpointer.feed(frame)
        if pause and self._ends_the_utterance(pause, time_to_spare):
            yield from self._conclude(pause)
        elif self._unfinished and self._given_up(self._unfinished.pause):
            yield from self._deliver(self._with_its_soft_ending(self._unfinished))

    def _ends_the_utterance(self, pause: Pause, time_to_spare: bool) -> bool:
        whole, listening = self._from_its_opener(pause), self._listening()
        if pause.frames == SHORT_PAUSE and not time_to_spare:
            return False
        if not self._wanted(whole):
            self._speakers.heard_to = pause.end
            return False
        if pause.full:
            return True
        # The recogniser remembers this, so it is ready when the pause has lasted long enough.
        texts = self._recognizer.texts(self._audio(whole.start, whole.end), hints_for(listening))
        if complete := pause.frames == BRIEF_PAUSE and is_complete(texts, listening):
            self._endpointer.end_at(pause)
        return complete

    def _from_its_opener(self, pause: Pause) -> Pause:
        earlier = self._unfinished.pause if self._unfinished else None
        if earlier and pause.end - earlier.start <= LONGEST_SENTENCE:
            return pause if _outspoken(earlier, by=pause) else replace(pause, start=earlier.start)
        return pause

    def _conclude(self, pause: Pause) -> Iterator[Said]:
        latest = None
        if earlier := self._unfinished:
            if _while_they_think(earlier.pause, pause):
                return
            if (latest := self._joined(earlier, pause)) is None:
                earlier = self._with_its_soft_ending(earlier)
                yield from self._deliver(earlier)
                pause = replace(pause, start=max(pause.start, earlier.pause.end))
                if pause.end - pause.start < SHORTEST_REST:
                    return
        latest = latest or Decoding(pause, self._decode(pause))
        if latest.decoded.unfinished:
            self._unfinished = latest
        elif latest.decoded.texts:
            yield from self._deliver(latest)

    def _joined(self, earlier: Decoding, pause: Pause) -> Decoding | None:
        """The sentence heard again with what followed, if that loses nothing."""
        whole = self._from_its_opener(pause)
        if whole.start != earlier.pause.start or _outspoken(pause, by=earlier.pause):
            return None
        decoded = self._decode(whole)
        goes_on = decoded.introductions or (decoded.about_play and decoded.filled >= earlier.decoded.filled)
        return Decoding(whole, decoded) if goes_on else None

    def _with_its_soft_ending(self, utterance: Decoding) -> Decoding:
        """At a loud table, a voice that trails off seems to stop before its last word."""
        pause = utterance.pause
        if not (pause.noisy and utterance.decoded.lacks_its_end):
            return utterance
        longer = replace(pause, end=min(pause.end + SOFT_ENDING, self._endpointer.count))
        decoded = self._decode(longer)
        return Decoding(longer, decoded) if decoded.matches and not decoded.lacks_its_end else utterance

    def _given_up(self, pause: Pause) -> bool:
        count = self._endpointer.count
        still_speaking = self._endpointer.voiced(
            max(pause.end, count - FRAMES_TO_GO_ON), count, pause.level - SAME_SPEAKER_DB
        )
        return count - pause.end >= FRAMES_TO_GO_ON and (
            still_speaking < 3 or count - pause.start > LONGEST_SENTENCE
        )

    def _audio(self, start: int, end: int) -> Samples:
        """Turned up, as the far end of the table is faint."""
        audio = self._endpointer.audio(start, end)
        return audio * np.float32(0.5 / max(float(np.abs(audio).max()), 1e-4))

    def _decode(self, pause: Pause) -> Decoded:
        listening = self._listening()

        def voiced(start: int) -> float:
            return self._endpointer.voiced(start, pause.end, pause.level - 25) * FRAME_SECONDS

        def heard_from(start: int) -> Decoded:
            audio, late = self._audio(start, pause.end), threading.Timer(LATE, self._on_late)
            try:
                return decode(
                    self._recognizer, audio, listening, voiced(start), voiced(clear),
                    buried=pause.buried, on_command=late.start,
                )  # fmt: skip
            finally:
                late.cancel()

        clear = pause.start + sum(over_host for _, over_host in self._during(pause))
        whole = heard_from(pause.start)
        if whole.about_play or clear == pause.start or voiced(clear) < SHORTEST_LONG_COMMAND:
            return whole
        # Words spoken over the host come out garbled, and can cast doubt on the clear ones after them.
        rest = heard_from(clear)
        return rest if _one_long_command(rest, listening) else whole

    def _during(self, pause: Pause) -> list[tuple[int, bool]]:
        first = self._endpointer.count - len(self._prompts)
        return list(self._prompts)[max(0, pause.start - first) : pause.end - first]

    def _is_over_the_host(self, pause: Pause) -> bool:
        return any(over_host for _, over_host in self._during(pause))

    def _deliver(self, utterance: Decoding) -> Iterator[Said]:
        first, *others = self._speakers.apart(utterance, self._listening()) if self._shared else [utterance]
        yield self._said(first)
        for part in others:
            self._last = None  # it is no scrap of the part before
            yield self._said(part)

    def _said(self, utterance: Decoding) -> Said:
        pause, decoded, self._unfinished = utterance.pause, utterance.decoded, None
        if self._last and _runs_on(self._last, utterance) and not self._listening().free_text:
            decoded = decoded.as_a_scrap()
        self._last = utterance
        if decoded.about_play or decoded.brief or self._listening().free_text:
            self._endpointer.settled = pause.end
        prompts = self._during(pause)
        prompt, _ = prompts[min(len(prompts) - 1, 5)]
        return Said(
            pause, decoded, prompt, self._endpointer.audio(pause.start - CONTEXT, pause.end + CONTEXT)
        )


def _runs_on(earlier: Decoding, later: Decoding) -> bool:
    """Whether the same voice goes straight on from its own talk."""
    talk, pause = earlier.decoded, later.pause
    asks = any(text.words.endswith("?") for text in talk.texts[:1])
    return (
        not (talk.about_play or talk.brief or asks or later.decoded.about_play or later.decoded.cards)
        and pause.start - earlier.pause.end <= FRAMES_TO_GO_ON
        and abs(pause.level - earlier.pause.level) <= SAME_SPEAKER_DB / 2
    )


def _while_they_think(unfinished: Pause, later: Pause) -> bool:
    """Whether it is only others' talk, and the speaker may still go on."""
    soon = later.end - unfinished.end <= FRAMES_TO_GO_ON
    return later.level < unfinished.level - SAME_SPEAKER_DB - 5 or (soon and _outspoken(later, by=unfinished))


def _outspoken(pause: Pause, by: Pause) -> bool:
    """Whether it is the talk in the background, and the other the player."""
    return pause.noisy and pause.level < by.level - DROP_DB - 1


def _one_long_command(decoded: Decoded, listening: Listening) -> bool:
    """Nothing shorter is safe once its beginning is cut off: that may have been "don't"."""
    if len(decoded.matches) != 1 or decoded.matches[0].missing:
        return False
    intent = listening.grammar.intents.get(decoded.matches[0].intent)
    return bool(intent and intent.required and not intent.guarded)
