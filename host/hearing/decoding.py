"""Decode one utterance into the texts that it may have been, each with its odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grammars.en.introductions import introduction_in, introductions_in
from grammars.format.hints import Hints, hints
from grammars.format.words import plain, words
from grammars.matching.match import Match
from grammars.matching.parser import SMALL_SLIP, UNKNOWN, parser_for
from host.audio import Samples
from host.hearing.recognizers.protocol import Transcriber
from host.messages import Listening, Text

FASTEST_LETTERS_A_SECOND = 32
GUARDED_LETTERS_A_SECOND = 26
"""At this rate "open the envelope" takes 0.58 s."""
VERY_LIKELY, BEYOND_DOUBT = 0.9, 0.95
"""The odds that a guarded command must have at the first hearing, and at the closer one. The first are helped by the
grammar. In the second, "who opened the envelope?" has reached 0.94 at a loud table."""
CLEAR, EVEN, NEGLIGIBLE = 0.75, 0.5, 0.02


@dataclass(frozen=True)
class Decoded:
    texts: tuple[Text, ...] = ()
    matches: tuple[Match, ...] = ()
    """The listed sentences in the likeliest text."""
    cards: int = 0
    """How many are named."""
    broke_off: bool = False
    introductions: int = 0
    """How many answers to the roll call it holds."""

    @property
    def about_play(self) -> bool:
        return bool(self.matches) or self.cards > 1

    @property
    def brief(self) -> bool:
        """It is clear, and as short as an answer."""
        return sum(text.odds for text in self.texts if len(plain(text.words)) < 6) > CLEAR

    @property
    def may_be_several(self) -> bool:
        """Two people's lines, that is. One whole listed sentence is not."""
        one_sentence = len(self.matches) == 1 and not (self.matches[0].lead or self.matches[0].trail)
        return not one_sentence and any(odds and len(plain(said)) > 1 for said, odds in self.texts)

    @property
    def filled(self) -> int:
        return len(self.matches[0].slots) if self.matches else self.cards

    @property
    def unfinished(self) -> bool:
        """The speaker may only have paused."""
        last = self.matches[-1] if self.matches else None
        return self.broke_off or bool(last and (last.open_ended or last.intent == UNKNOWN))

    @property
    def lacks_its_end(self) -> bool:
        if not self.matches:
            return self.broke_off
        return bool(self.matches[-1].missing or self.matches[-1].trail) or self.texts[0].words.endswith("...")

    def as_a_scrap(self) -> "Decoded":
        """It may be only the end of a longer sentence, as "... precisely here" is."""
        return replace(self, texts=tuple(Text(said, odds * EVEN) for said, odds in self.texts))


def hints_for(listening: Listening) -> Hints:
    return hints(listening.grammar, listening.live, listening.free_text)


def is_complete(texts: Sequence[Text], listening: Listening) -> bool:
    """Whether it ends in a whole command that leaves nothing to wait for. A bare "no" may open a correction, and what
    cannot be taken back may have "not yet" to come."""
    said, odds = next(iter(_distinct(texts)), Text("", 0))
    last = next(reversed(_commands(said, listening)), None)
    if last is None or last.intent == UNKNOWN or odds < CLEAR or said.endswith("..."):
        return False
    intent = listening.grammar.intents[last.intent]
    return len(last.words) > 2 and not (last.missing or last.open_ended or last.trail or intent.guarded)


def decode(
    recognizer: Transcriber,
    audio: Samples,
    listening: Listening,
    voiced: float,
    voiced_clear: float,
    *,
    buried: bool = False,
    on_command: Callable[[], None] = lambda: None,
) -> Decoded:
    """`voiced` is the seconds of speech in the audio; `voiced_clear` leaves out any spoken over the host.

    Speech that is `buried` in the room's noise is not guessed at. `on_command` is called before a closer search.
    """
    first = recognizer.texts(audio, hints_for(listening))
    texts = _distinct(first)
    if guarded := _likely_guarded(texts, listening):
        said, command = guarded
        if not _fits(command.words, voiced_clear, GUARDED_LETTERS_A_SECOND):
            return Decoded()
        on_command()
        closer = recognizer.texts(audio, hints_for(listening), closely=True)
        at_first, on_a_closer_look = (_odds_of(command, own, listening) for own in (first, closer))
        if at_first >= VERY_LIKELY and on_a_closer_look >= BEYOND_DOUBT:
            return Decoded((Text(said),), (command,))
        if command.intent in listening.expected:  # so that the host asks again
            return Decoded((Text(said, EVEN),), (command,), broke_off=True)
        return Decoded()
    if not texts or not plain(texts[0].words):
        return Decoded()
    grammar, parser, best = listening.grammar, parser_for(listening.grammar), texts[0].words
    matches = _commands(best, listening)
    cards = len(parser.mentions(best, "card")) if "card" in grammar.lists else 0
    if (buried and not (matches or cards)) or not _fits(plain(best), voiced, FASTEST_LETTERS_A_SECOND):
        return Decoded((Text(best, 0),))
    texts = [text for text in texts if plain(text.words) and not _guarded(text.words, listening)]
    only_begun = not matches and (0 < cards < 3 or parser.breaks_off(best)) and not listening.free_text
    introductions = min(introductions_in(best), max(cards, 1)) if listening.roll_call else 0
    if introductions == 1 and (own := introduction_in(best)):
        only_begun = own.is_all and not (cards or own.names[1:])  # the character may follow a pause
    return Decoded(tuple(texts), tuple(matches), cards, only_begun or best.endswith("..."), introductions)


def _distinct(texts: Sequence[Text]) -> list[Text]:
    """Those that differ only in their commas and spelling are one."""
    alike: dict[object, Text] = {}
    for said, odds in texts:
        key = tuple((word.text, word.mark == "?") for word in words(said))
        alike[key] = Text(alike[key].words, alike[key].odds + odds) if key in alike else Text(said, odds)
    ranked = sorted(alike.values(), key=lambda text: -text.odds)
    return [*ranked[:1], *(text for text in ranked[1:] if text.odds > NEGLIGIBLE)]


def _commands(text: str, listening: Listening) -> list[Match]:
    return parser_for(listening.grammar).parse(text, listening.live)


def _guarded(text: str, listening: Listening) -> Match | None:
    intents = listening.grammar.intents
    return next(
        (m for m in _commands(text, listening) if m.intent != UNKNOWN and intents[m.intent].guarded), None
    )


def _likely_guarded(texts: Sequence[Text], listening: Listening) -> tuple[str, Match] | None:
    """A command that cannot be taken back is heard beyond doubt, or asked for again, or not heard at all."""
    likely = (text.words for place, text in enumerate(texts) if place == 0 or text.odds > 1 - CLEAR)
    return next(((said, command) for said in likely if (command := _guarded(said, listening))), None)


def _odds_of(command: Match, texts: Sequence[Text], listening: Listening) -> float:
    """Of the texts that hold it word for word."""
    found = ((odds, _guarded(said, listening)) for said, odds in texts if not said.endswith("..."))
    return sum(odds for odds, own in found if own and own.intent == command.intent and own.flaws < SMALL_SLIP)


def _fits(said: Sequence[str], voiced: float, letters_a_second: float) -> bool:
    """A recogniser that expects a sentence can make one out of a grunt."""
    return sum(map(len, said)) <= letters_a_second * voiced
