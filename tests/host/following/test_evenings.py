"""A guard, on evenings that were trained on. `python -m benchmarks evenings` measures on those kept unread."""

from collections import Counter
from random import Random

import pytest

from benchmarks.evenings import SPEAKERS, evenings
from benchmarks.whole_games import Sitting, play, score
from host.following.beam import MOST_ACCOUNTS, MOST_GUESSES
from tests.support import sorter

GAMES = Random(0).sample(evenings("tune"), 3)


@pytest.mark.parametrize(
    ("speaker", "right", "false", "answers"),
    [("known", 0.8, 0.12, 0.7), ("unknown", 0.35, 0.35, 0.25)],
)
def test_whole_evenings_are_followed(speaker, right, false, answers):
    counts = sum((score(game, play(game, SPEAKERS[speaker], sorter()).outcome) for game in GAMES), Counter())
    assert counts["right"] >= right * counts["suggestions"]
    assert counts["false"] <= false * counts["suggestions"]
    assert counts["answers_right"] >= answers * counts["answers"]
    assert counts["winner_wrong"] == counts["wrongly_out"] == 0


def test_the_work_of_a_line_does_not_grow_with_the_game():
    sitting = Sitting(GAMES[0].game(), sorter())
    for line in [line for line in GAMES[0].lines if "envelope" not in line.say] * 2:
        sitting.say(line, None)
        follower = sitting.session.conversation._context.follower
        assert len(follower._beam) <= MOST_ACCOUNTS
        assert max((len(kept.account.guesses) for kept in follower._beam), default=0) <= 2 * MOST_GUESSES
        assert len(follower._written) <= 2 * MOST_GUESSES
