import re
from datetime import datetime

from engine.deduction.story import tell
from host.messages import Mend
from host.web.recap_page import recap_page
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, Reply, make_game


def told(table):
    page = recap_page(table.session.game.history(), datetime(2026, 1, 2))
    return page, [
        " ".join(re.sub("<.*?>", " ", item).split())
        for item in re.findall("<li.*?</li>", page.split("<ol>")[1], re.S)
    ]


def test_events_are_told_in_order_and_no_turn_follows_the_win():
    table = Evening(make_game())
    table.say("The hall is revealed", SUGGEST, "No, the study", "Cy showed me a card", WRONG, OPEN)
    table.say("Put Bob back in", "Yes", "End my turn", "Take that back", WRONG, OPEN)
    table.say("End my turn", "The envelope says Cy was right", "Yes")
    _, entries = told(table)
    assert [re.sub(r" Envelopes left: \d+", "", entry) for entry in entries] == [
        "Revealed: hall.",
        "Turn 1: Ann Suggested Mustard, rope, study. Bob passed. Cy showed one.",
        "Turn 2: Bob Accused Green, rope, kitchen: wrong.",
        "Bob was put back in.",
        "Turn 3: Cy Accused Green, rope, kitchen: wrong.",
        "The paper envelope showed that Cy was right.",
    ]


def test_nothing_is_said_twice():
    table = Evening(make_game(deal="digital"))
    table.say(
        "I suggest Plum with the knife in the library", "I accuse Plum with the knife in the library", OPEN
    )
    page, _ = told(table)
    assert (page.lower().count("turning point"), page.count("Ann after turn"), page.count("been sure")) == (
        1,
        0,
        1,
    )


def test_a_leavers_cards_are_nobody_elses_turn_and_he_is_sure_of_nothing_later():
    table = Evening(make_game(deal="digital"))
    table.say("Bob is leaving the game", "Yes", "End my turn")
    table.say("I suggest Plum with the knife in the library", RIGHT, OPEN)
    page, entries = told(table)
    assert re.fullmatch(r"Bob left, and turned up .*\. Envelopes left: \d+", entries[0])
    assert ("Bob" in tell(table.state).sure, "Bob after turn" in page) == (False, False)
    table = Evening(make_game(deal="digital"))
    table.say("Bob is leaving the game", "Yes", RIGHT, OPEN)
    assert "The turning point was when Bob left" in told(table)[0]


def test_a_computer_that_wins_for_a_player_is_named():
    table = Evening(make_game(deal="digital"))
    table.say(WRONG, OPEN, "Let a computer play for Bob", "Yes", "Cy is leaving the game", "Yes")
    table.say("Skip to the end", gap=60)
    page, entries = told(table)
    assert "<h1>Bob&#39;s computer won</h1>" in page
    assert re.match(r"Turn \d+: Bob&#39;s computer", entries[-1])
    assert Reply(table.lines).said.has("wins", player="Bob's computer")


def test_turns_are_told_as_they_were_last_mended():
    table = Evening(make_game())
    table.say(
        SUGGEST, "Bob showed me a card", WRONG, OPEN, SUGGEST, "Ann showed me a card", "Strike turn three"
    )
    table.session.mend(Mend("insert", 2, "Cy", ("plum", None, "hall"), {"Ann": True}))
    assert [re.sub(r" Envelopes left: \d+", "", entry) for entry in told(table)[1]] == [
        "Turn 1: Ann Suggested Mustard, rope, kitchen. Bob showed one.",
        "Turn 2: Cy Suggested Plum, an unknown weapon, hall. Ann showed one.",
        "Turn 3: Bob Accused Green, rope, kitchen: wrong.",
    ]
