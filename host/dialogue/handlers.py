"""Mark a function as the handler of some intents, at any time or during one kind of state."""

from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction, ismodule
from typing import Literal, NamedTuple, TypeVar

DEADLINE = "(deadline)"
"""The intent that a state is handed when its time is up."""
Tapper = Literal["anyone", "self", "suggester", "mover", "nobody"]
"""Whose phone may send it. With "self", a tap is made for its own seat."""
Function = TypeVar("Function", bound=Callable[..., None])
_MARKS: dict[object, tuple[tuple[str, ...], Tapper, type]] = {}


class Handler(NamedTuple):
    run: Callable[..., None]
    """Takes the context, the state if it is for one, and the act."""
    tapper: Tapper
    during: type


def handles(
    *intents: str, tapper: Tapper = "anyone", during: type = object
) -> Callable[[Function], Function]:
    def mark(function: Function) -> Function:
        _MARKS[function] = intents, tapper, during
        return function

    return mark


def handlers_of(owner: object, during: type = object) -> dict[str, Handler]:
    """Those of a module or an object, by intent."""
    kind: object = owner if ismodule(owner) else type(owner)
    return {
        intent: Handler(getattr(owner, name), tapper, during)
        for name, intents, tapper, own in _marked(kind)
        for intent in intents
        if own is during
    }


@cache
def _marked(kind: object) -> list[tuple[str, tuple[str, ...], Tapper, type]]:
    return [(name, *_MARKS[found]) for name, found in getmembers(kind, isfunction) if found in _MARKS]
