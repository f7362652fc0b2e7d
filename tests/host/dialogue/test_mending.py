from random import Random

import pytest

from engine.deduction.counting import count_deals
from engine.deduction.facts import knowledge
from engine.edition import KINDS
from engine.views import seen_by
from grammars.en.replies import line
from tests.lines import Line, Said
from tests.support import OPEN, RIGHT, SUGGEST, Evening, make_game


def test_a_false_pass_is_mended():
    table = Evening(make_game())
    reply = table.say(SUGGEST, "Nobody showed a card", "Wait, Bob does have one")
    assert (reply.one("refuted")["player"], reply.one("turn")["player"]) == ("Bob", "Bob")


def test_a_player_leaves_and_is_neither_asked_nor_given_a_turn():
    table = Evening(make_game(players=4))
    assert table.say(SUGGEST, "Bob is leaving the game", "Yes").said.ends("waiting_answer", player="Cy")
    assert table.say("I can show a card").one("turn")["player"] == "Cy"
    assert table.say(SUGGEST).one("suggestion")["order"] == ["Dee", "Ann"]


def test_a_known_hand_is_turned_face_up_for_good():
    table = Evening(make_game(deal="digital"))
    assert table.say("Ann is leaving the game", "Yes").one("left")["cards"] == sorted(
        table.state.deal.hands["Ann"]
    )
    assert table.say("Take that back").refusal == "already_revealed"


def test_revealing_a_card_is_no_way_to_probe_the_envelope():
    table = Evening(make_game())
    assert table.say("The dagger is revealed").said.only("revealed", card="dagger")
    assert table.say("The rope is revealed").said.only("revealed", card="rope")


def test_the_host_names_the_refuter_after_a_moment_and_then_there_is_no_way_back():
    table = Evening(make_game(deal="hands"))
    assert table.say(SUGGEST, "Take that back", SUGGEST, "No, the hall", gap=2).types == ["suggestion"]
    table.wait(2)
    hands, suggestion = table.state.deal.hands, table.state.suggestions[-1]
    assert (
        suggestion.refuters
        == tuple(p for p in ("Bob", "Cy") if {"mustard", "rope", "hall"} & set(hands[p]))[:1]
    )
    assert table.say("No, the study").refusal == "too_late_to_correct"
    assert table.say("Take that back").refusal == "already_revealed"


def test_in_a_digital_game_the_refuter_picks_and_only_the_suggester_sees():
    table = Evening(make_game(deal="digital"))
    card = table.state.table.edition.card(
        next(
            c
            for c in table.state.deal.hands["Bob"]
            if c in ("rope", "pipe", "wrench", "revolver", "candlestick")
        )
    )
    table.say(f"I suggest Plum with the {card.name} in the library")
    (pick,) = table.views
    assert (pick.seat, pick.choices) == ("Bob", ((card.id, card.name),))
    assert table.answer(pick, "plum") == []
    assert table.views == (pick,)
    assert table.answer(pick, card.id).said.only(
        Line("showed", players="Bob"), Line("your_turn", player="Bob")
    )
    (shown,) = table.views
    assert (shown.seat, shown.lines) == ("Ann", (card.name,))
    table.answer(shown)
    table.say("Show me my cards", "Ann")
    assert Said(table.views[0].lines[-1]).only("view_seen", card=card.name, where="Bob")


@pytest.mark.parametrize("edition", ["clue", "cluedo"])
def test_a_digital_game_for_two_gives_the_look(edition):
    table = Evening(make_game(edition, 2, deal="digital"))
    if edition == "clue":
        place = table.say("I enter the kitchen").one("looked")["place"]
        assert table.say("I enter the study").refusal == "no_look"
    else:
        table.say("I suggest Plum with the knife in the library")
        place = table.answer(table.views[0], "3").one("looked")["place"]
    (look,) = table.views
    assert (look.seat, look.lines) == (
        "Ann",
        (table.state.table.edition.card(table.state.deal.face_down[place]).name,),
    )


