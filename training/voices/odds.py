"""Fit the odds of a voice on the tuning readers: `python -m training.voices.odds --speech FOLDER`."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from scipy import optimize, special

from benchmarks.readers import Reader, readers
from benchmarks.scenes import Scenes
from benchmarks.voices import Sitting
from host.hearing.voices import odds
from host.hearing.voices.network import Frames
from host.hearing.voices.parting import likeliest_change
from host.hearing.voices.prints import pooled
from host.messages import Voiceprint
from training.ear.options import options_for

TABLES, PLAYERS = 300, 4
FALSE_CHANGES, FALSELY_ALIKE = 3, 0.5
"""Per cent: of lines in one voice, and of pairs of different people."""
CAUTION = 0.9
"""People who play vary their voices more than people who read."""
Table = list[list[Voiceprint]]
"""The lines of each player, and then of an onlooker."""


def main() -> None:
    options = options_for("python -m training.voices.odds", __doc__, clips=False).parse_args()
    people, chatter = readers(options.speech, "tune"), Scenes(options.speech, "tune").chatter
    sittings = [Sitting(n, "tune", chatter, (8, 10, 15, 30)[n % 4]) for n in range(TABLES)]
    tables = [_table(sitting, people) for sitting in sittings]
    weights: dict[str, object] = {
        "evidence": (CAUTION * _evidence(tables)).round(2).tolist(),
        "blur": _blur(tables),
    }
    _write(weights)
    strengths = [strength for sitting in sittings for strength in _false_changes(sitting, people)]
    weights["change"] = np.percentile(strengths, 100 - FALSE_CHANGES, axis=0).round(2).tolist()
    pairs = (pair for table in tables for count in (1, 6) for pair in combinations(_sounds(table, count), 2))
    weights["alike"] = round(np.percentile([odds.likeness(*pair) for pair in pairs], 100 - FALSELY_ALIKE), 2)
    _write(weights)
    print(weights)


def _write(weights: object) -> None:
    odds.WEIGHTS.write_text(json.dumps(weights) + "\n", encoding="utf-8")
    odds.fitted.cache_clear()


def _table(sitting: Sitting, people: Sequence[Reader]) -> Table:
    """A player's first line is as long as an introduction."""
    return [
        [
            sitting.says(number, clip, sitting.rng.uniform(0.35 if place else 1, 3))
            for place, clip in enumerate(own)
        ]
        for number, own in enumerate(sitting.some(people, PLAYERS + 1))
    ]


def _false_changes(sitting: Sitting, people: Sequence[Reader]) -> Iterator[list[float]]:
    """For lines in one voice: with no voices known, and with some."""
    clips = sitting.some(people, PLAYERS)
    known = sitting.knows(clips, int(sitting.rng.integers(1, 4)))
    for number, own in enumerate(clips):
        frames = Frames(sitting.sound((number, own[-1])))
        yield [likeliest_change(frames, 0, len(frames), voices).strength for voices in ((), known)]


def _sounds(table: Table, lines: int) -> list[Voiceprint]:
    return [pooled(own[:lines]) for own in table[:PLAYERS]]


def _trials(tables: Sequence[Table]) -> Iterator[tuple[np.ndarray, int]]:
    for table in tables:
        for known in (_sounds(table, lines) for lines in (1, 2, 7)):
            for speaker, said in ((speaker, said) for speaker, own in enumerate(table) for said in own[7:]):
                cosines = [said.numbers @ sound.numbers for sound in known]
                yield odds.facts_of(cosines, said.seconds, [sound.seconds for sound in known]), speaker


def _evidence(tables: Sequence[Table]) -> np.ndarray:
    facts, speakers = map(np.array, zip(*_trials(tables), strict=True))

    def surprise(weights: np.ndarray) -> float:
        logs = special.log_softmax(np.pad(facts @ weights, ((0, 0), (0, 1))), axis=1)
        return float(-logs[np.arange(len(logs)), speakers].mean())

    return np.asarray(optimize.minimize(surprise, np.zeros(facts.shape[-1]), method="BFGS").x)


def _blur(tables: Sequence[Table]) -> float:
    """Such that two lines in one voice have a likeness of 1."""
    pairs = [own[:2] for table in tables for own in table]
    cosine = np.mean([one.numbers @ other.numbers for one, other in pairs])
    seconds = np.array([[own.seconds for own in pair] for pair in pairs])
    blur = optimize.brentq(lambda blur: np.mean(np.prod(1 + blur / seconds, axis=1) ** -0.5) - cosine, 0, 9)
    return round(float(blur), 2)


if __name__ == "__main__":
    main()
