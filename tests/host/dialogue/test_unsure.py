"""What the host asks when it is unsure whether talk was a move, and what answers it."""

import pytest

from tests.host.dialogue.talking import CARDS, cards, guess
from tests.lines import Said, accuses, either
from tests.support import OPEN, SUGGEST, WRONG, Evening, make_game


@pytest.fixture
def table():
    return Evening(make_game())


def test_a_short_answer_long_after_the_question_is_asked_about(table):
    table.say(SUGGEST, gap=90)
    assert table.say("Nope").said.only("check_pass", player="Bob")
    assert table.say("Yes").one("passed")["player"] == "Bob"


def test_talk_never_brings_on_an_answer_from_the_hands():
    table = Evening(make_game(deal="digital"))
    assert guess(table, "suggest", CARDS, odds=0.85, gap=30).only("check_suggest")
    assert table.say(SUGGEST, "Nope", gap=1).types == []


@pytest.mark.parametrize("yes", ["Yes", "Yeah it is", "Yep, obviously"])
def test_unsure_it_asks_once_and_yes_answers(table, yes):
    assert guess(table, "suggest", CARDS).only("check_suggest")
    assert cards(table.say(yes).one("suggestion")) == ("plum", "rope", "hall")


def test_a_no_may_say_what_it_was(table):
    guess(table, "suggest", CARDS)
    assert table.say("No, that's an accusation").said.begins(accuses("Ann", "Plum", "rope", "hall"))
    table.say("Cancel that")
    guess(table, "accuse", CARDS, odds=0.22)
    assert cards(table.say("No, it's just a suggestion").one("suggestion")) == ("plum", "rope", "hall")


@pytest.mark.parametrize("intent", ["accuse", "suggest"])
def test_asking_for_the_envelope_answers_the_question_and_the_cards_are_still_read_back(table, intent):
    guess(table, intent, CARDS, odds=0.4 if intent == "suggest" else 0.22)
    assert table.say(OPEN).said.begins(accuses("Ann", "Plum", "rope", "hall"))
    assert cards(table.say(OPEN).one("accusation")) == ("plum", "rope", "hall")


@pytest.mark.parametrize("yes", ["Yes", "Yeah", "Yes, it is"])
def test_a_question_that_has_lapsed_leaves_the_screens_and_a_late_yes_has_it_asked_again(table, yes):
    guess(table, "suggest", CARDS, gap=1)
    assert Said(" ".join(table.session.snapshot.on_show)).only("check_suggest")
    table.wait(30)
    assert table.session.snapshot.on_show == ()
    assert table.say(yes, gap=2).said.only("asking_again", "check_suggest")
    assert cards(table.say("Yes").one("suggestion")) == ("plum", "rope", "hall")


def test_a_yes_after_other_talk_is_not_for_a_question_that_has_lapsed(table):
    guess(table, "suggest", CARDS, gap=30)
    assert table.say("Does anyone want more tea?", "Yes") == []


def test_an_ignored_question_lapses_in_silence_and_the_host_does_not_nag(table):
    assert guess(table, "suggest", CARDS, gap=60).only("check_suggest")
    assert guess(table, "suggest", CARDS, gap=60).only("check_suggest")
    assert guess(table, "suggest", CARDS) == ""
    table.say("End my turn")
    assert guess(table, "suggest", CARDS).only("check_suggest")


def test_a_command_takes_the_place_of_the_question(table):
    table.say(SUGGEST)
    assert guess(table, "pass").only("check_pass", player="Bob")
    assert table.say("I can show a card").one("refuted")["player"] == "Bob"


def test_if_the_turn_may_have_passed_the_host_asks_whose_suggestion_it_is(table):
    guess(table, "end_turn")
    assert table.say(SUGGEST).said.only(either("Ann", "Bob"))


@pytest.mark.parametrize("words", [f"For example, {SUGGEST}", f"When it comes round to me, {WRONG}"])
def test_a_listed_sentence_behind_a_hedge_is_at_most_asked_about(words):
    table = Evening(make_game())
    assert (table.say(words, gap=1).types, table.session.snapshot.accusation) == ([], None)
