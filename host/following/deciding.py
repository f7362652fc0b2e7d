"""Act, ask or keep silent: whichever is expected to cost least."""

from enum import StrEnum, auto
from math import inf
from typing import NamedTuple


class Choice(StrEnum):
    ACT = auto()
    ASK = auto()
    SILENT = auto()


class Costs(NamedTuple):
    false: float
    """Of acting on what was not so."""
    missed: float
    """Of keeping silent at what was."""
    question: float = inf


COSTS = {
    # What goes into the record can be mended.
    "suggestion": Costs(4, 3, 1),
    "speaker": Costs(4, 3, 1),
    "speaker, unheeded": Costs(12, 3, 1),
    "card": Costs(4, 3),
    "missing card": Costs(inf, 2, 1),
    "answer": Costs(4, 3, 1),
    "hand-over": Costs(4, 2.2, 1),
    "hand-over, unheeded": Costs(4, 2),
    "silent turn": Costs(30, 1),
    "second thoughts": Costs(2, 1),
    "mend": Costs(5, 3, 1),
    # A read-back does nothing by itself. But a table that does not attend would let the wrong name stand.
    "accusation": Costs(1.7, 5, 1),
    "no accusation": Costs(8, 1),
    "accuser": Costs(6, inf, 1),
    "accuser, unheeded": Costs(2000, inf, 1),
    # These cannot be taken back.
    "hands": Costs(50, 3, 1),
    "verdict": Costs(5000, 10, 1),
    "consent": Costs(4, 1),
    "ending": Costs(200, 3, 1),
    # Requests to the host.
    "listed": Costs(4, 3, 1),
    "addressed": Costs(2.5, 3, 1),
    "reply": Costs(1, 1),
    "query": Costs(2.4, 2),
    "step": Costs(1, 2.5),  # of a lesson, or of a list that is read out: "go back" mends it
    "advice": Costs(4, 1),
    "lesson": Costs(30, 3, 1),
    "confirmed": Costs(6, 1),
    "offer": Costs(inf, 1.15, 1),
    "only if addressed": Costs(inf, 0),
}
NAGGING = 0.4
"""How much dearer a question becomes with each one that the table has ignored, unless it must be answered."""


class Decision(NamedTuple):
    kind: str
    odds: float
    choice: Choice
    costs: dict[Choice, float]


def decide(kind: str, odds: float, ignored: float = 0) -> Decision:
    false, missed, question = COSTS[kind]
    costs = {
        Choice.SILENT: odds * missed if odds else 0,
        Choice.ACT: max(1 - odds, 1e-9) * false,
        Choice.ASK: question * (1 + NAGGING * ignored * (missed < inf)),
    }
    return Decision(kind, odds, min(costs, key=costs.__getitem__), costs)
