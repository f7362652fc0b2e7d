"""Questions to the host, about the game so far."""

import pytest

from tests.lines import Line
from tests.support import SUGGEST, Evening, make_game


@pytest.fixture
def table():
    return Evening(make_game())


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("What did she say?", [Line("last_suggestion", player="Bob", cards="Green, dagger, hall")]),
        ("Which weapon?", [Line("last_suggestion", player="Bob", cards="Green, dagger, hall")]),
        ("Who has to answer?", [Line("waiting_answer", player="Cy")]),
        (
            "What did Ann ask last time?",
            [
                Line("last_suggestion", player="Ann", cards="Mustard, rope, kitchen"),
                Line("showed", players="Cy"),
            ],
        ),
        (
            "Who showed Ann a card?",
            [
                Line("last_suggestion", player="Ann", cards="Mustard, rope, kitchen"),
                Line("showed", players="Cy"),
            ],
        ),
        ("What did Cy ask last time?", [Line("no_suggestion_from", player="Cy")]),
        ("Butler, what's in the envelope?", ["secret"]),
        ("Which card did Cy show her?", []),
    ],
)
def test_questions_get_public_facts_only(table, words, reply):
    answer = table.say(SUGGEST, "Cy showed me a card", "I suggest Green with the dagger in the hall", words)
    assert answer.said.only(*reply)
    assert answer.types == []
