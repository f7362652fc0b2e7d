"""Nobody takes what is another's."""

import pytest

from grammars.en.taps import TAPS
from host.dialogue.setup.steps import Party, Plan
from tests.host.web.devices import Room
from tests.lines import Said
from tests.support import OPEN, SUGGEST, WRONG, Reply, make_game, make_table

MARKS = {"rope/Cy": "no"}


@pytest.fixture
def room():
    return Room(make_game(deal="digital"))


@pytest.fixture
def bob(room):
    (phone := room.phone("Bob")).note(cell="rope/Cy", mark="no")
    return phone


def asked(room):
    question = room.session.snapshot.seat_question
    return Said(question.text if question else "")


def last_said(room):
    return Reply(room.lines[-1:]).said


@pytest.mark.parametrize("intent", ["claim", "free_seat", "wrong_phone", "stand_in"])
@pytest.mark.parametrize("seat", [None, "Cy"])
def test_whoever_asks_for_a_taken_seat_cannot_say_yes(room, bob, intent, seat):
    rival, guest, ann = room.phone(seat), room.phone(), room.phone("Ann")
    if intent == "claim":
        (guest if seat else rival).claim("Bob", wrong_phone=True)
    else:
        rival.tap(intent, player="Bob")
    assert [phone.view["moves"] for phone in (rival, guest)] == [[], []]
    assert [move["label"] for move in bob.me["moves"]] == ["Yes", "No"]
    for phone in (rival, guest, ann):
        phone.tap("yes"), phone.type("Butler, yes")
    room.say("Butler, yes", by="Cy", gap=1)
    assert room.wait(60).said.has("seat_stays", player="Bob")
    assert (bob.me["marks"], rival.seat, guest.seat) == (MARKS, seat, None)


@pytest.mark.parametrize("consent", ["phone", "laptop", "own voice"])
def test_a_new_phone_gets_the_seat_and_the_notes_with_consent(room, bob, consent):
    hand, new, quicker = bob.me["hand"], room.phone(), room.phone()
    assert (new.claim("Bob"), new.view["asksFor"], new.me) == (202, "Bob", None)
    assert asked(room).only("confirm_claim_of_taken_seat", player="Bob")
    if consent == "phone":
        bob.tap("yes")
    else:
        room.say("Yes", by="Bob" if consent == "own voice" else None, gap=0)
    assert last_said(room).only("seat_claimed", player="Bob")
    assert (new.me["hand"], new.me["marks"], new.me["inherited"]) == (hand, MARKS, False)
    assert (bob.me, bob.tap("end_turn"), quicker.claim("Bob"), quicker.me) == (None, 403, 202, None)


def test_a_wrong_phone_loses_the_seat_and_cannot_order_a_new_deal(room, bob):
    (right := room.phone()).claim("Bob", wrong_phone=True)
    room.say("Yes", gap=3)
    assert (right.me["marks"], asked(room).only("confirm_redeal", player="Bob")) == ({}, True)
    assert (bob.tap("yes"), room.session.game is None) == (403, False)
    right.tap("yes")
    assert room.session.game is None


def test_a_claim_waits_for_the_question_of_a_new_deal_and_outlasts_it(room, bob):
    bob.tap("wrong_phone", player="Bob"), bob.tap("yes"), room.wait(3)
    (right := room.phone()).claim("Bob")
    assert (asked(room).only("confirm_redeal"), room.session.snapshot.can_say) == (True, ("Yes", "No"))
    room.say("Yes", "Yes", gap=3)
    assert (room.session.game, right.seat) == (None, "Bob")


@pytest.mark.parametrize("intent", ["play_again", "change_players"])
@pytest.mark.parametrize("other", ["phone", "laptop"])
def test_one_phone_alone_cannot_give_the_game_up(room, bob, intent, other):
    (cy := room.phone("Cy")).tap(intent)
    assert [move["label"] for move in cy.me["moves"]] == ["No"]
    cy.tap("yes"), cy.type("Butler, yes")
    assert (last_said(room).only("refuse_another_must_agree"), bob.me["marks"]) == (True, MARKS)
    bob.tap("yes") if other == "phone" else room.say("Butler, yes")
    assert room.session.game is None


