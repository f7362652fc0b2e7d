"""The small words round the name of a card or a kind, which may be any family's own."""

import re
from functools import cache
from pathlib import Path

from engine import yamlfile

_TIMES = r"o['\u2019]?clock$|^(noon|midnight|dawn|dusk)$|^\d+([:.]\d\d)? ?([ap]\.?m\.?)?$"
_A_TIME = re.compile(_TIMES, re.IGNORECASE)
_NEEDS_NO_ARTICLE = re.compile(
    rf"(?i:{_TIMES}|^(the|an?|my|our|your) )|^([A-Z]\w* )*[A-Z]\w*['\u2019]s?(?!\w)|\d$"
)
"""A box may have "2 o'clock", "The Old Mill", "Grandma's attic" or "room 12"."""


def with_the(name: str) -> str:
    return name if _NEEDS_NO_ARTICLE.search(name) or _is_proper(name) else f"the {name}"


def with_in(name: str) -> str:
    return f"{'at' if _A_TIME.search(name) else 'in'} {with_the(name)}"


def with_a(noun: str) -> str:
    return f"{'an' if re.match('(?!uni|us)[aeiou]', noun, re.IGNORECASE) else 'a'} {noun}"


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return noun + ("es" if re.search("(s|x|ch|sh|her[o])$", noun) else "s")


def singular(noun: str) -> str:
    return re.sub(
        "ies$", "y", re.sub("(?<=ss)es$|(?<=x)es$|(?<=[cs]h)es$|(?<=hero)es$|(?<![siu])(?<!ie)s$", "", noun)
    )


def _is_proper(name: str) -> bool:
    main = re.split(r"[\s-]", re.split(" of ", name, flags=re.IGNORECASE)[0])[-1]
    return main != main.lower() and {main.lower(), singular(main.lower())}.isdisjoint(_common_nouns())


@cache
def _common_nouns() -> frozenset[str]:
    groups = yamlfile.read(Path(__file__).with_name("articles.yaml")).pairs()
    return frozenset(noun for _, nouns in groups for noun in nouns.text().split())
