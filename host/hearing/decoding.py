"""Decide what command, if any, one utterance holds."""

from dataclasses import dataclass, replace

import numpy as np

from grammars.format.grammar import Grammar
from grammars.format.hints import hints
from grammars.format.words import plain
from grammars.matching.parser import UNKNOWN, parser_for
from grammars.matching.reading import Reading
from host.audio import Samples
from host.hearing.recognizers.protocol import Recognizer, Transcript
from host.hearing.second_hearing import bears_out
from host.messages import Listening

FASTEST_LETTERS_A_SECOND = 32
GUARDED_LETTERS_A_SECOND = 26
"""At this rate "open the envelope" takes 0.58 s."""
CLEAN = 0.45
"""A reading with fewer flaws than this was heard word for word."""


@dataclass(frozen=True)
class Understood:
    readings: tuple[Reading, ...] = ()
    text: str = ""
    broke_off: bool = False

    @property
    def unfinished(self) -> bool:
        """The speaker may only have paused."""
        last = self.readings[-1] if self.readings else None
        return (last.open_ended or last.intent == UNKNOWN) if last else self.broke_off


def understand(
    recognizer: Recognizer, audio: Samples, listening: Listening, voiced: float, voiced_clear: float
) -> Understood:
    """`voiced` is the seconds of speech in the audio; `voiced_clear` leaves out any spoken over the host."""
    # The far end of the table is faint.
    audio = audio * np.float32(0.5 / max(float(np.abs(audio).max()), 1e-4))
    best, freely_heard, clear = Understood(), tuple[Reading, ...](), False
    for transcript in recognizer.transcripts(
        audio, hints(listening.grammar, listening.live, listening.expected)
    ):
        readings = _read(transcript, listening, freely_heard)
        readings = tuple(reading for reading in readings if _fits(reading, voiced, FASTEST_LETTERS_A_SECOND))
        if not transcript.guided:
            freely_heard, clear = readings, transcript.clear
            best = Understood(readings if transcript.clear or transcript.sure else (), transcript.text)
            clean = all(r.flaws < CLEAN and not r.missing and r.intent != UNKNOWN for r in readings)
            if listening.free_text or (readings and clean and transcript.sure):
                break
        elif readings and _improves(readings[0], best.readings):
            if not transcript.sure and _other_talk(best.text, clear, transcript.text, listening.grammar):
                break
            addressed = any(reading.addressed for reading in (*readings, *freely_heard))
            lead = freely_heard[0].lead if freely_heard else ""
            best = Understood((replace(readings[0], addressed=addressed, lead=lead),), transcript.text)
    checked = (_checked(reading, recognizer, audio, voiced_clear, listening) for reading in best.readings)
    broke_off = not listening.free_text and parser_for(listening.grammar).breaks_off(best.text)
    return Understood(tuple(filter(None, checked)), best.text, broke_off)


def _improves(guided: Reading, free: tuple[Reading, ...]) -> bool:
    """The guide knows only single, plain sentences: not two commands, nor "the hall, no, the study"."""
    whole = [reading for reading in free if not reading.missing and reading.intent != UNKNOWN]
    return len(whole) < 2 and not any(
        r.second_thoughts or (guided.missing and not guided.doubts) for r in whole
    )


def _other_talk(free: str, clear: bool, guided: str, grammar: Grammar) -> bool:
    """Whether the guide dropped a word such as "if" or "should". Of a blurred hearing, only what came just
    before the opener is believed."""
    heard, command = plain(free), plain(guided)
    before = (word for place, word in enumerate(heard) if heard[place + 1 : place + 3] == command[:2])
    return bool(set(grammar.never_stray) & set(heard if clear else before) - set(command))


def _read(
    transcript: Transcript, listening: Listening, freely_heard: tuple[Reading, ...]
) -> tuple[Reading, ...]:
    parse = parser_for(listening.grammar).parse
    heard = parse(transcript.text, listening.live)
    # Whisper sometimes says it all again, or begins to.
    readings = [
        r for place, r in enumerate(heard) if r.intent not in (other.intent for other in heard[:place])
    ]
    agreed = [(r.intent, r.slots) for r in readings] == [(r.intent, r.slots) for r in freely_heard]
    for text in () if agreed else transcript.rivals:
        for rival in parse(text, listening.live)[:1]:
            readings = [reading for reading in (_against(r, rival) for r in readings) if reading]
    return tuple(readings)


def _against(reading: Reading, rival: Reading) -> Reading | None:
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
        if bears_out(recognizer.unprompted(audio), intent, listening.grammar):
            return reading
        if reading.intent in listening.expected:
            return Reading(UNKNOWN, text=reading.text, addressed=True)  # so that the host asks again
    return None
