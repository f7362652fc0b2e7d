"""What goes into the dialogue and what comes out of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from engine.events import Step
from engine.game import Game
from engine.state import State
from engine.table import Table
from grammars.format.grammar import Grammar
from grammars.matching.reading import Reading


@dataclass(frozen=True)
class Listening:
    """What can be said now."""

    grammar: Grammar
    live: frozenset[str]
    expected: tuple[str, ...] = ()
    prompt: int = 0
    """Changes whenever the host starts to wait for something else."""
    free_text: bool = False
    """Names that no grammar holds are wanted too."""


@dataclass(frozen=True)
class Heard:
    readings: tuple[Reading, ...]
    text: str = ""
    prompt: int | None = None
    """For speech, the prompt under which it began."""
    seat: str | None = None
    """For a tap, whose phone it came from."""


@dataclass(frozen=True, repr=False)
class PrivateView:
    """Something for one player's eyes. It goes to their phone or to the laptop's screen, never to a log."""

    id: str
    seat: str
    title: str
    lines: tuple[str, ...] = ()
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label."""
    picks: int = 0
    can_go_back: bool = False
    phone_only: bool = False
    """Real cards do the same job, so the laptop is not passed round for it."""


BACK = ("back!",)
"""The answer to a private view that asks for the one before."""


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Happened:
    place: int
    step: Step
    view: State
    """The public view after the step."""


@dataclass(frozen=True)
class Refused:
    reason: str


Errand = Literal[
    "louder", "quieter", "slower", "faster", "recap", "play_again", "quit", "free_seat", "resume"
]


@dataclass(frozen=True)
class Request:
    """Something that only the world outside the dialogue can do."""

    errand: Errand
    player: str = ""


@dataclass(frozen=True, repr=False)
class Begin:
    game: Game


@dataclass(frozen=True)
class Seated:
    table: Table


Output = Say | Happened | Refused | Request | Seated | Begin


class Stage(Protocol):
    """The set-up, or a game."""

    @property
    def deadline(self) -> float | None:
        """When `tick` next has something to do."""

    @property
    def question(self) -> tuple[str, tuple[str, ...], str | None] | None:
        """The open question's text, its likely answers, and the seat that it is for."""

    def open(self) -> list[Output]: ...
    def hear(self, heard: Heard, now: float) -> list[Output]: ...
    def tick(self, now: float) -> list[Output]: ...
    def listening(self, *, typed: bool = False) -> Listening: ...
    def can_say(self) -> list[str]: ...
    def private_views(self) -> list[PrivateView]: ...
    def answer_view(self, view: PrivateView, picks: Sequence[str]) -> list[Output]: ...
