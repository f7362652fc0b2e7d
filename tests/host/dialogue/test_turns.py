import pytest

from grammars.en.replies import line
from tests.lines import Line, either, read_back
from tests.support import OPEN, SUGGEST, WRONG, Evening, Reply, make_game


@pytest.fixture
def table():
    return Evening(make_game(players=4))


def test_the_read_back_names_the_suggester_and_the_order(table):
    reply = table.say(SUGGEST)
    assert reply.one("suggestion")["order"] == ["Bob", "Cy", "Dee"]
    assert reply.said.begins(
        read_back("Ann", "Mustard", "rope", "kitchen"), Line("order", player="Bob", others=("Cy", "Dee"))
    )


def test_one_report_stands_for_those_who_passed_before(table):
    reply = table.say(SUGGEST, "Dee showed me a card")
    assert [(e["type"], e["player"]) for e in reply[:4]] == [
        ("passed", "Bob"),
        ("passed", "Cy"),
        ("refuted", "Dee"),
        ("turn", "Bob"),
    ]
    assert reply.said.ends(Line("your_turn", player="Bob"), Line("called", room="kitchen"))


def test_table_talk_gets_silence_and_butler_always_an_answer(table):
    assert table.say("I suggest we order pizza") == table.say("Yes") == table.say("the dagger") == []
    assert table.say("Butler, is it raining?").said.ends("your_turn", player="Ann")


def test_the_wake_word_can_be_required_but_not_for_an_answer():
    table = Evening(make_game(), wake_word=True)
    assert table.say(SUGGEST) == table.say("Pause") == []
    assert table.say(f"Butler, {WRONG}", OPEN).one("accusation")["player"] == "Ann"


def test_only_what_is_missing_is_asked_for_and_it_expires(table):
    assert table.say("Was it Plum in the hall?").said.only("ask_weapon")
    assert table.say("The dagger").one("suggestion")["weapon"] == "knife"
    assert table.say("I suggest Plum with the rope in the hall or the study").said.only(
        either("hall", "study")
    )
    table.wait(60)
    assert (table.say("The study").said, len(table.state.record)) == ("", 1)


@pytest.mark.only("typed")
def test_a_card_of_another_edition_is_named_and_asked_for_again(table):
    assert table.say("I suggest Dr Orchid with the rope in the hall").said.only(
        Line("foreign_card", card="Orchid"), "ask_suspect"
    )


def test_corrections_replace_the_suggestion(table):
    first = table.say("I suggest it was me with the rope in the library").one("suggestion")
    second = table.say("No, the hall").one("suggestion")
    third = table.say("No, it's Cy").one("suggestion")
    assert (first["suspect"], second["room"], second["replaces"]) == ("scarlet", "hall", first["seq"])
    assert (third["player"], third["suspect"], third["room"], third["replaces"]) == (
        "Cy",
        "plum",
        "hall",
        second["seq"],
    )
    assert third["order"] == ["Dee", "Ann", "Bob"]
    assert table.say("Cancel that").said.only("cancelled", Line("your_turn", player="Ann"))
    assert table.state.suggestions == ()


@pytest.mark.parametrize("deal", ["draw", "digital"])
@pytest.mark.parametrize(
    "words",
    [
        "Not the kitchen, the hall", "The hall, not the kitchen", "Make it the hall", "Hang on, the hall",
        "Scratch that, hall", "Nope, hall", "The hall instead", "No, I suggest Mustard with the rope in the hall",
        "Sorry, Ann suggests Mustard with the rope in the hall",
    ],
)  # fmt: skip
def test_corrections_as_people_word_them(words, deal):
    reply = Evening(make_game(deal=deal)).say(SUGGEST, words, gap=1)
    assert (reply.types, reply.said.begins(read_back("Ann", "Mustard", "rope", "hall"))) == (
        ["suggestion"],
        True,
    )


@pytest.mark.parametrize(("seconds", "player"), [(2, "Ann"), (15, "Bob")])
@pytest.mark.only("spoken")
def test_nearly_the_same_suggestion_spoken_at_once_is_a_second_try(table, seconds, player):
    table.say(SUGGEST, gap=seconds)
    table.say("I suggest Mustard with the rope in the hall")
    assert (table.state.suggestions[-1].player, table.state.suggestions[-1].cards[2]) == (player, "hall")


