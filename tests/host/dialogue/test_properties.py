"""Seeded random evenings, over every edition and deal."""

from copy import copy
from random import Random

import pytest

from engine import commands, events
from engine.deduction.facts import knowledge
from engine.game import Game
from engine.views import seen_by
from host.store import saves
from host.web.payloads import public
from tests.random_games import random_game, random_sentences, redealt
from tests.support import Evening


def check_rules(before, step, after):
    table, edition = after.table, after.table.edition
    assert after.phase == "over" or after.player in after.still_in
    assert (after.phase == "over") == bool(after.winner or not after.still_in)
    assert after.out - before.out <= {event.player for event in step if isinstance(event, events.Accused)}
    for event in step:
        if isinstance(event, events.Suggested):
            assert event.player in before.still_in
            assert event.order == tuple(p for p in table.after(event.player)[:-1] if p not in before.left)
        elif isinstance(event, events.Accused):
            assert event.player in before.still_in
            assert event.correct == (event.cards == after.deal.envelope) == (after.winner == event.player)
            assert edition.accuse_after_suggesting or not after.suggestion_in(after.verdicts[-1].turn)
        elif isinstance(event, events.Passed | events.Refuted):
            suggestion = after.suggestions[-1]
            assert set(suggestion.order[: suggestion.order.index(event.player)]) <= set(suggestion.answers)
            if after.knows_hands:
                holds_one = bool(set(suggestion.cards) & set(after.deal.hands[event.player]))
                assert holds_one == isinstance(event, events.Refuted)
    assert edition.everyone_shows or sum(isinstance(event, events.Refuted) for event in step) <= 1


@pytest.mark.seeds(12)
def test_the_rules_hold_and_every_step_can_be_taken_back_or_says_why_not(seed):
    table, rng = Evening(random_game(seed)), Random(seed)
    for sentence in random_sentences(table.state.table, rng, 80):
        table.say(sentence, gap=rng.choice((1, 15, 15)))
    steps = table.session.game.steps
    assert len(steps) > 3
    assert [line["seq"] for line in table.lines] == list(range(1, len(table.lines) + 1))
    game = Game(steps[:1])
    for step in steps[1:]:
        before = game.state
        game.record(step)
        if not isinstance(step[0], events.Undone):
            check_rules(before, step, game.state)
            trial = copy(game)
            trial.steps, trial._standing = list(game.steps), list(game._standing)
            if isinstance(outcome := trial.do(commands.Undo()), commands.Refusal):
                assert outcome.reason in ("verdict_stands", "already_revealed")
            else:
                assert trial.state == before
                assert not any(isinstance(event, events.Accused) for event in step)


@pytest.mark.seeds(12)
def test_a_game_can_be_saved_and_resumed_at_every_step(seed):
    table, rng = Evening(random_game(seed), saving=True), Random(seed)
    for sentence in random_sentences(table.state.table, rng, 40):
        table.say(sentence)
        state, printed = table.state, table.lines[-1]["seq"]
        if table.session.snapshot.question is None:
            table.session.close()
            table = Evening(saving=True)
            table.session.resume(*saves.Save.reopen(saves.saved_paths()[-1]))
            assert table.lines[0]["seq"] == printed + 1
        assert saves.load(saves.saved_paths()[-1]).game.state == state


@pytest.mark.seeds(12)
def test_redealing_the_hidden_cards_changes_nothing_that_is_said_or_shown(seed):
    def play(game):
        table, rng, shown = Evening(game), Random(seed), []
        for sentence in random_sentences(game.state.table, rng, 24):
            if not sentence.startswith(("Butler, what happened", "Wait")) or not (
                game.state.knows_hands or game.state.phase == "over"
            ):
                table.say(sentence)
                shown.append(public(table.session.snapshot))
        return table.lines, shown

    game = random_game(seed)
    evening = play(game)
    other = redealt(game, knowledge(seen_by(game.state)), Random(seed))
    assert other.state.deal != game.state.deal
    assert play(other) == evening
