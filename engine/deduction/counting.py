"""Count exactly the deals that fit what is known, for each envelope.

For every set of cards, count each holder's legal hands that lie inside it (a zeta transform) and multiply
the counts. Inclusion and exclusion then leaves the ways to cover all but an envelope, and since the hand
sizes add up, to cover is to share out. Sums wrap round in uint64, but no result is that large.
"""

from functools import cache
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.deduction.facts import ENVELOPE, Knowledge
from engine.edition import Triple

MAX_CARDS = 21
Counts = NDArray[Any]


def countable(known: Knowledge) -> bool:
    """Once cards have changed hands, the hands cannot be counted apart."""
    return len(known.cards) <= MAX_CARDS and not known.sharings


def count_deals(known: Knowledge) -> dict[Triple, int]:
    """Envelopes that no deal fits are left out."""
    bits = len(known.cards)
    bit = {card: 1 << (bits - 1 - place) for place, card in enumerate(known.cards)}
    hands = sorted(
        (legal(known, holder, _sets_of(bits, size), bit) for holder, size in known.sizes.items()), key=len
    )
    if not len(hands[0]):
        return {}
    table, bound = _zeta(hands[0], bits), len(hands[0])
    for more in hands[1:]:
        bound *= len(more)
        table = table.astype(np.min_scalar_type(min(bound, 2**63)), copy=False)
        table *= _zeta(more, bits)
    counts = table.astype(np.uint64, copy=False).reshape(1, -1)
    for kind in known.kinds:
        counts = _leave_one_out(counts, len(kind))
    envelopes = [(suspect, weapon, room) for suspect, weapon, room in product(*known.kinds)]
    masks = np.array([sum(map(bit.__getitem__, envelope)) for envelope in envelopes])
    allowed = np.isin(masks, legal(known, ENVELOPE, masks, bit))
    assert counts.size == prod(map(len, known.kinds))
    return {e: int(n) for e, n, ok in zip(envelopes, counts.ravel(), allowed, strict=True) if n and ok}


def legal(known: Knowledge, holder: str, hands: Counts, bit: dict[str, int]) -> Counts:
    """Those of `hands`, as bit masks, that agree with every fact about `holder`."""
    rules = {
        (fact.has, sum(bit[card] for card in set(fact.cards)))
        for fact in known.facts
        if fact.holder == holder
    }
    for has, mask in sorted(rules):
        held = hands & mask
        fits = held == (mask if has in ("all", "not all") else 0)
        hands = hands[fits if has in ("all", "none") else ~fits]
    return hands


@cache
def _sets_of(bits: int, size: int) -> Counts:
    return np.flatnonzero(np.bitwise_count(np.arange(1 << bits, dtype=np.uint32)) == size)


def _zeta(hands: Counts, bits: int) -> Counts:
    """The low bits are summed first, and only for the few high parts that occur."""
    low = bits // 2
    dtype = np.min_scalar_type(len(hands))
    highs, column = np.unique(hands >> low, return_inverse=True)
    partial = np.zeros((1 << low, len(highs)), dtype)
    partial[hands & ((1 << low) - 1), column] = 1
    _sum_over_subsets(partial)
    table = np.zeros((1 << (bits - low), 1 << low), dtype)
    table[highs] = partial.T
    _sum_over_subsets(table)
    return table.ravel()


def _sum_over_subsets(rows: Counts) -> None:
    for level in range(len(rows).bit_length() - 1):
        halves = rows.reshape(1 << level, 2, -1)
        halves[:, 1] += halves[:, 0]


def _leave_one_out(counts: Counts, cards: int) -> Counts:
    """Invert over the top `cards` bits, for each choice of one of them that must stay uncovered."""
    groups = len(counts)
    all_covered, one_out = counts, list[Counts]()
    for _ in range(cards):
        halves = [table.reshape(groups, 2, -1) for table in (*one_out, all_covered)]
        *one_out, all_covered = (half[:, 1] - half[:, 0] for half in halves)
        one_out.append(halves[-1][:, 0])
    return np.stack(one_out, axis=1).reshape(groups * cards, -1)
