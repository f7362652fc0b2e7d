"""Sort a line that may say several things, and name people who are in no list. Four linear models tell which words
are names, where each clause begins, what it means, and what part each mention has in it."""

import re
from collections.abc import Collection, Mapping, Sequence
from math import log
from typing import Any, NamedTuple

from grammars.format.words import CONJUNCTION
from grammars.matching.clause_features import Clauses, Language, Span, Unmasked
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
MOST_GAPS, LEAST_ODDS_OF_A_GAP = 7, 0.02
FOR_A_CUT, FOR_A_FACT, AT_A_PAUSE, CLEAR = 2, 10, 0.04, 0.85
"""A cut too few loses a fact. One too many mostly leaves a scrap of talk."""
NO_NAME, NO_NAME_IN_A_LIST = 0.6, 0.93


class Clause(NamedTuple):
    span: Span
    """Among the masked words."""
    meanings: Mapping[str, float]
    roles: Mapping[int, Mapping[str, float]]
    """For each mention, by its place."""

    def expecting(self, factors: Mapping[str, float]) -> "Clause":
        """With some meanings and parts made so many times likelier. A meaning such as box/old goes by "box/"."""

        def weighed(odds: Mapping[str, float]) -> dict[str, float]:
            raised = {
                name: own * factors.get("".join(name.partition("/")[:2]), 1) for name, own in odds.items()
            }
            total = sum(raised.values())
            return {name: own / total for name, own in raised.items()}

        return Clause(self.span, weighed(self.meanings), {at: weighed(own) for at, own in self.roles.items()})


def masks_of(mentions: Sequence[Mention]) -> dict[int, str]:
    return {place: f"<{m.source}>" for m in mentions for place in range(m.start, m.end)}


def _added_up(odds: Mapping[str, float]) -> dict[str, float]:
    """A label such as aside~pronoun is one kind of what precedes the tilde."""
    sums: dict[str, float] = {}
    for label, share in odds.items():
        sums[label.partition("~")[0]] = sums.get(label.partition("~")[0], 0) + share
    return sums


def _plain_fact(meanings: Mapping[str, float]) -> str:
    """If the clause is clearly one such as deal/draw, what precedes the stroke."""
    return "".join(name.partition("/")[0] for name, odds in meanings.items() if odds > CLEAR and "/" in name)


def _is_spelt_out(line: Written, place: int) -> bool:
    return bool(re.fullmatch(r"\w(-\w){2,}", line.between(place, place + 1)))


def _is_listed(line: Written, place: int, names: Collection[int]) -> bool:
    """Whether the word stands alone, next to one of several names."""
    words = line.words
    opens = place == 0 or bool(words[place - 1].mark) or words[place - 1].text == CONJUNCTION
    closes = bool(words[place].mark) or words[place + 1].text == CONJUNCTION
    pairs = (sorted((place, name)) for name in names)
    is_beside_one = any(
        not words[first].ends_sentence and [w.text for w in words[first + 1 : last]] in ([], [CONJUNCTION])
        for first, last in pairs
    )
    is_written_as_one = line.text.islower() or not line.between(place, place + 1).islower()
    return is_written_as_one and opens and closes and len(names) > 1 and is_beside_one


class ClauseSorter:
    def __init__(self, arrays: Mapping[str, Any], language: Language) -> None:
        self._names, self._gaps, self._clauses, self._roles = (Linear.stored(arrays, name) for name in MODELS)
        self._language = language

    def names(self, line: Written, known: Sequence[Mention], encoder: Encoder) -> list[Span]:
        masks, found = masks_of(known), list[Span]()
        unmasked = Unmasked(line, masks, encoder)
        free = (
            place for place in range(len(line.words)) if place not in masks and not _is_spelt_out(line, place)
        )
        odds = {place: self._names.odds(unmasked.of_a_word(place)) for place in free}
        likely = {place for place in odds if odds[place][OTHER] < NO_NAME}
        possible = (place for place in odds if odds[place][OTHER] < NO_NAME_IN_A_LIST)
        likely |= {place for place in possible if _is_listed(line, place, likely)}
        # Whoever writes capitals and commas would part two names with one.
        is_punctuated = not line.text.islower() and any(word.mark == "," for word in line.words)
        for place, own in odds.items():
            follows = bool(found) and found[-1][1] == place and not line.words[place - 1].mark
            is_hyphened = place > 0 and line.spans[place] == line.spans[place - 1]
            if follows and (
                is_hyphened or (place in likely and (is_punctuated or own[MORE] > 2 * own[NAME]))
            ):
                found[-1] = found[-1][0], place + 1
            elif place in likely and not is_hyphened:
                found.append((place, place + 1))
        return found

    def clauses(self, line: Masked, encoder: Encoder) -> list[Clause]:
        """Of the ways to cut the line, the one whose cuts are likeliest and whose clauses are clearest."""
        encoded, length = Clauses(line, encoder, self._language), len(line.words)
        odds = {place: self._gaps.odds(encoded.of_a_gap(place))["True"] for place in range(1, length)}
        odds |= {place: max(own, AT_A_PAUSE) for place, own in odds.items() if line.words[place - 1].mark}
        likely = [
            p for p in sorted(odds, key=lambda p: -odds[p])[:MOST_GAPS] if odds[p] > LEAST_ODDS_OF_A_GAP
        ]
        best: dict[int, tuple[float, list[tuple[Span, dict[str, float]]]]] = {0: (0.0, [])}
        for end in (*sorted(likely), length):
            cut, ways = log(FOR_A_CUT * (odds[end] + 1e-3) / (1.001 - odds[end])) if end < length else 0, []
            for start, (score, earlier) in best.items():
                meanings = self._clauses.odds(encoded.of_a_clause((start, end)))
                whole = 1.0001 - meanings.pop(SEVERAL)
                own = (start, end), {meaning: share / whole for meaning, share in meanings.items()}
                is_news = _plain_fact(meanings) not in ("", *(_plain_fact(other) for _, other in earlier))
                clarity = log(max(meanings.values()) + 1e-9) + is_news * log(FOR_A_FACT)
                ways.append((score + cut + clarity, [*earlier, own]))
            best[end] = max(ways, key=lambda way: way[0])
        return [Clause(span, meanings, self._parts(encoded, span)) for span, meanings in best[length][1]]

    def _parts(self, encoded: Clauses, span: Span) -> dict[int, dict[str, float]]:
        places = (place for place in encoded.line.mentions if place in range(*span))
        return {place: _added_up(self._roles.odds(encoded.of_a_mention(place, span))) for place in places}
