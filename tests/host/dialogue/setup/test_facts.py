"""Facts come in any order and several to a breath, and any of them can be changed or asked about."""

import pytest
from transitions import MachineError

from engine.edition_file import load_edition
from host.dialogue.setup import machine
from host.dialogue.setup.questions import Box, IsChef
from host.dialogue.setup.steps import Plan
from host.messages import GUEST
from host.store import unbegun
from host.web.moves import set_up as moves
from tests.host.dialogue.setup.setting_up import setting_up
from tests.lines import Line
from tests.support import ROOT, Evening, make_table

CLASSIC = load_edition("classic")
LIST = "Ann, Bob and Cy"


def seats(table):
    """As "Ann=plum", with a star for a beginner."""
    return [
        seat.name
        + (f"={seat.character}" if seat.character and not seat.computer else "")
        + "*" * seat.beginner
        for seat in table.session.conversation.step.seats
    ]


def edition(table):
    return table.session.snapshot.edition


def test_one_breath_gives_the_players_the_box_and_a_beginner():
    table = setting_up()
    said = table.say("It's me, Dad and Priya, the old Cluedo, and Priya's never played").said
    assert said.begins("box_classic")
    assert said.ends(Line("one_is_new", players="Priya"), "who_is_me")
    assert table.say("Sam").said.only(Line("seated", players=("Sam", "Dad", "Priya")), "is_everyone")
    table.say("That's the lot")
    assert (table.session.snapshot.table.edition, seats(table)) == (CLASSIC, ["Sam", "Dad", "Priya*"])


def test_all_may_come_before_the_box_which_is_then_all_that_is_asked():
    table = setting_up()
    for fact in ("We use one die", "Ann is Plum, Bob and Cy", "Add a computer", "You deal", "That's all"):
        assert table.say(fact).said.ends("which_box")
    assert "?" not in table.say("Dr Orchid").said
    dealt = table.session.snapshot.table
    assert (dealt.edition.name, dealt.edition.dice, dealt.deal) == ("cluedo", 1, "digital")
    assert seats(table) == ["Ann=plum", "Bob", "Cy", "Felix"]


@pytest.mark.parametrize(
    ("words", "box"),
    [
        ("The old Cluedo", "classic"),
        ("It's the new one", "clue"),
        ("It says Master Detective on the lid", "master-detective"),
        ("No Mrs White in ours, we've got Dr Orchid", "cluedo"),
        ("The Orchid one, with the garage", "cluedo+modern"),
        ("I'm Ann and I'm Dr Orchid", "cluedo"),
    ],
)
def test_the_box_in_any_words(words, box):
    table = setting_up()
    table.say(words)
    assert edition(table).name == box


@pytest.mark.parametrize(
    ("words", "now"),
    [
        (["Not Cy, Di"], ["Ann", "Bob", "Di"]),
        (["Cy's never played", "Sorry, it's Di, not Cy"], ["Ann", "Bob", "Di*"]),
        (["Bob's never played", "Di is playing instead of Bob"], ["Ann", "Di", "Cy"]),
        (["Swap Ann and Cy"], ["Cy", "Bob", "Ann"]),
        (["Gran's playing too", "She's sitting between Ann and Bob"], ["Ann", "Gran", "Bob", "Cy"]),
        (["The order is Bob, Ann, Cy"], ["Bob", "Ann", "Cy"]),
        (["No, it's just Ann and Cy"], ["Ann", "Cy"]),
        (["Bob's gone to bed, so take him off"], ["Ann", "Cy"]),
        (["Ann is Plum, Bob is Green", "Actually Bob wants Plum"], ["Ann=green", "Bob=plum", "Cy"]),
        (["Bob and Cy are a team"], ["Ann", "Bob+Cy"]),
        (["I'm Bob", "I'll be the yellow one"], ["Ann", "Bob=mustard", "Cy"]),
        (["We've never played", "Add Dee"], ["Ann*", "Bob*", "Cy*", "Dee*"]),
        (["None of us knows how to play, I'm afraid"], ["Ann*", "Bob*", "Cy*"]),
        (["Nobody's new, we've all played"], ["Ann", "Bob", "Cy"]),
        (["None of us has played except Bob"], ["Ann*", "Bob", "Cy*"]),
        (["I've never played", "Cy"], ["Ann", "Bob", "Cy*"]),
        (["Ann and Cy are new", "Actually Ann has played before"], ["Ann", "Bob", "Cy*"]),
        (["Cy's never played", "Take that back"], ["Ann", "Bob", "Cy"]),
        (["We've never played", "Take that back", "Add Dee"], ["Ann", "Bob", "Cy", "Dee"]),
        (["Add two computers", "Forget the computers"], ["Ann", "Bob", "Cy"]),
    ],
)
def test_any_fact_about_the_players_can_be_changed(words, now):
    table = setting_up(edition=CLASSIC)
    assert table.say(LIST, *words).said.ends("is_everyone") or len(now) < 3
    assert seats(table) == now


