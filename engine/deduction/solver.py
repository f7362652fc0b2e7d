"""Search for a deal that fits what is known, and name the facts that rule one out."""

from collections.abc import Iterator, Sequence
from itertools import count, product

from pysat.solvers import Minicard

from engine.deduction.facts import ENVELOPE, Fact, Knowledge, Path

DEAD_ENDS_A_QUESTION = 3_000
DEAD_ENDS_IN_ALL = 100_000
"""The work budget. It counts the solver's conflicts, so a result never depends on the machine's speed."""
Cell = tuple[str, str]
"""A card and a holder."""


class Solver:
    def __init__(self, known: Knowledge) -> None:
        self._sat = Minicard()
        numbers = count(1)
        self._holds = {cell: next(numbers) for cell in product(known.cards, known.holders)}
        for card in known.cards:
            self._exactly(1, [self._holds[card, holder] for holder in known.holders])
        for holder, size in known.sizes.items():
            self._exactly(size, [self._holds[card, holder] for card in known.cards])
        for kind in known.kinds:
            self._exactly(1, [self._holds[card, ENVELOPE] for card in kind])
        self._held = [self._holds]
        """The same before each sharing, going back."""
        for _ in known.sharings:
            self._held.append(self._before_a_sharing(known, numbers))
        distinct = {(f.holder, f.before, f.has, frozenset(f.cards)): f for f in reversed(known.facts)}
        self._switches = {next(numbers): fact for fact in reversed(distinct.values())}
        for switch, fact in self._switches.items():
            sign = 1 if fact.has in ("all", "some") else -1
            claims = [sign * self._held[fact.before][card, fact.holder] for card in fact.cards]
            for clause in [[claim] for claim in claims] if fact.has in ("all", "none") else [claims]:
                self._sat.add_clause([-switch, *clause])

    def _before_a_sharing(self, known: Knowledge, numbers: Iterator[int]) -> dict[Cell, int]:
        """Each card that a receiver held afterwards was either theirs already, or the leaver's."""
        after, sizes = self._held[-1], known.sizes_before(len(self._held))
        leaver, counts = known.sharings[len(self._held) - 1]
        held = after | {cell: next(numbers) for cell in product(known.cards, (leaver, *counts))}
        for card in known.cards:
            self._exactly(1, [held[card, holder] for holder in (*sizes, ENVELOPE)])
            for player in counts:
                self._sat.add_clause([-held[card, player], after[card, player]])
                self._sat.add_clause([-after[card, player], held[card, player], held[card, leaver]])
        for player in (leaver, *counts):
            self._exactly(sizes[player], [held[card, player] for card in known.cards])
        return held

    def fits(self, held: Sequence[Cell] = ()) -> bool | None:
        """Whether some deal fits with these cards in these hands. None if the budget ran out."""
        return self._solve([*self._switches, *(self._holds[cell] for cell in held)])

    def example(self) -> set[Cell]:
        """The deal found by the last `fits` that was True."""
        model = self._sat.get_model()
        return {cell for cell, number in self._holds.items() if model[number - 1] > 0}

    def example_paths(self) -> dict[str, Path]:
        """The same, with the way that each card went."""
        model = self._sat.get_model()
        deals = [dict(cell for cell, number in held.items() if model[number - 1] > 0) for held in self._held]
        return {card: tuple(deal[card] for deal in deals) for card in deals[0]}

    def grounds(self, cell: Cell | None = None, *, held: bool = True) -> list[Fact]:
        """A few facts that prove `cell` held or not held; with no cell, that contradict one another."""
        denial = [self._holds[cell] * (-1 if held else 1)] if cell else []
        needed = list(self._switches)
        if self._solve([*denial, *needed]) is False:
            core = set(self._sat.get_core() or ())
            needed = [switch for switch in needed if switch in core]
        for switch in reversed(needed.copy()):
            if self._solve([*denial, *(other for other in needed if other != switch)]) is False:
                needed.remove(switch)
        return [self._switches[switch] for switch in needed]

    def _solve(self, assumptions: list[int]) -> bool | None:
        spent = self._sat.accum_stats()["conflicts"]
        self._sat.conf_budget(DEAD_ENDS_A_QUESTION if spent < DEAD_ENDS_IN_ALL else 20)
        outcome: bool | None = self._sat.solve_limited(assumptions)
        return outcome

    def _exactly(self, number: int, literals: list[int]) -> None:
        self._sat.add_atmost(literals, number)
        self._sat.add_atmost([-literal for literal in literals], len(literals) - number)