def test_conflicting_answers_are_named_once_and_can_be_mended():
    table = Evening(make_game())
    table.say(SUGGEST, "I have none of those", "I can show a card")
    reply = table.say("Ann suggests Mustard with the rope in the kitchen", "Bob showed me a card")
    cards = "Mustard", line("the_card", card="rope"), line("the_card", card="kitchen")
    assert reply.said.has("fact_pass", player="Bob", cards=cards, turn=1)
    assert reply.said.has("fact_show", player="Bob", cards=cards)
    assert not table.say("End my turn").said.has("conflict")
    assert table.say("Wait, Bob does have one").one("refuted")["mends_turn"] == 1


def test_an_answer_that_only_contradicts_the_envelope_waits_for_the_recap():
    table = Evening(make_game())
    said = table.say("I suggest Plum with the knife in the library", "Bob showed me a card").said
    assert not any(map(said.has, ("conflict", "slip")))
    cards = "Plum", line("the_card", card="dagger"), line("the_card", card="library")
    assert table.say(RIGHT, OPEN, "Butler, what happened?").said.has(
        "fact_show", player="Bob", cards=cards, turn=1
    )


@pytest.mark.parametrize("seed", range(6))
def test_an_overlooked_card_is_reported_as_soon_as_the_public_answers_prove_it(seed):
    rng, table = Random(seed), Evening(make_game())
    hands, edition = make_game(deal="digital", seed=seed).state.deal.hands, table.state.table.edition
    for turn in range(80):
        cards = [rng.choice(edition.ids(kind)) for kind in KINDS]
        table.say(f"{table.state.table.players[turn % 3]} suggests {', '.join(cards)}")
        while table.state.phase == "refuting":
            held = set(hands[table.state.suggestions[-1].waiting[0]]) & set(cards)
            overlooked = held and turn < 3
            reported = table.say("I can show a card" if held and not overlooked else "I have none").said.has(
                "conflict"
            )
            assert reported == (not count_deals(knowledge(seen_by(table.state))))
            if reported:
                return
    pytest.fail("the slip never came to light")


@pytest.mark.parametrize("words", ["No, it was Bob", "Bob showed me a card"])
def test_the_wrong_refuter_is_mended_at_once(words):
    table = Evening(make_game())
    table.say(SUGGEST, "Cy showed me a card", words, gap=2)
    assert (table.state.suggestions[-1].answers, table.state.player) == ({"Bob": True}, "Bob")


def test_an_answer_to_an_unheard_suggestion_does_not_rewrite_the_last_one():
    table = Evening(make_game())
    assert table.say(SUGGEST, "Bob showed me a card", "Cy showed me a card").refusal == "no_suggestion"
    assert table.state.suggestions[-1].answers == {"Bob": True}


def test_a_pass_reported_twice_is_noted_once():
    assert (
        Evening(make_game()).say(SUGGEST, "I have none of those", "Bob has none").refusal == "already_noted"
    )


def test_someone_who_leaves_is_asked_their_name():
    assert Evening(make_game()).say("I'm leaving the game", "Cy", "Yes").one("left")["player"] == "Cy"


def test_a_turn_that_told_almost_nothing_is_no_turning_point():
    reply = Evening(make_game()).say(SUGGEST, "Bob showed me a card", RIGHT, OPEN, "Butler, what happened?")
    assert reply.said.has("no_turning_point")


@pytest.mark.parametrize(("edition", "gap"), [("clue", 25), ("master-detective", 2)])
def test_the_wrong_refuter_is_mended_later_too_and_the_turn_stays(edition, gap):
    table = Evening(make_game(edition))
    table.say(SUGGEST, "Bob showed me a card", "No, it was Cy", gap=gap)
    assert (table.state.suggestions[0].refuters, "Cy" in table.state.turns) == (("Cy",), False)


def test_an_unreported_answer_can_be_filled_in_later():
    table = Evening(make_game())
    table.say(SUGGEST, "Bob showed me a card", "Bob had none in turn 1", "Cy had one in turn 1")
    assert table.state.suggestions[0].answers == {"Bob": False, "Cy": True}


def test_a_late_card_counts_where_the_turn_passes_at_once():
    table = Evening(make_game("cluedo"))
    table.say(SUGGEST, "Nobody showed a card", "Cy showed me a card")
    assert (table.state.suggestions[0].refuters, table.state.player) == (("Cy",), "Bob")
