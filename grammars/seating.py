"""Read who is playing from a sentence such as "Ann is Scarlet, Bob, and Professor Plum"."""

import re
from collections.abc import Sequence

from engine.edition import Edition
from grammars.clue import clue_grammar
from grammars.spotting import Phrases, Spot, Spotter
from grammars.words import Word, plain, words

_PLAYS = Phrases(("is", "as", "plays", "is playing", "will be"))
_MISHEARD_NAMES = {"and": "Ann", "an": "Ann"}


def spoken_entries(sentence: str, edition: Edition) -> list[str]:
    """Entries as `--players` takes them. Nothing at all if any part is other talk."""
    grammar = clue_grammar(edition, ())
    spotter, fillers = Spotter(grammar), Phrases((*grammar.fillers, *grammar.wake_words))
    heard = words(sentence.replace("=", " is "))
    as_written = {plain(word): word for word in re.findall(r"\w+", sentence)}

    def character(start: int, most_flaws: float) -> Spot | None:
        spots = spotter.spots("suspect", heard, start)
        real = (s for s in spots if s.flaws <= most_flaws and s.values[0] in edition.ids("suspect"))
        return min(real, key=lambda spot: (spot.flaws, -spot.end), default=None)

    entries, place = [], 0
    while place < len(heard):
        word = heard[place].text
        name = _MISHEARD_NAMES.get(word) or as_written.get((word,), word)
        name = name[0].upper() + name[1:]
        roles = (character(end, 1.0) for end in _PLAYS.ends(heard, place + 1))
        if (role := next(filter(None, roles), None)) and word not in (*grammar.never_stray, "it", "that"):
            entries.append(f"{name}={role.values[0]}")
            place = role.end
        elif role := character(place, 0.2):
            entries.append(edition.card(role.values[0]).short)
            place = role.end
        elif ends := fillers.ends(heard, place):
            place = ends[0]
        elif _stands_alone(heard, place) and word not in grammar.never_stray:
            entries.append(name)
            place += 1
        else:
            return []
    return entries


def _stands_alone(heard: Sequence[Word], place: int) -> bool:
    return bool(heard[place].mark) or heard[place + 1].text == "and"
