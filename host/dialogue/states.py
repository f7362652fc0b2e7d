"""The states of the conversation. Each holds its own data, its deadline, and what is said on leaving it early."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from engine.commands import Command
from engine.edition import Triple
from engine.state import State as View
from grammars.en.taps import sentence_for
from host.dialogue.narration.theatre import Beat
from host.messages import Act, Option, Page, Request

SECONDS_TO_ANSWER, SECONDS_FOR_YES_OR_NO, A_MOMENT = 40.0, 20.0, 1.0


def offer(intent: str, **slots: str) -> Option:
    return Option(sentence_for(intent, slots), intent, slots)


def offer_names(players: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(offer("name", player=player) for player in players)


YES_AND_NO = offer("yes"), offer("no")


@dataclass(frozen=True)
class Draft:
    """A suggestion or an accusation as it was said, so that "me" follows a corrected speaker."""

    act: Act
    player: str
    others: tuple[str, ...] = ()
    """Who else may have said it."""
    corrects: bool = False

    def amended(self, more: Act) -> "Draft":
        return replace(self, act=self.act.amended(more))


@dataclass(frozen=True)
class Retrial:
    player: str


@dataclass(kw_only=True, eq=False)
class State:
    lasts: ClassVar[float | None] = None
    """Seconds."""
    since: float = 0.0

    @property
    def deadline(self) -> float | None:
        return None if self.lasts is None else self.since + self.lasts


@dataclass(kw_only=True, eq=False)
class Play(State):
    """Where the last move left the table. It stays while a question is asked over it."""

    draft: Draft | None = None
    """What was said to bring it about."""
    brief: bool = False
    """The suggester is a computer, which needs no time to correct itself or to look at a card."""
    handed_over: bool = False
    """There is word that the next turn has begun,"""
    suggester_done: bool = False
    """or from the last suggester that theirs has ended."""

    def hold(self) -> bool:
        """Give more time for a correction, if that can be done."""
        return False


class Open(Play):
    """A plain turn."""


class Opening(Play):
    """The host sets the scene."""

    lasts = 2.0


@dataclass(eq=False)
class Announced(Play):
    """In a check game, someone has said who is about to accuse."""

    lasts = SECONDS_TO_ANSWER
    player: str


class MovedOn(Play):
    """The turn was passed on a word, which may have come from the wrong player."""


class Answering(Play):
    """A suggestion has been read back, and the players answer in turn."""


@dataclass(eq=False)
class Holding(Answering):
    """The host knows the first hand to answer, and waits a moment for corrections before it does so."""

    lasts = 3.0
    held: bool = False
    """It has been given more time, which happens only once, so that talk cannot hold up the game."""
    correcting: bool = False
    """The suggester has the form open."""
    next_player: str | None = None

    @property
    def deadline(self) -> float:
        if self.brief:
            return self.since + A_MOMENT
        return self.since + (SECONDS_TO_ANSWER if self.correcting else self.lasts * (3 if self.held else 1))

    def hold(self) -> bool:
        granted, self.held = not self.held, True
        return granted


@dataclass(eq=False)
class Answered(Play):
    """Play has gone on, or may have, but the suggester can still be the one who says "I"."""

    guessed: bool = False
    """The answer was "I can show a card", which the host took for the first player waiting."""


class Showing(Answered):
    """The host gives the card time to cross the table, or a screen, before it calls the next turn."""

    lasts = 6.0

    @property
    def deadline(self) -> float:
        return self.since + (A_MOMENT if self.brief else self.lasts)


class Judged(Play):
    """Until the next suggestion or accusation, the verdict can be moved to the player who really accused."""


@dataclass(eq=False)
class LastRound(Play):
    """Everyone makes a last accusation. The draft is one that is being read out."""

    read_by: dict[str, str | None] = field(default_factory=dict)
    """The voice in which each player's was read out."""


@dataclass(eq=False)
class Revealing(Play):
    """The verdict has been given and saved, and is told a beat at a time. The screens keep to the voice."""

    lasts = 2.0
    before: View
    """The public view as it was."""
    beats: list[Beat]
    then: Play
    cards: tuple[str, ...] = ()

    @property
    def deadline(self) -> float:
        return self.since + (0.7 if self.cards else self.lasts)


