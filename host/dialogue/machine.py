"""The conversation as a table: which state may follow which, and on what."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from transitions import Machine, MachineError

from host.dialogue.states.base import Question, State
from host.dialogue.states.between import Announced, Judged, MovedOn, Open
from host.dialogue.states.drafting import Collecting, Disputed, ReadBack
from host.dialogue.states.questions import AskingWho, AskingWhoseCards, Checking, Confirming, Paused
from host.dialogue.states.staging import Opening, Revealing
from host.dialogue.states.suggestion import Answered, Answering, Holding, Showing

if TYPE_CHECKING:
    from host.dialogue.context import Context

Kinds = tuple[type[State], ...]
PLAYING: Kinds = (Open, Opening, Announced, Answering, Holding, Showing, Answered, MovedOn, Revealing, Judged)
ASKING: Kinds = (AskingWho, AskingWhoseCards, Collecting, Disputed, ReadBack, Confirming, Checking)
STATES: Kinds = (*PLAYING, *ASKING, Paused)
_GROUPS = {PLAYING: "playing", ASKING: "asking"}

TRANSITIONS: list[tuple[str, Kinds, Kinds]] = [
    *((kind.trigger, PLAYING, (kind,)) for kind in (*PLAYING, *ASKING)),
    ("settled", ASKING, PLAYING),
    ("dropped", ASKING, PLAYING),
    *((Paused.trigger, group, (Paused,)) for group in _GROUPS),
    *(("resume", (Paused,), group) for group in _GROUPS),
]
"""Each trigger, with the states that it leads from and to. A question is left only by being settled or dropped."""


def _is_a(kind: type[State], _: Context, state: State) -> bool:
    return type(state) is kind


def _say_parting(context: Context, _: State) -> None:
    assert isinstance(context.state, Question)
    if context.state.parting:
        context.say(context.state.parting)


def _arrive(context: Context, state: State) -> None:
    context.state = state


def _expire(context: Context, state: State) -> None:
    state.expire(context)


def _build() -> Machine:
    names = [kind.__name__ for kind in STATES]
    machine = Machine(None, names, initial=names[0], auto_transitions=False, model_attribute="state_name")
    for trigger, sources, destinations in TRANSITIONS:
        for kind in destinations:
            machine.add_transition(
                trigger, [source.__name__ for source in sources], kind.__name__, conditions=[partial(_is_a, kind)],
                before=[_say_parting] if trigger == "dropped" else [], after=[_arrive],
            )  # fmt: skip
    # On the clock that is handed in: the library's own Timeout is a thread, which a replay could not follow.
    machine.add_transition(
        "deadline", [kind.__name__ for kind in STATES if kind.patience], None, after=[_expire]
    )
    return machine


_MACHINE = _build()


def fire(context: Context, trigger: str, state: State) -> None:
    if not _MACHINE.events[trigger].trigger(context, context, state):
        raise MachineError(f"{trigger} does not lead to {type(state).__name__}")


def diagram() -> str:
    """In Mermaid. An arrow from a dot may start from any state of play."""

    def name(kinds: Kinds) -> str:
        return _GROUPS.get(kinds) or kinds[0].__name__

    lines = ["stateDiagram-v2"]
    for group, title in _GROUPS.items():
        lines += f"    state {title} {{", "        direction LR"
        for trigger, _, (kind, *more) in TRANSITIONS:
            if kind in group and not more:
                lines.append(f"        [*] --> {kind.__name__}: {trigger}")
        lines.append("    }")
    lines.append("    playing --> asking")
    for trigger, sources, destinations in TRANSITIONS:
        if destinations in (*_GROUPS, (Paused,)):
            lines.append(f"    {name(sources)} --> {name(destinations)}: {trigger}")
    return "\n".join(lines)
