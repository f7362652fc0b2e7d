"""What the host calls the cards and the players."""

from collections.abc import Iterable

from engine.edition import KINDS, Edition, PartTriple
from engine.state import State
from grammars.en.replies import line


def card_called(edition: Edition, card_id: str) -> str:
    """As in a sentence: Plum, or the rope."""
    card = edition.card(card_id)
    return card.short if card.kind == "suspect" else line("the_card", card=card.name)


def player_called(view: State, player: str, turn: int | None = None) -> str:
    """From the turn in which a computer took a person's seat, what it does is not theirs."""
    stands_in = player in view.taken_over and view.by_computer(player, view.turn if turn is None else turn)
    return line("stand_in_computer", player=player) if stands_in else player


def card_names(edition: Edition, cards: Iterable[str]) -> str:
    return ", ".join(edition.card(card).short for card in cards)


def cards_as_heard(edition: Edition, cards: PartTriple) -> str:
    """A suggestion's, of which the host may have missed some."""
    return ", ".join(
        edition.card(card).short if card else line("unknown_card", kind=kind)
        for kind, card in zip(KINDS, cards, strict=True)
    )


def short_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).short for kind, card in zip(KINDS, cards, strict=True)}


def full_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).name for kind, card in zip(KINDS, cards, strict=True)}
