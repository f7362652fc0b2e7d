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

GAMES_FOR_THE_PLAIN_METHOD = 5


def measure(games: int) -> str:
    usual, long = (
        [_public_knowledge("clue", 6, count, seed) for seed in range(games)] for count in (30, 300)
    )
    large = [_public_knowledge("master-detective", 10, 30, seed) for seed in range(games // 5)]
    deduce(usual[0])
    (median, slow), (_, slow_long), (_, slow_large) = (
        _times(deduce, known) for known in (usual, long, large)
    )
    few = usual[:GAMES_FOR_THE_PLAIN_METHOD]
    plain, _ = _times(_plain_count, few)
    assert _plain_count(few[0]) == sum(count_deals(few[0]).values())
    return (
        f"{games} games of 6 players and 30 suggestions: median {median:.0f} ms, 95th percentile {slow:.0f} ms; "
        f"the plain method, counting only, median of {len(few)}: {plain:.0f} ms ({plain / median:.0f} times); "
        f"300 suggestions: 95th percentile {slow_long:.0f} ms ({slow_long / slow:.2f} times); "
        f"master-detective, {len(large)} games of 10 players, certainties only: 95th percentile {slow_large:.0f} ms"
    )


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
