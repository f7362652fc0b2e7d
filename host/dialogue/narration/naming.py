"""What the host calls the cards."""

from collections.abc import Iterable

from engine.edition import KINDS, Edition
from grammars.en.replies import line


def card_called(edition: Edition, card_id: str) -> str:
    """As in a sentence: Plum, or the rope."""
    card = edition.card(card_id)
    return card.short if card.kind == "suspect" else line("the_card", card=card.name)


def card_names(edition: Edition, cards: Iterable[str]) -> str:
    return ", ".join(edition.card(card).short for card in cards)


def short_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).short for kind, card in zip(KINDS, cards, strict=True)}


def full_names(edition: Edition, cards: Iterable[str]) -> dict[str, str]:
    return {kind: edition.card(card).name for kind, card in zip(KINDS, cards, strict=True)}
