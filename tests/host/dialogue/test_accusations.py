from itertools import product

import pytest

from host.messages import Accusation
from tests.lines import Line, Said, accuses, either, read_back
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, make_game


@pytest.fixture
def table():
    return Evening(make_game())


def test_an_accusation_needs_its_read_back_and_the_phrase(table):
    assert table.say(RIGHT).said.begins(accuses("Ann", "Plum", "dagger", "library"))
    assert table.say("Yes").types == []
    reply = table.say(OPEN)
    assert (reply.one("accusation")["correct"], reply.one("game_over")["winner"]) == (True, "Ann")


def test_the_phrase_in_the_same_breath_does_not_count(table):
    assert table.say(f"{WRONG}. {OPEN}.").types == []


@pytest.mark.parametrize(
    "interruption", ["Cancel that", "No", "Wait", "Take that back", SUGGEST, "End my turn"]
)
def test_anything_else_withdraws_it(table, interruption):
    assert table.say(WRONG, interruption, OPEN).refusal == "no_accusation"


@pytest.mark.parametrize(
    "retort", ["You're wrong, I'll accuse", "You're wrong. I accuse", "Rubbish, I accuse"]
)
def test_a_retort_does_not_replace_it(table, retort):
    reply = table.say(RIGHT, f"{retort} Green with the rope in the hall")
    assert reply.said.begins("not_understood", accuses("Ann", "Plum", "dagger", "library"))
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_saying_whose_turn_is_next_does_not_change_the_accuser(table):
    table.say(WRONG, "Hurry up, it's Bob's turn")
    assert table.session.snapshot.accusation.player == "Ann"
    assert table.say("Then it's Bob's turn").said.only(either("Ann", "Bob"))


@pytest.mark.parametrize("lead", ["It's Bob,", "Watch this, Bob,"])
@pytest.mark.parametrize("command", [WRONG, SUGGEST])
@pytest.mark.parametrize("player", ["Ann", "Bob"])
def test_a_name_before_the_command_makes_the_host_ask_who_spoke(table, lead, command, player):
    assert table.say(f"{lead} {command}").said.only(either("Ann", "Bob"))
    assert table.say(player).said.begins((accuses if command == WRONG else read_back)(player))


@pytest.mark.parametrize("lead", ["Bob here.", "This is Bob,", "I'm Mustard,", "Colonel Mustard here,"])
def test_a_speaker_who_gives_their_name_is_not_asked_for_it(table, lead):
    table.say(f"{lead} {WRONG}")
    assert table.session.snapshot.accusation.player == "Bob"


def test_nor_is_the_player_whose_turn_it_is(table):
    assert table.say(f"Ann here, {WRONG}").said.begins(accuses("Ann"))


def test_it_expires(table):
    assert table.say(WRONG, gap=60).said.ends("accusation_dropped")
    assert table.say(OPEN).refusal == "no_accusation"


def test_its_cards_and_its_accuser_can_be_corrected(table):
    table.say("I accuse Plum with the knife in the hall", "No, the library")
    assert table.say("No, it's Cy", OPEN).one("game_over")["winner"] == "Cy"


def test_it_was_plum_is_never_an_accusation_and_earns_one_hint():
    table = Evening(make_game(), sorter=None)
    claim = "It was Plum with the knife in the library"
    assert table.say(claim).said.has("hint_claim")
    assert table.say(claim) == []
    assert table.say(OPEN).refusal == "no_accusation"


def test_every_wrong_accusation_sounds_the_same():
    others = [
        e
        for e in product(("green", "plum"), ("rope", "knife"), ("kitchen", "hall"))
        if e != ("green", "rope", "kitchen")
    ]
    assert len({str(Evening(make_game(envelope=envelope)).say(WRONG, OPEN)) for envelope in others}) == 1


def test_who_is_out_still_answers_and_the_last_player_does_not_win_by_default(table):
    table.say(WRONG, OPEN, WRONG, OPEN)
    assert table.say(SUGGEST).one("suggestion")["order"] == ["Ann", "Bob"]
    reply = table.say("Ann showed me a card", WRONG, OPEN)
    assert reply.one("game_over")["winner"] is None
    assert "Plum" not in reply.said
    assert table.say("Butler, what happened?").said.begins(
        "solution", suspect="Professor Plum", weapon="dagger", room="library"
    )
    assert table.say("Put Ann back in").refusal == "game_over"


def test_the_suggester_can_still_accuse_by_name(table):
    reply = table.say(SUGGEST, "Cy showed me a card", WRONG.replace("I accuse", "Ann accuses"), OPEN)
    assert [(e["type"], e["player"]) for e in reply[:3]] == [
        ("turn", "Ann"),
        ("accusation", "Ann"),
        ("turn", "Bob"),
    ]


