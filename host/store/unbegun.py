"""Keep the players and the phones of a set-up until its game begins. The deal is not kept."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from engine.edition import Edition
from engine.table import DealKind, Mode, Seat
from host.store import home, replace_file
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


def load() -> Unbegun | None:
    try:
        return TypeAdapter(Unbegun).validate_json((home() / _NAME).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError):
        note(f"{home() / _NAME} is damaged or from a newer cluehost, so the set-up starts afresh.")
        return None


def keep(unbegun: Unbegun | None) -> None:
    """It is a convenience, so a full disk is left for the save to announce."""
    with suppress(OSError):
        if unbegun:
            replace_file(home() / _NAME, TypeAdapter(Unbegun).dump_json(unbegun))
        else:
            (home() / _NAME).unlink()
