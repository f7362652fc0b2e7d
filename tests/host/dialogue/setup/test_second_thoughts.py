"""What is said of players who are seated already."""

import pytest

from tests.host.dialogue.setup.setting_up import setting_up


def seats_after(*words):
    table = setting_up()
    table.say("Mrs White", *words)
    return table.session.conversation.step.seats


@pytest.mark.parametrize(
    ("words", "first"),
    [("Ann and Bob want to swap", ("Ann", "green")), ("Ann and Bob have swapped seats", ("Bob", "green"))],
)
def test_two_who_have_chosen_characters_swap_those_unless_they_speak_of_seats(words, first):
    seat = seats_after("Ann is Plum, Bob is Green and Cy", words)[0]
    assert (seat.name, seat.character) == first


@pytest.mark.parametrize(
    ("words", "new"),
    [
        ("We've all played before except Cy", [False, False, True]),
        ("Everybody's played before apart from Cy", [False, False, True]),
        ("None of us has played, except Cy", [True, True, False]),
    ],
)
def test_an_exception_to_who_has_played_stays_at_the_table(words, new):
    assert [seat.beginner for seat in seats_after("Ann, Bob and Cy", words)] == new


@pytest.mark.parametrize("words", ["Actually, can you call Elizabeth Liz?", "Elizabeth goes by Liz"])
def test_a_player_is_given_a_shorter_name(words):
    assert [seat.name for seat in seats_after("Elizabeth, Bob and Cy", words)] == ["Liz", "Bob", "Cy"]
