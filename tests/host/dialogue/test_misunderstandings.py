"""What people blurt out at a read-back or a question must not be taken for something else."""

import pytest

from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game

CHARACTERS = ("Scarlet", "Mustard", "Plum")
TEAMS = ("Ann+Dee", "Bob+Cy")
GREEN_FOR_PLUM = RIGHT.replace("Plum", "Green")


@pytest.mark.parametrize(
    "talk", ["Wait, wait", "Hang on, wait", "No, what?", "No, stay", "Sorry, there", "No, open", "No, while"]
)
def test_a_word_that_only_resembles_a_card_corrects_nothing(talk):
    table = Evening(make_game())
    assert "Ann accuses: Plum, dagger, library." in table.say(RIGHT, talk).said
    table = Evening(make_game(deal="digital"))
    assert table.say(SUGGEST, talk, gap=1).types == []


@pytest.mark.parametrize("slip", ["No, the libary", "No, the library"])
def test_a_lone_card_may_still_have_a_typing_slip(slip):
    assert "Green, rope, library" in Evening(make_game()).say(WRONG, slip).said


def test_an_answer_that_only_resembles_a_card_changes_no_other_card():
    reply = Evening(make_game()).say("I accuse Plum with the knife", "What?", "The library")
    assert reply.said.startswith("Ann accuses: Plum, dagger, library.")


def test_a_second_try_at_an_accusation_needs_no_wake_word():
    table = Evening(make_game(), wake_word=True)
    assert table.say(f"Butler, {WRONG}", f"No, {RIGHT}", OPEN).one("game_over")["winner"] == "Ann"


def test_another_accusation_without_the_wake_word_brings_the_read_back_again():
    table = Evening(make_game(), wake_word=True)
    reply = table.say(f"Butler, {WRONG}", RIGHT.replace("I accuse", "Bob accuses"))
    assert "Ann accuses: Green, rope, kitchen." in reply.said


@pytest.mark.parametrize("wake_word", [False, True])
@pytest.mark.parametrize(
    "refusal",
    [
        "No, Butler, he's only getting a drink",
        "Butler, no, he's staying",
        "Oh no, he's only getting a drink",
        "Um, no, he's staying",
        "No, it's Bob's turn",
    ],
)
def test_any_no_closes_a_question_before_a_stray_yes_can_confirm_it(refusal, wake_word):
    table = Evening(make_game(deal="digital"), wake_word=wake_word)
    assert table.say("Butler, Bob is leaving the game", refusal, gap=2).said.startswith("Nothing changes.")
    assert (table.say("Yeah").types, table.state.still_in) == ([], ("Ann", "Bob", "Cy"))


@pytest.mark.parametrize("correction", ["No, it was Plum", "Sorry, it's Plum", "It's Plum"])
@pytest.mark.parametrize(
    ("speaker", "read_back"), [("Scarlet", "Scarlet accuses: Plum,"), ("Plum", "Plum accuses: Green,")]
)
def test_a_character_who_is_also_a_player_may_be_the_suspect_or_the_accuser(correction, speaker, read_back):
    table = Evening(make_game(players=CHARACTERS))
    assert table.say(GREEN_FOR_PLUM, correction).said == "Who is accusing? Scarlet or Plum?"
    assert table.say(OPEN).types == ["refused"]
    assert table.say(speaker).said.startswith(read_back)


@pytest.mark.parametrize(("speaker", "suspect"), [("Scarlet", "plum"), ("Plum", "mustard")])
def test_a_character_who_is_also_a_player_may_be_the_suspect_or_the_suggester(speaker, suspect):
    table = Evening(make_game(players=CHARACTERS))
    assert table.say(SUGGEST, "No, it was Plum", gap=2).said == "Who is suggesting? Scarlet or Plum?"
    table.say(speaker)
    assert [(s.player, s.cards[0]) for s in table.state.suggestions] == [(speaker, suspect)]


@pytest.mark.parametrize(
    ("accusation", "correction", "reply"),
    [
        (RIGHT, "No, it's Plum", "Plum accuses: Plum,"),
        (WRONG, "No, I'm Plum", "Plum accuses: Green,"),
        (WRONG, "No, it was Scarlet", "Green or Scarlett?"),
    ],
)
def test_who_spoke_is_not_asked_where_it_is_plain(accusation, correction, reply):
    assert Evening(make_game(players=CHARACTERS)).say(accusation, correction).said.startswith(reply)


def test_a_check_asks_who_spoke_if_someone_cuts_in_on_the_announced_player():
    table = Evening(make_game(mode="check"))
    assert table.say("It's Bob", f"Me first, Ann here, {WRONG}", gap=2).said == "Who is accusing?"


@pytest.mark.parametrize(
    ("lead", "reply"),
    [("I'm Plum", "Ann or Cy?"), ("Professor Plum here", "Ann or Cy?"), ("It can't be Plum", "Ann accuses:")],
)
def test_a_speaker_may_introduce_themselves_by_character(lead, reply):
    assert Evening(make_game()).say(f"{lead}, {WRONG}").said.startswith(reply)


@pytest.mark.parametrize(
    "talk",
    ["Nobody showed a card, except Cy", "Bob is done, or what", "I don't want to, you know, end my turn"],
)
def test_a_command_that_its_own_sentence_takes_back_is_not_obeyed(talk):
    assert Evening(make_game()).say(SUGGEST, talk).types == []


@pytest.mark.parametrize("talk", [f"{OPEN}, no wait", f"{OPEN}, no"])
def test_second_thoughts_after_the_phrase_are_answered(talk):
    reply = Evening(make_game()).say(WRONG, talk)
    assert (reply.types, "Ann accuses:" in reply.said) == ([], True)


def test_a_team_speaks_in_the_plural():
    table = Evening(make_game(players=TEAMS))
    assert table.say(SUGGEST.replace("I ", "We ")).one("suggestion")["player"] == "Ann+Dee"
    assert table.say("Cy showed us a card", "End our turn").one("turn")["player"] == "Ann+Dee"
    assert table.say(RIGHT.replace("I accuse", "We're accusing"), OPEN).one("accusation")["correct"]


def test_the_plural_is_only_talk_where_nobody_is_in_a_team():
    assert Evening(make_game()).say(WRONG.replace("I ", "We ")) == []
