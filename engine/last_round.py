"""The rules for a game that runs out of time or rounds: everyone accuses at once, and the nearest wins."""

from engine import commands, events
from engine.edition import KINDS, Triple
from engine.ruling import Refused, Ruling
from engine.state import State

LONGEST_LIMIT = 6 * 3600


def cards_right(guess: Triple, envelope: Triple) -> int:
    return len(set(guess).intersection(envelope))


def guessers(view: State) -> tuple[str, ...]:
    """Against a team, the computers have had their chance."""
    return tuple(p for p in view.still_in if not view.table.team or p == view.table.players[0])


def yet_to_guess(view: State) -> tuple[str, ...]:
    return tuple(player for player in guessers(view) if player not in view.guesses)


def rounds_are_up(view: State) -> bool:
    return view.is_out_of_rounds and view.phase == "turn" and bool(guessers(view))


def set_limit(ruling: Ruling, seconds: int, *, paced: bool) -> None:
    state = ruling.state
    if not 0 <= seconds <= LONGEST_LIMIT:
        raise Refused("limit_too_long", hours=str(LONGEST_LIMIT // 3600))
    if not (seconds or state.limit or state.phase == "last_round"):
        raise Refused("no_limit")
    if state.phase == "last_round":
        if state.is_out_of_rounds:
            raise Refused("rounds_are_up")
        ruling.add(events.PlayResumed())
        if state.entry_in(state.turn):
            ruling.pass_turn(state.player)
    ruling.add(events.LimitSet(seconds, paced))


def guess(ruling: Ruling, command: commands.Guess) -> None:
    state, player = ruling.state, command.player
    ruling.require_in(player)
    ruling.require_cards(command.cards or (None, None, None))
    if command.aloud and player in state.guesses.keys() - state.read_out:
        raise Refused("accused_in_private", player=player)
    ruling.add(events.Guessed(player, command.cards, command.aloud))


def judge(ruling: Ruling) -> None:
    """One who has made no accusation has no cards right. A team needs them all."""
    state, envelope = ruling.state, ruling.state.deal.envelope
    assert envelope
    guesses = {player: cards for player in guessers(state) if (cards := state.guesses.get(player))}
    scores = {player: cards_right(cards, envelope) for player, cards in guesses.items()}
    best = max([len(KINDS) if state.table.team else 1, *scores.values()])
    winners = [player for player, right in scores.items() if right == best]
    ruling.add(events.GuessesJudged(guesses, envelope))
    ruling.add(events.GameOver(next(iter(winners), None), tuple(winners[1:])))
