"""Fit the meanings of meanings.yaml to one table's cards and players."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np

from engine.edition import KINDS
from engine.edition_file import load_edition
from engine.table import parse_seats
from grammars.en.clue import clue_grammar
from grammars.en.rulebook import UNKNOWN, rulebook
from grammars.format.grammar import Grammar, Values
from grammars.format.words import words
from grammars.matching.encoder import Vectors
from grammars.matching.features import Question, as_a_question
from grammars.matching.inference import Inferrer
from grammars.matching.lookup import Ask, Found, Lookup
from grammars.matching.meanings import Meanings, load_meanings
from grammars.matching.mentions import MentionFinder, masked
from grammars.matching.parser import MAX_WORDS
from grammars.matching.sorting import Sorter

WEIGHTS = Path(__file__).with_name("meanings.npz")
RULE_WEIGHTS = Path(__file__).with_name("rulebook.npz")
EXAMPLE_PLAYERS = ("Ann", "Bob", "Cy", "Dee")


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
    stand_ins, look_up = {**stand_ins, "suspect": suspects}, partial(_find_rule, grammar, sorter)
    return Inferrer(grammar, sorter, finder_for(grammar), people_first, stand_ins, look_up)


@cache
def example_grammar() -> Grammar:
    """That of the table at which the examples and the rulebook's asks are said."""
    edition = load_edition("classic")
    return clue_grammar(edition, parse_seats(edition, EXAMPLE_PLAYERS))


def rulebook_asks() -> Iterator[Ask]:
    for topic, entry in rulebook().items():
        yield from (Ask(topic, text) for text in entry.asks.splitlines() if words(text))


def ask_encoder(sorter: Sorter, grammar: Grammar | None = None) -> Callable[[str], Question]:
    def encode(text: str) -> Question:
        said = words(text)[:MAX_WORDS]
        line = masked(said, finder_for(grammar or example_grammar()).find(said))
        return as_a_question(line, sorter.encoder, sorter.meanings)

    return encode


def _find_rule(grammar: Grammar, sorter: Sorter, line: Question) -> Found:
    return _lookup().find(line, (*_new_asks(sorter), *_own_asks(grammar, sorter)))


@cache
def _lookup() -> Lookup:
    """Opened at the first question, so that starting takes no longer."""
    with np.load(RULE_WEIGHTS) as arrays:
        settles = {topic: entry.settles for topic, entry in rulebook().items()}
        return Lookup(arrays, rulebook_asks(), settles, UNKNOWN)


@lru_cache(maxsize=1)
def _new_asks(sorter: Sorter) -> list[tuple[str, Vectors]]:
    return _lookup().place(_lookup().unfitted, ask_encoder(sorter))


@lru_cache(maxsize=4)
def _own_asks(grammar: Grammar, sorter: Sorter) -> list[tuple[str, Vectors]]:
    """The questions that the edition's `help` answers."""
    asks = (Ask(question, question) for question in grammar.lists.get("question", ()) if words(question))
    return _lookup().place(asks, ask_encoder(sorter, grammar))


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
