"""Fit the weights of the set-up: `python -m training.set_up`. See docs/understanding-the-set-up.md."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from random import Random
from typing import Any

import numpy as np

from engine.edition_file import load_edition
from grammars.en.clue import clue_grammar
from grammars.en.set_up import WEIGHTS, language
from grammars.en.set_up.examples import fingerprint
from grammars.en.set_up.mentions import finder_for, pronoun, with_masks
from grammars.matching.clause_features import Clauses, Span, Unmasked
from grammars.matching.clauses import ASIDE, MODELS, MORE, NAME, OTHER, SEVERAL, masks_of
from grammars.matching.encoder import Encoder
from grammars.matching.features import Features
from grammars.matching.meanings import TALK
from grammars.matching.parser import MAX_WORDS
from grammars.matching.sorting import Linear
from grammars.matching.written import written
from host.understanding.language_model import open_encoder
from training.set_up_lines import Line, Piece, Writer
from training.sorter import Sample, fit_linear

FITTING = {"names": (0.3, 10, 5), "gaps": (0.3, 5, 6), "clauses": (0.25, 12, 8), "roles": (0.22, 12, 7)}
"""For each model: the size of a fact, the trust in the samples, and the least weight that is worth its memory."""
HIDDEN, OF_NO_FACT = 0.2, 0.75
"""The second is the weight of talk. There is less of it at a set-up than among the examples."""


def main() -> None:
    encoder, rng = _remembering(open_encoder()), Random(0)
    samples: dict[str, list[Sample]] = {model: [] for model in MODELS}
    for line in Writer(0).lines(times=4, breaths=7000, overheard=2500):
        for model, features, label in _samples(line, encoder, rng):
            # With some facts hidden, it learns from the rest of them and from the vector.
            facts = frozenset(fact for fact in sorted(features.facts) if rng.random() > HIDDEN)
            weight = OF_NO_FACT if label.startswith((TALK, ASIDE)) else 1.0
            samples[model].append(Sample(Features(features.vector, facts), frozenset([label]), weight, ""))
    arrays: dict[str, Any] = {}
    for model, (fact_size, trust, least) in FITTING.items():
        own = samples.pop(model)
        linear = _pruned(fit_linear(_without_rare_facts(own), fact_size, trust), least)
        arrays |= linear.arrays(model)
        print(f"{model}: {len(own)} samples, {len(linear.rows)} facts", flush=True)
    np.savez_compressed(WEIGHTS, examples=fingerprint(), **arrays)
    print(f"{WEIGHTS}: {WEIGHTS.stat().st_size} bytes")


def _remembering(encoder: Encoder) -> Encoder:
    """Once their names are masked, many clauses are the same."""
    encode = cache(encoder.encode)
    encoder.encode = lambda pieces: encode(tuple(pieces))  # type: ignore[method-assign]
    return encoder


def _samples(line: Line, encoder: Encoder, rng: Random) -> Iterator[tuple[str, Features, str]]:
    text = written("".join(piece.text for piece in line.pieces), MAX_WORDS)
    if not text.words:
        return
    owners = [number for number, piece in enumerate(line.pieces) for _ in piece.text]
    numbers = [owners[start] for start, _ in text.spans]
    pieces = [line.pieces[number] for number in numbers]
    known = finder_for(clue_grammar(load_edition("classic"), ())).known(text)
    masks = masks_of(known)
    names = [
        span for span in _runs(numbers) if pieces[span[0]].is_a_name and masks.keys().isdisjoint(range(*span))
    ]
    labels = {place: NAME if place == start else MORE for start, end in names for place in range(start, end)}
    unmasked = Unmasked(text, masks, encoder) if rng.random() < (0.7 if names else 0.4) else None
    for place in (place for place in range(len(pieces)) if place not in masks):
        is_easy = place not in labels and len(pieces) > 3 and text.between(place, place + 1).islower()
        if unmasked and rng.random() < (0.25 if is_easy else 0.8):
            vector, facts = unmasked.of_a_word(place)
            if place in labels and rng.random() < 0.7:  # most names will be new to it
                facts -= {f"word {text.words[place].text}"}
            yield "names", Features(vector, facts), labels.get(place, OTHER)
    shown = with_masks(text, known, names)
    place_of, at = [], 0
    for place in range(len(shown.words)):
        place_of.append(shown.mentions[place].end - 1 if place in shown.mentions else at)
        at = place_of[-1] + 1
    yield from _of_clauses(Clauses(shown, encoder, language()), [pieces[at] for at in place_of], line, rng)


def _of_clauses(
    encoded: Clauses, pieces: Sequence[Piece], line: Line, rng: Random
) -> Iterator[tuple[str, Features, str]]:
    spans = _runs([piece.clause for piece in pieces])
    starts = {start for start, _ in spans}
    for place in range(1, len(pieces)):
        is_easy = (
            place not in starts and not encoded.line.words[place - 1].mark and pieces[place].text != " and "
        )
        if not is_easy or rng.random() < 0.12:
            yield "gaps", encoded.of_a_gap(place), str(place in starts)
    meanings = [line.meanings[pieces[start].clause] for start, _ in spans]
    for span, meaning in zip(spans, meanings, strict=True):
        if len(spans) == 1 or rng.random() < 0.6:
            yield "clauses", encoded.of_a_clause(span), meaning
    if spans[1:] and rng.random() < 0.4:  # the line may not be cut where it should be
        both = spans[0][0], spans[1][1]
        yield "clauses", encoded.of_a_clause(both), meanings[0] if meanings[0] == meanings[1] else SEVERAL
        spans = [both, *spans[2:]] if rng.random() < 0.5 else spans
    for span in spans:
        for place in (place for place in encoded.line.mentions if place in range(*span)):
            role, mention = pieces[place].role or ASIDE, encoded.line.mentions[place]
            # Its parts are learnt better if the widest are split.
            kind = f"~{'pronoun' if pronoun(mention) else mention.source}" * (role == ASIDE)
            is_cast = role == "plays" and any(p.role == "as" for p in pieces[place + 1 : span[1]][:5])
            yield "roles", encoded.of_a_mention(place, span), role + kind + "~cast" * is_cast


def _runs(values: Sequence[int]) -> list[Span]:
    runs = ([place for place, _ in run] for _, run in groupby(enumerate(values), lambda pair: pair[1]))
    return [(run[0], run[-1] + 1) for run in runs]


def _without_rare_facts(samples: Sequence[Sample]) -> list[Sample]:
    """Each example is there several times, so a fact of one alone would pass for a common one."""
    counts = Counter(fact for sample in samples for fact in sample.features.facts)
    common = {fact for fact, count in counts.items() if count > 4}
    return [s._replace(features=s.features._replace(facts=s.features.facts & common)) for s in samples]


def _pruned(linear: Linear, least: int) -> Linear:
    kept = [fact for fact, row in linear.rows.items() if np.abs(linear.weights[row]).max() >= least]
    rows = [*(linear.rows[fact] for fact in kept), *range(len(linear.rows), len(linear.weights))]
    return Linear(linear.labels, {fact: row for row, fact in enumerate(kept)}, linear.weights[rows])


if __name__ == "__main__":
    main()
