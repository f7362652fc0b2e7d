"""Read one line of a scenario's script: something that is said or shown, or an event that is expected."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, cast, get_args

from engine.edition import KINDS, Kind
from engine.errors import unknown
from engine.names import key, spelling
from engine.table import Table
from engine.yamlfile import Node, looked_up
from host.messages import Mend, MendKind

_LINE_FIELDS = ("say", "audio", "expect", "seat", "wait", "phones", "show", "by", "mend", "tick")
_MEND_FIELDS = ("turn", "how", "player", *KINDS, "passed", "showed")
_CARD_FIELDS, _PLAYER_FIELDS = (*KINDS, "card"), ("player", "winner", "order")
_EVENT_FIELDS = ("type", "correct", *_CARD_FIELDS, *_PLAYER_FIELDS)


@dataclass(frozen=True)
class ScriptLine:
    text: str = ""
    audio: Path | None = None
    seat: str | None = None
    wait: float | None = None
    """None for the usual time, and as long as computers then take."""
    phones: Mapping[str, Path] = field(default_factory=dict)
    card: str | None = None
    """The one that `seat` picks in private, to show."""
    by: str | None = None
    """The player in whose voice it is overheard."""
    mend: Mend | None = None
    ticks: tuple[str, ...] = ()
    """The hand that `seat` ticks in private: again, or on leaving."""

    @property
    def recordings(self) -> dict[str | None, Path]:
        """By seat; None is the laptop."""
        return {seat: path for seat, path in ((None, self.audio), *self.phones.items()) if path}


@dataclass(frozen=True)
class Expectation:
    fields: dict[str, Any]
    place: str

    def met_by(self, event: dict[str, Any]) -> bool:
        return all(
            name in event and _loose(event[name]) == _loose(wanted) for name, wanted in self.fields.items()
        )


def script_line(node: Node, table: Table, folder: Path) -> ScriptLine | Expectation:
    if not node.is_mapping:
        if node.style == "plain" and (field := re.match(rf"({'|'.join(_LINE_FIELDS)}):\S", node.sentence())):
            raise node.error(f"put a space after '{field[1]}:'")
        return ScriptLine(node.sentence())
    fields = _line_fields(node, table)
    if (
        len(fields.keys() & {"say", "expect", "show", "mend", "tick"})
        + ("audio" in fields or "phones" in fields)
        != 1
    ):
        raise node.error(
            "a line of the script is a sentence, or has one of 'say', 'audio', 'show', 'mend', 'tick' and 'expect'; "
            "'phones' goes with 'audio', and a sentence that begins with such a word and a colon needs quotes"
        )
    if expect := fields.get("expect"):
        wanted = {
            key(name.text()).replace("-", "_"): value
            for name, value in expect.rejoined(_EVENT_FIELDS).pairs()
        }
        return Expectation(
            {name: _expected(name, v, table) for name, v in wanted.items()}, f"{node.file}, line {node.line}"
        )
    audio = recording(fields["audio"], folder) if "audio" in fields else None
    pairs = fields["phones"].pairs() if "phones" in fields else []
    phones = {looked_up(player, table.find): recording(file, folder) for player, file in pairs}
    if len(phones) < len(pairs):
        raise fields["phones"].error("a seat has only one phone")
    seat = looked_up(fields["seat"], table.find) if "seat" in fields else None
    wait = fields["wait"].decimal(0, 3600) if "wait" in fields else None
    card = looked_up(fields["show"], lambda text: table.edition.find(text).id) if "show" in fields else None
    by = looked_up(fields["by"], table.find) if "by" in fields else None
    if by and seat not in (None, by):
        raise fields["by"].error("a line that is typed at a seat is by that seat's player")
    if "tick" in fields and seat is None:
        raise fields["tick"].error("'tick' needs a 'seat'")
    find = table.edition.find
    ticked = fields["tick"].names(find=find) if "tick" in fields else []
    return ScriptLine(
        _said(fields["say"]) if "say" in fields else "", audio, seat, wait, phones, card, by,
        _mend(fields["mend"], table) if "mend" in fields else None,
        tuple(looked_up(name, lambda text: find(text).id) for name in ticked),
    )  # fmt: skip


def _mend(node: Node, table: Table) -> Mend:
    fields = node.rejoined(_MEND_FIELDS).fields(_MEND_FIELDS, ("turn",))

    def card(kind: Kind) -> str | None:
        return (
            looked_up(fields[kind], lambda text: table.edition.find(text, kind).id)
            if kind in fields
            else None
        )

    how = fields["how"].choice(get_args(MendKind)) if "how" in fields else "change"
    player = looked_up(fields["player"], table.find) if "player" in fields else None
    answers = {
        looked_up(name, table.find): field == "showed"
        for field in ("passed", "showed")
        if field in fields
        for name in fields[field].names(find=table.find)
    }
    cards = card("suspect"), card("weapon"), card("room")
    return Mend(cast(MendKind, how), fields["turn"].number(1, 100_000), player, cards, answers)


def _line_fields(node: Node, table: Table) -> dict[str, Node]:
    node = node.rejoined(_LINE_FIELDS)
    pairs = node.pairs()
    label = pairs[0][0].text() if pairs else ""
    if spelling(label) in map(spelling, table.players) and key(label) not in _LINE_FIELDS:
        raise node.error(
            f"unknown setting {label!r}; write {{say: ..., by: {label}}} for what {label} says, "
            "or put quotes round a sentence that begins with the name"
        )
    if pairs and node.style != "bracketed" and _is_a_sentence(*pairs[0]):
        pairs[0] = replace(pairs[0][0], value="say"), replace(node, value=pairs[:1])
    for name, _ in pairs:
        if key(name.text()) not in _LINE_FIELDS:
            complaint = unknown("setting", name.text(), _LINE_FIELDS)
            raise name.error(f"{complaint} (if it is part of a sentence, put quotes round the sentence)")
    return replace(node, value=pairs).fields(_LINE_FIELDS)


def _is_a_sentence(before: Node, after: Node) -> bool:
    """`Final answer: Plum` is one, and `sai: Plum` is a misspelt field."""
    words = before.text()
    if isinstance(after.value, list) or "{" in words or key(words) in _LINE_FIELDS:
        return False
    first, _, more = words.partition(" ")
    like_a_field = len(first) > 2 and get_close_matches(key(first), _LINE_FIELDS)
    if first.islower():  # `expect type: turn`
        return bool(more and not like_a_field)
    return bool(more or not like_a_field)


def _said(node: Node) -> str:
    text = node.sentence()
    field = re.search(rf"\s({'|'.join(_LINE_FIELDS)}): ", text)
    if field and (node.style == "sentence" or (node.is_mapping and node.pairs()[0][1].style != "quoted")):
        raise node.error(
            f"put '{field[1]}:' on a line of its own, or quotes round the sentence that holds it"
        )
    return text


def recording(node: Node, folder: Path) -> Path:
    path = folder / node.text().replace("\\", "/")
    if not (len(path.name) < 200 and path.is_file()):
        raise node.error(f"there is no audio file {path}")
    return path


def _expected(name: str, node: Node, table: Table) -> Any:
    if node.value is None:
        return None
    if isinstance(node.value, list) or name == "order":
        items = node.names(find=table.find)
        return [_expected("player" if name == "order" else name, item, table) for item in items]
    if name == "correct":
        return node.flag()
    if (
        name == "winner"
        and key(node.text()) in ("null", "none", "nobody")
        and node.text() not in table.players
    ):
        return None
    if name in _CARD_FIELDS:
        return looked_up(node, lambda text: table.edition.find(text).id)
    return looked_up(node, table.find) if name in _PLAYER_FIELDS else node.sentence()


def _loose(value: Any) -> Any:
    if isinstance(value, list):
        return [_loose(item) for item in value]
    return None if value is None else spelling(str(value))
