"""The time of a full deduction, beside a plain dynamic programme over sets of cards."""

import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from random import Random

import numpy as np

from engine import commands
from engine.dealing import shuffle_and_deal
from engine.deduction.conclusions import deduce
from engine.deduction.counting import count_deals, legal
from engine.deduction.facts import Knowledge, knowledge
from engine.edition import KINDS
from engine.edition_file import load_edition
from engine.game import Game
from engine.table import Table, parse_seats
from engine.views import seen_by

EARLY_GAMES = 5


def measure(games: int) -> str:
    """The plain method is quick once many answers are in, and slow early on, so both are timed."""
    usual, long = (
        [_public_knowledge("clue", 6, count, seed) for seed in range(games)] for count in (30, 300)
    )
    early = [_public_knowledge("clue", 6, 12, seed) for seed in range(EARLY_GAMES)]
    large = [_public_knowledge("master-detective", 10, 30, seed) for seed in range(games)]
    assert _plain_count(usual[0]) == sum(count_deals(usual[0]).values())
    ours, plain = _times(deduce, usual), _times(_plain_count, usual)
    ours_early, plain_early = _times(deduce, early), _times(_plain_count, early)
    ours_long, ours_large = _times(deduce, long), _times(deduce, large)
    rows = {
        f"30 suggestions, {games} games": ours,
        "  plain method (counts only)": plain,
        f"12 suggestions, {EARLY_GAMES} games": ours_early,
        "  plain method (counts only) ": plain_early,
        f"300 suggestions ({ours_long[1] / ours[1]:.2f} times the cost of 30)": ours_long,
        "master-detective, 10 players, 30 suggestions": ours_large,
    }
    lines = (f"{label}: {median:.0f} ms, {slow:.0f} ms" for label, (median, slow) in rows.items())
    return "\n    ".join(["6 players; median, 95th percentile", *lines])


def _public_knowledge(name: str, players: int, suggestions: int, seed: int) -> Knowledge:
    edition, rng = load_edition(name), Random(seed)
    table = Table(edition, parse_seats(edition, edition.ids("suspect")[:players]), deal="digital")
    game = Game.start(table, shuffle_and_deal(table, (), rng), table.players[0])
    for turn in range(suggestions):
        suspect, weapon, room = (rng.choice(edition.ids(kind)) for kind in KINDS)
        game.do(commands.Suggest(table.players[turn % players], (suspect, weapon, room)))
        game.do(commands.NameRefuter())
    return knowledge(seen_by(game.state))


def _times(work: Callable[[Knowledge], object], cases: list[Knowledge]) -> list[float]:
    times = []
    for known in cases:
        began = time.perf_counter()
        work(known)
        times.append(1000 * (time.perf_counter() - began))
    return list(np.percentile(times, [50, 95]))


def _plain_count(known: Knowledge) -> int:
    """For each set of cards used so far, the ways to have dealt them, one hand at a time."""
    bit = {card: 1 << place for place, card in enumerate(known.cards)}
    ways = Counter({0: 1})
    for holder, size in known.sizes.items():
        hands = legal(known, holder, np.array([*map(sum, combinations(bit.values(), size))]), bit).tolist()
        ways, before = Counter[int](), ways
        for used, count in before.items():
            for hand in hands:
                if not used & hand:
                    ways[used | hand] += count
    kinds = [sum(bit[card] for card in kind) for kind in known.kinds]
    return sum(
        count for used, count in ways.items() if all((kind & ~used).bit_count() == 1 for kind in kinds)
    )
