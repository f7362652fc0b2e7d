"""Witnesses, head starts and teams in simulated games. The computer levels stand in for people."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks import secrecy
from benchmarks.detectives import play_out, seated
from engine import commands
from engine.detective import duties
from engine.game import Game
from engine.last_round import rounds_are_up
from engine.pacing import witnesses_due
from engine.state import State
from engine.table import LEVELS, Level
from engine.team import CHALLENGES
from engine.witnesses import usual_head_start

FIRST_TUNING_SEED = 5000
TURN_WITH_A_SUGGESTION, TURN_WITHOUT, A_WITNESS = (40, 90), (15, 35), 6
"""Seconds. They are assumed: no real table was timed."""


class Timed(NamedTuple):
    solved: bool
    ordinary: bool
    """It was won before the last round."""
    witnesses: int
    minutes: float


def _play_until(game: Game, time_is_up: Callable[[State], bool]) -> State:
    """`time_is_up` is asked as each turn begins."""
    turn = 0
    while command := duties.without_people(state := game.state, state.deal.hands):
        begins = state.phase == "turn" and state.turn != turn and not isinstance(command, commands.ShowCard)
        if begins and not duties.late_accusation(state):
            turn = state.turn
            if time_is_up(state):
                game.do(commands.CallTime())
        else:
            outcome = game.do(command)
            assert not isinstance(outcome, commands.Refusal), outcome
    return game.state


def timed(
    seed: int, levels: Sequence[Level] = ("easy", "fair"), pace: float = 1, *, paced: bool = True
) -> Timed:
    rng, limit, spent = Random(seed), 30 * 60, 0.0
    game = seated("clue", rng.choices(levels, k=3 + seed % 4), seed)

    def time_is_up(state: State) -> bool:
        nonlocal spent
        if state.turn > 1:
            spent += pace * rng.uniform(
                *(TURN_WITH_A_SUGGESTION if state.entry_in(state.turn - 1) else TURN_WITHOUT)
            )
        for _ in range(witnesses_due(state, spent / limit) if paced and spent < limit else 0):
            game.do(commands.CallWitness(asked=False))
            spent += A_WITNESS
        return spent >= limit

    end = _play_until(game, time_is_up)
    ordinary = bool(end.winner and not end.judged_by)
    return Timed(ordinary or end.judged_by in end.guesses.values(), ordinary, len(end.cleared), spent / 60)


def easy_player_wins(seed: int, *, head_start: bool = True) -> bool:
    game = seated("clue", ["easy" if place == seed % 3 else "fair" for place in range(3)], seed)
    player = game.state.table.players[seed % 3]
    if head_start:
        game.do(commands.GiveHeadStart(player))
    return play_out(game).game.state.winner == player


def team_wins(seed: int, level: Level = "fair") -> bool:
    challenge = CHALLENGES[level]
    dealt = seated("clue", ["fair", *challenge.rivals], seed).state
    table, team = replace(dealt.table, team=level, rounds=challenge.rounds), dealt.player
    game = Game.start(table, dealt.deal, team, seed=seed)
    if count := usual_head_start(game.state, team, challenge.head_start):
        game.do(commands.GiveHeadStart(team, count))
    return _play_until(game, rounds_are_up).winner == team


def measure(games: int, jobs: int, split: str) -> str:
    seeds, lines = [seed + FIRST_TUNING_SEED * (split == "tune") for seed in range(games)], []
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for name, play in {
            "easy and fair players": partial(timed),
            "the same, with no witnesses": partial(timed, paced=False),
            "the same players, half as slow again": partial(timed, pace=1.5),
            "only easy players": partial(timed, levels=["easy"]),
        }.items():
            solved, ordinary, witnesses, minutes = np.mean([*pool.map(play, seeds, chunksize=10)], axis=0)
            lines.append(
                f"30 minutes, {name}: {solved:.1%} solved, {ordinary:.1%} before the last round; "
                f"on average {witnesses:.1f} witnesses and {minutes:.0f} minutes"
            )
        for name, wins in {
            "an easy player with a head start, against two fair": partial(easy_player_wins),
            "the same, with none": partial(easy_player_wins, head_start=False),
            **{f"a fair team, at the {level} level": partial(team_wins, level=level) for level in LEVELS},
        }.items():
            lines.append(f"{name}: wins {np.mean([*pool.map(wins, seeds, chunksize=10)]):.1%}")
        leaks = sum(pool.map(secrecy.differs, seeds, chunksize=10))
        lines.append(f"with the same cards cleared, another envelope changed something public in {leaks}")
    return f"{games} games each\n    " + "\n    ".join(lines)
