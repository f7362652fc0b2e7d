"""Fit the sorter's weights to the examples: `python -m training.sorter`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from engine.edition_file import load_edition
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.en.examples import Example, examples, fingerprint
from grammars.en.meanings import WEIGHTS, finder_for, meanings
from grammars.format.words import Word, plain, words
from grammars.matching.features import EDGE, Encoded, Features
from grammars.matching.meanings import TALK
from grammars.matching.mentions import masked
from grammars.matching.sorting import STEP, Linear
from host.hearing.language_model import open_encoder

PLAYERS = ("Ann", "Bob", "Cy", "Dee")
SCRAPS = 4500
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
        written = tuple(words(example.text))
        # Vosk writes no punctuation, and nor do most typists.
        bare = (*(Word(word.text) for word in written[:-1]), replace(written[-1], mark="."))
        encoded = {
            heard: Encoded(masked(heard, finder.find(heard)), encoder, meanings())
            for heard in {written, bare}
        }
        for line, weight in ((encoded[written], 1.0), (encoded[bare], 0.5)):
            for moment, share in _moments(example, rng):
                if example.moments or (plain(example.text), moment) not in claimed:
                    lines.append(Sample(line.of_the_line(moment), example.meaning, weight * share))
            mentions += _mentions(example, line)
    for scrap in _scraps(all_examples, rng):
        line = Encoded(masked(scrap, finder.find(scrap)), encoder, meanings())
        lines += (
            Sample(line.of_the_line(moment), TALK, 1.0) for moment in ("answering", rng.choice(USUAL_MOMENTS))
        )
    arrays = _fit(lines, 0.2, 20).arrays("lines") | _fit(mentions, 0.3, 10).arrays("mentions")
    np.savez_compressed(WEIGHTS, examples=fingerprint(), **arrays)
    print(f"{len(all_examples)} examples, {WEIGHTS.stat().st_size} bytes")


def _scraps(all_examples: Sequence[Example], rng: Random) -> Iterator[list[Word]]:
    """Pauses cut running talk into scraps, which are as short as answers. Those that no command holds are talk."""
    commands = "\n".join(f" {' '.join(plain(e.text))} " for e in all_examples if e.meaning != TALK)
    talk = [plain(e.text) for e in all_examples if e.meaning == TALK and len(plain(e.text)) > 6]
    for said in rng.sample(talk, SCRAPS):
        length = rng.choice((1, 2, 2, 3, 3, 4, 5))
        start = rng.randrange(1, len(said) - length + 1)
        if f" {(scrap := ' '.join(said[start : start + length]))} " not in commands:
            yield words(scrap)


def _moments(example: Example, rng: Random) -> Iterator[tuple[str, float]]:
    """A line is learnt where it is usually said. A short one is learnt at each such moment, as it is little
    without one. A longer one means the same elsewhere, if less often."""
    meaning = meanings().by_name.get(example.meaning)
    usual = example.moments or (meaning and meaning.at) or USUAL_MOMENTS
    if len(plain(example.text)) <= EDGE:
        share = 3.0 if example.moments else 1.0  # these few are what is said most often
        yield from ((moment, share) for moment in dict.fromkeys(usual))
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
    """`fact_size` weighs a fact against the vector, and `trust` the examples against small weights."""
    counts = Counter(
        fact for sample in samples for fact in sample.features.facts for _ in range(ceil(sample.weight))
    )
    rows = {fact: row for row, fact in enumerate(sorted(fact for fact, count in counts.items() if count > 3))}
    places = [(i, rows[f]) for i, sample in enumerate(samples) for f in sample.features.facts if f in rows]
    facts = sparse.csr_matrix(([fact_size] * len(places), np.array(places).T), (len(samples), len(rows)))
    vectors = sparse.csr_matrix(np.array([sample.features.vector for sample in samples]))
    model = LogisticRegression(C=trust, max_iter=200).fit(
        sparse.hstack([facts, vectors], "csr", np.float32),
        [s.label for s in samples],
        [s.weight for s in samples],
    )
    labels, weights = model.classes_.tolist(), np.vstack([model.coef_.T, model.intercept_])
    if len(labels) == 2:  # it gives one column, for the second label
        weights = np.hstack([0 * weights, weights])
    weights[: len(rows)] *= fact_size
    steps = np.round(weights / STEP).astype(np.int16)
    telling = [fact for fact, row in rows.items() if np.abs(steps[row]).max() > 1]
    kept = [*(rows[fact] for fact in telling), *range(len(rows), len(steps))]
    return Linear(tuple(labels), {fact: row for row, fact in enumerate(telling)}, steps[kept])


if __name__ == "__main__":
    main()
