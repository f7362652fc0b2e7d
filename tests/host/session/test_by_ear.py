"""Games in which the laptop alone tells who is speaking."""

import json
from dataclasses import replace

import numpy as np
import pytest

from host.messages import Utterance, Voiceprint
from host.store import saves
from host.store.saves import Save
from host.web import payloads
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Reply, make_game
from tests.voices import Table, voice

EVERYONE = "Ann", "Bob", "Cy"
ANOTHER = "I suggest Mrs Peacock with the wrench in the hall"


@pytest.fixture
def table():
    return Table(make_game(), met=EVERYONE)


def tap(table, player):
    seen = len(table.lines)
    assert table.session.correct_speaker(table.session.snapshot.last_speaker.line, player)
    return Reply(table.lines[seen:])


def test_a_suggestion_is_its_speakers_though_turns_went_by_in_silence(table):
    assert table.speak("Cy", SUGGEST).one("suggestion")["player"] == "Cy"


@pytest.mark.parametrize(("odds", "made_by"), [(0.6, "Ann"), (0.93, None), (0.997, "Cy")])
def test_a_voice_is_weighed_against_the_turn(table, odds, made_by):
    table.speak(table.leaning("Cy", odds), SUGGEST, gap=1)
    assert [entry.player for entry in table.state.record] == [made_by] * bool(made_by)
    assert bool(table.session.snapshot.question) == (made_by is None)


def test_a_short_answer_goes_to_the_player_who_is_due(table):
    table.speak("Ann", SUGGEST, gap=3)
    texts, source = table.hearing("Nope.", by_ear=True)
    table.session.hear(Utterance(texts, replace(source, speakers={"Ann": 0.05, "Bob": 0.25, "Cy": 0.6})))
    assert table.state.record[-1].answers == {"Bob": False}


def test_the_television_does_not_answer_or_come_between_a_question_and_its_answer(table):
    table.speak("Ann", SUGGEST, gap=2)
    for _ in range(3):
        table.meet("Ann", "Bob", "Cy")
    table.speak("Ann", "Bob?", gap=1)
    assert table.speak(voice("television", seconds=3), "Nope.", gap=1).types == []
    assert table.speak("Bob", "Nope.").one("passed")["player"] == "Bob"


def test_one_who_missed_the_roll_call_is_learnt_from_play():
    table = Table(make_game(), met=("Ann", "Bob"))
    for _ in range(3):
        for player, answerer in zip(EVERYONE, ("Bob", "Cy", "Ann"), strict=True):
            table.speak(player, SUGGEST), table.speak(answerer, "I can show a card")
    assert table.odds("Cy").voice == "Cy"


@pytest.mark.parametrize("deal", ["draw", "digital"])
@pytest.mark.parametrize("voices", ["A", "ABCDE", "AABAC"])
def test_voices_that_have_nothing_to_do_with_the_players_leave_the_turns_alone(voices, deal):
    """As when one person speaks for all, or a scenario's clips are in any voices."""
    table, said = Table(make_game(deal=deal)), iter(voices * 99)
    for _ in range(9):
        table.speak(next(said), "I suggest Green with the wrench in the hall", gap=45)
        if table.state.phase == "refuting":
            table.speak(next(said), "I can show a card", gap=45)
    assert [entry.player for entry in table.state.record] == [*EVERYONE] * 3


def test_one_person_can_speak_for_all_up_to_the_verdict():
    table = Table(make_game())
    for sentence in (SUGGEST, "Nope.", "I can show a card"):
        table.speak("Mum", sentence, gap=15)
    table.wait(30)
    assert table.state.record[-1].answers == {"Bob": False, "Cy": True}
    table.speak("Mum", WRONG, gap=3)
    assert table.speak("Mum", OPEN).one("accusation")["player"] == "Bob"


def test_a_mend_teaches_the_voice(table):
    for _ in range(2):
        table.speak("Bob with a cold", SUGGEST, gap=3)
        table.speak("Cy", "No, it's Bob", gap=3)
        table.speak("Cy", "I can show a card")
    assert table.odds("Bob with a cold").voice == "Bob"
    assert table.odds("Ann").sure_voice == "Ann"


def test_a_mend_of_an_earlier_turn_moves_its_line():
    table = Table(make_game())
    table.speak("Cy", SUGGEST), table.say("Nobody showed a card", "End my turn", "End my turn")
    table.say("Turn one was Cy's suggestion")
    odds = table.odds("Cy").speakers
    assert max(odds, key=odds.get) == "Cy"


def test_a_phone_teaches_the_laptop_its_players_voice():
    table = Table(make_game())
    for _ in range(3):
        table.speak("Cy", "Who wants more tea?", by="Cy", channel="Cy")
    assert table.odds("Cy").voice == "Cy"


