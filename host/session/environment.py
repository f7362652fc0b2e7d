"""All that a session reaches out to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from engine.edition import Edition
from engine.own_box import OwnBox
from engine.state import State
from engine.table import Table
from grammars.matching.sorting import Sorter
from host.messages import Heard, Mend, Spoke, Style
from host.session.event_lines import Line
from host.session.snapshot import Snapshot

USUAL_TIME = 19 * 3600


class Background(Protocol):
    def __call__(self, name: str, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Do `work` away from the loop, and `then` on it. Newer work of the same name replaces older."""


def at_once(name: str, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
    then(work())


@dataclass
class Environment:
    """The defaults do nothing, and save nothing."""

    clock: Callable[[], float]
    """It stops while the host speaks."""
    rng: Random
    real_clock: Callable[[], float] | None = None
    """One that does not, if there is any difference."""
    time_of_day: Callable[[], float] = lambda: USUAL_TIME
    """In seconds since midnight."""
    past_games: Callable[[], Iterable[State]] = tuple
    """The latest first."""
    background: Background = at_once
    printers: list[Callable[[Line], None]] = field(default_factory=list)
    screens: list[Callable[[Snapshot], None]] = field(default_factory=list)
    witnesses: list[Callable[[Heard], None]] = field(default_factory=list)
    """Told of each input before it is answered."""
    introductions: list[Callable[[Spoke], None]] = field(default_factory=list)
    """Told of each line in which a player has said who they are."""
    menders: list[Callable[[Mend], None]] = field(default_factory=list)
    """Told of each change to the case book that comes from a screen."""
    errands: dict[str, Callable[[], None]] = field(default_factory=dict)
    remember: Callable[[Table], None] = lambda _: None
    boxes: Callable[[], tuple[Edition, ...]] = tuple
    keep_box: Callable[[OwnBox], bool] = lambda _: True
    knows: Callable[[str], bool] = lambda _: True
    """Whether the recogniser can hear a word."""
    sorter: Sorter | None = None
    saving: bool = False
    has_private_screen: bool = False
    """Whether the laptop itself can show private views."""
    hears_the_table: bool = False
    """Whether the laptop's own microphone is listening."""
    is_silent: Callable[[], bool] = lambda: False
    """Whether people are at the table, and have only the captions to go by."""
    can_serve_phones: bool = False
    """Whether one click would let them join."""
    wake_word: bool = False
    style: Style = "plain"
    new_table: bool = False
    """Nobody has played with this host before."""
    scripted: bool = False
    """Lines come from a pipe, faster than anyone plays, so computers and verdicts go on with no pause."""
