"""What the states have in common: a state of play, and a question asked over it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from grammars.en.replies import line
from grammars.en.taps import sentence_for
from host.dialogue.handlers import Handler, handlers_of, handles
from host.messages import Cue, Option, Reading

if TYPE_CHECKING:
    from host.dialogue.context import Context

PATIENCE = 40.0
"""Seconds for which a half-finished command, or the chance to correct one, stays open."""
YES_NO_PATIENCE = 20.0


@dataclass(frozen=True)
class Draft:
    """A suggestion or an accusation as it was said, so that "me" follows a corrected speaker."""

    reading: Reading
    player: str
    others: tuple[str, ...] = ()
    """Who else may have said it."""
    corrects: bool = False

    def amended(self, more: Reading) -> Draft:
        return replace(self, reading=self.reading.amended(more))

    def said_by(self, player: str) -> Draft:
        return replace(self, player=player, others=())


class Speakers(NamedTuple):
    players: tuple[str, ...]
    """The likeliest first."""
    toss_up: bool = False
    """None is likely enough to be taken unasked."""


def offer(intent: str, **slots: str) -> Option:
    return Option(sentence_for(intent, slots), intent, slots)


def offer_names(players: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(offer("name", player=player) for player in players)


def parting_for(reading: Reading) -> str:
    if reading.inferred and reading.intent != "accuse":
        return ""
    lines = {"suggest": "suggestion_dropped", "accuse": "accusation_dropped"}
    return line(lines.get(reading.intent, "unanswered"))


@dataclass(kw_only=True, eq=False)
class State:
    trigger: ClassVar[str]
    """The machine's trigger that leads here."""
    patience: ClassVar[float | None] = None
    since: float = 0.0

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        """The intents that are live only here, or that mean something else here."""
        return handlers_of(self)

    @property
    def deadline(self) -> float | None:
        return None if self.patience is None else self.since + self.patience

    def within(self, context: Context, seconds: float) -> bool:
        return round(context.now - self.since, 3) < seconds

    def expire(self, context: Context) -> None:
        """The deadline has come, so leave."""
        raise NotImplementedError

    def intercepts(self, context: Context, reading: Reading) -> bool:
        """Deal with a reading that must not reach its usual handler."""
        return False

    def overhear(self, context: Context, talk: Reading) -> None:
        """Most talk changes nothing."""

    def invites(self, reading: Reading) -> bool:
        """Whether it needs no wake word."""
        return False

    def confirmed_by(self, reading: Reading) -> bool:
        """Whether it says again what the host has asked about."""
        return False


@dataclass(kw_only=True, eq=False)
class Play(State):
    """Where the last move left the table. It keeps that move's windows while a question is asked over it."""

    draft: Draft | None = None
    """What was said to bring it about."""
    room_entered: str | None = None
    """Where someone has since said that they are, so that the host need not ask."""

    def note_arrival(self, context: Context, talk: Reading) -> None:
        rooms = talk.cards.intersection(context.view.table.edition.ids("room"))
        if talk.shows(Cue.ARRIVAL) and len(rooms) == 1:
            (self.room_entered,) = rooms

    def accusers(self, context: Context) -> Speakers:
        view = context.view
        return Speakers(view.still_in, toss_up=True) if view.phase == "checking" else Speakers((view.player,))

    def finishers(self, context: Context, reading: Reading) -> tuple[str, ...]:
        """Who may mean their own turn by "end my turn"."""
        return (context.view.player,)

    def correctable(self, context: Context) -> bool:
        """Whether what is said now may be putting the last suggestion right."""
        return False

    def is_echoed_by(self, context: Context, reading: Reading) -> bool:
        """Whether a suggestion only says the last one again."""
        return False

    def turn_taken(self, *, surely: bool) -> None:
        """There is word that the last suggester has finished."""

    def card_seen(self, context: Context) -> None:
        """The last suggester has only now been shown the card."""

    def card_picked(self, context: Context) -> None:
        """A refuter has chosen which of the host's cards to show."""

    def hold(self) -> bool:
        """Give more time for a correction, if that can be done."""
        return False

    def settle(self, context: Context) -> bool:
        """If the host was going to name the refuter itself, do it now."""
        return False

    def beneath_a_question(self) -> Play:
        return self


@dataclass(eq=False)
class Question(State):
    patience: ClassVar[float | None] = PATIENCE
    expected: ClassVar[tuple[str, ...]]
    """The likeliest answers, for the recogniser."""
    text: str
    parting: str
    """Said if it is left with no answer, or the table would think that it still stands. One that rests on a
    guess has none."""
    options: tuple[Option, ...] = field(default=(), kw_only=True)
    seat: str | None = field(default=None, kw_only=True)
    """The only phone that may answer."""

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

    def expire(self, context: Context) -> None:
        context.drop_question()

    def ask_again(self, context: Context, text: str) -> None:
        """An answer that was not quite enough earns the full time again."""
        self.since = context.now
        context.say(text)

    def invites(self, reading: Reading) -> bool:
        return reading.intent in self.handlers

    def takes_tap(self, reading: Reading, seat: str) -> bool:
        own = self.for_anyone or seat in (reading.players or (seat,))
        return self.seat in (None, seat) and own and reading.intent not in ("turn_of", "its_me")

    @handles("cancel", "hold_on", "undo")
    def give_up(self, context: Context, reading: Reading) -> None:
        context.settle_question()
        context.say(line("cancelled"), context.standing())