def test_for_eight_seconds_i_accuse_gets_a_question(table):
    assert table.say(SUGGEST, "Cy showed me a card", RIGHT, gap=7).said.only(either("Ann", "Bob"))
    too_soon = table.say(OPEN, gap=1)
    assert too_soon.refusal == "no_accusation"
    assert too_soon.said.only(either("Ann", "Bob"))
    assert table.say("Ann", OPEN).one("game_over")["winner"] == "Ann"


def test_cluedo_allows_no_accusation_in_the_turn_of_a_suggestion():
    table, by_ann = Evening(make_game("cluedo")), RIGHT.replace("I accuse", "Ann accuses")
    assert table.say(SUGGEST, "Nobody showed a card").one("turn")["player"] == "Bob"
    assert table.say(by_ann).refusal == "not_after_suggesting"
    assert table.say("It's Ann's turn", by_ann).said.has("accuse_from_centre")


def test_the_paper_envelope_overturns_a_wrong_verdict_once_confirmed(table):
    assert table.say(WRONG, OPEN, "The envelope says I was right", "No").types == []
    reply = table.say("The envelope says I was right", "Yes")
    assert (reply.one("overturned")["player"], reply.one("game_over")["winner"]) == ("Ann", "Ann")
    assert "Mayor Green" in table.say("Butler, what happened?").said


def test_the_paper_envelope_overturns_a_win(table):
    reply = table.say(RIGHT, OPEN, "The envelope says I was wrong", "Yes")
    assert (reply.types, table.state.out, table.state.winner) == (["overturned", "turn"], {"Ann"}, None)


def test_yes_counts_only_just_after_the_question(table):
    table.say(RIGHT, OPEN, "The envelope says I was wrong", gap=25)
    assert (table.say("Yes").said.begins("answered_late"), table.state.winner) == (True, "Ann")


def test_putting_a_player_back_is_its_own_confirmed_step(table):
    assert table.say(WRONG, OPEN, "Put Ann back in").types == []
    assert table.say("Yes").one("reinstated")["player"] == "Ann"
    assert table.say("Take that back").refusal == "verdict_stands"


def test_check_asks_who_and_allows_one_try_each():
    table = Evening(make_game(mode="check"))
    assert table.say(SUGGEST) == []
    assert table.say(f"Butler, {SUGGEST}").refusal == "only_checking"
    assert table.say(WRONG).said.only("who_accuses")
    assert table.say("Cy", OPEN).types == ["accusation"]
    assert table.say(RIGHT, "It's Cy").refusal == "is_out"
    assert table.say("It's Bob", RIGHT, OPEN).one("game_over")["winner"] == "Bob"


@pytest.mark.parametrize(
    "answers", [["Mustard"], ["It's Colonel Mustard"], ["Me", "Bob"], ["Peacock", "Bob"]]
)
def test_saying_who_accuses_never_changes_the_cards(answers):
    table = Evening(make_game(mode="check"))
    assert table.say(RIGHT, *answers).said.begins(accuses("Bob", "Plum", "dagger", "library"))


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("Not the hall, the library", [accuses("Ann", "Plum", "dagger", "library")]),
        ("The library, not the hall", [accuses("Ann", "Plum", "dagger", "library")]),
        ("In the library", [either("hall", "library")]),
        ("It was Plum with the dagger in the library", [either("hall", "library")]),
        *(
            (words, [accuses("Ann", "Plum", "dagger", "library")])
            for words in (
                "Hang on, the library", "Nope, the library", "Library instead",
                f"No, {RIGHT}", f"I said {RIGHT}", f"Sorry, no, {RIGHT}",
            )
        ),
        *(
            (words, ["not_understood", accuses("Ann", "Plum", "dagger", "hall")])
            for words in (
                "The room is the library", "It should be the library", "You misheard me", "Stop stop stop",
                "Bob is accusing, not Ann",
            )
        ),
        ("Mustard", [either("Plum", "Mustard")]),
        ("That was Bob", [either("Ann", "Bob")]),
        ("That was a suggestion", [read_back("Ann", "Plum", "dagger", "hall")]),
        ("I take it back", ["cancelled"]),
        ("Whose turn is it?", [Line("whose_turn", player="Ann"), accuses("Ann", "Plum", "dagger", "hall")]),
        ("Play again", ["accusation_dropped"]),
        ("This is Bob", [either("Ann", "Bob")]),
        ("I'm Bob", [either("Ann", "Bob")]),
        ("No, Bob", [accuses("Bob", "Plum", "dagger", "hall")]),
        ("No, I'm Bob", [accuses("Bob", "Plum", "dagger", "hall")]),
        ("No, it's me", ["who_accuses"]),
        ("No, that's wrong", ["cancelled"]),
        ("No, the other place", ["not_understood", accuses("Ann", "Plum", "dagger", "hall")]),
        ("Open the envelope?", ["phrase_alone"]),
        ("Goodbye, Butler", ["accusation_dropped", "goodbye"]),
    ],
)  # fmt: skip
def test_no_protest_at_the_read_back_goes_unanswered(words, reply):
    """By the listed sentences alone; with meanings too, more of them are obeyed."""
    table = Evening(make_game(), sorter=None)
    assert table.say("I accuse Plum with the dagger in the hall", words).said.begins(*reply)


