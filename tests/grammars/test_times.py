import pytest

from grammars.en.times import time_in


@pytest.mark.parametrize(
    ("words", "slots"),
    [
        ("make it a 20-minute game", {"minutes": "20"}),
        ("we've got an hour and a half", {"minutes": "90"}),
        ("we've got forty five", {"minutes": "45"}),
        ("done by 8.30pm", {"clock": "8:30"}),
        ("bed is at half eight", {"clock": "8:30"}),
        ("until 20:15", {"clock": "8:15"}),
        ("ten to eight", {"clock": "7:50"}),
        ("let's have a quick one", {}),
    ],
)
def test_a_limit(words, slots):
    assert time_in(words, is_a_length=False) == slots


def test_a_bare_number_that_extends_it_is_minutes_unless_it_is_said_as_an_hour():
    assert time_in("extend it by ten", is_a_length=True) == {"minutes": "10"}
    assert time_in("give us until ten", is_a_length=True) == {"clock": "10:00"}
