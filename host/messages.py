"""What passes between the parts of the host. Words stop here: a reading holds none."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from engine.edition import Edition
from engine.events import Step
from engine.game import Game
from engine.state import State
from engine.table import Table
from grammars.format.grammar import Grammar
from grammars.matching.sorting import Sorter

TALK = "(talk)"
"""The intent of an utterance that holds no command. The brackets keep it from those of grammar files."""
UNKNOWN = "(unknown)"
"""The same, if it was addressed to the host."""
SEATING = "(seating)"
"""The intent of a list of players."""
GUEST = "?"
"""The seat of a phone that has none. No player's name is without a letter or digit."""


@dataclass(frozen=True)
class Listening:
    """What can be said now."""

    grammar: Grammar
    live: frozenset[str]
    expected: tuple[str, ...] = ()
    prompt: int = 0
    """Changes whenever the host starts to wait for something else."""
    seating_for: Edition | None = None
    """The box, while the host asks who is playing."""
    moment: str = "turn"
    inferable: frozenset[str] = frozenset()
    """The intents that free talk may be taken for."""
    sorter: Sorter | None = None
    """Without it, only the grammar's sentences count."""
    awaited: frozenset[str] = frozenset()
    """The players whose move it is."""
    joining_for: Edition | None = None
    """The box, while "add Dee" can bring in another player."""

    @property
    def free_text(self) -> bool:
        """Names that no grammar holds are wanted too."""
        return self.seating_for is not None


class Cue(StrEnum):
    """What an utterance gives away besides its command."""

    PROTEST = auto()  # it objects to something
    HESITATION = auto()  # somewhere in it is a "no", a "wait" or a "sorry"
    CONTRADICTION = auto()  # it can only be putting the host right
    REFUSAL = auto()  # to a question, it would mean no
    YES_OR_NO = auto()  # it begins with one
    THE_PHRASE = auto()  # it ends with the phrase that opens the envelope
    ENVELOPE = auto()  # it speaks of the envelope,
    SUGGESTION = auto()  # of a suggestion,
    ACCUSER = auto()  # of who is accusing,
    PAST = auto()  # of what has happened,
    SPEAKER = auto()  # of who is speaking,
    TURN = auto()  # of whose turn it is,
    DONE = auto()  # of having finished something,
    SAME = auto()  # it points back to cards that have been named
    ARRIVAL = auto()  # it says which room the speaker is in
    LACK = auto()  # somebody has none
    NEXT = auto()  # it is only a call for the next player
    FIRST = auto()  # it says who starts
    FACE_UP = auto()  # it speaks of a card that lies face up
    RESTATED = auto()  # a whole command that began with "no" or the like
    SECOND_THOUGHTS = auto()  # the speaker corrected themselves
    IDLE = auto()  # by its meaning, it is surely no command
    NOISY = auto()  # it was spoken over much other sound
    AFTER_TALK = auto()  # other talk came before the command


