"""The host of one game, as the session sees it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from random import Random

from engine import commands
from engine.game import Game
from engine.last_round import rounds_are_up
from engine.state import State
from engine.views import seen_by
from grammars.en.clue import clue_grammar
from grammars.en.replies import line
from host.dialogue.commands import (
    accusing,
    asking,
    case_book,
    drafting,
    evening,
    hands,
    house_rules,
    last_round,
    mending,
    queries,
    read_back,
    record,
    rules,
    suggesting,
    turns,
)
from host.dialogue.commands.witnesses import Witnesses
from host.dialogue.computers import Computers
from host.dialogue.conflicts import Conflicts
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE
from host.dialogue.last_pages import LastPages
from host.dialogue.leaving import Leaving
from host.dialogue.narration.narrator import face_up_owed
from host.dialogue.private import Dismissed, Private
from host.dialogue.routing import Router
from host.dialogue.speakers import mend_for
from host.dialogue.states import (
    YES_AND_NO,
    Checking,
    Confirming,
    Judged,
    Opening,
    Paused,
    Question,
    ReadBack,
    Revealing,
    Showing,
    Teaching,
)
from host.dialogue.teaching.advice import what_now
from host.dialogue.teaching.hint_pages import HintPages, Notes
from host.dialogue.teaching.teacher import Teacher
from host.dialogue.timekeeper import Clocks, Timekeeper
from host.following.follower import Reasons
from host.messages import (
    Accusation,
    Act,
    Asked,
    Happened,
    Heard,
    Listening,
    Mend,
    Output,
    PrivateView,
    Say,
    Source,
    Style,
    Wishes,
)

_MODULES = (
    accusing,
    asking,
    case_book,
    drafting,
    evening,
    hands,
    house_rules,
    last_round,
    mending,
    queries,
    read_back,
    record,
    rules,
    suggesting,
    turns,
)
_EXPECTED = {
    "turn": ("suggest", "accuse", "end_turn"),
    "refuting": ("suggest", "accuse", "pass", "show", "showed", "nobody"),
    "unrefuted": ("suggest", "accuse", "end_turn"),
    "checking": ("suggest", "accuse"),
    "last_round": ("suggest", "accuse", "open"),
    "over": ("recap", "play_again", "was_wrong"),
}


class Butler:
    def __init__(
        self,
        game: Game,
        dice: Random,
        clocks: Clocks,
        *,
        style: Style = "plain",
        teach: bool = False,
        new_table: bool = False,
        wake_word: bool = False,
        free_talk: bool = False,
        from_set_up: bool = False,
        private_screens: bool = False,
        ticked: Callable[[str], Sequence[str]] = lambda _: (),
        dismissed: Dismissed | None = frozenset(),
        notes: Notes = lambda *_: None,
    ) -> None:
        """`ticked` gives the cards that a player has noted as their own, where the host does not know the hands."""
        self._game, self._teach, self._free_talk = game, teach, free_talk
        self._new_table, self._time_paused = new_table, 0.0
        self._private, answers = Private(game, ticked, dismissed), mending.Answers()
        self._computers = Computers(game, self._private)
        self._teacher, self._hints = Teacher(seen_by(game.state)), HintPages(game, notes)
        self._witnesses, self._last_pages = Witnesses(), LastPages(game)
        self._timekeeper = Timekeeper(clocks, seen_by(game.state))
        owners = (
            *_MODULES,
            self._private,
            answers,
            self._computers,
            Leaving(self._private),
            self._teacher,
            self._hints,
            self._witnesses,
            self._timekeeper,
        )
        self._context = Context(game, dice, style, owners)
        self._context.advise, self._context.beginners = self.advice_for, self._teacher.coach.beginners
        self._context.time_left = lambda: self._timekeeper.time_left(self.view)
        self._router, self.conflicts = (
            Router(self._context, wake_word=wake_word),
            Conflicts(self._context, answers),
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
        if (question := self._context.question) is None:
            return None
        barred = (question.asker, "yes") if isinstance(question, Confirming) and question.asker else None
        return Asked(
            question.text, question.options, question.seat, for_anyone=question.for_anyone, barred=barred,
            page=question.page if isinstance(question, Teaching) else None,
        )  # fmt: skip

    @property
    def is_asking(self) -> bool:
        return self.is_revealing or self._context.question is not None

    def holds_secrets_of(self, player: str) -> bool:
        return True

    @property
    def accusation(self) -> Accusation | None:
        state = self._context.state
        if isinstance(state, Revealing) and (envelope := self.view.judged_by):
            return Accusation("", envelope, (), state.cards)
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
        return min((due for due, _ in self._timers()), default=None)

    def _timers(self, *, with_the_limit: bool = True) -> list[tuple[float, Callable[[Context], None]]]:
        """Each with what to do when it is due. Of two that are due together, the first goes first."""
        context, keeper = self._context, self._timekeeper
        timers: list[tuple[float | None, Callable[[Context], None]]] = [
            (context.state.deadline, lambda _: context.obey(Act(DEADLINE))),
            (self._router.deadline, lambda _: self._router.ask_what_was_held_back()),
            (keeper.rounds_deadline(context), keeper.call_time),
            (keeper.deadline(context) if with_the_limit else None, keeper.look),
            (self._computers.deadline(context), self._computers.act),
        ]
        return [(due + self._time_paused, then) for due, then in timers if due is not None]

    @property
    def computers_are_busy(self) -> bool:
        """Whether play would go on with nothing from the table."""
        context = self._context
        held_up = not self.view.computers or context.question or context.picks_awaited
        is_due = self._timers(with_the_limit=False)
        return bool(is_due) and not (held_up or self._computers.await_a_card(context))

    @property
    def reasons(self) -> Reasons:
        return self._context.follower.reasons

    @property
    def has_beginners(self) -> bool:
        return bool(self._teacher.coach.beginners)

    @property
    def is_opening(self) -> bool:
        return isinstance(self._context.state, Opening)

    @property
    def is_revealing(self) -> bool:
        return isinstance(self._context.state, Revealing)

    def open(self, *preamble: str, wishes: Wishes, now: float) -> list[Output]:
        context = self._at(now)
        for place, step in enumerate(self._game.steps):
            context.put(Happened(place, step, context.view))
        owed = self.instruction if self.can_return_to_set_up else ""
        teach = self._teach and not self._teacher.coach.beginners
        opening = context.narrator.opening(context.view, teach=teach, free_talk=self._free_talk)
        if not context.narrator.wording.in_character(context.view):
            context.say(*preamble, owed, *opening)
        else:
            if any((*preamble, owed)):
                context.say(*preamble, owed)
            context.utter(Say(" ".join(filter(None, opening)), cue="thunder"))
            context.enter("opening", Opening(since=context.now))
        self._witnesses.offer(context, wishes.children)
        self._witnesses.offer(context, wishes.unlucky, "offer_to_the_unlucky")
        if teach and self._new_table and context.view.people and isinstance(context.state, Opening):
            declined = f"{line('guide_declined')} {context.standing()}"
            context.ask(Checking(line("offer_guide"), "", Act("guide"), declined, options=YES_AND_NO))
        return self._with_tips()

    def reopen(
        self, begun: datetime, accuser: str | None, wishes: Wishes, now: float, *, paused: bool = False
    ) -> list[Output]:
        """It says which game this is, as the cards on the table may be another's."""
        context = self._at(now)
        context.follow()
        dropped = line("accusation_not_judged", player=accuser) if accuser else ""
        standing = line("paused") if paused else context.standing()
        context.say(line("resumed", begun=begun), dropped, context.time_left(), standing)
        if wishes.clock or wishes.minutes:  # it was given before the table chose to go on with this game
            time = {"clock": wishes.clock} if wishes.clock else {"minutes": str(wishes.minutes)}
            context.obey(Act("time_limit", time).confirmed)
        if paused:
            context.pause()
        return context.take()

    def listening(self, *, typed: bool = False) -> Listening:
        context, table = self._context, self.view.table
        grammar = clue_grammar(table.edition, table.seats, foreign_cards=typed)
        expected = _EXPECTED[self.view.phase]
        expected = (*expected[:2], *context.question.expected) if context.question else expected
        live = frozenset({*context.handlers, "next"} & grammar.intents.keys())
        return Listening(grammar, live, expected, context.prompt, awaited=self._awaited())

    def _awaited(self) -> frozenset[str]:
        """Those whose move it is."""
        view = self.view
        if self._context.pending_speakers:
            return frozenset(self._context.pending_speakers)
        if view.phase == "last_round":
            return frozenset(view.people_in)
        if view.phase == "refuting" and not view.knows_hands:
            return frozenset(
                (view.player, view.suggestions[-1].waiting[0], view.next_after(view.player) or view.player)
            )
        return frozenset(view.turns[-1:] if view.phase != "over" else ())

    def hear(self, heard: Heard, now: float) -> list[Output]:
        context = self._at(now)
        if (
            heard.likeliest.intent in ("suggest", "end_turn")
            and not self.paused
            and rounds_are_up(context.view)
        ):
            self._timekeeper.call_time(context)  # the team has not waited to be told
            return self._with_tips()
        self._teacher.overhear(context, heard)
        self._router.hear(heard)
        return self._with_tips()

    def mend(self, mend: Mend, now: float) -> list[Output]:
        case_book.mend(self._at(now), mend)
        return self._context.take()

    def mend_for(self, source: Source, player: str) -> Act | None:
        return mend_for(self._context, source, player)

    def tick(self, now: float) -> list[Output]:
        context = self._at(now)
        while due := [timer for timer in self._timers() if timer[0] <= now]:
            _, then = min(due, key=lambda timer: timer[0])
            then(context)
        return self._with_tips()

    def hurry(self, now: float) -> list[Output]:
        """Let the time until the next deadline pass at once."""
        self._time_paused -= max(0, (self.deadline or now) - now) + 1e-6
        return self.tick(now)

    def finish(self) -> list[Output]:
        """No more will be said, so there is no correction to wait for."""
        context = self._context
        if not self.paused:
            context.finish_telling()
            hands.answer_now(context)
        if isinstance(context.state, Showing):
            hands.call_the_next_turn(context)
        return context.take()

    def can_say(self) -> list[str]:
        return queries.can_say(self._context)

    def hand(self, player: str) -> tuple[str, ...]:
        """For that player's eyes only."""
        return seen_by(self._game.state, player).deal.hands.get(player, ())

    def private_views(self) -> list[PrivateView]:
        return [*self._private.views(), *self._hints.views(), *self._last_pages.views()]

    def mends(self, player: str) -> list[PrivateView]:
        return self._private.mends(player)

    @property
    def dismissed(self) -> Dismissed:
        return self._private.dismissed

    def answer_view(self, view: PrivateView, picks: Sequence[str], now: float) -> list[Output]:
        if view in self._hints.views():
            self._hints.answer(view, picks)
        elif view in self._last_pages.views():
            self._last_pages.answer(self._at(now), view, picks)
        else:
            self._private.answer(self._at(now), view, picks)
        return self._with_tips()

    def advice_for(self, player: str | None = None) -> str:
        """For a beginner's phone, or for whoever is awaited when the host has not understood a table that has one."""
        coach, view = self._teacher.coach, self.view
        is_wanted = player in coach.beginners if player else coach.beginners
        room = coach.room(view) if player is None or (player,) == view.turns[-1:] else None
        return what_now(view, player, room) if is_wanted and not (self.is_asking or self.paused) else ""

    def add(self, text: str) -> list[Output]:
        self._context.add(text)
        return self._context.take()

    def _with_tips(self) -> list[Output]:
        self._teacher.give_tips(self._context)
        return self._context.take()

    def _at(self, now: float) -> Context:
        context = self._context
        if self.paused:
            self._time_paused = now - context.state.since
        context.now = now - self._time_paused
        self._timekeeper.keep_up(context)
        return context
