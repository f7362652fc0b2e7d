"""Who sits where, and how many cards go to whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from engine.edition import Edition
from engine.errors import InputError, unknown
from engine.names import key, spelling, tidy

Mode = Literal["play", "check"]
DealKind = Literal["draw", "hands", "digital"]
DEALS: tuple[DealKind, ...] = ("draw", "hands", "digital")
Level = Literal["easy", "fair", "sharp"]
LEVELS: tuple[Level, ...] = ("easy", "fair", "sharp")
USUAL_LEVEL: Level = "fair"
MOST_LISTED = 100


@dataclass(frozen=True)
class Seat:
    """A player, or a team written `Ann+Bob`. `character` is None where nobody has said."""

    name: str
    character: str | None = None
    computer: Level | None = None
    beginner: bool = field(default=False, compare=False)
    """The host teaches them. It is the same seat either way."""
    team: tuple[str, ...] = ()
    """The people who share it against the computers, if its name does not list them."""

    @property
    def members(self) -> list[str]:
        return [*self.team] or [member.strip() for member in self.name.split("+") if key(member)]

    def goes_by_character(self, edition: Edition) -> bool:
        return self.character is not None and _suspect(edition, self.name) == self.character


@dataclass(frozen=True)
class Table:
    edition: Edition
    seats: tuple[Seat, ...]
    mode: Mode = "play"
    deal: DealKind = "draw"
    dealt_from: str | None = None
    """Who was dealt the first card, if not the first seat."""
    team: Level | None = None
    """The level of a game in which the first seat plays against the computers."""
    rounds: int = 0
    """How many that team has."""

    def __post_init__(self) -> None:
        edition, count = self.edition, len(self.seats)
        most = min(edition.max_players, len(edition.characters))
        if not edition.min_players <= count <= most:
            raise InputError(f"{edition.name} takes {edition.min_players} to {most} players, not {count}")
        if min(self.hand_sizes.values()) < 1:
            raise InputError(f"{edition.name} has too few cards for {count} players")
        if edition.two_players == "rooms" and len(edition.ids("room")) < self.face_down_count:
            raise InputError(f"{edition.name} has too few rooms for the face-down cards of two players")
        if self.mode == "check" and self.computers:
            raise InputError("a computer player needs the host to run the turns, so use play, not check")
        check_seats(edition, self.seats)

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @cached_property
    def computers(self) -> dict[str, Level]:
        return {seat.name: seat.computer for seat in self.seats if seat.computer}

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats if not seat.computer)

    def character(self, player: str) -> str | None:
        return self.seats[self.players.index(player)].character

    def after(self, player: str) -> tuple[str, ...]:
        """Everyone clockwise from the left of `player`, who comes last."""
        place = self.players.index(player) + 1
        return self.players[place:] + self.players[:place]

    def find(self, name: str) -> str:
        """Look a player up by name, team member or character."""
        for reduced in (spelling, key):
            for seat in self.seats:
                if reduced(name) in map(reduced, [seat.name, *seat.members]):
                    return seat.name
        character = _suspect(self.edition, name)
        for seat in self.seats:
            if character and seat.character == character:
                return seat.name
        raise InputError(unknown("player", name, self.players))

    @property
    def face_down_count(self) -> int:
        edition = self.edition
        return edition.face_down_cards if len(self.seats) == 2 and edition.two_players != "none" else 0

    @property
    def left_over_count(self) -> int:
        return self._to_deal % len(self.seats)

    @property
    def face_up_count(self) -> int:
        return self.left_over_count if self.edition.leftovers == "face-up" else 0

    @property
    def spare_count(self) -> int:
        """Cards that are left over and stay face down. Unlike those of two players, nobody looks at them."""
        return self.left_over_count if self.edition.leftovers == "face-down" else 0

    @property
    def _to_deal(self) -> int:
        return len(self.edition.cards) - 3 - self.face_down_count

    @cached_property
    def hand_sizes(self) -> dict[str, int]:
        """Those who were dealt to first hold any extra card. A draw sets the computers' aside before the deal."""
        each, extra = divmod(self._to_deal - self.face_up_count - self.spare_count, len(self.seats))
        usual = {player: each + (place < extra) for place, player in enumerate(self.players)}
        dealt_to = [p for p in self.players if self.deal != "draw" or p not in self.computers]
        first = dealt_to.index(self.dealt_from) if self.dealt_from in dealt_to else 0
        return usual | {p: usual[dealt_to[place - first]] for place, p in enumerate(dealt_to)}

    def other_deals(self) -> list["Table"]:
        """This table with each other way in which the extra cards could have fallen."""
        tables = (replace(self, dealt_from=player) for player in self.players)
        return [table for table in tables if table.hand_sizes != self.hand_sizes]

    def holding(self, counts: Mapping[str, int]) -> "Table | None":
        """This table, dealt so that players hold these numbers of cards. None if no deal gives them."""
        tables = (self, *self.other_deals())
        return next((table for table in tables if counts.items() <= table.hand_sizes.items()), None)

    @property
    def extra_deck(self) -> str:
        """The extra deck on the table: none without real cards, and no Bonus cards for two."""
        deck = self.edition.extra_deck
        unused = self.deal == "digital" or (deck == "bonus" and len(self.seats) == 2)
        return deck if self.edition.extra_cards and not unused else "none"

    def first_by_character(self) -> str:
        """Whoever plays the first suspect of the edition's list, else the next one that is played."""
        if self.team:
            return self.players[0]
        played = {seat.character: seat.name for seat in self.seats}
        return next(
            (played[s] for s in (pawn.id for pawn in self.edition.characters) if s in played), self.players[0]
        )


