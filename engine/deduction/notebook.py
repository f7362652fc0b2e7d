"""Fill a detective's notebook from one seat's knowledge, with the grounds for each mark."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from engine.deduction.conclusions import deduce
from engine.deduction.facts import ENVELOPE, FACE_DOWN, FACE_UP, Fact, Knowledge
from engine.deduction.solver import Cell, Solver

Help = Literal["off", "facts", "deductions"]
Holders = Mapping[str, frozenset[str]]


@dataclass(frozen=True)
class KeyStep:
    """What carries a deduced mark from its grounds to its conclusion."""

    kind: Literal[
        "placed", "in_envelope", "nobody", "last_of_its_kind", "one_of_a_kind", "somewhere", "only_one_to_show",
        "fills_the_hand", "nowhere_else", "hand_is_full", "no_room",
    ]  # fmt: skip
    places: tuple[str, ...] = ()
    count: int = 0
    card: str = ""


@dataclass(frozen=True)
class Mark:
    held: bool
    grounds: tuple[Fact, ...]
    step: KeyStep | None = None
    """None for a mark that is only recorded."""


@dataclass(frozen=True)
class Notebook:
    marks: dict[Cell, Mark] = field(default_factory=dict)
    chances: dict[str, float] | None = None
    """For each card, the share of fitting deals that have it in the envelope."""
    conflict: tuple[Fact, ...] = ()
    """Facts that cannot all be true. With any, nothing is deduced."""


def fill(known: Knowledge, level: Help) -> Notebook:
    if level == "off":
        return Notebook()
    marks = _recorded(known)
    if level == "facts":
        return Notebook(marks, conflict=_plain_conflict(known))
    deduction, solver = deduce(known), Solver(known)
    if not deduction.consistent:
        return Notebook(marks, conflict=tuple(solver.grounds()))
    for card, possible in deduction.holders.items():
        placed = None
        if len(possible) == 1:
            (holder,) = possible
            if (placed := marks.get((card, holder))) is None:
                grounds = tuple(solver.grounds((card, holder)))
                placed = Mark(True, grounds, _why_held(known, deduction.holders, (card, holder), grounds))
            marks[card, holder] = placed
        for holder in known.holders:
            if holder in possible or (card, holder) in marks:
                continue
            if placed and placed.step is None:
                marks[card, holder] = Mark(False, placed.grounds)
            else:
                grounds = placed.grounds if placed else tuple(solver.grounds((card, holder), held=False))
                marks[card, holder] = Mark(False, grounds, _why_not(known, deduction.holders, (card, holder)))
    if deduction.probabilities is None:
        return Notebook(marks)
    chances = dict.fromkeys(known.cards, 0.0)
    for envelope, probability in deduction.probabilities.items():
        for card in envelope:
            chances[card] += float(probability)
    return Notebook(marks, chances)


def _why_held(known: Knowledge, holders: Holders, cell: Cell, grounds: tuple[Fact, ...]) -> KeyStep:
    card, holder = cell
    if holder == ENVELOPE:
        rivals = set(next(kind for kind in known.kinds if card in kind)) - {card}
        by_the_rest = rivals <= {other for fact in grounds if fact.has != "none" for other in fact.cards}
        return KeyStep("last_of_its_kind" if by_the_rest else "nobody")
    for fact in grounds:
        shown_by_them = (fact.holder, fact.has) == (holder, "some")
        if shown_by_them and [other for other in fact.cards if holder in holders[other]] == [card]:
            return KeyStep("only_one_to_show", (holder,))
    denied = {
        other for fact in grounds if (fact.holder, fact.has) == (holder, "none") for other in fact.cards
    }
    if denied and sum(holder in possible for possible in holders.values()) == known.sizes[holder]:
        return KeyStep("fills_the_hand", (holder,), known.sizes[holder])
    return KeyStep("nowhere_else")


def _why_not(known: Knowledge, holders: Holders, cell: Cell) -> KeyStep:
    card, holder = cell
    places = tuple(place for place in known.holders if place in holders[card])
    if places == (ENVELOPE,):
        return KeyStep("in_envelope")
    if len(places) == 1 and places[0] not in (FACE_UP, FACE_DOWN):
        return KeyStep("placed", places)
    certain = [other for other, possible in holders.items() if possible == {holder}]
    if holder == ENVELOPE:
        rival = next(
            (other for kind in known.kinds if card in kind for other in kind if other in certain), ""
        )
        return KeyStep("one_of_a_kind", card=rival) if rival else KeyStep("somewhere")
    if len(certain) == known.sizes[holder]:
        return KeyStep("hand_is_full", (holder,), len(certain))
    return KeyStep("no_room", places)


def _recorded(known: Knowledge) -> dict[Cell, Mark]:
    marks: dict[Cell, Mark] = {}
    for fact in known.facts:
        if not known.stands(fact):
            for card in fact.cards if fact.has == "all" else ():  # who has it now is not known
                marks.setdefault((card, ENVELOPE), Mark(False, (fact,)))
            continue
        # A pile has no column, so a card in one is struck out for everyone.
        holders = known.holders if fact.holder in (FACE_UP, FACE_DOWN) else (fact.holder,)
        for cell in product(fact.cards if fact.has in ("all", "none") else (), holders):
            if cell not in marks:
                marks[cell] = Mark(fact.has == "all" and cell[1] == fact.holder, (fact,))
    return marks


def _plain_conflict(known: Knowledge) -> tuple[Fact, ...]:
    """Two facts that disagree about one card, which takes no deduction to see."""
    placed: dict[str, Fact] = {}
    for fact in sorted(filter(known.stands, known.facts), key=lambda fact: fact.has != "all"):
        for card in fact.cards if fact.has in ("all", "none") else ():
            other = placed.setdefault(card, fact) if fact.has == "all" else placed.get(card)
            if other and (other.holder == fact.holder) != (fact.has == "all"):
                return other, fact
    return ()
