"""Random evenings, and other deals that would have looked the same."""

from dataclasses import replace
from random import Random

from engine.deduction.facts import ENVELOPE, FACE_DOWN, FACE_UP
from engine.edition import KINDS
from engine.edition_file import BUNDLED, load_edition
from engine.game import Game
from engine.table import LEVELS
from tests.support import OPEN, PLAYERS, make_game


def random_game(seed, deal=None, *, with_computers=False):
    rng = Random(seed)
    edition = load_edition((*BUNDLED, "cluedo+modern")[seed % 6])
    players = rng.randint(edition.min_players, len(PLAYERS))
    deal = deal or rng.choice(("draw", "draw", "hands", "digital"))
    envelope = tuple(rng.choice(edition.ids(kind)) for kind in KINDS)
    deal = "digital" if (deal, players) == ("hands", 2) else deal
    names = [entry.partition("=")[0] for entry in PLAYERS[:players]]
    seats = rng.sample(names, rng.randint(1, players - 1)) if with_computers else []
    return make_game(
        edition, players, envelope, seed, deal=deal, computers={s: rng.choice(LEVELS) for s in seats}
    )


def random_sentences(table, rng, count):
    """Anything that a table might say, at any moment, whether or not it makes sense then."""
    for _ in range(count):
        name = rng.choice(table.players)
        s, w, r = (table.edition.card(rng.choice(table.edition.ids(kind))).name for kind in KINDS)
        cards = f"{s} with the {w} in the {r}"
        weighted = (
            (16, [f"I suggest {cards}"]), (6, [f"{name} suggests {cards}"]), (12, ["I have none of those"]),
            (4, ["I can show a card"]), (6, [f"{name} showed me a card"]), (3, ["Nobody showed a card"]),
            (4, ["End my turn"]), (1, [f"{name} is done"]), (1, [f"It's {name}"]), (2, [f"No, it's {name}"]),
            (2, [f"No, the {r}"]), (6, ["Take that back"]), (1, ["Cancel that"]), (2, [f"I accuse {cards}", OPEN]),
            (1, [f"{name} accuses {cards}", OPEN]), (2, [f"Wait, {name} does have one"]), (1, [OPEN]),
            (1, [f"The {w} is revealed"]), (0.4, [f"{name} is leaving the game", "Yes"]), (1, [f"I enter the {r}"]),
            (1, [f"Put {name} back in", "Yes"]), (1, ["Whose turn is it"]), (1, [f"Was it {s} in here", w]),
            (1, [f"{name} gets another turn"]), (1, [f"{name} misses a go"]), (0.5, ["I get another turn"]),
            (0.6, [f"{name} is leaving the game", "Share them out"]), (0.5, ["Everyone who can shows a card"]),
            (0.5, ["Only the first player shows a card"]), (0.3, ["Spare cards stay face down"]),
            (0.5, [f"Whoever has the {w} must reveal it", "Yes"]),
            (1, ["What can I say"]), (1, ["What was the last suggestion"]), (1, ["Butler, what happened?"]),
        )  # fmt: skip
        yield from rng.choices([said for _, said in weighted], [weight for weight, _ in weighted])[0]


def piles_of(deal):
    piles = {ENVELOPE: deal.envelope, FACE_UP: deal.face_up, FACE_DOWN: deal.face_down.values(), **deal.hands}
    return {holder: set(cards) for holder, cards in piles.items()}


def holds(piles, fact):
    held = [card in piles[fact.holder] for card in fact.cards]
    return {"all": all(held), "some": any(held), "none": not any(held), "not all": not all(held)}[fact.has]


def redealt(game, known, rng):
    """The game at its start, with cards swapped about for as long as `known` stays true."""
    started, *rest = game.steps[0]
    deal, edition = started.deal, started.table.edition
    looked_at = {fact.cards[0] for fact in known.facts if fact.source == "look"}
    movable = [card for card in edition.ids() if card not in looked_at and card not in deal.face_up]
    facts = [
        fact
        for fact in known.facts
        if fact.source in ("hand", "pass", "show", "saw", "accusation", "witness")
    ]
    for _ in range(400):
        a, b = rng.sample(movable, 2)
        if edition.card(a).kind != edition.card(b).kind and {a, b} & set(deal.envelope):
            continue
        swap = {a: b, b: a}
        changed = replace(
            deal,
            envelope=tuple(swap.get(card, card) for card in deal.envelope),
            hands={
                player: tuple(swap.get(card, card) for card in hand) for player, hand in deal.hands.items()
            },
            face_down={place: swap.get(card, card) for place, card in deal.face_down.items()},
        )
        piles = piles_of(changed)
        if changed != started.deal and all(holds(piles, fact) for fact in facts if fact.holder in piles):
            deal = changed
    return Game([(replace(started, deal=deal), *rest)])
