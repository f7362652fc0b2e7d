"""The clauses that the set-up's models learn from. docs/understanding-the-set-up.md describes their format."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).parent


def sections(file: Path) -> Iterator[tuple[str, str]]:
    """Each line, with the heading above it."""
    heading = ""
    for line in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
        if line.startswith("== "):
            heading = line.removeprefix("== ")
        elif line and not line.startswith("#"):
            yield heading, line


def templates() -> list[tuple[str, str]]:
    return [template for file in sorted(FOLDER.glob("*.txt")) for template in sections(file)]


def fingerprint() -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    return hashlib.sha256(repr(templates()).encode()).hexdigest()
