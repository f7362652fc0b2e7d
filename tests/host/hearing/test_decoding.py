import numpy as np
import pytest

from grammars.en.clue import clue_grammar
from host.hearing.decoding import decode
from host.hearing.dry_run import listening_for
from host.hearing.recognizers.protocol import Transcript
from tests.support import make_table

TABLE = make_table(players=["Bob", "Cy", "Sam B", "Sam K"])


def decoded(*transcripts):
    class Scripted:
        def transcripts(self, audio, hints):
            return iter(transcripts)

    listening = listening_for(clue_grammar(TABLE.edition, TABLE.seats), "turn")
    return decode(Scripted(), np.ones(1, np.float32), listening, 30, 30).matches


@pytest.mark.parametrize("clear", [True, False])
def test_the_guide_does_not_cut_two_answers_down_to_one(clear):
    matches = decoded(
        Transcript("Bob has none, Cy has none.", False, clear), Transcript("bob has none", guided=True)
    )
    assert [match.slots for match in matches] == [{"player": "Bob"}, {"player": "Cy"}]


def test_a_rival_that_may_mean_either_player_puts_the_name_in_doubt():
    (match,) = decoded(
        Transcript("Sand", False, False), Transcript("sam b is done", guided=True, rivals=("sam is done",))
    )
    assert (match.slots, match.doubts) == ({}, {"player": ("Sam B", "Sam K")})
