"""Read a YAML file as text, lists and mappings that remember their line.

Every scalar stays text until its reader asks for a type, so a card called No is not False.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import yaml

from engine.errors import InputError, unknown
from engine.lists import Finder, Listing, split_entries
from engine.names import key
from engine.yamltext import SENTENCE, read_lines, with_quotes

MAX_DEPTH = 12
MAX_VALUES = 50_000
QUOTES = "put quotes round text that holds a colon or brackets"

Style = Literal["plain", "quoted", "bracketed", "sentence", "cut", "absent"]
"""A `sentence` is one only thanks to quotes that were put in for it. Plain text is `cut` by a comment such as `#2`.
A value is `absent` where its name has not even a colon."""


@dataclass(frozen=True)
class Node:
    """One value of a file. `value` is None where nothing was written."""

    file: str
    line: int
    value: str | list[Node] | list[tuple[Node, Node]] | None
    is_mapping: bool = False
    size: int = 1
    style: Style = "plain"

    def error(self, message: str) -> InputError:
        return InputError(f"{self.file}, line {self.line}: {message}")

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Put this node's place on an error raised while its value is used."""
        try:
            yield
        except InputError as error:
            raise (error if str(error).startswith(f"{self.file}, ") else self.error(str(error))) from None

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"expected text here ({QUOTES})")
        if self.style == "sentence":
            raise self.error("not valid YAML: a colon, quotation mark or other sign is out of place")
        if self.style == "cut":
            raise self.error(
                "'#' begins a comment; put quotes round text that holds one, or a space after it for a comment"
            )
        return self.value.strip()

    def sentence(self) -> str:
        """Text that may hold a colon, though YAML reads `Final answer: Plum` as a name and its value."""
        if self.is_mapping and len(pairs := self.pairs()) == 1:
            ((before, after),) = pairs
            if self.style != "bracketed":
                return f"{before.text()}: {'' if after.value is None else after.sentence()}".strip()
            if after.style == "absent":  # a blank, as in `Next: {player}`
                return f"{{{before.text()}}}"
        return str(self.value).strip() if self.style == "sentence" else self.text()

    def rejoined(self, names: Collection[str] = ()) -> Node:
        """Between braces a comma ends a value. This gives `{say: Plum, dagger, by: Bob}` its dagger back.

        What begins with one of `names` may be an entry that lacks its colon, and is refused.
        """
        if not (self.is_mapping and isinstance(self.value, list)):
            return self
        pairs: list[tuple[Node, Node]] = []
        for name, value in (pair for pair in self.value if isinstance(pair, tuple)):
            last = pairs[-1][1] if pairs else value
            if not (value.style == "absent" and isinstance(last.value, str) and last.style != "quoted"):
                pairs.append((name, value))
                continue
            if (word := key(name.text()).partition("-")[0]) in names:
                raise name.error(f"put a colon after {word!r}, or quotes round the sentence that holds it")
            more = f'"{name.text()}"' if name.style == "quoted" else name.text()
            pairs[-1] = pairs[-1][0], replace(last, value=f"{last.value}, {more}")
        return replace(self, value=pairs)

    def items(self) -> list[Node]:
        """The entries of a list. A lone value is a list of one."""
        if self.is_mapping:
            raise self.error("expected a list here")
        if isinstance(self.value, list):
            return [item for item in self.value if isinstance(item, Node) and item.value is not None]
        return [] if self.value is None else [self]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def names(self, listing: Listing = "known", find: Finder | None = None) -> list[Node]:
        """A list of names, also as `a, b and c`. An entry in quotes, or after a dash, is one name."""
        items = self.items()
        if self.style == "sentence" and re.fullmatch(
            "[\"'][^:]*", str(self.value)
        ):  # "Salt and Pepper", rope
            items = [replace(self, style="plain")]
        if isinstance(self.value, list):
            to_split = [self.style == "bracketed" and item._is_bare for item in items]
        else:  # the quotes may be round a whole list
            to_split = [item._is_bare or listing != "cards" or "," in item.text() for item in items]
        entries = [item.text() if split else None for item, split in zip(items, to_split, strict=True)]
        with self.blame():
            names = split_entries(entries, listing, find)
        return [
            node
            for item, split, own in zip(items, to_split, names, strict=True)
            for node in (
                [Node(item.file, item.line, name, style="quoted") for name in own] if split else [item]
            )
        ]

    @property
    def _is_bare(self) -> bool:
        return isinstance(self.value, str) and self.style != "quoted"

    def pairs(self) -> list[tuple[Node, Node]]:
        if self.value is not None and not self.is_mapping:
            raise self.error("expected 'name: value' entries here")
        pairs = [pair for pair in self.value or [] if isinstance(pair, tuple)]
        seen: set[str] = set()
        for name, _ in pairs:
            if key(name.text()) in seen:
                raise name.error(f"{name.text()!r} is given twice")
            seen.add(key(name.text()))
        return pairs

    def fields(self, allowed: Collection[str], required: Collection[str] = ()) -> dict[str, Node]:
        found = {}
        for name, value in self.pairs():
            field = key(name.text()).replace("-", "_")
            if field not in allowed:
                raise name.error(unknown("setting", name.text(), allowed))
            if value.value is not None:
                found[field] = value
        for field in required:
            if field not in found:
                raise self.error(f"{field!r} is missing")
        return found

    def choice(self, choices: Collection[str]) -> str:
        if key(self.text()) not in choices:
            raise self.error(unknown("value", self.text(), choices))
        return key(self.text())

    def flag(self) -> bool:
        return self.choice(("yes", "no", "true", "false", "on", "off")) in ("yes", "true", "on")

    def number(self, least: int, most: int) -> int:
        text = self.text()
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise self.error(f"expected a whole number from {least} to {most}, not {text[:20]!r}")
        return int(text)

    def decimal(self, least: int, most: int) -> float:
        text = self.text()
        with suppress(ValueError):
            if least <= (value := float(text)) <= most:
                return value
        raise self.error(f"expected a number from {least} to {most}, not {text[:20]!r}")


