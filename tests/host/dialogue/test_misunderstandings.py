"""What people blurt out at a read-back or a question must not be taken for something else."""

import pytest

from tests.lines import accuses, either
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game

CHARACTERS = ("Scarlet", "Mustard", "Plum")
TEAMS = ("Ann+Dee", "Bob+Cy")
GREEN_FOR_PLUM = RIGHT.replace("Plum", "Green")


@pytest.mark.parametrize(
    "talk", ["Wait, wait", "Hang on, wait", "No, what?", "No, stay", "Sorry, there", "No, open", "No, while"]
)
def test_a_word_that_only_resembles_a_card_corrects_nothing(talk):
    table = Evening(make_game(), sorter=None)
    assert table.say(RIGHT, talk).said.has(accuses("Ann", "Plum", "dagger", "library"))
    (table := Evening(make_game())).say(RIGHT, talk)
    waiting = table.session.snapshot.accusation
    assert waiting is None or waiting.cards == ("plum", "knife", "library")
    table = Evening(make_game(deal="digital"))
    assert table.say(SUGGEST, talk, gap=1).types == []


@pytest.mark.parametrize("slip", ["No, the libary", "No, the library"])
def test_a_lone_card_may_still_have_a_typing_slip(slip):
    assert Evening(make_game()).say(WRONG, slip).said.has(accuses("Ann", "Green", "rope", "library"))


def test_an_answer_that_only_resembles_a_card_changes_no_other_card():
    reply = Evening(make_game()).say("I accuse Plum with the knife", "What?", "The library")
    assert reply.said.begins(accuses("Ann", "Plum", "dagger", "library"))


def test_a_second_try_at_an_accusation_needs_no_wake_word():
    table = Evening(make_game(), wake_word=True)
    assert table.say(f"Butler, {WRONG}", f"No, {RIGHT}", OPEN).one("game_over")["winner"] == "Ann"


def test_another_accusation_without_the_wake_word_brings_the_read_back_again():
    table = Evening(make_game(), wake_word=True)
    reply = table.say(f"Butler, {WRONG}", RIGHT.replace("I accuse", "Bob accuses"))
    assert reply.said.has(accuses("Ann", "Green", "rope", "kitchen"))


@pytest.mark.parametrize("wake_word", [False, True])
@pytest.mark.parametrize(
    "refusal",
    [
        "No, Butler, he's only getting a drink",
        "Butler, no, he's staying",
        "Oh no, he's only getting a drink",
        "Um, no, he's staying",
        "No, it's Bob's turn",
        "I'm not leaving!",
        "He's staying",
        "Nah",
        "Cy, not Bob",
    ],
)
def test_any_no_closes_a_question_before_a_stray_yes_can_confirm_it(refusal, wake_word):
    table = Evening(make_game(deal="digital"), wake_word=wake_word)
    assert table.say("Butler, Bob is leaving the game", refusal, gap=2).said.begins("unchanged")
    assert (table.say("Yeah").types, table.state.still_in) == ([], ("Ann", "Bob", "Cy"))


def test_a_yes_with_a_reason_is_no_refusal():
    table = Evening(make_game())
    table.say("Bob is leaving the game", "Yes, he's not well", "Yes", gap=2)
    assert table.state.still_in == ("Ann", "Cy")


@pytest.mark.parametrize("correction", ["No, it was Plum", "Sorry, it's Plum", "It's Plum"])
@pytest.mark.parametrize(("speaker", "suspect"), [("Scarlet", "Plum"), ("Plum", "Green")])
def test_a_character_who_is_also_a_player_may_be_the_suspect_or_the_accuser(correction, speaker, suspect):
    table = Evening(make_game(players=CHARACTERS))
    assert table.say(GREEN_FOR_PLUM, correction).said.only("who_accuses", either("Scarlet", "Plum"))
    assert table.say(OPEN).types == ["refused"]
    assert table.say(speaker).said.begins(accuses(speaker, suspect))


@pytest.mark.parametrize(("speaker", "suspect"), [("Scarlet", "plum"), ("Plum", "mustard")])
def test_a_character_who_is_also_a_player_may_be_the_suspect_or_the_suggester(speaker, suspect):
    table = Evening(make_game(players=CHARACTERS))
    assert table.say(SUGGEST, "No, it was Plum", gap=2).said.only("who_suggests", either("Scarlet", "Plum"))
    table.say(speaker)
    assert [(s.player, s.cards[0]) for s in table.state.suggestions] == [(speaker, suspect)]