def test_another_box_keeps_the_players_and_the_house_rules():
    table = setting_up()
    said = table.say("Mrs White", LIST, "We play with one die", "Actually it's the Orchid one").said
    assert said.begins("box_cluedo")
    assert (edition(table).name, edition(table).dice, seats(table)) == ("cluedo", 1, ["Ann", "Bob", "Cy"])


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who's playing?", Line("seated", players=("Ann as Plum", "Bob", "Cy"))),
        ("Who have you got so far?", Line("seated", players=("Ann as Plum", "Bob", "Cy"))),
        ("Which box did we say?", "box_classic"),
        ("Which character am I again?", Line("you_are", player="Ann as Plum")),
        ("What house rules have we got?", "variant_one-die"),
        ("Who's new?", Line("one_is_new", players="Cy")),
    ],
)
@pytest.mark.parametrize("closing", [[], ["Yes"]])
def test_any_fact_can_be_asked_about_and_that_changes_nothing(question, answer, closing):
    table = setting_up(edition=CLASSIC)
    table.say("I'm Ann and I'm Plum", "Bob and Cy", "Cy's never played, and we use one die", *closing)
    step = table.session.conversation.step
    assert table.say(question).said.begins(answer)
    assert table.session.conversation.step is step


@pytest.mark.parametrize(("first", "again"), [("Sarah", "Sara"), ("Catherine", "Kathryn"), ("Mum", "Mom")])
def test_a_name_in_another_spelling_is_the_same_player(first, again):
    table = setting_up(edition=CLASSIC)
    table.say(f"Tom, {first} and Cy", f"{again} wants to be Plum")
    assert seats(table) == ["Tom", f"{first}=plum", "Cy"]


def test_a_name_that_is_only_like_another_is_another_player():
    table = setting_up(edition=CLASSIC)
    table.say("Tom, Dan and Ella", "Tim is Plum, Dana is Green and Ellie is Peacock")
    assert len(seats(table)) == 6


@pytest.mark.parametrize(
    "talk",
    ["Dee, get your feet off the table", "Is Grandad playing?", "Pass the crisps", "Careful, Tom", "How do you win?",
     "What do I do now?", "Does Miss Scarlet go first?", "Gran always wins", "I'm starving"],
)  # fmt: skip
@pytest.mark.parametrize("before", [[], ["Mrs White", LIST]])
def test_talk_and_questions_on_the_rules_seat_nobody(before, talk):
    table = setting_up()
    for words in before:
        table.say(words)
    step = table.session.conversation.step
    table.say(talk)
    assert table.session.conversation.step is step


@pytest.mark.parametrize(
    ("words", "now"),
    [
        ("Yes, and Dee's playing too", ["Ann=scarlet", "Bob=mustard", "Cy=plum", "Dee"]),
        ("Cy's not playing tonight", ["Ann=scarlet", "Bob=mustard"]),
        ("No, it's Dee, Eve and Frank", ["Dee", "Eve", "Frank"]),
    ],
)
def test_facts_answer_the_offer_of_the_last_table(words, now):
    table = setting_up(remembered=make_table())
    assert table.say(words).said.begins("box_clue")
    assert seats(table) == now


def test_players_at_the_offer_of_an_unfinished_game_begin_a_new_one():
    table = setting_up(unfinished=("Dee", "Eve"))
    assert table.say("Which box did we say?").said.ends(Line("offer_resume", players=("Dee", "Eve")))
    assert table.say(f"No, it's {LIST}").said.ends("which_box")
    assert seats(table) == ["Ann", "Bob", "Cy"]


def test_a_fact_at_the_question_about_white_leaves_it_standing():
    table = setting_up()
    assert table.say("White", LIST).said.ends("is_chef")
    table.say("Yes")
    assert (edition(table).name, seats(table)) == ("clue", ["Ann", "Bob", "Cy"])


def test_me_and_the_name_after_it_may_be_one_player_which_is_read_back():
    table = setting_up(edition=CLASSIC)
    said = table.say("Me, Sam, Dad, Priya", "That's everyone").said
    assert said.only(
        Line("me_is", player="Sam"), Line("seated", players=("Sam", "Dad", "Priya")), "is_everyone"
    )


