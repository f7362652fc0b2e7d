"""Mark a function, or a state's method, as the handler of some intents."""

from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction, ismodule
from typing import Literal, NamedTuple, TypeVar

Tapper = Literal["anyone", "self", "suggester", "mover", "nobody"]
"""Whose phone may send it. With "self", a tap is made for its own seat."""
Function = TypeVar("Function", bound=Callable[..., None])
_MARKS: dict[object, tuple[tuple[str, ...], Tapper]] = {}


class Handler(NamedTuple):
    run: Callable[..., None]
    """Takes the context and the reading."""
    tapper: Tapper


def handles(*intents: str, tapper: Tapper = "anyone") -> Callable[[Function], Function]:
    def mark(function: Function) -> Function:
        _MARKS[function] = intents, tapper
        return function

    return mark


def handlers_of(owner: object) -> dict[str, Handler]:
    """Those of a module or an object, by intent."""
    kind: object = owner if ismodule(owner) else type(owner)
    return {
        intent: Handler(getattr(owner, name), tapper)
        for name, intents, tapper in _marked(kind)
        for intent in intents
    }


@cache
def _marked(kind: object) -> list[tuple[str, tuple[str, ...], Tapper]]:
    return [(name, *_MARKS[found]) for name, found in getmembers(kind, isfunction) if found in _MARKS]
