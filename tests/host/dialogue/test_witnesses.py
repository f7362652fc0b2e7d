"""Witnesses and head starts at the table."""

import json
from random import Random
from unittest.mock import patch

import pytest

from engine import events, witnesses
from engine.deduction.facts import knowledge
from engine.views import seen_by
from host.store import saves
from host.web.payloads import public
from host.web.recap_page import recap_page
from tests.random_games import random_game, random_sentences, redealt
from tests.support import OPEN, RIGHT, SUGGEST, Evening, make_game

CALL = "Butler, call a witness"


def test_a_witness_is_confirmed_and_reaches_the_screens_the_save_and_the_recap():
    table = Evening(make_game(), saving=True)
    assert table.say(CALL).said.only("confirm_witness")
    reply = table.say("Yes")
    card = table.state.table.edition.card(reply.one("cleared")["card"])
    assert reply.said.only(f"witness_{card.kind}", "what_a_witness_means")
    assert public(table.session.snapshot)["book"]["turns"][0]["cleared"] == [card.id]
    table.session.close()
    table = Evening(saving=True)
    table.session.resume(*saves.Save.reopen(saves.saved_paths()[-1]))
    reply = table.say(CALL)
    assert (reply.refusal, card.short in reply.said) == ("one_witness_a_turn", True)
    table.say(RIGHT, OPEN)
    assert f"cleared: {card.name}" in recap_page(table.session.game.history(), table.session.started)


@pytest.mark.parametrize(
    "talk",
    [
        ("Call a witness", "Yes"),
        ("We could do with a witness", "Yes"),
        ("You're my witness, Bob", "Yes"),
        (CALL, "No", "Yes"),
        (CALL, "Does anyone want more tea?", "Yes"),
    ],
)
def test_talk_never_calls_one(talk):
    table = Evening(make_game())
    table.say(*talk, gap=3)
    assert table.state.cleared == ()


def test_a_phone_cannot_answer_its_own_call():
    table = Evening(make_game())
    table.tap("Ann", "witness", gap=1)
    assert table.tap("Ann", "yes", gap=1).refusal == "another_must_agree"
    assert table.tap("Bob", "yes").types == ["cleared"]


def test_taking_back_a_witness_does_not_undo_the_move_before_it():
    table = Evening(make_game())
    assert table.say(SUGGEST, CALL, "Yes", "Take that back").refusal == "witness_stands"
    assert table.say("Take that back").one("undone")
    assert len(table.state.cleared) == 1


def test_a_game_that_is_only_checked_has_a_minute_between_witnesses():
    table = Evening(make_game(mode="check"))
    assert table.say(CALL, "Yes", CALL).refusal == "one_witness_at_a_time"
    table.wait(60)
    assert table.say(CALL, "Yes").types == ["cleared"]


def test_the_table_is_told_only_the_size_of_a_head_start():
    table = Evening(make_game(deal="digital"))
    reply = table.say("Give Cy a head start", "Yes")
    assert (reply.one("head_start")["count"], reply.said.only("head_start_given", player="Cy")) == (8, True)
    (view,), cards = table.views, map(table.state.table.edition.card, table.state.head_starts["Cy"].cards)
    names = tuple(card.name for card in cards)
    assert (view.seat, view.lines[1:]) == ("Cy", names)
    assert not any(name in json.dumps(reply) for name in names)
    assert table.say("Butler, give Cy a head start").refusal == "has_a_head_start"


def test_nobody_grants_their_own_head_start():
    table = Evening(make_game())
    assert table.say("Butler, give me a head start", "Yes", by="Cy", gap=2).refusal == "another_must_agree"
    assert table.say("Butler, yes", by="Ann").one("head_start")["player"] == "Cy"


def test_a_child_is_offered_one_once_and_only_early():
    table = Evening(make_game())
    assert table.say("Cy is only six").said.only("offer_head_start", players="Cy")
    assert table.say("No", "Cy is only six") == []
    table.say(*["End my turn"] * 6, gap=60)
    assert table.say("Bob is only seven") == []
    assert table.say("Butler, give Bob a head start").refusal == "too_late_for_a_head_start"


@pytest.mark.seeds(8)
def test_with_the_cleared_cards_held_fixed_another_envelope_changes_nothing_public(seed):
    def play(game):
        table, rng, shown = Evening(game, style=("plain", "theatre")[seed % 2]), Random(seed), []
        table.say(
            f"Butler, give {game.state.player} two witnesses", "Butler, yes", "Butler, we have 15 minutes"
        )
        table.say(CALL, "Yes")
        for sentence in random_sentences(game.state.table, rng, 16):
            if not sentence.startswith(("Butler, what happened", "Wait", OPEN)):
                table.say(sentence, *(CALL, "Yes") * (rng.random() < 0.1))
                shown.append(public(table.session.snapshot))
        return table.lines, shown

    game = random_game(seed, "draw" if seed % 3 else "digital")
    evening, cleared, call = play(game), game.state.cleared, witnesses.call
    others = (redealt(game, knowledge(seen_by(game.state)), Random(attempt)) for attempt in range(50))
    other = next(own for own in others if own.state.deal.envelope != game.state.deal.envelope)

    def call_the_same(ruling, *, asked):
        trial = type(ruling)(ruling.state)
        call(trial, asked=asked)  # for any refusal
        card = cleared[len(ruling.state.cleared) :][:1] or trial.events
        ruling.add(events.Cleared(card[0].card, ruling.state.turn, asked))

    assert cleared
    with patch.object(witnesses, "call", call_the_same):
        assert play(other) == evening
