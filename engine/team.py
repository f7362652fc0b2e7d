"""The table at which all the people share one seat, against two computers and a number of rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.edition import Edition
from engine.errors import InputError
from engine.table import DealKind, Level, Seat, Table, cast


class Challenge(NamedTuple):
    rivals: tuple[Level, ...]
    rounds: int
    """For a deck of the usual size."""
    head_start: float
    """The share of what the team has to find out that is cleared for it."""


CHALLENGES: dict[Level, Challenge] = {
    "easy": Challenge(("easy", "easy"), 12, 1 / 4),
    "fair": Challenge(("fair", "easy"), 10, 1 / 6),
    "sharp": Challenge(("sharp", "sharp"), 10, 0),
}
USUAL_DECK = 21


def team_table(
    edition: Edition, seats: Sequence[Seat], level: Level, deal: DealKind, names: Sequence[str]
) -> Table:
    """`names` are for the team and then its rivals. Any computer among `seats` gives way to those."""
    people = [seat for seat in seats if not seat.computer]
    if not people:
        raise InputError("a team needs at least one person")
    challenge, members = CHALLENGES[level], tuple(member for seat in people for member in seat.members)
    pawn = next((seat.character for seat in people if seat.character), None)
    team = (
        Seat(names[0], pawn, beginner=all(s.beginner for s in people), team=members)
        if members[1:]
        else people[0]
    )
    rivals = (Seat(name, computer=own) for name, own in zip(names[1:], challenge.rivals, strict=False))
    rounds = round(challenge.rounds * max(1, len(edition.cards) / USUAL_DECK))
    return Table(edition, cast(edition, (team, *rivals)), "play", deal, team=level, rounds=rounds)


def listed_seats(table: Table) -> tuple[Seat, ...]:
    """The players as the table gave them: a team's members one by one, without its rivals."""
    if not table.team:
        return table.seats
    team = table.seats[0]
    own = enumerate(team.members)
    return tuple(Seat(name, None if place else team.character, beginner=team.beginner) for place, name in own)
