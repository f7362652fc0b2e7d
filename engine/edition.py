"""An edition: the cards in a box and the switches of its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal
from zlib import crc32

from engine.errors import InputError, unknown
from engine.names import key

Kind = Literal["suspect", "weapon", "room"]
KINDS: tuple[Kind, ...] = ("suspect", "weapon", "room")
Triple = tuple[str, str, str]
PartTriple = tuple[str | None, str | None, str | None]
"""None stands for a card that is not known."""
"""Card ids: a suspect, a weapon and a room."""

TITLES = (
    "Miss", "Mrs", "Ms", "Mr", "Dr", "Colonel", "Professor", "Reverend", "Chef", "Mayor", "Solicitor",
    "Madame", "Monsieur", "Sergeant", "Captain", "Lady", "Lord", "Sir",
)  # fmt: skip
_TITLE_KEYS = {*map(key, TITLES), "doctor", "mister", "missus", "prof", "col", "rev", "sgt", "madam"}
_ONCE_BUNDLED = {1612617010: "classic", 1220015985: "clue", 1966688737: "cluedo"}
"""The checksums of the `help` texts that old saves hold, though no family wrote them, with the board of each."""


def untitled(name: str) -> str:
    title, _, rest = name.partition(" ")
    return rest if rest and key(title) in _TITLE_KEYS else name


@dataclass(frozen=True)
class Card:
    id: str
    kind: Kind
    name: str
    aliases: tuple[str, ...] = ()

    @property
    def short(self) -> str:
        """The name in a read-back: Mustard for Colonel Mustard."""
        return untitled(self.name) if self.kind == "suspect" else self.name

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        names = [self.name, *self.aliases, self.id.replace("-", " ")]
        if self.kind == "suspect":
            names += map(untitled, list(names))
        first: dict[str, str] = {}
        for name in names:
            first.setdefault(key(name), name)
        return tuple(first.values())


@dataclass(frozen=True)
class Edition:
    name: str
    cards: tuple[Card, ...]
    victim: str = "the victim"
    """Empty in a box with no murder."""
    min_players: int = 3
    max_players: int = 6
    starts: Literal["highest-roll", "lowest-roll", "first-character"] = "highest-roll"
    leftovers: Literal["dealt", "face-up", "face-down"] = "dealt"
    leavers_cards: Literal["face-up", "shared"] = "face-up"
    dice: int = 2
    accuse_from: Literal["anywhere", "any-room", "centre"] = "anywhere"
    accuse_after_suggesting: bool = True
    suggest_when_called: bool = True
    everyone_shows: bool = False
    two_players: Literal["none", "rooms", "beside"] = "none"
    face_down_rooms: Literal["corners", "random"] = "corners"
    weapons_start: Literal["rooms", "middle"] = "rooms"
    extra_deck: Literal["none", "clue", "bonus"] = "none"
    extra_cards: bool = False
    passages: tuple[tuple[str, str], ...] = ()
    help: Mapping[str, str] = field(default_factory=dict)
    """The family's own answers, each under the id of a rule or under a question."""
    face_down_cards: int = 4
    # Not compared, as a box that was remembered without them is still the same box.
    distances: tuple[tuple[str, str, int], ...] = field(default=(), compare=False)
    """The squares between neighbouring rooms."""
    start_rooms: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The room nearest to each suspect's starting square."""
    lines: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Its own for the host in character: by name, or for a card as `asides/ID` and `confessions/ID`."""
    kinds: tuple[str, str, str] = ("suspect", "weapon", "room")
    """What the box calls its three kinds of card."""
    pawns: tuple[str, ...] = ()
    """Their names, in a box whose pawns are not its suspects."""
    board: Literal["", "classic", "clue", "cluedo", "master-detective"] = ""
    """Whose rules for moving it has. Saves and settings from before there was this switch leave it empty."""

    def __post_init__(self) -> None:
        if not self.board:
            for name, value in self._as_it_is_today().items():
                object.__setattr__(self, name, value)

    def _as_it_is_today(self) -> dict[str, object]:
        """The bundled files once had a `help` text, and Master Detective had the board and the start of classic."""
        own = {topic: text for topic, text in self.help.items() if crc32(text.encode()) not in _ONCE_BUNDLED}
        if self.name == "master-detective" or {"carriage-house", "gazebo"} <= self._by_id.keys():
            starts = "highest-roll" if self.starts == "first-character" else self.starts
            return {"board": "master-detective", "starts": starts, "help": own}
        by_deck = {"clue": "clue", "bonus": "cluedo"}.get(self.extra_deck, "classic")
        return {"board": _ONCE_BUNDLED.get(crc32(self.help.get("move", "").encode()), by_deck), "help": own}

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {card.id: card for card in (*self.characters, *self.cards)}

    def card(self, card_id: str) -> Card:
        return self._by_id[card_id]

    @cached_property
    def characters(self) -> tuple[Card, ...]:
        """Whom a player may be. `card` knows them, though a pawn that is no suspect is in no hand."""
        own = tuple(Card(key(untitled(name)), "suspect", name) for name in self.pawns)
        return own or tuple(card for card in self.cards if card.kind == "suspect")

    def find_character(self, name: str) -> Card:
        return Edition(self.name, self.characters).find(name, "suspect")

    @property
    def has_own_kinds(self) -> bool:
        return self.kinds != KINDS

    def kind_name(self, kind: Kind) -> str:
        return self.kinds[KINDS.index(kind)]

    def ids(self, kind: Kind | None = None) -> tuple[str, ...]:
        return self._ids[kind]

    @cached_property
    def _ids(self) -> dict[Kind | None, tuple[str, ...]]:
        return {kind: tuple(c.id for c in self.cards if kind in (None, c.kind)) for kind in (None, *KINDS)}

    def find(self, name: str, kind: Kind | None = None) -> Card:
        """Look a card up by id, name or alias, with any title or none."""
        for wanted in (key(name), key(untitled(name)), key(name).removeprefix("the-")):
            for card in self.cards:
                if kind in (None, card.kind) and wanted in map(key, card.spellings):
                    return card
        raise InputError(unknown(kind or "card", name, self.ids(kind)))
