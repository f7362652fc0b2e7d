"""Weigh each way that a line can carry each account on: by its meaning's odds, its speaker's, and how games go."""

import json
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from host.following.accounts import Account, Position
from host.following.custom import custom
from host.following.moves import FINDERS, Moment, Move, moves
from host.messages import Act, Cue, Heard

WEIGHTS = Path(__file__).with_name("weights.json")
LEAST_ODDS = 1e-4
WRONG_VOICE = 0.04
"""How often a voice is put down to the wrong player."""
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


@dataclass(eq=False)
class Kept:
    account: Account
    odds: float
    moved: Time


class Option(NamedTuple):
    """One account, carried on in one way. A move of kind "talk" leaves it as it was."""

    odds: float
    before: Kept
    move: Move
    act: Act
    features: tuple[str, ...] = ()
    sorted_odds: float = 0.0
    """The logarithm of the act's odds, which the weight "trust KIND" scales."""


def options(beam: Sequence[Kept], line: Line, at: Position, weights: Mapping[str, float]) -> list[Option]:
    """Their odds add up to one. The context weighs meanings against one another, but makes no word better heard."""
    heard, found = line.heard, defaultdict[str, list[Option]](list)
    acts, talk = _acts(heard)
    weigher = _Weigher(line, at, weights)
    for kept in beam:
        account, lines = kept.account, line.time.line - kept.moved.line
        seconds = bisect(_SECONDS, line.time.seconds - kept.moved.seconds)
        when = Moment(line.time.line, min(lines, 4), seconds, line.after_a_question and lines > 1)
        idle = Move(
            "talk", account.turn, account, (f"talk in {account.stage} {min(len(heard.talk.cards), 2)}",)
        )
        found["blur"].append(Option(kept.odds, kept, idle, heard.talk))
        found["listed"].append(
            Option(kept.odds * LEAST_ODDS**2, kept, idle, heard.talk)
        )  # it may fit no account
        found["rest"] += weigher.options(kept, idle, heard.talk, talk, when)
        for act, odds in acts:
            for move in moves(account, act, at, when) if kept.odds * odds > LEAST_ODDS / 10 else ():
                # The listed accusation is always read back, whatever it may turn out to have been.
                if move.after.final or not (act.listed and act.intent == "accuse" and len(act.slots) > 2):
                    found["listed" if _is_a_command(act) else "rest"] += weigher.options(
                        kept, move, act, odds, when
                    )
    listed = sum(odds for act, odds in acts if _is_a_command(act))
    shares = {"blur": heard.blur, "listed": listed, "rest": max(0, 1 - heard.blur - listed)}
    scales = {group: share / sum(option.odds for option in found[group]) for group, share in shares.items()}
    return [
        option._replace(odds=odds)
        for group, scale in scales.items()
        for option in found[group]
        if (odds := option.odds * scale) > LEAST_ODDS / 100
    ]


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
        trust = 1 if source.seat else 1 - WRONG_VOICE
        spare = 1 - trust * sum(source.speakers.values())
        self._voices = {
            player: trust * source.speakers.get(player, 0) + spare / len(people) for player in people
        }

    def options(self, kept: Kept, move: Move, act: Act, odds: float, when: Moment) -> Iterator[Option]:
        """One for each who may have said it: the move's own player, the one whose turn it was, or another."""
        weights, voices, holder = self._weights, self._voices, kept.account.turn
        own, holders = voices.get(move.actor, 0), voices.get(holder, 0) * (holder != move.actor)
        told = "named" if act.named else act.intent if act.intent in _ALSO_TALK else "unnamed"
        roles = {
            (feature := f"{move.kind} {told} by {role}"): share * exp(weights.get(feature, 0))
            for role, share in (("its player", own), ("the holder", holders), ("another", 1 - own - holders))
            if share > 1e-9
        }
        spoken, sorted_odds = sum(roles.values()), log(odds)
        score = sum(weights.get(feature, 0) for feature in move.features) + log(spoken)
        score = (1 - self._heed) * (score + sorted_odds * weights.get(f"trust {move.kind}", 0))
        if move.kind != "talk":
            score += self._heed * log(custom(kept.account, move, act, self._at, when))
        weight = kept.odds * odds * exp(score) / spoken
        for feature, share in roles.items():
            yield Option(weight * share, kept, move, act, (*move.features, feature), sorted_odds)
