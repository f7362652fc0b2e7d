"""A notebook's marks, with the words that explain them."""

import pytest

from engine.deduction.facts import ENVELOPE, knowledge
from engine.deduction.notebook import fill
from engine.views import seen_by
from host.dialogue.narration.explain import reason
from tests.lines import Line, Said
from tests.support import SUGGEST, Evening, make_game

pytestmark = pytest.mark.only("typed")

ROPE = Line("the_card", card="rope")


def notebook(table, level, own=()):
    return fill(knowledge(seen_by(table.state, "Ann"), {"Ann": own}), level)


@pytest.mark.parametrize(
    ("own", "cell", "step"),
    [
        (("mustard", "kitchen"), ("rope", "Cy"), Line("step_only_one_to_show", card=ROPE, holder="Cy")),
        (("mustard", "kitchen"), ("rope", ENVELOPE), Line("step_placed", card=ROPE, holder="Cy")),
        (("scarlet", "mustard", "white", "green", "peacock"), ("plum", ENVELOPE),
         Line("step_last_of_its_kind", kind="suspect", card="Plum")),
        (("scarlet", "mustard", "white", "green", "hall", "study"), ("knife", "Ann"),
         Line("step_hand_is_full", count=6, holder="Ann", card=Line("the_card", card="dagger"))),
    ],
)  # fmt: skip
def test_a_reason_ends_with_its_key_step(own, cell, step):
    table = Evening(make_game())
    table.say(SUGGEST, "Cy showed me a card")
    told = reason(table.state.table.edition, cell[0], notebook(table, "deductions", own).marks[cell])
    assert Said(told).begins("fact_hand", player="Ann")
    assert Said(told).ends("by_counting", step=step)


def test_recorded_facts_include_cards_face_up_and_cards_looked_at():
    table = Evening(make_game("cluedo", 4))
    table.say("The hall is face up")
    marks = notebook(table, "facts").marks
    assert [marks["hall", holder].held for holder in ("Ann", "Dee", ENVELOPE)] == [False] * 3
    table = Evening(make_game("clue", 2, deal="digital"))
    table.say("I enter the kitchen")
    card, marks = table.state.deal.face_down["kitchen"], notebook(table, "facts").marks
    assert [marks[card, holder].held for holder in ("Bob", ENVELOPE)] == [False] * 2
