"""Fill in the host's lines."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter

from engine import yamlfile
from grammars.en.articles import with_in, with_the
from grammars.format.words import number_words


@cache
def templates(file_name: str) -> dict[str, str]:
    """Those of a file in this folder, by name."""
    pairs = yamlfile.read(Path(__file__).with_name(file_name)).pairs()
    return {name.text(): text.text() for name, text in pairs}


@cache
def _lines() -> dict[str, str]:
    files = ("set_up.yaml", "replies.yaml", "teaching.yaml", "own_box.yaml", "witnesses.yaml")
    return {name: text for file in files for name, text in templates(file).items()}


def line(name: str, /, **blanks: object) -> str:
    return fill(_lines()[name], blanks)


def fill(template: str, blanks: Mapping[str, object]) -> str:
    """Besides the usual forms, a blank may be {card:the} or {room:in}."""
    return _Phrasing().vformat(template, (), blanks)


class _Phrasing(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec not in ("the", "in"):
            return format(value, format_spec)
        return (with_the if format_spec == "the" else with_in)(str(value))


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
