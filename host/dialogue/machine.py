"""The conversation as a table: which state may follow which, and on what."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from transitions import Machine, MachineError

from engine import events
from engine.events import Step
from engine.state import State as View
from host.dialogue.narration.narrator import card_crosses, has
from host.dialogue.states import (
    Announced,
    Answered,
    Answering,
    AskingWhatWasMissed,
    AskingWho,
    AskingWhoseCards,
    Checking,
    Collecting,
    Confirming,
    Disputed,
    Holding,
    Judged,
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


class Outcome(NamedTuple):
    """Of a step of the game."""

    step: Step
    view: View
    verdict_is_fresh: bool


Kinds = tuple[type[State], ...]
_BETWEEN: Kinds = (Open, Opening, MovedOn, Answered, Showing, Judged)
_SUGGESTED: Kinds = (Answering, Holding)
_ON_SHOW: Kinds = (*_BETWEEN, *_SUGGESTED, Announced)
PLAYING: Kinds = (*_ON_SHOW, Revealing)
ASKING: Kinds = (
    AskingWho, AskingWhoseCards, AskingWhatWasMissed, Collecting, Objected, Disputed, ReadBack, Confirming, Checking,
    Teaching,
)  # fmt: skip
STATES: Kinds = (*PLAYING, *ASKING, Paused)

TRANSITIONS: list[tuple[str, Kinds, Kinds]] = [
    ("suggestion", (*_BETWEEN, *_SUGGESTED), (Holding, Answering, Answered)),
    ("answer", _SUGGESTED, (Holding, Answering, Showing, Answered)),
    ("turn", (*_BETWEEN, *_SUGGESTED), (Judged, Answered, MovedOn)),
    ("verdict", _ON_SHOW, (Judged,)),
    ("other_move", _ON_SHOW, (Judged, Holding, Answering, Showing, Answered, Open)),
    ("opening", (Open,), (Opening,)),
    ("announcement", (Open, Judged, Announced), (Announced,)),
    ("lapse", (Opening, Announced), (Open,)),
    ("card_seen", (Showing,), (Answered,)),
    ("suspense", (Judged,), (Revealing,)),
    ("told", (Revealing,), (Judged,)),
    ("objection", _SUGGESTED, (Objected,)),
    ("question", _ON_SHOW, tuple(kind for kind in ASKING if kind is not Objected)),
    ("settled", ASKING, _ON_SHOW),
    ("dropped", ASKING, _ON_SHOW),
    ("pause", (*_ON_SHOW, *ASKING), (Paused,)),
    ("resume", (Paused,), (*_ON_SHOW, *ASKING)),
]
"""Each trigger, with the states that it leads from and to. A step of the game leads to the first that fits it."""

_TRIGGERS: dict[tuple[type, ...], str] = {
    (events.Undone, events.Amended, events.Revised, events.Struck, events.Left): "other_move",
    (events.Accused,): "verdict",
    (events.Suggested,): "suggestion",
    (events.Passed, events.Refuted): "answer",
}
_FITS: dict[type[State], Callable[[Outcome], object]] = {
    Judged: lambda outcome: outcome.verdict_is_fresh,
    Holding: lambda outcome: outcome.view.host_answers_next,
    Answering: lambda outcome: outcome.view.phase == "refuting",
    Showing: lambda outcome: card_crosses(outcome.step, outcome.view),
    Answered: lambda outcome: outcome.view.phase == "unrefuted" or outcome.view.just_answered,
}


@dataclass
class _Model:
    state: str


def _leads_to(kind: type[State], cause: Outcome | type[State]) -> bool:
    return bool(_FITS.get(kind, bool)(cause)) if isinstance(cause, Outcome) else cause is kind


def _build() -> Machine:
    names = [kind.__name__ for kind in STATES]
    machine = Machine(None, names, initial=names[0], auto_transitions=False)
    for trigger, sources, destinations in TRANSITIONS:
        for kind in destinations:
            for source in sources:
                machine.add_transition(trigger, source.__name__, kind.__name__, [partial(_leads_to, kind)])
    return machine


_MACHINE, _BY_NAME = _build(), {kind.__name__: kind for kind in STATES}


def fire(state: State, trigger: str, cause: Outcome | type[State]) -> type[State]:
    """The kind of state that follows. Raises MachineError if the table has no such way."""
    model = _Model(type(state).__name__)
    if not _MACHINE.events[trigger].trigger(model, cause):
        raise MachineError(f"{trigger} leads nowhere from {model.state}")
    return _BY_NAME[model.state]


def trigger_of(step: Step) -> str:
    only_a_turn = len(step) == 1 and has(step, events.TurnBegan)
    return next(
        (name for kinds, name in _TRIGGERS.items() if has(step, *kinds)),
        "turn" if only_a_turn else "other_move",
    )


def as_markdown() -> str:
    groups = {
        (*_ON_SHOW, *ASKING): "any but Revealing and Paused",
        _ON_SHOW: "any of play but Revealing",
        ASKING: "any question",
    }

    def names(kinds: Kinds) -> str:
        return groups.get(kinds) or ", ".join(kind.__name__ for kind in kinds)

    rows = (
        f"| `{trigger}` | {names(sources)} | {names(destinations)} |"
        for trigger, sources, destinations in TRANSITIONS
    )
    return "\n".join(["| On | From | To |", "|---|---|---|", *rows])
