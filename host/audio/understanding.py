"""Decide what command, if any, one utterance holds."""

from dataclasses import dataclass, replace

import numpy as np

from grammars.hints import hints
from grammars.parser import UNKNOWN, parser_for
from grammars.reading import Reading
from grammars.words import plain
from host.audio import Samples
from host.audio.recognizer import Recognizer, Transcript
from host.dialogue.messages import Listening

FASTEST_LETTERS_A_SECOND = 32
GUARDED_LETTERS_A_SECOND = 26
"""At this rate "open the envelope" takes 0.58 s."""
CLEAN = 0.45
"""A reading with fewer flaws than this was heard word for word."""


@dataclass(frozen=True)
class Understood:
    readings: tuple[Reading, ...] = ()
    text: str = ""

    @property
    def unfinished(self) -> bool:
        """The speaker may only have paused."""
        last = self.readings[-1] if self.readings else None
        return bool(last and (last.open_ended or last.intent == UNKNOWN))


def understand(
    recognizer: Recognizer, audio: Samples, listening: Listening, voiced: float, voiced_clear: float
) -> Understood:
    """`voiced` is the seconds of speech in the audio; `voiced_clear` leaves out any spoken over the host."""
    audio = audio * np.float32(0.5 / max(float(np.abs(audio).max()), 1e-4))  # the far end of the table is faint
    best = Understood()
    for transcript in recognizer.transcripts(audio, hints(listening.grammar, listening.live, listening.expected)):
        readings = tuple(r for r in _read(transcript, listening) if _fits(r, voiced, FASTEST_LETTERS_A_SECOND))
        if not transcript.guided:
            clean = all(reading.flaws < CLEAN and not reading.missing for reading in readings)
            best = Understood(tuple(r for r in readings if transcript.sure or _safe_unsure(r)), transcript.text)
            if listening.free_text or (readings and clean and transcript.sure and readings[0].intent != UNKNOWN):
                break
        elif readings and _may_overrule(best, transcript, listening):
            best = Understood(readings, transcript.text)
    checked = (_checked(reading, recognizer, audio, voiced_clear, listening) for reading in best.readings)
    return replace(best, readings=tuple(filter(None, checked)))


def _safe_unsure(reading: Reading) -> bool:
    return True


def _may_overrule(free: Understood, guided: Transcript, listening: Listening) -> bool:
    return True


def _read(transcript: Transcript, listening: Listening) -> list[Reading]:
    parse = parser_for(listening.grammar).parse
    readings = parse(transcript.text, listening.live)
    # Whisper sometimes says it all again, or begins to.
    readings = [r for place, r in enumerate(readings) if r.intent not in (x.intent for x in readings[:place])]
    for rival in (reading for text in transcript.rivals for reading in parse(text, listening.live)[:1]):
        readings = [reading for reading in (_against(r, rival, listening) for r in readings) if reading]
    return readings


def _against(reading: Reading, rival: Reading, listening: Listening) -> Reading | None:
    """Where a close rival disagrees, doubt the slot, so that the host asks "hall or ballroom?"."""
    if rival.intent != reading.intent:
        return None if not rival.missing else reading
    disputed = {
        slot: tuple(dict.fromkeys((*reading.doubts.get(slot, ()), reading.slots.get(slot, value), value)))
        for slot, value in rival.slots.items()
        if reading.slots.get(slot, value) != value or slot in reading.doubts
    }
    return replace(reading.amended(Reading("", doubts=disputed)), text=reading.text)


def _fits(reading: Reading, voiced: float, letters_a_second: float) -> bool:
    """A prompted recogniser can make a sentence out of a grunt."""
    return reading.letters <= letters_a_second * voiced


def _checked(
    reading: Reading, recognizer: Recognizer, audio: Samples, voiced: float, listening: Listening
) -> Reading | None:
    intent = listening.grammar.intents.get(reading.intent)
    if intent is None or not intent.guarded:
        return reading
    if _fits(reading, voiced, GUARDED_LETTERS_A_SECOND):
        second = parser_for(listening.grammar).parse(recognizer.unprompted(audio), listening.live)
        if reading.intent in (other.intent for other in second):
            return reading
        if reading.intent in listening.expected:
            return Reading(UNKNOWN, text=reading.text, addressed=True)  # so that the host asks again
    return None
