"""The time limit, and the last round."""

from random import Random

import pytest

from host.store import saves
from tests.lines import Line
from tests.random_games import random_game, random_sentences
from tests.support import ENVELOPE, OPEN, RIGHT, SUGGEST, Evening, make_game


def last_round(game=None, **world):
    table = Evening(game or make_game(), **world)
    table.say("Butler, start the last round", "Yes", gap=2)
    return table


def choose(table, player, *cards):
    for picks in (*zip(cards), ()):
        reply = table.answer(next(view for view in table.views if view.seat == player), *picks)
    return reply


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        (["We have half an hour"], 30),
        (["Finish by eight"], 60),
        (["Butler, the kids need to be in bed by quarter to eight, so let's be done by then"], 45),
        (["Butler, set a time limit", "Ten"], 10),
        (["We have five minutes", "Yes"], 5),
    ],
)
def test_a_limit_is_set(words, minutes):
    assert Evening(make_game()).say(*words).one("time_limit")["seconds"] == 60 * minutes


@pytest.mark.parametrize(
    "talk", ["Dinner's in twenty minutes", "The film starts at eight", "Give me a minute"]
)
def test_talk_of_time_sets_none(talk):
    table = Evening(make_game())
    assert (table.say(talk), table.session.deadline) == ([], None)


def test_a_time_that_has_passed_is_refused():
    assert Evening(make_game()).say("Butler, finish by six").refusal == "limit_too_long"


def test_it_can_be_changed_taken_back_and_dropped():
    table = Evening(make_game())
    assert table.say("We have half an hour", "We have half an hour") == []
    assert table.say("Give us ten more minutes").one("time_limit")["seconds"] == 40 * 60 - 30
    assert table.say("Take that back").one("time_limit")["seconds"] == 30 * 60 - 30
    assert table.say("We have twenty minutes").said.only("offer_limit")
    assert table.say("No", "Butler, no time limit").one("time_limit")["seconds"] is None
    assert table.wait(3600) == []


def test_there_are_two_warnings_and_witnesses_and_then_time_is_up():
    table = Evening(make_game())
    table.say("We have half an hour", gap=0)
    assert table.wait(5 * 60) == []
    reply = table.wait(25 * 60 - 1)
    assert (reply.said.times("time_left"), set(reply.types)) == (2, {"cleared"})
    assert table.wait(6).types == ["last_round"]


def test_a_pause_and_a_stop_hold_the_clock_but_the_hosts_speech_does_not():
    spoken = [0]
    table = Evening(saving=True)
    table.session.world.real_clock = lambda: table.now + spoken[0]
    table.session.begin(make_game())
    table.say("We have half an hour", "Pause the game", gap=0)
    table.wait(3600)
    table.say("Resume the game", gap=0)
    spoken[0] += 600
    table.wait(10)
    assert table.say("How much time is left?").said.only("time_left_until", time="20 minutes")
    table.session.close()
    table = Evening(saving=True)
    table.session.resume(*saves.Save.reopen(saves.saved_paths()[-1]))
    assert "20 minutes" in table.lines[-1]["text"]
    assert "last_round" not in table.wait(19 * 60).types
    assert "last_round" in table.wait(65).types


def test_an_accusation_that_is_under_way_at_the_limit_is_heard_out():
    table = Evening(make_game())
    table.say("Butler, we have one minute", gap=55)
    assert "last_round" not in table.say(RIGHT, gap=50).types
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_a_suggestion_that_is_never_answered_does_not_hold_the_last_round_up():
    table = Evening(make_game())
    table.say("Butler, we have one minute", gap=55)
    assert "last_round" not in table.say(SUGGEST).types
    assert "last_round" in table.wait(30).types


def test_private_choices_stay_private_and_are_judged_with_the_last():
    table = last_round(make_game(computers={"Cy": "easy"}), has_private_screen=True)
    reply = choose(table, "Ann", *ENVELOPE)
    assert (reply.said.only("has_chosen", player="Ann"), "suspect" in reply.one("last_accusation")) == (
        True,
        False,
    )
    assert table.say("Ann accuses Green with the rope in the hall").refusal == "accused_in_private"
    over = choose(table, "Bob", *ENVELOPE).one("game_over")
    assert (over["winner"], over["tied"]) == ("Ann", ["Bob"])


