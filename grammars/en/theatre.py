"""Butler's lines in character, with any that an edition adds."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from engine import yamlfile
from engine.edition import Edition
from grammars.en.boxes import kind_words

Part = Literal["lines", "asides", "confessions"]


@cache
def _script() -> dict[str, dict[str, tuple[str, ...]]]:
    parts = yamlfile.read(Path(__file__).with_name("theatre.yaml")).pairs()
    return {
        part.text(): {
            name.text(): tuple(text.text() for text in texts.items()) for name, texts in lines.pairs()
        }
        for part, lines in parts
    }


def has_a_crime(edition: Edition) -> bool:
    """One that a suspect could confess to."""
    return bool(edition.victim) and not edition.has_own_kinds


def wordings(edition: Edition, name: str, part: Part = "lines") -> tuple[str, ...]:
    """An edition's ways to call a turn join the usual ones. Its other lines take their place."""
    usual = _script()[part].get(name, ())
    if part == "lines" and not has_a_crime(edition) and not (name == "opening" and edition.victim):
        usual = _script()["without_a_crime"].get(name, usual)
    own = tuple(map(_as_a_template, edition.lines.get(name if part == "lines" else f"{part}/{name}", ())))
    texts = (*usual, *own) if name == "your_turn" else own or usual
    return tuple(re.sub(r"(^|[.!?] )\{victim\}", r"\1{Victim}", text) for text in texts)


def about_the_box(edition: Edition) -> dict[str, str]:
    """The blanks that any line may have. "The goldfish" may begin a sentence."""
    victim = edition.victim
    return {"victim": victim, "Victim": victim[:1].upper() + victim[1:], **kind_words(edition.kinds)}


def _as_a_template(text: str) -> str:
    """A user's braces stay text, but for the two blanks."""
    return re.sub(r"(\{(?:player|victim)\})|[{}]", lambda found: found[1] or found[0] * 2, text)
