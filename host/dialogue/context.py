"""What every handler works with: the game's public view, the conversation's state and the reply being made."""

from collections.abc import Mapping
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
from host.dialogue.handlers import Handler
from host.dialogue.machine import fire
from host.dialogue.narration.narrator import Narrator, card_crosses, has
from host.dialogue.states.base import Draft, Play, Question, State
from host.dialogue.states.between import Judged, MovedOn, Open
from host.dialogue.states.questions import Paused
from host.dialogue.states.staging import Revealing
from host.dialogue.states.suggestion import Answered, Answering, Holding, Showing
from host.messages import Happened, Output, Reading, Refused, Say, Style

_ASIDES = (
    events.Revealed,
    events.CardShown,
    events.Looked,
    events.SolutionTold,
    events.DealtFrom,
    events.Unrevealed,
)
"""Steps that leave the conversation where it was."""
_LONG_AGO = float("-inf")


class Context:
    def __init__(self, game: Game, dice: Random, anytime: Mapping[str, Handler], style: Style) -> None:
        self._game, self.dice, self._anytime = game, dice, anytime
        self.view = seen_by(game.state)
        """All that replies are made from, so that none can hold a secret."""
        self.narrator = Narrator(style)
        self.play: Play = Open()
        self.state: State = self.play
        """The state of play, or a question or a pause over it."""
        self.state_name = Open.__name__
        self.prompt = 0
        self.now = 0.0
        """On a clock that stops during a pause."""
        self.last_said, self.spoke_at = "", 0.0
        """The whole of the last reply, and when it was."""
        self.early_passes: set[str] = set()
        """Those whose own phones heard them pass before their turn to answer."""
        self.can_return_to_set_up = self.has_private_screens = False
        self.checks_asked = 0
        """How often, since the last move, the host has asked whether talk was a command."""
        self.accusation_is_coming = duties.late_accusation(game.state) is not None
        """A computer has just been shown the last card that it needed."""
        self._outputs: list[Output] = []

    @property
    def question(self) -> Question | None:
        return self.state if isinstance(self.state, Question) else None

    @property
    def pending_speakers(self) -> tuple[str, ...]:
        """Those whose suggestion or accusation the open question may be about."""
        return self.question.speakers if self.question else ()

    @property
    def handlers(self) -> dict[str, Handler]:
        return {**self._anytime, **self.play.handlers, **self.state.handlers}

    def obey(self, reading: Reading) -> None:
        self.handlers[reading.intent].run(self, reading)

    # The machine

    def enter(self, play: Play) -> None:
        self.drop_question()
        fire(self, play.trigger, play)
        self.play = play

    def ask(self, question: Question) -> None:
        self.drop_question()
        question.since, self.play = self.now, self.play.beneath_a_question()
        self._await(question.trigger, question)
        self.say(question.text)

    def settle_question(self) -> None:
        if self.question:
            self._await("settled", self.play)

    def drop_question(self) -> None:
        if self.question:
            self._await("dropped", self.play)

    def pause(self) -> None:
        self._await(Paused.trigger, Paused(self.state, since=self.now))

    def resume(self, pause: Paused) -> None:
        self._await("resume", pause.interrupted)

    def _await(self, trigger: str, state: State) -> None:
        fire(self, trigger, state)
        self.prompt += 1

    def follow(self, step: Step = (), draft: Draft | None = None) -> None:
        """Enter the state that a step leads to. With none, or an undo, the game is taken up where it stands."""
        view, before, returning = self.view, self.play, not step or has(step, events.Undone)
        if not has(step, events.Passed):
            self.early_passes.clear()
        play: Play = Open(since=self.now)
        if self._game.fresh_verdict is not None:
            play = (
                before
                if isinstance(before, Judged) and not has(step, events.Accused)
                else Judged(since=self.now, draft=draft)
            )
        elif view.phase == "refuting":
            kind = Holding if view.host_answers_next else Answering
            draft = draft or (None if returning else before.draft)
            play = kind(since=self.now, draft=draft, brief=view.player in view.computers)
        elif card_crosses(step, view):
            play = Showing(since=self.now, brief=view.suggestions[-1].player in view.computers)
        elif view.phase == "unrefuted" or view.just_answered:
            play = Answered(since=_LONG_AGO if returning and view.phase == "turn" else self.now)
        elif len(step) == 1 and has(step, events.TurnBegan):
            play = MovedOn(Open() if isinstance(before, MovedOn) else before, self.last_move, since=self.now)
        self.enter(play)
        self.prompt, self.checks_asked = self.prompt + 1, 0

    # The game

    @property
    def last_move(self) -> int:
        return self._game.last_move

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
        if isinstance(self.play, Revealing):
            self.play.settle(self)
        step = self._game.do(command)
        if isinstance(step, Refusal):
            return not quietly and self._accepts(step)
        before = self.view
        self._note(step, draft)
        if not unannounced and (beats := self.narrator.reveal(step, self.view)):
            while beats[0].cards == ():  # all up to the pause
                self.utter(beats.pop(0).saying)
            self.enter(Revealing(before, beats, self.play, since=self.now))
        elif not unannounced:
            self._tell(step)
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
        self._tell(steps[-1])

    def _note(self, step: Step, draft: Draft | None) -> None:
        self.view, self.can_return_to_set_up = seen_by(self._game.state), False
        if not has(step, *_ASIDES):
            self.follow(step, draft)
        self.put(Happened(len(self._game.steps) - 1, step, self.view))
        self.accusation_is_coming = False

    def _tell(self, step: Step) -> None:
        for saying in self.narrator.tell(step, self.view):
            self.utter(saying)

    def any_accusation(self, player: str) -> commands.Accuse:
        """To find out whether a player may accuse at all."""
        suspect, weapon, room = (self.view.table.edition.ids(kind)[0] for kind in KINDS)
        return commands.Accuse(player, (suspect, weapon, room))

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

    # The reply

    def standing(self) -> str:
        return self.narrator.standing(self.view)

    def waiting_for(self) -> str:
        return self.question.text if self.question else self.standing()

    def say(self, *sentences: str, voice: str = "") -> None:
        self.utter(Say(" ".join(filter(None, sentences)), voice=voice))

    def add(self, text: str) -> None:
        """Nobody has spoken since the last reply, which still stands."""
        self.utter(Say(text, "more"))

    def utter(self, saying: Say) -> None:
        goes_on = saying.kind == "more" or any(isinstance(output, Say) for output in self._outputs)
        self.last_said, self.spoke_at = f"{self.last_said * goes_on} {saying.text}".strip(), self.now
        self.put(saying)

    def not_understood(self) -> None:
        self.play.hold()
        self.say(line("not_understood"), self.waiting_for())

    def refuse(self, reason: str, /, **details: str) -> None:
        self.put(Refused(reason))
        bearings = self.waiting_for() if reason in ("no_suggestion", "already_noted") else ""
        self.say(line(f"refuse_{reason}", **details), bearings)

    def put(self, output: Output) -> None:
        self._outputs.append(output)

    def take(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs
