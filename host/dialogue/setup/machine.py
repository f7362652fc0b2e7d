"""The set-up as a table: which step may follow which, and on what."""

from host.dialogue.setup.dealing import DealingOut, WhoStarts
from host.dialogue.setup.deals import Laying, Looking, Taking, TickingFaceUp, TickingHands
from host.dialogue.setup.lesson import Lesson
from host.dialogue.setup.own_box import Reading
from host.dialogue.setup.questions import (
    Box,
    DrawInstead,
    IsChef,
    Players,
    Resuming,
    SameBox,
    SameTable,
    WhoIsMe,
)
from host.dialogue.setup.roll_call import RollCall
from host.dialogue.setup.steps import Step
from host.dialogue.ways import Kinds, Ways

_QUESTIONS: Kinds = (Resuming, SameTable, SameBox, Box, IsChef, WhoIsMe, Players, Reading)
_BEFORE_THE_DEAL: Kinds = (RollCall, DrawInstead, Lesson)
_DEALING: Kinds = (Laying, Taking, DealingOut, Looking, TickingFaceUp, TickingHands, WhoStarts)
STEPS: Kinds = (*_QUESTIONS, *_BEFORE_THE_DEAL, *_DEALING)

TRANSITIONS: list[tuple[str, Kinds, Kinds]] = [
    ("start", (Step, *_QUESTIONS), (Resuming, SameTable, Box, Players)),
    ("next", (SameTable,), (SameBox, Players)),
    ("next", (SameBox,), (Box, Players)),
    ("next", (DrawInstead,), (Players,)),
    ("next", (Laying,), (Taking,)),
    ("next", (Taking,), (DealingOut,)),
    ("next", (TickingFaceUp,), (TickingHands,)),
    ("next", (DealingOut, Looking, TickingHands), (WhoStarts,)),
    ("change", STEPS, (Box, IsChef, WhoIsMe, Players)),
    ("own_box", STEPS, (Reading,)),
    ("deal", (SameTable, Players, *_BEFORE_THE_DEAL, *_DEALING), (*_BEFORE_THE_DEAL, *_DEALING)),
    ("undo", STEPS, tuple(kind for kind in STEPS if kind is not RollCall)),
]
"""Each trigger, with the steps that it leads from and to. Any step may also follow itself, with other data."""


_WAYS = Ways((Step, *STEPS), TRANSITIONS)


def check(step: Step, trigger: str, following: Step) -> None:
    """Raises MachineError if the table has no such way."""
    if type(following) is not type(step):
        _WAYS.follow(type(step), trigger, lambda kind: kind is type(following))


def as_markdown() -> str:
    groups = {", ".join(kind.__name__ for kind in kinds): name for kinds, name in (
        (STEPS, "any"), (TRANSITIONS[-1][2], "any but RollCall"), (_QUESTIONS, "any question"),
        (_DEALING, "any step of a deal"), ((Step,), "the beginning"),
    )}  # fmt: skip

    def names(kinds: Kinds) -> str:
        text = ", ".join(kind.__name__ for kind in kinds)
        for members, name in groups.items():
            text = text.replace(members, name)
        return text

    return _WAYS.as_markdown(names)
