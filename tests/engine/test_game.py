import pytest

from engine import commands
from engine.game import Game
from tests.support import ENVELOPE, make_game

CARDS = ("green", "rope", "hall")


def judged(cards, *later, accuser="Bob", edition="clue"):
    game = make_game(edition)
    for command in (
        commands.Suggest("Ann", CARDS), commands.Refute(("Cy",)), commands.Accuse(accuser, cards), *later,
    ):  # fmt: skip
        assert not isinstance(game.do(command), commands.Refusal)
    return game


def retried(game, player):
    return Game([*game.steps, *game.retrial(player)]).state


@pytest.mark.parametrize("cards", [ENVELOPE, CARDS])
def test_a_moved_verdict_leaves_the_game_as_if_the_right_player_had_accused(cards):
    assert retried(judged(cards), "Ann") == judged(cards, accuser="Ann").state


def test_a_win_can_be_moved_after_the_recap_and_a_revealed_card_stays_revealed():
    assert retried(judged(ENVELOPE, commands.TellSolution()), "Ann").winner == "Ann"
    state = retried(judged(CARDS, commands.Reveal("rope")), "Ann")
    assert (state.out, set(state.revealed)) == ({"Ann"}, {"rope"})


def test_turns_that_were_only_passed_since_are_taken_back_with_it():
    assert retried(judged(CARDS, commands.EndTurn("Cy")), "Ann") == judged(CARDS, accuser="Ann").state


def test_a_verdict_can_go_to_one_who_accused_out_of_turn():
    state = retried(judged(CARDS, edition="cluedo"), "Ann")
    assert (state.out, state.player) == ({"Ann"}, "Bob")


@pytest.mark.parametrize(
    ("later", "player", "reason"),
    [
        ([], "Bob", "already_noted"),
        ([commands.Suggest("Cy", CARDS)], "Ann", "no_verdict"),
        ([commands.Accuse("Cy", CARDS)], "Bob", "is_out"),
    ],
)
def test_a_verdict_that_cannot_be_moved(later, player, reason):
    assert judged(CARDS, *later).retrial(player).reason == reason
