"""A table of which kind of state may follow which, and on what, as a `transitions` machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from transitions import Machine, MachineError

Kinds = tuple[type, ...]


@dataclass
class _Model:
    state: str


def _fits(kind: type, fits: Callable[[type], bool]) -> bool:
    return fits(kind)


@dataclass(frozen=True)
class Ways:
    kinds: Kinds
    rows: Sequence[tuple[str, Kinds, Kinds]]
    """Each trigger, with the kinds that it leads from and to."""

    def follow(self, kind: type, trigger: str, fits: Callable[[type], bool]) -> type:
        """The first kind that may follow and that fits. Raises MachineError if there is none."""
        model = _Model(kind.__name__)
        if not self._machine.events[trigger].trigger(model, fits):
            raise MachineError(f"{trigger} leads nowhere that fits from {model.state}")
        return next(own for own in self.kinds if own.__name__ == model.state)

    def as_markdown(self, names: Callable[[Kinds], str]) -> str:
        rows = (f"| `{trigger}` | {names(start)} | {names(end)} |" for trigger, start, end in self.rows)
        return "\n".join(["| On | From | To |", "|---|---|---|", *rows])

    @cached_property
    def _machine(self) -> Machine:
        names = [kind.__name__ for kind in self.kinds]
        machine = Machine(None, names, initial=names[0], auto_transitions=False)
        for trigger, sources, destinations in self.rows:
            for kind in destinations:
                machine.add_transition(
                    trigger, [own.__name__ for own in sources], kind.__name__, [partial(_fits, kind)]
                )
        return machine
