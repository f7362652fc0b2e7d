"""A table that plays on, and does not wait for the host. Ann, Bob, Cy and Dee play, in that order."""

import pytest

from engine.views import public_entry
from tests.lines import Line, either, read_back
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game

CARDS = ("mustard", "rope", "kitchen")


@pytest.fixture
def table():
    return Evening(make_game("classic", players=4))


def record(table):
    return [tuple(public_entry(entry).values()) for entry in table.state.record]


def play(table, script, gap=3, voices=True):
    """Each line is "Speaker: words"."""
    for said in script.strip().splitlines():
        by, words = said.strip().split(": ", 1)
        reply = table.say(words, gap=gap, by=by if voices else None)
    return reply


AN_EVENING = """
    Ann: Seven. That gets me into the kitchen.
    Ann: Colonel Mustard.
    Dee: Has anybody seen my glasses?
    Ann: With the rope.
    Bob: Nope.
    Cy: Here you go.
    Bob: Only a three, I'm stuck in the corridor.
    Cy: Nine, I'm in the hall.
    Cy: Let's say Green with the wrench.
    Dee: Green, wrench, hall.
    Dee: I've got nothing.
    Ann: Me neither.
    Cy: Thanks, Bob.
    Dee: Six, and I'm in the library.
    Dee: I think it was Plum with the knife.
    Ann: Not me.
    Bob: I haven't got any.
    Cy: Nothing here.
"""
ITS_RECORD = [
    ("Ann", *CARDS, ["Cy"]),
    ("Cy", "green", "wrench", "hall", ["Bob"]),
    ("Dee", "plum", "knife", "library", []),
]


@pytest.mark.parametrize("voices", [True, False])
def test_an_evening_that_takes_no_notice_of_the_host(table, voices):
    play(table, AN_EVENING, voices=voices)
    assert record(table) == ITS_RECORD


def test_one_wrong_voice_is_outweighed_by_the_rest_of_the_turn(table):
    play(table, AN_EVENING.replace("Cy: Let's say", "Ann: Let's say"))
    assert record(table) == ITS_RECORD


def test_it_is_won_in_the_tables_own_words(table):
    play(
        table, f"{AN_EVENING}Dee: Right, this is my final answer.\nDee: Plum, in the library, with the knife."
    )
    assert table.say(OPEN, by="Dee").one("game_over")["winner"] == "Dee"


def test_with_no_voices_such_a_table_is_asked_who_accuses(table):
    play(table, AN_EVENING, voices=False)
    table.say("Six, seven, eight.", RIGHT, gap=3)
    assert (table.say(OPEN).types, table.state.verdicts) == (["refused"], ())


@pytest.mark.parametrize("answer", [["It's Bob"], ["Bob"], ["Get on with it", OPEN, "Bob"]])
def test_and_its_answer_counts(table, answer):
    play(table, AN_EVENING, voices=False)
    table.say("Six, seven, eight.", RIGHT, *answer, gap=3)
    assert table.say(OPEN).one("game_over")["winner"] == "Bob"


@pytest.mark.parametrize("by", ["Bob", "Cy", "Dee"])
@pytest.mark.parametrize("words", [SUGGEST, "Mustard, with the rope, in the kitchen"])
def test_a_suggestion_moves_the_turn_to_whoever_made_it(table, by, words):
    assert table.say(words, by=by).one("suggestion")["player"] == by


@pytest.mark.parametrize(
    "lines",
    [
        ["I'm in the kitchen. Colonel Mustard, with the rope"],
        ["I'm going into the kitchen", "Mustard with the rope, in here"],
        ["I choose Colonel Mustard", "Who wants tea?", "with the rope", "in the kitchen"],
        ["Kitchen, Mustard, rope", "Mustard, rope, kitchen", "Mustard and the rope"],
    ],
)
def test_cards_gather_across_lines_and_a_repeat_is_no_new_suggestion(table, lines):
    table.say(*lines, gap=2)
    assert record(table) == [("Ann", *CARDS, None)]


@pytest.mark.parametrize(
    ("words", "shown_by"),
    [("Bob no, Cy yes", ["Cy"]), ("Dee showed me one", ["Dee"]), ("Bob's got one", ["Bob"])],
)
def test_one_breath_may_hold_a_suggestion_and_its_answers_and_is_answered_once(table, words, shown_by):
    reply = table.say(f"Kitchen, Mustard, rope. {words}")
    assert (record(table), sum(event["type"] == "said" for event in reply)) == (
        [("Ann", *CARDS, shown_by)],
        1,
    )


def test_or_whose_turn_it_is_and_their_suggestion(table):
    reply = table.say(SUGGEST, "Cy's turn. I'm saying Peacock in the billiard room with the revolver")
    assert reply.one("suggestion")["player"] == "Cy"


