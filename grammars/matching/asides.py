"""Tell a command that shares its sentence with other talk from talk about a command.

A recogniser writes a comma or a full stop for the same pause, so "My turn, I suggest ..." has to count.
"""

from collections.abc import Sequence

from grammars.format.grammar import Grammar, Intent
from grammars.format.words import Word, plain
from grammars.matching.match import Match
from grammars.matching.spotting import Phrases, Spotter

MOST_FLAWS = 0.9
"""Less than one stray word."""


class Asides:
    def __init__(self, grammar: Grammar, spotter: Spotter) -> None:
        self._spotter = spotter
        self._hedges = Phrases(grammar.hedges)
        self._second_thoughts = Phrases((*grammar.hedges, *grammar.corrections))
        self._negations = Phrases(grammar.negations)
        self._small = {word for phrase in grammar.small_words for word in plain(phrase)}

    def allow(self, intent: Intent, match: Match, before: Sequence[Word], after: Sequence[Word]) -> bool:
        """`before` and `after` are the rest of the command's sentence."""
        if match.flaws > MOST_FLAWS:
            return False
        if after and (match.missing or match.second_thoughts):
            return False  # what follows may be a slot that was misheard
        if self._hedges.any_in(before) or self._second_thoughts.any_in(after):
            return False
        return not (intent.slots and (self._negations.any_in(after) or self._disputes(intent, match, after)))

    def _disputes(self, intent: Intent, match: Match, after: Sequence[Word]) -> bool:
        """Whether what follows names another value for a slot."""
        return any(
            not spot.flaws and spot.values != (match.slots.get(slot),)
            for place, word in enumerate(after)
            if word.text not in self._small
            for slot in intent.slots
            for spot in self._spotter.spots(slot, after, place)
        )
