"""A notebook's marks, with the words that explain them."""

import pytest

from engine.deduction.facts import ENVELOPE, knowledge
from engine.deduction.notebook import fill
from engine.views import seen_by
from host.dialogue.narration.explain import reason
from tests.support import SUGGEST, Evening, make_game

pytestmark = pytest.mark.only("typed")


def notebook(table, level, own=()):
    return fill(knowledge(seen_by(table.state, "Ann"), {"Ann": own}), level)


@pytest.mark.parametrize(
    ("own", "cell", "step"),
    [
        (("mustard", "kitchen"), ("rope", "Cy"), "So the rope is the only one of the three that Cy could have shown."),
        (("mustard", "kitchen"), ("rope", ENVELOPE), "So Cy holds the rope, and nobody else can."),
        (("scarlet", "mustard", "white", "green", "peacock"), ("plum", ENVELOPE),
         "So every other suspect is ruled out, which leaves Plum."),
        (("scarlet", "mustard", "white", "green", "hall", "study"), ("knife", "Ann"),
         "So all 6 of Ann's cards are known, and the dagger is not one."),
    ],
)  # fmt: skip
def test_a_reason_ends_with_its_key_step(own, cell, step):
    table = Evening(make_game())
    table.say(SUGGEST, "Cy showed me a card")
    told = reason(table.state.table.edition, cell[0], notebook(table, "deductions", own).marks[cell])
    assert told.startswith("Ann holds")
    assert told.endswith(step)


def test_recorded_facts_include_cards_face_up_and_cards_looked_at():
    table = Evening(make_game("cluedo", 4))
    table.say("The hall is face up")
    marks = notebook(table, "facts").marks
    assert [marks["hall", holder].held for holder in ("Ann", "Dee", ENVELOPE)] == [False] * 3
    table = Evening(make_game("clue", 2, deal="digital"))
    table.say("I enter the kitchen")
    card, marks = table.state.deal.face_down["kitchen"], notebook(table, "facts").marks
    assert [marks[card, holder].held for holder in ("Bob", ENVELOPE)] == [False] * 2
