"""Read a YAML file as text, lists and mappings that remember their line.

Every scalar stays text until its reader asks for a type, so a card called No is not False.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import yaml

from engine.errors import InputError, unknown
from engine.names import key

MAX_BYTES = 1_000_000
MAX_DEPTH = 12
MAX_VALUES = 50_000


@dataclass(frozen=True)
class Node:
    """One value of a file. `value` is None where nothing was written."""

    file: str
    line: int
    value: str | list[Node] | list[tuple[Node, Node]] | None
    is_mapping: bool = False
    size: int = 1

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
            raise self.error("expected text here (put quotes round text that holds a colon or brackets)")
        return self.value.strip()

    def items(self) -> list[Node]:
        """The entries of a list. A lone value is a list of one."""
        if self.is_mapping:
            raise self.error("expected a list here")
        if isinstance(self.value, list):
            return [item for item in self.value if isinstance(item, Node) and item.value is not None]
        return [] if self.value is None else [self]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def names(self) -> list[Node]:
        """A list of names, which people also write as `a, b, c` with no brackets."""
        if isinstance(self.value, str):
            return [Node(self.file, self.line, part) for part in self.value.split(",") if part.strip()]
        return self.items()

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


def read(path: Path) -> Node:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES:,} bytes")
    data = data.replace("\N{NO-BREAK SPACE}".encode(), b" ")  # as pasted from a web page
    if fence := re.search(rb"(?m)^(\xef\xbb\xbf)?(```|~~~)", data):
        line = data.count(b"\n", 0, fence.start()) + 1
        raise InputError(f"{path}, line {line}: this is a Markdown code fence; delete it, and its partner")
    try:
        return _build(str(path), yaml.parse(data, yaml.CBaseLoader))
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = error.context_mark.line + 1 if error.context_mark else line
        context = f" ({error.context} on line {begun})" if begun != line else ""
        raise InputError(f"{path}, line {line}: not valid YAML: {error.problem}{context}") from None


def _build(file: str, events: Iterator[yaml.Event]) -> Node:
    """Build from events, so that the limits apply before a deep or self-multiplying file is held."""
    anchors: dict[str | None, Node] = {}
    opened: list[tuple[yaml.CollectionStartEvent, int]] = []
    levels: list[list[Node]] = [[]]
    values = 0
    for event in events:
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
            if isinstance(event, yaml.MappingEndEvent):
                node = Node(file, line, list(zip(parts[::2], parts[1::2], strict=True)), True, size)
            else:
                node = Node(file, line, parts, False, size)
            anchors[start.anchor] = node
        elif isinstance(event, yaml.ScalarEvent):
            blank = not event.style and event.value in ("", "~", "null")
            node = anchors[event.anchor] = here if blank else Node(file, line, event.value)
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
