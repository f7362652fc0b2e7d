"""Decode one utterance into the texts that it may have been, each with its odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from grammars.format.grammar import Grammar
from grammars.format.hints import Hints, hints
from grammars.format.words import plain, words
from grammars.matching.match import Match
from grammars.matching.parser import UNKNOWN, parser_for
from host.audio import Samples
from host.hearing.recognizers.protocol import Transcriber, Transcript
from host.hearing.second_hearing import bears_out, resembles
from host.messages import Listening, Text

FASTEST_LETTERS_A_SECOND = 32
GUARDED_LETTERS_A_SECOND = 26
"""At this rate "open the envelope" takes 0.58 s."""
CLEAN = 0.45
"""A match with fewer flaws than this was heard word for word."""
LEAST_WORD_ODDS = 0.9
SURE, LIKELY, EVEN, UNLIKELY = 1.0, 0.97, 0.5, 0.25


@dataclass(frozen=True)
class Decoded:
    texts: tuple[Text, ...] = ()
    matches: tuple[Match, ...] = ()
    """The listed sentences in the likeliest text."""
    cards: int = 0
    """How many are named."""
    broke_off: bool = False

    @property
    def about_play(self) -> bool:
        return bool(self.matches) or self.cards > 1

    @property
    def brief(self) -> bool:
        """It is clear, and as short as an answer."""
        return any(text.odds == SURE and len(plain(text.words)) < 6 for text in self.texts)

    @property
    def filled(self) -> int:
        return len(self.matches[0].slots) if self.matches else self.cards

    @property
    def unfinished(self) -> bool:
        """The speaker may only have paused."""
        last = self.matches[-1] if self.matches else None
        return self.broke_off or bool(last and (last.open_ended or last.intent == UNKNOWN))

    def as_a_scrap(self) -> "Decoded":
        """It may be only the end of a longer sentence, as "... precisely here" is."""
        return replace(self, texts=tuple(text._replace(odds=min(text.odds, EVEN)) for text in self.texts))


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
    grammar, unprompted = listening.grammar, cache(partial(recognizer.unprompted, audio))
    parser, transcripts = parser_for(grammar), recognizer.transcripts(audio, hints_for(listening))

    def read(text: str) -> list[Match]:
        matches = parser.parse(text, listening.live)
        return [match for match in matches if _fits(match.words, voiced, FASTEST_LETTERS_A_SECOND)]

    if (first := next(transcripts, None)) is None:
        return Decoded()
    free, guided = (Transcript(unprompted()), first) if first.bent else (first, None)
    heard = read(free.text)
    cards = len(parser.mentions(free.text, "card")) if "card" in grammar.lists else 0
    odds = (
        SURE
        if free.sure or (free.clear and (heard or not noisy))
        else EVEN
        if cards > 1 or free.clear
        else UNLIKELY
    )
    if (buried and not (heard or cards)) or (not heard and parser.parse(free.text, listening.live)):
        odds = 0
    elif not (heard or _fits(plain(free.text), voiced, FASTEST_LETTERS_A_SECOND)):
        odds = UNLIKELY
    whole = bool(heard) and not any(m.missing or m.intent == UNKNOWN for m in heard)
    if whole or cards > 2:
        on_command()
    clean = (whole and all(m.flaws < CLEAN for m in heard)) or (not heard and cards > 2)
    if odds and not (guided or listening.free_text or (clean and free.sure and not noisy)):
        guided = next(transcripts, None)
    texts = [Text(free.text, SURE if listening.free_text else odds)]
    if guided and any(_is_decoy(text, grammar) for text in (guided.text, *guided.rivals * bool(heard))):
        texts = [Text(free.text, min(odds, EVEN))]
    elif guided and (forced := read(guided.text)):
        share = _odds_of_the_guide(guided, forced[0], free, heard, listening, noisy=noisy, buried=buried)
        if len(heard) > 1 and (forced[0].intent, forced[0].slots) == (heard[0].intent, heard[0].slots):
            texts = [Text(free.text)]  # the guide stops after one, but bears them out
        unsure = frozenset(word for word, own in guided.odds.items() if own < LEAST_WORD_ODDS)
        rivals = [*guided.rivals, *[free.text] * (guided.bent and whole)]
        texts += [
            Text(guided.text, share, True, unsure),
            *(Text(rival, share * LIKELY, True) for rival in rivals),
        ]
    texts = [text for text in texts if text.odds or not text.forced]
    best = max(reversed(texts), key=lambda text: text.odds + text.forced * EVEN)
    matches = read(best.words) if best.odds >= EVEN else []
    if guarded := next((m for text in texts for m in read(text.words) if _is_guarded(m, grammar)), None):
        return _with_a_second_hearing(guarded, texts, unprompted(), voiced_clear, listening)
    broke_off = not matches and (0 < cards < 3 or parser.breaks_off(free.text)) and not listening.free_text
    return Decoded(
        tuple(texts) if any(text.words for text in texts) else (), tuple(matches), cards, broke_off
    )


def _odds_of_the_guide(
    guided: Transcript,
    command: Match,
    free: Transcript,
    heard: Sequence[Match],
    listening: Listening,
    *,
    noisy: bool,
    buried: bool,
) -> float:
    """A hearing that was forced into the grammar finds its sentences in talk that only resembles them."""
    grammar = listening.grammar
    if command.intent == UNKNOWN or _is_guarded(command, grammar):
        return LIKELY if guided.sure or not _drops_a_hedge(free, guided.text, grammar) else 0
    intent, said = grammar.intents[command.intent], words(free.text)
    whole = [match for match in heard if not match.missing and match.intent != UNKNOWN]
    borne_out = free.clear and any((m.intent, m.slots) == (command.intent, command.slots) for m in heard)
    # The guide knows only single, plain sentences: not two commands, nor "the hall, no, the study".
    knows_less = len(whole) > 1 or any(
        m.second_thoughts or (command.missing and not command.doubts) for m in whole
    )
    if (
        (knows_less and (free.clear or len(whole) > 1))
        or (buried and not (command.slots or borne_out))
        or (not intent.retracts and parser_for(grammar).retraction(said))
        or (not resembles(command, free.text, grammar) if guided.bent else False)
        or (not guided.sure and _drops_a_hedge(free, guided.text, grammar))
    ):
        return 0
    # Noise blurs a free hearing first, and does not imitate an opener with all of its slots.
    holds_up = noisy and bool(intent.required) and set(command.missing) <= set(command.doubts)
    asked = intent.statement and bool(said) and said[-1].mark == "?"
    rivalled = free.clear and (len(said) > 2 * len(command.words) + 1 or not guided.sure)
    if asked or (rivalled and (listening.sorter or not holds_up)):  # the sorter may yet bear it out
        return EVEN if holds_up else UNLIKELY
    odds = LIKELY if guided.clear or (intent.slots and command.slots) else EVEN
    return odds * (EVEN if any(_is_decoy(rival, grammar) for rival in guided.rivals) else 1)


def _with_a_second_hearing(
    command: Match, texts: Sequence[Text], unprompted: str, voiced: float, listening: Listening
) -> Decoded:
    """What cannot be taken back counts only if a hearing with no prompt bears it out."""
    grammar = listening.grammar
    if not _fits(command.words, voiced, GUARDED_LETTERS_A_SECOND):
        return Decoded((Text(unprompted, 0),))
    said = next(
        t.words for t in texts if any(_is_guarded(m, grammar) for m in parser_for(grammar).parse(t.words))
    )
    key_word = max(command.words, key=len)
    disputed = len(texts) > 2 and not all(key_word in plain(text.words) for text in texts[1:])
    if not disputed and bears_out(unprompted, grammar.intents[command.intent], grammar):
        return Decoded((Text(said),), (command,))
    if command.intent in listening.expected:  # so that the host asks again
        return Decoded((Text(said, EVEN),), (command,), broke_off=True)
    return Decoded((Text(unprompted, 0),))


def _is_guarded(match: Match, grammar: Grammar) -> bool:
    return match.intent != UNKNOWN and grammar.intents[match.intent].guarded


def _is_decoy(text: str, grammar: Grammar) -> bool:
    """Such as "should I accuse ..."."""
    parser = parser_for(grammar)
    return any(start == 0 for start, _ in parser.decoys(words(text))) and not parser.parse(text)


def _drops_a_hedge(free: Transcript, guided: str, grammar: Grammar) -> bool:
    """Such as "if" or "should". Of a blurred hearing, only what came just before the opener is believed."""
    heard, command = plain(free.text), plain(guided)
    before = (word for place, word in enumerate(heard) if heard[place + 1 : place + 3] == command[:2])
    return bool(set(grammar.never_stray) & set(heard if free.clear else before) - set(command))


def _fits(said: Sequence[str], voiced: float, letters_a_second: float) -> bool:
    """A prompted recogniser can make a sentence out of a grunt."""
    return sum(map(len, said)) <= letters_a_second * voiced
