"""The conversation of one game: decide whether a reading counts, and hand it to its handler."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from random import Random

from engine import commands
from engine.deduction.facts import Fact, Knowledge, knowledge
from engine.game import Game
from engine.state import State
from engine.views import seen_by
from grammars.en.clue import clue_grammar
from grammars.en.replies import line
from host.dialogue import guesses, voices
from host.dialogue.commands import accusing, evening, mending, queries, rules, suggesting, turns
from host.dialogue.computers import Computers
from host.dialogue.context import Context
from host.dialogue.handlers import Handler, handlers_of
from host.dialogue.machine import fire
from host.dialogue.narration.explain import conflict_notice
from host.dialogue.narration.narrator import face_up_owed
from host.dialogue.private import Private
from host.dialogue.states.base import Question, offer
from host.dialogue.states.between import Judged
from host.dialogue.states.drafting import ReadBack
from host.dialogue.states.questions import Checking, Paused, ask_who
from host.dialogue.states.staging import Opening, Revealing
from host.dialogue.states.suggestion import Showing
from host.messages import (
    TALK,
    Accusation,
    Asked,
    Happened,
    Listening,
    Output,
    PrivateView,
    Reading,
    Say,
    Style,
)

_ANSWERS_A_PROMPT = (TALK, "pass", "show", "nobody", "end_turn", "open", "yes", "no")
"""With no name in them, they are for what the host was waiting for when they began."""
_TAKE_THE_TURN = ("suggest", "again", "again_mine", "accuse", "end_turn", "turn_of")
_ASK_ABOUT_CARDS = ("suggest", "again", "again_mine", "accuse", "correct", "fragment")
_EXPECTED = {
    "turn": ("suggest", "accuse", "end_turn"),
    "refuting": ("suggest", "accuse", "pass", "show", "showed", "nobody"),
    "unrefuted": ("suggest", "accuse", "end_turn"),
    "checking": ("suggest", "accuse"),
    "over": ("recap", "play_again", "was_wrong"),
}


class Butler:
    def __init__(
        self,
        game: Game,
        dice: Random,
        *,
        style: Style = "plain",
        teach: bool = False,
        new_table: bool = False,
        wake_word: bool = False,
        free_talk: bool = False,
        from_set_up: bool = False,
        private_screens: bool = False,
        ticked: Callable[[str], Sequence[str]] = lambda _: (),
    ) -> None:
        """`ticked` gives the cards that a player has noted as their own, where the host does not know the hands."""
        self._game, self._teach, self._wake_word, self._free_talk = game, teach, wake_word, free_talk
        self._new_table, self._time_paused = new_table, 0.0
        self._private, self._answers = Private(game, ticked), mending.Answers()
        self._computers = Computers(game, self._private)
        modules = suggesting, turns, accusing, mending, queries, rules, evening
        owners = *modules, self._private, self._answers, self._computers
        self._context = Context(
            game, dice, {i: handler for owner in owners for i, handler in handlers_of(owner).items()}, style
        )
        self._context.can_return_to_set_up, self._context.has_private_screens = from_set_up, private_screens

    @property
    def prompt(self) -> int:
        return self._context.prompt

    @property
    def instruction(self) -> str:
        """A suggestion shows that the table has gone on without it."""
        return "" if self.view.suggestions or self.view.verdicts else face_up_owed(self.view)

    @property
    def can_return_to_set_up(self) -> bool:
        return self._context.can_return_to_set_up

    @property
    def may_undo(self) -> frozenset[str]:
        """Those whose phones could take the last move back."""
        if self.can_return_to_set_up:
            return frozenset(self.view.table.players)
        return frozenset(() if self._game.objection(commands.Undo()) else self._game.last_movers())

    @property
    def view(self) -> State:
        return self._context.view

    @property
    def view_on_show(self) -> State:
        """It lags behind while a verdict is being told."""
        return play.before if isinstance(play := self._context.play, Revealing) else self.view

    @property
    def upcoming(self) -> tuple[str, ...]:
        context = self._context
        if isinstance(context.play, Revealing):
            return tuple(beat.saying.text for beat in context.play.beats if not beat.saying.voice)
        return tuple(context.narrator.upcoming(context.view))

    @property
    def paused(self) -> bool:
        return isinstance(self._context.state, Paused)

    @property
    def question(self) -> Asked | None:
        question = self._context.question
        return (
            Asked(question.text, question.options, question.seat, for_anyone=question.for_anyone)
            if question
            else None
        )

    @property
    def accusation(self) -> Accusation | None:
        state = self._context.state
        if isinstance(state, Revealing):
            return Accusation(self.view.verdicts[-1].player, self.view.verdicts[-1].cards, (), state.cards)
        return (
            Accusation(state.draft.player, state.cards, state.draft.others)
            if isinstance(state, ReadBack)
            else None
        )

    @property
    def accuser(self) -> str | None:
        """The player whose accusation is under way, even beneath a pause."""
        state = self._context.state
        state = state.interrupted if isinstance(state, Paused) else state
        return state.speakers[0] if isinstance(state, Question) and state.about == "accuse" else None

    @property
    def judged(self) -> str | None:
        """The player whose verdict can still be moved."""
        return self.view.verdicts[-1].player if isinstance(self._context.play, Judged) else None

    @property
    def deadline(self) -> float | None:
        deadlines = (self._context.state.deadline, self._computers.deadline(self._context))
        return min(
            (deadline + self._time_paused for deadline in deadlines if deadline is not None), default=None
        )

    @property
    def computers_are_busy(self) -> bool:
        """Whether play would go on with nothing from the table."""
        context = self._context
        held_up = not self.view.computers or context.question or context.picks_awaited
        return not (held_up or self.deadline is None or self._computers.await_a_card(context))

    @property
    def is_revealing(self) -> bool:
        return isinstance(self._context.state, Revealing)

    def open(self, *preamble: str, now: float) -> list[Output]:
        context = self._at(now)
        context.put(Happened(0, self._game.steps[0], context.view))
        owed = self.instruction if self.can_return_to_set_up else ""
        opening = context.narrator.opening(context.view, teach=self._teach, free_talk=self._free_talk)
        if not context.narrator.wording.in_character(context.view):
            context.say(*preamble, owed, *opening)
            return context.take()
        if any((*preamble, owed)):
            context.say(*preamble, owed)
        context.utter(Say(" ".join(filter(None, opening)), cue="thunder"))
        context.enter(Opening(since=context.now))
        if self._teach and self._new_table and context.view.people:
            answers, declined = (offer("yes"), offer("no")), f"{line('guide_declined')} {context.standing()}"
            context.ask(Checking(line("offer_guide"), "", Reading("guide"), declined, options=answers))
        return context.take()

    def reopen(self, begun: datetime, accuser: str | None, now: float) -> list[Output]:
        """It says which game this is, as the cards on the table may be another's."""
        context = self._at(now)
        context.follow()
        dropped = line("accusation_not_judged", player=accuser) if accuser else ""
        context.say(line("resumed", begun=begun), dropped, context.standing())
        return context.take()

    def listening(self, *, typed: bool = False) -> Listening:
        context, table = self._context, self.view.table
        grammar = clue_grammar(table.edition, table.seats, foreign_cards=typed)
        expected = _EXPECTED[self.view.phase]
        expected = (*expected[:2], *context.question.expected) if context.question else expected
        return Listening(
            grammar, frozenset(context.handlers.keys() & grammar.intents), expected, context.prompt,
            moment=guesses.moment(context), inferable=guesses.inferable(context), awaited=voices.awaited(context),
        )  # fmt: skip

    def hear(self, readings: Sequence[Reading], prompt: int | None, now: float) -> list[Output]:
        context = self._at(now)
        prompt = context.prompt if prompt is None else prompt
        for heard in readings:
            reading = guesses.in_context(context, heard) if heard.inferred else heard
            reading = voices.attributed(context, reading)
            a_bare_answer = reading.intent in _ANSWERS_A_PROMPT and not reading.players
            too_late = prompt != context.prompt and (
                a_bare_answer or reading.intent in ("name", "other_name")
            )
            if not too_late and not context.state.intercepts(context, reading):
                self._weigh(reading)
        return context.take()

    def tick(self, now: float) -> list[Output]:
        context = self._at(now)
        while (deadline := self.deadline) is not None and deadline <= now:
            if context.state.deadline is not None and context.state.deadline + self._time_paused <= deadline:
                fire(context, "deadline", context.state)
            else:
                self._computers.act(context)
        return context.take()

    def hurry(self, now: float) -> list[Output]:
        """Let the time until the next deadline pass at once."""
        self._time_paused -= max(0, (self.deadline or now) - now) + 1e-6
        return self.tick(now)

    def finish(self) -> list[Output]:
        """No more will be said, so there is no correction to wait for."""
        context = self._context
        if not self.paused:
            context.play.settle(context)
        if isinstance(context.state, Showing):
            context.state.expire(context)
        return context.take()

    def can_say(self) -> list[str]:
        return queries.can_say(self._context)

    def hand(self, player: str) -> tuple[str, ...]:
        """For that player's eyes only."""
        return seen_by(self._game.state, player).deal.hands.get(player, ())

    def private_views(self) -> list[PrivateView]:
        return self._private.views()

    def answer_view(self, view: PrivateView, picks: Sequence[str], now: float) -> list[Output]:
        self._private.answer(self._at(now), view, picks)
        return self._context.take()

    @property
    def may_be_in_conflict(self) -> bool:
        """The host's own answers cannot contradict one another."""
        view = self.view
        return (
            bool(view.suggestions)
            and view.phase != "over"
            and (view.table.deal != "digital" or bool(view.revealed))
        )

    def unchallenged(self) -> Knowledge:
        """The public facts, less the conflicts that the table has been told of and has left unmended."""
        known = knowledge(self.view.lately).without_solution()
        standing = filter(set(known.facts).issuperset, self._answers.conflicts)
        disputed = {fact for conflict in standing for fact in conflict}
        return known.given(fact for fact in known.facts if fact not in disputed)

    def report(self, conflict: Iterable[Fact], miscount: tuple[str, int] | None) -> list[Output]:
        """Announce a conflict, unless play has moved on and mended it while it was being found."""
        if (facts := list(conflict)) and set(facts) <= set(self.unchallenged().facts):
            self._answers.conflicts.append(facts)
            self._context.add(conflict_notice(self.view, facts, miscount))
        return self._context.take()

    def add(self, text: str) -> list[Output]:
        self._context.add(text)
        return self._context.take()

    def _at(self, now: float) -> Context:
        context = self._context
        if self.paused:
            self._time_paused = now - context.state.since
        context.now = now - self._time_paused
        return context

    def _weigh(self, reading: Reading) -> None:
        context = self._context
        handler, seat, waiting = context.handlers.get(reading.intent), reading.tapped_by, self.accusation
        answers = context.question is not None and reading.intent in context.question.handlers
        run = guesses.check if reading.unsure else Context.obey
        if self._wake_word and not (reading.addressed or context.state.invites(reading)):
            if context.question:
                context.question.overhear(context, reading)
        elif reading.intent == TALK:
            context.play.note_arrival(context, reading)
            context.state.overhear(context, reading)
        elif handler is None:
            if reading.addressed:
                context.not_understood()
        elif seat and not self._may_tap(reading, seat, handler, answers_question=answers):
            context.refuse("only_yourself")
        elif seat and waiting and seat != waiting.player and reading.intent in _TAKE_THE_TURN:
            context.refuse("accusation_waiting", player=waiting.player)
        elif reading.doubts.keys() - {"player", "asker"} and reading.intent not in _ASK_ABOUT_CARDS:
            context.not_understood()
        elif seat and handler.tapper == "self":
            run(context, reading.filled(player=seat))
        elif "player" in reading.doubts and not answers and reading.intent != "name":
            ask_who(context, reading, reading.players)
        else:
            run(context, reading)

    def _may_tap(self, reading: Reading, seat: str, handler: Handler, *, answers_question: bool) -> bool:
        if answers_question and self._context.question:
            return self._context.question.takes_tap(reading, seat)
        match handler.tapper:
            case "self":
                return seat in (reading.players or (seat,))
            case "suggester":
                return any(suggestion.player == seat for suggestion in self.view.suggestions[-1:])
            case "mover":
                return self.can_return_to_set_up or seat in self._game.last_movers()
        return handler.tapper == "anyone"
