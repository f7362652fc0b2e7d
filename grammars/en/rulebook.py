"""Word the entries of rulebook.yaml for one box and, if it is known, one table. See docs/rules.md."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine import yamlfile
from engine.edition import KINDS, Edition
from engine.names import key
from engine.table import Table
from engine.yamlfile import Node
from grammars.en.articles import plural, with_a
from grammars.en.replies import fill, in_words, listed

FILE = Path(__file__).with_name("rulebook.yaml")
UNKNOWN = "unknown"
"""The entry that says that the host does not know."""
ALWAYS = "else"


class Rule(NamedTuple):
    id: str
    title: str
    text: str
    words: tuple[str, ...]
    """To search by, beside those of the title and the text."""


@dataclass(frozen=True)
class Entry:
    title: str
    words: tuple[str, ...]
    parts: tuple[Mapping[str, str], ...]
    """Of each, the text says the first wording whose condition holds."""
    settles: tuple[str, ...]
    """The entries whose questions its text answers too."""
    asks: str
    """One a line."""


@cache
def rulebook() -> dict[str, Entry]:
    return {name.text(): _entry(node) for name, node in yamlfile.read(FILE).pairs()}


def rule_text(topic: str, edition: Edition, table: Table | None = None) -> str:
    """`topic` is an entry's id, or a question that the edition's `help` answers."""
    return _text(topic, edition, _facts(edition, table), _blanks(edition, table))


def rules(edition: Edition, table: Table | None = None) -> list[Rule]:
    """All that a screen lists: the entries in their order, then the family's own questions."""
    facts, blanks = _facts(edition, table), _blanks(edition, table)
    listing = [
        Rule(topic, fill(entry.title, blanks), _text(topic, edition, facts, blanks), entry.words)
        for topic, entry in rulebook().items()
        if entry.title
    ]
    return listing + [Rule(own, _capital(own), edition.help[own], ()) for own in own_questions(edition)]


def own_questions(edition: Edition) -> tuple[str, ...]:
    return tuple(topic for topic in edition.help if topic not in rulebook())


def _entry(node: Node) -> Entry:
    own = node.fields(("title", "words", "settles", "text", "asks"), ("text", "asks"))
    title, words, settles = (
        own[name].text() if name in own else "" for name in ("title", "words", "settles")
    )
    parts = (
        {when.text(): text.text() for when, text in part.pairs()}
        if part.is_mapping
        else {ALWAYS: part.text()}
        for part in own["text"].items()
    )
    return Entry(title, tuple(words.split()), tuple(parts), tuple(settles.split()), own["asks"].text())


def _text(topic: str, edition: Edition, facts: Mapping[str, Any], blanks: Mapping[str, object]) -> str:
    if topic in edition.help:
        return edition.help[topic]
    chosen = (
        next((text for condition, text in part.items() if holds(condition, facts)), "")
        for part in rulebook()[topic].parts
    )
    return " ".join(_capital(fill(text, blanks)) for text in chosen if text)


def holds(condition: str, facts: Mapping[str, Any]) -> bool:
    """As in `board clue or cluedo and not pawns`."""

    def is_so(name: str, *values: str) -> bool:
        if name == "not":
            return not is_so(*values)
        fact = facts[name]
        if not values:
            return bool(fact)
        return not set(values[::2]).isdisjoint(fact if isinstance(fact, Mapping) else [str(fact)])

    return condition == ALWAYS or all(is_so(*term.split()) for term in condition.split(" and "))


def _facts(edition: Edition, table: Table | None) -> dict[str, Any]:
    return {field.name: getattr(edition, field.name) for field in fields(edition)} | {
        "deal": table.deal if table else "draw",
        "deck": table.extra_deck if table else edition.extra_deck if edition.extra_cards else "none",
        "card": dict.fromkeys(edition.ids()),
        "own_kinds": edition.has_own_kinds,
        "seated": table is not None,
        "two_seats": table is not None and len(table.seats) == 2,
        "other_names": _other_names(edition),
    }


def _blanks(edition: Edition, table: Table | None) -> dict[str, object]:
    blanks: dict[str, object] = {}
    for kind in KINDS:
        word, names = edition.kind_name(kind), [edition.card(card).short for card in edition.ids(kind)]
        blanks |= {
            kind: word,
            f"a_{kind}": with_a(word),
            f"{kind}s": plural(word),
            f"{kind}_count": in_words(len(names)),
            f"{kind}_names": listed(names),
        }
    blanks["suspect_names"] = listed(edition.card(card).name for card in edition.ids("suspect"))
    sizes = sorted(set(table.hand_sizes.values())) if table else []
    return blanks | {
        "three": listed(map(with_a, edition.kinds)),
        "victim": edition.victim,
        "dice": "one die" if edition.dice == 1 else "two dice",
        "first": edition.characters[0].name,
        "least": edition.min_players,
        "most": edition.max_players,
        "card_count": len(edition.cards),
        "pawn_count": in_words(len(edition.characters)),
        "face_down": in_words(edition.face_down_cards),
        "hand_size": listed(map(in_words, sizes), "or"),
        "passages": listed(
            f"{edition.card(one).name} with {edition.card(other).name}" for one, other in edition.passages
        ),
        "other_names": _other_names(edition),
        "help": edition.help,
    }


def _other_names(edition: Edition) -> str:
    """Of the weapons and rooms: "dagger and knife; wrench and spanner"."""
    each = (
        {key(name): name for name in (card.name, *card.aliases)}.values()
        for card in edition.cards
        if card.kind != "suspect"
    )
    return "; ".join(listed(names) for names in each if len(names) > 1)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
