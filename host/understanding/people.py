"""Work out whom each mention of a line of the set-up stands for, and make the acts that are about people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.edition_file import known_cards
from grammars.en.clue import SPEAKER
from grammars.en.set_up.mentions import CHARACTER, COMPUTER, PERSON, finder_for, pronoun
from grammars.en.set_up.names import as_a_name, meant_by, misheard_as, sounding_alike, spelt_alike
from grammars.en.talk import says
from grammars.matching.mentions import Mention
from grammars.matching.written import Written
from host.messages import MOVING, RESEATING, SEATING, SWAPPING, TAUGHT, THEM, Act, Cue, Listening

_LISTED = ("plays", "joins", "pawn", "instead")
_SEATED_BY_THE_WAY = ("self", "new", "moves", "partner", "first", "last")
"""To say these of someone is also to say that they play."""


@dataclass(eq=False)
class Part:
    mention: Mention
    role: str
    """Empty if it is only mentioned."""
    clause: int
    names: tuple[str, ...] = ()
    """Whom it stands for."""


class People:
    def __init__(self, line: Written, parts: Sequence[Part], talk: Act, listening: Listening) -> None:
        self._line, self._parts, self._talk, self._listening = line, parts, talk, listening
        self._box = listening.joining_for or known_cards()
        self._seated = [name for player in listening.grammar.lists["name"] for name in player.split("+")]
        self._with_a_part = [part for part in parts if part.role and part.mention.source != COMPUTER]
        for part in parts:
            part.names = self._names(part)
        self._own = self._own_name()
        for part in parts:
            part.names = tuple(self._own or name if name == SPEAKER else name for name in part.names)
        self._wrong = self._corrections()

    def has(self, role: str) -> bool:
        return bool(self._of(role))

    def is_of_the_box(self, part: Part) -> bool:
        """Alone, "Mrs White" answers the question about the box, and "Orchid" puts right a box that lacks her."""
        if part.role not in ("box", "pawn") or not part.mention.values[1:]:
            return False
        is_alone = all(
            own.mention.source == CHARACTER and own.mention.values[1:] for own in self._with_a_part
        )
        if self._listening.asks != "players":
            return part.role == "box" or (is_alone and self._listening.asks != "nothing more")
        is_all = part.mention.end - part.mention.start == len(self._line.words)
        return part.mention.values[0] not in self._box.ids() or (part.role == "box" and not is_all)

    def level_of(self, part: Part) -> str:
        words = self._line.words[part.mention.start : part.mention.end]
        return finder_for(self._listening.grammar).level_in(words)

    def is_plural(self, part: Part) -> bool:
        return self._line.words[part.mention.end - 1].text.endswith("s")

    def whose_level(self) -> dict[str, str]:
        names = [name for part in self._of("moves") for name in part.names if name in self._seated]
        several = (p for p in self._parts if pronoun(p.mention) == "others" or self.is_plural(p))
        return {"player": names[0]} if names else {"all": "yes"} if any(several) else {}

    def arrivals(self) -> Iterator[Act]:
        """One who leaves makes room, unless they are only now being listed."""
        yield from (
            self._act("unseat", player=name) for name in self._named("leaves") if name in self._seated
        )
        for old, new in self._wrong.items():
            if old in self._seated and new in self._seated and new != old:
                yield self._act(SWAPPING, player=old, second=new, what="seats")
            elif old in self._seated:
                yield self._act(RESEATING, player=old, name=new)
        cast, listed = self._characters(), self._listed()
        teams = self._teams()
        entries = {
            teams.get(name, name): "".join(
                f"={cast[own]}" for own in teams.get(name, name).split("+") if own in cast
            )
            for name in listed
        }
        if entries and self._is_for_the_host(listed, bool(cast or teams)):
            written = tuple(name + "=".join(role.split("=")[:2]) for name, role in entries.items())
            slots = {"how": how} if (how := self._how(listed, bool(cast))) else {}
            own = self._own if self._own in listed else ""
            yield replace(self._act(SEATING, **slots), entries=written, introduces=own)

    def changes(self) -> Iterator[Act]:
        yield from (
            self._act("unseat", player=name) for name in self._named("leaves") if name not in self._seated
        )
        for role, what in (("swap", "seats"), ("trade", "characters")):
            if len(pair := self._named(role)) > 1:
                yield self._act(SWAPPING, player=pair[0], second=pair[1], what=what)
        for part in self._with_a_part:
            for name in part.names:
                if part.role in ("new", "old"):
                    yield self._act("teach" if part.role == "new" else TAUGHT, player=name)
                elif part.role in ("first", "last"):
                    yield self._act(MOVING, player=name, place="0" if part.role == "first" else "-1")
                elif part.role == "instead" and name not in self._wrong.values():
                    yield self._act(MOVING, player=name, instead="yes")
                elif part.role in ("after", "before") and (
                    mover := self._nearest(part, "moves", *_LISTED, "new")
                ):
                    yield self._act(MOVING, player=mover, **{part.role: name})

    def _names(self, part: Part) -> tuple[str, ...]:
        mention, kind = part.mention, pronoun(part.mention)
        if mention.source == CHARACTER and part.role in ("pawn", "leaves", "box"):
            box = self._box if mention.values[0] in self._box.ids() else known_cards()
            return () if self.is_of_the_box(part) else (box.card(mention.values[0]).short,)
        if mention.source != PERSON or kind == "speaker":
            return (SPEAKER,) * bool(kind)
        earlier = [own for own in self._parts[: self._parts.index(part)] if own.names not in ((), (SPEAKER,))]
        if not kind:
            return (self._known_as(part, [name for own in earlier for name in own.names]),)
        # A name that is only called across the table is not whom "she" means, if anyone else is.
        people = [own for own in earlier if own.role not in ("after", "before", "wrong")]
        people = [own for own in people if own.role or own.clause == people[-1].clause]
        if kind == "one_other" or not people:
            return people[-1].names[-1:] if people else (THEM,)
        last = [name for own in people if own.clause == people[-1].clause for name in own.names]
        return tuple(last[-2:] if len(last) > 3 else last)

    def _known_as(self, part: Part, earlier: Sequence[str]) -> str:
        """A name that is spelt another way is the same player, unless it is typed as one more."""
        name = as_a_name(part.mention.values[0], self._listening.grammar.small_words)
        known = [*self._seated, *earlier]
        if part.role == "instead" or (same := spelt_alike(name, known)):
            return name if part.role == "instead" else same
        is_cast = any(own.role in ("as", "for") and own.clause == part.clause for own in self._parts)
        is_one_more = part.role in ("plays", "joins", "self") and not is_cast
        if not is_one_more:
            return sounding_alike(name, known) or meant_by(name, known) or name
        said = {own.mention.values[0].casefold() for own in self._parts}
        others = [own for own in self._seated if own.casefold() not in said]
        return (sounding_alike(name, others) if self._talk.source.spoken else "") or name

    def _own_name(self) -> str:
        """Asked who "me" is, a name alone will do. At the roll call, so will "Ann, Miss Scarlett"."""
        if own := self._of("self"):
            is_one = len({part.names for part in own}) == 1 or self._talk.shows(Cue.OBJECTS)
            return own[-1].names[0] if is_one and own[-1].names else ""
        names = [name for name in self._named("plays") if name not in (SPEAKER, THEM)]
        words = sum(part.mention.end - part.mention.start for part in self._with_a_part)
        is_bare = words == len(self._line.words) and self.has("as") and self._listening.roll_call
        is_an_answer = self._listening.asks == "me" and not self.has("as")
        return names[0] if len(names) == 1 and not self.has("joins") and (is_bare or is_an_answer) else ""

    def _corrections(self) -> dict[str, str]:
        """Each name that was wrong, with the right one. "I meant Tim" is of the player whose name is nearest."""
        wrong, right = self._named("wrong"), self._named("instead")
        if wrong and not right:
            right = [name for name in self._named("plays", "joins", "self") if name not in self._seated][-1:]
        if right and not (wrong or self.has("leaves")):
            listed = [name for name in self._named("plays", "joins") if name not in right]
            wrong = [name for name in [misheard_as(right[0], [*self._seated, *listed])] if name]
        return dict(zip(wrong, right, strict=False))

    def _listed(self) -> list[str]:
        """Where a name comes twice, its place is where it is listed."""
        parts = self._of(*_LISTED, "mine", "box")
        listed = {
            name for part in parts if not self._is_cast(part) and part.role != "mine" for name in part.names
        }
        names = []
        for part in self._with_a_part:
            own = (self._own or SPEAKER,) if part.role == "mine" else part.names
            is_listed = part in parts and not self._is_cast(part) and part.role != "mine"
            for name in own:
                is_new = part.role in _SEATED_BY_THE_WAY and (
                    name not in self._seated or part.role in ("self", "partner")
                )
                if is_listed or (name not in listed and (part in parts or is_new)):
                    names.append(self._wrong.get(name, name))
        if len(names) == 1 and names[0] in self._wrong.values():  # it is no more than a correction
            return [name for name in names if name in self._characters()]
        return list(
            dict.fromkeys(
                name for name in names if name not in self._named("leaves") or name not in self._seated
            )
        )

    def _is_cast(self, part: Part) -> bool:
        following = self._with_a_part[self._with_a_part.index(part) + 1 :]
        return bool(following) and following[0].role == "as" and following[0].clause == part.clause

    def _characters(self) -> dict[str, str]:
        cast = {}
        for part in self._of("mine", "as", "for"):
            player = self._own or SPEAKER
            if part.role != "mine":
                player = self._nearest(part, *_LISTED, *_SEATED_BY_THE_WAY, "old", ahead=part.role == "for")
            if part.mention.source == CHARACTER and player:
                cast[self._wrong.get(player, player)] = part.mention.values[0]
        return cast

    def _teams(self) -> dict[str, str]:
        teams: dict[str, str] = {}
        for part in self._of("partner"):
            first = self._nearest(part, *_LISTED, "self", "partner")
            if first and part.names and part.names[0] != first:
                team = f"{teams.get(first, first)}+{part.names[0]}"
                teams |= dict.fromkeys(team.split("+"), team)
        return teams

    def _is_for_the_host(self, listed: Sequence[str], are_cast: bool) -> bool:
        """Unless the host has asked for names, one alone is someone being called."""
        asks = self._listening.asks
        if asks == "nothing more" and self._own and self._talk.source.spoken:
            return are_cast and not (self._talk.introduces or self._listening.roll_call)
        is_bare = not are_cast and all(part.role in ("plays", "pawn", "box") for part in self._with_a_part)
        if (
            asks in ("players", "me")
            or not is_bare
            or any(part.role for part in self._parts if part.mention.source == COMPUTER)
        ):
            return True
        return len(listed) > 1 + (asks == "nothing more") or (listed == [SPEAKER] and asks == "box")

    def _how(self, listed: Sequence[str], are_cast: bool) -> str:
        """A list that repeats names gives their order. After "no" or with "just", it is the whole list."""
        bare = [name for part in self._of("plays", "pawn") if not self._is_cast(part) for name in part.names]
        again = [name for name in bare if name in self._seated]
        if len(listed) == 1:
            is_a_slip = len(self._line.words) == 1 and not self._talk.source.spoken and not self._own
            return "" if is_a_slip else "more"
        is_whole = self._talk.shows(Cue.OBJECTS) or says(self._line.text, "no_others")
        names_me = (
            self._listening.asks == "me" and again and len(bare) > len(self._seated) and SPEAKER not in listed
        )
        only_lists = all(part.role in ("plays", "pawn") for part in self._with_a_part)
        if only_lists and not are_cast and (names_me or (is_whole and len(again) + (SPEAKER in bare) > 1)):
            return "afresh"
        has_new = any(name not in (*self._seated, SPEAKER) for name in self._named("plays", "pawn"))
        return (
            "in order"
            if len(bare) > 1 or (has_new and len(self._named("plays", "pawn", "self")) > 1)
            else "more"
        )

    def _nearest(self, part: Part, *roles: str, ahead: bool = False) -> str:
        """The last with one of these roles before it, or else the first after it."""
        place = self._with_a_part.index(part)
        before, after = self._with_a_part[:place][::-1], self._with_a_part[place + 1 :]
        others = [
            own for own in (after + before if ahead else before + after) if own.role in roles and own.names
        ]
        others.sort(key=lambda own: own.clause != part.clause)
        return others[0].names[-1] if others else ""

    def _of(self, *roles: str) -> list[Part]:
        return [part for part in self._with_a_part if part.role in roles]

    def _named(self, *roles: str) -> list[str]:
        return list(dict.fromkeys(name for part in self._of(*roles) for name in part.names))

    def _act(self, intent: str, **slots: str) -> Act:
        return replace(self._talk, intent=intent, slots=slots, introduces="")
