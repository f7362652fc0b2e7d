"""Tables of varied names, and what is said about their players. Those that are tuned on are never reported."""

import random
from collections.abc import Iterator
from itertools import product

from benchmarks.phrases import EDITION, VOICES, Line
from engine.table import Seat, parse_seats

_TABLES = {
    "tune": (
        "Ann Bob Cy Dee Eve Frank", "Sean Kay Hugh Zoe Raj Marc", "Jo Leigh Geoff Priya Ty Carrie",
        "Bea Rhys Phoebe Omar Jon Mei", "Al Kat Stephen Yuki Lou Aimee", "Di Neal Cyd Tariq Jayne Wes",
    ),
    "report": (
        "Vi Shaun Jay Chloe Amir Erik", "Bo Leah Kris Sanjay Rae Philippa", "Kai Anne Stu Nia Gail Mohammed",
        "Ed Sue Bryan Keiko Cece Jaxon", "Flo Ian Cathryn Wei Ike Lorri", "Mo Skye Gene Fatima Cal Dawn",
    ),
}  # fmt: skip
_CARDS = {"suspect": "plum", "weapon": "rope", "room": "library"}
_COMMANDS = {
    "{} showed me a card.": ("showed", {}),
    "{} is done.": ("end_turn", {}),
    "It's {}'s turn.": ("turn_of", {}),
    "{} has none of those.": ("pass", {}),
    "{} suggests Professor Plum with the rope in the library.": ("suggest", _CARDS),
}
_TALK = (
    "She showed me a card.", "He is done.", "It's your turn.", "Who has none of those?", "Dinner is done.",
    "They can show a card.", "It's okay.", "It's me.", "The tea is done.", "It's mine.",
)  # fmt: skip


def lines(split: str, *, talk: bool) -> Iterator[tuple[tuple[Seat, ...], Line]]:
    """Every command for every player or, with `talk`, sentences of the same shape that name nobody."""
    rng = random.Random(f"names {split}")
    voices = VOICES[split]
    for table in _TABLES[split]:
        seats = parse_seats(EDITION, table.split())
        if talk:
            yield from ((seats, Line(text, rng.choice(voices), 1.0, None)) for text in _TALK)
            continue
        for seat, (text, (intent, cards)) in product(seats, _COMMANDS.items()):
            yield (
                seats,
                Line(text.format(seat.name), rng.choice(voices), 1.0, intent, {"player": seat.name, **cards}),
            )
