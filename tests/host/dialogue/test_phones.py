"""What phones change in a game: seats, the clock, shown cards, and what stays on the screens."""

import pytest

from grammars.en.replies import line
from host.web.moves import phone as moves
from tests.lines import Line, Said
from tests.support import OPEN, SUGGEST, WRONG, Evening, make_game, make_table


def with_phones(*arguments, **options):
    table = Evening(make_game(*arguments, **options), has_private_screen=True)
    for player in table.state.table.players:
        table.claim(player)
    return table


def labels(table, seat):
    return [move.label for move in moves.likely(table.session.snapshot, seat)]


def mend_of(table, seat):
    return table.session.conversation.mends(seat)[0]


def test_a_spoken_yes_frees_no_seat_once_the_host_has_said_something_else():
    table = with_phones()
    table.say("Free Bob's seat", SUGGEST, "Yes", gap=1)
    assert "Bob" in table.session.phones.held


def test_a_wrong_phone_takes_its_notes_along_and_a_new_deal_is_offered():
    table = with_phones(deal="digital")
    table.session.phones.change("Bob", marks={"rope/Cy": "no"})
    assert table.tap("Bob", "wrong_phone", player="Bob", gap=3).said.has("confirm_redeal", player="Bob")
    assert table.session.phones.notes("Bob").marks == {}
    assert table.say("Yes").said.begins("see_hands")


def test_an_open_form_holds_the_answer_from_the_hands():
    table = with_phones(deal="digital")
    table.say(SUGGEST, gap=2)
    table.tap("Ann", "correcting", gap=15)
    table.say("I have none of those")
    assert table.state.suggestions[-1].answers == {}
    table.tap("Ann", "as_it_was", gap=3)
    assert table.state.suggestions[-1].answers


def test_a_form_left_open_does_not_hold_the_game_for_ever():
    table = with_phones(deal="digital")
    table.say(SUGGEST, gap=1)
    table.tap("Ann", "correcting", gap=30)
    table.tap("Ann", "correcting", gap=10)
    assert table.state.suggestions[-1].answers


def test_one_tap_cancels_a_suggestion():
    table = with_phones(deal="digital")
    table.say(SUGGEST, gap=1)
    assert "Cancel my suggestion" in labels(table, "Ann")
    table.tap("Ann", "cancel")
    assert table.state.suggestions == ()


def test_the_two_player_look_comes_before_the_answer_and_the_suggestion_can_follow_it():
    table = with_phones("clue", 2, deal="digital")
    assert table.say(SUGGEST, gap=4).said.has("look_first_digital", player="Ann")
    assert ([view.seat for view in table.views], table.state.suggestions[-1].answers) == (["Ann"], {})
    assert table.say("Cancel that", gap=1).said.only("refuse_already_revealed")
    table.say("No, Green")
    assert (table.state.suggestions[-1].cards[0], len(table.state.looks)) == ("green", 1)
    assert table.state.suggestions[-1].answers


def test_with_real_cards_the_look_is_told_before_the_read_back():
    said = with_phones("clue", 2).say(SUGGEST).said
    assert said.begins("look_first", player="Ann", room="kitchen")


def test_only_cards_that_are_held_are_offered_and_either_player_can_correct_the_pick():
    table = with_phones()
    table.session.phones.change("Bob", own_cards=("rope", "kitchen", "hall"))
    table.session.phones.change("Ann", own_cards=("kitchen",))
    table.say(SUGGEST, "Bob showed me a card")
    note, pick = table.views
    assert [[card for card, _ in view.choices] for view in (note, pick)] == [
        ["mustard", "rope"],
        ["rope", "kitchen"],
    ]
    table.answer(note, "mustard")
    (pick,) = table.views
    assert (pick.seat, pick.lines) == ("Bob", (line("view_not_held", player="Ann", card="Colonel Mustard"),))
    table.answer(pick, "kitchen")
    table.answer(mend_of(table, "Bob"), "rope")
    assert [(view.seat, view.lines) for view in table.views] == [("Ann", ("rope",))]
    table.say("End my turn", "I suggest Plum with the gun in the hall")
    table.answer(mend_of(table, "Ann"), "mustard")
    assert table.state.suggestions[0].shown == {"Bob": "mustard"}


def test_a_card_shown_again_after_an_undo_pops_up_again():
    table = with_phones()
    table.say(SUGGEST)
    for _ in range(2):
        table.say("Bob showed me a card")
        table.answer(table.views[-1], "rope")
        (shown,) = table.views
        assert (shown.seat, shown.lines) == ("Ann", ("rope",))
        table.answer(shown)
        table.say("Take that back")


