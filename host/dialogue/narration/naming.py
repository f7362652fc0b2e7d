"""What the host calls the cards and the players."""

from collections.abc import Iterable

from engine.edition import KINDS, Edition, PartTriple
from engine.state import State
from grammars.en.replies import line, listed


def card_called(edition: Edition, card_id: str) -> str:
    """As in a sentence: Plum, or the rope."""
    card = edition.card(card_id)
    return card.short if edition.kind_name(card.kind) == "suspect" else line("the_card", card=card.short)


def player_called(view: State, player: str, turn: int | None = None) -> str:
    """From the turn in which a computer took a person's seat, what it does is not theirs."""
    stands_in = player in view.taken_over and view.by_computer(player, view.turn if turn is None else turn)
    return line("stand_in_computer", player=player) if stands_in else player


def winners_called(view: State) -> str:
    return listed(player_called(view, player) for player in view.winners)


def card_names(edition: Edition, cards: Iterable[str]) -> str:
    return ", ".join(edition.card(card).short for card in cards)


def cards_as_heard(edition: Edition, cards: PartTriple) -> str:
    """A suggestion's, of which the host may have missed some."""
    return ", ".join(
        edition.card(card).short if card else line("unknown_card", kind=edition.kind_name(kind))
        for kind, card in zip(KINDS, cards, strict=True)
    )


def told_apart(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    """By id, for a question. Of Draco Malfoy and Lucius Malfoy, they are Draco and Lucius."""
    names = {card: edition.card(card).short.split() for card in cards}
    shared = set.intersection(*map(set, names.values())) if len(names) > 1 else set()
    own = {card: " ".join(word for word in words if word not in shared) for card, words in names.items()}
    if shared and all(
        len(edition.card(card).short.split()) == 2 and edition.card(card).kind == "suspect" for card in own
    ):
        return dict(sorted(own.items(), key=lambda pair: pair[1]))
    return {card: " ".join(words) for card, words in names.items()}


def short_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).short for kind, card in zip(KINDS, cards, strict=True)}


def full_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).name for kind, card in zip(KINDS, cards, strict=True)}
