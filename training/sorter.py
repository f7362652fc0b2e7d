"""Fit the sorter's weights: `python -m training.sorter --talk FOLDER`. See docs/understanding.md."""

import argparse
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

from grammars.en.examples import fingerprint
from grammars.en.meanings import WEIGHTS, finder_for, meanings
from grammars.format.words import Word, words
from grammars.matching.features import EDGE, Encoded, Features
from grammars.matching.mentions import masked
from grammars.matching.parser import MAX_WORDS
from grammars.matching.sorting import STEP, Linear
from host.understanding.language_model import open_encoder
from training.labels import Labelled, labelled


class Sample(NamedTuple):
    features: Features
    labels: frozenset[str]
    """One of these is right."""
    weight: float
    source: str


class Samples(NamedTuple):
    lines: list[Sample]
    mentions: list[Sample]

    def fit(self, without: Collection[str] = ()) -> dict[str, Any]:
        """The arrays of a sorter that has not seen the sources `without`."""
        lines, mentions = ([sample for sample in own if sample.source not in without] for own in self)
        return fit_linear(lines, 0.25, 20).arrays("lines") | fit_linear(mentions, 0.3, 10).arrays("mentions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talk", type=Path, required=True, help="the folder of real talk")
    arrays = encoded(labelled(parser.parse_args().talk)).fit()
    np.savez_compressed(WEIGHTS, examples=fingerprint(), **arrays)
    print(f"{WEIGHTS}: {WEIGHTS.stat().st_size} bytes")


def encoded(all_lines: Iterable[Labelled]) -> Samples:
    encoder, samples = open_encoder(), Samples([], [])
    for text, grammar, allowed, source, family, meant in all_lines:
        if not (written := tuple(words(text)[:MAX_WORDS])):
            continue
        # Vosk writes no punctuation, and nor do most typists.
        bare = (*(Word(word.text) for word in written[:-1]), replace(written[-1], mark="."))
        # There are few short examples, and they are what is said most often.
        weight = 2.0 if len(written) <= EDGE and not source else 1.0
        for heard, share in ({bare: 0.5, written: 1.0} if bare != written else {written: 1.5}).items():
            line = Encoded(masked(heard, finder_for(grammar).find(heard)), encoder, meanings())
            samples.lines.append(Sample(line.of_the_line(), allowed, weight * share, source))
            slots = {
                slot for own in meanings().by_name.values() if own.family == family for slot in own.slots
            }
            for place, mention in line.line.mentions.items():
                if mention.source in slots:
                    label = frozenset([str(mention in meant)])
                    samples.mentions.append(Sample(line.of_a_mention(place, family), label, share, source))
    return samples


def fit_linear(samples: Sequence[Sample], fact_size: float, trust: float) -> Linear:
    """Logistic regression. `fact_size` weighs a fact against the vector, and `trust` the samples against small
    weights. A library's would need each sample to have one label."""
    counts = Counter(fact for sample in samples for fact in sample.features.facts)
    rows = {fact: row for row, fact in enumerate(sorted(fact for fact, count in counts.items() if count > 3))}
    labels = sorted({label for sample in samples for label in sample.labels})
    places = [(i, rows[f]) for i, sample in enumerate(samples) for f in sample.features.facts if f in rows]
    facts = sparse.csr_matrix((np.full(len(places), fact_size, np.float32), np.array(places).T))
    vectors = np.array([np.append(sample.features.vector, 1) for sample in samples], np.float32)
    centre = np.append(vectors[:, :-1].mean(0), 0).astype(np.float32)  # which makes it converge far sooner
    vectors -= centre
    allowed = np.array([[label in sample.labels for label in labels] for sample in samples], np.float32)
    shares = np.array([[sample.weight] for sample in samples], np.float32)

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = flat.astype(np.float32).reshape(-1, len(labels))
        scores = facts @ weights[: len(rows)] + vectors @ weights[len(rows) :]
        odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -60))
        odds /= odds.sum(1, keepdims=True)
        right = (odds * allowed).sum(1, keepdims=True)
        errors = shares * (odds - odds * allowed / right)
        slope = np.vstack([facts.T @ errors, vectors.T @ errors]).ravel() + flat / trust
        return float(flat @ flat / 2 / trust - (shares * np.log(right)).sum(dtype=float)), slope

    start = np.zeros((len(rows) + vectors.shape[1]) * len(labels))
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150, "maxcor": 6})
    weights = found.x.reshape(-1, len(labels))
    weights[-1] -= centre @ weights[len(rows) :]
    weights[: len(rows)] *= fact_size
    steps = np.round(weights / STEP).astype(np.int16)
    telling = [fact for fact, row in rows.items() if np.abs(steps[row]).max() > 1]
    kept = [*(rows[fact] for fact in telling), *range(len(rows), len(steps))]
    return Linear(tuple(labels), {fact: row for row, fact in enumerate(telling)}, steps[kept])


if __name__ == "__main__":
    main()