@pytest.mark.parametrize("mode", ["play", "check"])
@pytest.mark.parametrize("sentence", [WRONG, "Final answer: Green with the rope in the kitchen"])
def test_a_voice_that_is_not_beyond_doubt_makes_nobody_the_accuser(mode, sentence):
    table = Table(make_game(mode=mode), met=EVERYONE)
    table.speak(table.leaning("Cy", 0.95), sentence, gap=6)
    table.speak(table.leaning("Cy", 0.95), OPEN, gap=6)
    assert not table.state.verdicts
    table.speak("Bob", "It's Bob", gap=2)
    assert table.speak(table.leaning("Cy", 0.95), OPEN).one("accusation")["player"] == "Bob"


def test_a_voice_that_is_beyond_doubt_does_without_being_asked():
    table = Table(make_game(mode="check"), met=EVERYONE)
    assert table.speak("Cy", RIGHT).said.startswith("Cy accuses")
    assert table.speak("Cy", OPEN).one("game_over")["winner"] == "Cy"


def test_another_voice_cannot_open_the_envelope(table):
    table.speak("Ann", WRONG, gap=2)
    for _ in range(3):
        assert "did not sound like Ann" in table.speak("Bob", OPEN, gap=2).said
    assert table.speak("Ann", OPEN).one("accusation")["player"] == "Ann"


def test_a_doubtful_voice_at_the_envelope_leads_to_a_question_and_not_to_a_dead_end(table):
    table.speak("Ann", WRONG, gap=2)
    assert "did not sound like Ann" in table.speak(table.leaning("Bob", 0.8), OPEN, gap=2).said
    assert table.speak(table.leaning("Bob", 0.8), OPEN, gap=2).said == "Who is accusing?"
    table.speak("Ann", "Ann", gap=2)
    assert table.speak(table.leaning("Bob", 0.8), OPEN).one("accusation")["player"] == "Ann"


def test_an_onlooker_cannot_open_the_envelope(table):
    table.speak("Gran", WRONG, gap=2)
    assert "did not sound like Ann" in table.speak("Gran", OPEN, gap=2).said
    table.speak("Gran", OPEN, gap=2), table.speak("Gran", OPEN, gap=2)
    assert not table.state.verdicts


def test_a_parent_can_open_it_for_a_child_once_the_table_has_said_whose_it_is(table):
    table.speak("Ann", "Bob accuses Green with the rope in the kitchen", gap=2)
    table.speak("Ann", OPEN, gap=2)
    assert table.speak("Ann", OPEN, gap=2).said == "Who is accusing?"
    table.speak("Ann", "It's Bob", gap=2)
    assert table.speak("Cy", OPEN, gap=2).types == []
    assert table.speak("Ann", OPEN).one("accusation")["player"] == "Bob"


def test_no_hand_answers_a_parent_who_may_be_speaking_for_the_next_player():
    table = Table(make_game(deal="digital"), met=EVERYONE)
    table.speak("Ann", SUGGEST, gap=45)
    assert table.speak("Ann", ANOTHER, gap=10).said == "Bob or Ann?"


@pytest.mark.parametrize("mend", ["No, that was Cy", "No, that was me", None])
def test_a_mend_after_a_pass_is_about_the_pass(table, mend):
    table.speak("Ann", SUGGEST, gap=3), table.speak("Bob", "I have none of those", gap=3)
    table.speak("Cy", mend, gap=1) if mend else tap(table, "Cy")
    assert (table.state.record[-1].player, table.state.record[-1].answers) == ("Ann", {"Cy": False})


def test_no_hand_answers_a_voice_that_is_out_of_turn_and_not_beyond_doubt():
    table = Table(make_game(deal="digital"), met=EVERYONE)
    assert table.speak(table.leaning("Cy", 0.98), SUGGEST, gap=10).said == "Ann or Cy?"


@pytest.mark.parametrize("sentence", ["Show me my cards", "I'm leaving the game"])
def test_a_hand_is_not_shown_on_a_voice_that_is_not_beyond_doubt(sentence):
    table = Table(make_game(deal="digital"), met=EVERYONE, has_private_screen=True)
    table.speak(table.leaning("Cy", 0.95), sentence, gap=1)
    assert [option.slots["player"] for option in table.session.snapshot.question.options] == [*EVERYONE]


def test_the_screens_are_told_who_spoke_last_but_not_of_strangers_or_during_a_pause(table):
    table.speak("Bob", "Who wants more tea?")
    table.speak(voice("television", seconds=3), "And now the weather.")
    table.say("Pause the game"), table.speak("Cy", "Who wants more tea?")
    assert payloads.public(table.session.snapshot)["speaker"]["player"] == "Bob"


