"""Keep the players and the phones of a set-up until its game begins. The deal is not kept."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from engine.edition import Edition
from engine.errors import InputError
from engine.table import DealKind, Level, Mode, Seat
from host.messages import Wishes
from host.store import home, jsonfile, replace_file
from host.system.progress import note

_NAME = "setup.json"


@dataclass(frozen=True, repr=False)
class Unbegun:
    edition: Edition
    seats: tuple[Seat, ...]
    mode: Mode
    deal: DealKind
    phones: dict[str, Any] = field(default_factory=dict)
    version: Literal[1] = 1
    team: Level | None = None
    wishes: Wishes = field(default_factory=Wishes)


def load() -> Unbegun | None:
    try:
        return jsonfile.read(_NAME, Unbegun)
    except InputError as error:
        note(f"{error}. The set-up starts afresh.")
        return None


def keep(unbegun: Unbegun | None) -> None:
    """It is a convenience, so a full disk is left for the save to announce."""
    with suppress(OSError):
        if unbegun:
            replace_file(home() / _NAME, TypeAdapter(Unbegun).dump_json(unbegun))
        else:
            (home() / _NAME).unlink()
