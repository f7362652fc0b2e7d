"""The right player wins, goes out, or loses a turn. Ann, Bob and Cy play, in that order."""

import pytest

from host.store import saves
from tests.lines import Line, accuses, either
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game

SWITCH = Line("or_was_it", other="Ann")


def shown_a_card(seconds_ago, edition="classic", deal="draw", **world):
    table = Evening(make_game(edition, deal=deal), **world)
    if deal == "draw":
        table.say(SUGGEST, "Cy showed me a card", gap=0)
    else:
        assert table.say(SUGGEST, gap=3).said.has("show_now", player="Ann")
    table.wait(seconds_ago)
    return table


@pytest.mark.parametrize("deal", ["draw", "hands", "digital"])
@pytest.mark.parametrize("seconds", [8, 12, 600])
def test_while_two_could_be_accusing_the_read_back_names_both_and_the_phrase_takes_the_first(seconds, deal):
    table = shown_a_card(seconds, deal=deal)
    assert table.say(RIGHT).said.begins(accuses("Bob", "Plum", "knife", "library"), SWITCH)
    assert table.say(OPEN).one("game_over")["winner"] == "Bob"


@pytest.mark.parametrize(
    "words", [["No, it's Ann"], ["It's Ann"], ["No, that was Ann"], ["Ann", "Ann"], ["No, it's me", "Ann"]]
)
def test_the_other_player_can_take_it(words):
    table = shown_a_card(12)
    assert table.say(RIGHT, *words).said.only(accuses("Ann", "Plum", "knife", "library"), "if_final")
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


@pytest.mark.parametrize(
    "said",
    [
        [RIGHT, "No, the hall"],
        ["I accuse Plum with the knife", "The library"],
        [RIGHT, f"No, {WRONG}"],
        ["The rope is revealed", RIGHT],
        ["It's Bob's turn", RIGHT],
    ],
)
def test_the_other_player_is_still_named_after(said):
    assert shown_a_card(12).say(*said).said.has(SWITCH)


@pytest.mark.parametrize(
    "said", [["Ann is done", RIGHT], ["Bob is done", RIGHT], [RIGHT.replace("I accuse", "Bob accuses")]]
)
def test_nobody_else_is_named_once_the_accuser_is_plain(said):
    read_out = shown_a_card(12).say(*said).said
    assert not any(map(read_out.has, ("or_was_it", "or_was_it_character", "or_was_it_too_soon", "if_it_was")))


@pytest.mark.parametrize(
    ("report", "seconds", "named"),
    [([], 2, True), (["Nobody showed a card"], 5, False), (["Nobody showed a card"], 30, True)],
)
def test_the_next_player_is_named_where_the_table_may_have_forgotten_to_pass_the_turn(report, seconds, named):
    said = Evening(make_game()).say(SUGGEST, *report, RIGHT, gap=seconds).said
    assert (said.begins(accuses("Ann")), said.has("or_was_it", other="Bob")) == (True, named)


def test_an_accusation_that_goes_to_one_who_is_out_does_not_stay_with_the_first():
    table = Evening(make_game())
    assert table.say(WRONG, OPEN, WRONG, "No, it's Ann").said.ends("accusation_dropped")
    assert table.say(OPEN).refusal == "no_accusation"


@pytest.mark.parametrize(
    "words", ["No, that was Ann", "No, it's Ann", "That was Ann", "Not Bob, Ann", "No, I'm Ann"]
)
@pytest.mark.parametrize(("accusation", "winner", "out"), [(RIGHT, "Ann", set()), (WRONG, None, {"Ann"})])
def test_a_verdict_is_moved_once_that_is_confirmed(words, accusation, winner, out):
    table = shown_a_card(12)
    verdict = table.say(accusation, OPEN).one("accusation")
    asked = table.say(words)
    assert asked.types == []
    assert asked.said.only("confirm_retrial", player="Ann", judged="Bob")
    reply = table.say("Yes")
    assert (reply.one("undone")["undoes"], reply.one("accusation")["player"]) == (verdict["seq"], "Ann")
    assert (table.state.winner, table.state.out, len(table.state.verdicts)) == (winner, out, 1)
    assert winner or reply.said.ends(Line("your_turn", player="Bob"), Line("called", room="kitchen"))


@pytest.mark.parametrize(
    "words",
    [
        ["No, that was Ann", "No", "Yes"],
        ["No, that was Ann", "Hm", "Yes"],
        ["Ann", "Yes"],
        ["No, that was Bob", "Yes"],
    ],
)
def test_otherwise_the_verdict_stands(words):
    table = shown_a_card(12)
    table.say(RIGHT, OPEN, *words)
    assert table.state.winner == "Bob"


