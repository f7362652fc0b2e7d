"""The lesson during a game, the tips, "what do I do now?" and hints."""

from dataclasses import replace

import pytest

from engine.deduction.facts import knowledge
from engine.game import Game
from engine.views import seen_by
from host.dialogue.setup.steps import Plan
from host.dialogue.teaching.hints import hint_for
from host.dialogue.teaching.lesson import STEPS
from tests.host.dialogue.setup.setting_up import dealt
from tests.lines import Line, Said
from tests.support import OPEN, RIGHT, SUGGEST, WRONG, Evening, Reply, make_game, make_table

typed_only = pytest.mark.only("typed")
WHAT_NOW = "What do I do now?"
TIPS = (
    "move",
    "suggest",
    "suggest_anywhere",
    "answer",
    "cross_off",
    "called",
    "unrefuted",
    "accuse",
    "danger",
)


def step_of(table):
    question = table.session.snapshot.question
    return question and question.page and question.page.name


def tips_in(said):
    return [tip for tip in TIPS if said.has(f"tip_{tip}")]


def guided(game=None):
    table = Evening(game or make_game("classic"))
    table.say("Butler, guide us")
    return table


@pytest.mark.parametrize("done", ["Done", "We've done that", "Ready", "I'm done", "Butler, next"])
def test_the_lesson_waits_at_each_step(done):
    table = Evening(make_game())
    table.say("We've never played")
    for step in STEPS:
        table.say("Pass the crisps", gap=100)
        assert step_of(table) == step
        reply = table.say(done)
    assert reply.said.begins("lesson_over", Line("your_turn", player="Ann"), Line("tip_move", player="Ann"))
    assert (step_of(table), table.state.turn) == (None, 1)


def test_it_can_be_repeated_stepped_back_and_skipped_and_outlasts_a_question():
    table = Evening(make_game())
    first = table.say("We've never played").said
    assert table.say("Done", "Go back").said == first
    assert table.say("How do I win?", "Say that again").said == first
    assert table.say("Skip the lesson").said.begins("lesson_skipped")
    assert step_of(table) is None


@pytest.mark.parametrize("words", ["I rolled an eight", "I'm in the lounge, now what?", "It's Bob's turn"])
def test_a_table_that_has_begun_to_play_is_past_its_lesson(words):
    table = Evening(make_game())
    assert tips_in(table.say("We've never played", "Done", "Done", "Done", words).said)
    assert step_of(table) is None


def test_a_move_ends_the_lesson():
    table = Evening(make_game())
    assert table.say("We've never played", SUGGEST).one("suggestion")["player"] == "Ann"
    assert step_of(table) is None


@pytest.mark.parametrize(
    ("edition", "board", "pawns"),
    [
        ("clue", ("lesson_weapons_rooms", "lesson_deck_clue"), "lesson_pawns"),
        ("cluedo", ("lesson_weapons_middle", "lesson_dice_2"), "lesson_pawns"),
        ("master-detective", ("lesson_board",), "lesson_pawns_cloakroom"),
    ],
)
def test_the_lesson_is_for_the_box_in_hand(edition, board, pawns):
    table = Evening(make_game(edition))
    assert table.say("We've never played").said.has(*board)
    said = table.say("Done").said
    assert (said.begins(pawns), said.has("lesson_pawn_of", player="Bob", character="Colonel Mustard")) == (
        True,
        True,
    )


def test_each_thing_is_taught_once_as_it_comes_up():
    table = guided()
    evening = [
        ("I enter the kitchen", ["suggest"]),
        (SUGGEST, ["answer"]),
        ("I can show a card", ["cross_off", "called"]),
        ("I suggest Green with the rope in the kitchen", []),
        ("Nobody showed a card", ["unrefuted"]),
        *[("End my turn", [])] * 4,
        ("End my turn", ["accuse"]),
        (WRONG, ["danger"]),
        ("Cancel that", []),
        (WRONG, []),
    ]
    assert tips_in(Reply(table.lines).said) == ["move"]
    assert [(line, tips_in(table.say(line).said)) for line, _ in evening] == evening