def test_a_phone_with_no_seat_cannot_turn_down_an_unfinished_game():
    room = Room(plan=Plan(unfinished=("Ann", "Bob", "Cy")))
    guest = room.phone()
    assert [move["label"] for move in guest.view["moves"]] == ["Yes"]
    assert [guest.tap(intent) for intent in ("no", "start_over", "yes")] == [403, 403, 204]


@pytest.mark.parametrize("deal", ["draw", "digital"])
@pytest.mark.parametrize("answer", ["No", "Pass the crisps"])
def test_after_the_deal_a_free_seat_needs_consent_too(deal, answer):
    room = Room(make_game(deal=deal))
    assert ((guest := room.phone()).claim("Bob"), guest.me) == (202, None)
    assert last_said(room).only("confirm_claim", player="Bob")
    assert room.say(answer, gap=60).said.begins("seat_stays", player="Bob")
    assert (room.say("Yes").said, guest.view["asksFor"], guest.me) == ("", None, None)


def test_during_the_set_up_consent_is_needed_once_there_is_something_to_see():
    room = Room(plan=Plan(table=make_table()))
    assert [room.phone().claim(seat) for seat in ("Cy", "Ann")] == [204, 202]  # Ann lays out the cards


def test_reopening_the_list_of_players_does_not_unlock_a_hand():
    room = Room(plan=Plan(table=make_table(deal="digital")))
    room.phone("Bob").tap("change_players")
    assert (room.session.snapshot.table, room.phone().claim("Ann")) == (None, 202)


def test_two_phones_that_ask_for_one_seat_both_go_without(room):
    first, second = room.phone(), room.phone()
    assert [first.claim("Ann"), first.claim("Ann"), second.claim("Ann")] == [202, 202, 409]
    room.say("Yes")
    assert (first.me, second.me, first.view["asksFor"]) == (None, None, None)


def test_phones_are_asked_about_in_turn_and_an_echoed_yes_lets_in_no_second(room):
    ann, bob = room.phone(), room.phone()
    ann.claim("Ann"), bob.claim("Bob")
    for _ in range(2):
        room.session.hear(room.hearing("Yes"))
        room.wait(0.5)
    assert (ann.seat, bob.seat) == ("Ann", None)
    assert room.wait(2).said.only("confirm_claim", player="Bob")
    room.say("Yes")
    assert bob.seat == "Bob"


def test_after_other_talk_a_yes_must_be_for_the_host(room):
    (ann := room.phone()).claim("Ann")
    assert room.say("Who wants tea?", "Yes", gap=1).said.only("if_you_mean_me")
    assert ann.me is None
    room.say("Butler, yes")
    assert ann.seat == "Ann"


@pytest.mark.parametrize("claims_first", [True, False])
def test_a_yes_to_the_games_question_lets_in_no_phone(room, claims_first):
    guest = room.phone()
    steps = [lambda: guest.claim("Ann"), lambda: room.say("Cy is leaving the game", gap=1)]
    for step in steps if claims_first else reversed(steps):
        step()
    room.say("Yes", gap=3)
    assert (list(room.state.left), guest.me, asked(room).only("confirm_claim")) == (["Cy"], None, True)


def test_asking_for_a_seat_drops_no_accusation(room):
    room.say(WRONG, gap=1)
    room.phone().claim("Bob")
    assert room.say(OPEN).one("accusation")["player"] == "Ann"


def test_a_phone_can_stop_asking(room):
    (guest := room.phone()).claim("Ann")
    assert (guest.tap("cancel"), guest.view["asksFor"], asked(room)) == (204, None, "")


