"""The steps of the lesson, for the box and the deal in hand."""

from collections.abc import Sequence
from typing import Literal

from engine.edition import Edition
from engine.table import Seat, Table
from grammars.en.boxes import box_line
from grammars.en.replies import line, listed
from grammars.en.theatre import has_a_crime
from host.dialogue.states import offer
from host.messages import Option, Page

STEPS = ("board", "pawns", "cards", "sheets", "aim")
Cards = Literal["to_deal", "dealing", "dealt"]


def page(table: Table, step: int, cards_are: Cards) -> Page:
    name = STEPS[step]
    sentences = {
        "board": _board(table),
        "pawns": _pawns(table),
        "cards": (f"cards_{cards_are}_{'digital' if table.deal == 'digital' else 'real'}",),
        "sheets": ("sheets", "sheets_dealt" if cards_are == "dealt" else "sheets_to_deal"),
        "aim": (
            "aim_murder" if has_a_crime(table.edition) else "aim",
            "aim_how",
        ),
    }[name]
    blanks = {
        "victim": table.edition.victim,
        "pawns": listed(_pawn(table.edition, s) for s in table.seats if s.character),
    }
    text = " ".join(box_line(table.edition, f"lesson_{sentence}", **blanks) for sentence in sentences)
    prompt = {0: "lesson_say_done", len(STEPS) - 1: "lesson_say_ready"}.get(step, "lesson_done")
    return Page(name, step + 1, len(STEPS), f"{text} {line(prompt)}", _weapons(table))


def options(step: int) -> tuple[Option, ...]:
    return offer("step_done"), *[offer("step_back")] * (step > 0), offer("repeat"), offer("skip/lesson")


def whose_pawn(edition: Edition, seats: Sequence[Seat], player: str | None) -> str:
    """With no `player`, everyone's."""
    own = [seat for seat in seats if player in (None, seat.name)]
    cast = [_pawn(edition, seat) for seat in own if seat.character]
    told = [line("lesson_pawns_cast", pawns=listed(cast))] * bool(cast)
    return " ".join(told + [line("any_pawn")] * (len(cast) < len(own) or not own))


def _board(table: Table) -> tuple[str, ...]:
    weapons = (f"weapons_{_weapons(table)}",) if _weapons(table) else ()
    deck = () if table.extra_deck == "none" else (f"deck_{table.extra_deck}",)
    return "board", *weapons, *deck, f"dice_{table.edition.dice}"


def _weapons(table: Table) -> str:
    return table.edition.weapons_start if table.edition.kind_name("weapon") == "weapon" else ""


def _pawns(table: Table) -> tuple[str, ...]:
    cast = [seat for seat in table.seats if seat.character]
    start = "pawns_cloakroom" if table.edition.board == "master-detective" else "pawns"
    return start, *["pawns_cast"] * bool(cast), *["pawns_choose"] * (len(cast) < len(table.seats))


def _pawn(edition: Edition, seat: Seat) -> str:
    return line("lesson_pawn_of", player=seat.name, character=edition.card(seat.character or "").name)
