"""Fit the host's lines to a box, which may have its own kinds of card."""

from engine.edition import KINDS, Edition
from grammars.en.articles import plural, with_a
from grammars.en.replies import has_line, line


def kind_words(kinds: tuple[str, ...]) -> dict[str, str]:
    """Blanks such as {suspect_kind}, {a_suspect} and {suspects}, which may stand for planet, a planet and planets."""
    return {
        blank: word
        for kind, name in zip(KINDS, kinds, strict=True)
        for blank, word in ((f"{kind}_kind", name), (f"a_{kind}", with_a(name)), (f"{kind}s", plural(name)))
    }


def box_line(edition: Edition, name: str, /, **blanks: object) -> str:
    own = f"{name}_own_kinds"
    return line(
        own if edition.has_own_kinds and has_line(own) else name, **{**kind_words(edition.kinds), **blanks}
    )
