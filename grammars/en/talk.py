"""Look for the patterns of talk.yaml in what was said."""

import re
from pathlib import Path

from engine import yamlfile
from grammars.format.words import plain

_FILE = yamlfile.read(Path(__file__).with_name("talk.yaml")).fields(
    (
        "cues",
        "other",
        "introductions",
        "subject",
        "turn_number",
        "count",
        "pronoun",
        "clause_break",
        "from_the_first",
        "from_the_last",
        "shorthand",
        "curses",
    )
)
_CUES, _OTHER = (
    {
        name.text(): re.compile(rf"\b({'|'.join(patterns.texts())})\b")
        for name, patterns in _FILE[part].pairs()
    }
    for part in ("cues", "other")
)
_PLACES = {
    sign * place: re.compile(rf"\b({pattern})\b")
    for part, sign, first in (("from_the_first", 1, 1), ("from_the_last", -1, 2))
    for place, pattern in enumerate(_FILE[part].texts(), first)
}
_SHORTHAND = {short.text(): word.text() for short, word in _FILE["shorthand"].pairs()}
_CURSES = re.compile(rf"\b({_FILE['curses'].text()})\b", re.IGNORECASE)


def cues_in(text: str) -> list[str]:
    said = " ".join(plain(text))
    return [cue for cue, pattern in _CUES.items() if pattern.search(said)]


def says(text: str, pattern: str) -> bool:
    return bool(_OTHER[pattern].search(" ".join(plain(text))))


def introduces(text: str, name: str) -> bool:
    """Whether it ends with the speaker giving this as their name."""
    said = plain(text)
    return any(
        said[-len(own) :] == own
        for own in (plain(form.format(name)) for form in _FILE["introductions"].texts())
    )


def subject_in(text: str) -> str:
    """The word before "suggests" or "accuses", if there is one."""
    return "".join(re.findall(_FILE["subject"].text(), text.lower())[:1])


def turn_number_in(text: str) -> str:
    """In words, as in "turn twenty one"."""
    return "".join(re.findall(_FILE["turn_number"].text(), " ".join(plain(text)))[:1])


def count_in(text: str) -> str:
    """In words, as in "four witnesses"."""
    return "".join(re.findall(_FILE["count"].text(), " ".join(plain(text)))[:1])


def clauses_in(text: str) -> list[str]:
    """Each with the mark or the word that joins it to the one before, so that together they are the text."""
    return [clause for clause in re.split(_FILE["clause_break"].text(), text, flags=re.IGNORECASE) if clause]


def with_a_pronoun(clause: str, text: str) -> str:
    """In place of a name that the rest of the text has too, and that may be in no list yet."""
    names = (name for name in re.findall(r"\b[A-Z][a-z]+", clause) if text.count(name) > clause.count(name))
    name = next((name for name in names if not says(name, "openers")), None)
    return clause.replace(name, _FILE["pronoun"].text()) if name else clause


def place_in(text: str) -> int:
    said = " ".join(plain(text))
    return next((place for place, pattern in _PLACES.items() if pattern.search(said)), 0)


def in_full(typed: str) -> str:
    return _SHORTHAND.get(typed.strip().casefold(), typed)


def politely(transcript: str) -> str:
    return _CURSES.sub("...", transcript)