def test_one_beginner_has_the_tips_alone_and_nobody_waits_for_a_lesson():
    table = Evening(make_game("classic"))
    assert table.say("Cy's never played").said.only("welcome_a_beginner", player="Cy")
    assert tips_in(table.say(SUGGEST).said) == []
    assert table.say("I have none of those").said.has("tip_answer", player="Cy")
    assert tips_in(table.say("I can show a card").said) == []
    assert table.say("End my turn").said.has("tip_move", player="Cy")


def test_a_beginner_who_gives_no_name_is_known_by_voice_or_asked():
    assert (
        Evening(make_game()).say("I've never played", by="Bob").said.has("welcome_a_beginner", player="Bob")
    )
    table = Evening(make_game())
    assert table.say("I've never played").said.only("which_one_is_new")
    assert table.say("Cy").said.has("welcome_a_beginner", player="Cy")


def test_the_tips_can_be_stopped():
    assert tips_in(guided().say("No more tips", SUGGEST).said) == []


@pytest.mark.parametrize(("answer", "tips"), [("Yes", ["move"]), ("No", []), ("Pass the crisps", [])])
def test_a_new_table_is_offered_the_tips(answer, tips):
    table = Evening(style="theatre", new_table=True, has_private_screen=True)
    table.session.set_up(Plan(table=make_table("classic")))
    dealt(table)
    assert Reply(table.lines).said.ends("offer_guide")
    assert tips_in(table.say(answer).said) == tips


@pytest.mark.parametrize(
    ("before", "by", "advice"),
    [
        ([], None, Line("tip_move", player="Ann")),
        ([], "Cy", Line("now_wait", player="Cy")),
        (["I enter the hall"], "Ann", Line("tip_suggest", room="hall")),
        ([SUGGEST], None, Line("tip_answer", player="Bob", asker="Ann")),
        ([SUGGEST], "Ann", Line("now_await_an_answer", other="Bob")),
        ([SUGGEST], "Cy", Line("tip_get_ready", player="Cy")),
        ([SUGGEST, "Bob showed me a card"], "Ann", Line("tip_cross_off", player="Ann")),
        ([SUGGEST, "Bob showed me a card"], "Bob", Line("tip_called", room="kitchen")),
        ([SUGGEST, "Nobody showed a card"], "Ann", Line("tip_accuse_or_end")),
        ([WRONG], "Ann", Line("if_final")),
        ([WRONG, OPEN], "Ann", Line("now_out", player="Ann")),
        ([RIGHT, OPEN], "Bob", Line("now_over")),
        (["Pause the game"], "Bob", Line("paused")),
    ],
)
def test_what_now_fits_the_moment_and_the_speaker(before, by, advice):
    table = Evening(make_game("classic"))
    table.say("Pass the crisps", *before)
    reply = table.say(WHAT_NOW, by=by)
    assert (reply.said.has(advice), reply.types) == (True, [])


def test_one_who_is_in_a_room_has_the_turn_whatever_the_host_thought():
    said = Evening(make_game()).say("I'm in the lounge, what do I do now?", by="Cy").said
    assert said.has("tip_suggest", player="Cy", room="lounge")


def test_a_beginner_who_is_not_understood_is_told_what_to_do():
    assert (
        guided().say("Butler, flibber the gibbet").said.only("not_understood", Line("tip_move", player="Ann"))
    )


def test_what_now_where_the_host_only_checks():
    assert Evening(make_game(mode="check")).say(WHAT_NOW).said.only("tip_checking")


def test_which_piece():
    assert (
        Evening(make_game())
        .say("Which piece is mine?", by="Cy")
        .said.has("lesson_pawn_of", character="Professor Plum")
    )
    assert Evening(make_game(players=["Ann", "Bob"])).say("Which piece is mine?").said.only("any_pawn")


