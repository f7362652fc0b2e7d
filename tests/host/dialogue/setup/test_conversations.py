"""The set-up's weights, and whole conversations."""

import numpy as np

from benchmarks.set_ups import FOLDER, RIGHT, SILENT, conversations, play
from grammars.en.set_up import WEIGHTS
from grammars.en.set_up.examples import fingerprint
from tests.support import sorter


def test_the_weights_were_made_from_these_examples():
    """If not, run `python -m training.set_up`."""
    assert np.load(WEIGHTS)["examples"] == fingerprint()


def test_the_tuning_conversations_end_with_the_right_table():
    outcomes = [
        play(conversation, sorter()).after_a_yes for conversation in conversations(FOLDER / "tune.yaml")
    ]
    assert outcomes.count(RIGHT) >= 0.9 * len(outcomes)
    assert SILENT not in outcomes
