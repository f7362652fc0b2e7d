"""What passes between the parts of the host. Words stop here: an act holds none."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.edition import Edition, PartTriple
from engine.events import Step
from engine.game import Game
from engine.own_box import OwnBox
from engine.state import State
from engine.table import Table
from grammars.format.grammar import Grammar
from grammars.matching.sorting import Sorter

TALK = "(talk)"
"""The intent of an utterance that holds no command. The brackets keep it from those of grammar files."""
UNKNOWN = "(unknown)"
"""The same, if it was addressed to the host."""
SEATING = "(seating)"
"""The intent of a list of players. Its slot `how` is `more`, `in order` or `afresh`, unless all must be new.
`maybe_me` is a name that may be the speaker's own."""
RESEATING = "(reseating)"
"""The intent of a change to one seat on a screen. Its slots are `player`, and any of `name`, `suspect` and `place`."""
MOVING = "(moving)"
"""The intent of a `player` who sits `after` or `before` another, at a `place`, or `instead` of one who has left."""
SWAPPING = "(swapping)"
"""The intent of a `player` and a `second` who swap `what`: `seats` or `characters`."""
COMPUTERS = "(computers)"
"""The intent of a `total` of computer players, or of so many `fewer`."""
TAUGHT = "(taught)"
"""The opposite of `teach`: the `player`, or everyone, has played before."""
UNCLEAR = "(unclear)"
"""The intent of a fact that is too vague to take. Its slot `about` is `players`, `beginners`, `box` or `turns`."""
THEM, LAST_NAMED = "(them)", "(last named)"
"""In place of a name at the set-up: those who were last spoken of, and the last of them."""
NAMES = "(names)"
"""The intent of cards that are read out. grammars/en/card_lists.py gives its slots."""
OWN_BOX = "(own box)"
"""The intent of a whole box, typed on a screen."""
INTRODUCTION = "(introduction)"
"""The intent of a line in which the speaker only says who they are."""
SPEAKER = "(speaker)"
"""Among the players whom an act may be of: whoever is speaking."""
STRAY = "xxx"
"""In a text, a word that was not made out, so that the parser sees that there was more than a command."""
GUEST = "?"
"""The seat of a phone that has none. No player's name is without a letter or digit."""
SURE, BEYOND_DOUBT = 0.9, 0.99
"""The odds of a speaker."""
VOICE_NUMBERS = 100


@dataclass(frozen=True, eq=False, repr=False)
class Voiceprint:
    """What a voice, or one line of it, sounds like. It must reach no screen and no log."""

    numbers: NDArray[np.float32]
    seconds: float
    """Of speech."""
    level: float = 0.0
    """Of a line, in decibels."""


Asks = Literal["", "yes or no", "resume", "box", "players", "me", "names", "nothing more"]


@dataclass(frozen=True)
class Listening:
    """What can be said now."""

    grammar: Grammar
    live: frozenset[str]
    expected: tuple[str, ...] = ()
    prompt: int = 0
    """Changes whenever the host starts to wait for something else."""
    asks: Asks = ""
    """What the set-up wants to know. With nothing, no facts about the table are looked for."""
    sorter: Sorter | None = None
    """Without it, only the grammar's sentences count."""
    awaited: frozenset[str] = frozenset()
    """The players whose move it is."""
    joining_for: Edition | None = None
    """The box, while "add Dee" can bring in another player."""
    roll_call: bool = False
    """Players are saying who they are."""
    voices: tuple[Voiceprint, ...] = ()
    """Those that are known."""

    @property
    def free_text(self) -> bool:
        """Names that no grammar holds are wanted too."""
        return self.asks in ("players", "me", "names") or self.roll_call


class Text(NamedTuple):
    """What an utterance may have been."""

    words: str
    odds: float = 1.0


How = Literal["introduced", "told", "inferred"]
"""How a line's speaker is known: they said who they are; a phone or the table said so; it was their move."""


class KnownLine(NamedTuple):
    voiceprint: Voiceprint
    how: How
    turn: int = 0


@dataclass(frozen=True)
class LastSpeaker:
    player: str | None
    """None if the host cannot tell."""
    line: int


