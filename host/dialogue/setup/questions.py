"""Ask the table about its box and its players."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from engine.edition import Edition
from engine.errors import InputError
from engine.table import Seat, Table
from engine.team import listed_seats
from grammars.en.clue import BOXES, EITHER_WHITE, choice_of, clue_grammar
from grammars.en.replies import line, listed
from grammars.format.grammar import Grammar
from host.dialogue.handlers import handles
from host.dialogue.setup.read_back import read_back
from host.dialogue.setup.roll_call import meet
from host.dialogue.setup.steps import AtTable, Leader, Party, Plan, Step, having_played, named
from host.dialogue.setup.team import table_for
from host.dialogue.states import offer
from host.messages import INTRODUCTION, Act, Asks, Cue, Option, Request


def first_question(plan: Plan) -> Step:
    if plan.remembered and plan.edition in (None, plan.remembered.edition):
        return SameTable(having_played(plan.remembered))
    return Players(Party(plan.edition)) if plan.edition else Box(plan.computers)


@dataclass(frozen=True, repr=False)
class YesOrNo(Step):
    expected = ("yes", "no")
    asks: ClassVar[Asks] = "yes or no"

    @property
    def options(self) -> tuple[Option, ...]:
        return offer("yes"), offer("no")


@dataclass(frozen=True, repr=False)
class Resuming(YesOrNo):
    asks = "resume"
    players: tuple[str, ...]

    @property
    def text(self) -> str:
        return line("offer_resume", players=listed(self.players))

    def basis(self, plan: Plan, acts: Sequence[Act]) -> tuple[Edition | None, tuple[Seat, ...]]:
        """To speak of the box or the players is to want a new game."""
        known = plan.table or plan.listed
        return (known.edition, known.seats) if known else first_question(plan).basis(plan, acts)

    @handles("yes")
    def go_on(self, set_up: Leader, _: Act) -> None:
        set_up.put(Request("resume"))

    @handles("no")
    def start_anew(self, set_up: Leader, _: Act) -> None:
        set_up.begin_anew()

    @handles("everyone")
    def wants_to_play(self, set_up: Leader, act: Act) -> None:
        """ "Let's play" does not say which game, but "yes, let's play" does."""
        if not act.shows(Cue.YES_OR_NO):
            set_up.say(self.text)
        else:
            (self.start_anew if act.shows(Cue.REFUSES) else self.go_on)(set_up, act)


@dataclass(frozen=True, repr=False)
class SameTable(YesOrNo):
    last: Table

    @property
    def text(self) -> str:
        if self.last.team:
            return line("same_team", players=listed(self.last.seats[0].members))
        return line("same_table", players=listed(self.last.players))

    @property
    def grammar(self) -> Grammar:
        return clue_grammar(self.last.edition, listed_seats(self.last))

    def basis(self, plan: Plan, acts: Sequence[Act]) -> tuple[Edition | None, tuple[Seat, ...]]:
        """ "Dee's playing too" changes the last table, but "Ann, Bob and Dee" is another."""
        lists = any(act.slots.get("how") in ("in order", "afresh") for act in acts)
        is_another = lists and not any(act.intent == "yes" for act in acts)
        seats = (seat for seat in listed_seats(self.last) if not (seat.computer and plan.mode == "check"))
        return self.last.edition, () if is_another else tuple(seats)

    @handles("yes")
    def same(self, set_up: Leader, _: Act) -> None:
        if self.last.computers and set_up.plan.mode == "check":
            people = tuple(seat for seat in listed_seats(self.last) if not seat.computer)
            set_up.go(Players(Party(self.last.edition, people)), line("no_computers_to_check"))
        elif team := set_up.plan.told.team or self.last.team:
            set_up.plan = replace(set_up.plan, told=replace(set_up.plan.told, team=team))
            set_up.deal(table_for(self.last.edition, listed_seats(self.last), "play", set_up.plan.deal, team))
        else:
            set_up.deal(replace(self.last, mode=set_up.plan.mode, deal=set_up.plan.deal))

    @handles("no")
    def other(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(Party(self.last.edition)) if set_up.plan.edition else SameBox(self.last.edition))


@dataclass(frozen=True, repr=False)
class SameBox(YesOrNo):
    edition: Edition

    @property
    def text(self) -> str:
        return line("same_box")

    def basis(self, plan: Plan, acts: Sequence[Act]) -> tuple[Edition | None, tuple[Seat, ...]]:
        return None if any(act.intent == "no" for act in acts) else self.edition, ()

    @handles("yes")
    def same(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(Party(self.edition)))

    @handles("no")
    def other(self, set_up: Leader, _: Act) -> None:
        set_up.go(Box())


@dataclass(frozen=True, repr=False)
class Listing(Step):
    """A question that may come before the box is known."""

    so_far: tuple[Seat, ...] = ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.so_far

    @handles("everyone")
    def close(self, set_up: Leader, act: Act) -> None:
        if not set_up.take(act):
            set_up.say(self.text)


def with_kept_boxes(grammar: Grammar, boxes: Sequence[Edition]) -> Grammar:
    """They may be named at any step."""
    return _with_kept(grammar, tuple((choice_of(box), box.name) for box in boxes)) if boxes else grammar


@lru_cache(maxsize=4)
def _with_kept(grammar: Grammar, own: tuple[tuple[str, str], ...]) -> Grammar:
    return replace(grammar, lists={**grammar.lists, "kept_box": {choice: (name,) for choice, name in own}})


@lru_cache(maxsize=4)
def _with_the_boxes(grammar: Grammar, own: tuple[tuple[str, str], ...]) -> Grammar:
    choices = BOXES | EITHER_WHITE | {choice: (name,) for choice, name in own}
    return replace(grammar, lists={**grammar.lists, "choice": choices})


@dataclass(frozen=True, repr=False)
class Box(Listing):
    """One suspect tells the boxes apart. The rest is assumed, and the table can say otherwise."""

    expected = ("choice",)
    asks = "box"
    own: tuple[Edition, ...] = ()

    @property
    def text(self) -> str:
        own = line("is_it_your_own", boxes=listed((box.name for box in self.own), "or")) if self.own else ""
        return f"{own} {line('which_box')}".strip()

    @property
    def options(self) -> tuple[Option, ...]:
        bundled = (Option(line(f"box_{name}"), "choice", {"choice": name}) for name in BOXES)
        own = (Option(box.name, "choice", {"choice": choice_of(box)}) for box in self.own)
        return *bundled, *own, offer("read_cards")

    @property
    def grammar(self) -> Grammar:
        return _with_the_boxes(super().grammar, tuple((choice_of(box), box.name) for box in self.own))


@dataclass(frozen=True, repr=False)
class IsChef(Listing, YesOrNo):
    @property
    def text(self) -> str:
        return line("is_chef")

    @handles("yes", "no")
    def told(self, set_up: Leader, act: Act) -> None:
        set_up.take(act)

    def as_a_fact(self, act: Act) -> Act:
        box = {"yes": "clue", "no": "classic"}.get(act.intent)
        return replace(act, intent="choice", slots={"choice": box}) if box else act


@dataclass(frozen=True, repr=False)
class Players(Step):
    asks = "players"
    calls_the_roll = True
    expected = ("yes", "no", "everyone")
    so_far: Party
    more_to_come: bool = False
    aloud: bool = False
    """The laptop is listening."""
    as_a_team: bool = False

    @property
    def party(self) -> Party:
        return self.so_far

    @property
    def _enough(self) -> bool:
        return len(self.party.seats) >= (1 if self.as_a_team else self.party.edition.min_players)

    @property
    def text(self) -> str:
        if not self.party.seats:
            return line("who_plays_aloud" if self.aloud else "who_plays")
        return f"{read_back(self.party.edition, self.party.seats)} {self.question}"

    @property
    def question(self) -> str:
        return line("is_everyone" if self._enough and not self.more_to_come else "who_else")

    @property
    def options(self) -> tuple[Option, ...]:
        if not self._enough:
            return ()
        return (offer("everyone"),) if self.more_to_come else (offer("yes"), offer("no"))

    @handles("yes", "everyone")
    def close(self, set_up: Leader, _: Act) -> None:
        plan = set_up.plan
        if not self.party.seats:
            set_up.not_understood()
            return
        try:
            table = table_for(self.party.edition, self.party.seats, plan.mode, plan.deal, plan.told.team)
        except InputError as error:
            advice = line("too_few") if not self._enough and plan.mode == "play" else ""
            set_up.say(line("bad_players", problem=error), advice, self.text)
        else:
            set_up.deal(table)

    @handles(INTRODUCTION)
    def read_out(self, set_up: Leader, act: Act) -> None:
        """One who is seated says more, as they were asked to."""
        if (player := act.introduces) in (seat.name for seat in self.party.seats if not seat.computer):
            more = meet(set_up, act, self.party.seats, player)
            set_up.say(more or f"{line('voice_met', player=player)} {self.question}")
        elif act.cards:
            set_up.say(line("not_understood"), self.question)

    @handles("no")
    def wait_for_more(self, set_up: Leader, _: Act) -> None:
        set_up.go(replace(self, more_to_come=True), again=True)


@dataclass(frozen=True, repr=False)
class DrawInstead(AtTable, YesOrNo):
    """The hands cannot be ticked with a computer at the table."""

    @property
    def text(self) -> str:
        return line("no_hands_for_computers")

    @handles("yes")
    def draw(self, set_up: Leader, _: Act) -> None:
        set_up.deal(replace(self.table, deal="draw"))

    @handles("no")
    def other_players(self, set_up: Leader, _: Act) -> None:
        set_up.go(Players(self.party))


@dataclass(frozen=True, repr=False)
class WhoIsMe(Listing):
    asks = "me"
    edition: Edition | None = None

    @property
    def party(self) -> Party | None:
        return Party(self.edition, named(self.so_far)) if self.edition else None

    @property
    def text(self) -> str:
        return line("who_is_me")
