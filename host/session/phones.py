"""Which phone holds which seat, and each seat's private notes. All of it is saved with the game."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from engine.deduction.notebook import Help

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_SEAT = "seat:"


@dataclass(frozen=True, repr=False)
class Notes:
    token: str = ""
    """Empty while no phone holds the seat."""
    help: Help = "off"
    marks: dict[str, str] = field(default_factory=dict)
    """By `card/holder`."""
    own_cards: tuple[str, ...] = ()
    """The player's hand, as they have noted it where the host does not know it."""


_NOTES = TypeAdapter(Notes)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))


class Phones:
    def __init__(self) -> None:
        self.code = new_code()
        self.in_use = False
        """Whether the server is running. If not, no seat counts as held."""
        self._seats: dict[str, Notes] = {}
        self._unsaved: set[str] = set()

    def notes(self, player: str) -> Notes:
        return self._seats.get(player, Notes())

    @property
    def held(self) -> frozenset[str]:
        return frozenset(player for player, notes in self._seats.items() if notes.token and self.in_use)

    def change(self, player: str, **changes: Any) -> None:
        self._seats[player] = replace(self.notes(player), **changes)
        self._unsaved.add(player)

    def claim(self, player: str) -> str:
        self.change(player, token=secrets.token_urlsafe(24))
        return self.notes(player).token

    def seat_of(self, token: str) -> str | None:
        held = (p for p in self.held if secrets.compare_digest(self._seats[p].token.encode(), token.encode()))
        return next(held, None)

    def wipe_notebooks(self) -> None:
        """For a new deal. Phones keep their seats."""
        for player in self._seats:
            self.change(player, marks={}, own_cards=())

    def take_changes(self, *, everything: bool = False) -> dict[str, Any]:
        players, self._unsaved = (self._seats if everything else self._unsaved), set()
        seats = {
            _SEAT + player: _NOTES.dump_python(self._seats[player], mode="json") for player in sorted(players)
        }
        return {"code": self.code, **seats} if seats else {}

    def restore(self, saved: dict[str, Any]) -> None:
        self.code = saved.get("code", self.code)
        self._seats = {
            name.removeprefix(_SEAT): _NOTES.validate_python(notes)
            for name, notes in saved.items()
            if name.startswith(_SEAT)
        }
