"""Fill in the host's lines."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from engine import yamlfile
from grammars.format.words import number_words


@cache
def _lines() -> dict[str, str]:
    pairs = yamlfile.read(Path(__file__).with_name("replies.yaml")).pairs()
    return {name.text(): text.text() for name, text in pairs}


def line(name: str, /, **blanks: object) -> str:
    return _lines()[name].format(**blanks)


def has_line(name: str) -> bool:
    return name in _lines()


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Ann; Ann and Bob; Ann, Bob and Cy."""
    *first, last = [*items] or [""]
    return f"{', '.join(first)} {line(joiner)} {last}" if first else last


def in_words(number: int) -> str:
    return number_words(number)


def either(choices: Iterable[str]) -> str:
    return line("either", choices=listed(choices, "or"))