@pytest.mark.parametrize("words", ["It's Ann's turn", "End my turn"])
def test_passing_the_turn_does_not_fix_a_verdict(words):
    table = shown_a_card(12)
    table.say(WRONG, OPEN, words, "No, that was Ann", "Yes")
    assert (table.state.out, table.state.player) == ({"Ann"}, "Bob")


def test_a_verdict_that_the_paper_envelope_has_overturned_stands():
    reply = shown_a_card(12).say(RIGHT, OPEN, "The envelope says I was wrong", "Yes", "No, that was Ann")
    assert reply.refusal == "verdict_stands"


def test_in_cluedo_the_table_hears_the_rule_before_it_moves_a_verdict_to_the_suggester():
    assert (
        shown_a_card(15, "cluedo").say(RIGHT, OPEN, "No, that was Ann").said.has("rule_not_after_suggesting")
    )


@pytest.mark.parametrize(
    "players", [("Scarlet", "Plum", "Cy"), ("Ann+Dee", "Bob", "Cy"), ("O'Neil", "Bob", "Cy")]
)
def test_the_phrase_that_the_read_back_offers_works(players):
    table = Evening(make_game(players=players))
    offered = table.say(SUGGEST, "Cy showed me a card", RIGHT).said.split('"')[1]
    assert table.say(offered, OPEN).one("game_over")["winner"] == players[0]


def test_the_other_players_character_may_be_meant_as_their_name():
    table = shown_a_card(12)
    assert table.say(RIGHT, "No, it's Scarlet").said.only("who_accuses", either("Bob", "Ann"))
    assert table.say("Ann", OPEN).one("game_over")["winner"] == "Ann"


def test_once_play_has_gone_on_the_verdict_stands():
    table = shown_a_card(12)
    table.say(WRONG, OPEN, SUGGEST, "No, that was Ann", "Yes")
    assert table.state.out == {"Bob"}


@pytest.mark.parametrize("words", ["No, it's Cy's turn", "No, it's Cy"])
def test_a_word_about_the_turn_after_a_verdict_is_about_the_turn(words):
    assert Evening(make_game()).say(WRONG, OPEN, words).one("turn")["player"] == "Cy"


def test_a_verdict_can_be_moved_in_a_check():
    table = Evening(make_game(mode="check"))
    table.say(WRONG, "Bob", OPEN, "No, that was me", "Cy", "Yes")
    assert table.state.out == {"Cy"}


def test_a_verdict_can_be_moved_after_a_resume_and_the_move_is_saved():
    table = shown_a_card(12, saving=True)
    table.say(WRONG, OPEN)
    table.session.close()
    table = Evening(saving=True)
    table.session.resume(*saves.Save.reopen(saves.saved_paths()[-1]))
    table.say("No, that was Ann", "Yes")
    assert saves.load(saves.saved_paths()[-1]).game.state.out == {"Ann"}


@pytest.mark.only("typed")
def test_phones_can_take_an_accusation_but_only_its_loser_gives_up_a_verdict():
    table = shown_a_card(12)
    table.say(RIGHT)
    assert table.tap("Cy", "correct_player", player="Cy").refusal == "only_yourself"
    assert table.tap("Ann", "correct_player", player="Ann").said.begins(accuses("Ann"))
    table.tap("Ann", "open")
    assert table.tap("Cy", "correct_player", player="Bob").refusal == "only_yourself"
    table.tap("Cy", "correct_player", player="Cy", gap=1)
    assert table.tap("Cy", "yes", gap=1).refusal == "only_yourself"
    assert table.tap("Ann", "yes").one("game_over")["winner"] == "Cy"


@pytest.mark.parametrize("deal", ["draw", "hands"])
@pytest.mark.parametrize("edition", ["classic", "cluedo"])
@pytest.mark.parametrize("words", ["Butler, I'm done", "End my turn", "Next turn"])
@pytest.mark.parametrize("answer", ["Ann", "It's Bob's turn", "Hm"])
def test_a_suggester_who_says_that_they_are_done_does_not_skip_the_next_player(edition, deal, words, answer):
    table = shown_a_card(10, edition, deal)
    assert table.say(words).said.ends(either("Ann", "Bob"))
    table.say(answer, gap=60)
    assert table.state.player == "Bob"


