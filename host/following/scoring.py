"""Weigh each way that a line can carry each account on: by its meaning's odds, its speaker's, and how games go."""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from heapq import nlargest
from itertools import product
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from host.following.accounts import Account, Position
from host.following.custom import custom
from host.following.moves import FINDERS, Moment, Move, moves
from host.messages import Act, Cue, Heard

WEIGHTS = Path(__file__).with_name("weights.json")
LEAST_ODDS = 1e-4
MOST_PAIRS = 48
"""Of an account and an act. It bounds the work of a line."""
SERIOUS_BLUR = 0.7
BY_EAR_IS_RIGHT = 0.98
"""The odds of a voice allow for its being mistaken already."""
ONLOOKERS_MOVES = 0.1
"""How likely a move is in a stranger's voice, beside one in a player's. A player who shouts may seem a stranger."""
_SECONDS = (2.5, 4.5, 7.5, 12, 20)
_ALSO_TALK = ("yes", "no", "name")
"""These are as often said of something else."""


@cache
def fitted_weights() -> Mapping[str, float]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


class Time(NamedTuple):
    line: int
    seconds: float


class Line(NamedTuple):
    heard: Heard
    time: Time
    after_a_question: bool
    heed: float
    """From 0 to 1: how far the table waits for the host."""
    wrong_voice: float
    """How often a voice is put down to the wrong player."""


@dataclass(eq=False)
class Kept:
    account: Account
    odds: float
    moved: Time
    lapsing: float = 0.0
    """The share of its odds that only holds until the next line."""


@dataclass(slots=True)
class Option:
    """One account, carried on in one way. A move of kind "talk" leaves it as it was."""

    odds: float
    before: Kept
    move: Move
    act: Act
    voices: Mapping[str, float] = field(default_factory=dict)
    """The features that say who spoke, each with its weight. Empty if no weight counts for this option."""
    sorted_odds: float = 0.0
    """The logarithm of the act's odds, which the weight "trust KIND" scales."""
    own: float = 0.0
    """The odds that the move's own player said it."""
    lapsing: float = 0.0


def options(beam: Sequence[Kept], line: Line, at: Position, weights: Mapping[str, float]) -> list[Option]:
    """Their odds add up to one. The context weighs meanings against one another, but makes no word better heard."""
    heard, weigher = line.heard, _Weigher(line, at, weights)
    acts, talk = _acts(heard)
    moments = {kept: _moment(line, kept) for kept in beam}
    idle = {
        kept: Move(
            "talk",
            kept.account.turn,
            kept.account,
            (f"talk in {kept.account.stage} {min(len(heard.talk.cards), 2)}",),
        )
        for kept in beam
    }
    # A slight doubt about the words must not leave an account waiting, to take the next stray card for the move.
    lapsing = 1 - min(1, heard.blur / SERIOUS_BLUR) ** 4 if heard.source.spoken else 0
    unmade = [Option(kept.odds, kept, idle[kept], heard.talk, lapsing=lapsing) for kept in beam]
    commands = [
        Option(kept.odds * LEAST_ODDS**2, kept, idle[kept], heard.talk) for kept in beam
    ]  # none may fit
    rest = [weigher.option(kept, idle[kept], heard.talk, talk, moments[kept]) for kept in beam]
    pairs = nlargest(MOST_PAIRS, product(beam, acts), key=lambda pair: pair[0].odds * pair[1][1])
    for kept, (act, odds) in pairs:
        for move in moves(kept.account, act, at, moments[kept]):
            if _may_be(move, act, odds):
                (commands if _is_a_command(act) else rest).append(
                    weigher.option(kept, move, act, odds, moments[kept])
                )
    listed = sum(odds for act, odds in acts if _is_a_command(act))
    for group, share in ((unmade, heard.blur), (commands, listed), (rest, max(0, 1 - heard.blur - listed))):
        scale = share / sum(option.odds for option in group)
        for option in group:
            option.odds *= scale
    return [option for option in (*unmade, *commands, *rest) if option.odds > LEAST_ODDS / 100]


def _may_be(move: Move, act: Act, odds: float) -> bool:
    """No card is taken from what is most likely another's talk, nor for an accusation from anyone's. The listed
    accusation is always read back, whatever it may turn out to have been."""
    if act.cards and move.kind in ("suggest", "accuse", "correct"):
        anothers = act.source.voice not in (None, move.actor)
        if odds < (0, 0.1, 0.5)[anothers + move.after.final]:
            return False
    return move.after.final or not (act.listed and act.intent == "accuse" and len(act.slots) > 2)


def _moment(line: Line, kept: Kept) -> Moment:
    lines, seconds = (
        line.time.line - kept.moved.line,
        bisect(_SECONDS, line.time.seconds - kept.moved.seconds),
    )
    return Moment(line.time.line, min(lines, 4), seconds, line.after_a_question and lines > 1)


def _acts(heard: Heard) -> tuple[list[tuple[Act, float]], float]:
    """Those that are moves, with their odds, and the odds that the line is none."""
    acts = [(acts[0], odds) for acts, odds in heard.candidates if acts[0].intent in FINDERS]
    if heard.talk.shows(Cue.ENVELOPE) and not any(_is_a_command(act) for act, _ in acts):
        acts = [*((act, odds / 2) for act, odds in acts), (replace(heard.talk, intent="opening"), 0.45)]
    talk = 1 - heard.blur - sum(odds for act, odds in acts if act.intent not in _ALSO_TALK)
    return acts, max(talk, 0.03 * any(act.listed for act, _ in acts), LEAST_ODDS)


def _is_a_command(act: Act) -> bool:
    return act.listed and act.intent not in (*_ALSO_TALK, "fragment")


class _Weigher:
    def __init__(self, line: Line, at: Position, weights: Mapping[str, float]) -> None:
        self._at, self._weights, people = at, weights, at.view.people
        self._heed = line.heed**2 * (3 - 2 * line.heed)  # so that most tables are one kind or the other
        source = line.heard.source
        self._by_a_player = 1 - source.stranger * (1 - ONLOOKERS_MOVES)
        trust = 1 if source.seat else BY_EAR_IS_RIGHT if source.by_ear else 1 - line.wrong_voice
        spare = 1 - trust * sum(source.speakers.values())
        self._voices = {
            player: trust * source.speakers.get(player, 0) + spare / len(people) for player in people
        }

    def option(self, kept: Kept, move: Move, act: Act, odds: float, when: Moment) -> Option:
        """It may have been said by the move's own player, by the one whose turn it was, or by another."""
        weights, voices, holder = self._weights, self._voices, kept.account.turn
        own, holders = voices.get(move.actor, 0), voices.get(holder, 0) * (holder != move.actor)
        told = "named" if act.named else act.intent if act.intent in _ALSO_TALK else "unnamed"
        roles = {
            (feature := f"{move.kind} {told} by {role}"): share * exp(weights.get(feature, 0))
            for role, share in (("its player", own), ("the holder", holders), ("another", 1 - own - holders))
            if share > 1e-9
        }
        spoken = sum(roles.values())
        score = sum([weights.get(feature, 0) for feature in move.features]) + log(spoken)
        score = (1 - self._heed) * (score + log(odds) * weights.get(f"trust {move.kind}", 0))
        if move.kind != "talk":
            score += log(self._by_a_player)
            if self._heed > 0.01:
                score += self._heed * log(custom(kept.account, move, act, self._at, when))
        return Option(
            kept.odds * odds * exp(score),
            kept,
            move,
            act,
            roles,
            log(odds),
            roles.get(f"{move.kind} {told} by its player", 0) / spoken,
        )