@pytest.mark.parametrize("stage", ["dealing", "changing players", "playing", "over"])
def test_after_the_deal_a_phone_with_no_seat_can_only_watch(stage):
    in_set_up = stage in ("dealing", "changing players")
    room = Room(None if in_set_up else make_game(), Plan(table=make_table(deal="digital")))
    room.say(
        *{"changing players": ["Add a player"], "over": [WRONG, OPEN] * 3}.get(stage, ["Say that again"])
    )
    guest, told = room.phone(), len(room.lines)
    may_ask = ["play_again"] * (stage == "over")
    statuses = {
        guest.tap(name) for name, forms in TAPS.items() if frozenset() in forms and name not in may_ask
    }
    assert statuses | {guest.add("Zed"), guest.type("Start again"), guest.tap("unseat", player="Cy")} <= {
        400,
        403,
    }
    assert (room.lines[told:], guest.view["more"]) == ([], [])
    assert [move["intent"] for move in guest.view["moves"]] == may_ask


def test_after_a_game_a_screen_with_no_seat_can_ask_for_another_but_not_answer():
    room = Room(game := make_game())
    room.say(*[WRONG, OPEN] * 3)
    guest = room.phone()
    assert ([guest.tap("play_again"), guest.tap("yes")], room.session.game) == ([202, 403], game)
    assert room.say("Yes").said.has("draw_lay")


def test_a_change_of_box_or_a_new_player_after_the_deal_is_no_dead_end():
    room = Room(plan=Plan(table=make_table(deal="digital")))
    bob = room.phone("Bob")
    assert [bob.tap("other_box"), bob.tap("choice", choice="classic"), bob.add("Dee")] == [204] * 3
    assert (bob.seat, room.phone().claim("Dee")) == ("Bob", 204)


def test_removing_a_player_and_adding_them_again_frees_no_seat():
    room = Room(plan=Plan(table=make_table()))
    bob, cy = room.phone("Bob"), room.phone("Cy")
    bob.tap("unseat", player="Cy"), bob.tap("yes"), bob.add("Cy"), bob.tap("yes")
    assert (room.session.snapshot.table.players, cy.seat) == (("Ann", "Bob", "Cy"), "Cy")


def test_before_the_deal_any_screen_helps_but_unseats_nobody():
    table = make_table()
    room = Room(plan=Plan(listed=Party(table.edition, table.seats)))
    guest = room.phone()
    assert guest.tap("start_over") == 403
    ann = room.phone("Ann")
    assert [guest.tap("unseat", player="Ann"), guest.tap("start_over")] == [403, 403]
    assert [guest.tap("unseat", player="Cy"), guest.add("Dee")] == [204, 204]
    assert (ann.seat, room.session.snapshot.players) == ("Ann", ("Ann", "Bob", "Dee"))


def test_notes_of_unknown_origin_are_not_sent_until_the_phone_vouches_for_them():
    room = Room(make_game())
    room.phone("Bob").note(hand=["rope"], cell="rope/Cy", mark="no", help="facts")
    room.say(SUGGEST, "Bob showed me a card", "Free Bob's seat", "Yes")
    me = (new := room.phone("Bob")).me
    assert (me["inherited"], me["hand"], me["marks"], len(me["views"][0]["choices"])) == (True, (), {}, 3)
    assert "rope/Bob" not in me["notebook"]["marks"]
    assert new.note(cell="hall/Cy", mark="no") == 409
    new.note(inherited="keep")
    new.note(inherited="wipe")  # a late tap on the other button
    assert (new.me["hand"], new.me["marks"]) == (("rope",), MARKS)


@pytest.mark.parametrize("words", ["Free Bob's seat", "Bob's phone is dead"])
def test_a_wrong_or_borrowed_phone_does_not_take_the_owners_notes_along(room, bob, words):
    room.say(words, "Yes")
    wrong = room.phone("Bob")
    wrong.tap("wrong_phone", player="Bob"), wrong.tap("yes")
    assert (wrong.me, room.session.phones.notes("Bob").marks) == (None, MARKS)
