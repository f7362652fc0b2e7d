"""Imagine many deals that fit what is known, by swapping cards about in a few that the solver finds."""

import numpy as np
from numpy.typing import NDArray

from engine.deduction.facts import ENVELOPE, Knowledge
from engine.deduction.solver import Solver

DEALS = 400
SWAPS_A_CARD = 8
Deals = NDArray[np.intp]
"""A row for each deal: for each card, the place of its holder in `Knowledge.holders`."""


def imagine(known: Knowledge, rng: np.random.Generator) -> Deals:
    """Every card that could be in the envelope is so in at least one. There are none if no deal fits."""
    cards, paths, solver = known.cards, known.paths, Solver(known)
    examples = [solver.example_paths() for card in cards if solver.fits([(card, ENVELOPE)])]
    found = np.array([[paths.index(example[card]) for card in cards] for example in examples], np.intp)
    if not examples:
        return found
    deals = np.vstack([found, _shuffled(known, found[rng.integers(len(found), size=DEALS)], rng)])
    holders: Deals = np.array([known.holders.index(path[0]) for path in paths])[deals]
    return holders


def _shuffled(known: Knowledge, deals: Deals, rng: np.random.Generator) -> Deals:
    """Here a deal gives each card its place in `Knowledge.paths`, so that no swap changes any hand's size."""
    cards, paths = known.cards, np.array(known.paths)
    allowed = np.ones((len(cards), len(paths)), bool)
    shows = set()
    for fact in known.facts:
        named, through = [cards.index(card) for card in fact.cards], paths[:, fact.before] == fact.holder
        if fact.has in ("all", "none"):
            allowed[named] &= through == (fact.has == "all")
        elif fact.has == "some":
            shows.add((*named, *through))
    table = np.array(sorted(shows), np.intp).reshape(-1, 3 + len(paths))
    asked, showers = table[:, :3].T, table[:, 3:].astype(bool)
    kind = np.repeat(np.arange(3), [len(kind) for kind in known.kinds])
    loose, rows = np.flatnonzero(allowed.sum(axis=1) > 1), np.arange(len(deals))
    envelope = known.holders.index(ENVELOPE)
    firsts = np.searchsorted(kind, range(4))
    for swap in range(SWAPS_A_CARD * len(loose)):
        a, b = loose[rng.integers(len(loose), size=(2, len(deals)))]
        if swap % 2:  # or the envelope, which swaps only within a kind, would seldom change
            first, end = firsts[swap % 3 :][:2]
            a, b = (
                first + (deals[:, first:end] == envelope).argmax(axis=1),
                rng.integers(first, end, size=len(deals)),
            )
        of_a, of_b = deals[rows, a], deals[rows, b]
        fits = allowed[a, of_b] & allowed[b, of_a]
        fits &= (kind[a] == kind[b]) | ((of_a != envelope) & (of_b != envelope))
        tried = np.flatnonzero(fits)
        swapped = deals[tried]
        swapped[rows[: len(tried)], a[tried]], swapped[rows[: len(tried)], b[tried]] = (
            of_b[tried],
            of_a[tried],
        )
        kept = np.all(showers[np.arange(len(showers)), swapped[:, asked]].any(axis=1), axis=1)
        deals[tried[kept]] = swapped[kept]
    return deals
