"""Read a plain list of players, such as "Ann is Scarlet, Bob and Cy". It needs no language model."""

import re
from collections.abc import Sequence
from contextlib import suppress

from engine.edition import Edition
from engine.errors import InputError
from engine.lists import split_list
from grammars.en.clue import SPEAKER
from grammars.en.meanings import meanings
from grammars.en.set_up import phrases
from grammars.format.grammar import Grammar
from grammars.format.words import plain

MOST_WORDS_IN_A_NAME = 3
_ODD = re.compile(r"^[^\w?]|[^\W\d]\d|_")


def entries_in(text: str, edition: Edition) -> list[str]:
    """As `--players` takes them, of what can only be names. Every comma and every "and" parts two."""
    nicknames = {plain(name): card for card, names in meanings().nicknames.items() for name in names}
    cast = rf"\s*(?:\(([^()]+)\)|(?::|\s[-\u2013\u2014]|\s(?:{'|'.join(phrases('plays'))})\b)\s*([^,;]+))"

    def as_entry(found: re.Match[str]) -> str:
        with suppress(InputError):
            said = found[1] or found[2]
            return f"={edition.find_character(nicknames.get(plain(said), said)).id}"
        return found[0]

    return [re.sub(cast, as_entry, name) for name in split_list(text)]


def plain_list(text: str, edition: Edition, grammar: Grammar) -> list[str]:
    """The same, of a line that may be anything. Nothing at all if any part is other talk."""
    talk = {*grammar.never_stray, *grammar.corrections, *grammar.wake_words, *phrases("no_names")} - {"will"}
    fillers, entries = set(map(plain, grammar.fillers)), []
    for entry in entries_in(text.strip().rstrip(".!"), edition):
        name, equals, character = entry.partition("=")
        said = plain(name.rpartition(":")[2].replace("-", ""))  # "Do-yun" holds no "do"
        if " ".join(said) in phrases("speaker"):
            entries.append(SPEAKER + equals + character)
        elif talk.intersection(said) or len(name.split()) > MOST_WORDS_IN_A_NAME or "?" in name:
            return []
        elif said not in fillers:
            entries.append(name.rpartition(":")[2].strip() + equals + character)  # "Players: Ann"
    return entries


def added(text: str) -> str:
    """The names in "Add Dee", if it is such a line."""
    found = re.fullmatch(rf"(?:{'|'.join(phrases('adds'))}) (.+)", text.strip(), re.IGNORECASE)
    return found[1] if found else ""


def is_only_written(entries: Sequence[str], text: str) -> bool:
    """Nobody says "Ann+Bob", "Sam (big), Sam (small)" or "Ann, R2D2", and the language model reads only Latin
    letters."""
    is_marked = "=" in text or any("+" in entry for entry in entries) or sum("(" in e for e in entries) > 1
    is_odd = len(entries) > 1 and any(_ODD.search(entry) for entry in entries)
    return is_marked or is_odd or any(letter.isalpha() and letter > "\u024f" for letter in text)
