"""A themed box is named: its cards are read, unless it is kept already."""

from dataclasses import replace

import pytest

from engine.own_box import OwnBox
from host.dialogue.setup.own_box import Reading
from tests.host.dialogue.setup.setting_up import setting_up

CARDS = (("Harry Potter", "Draco", "Luna", "Neville"), ("potion", "broom"), ("attic", "cellar"))
BOX = OwnBox(cards=CARDS)
KEPT = {
    name: replace(BOX, name=name).edition() for name in ("Harry Potter", "The Moomins Clue", "Ours", "Dee")
}


def keeping():
    table = setting_up()
    table.session.world.boxes = lambda: tuple(KEPT.values())
    table.session.set_up(table.session.conversation.plan)
    return table


def step(table):
    return table.session.conversation.step


def names(table):
    return [seat.name for seat in step(table).seats]


@pytest.mark.parametrize(
    ("words", "players"),
    [
        (["It's the Harry Potter one"], []),
        (["We have Star Wars Clue"], []),
        (["Ours is a special edition"], []),
        (["We've got the Bristol version"], []),
        (["It's the Gravity Falls one"], []),
        (["It's the Harry Potter one, and Ann, Bob and Cy are playing"], ["Ann", "Bob", "Cy"]),
        (["Ann, Harry and Cy", "It's the Harry Potter one"], ["Ann", "Harry", "Cy"]),
        (["Mrs White", "Ann, Bob and Cy", "Actually it's the Simpsons one"], ["Ann", "Bob", "Cy"]),
    ],
)
def test_a_themed_box_has_its_cards_read(words, players):
    table = setting_up()
    for earlier in words[:-1]:
        table.say(earlier)
    assert table.say(words[-1]).said.has("read_kinds")
    assert (type(step(table)), names(table)) == (Reading, players)


@pytest.mark.parametrize(
    "words", ["I wish we had the Harry Potter one", "Can we watch Star Wars later?", "We have Clue"]
)
def test_talk_of_a_theme_changes_nothing(words):
    table = setting_up()
    table.say("Mrs White", "Ann, Bob and Cy", words)
    assert (table.session.snapshot.edition.name, names(table)) == ("classic", ["Ann", "Bob", "Cy"])


@pytest.mark.parametrize(
    ("words", "box"),
    [
        (["Ann, Bob and Cy, and it's the Harry Potter one"], "Harry Potter"),
        (["We're playing Moomins. It's Ann, Bob and Cy."], "The Moomins Clue"),
        (["Mrs White", "Ann, Bob and Cy", "Let's use the Moomins box"], "The Moomins Clue"),
        (["Mrs White", "Ann, Bob and Cy", "Yes", "Wait, it's the Harry Potter one"], "Harry Potter"),
        (["Harry Potter", "Ann, Bob and Cy", "We're playing the Harry Potter one"], "Harry Potter"),
        (["Harry Potter", "Ann is Harry Potter, Bob and Cy"], "Harry Potter"),
    ],
)
def test_a_kept_box_is_chosen_by_its_name_at_any_step(words, box):
    table = keeping()
    table.say(*words)
    assert (table.session.snapshot.edition, names(table)) == (KEPT[box], ["Ann", "Bob", "Cy"])


@pytest.mark.parametrize("words", ["It's just Cluedo", "We're playing Cluedo, the newer one with Orchid"])
def test_a_box_with_no_theme_is_not_read(words):
    assert not setting_up().say(words).said.has("read_kinds")


@pytest.mark.parametrize("words", ["Star Wars", "Moomins", "I love the Harry Potter one"])
def test_a_theme_alone_does_not_stop_the_deal(words):
    table = keeping()
    table.say("Mrs White", "Ann, Bob and Cy", "Yes", words)
    assert step(table).table.edition.name == "classic"


def test_a_kept_box_s_name_may_mean_something_else():
    table = keeping()
    table.say("Ours has Mrs White", "Ann, Dee and Cy")
    assert (table.session.snapshot.edition.name, names(table)) == ("classic", ["Ann", "Dee", "Cy"])
    assert table.say("No, not the Moomins one, it's the Simpsons one").said.has("read_kinds")
