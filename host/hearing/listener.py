"""The one path from a stream of sound to commands, for the microphone and for recordings alike."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from host.audio import RATE, Samples
from host.hearing import understanding
from host.hearing.decoding import Decoded, decode
from host.hearing.endpointer import FRAME, FRAME_SECONDS, KEPT, Endpointer, Pause
from host.hearing.following import infer
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Heard, Listening

PATIENCE = 28
"""Frames (0.9 s) for which an unfinished sentence waits for its speaker to go on."""
LONGEST_SENTENCE = 340
SAME_SPEAKER_DB = 10
SHORTEST_LONG_COMMAND = 1.5
"""Seconds of speech."""


@dataclass(frozen=True)
class _Utterance:
    pause: Pause
    decoded: Decoded


class Listener:
    def __init__(self, recognizer: Recognizer, listening: Callable[[], Listening]) -> None:
        self._recognizer, self._listening = recognizer, listening
        self._endpointer = Endpointer()
        self._spare = np.zeros(0, np.float32)
        self._prompts: deque[tuple[int, bool]] = deque(maxlen=KEPT)
        """For each recent frame, the prompt that stood, and whether the host was speaking."""
        self._early: tuple[tuple[int, int, int], Decoded] | None = None
        self._unfinished: _Utterance | None = None
        self._last: _Utterance | None = None

    @property
    def seconds(self) -> float:
        return self._endpointer.count * FRAME_SECONDS

    @property
    def mid_sentence(self) -> bool:
        count = self._endpointer.count
        return self._unfinished is not None or self._endpointer.voiced(count - 15, count, -100) > 3

    def feed(
        self,
        block: Samples,
        *,
        prompt: int | None = None,
        over_host: bool = False,
        time_to_spare: bool = False,
    ) -> Iterator[Heard]:
        """With `time_to_spare`, decoding starts at the first short pause. The result is the same, but sooner."""
        samples = np.concatenate([self._spare, block])
        whole = len(samples) // FRAME * FRAME
        self._spare = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            self._prompts.append((self._listening().prompt if prompt is None else prompt, over_host))
            pause = self._endpointer.feed(frame)
            if pause and pause.full:
                yield from self._conclude(pause)
            elif pause and time_to_spare:
                self._decoded(self._from_its_opener(pause))
            elif self._unfinished and self._given_up(self._unfinished.pause):
                yield self._deliver(self._unfinished)

    def hear_all(self, blocks: Iterable[Samples]) -> Iterator[Heard]:
        for block in blocks:
            yield from self.feed(block)
        yield from self.feed(np.zeros(2 * RATE, np.float32))

    def _from_its_opener(self, pause: Pause) -> Pause:
        if self._unfinished and pause.end - self._unfinished.pause.start <= LONGEST_SENTENCE:
            return replace(pause, start=self._unfinished.pause.start)
        return pause

    def _conclude(self, pause: Pause) -> Iterator[Heard]:
        earlier = self._unfinished
        if earlier and pause.level < earlier.pause.level - SAME_SPEAKER_DB - 5:
            return  # others are talking while the speaker thinks
        whole = self._from_its_opener(pause)
        latest = _Utterance(whole, self._decoded(whole))
        if earlier and (whole.start != earlier.pause.start or not _adds_to(latest.decoded, earlier.decoded)):
            yield self._deliver(earlier)
            rest = replace(pause, start=max(pause.start, earlier.pause.end))
            if rest.end - rest.start < 10:
                return
            latest = _Utterance(rest, self._decoded(rest))
        if latest.decoded.unfinished:
            self._unfinished = latest
        elif latest.decoded.text:
            yield self._deliver(latest)

    def _given_up(self, pause: Pause) -> bool:
        count = self._endpointer.count
        still_speaking = self._endpointer.voiced(
            max(pause.end, count - PATIENCE), count, pause.level - SAME_SPEAKER_DB
        )
        return count - pause.end >= PATIENCE and (
            still_speaking < 3 or count - pause.start > LONGEST_SENTENCE
        )

    def _decoded(self, pause: Pause) -> Decoded:
        listening = self._listening()
        key = pause.start, pause.end, listening.prompt
        if self._early is None or self._early[0] != key:
            self._early = key, self._decode(pause, listening)
        return self._early[1]

    def _decode(self, pause: Pause, listening: Listening) -> Decoded:
        def voiced(start: int) -> float:
            return self._endpointer.voiced(start, pause.end, pause.level - 25) * FRAME_SECONDS

        def heard_from(start: int) -> Decoded:
            audio = self._endpointer.audio(start, pause.end)
            return decode(self._recognizer, audio, listening, voiced(start), voiced(clear))

        clear = pause.start + sum(over_host for _, over_host in self._during(pause))
        whole = heard_from(pause.start)
        if whole.matches or clear == pause.start or voiced(clear) < SHORTEST_LONG_COMMAND:
            return whole
        # Words spoken over the host come out garbled, and can cast doubt on the clear ones after them.
        rest = heard_from(clear)
        return rest if _one_long_command(rest, listening) else whole

    def _during(self, pause: Pause) -> list[tuple[int, bool]]:
        first = self._endpointer.count - len(self._prompts)
        return list(self._prompts)[max(0, pause.start - first) : pause.end - first]

    def _in_its_sentence(self, utterance: _Utterance) -> Decoded:
        """A scrap of running talk, such as "... precisely here", is no answer unless the whole sentence is one."""
        last, pause, decoded = self._last, utterance.pause, utterance.decoded
        guess = next((match for match in decoded.matches if match.odds and not match.addressed), None)
        if (
            not (guess and last)
            or last.decoded.matches
            or last.decoded.text.endswith("?")
            or len(guess.slots) > 1
        ):
            return decoded
        if (
            pause.start - last.pause.end > PATIENCE
            or abs(pause.level - last.pause.level) > SAME_SPEAKER_DB / 2
        ):
            return decoded
        whole = infer(f"{last.decoded.text} {decoded.text}", self._listening())
        return (
            decoded if any(m.intent == guess.intent for m in whole.matches) else replace(decoded, matches=())
        )

    def _deliver(self, utterance: _Utterance) -> Heard:
        pause, decoded = utterance.pause, self._in_its_sentence(utterance)
        self._unfinished, self._last = None, replace(utterance, decoded=decoded)
        if decoded.matches or self._listening().free_text:
            self._endpointer.settled = pause.end
        prompts = self._during(pause)
        prompt, _ = prompts[min(len(prompts) - 1, 5)]
        return understanding.spoken(decoded, self._listening(), prompt)


def _adds_to(longer: Decoded, shorter: Decoded) -> bool:
    """Whether hearing it again with what followed lost nothing."""
    slots_before = len(shorter.matches[0].slots) if shorter.matches else 0
    return bool(longer.matches) and len(longer.matches[0].slots) >= slots_before


def _one_long_command(decoded: Decoded, listening: Listening) -> bool:
    """Nothing shorter is safe once its beginning is cut off: that may have been "don't"."""
    if len(decoded.matches) != 1 or decoded.matches[0].missing:
        return False
    intent = listening.grammar.intents.get(decoded.matches[0].intent)
    return bool(intent and intent.required and not intent.guarded)