@pytest.mark.parametrize(
    ("seconds", "said", "words"),
    [
        (30, [], "Butler, I'm done"), (2, ["It's Bob's turn"], "Butler, I'm done"),
        (30, ["Cy showed me a card"], "End my turn"),
        (60, [RIGHT, "No, it's Ann"], "End my turn"), (60, [WRONG, "No, it's Ann", OPEN], "Butler, I'm done"),
    ],
)  # fmt: skip
def test_nor_does_one_who_has_only_just_finished(seconds, said, words):
    table = shown_a_card(seconds)
    assert table.say(*said, words, gap=3).said.ends(either("Ann", "Bob"))
    assert (table.say("Ann").said.begins("your_turn", player="Bob"), table.state.player) == (True, "Bob")


def test_later_it_is_the_next_player_who_is_done_and_that_can_be_put_right():
    table = shown_a_card(15)
    assert table.say("End my turn").one("turn")["player"] == "Cy"
    assert table.say("No, that was Ann").one("turn")["player"] == "Bob"


def test_with_digital_cards_the_suggesters_time_runs_from_when_they_see_the_card():
    table = shown_a_card(30, deal="digital")
    (pick,) = table.views
    table.answer(pick, pick.choices[0][0])
    table.wait(10)
    assert table.say("End my turn").said.only(either("Ann", "Bob"))


@pytest.mark.parametrize(("deal", "report"), [("draw", []), ("draw", ["Nobody showed a card"])])
@pytest.mark.parametrize("seconds", [0, 4, 10])
def test_in_cluedo_a_suggester_who_accuses_at_once_is_told_the_rule(deal, report, seconds):
    table = Evening(make_game("cluedo", deal=deal))
    reply = table.say(SUGGEST, *report, WRONG, gap=seconds)
    assert reply.refusal == "not_after_suggesting"
    assert reply.said.has("rule_not_after_suggesting")
    assert not reply.said.has("accusation")
    assert table.say(OPEN).types == ["refused"]
    assert table.say("It's Bob", OPEN).one("accusation")["player"] == "Bob"


@pytest.mark.parametrize("seconds", [0, 4, 15])
def test_in_cluedo_an_accusation_after_a_shown_card_is_the_next_players_with_word_of_the_rule(seconds):
    said = shown_a_card(seconds, "cluedo").say(RIGHT).said
    assert said.begins(accuses("Bob"))
    assert said.has("or_was_it_too_soon", other="Ann")


@pytest.mark.parametrize("words", ["No, it's Cy", "It's Cy"])
def test_the_speaker_of_a_half_finished_command_can_be_corrected(words):
    reply = Evening(make_game()).say("I accuse Plum with the knife", words, "The library")
    assert reply.said.begins(accuses("Cy", "Plum", "dagger", "library"))


@pytest.mark.parametrize(
    "words",
    [
        "Bob has none. Cy has none.",
        "Bob has none, Cy has none.",
        "Bob has none and Cy has none",
        "bob has none cy has none",
        "I have none of those. Cy has none.",
    ],
)
def test_two_answers_in_one_breath_both_count(words):
    assert Evening(make_game()).say(SUGGEST, words).types == ["passed", "passed", "unrefuted"]


@pytest.mark.parametrize("words", ["Sam accuses", "Sam, I accuse"])
@pytest.mark.parametrize("answers", [["Sam K"], ["Sam", "Sam Kay"]])
def test_a_name_that_two_players_share_is_never_guessed(words, answers):
    table = Evening(make_game(players=["Sam B", "Sam K", "Cy"]))
    asked = table.say("End my turn", WRONG.replace("I accuse", words)).said
    assert asked.only(either("Sam B", "Sam K")) or asked.only(either("Sam K", "Sam B"))
    assert table.say(OPEN).types == ["refused"]
    assert table.say(*answers, OPEN).one("accusation")["player"] == "Sam K"


def test_nor_in_a_correction_or_when_a_verdict_is_moved():
    table = Evening(make_game(players=["Cy", "Sam B", "Sam K"]))
    assert table.say(WRONG, "No, it's Sam").said.only(either("Sam B", "Sam K"))
    assert table.say("Cy", OPEN, "No, that was Sam").said.only(either("Sam B", "Sam K"))
    table.say("Sam K", "Yes")
    assert table.state.out == {"Sam K"}


def test_a_name_with_an_apostrophe_can_have_a_turn():
    table = Evening(make_game(players=["Ann", "Bob", "O'Neil"]))
    assert table.say("It's O'Neil's turn").one("turn")["player"] == "O'Neil"
