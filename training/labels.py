"""The lines that the sorter learns from, each with the meanings that it may have."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from benchmarks.evenings import Evening, Line, evenings, real_talk
from grammars.en.clue import clue_grammar
from grammars.en.examples import Example, examples
from grammars.en.meanings import example_grammar, finder_for, meanings, rulebook_asks
from grammars.en.talk import cues_in
from grammars.format.grammar import Grammar
from grammars.format.words import plain, words
from grammars.matching.meanings import TALK
from grammars.matching.mentions import Mention
from grammars.matching.parser import parser_for

HEARD = Path(__file__).with_name("heard.tsv")
_REMARKS = frozenset((TALK, "yes", "no", "everyone", "name", "hesitation"))
"""Said in any talk. Only what went before tells whether they are for the host."""
_REMARK_WORDS = frozenset(
    "yes yeah yep aye no nope nah okay ok right alright sure course wait hang hold".split()
)
_QUESTIONS = frozenset((
    *(name for name in meanings().by_name if name.startswith("who")),
    *"rule last_suggestion repeat secret reveal glass what_now my_piece hint teach extra_turn miss_turn".split(),
))  # fmt: skip
_SIGNS_OF_PLAY = frozenset(("move", "enter", "ask", "echo"))
_NEGATIONS = frozenset("no not nope nah never none nothing nobody neither nor cannot".split())
_ALIKE = 75
"""In percent of letters."""
_BARE = {"yes": {"yes", "yeah"}, "no": {"no"}, "next": {"next"}}


class Labelled(NamedTuple):
    text: str
    grammar: Grammar
    meanings: frozenset[str]
    """It means one of these."""
    source: str = ""
    """The writer or the household, where it is no example."""
    family: str = ""
    """That of its meaning, if it is known which of its mentions fill slots."""
    meant: frozenset[Mention] = frozenset()


def labelled(talk: Path) -> Iterator[Labelled]:
    grammar, mishearings = example_grammar(), defaultdict[str, list[str]](list)
    for said, heard in (row.split("\t") for row in HEARD.read_text(encoding="utf-8").splitlines()):
        mishearings[said].append(heard)
    asks = (Example("rule", ask.text, frozenset()) for ask in rulebook_asks())
    written = {plain(example.text) for example in examples()}
    for example in (*examples(), *(ask for ask in asks if plain(ask.text) not in written)):
        mentions = finder_for(grammar).find(words(example.text))
        meant = frozenset(m for m in mentions if example.asides.isdisjoint(range(m.start, m.end)))
        own = meanings().by_name.get(example.meaning)
        allowed = {own.name} if own else {TALK, *_SIGNS_OF_PLAY}
        may_mean = _or_bare(example.text, allowed)
        yield Labelled(example.text, grammar, may_mean, "", own.family if own else "", meant)
        for heard in mishearings.get(example.text, ()):
            if keeps_its_meaning(example.text, heard, grammar):
                yield Labelled(heard, grammar, may_mean)
    for evening in evenings("tune"):
        for number in range(len(evening.lines)):
            yield from _of_an_evening(evening, number)
    for scene, lines in real_talk(talk, "tune").items():
        texts = (_as_written_down(line.say) for line in lines)
        yield from (Labelled(text, grammar, _or_bare(text, _talk(text)), scene[:3]) for text in texts)


def _as_written_down(text: str) -> str:
    """The transcripts have no question marks, which would else be learnt as a sign of a question to the host."""
    return f"{text.rstrip('.')}?" if "question" in cues_in(text) else text


def keeps_its_meaning(said: str, heard: str, grammar: Grammar) -> bool:
    """Whether a listener could still tell what was meant. "I can" for "I can't" must not be learnt as a pass."""

    def signs(text: str) -> tuple[object, ...]:
        negated = any(
            word in _NEGATIONS or word.endswith("n't") for word in re.findall(r"[\w']+", text.lower())
        )
        listed = [match.intent for match in parser_for(grammar).parse(text, grammar.usual_intents)]
        return negated, listed, "?" in text, "..." in text

    return signs(said) == signs(heard) and is_near(said, heard)


def is_near(said: str, heard: str) -> bool:
    return ratio(" ".join(plain(said)), " ".join(plain(heard))) >= _ALIKE


def _talk(text: str) -> frozenset[str]:
    return frozenset((TALK, "name")) if _REMARK_WORDS.isdisjoint(plain(text)[:3]) else _REMARKS


def source_of(evening: Evening) -> str:
    return evening.name[0]


def _or_bare(text: str, allowed: set[str] | frozenset[str]) -> frozenset[str]:
    """A bare "no" is only a no. Whether it is a pass is for following to say."""
    said = set(plain(text)) - {"oh", "um", "er", "erm", "well"}
    return frozenset([name for name, own in _BARE.items() if said and said <= own] or allowed)


def _of_an_evening(evening: Evening, number: int) -> Iterator[Labelled]:
    line, grammar = evening.lines[number], clue_grammar(evening.table.edition, evening.table.seats)
    mentions = finder_for(grammar).find(words(line.say))
    allowed, values = _meanings(line, mentions, evening.lines[number:])
    if allowed:
        family = meanings().by_name[min(allowed)].family if values is not None else ""
        meant = frozenset(mention for mention in mentions if not set(mention.values).isdisjoint(values or ()))
        yield Labelled(line.say, grammar, _or_bare(line.say, allowed), source_of(evening), family, meant)


def _meanings(
    line: Line, mentions: Sequence[Mention], rest: Sequence[Line]
) -> tuple[set[str], list[str] | None]:
    """What a line of an evening may mean, by its weightiest fact, and the cards and players that it is about."""
    kinds = {kind for fact in line.does for kind in fact}
    sources = {mention.source for mention in mentions}
    named = {value for mention in mentions for value in mention.values}
    cards = [card for kind in ("suggest", "accuse") for triple in line.facts(kind) for card in triple]
    whole = {"suspect", "weapon"} <= sources
    if "open" in kinds:
        return set(), None
    if "will_accuse" in kinds:
        return {"accuse"}, None
    if kinds & {"suggest", "accuse", "part"}:
        coming = next((kind for later in rest for kind in ("suggest", "accuse") if later.facts(kind)), "")
        # Cards that follow "I'm accusing" sound like any others.
        allowed = {"suggest", "correct"} | ({"accuse"} if coming == "accuse" else set())
        allowed |= set() if whole else {"fragment"}
        allowed |= (
            {"again", "again_mine"} if not whole and {"same", "again"} & set(plain(line.say)) else set()
        )
        if "accuse" in plain(line.say):
            allowed = {"accuse"} if coming == "accuse" else {"accuse", "suggest"}
        return allowed, [*cards, *line.facts("for")] if cards else None
    if "show" in kinds:
        return {"show", "had_one"}, line.facts("show")
    if "nobody" in kinds:
        return {"nobody", "pass"} if "pass" in kinds else {"nobody"}, None
    if "pass" in kinds:
        return {"pass"}, line.facts("pass")
    if "enter" in kinds and "room" in sources:
        return {"enter"}, line.facts("enter")
    if others := [player for player in line.facts("turn") if player != line.by]:
        return {"hand_over"} | (
            set() if named & set(others) or "end_turn" not in kinds else {"end_turn"}
        ), others
    if "end_turn" in kinds:
        return {"end_turn"}, []
    if kinds & {"move", "turn", "enter"}:
        return {"move"}, None
    if "repeat" in kinds:
        return {"echo", "fragment", "correct", *(["suggest"] * whole)} if sources - {
            "player"
        } else set(), None
    if "ask" in kinds:
        return {"ask", "name"}, line.facts("ask")
    return set(_talk(line.say) | _QUESTIONS), None