@dataclass(frozen=True)
class Source:
    """How a line reached the host."""

    spoken: bool = False
    addressed: bool = False
    """It can only have been meant for the host."""
    seat: str | None = None
    """The seat on whose phone it was tapped or typed."""
    speakers: Mapping[str, float] = field(default_factory=dict)
    """The odds of each player. Empty if nothing tells."""
    by_ear: bool = False
    """They rest on the voice alone."""
    tentative: bool = False
    """No voice that they rest on has been introduced, or borne out by several turns."""
    prompt: int | None = None
    """For speech, the prompt under which it began."""
    channel: str | None = None
    """The seat whose phone heard it."""
    noisy: bool = False
    audio: NDArray[np.float32] | None = field(default=None, repr=False, compare=False)
    voiceprint: Voiceprint | None = field(default=None, repr=False, compare=False)

    @property
    def voice(self) -> str | None:
        """The speaker, surely enough for what can be mended."""
        return next((player for player, odds in self.speakers.items() if odds > SURE), None)

    @property
    def sure_voice(self) -> str | None:
        """The same, for what cannot."""
        return next((player for player, odds in self.speakers.items() if odds > BEYOND_DOUBT), None)

    @property
    def stranger(self) -> float:
        """The odds that it was no player: an onlooker, or the television."""
        return max(0.0, 1 - sum(self.speakers.values())) if self.speakers else 0.0

    def odds_of(self, player: str, people: int) -> float:
        """If it was one of them after all."""
        return self.speakers.get(player, 0) + (self.stranger if self.speakers else 1) / people


class Utterance(NamedTuple):
    texts: tuple[Text, ...]
    """The likeliest first. What their odds leave over is that the words were not made out."""
    source: Source


class Cue(StrEnum):
    """What a line gives away, whatever it means. grammars/en/talk.yaml holds the patterns."""

    OBJECTS = auto()  # somewhere in it is a "no", a "wait" or a "wrong"
    REFUSES = auto()  # to a question, it would mean no
    INSTEAD = auto()  # it says that something was not so of one card or player
    RESTATED = auto()  # a whole command that began with "no" or "I said"
    YES_OR_NO = auto()  # it begins with one,
    BARE = auto()  # or is no more than one
    QUESTION = auto()
    ENVELOPE = auto()  # it speaks of the envelope,
    PAST = auto()  # of what has happened,
    TURN = auto()  # of whose turn it is,
    MINE = auto()  # of the speaker's own suggestion,
    SPEAKER = auto()  # or of who is speaking
    ROLL = auto()  # it speaks of the dice
    ALONE = auto()  # it says "I", and not "we"
    INTRODUCTION = auto()  # it begins as "I'm Ann" does, whatever the name


@dataclass(frozen=True)
class Act:
    """One thing that a line may do."""

    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    doubts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a slot that is not filled, the values that it might have been."""
    listed: bool = False
    """It was one of the grammar's sentences, or a tap."""
    source: Source = Source()
    cues: frozenset[Cue] = frozenset()
    cards: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    """The cards, and the players, that the line names anywhere."""
    place: int = 0
    """Of the suggestion that the line speaks of, if it says: 1 for the first, -2 for the one before last."""
    rivals: tuple[str, ...] = ()
    """Who else may have done it."""
    vouched: bool = False
    """The table was asked whose it was or whether to do it, or has put that right."""
    introduces: str = ""
    """The player whom the speaker says that they are."""
    entries: tuple[str, ...] = ()
    """Of SEATING: the players, as `--players` takes them. Of a head start: those who may be meant."""
    computers: tuple[str, ...] = ()
    """Of SEATING: the level of each computer player that is asked for."""
    box: OwnBox | None = None
    """Of OWN_BOX."""

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone whom the `player` slot may mean."""
        return (self.slots["player"],) if "player" in self.slots else self.doubts.get("player", ())

    @property
    def named(self) -> tuple[str, ...]:
        """The same, unless it may as well be whoever is speaking."""
        return () if SPEAKER in self.players else self.players

    @property
    def addressed(self) -> bool:
        return self.source.addressed

    @property
    def seat(self) -> str | None:
        """The player whose phone it came from."""
        return None if self.source.seat == GUEST else self.source.seat

    @property
    def confirmed(self) -> Act:
        """This act, once the table has said yes to it."""
        return replace(self, vouched=True, source=replace(self.source, addressed=True))

    def shows(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)

    def filled(self, **slots: str) -> Act:
        return self.amended(Act(self.intent, slots))

    def amended(self, more: Act) -> Act:
        """This act with the slots of a later fragment or correction laid over it."""
        slots = {
            **{slot: value for slot, value in self.slots.items() if slot not in more.doubts},
            **more.slots,
        }
        doubts = {
            slot: values for slot, values in {**self.doubts, **more.doubts}.items() if slot not in slots
        }
        return replace(self, slots=slots, doubts=doubts)


class Candidate(NamedTuple):
    acts: tuple[Act, ...]
    odds: float

    @property
    def intent(self) -> str:
        return self.acts[0].intent


@dataclass(frozen=True)
class Heard:
    """What a line may mean."""

    candidates: tuple[Candidate, ...]
    """The likeliest first. What their odds leave over is only talk."""
    talk: Act
    """The line, if it is only talk."""
    text: str
    """For captions and recordings. Nothing decides by it."""
    blur: float = 0.0
    """The part of the odds of talk that no context can lessen: the words were not made out, or were hedged."""
    sorted: bool = False
    """Its meaning has been weighed, and not only its listed sentences."""
    for_the_host: bool = False
    """Something came of it, so it is shown."""

    @property
    def likeliest(self) -> Act:
        """If it is not talk."""
        return self.candidates[0].acts[0] if self.candidates else self.talk

    @property
    def is_a_command(self) -> bool:
        return self.source.addressed or self.likeliest.listed

    def blurred(self, share: float) -> Heard:
        candidates = tuple(Candidate(acts, odds * (1 - share)) for acts, odds in self.candidates)
        return replace(self, candidates=candidates, blur=share + (1 - share) * self.blur)

    def from_(self, source: Source) -> Heard:
        candidates = (
            Candidate(tuple(replace(a, source=source) for a in acts), odds) for acts, odds in self.candidates
        )
        return replace(self, candidates=tuple(candidates), talk=replace(self.talk, source=source))

    @property
    def source(self) -> Source:
        return self.talk.source

    @property
    def talk_odds(self) -> float:
        return max(0.0, 1 - sum(candidate.odds for candidate in self.candidates))

    def in_parts(self) -> list[Heard]:
        """One breath may hold several acts, which are then followed one by one."""
        if self.candidates and len((best := self.candidates[0]).acts) > 1:
            return [replace(self, candidates=(Candidate((act,), best.odds),)) for act in best.acts]
        return [replace(self, candidates=tuple(c for c in self.candidates if len(c.acts) == 1))]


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
class Page:
    """One step of the lesson. The screens draw it by its name."""

    name: str
    number: int
    of: int
    text: str
    weapons: str = ""
    """Where they start, in a box that has them."""


@dataclass(frozen=True)
class Asked:
    text: str
    options: tuple[Option, ...] = ()
    seat: str | None = None
    """The only phone that may answer."""
    phones: frozenset[str] = frozenset()
    """The same, where it may be several."""
    for_anyone: bool = False
    """A phone may answer with another player's name."""
    barred: tuple[str, str] | None = None
    """A seat, or GUEST, with the one answer that is not its to give."""
    page: Page | None = None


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
    where: str = ""
    """In a list of the cards that a player has seen or shown: where this one came from, or went."""

    @property
    def counts(self) -> tuple[int, ...]:
        return self.picks, *self.other_counts

    @property
    def takes_any_number(self) -> bool:
        return len(self.counts) > len(self.choices) // 2 > 1


