"""The lines that the sorter learns from. docs/understanding.md describes their format."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grammars.format.words import words

FILES = sorted(Path(__file__).parent.glob("*.txt"))


class Example(NamedTuple):
    meaning: str
    moments: tuple[str, ...]
    """Where it means this, if not everywhere."""
    text: str
    asides: frozenset[int]
    """The places of the words that begin a mention which fills no slot."""


def examples() -> Iterator[Example]:
    for file in FILES:
        meaning, moments = "", ""
        for line in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                meaning, _, moments = line.strip("[]").partition("@")
            elif line and not line.startswith("#"):
                asides = frozenset(len(words(line[: mark.start()])) for mark in re.finditer("~", line))
                yield Example(meaning.strip(), tuple(moments.split()), line.replace("~", ""), asides)


def fingerprint() -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    return hashlib.sha256(repr([(*e[:3], sorted(e.asides)) for e in examples()]).encode()).hexdigest()