@pytest.mark.parametrize(
    ("accusation", "correction", "reply"),
    [
        (RIGHT, "No, it's Plum", ["who_accuses"]),
        (WRONG, "No, I'm Plum", [accuses("Plum", "Green")]),
        (WRONG, "No, it was Scarlet", [either("Green", "Scarlett")]),
    ],
)
def test_who_spoke_is_asked_only_where_it_is_in_doubt(accusation, correction, reply):
    assert Evening(make_game(players=CHARACTERS)).say(accusation, correction).said.begins(*reply)


@pytest.mark.parametrize(
    ("instead", "reply"),
    [
        ("No, it was Professor Plum", ["who_accuses", either("Mustard", "Plum")]),
        ("No, the hall", ["who_accuses", either("Mustard", "Plum")]),
        ("No, Plum", [accuses("Mustard", "Plum")]),
        ("No, it's Mustard", [accuses("Mustard", "Plum")]),
        (f"No, {RIGHT}", [either("Mustard", "Scarlet")]),
    ],
)
def test_a_correction_said_again_does_not_change_the_accuser(instead, reply):
    table = Evening(make_game(players=CHARACTERS))
    accusation = GREEN_FOR_PLUM.replace("I accuse", "Mustard accuses")
    assert table.say(accusation, "No, it was Plum", instead).said.begins(*reply)


def test_an_accusation_said_again_keeps_everyone_who_may_have_made_it():
    reply = Evening(make_game()).say(
        WRONG.replace("I accuse", "Cy accuses"), "It's Bob's turn", f"No, {RIGHT}"
    )
    assert reply.said.only(either("Cy", "Bob", "Ann"))


@pytest.mark.parametrize(
    ("instead", "standing"),
    [
        (f"No, {SUGGEST.replace('Colonel Mustard', 'Plum')}", [("Scarlet", "plum")]),
        ("Cancel that", []),
        ("Hm", []),
    ],
)
def test_a_suggestion_in_dispute_is_never_answered_from_the_hands(instead, standing):
    table = Evening(make_game(players=CHARACTERS, deal="digital"))
    table.say(SUGGEST, "No, it was Plum", instead, gap=2)
    table.wait(60)
    assert [(s.player, s.cards[0]) for s in table.state.suggestions] == standing


def test_the_phrase_that_ends_a_pause_needs_no_wake_word():
    table = Evening(make_game(), wake_word=True)
    assert table.say("Butler, pause the game", "Resume the game", f"Butler, {SUGGEST}").types == [
        "suggestion"
    ]


def test_a_check_asks_who_spoke_if_another_is_named_before_the_announced_player_accuses():
    table = Evening(make_game(mode="check"))
    assert table.say("It's Bob", f"Me first, Ann, {WRONG}", gap=2).said.only("who_accuses")


def test_a_character_in_the_talk_before_a_command_is_only_a_card():
    assert Evening(make_game()).say(f"It can't be Plum, {WRONG}").said.begins(accuses("Ann"))


@pytest.mark.parametrize(
    "talk",
    [
        "Nobody showed a card, but...",
        "Bob is done, or what",
        "I don't want to, you know, end my turn",
    ],
)
def test_a_command_that_its_own_sentence_takes_back_is_not_obeyed(talk):
    assert Evening(make_game()).say(SUGGEST, talk).types == []


@pytest.mark.parametrize("talk", [f"{OPEN}, no wait", f"{OPEN}, no", "Open the envelop. Oh, sorry"])
def test_second_thoughts_after_the_phrase_are_answered(talk):
    reply = Evening(make_game()).say(WRONG, talk)
    assert (reply.types, reply.said.has(accuses("Ann")) or reply.said.begins("cancelled")) == ([], True)


def test_a_team_speaks_in_the_plural():
    table = Evening(make_game(players=TEAMS))
    assert table.say(SUGGEST.replace("I ", "We ")).one("suggestion")["player"] == "Ann+Dee"
    assert table.say("Cy showed us a card", "End our turn").one("turn")["player"] == "Ann+Dee"
    assert table.say(RIGHT.replace("I accuse", "We're accusing"), OPEN).one("accusation")["correct"]


def test_a_team_can_overturn_its_verdict():
    table = Evening(make_game(players=(*TEAMS, "Eve")))
    reply = table.say(WRONG, OPEN, "The envelope says we were right", "Yes")
    assert reply.one("game_over")["winner"] == "Ann+Dee"


def test_one_of_a_team_is_told_that_leaving_takes_the_other_too():
    reply = Evening(make_game(players=(*TEAMS, "Eve"))).say("Dee is leaving the game")
    assert reply.said.begins("confirm_team_leaves", player=("Ann", "Dee"))


def test_the_plural_is_no_listed_sentence_where_nobody_is_in_a_team():
    assert Evening(make_game(), sorter=None).say(WRONG.replace("I ", "We ")) == []
