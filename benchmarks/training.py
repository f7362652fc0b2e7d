"""Fit the sorter's weights to the examples: `python -m benchmarks.training`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import log_softmax

from engine.edition_file import load_edition
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.en.examples import Example, examples, fingerprint
from grammars.en.meanings import WEIGHTS, finder_for, meanings
from grammars.format.words import Word, plain, words
from grammars.matching.features import Encoded, Features
from grammars.matching.mentions import masked
from grammars.matching.sorting import STEP, Linear
from host.hearing.language_model import open_encoder

PLAYERS = ("Ann", "Bob", "Cy", "Dee")
USUAL_MOMENTS = ("turn", "turn", "turn", "answering", "answering", "read_back", "asked", "unrefuted")


class Sample(NamedTuple):
    features: Features
    label: str
    weight: float


def main() -> None:
    edition = load_edition("classic")
    finder = finder_for(clue_grammar(edition, parse_seats(edition, PLAYERS)))
    encoder, rng, all_examples = open_encoder(), Random(0), list(examples())
    claimed = {(plain(e.text), moment) for e in all_examples for moment in e.moments}
    lines: list[Sample] = []
    mentions: list[Sample] = []
    for example in all_examples:
        written = words(example.text)
        # Vosk writes no punctuation, and nor do most typists.
        bare = [*(Word(word.text) for word in written[:-1]), replace(written[-1], mark=".")]
        for heard, weight in ((written, 1.0), (bare, 0.5)):
            line = Encoded(masked(heard, finder.find(heard)), encoder, meanings())
            for moment, share in _moments(example, rng):
                if example.moments or (plain(example.text), moment) not in claimed:
                    lines.append(Sample(line.of_the_line(moment), example.meaning, weight * share))
            mentions += _mentions(example, line)
    arrays = _fit(lines, 0.2, 20).arrays("lines") | _fit(mentions, 0.3, 10).arrays("mentions")
    np.savez_compressed(WEIGHTS, examples=fingerprint(), **arrays)
    print(f"{len(all_examples)} examples, {WEIGHTS.stat().st_size} bytes")


def _moments(example: Example, rng: Random) -> Iterator[tuple[str, float]]:
    """A line is learnt where it is usually said. A short one is learnt at each such moment, as it is little
    without one. A longer one means the same elsewhere, if less often."""
    meaning = meanings().by_name.get(example.meaning)
    usual = example.moments or (meaning and meaning.at) or USUAL_MOMENTS
    if len(plain(example.text)) <= 2:
        yield from ((moment, 1.0) for moment in dict.fromkeys(usual))
        return
    yield rng.choice(usual), 1.0
    if not example.moments and rng.random() < 0.5:
        yield rng.choice(meanings().moments), 0.4


def _mentions(example: Example, line: Encoded) -> Iterator[Sample]:
    meaning = meanings().by_name.get(example.meaning)
    for place, mention in line.line.mentions.items():
        if meaning and mention.source in meaning.slots:
            meant = example.asides.isdisjoint(range(mention.start, mention.end))
            yield Sample(line.of_a_mention(place, meaning.name), str(meant), 1.0)


def _fit(samples: Sequence[Sample], fact_size: float, trust: float) -> Linear:
    """Logistic regression. `fact_size` weighs a fact against the vector, and `trust` the examples against small
    weights. scikit-learn would need the dense vectors in a sparse matrix, which is far slower."""
    counts = Counter(fact for sample in samples for fact in sample.features.facts)
    rows = {fact: row for row, fact in enumerate(sorted(fact for fact, count in counts.items() if count > 3))}
    labels = sorted({sample.label for sample in samples})
    places = [(i, rows[f]) for i, sample in enumerate(samples) for f in sample.features.facts if f in rows]
    facts = sparse.csr_matrix(
        (np.full(len(places), fact_size, np.float32), np.array(places).T), (len(samples), len(rows))
    )
    vectors = np.array([np.append(sample.features.vector, 1) for sample in samples], np.float32)
    right = np.arange(len(samples)), [labels.index(sample.label) for sample in samples]
    importance = np.array([sample.weight for sample in samples], np.float32)

    def loss_and_slope(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = flat.reshape(-1, len(labels)).astype(np.float32)
        logs = log_softmax(facts @ weights[: len(rows)] + vectors @ weights[len(rows) :], axis=1)
        errors = np.exp(logs)
        errors[right] -= 1
        errors *= importance[:, None]
        slope = np.vstack([facts.T @ errors, vectors.T @ errors]).ravel()
        return float(flat @ flat / (2 * trust) - logs[right].astype(float) @ importance), slope + flat / trust

    start = np.zeros((len(rows) + vectors.shape[1]) * len(labels))
    best = minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options={"maxiter": 200, "maxcor": 5})
    weights = best.x.reshape(-1, len(labels))
    weights[: len(rows)] *= fact_size
    steps = np.round(weights / STEP).astype(np.int16)
    telling = [fact for fact, row in rows.items() if np.abs(steps[row]).max() > 1]
    kept = [*(rows[fact] for fact in telling), *range(len(rows), len(steps))]
    return Linear(tuple(labels), {fact: row for row, fact in enumerate(telling)}, steps[kept])


if __name__ == "__main__":
    main()
