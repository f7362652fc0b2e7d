"""Fill in the host's lines."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter

from engine import yamlfile
from grammars.format.words import number_words

_TIMES = r"o['\u2019]?clock$|^(noon|midnight|dawn|dusk)$|^\d+([:.]\d\d)? ?([ap]\.?m\.?)?$"
_A_TIME = re.compile(_TIMES, re.IGNORECASE)
_NEEDS_NO_ARTICLE = re.compile(
    rf"(?i:{_TIMES}|^(the|an?|my|our|your) )|^([A-Z]\w* )*[A-Z]\w*['\u2019]s\b|\d$"
)
"""A custom box may have "2 o'clock", "The Old Mill", "Grandma's attic" or "room 12"."""


@cache
def templates(file_name: str) -> dict[str, str]:
    """Those of a file in this folder, by name."""
    pairs = yamlfile.read(Path(__file__).with_name(file_name)).pairs()
    return {name.text(): text.text() for name, text in pairs}


@cache
def _lines() -> dict[str, str]:
    return templates("set_up.yaml") | templates("replies.yaml") | templates("teaching.yaml")


def line(name: str, /, **blanks: object) -> str:
    return fill(_lines()[name], blanks)


def fill(template: str, blanks: Mapping[str, object]) -> str:
    """Besides the usual forms, a blank may be {card:the} or {room:in}."""
    return _Phrasing().vformat(template, (), blanks)


class _Phrasing(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec not in ("the", "in"):
            return format(value, format_spec)
        name = str(value)
        the = name if _NEEDS_NO_ARTICLE.search(name) else f"the {name}"
        return the if format_spec == "the" else f"{'at' if _A_TIME.search(name) else 'in'} {the}"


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
