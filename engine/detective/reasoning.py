"""What a detective of each level makes of the facts: which cards may still be in the envelope."""

from collections.abc import Collection
from functools import cache
from itertools import product
from random import Random

from engine.deduction.conclusions import conflict
from engine.deduction.facts import ENVELOPE, Knowledge, Path, knowledge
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


def last_guess(
    known: Knowledge, open_cards: Suspicions, answerers: Collection[str], rng: Random
) -> Triple | None:
    """Once no answer can tell it more, as each card that is in doubt lies in the envelope or face down."""
    solver = Solver(known)
    doubted = (card for kind in open_cards if len(kind) > 1 for card in kind)
    if any(solver.fits([cell]) is not False for cell in product(doubted, answerers)):
        return None
    guesses = [(suspect, weapon, room) for suspect, weapon, room in product(*open_cards)]
    rng.shuffle(guesses)
    return next((cards for cards in guesses if solver.fits([(card, ENVELOPE) for card in cards])), None)


def _not_seen(known: Knowledge) -> set[str]:
    return set(known.cards).difference(*(fact.cards for fact in known.facts if fact.clears))


def _by_the_answers(known: Knowledge) -> set[str]:
    """As a careful person fills in a sheet: one square at a time, with no supposing."""
    paths = known.paths

    @cache
    def through(holder: str, before: int = 0) -> set[Path]:
        return {path for path in paths if path[before] == holder}

    places = {card: set(paths) for card in known.cards}
    for fact in known.facts:
        for card in fact.cards:
            if fact.has == "all":
                places[card] &= through(fact.holder, fact.before)
            elif fact.has == "none":
                places[card] -= through(fact.holder, fact.before)
    groups = [
        (through(holder, before), known.cards, size)
        for before in range(len(known.sharings) + 1)
        for holder, size in known.sizes_before(before).items()
    ]
    groups += [(through(ENVELOPE), kind, 1) for kind in known.kinds]
    shows = [(through(fact.holder, fact.before), fact.cards) for fact in known.facts if fact.has == "some"]
    squares = None
    while squares != (squares := sum(map(len, places.values()))):
        for hand, cards, size in groups:
            if len(held := [card for card in cards if places[card] and places[card] <= hand]) == size:
                for card in (card for card in cards if card not in held):
                    places[card] -= hand
        for hand, cards in (*shows, *((through(ENVELOPE), kind) for kind in known.kinds)):
            if len(could_be := [card for card in cards if places[card] & hand]) == 1:
                places[could_be[0]] &= hand
    return {card for card in known.cards if places[card] & through(ENVELOPE)}