@pytest.mark.parametrize(
    ("words", "afresh"),
    [("We play with one die", False), ("Cy has never played", False), ("Ann wants to be Peacock", False),
     ("Spare cards stay face down", True), ("Spare cards lie face up", True)],
)  # fmt: skip
def test_a_deal_starts_afresh_only_if_the_hands_would_change(words, afresh):
    table = setting_up(table=make_table("classic", 4, deal="digital"))
    views, before = table.views, (seats(table), edition(table))
    assert table.say(words).said.has("deal_again") == afresh
    assert (table.views != views, (seats(table), edition(table)) != before) == (afresh, True)


def test_beginners_are_marked_with_a_tap_at_any_step_and_reach_the_game():
    table = setting_up(edition=CLASSIC, deal="digital")
    table.say(LIST, "Yes")
    offered = [move for group in moves.others(table.session.snapshot, GUEST).values() for move in group]
    assert [move.intent for move in offered].count("teach") == 2
    assert table.tap(None, "teach", player="Bob").said.has("one_is_new", players="Bob")
    assert [seat.beginner for seat in table.session.snapshot.table.seats] == [False, True, False]


@pytest.mark.parametrize(
    ("words", "now"),
    [
        (["Ann is Scarlet, Bob and Cy"], ["Ann=scarlet", "Bob", "Cy"]),
        (["Ann, Bob and a computer", "Bob has never played"], ["Ann", "Bob*", "Felix"]),
        (["Me, Bob and Cy", "Ann", "Yes", "Add Dee", "Remove Bob"], ["Ann", "Cy", "Dee"]),
        (["Pass the salt", "Quiet, everyone"], []),
    ],
)
def test_without_the_language_model_a_plain_list_works(words, now):
    table = Evening(sorter=None, has_private_screen=True)
    table.session.set_up(Plan())
    table.say("Mrs White", *words)
    assert seats(table) == now


@pytest.mark.parametrize(
    ("words", "now"),
    [
        ("O'Neil is Plum, and D'Arcy", ["O'Neil=plum", "D'Arcy"]),
        ("Zoë, José and Li", ["Zoë", "José", "Li"]),
        ("Ann; Bob; & Cy.", ["Ann", "Bob", "Cy"]),
        ("Ann & Bob are a team; Cy", ["Ann+Bob", "Cy"]),
        ("And is Scarlett Bob is Mustard and Professor Plum.", ["Ann=scarlet", "Bob=mustard", "Plum=plum"]),
        ("Scarlet Mustard Plum", ["Scarlet=scarlet", "Mustard=mustard", "Plum=plum"]),
        ("Granny too.", ["Granny"]),
    ],
)
def test_names_are_kept_as_they_are_written(words, now):
    table = setting_up(edition=CLASSIC)
    table.say(words)
    assert seats(table) == now


@pytest.mark.only("typed")
def test_a_stopped_set_up_keeps_its_beginners():
    table = Evening(saving=True)
    table.session.set_up(Plan(edition=CLASSIC))
    table.say(LIST, "Bob has never played")
    assert [seat.beginner for seat in unbegun.load().seats] == [False, True, False]


@pytest.mark.only("typed")
def test_the_machine_refuses_a_step_out_of_place():
    with pytest.raises(MachineError):
        machine.check(Box(), "next", IsChef())


@pytest.mark.only("typed")
def test_the_documented_table_is_the_machine():
    assert machine.as_markdown() in (ROOT / "docs" / "understanding-the-set-up.md").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("words", "goes_on"),
    [("Yes, let's carry on", True), ("Yes, let's finish it", True), ("Resume", True), ("New game", False),
     ("No, let's start a new game", False)],
)  # fmt: skip
def test_the_offer_of_an_unfinished_game_is_answered_in_other_words(words, goes_on):
    table, resumed = setting_up(unfinished=("Dee", "Eve")), []
    table.session.world.errands["resume"] = lambda: resumed.append(True)
    said = table.say(words).said
    assert (bool(resumed), said.only("which_box")) == (goes_on, not goes_on)


def test_a_name_that_several_boxes_have_gets_the_question_again():
    assert setting_up().say("We have Clue").said.begins("several_boxes")


def test_a_rule_for_extra_turns_is_left_until_it_comes_up():
    table = setting_up(edition=CLASSIC)
    assert table.say(LIST, "If you roll a six you go again").said.has("tell_me_of_turns")


@pytest.mark.only("spoken")
def test_a_remark_throws_no_deal_away():
    table = setting_up(edition=CLASSIC)
    table.say("Ann, Bob, Cy and Dee", "Yes")
    table.answer(table.views[0])
    table.answer(table.views[0])
    page = table.views[0]
    assert table.say("We leave the spare cards face down").said.only("say_butler_to_redeal")
    assert table.views[0] == page
    assert table.say("Butler, we leave the spare cards face down").said.has("deal_again")
