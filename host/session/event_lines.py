"""Number the public events, in the form that `--json` prints."""

from collections.abc import Iterable
from typing import Any

from engine import events
from engine.game import Game
from engine.state import State
from engine.views import public_event

Line = dict[str, Any]
_MAIN_EVENT_FIRST = (
    events.Accused, events.Suggested, events.Revised, events.Amended, events.Left, events.Refuted, events.Unrefuted,
    events.Passed,
)  # fmt: skip


class EventLines:
    def __init__(self) -> None:
        self.seq = 0
        self.step_seqs: list[int | None] = []
        """For each step of the game, the `seq` of its main event, which `undoes` and `replaces` point to."""

    def line(self, **fields: Any) -> Line:
        self.seq += 1
        return {"seq": self.seq, **fields}

    def step(self, game: Game, place: int) -> list[Line]:
        lines, seqs = [], dict[type, int]()
        for event in game.steps[place]:
            if fields := public_event(event):
                if isinstance(event, events.Undone):
                    fields["undoes"] = self.step_seqs[event.step]
                if (replaced := game.replaced_by(event, place)) is not None:
                    fields["replaces"] = self.step_seqs[replaced]
                lines.append(self.line(**fields))
                seqs[type(event)] = self.seq
        main = next((kind for kind in (*_MAIN_EVENT_FIRST, *seqs) if kind in seqs), None)
        self.step_seqs.append(seqs[main] if main else None)
        return lines

    def return_to_turn(self, view: State) -> Iterable[Line]:
        if view.turns and view.phase != "over":
            yield self.line(type="turn", player=view.player, number=view.turn)
