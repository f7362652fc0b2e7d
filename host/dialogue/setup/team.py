"""Seat the players who are listed: each for themselves, or as one team against the computers."""

from collections.abc import Sequence

from engine.edition import Edition
from engine.names import key
from engine.table import DealKind, Level, Mode, Seat, Table
from engine.team import team_table
from grammars.en.replies import line


def table_for(
    edition: Edition, seats: Sequence[Seat], mode: Mode, deal: DealKind, team: Level | None
) -> Table:
    if team is None:
        return Table(edition, tuple(seats), mode, deal)
    people = [seat for seat in seats if not seat.computer]
    first = computer_name(edition, people)
    names = line("team_name"), first, computer_name(edition, [*people, Seat(first)])
    return team_table(edition, people, team, deal, names)


def computer_name(edition: Edition, seats: Sequence[Seat]) -> str:
    """One that begins as no other does, if there is one, as it is then easy to tell apart."""
    taken = [key(name) for seat in seats for name in seat.members]
    taken += [key(card.short) for card in edition.cards]
    names = (name for name in line("computer_names").split() if key(name) not in taken)
    return min(names, key=lambda name: any(key(name)[:2] == other[:2] for other in taken), default="")


def drawers(table: Table) -> tuple[str, ...]:
    """Those who can take a part in the draw."""
    return tuple(table.seats[0].members) if table.team else table.people
