"""One evening: pass inputs to the dialogue, save what happened, and only then announce it."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from random import Random
from typing import Any, Protocol

from engine import events
from engine.deduction.conclusions import conflict
from engine.deduction.story import tell
from engine.game import Game
from engine.table import Table
from grammars.en.replies import line
from grammars.matching.sorting import Sorter
from host import messages
from host.dialogue.butler import Butler
from host.dialogue.narration.explain import recap
from host.dialogue.setup.questions import deal_and_begin
from host.dialogue.setup.script import Script, Scripted
from host.dialogue.stage import Stage
from host.hearing import understanding
from host.messages import BACK, VOICE_ERRANDS, Heard, Output, Say
from host.session.minutes import Line, Minutes
from host.session.phones import Phones
from host.session.review import name_warnings
from host.session.scene import Scene
from host.store.records import Record
from host.store.saves import Save, SavedGame

MAX_LINE_LENGTH = 1000
CAPTIONS_KEPT = 40


class Background(Protocol):
    def __call__(self, name: str, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """Do `work` away from the loop, and `then` on it. Newer work of the same name replaces older."""


def at_once(name: str, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
    then(work())


@dataclass
class Surroundings:
    """All that a session reaches out to. The defaults do nothing, and save nothing."""

    clock: Callable[[], float]
    rng: Random
    background: Background = at_once
    printers: list[Callable[[Line], None]] = field(default_factory=list)
    screens: list[Callable[[Scene], None]] = field(default_factory=list)
    witnesses: list[Callable[[Heard], None]] = field(default_factory=list)
    """Told of each input before it is answered."""
    errands: dict[str, Callable[[], None]] = field(default_factory=dict)
    remember: Callable[[Table], None] = lambda _: None
    knows: Callable[[str], bool] = lambda _: True
    """Whether the recogniser can hear a word."""
    sorter: Sorter | None = None
    saving: bool = False
    has_private_screen: bool = False
    wake_word: bool = False


class Session:
    def __init__(self, world: Surroundings) -> None:
        self.world = world
        self.phones = Phones()
        self.game: Game | None = None
        self.scene = Scene()
        self.finished = False
        self._stage: Stage
        self._table: Table | None = None
        self._minutes = Minutes()
        self._captions: deque[str] = deque(maxlen=CAPTIONS_KEPT)
        self._save: Save | None = None
        self._saved_steps = 0
        self._disk_works = True
        self._games_played = 0
        self._limits_told = False

    def set_up(self, script: Script[None]) -> None:
        self.close()
        self.game, self._stage = None, Scripted(script)
        self._deliver([*self._limits(), *self._stage.open()])

    def begin(self, game: Game, *, teach: bool = False) -> None:
        self._enter(game, teach=teach and not self._games_played)
        self._save, self._saved_steps = Save() if self.world.saving else None, 0
        self._minutes.step_seqs = []
        warnings = name_warnings(game.state.table, self.world.knows) if self._games_played == 1 else []
        self._deliver([*self._limits(), *map(Say, warnings), *self._stage.open()])

    def resume(self, save: Save, saved: SavedGame) -> None:
        butler = self._enter(saved.game)
        self._save, self._saved_steps = save, len(saved.game.steps)
        self._minutes.seq = max(self._minutes.seq, saved.records[-1].seq)
        self._minutes.step_seqs = [seq for record in saved.records for seq in record.seqs]
        self.phones.restore(saved.phones)
        welcome = butler.reopen(saved.started, self.world.clock())
        self._deliver([*self._limits(), *welcome], [*self._minutes.return_to_turn(butler.view)])
        self._look_for_conflicts()

    def close(self) -> None:
        if self._save:
            self._save.close()
        self._save = None

    @property
    def deadline(self) -> float | None:
        return self._stage.deadline

    @property
    def saved(self) -> bool:
        return self._disk_works

    def numbered(self, **fields: Any) -> Line:
        return self._minutes.line(**fields)

    def listening(self, *, typed: bool = False) -> messages.Listening:
        return replace(self._stage.listening(typed=typed), sorter=self.world.sorter)

    def typed(self, text: str, *, addressed: bool = False, seat: str | None = None) -> None:
        """`addressed` is for a line that can only be meant for the host, which then always answers."""
        self.tick()
        if len(text) > MAX_LINE_LENGTH:
            self._deliver([messages.Refused("too_long"), Say(line("refuse_too_long"))])
        elif text.strip():
            listening = self.listening(typed=True)
            self.heard(understanding.typed(text, listening, addressed=addressed, seat=seat))

    def tapped(self, seat: str, intent: str, slots: Mapping[str, str]) -> None:
        self.tick()
        self.heard(understanding.tapped(intent, slots, self.listening(), seat))

    def heard(self, heard: Heard) -> None:
        for witness in self.world.witnesses:
            witness(heard)
        if isinstance(self._stage, Butler):
            self._stage.seats.with_phones = self.phones.held
        self._deliver(self._stage.hear(heard.readings, heard.prompt, self.world.clock()), interrupts=True)

    def answer_view(self, view_id: str, seat: str, picks: Sequence[str]) -> None:
        """An answer to a view that has gone, or with picks that it did not offer, is dropped."""
        view = next((v for v in self._stage.private_views() if (v.id, v.seat) == (view_id, seat)), None)
        picks = tuple(dict.fromkeys(picks))
        if view and (set(picks) <= dict(view.choices).keys() or (picks == BACK and view.can_go_back)):
            self._deliver(self._stage.answer_view(view, picks, self.world.clock()))
            self.refresh()

    def tick(self) -> None:
        if (deadline := self.deadline) is not None and deadline <= self.world.clock():
            self._deliver(self._stage.tick(self.world.clock()))
            self.refresh()

    def end_of_input(self) -> None:
        if isinstance(self._stage, Butler):
            self._deliver(self._stage.finish())
        self.finished = True

    def say(self, text: str) -> None:
        self._deliver([Say(text)])

    def refresh(self) -> None:
        """Save any change to the phones, and redraw."""
        self._announce(self._store([]))

    def _limits(self) -> list[Output]:
        """Said once an evening."""
        told, self._limits_told = self._limits_told, True
        return [] if told or self.world.sorter else [Say(line("no_sorter"))]

    def _enter(self, game: Game, *, teach: bool = False) -> Butler:
        world = self.world
        butler = Butler(game, world.rng, teach=teach, wake_word=world.wake_word, free_talk=bool(world.sorter))
        self.game, self._table, self._stage = game, game.state.table, butler
        self._games_played += 1
        return butler

    def _deliver(
        self, outputs: list[Output], lines: list[Line] | None = None, *, interrupts: bool = False
    ) -> None:
        if not outputs:
            return
        lines = lines or []
        for output in outputs:
            lines += self._lines_for(output)
        stranded = isinstance(self._stage, Scripted) and not self.world.has_private_screen
        if stranded and self._stage.private_views():
            lines.append(self._minutes.line(type="said", text=line("no_private_screen")))
        lines = self._store(lines)
        if interrupts:
            self._run_errand("hush")
        for output in outputs:  # a change of voice comes before the line that demonstrates it
            if isinstance(output, messages.Request) and output.errand in VOICE_ERRANDS:
                self._run_errand(output.errand)
        self._announce(lines)
        for output in outputs:
            self._follow_up(output)
        if any(isinstance(output, messages.Happened) for output in outputs):
            self._look_for_conflicts()

    def _lines_for(self, output: Output) -> list[Line]:
        match output:
            case Say(text):
                return [self._minutes.line(type="said", text=text)]
            case messages.Refused(reason):
                return [self._minutes.line(type="refused", reason=reason)]
            case messages.Happened(place, step, view) if self.game:
                lines = self._minutes.step(self.game.steps, place)
                return (
                    [*lines, *self._minutes.return_to_turn(view)]
                    if isinstance(step[0], events.Undone)
                    else lines
                )
            case messages.Seated(table):
                self._table = table
                self.world.remember(table)
        return []

    def _follow_up(self, output: Output) -> None:
        match output:
            case messages.Begin(game):
                self.begin(game, teach=True)
            case messages.Request("quit"):
                self.finished = True
            case messages.Request("play_again") if table := self._table:
                self.phones.wipe_notebooks()
                self.set_up(deal_and_begin(table, self.world.rng))
            case messages.Request("recap") if self.game:
                state = self.game.state
                self.world.background("recap", lambda: " ".join(recap(state, tell(state))), self._tell)
            case messages.Request("free_seat", player):
                self.phones.change(player, token="")
                self.say(line("seat_freed", player=player))
            case messages.Request("resume"):
                self._run_errand("resume")

    def _tell(self, story: str) -> None:
        if story and self.game and self.game.state.phase == "over":
            self.say(story)

    def _look_for_conflicts(self) -> None:
        if (
            isinstance(butler := self._stage, Butler)
            and butler.view.suggestions
            and butler.view.phase != "over"
        ):
            self.world.background(
                "conflict",
                partial(conflict, butler.unchallenged()),
                lambda found: self._deliver(butler.report(found) if butler is self._stage else []),
            )

    def _run_errand(self, name: str) -> None:
        if errand := self.world.errands.get(name):
            errand()

    def _store(self, lines: list[Line]) -> list[Line]:
        """Returns `lines`, with word of the disk if it has just failed or recovered."""
        if self._save is None or self.game is None:
            return lines
        phones = self.phones.take_changes(everything=not self._save.records)
        steps = tuple(self.game.steps[self._saved_steps :])
        if not (lines or phones or steps):
            return lines
        seqs = tuple(self._minutes.step_seqs[self._saved_steps :])
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        works = self._save.append(Record(self._save.records, time, self._minutes.seq, steps, seqs, phones))
        self._saved_steps += len(steps)
        if works != self._disk_works:
            self._disk_works = works
            lines.append(
                self._minutes.line(type="said", text=line("saving_again" if works else "cannot_save"))
            )
        return lines

    def _announce(self, lines: list[Line]) -> None:
        for entry in lines:
            if entry["type"] == "said":
                self._captions.append(entry["text"])
            for printer in self.world.printers:
                printer(entry)
        stage = self._stage
        private = tuple(stage.private_views()) if self.world.screens else ()
        scene = Scene(
            self._table,
            None,
            tuple(self._captions),
            stage.question,
            tuple(stage.can_say()),
            private,
            self.phones.held,
        )
        if isinstance(stage, Butler):
            scene = replace(
                scene, view=stage.view, paused=stage.paused, accusation=stage.accusation, judged=stage.judged
            )
        self.scene = scene
        for screen in self.world.screens:
            screen(self.scene)
