"""Say what the host has taken down."""

from collections.abc import Sequence

from engine.edition import Edition
from engine.edition_file import known_cards
from engine.table import Seat
from grammars.en.clue import BOXES, SPEAKER
from grammars.en.replies import line, listed
from host.dialogue.setup.steps import is_unnamed


def read_back(edition: Edition | None, seats: Sequence[Seat]) -> str:
    players = listed(_with_its_character(edition or known_cards(), seat) for seat in seats)
    return line(
        "seated", players=players[0].upper() + players[1:] if any(map(is_unnamed, seats[:1])) else players
    )


def name_of(seat: Seat) -> str:
    return seat.name.replace(SPEAKER, line("me")) if is_unnamed(seat) else seat.name


def box_of(edition: Edition) -> str:
    name = edition.name.removesuffix("+modern")
    box = f"{line(f'box_{name}')}." if name in BOXES else line("box_is", box=name)
    return box if name == edition.name else f"{box} {line('variant_garage')}"


def beginners(seats: Sequence[Seat], *, all_new: bool) -> str:
    new = [name_of(seat) for seat in seats if seat.beginner]
    if all_new and all(seat.beginner or seat.computer for seat in seats):
        return line("all_are_new")
    if not new:
        return line("nobody_is_new")
    is_one = len(new) == 1 and new[0] != line("me")
    players = listed(new)
    return line("one_is_new" if is_one else "some_are_new", players=players[0].upper() + players[1:])


def _with_its_character(edition: Edition, seat: Seat) -> str:
    character = edition.card(seat.character).short if seat.character else ""
    if seat.computer and character:
        return line("seat_of_a_computer", name=seat.name, level=seat.computer, character=character)
    if seat.computer:
        return line("unplaced_computer", name=seat.name, level=seat.computer)
    if not character or seat.goes_by_character(edition):
        return name_of(seat)
    return line("seat_with_character", name=name_of(seat), character=character)