MendKind = Literal["change", "insert", "strike"]


@dataclass(frozen=True)
class Mend:
    """A turn of the case book, as it should be. None, and a player with no answer, stand for what is unknown."""

    how: MendKind
    turn: int
    player: str | None = None
    cards: PartTriple = (None, None, None)
    answers: Mapping[str, bool] = field(default_factory=dict)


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
    text: str = ""
    """Why, for the screen that asked."""


Errand = Literal[
    "louder", "quieter", "slower", "faster", "recap", "play_again", "change_players", "back_to_set_up", "quit",
    "free_seat", "wrong_phone", "stand_in", "give_seat", "resume", "plain", "theatre", "forget_voices",
]  # fmt: skip
VOICE_ERRANDS: tuple[Errand, ...] = ("louder", "quieter", "slower", "faster")


@dataclass(frozen=True)
class Request:
    """Something that only the world outside the dialogue can do."""

    errand: Errand
    player: str = ""
    token: str = field(default="", repr=False)
    """Of the phone that is to have the player's seat."""


@dataclass(frozen=True)
class Wishes:
    """What the table has asked for before its game begins."""

    minutes: int = 0
    clock: str = ""
    """The time to finish by, such as 8:30."""
    head_starts: Mapping[str, int] = field(default_factory=dict)
    """With the number of cards, or 0 for the usual one."""
    children: tuple[str, ...] = ()
    unlucky: tuple[str, ...] = ()
    """Both are offered a head start."""


@dataclass(frozen=True, repr=False)
class Begin:
    game: Game
    preamble: tuple[str, ...] = ()
    """The last instructions of the set-up, which open the game's first words."""
    with_a_move: bool = False
    """What began it was its first move, which it must now hear."""
    wishes: Wishes = field(default_factory=Wishes)


@dataclass(frozen=True)
class Seated:
    table: Table
    fresh: bool = True
    """A new deal begins."""


@dataclass(frozen=True)
class Spoke:
    """More than its voice says whose a line was."""

    source: Source
    player: str
    how: How


@dataclass(frozen=True)
class Kept:
    box: OwnBox


Output = Say | Happened | Kept | Refused | Request | Seated | Begin | Spoke