@pytest.mark.parametrize(
    "words",
    [
        f"No, not the kitchen. {OPEN}", f"That's the wrong room. {OPEN}", f"I didn't say Green. {OPEN}",
        f"You misheard. {OPEN}", f"{OPEN}. No, wait!", f"{OPEN}. Sorry, the hall.",
    ],
)  # fmt: skip
def test_the_envelope_stays_shut_if_the_phrase_comes_with_a_doubt(table, words):
    reply = table.say(WRONG, words)
    assert (reply.types, bool(reply.said)) == ([], True)


@pytest.mark.parametrize("talk", ["It was Bob", "Plum"])
def test_an_accusation_that_talk_has_unsettled_is_not_dropped_in_silence(table, talk):
    assert table.say(WRONG, talk, gap=45).said.ends("accusation_dropped")


def test_the_next_player_may_begin_an_accusation_with_actually(table):
    table.say(SUGGEST, f"Actually, {RIGHT}", gap=10)
    assert table.say("No, it's Bob", OPEN).one("game_over")["winner"] == "Bob"
    assert len(table.state.suggestions) == 1


def test_screens_get_the_cards_that_await_the_verdict(table):
    table.say(WRONG)
    assert table.session.snapshot.accusation == Accusation("Ann", ("green", "rope", "kitchen"), ())
    table.say("Cancel that")
    assert table.session.snapshot.accusation is None


@pytest.mark.only("spoken")
def test_a_doubted_phrase_gets_a_call_for_quiet_and_can_be_said_again(table):
    table.say(RIGHT)
    table.session.hear(table.hearing(OPEN, odds=0.7))
    assert Said(table.lines[-1]["text"]).begins("open_again")
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_the_table_repeating_an_accused_card_changes_nothing(table):
    table.say(RIGHT)
    for talk in ("Plum!", "I knew about the library", "Bob, sit down"):
        assert table.say(talk, gap=5) == []
    assert table.say(OPEN).one("game_over")["winner"] == "Ann"


def test_saying_it_all_again_does_not_change_the_accuser_unasked(table):
    assert table.say("Cy accuses Plum with the rope in the hall", RIGHT).said.only(either("Cy", "Ann"))


@pytest.mark.parametrize("edition", ["clue", "cluedo"])
def test_an_accusation_misheard_as_a_suggestion_is_mended_by_saying_it_again(edition):
    table = Evening(make_game(edition, deal="digital"))
    reply = table.say(RIGHT.replace("I accuse", "Cy suggests"), f"No, {RIGHT}", gap=2)
    assert (reply.said.begins(accuses("Cy")), table.state.suggestions) == (True, ())
    assert table.say(OPEN).one("game_over")["winner"] == "Cy"


def test_a_suggestion_misheard_as_an_accusation_is_mended_likewise(table):
    reply = table.say(WRONG.replace("I accuse", "Cy accuses"), f"No, {SUGGEST}", gap=5)
    assert reply.one("suggestion")["player"] == "Cy"
    assert table.say(OPEN).refusal == "no_accusation"


def test_a_name_announced_for_a_check_does_not_outlast_another_accusation():
    table = Evening(make_game(mode="check"))
    reply = table.say("It's Bob", "Cy accuses Green with the rope in the hall", OPEN, WRONG, gap=2)
    assert reply.said.only("who_accuses")


@pytest.mark.parametrize(
    ("spoken", "tapped", "reason"),
    [("I accuse Plum with the dagger", "The hall", "only_yourself"), (RIGHT, WRONG, "accusation_waiting")],
)
def test_a_phone_cannot_change_or_displace_anothers_accusation(table, spoken, tapped, reason):
    table.say(spoken)
    assert table.say(tapped, seat="Cy").refusal == reason
