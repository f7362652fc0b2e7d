"""The examples, the weights made from them, and a seeded slice of the lines that they never saw."""

from collections import Counter
from random import Random

import numpy as np

from benchmarks.talking import cases, outcome, tally
from grammars.en.examples import examples, fingerprint
from grammars.en.meanings import WEIGHTS, meanings
from grammars.matching.meanings import TALK
from tests.support import sorter


def test_the_weights_were_made_from_these_examples():
    """If not, run `python -m training.sorter`."""
    assert np.load(WEIGHTS)["examples"] == fingerprint()


def test_every_meaning_has_examples_and_a_third_are_talk():
    counts = Counter(example.meaning for example in examples())
    assert set(counts) | {"ask", "echo"} == {*meanings().by_name, TALK}  # those two come from the evenings
    assert counts[TALK] > counts.total() / 3


def test_a_seeded_slice_guards_understanding():
    chosen = Random(0).sample(cases("report"), 400)
    counts = tally(chosen, lambda case: outcome(case, sorter()))

    def share(groups, *outcomes):
        return sum(counts[g, o] for g in groups for o in outcomes) / sum(
            case.group in groups for case in chosen
        )

    assert share(["commands"], "right at once") >= 0.8
    assert share(["commands"], "right at once", 'right after "yes"') >= 0.9
    assert share(["commands"], "wrong") <= 0.02
    assert share(["talk", "hard talk"], "moved the game") <= 0.02
    assert share(["talk", "hard talk"], "silence") >= 0.85
    assert share(["rules"], "right at once") >= 0.85
