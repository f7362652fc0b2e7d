"""Questions that any command may raise: who, whether, and a pause."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from engine.commands import Command
from grammars.en.replies import either, line
from host.dialogue.handlers import handles
from host.dialogue.states.base import YES_NO_PATIENCE, Question, State, offer, offer_names, parting_for
from host.messages import TALK, UNKNOWN, Cue, Reading, Request

if TYPE_CHECKING:
    from host.dialogue.context import Context


def ask_who(context: Context, command: Reading, players: tuple[str, ...], text: str = "") -> None:
    """With no `text`, the question is the names themselves: "Ann or Bob?"."""
    kind = AskingWhoseCards if command.intent in ("suggest", "accuse") else AskingWho
    options = offer_names(players)
    if type(context.state) is AskingWho and context.state.command.intent == command.intent:
        context.settle_question()  # it is only being asked again
    context.ask(kind(text or either(players), parting_for(command), command, players, options=options))


def confirm(context: Context, text: str, then: Command | Request | Retrial, seat: str | None = None) -> None:
    context.ask(Confirming(text, line("unanswered"), then, options=(offer("yes"), offer("no")), seat=seat))


@dataclass(frozen=True)
class Retrial:
    player: str


@dataclass(eq=False)
class AskingWho(Question):
    """A command is obeyed once it is known whom it is for."""

    trigger = "name_missing"
    expected: ClassVar[tuple[str, ...]] = ("name",)
    command: Reading
    players: tuple[str, ...]

    @property
    def for_anyone(self) -> bool:
        return self.command.intent == "dealt_from"

    @handles("name", "other_name", "turn_of", "correct_player")
    def named(self, context: Context, answer: Reading) -> None:
        meant = [player for player in answer.players if player in self.players] or answer.players
        if len(meant) > 1:
            self.ask_again(context, either(meant))
        elif answer.shows(Cue.TURN) and meant[0] not in self.speakers:  # "It's Bob's turn" must not end it
            (context.drop_question if self.about else context.settle_question)()
            context.obey(Reading("turn_of", {"player": meant[0]}))
        else:
            context.settle_question()
            context.obey(replace(self.command.filled(player=meant[0]), addressed=True))


@dataclass(eq=False)
class AskingWhoseCards(AskingWho):
    """The same for a suggestion or an accusation, the rest of which may still come."""

    expected = ("name", "fragment")

    @property
    def about(self) -> str:
        return self.command.intent

    @property
    def speakers(self) -> tuple[str, ...]:
        return self.players

    def takes_tap(self, reading: Reading, seat: str) -> bool:
        return (
            seat in self.players
            if reading.intent in ("fragment", "correct")
            else super().takes_tap(reading, seat)
        )

    @handles("fragment", "correct")
    def more_cards(self, context: Context, more: Reading) -> None:
        """A second suspect is someone's character."""
        character = (
            more.intent == "fragment" and set(more.slots) == {"suspect"} and "suspect" in self.command.slots
        )
        if not character:
            self.command = self.command.amended(more)
            self.ask_again(context, self.text)
        elif seats := [seat for seat in context.view.table.seats if seat.character == more.slots["suspect"]]:
            self.named(context, Reading("name", {"player": seats[0].name}))
        else:
            self.ask_again(context, line(f"who_{self.command.intent}s"))


@dataclass(eq=False)
class Confirming(Question):
    trigger = "confirm"
    patience = YES_NO_PATIENCE
    expected = ("yes", "no")
    then: Command | Request | Retrial | Reading

    def intercepts(self, context: Context, reading: Reading) -> bool:
        """A no in other words closes it too. If it stayed open, anyone's "yeah" would confirm it."""
        may_answer = reading.tapped_by is None or self.seat in (None, reading.tapped_by)
        if reading.shows(Cue.REFUSAL) and reading.intent not in self.handlers and may_answer:
            self.give_up(context, reading)
            return reading.intent in (TALK, UNKNOWN)
        return False

    @handles("yes")
    def agreed(self, context: Context, _: Reading) -> None:
        context.settle_question()
        if isinstance(self.then, Request):
            context.put(self.then)
        elif isinstance(self.then, Retrial):
            context.move_verdict(self.then.player)
        elif isinstance(self.then, Reading):
            context.obey(self.then)
        else:
            context.do(self.then)

    @handles("no", "cancel", "hold_on", "undo")
    def give_up(self, context: Context, reading: Reading) -> None:
        context.settle_question()
        context.say(line("unchanged"))


@dataclass(eq=False)
class Checking(Question):
    """Was that talk a command? It holds nothing up: any command takes its place, and ignored, it lapses."""

    trigger = "unsure"
    patience = YES_NO_PATIENCE
    expected = ("yes", "no")
    guess: Reading
    declined: str = ""
    """The reply to a no, if the question was an offer."""

    def confirmed_by(self, reading: Reading) -> bool:
        guess = self.guess
        return reading.intent == guess.intent and reading.slots.items() <= guess.slots.items()

    def intercepts(self, context: Context, reading: Reading) -> bool:
        guess, theirs = self.guess, reading.tapped_by in (None, self.seat)
        if theirs and self.confirmed_by(reading) and (reading.unsure or reading.slots != guess.slots):
            self.agreed(context, reading)
            return True
        # "No, it's an accusation" keeps the cards, and so does one who goes straight to the envelope.
        other = "suggest" if reading.shows(Cue.SUGGESTION) and reading.intent != "accuse" else reading.intent
        opens = reading.intent == "open" and guess.intent in ("suggest", "accuse")
        if theirs and (opens or ({guess.intent, other} == {"suggest", "accuse"} and not reading.cards)):
            self.guess = replace(guess, intent="accuse" if opens else other)
            self.agreed(context, reading)
            return True
        answers = reading.intent in self.handlers and not self.confirmed_by(reading)
        if not answers and reading.intent not in (TALK, UNKNOWN, "repeat"):
            context.drop_question()
            if rival := self._next_player(context, reading):
                context.obey(replace(reading, introduced=(rival,)))
                return True
        return False

    def _next_player(self, context: Context, reading: Reading) -> str | None:
        """If the turn may have passed, a suggestion may be theirs."""
        guess, view = self.guess, context.view
        unnamed = reading.intent in ("suggest", "accuse") and not (reading.players or reading.tapped_by)
        if not unnamed or reading.unsure or guess.addressed or guess.intent not in ("end_turn", "turn_of"):
            return None
        return guess.slots["player"] if guess.intent == "turn_of" else view.next_after(view.player)

    def overhear(self, context: Context, talk: Reading) -> None:
        if talk.shows(Cue.REFUSAL):  # if it stayed open, anyone's "yeah" would confirm it
            context.drop_question()

    @handles("yes")
    def agreed(self, context: Context, _: Reading) -> None:
        context.settle_question()
        context.checks_asked = 0
        context.obey(replace(self.guess, unsure=False, addressed=True))

    @handles("no", "cancel", "hold_on", "undo")
    def give_up(self, context: Context, reading: Reading) -> None:
        context.settle_question()
        context.say(self.declined or line("my_mistake"))


@dataclass(eq=False)
class Paused(State):
    trigger = "pause"
    interrupted: State

    def intercepts(self, context: Context, reading: Reading) -> bool:
        if reading.intent in self.handlers:
            return False
        if reading.addressed:
            context.say(line("paused"))
        return True

    def invites(self, reading: Reading) -> bool:
        return reading.intent == "resume"

    @handles("resume", "quit")
    def end(self, context: Context, reading: Reading) -> None:
        context.resume(self)
        context.obey(reading)
