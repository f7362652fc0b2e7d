"""What cannot be taken back needs the right speaker, and words that can only be meant for the host."""

import pytest

from tests.support import OPEN, RIGHT, WRONG, Evening, make_game


@pytest.fixture(params=["hands", "digital"])
def table(request):
    return Evening(make_game("classic", deal=request.param))


@pytest.mark.parametrize("by", [None, "Ann", "Cy"])
@pytest.mark.parametrize(
    "talk",
    [
        "I bet it was Plum, in the library, with the knife.",
        "Bob thinks it's Green with the wrench in the hall",
        "Last time it was Plum with the rope in the hall",
        "If I say Green with the rope in the study, will you show me one?",
        "Who's winning? It's Cy.",
    ],
)
def test_talk_draws_nothing_from_the_hands_and_skips_nobody(table, talk, by):
    assert (table.say(talk, gap=60, by=by).types, table.state.player) == ([], "Ann")


def test_a_plain_suggestion_in_the_tables_own_words_is_answered(table):
    assert "refuted" in table.say("I'm in the kitchen, so let's say Mustard with the rope").types


def test_an_accusation_that_someone_answers_is_not_answered_from_the_hands_unasked(table):
    assert table.say(WRONG, "I've got one", gap=10).types == []


@pytest.mark.parametrize("between", ["Does anyone want tea?", "Pass the crisps"])
def test_a_bare_yes_counts_only_as_the_very_next_thing_said(table, between):
    assert table.say("Bob has to leave", between, "Yes please", "Yeah", gap=3).said.only("if_you_mean_me")
    assert table.say("Butler, yes").one("left")["player"] == "Bob"


def test_nor_does_it_count_from_another_player(table):
    table.say("Bob has to leave", gap=2, by="Cy")
    assert table.say("Yes", gap=2, by="Cy").types == []
    assert table.say("Yes", by="Bob").one("left")["player"] == "Bob"


def test_nor_does_it_start_a_new_game(table):
    game = table.session.game
    table.say("Let's play again", "Do you want a biscuit?", "Yes", gap=2)
    assert table.session.game is game


@pytest.mark.parametrize("words", ["Good night", "Goodbye", "I quit", "Night night, everyone"])
def test_only_a_line_for_the_host_ends_the_evening(table, words):
    table.say(words)
    assert not table.session.finished


def test_only_the_accusers_voice_opens_the_envelope(table):
    table.say(RIGHT, by="Ann")
    assert table.say(OPEN, by="Bob", gap=2).said.only("only_the_accuser", player="Ann")
    assert table.say(OPEN, by="Ann").one("game_over")["winner"] == "Ann"


@pytest.mark.parametrize(
    "words",
    [
        "Can I open the envelope?", "should i open the envelope", "I won't open the envelope",
        "Wait till I open the envelope", "I'll open the envelope later", "Do I have to say open the envelope",
    ],
)  # fmt: skip
def test_and_not_while_it_wavers(table, words):
    table.say(WRONG, words, by="Ann", gap=2)
    assert table.state.verdicts == ()


def test_other_players_banter_does_not_change_an_accusation(table):
    table.say(RIGHT, by="Ann", gap=2)
    assert [table.say(words, by="Bob", gap=2) for words in ("No!", "It's the hall, I'm telling you")] == [
        [],
        [],
    ]
    assert table.say(OPEN, by="Ann").one("accusation")["correct"]


@pytest.mark.parametrize(
    ("words", "by"),
    [
        ("I wonder if it's Plum in the library with the knife", "Ann"),
        ("Hmm, maybe Green, rope, study", "Ann"),
        ("Scarlet with the revolver in the hall. No, hang on", "Ann"),
        ("I think it was Plum in the library with the knife", None),
        ("Plum, in the library, with the knife", "Cy"),
    ],
)
def test_musing_and_cards_out_of_turn_draw_nothing_from_the_hands(words, by):
    table = Evening(make_game(deal="digital"))
    table.say(words, by=by, gap=60)
    assert not any(entry.answers for entry in table.state.record)


def test_one_who_was_put_out_by_mistake_is_offered_the_way_back():
    table = Evening(make_game())
    table.say(WRONG, OPEN, "Butler, you misheard me", "Yes")
    assert "Ann" in table.state.still_in


def test_in_a_check_an_answered_accusation_was_a_suggestion():
    table = Evening(make_game(mode="check"))
    table.say(WRONG, by="Ann", gap=3)
    table.say("I've got one", by="Bob", gap=3)
    assert (table.say(OPEN, by="Ann").refusal, table.state.verdicts) == ("no_accusation", ())


def test_the_envelope_asked_for_after_three_bare_cards_gets_a_read_back_and_no_verdict():
    table = Evening(make_game())
    table.say("Plum, in the library, with the knife", OPEN, gap=3)
    assert (table.session.snapshot.accusation.player, table.state.verdicts, table.state.record) == (
        "Ann",
        (),
        (),
    )


def test_an_accusation_takes_no_card_from_anothers_talk():
    table = Evening(make_game("classic"))
    table.say("I am making my final accusation", "It was Professor Plum", "In the library", by="Ann", gap=2)
    table.say("She's going to say the rope", by="Bob", gap=2)
    table.say(OPEN, by="Ann")
    assert table.state.verdicts == ()


def test_the_envelope_stays_shut_once_the_accuser_has_named_another_card():
    table = Evening(make_game("classic"))
    table.say(
        WRONG, "Bob has been sitting on that rope all night, and the revolver's a fine gun", OPEN, by="Ann"
    )
    assert table.state.verdicts == ()


def test_what_another_player_thinks_gets_silence(table):
    assert table.say("Bob thinks it's Green with the wrench in the hall") == []
