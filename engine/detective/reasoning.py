"""What a detective of each level makes of the facts: which cards may still be in the envelope."""

from engine.deduction.conclusions import conflict
from engine.deduction.facts import ENVELOPE, Knowledge, knowledge
from engine.deduction.solver import Solver
from engine.edition import Triple
from engine.state import State
from engine.table import Level

Suspicions = tuple[tuple[str, ...], ...]
"""For each kind, the cards that may be in the envelope. None is ever empty."""


def believed(view: State, player: str) -> Knowledge:
    """Where people's word cannot all be true, it forgets all that is in dispute, and will ask again."""
    known = knowledge(view).without_solution()
    if view.table.deal == "digital" and not view.revealed:
        return known
    while disputed := conflict(known):
        own = [fact for fact in disputed if (fact.holder, fact.source) == (player, "hand")]
        hearsay = [fact for fact in disputed if fact.holder not in view.computers]
        dropped = hearsay or [fact for fact in disputed if fact not in own] or own
        known = known.given(fact for fact in known.facts if fact not in dropped)
    return known


def suspicions(known: Knowledge, level: Level) -> Suspicions:
    if level == "sharp":
        solver = Solver(known)
        possible = {card for card in known.cards if solver.fits([(card, ENVELOPE)]) is not False}
    else:
        possible = _not_seen(known) if level == "easy" else _by_the_answers(known)
    return tuple(tuple(card for card in kind if card in possible) or kind for kind in known.kinds)


def certainty(open_cards: Suspicions) -> Triple | None:
    suspects, weapons, rooms = open_cards
    return (suspects[0], weapons[0], rooms[0]) if all(len(kind) == 1 for kind in open_cards) else None


def _not_seen(known: Knowledge) -> set[str]:
    seen = (fact for fact in known.facts if fact.has == "all" or fact.source == "revealed")
    return set(known.cards).difference(*(fact.cards for fact in seen))


def _by_the_answers(known: Knowledge) -> set[str]:
    """As a careful person fills in a sheet: one square at a time, with no supposing."""
    places = {card: set(known.holders) for card in known.cards}
    for fact in known.facts:
        for card in fact.cards:
            if fact.has == "all":
                places[card] &= {fact.holder}
            elif fact.has == "none":
                places[card].discard(fact.holder)
    groups = [(holder, known.cards, size) for holder, size in known.sizes.items()]
    groups += [(ENVELOPE, kind, 1) for kind in known.kinds]
    shows = [(fact.holder, fact.cards) for fact in known.facts if fact.has == "some"]
    squares = None
    while squares != (squares := sum(map(len, places.values()))):
        for holder, cards, size in groups:
            if sum(places[card] == {holder} for card in cards) == size:
                for card in (card for card in cards if places[card] != {holder}):
                    places[card].discard(holder)
        for holder, cards in (*shows, *((ENVELOPE, kind) for kind in known.kinds)):
            if len(could_be := [card for card in cards if holder in places[card]]) == 1:
                places[could_be[0]] = {holder}
    return {card for card in known.cards if ENVELOPE in places[card]}
