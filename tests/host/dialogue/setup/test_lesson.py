"""The lesson before the deal, and beginners' questions during the set-up."""

import pytest

from grammars.en.rulebook import rule_text
from host.dialogue.teaching.lesson import STEPS
from host.speech.voices import SystemVoice, pronounceable
from tests.host.dialogue.setup.setting_up import dealt, setting_up
from tests.lines import Line
from tests.support import Reply, make_table

NEW_TABLE = ("We've never played", "Mrs White", "Ann, Bob and Cy", "Yes")


def step_of(table):
    question = table.session.snapshot.question
    return question and question.page and question.page.name


@pytest.mark.parametrize("done", ["Done", "We've done that", "Next", "Okay, we've all got a pencil now"])
def test_the_lesson_comes_before_the_deal_and_the_tips_after_it(done):
    table = setting_up()
    table.say(*NEW_TABLE)
    for step in STEPS:
        assert (step_of(table), table.views) == (step, ())
        table.say(done)
    dealt(table)
    assert Reply(table.lines).said.ends("tip_own_cards", Line("tip_move", player="Ann"))


@pytest.mark.only("spoken")
@pytest.mark.parametrize(
    "when", [NEW_TABLE, ("Mrs White", "Ann, Bob and Cy", "Yes", None, "We've never played")]
)
def test_a_done_that_is_only_half_heard_turns_the_page(when):
    table = setting_up()
    for words in when:
        table.say(words) if words else dealt(table)
    table.session.hear(table.hearing("Done.", odds=0.45))
    assert step_of(table) == "pawns"


def test_it_can_be_stepped_back_repeated_and_skipped():
    table = setting_up()
    first = table.say(*NEW_TABLE).said
    assert table.say("Done", "Go back").said == table.say("Say that again").said == first
    assert table.say("Skip the lesson").said.only("lesson_skipped", Line("draw_lay", player="Ann"))


def test_asked_for_during_the_deal_it_loses_nothing():
    table = setting_up(table=make_table())
    table.answer(table.views[0])
    page = table.views
    assert table.say("We've never played", "Done", "Done").said.begins("lesson_cards_dealing_real")
    table.say("Skip the lesson")
    assert table.views == page


def test_one_beginner_holds_nobody_up():
    table = setting_up()
    table.say("Mrs White", "Ann, Bob and Cy", "Cy's never played", "Yes")
    assert (step_of(table), len(table.views)) == (None, 1)


def test_the_next_game_has_no_lesson():
    table = setting_up()
    table.say(*NEW_TABLE, "Skip")
    dealt(table)
    table.say("Play again", "Yes")
    assert (step_of(table), len(table.views)) == (None, 1)


def test_a_rule_is_told_once_the_box_is_known_or_if_every_box_has_it():
    table, edition = setting_up(), make_table("cluedo").edition
    assert table.say("Where do the weapons go at the start?").said.begins("depends_on_the_box")
    assert not table.say("How long does a game take?").said.has("depends_on_the_box")
    assert table.say("Dr Orchid", "Where do the weapons go at the start?").said == rule_text(
        "weapons", edition
    )
    table.say("Do we use the Bonus cards?")
    assert table.session.snapshot.edition == edition


def test_what_now_is_the_step_in_hand():
    table = setting_up()
    assert table.say("Mrs White", "What do we do now?").said.only("who_plays")


@pytest.mark.only("typed")
def test_the_host_talks_for_under_half_of_the_five_minutes_before_the_first_roll(program):
    program("espeak-ng")
    table = setting_up()
    table.say(
        "We've never played",
        "Chef White",
        "Ann is Scarlet, Bob is Plum, Cy is Green",
        "Yes",
        *["Done"] * len(STEPS),
    )
    dealt(table)
    assert table.say("Ann").said.has("tip_move")
    audio, rate = SystemVoice().render(pronounceable(Reply(table.lines).said), 1.0)
    assert 60 < len(audio) / rate < 150
