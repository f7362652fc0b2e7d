"""Fill the Clue sentences with one table's cards and players."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from engine import yamlfile
from engine.edition import KINDS, TITLES, Card, Edition
from engine.edition_file import known_cards
from engine.table import Seat
from grammars.en.rulebook import own_questions
from grammars.en.times import lengths, times_of_day
from grammars.format.grammar import Grammar, Values, grammar_in
from grammars.format.words import number_words, plain, sounds_of

SENTENCES = Path(__file__).parent / "sentences.yaml"
MAX_TURN_NUMBER = 199
FOREIGN = "foreign:"
"""Marks a card that belongs to some other edition."""
SPEAKER = "?"
"""In a list of players, it stands for the name of whoever said "me"."""
BOXES = {
    "classic": ("Mrs White", "classic"),
    "clue": ("Chef White", "the chef"),
    "cluedo": ("Dr Orchid", "Orchid"),
    "master-detective": ("Miss Peach", "Peach", "Master Detective"),
}
"""The bundled editions, by the suspect that tells each apart."""
EITHER_WHITE = {"white": ("White",)}
_PLAIN_TITLES = ("Mr", "Mrs", "Miss", "Sir")
"""Anyone may be called by these."""
_PLURALS = {"i": "we", "me": "us", "my": "our", "am": "are", "was": "were"}


def choice_of(box: Edition) -> str:
    """What stands for a family's own box among the choices, where it may have a bundled one's name."""
    return f"own:{box.name}"


def clue_grammar(edition: Edition, seats: Sequence[Seat], *, foreign_cards: bool = False) -> Grammar:
    """With `foreign_cards`, other editions' cards are told apart. That suits typing, where "studio" is
    no mishearing of "study"."""
    pawns = edition.characters if edition.pawns else ()
    return _grammar(edition.cards, tuple(seats), foreign_cards, (), pawns, own_questions(edition))


def choice_grammar(choices: Values) -> Grammar:
    """For questions asked before there is a table."""
    return _grammar((), (), False, tuple(choices.items()))


@lru_cache(maxsize=32)
def _grammar(
    cards: tuple[Card, ...],
    seats: tuple[Seat, ...],
    foreign_cards: bool,
    choices: tuple[tuple[str, tuple[str, ...]], ...] = (),
    pawns: tuple[Card, ...] = (),
    questions: tuple[str, ...] = (),
) -> Grammar:
    own_words = _own_words((*cards, *pawns), seats)
    by_pawn = {pawn.id: (*_phrases(pawn), *own_words[pawn.id]) for pawn in pawns}
    phrases = {card.id: (*_phrases(card), *own_words[card.id]) for card in cards}
    others = [card for card in known_cards().cards if foreign_cards and card.id not in phrases]
    lists: dict[str, Values] = {
        kind: {card.id: phrases[card.id] for card in cards if card.kind == kind}
        | {FOREIGN + card.short: card.spellings for card in others if card.kind == kind}
        for kind in KINDS
    }
    names = {seat.name: _names(seat) for seat in seats}
    characters = {seat.name: (by_pawn or phrases).get(seat.character or "", ()) for seat in seats}
    edition = Edition("", pawns or cards)
    lists["name"] = {
        seat.name: names[seat.name] + (characters[seat.name] if seat.goes_by_character(edition) else ())
        for seat in seats
    }
    taken = {plain(name) for own in names.values() for name in own}
    lists["player"] = {
        player: names[player] + tuple(phrase for phrase in characters[player] if plain(phrase) not in taken)
        for player in names
    }
    lists["card"], lists["choice"] = phrases, dict(choices)
    lists["character"] = by_pawn or {card.id: phrases[card.id] for card in cards if card.kind == "suspect"}
    lists["question"] = {question: (question,) for question in questions}
    lists["number"] = {str(number): (number_words(number),) for number in range(1, MAX_TURN_NUMBER + 1)}
    lists["minutes"], lists["clock"] = lengths(), times_of_day()
    grammar = _with_shared_names(grammar_in(_sentences(), lists), seats)
    bundled = {name for card in known_cards().cards for name in card.spellings}
    members = tuple(member for seat in seats for member in seat.members)
    grammar = replace(
        grammar, rare_phrases=(members, tuple(c.name for c in (*cards, *pawns) if c.name not in bundled))
    )
    return _for_teams(grammar) if any(len(seat.members) > 1 for seat in seats) else grammar


@cache
def _sentences() -> yamlfile.Node:
    return yamlfile.read(SENTENCES)


def _with_shared_names(grammar: Grammar, seats: Sequence[Seat]) -> Grammar:
    """A first name or surname that players share is a phrase of each, so that no recogniser has to choose."""
    # A player's whole name means that player, who could not otherwise be named at all.
    taken = {_heard(phrase) for seat in seats for phrase in (*seat.members, *grammar.small_words)}
    parts = {seat.name: [part for name in seat.members for part in _parts(name)] for seat in seats}

    def shared(player: str) -> tuple[str, ...]:
        own = set(map(_heard, parts[player])) - taken
        others = [part for other in parts if other != player for part in parts[other] if _heard(part) in own]
        return tuple(dict.fromkeys(p for p in (*parts[player], *others) if _heard(p) in map(_heard, others)))

    lists = {
        name: {player: phrases + shared(player) for player, phrases in grammar.lists[name].items()}
        for name in ("name", "player")
    }
    return replace(grammar, lists={**grammar.lists, **lists}, name_lists=tuple(lists))


def _parts(name: str) -> list[str]:
    words = [word for word in re.split(r"[\s-]+", name) if plain(word)]
    return [" ".join(part) for cut in range(1, len(words)) for part in (words[:cut], words[cut:])]


def _heard(phrase: str) -> str:
    return sounds_of(plain(phrase))


def _for_teams(grammar: Grammar) -> Grammar:
    """At other tables "we" is left out, as it begins so much talk."""
    plurals = {word: (*grammar.sounds_like.get(word, ()), plural) for word, plural in _PLURALS.items()}
    return replace(grammar, sounds_like={**grammar.sounds_like, **plurals})


def _phrases(card: Card) -> tuple[str, ...]:
    titled = (f"{title} {card.short}" for title in TITLES) if card.kind == "suspect" else ()
    return tuple(dict.fromkeys((*card.spellings, *titled)))


def _own_words(cards: Sequence[Card], seats: Sequence[Seat]) -> dict[str, tuple[str, ...]]:
    """A word of a card's name names that card, unless it is in use: "game" is no game room. One that cards of a
    kind share names them all, and the host asks which. Suspects keep theirs: "Malfoy" is not Malfoy Manor."""
    owners: dict[tuple[str, ...], dict[Card, str]] = {}
    for card in cards:
        for word in (word for spelling in card.spellings for word in re.split(r"[\s-]+", spelling)):
            owners.setdefault(plain(word), {}).setdefault(card, word)
    taken = {plain(phrase) for card in cards for phrase in card.spellings}
    taken |= {(word,) for seat in seats for name in seat.members for word in plain(name)}
    found: dict[str, tuple[str, ...]] = {card.id: () for card in cards}
    for said, named in owners.items():
        meant = [card for card in named if card.kind == "suspect"] or list(named)
        is_free = len("".join(said)) > 2 and said not in taken and said[0] not in _words_in_use()
        for card in meant if is_free and len({card.kind for card in meant}) == 1 else ():
            found[card.id] += (named[card],)
    return found


@cache
def _words_in_use() -> frozenset[str]:
    bare = choice_grammar({})
    phrases = (p for intent in bare.intents.values() for p in (*intent.sentences, *intent.glue))
    everyday = (*phrases, *bare.fillers, *bare.never_stray, *_PLAIN_TITLES, *bare.lists["room"]["here"])
    return frozenset(word for phrase in everyday for word in plain(phrase))


def _names(seat: Seat) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*seat.members, seat.name if seat.team else " and ".join(seat.members))))
