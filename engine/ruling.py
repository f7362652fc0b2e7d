"""Collect the events of one command, with the checks and the steps that many rules share."""

from engine import events
from engine.commands import Refusal
from engine.edition import KINDS, Edition, PartTriple
from engine.events import Event
from engine.evolving import evolve
from engine.state import State


class Refused(Exception):
    def __init__(self, reason: str, **details: str) -> None:
        self.refusal = Refusal(reason, details)


class Ruling:
    def __init__(self, state: State) -> None:
        self.state = state
        """What the events so far lead to."""
        self.events: list[Event] = []

    @property
    def edition(self) -> Edition:
        return self.state.table.edition

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def require_in(self, player: str) -> None:
        if player not in self.state.still_in:
            raise Refused("has_left" if player in self.state.left else "is_out", player=player)

    def require_cards(self, cards: PartTriple) -> None:
        if any(card not in (None, *self.edition.ids(kind)) for card, kind in zip(cards, KINDS, strict=True)):
            raise Refused("unknown_card")

    def pass_turn(self, player: str) -> None:
        following = self.state.next_after(player)
        if following is None:
            self.add(events.GameOver(None))
        elif self.state.phase != "checking":
            self.add(events.TurnBegan(following, self.state.turn + 1))

    def close_if_answered(self) -> None:
        """A shown card starts the next turn at once."""
        if self.state.phase not in ("refuting", "unrefuted"):
            return
        suggestion = self.state.suggestions[-1]
        if suggestion.refuters and not (suggestion.waiting and self.edition.everyone_shows):
            self.pass_turn(suggestion.player)
        elif suggestion.unrefuted and self.state.phase == "refuting":
            self.add(events.Unrefuted())
            if not self.edition.accuse_after_suggesting:
                self.pass_turn(suggestion.player)