@pytest.mark.parametrize("deal", ["draw", "digital"])
def test_one_tap_gives_a_suggestion_to_its_speaker(deal):
    table = Table(make_game(deal=deal), met=EVERYONE)
    table.speak("Bob with a cold", SUGGEST, gap=1)
    assert tap(table, "Bob").one("suggestion")["player"] == "Bob"
    assert table.session.snapshot.last_speaker.player == "Bob"


def test_one_tap_mends_who_showed_a_card_and_who_is_accusing(table):
    table.speak("Ann", SUGGEST, gap=3), table.speak("Cy with a cold", "I can show a card", gap=1)
    tap(table, "Cy")
    assert table.state.record[-1].refuters == ("Cy",)
    table.wait(30), table.speak("Ann with a cold", WRONG, gap=1)
    assert tap(table, "Ann").said.startswith("Ann accuses")


def test_a_tap_for_talk_changes_nothing_in_the_game_and_one_for_an_old_line_is_refused(table):
    table.speak("Ann", SUGGEST, gap=1), table.speak("Bob", "Who wants more tea?", gap=1)
    assert tap(table, "Cy") == []
    assert not table.session.correct_speaker(1, "Cy")


def stored(home):
    return list(home.rglob("*.voices"))


def resumed():
    table = Table(saving=True)
    table.session.resume(*Save.reopen(saves.saved_paths()[-1]))
    return table


def test_voices_are_kept_with_an_unfinished_game_and_deleted_when_it_ends(home):
    first = Table(make_game(), met=EVERYONE, saving=True)
    first.session.close()
    (path,) = stored(home)
    assert path.stat().st_mode & 0o077 == home.stat().st_mode & 0o077
    table = resumed()
    assert table.speak("Cy", RIGHT).said.startswith("Cy accuses")
    table.speak("Cy", OPEN), table.speak("Bob", "I'm Bob, and I'm Colonel Mustard.")
    assert (table.state.winner, stored(home)) == ("Cy", [])
    table.speak("Cy", "The envelope says I was wrong", gap=1), table.speak("Cy", "Yes")
    assert stored(home) == [path]


def test_voices_go_with_a_game_that_is_given_up(home):
    table = Table(make_game(), met=EVERYONE, saving=True, has_private_screen=True)
    table.speak("Ann", "Let's play again", gap=1), table.speak("Ann", "Yes")
    assert (table.session.game, stored(home)) == (None, [])


@pytest.mark.parametrize(
    "words", ["Butler, forget our voices", "Delete my voice", "Can we do the roll call again?"]
)
def test_voices_can_be_forgotten_and_are_not_learnt_again_unasked(home, words):
    table = Table(make_game(), met=EVERYONE, saving=True)
    table.speak("Ann", SUGGEST)
    assert table.speak("Bob", words).types == []
    table.speak("Bob", "I can show a card"), table.speak("Bob", ANOTHER)
    assert (stored(home), table.odds("Bob").speakers) == ([], {})
    assert table.meet("Cy")[0].said == "Thank you, Cy."
    assert table.odds("Cy").voice == "Cy"


def test_a_voices_numbers_are_nowhere_but_in_their_own_file(home):
    table, said = Table(make_game(), saving=True), Voiceprint(np.linspace(0.11, 0.99, 100, dtype="f") / 6, 2)
    table.speak(said, "I'm Ann, and I'm Miss Scarlett."), table.speak(said, SUGGEST)
    digits = [f"{abs(number):.6f}"[:5] for number in said.numbers[:20]]
    elsewhere = [path.read_text() for path in home.rglob("*.json*")]
    elsewhere += [json.dumps([table.lines, payloads.public(table.session.snapshot)]), repr(said)]
    elsewhere.append(repr(table.hearing(SUGGEST, voiceprint=said)))
    assert not any(own in text for own in digits for text in elsewhere)
    assert sum(own in stored(home)[0].read_text() for own in digits) > 15


@pytest.mark.parametrize(
    "content", [b"", b"{", b'{"players": {"Ann": [[{"numbers": [1]}]]}}', b'{"version": 9}']
)
def test_damaged_voices_lose_no_game(home, content):
    first = Table(make_game(), met=EVERYONE, saving=True)
    first.speak("Ann", SUGGEST), first.session.close()
    stored(home)[0].write_bytes(content)
    table = resumed()
    assert "The saved voices cannot be read" in Reply(table.lines).said
    assert table.speak("Bob", "I have none of those").one("passed")["player"] == "Bob"
