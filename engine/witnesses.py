"""The rules for witnesses: each clears one card, and is chosen so that the choice tells no more.

Chance sets one innocent card of each kind aside for the whole game, and no witness ever clears it. Nothing else
treats two cards of a kind differently unless the hearer can already tell them apart.
"""

from random import Random

from engine import events
from engine.edition import KINDS
from engine.ruling import Refused, Ruling
from engine.state import State

LEFT_IN_DOUBT = 2
"""Of each kind: the card in the envelope, and the one that is set aside."""
USUAL_SHARE = 2 / 3
"""A head start clears this much of what its player would have to find out."""
HEAD_START_ROUNDS = 2
"""It can be given until so many rounds have been played."""


def open_cards(view: State) -> list[list[str]]:
    """For each kind, the cards that the table has neither seen face up nor heard cleared."""
    turned_up = (card for player in view.turned_up for card in view.deal.hands.get(player, ()))
    settled = {*view.deal.face_up, *view.revealed, *view.cleared_cards, *turned_up}
    return [[card for card in view.table.edition.ids(kind) if card not in settled] for kind in KINDS]


def still_to_call(view: State) -> list[int]:
    """For each kind."""
    return [max(0, len(cards) - LEFT_IN_DOUBT) for cards in open_cards(view)]


def call(ruling: Ruling, *, asked: bool) -> None:
    state = ruling.state
    if asked and state.turn and any(own.asked and own.turn >= state.turn for own in state.cleared):
        raise Refused("one_witness_a_turn")
    if not any(counts := still_to_call(state)):
        raise Refused("no_more_witnesses")
    luck = Random(f"{state.seed} witness {len(state.cleared)}")
    (cards,) = luck.choices(open_cards(state), counts)
    card = next(card for card in luck.sample(cards, len(cards)) if card not in _never_cleared(state))
    ruling.add(events.Cleared(card, state.turn, asked))


def largest_head_start(view: State, player: str) -> int:
    """Whatever the deal, there are so many cards to clear, and something is left to find out."""
    return max(0, _innocent_and_unseen(view, player) - len(KINDS))


def usual_head_start(view: State, player: str, share: float = USUAL_SHARE) -> int:
    return min(round(share * _innocent_and_unseen(view, player)), largest_head_start(view, player))


def give_head_start(ruling: Ruling, player: str, count: int) -> None:
    state = ruling.state
    ruling.require_in(player)
    if player in state.head_starts:
        raise Refused("has_a_head_start", player=player)
    if state.round > HEAD_START_ROUNDS:
        raise Refused("too_late_for_a_head_start")
    count, most = count or usual_head_start(state, player), largest_head_start(state, player)
    if not 0 < count <= most:
        raise Refused("head_start_too_large" if most else "no_more_witnesses", count=str(most))
    useless = {*_never_cleared(state), *state.deal.hands.get(player, ())}
    luck = Random(f"{state.seed} head start {state.table.players.index(player)}")
    cards = [card for kind in open_cards(state) for card in kind]
    chosen = [card for card in luck.sample(cards, len(cards)) if card not in useless][:count]
    ruling.add(events.HeadStartGiven(player, tuple(card for card in ruling.edition.ids() if card in chosen)))


def _innocent_and_unseen(view: State, player: str) -> int:
    """A hand that the host does not know counts too, as a witness may clear a card of it."""
    held = view.hand_sizes[player] if view.answers_for(player) else 0
    return sum(map(len, open_cards(view))) - len(KINDS) - held


def _never_cleared(state: State) -> set[str]:
    envelope, luck = state.deal.envelope or (), Random(f"{state.seed} set aside")
    orders = (luck.sample(cards, len(cards)) for cards in map(state.table.edition.ids, KINDS))
    return {*envelope, *(next((card for card in order if card not in envelope), "") for order in orders)}
