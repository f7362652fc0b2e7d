"""The English of a set-up: the words to look for, the examples, and the weights that are made from them."""

from functools import cache
from pathlib import Path

import numpy as np

from engine import yamlfile
from grammars.en.meanings import meanings
from grammars.matching.clause_features import Language
from grammars.matching.clauses import ClauseSorter

WEIGHTS = Path(__file__).with_name("weights.npz")


@cache
def _vocabulary() -> dict[str, yamlfile.Node]:
    return {name.text(): node for name, node in yamlfile.read(WEIGHTS.with_name("vocabulary.yaml")).pairs()}


def part(name: str) -> yamlfile.Node:
    return _vocabulary()[name]


@cache
def phrases(name: str) -> tuple[str, ...]:
    return tuple(part(name).texts())


@cache
def language() -> Language:
    read_as = {f"<{source.text()}>": word.text() for source, word in part("read_as").pairs()}
    return Language(read_as, meanings().negations)


@cache
def clause_sorter() -> ClauseSorter:
    with np.load(WEIGHTS) as arrays:
        return ClauseSorter(arrays, language())
