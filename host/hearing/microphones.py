"""Listen through the laptop and any phones at once. One utterance is one command, from the microphone nearest to it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from host.audio import RATE, Samples, power_decibels
from host.hearing.channel import LEAST_FRAMES, Channel, Frame
from host.hearing.endpointer import FRAME, FRAME_SECONDS, Pause
from host.hearing.listener import Listener, Said
from host.hearing.recognizers.protocol import Recognizer
from host.hearing.voices.prints import voiceprint
from host.messages import Listening, Source, Utterance

SAME_VOICE = 0.6
"""The correlation of two channels' levels above which they hear one utterance."""
NEAR_ENOUGH = 1.0
"""A channel that is within this of the nearest is decoded. Each sees a slightly different span, so with no margin
both might leave an utterance to the other."""
NEAR_ENOUGH_IF_AWAITED = 2.5
SURELY_THEIRS = 1.0
SURELY_THEIRS_IF_SOME_HAVE_NONE = 4.0
"""The lead over every other microphone that names the speaker. A player with no phone may sit beside this one."""
BEHIND, FAR_BEHIND = 2.5, 5.0
"""Seconds of lag at which the long talk, and then all talk, of players who are not awaited is passed over."""
SHORT = 1.5
LONGEST_POSTPONEMENT = 2.0
GONE = 1.5
"""Seconds without sound after which a phone's sentence is taken as ended."""


@dataclass(frozen=True)
class _Span:
    start: float
    end: float

    def overlaps(self, other: "_Span") -> bool:
        shared = min(self.end, other.end) - max(self.start, other.start)
        return shared > 0.5 * min(self.end - self.start, other.end - other.start, SHORT)


