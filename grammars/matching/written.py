"""A line's words with their places in its text, so that a new name can be kept as it was written."""

import re
from dataclasses import replace
from typing import NamedTuple

from grammars.format.words import ABBREVIATIONS, Word, plain

_PIECE = re.compile(r"&|[^\s.,;:!?()\"\u201c\u201d&+=/\u2013\u2014\u2026]+")
_QUOTES, _APOSTROPHE = "-'`\u2018\u2019", re.compile("['\u2019](?=[^'\u2019]*$)")
_PAUSE = re.compile(r"[,;:()/\u2013\u2014\u2026-]|\.\.")


class Written(NamedTuple):
    text: str
    words: tuple[Word, ...]
    spans: tuple[tuple[int, int], ...]
    """Of each word, in `text`. The words of "Mary-Jo" share one."""

    def between(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]]


def written(text: str, most_words: int) -> Written:
    spans: list[tuple[int, int]] = []
    texts: list[str] = []
    for piece in _PIECE.finditer(text):
        own = piece[0].strip(_QUOTES)
        start = piece.start() + piece[0].index(own)
        stem, end = _APOSTROPHE.split(own)[0], start + len(own)
        is_contracted = len(plain(own)) > len(plain(stem)) > 0
        texts += plain(own)
        spans += [(start, start + len(stem) if is_contracted else end)] * (len(plain(own)) - is_contracted)
        spans += [(start + len(stem), end)] * is_contracted
    spans, starts = spans[:most_words], [*(start for start, _ in spans[1:]), len(text)]
    words = [
        Word(word, _mark(text[start:end], text[end:following]))
        for word, (start, end), following in zip(texts, spans, starts, strict=False)
    ]
    if words and not words[-1].ends_sentence:
        words[-1] = replace(words[-1], mark=".")
    return Written(text, tuple(words), tuple(spans))


def _mark(word: str, gap: str) -> str:
    if word.lower() in ABBREVIATIONS:
        gap = gap.removeprefix(".")
    if "?" in gap:
        return "?"
    return "," if _PAUSE.search(gap) else "." if "." in gap or "!" in gap else ""
