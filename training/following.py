"""Fit the weights of following to whole evenings: `python -m training.following --talk FOLDER`."""

import argparse
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.evenings import SPEAKERS, Evening, Line, evenings, real_talk
from engine import commands
from engine.game import Game
from grammars.en.clue import clue_grammar
from grammars.en.meanings import meanings
from grammars.matching.sorting import Sorter
from host.following.accounts import Position
from host.following.attention import Attention
from host.following.beam import MOST_ACCOUNTS, kept_of, merged
from host.following.scoring import WEIGHTS, Kept, Option, options
from host.messages import Heard, Listening, Source
from host.understanding.language_model import open_encoder
from host.understanding.lines import typed, understand
from training import marking
from training.labels import labelled, source_of
from training.sorter import encoded

FOLDS = (
    ("a", "d", "i", "l", "KBW"),
    ("b", "e", "j", "KB7", "KBJ"),
    ("c", "k", "m", "KCE", "KB8", "KE6"),
)
"""Writers and households. Each fold is understood by a sorter that has not seen it, as a real table would be."""
ROUNDS, STEP, SHARPNESS, MOST_FEATURES = 2, 0.25, 5, 1024
SHRINKAGE, FADING = 1e-4, 0.85
"""An error lasts for many lines and is blamed at each. Without these, the weights grow until they drown the voices."""
Vector = NDArray[np.float64]


class Understood(NamedTuple):
    evening: Evening
    lines: list[Heard]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talk", type=Path, required=True, help="the folder of real talk")
    talk = parser.parse_args().talk
    samples, encoder = encoded(labelled(talk)), open_encoder()
    sorters = (Sorter(encoder, meanings(), samples.fit(without=fold)) for fold in FOLDS)
    save(
        fit(
            [
                one
                for fold, sorter in zip(FOLDS, sorters, strict=True)
                for one in understood(fold, sorter, talk)
            ]
        )
    )


def save(weights: Mapping[str, float]) -> None:
    kept = {name: round(weight, 2) for name, weight in sorted(weights.items()) if abs(weight) >= 0.05}
    WEIGHTS.write_text(json.dumps(kept, indent=0) + "\n", encoding="utf-8")


def understood(fold: Collection[str], sorter: Sorter, folder: Path) -> Iterator[Understood]:
    """The fold's evenings, with its households' talk mixed in. Every third has a spell of nothing else."""
    talk = [line for scene, lines in real_talk(folder, "tune").items() if scene[:3] in fold for line in lines]
    for number, evening in enumerate(own for own in evenings("tune") if source_of(own) in fold):
        rng, players = Random(evening.name), evening.table.players
        evening = evening.with_talk(talk, rng, 0.1 if number % 2 else 0.04)
        start = rng.randrange(len(talk) - 100)
        spell = [Line(line.say, rng.choice(players), line.gap) for line in talk[start : start + 100]]
        grammar = clue_grammar(evening.table.edition, evening.table.seats)
        listening = Listening(grammar, grammar.usual_intents | {"correct"}, sorter=sorter)
        for own in (evening, *[replace(evening, lines=spell)] * (number % 3 == 0)):
            yield Understood(own, [understand(typed(line.say, Source()), listening) for line in own.lines])


def fit(data: Sequence[Understood]) -> dict[str, float]:
    """After each line, the weights move so that accounts with few errors gain on those that were likeliest."""
    learner, rng = Learner(), Random(0)
    plays = [(one, right) for one in data for right in SPEAKERS.values()]
    for round_ in range(ROUNDS):
        rng.shuffle(plays)
        learner.sum, learner.steps = 0 * learner.sum, 0
        loss = sum(learner.follow(one, one.evening.voices(right, rng)) for one, right in plays)
        print(f"round {round_ + 1}: loss {loss / learner.steps:.3f} a line", flush=True)
    return {name: float(learner.sum[place]) / learner.steps for name, place in learner.places.items()}


class Learner:
    """AdaGrad. Each account carries the features that led to it, averaged over the ways that it could have."""

    def __init__(self) -> None:
        self.places: dict[str, int] = {}
        self.vector, self.sum, self.squares = (
            np.zeros(MOST_FEATURES),
            np.zeros(MOST_FEATURES),
            np.ones(MOST_FEATURES),
        )
        self.steps = 0

    def follow(self, one: Understood, voices: Sequence[str | None]) -> float:
        evening, attention, now, loss = one.evening, Attention(), 0.0, 0.0
        game, accusation = evening.game(), None
        beam = {Kept(Position(game.state).as_recorded(0), 1, attention.time): np.zeros(MOST_FEATURES)}
        for said, heard, voice, truth in zip(
            evening.lines, one.lines, voices, marking.truths(evening), strict=True
        ):
            line = attention.line(
                heard.from_(Source(speakers={voice: 1.0} if voice else {})).in_parts()[0], now
            )
            found = options(
                list(beam),
                line,
                Position(game.state),
                dict(zip(self.places, self.vector.tolist(), strict=False)),
            )
            attention.note(found)
            groups = dict(islice(merged(found).items(), 3 * MOST_ACCOUNTS))
            kept = [kept_of(account, own, line.time) for account, own in groups.items()]
            features = np.array([self._features(own, beam) for own in groups.values()])
            odds = np.array([own.odds for own in kept])
            errors = np.array([marking.errors(account, truth) for account in groups])
            odds, wanted = odds / odds.sum(), odds * np.exp(-SHARPNESS * (errors - errors.min()))
            loss -= np.log(wanted.sum())
            if not attention.attends:  # until then, the weights hardly count
                self._step((wanted / wanted.sum() - odds) @ features)
            places = {*np.flatnonzero(odds[:MOST_ACCOUNTS] > 1e-3), *np.argsort(-wanted)[:2]}
            beam, now = {kept[place]: FADING * features[place] for place in sorted(places)}, now + said.gap
            for fact in said.does:
                player = fact.get("for", said.by)
                if "suggest" in fact:
                    game.do(commands.Suggest(player, tuple(fact["suggest"])))
                elif "accuse" in fact:
                    accusation = commands.Accuse(player, tuple(fact["accuse"]))
                elif "open" in fact and accusation and any(voices) and _judge(game, accusation):
                    start = Position(game.state).as_recorded(line.time.line)._replace(guesses=())
                    beam = {Kept(start, 1, line.time): np.zeros(MOST_FEATURES)}
            if game.state.phase == "over":
                break
        return loss

    def _features(self, own: Sequence[Option], beam: Mapping[Kept, Vector]) -> Vector:
        total, vector = sum(option.odds for option in own), np.zeros(MOST_FEATURES)
        for option in (option for option in own if option.odds > total / 200):
            share = option.odds / total
            vector += share * beam[option.before]
            if spoken := sum(option.voices.values()):
                vector[self._place(f"trust {option.move.kind}")] += share * option.sorted_odds
                for feature in option.move.features:
                    vector[self._place(feature)] += share
                for feature, weight in option.voices.items():
                    vector[self._place(feature)] += share * weight / spoken
        return vector

    def _place(self, feature: str) -> int:
        return self.places.setdefault(feature, len(self.places))

    def _step(self, slope: Vector) -> None:
        slope = np.clip(slope, -2, 2) - SHRINKAGE * self.vector
        self.squares += slope**2
        self.vector += STEP * slope / np.sqrt(self.squares)
        self.sum += self.vector
        self.steps += 1


def _judge(game: Game, accusation: commands.Accuse) -> bool:
    game.do(commands.SkipTo(accusation.player))
    return not isinstance(game.do(accusation), commands.Refusal)


if __name__ == "__main__":
    main()
