"""A game is its events: this keeps them, and folds them into the present state."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from engine import commands, events
from engine.commands import Command, Refusal
from engine.dealing import Deal, check_deal
from engine.events import Step
from engine.evolving import begin, evolve
from engine.rules import decide
from engine.state import State
from engine.table import Table

_VERDICTS = (events.Accused, events.Overturned, events.GameOver, events.Reinstated, events.SolutionTold)
_FROM_A_HAND = (events.Passed, events.Refuted, events.Left)
_ASIDE = (events.Cleared, events.HeadStartGiven, events.LimitSet, events.ClockRead)
_NO_MOVES = (events.CardShown, events.Reticked, *_ASIDE)
"""These are no moves of their own, and an undo leaves them standing."""
_LEFT_STANDING = (
    events.CardShown, events.Revealed, events.Unrevealed, events.DealtFrom, events.RuleChanged, events.CalledFor,
    *_ASIDE,
)  # fmt: skip
"""What a retrial does not undo."""


class Game:
    def __init__(self, steps: Iterable[Step]) -> None:
        self.steps: list[Step] = []
        self._standing: list[tuple[int, State]] = []
        """Each step that has not been taken back: its place in `steps`, and the state after it."""
        for step in steps:
            self.record(step)

    @classmethod
    def start(
        cls,
        table: Table,
        deal: Deal,
        first: str,
        places: tuple[str, ...] = (),
        told_face_up: tuple[str, ...] = (),
        seed: int = 0,
    ) -> Game:
        """Cards that the table says are face up are not checked against the envelope, as that would probe it."""
        check_deal(table, deal)
        deal = replace(deal, face_up=(*deal.face_up, *told_face_up))
        turn = [events.TurnBegan(table.find(first), 1)] if table.mode == "play" else []
        return cls([(events.Started(table, deal, places, seed), *turn)])

    @property
    def state(self) -> State:
        """The whole truth, secrets included. Show only what `views.seen_by` leaves of it."""
        return self._standing[-1][1]

    def history(self) -> list[tuple[Step, State]]:
        """Each step that has not been taken back, with the state after it."""
        return [(self.steps[place], state) for place, state in self._standing]

    def do(self, command: Command) -> Step | Refusal:
        outcome = self._decide(command)
        if not isinstance(outcome, Refusal):
            self.record(outcome)
        return outcome

    def objection(self, command: Command) -> Refusal | None:
        """What `do` would refuse, without doing it or telling what it would bring."""
        outcome = self._decide(command)
        return outcome if isinstance(outcome, Refusal) else None

    @property
    def last_move(self) -> int:
        """The place of the step that an undo would take back."""
        return self._last_step_but(*_NO_MOVES)

    def last_movers(self) -> set[str]:
        """Those whose move an undo would take back: the players in it, and the one whose turn it was."""
        place = self._to_take_back()[-1]
        before = next(
            (state.turns[-1:] for earlier, state in reversed(self._standing) if earlier < place), ()
        )
        named = {event.player for event in self.steps[place] if hasattr(event, "player") and event.player}
        return named.union(before)

    def replaced_by(self, event: events.Event, place: int) -> int | None:
        """The place of the step whose suggestion an event of the step at `place` corrects, revises or strikes."""
        revises = isinstance(event, events.Revised | events.Struck)
        if not (revises or (isinstance(event, events.Suggested) and event.corrects)):
            return None
        turn = getattr(event, "turn", None)
        for earlier, state in reversed(self._standing):
            for other in self.steps[earlier] if earlier < place else ():
                if isinstance(other, events.Suggested) and turn in (None, state.suggestions[-1].turn):
                    return earlier
                if isinstance(other, events.Revised | events.Struck) and other.turn == (turn or state.turn):
                    return earlier if isinstance(other, events.Revised) else None
            if (
                turn is not None
                and earlier <= place
                and isinstance(new := self.steps[earlier][0], events.Inserted)
            ):
                if new.turn == turn:
                    return None
                turn -= turn > new.turn
        return None

    @property
    def computers_moved_last(self) -> bool:
        return len(self._to_take_back()) > 1

    def _to_take_back(self) -> list[int]:
        """The last move of a person's, after any that computers have made since. The latest comes first."""
        places = []
        for index in reversed(range(len(self._standing))):
            place, before = self._standing[index][0], self._standing[max(0, index - 1)][1]
            if not isinstance(self.steps[place][0], _NO_MOVES):
                places.append(place)
                if not _is_a_computers(self.steps[place], before):
                    break
        return places

    @property
    def fresh_verdict(self) -> int | None:
        """The place of the last verdict, until someone does more than pass the turn."""
        place = self._last_step_but(*_LEFT_STANDING, events.SolutionTold, events.TurnBegan, events.Moved)
        return place if any(isinstance(event, events.Accused) for event in self.steps[place]) else None

    def retrial(self, player: str) -> list[Step] | Refusal:
        """The steps that would give the fresh verdict to `player`. The cards stay, so it tells nothing new."""
        if (verdict := self.fresh_verdict) is None:
            return Refusal("no_verdict")
        if player == self.state.verdicts[-1].player:
            return Refusal("already_noted")
        if (judged := self.state.verdicts[-1].player) in self.state.computers:
            return Refusal("plays_itself", {"player": judged})
        trial, accusation = Game(self.steps), commands.Accuse(player, self.state.verdicts[-1].cards)
        for place, _ in reversed(self._standing):
            if place >= verdict and not isinstance(self.steps[place][0], _LEFT_STANDING):
                trial.record((events.Undone(place),))
        if (refusal := trial.objection(accusation)) and refusal.reason == "not_after_suggesting":
            trial.do(commands.SkipTo(player))  # a verdict cannot be unheard, so it takes a turn of its own
        outcome = trial.do(accusation)
        return outcome if isinstance(outcome, Refusal) else trial.steps[len(self.steps) :]

    def _last_step_but(self, *passed_over: type) -> int:
        places = (place for place, _ in reversed(self._standing))
        return next(
            place for place in places if not all(isinstance(e, passed_over) for e in self.steps[place])
        )

    def _decide(self, command: Command) -> Step | Refusal:
        if not isinstance(command, commands.Undo):
            return decide(self.state, command)
        places = self._to_take_back()
        for event in (event for place in places for event in self.steps[place]):
            if isinstance(event, events.Started):
                return Refusal("nothing_to_undo")
            if isinstance(event, events.TimeCalled | events.Guessed | events.PlayResumed):
                return Refusal("last_round" if self.state.phase == "last_round" else "nothing_to_undo")
            if isinstance(event, _VERDICTS):
                return Refusal("verdict_stands")
            if (
                isinstance(event, events.Looked | events.CalledFor)
                or (isinstance(event, _FROM_A_HAND) and self.state.answers_for(event.player))
                or (isinstance(event, events.SharedOut) and event.shares)
            ):
                return Refusal("already_revealed")
        return (events.Undone(places[0]),)

    def record(self, step: Step) -> None:
        self.steps.append(step)
        if isinstance(step[0], events.Undone):
            cut = bisect_left(self._standing, step[0].step, key=lambda standing: standing[0])
            if self._standing[cut][0] != step[0].step:
                raise ValueError("no such step stands")
            left_standing = self._standing[cut + 1 :]
            del self._standing[cut:]
            for place, state in left_standing:
                if _has_the_same_viewer(self.steps[place][0], state, self.state):
                    self._fold(place)
        else:
            self._fold(len(self.steps) - 1)

    def _fold(self, place: int) -> None:
        first, *rest = self.steps[place]
        state = begin(first) if isinstance(first, events.Started) and not place else evolve(self.state, first)
        self._standing.append((place, reduce(evolve, rest, state)))


def _has_the_same_viewer(event: events.Event, before: State, now: State) -> bool:
    """If a mend is taken back, a card that was noted since must not pass to another suggester or suggestion."""
    if not isinstance(event, events.CardShown):
        return True
    then, asked = before.suggestion_in(event.turn), now.suggestion_in(event.turn)
    return bool(then and asked and then.player == asked.player and event.card in asked.cards)


def _is_a_computers(step: Step, before: State) -> bool:
    """Whether it is the move, the suggestion or the end of the turn that a computer made by itself."""
    ends_its_turn = isinstance(step[-1], events.TurnBegan) and len(step) == 1 and before.phase != "refuting"
    speaks = isinstance(step[0], events.Suggested) or ends_its_turn
    return isinstance(step[0], events.Moved) or (speaks and before.has_moved)
