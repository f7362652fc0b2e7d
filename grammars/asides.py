"""Tell a command that shares its sentence with other talk from talk about a command.

A recogniser writes a comma or a full stop for the same pause, so "My turn, I suggest ..." has to count.
"""

from collections.abc import Sequence

from grammars.grammar import Grammar, Intent
from grammars.reading import Reading
from grammars.spotting import Phrases, Spotter
from grammars.words import Word

FEWEST_WORDS = 4
"""Shorter commands are also said to people: "come on, roll the dice"."""
MOST_FLAWS = 0.9
"""Less than one stray word."""


class Asides:
    def __init__(self, grammar: Grammar, spotter: Spotter) -> None:
        self._spotter = spotter
        self._hedges = Phrases(grammar.hedges)
        self._second_thoughts = Phrases((*grammar.hedges, *grammar.corrections, *grammar.negations))

    def allow(
        self, intent: Intent, reading: Reading, matched: int, before: Sequence[Word], after: Sequence[Word]
    ) -> bool:
        """`before` and `after` are the rest of the command's sentence. `matched` counts its template's words."""
        if intent.guarded or intent.on_request or reading.flaws > MOST_FLAWS:
            return False
        if not intent.required and matched < FEWEST_WORDS:
            return False
        if after and (reading.missing or reading.second_thoughts):
            return False  # what follows may be a slot that was misheard
        hedged = any(self._hedges.ends(before, place) for place in range(len(before)))
        return not hedged and not any(self._takes_back(intent, after, place) for place in range(len(after)))

    def _takes_back(self, intent: Intent, after: Sequence[Word], place: int) -> bool:
        spots = (spot for slot in intent.slots for spot in self._spotter.spots(slot, after, place))
        return bool(self._second_thoughts.ends(after, place)) or any(not spot.flaws for spot in spots)
