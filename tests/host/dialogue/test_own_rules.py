"""A family's own rules, as they come up at the table."""

from dataclasses import replace
from random import Random

import pytest

from engine import commands
from engine.deduction.facts import knowledge
from engine.edition_file import load_edition
from engine.house_rules import under
from engine.views import seen_by
from host.dialogue.computers import FOR_A_CLUE_CARD
from host.dialogue.setup.steps import Plan
from host.web.payloads import public
from host.web.recap_page import recap_page
from tests.lines import Line, read_back
from tests.random_games import redealt
from tests.support import OPEN, SUGGEST, Evening, make_game, make_table

pytestmark = pytest.mark.only("typed")
ANSWERED = SUGGEST, "Bob showed me a card"
LEAVES, SHARE = "Bob is leaving the game", "Share them out"


def box(rule):
    return under(load_edition("clue"), rule)


@pytest.mark.only("typed", "spoken")
def test_an_extra_turn_after_the_answer_is_the_suggesters():
    table = Evening(make_game())
    reply = table.say(*ANSWERED, "I get another turn")
    assert reply.types == ["extra_turn", "turn"]
    assert reply.said.only(Line("plays_again", player="Ann"), Line("your_turn", player="Ann"))
    assert table.say("I suggest Green with the pipe in the hall").said.begins(read_back("Ann"))
    assert table.say("Bob showed me a card").one("turn")["player"] == "Bob"


@pytest.mark.only("typed", "spoken")
def test_one_who_misses_a_turn_still_answers():
    table = Evening(make_game())
    assert table.say("Bob misses a go").said.only("miss_turn", player="Bob")
    reply = table.say(*ANSWERED)
    assert reply.said.has(Line("is_skipped", players="Bob"), Line("your_turn", player="Cy"))
    assert "turn" not in table.say("Ann is done").types


@pytest.mark.parametrize(
    ("said", "by", "turns"),
    [
        ("Bob misses a go", None, "Cy Ann Bob"),
        ("Bob misses his next turn", None, "Bob Cy Ann Cy"),
        ("I miss a turn", None, "Bob Cy Bob"),
        ("I miss a turn", "Bob", "Bob Cy Ann Cy"),
        ("I get another turn", "Bob", "Bob Bob Cy"),
        ("Cy gets another turn", None, "Bob Cy Cy Ann"),
    ],
)
def test_whose_turn_it_changes_once_the_next_player_has_been_called(said, by, turns):
    table = Evening(make_game())
    table.say(*ANSWERED)
    table.say(said, by=by)
    for _ in turns.split()[1:]:
        table.say("End my turn", gap=60)
    assert " ".join(table.state.turns[1:]) == turns


def test_it_can_be_taken_back():
    table = Evening(make_game())
    table.say(*ANSWERED, "I get another turn", "Take that back")
    assert (table.state.player, table.state.turn_changes) == ("Bob", ())


@pytest.mark.parametrize(
    ("change", "suggesters"), [("Ann gets another turn", ["Ann", "Ann"]), ("Bob misses a go", ["Ann", "Cy"])]
)
def test_free_talk_is_followed_in_the_changed_order(change, suggesters):
    table = Evening(make_game())
    table.say(change)
    talk = (
        "okay, I'm in the kitchen, so let's say Mustard with the rope", "here you go", "thanks", "right, rolling",
        "that's a six, into the hall", "I'll try Green with the pipe in the hall", "nope", "I've got one",
    )  # fmt: skip
    table.say(*talk, gap=6)
    assert [made.player for made in table.state.record] == suggesters


def test_a_turn_that_is_ended_in_free_talk_comes_round_again():
    table = Evening(make_game())
    table.say("I get another turn", "okay that's me done, didn't reach a room")
    assert table.state.turns == ("Ann", "Ann")


