"""What is certain about each card, which envelopes remain, and which answers conflict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from engine.deduction.counting import count_deals, countable
from engine.deduction.facts import ENVELOPE, Fact, Knowledge
from engine.deduction.solver import Cell, Solver
from engine.edition import Triple
from engine.table import Table


@dataclass(frozen=True)
class Deduction:
    envelopes: tuple[Triple, ...]
    holders: Mapping[str, frozenset[str]]
    """For each card, everywhere that it could be."""
    probabilities: Mapping[Triple, Fraction] | None
    """None for a deck too large to count, or once a leaver's cards have been shared out."""
    complete: bool = True
    """False if the work budget ran out. What was left undecided is given as possible."""

    @property
    def consistent(self) -> bool:
        return bool(self.envelopes)


def deduce(known: Knowledge) -> Deduction:
    search = _Search(known)
    probabilities = None
    if countable(known):
        deals = count_deals(known)
        total = sum(deals.values())
        probabilities = {envelope: Fraction(ways, total) for envelope, ways in deals.items()}
        envelopes = tuple(deals)
    else:
        envelopes = search.envelopes()
    possible = {(card, ENVELOPE) for envelope in envelopes for card in envelope}
    if envelopes:
        possible |= search.possible_in_hands()
    holders = {card: frozenset(h for h in known.holders if (card, h) in possible) for card in known.cards}
    return Deduction(envelopes, holders, probabilities, search.complete)


def possible_envelopes(known: Knowledge) -> tuple[Triple, ...]:
    return tuple(count_deals(known)) if countable(known) else _Search(known).envelopes()


def conflict(known: Knowledge) -> list[Fact]:
    """Facts that cannot all be true, none of them needless; empty if some deal fits."""
    search = _Search(known)
    return [] if search.fits([]) else search.solver.grounds()


def miscount(known: Knowledge, facts: Sequence[Fact], table: Table) -> tuple[str, int] | None:
    """A player in the conflict, and a size of their hand with which all would fit, had the deal begun elsewhere."""
    for other in table.other_deals() if facts and not known.sharings else ():
        changed = [
            f.holder for f in facts if other.hand_sizes.get(f.holder) != table.hand_sizes.get(f.holder)
        ]
        if changed and not conflict(replace(known, sizes={**known.sizes, **other.hand_sizes})):
            player = max(changed, key=changed.count)
            return player, other.hand_sizes[player]
    return None


class _Search:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.solver = known, Solver(known)
        self.complete = True
        self._seen: set[Cell] = set()

    def fits(self, cells: list[Cell]) -> bool:
        outcome = self.solver.fits(cells)
        if outcome:
            self._seen |= self.solver.example()
        elif outcome is None and countable(self.known):  # too many cards for too few hands is hard to search
            supposed = (Fact(holder, "all", (card,), "hand") for card, holder in cells)
            return bool(count_deals(self.known.given((*self.known.facts, *supposed))))
        elif outcome is None:
            self.complete = False
        return outcome is not False

    def envelopes(self) -> tuple[Triple, ...]:
        if not self.fits([]):
            return ()
        open_cards = [[card for card in kind if self.fits([(card, ENVELOPE)])] for kind in self.known.kinds]
        return tuple(
            (suspect, weapon, room)
            for suspect, weapon, room in product(*open_cards)
            if self.fits([(suspect, ENVELOPE), (weapon, ENVELOPE), (room, ENVELOPE)])
        )

    def possible_in_hands(self) -> set[Cell]:
        cells = list(product(self.known.cards, self.known.sizes))
        return {cell for cell in cells if cell in self._seen or self.fits([cell])}
