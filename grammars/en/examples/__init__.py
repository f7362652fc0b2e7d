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
    text: str
    asides: frozenset[int]
    """The places of the words that begin a mention which fills no slot."""


def examples() -> Iterator[Example]:
    for file in FILES:
        meaning = ""
        for line in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                meaning = line.strip("[]")
            elif line and not line.startswith("#"):
                asides = frozenset(len(words(line[: mark.start()])) for mark in re.finditer("~", line))
                yield Example(meaning, line.replace("~", ""), asides)


def fingerprint() -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    return hashlib.sha256(repr([(*e[:2], sorted(e.asides)) for e in examples()]).encode()).hexdigest()