def test_an_answer_goes_to_the_suggestion_that_it_answers(table):
    table.say("Kitchen, Mustard, rope, anyone?", "Library, Plum, wrench", "Not me", "Got one")
    assert record(table) == [("Ann", *CARDS, None), ("Bob", "plum", "wrench", "library", ["Dee"])]


@pytest.mark.parametrize("question", ["Is the telly still on in the front room", "Does anyone want tea?"])
@pytest.mark.parametrize("answer", ["Yeah", "No", "Yes"])
def test_a_yes_or_no_to_a_side_question_is_no_answer(table, question, answer):
    assert table.say(SUGGEST, question, answer, gap=3) == []


def test_a_card_that_was_not_heard_is_unknown_until_it_comes_out(table):
    play(table, "Ann: I'm in the kitchen\nAnn: That one there, with the rope\nBob: I've got one")
    assert (record(table), table.state.suggestions) == ([("Ann", None, "rope", "kitchen", ["Bob"])], ())
    assert table.say("Turn one was Mustard").one("suggestion")["suspect"] == "mustard"
    assert record(table) == [("Ann", *CARDS, ["Bob"])]


@pytest.mark.parametrize("answer", ["I have none of those", "I've got one", "Bob showed me a card"])
def test_an_accusation_that_the_next_player_answers_was_a_suggestion(table, answer):
    assert table.say(WRONG, answer, gap=3).one("suggestion")["player"] == "Ann"
    assert table.say(OPEN).refusal == "no_accusation"


def test_so_was_one_whose_room_was_only_named_on_the_way_in(table):
    play(table, "Ann: Six, I'm in the kitchen\nAnn: I accuse Mustard\nAnn: with the rope\nBob: I've got one")
    assert record(table) == [("Ann", *CARDS, ["Bob"])]


@pytest.mark.parametrize("after", ["Yes", "I guess Green with the rope in the kitchen"])
def test_the_table_may_say_that_it_was_only_a_guess(table, after):
    assert table.say(WRONG, "No no, she just means a guess, not the real one", gap=3).said.only(
        "check_suggest"
    )
    assert table.say(after).one("suggestion")["player"] == "Ann"


def test_a_protest_is_not_taken_for_the_same_cards_again(table):
    table.say(RIGHT, "That isn't what I said")
    assert table.session.snapshot.accusation is None


def test_an_accusation_may_come_in_two_lines(table):
    table.say("Okay I'm making an accusation", "Are you sure, because if you're wrong you're out", gap=3)
    assert (
        table.say("It was Professor Plum in the library with the knife", OPEN).one("game_over")["winner"]
        == "Ann"
    )


def test_the_same_three_are_refused_where_the_edition_forbids_it():
    table = Evening(make_game("cluedo"))
    reply = table.say(SUGGEST, "Nobody showed a card", "Ann accuses the same three", gap=3)
    assert (reply.refusal, len(table.state.record)) == ("not_after_suggesting", 1)


def test_after_a_pause_the_player_who_is_called_on_is_the_one_who_is_done(table):
    table.say(SUGGEST, "Bob showed me one", "Butler, pause", "Butler, carry on", gap=3)
    assert table.say("That's me done").one("turn")["player"] == "Cy"


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("Carrie", read_back("Kerry")),
        (
            "Zoltan",
            Line("whose_cards", cards="Mustard, rope, kitchen", choices=either("Sean", "Kerry", "Niamh")),
        ),
    ],
)
def test_a_name_that_is_nobodys_is_not_taken_for_the_speaker(name, reply):
    table = Evening(make_game(players=["Sean", "Kerry", "Niamh"]))
    assert table.say(SUGGEST.replace("I suggest", f"{name} suggests")).said.begins(reply)


@pytest.mark.parametrize("deal", ["draw", "digital"])
def test_no_stop_holds_the_suggestion_until_it_is_put_right(deal):
    table = Evening(make_game(deal=deal))
    assert table.say(SUGGEST, "No, stop", gap=2).said.only("what_was_wrong")
    assert (table.wait(10), table.say("The hall", gap=0).one("suggestion")["room"]) == ([], "hall")


@pytest.mark.parametrize(
    "words",
    [
        "I think it was Green in the lounge with the knife", SUGGEST, "I have none of those", "Bob showed me a card",
        "End my turn", "It's Bob's turn", "Whose turn is it?", "Can I go diagonally?", "Take that back",
    ],
)  # fmt: skip
def test_a_check_is_silent_until_someone_accuses(words):
    table = Evening(make_game(mode="check"))
    assert table.say(words) == []
    assert table.say(f"Cy here, {RIGHT}", OPEN).one("game_over")["winner"] == "Cy"
