"""Mark a function, or a state's method, as the handler of some intents."""

from collections.abc import Callable
from inspect import getmembers, isfunction, ismodule
from typing import Literal, NamedTuple, TypeVar

Tapper = Literal["anyone", "self", "suggester", "mover", "nobody"]
"""Whose phone may send it. With "self", a tap is made for its own seat."""
Function = TypeVar("Function", bound=Callable[..., None])
_MARKS: dict[object, tuple[tuple[str, ...], Tapper]] = {}


class Handler(NamedTuple):
    run: Callable[..., None]
    """Takes the floor and the reading."""
    tapper: Tapper


def handles(*intents: str, tapper: Tapper = "anyone") -> Callable[[Function], Function]:
    def mark(function: Function) -> Function:
        _MARKS[function] = intents, tapper
        return function

    return mark


def handlers_of(owner: object) -> dict[str, Handler]:
    """Those of a module or an object, by intent."""
    functions = getmembers(owner if ismodule(owner) else type(owner), isfunction)
    marked = ((name, *_MARKS[function]) for name, function in functions if function in _MARKS)
    return {
        intent: Handler(getattr(owner, name), tapper)
        for name, intents, tapper in marked
        for intent in intents
    }
