import numpy as np
import pytest

from grammars.en.clue import clue_grammar
from host.hearing.decoding import decode
from host.hearing.dry_run import listening_for
from host.hearing.recognizers.protocol import Transcript
from tests.support import make_table, sorter

TABLE = make_table(players=["Bob", "Cy", "Sam B", "Sam K"])


def decoded(*transcripts, free=""):
    class Scripted:
        def transcripts(self, audio, hints):
            return iter(transcripts)

        def unprompted(self, audio):
            return free

    listening = listening_for(clue_grammar(TABLE.edition, TABLE.seats), "turn", sorter())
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


def test_vosk_is_asked_for_a_free_hearing_too():
    (match,) = decoded(Transcript("xxx plum xxx", bent=True), free="let's say plum with the rope in the hall")
    assert (match.intent, match.slots) == ("suggest", {"suspect": "plum", "weapon": "rope", "room": "hall"})


@pytest.mark.parametrize("bent", [True, False])
def test_having_one_is_not_bent_into_having_none(bent):
    free, forced = "yes i have got one of those for you", "i have got none of those"
    hearings = (
        [Transcript(forced, bent=True)]
        if bent
        else [Transcript(free, False), Transcript(forced, guided=True)]
    )
    (match,) = decoded(*hearings, free=free)
    assert (match.intent, match.unsure) == ("show", True)


@pytest.mark.parametrize(
    ("free", "forced"),
    [
        ("Nobody showed a card?", "nobody showed a card"),
        ("I accuse Plum with the rope in the hall, just kidding.", "i accuse plum with the rope in the hall"),
    ],
)
def test_the_guide_makes_no_order_of_a_question_or_a_joke(free, forced):
    assert [
        m for m in decoded(Transcript(free, False), Transcript(forced, guided=True)) if not m.unsure
    ] == []


def test_of_a_blurred_hearing_the_host_only_asks():
    (match,) = decoded(Transcript("Let's say Plum with the rope in the hall.", False, False))
    assert (match.intent, match.unsure) == ("suggest", True)


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("8. At get me there. And I accuse the Reverend with the knife in the Conservatory.", [True]),
        ("Bob's next, I've moved.", []),
    ],
)
def test_a_blurred_and_unsure_hearing_is_asked_about_only_if_it_names_cards(words, asked):
    assert [match.unsure for match in decoded(Transcript(words, False, False))] == asked