def looked_up(node: Node, find: Callable[[str], str]) -> str:
    """What `find` makes of the node's text. Its error gets the node's place."""
    with node.blame():
        return find(node.text())


def parse(name: str, text: str) -> Node:
    """Text that a program wrote, and so is valid."""
    return _build(name, text.split("\n"))


def read(path: Path) -> Node:
    lines = read_lines(path)
    with suppress(yaml.MarkedYAMLError):
        return _build(str(path), lines)
    try:
        return _build(str(path), with_quotes(lines))
    except yaml.MarkedYAMLError as error:
        line, column = (
            (error.problem_mark.line + 1, error.problem_mark.column) if error.problem_mark else (1, 0)
        )
        if "".join(lines[line - 1 : line])[column : column + 1] == "\t":
            raise InputError(f"{path}, line {line}: YAML allows no tab here; use spaces") from None
        begun = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} on line {begun})" if begun != line else ""
        advice = f"; check the indentation, and {QUOTES}"
        raise InputError(f"{path}, line {line}: not valid YAML: {error.problem}{context}{advice}") from None


def _build(file: str, lines: list[str]) -> Node:
    """Build from events, so that the limits apply before a deep or self-multiplying file is held."""
    anchors: dict[str | None, Node] = {}
    opened: list[tuple[yaml.CollectionStartEvent, int]] = []
    levels: list[list[Node]] = [[]]
    values = 0
    for event in yaml.parse("\n".join([*lines, ""]), yaml.CBaseLoader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        here = Node(file, line, None)
        if isinstance(event, yaml.CollectionStartEvent):
            if len(opened) == MAX_DEPTH:
                raise here.error(f"nested deeper than the limit of {MAX_DEPTH} levels")
            opened.append((event, line))
            levels.append([])
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            (start, line), parts = opened.pop(), levels.pop()
            size = 1 + sum(part.size for part in parts)
            style: Style = "bracketed" if start.flow_style else "plain"
            if isinstance(event, yaml.MappingEndEvent):
                node = Node(file, line, list(zip(parts[::2], parts[1::2], strict=True)), True, size, style)
            else:
                node = Node(file, line, parts, False, size, style)
            anchors[start.anchor] = node
        elif isinstance(event, yaml.ScalarEvent):
            node = anchors[event.anchor] = _scalar(here, event, lines)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise here.error(f"*{event.anchor} refers to nothing")
            node = anchors[event.anchor]
            values += node.size
        else:
            continue
        values += 1
        if values > MAX_VALUES:
            raise here.error(f"more than the limit of {MAX_VALUES:,} values")
        levels[-1].append(node)
    documents = [document for document in levels[0] if document.value is not None]
    if not documents:
        raise InputError(f"{file} is empty")
    if len(documents) > 1:
        raise documents[1].error("a second document begins here; keep one to a file")
    return documents[0]


def _scalar(here: Node, event: yaml.ScalarEvent, lines: list[str]) -> Node:
    if event.style:
        return replace(here, value=event.value, style="sentence" if event.tag == SENTENCE else "quoted")
    row, end = (event.end_mark.line, event.end_mark.column) if event.end_mark else (0, 0)
    line = lines[row] if row < len(lines) else ""
    if not event.value and event.anchor and line[end : end + 1] == "]":  # [Ann, Bob, &Cy]
        return replace(here, value=f"&{event.anchor}")
    if not event.value and not line[max(0, end - 40) : end].rstrip().endswith(":"):
        return replace(here, style="absent")
    if event.value in ("", "~", "null"):
        return here
    cut = re.match(r" #\d", line[end : end + 3]) and not event.value.isdecimal()
    return Node(here.file, here.line, event.value, style="cut" if cut else "plain")
