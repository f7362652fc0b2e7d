"""Turn the sorted clauses of a line of the set-up into candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod

from engine.table import USUAL_LEVEL
from grammars.en.clue import BOXES
from grammars.en.set_up import clause_sorter, phrases
from grammars.en.set_up.kept_boxes import kept_box_in, with_a_known_theme
from grammars.en.set_up.mentions import (
    CHARACTER,
    COMPUTER,
    finder_for,
    follows_an_article,
    pronoun,
    with_masks,
)
from grammars.matching.clauses import ASIDE, Clause
from grammars.matching.encoder import Encoder
from grammars.matching.meanings import TALK
from grammars.matching.mentions import Masked, Mention, apart
from grammars.matching.parser import parser_for
from grammars.matching.written import Written
from host.messages import COMPUTERS, SEATING, TAUGHT, UNCLEAR, Act, Candidate, Cue, Heard, Listening
from host.understanding.parts import Part, Parts
from host.understanding.people import act_of, arrivals, changes

EXPECTED = 4
TO_CLOSE = 0.85
"""The odds with which a clause among other facts closes the list. If it does not, the host only asks."""
_THEMED = "box/themed"
_ANSWERS = ("yes", "no", "everyone")
_TO_RESUME, _OTHERWISE = {"carry_on": "yes", "new_game": "no"}, {"carry_on": "everyone"}
"""What these meanings answer to "shall we go on with it?", and to any other question."""
_WITH_PARTS = ("people", "box", "teach", "level")
"""The meanings of the clauses whose mentions may have a part."""
_PARTS = {"box": ("box", "nobox", "plays", "self", "add"), "teach": ("new", "old", "plays", "self")}
"""The only ones that these allow."""
_ALIKE_MEANINGS = (_WITH_PARTS, ("yes", "everyone", "carry_on"))
_ALIKE_ROLES = (
    ("plays", "joins", "self", "moves", "instead", "partner"),
    ("leaves", "wrong"),
    ("pawn", "box", "mine", "as", "for"),
)
"""So near that their odds are added up, as against talk."""
_INTENTS = {"variant": ("variant", "variant"), "deal": ("use_deal", "deal")}
"""For a meaning such as deal/draw, with the slot for what follows the stroke."""


def with_a_kept_box(line: Written, heard: Heard, listening: Listening, encoder: Encoder) -> list[Candidate]:
    """Nothing, unless the line chooses one by its name. That of a player or a character is first of all theirs."""
    box, finder = kept_box_in(line, listening.grammar), finder_for(listening.grammar)
    if box is None:
        return []
    known = finder.known(line)
    taken = (*known, *finder.surely_people(line, known))
    is_a_person = any(other.start <= box.start and box.end <= other.end for other in taken)
    if is_a_person and box.end - box.start == len(line.words):
        return []
    shown, (choice,) = line if is_a_person else with_a_known_theme(line, box), box.values
    found = facts_in(shown, heard, listening, encoder, choice)
    return found if any(act.slots.get("choice") == choice for own in found[:1] for act in own.acts) else []


def facts_in(
    line: Written, heard: Heard, listening: Listening, encoder: Encoder, own_box: str = ""
) -> list[Candidate]:
    """The likeliest reading, and then the one that differs from it in its least sure clause. A themed box is taken
    for `own_box`, if that choice is given."""
    finder, sorter = finder_for(listening.grammar), clause_sorter()
    known = finder.known(line)
    spans = (span for span in sorter.names(line, known, encoder) if not follows_an_article(line, span[0]))
    found = (Mention("", (), *own) for span in spans for own in finder.parted(line, span))
    names = [(name.start, name.end) for name in apart([*found, *finder.surely_people(line, known)])]
    masked = with_masks(line, known, names)
    expected = _expected(heard, listening, names_a_box=bool(own_box))
    is_open = listening.joining_for is None or (bool(own_box) and listening.asks != "nothing more")
    clauses = [
        (own if _may_be_themed(own, masked, is_open=is_open) else _unthemed(own)).expecting(expected)
        for own in sorter.clauses(masked, encoder)
    ]
    facts, odds = zip(*map(_likeliest_fact, clauses), strict=True)

    def reading(kept: Sequence[bool], share: float) -> list[Candidate]:
        meanings = [fact if is_kept else TALK for fact, is_kept in zip(facts, kept, strict=True)]
        acts = tuple(_Reading(line, masked, clauses, meanings, heard.talk, listening).acts(own_box))
        if any(act.intent not in _ANSWERS for act in acts):
            return [Candidate(acts, share * max(odds))]
        # "Yeah, pass the crisps" is no answer, but "that's everyone, pass the crisps" is.
        return [
            Candidate((a,), share * (max(odds) if a.intent == "everyone" else prod(odds))) for a in acts[-1:]
        ]

    least = (TO_CLOSE if _OTHERWISE.get(fact, fact) == "everyone" else 0.5 for fact in facts)
    kept = [own >= min(max(odds), enough) for own, enough in zip(odds, least, strict=True)]
    others = (place for place in range(len(odds)) if place != odds.index(max(odds)))
    if (unsure := min(others, key=lambda place: abs(odds[place] - 0.5), default=None)) is None:
        return reading(kept, 1)
    share = max(odds[unsure], 1 - odds[unsure])
    return reading(kept, share) + reading(
        [own ^ (place == unsure) for place, own in enumerate(kept)], 1 - share
    )


def _expected(heard: Heard, listening: Listening, *, names_a_box: bool) -> dict[str, float]:
    """The box is likelier to be told while it is missing than to be changed without a "no" or an "actually". The
    sorter of play knows no newcomer, but has a good ear for whether anyone is a beginner. A number may be the
    first answer to "who is playing?"."""
    may_change = names_a_box or heard.talk.shows(Cue.OBJECTS)
    box = EXPECTED if listening.joining_for is None else 1 if may_change else 1 / EXPECTED**2
    new = 1 + EXPECTED * sum(odds for acts, odds in heard.candidates if acts[0].intent == "teach")
    count = EXPECTED if listening.asks == "players" and not listening.grammar.lists["name"] else 1
    resume = EXPECTED if listening.asks == "resume" else 1 / EXPECTED
    of_beginners = dict.fromkeys(("teach", "taught", "new", "old", "people"), new)
    return {"box/": box, "count": count, **of_beginners, **dict.fromkeys(_TO_RESUME, resume)}


def _may_be_themed(clause: Clause, masked: Masked, *, is_open: bool) -> bool:
    """A wrong guess is costly, as what is said next would be taken for cards. "We have Clue" names no theme, Dr Orchid
    is in no themed box, and a mere "Star Wars" is talk unless the choice of box `is_open`."""
    words = {word.text for word in masked.words[slice(*clause.span)]}
    mentions = (masked.mentions[place] for place in clause.roles)
    if any(mention.source == CHARACTER and mention.values[1:] for mention in mentions):
        return False
    has_a_theme = bool(words.difference(phrases("of_any_box"), phrases("no_theme")))
    return has_a_theme and (is_open or not words.isdisjoint(phrases("of_a_box")))


def _unthemed(clause: Clause) -> Clause:
    """Its odds go to the people that it names, or else to talk. They must not raise those of another box."""
    heir = "people" if clause.roles else TALK
    meanings = {**clause.meanings, _THEMED: 0, heir: clause.meanings[heir] + clause.meanings[_THEMED]}
    return Clause(clause.span, meanings, clause.roles)


def _family(meaning: str) -> str:
    return meaning.partition("/")[0]


def _likeliest_fact(clause: Clause) -> tuple[str, float]:
    """With the odds that it is not talk. Of a clause about people, its mentions have a say in those."""
    meanings = clause.meanings
    fact = max((name for name in meanings if name != TALK), key=meanings.__getitem__)
    alike = next((own for own in _ALIKE_MEANINGS if _family(fact) in own), ())
    meant = sum(odds for name, odds in meanings.items() if name == fact or _family(name) in alike)
    others = 1 - meant - meanings[TALK]
    meant /= 1 - others / 2  # they count for half against it
    if fact != "people":
        return fact, meant
    has_a_part = max((1 - roles[ASIDE] for roles in clause.roles.values()), default=0)
    return fact, meant * has_a_part / (meant * has_a_part + (1 - meant) * (1 - has_a_part) + 1e-9)


class _Reading:
    def __init__(
        self, line: Written, masked: Masked, clauses: Sequence[Clause], meanings: Sequence[str], talk: Act,
        listening: Listening,
    ) -> None:  # fmt: skip
        self._masked, self._clauses, self._meanings = masked, clauses, meanings
        parts = [
            Part(masked.mentions[place], self._role(number, place), number)
            for number, clause in enumerate(clauses)
            for place in clause.roles
        ]
        self._parts, self._finder = Parts(line, parts, talk, listening), finder_for(listening.grammar)

    def acts(self, own_box: str) -> Iterator[Act]:
        """In the order in which they bear on each other."""
        parts, meanings = self._parts, self._meanings
        is_themed = [meaning for meaning in meanings if _family(meaning) == "box"][-1:] == [_THEMED]
        is_themed &= bool(own_box) or not any(map(parts.is_of_the_box, parts.with_role("box")))
        if is_themed and not own_box:
            yield replace(act_of(parts, "read_cards"), listed=True)
        elif box := own_box if is_themed else self._box():
            yield act_of(parts, "choice", choice=box)
        elif "other_box" in meanings:
            yield replace(act_of(parts, "other_box"), listed=True)
        yield from arrivals(parts)
        yield from self._computers()
        new = {part.clause for part in parts.with_role("new")}
        for number, meaning in enumerate(meanings):
            # Neither "can you teach him?" nor "Ann is new, and the rest of us know it" is of everyone.
            someone_is_new = number in new or (meaning == "taught" and (new or "someone_new" in meanings))
            family, _, value = meaning.partition("/")
            if meaning in ("teach", "taught") and not someone_is_new:
                yield act_of(parts, "teach" if meaning == "teach" else TAUGHT)
            elif family == "ask":
                yield act_of(parts, f"ask_{value}")
            elif family in _INTENTS:
                yield act_of(parts, _INTENTS[family][0], **{_INTENTS[family][1]: value})
            elif meaning == "someone_new" and not parts.with_role("new"):
                yield act_of(parts, UNCLEAR, about="beginners")
            elif meaning == "count" and self._counts_the_seated():
                yield act_of(parts, "everyone")
            elif family == "vague":
                yield act_of(parts, UNCLEAR, about=value)
            elif meaning == "count":
                yield act_of(parts, UNCLEAR, about="players")
        yield from changes(parts)
        answers = _TO_RESUME if parts.listening.asks == "resume" else _OTHERWISE
        said = {answers.get(meaning, meaning) for meaning in meanings}
        yield from (act_of(parts, answer) for answer in _ANSWERS if answer in said)

    def _role(self, number: int, place: int) -> str:
        roles = self._clauses[number].roles[place]
        is_of_cards = any(_family(meaning) in ("variant", "deal") for meaning in self._meanings[:number][-1:])
        if _family(self._meanings[number]) not in _WITH_PARTS or (
            is_of_cards
            and pronoun(self._masked.mentions[place]) == "others"  # "No Clue cards, leave them out."
        ):
            return ""
        rest = self._masked.words[place : self._clauses[number].span[1]]
        if self._meanings[number] == _THEMED and not any(w.text in phrases("before_a_box") for w in rest):
            return ""  # Harry Potter is not playing.
        if self._is_an_exception(number) and not pronoun(self._masked.mentions[place]):
            return "new" if self._meanings[number - 1] == "taught" else "old"
        if "everyone" in self._meanings[:number] and len(range(*self._clauses[number].span)) == 1:
            return ""  # "Nobody else. Vamos."
        best = max((role for role in roles if role != ASIDE), key=roles.__getitem__)
        alike = next((own for own in _ALIKE_ROLES if best in own), (best,))
        is_the_speaker = pronoun(self._masked.mentions[place]) == "speaker"
        if best == "new" and is_the_speaker and self._meanings[number] == "teach":
            return ""  # "None of us has played, I'm afraid."
        fits = best in _PARTS.get(_family(self._meanings[number]), (best,))
        return best if fits and sum(roles[role] for role in alike) > roles[ASIDE] else ""

    def _is_an_exception(self, number: int) -> bool:
        """After "we've all played", "except Ann" does not take her off the list."""
        clause = self._clauses[number]
        follows = number > 0 and self._meanings[number - 1] in ("teach", "taught")
        leaves = any(max(roles, key=roles.__getitem__) == "leaves" for roles in clause.roles.values())
        is_only_names = clause.span[1] - 1 in clause.roles
        opening = self._masked.words[clause.span[0]].text
        return follows and leaves and is_only_names and opening in phrases("exceptions")

    def _counts_the_seated(self) -> bool:
        """After three names, "it's the three of us" closes the list."""
        parts = self._parts
        counts = parser_for(parts.listening.grammar).mentions(parts.line.text, "number")
        return (
            counts == {str(len(parts.seated))} and parts.listening.asks == "players" and not parts.of_people
        )

    def _box(self) -> str:
        """A suspect who is in it says more than "the old one" does. Master Detective has a Mrs White too."""
        parts = self._parts
        told = [
            box for part in parts.of_people for box in part.mention.values[1:] if self._tells_the_box(part)
        ]
        described = [
            own.removeprefix("box/") for own in self._meanings if _family(own) == "box" and own != _THEMED
        ]
        if "master-detective" in (*told, *described[-1:]):
            return "master-detective"
        if sure := [box for box in told if box in BOXES]:
            return sure[-1]
        if told and described[-1:] != ["classic"]:
            return "clue" if described else told[0]
        denied = {box for part in parts.with_role("nobox") for box in part.mention.values[1:]}
        known = getattr(parts.listening.joining_for, "name", "").removesuffix("+modern")
        stands = not (denied or parts.talk.shows(Cue.OBJECTS))
        if described[-1:] == ["clue"] and "cluedo" in (known, *described) and stands:
            return "cluedo"  # which is "the new one" too
        return "".join(box for box in described[-1:] if box not in denied)

    def _tells_the_box(self, part: Part) -> bool:
        """Until the box is known, so does a player's choice of a character that only one box has."""
        if part.mention.source != CHARACTER or part.role == "nobox":
            return False
        only_one_has = part.mention.values[1:] not in (("classic",), ("white",))
        return (only_one_has and not self._parts.listening.joining_for) or self._parts.is_of_the_box(part)

    def _computers(self) -> Iterator[Act]:
        parts, words = self._parts, self._parts.line.words
        levels = [self._finder.level_in(self._masked.words[slice(*clause.span)]) for clause in self._clauses]
        asked_for = [
            own for own, meaning in zip(levels, self._meanings, strict=True) if own and meaning == "level"
        ]
        computers, added = [part for part in parts.all if part.mention.source == COMPUTER], list[str]()
        for part in computers:
            (count,), said = part.mention.values, words[part.mention.start : part.mention.end]
            level = self._finder.level_in(said) or levels[part.clause] or [USUAL_LEVEL, *asked_for][-1]
            if part.role == "add" or (count and not part.role and self._meanings[part.clause] == "level"):
                added += [level] * int(count or 1)
            elif part.role == "total":
                yield act_of(parts, COMPUTERS, total=count or "1", level=level)
            elif part.role == "drop" and (count or not self._finder.is_several(said)):
                yield act_of(parts, COMPUTERS, fewer=count or "1")
            elif part.role == "drop":
                yield act_of(parts, COMPUTERS, total="0")
            elif levels[part.clause] and self._meanings[part.clause] != TALK:
                asked_for.append(level)
        if added or "computer" in self._meanings:
            yield replace(act_of(parts, SEATING), computers=tuple(added or [USUAL_LEVEL, *asked_for][-1:]))
        elif asked_for:
            whose = dict(zip(["player"], set(parts.named("moves")).intersection(parts.seated), strict=False))
            yield act_of(parts, "set_level", level=asked_for[-1], **whose)
