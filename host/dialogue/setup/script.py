"""Run a set-up, written as a generator that yields what it says and asks, as a stage of the dialogue."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from grammars.en.replies import line
from grammars.format.grammar import Grammar
from grammars.matching.parser import UNKNOWN
from host.dialogue.protests import begins_with_an_answer
from host.messages import Heard, Listening, Output, PrivateView, Request, Say

T = TypeVar("T")


@dataclass(frozen=True)
class Ask:
    """A spoken question. The script is sent what `understand` makes of the answer, unless that is None."""

    text: str
    grammar: Grammar
    intents: tuple[str, ...]
    understand: Callable[[Heard], object]
    options: tuple[str, ...] = ()
    free_text: bool = False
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
    def question(self) -> tuple[str, tuple[str, ...], None] | None:
        return (self._waiting.text, self._waiting.options, None) if isinstance(self._waiting, Ask) else None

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
        free_text = isinstance(self._waiting, Ask) and self._waiting.free_text
        live = frozenset((*asked, *self._ways_to_restart, "repeat", "help", "quit"))
        return Listening(self._waiting.grammar, live, asked, self._prompt, free_text)

    def hear(self, heard: Heard, now: float) -> list[Output]:
        intents = {reading.intent for reading in heard.readings}
        if "quit" in intents:
            return [Say(f"{line('not_begun')} {line('goodbye')}"), Request("quit")]
        if heard.prompt not in (None, self._prompt):
            return []
        if intents & self._ways_to_restart:
            return self._run(lambda: self.script.throw(StartOver()))
        if not intents & {"repeat", "help"} and isinstance(self._waiting, Ask):
            if (answer := self._waiting.understand(heard)) is not None:
                return self._run(lambda: self.script.send(answer))
            # "No, she's a maid" may be the answer or other talk, so it is asked for again.
            reasoned = "yes" in self._waiting.intents and begins_with_an_answer(heard.text)
            if reasoned or (heard.prompt is None and heard.text.strip()):
                intents.add(UNKNOWN)
        if intents & {"repeat", "help", UNKNOWN}:
            return [
                Say(f"{line('not_understood')} {self._last_said}" if UNKNOWN in intents else self._last_said)
            ]
        return []

    def tick(self, now: float) -> list[Output]:
        return []

    def can_say(self) -> list[str]:
        return list(self._waiting.options) if isinstance(self._waiting, Ask) else ["Start again"]

    def private_views(self) -> list[PrivateView]:
        return list(self._waiting.views) if isinstance(self._waiting, Show) else []

    def answer_view(self, view: PrivateView, picks: Sequence[str]) -> list[Output]:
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
