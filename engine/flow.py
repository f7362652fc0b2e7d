"""The turn flow: one machine, whose triggers are the events. It alone decides the phase."""

from dataclasses import dataclass
from typing import Any, Literal

from transitions import Machine

from engine import commands, events

Phase = Literal["new", "turn", "refuting", "unrefuted", "checking", "last_round", "over"]
PHASES: tuple[Phase, ...] = ("new", "turn", "refuting", "unrefuted", "checking", "last_round", "over")
_TAKING_TURNS = ["turn", "refuting", "unrefuted"]
_UNDER_WAY = [*_TAKING_TURNS, "checking"]
_NOT_OVER = [*_UNDER_WAY, "last_round"]
_SAME = "="

TRANSITIONS: list[dict[str, Any]] = [
    {"trigger": "Started", "source": ["new"], "dest": "turn", "unless": "check_only"},
    {"trigger": "Started", "source": ["new"], "dest": "checking", "conditions": "check_only"},
    {"trigger": "TurnBegan", "source": _TAKING_TURNS, "dest": "turn"},
    {"trigger": "Moved", "source": ["turn"], "dest": _SAME},
    {"trigger": "Suggested", "source": ["turn", "refuting"], "dest": "refuting"},
    {"trigger": "Passed", "source": ["refuting"], "dest": _SAME},
    {"trigger": "Refuted", "source": ["refuting"], "dest": _SAME},
    {"trigger": "Unrefuted", "source": ["refuting"], "dest": "unrefuted"},
    {"trigger": "Accused", "source": _UNDER_WAY, "dest": _SAME},
    {"trigger": "GameOver", "source": _NOT_OVER, "dest": "over"},
    *(
        {"trigger": trigger, "source": source, "dest": dest, **condition}
        for trigger in ("Overturned", "Reinstated")
        for source, dest, condition in (
            (["over"], "turn", {"unless": "check_only"}),
            (["over"], "checking", {"conditions": "check_only"}),
            (_NOT_OVER, _SAME, {}),
        )
    ),
    *(
        {"trigger": trigger, "source": _TAKING_TURNS, "dest": _SAME}
        for trigger in ("Looked", "TakenOver", "TurnGranted", "TurnForfeited", "CalledFor")
    ),
    *(
        {"trigger": trigger, "source": [*_TAKING_TURNS, "last_round", "over"], "dest": _SAME}
        for trigger in ("Amended", "Revised", "AnswerStruck", "Struck", "Inserted", "CardShown")
    ),
    {"trigger": "Reticked", "source": [*_NOT_OVER, "over"], "dest": _SAME},
    *(
        {"trigger": trigger, "source": _UNDER_WAY, "dest": _SAME}
        for trigger in ("Left", "Revealed", "Unrevealed", "DealtFrom", "SharedOut", "RuleChanged")
    ),
    *({"trigger": trigger, "source": _UNDER_WAY, "dest": _SAME} for trigger in ("Cleared", "HeadStartGiven")),
    *({"trigger": trigger, "source": _NOT_OVER, "dest": _SAME} for trigger in ("LimitSet", "ClockRead")),
    {"trigger": "TimeCalled", "source": _UNDER_WAY, "dest": "last_round"},
    *(
        {"trigger": trigger, "source": ["last_round"], "dest": _SAME}
        for trigger in ("Guessed", "GuessesJudged")
    ),
    {"trigger": "PlayResumed", "source": ["last_round"], "dest": "turn", "unless": "check_only"},
    {"trigger": "PlayResumed", "source": ["last_round"], "dest": "checking", "conditions": "check_only"},
    {"trigger": "SolutionTold", "source": ["over"], "dest": _SAME},
]
_MACHINE = Machine(None, states=list(PHASES), transitions=TRANSITIONS, initial="new", auto_transitions=False)

_NEEDS: dict[type, type] = {
    commands.Suggest: events.TurnBegan,  # a suggestion may come from the next player, and end this turn
    commands.EndTurn: events.TurnBegan,
    commands.SkipTo: events.TurnBegan,
    commands.Pass: events.Passed,
    commands.NobodyShowed: events.Unrefuted,
    commands.NameRefuter: events.Refuted,
    commands.Refute: events.Refuted,
    commands.Amend: events.Amended,
    commands.NoteUnclear: events.TurnBegan,
    commands.Insert: events.Inserted,
    commands.Retick: events.Reticked,
    commands.Revise: events.Revised,
    commands.Strike: events.Struck,
    commands.Accuse: events.Accused,
    commands.Overturn: events.Overturned,
    commands.Reinstate: events.Reinstated,
    commands.Leave: events.Left,
    commands.ShareOut: events.SharedOut,
    commands.GrantTurn: events.TurnGranted,
    commands.ForfeitTurn: events.TurnForfeited,
    commands.ChangeRule: events.RuleChanged,
    commands.CallFor: events.CalledFor,
    commands.Reveal: events.Revealed,
    commands.Unreveal: events.Unrevealed,
    commands.DealFrom: events.DealtFrom,
    commands.ShowCard: events.CardShown,
    commands.Move: events.Moved,
    commands.TakeOver: events.TakenOver,
    commands.Look: events.Looked,
    commands.CallWitness: events.Cleared,
    commands.GiveHeadStart: events.HeadStartGiven,
    commands.SetLimit: events.LimitSet,
    commands.ReadClock: events.ClockRead,
    commands.CallTime: events.TimeCalled,
    commands.Guess: events.Guessed,
    commands.JudgeGuesses: events.GuessesJudged,
    commands.TellSolution: events.SolutionTold,
}


@dataclass
class _Position:
    state: Phase
    check_only: bool


def advance(phase: Phase, event: events.Event, *, check_only: bool) -> Phase:
    """The phase after `event`. Raises MachineError if the event cannot happen now."""
    position = _Position(phase, check_only)
    _MACHINE.events[type(event).__name__].trigger(position)
    return position.state


def allows(phase: Phase, command: type) -> bool:
    return bool(_MACHINE.get_transitions(_NEEDS[command].__name__, phase))


def diagram() -> str:
    """The transitions that change the phase, in Mermaid."""
    arrows: dict[tuple[str, str], list[str]] = {}
    for transition in TRANSITIONS:
        for source in transition["source"]:
            if transition["dest"] not in (_SAME, source):
                arrows.setdefault((source, transition["dest"]), []).append(transition["trigger"])
    lines = (f"    {source} --> {dest}: {', '.join(triggers)}" for (source, dest), triggers in arrows.items())
    return "\n".join(["stateDiagram-v2", "    [*] --> new", *lines])
