"""Fill a detective's notebook from one seat's knowledge, with the grounds for each mark."""

from dataclasses import dataclass, field
from typing import Literal

from engine.deduction.conclusions import deduce
from engine.deduction.facts import Fact, Knowledge
from engine.deduction.solver import Cell, Solver

Help = Literal["off", "facts", "deductions"]


@dataclass(frozen=True)
class Mark:
    held: bool
    grounds: tuple[Fact, ...]
    deduced: bool = False


@dataclass(frozen=True)
class Notebook:
    marks: dict[Cell, Mark] = field(default_factory=dict)
    chances: dict[str, float] | None = None
    """For each card, the share of fitting deals that have it in the envelope."""
    consistent: bool = True


def fill(known: Knowledge, level: Help) -> Notebook:
    if level == "off":
        return Notebook()
    marks: dict[Cell, Mark] = {}
    for fact in known.facts:
        for card in fact.cards if fact.has in ("all", "none") else ():
            if (card, fact.holder) not in marks:
                marks[card, fact.holder] = Mark(fact.has == "all", (fact,))
    if level == "facts":
        return Notebook(marks)
    deduction = deduce(known)
    if not deduction.consistent:
        return Notebook(marks, consistent=False)
    solver = Solver(known)
    for card, possible in deduction.holders.items():
        placed = None
        if len(possible) == 1:
            (holder,) = possible
            placed = marks.get((card, holder)) or Mark(True, tuple(solver.grounds((card, holder))), True)
            marks[card, holder] = placed
        for holder in known.holders:
            if holder not in possible and (card, holder) not in marks:
                grounds = placed.grounds if placed else tuple(solver.grounds((card, holder), held=False))
                marks[card, holder] = Mark(False, grounds, True)
    if deduction.probabilities is None:
        return Notebook(marks)
    chances = dict.fromkeys(known.cards, 0.0)
    for envelope, probability in deduction.probabilities.items():
        for card in envelope:
            chances[card] += float(probability)
    return Notebook(marks, chances)
