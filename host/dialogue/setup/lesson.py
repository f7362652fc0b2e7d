"""The lesson for a table of beginners, and their questions, before the game begins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.edition_file import load_edition
from grammars.en.clue import BOXES
from grammars.en.replies import line
from grammars.en.rulebook import rule_text
from host.dialogue.handlers import handles
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.steps import AtTable, Leader
from host.dialogue.teaching import lesson
from host.messages import Act, Option, Page


@dataclass(frozen=True, repr=False)
class Lesson(AtTable):
    expected = ("everyone", "skip")
    steps = ("everyone", "step_done", "step_back", "next")
    cards_are: lesson.Cards = "to_deal"
    step: int = 0

    @property
    def drawing(self) -> Page:
        return lesson.page(self.table, self.step, self.cards_are)

    @property
    def text(self) -> str:
        return self.drawing.text

    @property
    def options(self) -> tuple[Option, ...]:
        return lesson.options(self.step)

    @handles("step_done", "everyone", "yes", "next")
    def done(self, set_up: Leader, _: Act) -> None:
        if self.step + 1 < len(lesson.STEPS):
            set_up.go(replace(self, step=self.step + 1))
        else:
            self._end(set_up, line("lesson_over_for_the_deal"))

    @handles("step_back")
    def back(self, set_up: Leader, _: Act) -> None:
        set_up.go(replace(self, step=max(0, self.step - 1)), again=True)

    @handles("skip", "stop_teaching")
    def skip(self, set_up: Leader, _: Act) -> None:
        self._end(set_up, line("lesson_skipped"))

    def _end(self, set_up: Leader, news: str) -> None:
        set_up.plan = replace(set_up.plan, told=replace(set_up.plan.told, taught=True))
        set_up.deal(self.table, news)


@handles("rule")
def explain_rule(set_up: Leader, act: Act) -> None:
    """Until the box is known, only what holds in all of them is told."""
    step = set_up.step
    table = step.table if isinstance(step, Dealing | AtTable) else None
    boxes = [step.party.edition] if step.party else map(load_edition, BOXES)
    answer, *others = {rule_text(act.slots["topic"], edition, table) for edition in boxes}
    set_up.say(f"{line('depends_on_the_box')} {step.text}" if others else answer)


@handles("witness")
def explain_witnesses(set_up: Leader, _: Act) -> None:
    set_up.say(line("witnesses_in_the_game"))


@handles("what_now", "hint")
def say_what_now(set_up: Leader, _: Act) -> None:
    set_up.say(set_up.step.text)


@handles("my_piece")
def whose_piece(set_up: Leader, act: Act) -> None:
    party, player = set_up.step.party, act.slots.get("player", act.seat or act.source.voice)
    set_up.say(lesson.whose_pawn(party.edition, party.seats, player) if party else set_up.step.text)
