"""Decode one utterance, as often as it takes to know what commands it holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from grammars.format.grammar import Grammar
from grammars.format.hints import hints
from grammars.format.words import plain
from grammars.matching.inference import Inference
from grammars.matching.match import Match
from grammars.matching.parser import UNKNOWN, parser_for
from host.audio import Samples
from host.hearing.following import against_the_guide, in_doubt, infer, settles_it, together
from host.hearing.recognizers.protocol import Recognizer, Transcript
from host.hearing.second_hearing import bears_out
from host.messages import Listening

FASTEST_LETTERS_A_SECOND = 32
GUARDED_LETTERS_A_SECOND = 26
"""At this rate "open the envelope" takes 0.58 s."""
CLEAN = 0.45
"""A match with fewer flaws than this was heard word for word."""


@dataclass(frozen=True)
class Decoded:
    matches: tuple[Match, ...] = ()
    text: str = ""
    broke_off: bool = False
    talk: float = 0.0
    """The odds that it is only talk, if its meaning was sorted."""

    @property
    def unfinished(self) -> bool:
        """The speaker may only have paused."""
        last = self.matches[-1] if self.matches else None
        return (last.open_ended or last.doubted or last.intent == UNKNOWN) if last else self.broke_off


def decode(
    recognizer: Recognizer, audio: Samples, listening: Listening, voiced: float, voiced_clear: float
) -> Decoded:
    """`voiced` is the seconds of speech in the audio; `voiced_clear` leaves out any spoken over the host."""
    # The far end of the table is faint.
    audio = audio * np.float32(0.5 / max(float(np.abs(audio).max()), 1e-4))
    best, freely_heard, clear = Decoded(), tuple[Match, ...](), False
    free, inferred, guide = Transcript(""), Inference(), None
    for transcript in recognizer.transcripts(
        audio, hints(listening.grammar, listening.live, listening.expected)
    ):
        matches = _read(transcript, listening, freely_heard)
        matches = tuple(match for match in matches if _fits(match, voiced, FASTEST_LETTERS_A_SECOND))
        if not transcript.guided:
            free, freely_heard, clear = transcript, matches, transcript.clear
            best = Decoded(matches if transcript.clear or transcript.sure else (), transcript.text)
            if transcript.bent and listening.sorter:
                free, guide = Transcript(recognizer.unprompted(audio)), transcript
            if guide or not settles_it(matches):
                inferred = _inferred(free, listening, voiced)
            clean = all(r.flaws < CLEAN and not r.missing and r.intent != UNKNOWN for r in matches)
            followed = not matches and any(not (m.unsure or m.missing) for m in inferred.matches)
            if listening.free_text or (((matches and clean) or followed) and transcript.sure):
                break
        elif len(freely_heard) > 1 and _meanings(matches) == _meanings(freely_heard[:1]):
            best = replace(
                best, matches=freely_heard
            )  # the guide stops after one command, but bears them out
        elif matches and _improves(matches[0], best.matches):
            if not transcript.sure and _other_talk(best.text, clear, transcript.text, listening.grammar):
                break
            addressed = any(match.addressed for match in (*matches, *freely_heard))
            lead = freely_heard[0].lead if freely_heard else ""
            best = Decoded((replace(matches[0], addressed=addressed, lead=lead),), transcript.text)
            guide = transcript
    matches = (
        against_the_guide(best.matches, guide, free, inferred, listening.grammar)
        if guide and best.matches
        else together(best.matches, inferred)
    )
    text = free.text if any(match.odds for match in matches) else best.text
    checked = (_checked(match, recognizer, audio, voiced_clear, listening) for match in matches)
    broke_off = inferred.mentions_things or parser_for(listening.grammar).breaks_off(best.text)
    return Decoded(tuple(filter(None, checked)), text, broke_off and not listening.free_text, inferred.talk)


def _inferred(free: Transcript, listening: Listening, voiced: float) -> Inference:
    """Of a blurred hearing, the host at most asks, and if the meaning is unsure too, only about several cards."""
    inferred = infer(free.text, listening)
    matches = (match for match in inferred.matches if _fits(match, voiced, FASTEST_LETTERS_A_SECOND))
    kept = (match for match in matches if free.clear or not match.unsure or len(match.slots) > 1)
    return replace(inferred, matches=tuple(match if free.clear else in_doubt(match) for match in kept))


def _meanings(matches: Sequence[Match]) -> list[object]:
    return [(match.intent, match.slots) for match in matches]


def _improves(guided: Match, free: tuple[Match, ...]) -> bool:
    """The guide knows only single, plain sentences: not two commands, nor "the hall, no, the study"."""
    whole = [match for match in free if not match.missing and match.intent != UNKNOWN]
    return len(whole) < 2 and not any(
        r.second_thoughts or (guided.missing and not guided.doubts) for r in whole
    )


def _other_talk(free: str, clear: bool, guided: str, grammar: Grammar) -> bool:
    """Whether the guide dropped a word such as "if" or "should". Of a blurred hearing, only what came just
    before the opener is believed."""
    heard, command = plain(free), plain(guided)
    before = (word for place, word in enumerate(heard) if heard[place + 1 : place + 3] == command[:2])
    return bool(set(grammar.never_stray) & set(heard if clear else before) - set(command))


def _read(transcript: Transcript, listening: Listening, freely_heard: tuple[Match, ...]) -> tuple[Match, ...]:
    parse = parser_for(listening.grammar).parse
    matches = _said_once(parse(transcript.text, listening.live), listening.grammar)
    agreed = _meanings(matches) == _meanings(freely_heard)
    for text in () if agreed else transcript.rivals:
        for rival in parse(text, listening.live)[:1]:
            matches = [match for match in (_against(r, rival) for r in matches) if match]
    return tuple(matches)


def _said_once(matches: list[Match], grammar: Grammar) -> list[Match]:
    """Whisper sometimes says it all again, or begins to. But "Bob has none. Cy has none." is two answers."""
    firsts: dict[object, Match] = {}
    for match in matches:
        has_frame = match.intent == UNKNOWN or grammar.intents[match.intent].slots
        firsts.setdefault((match.intent, *(() if has_frame else match.slots.values())), match)
    return list(firsts.values())


def _against(match: Match, rival: Match) -> Match | None:
    """Where a close rival disagrees, doubt the slot, so that the host asks "hall or ballroom?"."""
    if rival.intent != match.intent:
        return None if not rival.missing else match
    own, others = (
        {**m.doubts, **{slot: (value,) for slot, value in m.slots.items()}} for m in (match, rival)
    )
    merged = {slot: tuple(dict.fromkeys(own[slot] + others[slot])) for slot in own if slot in others}
    disputed = {slot: values for slot, values in merged.items() if len(values) > 1}
    slots = {slot: value for slot, value in match.slots.items() if slot not in disputed}
    missing = tuple(dict.fromkeys((*match.missing, *disputed)))
    return replace(match, slots=slots, missing=missing, doubts={**match.doubts, **disputed})


def _fits(match: Match, voiced: float, letters_a_second: float) -> bool:
    """A prompted recogniser can make a sentence out of a grunt."""
    return sum(map(len, match.words)) <= letters_a_second * voiced


def _checked(
    match: Match, recognizer: Recognizer, audio: Samples, voiced: float, listening: Listening
) -> Match | None:
    intent = listening.grammar.intents.get(match.intent)
    if intent is None or not intent.guarded:
        return match
    if _fits(match, voiced, GUARDED_LETTERS_A_SECOND):
        if bears_out(recognizer.unprompted(audio), intent, listening.grammar):
            return match
        if match.intent in listening.expected:
            return replace(match, doubted=True)  # so that the host asks again
    return None
