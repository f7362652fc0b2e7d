"""A grammar: intents, their sentence templates and the lists that fill their slots."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from engine import yamlfile
from engine.errors import InputError, unknown
from engine.yamlfile import Node
from grammars.format.words import plain

MAX_SENTENCES = 20_000
MAX_TEMPLATE_LENGTH = 300
SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
Values = Mapping[str, tuple[str, ...]]
"""A list: each value with the phrases that mean it."""

_WORD_SETS = (
    "fillers", "wake_words", "corrections", "negations", "hedges", "retractions", "small_words", "never_stray",
    "decoys",
)  # fmt: skip
_INTENT_WORDS = ("slots", "required", "glue", "examples")
_INTENT_FLAGS = ("alone", "exact", "guarded", "on_request", "statement", "retracts")


@dataclass(frozen=True)
class Intent:
    """Each of `sentences` is whole, or, where there are `slots`, an opener that they follow in any order."""

    name: str
    sentences: tuple[str, ...]
    weak: tuple[str, ...] = ()
    """Openers that are also everyday talk, so they need two slots after them."""
    slots: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    glue: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    alone: bool = False
    """Counts only as the whole utterance."""
    exact: bool = False
    """Counts only with no word misheard."""
    guarded: bool = False
    """Cannot be taken back, so it must be heard beyond doubt, and is never a question."""
    on_request: bool = False
    """Counts only while the host is waiting for it."""
    statement: bool = False
    """A question is never this."""
    retracts: bool = False
    """It takes something back, so a retraction after it only says so again."""
    strong: tuple[str, ...] = ()
    """Those of `sentences` that are so unlike everyday talk that they may share a sentence with it."""


@dataclass(frozen=True, eq=False)
class Grammar:
    """Compared by identity, so that what is built from one can be cached."""

    intents: Mapping[str, Intent]
    lists: Mapping[str, Values]
    fillers: tuple[str, ...] = ()
    wake_words: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()
    negations: tuple[str, ...] = ()
    hedges: tuple[str, ...] = ()
    retractions: tuple[str, ...] = ()
    small_words: tuple[str, ...] = ()
    never_stray: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()
    """Openings that make a sentence no command. A recogniser that is held to the grammar must be able to hear them."""
    sounds_like: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a word of the grammar, other words that recognisers write for it."""
    prompt_as: Mapping[str, str] = field(default_factory=dict)
    rare_phrases: tuple[tuple[str, ...], ...] | None = None
    """For a grammar that Whisper was trained on, the lists of what it has not heard. Only a program can set this."""
    name_lists: tuple[str, ...] = ()
    """The lists of people's names, which are matched by their sound. Only a program can set this."""

    @property
    def usual_intents(self) -> frozenset[str]:
        return frozenset(name for name, intent in self.intents.items() if not intent.on_request)


def load_grammar(path: Path) -> Grammar:
    return grammar_in(yamlfile.read(path))


def grammar_in(file: Node, supplied: Mapping[str, Values] | None = None) -> Grammar:
    """`supplied` adds lists that are only known at the table."""
    fields = file.fields(("intents", "lists", "sounds_like", "prompt_as", *_WORD_SETS), ["intents"])
    lists = dict(supplied or {})
    for name, node in fields["lists"].pairs() if "lists" in fields else []:
        lists[name.text()] = {**lists.get(name.text(), {}), **_values(node)}
    intents: dict[str, Intent] = {}
    for name, node in fields["intents"].pairs():
        intents[name.text()] = _intent(name.text(), node, lists)
        if sum(len(intent.sentences) + len(intent.weak) for intent in intents.values()) > MAX_SENTENCES:
            raise name.error(f"the grammar has more than the limit of {MAX_SENTENCES:,} sentences")
    alike = fields["sounds_like"].rejoined().pairs() if "sounds_like" in fields else []
    respelt = fields["prompt_as"].pairs() if "prompt_as" in fields else []
    return Grammar(
        intents,
        lists,
        sounds_like={word.text(): _phrases(others) for word, others in alike},
        prompt_as={word.text(): spelling.text() for word, spelling in respelt},
        rare_phrases=None,
        **{name: _phrases(fields[name]) for name in _WORD_SETS if name in fields},
    )


