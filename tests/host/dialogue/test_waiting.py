"""What the host is waiting for outlasts whatever else is said, or is given up aloud."""

import pytest

from tests.lines import Line, accuses, either, read_back
from tests.support import OPEN, RIGHT, SUGGEST, Evening, make_game

ECHO = "Was it Mustard with the rope in the kitchen"


@pytest.mark.parametrize(
    "words",
    [
        "The rope is revealed", "Whose turn is it?", "Who is still in?", "What was the last suggestion?",
        "How do I win?", "What can I say?", "Say that again", "Roll the dice", "Butler, louder",
        "Was it Plum with the dagger in the library?", "Put Bob back in",
    ],
)  # fmt: skip
def test_an_accusation_survives(words):
    table = Evening(make_game())
    assert table.say(RIGHT, words).said
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


@pytest.mark.parametrize("accusation", [RIGHT, "I accuse Plum with the knife", f"Bob here, {RIGHT}"])
@pytest.mark.parametrize(
    "words",
    [
        "I'm leaving the game",
        "Bob is leaving the game",
        "Show me my hand",
        "End my turn",
        SUGGEST,
        "Cy accuses Green with the rope in the hall",
        "Goodbye, Butler",
    ],
)
def test_an_accusation_is_dropped_aloud(accusation, words):
    assert Evening(make_game(deal="hands")).say(accusation, words, gap=1).said.begins("accusation_dropped")


@pytest.mark.parametrize(
    ("words", "parting"),
    [
        ("I suggest Plum in the hall", "suggestion_dropped"),
        ("Play again", "unanswered"),
    ],
)
def test_a_question_that_nobody_answers_is_given_up_aloud(words, parting):
    assert Evening(make_game()).say(words, gap=60).said.ends(parting)


@pytest.mark.parametrize(
    ("before", "after", "reply", "deal"),
    [
        ([SUGGEST], "No, the hall", [read_back("Ann", "Mustard", "rope", "hall")], "draw"),
        ([SUGGEST], "No, the hall", [read_back("Ann", "Mustard", "rope", "hall")], "digital"),
        ([SUGGEST], "No, it's Cy", [read_back("Cy", "Mustard", "rope", "kitchen")], "draw"),
        ([SUGGEST, "Cy showed me a card"], "No, it was Bob", [Line("mended_show", player="Bob")], "draw"),
        ([SUGGEST, "Cy showed me a card"], RIGHT, [either("Ann", "Bob")], "draw"),
        (["I suggest Plum in the hall"], "The rope", [read_back("Ann", "Plum", "rope", "hall")], "draw"),
        ([RIGHT], "No, the hall", [accuses("Ann", "Plum", "dagger", "hall")], "draw"),
    ],
)
def test_a_pause_uses_up_no_time(before, after, reply, deal):
    table = Evening(make_game(deal=deal))
    table.say(*before, gap=1)
    assert table.say("Pause the game", gap=300).said.begins("paused")
    assert table.say("Where are the crisps?", gap=300) == []
    assert table.say("Resume the game", after, gap=0.5).said.begins(*reply)


def test_after_a_pause_the_clocks_run_again():
    table = Evening(make_game())
    table.say(RIGHT, "Pause the game", gap=50)
    assert table.say("Resume the game", gap=4).said.ends("if_final")
    assert table.wait(2).said.only("accusation_dropped")


def test_a_goodbye_during_a_pause_drops_an_accusation_aloud():
    assert (
        Evening(make_game())
        .say(RIGHT, "Pause the game", "Goodbye, Butler")
        .said.only("accusation_dropped", "goodbye")
    )


@pytest.mark.parametrize("words", ["Bob showed me a card", "No, it was Bob"])
def test_saying_whose_turn_it_is_leaves_time_to_mend_who_showed(words):
    table = Evening(make_game())
    table.say(SUGGEST, "Cy showed me a card", "It's Bob's turn", words, gap=2)
    assert table.state.suggestions[-1].answers == {"Bob": True}


@pytest.mark.parametrize("deal", ["draw", "hands"])
def test_saying_whose_turn_it_is_leaves_time_to_mend_the_suggestion(deal):
    table = Evening(make_game(deal=deal))
    reply = table.say(SUGGEST, "It's Bob's turn", "No, the hall", gap=1)
    assert reply.said.begins(read_back("Ann", "Mustard", "rope", "hall"))
    assert [(s.player, s.cards[2], s.answers) for s in table.state.suggestions] == [("Ann", "hall", {})]


def test_a_turn_claimed_too_soon_is_given_after_the_answer():
    table = Evening(make_game(deal="hands"))
    table.say(SUGGEST, "It's Cy's turn", gap=1)
    table.wait(5)
    assert (bool(table.state.suggestions[-1].refuters), table.state.player) == (True, "Cy")


