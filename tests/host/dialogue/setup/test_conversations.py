"""The set-up's weights, and whole conversations."""

import numpy as np
import pytest

from benchmarks.set_ups import FOLDER, RIGHT, conversations, play
from grammars.en.set_up import WEIGHTS
from grammars.en.set_up.examples import fingerprint
from tests.support import sorter


def test_the_weights_were_made_from_these_examples():
    """If not, run `python -m training.set_up`."""
    assert np.load(WEIGHTS)["examples"] == fingerprint()


@pytest.mark.only("typed")
def test_a_slice_of_the_tuning_conversations_ends_with_the_right_table():
    outcomes = [play(own, sorter()).after_a_yes for own in conversations(FOLDER / "tune.yaml")[::7]]
    assert outcomes.count(RIGHT) >= 0.85 * len(outcomes)
