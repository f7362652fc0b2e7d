"""The mentions in a line of the set-up: the part that each has, and whom it stands for."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.edition_file import known_cards
from grammars.en.clue import SPEAKER
from grammars.en.set_up.mentions import CHARACTER, COMPUTER, PERSON, pronoun
from grammars.en.set_up.names import as_a_name, meant_by, nearly, sounding_alike, spelt_alike
from grammars.matching.mentions import Mention
from grammars.matching.written import Written
from host.messages import LAST_NAMED, THEM, Act, Cue, Listening


@dataclass(eq=False)
class Part:
    mention: Mention
    role: str
    """Empty if it is only mentioned."""
    clause: int
    names: tuple[str, ...] = ()
    """Whom it stands for."""


class Parts:
    def __init__(self, line: Written, parts: Sequence[Part], talk: Act, listening: Listening) -> None:
        self.line, self.all, self.talk, self.listening = line, parts, talk, listening
        self.seated = [name for player in listening.grammar.lists["name"] for name in player.split("+")]
        self.of_people = [part for part in parts if part.role and part.mention.source != COMPUTER]
        self._box = listening.joining_for or known_cards()
        for first in self.of_people[:1]:  # nobody comes before it to be that character
            if first.role == "as" and first.mention.values[1:] and listening.joining_for is None:
                first.role = "box"
        for part in parts:
            part.names = self._names(part)
        self.speaker = self._speakers_name()
        """If they give it."""
        if self.speaker and [part.role for part in self.of_people] == [
            "self",
            "pawn",
        ]:  # "I'm Tom. Green, please."
            self.of_people[1].role = "mine"
        for part in parts:
            part.names = tuple(self.speaker or name if name == SPEAKER else name for name in part.names)

    def with_role(self, *roles: str) -> list[Part]:
        return [part for part in self.of_people if part.role in roles]

    def named(self, *roles: str) -> list[str]:
        return list(dict.fromkeys(name for part in self.with_role(*roles) for name in part.names))

    def nearest(self, part: Part, *roles: str, ahead: bool = False) -> str:
        """The last with one of these roles before it, or else the first after it. Its own clause comes first."""
        place = self.of_people.index(part)
        before, after = self.of_people[:place][::-1], self.of_people[place + 1 :]
        others = (
            own for own in (after + before if ahead else before + after) if own.role in roles and own.names
        )
        found = min(others, key=lambda own: own.clause != part.clause, default=None)
        return found.names[-1] if found else ""

    def is_of_the_box(self, part: Part) -> bool:
        """Alone, "Mrs White" answers the question about the box, and "Orchid" puts right a box that lacks her."""
        mention, asks = part.mention, self.listening.asks
        if part.role not in ("box", "pawn") or mention.source != CHARACTER or not mention.values[1:]:
            return False
        if asks == "players":
            is_foreign = mention.values[0] not in (card.id for card in self._box.characters)
            return is_foreign or (part.role == "box" and mention.end - mention.start < len(self.line.words))
        in_a_list = any(own.clause == part.clause for own in self.with_role("plays", "joins"))
        return part.role == "box" or not (in_a_list or asks == "nothing more")

    def _names(self, part: Part) -> tuple[str, ...]:
        mention, kind = part.mention, pronoun(part.mention)
        if mention.source == CHARACTER and part.role in ("pawn", "leaves", "box"):
            if any(self.is_of_the_box(own) for own in self.of_people if own.clause == part.clause):
                return ()  # "Mrs White and Mr Green" are only in the box
            is_a_player = part.role != "box" or bool(mention.values[1:])
            cards = {card.id: card for box in (known_cards(), self._box) for card in box.characters}
            return (cards[mention.values[0]].short,) * is_a_player
        if mention.source != PERSON or kind == "speaker":
            return (SPEAKER,) * bool(kind)
        earlier = [own for own in self.all[: self.all.index(part)] if own.names not in ((), (SPEAKER,))]
        if not kind:
            return (self._known_as(part, [name for own in earlier for name in own.names]),)
        people = [
            own
            for own in earlier
            if own.role not in ("after", "before", "wrong") and not pronoun(own.mention)
        ]
        if not people:
            return (LAST_NAMED if kind == "one_other" else THEM,)
        last = [name for own in people if own.clause == people[-1].clause for name in own.names]
        return tuple(last[-1:] if kind == "one_other" else last[-2:] if len(last) > 3 else last)

    def _known_as(self, part: Part, earlier: Sequence[str]) -> str:
        """A name that is spelt another way is the same player, unless it is typed as one more."""
        name = as_a_name(part.mention.values[0], self.listening.grammar.small_words)
        known = [*self.seated, *earlier]
        if part.role == "instead":
            return name
        if same := spelt_alike(name, known):
            return same
        said = {own.mention.values[0].casefold() for own in self.all}
        others = [own for own in self.seated if own.casefold() not in said]
        is_cast = any(own.role in ("as", "for") and own.clause == part.clause for own in self.all)
        if part.role in ("plays", "joins", "self") and not is_cast:
            return (sounding_alike(name, others) if self.talk.source.spoken else "") or name
        known = [*others, *earlier]
        return (
            sounding_alike(name, known)
            or meant_by(name, known)
            or nearly(name, others if self.talk.source.spoken else ())
            or name
        )

    def _speakers_name(self) -> str:
        """Asked who "me" is, a name alone will do. At the roll call, so will "Ann, Miss Scarlett"."""
        if own := self.named("self"):
            return own[-1] if len(own) == 1 or self.talk.shows(Cue.OBJECTS) else ""
        names = [name for name in self.named("plays", "instead") if name not in (SPEAKER, THEM, LAST_NAMED)]
        words = sum(part.mention.end - part.mention.start for part in self.of_people)
        if self.with_role("as"):
            is_own = words == len(self.line.words) and self.listening.roll_call
        else:
            is_own = self.listening.asks == "me" and len(
                self.named(*{p.role for p in self.of_people})
            ) <= 1 + (SPEAKER in self.named("plays"))
        return names[0] if len(names) == 1 and is_own else ""
