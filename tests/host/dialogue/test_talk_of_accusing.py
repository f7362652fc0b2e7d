"""Which everyday words make an accusation, call one off or bring a verdict, and which never do."""

import pytest

from tests.host.dialogue.talking import guess
from tests.lines import accuses, either
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game


@pytest.fixture
def table():
    return Evening(make_game())


@pytest.mark.parametrize("sorter", [{}, {"sorter": None}])
@pytest.mark.parametrize("words", ["nevermind", "Forget it", "Abort"])
def test_an_accusation_is_called_off(words, sorter):
    assert Evening(make_game(), **sorter).say(WRONG, words).said.begins("cancelled")


@pytest.mark.parametrize(
    "words",
    ["Don't. Please open the envelope", f"{OPEN}, just kidding", "Yes", "Do it", "Final answer", "Open it"],
)
def test_only_the_phrase_brings_a_verdict(table, words):
    assert table.say(WRONG, words).types == []


@pytest.mark.only("spoken")
def test_the_phrase_heard_with_a_little_doubt_keeps_the_envelope_shut(table):
    table.say(WRONG)
    table.session.hear(table.hearing("Please open the envelope.", odds=0.9))
    assert not table.state.verdicts


@pytest.mark.parametrize("mode", ["play", "check"])
@pytest.mark.parametrize(
    "words", ["Plum, dagger, library", "It has to be Plum with the dagger in the library"]
)
def test_three_cards_alone_never_accuse(words, mode):
    table = Evening(make_game(mode=mode))
    said = table.say(words).said
    assert not any(map(said.has, ("accusation", "check_accuse", "who_accuses")))
    assert table.session.snapshot.accusation is None
    assert "accusation" not in table.say("Yes", OPEN).types


def test_final_answer_after_a_breath_keeps_the_cards(table):
    reply = table.say("Plum with the dagger in the library", "And that's my final answer", gap=2)
    assert reply.said.begins(accuses("Ann", "Plum", "dagger", "library"))


def test_talk_does_not_sweep_an_accusation_away(table):
    assert table.say(RIGHT, "Your go next, Bob", "Anyone want tea?", gap=5) == []
    assert guess(table, "end_turn") == ""
    assert table.say(OPEN).one("accusation")["correct"]


@pytest.mark.parametrize(
    "words", [["I'll accuse that"], ["Okay, I'm accusing, same three"], ["I accuse", "The same ones"],
              ["It was Mustard with the rope in the kitchen", "Yes"]],
)  # fmt: skip
def test_an_unanswered_suggestion_can_be_made_the_accusation(table, words):
    assert table.say(SUGGEST, "No", "No", *words).said.begins(accuses("Ann", "Mustard", "rope", "kitchen"))


def test_one_who_was_hurried_on_is_not_taken_for_the_next_player(table):
    reply = table.say(
        SUGGEST, "Nobody showed a card", "It's Bob's turn", "Wait, I wasn't finished, I want to accuse"
    )
    assert reply.said.only(either("Ann", "Bob"))
