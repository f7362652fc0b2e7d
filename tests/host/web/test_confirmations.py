"""The host, and not the page, asks before a costly move."""

import pytest

from grammars.en.taps import sentence_for
from host.dialogue.setup.steps import Party, Plan
from tests.host.web.devices import Room
from tests.lines import Said
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, make_game, make_table

CARDS = {"suspect": "plum", "weapon": "rope", "room": "hall"}


def listing():
    return Room(plan=Plan(listed=Party(make_table().edition, make_table().seats)))


def dealing():
    return Room(plan=Plan(table=make_table("classic", deal="digital")))


def just_begun():
    room = dealing()
    for view in room.views:
        room.answer(view)
    return room


def playing(*sentences, **options):
    def open_room():
        room = Room(make_game(**options))
        room.say("Whose turn is it", *sentences)
        return room

    return open_room


@pytest.mark.parametrize(
    ("open_room", "seat", "intent", "slots", "question"),
    [
        (listing, "Ann", "start_over", {}, "sure_clear_players"),
        (dealing, "Ann", "start_over", {}, "sure_deal_again"),
        (dealing, "Ann", "variant", {"variant": "garage"}, "sure_deal_again"),
        (dealing, "Ann", "undo", {}, "sure_step_back"),
        (dealing, "Ann", "wrong_phone", {"player": "Ann"}, "sure_wrong_seat"),
        (just_begun, "Bob", "undo", {}, "sure_back_to_set_up"),
        (just_begun, "Bob", "change_players", {}, "sure_other_players"),
        (playing(), "Bob", "stand_in", {"player": "Bob"}, "sure_leave_seat"),
        (playing(), "Bob", "suggest", CARDS, "sure_suggest"),
        (playing(SUGGEST), "Cy", "suggest", CARDS, "sure_suggest_unanswered"),
        (playing(), "Bob", "accuse", CARDS, "sure_accuse"),
        (playing(), "Bob", "turn_of", {"player": "Bob"}, "sure_my_turn"),
        (playing(SUGGEST), "Ann", "end_turn", {}, "sure_end_turn"),
        (playing(players=2, deal="digital"), "Ann", "enter", {"room": "kitchen"}, "sure_enter"),
        (playing(RIGHT, OPEN), "Bob", "play_again", {}, "sure_play_again"),
        (playing(RIGHT, OPEN), "Bob", "change_players", {}, "sure_other_players"),
        (playing(*[WRONG, OPEN] * 3), "Bob", "recap", {}, "sure_tell_solution"),
    ],
)
def test_tapped_or_typed_it_waits_for_a_yes_from_that_phone(open_room, seat, intent, slots, question):
    room = open_room()
    phone, other = room.phone(seat), room.phone()
    told, seen = len(room.lines), other.message
    assert phone.type(sentence_for(intent, slots)) == 202
    assert Said(phone.me["confirming"]["text"]).only(question)
    assert (phone.tap("no"), phone.me["confirming"]) == (204, None)
    assert [phone.tap(intent, **slots) for _ in range(2)] == [202, 202]
    assert (room.lines[told:], other.message) == ([], seen)
    assert phone.tap("yes", at=phone.me["confirming"]["at"]) == 204
    assert room.lines[told:]
    assert "refused" not in [line["type"] for line in room.lines[told:]]


def test_a_move_in_turn_is_not_asked_about():
    room = playing()()
    assert room.phone("Ann").tap("suggest", **CARDS) == 204


def test_a_late_yes_does_nothing_once_the_question_has_lapsed():
    room = playing()()
    cy = room.phone("Cy")
    cy.tap("turn_of", player="Cy")
    at = cy.me["confirming"]["at"]
    room.say("End my turn")
    assert (cy.me["confirming"], cy.tap("yes", at=at), room.state.player) == (None, 409, "Bob")


def test_a_yes_that_was_meant_for_the_phones_own_question_gives_no_seat_away():
    room = playing()()
    cy, guest = room.phone("Cy"), room.phone()
    cy.tap("turn_of", player="Cy")
    at = cy.me["confirming"]["at"]
    guest.claim("Cy")
    assert (cy.tap("yes", at=at), guest.me) == (409, None)
