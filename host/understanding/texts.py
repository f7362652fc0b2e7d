"""Read one text in two ways: for the listed sentences, and for its meaning."""

from collections.abc import Sequence
from dataclasses import replace

from engine.edition import KINDS
from engine.names import key, spelling
from grammars.en.introductions import introduction_in
from grammars.en.meanings import finder_for, inferrer_for, meanings
from grammars.en.talk import count_in, cues_in, introduces, place_in, says, subject_in, turn_number_in
from grammars.en.times import time_in
from grammars.format.words import Word, plain, sound, words
from grammars.matching import parser
from grammars.matching.inference import LEAST_ODDS
from grammars.matching.match import Match
from grammars.matching.spotting import FLAW_OF_A_HOMOPHONE
from host.messages import INTRODUCTION, SPEAKER, TALK, UNKNOWN, Act, Candidate, Cue, Listening, Source, Text

STRAY = 1.0
"""The flaws of a word that the sentence has no place for."""
AMID_TALK = 10
"""How much likelier a listed sentence with talk around it makes its meaning."""
NEARLY_SURE, HEDGED, MUSING, REPORTED = 0.97, 0.6, 0.05, 0.7
LEAST_LEFT = 0.1
"""Odds that are smaller still are too rough to be scaled up."""
_OF_ONE_BREATH = ("suggest", "pass", "showed", "turn_of")
NAMING = ("suggest", "accuse")
A_FEW = 4
"""The cards in a small head start."""
OF_TIME = ("time_limit", "time_given", "more_time", "less_time")


def _most_words(phrases: Sequence[str]) -> int:
    return max(len(phrase.split()) for phrase in phrases)


