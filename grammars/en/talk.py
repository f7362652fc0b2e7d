"""Look for the patterns of talk.yaml in what was said."""

import re
from pathlib import Path

from engine import yamlfile
from grammars.format.words import plain

_FILE = yamlfile.read(Path(__file__).with_name("talk.yaml")).fields(("cues", "other", "shorthand", "curses"))
_CUES, _OTHER = (
    {
        name.text(): re.compile(rf"\b({'|'.join(patterns.texts())})\b")
        for name, patterns in _FILE[part].pairs()
    }
    for part in ("cues", "other")
)
_SHORTHAND = {short.text(): word.text() for short, word in _FILE["shorthand"].pairs()}
_CURSES = re.compile(rf"\b({_FILE['curses'].text()})\b", re.IGNORECASE)


def cues_in(text: str) -> list[str]:
    said = " ".join(plain(text))
    return [cue for cue, pattern in _CUES.items() if pattern.search(said)]


def says(text: str, pattern: str) -> bool:
    return bool(_OTHER[pattern].search(" ".join(plain(text))))


def in_full(typed: str) -> str:
    return _SHORTHAND.get(typed.strip().casefold(), typed)


def politely(transcript: str) -> str:
    return _CURSES.sub("...", transcript)
