"""Run a set-up, written as a generator that yields what it says and asks, as a stage of the dialogue."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engine.edition import Edition
from grammars.en.replies import line
from grammars.format.grammar import Grammar
from host.messages import (
    SEATING,
    TALK,
    UNKNOWN,
    Asked,
    Cue,
    Listening,
    Option,
    Output,
    PrivateView,
    Reading,
    Request,
    Say,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Ask:
    """A spoken question. The script is sent the first reading with one of `intents`."""

    text: str
    grammar: Grammar
    intents: tuple[str, ...]
    options: tuple[Option, ...] = ()
    seating_for: Edition | None = None
    """The box, if a list of players is an answer too."""
    restarts: bool = False
    """Whether "start again" and "take that back" throw StartOver."""


@dataclass(frozen=True)
class Show:
    """Private views, all open at once. The script is sent the first to be answered, with its picks."""

    views: Sequence[PrivateView]
    grammar: Grammar


class StartOver(Exception):
    """Thrown into a script when the table wants to start again."""


Script = Generator[Ask | Show | Output, Any, T]


@dataclass
class Scripted:
    script: Script[None]
    deadline: float | None = None
    _waiting: Ask | Show | None = None
    _prompt: int = 0
    _last_said: str = ""

    @property
    def question(self) -> Asked | None:
        return Asked(self._waiting.text, self._waiting.options) if isinstance(self._waiting, Ask) else None

    @property
    def _ways_to_restart(self) -> set[str]:
        if isinstance(self._waiting, Ask):
            return {"start_over", "undo"} if self._waiting.restarts else set()
        return {"start_over"}

    def open(self) -> list[Output]:
        return self._run(lambda: next(self.script))

    def listening(self, *, typed: bool = False) -> Listening:
        assert self._waiting, "a script that has ended has handed over to another stage"
        asked = self._waiting.intents if isinstance(self._waiting, Ask) else ("start_over",)
        box = self._waiting.seating_for if isinstance(self._waiting, Ask) else None
        live = frozenset((*asked, *self._ways_to_restart, "repeat", "help", "quit"))
        inferable = live & {"yes", "no", "everyone", "name", "repeat"}
        return Listening(self._waiting.grammar, live, asked, self._prompt, box, "asked", inferable)

    def hear(self, readings: Sequence[Reading], prompt: int | None, now: float) -> list[Output]:
        readings = [replace(reading, intent=TALK) if reading.unsure else reading for reading in readings]
        intents = {reading.intent for reading in readings}
        if "quit" in intents:
            return [Say(f"{line('not_begun')} {line('goodbye')}"), Request("quit")]
        if prompt not in (None, self._prompt):
            return []
        if intents & self._ways_to_restart:
            return self._run(lambda: self.script.throw(StartOver()))
        if not intents & {"repeat", "help"} and isinstance(self._waiting, Ask):
            wanted = (*self._waiting.intents, SEATING)
            if answer := next((r for r in readings if r.intent in wanted and not r.doubts), None):
                return self._run(lambda: self.script.send(answer))
            # "No, she's a maid" may be the answer or other talk, so it is asked for again.
            reasoned = "yes" in wanted and readings[0].shows(Cue.YES_OR_NO)
            if reasoned or not readings[0].spoken or intents != {TALK}:
                intents.add(UNKNOWN)
        if intents & {"repeat", "help", UNKNOWN}:
            return [
                Say(f"{line('not_understood')} {self._last_said}" if UNKNOWN in intents else self._last_said)
            ]
        return []

    def tick(self, now: float) -> list[Output]:
        return []

    def can_say(self) -> list[str]:
        if not isinstance(self._waiting, Ask):
            return [line("can_say_dealing")]
        return [option.label for option in self._waiting.options] or [line("can_say_seating")]

    def private_views(self) -> list[PrivateView]:
        return list(self._waiting.views) if isinstance(self._waiting, Show) else []

    def answer_view(self, view: PrivateView, picks: Sequence[str], now: float) -> list[Output]:
        return self._run(lambda: self.script.send((view, tuple(picks))))

    def _run(self, resume: Callable[[], Ask | Show | Output]) -> list[Output]:
        outputs: list[Output] = []
        self._prompt += 1
        try:
            step = resume()
            while not isinstance(step, Ask | Show):
                outputs.append(step)
                step = next(self.script)
        except StopIteration:
            self._waiting = None
            return outputs
        self._waiting = step
        outputs += [Say(step.text)] if isinstance(step, Ask) else []
        self._last_said = next((o.text for o in reversed(outputs) if isinstance(o, Say)), self._last_said)
        return outputs
