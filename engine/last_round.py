"""The rules for a game that runs out of time or rounds: everyone accuses at once, and the nearest wins."""

from engine import events
from engine.edition import KINDS, Triple
from engine.ruling import Refused, Ruling
from engine.state import State

LONGEST_LIMIT = 6 * 3600


def cards_right(guess: Triple, envelope: Triple) -> int:
    return len(set(guess).intersection(envelope))


def guessers(view: State) -> tuple[str, ...]:
    """Against a team, the computers have had their chance."""
    return tuple(p for p in view.still_in if not view.table.rounds or p == view.table.players[0])


def yet_to_guess(view: State) -> tuple[str, ...]:
    return tuple(player for player in guessers(view) if player not in view.guesses)


def rounds_are_up(view: State) -> bool:
    return 0 < view.table.rounds < view.round and view.phase == "turn"


def set_limit(ruling: Ruling, seconds: int) -> None:
    state = ruling.state
    if not 0 <= seconds <= LONGEST_LIMIT:
        raise Refused("limit_too_long", hours=str(LONGEST_LIMIT // 3600))
    if not (seconds or state.limit):
        raise Refused("no_limit")
    if state.phase == "last_round":
        if 0 < state.table.rounds < state.round:
            raise Refused("last_round")
        ruling.add(events.PlayResumed())
        if state.entry_in(state.turn):
            ruling.pass_turn(state.player)
    ruling.add(events.LimitSet(seconds))


def guess(ruling: Ruling, player: str, cards: Triple) -> None:
    ruling.require_in(player)
    ruling.require_cards(cards)
    ruling.add(events.Guessed(player, cards))


def judge(ruling: Ruling) -> None:
    """One who has made no accusation has no cards right. A team needs them all."""
    state, envelope = ruling.state, ruling.state.deal.envelope
    assert envelope
    guesses = {player: cards for player in guessers(state) if (cards := state.guesses.get(player))}
    scores = {player: cards_right(cards, envelope) for player, cards in guesses.items()}
    best = max([len(KINDS) if state.table.rounds else 1, *scores.values()])
    winners = [player for player, right in scores.items() if right == best]
    ruling.add(events.GuessesJudged(guesses, envelope))
    ruling.add(events.GameOver(next(iter(winners), None), tuple(winners[1:])))
