"""Decode one utterance, as often as it takes to know what commands it holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from grammars.format.grammar import Grammar
from grammars.format.hints import Hints, hints
from grammars.format.words import plain
from grammars.matching.inference import Inference
from grammars.matching.match import Match
from grammars.matching.parser import UNKNOWN, parser_for
from host.audio import Samples
from host.hearing.doubts import is_decoy, weighed
from host.hearing.following import against_the_guide, in_doubt, infer, settles_it, together
from host.hearing.recognizers.protocol import Transcriber, Transcript
from host.hearing.second_hearing import bears_out, checked_against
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


def hints_for(listening: Listening) -> Hints:
    return hints(listening.grammar, listening.live, listening.expected)


def decode(
    recognizer: Transcriber,
    audio: Samples,
    listening: Listening,
    voiced: float,
    voiced_clear: float,
    *,
    noisy: bool = False,
    buried: bool = False,
    on_command: Callable[[], None] = lambda: None,
) -> Decoded:
    """`voiced` is the seconds of speech in the audio; `voiced_clear` leaves out any spoken over the host.

    If the room is `noisy`, one hearing is never enough. Speech that is `buried` in it is not guessed at.
    `on_command` is called if the first hearing holds a whole command, before that is checked.
    """
    unprompted = cache(partial(recognizer.unprompted, audio))
    hearings = _Hearings(listening, voiced, noisy, buried)
    for place, transcript in enumerate(recognizer.transcripts(audio, hints_for(listening))):
        if transcript.guided:
            hearings.add_guided(transcript)
        else:
            hearings.add_first(transcript, unprompted)
        if place == 0 and hearings.matches and not Decoded(hearings.matches).unfinished:
            on_command()
        if hearings.enough:
            break
    matches, inferred = hearings.matches, hearings.inferred
    text = hearings.free.text if any(match.odds for match in matches) else hearings.best.text
    checked = (_checked(match, unprompted, voiced_clear, listening) for match in matches)
    broke_off = inferred.mentions_things or parser_for(listening.grammar).breaks_off(hearings.best.text)
    return Decoded(tuple(filter(None, checked)), text, broke_off and not listening.free_text, inferred.talk)


class _Hearings:
    """What the hearings of one utterance add up to so far."""

    def __init__(self, listening: Listening, voiced: float, noisy: bool, buried: bool) -> None:
        self._listening, self._voiced, self._noisy, self._buried = listening, voiced, noisy, buried
        self.best, self.free, self.inferred = Decoded(), Transcript(""), Inference()
        self.enough = False
        self._freely_heard: tuple[Match, ...] = ()
        self._guide: Transcript | None = None

    @property
    def matches(self) -> tuple[Match, ...]:
        if self._guide and self.best.matches:
            grammar = self._listening.grammar
            return against_the_guide(
                self.best.matches, self._guide, self.free, self.inferred, grammar, noisy=self._noisy
            )
        return together(self.best.matches, self.inferred)

    def add_first(self, transcript: Transcript, unprompted: Callable[[], str]) -> None:
        listening = self._listening
        matches = self._freely_heard = _read(transcript, listening, self._voiced)
        self.free = transcript
        self.best = Decoded(matches if transcript.clear or transcript.sure else (), transcript.text)
        if transcript.bent:
            self.free = Transcript(unprompted())
            matches = tuple(filter(None, (checked_against(m, self.free.text, listening) for m in matches)))
            text = transcript.text if matches and not listening.free_text else self.free.text
            self.best, self._guide = Decoded(matches, text), transcript
        if transcript.bent or not settles_it(matches):
            self.inferred = _inferred(self.free, listening, self._voiced, noisy=self._noisy)
        if self._buried and not (matches or self.inferred.mentions_things):
            self.inferred, self.enough = replace(self.inferred, matches=()), True
            return
        clean = all(m.flaws < CLEAN and not m.missing and m.intent != UNKNOWN for m in matches)
        followed = any(not (m.unsure or m.missing) for m in self.inferred.matches)
        beyond_doubt = (clean if matches else followed) and transcript.sure and not self._noisy
        self.enough = listening.free_text or beyond_doubt

    def add_guided(self, transcript: Transcript) -> None:
        matches, first = _read(transcript, self._listening, self._voiced), self._freely_heard
        if is_decoy(transcript.text, self._listening.grammar):
            self.best = replace(self.best, matches=tuple(map(in_doubt, self.best.matches)))
            self.inferred = replace(self.inferred, matches=tuple(map(in_doubt, self.inferred.matches)))
        elif len(first) > 1 and _meanings(matches) == _meanings(first[:1]):
            self.best = replace(self.best, matches=first)  # the guide stops after one, but bears them out
        elif matches and _improves(matches[0], self.best.matches) and self._believes(transcript, matches):
            whole = _with_what_came_first(matches[0], first, clear=self.free.clear)
            self.best, self._guide = Decoded((whole,), transcript.text), transcript

    def _believes(self, guided: Transcript, matches: Sequence[Match]) -> bool:
        borne_out = self.free.clear and _meanings(matches) == _meanings(self._freely_heard)
        if self._buried and not (matches[0].slots or borne_out):
            return False
        grammar = self._listening.grammar
        return guided.sure or not _other_talk(self.best.text, self.free.clear, guided.text, grammar)


def _inferred(free: Transcript, listening: Listening, voiced: float, *, noisy: bool) -> Inference:
    """Of a blurred hearing the host at most asks, and if there is more against it, only about several cards."""
    inferred = infer(free.text, listening)
    matches = (match for match in inferred.matches if _fits(match, voiced, FASTEST_LETTERS_A_SECOND))
    kept = (m for m in matches if free.clear or len(m.slots) > 1 or not (m.unsure or m.missing or noisy))
    believed = free.sure if noisy else free.clear
    return replace(inferred, matches=tuple(match if believed else in_doubt(match) for match in kept))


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


def _read(transcript: Transcript, listening: Listening, voiced: float) -> tuple[Match, ...]:
    matches = _said_once(
        parser_for(listening.grammar).parse(transcript.text, listening.live), listening.grammar
    )
    return tuple(
        weighed(m, transcript, listening) for m in matches if _fits(m, voiced, FASTEST_LETTERS_A_SECOND)
    )


def _with_what_came_first(guided: Match, freely_heard: Sequence[Match], *, clear: bool) -> Match:
    """The guide skips the talk before a command, and may hear "Cy suggests" as "I suggest"."""
    if not freely_heard:
        return guided
    free = freely_heard[0]
    lost = (
        free.slots.keys() - {*guided.doubts, *guided.missing}
        if clear and free.intent == guided.intent
        else ()
    )
    addressed = any(match.addressed for match in (guided, *freely_heard))
    return replace(
        guided,
        addressed=addressed,
        lead=free.lead,
        slots={**{slot: free.slots[slot] for slot in lost}, **guided.slots},
    )


def _said_once(matches: list[Match], grammar: Grammar) -> list[Match]:
    """Whisper sometimes says it all again, or begins to. But "Bob has none. Cy has none." is two answers."""
    firsts: dict[object, Match] = {}
    for match in matches:
        has_frame = match.intent == UNKNOWN or grammar.intents[match.intent].slots
        firsts.setdefault((match.intent, *(() if has_frame else match.slots.values())), match)
    return list(firsts.values())


def _fits(match: Match, voiced: float, letters_a_second: float) -> bool:
    """A prompted recogniser can make a sentence out of a grunt."""
    return sum(map(len, match.words)) <= letters_a_second * voiced


def _checked(
    match: Match, unprompted: Callable[[], str], voiced: float, listening: Listening
) -> Match | None:
    intent = listening.grammar.intents.get(match.intent)
    if intent is None or not intent.guarded:
        return match
    if _fits(match, voiced, GUARDED_LETTERS_A_SECOND):
        if not match.unsure and bears_out(unprompted(), intent, listening.grammar):
            return match
        if match.intent in listening.expected:
            return replace(match, doubted=True, unsure=False, odds=None)  # so that the host asks again
    return None
