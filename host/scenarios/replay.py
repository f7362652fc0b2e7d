"""Play a scenario's script into a session, on a clock of its own."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from grammars.matching.sorting import Sorter
from host.audio import Samples
from host.audio.recordings import read_blocks
from host.dialogue.butler import Butler
from host.hearing.microphones import Microphones
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Utterance
from host.scenarios.roll_call import roll_call
from host.scenarios.scenario import SECONDS_A_LINE, Scenario
from host.scenarios.script import Expectation, ScriptLine
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session


class Replay:
    def __init__(
        self,
        scenario: Scenario,
        recognizer: Recognizer | None,
        sorter: Sorter | None,
        *,
        wake_word: bool = False,
    ) -> None:
        self._scenario, self._recognizer = scenario, recognizer
        self._now = 0.0
        self._recent: list[Line] = []
        self.read: Callable[[Path], Iterator[Samples]] = read_blocks
        self.world = Environment(
            lambda: self._now, Random(0), printers=[self._recent.append], sorter=sorter, wake_word=wake_word
        )
        self.world.time_of_day = lambda: scenario.time_of_day + self._now
        if recognizer:
            self.world.knows = recognizer.knows
        self.world.has_private_screen = any(
            isinstance(entry, ScriptLine) and (entry.card or (entry.ticks and scenario.table.deal == "draw"))
            for entry in scenario.script
        )
        self.world.style = scenario.style or "plain"
        self.pause: Callable[[float], None] = lambda _: None
        """Told how long the host keeps silent before it speaks by itself."""
        self.session = Session(self.world)
        self.line_number = 0
        """Of the script's line that is being played."""

    def run(self) -> str | None:
        """Return a complaint about the first expectation that is not met."""
        scenario = self._scenario
        self.session.begin(scenario.game(), met=roll_call(scenario.voices), wishes=scenario.wishes)
        self._let_the_computers_play()
        for number, entry in enumerate(self._scenario.script, 1):
            self.line_number = number
            if isinstance(entry, Expectation):
                if not any(map(entry.met_by, self._recent)):
                    got = (
                        [line for line in self._recent if line["type"] != "said"] or self._recent or "nothing"
                    )
                    return f"{entry.place}: expected {entry.fields}, but got {got}"
            elif not self.session.finished:
                self._recent.clear()
                self.play(entry)
        self._let_the_computers_play(to_the_end=True)
        return None

    def _let_the_computers_play(self, *, to_the_end: bool = False) -> None:
        """Until a person is awaited. With `to_the_end`, their questions go unanswered."""
        while isinstance(butler := self.session.conversation, Butler) and not self.session.finished:
            unattended = to_the_end and butler.view.computers and not butler.view.people_in
            telling = to_the_end and butler.is_revealing
            if (deadline := butler.deadline) is None or not (
                unattended or telling or butler.computers_are_busy
            ):
                break
            self._pass_time(deadline)

    def _pass_time(self, end: float) -> None:
        while (deadline := self.session.deadline) is not None and deadline <= end:
            self.pause(max(0, deadline - self._now))
            self._now = max(self._now, deadline)
            self.session.tick()
        self._now = max(self._now, end)

    def play(self, utterance: ScriptLine) -> None:
        if (recordings := utterance.recordings) and self._recognizer:
            first, began = next(iter(recordings)), self._now
            streams = {
                seat: (self.read if seat == first else read_blocks)(path) for seat, path in recordings.items()
            }
            microphones = Microphones(self._recognizer, self.session.listening)
            for texts, source in microphones.hear_all(streams):
                self._now = began + microphones.seconds
                self.session.tick()
                self.session.hear(
                    Utterance(
                        texts, replace(source, speakers={utterance.by: 1.0}) if utterance.by else source
                    )
                )
        elif utterance.mend:
            self.session.mend(utterance.mend)
        elif utterance.ticks:
            for view in self.session.conversation.private_views():
                if view.id.startswith(("retick:", "leave:")) and view.seat == utterance.seat:
                    self.session.answer_view(view.id, view.seat, utterance.ticks)
        elif utterance.card:
            picks = (
                view for view in self.session.conversation.private_views() if view.id.startswith("pick:")
            )
            for view in [view for view in picks if utterance.seat in (None, view.seat)][-1:]:
                self.session.answer_view(view.id, view.seat, [utterance.card])
        else:
            self.session.typed(
                utterance.text, addressed=bool(utterance.seat), seat=utterance.seat, by=utterance.by
            )
        self._pass_time(self._now + (SECONDS_A_LINE if utterance.wait is None else utterance.wait))
        if utterance.wait is None:
            self._let_the_computers_play()
