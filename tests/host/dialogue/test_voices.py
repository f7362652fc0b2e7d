"""The phone that heard a command tells who gave it. Ann, Bob and Cy play, in that order."""

import pytest

from tests.lines import accuses, read_back
from tests.support import OPEN, RIGHT, SUGGEST, Evening, Reply, make_game

pytestmark = pytest.mark.only("spoken")


def say(table, voice, sentence, noisy=False):
    seen = len(table.lines)
    table.session.hear(table.hearing(sentence, by=voice, channel=voice, noisy=noisy))
    table.wait(12)
    return Reply(table.lines[seen:])


def test_a_suggestion_is_read_back_as_the_speakers_unless_it_names_another():
    assert say(Evening(make_game()), "Cy", SUGGEST).said.has(read_back("Cy", "Mustard", "rope", "kitchen"))
    named = SUGGEST.replace("I suggest", "Bob suggests")
    assert say(Evening(make_game()), "Cy", named).one("suggestion")["player"] == "Bob"


def test_an_answer_goes_to_the_player_who_gave_it():
    table = Evening(make_game())
    table.say(SUGGEST)
    assert say(table, "Cy", "I can show a card").one("refuted")["player"] == "Cy"


def test_an_early_pass_is_not_put_down_to_the_awaited_player_and_counts_in_its_turn():
    table = Evening(make_game())
    table.say(SUGGEST)
    early = say(table, "Cy", "I have none of those")
    assert (early.types, "Bob" in early.said) == ([], True)
    assert say(table, "Bob", "I have none of those").types == ["passed", "passed", "unrefuted"]


def test_an_early_pass_does_not_outlive_its_suggestion():
    table = Evening(make_game())
    table.say(SUGGEST)
    say(table, "Cy", "I have none of those")
    table.say("No, the hall")
    assert say(table, "Bob", "I have none of those").types == ["passed"]


@pytest.mark.parametrize("accuser", ["Ann", "Bob"])
def test_an_accusation_needs_no_question_of_who_made_it(accuser):
    table = Evening(make_game("classic"))
    table.say(SUGGEST, "Cy showed me a card", gap=6)
    assert say(table, accuser, RIGHT).said.only(accuses(accuser, "Plum", "knife", "library"), "if_final")
    assert table.say(OPEN).one("game_over")["winner"] == accuser


def test_with_weak_evidence_the_host_guesses_as_it_does_without_phones():
    assert say(Evening(make_game()), None, SUGGEST).one("suggestion")["player"] == "Ann"


def test_the_awaited_players_are_listened_to_first():
    table = Evening(make_game())
    assert table.session.listening().awaited == {"Ann"}
    table.say(SUGGEST)
    assert table.session.listening().awaited == {"Ann", "Bob"}


@pytest.mark.parametrize(("noisy", "voice", "advised"), [(True, None, 1), (False, None, 0), (True, "Ann", 0)])
def test_after_two_misses_at_a_loud_table_the_phones_are_suggested_once(noisy, voice, advised):
    table = Evening(make_game())
    replies = [say(table, voice, "I suggest Plum with the rope", noisy).said for _ in range(4)]
    assert [reply.times("loud_use_phones") + reply.times("loud_no_phones") for reply in replies] == [
        0,
        advised,
        0,
        0,
    ]
