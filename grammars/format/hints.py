"""What each recogniser is told to expect, made from the grammar that parses its answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, combinations, cycle, islice, pairwise

from grammars.format.grammar import SLOT, Grammar, Intent, Values
from grammars.format.words import (
    ABBREVIATIONS,
    WORD,
    likeness,
    number_words,
    plain,
    sound,
    sounds_of,
    to_ascii,
)

TOO_ALIKE = 0.85
LONG_LIST = 100
"""From so many values, as of numbers or times, a fragment is listed only if it has a new pair of words."""


@dataclass(frozen=True, eq=False)
class Hints:
    grammar: Grammar
    live: frozenset[str]
    free_text: bool = False
    """Names that no grammar holds are wanted too."""

    @cached_property
    def prompt(self) -> str:
        """For a recogniser that continues a text: the grammar's rare phrases, or else its examples."""
        grammar = self.grammar
        if grammar.rare_phrases is None:
            return _examples(grammar)
        return " ".join(f"{', '.join(own)}." for own in grammar.rare_phrases if own)

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        """Every fragment that can be said, for a recogniser that takes a grammar."""
        grammar = self.grammar
        fragments = (
            _fragments(grammar, intent) for name, intent in grammar.intents.items() if name in self.live
        )
        phrases = chain(grammar.fillers, grammar.wake_words, grammar.decoys, *fragments)
        return tuple(filter(None, dict.fromkeys(map(spoken, phrases))))


hints = lru_cache(maxsize=16)(Hints)


@lru_cache(maxsize=16384)
def spoken(phrase: str) -> str:
    """A phrase as a pronouncing dictionary lists it: lower case, with titles and numbers spelt out."""
    tokens = re.findall(WORD + r"|\d{1,3}", to_ascii(phrase).lower())
    return " ".join(number_words(int(t)) if t.isdigit() else ABBREVIATIONS.get(t, t) for t in tokens)


def unsayable(grammar: Grammar, lists: Sequence[str], knows: Callable[[str], bool]) -> list[str]:
    """The values of which a recogniser with a fixed vocabulary can hear no phrase at all."""
    return [
        phrases[0]
        for name in lists
        for phrases in _unshared(grammar, name).values()
        if not any(all(map(knows, spoken(phrase).split())) for phrase in phrases)
    ]


@lru_cache(maxsize=16)
def sound_alikes(grammar: Grammar, lists: tuple[str, ...]) -> list[tuple[str, str]]:
    """Pairs of phrases that mean different things and would be taken for each other."""
    entries = [
        (value, phrase, "".join(plain(phrase)))
        for name in lists
        for value, phrases in _unshared(grammar, name).items()
        for phrase in phrases
        if not any(phrase.casefold().endswith(f" {shorter.casefold()}") for shorter in phrases)
    ]
    pairs: dict[tuple[str, str], tuple[str, str]] = {}
    for (value, phrase, letters), (other, other_phrase, other_letters) in combinations(entries, 2):
        alike = likeness(letters, other_letters)
        rhyme = len(letters) == len(other_letters) > 2 and letters[1:] == other_letters[1:]
        homophone = sound(letters) == sound(other_letters) and alike > 0.75
        homophone |= sounds_of(plain(phrase)) == sounds_of(plain(other_phrase))
        if value != other and (alike >= TOO_ALIKE or rhyme or homophone):
            pairs.setdefault((value, other), (phrase, other_phrase))
    return list(pairs.values())


def _unshared(grammar: Grammar, name: str) -> Values:
    """A list without the parts of names that several people, or several cards, answer to."""
    values = grammar.lists[name]
    uses = Counter(chain.from_iterable(values.values()))
    return {
        value: tuple(phrase for phrase in phrases if uses[phrase] < 2) or phrases
        for value, phrases in values.items()
    }


def _examples(grammar: Grammar) -> str:
    """A list in braces gives its next value each time, so that many are shown."""
    values = {name: cycle([phrases[0] for phrases in own.values()]) for name, own in grammar.lists.items()}

    def following(slot: re.Match[str]) -> str:
        phrase = next(values[slot[2] or slot[1]], "")
        return grammar.prompt_as.get(phrase, phrase)

    examples = (intent.examples or _made_up_examples(intent) for intent in grammar.intents.values())
    return " ".join(SLOT.sub(following, example) for example in chain.from_iterable(examples))


def _made_up_examples(intent: Intent) -> Iterator[str]:
    slots = "".join(f" {{{slot}}}" for slot in intent.slots)
    for sentence in islice(cycle(intent.sentences), 4 if slots else 1):
        yield f"{sentence[:1].upper()}{sentence[1:]}{slots}."


def _fragments(grammar: Grammar, intent: Intent) -> Iterator[str]:
    """A Vosk grammar only scores pairs of words, so each slot value is listed with its neighbours alone."""
    pairs: set[tuple[str, str]] = set()
    for sentence in (*intent.sentences, *intent.weak):
        pieces = re.split(r"(\{[\w:]+\})", sentence)
        yield from pieces[::2] if len(pieces) == 1 else ()
        for place in range(1, len(pieces), 2):
            values = grammar.lists[pieces[place].strip("{}").split(":")[-1]]
            for phrase in (phrase for phrases in values.values() for phrase in phrases[:4]):
                fragment = pieces[place - 1] + phrase + pieces[place + 1]
                own = set(pairwise(("", *fragment.split(), "")))
                if len(values) < LONG_LIST or not own <= pairs:
                    yield fragment
                pairs |= own
    if intent.slots:
        yield from (*intent.glue, *grammar.corrections)
    for slot in intent.slots:
        for phrases in grammar.lists[slot].values():
            yield from phrases
