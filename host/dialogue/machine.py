"""The conversation as a table: which state may follow which, and on what."""

from collections.abc import Callable
from typing import NamedTuple

from engine import events
from engine.events import Step
from engine.state import State as View
from host.dialogue.narration.narrator import card_crosses, has
from host.dialogue.states import (
    Announced,
    Answered,
    Answering,
    AskingHowLong,
    AskingWhatWasMissed,
    AskingWho,
    AskingWhoseCards,
    Checking,
    Collecting,
    Confirming,
    Disputed,
    Holding,
    Judged,
    LastRound,
    MovedOn,
    Objected,
    Open,
    Opening,
    Paused,
    ReadBack,
    Revealing,
    Showing,
    State,
    Teaching,
)
from host.dialogue.ways import Ways


class Outcome(NamedTuple):
    """Of a step of the game."""

    step: Step
    view: View
    verdict_is_fresh: bool


Kinds = tuple[type[State], ...]
_BETWEEN: Kinds = (Open, Opening, MovedOn, Answered, Showing, Judged)
_SUGGESTED: Kinds = (Answering, Holding)
_ON_SHOW: Kinds = (*_BETWEEN, *_SUGGESTED, Announced, LastRound)
PLAYING: Kinds = (*_ON_SHOW, Revealing)
ASKING: Kinds = (
    AskingWho, AskingWhoseCards, AskingWhatWasMissed, Collecting, Objected, Disputed, ReadBack, Confirming, Checking,
    Teaching, AskingHowLong,
)  # fmt: skip
STATES: Kinds = (*PLAYING, *ASKING, Paused)

TRANSITIONS: list[tuple[str, Kinds, Kinds]] = [
    ("suggestion", (*_BETWEEN, *_SUGGESTED), (Holding, Answering, Answered)),
    ("answer", _SUGGESTED, (Holding, Answering, Showing, Answered)),
    ("turn", (*_BETWEEN, *_SUGGESTED), (Judged, Answered, MovedOn)),
    ("verdict", _ON_SHOW, (Judged,)),
    ("other_move", _ON_SHOW, (LastRound, Judged, Holding, Answering, Showing, Answered, Open)),
    ("opening", (Open,), (Opening,)),
    ("announcement", (Open, Judged, Announced), (Announced,)),
    ("lapse", (Opening, Announced), (Open,)),
    ("card_seen", (Showing,), (Answered,)),
    ("suspense", (Judged, Open), (Revealing,)),
    ("told", (Revealing,), (Judged, Open)),
    ("objection", _SUGGESTED, (Objected,)),
    ("question", _ON_SHOW, tuple(kind for kind in ASKING if kind is not Objected)),
    ("settled", ASKING, _ON_SHOW),
    ("dropped", ASKING, _ON_SHOW),
    ("pause", (*_ON_SHOW, *ASKING), (Paused,)),
    ("resume", (Paused,), (*_ON_SHOW, *ASKING)),
]
"""Each trigger, with the states that it leads from and to. A step of the game leads to the first that fits it."""

_TRIGGERS: dict[tuple[type, ...], str] = {
    (
        events.Undone,
        events.Amended,
        events.Revised,
        events.Struck,
        events.Left,
        events.PlayResumed,
    ): "other_move",
    (events.Accused,): "verdict",
    (events.Suggested,): "suggestion",
    (events.Passed, events.Refuted): "answer",
}
_FITS: dict[type[State], Callable[[Outcome], object]] = {
    LastRound: lambda outcome: outcome.view.phase == "last_round",
    Judged: lambda outcome: outcome.verdict_is_fresh,
    Holding: lambda outcome: outcome.view.host_answers_next,
    Answering: lambda outcome: outcome.view.phase == "refuting",
    Showing: lambda outcome: card_crosses(outcome.step, outcome.view),
    Answered: lambda outcome: outcome.view.phase == "unrefuted" or outcome.view.just_answered,
}


_WAYS = Ways(STATES, TRANSITIONS)


def _leads_to(kind: type[State], cause: Outcome | type[State]) -> bool:
    return bool(_FITS.get(kind, bool)(cause)) if isinstance(cause, Outcome) else cause is kind


def fire(state: State, trigger: str, cause: Outcome | type[State]) -> type[State]:
    """The kind of state that follows. Raises MachineError if the table has no such way."""
    return _WAYS.follow(type(state), trigger, lambda kind: _leads_to(kind, cause))


def trigger_of(step: Step) -> str:
    only_a_turn = len(step) == 1 and has(step, events.TurnBegan)
    return next(
        (name for kinds, name in _TRIGGERS.items() if has(step, *kinds)),
        "turn" if only_a_turn else "other_move",
    )


def as_markdown() -> str:
    groups: dict[tuple[type, ...], str] = {
        (*_ON_SHOW, *ASKING): "any but Revealing and Paused",
        _ON_SHOW: "any of play but Revealing",
        ASKING: "any question",
    }
    return _WAYS.as_markdown(lambda kinds: groups.get(kinds) or ", ".join(kind.__name__ for kind in kinds))
