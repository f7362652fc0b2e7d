"""Unknowns in the record, and revisions of it."""

from dataclasses import fields

import pytest

from engine import commands, events
from engine.commands import Refusal
from engine.deduction.facts import knowledge
from engine.game import Game
from engine.state import State
from engine.views import PUBLIC, public_entry, seen_by
from tests.support import make_game

CARDS = ("mustard", "rope", "kitchen")


@pytest.fixture
def game():
    game = make_game("classic")
    for command in (
        commands.Suggest("Ann", CARDS),
        commands.Refute(("Cy",)),
        commands.ShowCard(1, "Cy", "rope"),
    ):
        game.do(command)
    return game


@pytest.mark.parametrize(("surely", "cards"), [(False, CARDS), (True, (None, "rope", "hall"))])
def test_nothing_reasons_from_what_is_not_sure(surely, cards):
    game = make_game()
    before = knowledge(seen_by(game.state)).facts
    game.do(commands.NoteUnclear("Ann", surely, cards))
    game.do(commands.Revise(1, "Ann" if surely else None, cards, {"Bob": False, "Cy": True}))
    assert (knowledge(seen_by(game.state)).facts, public_entry(game.state.record[0])["shown_by"]) == (
        before,
        ["Cy"],
    )


def test_a_suggestion_that_becomes_clear_in_its_own_turn_can_be_answered():
    game = make_game()
    game.do(commands.NoteUnclear("Ann", False, CARDS))
    game.do(commands.Revise(1, "Bob", CARDS, {}))
    assert (game.state.phase, game.state.turns, game.state.unclear) == ("refuting", ("Bob",), ())


def test_the_next_suggestion_does_not_take_the_place_of_an_unclear_one():
    game = make_game()
    game.do(commands.NoteUnclear("Ann", False, CARDS))
    game.do(commands.Suggest("Ann", CARDS))
    assert [(entry.turn, entry.player) for entry in game.state.record] == [(1, None), (2, "Ann")]


def test_a_card_that_was_shown_outlasts_a_doubt_about_another_and_stays_private(game):
    game.do(commands.Revise(1, "Ann", (None, *CARDS[1:]), {"Cy": True}))
    assert [entry.shown for entry in seen_by(game.state).record] == [{}]
    game.do(commands.Revise(1, "Ann", CARDS, {"Cy": True}))
    assert seen_by(game.state, "Ann").suggestions[0].shown == {"Cy": "rope"}


@pytest.mark.parametrize("player", ["Bob", None])
def test_a_card_that_was_shown_never_passes_to_another_suggester(game, player):
    game.do(commands.Revise(1, player, CARDS, {"Cy": True}))
    assert all(not entry.shown for viewer in ("Bob", None) for entry in seen_by(game.state, viewer).record)


@pytest.mark.parametrize("command", [commands.Strike(2), commands.Revise(2, None, CARDS, {})])
def test_if_the_open_suggestion_is_struck_or_unclear_its_turn_begins_again(game, command):
    game.do(commands.Suggest("Bob", CARDS))
    game.do(command)
    assert (game.state.phase, game.state.player, len(game.state.suggestions)) == ("turn", "Bob", 1)


def test_a_revision_is_an_event_that_can_be_undone(game):
    before = game.state
    step = game.do(commands.Revise(1, "Ann", ("plum", "rope", "hall"), {"Bob": True}))
    assert [type(event) for event in step] == [events.Revised, events.Amended, events.AnswerStruck]
    assert Game(game.steps).state == game.state
    game.do(commands.Undo())
    assert game.state == before


@pytest.mark.parametrize(
    "command",
    [commands.Strike(1), commands.Revise(1, "Bob", CARDS, {}), commands.Revise(1, "Ann", CARDS, {})],
)
def test_revising_is_no_way_to_probe_the_hands(command):
    game = make_game(deal="digital")
    game.do(commands.Suggest("Ann", CARDS))
    game.do(commands.NameRefuter())
    assert isinstance(game.do(command), Refusal)


def test_a_field_of_the_state_is_private_until_a_view_lists_it():
    assert {field.name for field in fields(State)} - set(PUBLIC) == {
        "deal",
        "suggestions",
        "unclear",
        "sharings",
        "head_starts",
        "guesses",
    }
