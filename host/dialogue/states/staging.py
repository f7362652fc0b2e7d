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
    from host.dialogue.floor import Floor

BETWEEN_CARDS = 0.7


@dataclass(eq=False)
class Opening(Play):
    trigger = "opening"
    patience = 2.0

    def expire(self, floor: Floor) -> None:
        floor.enter(Open(since=self.since, room_entered=self.room_entered))

    @handles("skip")
    def skip(self, floor: Floor, _: Reading) -> None:
        floor.enter(Open(since=floor.now))
        floor.say(*floor.narrator.bearings(floor.view))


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

    def expire(self, floor: Floor) -> None:
        saying, cards = self.beats.pop(0)
        self.since = self.then.since = floor.now
        if cards is None:
            floor.enter(self.then)
        else:
            self.cards = cards
        floor.utter(saying)

    def settle(self, floor: Floor) -> bool:
        """Tell the rest at once, without the confession."""
        for saying, _ in self.beats:
            if not saying.voice:
                floor.say(saying.text)
        floor.enter(self.then)
        return False

    def intercepts(self, floor: Floor, reading: Reading) -> bool:
        """People gasp, and say the phrase again."""
        idle = (
            reading.intent in (TALK, "open") or reading.unsure or (reading.inferred and not reading.addressed)
        )
        if not idle:
            self.settle(floor)
        return idle or reading.intent == "skip"

    @handles("skip")
    def skip(self, floor: Floor, _: Reading) -> None:
        self.settle(floor)
