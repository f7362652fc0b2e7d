import re
from datetime import datetime

from host.web.recap_page import recap_page
from tests.support import OPEN, SUGGEST, WRONG, Evening, make_game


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