def test_a_hint_on_the_laptop_rests_on_the_players_sheet_and_gives_its_reason():
    table = Evening(make_game("classic", 4), has_private_screen=True)
    table.say(SUGGEST, "Dee showed me a card")
    assert table.say("Can Ann have a hint?").said.only("hint_on_the_laptop", player="Ann")
    assert table.answer(table.views[-1], "mustard", "kitchen") == []
    (hint,) = (view for view in table.views if not view.phone_only)
    assert Said(hint.lines[0]).begins("private_hint_passes", player="Bob", card="the rope", others="Cy")
    table.answer(hint)
    table.say("Give Ann a hint")
    assert (hint.seat, table.views[-1].ticked) == ("Ann", ("mustard", "kitchen"))


@typed_only
def test_a_hint_is_the_same_whatever_the_player_cannot_see():
    game = make_game("classic", deal="digital")
    (started, turn), deal = game.steps[0], game.state.deal
    card = next(card for card in deal.hands["Bob"] if game.state.table.edition.card(card).kind == "room")
    bobs = tuple("library" if held == card else held for held in deal.hands["Bob"])
    other = replace(deal, envelope=(*deal.envelope[:2], card), hands={**deal.hands, "Bob": bobs})
    tables = [
        Evening(Game([(replace(started, deal=own), turn)]), has_private_screen=True) for own in (deal, other)
    ]
    said = {table.say("Give Ann a hint").said for table in tables}
    assert (len(said), len({table.views[0].lines for table in tables})) == (1, 1)


def test_a_blank_sheet_gets_a_hint_too():
    table = Evening(make_game("classic"), has_private_screen=True)
    table.say("Give Ann a hint")
    table.answer(table.views[0])
    assert Said(table.views[0].lines[0]).only("open_hint")


def test_with_no_private_screen_a_hint_holds_only_what_all_have_heard():
    table = Evening(make_game("classic", 4))
    assert table.say("Give me a hint").said.only("hint_aloud", "open_hint")
    assert table.say(SUGGEST, "Cy showed me a card", "Give me a hint").said.has(
        "private_hint_pass", player="Bob"
    )


@typed_only
def test_a_hint_comes_from_the_players_own_notebook():
    game = make_game("classic", deal="digital")
    view, hand = seen_by(game.state, "Ann"), game.state.deal.hands["Ann"]
    cards = view.table.edition.cards
    assert not any(
        card.short in hint_for(view, "Ann", knowledge(view), {}) for card in cards if card.id in hand
    )
    marks = {f"{c.id}/Bob": "yes" for c in cards if c.id not in ("plum", "knife", "library", "hall", *hand)}
    assert Said(hint_for(view, "Ann", knowledge(view), marks)).only(
        Line("private_hint_solved", cards=("Plum", "the knife")),
        Line("private_hint_rooms", places="the library or the hall"),
    )
    sure = Said(hint_for(view, "Ann", knowledge(view), marks | {"hall/?": "no"}))
    assert sure.only("private_hint_sure", suspect="Plum", weapon="knife", room="library")


def test_a_beginner_who_asks_about_the_turn_is_told_if_they_are_next():
    assert guided().say("Whose turn is it?", by="Bob").said.ends(Line("you_are_next", player="Bob"))
    assert not guided().say("Whose turn is it?", by="Cy").said.has("you_are_next")


def test_a_question_is_likelier_to_be_for_the_host_from_a_beginner():
    def odds(table):
        table.say("Is it okay that Cy is in there already?", by="Bob")
        return table.session.conversation.reasons.decisions[0].odds

    assert odds(guided()) > odds(Evening(make_game("classic")))


def test_a_clear_question_with_no_answer_is_not_called_unheard():
    said = Evening(make_game()).say("Butler, is it raining?").said
    assert said.startswith("I don't know that.")


@pytest.mark.parametrize("unknown", ["Butler, is it raining?", "Butler, purple monkey dishwasher"])
def test_a_line_that_gets_no_answer_leaves_time_to_correct_a_suggestion(unknown):
    table = Evening(make_game(deal="digital"))
    table.say(SUGGEST, unknown, gap=2)
    assert not table.state.suggestions[-1].answers
    table.wait(15)
    assert table.state.suggestions[-1].answers


def test_the_cards_that_all_have_seen_are_read_out():
    table = Evening(make_game("classic"))
    said = table.say("The rope is revealed", "Butler, which cards has everybody seen?").said
    assert said.ends(Line("all_have_seen", cards="rope"))