def test_the_time_for_a_correction_does_run_out_unless_it_is_addressed_to_the_host():
    table = Evening(make_game())
    assert table.say(SUGGEST, "No, the hall", gap=45) == []
    assert table.say("Butler, no, the hall").one("suggestion")["room"] == "hall"


@pytest.mark.parametrize("words", [f"{ECHO}?", ECHO.lower(), "Was it Mustard with the rope?", f"{SUGGEST}?"])
@pytest.mark.parametrize("seconds", [1, 15, 60])
def test_an_echo_of_the_open_suggestion_gets_a_repeat(words, seconds):
    reply = Evening(make_game()).say(SUGGEST, words, gap=seconds)
    assert reply.types == []
    assert reply.said.only(
        read_back("Ann", "Mustard", "rope", "kitchen"), Line("waiting_answer", player="Bob")
    )


@pytest.mark.parametrize("seconds", [1, 4, 15, 300])
def test_an_echo_is_never_answered_from_the_hands(seconds):
    table = Evening(make_game(deal="hands"))
    said = table.say(SUGGEST, f"{ECHO}?", gap=seconds).said
    assert said.has(read_back("Ann", "Mustard", "rope", "kitchen")) or said.has(
        "last_suggestion", player="Ann", cards="Mustard, rope, kitchen"
    )
    table.wait(60)
    assert [suggestion.player for suggestion in table.state.suggestions] == ["Ann"]


@pytest.mark.parametrize("suggestion", [SUGGEST, RIGHT.replace("accuse", "suggest")])
@pytest.mark.parametrize("seconds", [1, 4, 12])
def test_nor_is_one_with_a_card_misheard(suggestion, seconds):
    table = Evening(make_game(deal="hands"))
    echo = suggestion.replace("I suggest", "Was it").replace("kitchen", "hall").replace("library", "hall")
    table.say(suggestion, f"{echo}?", gap=seconds)
    table.wait(60)
    assert [suggestion.player for suggestion in table.state.suggestions] == ["Ann"]


def test_a_late_cancel_is_not_advised_to_try_an_undo_that_would_be_refused():
    reply = Evening(make_game(deal="hands")).say(SUGGEST, "Cancel that")
    assert (reply.refusal, reply.said.begins("refuse_already_revealed")) == ("nothing_to_cancel", True)


def test_a_pass_that_the_host_has_already_given_is_let_go_by():
    assert Evening(make_game(deal="hands")).say(SUGGEST, "I have none of those", gap=4) == []


def test_an_echo_with_a_card_misheard_is_no_correction_and_no_new_suggestion():
    reply = Evening(make_game()).say(SUGGEST, "Was it Mustard with the rope in the hall?", gap=3)
    assert (reply.types, reply.said.begins(read_back("Ann", "Mustard", "rope", "kitchen"))) == ([], True)


@pytest.mark.parametrize(
    "said", [["Cy showed me a card", f"{ECHO}?"], [SUGGEST], ["Was it Plum with the rope in the kitchen?"]]
)
def test_the_next_player_can_still_suggest_the_same_or_nearly(said):
    assert Evening(make_game()).say(SUGGEST, *said).one("suggestion")["player"] == "Bob"


@pytest.mark.parametrize("deal", ["hands", "digital"])
def test_the_next_turn_is_called_once_the_card_has_had_time_to_be_shown(deal):
    table = Evening(make_game("classic", deal=deal))
    assert table.say(SUGGEST, gap=8).said.ends("show_now", player="Ann")
    assert table.wait(60).said.only(Line("your_turn", player="Bob"), Line("called", room="kitchen"))


@pytest.mark.parametrize(
    ("words", "calls"),
    [("I can show a card", 1), ("Whose turn is it?", 1), ("I suggest Plum in the hall", 0)],
)
def test_the_next_turn_is_not_called_again_if_the_table_got_there_first(words, calls):
    table = Evening(make_game("classic", deal="hands"))
    table.say(SUGGEST, gap=4)
    assert table.say(words).said.times("your_turn", player="Bob") == calls


@pytest.mark.parametrize(
    ("before", "reply"),
    [
        ([], [Line("still_in", players=("Ann", "Bob", "Cy"))]),
        ([RIGHT], ["who_accuses"]),
        ([RIGHT, "Bob"], [accuses("Bob")]),
    ],
)
def test_a_check_has_no_turns_to_ask_about(before, reply):
    assert Evening(make_game(mode="check")).say(*before, "Butler, whose turn is it?").said.begins(*reply)
