"""Computer players against one another: who wins, whether every game ends, and how long a decision takes."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

import numpy as np

from engine import commands
from engine.dealing import face_down_places, shuffle_and_deal
from engine.detective import duties
from engine.edition_file import BUNDLED, load_edition
from engine.game import Game
from engine.table import LEVELS, Level, Seat, Table, cast

PAIRINGS: tuple[tuple[Level, Level], ...] = (("sharp", "easy"), ("sharp", "fair"), ("fair", "easy"))
EDITIONS = (*BUNDLED, "cluedo+modern")
MOST_TURNS = 2000


class Played(NamedTuple):
    game: Game
    seconds: list[float]
    """For each turn of a sharp player, all of its thinking."""


def seated(edition_name: str, levels: Sequence[Level], seed: int) -> Game:
    edition, rng = load_edition(edition_name), Random(seed)
    pawns = rng.sample(edition.ids("suspect"), len(levels))
    seats = [Seat(f"Player {place}", pawns[place], level) for place, level in enumerate(levels)]
    table = Table(edition, cast(edition, seats), deal="digital")
    places = face_down_places(table, rng)
    return Game.start(table, shuffle_and_deal(table, places, rng), table.players[0], places, seed=seed)


def play_out(game: Game) -> Played:
    seconds: defaultdict[int, float] = defaultdict(float)
    while game.state.turn < MOST_TURNS:
        state, began = game.state, time.perf_counter()
        if (command := duties.without_people(state, state.deal.hands)) is None:
            break
        if state.computers[state.player] == "sharp":
            seconds[state.turn] += time.perf_counter() - began
        outcome = game.do(command)
        assert not isinstance(outcome, commands.Refusal), outcome
    return Played(game, list(seconds.values()))


def one_against_two(one: Level, two: Level, seed: int) -> bool:
    """Whether the one wins. Its seat moves round with the seed."""
    game = play_out(seated("clue", [one if place == seed % 3 else two for place in range(3)], seed)).game
    return game.state.winner == game.state.table.players[seed % 3]


def every_table() -> Iterator[tuple[str, int]]:
    for name in EDITIONS:
        edition = load_edition(name)
        yield from ((name, size) for size in range(edition.min_players, edition.max_players + 1))


def _mixed(name: str, size: int, seed: int) -> tuple[bool, int]:
    """Whether it ended with no wrong accusation, and its rounds. The first seeds seat one level alone."""
    levels = [LEVELS[seed]] * size if seed < len(LEVELS) else Random(seed).choices(LEVELS, k=size)
    state = play_out(seated(name, levels, seed)).game.state
    return bool(state.winner) and not state.out, -(-state.turn // size)


def measure(games: int, jobs: int) -> str:
    lines = []
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for one, two in PAIRINGS:
            wins = sum(pool.map(one_against_two, [one] * games, [two] * games, range(games), chunksize=10))
            lines.append(f"one {one} against two {two}: {wins} of {games} ({wins / games:.1%})")
        tables = [(*table, seed) for table in every_table() for seed in range(max(1, games // 200))]
        sound, rounds = zip(*pool.map(_mixed, *zip(*tables, strict=True)), strict=True)
    lines.append(
        f"every edition and size: {sum(sound)} of {len(sound)} won with no wrong accusation, "
        f"in {np.median(rounds):.0f} rounds at the median and {max(rounds)} at most"
    )
    for name in ("clue", "master-detective"):
        played = (play_out(seated(name, ["sharp"] * 6, seed)) for seed in range(max(1, games // 200)))
        median, slow = np.percentile([taken for each in played for taken in each.seconds], [50, 95])
        lines.append(
            f"a turn of one of six sharp players, {name}: {median:.3f} s, 95th percentile {slow:.3f} s"
        )
    return "\n    " + "\n    ".join(lines)
