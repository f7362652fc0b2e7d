import re

import pytest

from engine.edition_file import load_edition
from tests.host.dialogue.setup.setting_up import dealt, leaf_through, setting_up
from tests.lines import Said
from tests.support import Reply, make_table

CLASSIC = load_edition("classic")


def seats(table):
    return [(seat.name, seat.computer) for seat in table.session.snapshot.seats]


@pytest.mark.parametrize(
    ("sentences", "others"),
    [
        (["Ann and Bob", "Add a computer player"], [("Felix", "fair")]),
        (["Ann and Bob", "Add a computer", "Make Felix sharp"], [("Felix", "sharp")]),
        (["Ann, Bob and a computer"], [("Felix", "fair")]),
        (["Ann and Bob against the computer"], [("Felix", "fair")]),
        (["Ann, Bob and two easy computers."], [("Felix", "easy"), ("Jasper", "easy")]),
        (["Ann, Bob and Computer"], [("Computer", None)]),
        (["Ann and Bob", "Computer wants to play too"], [("Computer", None)]),
        (["Ann and Bob", "Add a computer player", "Take that back"], []),
    ],
)
def test_computers_are_added_as_people_ask_for_them(sentences, others):
    table = setting_up(edition=CLASSIC)
    table.say(*sentences)
    assert seats(table) == [("Ann", None), ("Bob", None), *others]


def test_it_has_a_pawn_and_gives_it_up_to_a_person_who_wants_it():
    table = setting_up(edition=CLASSIC)
    assert table.say("Ann and a computer").said.has(
        "seat_of_a_computer", name="Felix", level="fair", character="Plum"
    )
    table.say("Bob is Plum")
    assert [seat.character for seat in table.session.snapshot.seats] == [None, "peacock", "plum"]


@pytest.mark.parametrize("seed", range(4))
def test_the_draw_sets_its_cards_aside_so_that_only_the_host_knows_them(seed):
    table = setting_up(seed, table=make_table("classic", 4, {"Ann": "easy", "Dee": "sharp"}))
    pages = dealt(table)
    rows = [[CLASSIC.find(text.split(". ")[1]).id for text in page.lines] for page in pages[:3]]

    def taken(page):
        numbers = (list(map(int, re.findall(r"\d+", text))) for text in page.lines[:-1])
        return {rows[row - 1][place - 1] for row, *places in numbers for place in places}

    deal = table.state.deal
    assert [page.seat for page in pages] == ["Bob"] * 4 + ["Cy"] * 4
    assert list(map(taken, pages[4:7])) == [
        set(deal.envelope),
        set(deal.hands["Ann"]),
        set(deal.hands["Dee"]),
    ]
    told = " ".join(text for page in pages[4:] for text in (page.title, *page.lines))
    assert not re.search(
        "|".join(("suspect", "weapon", "room", *(card.name for card in CLASSIC.cards))), told
    )
    assert Reply(table.lines).said.has("deal_to_people", players=("Bob", "Cy"))


def test_ticked_hands_cannot_work_so_the_draw_is_offered():
    table = setting_up(edition=CLASSIC, deal="hands")
    assert table.say("Ann, Bob and a computer", "Yes").said.has("no_hands_for_computers")
    table.say("Yes")
    assert table.session.snapshot.table.deal == "draw"


def test_one_person_alone_is_dealt_to_by_the_host_which_also_rolls_for_the_computer():
    table = setting_up(edition=load_edition("clue"))
    assert table.say("Ann and a computer", "Yes").said.has("no_draw_for_one")
    assert [page.seat for page in leaf_through(table)] == ["Ann"]
    asked = Said(table.session.snapshot.question.text)
    assert any(asked.begins("has_rolled", player="Felix", roll=roll) for roll in range(1, 7))
    assert "moved" in table.say("Felix").types


def test_a_game_that_only_checks_has_no_computers():
    table = setting_up(edition=CLASSIC, mode="check")
    assert table.say("Ann and Bob", "Add a computer player").said.has("no_computers_to_check")
    assert len(seats(table)) == 2
