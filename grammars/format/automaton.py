"""A grammar as a machine that says which words may come next, for a recogniser to be guided by."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grammars.format.grammar import SLOT, Grammar, Intent
from grammars.format.words import CONJUNCTION, PRONOUNS, pronounced, to_ascii

MOST_GLUE_WORDS = 3


class _Item(NamedTuple):
    """One way to go on: the words and {lists} still due, then any slots of `intent` not yet `filled`."""

    due: tuple[str, ...]
    intent: str = ""
    filled: frozenset[str] = frozenset()
    glue: int = 0


class Ending(NamedTuple):
    missing: int
    """How many required slots are unfilled."""
    long: bool
    """It is an opener with slots, which noise does not imitate as it does a short phrase."""


Position = frozenset[_Item]


class Automaton:
    """Covers the sentences as they are meant to be said, after at most one filler or decoy."""

    def __init__(self, grammar: Grammar, live: Collection[str]) -> None:
        self._grammar = grammar
        sentences = frozenset(
            _Item(_symbols(sentence), intent.name)
            for intent in grammar.intents.values()
            if intent.name in live
            for sentence in (*intent.sentences, *intent.weak)
        )
        lead_ins = (
            _Item(_symbols(phrase)) for phrase in (*grammar.fillers, *grammar.wake_words, *grammar.decoys)
        )
        self._sentences = sentences
        pairs = (pair for item in sentences for pair in pairwise(item.due))
        self._owners = {
            s[2] or s[1] for word, after in pairs if after == "'s" and (s := SLOT.fullmatch(word))
        }
        """The lists whose values may be followed by 's."""
        self.start: Position = sentences | frozenset(lead_ins)

    def spellings(self, homophones: Callable[[str], Iterable[str]]) -> dict[str, tuple[str, ...]]:
        """Every word, with the other ways in which a recogniser may write it if it is a card or a name.

        `homophones` gives the recogniser's own words that sound like a word.
        """
        grammar = self._grammar
        glue = {w for i in grammar.intents.values() for p in (*i.glue, CONJUNCTION) for w in _symbols(p)}
        fixed = glue | {word for item in self.start for word in item.due if not SLOT.fullmatch(word)}
        listed = {name: {w for p in self._phrases(name) for w in _symbols(p)} for name in grammar.lists}
        every = fixed.union(*listed.values())
        names = every.difference(fixed, PRONOUNS, *(listed[n] for n in listed if n not in grammar.name_lists))
        taken = {word.lower() for word in (*every, *grammar.never_stray)}
        sounds = Counter(map(pronounced, {name.lower() for name in names}))

        def by_sound(name: str, ending: str = "") -> Iterator[str]:
            # A spelling that fits two names would go to one of them by chance.
            if name in names and sounds[pronounced(name.lower())] == 1:
                yield from (other for other in homophones(name.lower() + ending) if other not in taken)

        spellings: dict[str, tuple[str, ...]] = {}
        for word in sorted(every):
            others = () if word in fixed else (*grammar.sounds_like.get(word.lower(), ()), *by_sound(word))
            spellings[word] = (word, *(other for other in others if other not in fixed))
        for word in sorted(set[str]().union(*(listed[name] for name in self._owners))):
            owning = (f"{spelling}'s" for spelling in spellings[word])
            spellings[f"{word}'s"] = (*owning, *[f"{word}'"] * word.endswith("s"), *by_sound(word, "'s"))
        return spellings

    def moves(self, position: Position) -> dict[str, Position]:
        moves: dict[str, set[_Item]] = {}
        for item in position:
            for ready in self._unfolded(item):
                moves.setdefault(ready.due[0], set()).add(ready._replace(due=ready.due[1:]))
        return {word: frozenset(items) for word, items in moves.items()}

    def ending(self, position: Position) -> Ending | None:
        """None where no sentence can end."""
        endings = []
        for item in position:
            if not item.due and item.intent and not item.glue:
                intent = self._grammar.intents[item.intent]
                long = bool(intent.required and item.filled)
                endings.append(Ending(len(set(intent.required) - item.filled), long))
        return min(endings, default=None)

    def in_slots(self, position: Position) -> bool:
        """Whether an opener has been said, so that only slots and glue are left."""
        return any(item.filled or item.glue for item in position)

    def _phrases(self, name: str) -> list[str]:
        """Pronouns stand among names, or "he is done" would be forced into the nearest of them."""
        phrases = [phrase for phrases in self._grammar.lists[name].values() for phrase in phrases]
        return [*phrases, *PRONOUNS] if phrases and name in self._grammar.name_lists else phrases

    def _unfolded(self, item: _Item) -> Iterator[_Item]:
        """The items that `item` stands for, each with a plain word due."""
        if item.due and (slot := SLOT.fullmatch(item.due[0])):
            owns = item.due[1:2] == (
                "'s",
            )  # one word with the name, as it may be written as one: "Di's", "dies"
            for phrase in self._phrases(slot[2] or slot[1]):
                *first, last = _symbols(phrase)
                yield item._replace(due=(*first, last + "'s" * owns, *item.due[1 + owns :]))
        elif item.due:
            yield item
        elif not item.intent:
            for sentence in self._sentences:
                yield from self._unfolded(sentence)
        else:
            yield from self._slots(item, self._grammar.intents[item.intent])

    def _slots(self, item: _Item, intent: Intent) -> Iterator[_Item]:
        unfilled = [slot for slot in intent.slots if slot not in item.filled]
        for slot in unfilled:
            yield from self._unfolded(_Item((f"{{{slot}}}",), intent.name, item.filled | {slot}))
        for words in map(_symbols, (*intent.glue, CONJUNCTION) if unfilled else ()):
            if item.glue + len(words) <= MOST_GLUE_WORDS:
                yield item._replace(due=words, glue=item.glue + len(words))


@lru_cache(maxsize=8192)
def _symbols(template: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{[\w:]+\}|'s|\w+(?:'\w+)*", to_ascii(template)))