@pytest.mark.parametrize("change", ["I get another turn", "Bob misses a go"])
def test_a_table_that_ignores_it_is_not_held_up(change):
    table = Evening(make_game())
    table.say(change, *ANSWERED)
    assert table.say("I suggest Green with the pipe in the hall", by="Bob").said.begins(read_back("Bob"))
    assert table.say("Cy showed me a card").one("turn")["player"] == "Cy"


def test_a_computer_that_misses_its_turn_does_not_come_first():
    table = Evening(make_game("classic", computers={"Bob": "fair"}))
    table.say("Bob misses a go")
    assert table.say("It's Cy's turn").one("turn")["player"] == "Cy"


def test_one_die():
    table = Evening(make_game("classic"))
    assert table.say("We play with one die").one("house_rule")["rule"] == "one-die"
    assert table.say("Roll the dice").said in {f"{face}." for face in range(1, 7)}
    assert table.say("We play with one die").refusal == "rule_in_force"


def test_a_second_card_is_refused_with_the_way_to_allow_it_and_then_counts():
    table = Evening(make_game())
    assert table.say(*ANSWERED, "Cy showed me a card").said.has("if_everyone_shows")
    table.say("Everyone who can shows a card", "Cy showed me a card")
    assert table.state.suggestions[0].refuters == ("Bob", "Cy")


@pytest.mark.parametrize(("deal", "told"), [("draw", "deal_and_spare"), ("digital", "held_spare")])
def test_the_deal_leaves_the_spare_cards_face_down(deal, told):
    table = Evening(has_private_screen=True)
    table.session.set_up(Plan(table=make_table(box("spare-face-down"), 4, deal=deal)))
    said = ""
    while table.views:
        said = table.answer(table.views[0]).said
    assert said.has(told)


@pytest.mark.parametrize("said", [(LEAVES, SHARE), (LEAVES, "Yes", SHARE)])
@pytest.mark.parametrize(
    ("deal", "how"), [("draw", "shared_blind"), ("hands", "shared_as_told"), ("digital", "shared_digital")]
)
def test_a_leavers_cards_are_shared_out(deal, how, said):
    table = Evening(make_game(deal=deal))
    reply = table.say(*said)
    assert reply.said.has(how)
    assert reply.one("shared_out")["counts"] == {"Cy": 3, "Ann": 3}
    shown = {view.seat: len(view.lines) for view in table.views}
    assert shown == {"draw": {}, "hands": {"Ann": 3, "Bob": 2, "Cy": 3}, "digital": {"Ann": 3, "Cy": 3}}[deal]
    for view in table.views:
        table.answer(view)
    assert not table.views


def test_the_rule_of_the_table_is_asked_about_and_can_be_set_aside():
    table = Evening(make_game(box("leavers-shared")))
    assert table.say(LEAVES).said.begins("confirm_leave_shared", "or_leavers-face-up")
    assert table.say("Turn them face up").types == ["left"]


def test_a_computer_gets_its_share_once_the_leaver_has_ticked_their_cards():
    table = Evening(make_game(computers={"Cy": "fair"}), has_private_screen=True)
    state = table.state
    hand = [c for c in state.table.edition.ids() if c not in (*state.deal.hands["Cy"], *state.deal.envelope)]
    assert table.say(LEAVES, SHARE).said.only("tick_to_share", player="Bob")
    assert table.answer(table.views[0], *hand[:6]).said.has("shared_as_told")
    assert len(set(table.state.deal.hands["Cy"]) & set(hand[:6])) == 3


def test_with_no_screen_to_tick_on_the_people_share_them():
    table = Evening(make_game(computers={"Cy": "fair"}))
    assert table.say(LEAVES, SHARE).one("shared_out")["counts"] == {"Ann": 6}


@pytest.mark.parametrize("deal", ["hands", "digital"])
def test_nothing_public_tells_which_cards_were_shared(deal):
    def play(game):
        table = Evening(game)
        table.say(LEAVES, SHARE)
        page = recap_page(game.history(), table.session.started.replace(hour=0, minute=0))
        return table.lines, public(table.session.snapshot), page

    game = make_game(players=4, deal=deal)
    evening = play(game)
    assert play(redealt(game, knowledge(seen_by(game.state)), Random(0))) == evening


