"""What the steps of a set-up have in common. A step never changes, so going back is returning to an earlier one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, Protocol

from engine.edition import Edition
from engine.table import DealKind, Mode, Seat, Table, cast
from grammars.en.clue import choice_grammar, clue_grammar
from grammars.format.grammar import Grammar
from host.dialogue.handlers import Handler, handlers_of
from host.messages import Option, Output, PrivateView


@dataclass(frozen=True)
class Plan:
    """What is settled before the host asks anything."""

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


@dataclass(frozen=True)
class Party:
    edition: Edition
    seats: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", cast(self.edition, self.seats))


@dataclass(frozen=True, repr=False)
class Step:
    expected: ClassVar[tuple[str, ...]] = ()
    """The likeliest answers, for the recogniser."""
    takes_names: ClassVar[bool] = False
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
    def text(self) -> str:
        """The question or the instruction. It stands until the step is done."""
        raise NotImplementedError

    @property
    def options(self) -> tuple[Option, ...]:
        return ()

    @property
    def grammar(self) -> Grammar:
        return clue_grammar(self.party.edition, self.party.seats) if self.party else choice_grammar({})

    def views(self) -> list[PrivateView]:
        return []

    def answer(self, set_up: Leader, view: PrivateView, picks: tuple[str, ...]) -> None:
        raise NotImplementedError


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
    def party(self) -> Party: ...
    @property
    def previous(self) -> Step | None: ...
    def go(self, step: Step, *preamble: str, again: bool = False) -> None: ...
    def go_on(self, step: Step, news: str) -> None: ...
    def go_back(self, *preamble: str) -> None: ...
    def pass_through(self, step: Step) -> None: ...
    def begin_anew(self) -> None: ...
    def deal(self, table: Table, *preamble: str) -> None: ...
    def deal_again(self, table: Table) -> None: ...
    def ask_to_restart(self) -> None: ...
    def say(self, *sentences: str) -> None: ...
    def complain(self, problem: str) -> None: ...
    def refuse(self, problem: str) -> None: ...

    def not_understood(self) -> None: ...
    def put(self, output: Output) -> None: ...
