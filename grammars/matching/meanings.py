"""The file that lists what free talk can mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine import yamlfile
from engine.yamlfile import Node
from grammars.format.grammar import Values, expand
from grammars.format.words import plain

TALK = "talk"
"""The meaning of all that is no command."""
_FLAGS = ("needs_a_slot", "several", "statement", "retracts", "never_ruled_out", "looked_up", "on_request")


@dataclass(frozen=True)
class Meaning:
    name: str
    intent: str
    named: str
    """The intent, if a person is named."""
    family: str
    """Meanings whose slots are filled alike."""
    slots: tuple[str, ...]
    given: Mapping[str, str]
    """The slot that its name fills: `variant/one-die` has the `variant` "one-die"."""
    the_rest: str
    """The value of each slot for a thing that is not named."""
    needs_a_slot: bool = False
    several: bool = False
    """It may be said of more than one person at once."""
    statement: bool = False
    """A question is never this."""
    retracts: bool = False
    on_request: bool = False
    """It means nothing unless the host is waiting for it."""
    never_ruled_out: bool = False
    """Any line that fills one of its slots may be this."""
    looked_up: bool = False
    """It is a question, and its `topic` is found in a book."""


@dataclass(frozen=True, eq=False)
class Meanings:
    by_name: Mapping[str, Meaning]
    masks: Mapping[str, str]
    plain_masks: Mapping[str, str]
    negations: frozenset[str]
    questions: frozenset[tuple[str, ...]]
    """How they begin."""
    question_words: frozenset[str]
    choices: frozenset[str]
    nicknames: Values
    stand_ins: Mapping[str, Values]
    blames: tuple[str, ...]


def load_meanings(path: Path) -> Meanings:
    parts = "masks plain_masks negations questions question_words choices nicknames stand_ins blames meanings".split()
    file = yamlfile.read(path).fields(parts, parts)
    return Meanings(
        {name.text(): _meaning(name.text(), node) for name, node in file["meanings"].pairs()},
        _masks(file["masks"]),
        _masks(file["plain_masks"]),
        frozenset(file["negations"].texts()),
        frozenset(map(plain, expand(file["questions"].text()))),
        frozenset(file["question_words"].texts()),
        frozenset(file["choices"].texts()),
        _values(file["nicknames"]),
        {slot.text(): _values(values) for slot, values in file["stand_ins"].pairs()},
        tuple(file["blames"].texts()),
    )


def _masks(node: Node) -> dict[str, str]:
    return {f"<{source.text()}>": word.text() for source, word in node.pairs()}


def _values(node: Node) -> Values:
    return {value.text(): tuple(phrases.texts()) for value, phrases in node.pairs()}


def _meaning(name: str, node: Node) -> Meaning:
    fields = node.fields(("intent", "named", "family", "slots", "the_rest", *_FLAGS))
    own, _, value = name.partition("/")

    def text(field: str, usual: str) -> str:
        return fields[field].text() if field in fields else usual

    intent = text("intent", own)
    slots = tuple(fields["slots"].texts()) if "slots" in fields else ()
    flags = {flag: fields[flag].flag() for flag in _FLAGS if flag in fields}
    given = {own: value} if value else {}
    return Meaning(
        name, intent, text("named", intent), text("family", name), slots, given, text("the_rest", ""), **flags
    )
