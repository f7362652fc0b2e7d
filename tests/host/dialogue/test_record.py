"""Anything in the record is mended in plain words, at any distance, and the later turns stay."""

import pytest

from engine.views import public_entry
from host.store import saves
from tests.support import SUGGEST, Evening, make_game

FIRST = {"player": "Ann", "suspect": "mustard", "weapon": "rope", "room": "kitchen", "shown_by": ["Dee"]}
LATER = [
    {"player": "Cy", "suspect": "green", "weapon": "wrench", "room": "hall", "shown_by": ["Ann"]},
    {"player": "Dee", "suspect": "white", "weapon": "pipe", "room": "study", "shown_by": None},
]


def three_suggestions(**world):
    table = Evening(make_game("classic", players=4), **world)
    table.say(SUGGEST, "Dee showed me a card", "Cy suggests Green with the wrench in the hall")
    table.say("Ann showed me a card", "I suggest White with the lead pipe in the study")
    return table


def record(table):
    return [public_entry(entry) for entry in table.state.record]


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("Turn one was the revolver", {"weapon": "revolver"}),
        ("Ann's guess was the revolver, not the rope", {"weapon": "revolver"}),
        ("Butler, on Ann's go it was the lounge", {"room": "lounge"}),
        ("Turn one was Bob's", {"player": "Bob", "shown_by": None}),
        ("The one with the rope was Bob's, not Ann's", {"player": "Bob", "shown_by": None}),
        ("Bob did have one on Ann's go", {"shown_by": ["Bob", "Dee"]}),
        ("Butler, Bob made a mistake earlier, he should have shown Ann a card", {"shown_by": ["Bob", "Dee"]}),
        ("It was Cy who showed Ann, not Dee", {"shown_by": ["Cy"]}),
        ("Butler, it wasn't the rope, it was the revolver", {"weapon": "revolver"}),
        ("Butler, change the kitchen to the lounge", {"room": "lounge"}),
        ("Butler, Ann said lounge, you heard kitchen", {"room": "lounge"}),
        ("Butler, the first suggestion was in the lounge", {"room": "lounge"}),
        ("Butler, on turn 1 nobody had anything", {"shown_by": []}),
        ("Butler, nobody could answer Ann's suggestion", {"shown_by": []}),
        ("Butler, when Ann asked about Mustard, it was Cy who showed", {"shown_by": ["Cy"]}),
        ("Dee didn't show anything on Ann's go", {"shown_by": []}),
    ],
)
def test_an_earlier_turn_is_mended_and_read_back(words, changes):
    table = three_suggestions()
    assert table.say(words).said
    assert (record(table), table.state.phase, table.state.player) == (
        [FIRST | changes, *LATER],
        "refuting",
        "Dee",
    )
    table.say("Take that back")
    assert record(table) == [FIRST, *LATER]


@pytest.mark.parametrize("words", ["Strike turn one", "Butler, Ann never made that suggestion"])
def test_a_suggestion_that_was_never_made_is_struck_out(words):
    table = three_suggestions()
    assert table.say(words).said.begins("struck_out", player="Ann")
    assert record(table) == LATER


@pytest.mark.parametrize(
    "words",
    [
        "Butler, Bob never made that suggestion",
        "Butler, it was the knife, not the candlestick",
        "Butler, you got my weapon wrong",
    ],
)
def test_a_mend_that_fits_no_turn_changes_none(words):
    table = three_suggestions()
    assert (bool(table.say(words, by="Bob").said), record(table)) == (True, [FIRST, *LATER])


def test_i_and_my_point_to_the_speakers_own_suggestion():
    table = three_suggestions()
    table.say("Butler, I said the lounge", by="Ann")
    assert record(table) == [FIRST | {"room": "lounge"}, *LATER]


@pytest.mark.parametrize(
    ("words", "player"),
    [
        ("What was the first suggestion?", "Ann"),
        ("What did I ask?", "Cy"),
        ("What happened on turn one?", "Ann"),
    ],
)
def test_a_question_points_to_a_turn_in_the_same_ways(words, player):
    assert three_suggestions().say(f"Butler, {words}", by="Cy").said.begins("last_suggestion", player=player)


def test_the_revised_suggestion_replaces_the_first_in_the_events():
    table = three_suggestions()
    first = next(event for event in table.lines if event["type"] == "suggestion")
    revised = table.say("Turn one was the revolver").one("suggestion")
    assert (revised["replaces"], revised["mends_turn"]) == (first["seq"], 1)


def test_when_the_last_suggestion_changes_hands_so_does_the_next_turn():
    table = Evening(make_game("cluedo", players=4))
    reply = table.say(SUGGEST, "No", "Yes, here", "Butler, no, that was Bob's guess, not Ann's")
    assert (reply.one("suggestion")["player"], table.state.player) == ("Bob", "Cy")


@pytest.mark.parametrize("words", ["Turn one was the revolver", "Turn one was Bob's", "Strike turn one"])
def test_what_the_hands_have_told_stays_told(words):
    table = Evening(make_game(deal="digital"))
    assert table.say(SUGGEST, words).refusal == "too_late_to_correct"


def test_a_turn_with_no_suggestion_cannot_be_mended():
    assert three_suggestions().say("Turn two was the hall").refusal == "no_such_suggestion"


def test_a_leavers_cards_are_told_in_one_breath():
    table = Evening(make_game("classic", players=5))
    table.say("Butler, Eve has left", "Yeah, fine", "She had Peacock, the candlestick and the dining room")
    assert set(table.state.revealed) == {"peacock", "candlestick", "dining-room"}


def test_a_mended_game_is_saved_and_resumed_whole():
    table = three_suggestions(saving=True)
    table.say("Turn one was Bob's", "Strike turn three")
    assert saves.load(saves.saved_paths()[-1]).game.state == table.state
