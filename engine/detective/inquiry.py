"""For each room, the suggestion to make there, and what it is worth."""

from collections import Counter
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.deduction.facts import ENVELOPE, Knowledge
from engine.detective.reasoning import Suspicions
from engine.detective.sampling import Deals, imagine
from engine.edition import Triple
from engine.state import State

OTHER_NEWS = 0.1
"""What a bit about the hands is worth, beside one about the envelope."""
A_BLUFF = 0.01
"""Between equals, its own card is named before one that would point the others to the envelope."""
A_LOOK = 0.6
ANOTHER_ROOM = 0.4
"""What a room that is ruled out is worth to a simple detective, while it still lacks the suspect or the weapon."""


class Inquiry(NamedTuple):
    worth: float
    cards: Triple


def simple(view: State, player: str, open_cards: Suspicions, rng: Random) -> dict[str, Inquiry]:
    """Any cards that it has not crossed off. It tires of a room, or the envelope's would hold it for ever."""
    suspects, weapons, rooms = open_cards
    suspect, weapon = rng.choice(suspects), rng.choice(weapons)
    visits = Counter(s.cards[2] for s in view.suggestions if s.player == player)
    wanted = {room: (1 + visits[room] - min(visits[other] for other in rooms)) ** -2 for room in rooms}
    least = ANOTHER_ROOM * (len(suspects) + len(weapons) > 2)
    # With nobody else to ask, or with a doubt that nothing can settle, it could go to and fro for ever.
    tires = view.still_in == (player,) or bool(view.table.spare_count)
    return {
        room: Inquiry(
            max(wanted.get(room, 0) * (len(rooms) > 1), least / (1 + tires * visits[room])),
            (suspect, weapon, room),
        )
        for room in view.table.edition.ids("room")
    }


def most_telling(view: State, player: str, known: Knowledge, rng: Random) -> dict[str, Inquiry]:
    """By the bits that its answer should give about the envelope. There are none if no deal fits."""
    dice = np.random.default_rng(rng.getrandbits(64))
    deals = imagine(known, dice)
    if not len(deals):
        return {}
    triples = [(suspect, weapon, room) for suspect, weapon, room in product(*known.kinds)]
    asked = np.array([[known.cards.index(card) for card in cards] for cards in triples])
    answers = _answers(view, player, known, deals, asked, dice)
    news = _entropy(answers)
    worth = OTHER_NEWS * news + dice.random(len(triples)) / 1000
    for secret in np.nonzero(deals == known.holders.index(ENVELOPE))[1].reshape(-1, 3).T:
        secret = secret - secret.min()
        worth += news + _entropy(secret[:, None]) - _entropy(answers * (secret.max() + 1) + secret[:, None])
    worth += A_BLUFF * (deals[0][asked[:, :2]] == known.holders.index(player)).sum(axis=1)
    if view.table.edition.two_players == "beside" and len(view.deal.face_down) < len(view.places):
        worth += A_LOOK * (answers == 0).mean(axis=0)
    return {triples[n][2]: Inquiry(float(worth[n]), triples[n]) for n in np.argsort(worth)}


def _answers(
    view: State,
    player: str,
    known: Knowledge,
    deals: Deals,
    asked: NDArray[np.intp],
    dice: np.random.Generator,
) -> NDArray[np.intp]:
    """For each deal and suggestion, a number for who would show which of its cards. It is 0 if nobody would."""
    order = [other for other in view.table.after(player)[:-1] if other not in view.left]
    soonness = np.array([len(order) - order.index(h) if h in order else 0 for h in known.holders])[deals]
    # A refuter with a choice shows what the asker has seen already.
    liking = dice.random(deals.shape) / 4 + (deals == deals[0]).all(axis=0) / 2
    who, claim = soonness[:, asked], (soonness + liking).astype(np.float32)[:, asked]
    if view.table.edition.everyone_shows:
        outranked = (who[..., None] == who[..., None, :]) & (claim[..., None] < claim[..., None, :])
        return np.asarray(((who > 0) & ~outranked.any(axis=-1)) @ np.array([1, 2, 4]))
    first = who.max(axis=2)
    return np.asarray((first > 0) * (3 * first + claim.argmax(axis=2)))


def _entropy(outcomes: NDArray[np.intp]) -> NDArray[np.float64]:
    """Of each column, in bits."""
    rows, columns = outcomes.shape
    width = outcomes.max() + 1
    shares = np.bincount((outcomes + width * np.arange(columns)).ravel(), minlength=width * columns) / rows
    return np.asarray(-(shares * np.log2(np.maximum(shares, 1e-9))).reshape(columns, width).sum(axis=1))
