"""On the laptop's microphone one person may begin as another ends. Make an utterance of each."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from host.hearing.decoding import Decoded
from host.hearing.endpointer import FRAME_SECONDS, Endpointer, Pause
from host.hearing.voices.parting import changes_of_voice, is_among
from host.messages import Listening


@dataclass(frozen=True)
class Decoding:
    pause: Pause
    decoded: Decoded


class Speakers:
    def __init__(
        self,
        endpointer: Endpointer,
        decode: Callable[[Pause], Decoded],
        is_over_the_host: Callable[[Pause], bool],
    ) -> None:
        """Cancelling the host's echo changes a voice, so what was said over it is left whole."""
        self._endpointer, self._decode, self._is_over_the_host = endpointer, decode, is_over_the_host
        self.heard_to = 0
        """The frame up to which everything has been handed on, or left to another microphone."""

    def apart(self, utterance: Decoding, listening: Listening) -> list[Decoding]:
        wholes = (*self._missed(utterance.pause, listening), utterance)
        self.heard_to = utterance.pause.end
        return [part for whole in wholes for part in self._parts(whole, listening)]

    def _missed(self, pause: Pause, listening: Listening) -> list[Decoding]:
        """By its level alone it was taken for the background, but it is in a player's voice."""
        before = self._endpointer.missed_before(pause, self.heard_to) if listening.voices else None
        if before is None or self._is_over_the_host(before):
            return []
        is_a_players = is_among(self._endpointer.audio(before.start, before.end), listening.voices)
        return self._decoded([before], listening) if is_a_players else []

    def _parts(self, whole: Decoding, listening: Listening) -> list[Decoding]:
        pause, decoded = whole.pause, whole.decoded
        if self._is_over_the_host(pause) or not decoded.may_be_several:
            return [whole]
        # At the roll call most voices are new, and the few that are known would only mislead.
        known = () if listening.roll_call else listening.voices
        sound = self._endpointer.audio(pause.start, pause.end)
        if not (changes := changes_of_voice(sound, known, surely=decoded.introductions > 1)):
            return [whole]
        cuts = (
            pause.start,
            *(pause.start + round(seconds / FRAME_SECONDS) for seconds in changes),
            pause.end,
        )
        parts = self._decoded(
            [replace(pause, start=start, end=end) for start, end in pairwise(cuts)], listening
        )
        finer = (self._parts(part, listening) if part.decoded.introductions > 1 else [part] for part in parts)
        return [part for own in finer for part in own] or [whole]

    def _decoded(self, pieces: list[Pause], listening: Listening) -> list[Decoding]:
        """None at all, if one is a command that cannot be taken back: it may have lost a "don't"."""
        parts = [part for piece in pieces if (part := Decoding(piece, self._decode(piece))).decoded.texts]
        intents = (listening.grammar.intents.get(m.intent) for part in parts for m in part.decoded.matches)
        return [] if any(intent and intent.guarded for intent in intents) else parts
