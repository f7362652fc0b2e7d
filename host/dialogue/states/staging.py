"""The states in which the host is performing. Neither holds anyone up: any command cuts it short."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.state import State
from host.dialogue.handlers import handles
from host.dialogue.narration.theatre import Beat
from host.dialogue.states.base import Play
from host.dialogue.states.between import Open
from host.messages import TALK, Reading

if TYPE_CHECKING:
    from host.dialogue.context import Context

BETWEEN_CARDS = 0.7


@dataclass(eq=False)
class Opening(Play):
    trigger = "opening"
    patience = 2.0

    def expire(self, context: Context) -> None:
        context.enter(Open(since=self.since, room_entered=self.room_entered))

    @handles("skip")
    def skip(self, context: Context, _: Reading) -> None:
        context.enter(Open(since=context.now))
        context.say(*context.narrator.bearings(context.view))


@dataclass(eq=False)
class Revealing(Play):
    """The verdict has been given and saved, and is told a beat at a time. The screens keep to the voice."""

    trigger = "suspense"
    patience = 2.0
    before: State
    """The public view as it was."""
    beats: list[Beat]
    then: Play
    cards: tuple[str, ...] = ()

    @property
    def deadline(self) -> float:
        return self.since + (BETWEEN_CARDS if self.cards else self.patience)

    def expire(self, context: Context) -> None:
        saying, cards = self.beats.pop(0)
        self.since = self.then.since = context.now
        if cards is None:
            context.enter(self.then)
        else:
            self.cards = cards
        context.utter(saying)

    def settle(self, context: Context) -> bool:
        """Tell the rest at once, without the confession."""
        for saying, _ in self.beats:
            if not saying.voice:
                context.say(saying.text)
        context.enter(self.then)
        return False

    def intercepts(self, context: Context, reading: Reading) -> bool:
        """People gasp, and say the phrase again."""
        idle = (
            reading.intent in (TALK, "open") or reading.unsure or (reading.inferred and not reading.addressed)
        )
        if not idle:
            self.settle(context)
        return idle or reading.intent == "skip"

    @handles("skip")
    def skip(self, context: Context, _: Reading) -> None:
        self.settle(context)
