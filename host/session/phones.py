"""Which phone holds which seat, and each seat's private notes. All of it is saved with the game."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic import TypeAdapter

from engine.deduction.notebook import Help

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_SEAT = "seat:"
BLANK: dict[str, Any] = {"marks": {}, "own_cards": (), "seen": {}}


@dataclass(frozen=True, repr=False)
class Notes:
    token: str = ""
    """Empty while no phone holds the seat."""
    help: Help = "off"
    marks: dict[str, str] = field(default_factory=dict)
    """By `card/holder`."""
    own_cards: tuple[str, ...] = ()
    """The player's hand, as they have noted it where the host does not know it."""
    seen: dict[str, str] = field(default_factory=dict)
    """Cards that the host does not know them to have seen, or that they have changed, by where each came from."""
    inherited: bool = False
    """They were made on an earlier phone, and the one that has the seat now has not said whose they are."""
    handed_down: bool = False
    """They were begun on an earlier phone, so this one does not take them along when it leaves."""

    @property
    def vouched_for(self) -> "Notes":
        """All that may be shown or used: notes from a wrong phone would give its owner's hand away."""
        return replace(self, **BLANK) if self.inherited else self

    @property
    def are_written_in(self) -> bool:
        return bool(self.marks or self.own_cards or self.seen)


_NOTES = TypeAdapter(Notes)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Phones:
    def __init__(self) -> None:
        self.code = new_code()
        self.in_use = False
        """Whether other devices are served. If not, no seat counts as held."""
        self._seats: dict[str, Notes] = {}
        self._unsaved: set[str] = set()
        self._saved_code = ""

    def notes(self, player: str) -> Notes:
        return self._seats.get(player, Notes())

    @property
    def held(self) -> frozenset[str]:
        return frozenset(player for player, notes in self._seats.items() if notes.token and self.in_use)

    def change(self, player: str, **changes: Any) -> None:
        self._seats[player] = replace(self.notes(player), **changes)
        self._unsaved.add(player)

    def seat_of(self, token: str) -> str | None:
        held = (p for p in self.held if secrets.compare_digest(self._seats[p].token.encode(), token.encode()))
        return next(held, None)

    def release(self, player: str, its_notes: Literal["keep", "ask", "wipe"]) -> None:
        """With "ask", the next phone must say whose they are. Those that this one did not begin are never wiped."""
        notes = self.notes(player)
        if its_notes == "wipe" and not (notes.handed_down or notes.inherited):
            self.change(player, **vars(Notes()))
        else:
            left = notes.are_written_in
            inherited = left and (notes.inherited or its_notes != "keep")
            self.change(player, token="", inherited=inherited, handed_down=left)

    def rename(self, player: str, name: str) -> None:
        self.change(name, **vars(self.notes(player)))
        self.change(player, **vars(Notes()))

    def new_deal(self) -> None:
        """Phones keep their seats, even off the list: else removing a player and adding them would free one."""
        for player in self._seats:
            self.change(player, **BLANK, inherited=False, handed_down=False)

    def dump(self, players: Collection[str] | None = None) -> dict[str, Any]:
        chosen = sorted(self._seats if players is None else players)
        return {"code": self.code} | {
            _SEAT + p: _NOTES.dump_python(self._seats[p], mode="json") for p in chosen
        }

    def take_changes(self, *, everything: bool = False) -> dict[str, Any]:
        players, self._unsaved = (self._seats if everything else self._unsaved), set()
        if not (players or (self.in_use and (everything or self.code != self._saved_code))):
            return {}
        self._saved_code = self.code
        return self.dump(players)

    def restore(self, saved: dict[str, Any], *, keep_code: bool = False) -> None:
        self._seats = {
            name.removeprefix(_SEAT): _NOTES.validate_python(notes)
            for name, notes in saved.items()
            if name.startswith(_SEAT)
        }
        self._unsaved = set()
        if not keep_code:
            self.code = saved.get("code", self.code)
        elif saved.get("code") != self.code:  # a phone sends its token only to the address that gave it
            for player in self._seats:
                self.release(player, "keep")