class Reader:
    def __init__(self, text: Text, source: Source, listening: Listening) -> None:
        self.words, self.odds = text
        self._listening, self._grammar = listening, listening.grammar
        self._parser = parser.parser_for(self._grammar)
        called, self._heard = self._parser.without_wake_word(words(text.words)[: parser.MAX_WORDS])
        self._exact = self._parser.parse(text.words, listening.live)
        addressed = source.addressed or called or any(match.addressed for match in self._exact)
        cues = {
            *map(Cue, cues_in(text.words)),
            *(Cue.QUESTION for word in self._heard[-1:] if word.mark == "?"),
        }
        self.introduction = introduction_in(text.words) if source.spoken else None
        if self.introduction and self.introduction.has_a_name:
            cues.add(Cue.INTRODUCTION)
        self.talk = Act(
            UNKNOWN if addressed else TALK, source=replace(source, addressed=addressed), cues=frozenset(cues),
            cards=frozenset(self._named(text.words, "card")), names=frozenset(self._named(text.words, "name")),
            place=place_in(text.words), introduces=self._introduced(),
        )  # fmt: skip

    def candidates(self) -> tuple[list[Candidate], float]:
        """With the odds that the line is hedged."""
        commands, sorter = self._commands(), self._listening.sorter
        if self.talk.shows(Cue.INTRODUCTION) and self._names_a_character_too():
            return [Candidate((replace(self.talk, intent=INTRODUCTION),), 1.0)], 0
        unexplained = any(m.missing or m.trail or m.lead or m.flaws > STRAY for m in commands)
        if commands and not (unexplained and sorter and len(commands) == 1 and self._is_sorted(commands[0])):
            return [Candidate(tuple(map(self._listed, commands)), 1.0)], 0
        if self.talk.source.voice and not self.talk.source.spoken and self._is_own_opening():
            return [Candidate((replace(self.talk, intent="open", cues=frozenset()),), 1.0)], 0
        if "fragment" in self._listening.live and says(self.words, "same") and not self.talk.cards:
            return [Candidate((replace(self._act(Match("fragment")), listed=True),), NEARLY_SURE)], 0
        inferred = self._inferred(self._heard)
        if commands and commands[0].lead and (breath := self._one_breath()):
            return breath, 0
        if commands:
            found = self._amid_talk(commands[0], inferred)
            hedged = HEDGED * found[0].odds * (says(commands[0].trail, "turnabout") and not self.talk.cards)
            return [Candidate(acts, odds * (1 - hedged)) for acts, odds in found], hedged
        if keyed := self._as_if_called():
            return [Candidate((self._listed(keyed),), 1.0 if self.talk.addressed else NEARLY_SURE)], 0
        if not (sorter and inferred):
            return [
                Candidate((self._listed(m),), 1.0)
                for m in self._exact[:1]
                if m.intent == "claim" and not sorter
            ], 0
        hedged = HEDGED * inferrer_for(self._grammar, sorter).is_hedged(inferred[0], self._heard)
        hedged = max(hedged, self._as_an_opinion())
        found = self._one_breath() or [Candidate((self._act(match),), match.odds) for match in inferred]
        return [Candidate(acts, odds * (1 - hedged)) for acts, odds in found], hedged

    @property
    def is_all_listed(self) -> bool:
        """Listed sentences, well heard, account for every word."""
        commands = self._commands()
        return bool(commands) and not any(
            m.lead or m.trail or m.flaws > FLAW_OF_A_HOMOPHONE for m in commands
        )

    def _introduced(self) -> str:
        """A name says more than a character, which someone may only be asking for."""
        names = self.introduction.names if self.introduction else ()
        for kind in (kind for kind in ("name", "player") if kind in self._grammar.lists):
            for name in names:
                found = self._parser.mentions(name, kind, whole_phrases=True)
                if len(found) == 1 and len(name.split()) <= _most_words(
                    self._grammar.lists[kind][min(found)]
                ):
                    return min(found)
        alike = self._sounding_like(names[0]) if names and names[0].istitle() else []  # "I'm fine" is no Finn
        return alike[0] if len(alike) == 1 else ""

    def _sounding_like(self, name: str) -> list[str]:
        names = self._grammar.lists.get("name", {})
        return [player for player in names if sound(name) in map(sound, names[player])]

    def _names_a_character_too(self) -> bool:
        """As "I'm Ann, and I'm Miss Scarlett" does, which is no move. "I'm Ann, and I'm accusing" is one."""
        names = self.introduction.names if self.introduction else ()
        phrases = {plain(phrase) for own in self._grammar.lists.get("suspect", {}).values() for phrase in own}
        return len(names) > 1 and plain(names[1]) in phrases

    def _as_an_opinion(self) -> float:
        """The odds that it is no more. "I think it was ..." is how many people suggest, and how anyone muses."""
        if len(self.talk.cards) < 2 or self.talk.addressed:
            return 0
        if says(self.words, "anothers_opinion"):
            return REPORTED
        anyones = says(self.words, "opinion") and not self.talk.source.voice
        return MUSING * (anyones or says(self.words, "musing"))

    def _commands(self) -> list[Match]:
        """Whisper sometimes says it all again, or begins to. But "Bob has none. Cy has none." is two answers."""
        firsts: dict[object, Match] = {}
        for match in (match for match in self._exact if match.intent not in (parser.UNKNOWN, "claim")):
            has_frame = self._grammar.intents[match.intent].slots
            key_ = (match.intent, *(() if has_frame else match.slots.values()))
            firsts.setdefault(key_ if self.talk.source.spoken else len(firsts), match)
        return list(firsts.values())

    def _inferred(self, heard: Sequence[Word]) -> list[Match]:
        sorter = self._listening.sorter
        found = inferrer_for(self._grammar, sorter).infer(heard) if sorter and heard else []
        # With no lesson under way, "all done" is about something else.
        absent = {own.intent for own in meanings().by_name.values() if own.on_request} - self._listening.live
        left = max(1 - sum(match.odds for match in found if match.intent in absent), LEAST_LEFT)
        return [replace(match, odds=match.odds / left) for match in found if match.intent not in absent]

    def _is_sorted(self, command: Match) -> bool:
        return not self._listening.free_text and any(
            command.intent in (meaning.intent, meaning.named) for meaning in meanings().by_name.values()
        )

    def _amid_talk(self, command: Match, inferred: Sequence[Match]) -> list[Candidate]:
        """Other talk does not unsay a strong sentence, unless it follows with a "no" or a "but"."""
        alike = (*NAMING, "fragment") if command.intent in NAMING else (command.intent,)
        agreeing = [match for match in inferred if match.intent in alike]
        support = sum(match.odds for match in agreeing)
        odds = max(AMID_TALK * support, LEAST_ODDS) / (AMID_TALK * support + 1 - support)
        lacking = set(command.missing) - set(command.doubts)
        unsaid = says(command.trail, "turnabout") or (lacking and command.trail) or command.flaws > STRAY
        if not unsaid and (command.strong or command.addressed or not (command.lead or command.trail)):
            odds = 1.0
        if (
            agreeing
        ):  # cards that were said outside the sentence: "I'm in the study, and I suggest Plum with the rope"
            meant = agreeing[0]
            slots = {
                slot: value
                for slot, value in meant.slots.items()
                if slot in lacking or (slot in command.slots and command.trail)
            }
            doubts = {slot: values for slot, values in meant.doubts.items() if slot in lacking}
            command = replace(command, slots={**command.slots, **slots}, doubts={**command.doubts, **doubts})
        rest = (
            Candidate((self._act(m),), m.odds * (1 - odds) / (1 - support))
            for m in inferred
            if m not in agreeing
        )
        own = Candidate((replace(self._listed(command), listed=odds > NEARLY_SURE),), odds)
        return [own, *(candidate for candidate in rest if candidate.odds)]

    def _as_if_called(self) -> Match | None:
        """Typed, "pause" needs no wake word to tell it from table talk."""
        if self.talk.source.spoken or not (self.talk.addressed or len(self._heard) == 1):
            return None
        called = self._parser.parse(f"{self._grammar.wake_words[0]}, {self.words}", self._listening.live)
        whole = (m for m in called if m.intent not in (parser.UNKNOWN, "claim") and not (m.trail or m.lead))
        return next((m for m in whole if self.talk.addressed or m.intent not in ("pass", "next")), None)

    def _is_own_opening(self) -> bool:
        sure = bool(self._heard) and not (says(self.words, "wavering") or self._heard[-1].mark == "?")
        return sure and says(self.words, "the_phrase")

    def _one_breath(self) -> list[Candidate]:
        """Before the cards of a suggestion may come whose turn it is, and after them who answered what."""
        heard, mentions = self._heard, finder_for(self._grammar).find(self._heard)
        people, cards = (
            [m for m in mentions if (m.source == "player") == wanted] for wanted in (True, False)
        )
        stops = [place for place, word in enumerate(heard, 1) if word.ends_sentence]
        if len(cards) > 1:
            stops = [*(stop for stop in stops if stop <= cards[0].start), cards[-1].end, len(heard)]
        pieces = [(start, end) for start, end in zip([0, *stops], stops, strict=False) if start < end]
        telling = [p for p in pieces if any(p[0] <= m.start < p[1] for m in (*people, *cards[1:]))]
        if not 1 < len(telling) < 4:
            return []
        ended = (
            (*heard[start : end - 1], Word(heard[end - 1].text, heard[end - 1].mark.strip(",") or "."))
            for start, end in telling
        )
        best = [match for piece in ended for match in self._inferred(piece)[:1]]
        if len(best) < len(telling) or any(
            m.intent not in _OF_ONE_BREATH or not m.slots or m.odds < 0.5 for m in best
        ):
            return []
        return [Candidate(tuple(map(self._act, best)), max(match.odds for match in best))]

    def _listed(self, match: Match) -> Act:
        act = replace(self._act(match), listed=True)
        if match.restated and says(self.words, "contradiction"):
            act = replace(act, cues=act.cues | {Cue.RESTATED})
        if match.intent in NAMING and not act.players and match.lead:
            act = self._with_the_lead(act, match.lead)
        return act

    def _with_the_lead(self, act: Act, lead: str) -> Act:
        """A name before "I accuse" may be the speaker's own, or someone's whom they call to."""
        for player, phrases in self._grammar.lists.get("player", {}).items():
            if any(introduces(lead, phrase) for phrase in phrases):
                return act.filled(player=player)
        called = sorted(self._named(lead, "name"))
        return act if act.source.voice else replace(act, doubts={**act.doubts, "player": (SPEAKER, *called)})

    def _act(self, match: Match) -> Act:
        act = replace(self.talk, intent=match.intent, slots=match.slots, doubts=match.doubts)
        if not act.source.spoken:  # names that sound alike are told apart when they are typed
            for slot, values in match.doubts.items():
                written = [value for value in values if spelling(value) in spelling(self.words)]
                if len(written) == 1 and len(set(map(key, values))) == 1:
                    act = act.filled(**{slot: written[0]})
        if match.intent in ("accuse", "fragment") and says(self.words, "same"):
            act = replace(
                act, slots={**{kind: "same" for kind in KINDS if kind not in act.doubts}, **act.slots}
            )
        if match.intent in NAMING and not act.players and (stranger := subject_in(self.words)):
            names, alike = self._grammar.lists.get("name", {}), self._sounding_like(stranger)
            act = (
                act.filled(player=alike[0])
                if len(alike) == 1
                else act.amended(Act("", doubts={"player": tuple(names)}))
            )
        if match.intent in OF_TIME and (
            time := time_in(self.words, is_a_length=match.intent != "time_limit")
        ):
            return replace(act, slots=time, doubts={})
        if match.intent == "head_start" and (counts := self._named(count_in(self.words), "number")):
            return act.filled(number=max(counts, key=int))
        if match.intent == "head_start" and says(self.words, "small"):
            return act.filled(number=str(A_FEW))
        numbers = self._named(turn_number_in(self.words), "number")
        return act.filled(number=max(numbers, key=int)) if numbers and "number" not in act.slots else act

    def _named(self, text: str, list_name: str) -> set[str]:
        return self._parser.mentions(text, list_name) if text and list_name in self._grammar.lists else set()
