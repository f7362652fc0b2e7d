"""What the steps of a set-up have in common. A step never changes, so going back is returning to an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Protocol

from engine.edition import Edition
from engine.table import DealKind, Level, Mode, Seat, Table, cast
from engine.team import listed_seats
from grammars.en.clue import SPEAKER, clue_grammar
from grammars.format.grammar import Grammar
from host.dialogue.handlers import Handler, handlers_of
from host.messages import Act, Asks, Option, Output, Page, PrivateView, Wishes

NO_BOX = Edition("", ())


@dataclass(frozen=True)
class Told:
    """What the table has said that neither its box nor its seats hold."""

    rules: tuple[str, ...] = ()
    """They outlast a change of box."""
    all_new: bool = False
    old_hands: frozenset[str] = frozenset()
    """Those of whom that is not so."""
    taught: bool = False
    """The lesson has been given, or skipped."""
    closed: bool = False
    """That was everyone, so the deal follows as soon as the box is known."""
    me: str = ""
    """Who last said who they are. It serves where no voice tells."""
    maybe_me: str = ""
    """The name after "me," in a list."""
    spoken_of: tuple[str, ...] = ()
    """Whom "she" or "they" would mean."""
    vacated: tuple[int, str | None] | None = None
    """The place and the character of the last to leave."""
    team: Level | None = None
    """The level, if the people play as one against the computers."""
    wishes: Wishes = field(default_factory=Wishes)
    is_asked_how_long: bool = False

    def wants_a_lesson(self, table: Table) -> bool:
        """One beginner among old hands holds nobody up."""
        return not self.taught and bool(table.people) and all(s.beginner or s.computer for s in table.seats)


@dataclass(frozen=True)
class Plan:
    """What is settled, apart from the step."""

    mode: Mode = "play"
    deal: DealKind = "draw"
    edition: Edition | None = None
    """The box, if it must not be asked about."""
    table: Table | None = None
    remembered: Table | None = None
    unfinished: tuple[str, ...] = ()
    """The players of a saved game that could go on."""
    listed: Party | None = None
    """The players so far, if the list is to be taken up again."""
    computers: tuple[Seat, ...] = ()
    """Those that were asked for before the box was known."""
    unmet: Callable[[Seat], int] | None = None
    """How many of a seat's members have voices still to learn. None if the laptop is not listening."""
    told: Told = field(default_factory=Told)
    boxes: tuple[Edition, ...] = ()
    """Those that the family has read out."""


@dataclass(frozen=True)
class Party:
    edition: Edition
    seats: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", cast(self.edition, self.seats))

    @classmethod
    def at(cls, table: Table) -> Party:
        return cls(table.edition, listed_seats(table))


def is_unnamed(seat: Seat) -> bool:
    """It is that of someone who has only said "me"."""
    return SPEAKER in seat.name.split("+")


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if not is_unnamed(seat))


def having_played(table: Table) -> Table:
    return replace(table, seats=tuple(replace(seat, beginner=False) for seat in table.seats))


@dataclass(frozen=True, repr=False)
class Step:
    expected: ClassVar[tuple[str, ...]] = ()
    """The likeliest answers, for the recogniser."""
    asks: ClassVar[Asks] = "nothing more"
    steps: ClassVar[tuple[str, ...]] = ()
    """The answers that only turn a page, and so need not be heard so surely."""
    calls_the_roll: ClassVar[bool] = False
    lasts: ClassVar[float | None] = None
    """Seconds after which it is handed DEADLINE."""

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        return handlers_of(self)

    @property
    def party(self) -> Party | None:
        return None

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those so far. There may be some before there is a box."""
        return self.party.seats if self.party else ()

    def basis(self, plan: Plan, acts: Sequence[Act]) -> tuple[Edition | None, tuple[Seat, ...]]:
        """The box and the seats that these facts would change."""
        return self.party.edition if self.party else None, self.seats

    @property
    def text(self) -> str:
        """The question or the instruction. It stands until the step is done."""
        raise NotImplementedError

    @property
    def options(self) -> tuple[Option, ...]:
        return ()

    @property
    def grammar(self) -> Grammar:
        return clue_grammar(self.party.edition if self.party else NO_BOX, named(self.seats))

    @property
    def drawing(self) -> Page | None:
        return None

    def goes_on_from(self, step: Step) -> bool:
        """Whether what was said under that step is still in time for this one."""
        return False

    def views(self) -> list[PrivateView]:
        return []

    def answer(self, set_up: Leader, view: PrivateView, picks: tuple[str, ...]) -> None:
        raise NotImplementedError


@dataclass(frozen=True, repr=False)
class AtTable(Step):
    """One that comes between the list and the deal. A fact that leaves the players as they are does not end it."""

    table: Table

    @property
    def party(self) -> Party:
        return Party.at(self.table)


class Leader(Protocol):
    """What a step can do."""

    plan: Plan
    rng: Random
    step: Step
    met: set[str]
    """The players who have said who they are."""

    @property
    def is_asking(self) -> bool: ...
    @property
    def is_dealing(self) -> bool: ...
    @property
    def party(self) -> Party: ...
    @property
    def previous(self) -> Step | None: ...
    def go(self, step: Step, *preamble: str, again: bool = False, on: str = "next") -> None: ...
    def go_on(self, step: Step, news: str, on: str = "next") -> None: ...
    def take(self, *acts: Act) -> bool: ...
    def go_back(self, *preamble: str) -> None: ...
    def pass_through(self, step: Step, on: str = "next") -> None: ...
    def begin_anew(self) -> None: ...
    def deal(self, table: Table, *preamble: str) -> None: ...
    def deal_again(self, table: Table) -> None: ...
    def ask_to_restart(self) -> None: ...
    def say(self, *sentences: str) -> None: ...
    def complain(self, problem: str) -> None: ...
    def not_understood(self) -> None: ...
    def put(self, output: Output) -> None: ...
