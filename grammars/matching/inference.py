"""Infer what free talk may mean: sort the line by its meaning, then fill the slots from its mentions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from grammars.format.grammar import Grammar, Values
from grammars.format.words import Word
from grammars.matching.features import Encoded, Question, as_a_question
from grammars.matching.lookup import Found
from grammars.matching.match import Match
from grammars.matching.meanings import TALK, Meaning
from grammars.matching.mentions import MentionFinder, masked
from grammars.matching.parser import parser_for
from grammars.matching.sorting import Sorter
from grammars.matching.spotting import Phrases

LEAST_ODDS = 0.003
RULED_OUT, CLEAR_LEAD = 0.15, 0.3
"""A mention with odds below the first fills no slot. Of two that could, one must lead by the second."""
FAR_FROM_THE_BOOK = 0.45
"""What is left of the odds of a question that is like none in the book: enough only if the host is called by name."""
CLEARLY_IN_THE_BOOK = 4
"""How much more is made of the sorter's odds for a question that is plainly about one entry."""
PEOPLE = ("player", "second", "third")
"""The slots for the people whom a line is about."""


@dataclass(frozen=True)
class Inferrer:
    grammar: Grammar
    sorter: Sorter
    finder: MentionFinder
    people_first: MentionFinder
    """It takes what could be a thing or a person for the person."""
    stand_ins: Mapping[str, Values]
    look_up: Callable[[Question], Found]

    @cached_property
    def _hedges(self) -> Phrases:
        return Phrases(self.grammar.hedges)

    def infer(self, heard: Sequence[Word]) -> list[Match]:
        """The likeliest first. What their odds leave over is only talk."""
        lines = {
            line.words: line
            for line in (masked(heard, f.find(heard)) for f in (self.finder, self.people_first))
        }
        usual, *other = (self._ranked(self.sorter.encode(line), heard) for line in lines.values())
        if as_people := [match for ranked in other for match in ranked if "player" in match.slots]:
            # "Plum" may be a card or a player. The way that makes more sense of the line weighs more.
            named, own = sum(m.odds for m in as_people), sum(m.odds for m in usual if m.slots)
            share = named / (named + own + LEAST_ODDS)
            weighed = [(match, 1 - share) for match in usual] + [(match, share) for match in as_people]
            usual = sorted((replace(m, odds=m.odds * weight) for m, weight in weighed), key=lambda m: -m.odds)
        return [] if self._is_taken_back(usual[:1], heard) else usual

    def is_hedged(self, match: Match, heard: Sequence[Word]) -> bool:
        """Whether a listed sentence for it follows "if", "I will not" or "for example"."""
        parser = parser_for(self.grammar)

        def sentences(said: Sequence[Word]) -> list[Match]:
            return [m for m in parser.parse(" ".join(word.text for word in said)) if m.intent == match.intent]

        rests = (heard[end:] for _, end in parser.decoys(heard) if not heard[end - 1].mark)
        if any(not m.lead for rest in rests for first in ((), heard[:1]) for m in sentences([*first, *rest])):
            return True
        for place in range(self._hedges.first_in(heard) + 1, len(heard)):
            if heard[place - 1].ends_sentence:
                break
            if heard[place - 1].mark and sentences(heard[place:]):
                return True
        return False

    def _is_taken_back(self, matches: Sequence[Match], heard: Sequence[Word]) -> bool:
        """After "oops", "scratch that" undoes the last move. After "end my turn", it undoes only that."""
        parser = parser_for(self.grammar)
        if (place := parser.retraction(heard)) is None:
            return False
        retracting = {meaning.intent for meaning in self.sorter.meanings.by_name.values() if meaning.retracts}
        clauses = (heard[:end] for end in range(1, place + 1) if heard[end - 1].mark or end == place)
        before = (m for clause in clauses for m in parser.parse(" ".join(word.text for word in clause)))
        return any(match.intent not in retracting or len(match.slots) > 1 for match in (*matches, *before))

    def _ranked(self, line: Encoded, heard: Sequence[Word]) -> list[Match]:
        meanings, found = self.sorter.meanings, list[Match]()
        opening = tuple(word.text for word in heard[:2])
        asks = heard[-1].mark == "?" or opening in meanings.questions
        only_asks = asks and all(word.mark in ("", "?") for word in heard[:-1])
        things = {mention.source for mention in line.line.mentions.values()} - {PEOPLE[0]}
        sorted_, topics = self._looked_up(line, asks=asks or opening[0] in meanings.question_words)
        for name, odds in sorted_.items():
            meaning = meanings.by_name.get(name)
            if meaning is None or (odds < LEAST_ODDS and not meaning.never_ruled_out):
                continue
            if (meaning.statement and only_asks) or (meaning.retracts and len(things) > 1):
                continue
            match = Match(meaning.intent, topics.get(name, meaning.given), odds=max(odds, LEAST_ODDS))
            match = self._with_things(match, meaning, line, heard)
            # A name that stood in for a thing is not the speaker's.
            blamed = "suspect" not in things and match.slots.get("suspect") in self.grammar.lists["card"]
            matches = [match] if blamed else self._with_people(match, meaning, line)
            found += (m for m in matches if m.slots or m.doubts or not meaning.needs_a_slot)
        return sorted(found, key=lambda match: -match.odds)

    def _looked_up(
        self, line: Encoded, *, asks: bool
    ) -> tuple[dict[str, float], dict[str, Mapping[str, str]]]:
        """The odds of each meaning, and the slots of the one whose topic is found in a book."""
        odds, meanings = self.sorter.odds(line), self.sorter.meanings
        name = next(name for name, meaning in meanings.by_name.items() if meaning.looked_up)
        if odds[name] < LEAST_ODDS and not asks:
            return odds, {}
        found = self.look_up(as_a_question(line.line, self.sorter.encoder, meanings))
        if asks:
            odds[name] *= 1 + CLEARLY_IN_THE_BOOK * found.clear
            total = sum(odds.values())
            yielded = dict.fromkeys(odds, found.the_same) | {TALK: found.familiar}
            odds = {other: share / total * (1 - yielded[other]) for other, share in odds.items()}
            odds[name] += 1 - sum(odds.values())
        if found.is_far:
            odds[name] *= FAR_FROM_THE_BOOK
        return odds, {name: {"topic": found.topic}}

    def _candidates(self, line: Encoded, meaning: Meaning, slot: str) -> dict[tuple[str, ...], float]:
        """What is named for a slot, each with the odds that it is meant."""
        odds: dict[tuple[str, ...], float] = {}
        own = [(place, mention) for place, mention in line.line.mentions.items() if mention.source == slot]
        for place, mention in own:
            meant = self.sorter.is_about(line, place, meaning.family)
            odds[mention.values] = max(meant, odds.get(mention.values, 0))
        for (place, one), (later, other) in pairwise(own):
            between = " ".join(word.text for word in line.line.words[place + 1 : later])
            if between in self.sorter.meanings.choices:
                odds[one.values] = odds[other.values] = max(odds[one.values], odds[other.values])
        return odds

    def _with_things(self, match: Match, meaning: Meaning, line: Encoded, heard: Sequence[Word]) -> Match:
        wanted = [slot for slot in meaning.slots if slot not in PEOPLE]
        named = {slot: _leading(self._candidates(line, meaning, slot)) for slot in wanted}
        if len(wanted) > 1:
            named = {slot: values or self._stand_in(slot, heard) for slot, values in named.items()}
        if meaning.the_rest:
            named = {slot: values or (meaning.the_rest,) for slot, values in named.items()}
        return _filled(match, named)

    def _stand_in(self, slot: str, heard: Sequence[Word]) -> tuple[str, ...]:
        values = self.stand_ins.get(slot, {})
        return tuple(value for value, phrases in values.items() if Phrases(phrases).any_in(heard))

    def _with_people(self, match: Match, meaning: Meaning, line: Encoded) -> Iterator[Match]:
        """A name may be of the player whom the line is about, or only of someone who is spoken to."""
        odds = self._candidates(line, meaning, PEOPLE[0]) if PEOPLE[0] in meaning.slots else {}
        share = max(odds.values(), default=0)
        if share > RULED_OUT:
            likely = [people for people in odds if odds[people] > 0.5]
            each = likely if meaning.several and likely else [_leading(odds)]
            named = replace(
                match, intent=meaning.named, odds=match.odds * (share if share < 1 - RULED_OUT else 1)
            )
            yield _filled(named, dict(zip(("asker",) if meaning.the_rest else PEOPLE, each, strict=False)))
        if share < 1 - RULED_OUT:
            yield replace(match, odds=match.odds * (1 - share if share > RULED_OUT else 1))


def _leading(odds: Mapping[tuple[str, ...], float]) -> tuple[str, ...]:
    least = max(RULED_OUT, max(odds.values(), default=0) - CLEAR_LEAD)
    return tuple(dict.fromkeys(value for values, share in odds.items() if share > least for value in values))


def _filled(match: Match, named: Mapping[str, tuple[str, ...]]) -> Match:
    slots = {slot: values[0] for slot, values in named.items() if len(values) == 1}
    doubts = {slot: values for slot, values in named.items() if len(values) > 1}
    return replace(match, slots={**match.slots, **slots}, doubts={**match.doubts, **doubts})
