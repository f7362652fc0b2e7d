"""Read who is playing from a sentence such as "Ann is Scarlet, Bob, and Professor Plum"."""

import re

from engine.edition import Edition, untitled
from grammars.clue import clue_grammar
from grammars.spotting import Spotter
from grammars.words import ABBREVIATIONS, plain, words

_TITLE_DOT = re.compile(rf"\b({'|'.join(ABBREVIATIONS)})\.", re.IGNORECASE)
_BREAK = re.compile(r"[,.;!?]|\band\b|\bthen\b", re.IGNORECASE)
_PLAYS = re.compile(r"=|'s\b|\b(?:is playing|is|as|plays|will be)\b", re.IGNORECASE)


def spoken_entries(sentence: str, edition: Edition) -> list[str]:
    """Entries as `--players` takes them. Nothing at all if any part is other talk."""
    grammar = clue_grammar(edition, ())
    spotter = Spotter(grammar)
    fillers = {plain(phrase) for phrase in (*grammar.fillers, *grammar.wake_words)}

    def characters(text: str, most_flaws: float) -> list[str]:
        """The text as suspects and nothing else."""
        heard, found, place = words(text), [], 0
        while place < len(heard):
            spots = [s for s in spotter.spots("suspect", heard, place) if s.flaws <= most_flaws]
            spot = min(spots, key=lambda s: (s.flaws, -s.end), default=None)
            if spot is None or spot.values[0] not in edition.ids("suspect"):
                return []
            found.append(spot.values[0])
            place = spot.end
        return found

    entries = []
    for part in _BREAK.split(_TITLE_DOT.sub(r"\1", sentence)):
        name, *role = (piece.strip() for piece in _PLAYS.split(part, maxsplit=1))
        if not plain(part) or plain(part) in fillers:
            continue
        if role and len(found := characters(role[0], 1.0)) == 1 and 0 < len(name.split()) <= 2:
            entries.append(f"{name}={found[0]}")
        elif not role and (found := characters(name, 0.2)):
            entries += (edition.card(character).short for character in found)
        elif not role and len(untitled(name).split()) == 1 and plain(name)[0] not in grammar.never_stray:
            entries.append(name)
        else:
            return []
    return entries
