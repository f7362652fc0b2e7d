"""Sort a line that may say several things, and name people who are in no list. Four linear models tell which words
are names, where each clause begins, what it means, and what part each mention has in it."""

import re
from collections.abc import Mapping, Sequence
from math import log
from typing import Any, NamedTuple

from grammars.matching.clause_features import Clauses, Span, Unmasked
from grammars.matching.encoder import Encoder
from grammars.matching.mentions import Masked, Mention
from grammars.matching.sorting import Linear
from grammars.matching.written import Written

MODELS = ("names", "gaps", "clauses", "roles")
NAME, MORE, OTHER = "name", "more", "other"
"""A word begins a name, goes on with one, or is no name."""
ASIDE = "aside"
"""The part of a mention that has none."""
SEVERAL = "several"
"""The meaning of a stretch that is not one clause."""
MOST_GAPS, LEAST_ODDS_OF_A_GAP = 8, 0.02
_SPELT_OUT = re.compile(r"\w(-\w){2,}")


class Clause(NamedTuple):
    span: Span
    """Among the masked words."""
    meanings: Mapping[str, float]
    roles: Mapping[int, Mapping[str, float]]
    """For each mention, by its place."""


def masks_of(mentions: Sequence[Mention]) -> dict[int, str]:
    return {place: f"<{m.source}>" for m in mentions for place in range(m.start, m.end)}


class ClauseSorter:
    def __init__(self, arrays: Mapping[str, Any], read_as: Mapping[str, str]) -> None:
        """`read_as` has the word that the encoder reads for each mask."""
        self._names, self._gaps, self._clauses, self._roles = (Linear.stored(arrays, name) for name in MODELS)
        self._read_as = read_as

    def names(self, line: Written, known: Sequence[Mention], encoder: Encoder) -> list[Span]:
        masks, found = masks_of(known), list[Span]()
        # Whoever writes capitals and commas would part two names with one.
        is_punctuated = not line.text.islower() and any(word.mark == "," for word in line.words)
        unmasked = Unmasked(line, masks, encoder)
        for place in (place for place in range(len(line.words)) if place not in masks):
            follows = bool(found) and found[-1][1] == place and not line.words[place - 1].mark
            if _SPELT_OUT.fullmatch(line.between(place, place + 1)):
                continue
            if place and line.spans[place] == line.spans[place - 1]:
                is_a_name = goes_on = follows
            else:
                odds = self._names.odds(unmasked.of_a_word(place))
                is_a_name, goes_on = (
                    odds[OTHER] < 0.6,
                    follows and (is_punctuated or odds[MORE] > 2 * odds[NAME]),
                )
            if is_a_name:
                found.append((found.pop()[0] if goes_on else place, place + 1))
        return found

    def clauses(self, line: Masked, encoder: Encoder) -> list[Clause]:
        """Of the ways to cut the line, the one whose cuts are likeliest and whose clauses are clearest."""
        encoded, length = Clauses(line, encoder, self._read_as), len(line.words)
        odds = {place: self._gaps.odds(encoded.of_a_gap(place))["True"] for place in range(1, length)}
        likely = [
            p for p in sorted(odds, key=lambda p: -odds[p])[:MOST_GAPS] if odds[p] > LEAST_ODDS_OF_A_GAP
        ]
        best: dict[int, tuple[float, list[tuple[Span, dict[str, float]]]]] = {0: (0.0, [])}
        for end in (*sorted(likely), length):
            cut, ways = log((odds[end] + 1e-3) / (1.001 - odds[end])) if end < length else 0, []
            for start, (score, earlier) in best.items():
                meanings = self._clauses.odds(encoded.of_a_clause((start, end)))
                whole = 1.0001 - meanings.pop(SEVERAL)
                own = (start, end), {meaning: share / whole for meaning, share in meanings.items()}
                ways.append((score + cut + log(max(meanings.values()) + 1e-9), [*earlier, own]))
            best[end] = max(ways, key=lambda way: way[0])
        return [Clause(span, meanings, self._parts(encoded, span)) for span, meanings in best[length][1]]

    def _parts(self, encoded: Clauses, span: Span) -> dict[int, dict[str, float]]:
        places = (place for place in encoded.line.mentions if place in range(*span))
        return {place: self._roles.odds(encoded.of_a_mention(place, span)) for place in places}