@dataclass(frozen=True)
class Reading:
    """What one command, or an utterance with none, was understood to mean."""

    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    doubts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a slot that is not filled, the values that it might have been."""
    confidence: float = 1.0
    """1 if it was heard word for word, and 0 if a second hearing did not bear it out."""
    inferred: bool = False
    """It is none of the grammar's sentences, and was sorted by its meaning."""
    unsure: bool = False
    """It is likely enough to ask about, but not to act on."""
    question: bool = False
    addressed: bool = False
    """It can only have been meant for the host."""
    spoken: bool = False
    tapped_by: str | None = None
    """The seat whose phone it came from."""
    voice: str | None = None
    """The player whose phone was clearly the nearest to whoever spoke."""
    introduced: tuple[str, ...] = ()
    """Players named just before the command: the speaker, or someone whom they called to."""
    cues: frozenset[Cue] = frozenset()
    cards: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    """The cards, and the players, that the utterance names anywhere."""
    entries: tuple[str, ...] = ()
    """Of SEATING: the players, as `--players` takes them; none, if only their number was given."""
    computers: tuple[str, ...] = ()
    """Of SEATING: the level of each computer player that is asked for."""

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone whom the `player` slot may mean."""
        return (self.slots["player"],) if "player" in self.slots else self.doubts.get("player", ())

    @property
    def seat(self) -> str | None:
        """The player whose phone it came from."""
        return None if self.tapped_by == GUEST else self.tapped_by

    def shows(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def filled(self, **slots: str) -> Reading:
        return self.amended(Reading(self.intent, slots))

    def amended(self, more: Reading) -> Reading:
        """This reading with the slots of a later fragment or correction laid over it."""
        slots = {slot: value for slot, value in self.slots.items() if slot not in more.doubts} | {
            **more.slots
        }
        doubts = {
            slot: values for slot, values in {**self.doubts, **more.doubts}.items() if slot not in slots
        }
        return replace(self, slots=slots, doubts=doubts)


@dataclass(frozen=True)
class Heard:
    readings: tuple[Reading, ...]
    """At least one."""
    text: str
    """For captions and recordings. The conversation is not given it."""
    prompt: int | None = None
    """For speech, the prompt under which it began."""
    channel: str | None = None
    """The seat whose phone heard it."""
    audio: NDArray[np.float32] | None = field(default=None, repr=False, compare=False)

    @property
    def for_the_host(self) -> bool:
        return self.readings[0].intent != TALK

    @property
    def seat(self) -> str | None:
        return self.readings[0].seat


@dataclass(frozen=True, repr=False)
class PhoneSound:
    seat: str
    audio: NDArray[np.float32]
    rate: int
    held: bool = False
    """Its button is held down."""
    last: bool = False


@dataclass(frozen=True)
class Option:
    """A command to offer on a screen."""

    label: str
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Asked:
    text: str
    options: tuple[Option, ...] = ()
    seat: str | None = None
    """The only phone that may answer."""
    phones: frozenset[str] | None = None
    """The same, where it may be several."""
    for_anyone: bool = False
    """A phone may answer with another player's name."""


@dataclass(frozen=True)
class Accusation:
    """One that has been read back, and awaits the verdict."""

    player: str
    cards: tuple[str, ...]
    others: tuple[str, ...]
    """Who else may have made it."""
    revealed: tuple[str, ...] | None = None
    """Once the envelope is being opened, the cards that have come out."""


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
    other_counts: tuple[int, ...] = ()
    """Other numbers of picks that will do."""
    ticked: tuple[str, ...] = ()
    """The choices that it opens with."""
    on_request: bool = False
    """It mends an earlier pick, and is opened only if the player asks."""

    @property
    def counts(self) -> tuple[int, ...]:
        return self.picks, *self.other_counts


BACK = ("back!",)
"""The answer to a private view that asks for the one before."""


Style = Literal["plain", "theatre"]
SoundCue = Literal["clock", "thunder", "envelope", "heard"]


@dataclass(frozen=True)
class Say:
    text: str
    kind: Literal["reply", "more", "notice"] = "reply"
    """A reply takes the place of the last on the screens. More is added to it, and a notice stands beside it."""
    voice: str = ""
    """The computer player or the suspect who says it, if the host does not."""
    cue: SoundCue | None = None
    """A sound that comes first."""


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
    "louder", "quieter", "slower", "faster", "recap", "play_again", "change_players", "back_to_set_up", "quit",
    "free_seat", "wrong_phone", "stand_in", "resume", "plain", "theatre",
]  # fmt: skip
VOICE_ERRANDS: tuple[Errand, ...] = ("louder", "quieter", "slower", "faster")


@dataclass(frozen=True)
class Request:
    """Something that only the world outside the dialogue can do."""

    errand: Errand
    player: str = ""


@dataclass(frozen=True, repr=False)
class Begin:
    game: Game
    preamble: tuple[str, ...] = ()
    """The last instructions of the set-up, which open the game's first words."""
    with_a_move: bool = False
    """What began it was its first move, which it must now hear."""


@dataclass(frozen=True)
class Seated:
    table: Table
    fresh: bool = True
    """A new deal begins."""


Output = Say | Happened | Refused | Request | Seated | Begin
