"""The save format: a header line, then one checksummed JSON record a line. See docs/saves.md."""

import json
import re
import zlib
from dataclasses import dataclass, field
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from engine.errors import InputError
from engine.events import Event, Step

FORMAT, VERSION = "cluehost-save", 3
HEADER = json.dumps({"format": FORMAT, "version": VERSION}).encode() + b"\n"
_EVENT_TYPES = {kind.__name__: kind for kind in get_args(Event)}


@dataclass(frozen=True, repr=False)
class Record:
    """All that one utterance brought about. It is on disk whole, or not at all."""

    number: int
    time: str
    seq: int
    """The last `seq` that had been printed once this record was announced."""
    steps: tuple[Step, ...] = ()
    seqs: tuple[int | None, ...] = ()
    """For each step, the `seq` under which its main event was printed."""
    phones: dict[str, Any] = field(default_factory=dict)
    """Changes to the join code, and to seats' tokens and notes."""
    accuser: str | None = None
    """The player whose accusation is waiting for its verdict."""
    paused: bool = False
    dismissed: tuple[tuple[str, str], ...] | None = None
    """Each seat with a private view that it has closed, if that has changed."""


def encode(record: Record) -> bytes:
    steps = [
        [
            {"event": type(event).__name__, **_adapter(type(event).__name__).dump_python(event, mode="json")}
            for event in step
        ]
        for step in record.steps
    ]
    body = json.dumps(vars(record) | {"steps": steps}, separators=(",", ":"))
    return f'{{"crc":"{zlib.crc32(body.encode()):08x}",{body[1:]}\n'.encode()


def marked(header: bytes) -> bytes:
    """The header with the present version. Only that digit changes, so it can be written over the old one."""
    return re.sub(rb'("version"\s*:\s*"?)\d', rb"\g<1>%d" % VERSION, header)


def decode(data: bytes, name: str) -> tuple[list[Record], bytes]:
    """Return the records, and the file as it should be: the same, less a torn last record."""
    header, *lines = data.rstrip(b"\0").split(b"\n")
    if not lines and HEADER.startswith(marked(header)):
        return [], HEADER
    _check_header(header, name)
    records, whole = [], [header]
    for number, line in enumerate(lines, 2):
        try:
            records.append(_record(line.removesuffix(b"\r")))
            whole.append(line)
        except (ValueError, KeyError, TypeError, RecursionError):
            # A write that was cut short lacks its newline, or holds blocks that never reached the disk.
            unfinished = number == len(lines) + 1 or (
                number == len(lines) and not lines[-1] and b"\0" in line
            )
            if not unfinished:
                raise InputError(
                    f"{name}, line {number}: the save is damaged; it has been left as it is"
                ) from None
    return records, b"\n".join([*whole, b""])


def _check_header(header: bytes, name: str) -> None:
    try:
        fields = json.loads(header)
        ours, version = fields["format"] == FORMAT, int(fields["version"])
    except (ValueError, KeyError, TypeError, RecursionError):
        ours, version = False, 0
    if not ours or version < 1:
        raise InputError(
            f"{name}, line 1: the save is damaged, or is not a cluehost save; it has been left as it is"
        )
    if version > VERSION:
        raise InputError(
            f"{name} was saved by a newer cluehost (format version {version}); update cluehost to open it"
        )


def _record(line: bytes) -> Record:
    fields = json.loads(line)
    if fields["crc"] != f"{zlib.crc32(b'{' + line.partition(b',')[2]):08x}":
        raise ValueError("wrong checksum")
    steps = tuple(
        tuple(_adapter(event["event"]).validate_python(event) for event in step) for step in fields["steps"]
    )
    return Record(
        fields["number"], fields["time"], fields["seq"], steps, tuple(fields["seqs"]), fields["phones"],
        fields.get("accuser"), fields.get("paused", False),
        None if fields.get("dismissed") is None else tuple((seat, view) for seat, view in fields["dismissed"]),
    )  # fmt: skip


@cache
def _adapter(event: str) -> TypeAdapter[Any]:
    return TypeAdapter(_EVENT_TYPES[event])