def test_papers_are_read_out_in_any_words_and_can_be_mended():
    table = last_round()
    assert table.say("I wrote Plum with the rope in the hall").said.only(
        Line("last_read_back", player="Ann"), Line("next_answer", player="Bob")
    )
    table.say("No, the library", "Green, knife", "Study", "No, it's Cy", gap=4)
    assert table.state.guesses == {"Ann": ("plum", "rope", "library"), "Cy": ("green", "knife", "study")}
    assert table.say(OPEN, gap=2).said.only("confirm_open_early", players="Bob")
    assert table.say("No", "Mustard, rope, hall").said.ends("all_have_accused")
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_one_who_reads_out_a_second_paper_is_asked_whose_it_is():
    table = last_round()
    assert table.say("Plum, rope, hall", "Green, knife, study", by="Ann").said.begins("whose_last_accusation")
    assert table.say("Cy", by="Ann").one("last_accusation")["player"] == "Cy"


@pytest.mark.parametrize(
    "lines",
    [
        [("Bob", "Was it Green with the knife in the study?"), ("Bob", "Plum, knife, library")],
        [("Bob", "Green, knife, study"), ("Bob", "Plum, knife, library"), ("Bob", "Mine")],
        [("Dee", "I bet it's Green, knife, study"), (None, "Bob says Plum with the knife in the library")],
        [("Ann", "Bob accuses Green with the knife in the study"), ("Bob", "Plum, knife, library")],
        [(None, "Plum, knife, library"), (None, "No, that was Bob's")],
    ],
)
def test_a_paper_goes_to_its_owner_whatever_else_is_said(lines):
    table = Evening(make_game(players=4))
    table.say("Dee accuses Green with the rope in the hall", OPEN, "Butler, start the last round", "Yes")
    for voice, words in lines:
        table.say(words, by=voice, gap=4)
    assert table.state.guesses == {"Bob": ENVELOPE}


def test_a_question_about_one_paper_does_not_swallow_the_next():
    table = last_round()
    table.say("Plum, rope, hall", "Green, knife, study", by="Ann", gap=4)
    table.say("Plum, knife, library", by="Cy")
    assert table.state.guesses == {"Ann": ("plum", "rope", "hall"), "Cy": ENVELOPE}


def test_what_is_typed_on_a_phone_is_its_own_seats_and_reaches_no_other_screen():
    table, shown = last_round(), []
    table.session.world.witnesses.append(shown.append)
    table.say("Green, rope, hall", "Bob had Plum, knife, library", seat="Ann")
    assert (table.state.guesses.keys(), table.state.read_out, shown) == ({"Ann"}, (), [])


def test_a_paper_goes_to_the_player_who_has_just_been_named():
    table = last_round()
    assert table.say("It's Cy's turn", "Plum, knife, library").one("last_accusation")["player"] == "Cy"


def test_a_verdict_after_the_limit_can_still_be_moved():
    table = Evening(make_game())
    table.say("Butler, we have one minute", gap=55)
    table.say("I accuse Green with the rope in the hall", gap=52)
    table.say(OPEN, "No, that was Bob", "Yes", gap=10)
    assert table.state.out == {"Bob"}


def test_so_many_more_minutes_never_shorten_the_game():
    table = Evening(make_game())
    table.say("We have half an hour", gap=0)
    assert table.say("Butler, five more minutes").one("time_limit")["seconds"] == 35 * 60


def test_the_limit_can_be_kept_without_witnesses():
    table = Evening(make_game())
    table.say("We have half an hour", "No more witnesses", "Give us five more minutes")
    assert table.wait(36 * 60).types == ["last_round"]


def test_more_time_calls_the_last_round_off():
    table = last_round()
    assert table.say("Give us ten more minutes").types == ["play_resumed", "time_limit"]
    assert table.say(SUGGEST).one("suggestion")["player"] == "Ann"


def test_the_screens_keep_to_the_voice_in_the_reveal():
    table = last_round(style="theatre")
    table.say("Plum, rope, hall", OPEN, gap=2)
    table.say("Yes", gap=0)
    assert (table.session.snapshot.view.winner, table.session.snapshot.accusation.revealed) == (None, ())
    table.wait(15)
    assert table.session.snapshot.view.winner == "Ann"


@pytest.mark.seeds(8)
def test_any_evening_with_a_limit_comes_to_an_end_and_can_be_resumed(seed):
    table, rng = Evening(random_game(seed, with_computers=seed % 2), saving=True), Random(seed)
    table.say("Butler, we have five minutes")
    for sentence in random_sentences(table.state.table, rng, 40):
        table.say(sentence)
    assert saves.load(saves.saved_paths()[-1]).game.state == table.state
    table.wait(120)
    table.say(OPEN, "Butler, yes", gap=5)
    assert table.state.phase == "over"
