"""Match what the host said by the names of its lines, so that only the transcripts hold their wording.

    assert reply.said.only("showed", players="Bob")
    assert reply.said.begins("not_understood", accuses("Ann", "Plum"))

A blank that is not given matches any words within a sentence. One that is given is a value, another `Line`,
or a tuple, which is listed as the host lists things.
"""

import re
from string import Formatter

from engine.edition import KINDS
from grammars.en import replies, theatre


class Line:
    """A line of replies.yaml. An unknown name or blank is an error, so that `not said.has(...)` can fail."""

    def __init__(self, name, /, **blanks):
        self.name, self.blanks = name, blanks

    def __repr__(self):
        return f"{self.name}{self.blanks or ''}"

    @property
    def templates(self):
        return [replies._lines()[self.name]]

    @property
    def pattern(self):
        wordings = [list(Formatter().parse(template)) for template in self.templates]
        if unknown := self.blanks.keys() - {blank for parts in wordings for _, blank, _, _ in parts}:
            raise KeyError(f"{self.name} has no blank {unknown}")
        patterns = (
            "".join(
                re.escape(text) + (self._blank(blank, form) if blank else "")
                for text, blank, form, _ in parts
            )
            for parts in wordings
        )
        return f"(?:{'|'.join(patterns)})"

    def _blank(self, blank, form):
        if blank not in self.blanks:
            return "[^.?!]+?"
        if isinstance(value := self.blanks[blank], Line):
            return value.pattern
        text = replies.fill(
            f"{{it:{form}}}", {"it": replies.listed(value) if isinstance(value, tuple) else value}
        )
        return f"(?:{re.escape(text)}|{re.escape(text[:1].upper() + text[1:])})"  # it may begin a sentence


class Staged(Line):
    """Any wording of a line of theatre.yaml."""

    @property
    def templates(self):
        return theatre._script()["lines"][self.name]


def read_back(player, *cards):
    return Line("read_back", player=player, **dict(zip(KINDS, cards, strict=False)))


def accuses(player, *cards):
    return Line("accusation", player=player, **dict(zip(KINDS, cards, strict=False)))


def either(*choices):
    return Line("either", choices=replies.listed(choices, "or"))


class Said(str):
    """The host's words. Each check takes one name and its blanks, or lines that follow one another."""

    def only(self, *lines, **blanks):
        return bool(re.fullmatch(_pattern(lines, blanks), self))

    def begins(self, *lines, **blanks):
        return bool(re.match(_pattern(lines, blanks), self))

    def ends(self, *lines, **blanks):
        return bool(re.search(rf"{_pattern(lines, blanks)}\Z", self))

    def has(self, *lines, **blanks):
        return self.times(*lines, **blanks) > 0

    def times(self, *lines, **blanks):
        return len(re.findall(_pattern(lines, blanks), self))


def _pattern(lines, blanks):
    if blanks:
        (name,) = lines
        lines = [Line(name, **blanks)]
    patterns = ((line if isinstance(line, Line) else Line(line)).pattern for line in lines)
    return rf"(?<!\w){' '.join(patterns)}(?!\w)"