def test_showed_one_waits_for_the_pick():
    table = with_phones(deal="digital")
    table.say(SUGGEST)
    (pick,) = table.views
    snapshot = table.session.snapshot
    assert snapshot.answer_of(pick.seat) == "showing"
    assert Said(snapshot.waiting).only("waiting_for", players=Line("on_a_phone", players=pick.seat))
    assert Said(" ".join(snapshot.on_show)).has("show_now", players=pick.seat, player="Ann")
    table.answer(pick, pick.choices[0][0])
    assert (table.session.snapshot.answer_of(pick.seat), table.session.snapshot.waiting) == ("showed", "")


def test_two_things_said_at_once_are_both_shown_and_both_repeated():
    table = with_phones()
    said = table.say(WRONG, "End my turn").said
    assert said.begins("accusation_dropped")
    table.session.notify("A phone has taken Cy's seat.")
    assert " ".join(table.session.snapshot.on_show) == f"{said} A phone has taken Cy's seat."
    assert table.say("Say that again").said == said


def test_each_phone_is_offered_only_what_makes_sense():
    table = with_phones()
    assert [labels(table, seat) for seat in ("Ann", "Bob")] == [["Suggest…", "Accuse…", "End my turn"], []]
    table.say(SUGGEST)
    assert "Suggest…" not in labels(table, "Ann")
    assert [labels(table, seat) for seat in ("Bob", "Cy")] == [
        ["I have none of those", "I can show a card"],
        [],
    ]
    others = {
        move.intent: move for group in moves.others(table.session.snapshot, "Cy").values() for move in group
    }
    assert not others["suggest"].main
    assert others.keys().isdisjoint(("undo", "had_one", "reinstate", "was_right", "glass", "correct_player"))


UNEVEN = [
    f"Cy suggests {cards}"
    for cards in ("Scarlet, knife, kitchen", "Mustard, wrench, study", "White, revolver, lounge",
                  "Green, candlestick, library", "Peacock, lead pipe, ballroom")
]  # fmt: skip


@pytest.mark.parametrize("mend", [["Dee has five cards", "Cy"], ["We dealt from Cy"]])
def test_hands_dealt_from_another_seat_are_suspected_and_corrected(mend):
    table = Evening(make_game("classic", 4))
    for suggestion in UNEVEN:
        notice = table.say(suggestion, "Dee showed me a card").said
    assert notice.has("mend_sizes", player="Dee", count="five")
    assert not notice.has("mend_show")
    assert table.say(*mend).said.only("dealt_from", player="Cy")
    assert table.state.table.hand_sizes == {"Ann": 4, "Bob": 4, "Cy": 5, "Dee": 5}


def test_if_the_count_is_right_after_all_the_host_says_how_to_mend_an_answer():
    table = Evening(make_game("classic", 4))
    for suggestion in UNEVEN:
        table.say(suggestion, "Dee showed me a card")
    assert table.say("Dee has four cards").said.has("mend_show", player="Dee")


def test_a_remark_on_the_size_of_a_hand_gets_silence():
    table = Evening(make_game("classic", 4))
    assert [table.say(f"Ann has {count} cards") for count in ("five", "nine")] == [[], []]


def test_an_edition_sets_the_number_of_face_down_cards(tmp_path):
    (path := tmp_path / "themed.yaml").write_text("extends: cluedo\nface_down_cards: 5\n")
    table = Evening(make_game(str(path), 2, deal="digital"))
    assert (len(table.state.deal.face_down), make_table(str(path), 2).hand_sizes) == (5, {"Ann": 6, "Bob": 6})
    assert table.say("How does it work with two players?").said.count("five cards")


def test_with_digital_cards_the_next_turn_is_called_when_the_card_has_been_picked():
    table = with_phones(deal="digital")
    assert not table.say(SUGGEST, gap=60).said.has("your_turn")
    (pick,) = table.views
    table.answer(pick, pick.choices[0][0])
    assert Said(table.session.snapshot.on_show[0]).begins(
        Line("showed", players=pick.seat), Line("your_turn", player="Bob")
    )


def test_a_face_up_card_that_was_told_wrongly_is_struck_out_at_any_time():
    table = with_phones("cluedo", 4)
    table.say("The rope is face up", "The hall is face up", SUGGEST, "Bob showed me a card")
    assert table.say("The study is not face up") == []
    assert table.tap("Cy", "unreveal", card="rope").one("unrevealed")["card"] == "rope"
    table.say("The hall is not face up", "The study is face up")
    assert table.state.deal.face_up == ("study",)


def test_a_verdict_that_is_overturned_by_mistake_is_restored_without_blaming_the_envelope():
    table = with_phones()
    said = table.say(
        WRONG, OPEN, "The envelope says I was right", "Yes", "The envelope says I was wrong", "Yes"
    ).said
    assert said.begins("verdict_restored", Line("out_after_all", player="Ann"))
