"""A themed box is read out, and kept."""

import pytest

from engine.errors import InputError
from engine.own_box import OwnBox
from host.dialogue.setup.steps import Plan
from host.store import boxes, home
from tests.host.dialogue.setup.setting_up import dealt, setting_up
from tests.lines import Line
from tests.support import Evening

SPACE = (
    "None of those", "Planets, rooms and vehicles", "Hoth, Endor and Naboo.", "Dagobah. That's all.",
    "The X-wing, the TIE Fighter, an escape pod", "Done", "The War Room. Docking Bay. The Sarlacc.", "Done",
    "No", "Luke Skywalker, Princess Leia and Han Solo", "That's it", "There's no murder", "Star Wars.",
)  # fmt: skip
SMALL = OwnBox(cards=(("Ada", "Eli", "Ivo"), ("Salt and Pepper", "No"), ("attic", "12")), name="Ours")


def keeping():
    table = Evening(has_private_screen=True, boxes=boxes.kept, keep_box=boxes.keep)
    table.session.set_up(Plan())
    return table


def names(edition, kind):
    return [edition.card(card).name for card in edition.ids(kind)]


def test_a_box_that_is_read_out_is_played_and_offered_next_time():
    table = keeping()
    assert table.say(*SPACE).said.has("box_kept", box="Star Wars")
    table.say("Ann is Luke, Bob and Cy", "Yes")
    dealt(table)
    made = table.say("Ann", "I suggest Hoth with the escape pod in the Sarlacc").one("suggestion")
    box = table.state.table.edition
    assert (made["suspect"], made["weapon"], made["room"]) == ("hoth", "escape-pod", "the-sarlacc")
    assert (box.kinds, box.victim, table.state.table.character("Ann")) == (
        ("planet", "vehicle", "room"),
        "",
        "luke-skywalker",
    )
    assert boxes.edition_called("star wars") == box
    again = keeping()
    again.say("We're playing the Star Wars one")
    assert again.session.snapshot.edition == box


def test_the_kinds_come_in_any_order_and_the_players_stay():
    table = setting_up()
    table.say(
        "Ann, Bob and Cy", "Let me read you our cards", "The rooms are Hog's Head and Gringotts", "Done",
        "Draco, Mr. Filch and You-Know-Who", "Done", "Love potion and Incendio", "Done", "Yes", "Our missing friend.",
        "Call it Wizards",
    )  # fmt: skip
    box = table.session.snapshot.edition
    assert (names(box, "suspect"), names(box, "room")) == (
        ["Draco", "Mr. Filch", "You-Know-Who"],
        ["Hog's Head", "Gringotts"],
    )
    assert (box.victim, box.pawns, table.session.snapshot.players) == (
        "our missing friend",
        (),
        ("Ann", "Bob", "Cy"),
    )


@pytest.mark.parametrize(
    ("words", "left"),
    [
        (["No, it's Endor"], ["Hoth", "Endor", "Naboo"]),
        (["No, Yavin"], ["Hoth", "Ender", "Yavin"]),
        (["Remove Hoth"], ["Ender", "Naboo"]),
        (["No no, Hoth isn't a card"], ["Ender", "Naboo"]),
        (["No, they're Endor and Yavin"], ["Hoth", "Endor", "Naboo", "Yavin"]),
        (["Go back, those were the places"], ["Hoth", "Ender", "Naboo"]),
        (["That's all the suspects", "Speeder"], ["Hoth", "Ender", "Naboo"]),
        (["Yavin", "Take that back"], ["Hoth", "Ender", "Naboo"]),
        (["Naboo", "Where did the other card go?"], ["Hoth", "Ender", "Naboo"]),
    ],
)
def test_a_name_can_be_mended(words, left):
    table = setting_up()
    table.say("None of those", "Yes", "Hoth, Ender, Naboo", *words)
    assert list(table.session.snapshot.own_box.cards[0]) == left


@pytest.mark.only("spoken")
def test_talk_is_no_card_and_a_reader_need_not_wait_for_the_host():
    table = setting_up()
    table.say("None of those", "Yes")
    for utterance in [table.hearing(words) for words in ("Hoth", "I think we lost one", "Naboo", "Done")]:
        table.session.hear(utterance)
    assert (table.session.snapshot.own_box.cards[0], table.session.conversation.step.part) == (
        ("Hoth", "Naboo"),
        "weapon",
    )


def test_the_kinds_can_be_put_right_and_may_have_two_words():
    table = setting_up()
    table.say("None of those", "Yes", "No, ours are hiding places, pets and cakes")
    assert table.session.snapshot.own_box.kinds == ("pet", "cake", "hiding place")


@pytest.mark.parametrize(
    ("words", "victim"),
    [
        ("Nobody, somebody ate a cake", ""),
        ("No one was murdered at all", ""),
        ("No, it's Mr Crumb", "Mr Crumb"),
    ],
)
def test_who_was_murdered(words, victim):
    table = setting_up()
    table.say(*SPACE[:-2], words, "Ours")
    assert table.session.snapshot.edition.victim == victim


def test_what_cannot_be_is_told_at_once():
    table = setting_up()
    assert table.say("None of those", "Yes", "Hoth", "Done").said.begins("two_at_least")
    assert table.say("Naboo", "Done", "Hoth").said.only("already_read", name="Hoth")
    assert table.say("Knife, dagger").said.begins(Line("bad_players"))
    assert table.say("Cancel that").said.begins("cancelled", "which_box")


@pytest.mark.only("typed")
def test_a_kept_box_is_a_file_that_loses_no_name_and_no_earlier_box(capsys):
    other = OwnBox(cards=(*SMALL.cards[:2], ("cellar", "roof")), name="ours")
    assert (boxes.keep(SMALL), boxes.kept()) == (True, (SMALL.edition(),))
    assert names(boxes.kept()[0], "weapon") == ["Salt and Pepper", "No"]
    assert (boxes.keep(other), boxes.kept()) == (True, (other.edition(),))
    assert (home() / "boxes" / "ours.1.old").read_text() == SMALL.text
    (home() / "boxes" / "ours.yaml").write_text("suspects: [")
    assert (boxes.kept(), "ours.yaml" in capsys.readouterr().err) == ((), True)
    with pytest.raises(InputError, match="unknown edition"):
        boxes.edition_called("theirs")


def test_a_pawn_that_is_called_by_a_colour_is_not_taken_for_miss_scarlet():
    table = setting_up(
        edition=OwnBox(cards=SMALL.cards, pawns=("Red", "Blue", "Green"), name="Ours").edition()
    )
    table.say("Ann is red, Bob is blue and Cy is green")
    assert [seat.character for seat in table.session.snapshot.seats] == ["red", "blue", "green"]
