"""What happened. Names and fields are those of the save format, so neither may change."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.dealing import Deal
from engine.edition import PartTriple, Triple
from engine.table import Level, Table


@dataclass(frozen=True)
class Started:
    table: Table
    deal: Deal
    places: tuple[str, ...] = ()
    """Where face-down cards lie."""
    seed: int = 0
    """For the computers' dice and choices."""


@dataclass(frozen=True)
class TurnBegan:
    player: str
    number: int


@dataclass(frozen=True)
class Suggested:
    player: str
    cards: Triple
    order: tuple[str, ...]
    corrects: bool = False


@dataclass(frozen=True)
class Passed:
    player: str


@dataclass(frozen=True)
class Refuted:
    player: str


@dataclass(frozen=True)
class Unrefuted:
    pass


@dataclass(frozen=True)
class Amended:
    player: str
    turn: int
    showed: bool


@dataclass(frozen=True)
class Revised:
    """The suggestion of `turn` is now this. None stands for what is not known. Its answers stay."""

    turn: int
    player: str | None
    cards: PartTriple
    order: tuple[str, ...]


@dataclass(frozen=True)
class AnswerStruck:
    """It is not known after all what the player answered."""

    player: str
    turn: int


@dataclass(frozen=True)
class Struck:
    turn: int


@dataclass(frozen=True)
class Inserted:
    """`player` had a turn before the one that was `turn`. That one, and each later one, is now one higher."""

    turn: int
    player: str


@dataclass(frozen=True, repr=False)
class Reticked:
    player: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Accused:
    player: str
    cards: Triple
    correct: bool


@dataclass(frozen=True)
class Overturned:
    player: str
    right: bool


@dataclass(frozen=True)
class GameOver:
    winner: str | None
    tied: tuple[str, ...] = ()
    """Those who share the win with `winner`."""


@dataclass(frozen=True)
class Reinstated:
    player: str


@dataclass(frozen=True)
class Left:
    player: str
    cards: tuple[str, ...]
    """The hand that is turned face up, where the host knows it."""


@dataclass(frozen=True, repr=False)
class SharedOut:
    player: str
    counts: Mapping[str, int]
    shares: Mapping[str, tuple[str, ...]]
    """Secret. There are none where the host does not know the hand."""
    seen: bool
    """The cards had been turned face up first."""


@dataclass(frozen=True)
class TurnGranted:
    player: str
    turn: int


@dataclass(frozen=True)
class TurnForfeited:
    player: str
    turn: int
    """The one in which it came about, and not the one to be missed."""


@dataclass(frozen=True)
class RuleChanged:
    rule: str


@dataclass(frozen=True)
class CalledFor:
    card: str
    asked: tuple[str, ...]
    holder: str | None
    """None if none of them holds it."""


@dataclass(frozen=True)
class Revealed:
    card: str
    face_up: bool


@dataclass(frozen=True)
class Unrevealed:
    card: str


@dataclass(frozen=True)
class DealtFrom:
    player: str


@dataclass(frozen=True, repr=False)
class CardShown:
    turn: int
    refuter: str
    card: str


@dataclass(frozen=True)
class Looked:
    player: str
    place: str
    turn: int


@dataclass(frozen=True)
class Moved:
    player: str
    turn: int
    roll: int
    place: str
    squares: int
    glass: bool = False


@dataclass(frozen=True, repr=False)
class TakenOver:
    player: str
    level: Level
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Cleared:
    """A witness says that the card is not in the envelope."""

    card: str
    turn: int
    asked: bool
    """False for one that the host called, to keep to the time."""


@dataclass(frozen=True, repr=False)
class HeadStartGiven:
    player: str
    cards: tuple[str, ...]
    """Secret. None of them is in the envelope."""


@dataclass(frozen=True)
class LimitSet:
    seconds: int
    """From now. With 0, there is no limit."""
    paced: bool = True
    """The host calls witnesses to keep to it."""


@dataclass(frozen=True)
class ClockRead:
    """So that a game that is resumed has the time that it had."""

    left: int


@dataclass(frozen=True)
class TimeCalled:
    """The last round begins."""


@dataclass(frozen=True)
class PlayResumed:
    """The table has taken more time, and so the last round is off."""


@dataclass(frozen=True, repr=False)
class Guessed:
    """A last accusation. Unless it is made aloud, it is secret until they are all judged."""

    player: str
    cards: Triple | None
    """None strikes it out."""
    aloud: bool = False


@dataclass(frozen=True)
class GuessesJudged:
    guesses: Mapping[str, Triple]
    envelope: Triple


@dataclass(frozen=True)
class SolutionTold:
    pass


@dataclass(frozen=True)
class Undone:
    step: int
    """The place, in the game's list of steps, of the one taken back."""


Event = (
    Started | TurnBegan | Suggested | Passed | Refuted | Unrefuted | Amended | Accused | Overturned | GameOver
    | Reinstated | Left | Revealed | Unrevealed | DealtFrom | CardShown | Looked | SolutionTold | Undone
    | Moved | TakenOver | Revised | AnswerStruck | Struck | Inserted | Reticked
    | SharedOut | TurnGranted | TurnForfeited | RuleChanged | CalledFor
    | Cleared | HeadStartGiven | LimitSet | ClockRead | TimeCalled | PlayResumed | Guessed | GuessesJudged
)  # fmt: skip
Step = tuple[Event, ...]
"""The events of one command. They are saved, and taken back, together."""
