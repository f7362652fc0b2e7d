"""Fit the meanings of meanings.yaml to one table's cards and players."""

from functools import cache, lru_cache
from pathlib import Path

from engine.edition import KINDS
from grammars.format.grammar import Grammar, Values
from grammars.matching.inference import Inferrer
from grammars.matching.meanings import Meanings, load_meanings
from grammars.matching.mentions import MentionFinder
from grammars.matching.sorting import Sorter

WEIGHTS = Path(__file__).with_name("meanings.npz")


@cache
def meanings() -> Meanings:
    return load_meanings(Path(__file__).with_name("meanings.yaml"))


def nicknamed(cards: Values) -> Values:
    return {card: (*phrases, *meanings().nicknames.get(card, ())) for card, phrases in cards.items()}


@lru_cache(maxsize=32)
def finder_for(grammar: Grammar) -> MentionFinder:
    return MentionFinder(grammar, {**_cards(grammar), "player": grammar.lists["name"]}, ["player"])


@lru_cache(maxsize=32)
def inferrer_for(grammar: Grammar, sorter: Sorter) -> Inferrer:
    # In "your go, Mustard" the suspect is a player.
    by_character = {"player": grammar.lists["player"], **_cards(grammar)}
    people_first = MentionFinder(grammar, by_character, ["player"], people_first=True)
    stand_ins = meanings().stand_ins
    suspects = {**stand_ins["suspect"], **_blamed(grammar)}
    return Inferrer(grammar, sorter, finder_for(grammar), people_first, {**stand_ins, "suspect": suspects})


def _blamed(grammar: Grammar) -> Values:
    """For each character, phrases such as "Dad did it" that name its player."""
    lists = grammar.lists
    return {
        card: tuple(blame.format(name) for blame in meanings().blames for name in lists["name"][player])
        for player, phrases in lists["player"].items()
        for card, spellings in lists["suspect"].items()
        if spellings[0] in phrases
    }


def _cards(grammar: Grammar) -> dict[str, Values]:
    """Only those of this box, as another's office or garage is everyday talk."""
    cards = nicknamed(grammar.lists["card"])
    return {kind: {card: cards[card] for card in grammar.lists[kind] if card in cards} for kind in KINDS}