class Microphones:
    def __init__(
        self,
        recognizer: Recognizer,
        listening: Callable[[], Listening],
        on_late: Callable[[], None] = lambda: None,
    ) -> None:
        self._recognizer, self._listening, self._on_late = recognizer, listening, on_late
        self._listeners: dict[Channel, Listener] = {}
        self._open: dict[str | None, Channel] = {}
        self._commands: deque[tuple[Channel, _Span]] = deque(maxlen=8)
        self._presses: dict[Channel, _Span] = {}
        self._lag: Callable[[Channel, int], float] = lambda *_: 0.0
        self.seconds = 0.0
        """How far `hear_all` has come."""

    @property
    def mid_sentence(self) -> bool:
        """Others may chat into their phones all evening, and must hold nothing up."""
        return any(
            self._listeners[c].mid_sentence for c in self._listeners if c.seat is None or self._awaited(c)
        )

    @property
    def has_phones(self) -> bool:
        return any(channel.seat for channel in self._listeners)

    def add(
        self,
        seat: str | None,
        audio: Samples,
        arrived: float,
        stamp: Callable[[Samples, float], Frame],
        *,
        held: bool = False,
    ) -> None:
        """`stamp` is given each frame, with the time at which it was heard."""
        if seat in self._open and self._open[seat].held != held:
            self.close(seat)
        if seat not in self._open:
            self._open[seat] = channel = Channel(seat)
            channel.held = held
            self._listeners[channel] = Listener(
                self._recognizer, self._listening, lambda pause: self._is_for(channel, pause), self._on_late,
                shared=seat is None,
            )  # fmt: skip
        channel = self._open[seat]
        for frame in channel.cut(audio, arrived):
            channel.add(stamp(frame, channel.ends_at))
        if held:
            self._presses[channel] = _Span(channel.time_of(0), channel.ends_at)

    def close(self, seat: str | None) -> None:
        """What was said last is still heard."""
        if (channel := self._open.pop(seat, None)) is not None:
            silence = Frame(np.zeros(FRAME, np.float32), self._listening().prompt, False)
            channel.waiting += [silence] * (2 * RATE // FRAME)

    def hear(self, now: Callable[[], float] | None = None) -> Iterator[Utterance]:
        """Listen to all that has arrived, the awaited players first. With a clock, it keeps up with it."""
        if now:
            self._lag = lambda channel, frame: now() - channel.time_of(frame)
            for seat in [
                s for s, c in self._open.items() if s and now() - c.ends_at > GONE and not c.waiting
            ]:
                self.close(seat)
        speaking = bool(now) and self._an_awaited_player_is_speaking()
        for channel in sorted(self._listeners, key=lambda c: (not self._awaited(c), c.seat is not None)):
            listener, first = self._listeners[channel], channel.seat is None or self._awaited(channel)
            # A decode of others' talk must not be under way when the awaited player stops.
            postponed = LONGEST_POSTPONEMENT / FRAME_SECONDS if speaking and not first else 0
            while len(channel.waiting) > postponed:
                audio, prompt, over_host = channel.waiting.popleft()
                spare = bool(now) and first and len(channel.waiting) < 6
                for said in listener.utterances(audio, prompt, over_host, time_to_spare=spare):
                    yield from self._attributed(channel, said)
            if not channel.waiting and self._open.get(channel.seat) is not channel:
                del self._listeners[channel]

    def hear_all(self, streams: Mapping[str | None, Iterable[Samples]]) -> Iterator[Utterance]:
        """Recordings that were made together. A phone alone was held to talk."""
        lengths = dict.fromkeys(streams, 0)

        def stamp(audio: Samples, _: float) -> Frame:
            return Frame(audio, self._listening().prompt, False)

        for blocks in zip_longest(*map(_in_short_blocks, streams.values())):
            for seat, block in zip(streams, blocks, strict=True):
                if block is not None:
                    lengths[seat] += len(block)
                    held = seat is not None and len(streams) == 1
                    self.add(seat, block, lengths[seat] / RATE, stamp, held=held)
            self.seconds = max(lengths.values()) / RATE
            yield from self.hear()
        for seat in streams:
            self.close(seat)
        self.seconds += 0.5
        yield from self.hear()

    def _awaited(self, channel: Channel) -> bool:
        return channel.held or channel.seat in self._listening().awaited

    def _an_awaited_player_is_speaking(self) -> bool:
        speaking = (c for c in self._listeners if self._awaited(c) and self._listeners[c].mid_sentence)
        return any(channel.is_loud for channel in speaking)

    def _is_for(self, channel: Channel, pause: Pause) -> bool:
        """Whether this channel is to decode the utterance."""
        span, awaited = self._span(channel, pause), self._awaited(channel)
        if channel.held:
            return True
        if any(span.overlaps(press) for press in self._presses.values()):
            return False
        lag = 0.0 if awaited or channel.seat is None else self._lag(channel, pause.end)
        if lag > (BEHIND if span.end - span.start > SHORT else FAR_BEHIND):
            return False
        if self._has_been_heard(channel, span):
            return False
        return self._lead(channel, span) > -(
            NEAR_ENOUGH_IF_AWAITED if awaited else NEAR_ENOUGH * bool(channel.seat)
        )

    def _has_been_heard(self, channel: Channel, span: _Span) -> bool:
        return any(other is not channel and span.overlaps(heard) for other, heard in self._commands)

    def _attributed(self, channel: Channel, said: Said) -> Iterator[Utterance]:
        span, decoded = self._span(channel, said.pause), said.decoded
        if channel.held or decoded.about_play or decoded.brief:
            if not channel.held and self._has_been_heard(channel, span):
                return
            self._commands.append((channel, span))
        self._presses = {
            other: press for other, press in self._presses.items() if press.end > span.start - 20
        }
        nearness = self._nearness(channel, span)
        voice = channel.seat if channel.held else self._speaker(channel, nearness)
        # Each microphone colours a voice in its own way, so voices are known as the laptop hears them.
        laptop = next((other for other in nearness if other.seat is None), None)
        source = Source(
            spoken=True, addressed=channel.held, speakers={voice: 1.0} if voice else {}, prompt=said.prompt,
            channel=channel.seat, noisy=said.pause.noisy, audio=said.audio,
            voiceprint=voiceprint(laptop.sound(span.start, span.end)) if laptop else None,
        )  # fmt: skip
        yield Utterance(decoded.texts, source)

    def _speaker(self, channel: Channel, nearness: Mapping[Channel, float]) -> str | None:
        if len(nearness) < 2:  # no other microphone heard it
            return channel.seat
        second, nearest = sorted(nearness, key=nearness.__getitem__)[-2:]
        everyone = {other.seat for other in self._listeners}.issuperset(
            self._listening().grammar.lists.get("name", ())
        )
        sure = nearness[nearest] - nearness[second] > (
            SURELY_THEIRS if everyone else SURELY_THEIRS_IF_SOME_HAVE_NONE
        )
        return nearest.seat if sure else None

    def _lead(self, channel: Channel, span: _Span) -> float:
        if len(self._listeners) == 1:
            return float("inf")
        nearness = self._nearness(channel, span)
        own = nearness.pop(channel, 0.0)
        return own - max(nearness.values(), default=float("-inf"))

    def _nearness(self, channel: Channel, span: _Span) -> dict[Channel, float]:
        """Of each channel that heard the same voice. All are judged on the part that each of them has."""
        rivals = [
            other
            for other in self._listeners
            if other is not channel and not other.held and other.time_of(0) <= span.start + 0.3
            and other.ends_at > span.start + max(LEAST_FRAMES * FRAME_SECONDS, 0.4 * (span.end - span.start))
        ]  # fmt: skip
        end = min(span.end, *(other.ends_at for other in (channel, *rivals)))
        own = channel.bands(span.start, end)
        if len(own) < LEAST_FRAMES:
            return {channel: 0.0}
        levels = power_decibels(own.sum(axis=1))
        loud = levels >= np.median(levels)
        nearness = {channel: channel.nearness(own, loud)}
        for other in rivals:
            likeness, bands = other.likest(levels, span.start)
            if likeness > SAME_VOICE:
                nearness[other] = other.nearness(bands, loud)
        return nearness

    @staticmethod
    def _span(channel: Channel, pause: Pause) -> _Span:
        return _Span(channel.time_of(pause.start), channel.time_of(pause.end))


def _in_short_blocks(blocks: Iterable[Samples]) -> Iterator[Samples]:
    """So that recordings advance in step, however they were read."""
    spare, size = np.zeros(0, np.float32), 4 * FRAME
    for block in blocks:
        spare = np.concatenate([spare, block])
        whole = len(spare) // size * size
        yield from spare[:whole].reshape(-1, size)
        spare = spare[whole:]
    yield spare