def after_a_glass(computers):
    game = make_game(players=4, computers=dict.fromkeys(computers, "easy"))
    game.do(commands.EndTurn("Ann"))
    game.do(commands.ByComputer(commands.Move("Bob", 4, "hall", 4, glass=True)))
    table = Evening(game)
    assert table.wait(2).said.has("its_clue_card", player="Bob")
    return table


def test_a_computers_clue_card_is_carried_out():
    table = after_a_glass(["Bob"])
    assert table.say("The card says take another turn", gap=2).one("extra_turn")["player"] == "Bob"
    assert [move.turn for move in table.state.moves] == [2, 3]


def test_the_next_computer_waits_a_little_for_the_card_and_then_plays():
    table = after_a_glass(["Bob", "Cy"])
    assert not table.wait(FOR_A_CLUE_CARD - 2)
    assert table.wait(2).one("moved")["player"] == "Cy"


def test_a_computer_reveals_a_card_only_once_that_is_confirmed():
    table = after_a_glass(["Bob"])
    card = table.state.table.edition.card(table.state.deal.hands["Bob"][0])
    assert table.say(f"Whoever has {card.name} must reveal it").types == []
    reply = table.say("Yes")
    assert (reply.one("called_for")["player"], reply.one("revealed")["card"]) == ("Bob", card.id)
    assert reply.said.only("it_reveals", player="Bob")


def test_each_has_a_tap_and_is_on_the_screens_and_in_the_recap():
    table = Evening(make_game())
    table.tap("Cy", "extra_turn", player="Ann")
    table.tap(None, "miss_turn", player="Bob")
    table.tap("Bob", "variant", variant="one-die")
    shown = public(table.session.snapshot)
    assert [seat["owed"] for seat in shown["seats"]] == ["plays_again", "misses", ""]
    assert len(shown["houseRules"]) == 1
    table.tap("Cy", "leave")
    assert "shared_out" in table.tap("Cy", "variant", variant="leavers-shared").types
    page = recap_page(table.session.game.history(), table.session.started)
    assert all(words in page for words in ("an extra turn", "miss a turn", "one die", "shared out among"))


@pytest.mark.parametrize(("seed", "level"), [(0, "easy"), (1, "fair")])
def test_a_computer_that_is_left_alone_beside_spare_cards_comes_to_an_accusation(seed, level):
    table = Evening(make_game(players=4, computers={"Dee": level}, seed=seed))
    table.say("We left the spare cards face down")
    for player in ("Ann", "Bob", "Cy"):
        table.say(f"{player} accuses Green with the rope in the hall", OPEN, gap=1)
    assert table.say("Skip to the end").one("accusation")["player"] == "Dee"


def test_an_extra_turn_for_a_roll_is_the_rollers():
    table = Evening(make_game("classic"))
    reply = table.say(SUGGEST, "Bob showed me a card", "I rolled a six, so I get another go")
    assert (reply.one("extra_turn")["player"], table.state.player) == ("Bob", "Bob")


def test_the_rules_in_force_can_be_asked_for():
    table = Evening(make_game("classic"))
    assert table.say("What are our house rules?").said.only("usual_rules")
    assert table.say("We play with one die", "List our house rules").said.only(
        "your_rules", rules=Line("house_one-die")
    )


@pytest.mark.only("spoken")
def test_an_extra_turn_does_not_go_to_a_player_whose_voice_it_was_not():
    table = Evening(make_game())
    table.say(*ANSWERED, gap=3)
    heard = table.hearing("The card says I get another turn")
    table.session.hear(heard._replace(source=replace(heard.source, speakers={"Bob": 0.5, "Cy": 0.5})))
    assert [option.label for option in table.session.snapshot.question.options] == ["Bob", "Cy"]
