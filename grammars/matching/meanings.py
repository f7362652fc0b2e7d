"""The file that lists what free talk can mean, and how sure one must be of each meaning."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from engine import yamlfile
from engine.yamlfile import Node
from grammars.format.grammar import Values, expand
from grammars.format.words import plain

TALK = "talk"
"""The meaning of all that is no command."""
_NEVER = 2.0
_FLAGS = ("needs_a_slot", "several", "statement", "retracts")


@dataclass(frozen=True)
class Bar:
    act: float = _NEVER
    ask: float = _NEVER


@dataclass(frozen=True)
class Meaning:
    name: str
    bar: Bar
    intent: str
    named: str
    """The intent, if a person is named."""
    family: str
    """Meanings so near that their odds are added up."""
    at: tuple[str, ...]
    """The moments at which it is usually said."""
    slots: tuple[str, ...]
    topic: str
    opposite: tuple[str, ...]
    """Meanings that it must never be confused with."""
    needs_a_slot: bool = False
    several: bool = False
    """It may be said of more than one person at once."""
    statement: bool = False
    """A question is never this."""
    retracts: bool = False


@dataclass(frozen=True, eq=False)
class Meanings:
    by_name: Mapping[str, Meaning]
    moments: tuple[str, ...]
    addressed: Bar
    masks: Mapping[str, str]
    negations: frozenset[str]
    questions: frozenset[tuple[str, ...]]
    """How they begin."""
    choices: frozenset[str]
    nicknames: Values
    stand_ins: Mapping[str, Values]
    blames: tuple[str, ...]


def load_meanings(path: Path) -> Meanings:
    parts = (
        "masks negations questions choices nicknames stand_ins blames moments bars addressed meanings".split()
    )
    file = yamlfile.read(path).fields(parts, parts)
    bars = {name.text(): _bar(bar) for name, bar in file["bars"].pairs()}
    return Meanings(
        {name.text(): _meaning(name.text(), node, bars) for name, node in file["meanings"].pairs()},
        tuple(file["moments"].texts()),
        _bar(file["addressed"]),
        {f"<{source.text()}>": word.text() for source, word in file["masks"].pairs()},
        frozenset(file["negations"].texts()),
        frozenset(map(plain, expand(file["questions"].text()))),
        frozenset(file["choices"].texts()),
        _values(file["nicknames"]),
        {slot.text(): _values(values) for slot, values in file["stand_ins"].pairs()},
        tuple(file["blames"].texts()),
    )


def _values(node: Node) -> Values:
    return {value.text(): tuple(phrases.texts()) for value, phrases in node.pairs()}


def _bar(node: Node) -> Bar:
    return Bar(**{step: odds.number(1, 99) / 100 for step, odds in node.fields(("act", "ask")).items()})


def _meaning(name: str, node: Node, bars: Mapping[str, Bar]) -> Meaning:
    fields = node.fields(("bar", "intent", "named", "family", "at", "slots", "opposite", *_FLAGS), ["bar"])
    own, _, topic = name.partition("/")
    intent = fields["intent"].text() if "intent" in fields else own
    named, family = (fields[part].text() if part in fields else intent for part in ("named", "family"))
    at, slots, opposite = (
        tuple(fields[part].texts()) if part in fields else () for part in ("at", "slots", "opposite")
    )
    flags = {flag: fields[flag].flag() for flag in _FLAGS if flag in fields}
    return Meaning(
        name, bars[fields["bar"].choice(bars)], intent, named, family, at, slots, topic, opposite, **flags
    )
