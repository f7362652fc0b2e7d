"""The list of players and the deal, changed from a screen."""

import pytest

from engine.edition_file import load_edition
from engine.table import parse_seats
from host.dialogue.setup.steps import Party, Plan
from tests.host.web.devices import Room
from tests.support import make_game, make_table


def listing(*entries):
    edition = load_edition("classic")
    return Room(plan=Plan(listed=Party(edition, parse_seats(edition, entries))))


def seats(room):
    return [(seat.name, seat.character) for seat in room.session.snapshot.seats]


@pytest.mark.parametrize(
    ("typed", "added"),
    [
        ("Mary Jane Smith", [("Mary Jane Smith", None)]),
        ("Will I Am", [("Will I Am", None)]),
        ("Uncle Bob is Plum", [("Uncle Bob", "plum")]),
        ("Mary Jane Smith, Tom and Di", [("Mary Jane Smith", None), ("Tom", None), ("Di", None)]),
        ("Ann+Bob", [("Ann+Bob", None)]),
    ],
)
def test_a_name_of_any_length_is_one_player(typed, added):
    room = listing()
    assert (room.phone().add(typed), seats(room)) == (204, added)


@pytest.mark.parametrize("name", ["ann", "?!", "x" * 41, ","])
def test_a_refused_name_is_refused_to_the_screen_too(name):
    room = listing("Ann", "Bob")
    laptop = room.laptop()
    assert (laptop.add(name), laptop.change_seat("Bob", name=name), len(seats(room))) == (409, 409, 2)


def test_a_player_keeps_their_phone_through_a_new_name_a_new_place_and_a_swap_of_characters():
    room = listing("Ann=scarlet", "Bob=plum", "Cy")
    bob = room.phone("Bob")
    assert room.phone().change_seat("Bob", name="Zed") == 403
    bob.change_seat("Bob", name="Robert")
    room.laptop().change_seat("Robert", suspect="scarlet", place=0)
    assert (seats(room), bob.seat) == ([("Robert", "scarlet"), ("Ann", "plum"), ("Cy", None)], "Robert")


def test_a_new_name_is_no_way_to_anothers_hand():
    room = Room(plan=Plan(table=make_table("classic", ["Ann", "Bob", "Cy"], deal="digital")))
    cy = room.phone("Cy")
    cy.tap("change_players"), cy.tap("unseat", player="Bob"), cy.change_seat("Cy", name="Bob")
    assert cy.seat is None


def test_the_deal_is_chosen_aloud_and_one_that_is_under_way_is_not_thrown_away_by_talk():
    room = listing("Ann", "Bob", "Cy")
    assert room.say("We have no cards", "Yes").said.has("see_hands")
    room.session.hear(room.hearing("Let's deal as usual"))
    assert room.session.snapshot.deal == "digital"
    laptop = room.laptop()
    assert (laptop.tap("use_deal", deal="hands"), laptop.tap("yes")) == (202, 204)
    assert room.session.snapshot.table.deal == "hands"


def test_one_who_has_confirmed_their_ticks_can_change_them_while_the_others_tick():
    room = Room(plan=Plan(table=make_table("classic", deal="hands")))
    ann, hand = room.phone("Ann"), make_game("classic", deal="digital").state.deal.hands["Ann"]
    for picks in (hand, ()):
        ann.answer(ann.me["views"][0]["id"], list(picks))
    assert ann.me["views"] == []
    ann.tap("retick")
    assert ann.me["views"][0]["ticked"] == hand