def parse_seats(edition: Edition, entries: Iterable[str]) -> tuple[Seat, ...]:
    """Read entries such as `Ann=scarlet`, `Bob`, `Cy+Dee=plum` or just `Mustard`."""
    seats: list[Seat] = []
    for entry in entries:
        check_count(len(seats) + 1)
        name, equals, character = entry.partition("=")
        if equals and not name.strip():
            raise InputError(f"the player {entry.strip()[:40]!r} has no name before the '='")
        if equals:
            seats.append(Seat(tidy(name), edition.find_character(character.strip()).id))
        else:
            seats.append(Seat(tidy(name), _suspect(edition, tidy(name))))
    return tuple(seats)


def check_count(players: int) -> None:
    """Far above any edition's own limit, which is told once the table is whole."""
    if players > MOST_LISTED:
        raise InputError(f"there are more than {MOST_LISTED} players, and no edition takes so many")


def parse_level(text: str) -> Level:
    for level in LEVELS:
        if key(text) == level:
            return level
    raise InputError(unknown("level", text, LEVELS))


def with_computers(edition: Edition, seats: Sequence[Seat], levels: Mapping[str, Level]) -> tuple[Seat, ...]:
    """A name that is seated becomes a computer where it sits, and any other sits last."""
    seated = {spelling(seat.name): place for place, seat in enumerate(seats)}
    found = list(seats)
    for name, level in levels.items():
        if spelling(name) not in seated:
            seated[spelling(name)] = len(found)
            found += parse_seats(edition, [name])
        found[seated[spelling(name)]] = replace(found[seated[spelling(name)]], computer=level)
    return cast(edition, found)


def cast(edition: Edition, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give each computer a pawn. It yields its own to a person who wants it."""
    taken = {seat.character for seat in seats}
    spare = (pawn.id for pawn in reversed(edition.characters) if pawn.id not in taken)
    wanted = {None, *(seat.character for seat in seats if not seat.computer)}
    return tuple(
        replace(seat, character=next(spare, None)) if seat.computer and seat.character in wanted else seat
        for seat in seats
    )


def check_seats(edition: Edition, seats: Sequence[Seat]) -> None:
    """Refuse a table at which one name could mean two seats."""
    named: dict[str, Seat] = {}
    for place, seat in enumerate(seats):
        for member in seat.members:
            if spelling(member) in named:
                raise InputError(f"two players are called {member!r}")
            named[spelling(member)] = seat
        if seat.character and seat.character in (earlier.character for earlier in seats[:place]):
            raise InputError(f"two players are {edition.card(seat.character).name}")


def _suspect(edition: Edition, name: str) -> str | None:
    try:
        return edition.find_character(name).id
    except InputError:
        return None
