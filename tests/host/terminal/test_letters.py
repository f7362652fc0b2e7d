import string

import pytest

from host.terminal.letters import large


def test_a_name_is_drawn_in_blocks():
    assert large("Lí", 12).replace("\xa0", " ").splitlines() == [
        "█      ███ ",
        "█       █  ",
        "█       █  ",
        "█       █  ",
        "█████  ███ ",
    ]


def test_no_two_letters_look_alike():
    assert len({large(letter, 80) for letter in string.ascii_uppercase}) == 26


@pytest.mark.parametrize("width", range(18, 60, 7))
def test_it_is_never_wider_than_the_room_for_it(width):
    assert width / 3 < len(large("Ann", width).splitlines()[0]) <= width


@pytest.mark.parametrize(("word", "width"), [("Bartholomew", 40), ("R2D2", 80)])
def test_what_cannot_be_drawn_is_put_in_capitals(word, width):
    assert large(word, width) == word.upper()