@pytest.mark.parametrize(
    ("between", "words", "gap", "players"),
    [
        ([], "Sorry, I suggest Green with the wrench in the hall", 7, ["Ann", "Bob"]),
        ([], "No, I suggest Green with the wrench in the hall", 7, ["Ann"]),
        ([], "Actually, I suggest Mustard with the rope in the hall", 30, ["Ann", "Bob"]),
        ([], f"I said {SUGGEST}", 30, ["Ann"]),
        ([], "That's wrong, I suggest Mustard with the rope in the hall", 10, ["Ann"]),
        ([], "No luck, I suggest Green with the wrench in the hall", 10, ["Ann", "Bob"]),
        (["I have none of those"], "No, I suggest Mustard with the rope in the hall", 2, ["Ann"]),
    ],
)
def test_a_second_try_is_told_from_the_next_players_move(table, between, words, gap, players):
    assert table.say(SUGGEST, *between, words, gap=gap).said.begins(read_back(players[-1]))
    assert [suggestion.player for suggestion in table.state.suggestions] == players


@pytest.mark.parametrize(
    ("words", "last"),
    [
        ("Nope, I have none of those", "passed"), ("Sorry, Bob showed me a card", "turn"),
        ("No, nobody showed a card", "unrefuted"),
    ],
)  # fmt: skip
def test_answers_that_begin_like_corrections(table, words, last):
    assert table.say(SUGGEST, words).types[-1] == last


def test_a_correction_with_a_reason_is_not_lost_in_silence(table):
    words = SUGGEST, "No, the hall, I'm in the hall"
    assert table.say(*words, gap=2).one("suggestion")["room"] == "hall"
    assert Evening(make_game(), sorter=None).say(*words, gap=2).said.begins("not_understood")


def test_a_no_with_a_reason_closes_the_question(table):
    assert table.say("Bob is leaving the game", "No, he's only going to the toilet", "Yeah", gap=2) == []
    assert "Bob" in table.state.still_in


def test_a_protest_at_a_suggested_card_is_answered_unless_the_wake_word_is_required(table):
    assert table.say(SUGGEST, "No, not the kitchen", gap=2).said.only("what_was_wrong")
    assert table.say("The hall", gap=2).one("suggestion")["room"] == "hall"
    strict = Evening(make_game(deal="digital"), wake_word=True)
    assert strict.say(f"Butler, {SUGGEST}", "Sorry, pass the crisps", gap=1) == []


def test_a_second_try_after_the_host_has_answered_is_not_given_to_the_next_player():
    table = Evening(make_game(deal="digital"))
    assert (
        table.say(SUGGEST, "No, I suggest Mustard with the rope in the hall", gap=4).refusal
        == "too_late_to_correct"
    )


def test_a_protest_puts_off_the_answer_from_the_hands_but_only_once():
    table = Evening(make_game(deal="digital"))
    assert table.say(SUGGEST, "No no, the other one", gap=2).said
    assert (table.say("No, not that", gap=4).types, table.state.phase) == ([], "refuting")
    table.wait(20)
    assert table.state.phase != "refuting"


def test_a_suggester_can_note_the_card_shown_until_their_next_suggestion(table):
    table.say(SUGGEST, "Cy showed me a card", "I suggest Plum with the gun in the hall")
    (note,) = table.views
    table.answer(note, "rope")
    assert (note.seat, table.state.suggestions[0].shown) == ("Ann", {"Cy": "rope"})


def test_in_here_is_where_the_pawn_was_called_and_is_otherwise_asked(table):
    assert table.say("I suggest Plum with the rope in here").said.only("ask_room")
    assert (
        table.say(SUGGEST, "Bob showed me a card", "I suggest Plum with the gun in here").one("suggestion")[
            "room"
        ]
        == "kitchen"
    )


def test_the_host_keeps_up_with_silent_turns_and_unreported_answers(table):
    assert table.say("Cy suggests Plum with the rope in the hall").one("turn")["player"] == "Cy"
    assert table.say(SUGGEST).one("suggestion")["player"] == "Dee"
    assert table.say("Next turn").types == ["turn"]
    assert [suggestion.answers for suggestion in table.state.suggestions] == [{}, {}]


def test_just_after_a_shown_card_i_could_be_either(table):
    assert table.say(SUGGEST, "Cy showed me a card", "End my turn", gap=3).said.only(either("Ann", "Bob"))
    assert table.say("Ann").types == []
    assert table.say("End my turn").one("turn")["player"] == "Cy"


def test_the_same_news_twice_changes_nothing(table):
    assert table.say(SUGGEST, "I can show a card", "Bob showed me a card").refusal == "already_noted"
    assert table.say("Ann is done").types == []
    assert table.state.player == "Bob"


