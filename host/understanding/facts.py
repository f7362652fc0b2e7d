"""Turn the sorted clauses of a line of the set-up into acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from grammars.en.clue import BOXES
from grammars.en.set_up import clause_sorter
from grammars.en.set_up.mentions import CHARACTER, COMPUTER, finder_for, with_masks
from grammars.matching.clauses import Clause
from grammars.matching.encoder import Encoder
from grammars.matching.meanings import TALK
from grammars.matching.mentions import Masked, Mention, apart
from grammars.matching.written import Written
from host.messages import COMPUTERS, SEATING, TAUGHT, UNCLEAR, Act, Candidate, Listening
from host.understanding.people import Part, People

ASIDE = "aside"
USUAL = "fair"
_ANSWERS = ("yes", "no", "everyone")
_WITH_PARTS = ("people", "box", "teach", "level")
"""The meanings of the clauses whose mentions may have a part."""
_ALIKE = (
    ("plays", "joins", "self", "moves", "instead", "partner"),
    ("leaves", "wrong"),
    ("pawn", "box", "mine", "as", "for"),
)
"""Parts so near that their odds are added up, as against having none."""
_INTENTS = {"variant": ("variant", "variant"), "deal": ("use_deal", "deal"), "ask": ("ask_table", "about")}


def facts_in(line: Written, talk: Act, listening: Listening, encoder: Encoder) -> list[Candidate]:
    """The likeliest reading, and then the same without its least sure clause."""
    finder, sorter = finder_for(listening.grammar), clause_sorter()
    known = finder.known(line)
    found = (Mention("", (), *span) for span in sorter.names(line, known, encoder))
    names = [(name.start, name.end) for name in apart([*found, *finder.surely_people(line, known)])]
    masked = with_masks(line, known, names)
    clauses = sorter.clauses(masked, encoder)
    odds = [_odds_of_a_fact(clause) for clause in clauses]

    def reading(least: float) -> tuple[Act, ...]:
        kept = [clause for clause, own in zip(clauses, odds, strict=True) if own >= least]
        return tuple(_Reading(line, masked, clauses, kept, talk, listening).acts())

    surest = max(odds)
    acts = reading(min(surest, 0.5))
    if acts and all(act.intent in _ANSWERS for act in acts):
        # "Yeah, pass the crisps" is no answer, but "that's everyone, pass the crisps" is.
        closes = any(act.intent == "everyone" for act in acts)
        return [Candidate(acts[-1:], surest if closes else prod(odds))]
    return [Candidate(acts, surest)] if acts else []


def _meaning(clause: Clause) -> str:
    return max((name for name in clause.meanings if name != TALK), key=clause.meanings.__getitem__)


def _odds_of_a_fact(clause: Clause) -> float:
    """Of a clause about people, its meaning and its mentions each have a say."""
    meaning = _meaning(clause)
    if meaning != "people":
        family = meaning.partition("/")[0]
        alike = (
            (family, "people")
            if family in _WITH_PARTS
            else ("yes", "everyone")
            if family in ("yes", "everyone")
            else (family,)
        )
        return sum(odds for name, odds in clause.meanings.items() if name.partition("/")[0] in alike)
    meant = 1 - clause.meanings[TALK]
    has_a_part = max((1 - roles[ASIDE] for roles in clause.roles.values()), default=0)
    return meant * has_a_part / (meant * has_a_part + (1 - meant) * (1 - has_a_part) + 1e-9)


class _Reading:
    def __init__(
        self, line: Written, masked: Masked, clauses: Sequence[Clause], kept: Sequence[Clause], talk: Act,
        listening: Listening,
    ) -> None:  # fmt: skip
        self._masked, self._talk, self._listening = masked, talk, listening
        self._clauses = [(_meaning(clause), clause) for clause in kept]
        self._parts = [
            Part(masked.mentions[place], self._role(clause, place) if clause in kept else "", number)
            for number, clause in enumerate(clauses)
            for place in clause.roles
        ]
        self._spans = [clause.span for clause in clauses]
        self._people = People(line, self._parts, talk, listening)

    def acts(self) -> Iterator[Act]:
        """In the order in which they bear on each other."""
        meanings, people = [meaning for meaning, _ in self._clauses], self._people
        if box := self._box(meanings):
            yield self._act("choice", choice=box)
        elif "other_box" in meanings:
            yield replace(self._act("other_box"), listed=True)
        yield from people.arrivals()
        yield from self._computers(meanings)
        for meaning in meanings:
            family, _, value = meaning.partition("/")
            if meaning == "teach" or (meaning == "taught" and not people.has("new")):
                yield self._act("teach" if meaning == "teach" else TAUGHT)
            elif family in _INTENTS:
                yield self._act(_INTENTS[family][0], **{_INTENTS[family][1]: value})
            elif meaning == "someone_new" and not people.has("new"):
                yield self._act(UNCLEAR, about="beginners")
            elif meaning == "count":
                yield self._act(UNCLEAR, about="players")
        yield from people.changes()
        yield from (self._act(answer) for answer in _ANSWERS if answer in meanings)

    def _role(self, clause: Clause, place: int) -> str:
        roles = clause.roles[place]
        if _meaning(clause).partition("/")[0] not in _WITH_PARTS:
            return ""
        best = max((role for role in roles if role != ASIDE), key=roles.__getitem__)
        alike = next((own for own in _ALIKE if best in own), (best,))
        return best if sum(roles[role] for role in alike) > roles[ASIDE] else ""

    def _box(self, meanings: Sequence[str]) -> str:
        """A suspect who is in it says more than "the old one" does. Master Detective has a Mrs White too."""
        told = [box for part in self._parts for box in part.mention.values[1:] if self._tells_the_box(part)]
        described = [meaning.removeprefix("box/") for meaning in meanings if meaning.startswith("box/")]
        if "master-detective" in (*told, *described[-1:]):
            return "master-detective"
        if sure := [box for box in told if box in BOXES]:
            return sure[-1]
        if told and described[-1:] != ["classic"]:
            return "clue" if described else told[0]
        denied = {box for part in self._parts if part.role == "nobox" for box in part.mention.values[1:]}
        return "".join(box for box in described[-1:] if box not in denied)

    def _tells_the_box(self, part: Part) -> bool:
        """Until the box is known, so does a player's choice of a character that only one box has."""
        if part.mention.source != CHARACTER or not part.role:
            return False
        only_one_has = part.mention.values[1:] not in (("classic",), ("white",))
        chosen = part.role != "nobox" and self._listening.asks == "box" and only_one_has
        return chosen or self._people.is_of_the_box(part)

    def _computers(self, meanings: Sequence[str]) -> Iterator[Act]:
        finder, words = finder_for(self._listening.grammar), self._masked.words
        told = [
            finder.level_in(words[slice(*clause.span)])
            for meaning, clause in self._clauses
            if meaning == "level"
        ]
        level, added = "".join(told[-1:]), []
        for part in (part for part in self._parts if part.mention.source == COMPUTER):
            count = part.mention.values[0]
            own = (
                self._people.level_of(part)
                or finder.level_in(words[slice(*self._spans[part.clause])])
                or level
            )
            if part.role == "add":
                added += [own or USUAL] * int(count or 1)
            elif part.role == "total":
                yield self._act(COMPUTERS, total=count or "1", level=own or USUAL)
            elif part.role == "drop":
                fewer = count or ("" if self._people.is_plural(part) else "1")
                yield self._act(COMPUTERS, fewer=fewer) if fewer else self._act(COMPUTERS, total="0")
        if added or "computer" in meanings:
            yield replace(self._act(SEATING), computers=tuple(added or [level or USUAL]))
        elif level:
            yield self._act("set_level", level=level, **self._people.whose_level())

    def _act(self, intent: str, **slots: str) -> Act:
        return replace(self._talk, intent=intent, slots=slots, introduces="")
