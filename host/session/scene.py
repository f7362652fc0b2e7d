"""A frozen picture of the evening, for screens that draw it from other threads."""

from dataclasses import dataclass

from engine.state import State, Suggestion
from engine.table import Table
from host.messages import Accusation, Asked, PrivateView


@dataclass(frozen=True, repr=False)
class Scene:
    table: Table | None = None
    view: State | None = None
    """The public view. None during the set-up."""
    captions: tuple[str, ...] = ()
    question: Asked | None = None
    can_say: tuple[str, ...] = ()
    private_views: tuple[PrivateView, ...] = ()
    """Of all seats. A screen must show each only to its own."""
    phones: frozenset[str] = frozenset()
    paused: bool = False
    accusation: Accusation | None = None
    judged: str | None = None
    """The player whose verdict can still be moved."""

    @property
    def suggestion(self) -> Suggestion | None:
        """The one being answered, or the one that ended the turn before."""
        view = self.view
        if view and view.suggestions and view.phase != "over" and view.suggestions[-1].turn >= view.turn - 1:
            return view.suggestions[-1]
        return None

    def standing_of(self, player: str) -> str:
        """One word for a seat: left, out, winner, turn, or nothing."""
        view = self.view
        if view is None:
            return ""
        if view.phase == "over" and player == view.winner:
            return "winner"
        if player not in view.still_in:
            return "left" if player in view.left else "out"
        return "turn" if view.turns and view.phase != "over" and player == view.player else ""

    def answer_of(self, player: str) -> str:
        """One word for a seat's part in `suggestion`: showed, passed, answering, or nothing."""
        suggestion, view = self.suggestion, self.view
        if suggestion is None or view is None:
            return ""
        if player in suggestion.answers:
            return "showed" if suggestion.answers[player] else "passed"
        asked = view.phase == "refuting" and not view.knows_hands and suggestion.waiting[0] == player
        return "answering" if asked else ""