def test_a_shown_card_credited_to_the_wrong_player_is_mended(table):
    table.say(SUGGEST, "I can show a card", "No, it's Cy")
    assert (table.state.suggestions[-1].answers, table.state.player) == ({"Bob": False, "Cy": True}, "Bob")


@pytest.mark.only("spoken")
def test_a_late_answer_never_passes_for_the_next_player(table):
    table.say(SUGGEST)
    said_for_bob = table.hearing("I have none of those")
    table.session.hear(said_for_bob)
    table.session.hear(said_for_bob)
    assert table.state.suggestions[-1].answers == {"Bob": False}


@pytest.mark.parametrize(
    ("before", "sentence", "reason"),
    [
        ([], "I have none of those", "no_suggestion"),
        ([], OPEN, "no_accusation"),
        ([], "Take that back", "nothing_to_undo"),
        ([SUGGEST], "Ann showed me a card", "own_suggestion"),
        ([SUGGEST], "Cy has none", "out_of_turn"),
        ([SUGGEST], "Bob and Cy showed me a card", "only_one_shows"),
        ([WRONG, OPEN], "Ann suggests Plum with the rope in the hall", "is_out"),
        ([WRONG, OPEN], "Take that back", "verdict_stands"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_refusal_is_spoken_and_changes_nothing(table, before, sentence, reason):
    table.say("Whose turn is it", *before)
    state, reply = table.state, table.say(sentence)
    assert (reply.refusal, bool(reply.said), table.state) == (reason, True, state)


@pytest.mark.only("typed")
def test_a_line_past_the_limit_is_refused(table):
    assert table.say("x" * 1001).refusal == "too_long"


def test_take_that_back_works_repeatedly_and_says_where_play_stands(table):
    suggestion = table.say(SUGGEST).one("suggestion")
    passed = table.say("I have none of those").one("passed")
    refuted = table.say("Dee showed me a card").one("refuted")
    for event, standing in (
        (refuted, Line("waiting_answer", player="Cy")),
        (passed, Line("waiting_answer", player="Bob")),
        (suggestion, Line("your_turn", player="Ann")),
    ):
        reply = table.say("Take that back")
        assert (reply.one("undone")["undoes"], reply.one("turn")["player"]) == (event["seq"], "Ann")
        assert reply.said.ends(standing)


def test_hints_stop_once_followed(table):
    assert table.say(SUGGEST).said.has("hint_answer")
    assert not table.say("I can show a card", SUGGEST).said.has("hint_answer")


def test_pause_makes_the_host_deaf_until_resumed(table):
    assert table.say("Butler, pause", SUGGEST) == []
    assert table.say("Resume the game").said.only("your_turn", player="Ann")


def test_questions(table):
    assert table.say(SUGGEST, "Cy showed me a card", "What was the last suggestion?").said.only(
        Line("last_suggestion", player="Ann", cards="Mustard, rope, kitchen"), Line("showed", players="Cy")
    )
    assert table.say(WRONG, OPEN, "Who is still in?").said.only("still_in", players=("Ann", "Cy", "Dee"))
    assert table.say("Say that again").said.only("still_in", players=("Ann", "Cy", "Dee"))
    assert table.say("Butler, how do I accuse?").said.count("from any room")
    assert Evening(make_game("cluedo")).say("Butler, how do I accuse?").said.count("the centre of the board")


def test_a_magnifying_glass_is_remembered_until_after_the_suggestion(table):
    rolls = [table.say("Roll the dice").said for _ in range(12)]
    assert any(line("a_glass") in roll.lower() for roll in rolls)
    assert table.say(SUGGEST, "Bob showed me a card").said.has("draw_clue_card", player="Ann")
    classic = Evening(make_game("classic"))
    assert not any(line("a_glass") in classic.say("Roll the dice").said.lower() for _ in range(12))


def test_teams_answer_to_each_members_name():
    table = Evening(make_game(players=["Ann+Bob=scarlet", "Cy+Dee"]))
    assert table.say("Dee suggests Plum with the rope in the hall").one("suggestion")["player"] == "Cy+Dee"


def test_an_own_edition_works_at_once_and_alike_names_are_reported(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "extends: clue\nweapons: [No, frying pan, knife]\nrooms: [library, cellar, seller]"
    )
    table = Evening(make_game(str(tmp_path / "own.yaml"), ["Jon", "John", "[red]Bob"]))
    warnings = Reply(table.lines).said
    assert warnings.has("alike_cards", first="cellar", second="seller")
    assert warnings.has("alike_players", first="Jon", second="John")
    assert table.say("I suggest Plum with the No in the library").one("suggestion")["weapon"] == "no"