@dataclass(eq=False)
class Question(State):
    lasts: ClassVar[float | None] = SECONDS_TO_ANSWER
    expected: ClassVar[tuple[str, ...]]
    """The likeliest answers, for the recogniser."""
    text: str
    parting: str
    """Said if it is left with no answer, or the table would think that it still stands. One that rests on a
    guess has none."""
    options: tuple[Option, ...] = field(default=(), kw_only=True)
    seat: str | None = field(default=None, kw_only=True)
    """The player whom it is put to."""
    interrupted: bool = field(default=False, kw_only=True)
    """Something else has been said since, which a bare "yes" would be for."""

    @property
    def about(self) -> str | None:
        """The intent of the suggestion or accusation that waits for the answer."""
        return None

    @property
    def speakers(self) -> tuple[str, ...]:
        """Those who may have made that."""
        return ()

    @property
    def for_anyone(self) -> bool:
        """Whether a phone may answer with another player's name."""
        return False

    def takes_tap(self, act: Act, seat: str) -> bool:
        own = self.for_anyone or seat in (act.players or (seat,))
        return self.seat in (None, seat) and own and act.intent not in ("turn_of", "its_me")


@dataclass(eq=False)
class AskingWho(Question):
    """An act is obeyed once it is known whose it is."""

    expected: ClassVar[tuple[str, ...]] = ("name",)
    act: Act
    players: tuple[str, ...]

    @property
    def for_anyone(self) -> bool:
        return self.act.intent == "dealt_from"


@dataclass(eq=False)
class AskingWhatWasMissed(Question):
    """The cards that come next are of a turn that is past."""

    lasts = SECONDS_FOR_YES_OR_NO
    expected = ("fragment",)
    player: str


@dataclass(eq=False)
class AskingHowLong(Question):
    """A time limit, or a change to it, was asked for with no figure."""

    lasts = SECONDS_FOR_YES_OR_NO
    expected = ("time_given",)
    act: Act


class AskingWhoseCards(AskingWho):
    """The same for a suggestion or an accusation, the rest of which may still come."""

    expected = ("name", "fragment")

    @property
    def about(self) -> str:
        return self.act.intent

    @property
    def speakers(self) -> tuple[str, ...]:
        return self.players

    def takes_tap(self, act: Act, seat: str) -> bool:
        return seat in self.players if act.intent in ("fragment", "correct") else super().takes_tap(act, seat)


@dataclass(eq=False)
class Drafting(Question):
    draft: Draft
    seat: str | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.seat = self.draft.player

    @property
    def about(self) -> str:
        return self.draft.act.intent

    @property
    def speakers(self) -> tuple[str, ...]:
        return (self.draft.player,)


class Collecting(Drafting):
    """A card is missing, or in doubt."""

    expected = ("fragment",)


class Objected(Collecting):
    """Someone has stopped a suggestion that was read back, and has yet to say what was wrong."""

    lasts = SECONDS_FOR_YES_OR_NO


@dataclass(eq=False)
class Disputed(Drafting):
    """Who spoke? If it was the draft's player after all, the correction was about the suspect."""

    expected = ("name",)
    suspect: str


@dataclass(eq=False)
class ReadBack(Drafting):
    """An accusation waits for "open the envelope"."""

    lasts = 55.0
    expected = ("open", "yes", "no")
    cards: Triple
    misvoiced: bool = field(default=False, kw_only=True)
    """A voice that did not seem to be the accuser's has asked for it."""

    def takes_tap(self, act: Act, seat: str) -> bool:
        switches = act.intent == "correct_player" and {seat, *act.players} <= {self.seat, *self.draft.others}
        return switches or super().takes_tap(act, seat)


@dataclass(eq=False)
class Teaching(Question):
    """A step of the lesson waits for "done". Any move ends it."""

    lasts = 600.0
    expected = ("everyone", "skip")
    page: Page


class YesOrNo(Question):
    lasts = SECONDS_FOR_YES_OR_NO
    expected = ("yes", "no")


@dataclass(eq=False)
class Confirming(YesOrNo):
    then: Command | Request | Retrial | Act
    asker: str | None = None
    """One who has asked for what is everyone's, and so cannot be the one to say yes."""


@dataclass(eq=False)
class Checking(YesOrNo):
    """Was that talk a move? It holds nothing up: any move takes its place, and ignored, it lapses."""

    act: Act
    declined: str = ""
    """The reply to a no, if the question was an offer."""


@dataclass(eq=False)
class Paused(State):
    interrupted: State