@lru_cache(maxsize=1024)
def expand(template: str) -> list[str]:
    """Spell out `(one|other)` and `[optional]`, innermost first."""
    if len(template) > MAX_TEMPLATE_LENGTH:
        raise InputError(f"a sentence is longer than the limit of {MAX_TEMPLATE_LENGTH} characters")
    done: dict[str, None] = {}
    waiting, seen = [template], set()
    while waiting:
        text = waiting.pop()
        if text in seen:
            continue
        seen.add(text)
        if len(seen) > MAX_SENTENCES:
            raise InputError(f"the sentence has more than the limit of {MAX_SENTENCES:,} forms")
        if group := re.search(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]", text):
            options = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
            waiting += (text[: group.start()] + option + text[group.end() :] for option in reversed(options))
        elif re.search(r"[()\[\]|]", text):
            raise InputError(f"the brackets of {template!r} do not pair up")
        else:
            done[" ".join(text.split())] = None
    return list(done)


def _entries(node: Node) -> list[Node]:
    """A list, or `um, uh, please` with no brackets. An "and" stays, as it is a word like any other here."""
    if isinstance(node.value, str) and node.style == "plain":
        return [replace(node, value=part) for part in re.split("[,;]", node.value) if part.strip()]
    return node.items()


def _phrases(node: Node) -> tuple[str, ...]:
    return tuple(entry.text() for entry in _entries(node))


def _values(node: Node) -> Values:
    pairs = node.pairs() if node.is_mapping else [(item, item) for item in _entries(node)]
    values = {}
    for value, phrases in pairs:
        with phrases.blame():
            forms = [form for phrase in _phrases(phrases) or [value.text()] for form in expand(phrase)]
        if not all(map(plain, forms)):
            raise value.error(f"{value.text()!r} has a phrase with no words")
        values[value.text()] = tuple(forms)
    return values


def _intent(name: str, node: Node, lists: Mapping[str, Values]) -> Intent:
    fields = node.fields(("say", "weak", "strong", *_INTENT_WORDS, *_INTENT_FLAGS), ["say"])

    def templates(part: str) -> tuple[str, ...]:
        forms: list[str] = []
        for template in fields[part].items() if part in fields else []:
            with template.blame():
                forms += expand(template.sentence())
            if len(forms) > MAX_SENTENCES:
                raise template.error(f"the grammar has more than the limit of {MAX_SENTENCES:,} sentences")
            for slot, source in SLOT.findall(template.sentence()):
                if (source or slot) not in lists:
                    raise template.error(unknown("list", source or slot, lists))
        return tuple(dict.fromkeys(forms))

    def entries(part: str) -> tuple[str, ...]:
        if part not in fields:
            return ()
        if part == "examples":
            return tuple(example.sentence() for example in fields[part].items())
        return (
            _phrases(fields[part]) if part == "glue" else tuple(slot.text() for slot in fields[part].names())
        )

    texts = {part: entries(part) for part in _INTENT_WORDS}
    for part, known in (("slots", list(lists)), ("required", list(texts["slots"]))):
        for slot in texts[part]:
            if slot not in known:
                raise fields[part].error(unknown("slot", slot, known))
    flags = {flag: flag in fields and fields[flag].flag() for flag in _INTENT_FLAGS}
    sentences, strong = templates("say"), templates("strong")
    return Intent(
        name, tuple(dict.fromkeys(sentences + strong)), templates("weak"),
        texts["slots"], texts["required"], texts["glue"], texts["examples"], **flags, strong=strong,
    )  # fmt: skip
