"""What every handler works with: it hands commands to the game, and takes the conversation on from what happens."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine import commands, events
from engine.commands import Command, Refusal
from engine.detective import duties
from engine.edition import KINDS
from engine.events import Step
from engine.game import Game
from engine.rules import phase_refusal
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.machine import Outcome, fire, trigger_of
from host.dialogue.narration.narrator import has
from host.dialogue.states import Announced, Draft, Judged, Play, ReadBack, Revealing
from host.dialogue.waiting import Waiting
from host.following.accounts import Position
from host.messages import Act, Happened, Source, Spoke, Style

_ASIDES = (
    events.Revealed,
    events.CardShown,
    events.Looked,
    events.SolutionTold,
    events.DealtFrom,
    events.Unrevealed,
    events.Cleared,
    events.HeadStartGiven,
    events.Guessed,
)
_OF_THE_CLOCK = (events.LimitSet, events.ClockRead)
_HOUSE_RULES = (
    events.TurnGranted,
    events.TurnForfeited,
    events.RuleChanged,
    events.SharedOut,
    events.CalledFor,
)
"""By themselves, these are asides too."""
_MENDS = (events.Revised, events.Amended, events.AnswerStruck, events.Struck, events.Inserted)
"""Asides leave the conversation where it was, and so do mends of an earlier turn."""


class Context(Waiting):
    def __init__(self, game: Game, dice: Random, style: Style, owners: Sequence[object]) -> None:
        super().__init__(seen_by(game.state), style, owners)
        self._game, self.dice = game, dice
        self.early_passes: set[str] = set()
        """Those whose own voices passed before their turn to answer."""
        self.lines: dict[tuple[int, str], Source] = {}
        """By turn, the spoken ones in which it was "suggested", and last "passed" and "showed"."""
        self.can_return_to_set_up = self.has_private_screens = False
        self.accusation_is_coming = duties.late_accusation(game.state) is not None
        """A computer has just been shown the last card that it needed."""

    @property
    def position(self) -> Position:
        state, play = self.state, self.play
        accusation = (state.draft.player, state.cards) if isinstance(state, ReadBack) else None
        likely = (play.player,) if isinstance(play, Announced) else self.pending_speakers
        return Position(self.view, accusation, self.waited, play.handed_over, play.suggester_done, likely)

    def follow(self, step: Step = (), draft: Draft | None = None) -> None:
        """Enter the state that a step leads to. With none, or an undo, the game is taken up where it stands."""
        self.drop_question()
        view, before, returning = self.view, self.play, not step or has(step, events.Undone)
        trigger = trigger_of(step)
        kind = fire(before, trigger, Outcome(step, view, self._game.fresh_verdict is not None))
        assert issubclass(kind, Play)
        if trigger != "answer":
            self.early_passes.clear()
        if not (kind is Judged is type(before) and trigger != "verdict"):
            last = view.latest_suggestion()
            self.play = kind(
                since=float("-inf") if returning and view.just_answered else self.now,
                draft=draft or (before.draft if trigger == "answer" else None),
                brief=last is not None and last.player in view.computers,
            )
        self.state, self.prompt, self.lapsed = self.play, self.prompt + 1, None

    def finish_telling(self) -> None:
        """The rest of a verdict at once, without the confession."""
        if isinstance(play := self.play, Revealing):
            for saying, _ in play.beats:
                if not saying.voice:
                    self.say(saying.text)
            self.enter("told", play.then)

    @property
    def last_move(self) -> int:
        return self._game.last_move

    @property
    def last_movers(self) -> set[str]:
        return self._game.last_movers()

    @property
    def picks_awaited(self) -> bool:
        """Whether a refuter of the last suggestion has still to choose a card on a screen. Which card stays secret."""
        state = self._game.state
        last = state.latest_suggestion()
        return self.has_private_screens and any(asked is last for asked, _ in duties.unshown(state))

    @property
    def computers_moved_last(self) -> bool:
        return self._game.computers_moved_last

    @property
    def can_undo(self) -> bool:
        return self._game.objection(commands.Undo()) is None

    @property
    def looked_since_suggesting(self) -> bool:
        """If so, the suggestion can no longer be taken back."""
        since = (step for step, state in self._game.history() if state.suggestion_in(self.view.turn))
        return any(has(step, events.Looked) for step in since)

    def do(
        self,
        command: Command,
        draft: Draft | None = None,
        *,
        quietly: bool = False,
        unannounced: bool = False,
    ) -> bool:
        """`quietly` leaves a refusal unspoken, and `unannounced` a success."""
        self.finish_telling()
        step = self._game.do(command)
        if isinstance(step, Refusal):
            return not quietly and self._accepts(step)
        before = self.view
        self._note(step, draft)
        if not unannounced and (beats := self.narrator.reveal(step, self.view)):
            while beats[0].cards == ():  # all up to the pause
                self.utter(beats.pop(0).saying)
            self.enter("suspense", Revealing(before, beats, self.play, since=self.now))
        elif not unannounced:
            self.tell(step)
        if self.view.computers:
            self._serve_the_computers(unannounced=unannounced)
        return True

    def _serve_the_computers(self, *, unannounced: bool) -> None:
        state = self._game.state
        duty = duties.in_private(state, stand_ins={} if self.has_private_screens else state.deal.hands)
        if not (duty and self.do(duty, quietly=True, unannounced=unannounced)):
            self.accusation_is_coming = duties.late_accusation(state) is not None

    def move_verdict(self, player: str) -> None:
        steps, verdict = self._game.retrial(player), self.view.verdicts[-1]
        if isinstance(steps, Refusal):
            self._accepts(steps)
            return
        self.say(
            line("retried" if verdict.correct else "retried_back_in", player=player, judged=verdict.player)
        )
        for step in steps:
            self._game.record(step)
            self._note(step, None)
        self.tell(steps[-1])

    def _note(self, step: Step, draft: Draft | None) -> None:
        before, self.view = self.view, seen_by(self._game.state)
        is_of_the_clock = all(isinstance(event, _OF_THE_CLOCK) for event in step)
        self.can_return_to_set_up &= is_of_the_clock
        earlier = all(isinstance(event, _MENDS) and event.turn < self.view.turn for event in step)
        # After a new tick, to move a verdict would be to judge it by another envelope.
        is_aside = has(step, *_ASIDES) or (has(step, events.Reticked) and not isinstance(self.play, Judged))
        is_aside |= is_of_the_clock or all(isinstance(event, _HOUSE_RULES) for event in step)
        if has(step, events.Inserted):
            self.lines.clear()
        if not ((earlier and self.view.just_answered == before.just_answered) or is_aside):
            self.follow(step, draft)
        self.put(Happened(len(self._game.steps) - 1, step, self.view))
        self.accusation_is_coming = False

    def said_by(self, act: Act, player: str) -> Act:
        """The table has said whose it was. A line that names its player may have been anyone's."""
        if act.source.voiceprint and not act.names:
            self.put(Spoke(act.source, player, "told"))
        return replace(act, vouched=True)

    def line_was(self, turn: int, deed: str, player: str) -> None:
        if source := self.lines.get((turn, deed)):
            self.put(Spoke(source, player, "told"))

    def any_accusation(self, player: str) -> commands.Accuse:
        """To find out whether a player may accuse at all."""
        suspect, weapon, room = (self.view.table.edition.ids(kind)[0] for kind in KINDS)
        return commands.Accuse(player, (suspect, weapon, room))

    def objection(self, command: Command) -> Refusal | None:
        return self._game.objection(command)

    def allows(self, command: Command) -> bool:
        return self.objection(command) is None

    def permits(self, command: Command) -> bool:
        """Like the next three, it says why not."""
        return self._accepts(self._game.objection(command))

    def permits_any(self, command: type) -> bool:
        return self._accepts(phase_refusal(self.view, command))

    def permits_speaking_for(self, player: str) -> bool:
        return self._accepts(
            Refusal("plays_itself", {"player": player}) if player in self.view.computers else None
        )

    def permits_retrial(self, player: str) -> bool:
        return self._accepts(self._game.retrial(player))

    def _accepts(self, outcome: object) -> bool:
        if isinstance(outcome, Refusal):
            self.refuse(outcome.reason, **outcome.details)
        return not isinstance(outcome, Refusal)
