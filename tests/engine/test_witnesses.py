"""What a witness can reveal, head starts, pacing, and the last round."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from benchmarks import short_games
from engine import commands
from engine.commands import Refusal
from engine.dealing import Deal
from engine.deduction.conclusions import possible_envelopes
from engine.deduction.facts import knowledge
from engine.edition import KINDS
from engine.game import Game
from engine.pacing import witnesses_due
from engine.views import seen_by
from engine.witnesses import largest_head_start, open_cards
from tests.random_games import random_game
from tests.support import ENVELOPE, make_game, make_table

PACED = commands.CallWitness(asked=False)


def call_them_all(game):
    while not isinstance(outcome := game.do(PACED), Refusal):
        pass
    return outcome.reason


@pytest.mark.parametrize("seed", range(18))
def test_no_witness_clears_the_envelope_or_narrows_a_kind_to_one_even_with_a_head_start(seed):
    game = random_game(seed)
    player, edition = game.state.player, game.state.table.edition
    size = largest_head_start(game.state, player)
    game.do(commands.GiveHeadStart(player, size))
    assert call_them_all(game) == "no_more_witnesses"
    state, given = game.state, game.state.head_starts[player].cards
    assert len(given) == size
    assert set(given).isdisjoint(state.deal.hands.get(player, ()))
    assert [len(cards) for cards in open_cards(state)] == [2, 2, 2]
    left = set(edition.ids()) - {*state.cleared_cards, *given}
    assert left >= set(state.deal.envelope)
    assert all(len(left.intersection(edition.ids(kind))) >= 2 for kind in KINDS)


def test_the_choice_of_a_witness_favours_no_envelope_that_it_leaves_open():
    """Over many seeds, each pair of cleared cards comes as often under any envelope that holds neither."""
    table, counts = make_table(), Counter()
    suspects = table.edition.ids("suspect")
    for suspect, seed in product(suspects, range(500)):
        game = Game.start(table, Deal((suspect, *ENVELOPE[1:])), "Ann", seed=seed)
        while len(cleared := [card for card in game.state.cleared_cards if card in suspects]) < 2:
            game.do(PACED)
        counts[frozenset(cleared), suspect] += 1
    assert len(counts) == 15 * 4
    chi_square = sum((count - 50) ** 2 / 50 for count in counts.values())
    assert chi_square < 92  # which chance passes once in a thousand, with 54 degrees of freedom


def test_the_hands_have_no_say_in_a_witness():
    one, other = (make_game(deal="digital", seed=seed) for seed in (1, 2))
    other = Game([(replace(other.steps[0][0], seed=1), *other.steps[0][1:])])
    assert one.state.deal.hands != other.state.deal.hands
    call_them_all(one), call_them_all(other)
    assert one.state.cleared == other.state.cleared


def test_undo_leaves_a_witness_standing_and_gives_no_second_in_its_turn():
    game = make_game()
    game.do(commands.EndTurn("Ann"))
    game.do(commands.CallWitness())
    cleared = game.state.cleared
    game.do(commands.Undo())
    assert (game.state.player, game.state.cleared) == ("Ann", cleared)
    assert game.objection(commands.CallWitness()).reason == "one_witness_a_turn"
    game.do(commands.EndTurn("Ann"))
    assert Game(game.steps).objection(commands.CallWitness()).reason == "one_witness_a_turn"


def test_a_witness_is_known_to_all_and_a_head_start_to_one():
    game = make_game()
    game.do(commands.CallWitness())
    game.do(commands.GiveHeadStart("Bob", 3))
    (public,), private = game.state.cleared_cards, game.state.head_starts["Bob"].cards

    def doubted(player):
        return {
            card for cards in possible_envelopes(knowledge(seen_by(game.state, player))) for card in cards
        }

    everything = set(game.state.table.edition.ids())
    assert doubted("Ann") == doubted(None) == everything - {public}
    assert doubted("Bob") == everything - {public, *private}
    assert seen_by(game.state, "Ann").head_starts["Bob"] == (3, ())


def test_witnesses_come_sooner_to_a_table_that_has_got_less_far():
    slow, quick = make_game(), make_game()
    for _ in range(12):
        quick.do(commands.Suggest(player := quick.state.player, ("green", "rope", "hall")))
        quick.do(commands.Refute(quick.state.table.after(player)[:1]))
    assert [witnesses_due(game.state, 0.2) for game in (slow, quick)] == [0, 0]
    assert witnesses_due(slow.state, 0.5) > witnesses_due(quick.state, 0.5) == 0


@pytest.mark.parametrize(
    ("guesses", "winners"),
    [
        ({"Ann": ("plum", "rope", "hall"), "Bob": ("plum", "knife", "hall")}, ("Bob",)),
        ({"Ann": ("plum", "rope", "hall"), "Cy": ("green", "knife", "hall")}, ("Ann", "Cy")),
        ({"Ann": ("green", "rope", "hall")}, ()),
    ],
)
def test_most_cards_right_wins_and_a_tie_is_shared(guesses, winners):
    game = make_game()
    game.do(commands.CallTime())
    for player, cards in guesses.items():
        game.do(commands.Guess(player, cards))
    assert not any(seen_by(game.state).guesses.values())
    game.do(commands.JudgeGuesses())
    assert (game.state.phase, game.state.winners, seen_by(game.state).guesses) == ("over", winners, guesses)


def test_simulated_games_keep_to_their_limit_and_their_rounds():
    assert all(short_games.timed(seed).solved for seed in range(5000, 5004))
    assert {short_games.team_wins(seed) for seed in range(5000, 5006)} == {True, False}
