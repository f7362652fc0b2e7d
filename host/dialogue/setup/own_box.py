"""Make an edition of a themed box, as the family reads its cards out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.edition import KINDS
from engine.edition_file import MAX_CARDS_OF_A_KIND
from engine.edition_kinds import in_order
from engine.errors import InputError
from engine.names import key, tidy
from engine.own_box import OwnBox
from engine.table import Seat
from grammars.en.articles import plural, singular
from grammars.en.card_lists import kind_of, likeliest_in
from grammars.en.clue import choice_of
from grammars.en.replies import in_words, line, listed
from host.dialogue.handlers import handles
from host.dialogue.setup.questions import Box
from host.dialogue.setup.steps import Leader, Step
from host.dialogue.states import offer
from host.messages import NAMES, OWN_BOX, Act, Kept, Option, Refused

PARTS = ("kinds", *KINDS, "pawns", "victim", "name")


@handles("read_cards", "pass")
def begin(set_up: Leader, act: Act) -> None:
    """In play, "none of those" is a pass. Here it can only answer the question about the box."""
    if isinstance(set_up.step, Reading):
        set_up.say(set_up.step.text)
    elif act.intent == "read_cards" or isinstance(set_up.step, Box):
        set_up.take(replace(act, intent="read_cards"))


@dataclass(frozen=True, repr=False)
class Reading(Step):
    asks = "names"
    expected = ("yes", "no", "everyone")
    steps = ("everyone",)
    so_far: tuple[Seat, ...]
    box: OwnBox = OwnBox()  # noqa: RUF009 (it is frozen)
    part: str = PARTS[0]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.so_far

    @property
    def text(self) -> str:
        if self._names:
            return line("names_so_far", kinds=self._kinds, names=listed(self._names))
        return line("read_a_kind" if self.part in KINDS else f"read_{self.part}", kinds=self._kinds)

    @property
    def options(self) -> tuple[Option, ...]:
        own = {"kinds": ("yes",), "pawns": ("yes",), "victim": ("no_murder",)}.get(self.part, ())
        return tuple(map(offer, (*(("everyone/all",) if self._names[1:] else own), "cancel")))

    def goes_on_from(self, step: Step) -> bool:
        return isinstance(step, Reading) and step.part == self.part

    @property
    def _kinds(self) -> str:
        if self.part == "pawns" and self.box.pawns:
            return line("pawns")
        return plural(self.box.kinds[KINDS.index(self.part) if self.part in KINDS else 0])

    @property
    def _names(self) -> tuple[str, ...]:
        """Those of the list that is being read."""
        if self.part in KINDS:
            return self.box.cards[KINDS.index(self.part)]
        return self.box.pawns if self.part == "pawns" else ()

    def _with(self, names: Sequence[str]) -> Reading:
        cards = tuple(
            tuple(names) if kind == self.part else own
            for kind, own in zip(KINDS, self.box.cards, strict=True)
        )
        return self._changed(cards=cards, pawns=tuple(names) if self.part == "pawns" else self.box.pawns)

    def _changed(self, **fields: Any) -> Reading:
        return replace(self, box=replace(self.box, **fields))

    @handles(NAMES)
    def named(self, set_up: Leader, act: Act) -> None:
        try:
            names = tuple(map(tidy, act.entries))
        except InputError as error:
            set_up.complain(line("bad_players", problem=error))
            return
        heading = singular(act.slots.get("heading", ""))
        are_kinds = len(names) == len(KINDS) and all(
            name.islower() and singular(name) != name for name in names
        )
        if self.part == "victim" and "nobody" in act.slots and not (names and act.slots.get("how")):
            self.not_as_usual(set_up, act)
        elif not names:
            (self.finished if "last" in act.slots else self.not_as_usual)(set_up, act)
        elif heading in self.box.kinds:  # "The rooms are ...", whatever was asked
            replace(self, part=KINDS[self.box.kinds.index(heading)])._listed(set_up, names, act)
        elif self.part == "kinds" or (are_kinds and act.slots.get("how") and not any(self.box.cards)):
            self._kinds_named(set_up, names, act)
        elif self.part in KINDS or self.part == "pawns":
            self._listed(set_up, names, act)
        elif names[2:]:
            set_up.not_understood()
        elif self.part == "victim":
            self._changed(victim=listed(names))._next(set_up, line("victim_is", victim=listed(names)))
        else:
            self._keep(set_up, replace(self.box, name=listed(names)))

    def _kinds_named(self, set_up: Leader, names: tuple[str, ...], act: Act) -> None:
        """A recogniser may leave the commas out."""
        words = [word for name in names for word in name.split()]
        kinds = [kind_of(name) for name in (names if len(names) == len(KINDS) else words)]
        if len(kinds) == len(set(kinds)) == len(KINDS):
            own = in_order((kinds[0], kinds[1], kinds[2]))
            self._changed(kinds=own)._next(set_up, line("kinds_are", kinds=listed(map(plural, own))))
        elif len(names) > len(KINDS):  # they have begun on the cards
            replace(self, part=KINDS[0])._listed(set_up, names, act)
        else:
            set_up.say(line("name_three_kinds"))

    def _listed(self, set_up: Leader, names: tuple[str, ...], act: Act) -> None:
        how, own = act.slots.get("how"), list(self._names)
        for name in names:
            alike = likeliest_in([other for other in own if other in self._names], name)
            if how == "remove":
                own = [other for other in own if other != alike]
            elif how == "correct" and (alike or (own and not names[1:])):
                own[own.index(alike or own[-1])] = name
            elif key(name) not in map(key, own):
                own.append(name)
        step = self._with(own)
        read = (name for listing in (*self.box.cards, self.box.pawns) for name in listing)
        elsewhere = {key(name) for name in read if name not in self._names}
        if taken := [name for name in own if key(name) in elsewhere]:
            set_up.say(line("already_read", name=taken[0]))
        elif problem := _problem_with(step.box):
            set_up.say(line("bad_players", problem=problem))
        elif "last" in act.slots:
            set_up.go_on(step, line("names_heard", names=listed(names)))
            step.finished(set_up, act)
        else:  # they read on without waiting, so the host says little
            set_up.go_on(step, step.text if how else line("names_heard", names=listed(names)))

    @handles("everyone")
    def finished(self, set_up: Leader, _: Act) -> None:
        if self._names[1:]:
            count = line("that_makes", count=in_words(len(self._names)), kinds=self._kinds)
            self._next(set_up, count)
        else:
            set_up.complain(line("two_at_least") if self._names else "")

    @handles("yes")
    def as_usual(self, set_up: Leader, act: Act) -> None:
        if self.part in ("kinds", "pawns") and not self._names:
            self._next(set_up)
        elif self._names:
            self.finished(set_up, act)
        else:
            set_up.say(self.text)

    @handles("no", "no_murder")
    def not_as_usual(self, set_up: Leader, _: Act) -> None:
        if self.part == "victim":
            self._changed(victim="")._next(set_up, line("no_murder"))
        elif self._names:
            set_up.say(line("how_to_mend_a_name"))
        else:
            set_up.say(
                {"kinds": line("name_three_kinds"), "pawns": line("name_the_pawns")}.get(self.part, self.text)
            )

    @handles("cancel")
    def give_up(self, set_up: Leader, _: Act) -> None:
        set_up.go(Box(self.seats), line("cancelled"), on="change")

    @handles(OWN_BOX)
    def typed_out(self, set_up: Leader, act: Act) -> None:
        assert act.box
        self._keep(set_up, act.box)

    def _next(self, set_up: Leader, *news: str) -> None:
        """A kind that has no cards yet comes first, as they may have been read in any order."""
        unread = [kind for kind, own in zip(KINDS, self.box.cards, strict=True) if not own[1:]]
        later = PARTS[max(PARTS.index(self.part), len(KINDS)) + 1 :]
        set_up.go(replace(self, part=(*unread, *later)[0]), *news)

    def _keep(self, set_up: Leader, box: OwnBox) -> None:
        try:
            edition = box.edition()
        except InputError as error:
            set_up.put(Refused("bad_box", problem := line("bad_players", problem=error)))
            set_up.complain(problem)
            return
        others = (own for own in set_up.plan.boxes if key(own.name) != key(edition.name))
        set_up.plan = replace(set_up.plan, boxes=(edition, *others))
        set_up.put(Kept(box))
        set_up.take(Act("choice", {"choice": choice_of(edition)}))


def _problem_with(box: OwnBox) -> str:
    """One that is known before the box is whole, so that it is told while the card is still in the hand."""
    if max(map(len, (*box.cards, box.pawns))) > MAX_CARDS_OF_A_KIND:
        return line("too_many_cards", most=MAX_CARDS_OF_A_KIND)
    stand_ins = iter(map(str, range(10**6, 10**7)))
    cards = tuple((*own, *(next(stand_ins) for _ in range(2 - len(own)))) for own in box.cards)
    try:
        replace(box, name="box", cards=cards, pawns=box.pawns if box.pawns[1:] else ()).edition()
    except InputError as error:
        return str(error)
    return ""
