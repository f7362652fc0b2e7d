"""Keep a game to its time limit, or a team to its rounds: call witnesses, warn, and begin the last round."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from engine import commands
from engine.last_round import rounds_are_up
from engine.pacing import witnesses_due
from engine.state import State
from grammars.en.replies import line
from host.dialogue.commands.asking import confirm_for_all
from host.dialogue.commands.last_round import judge_if_all_have_chosen
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.witness_lines import in_minutes, testimony
from host.dialogue.states import (
    A_MOMENT,
    YES_AND_NO,
    Announced,
    AskingHowLong,
    Checking,
    Confirming,
    Holding,
    Judged,
    Opening,
    Paused,
    Revealing,
    Showing,
)
from host.dialogue.wishes import clock_face, seconds_until
from host.following.commands import STILL_THEIR_TURN, TOO_SOON_FOR_A_MOVE
from host.messages import Act, Option

BETWEEN_LOOKS = 5.0
"""Seconds. The conversation's clock stops while the host speaks, so the real one is looked at again and again."""
BETWEEN_WITNESSES = 45.0
"""Within one turn, as the table may be playing on unheard."""
LONGEST_OVERRUN = 45.0
"""For a suggestion that is being answered. An accusation is always heard out."""
SHORT_LIMIT = 20 * 60
WARNINGS, SHORT_WARNINGS = (10 * 60, 2 * 60), (5 * 60, 60)
LEAST_UNASKED = 10 * 60
"""A shorter time that is overheard is likelier about something else."""
SAME_TIME = 90
MINUTES_ON_OFFER = {"time_limit": (15, 30, 45, 60), "more_time": (5, 10, 15), "less_time": (5, 10, 15)}


class Clocks(NamedTuple):
    """In seconds."""

    real: Callable[[], float]
    time_of_day: Callable[[], float]


class Timekeeper:
    def __init__(self, clocks: Clocks, view: State) -> None:
        self._clocks, self._read_at = clocks, clocks.real()
        self._left = self._told = float(view.limit.left if view.limit else 0)
        """Seconds: now, and when the table was last told."""
        self._looked_at: float | None = None
        self._last_witness = 0, self._left
        """Its turn, and the time that was left."""

    def keep_up(self, context: Context) -> None:
        """Before anything that could start or stop the clock."""
        before, self._read_at = self._read_at, self._clocks.real()
        self._left -= (self._read_at - before) * _is_running(context)

    def deadline(self, context: Context) -> float | None:
        if not _is_running(context) or isinstance(context.play, Revealing):
            return None
        if self._looked_at is None:
            return context.now
        after_a_move = context.play.since + A_MOMENT
        wait = BETWEEN_LOOKS if self._left > 0 else A_MOMENT
        return min(self._looked_at + wait, after_a_move if after_a_move > self._looked_at else float("inf"))

    def rounds_deadline(self, context: Context) -> float | None:
        is_due = context.view.table.team and rounds_are_up(context.view) and _is_a_lull(context)
        return context.spoke_at + A_MOMENT if is_due else None

    def look(self, context: Context) -> None:
        self._looked_at, limit = context.now, context.view.limit
        assert limit
        if ceil(max(0, self._left) / 60) != ceil(limit.left / 60):
            context.do(commands.ReadClock(ceil(max(0, self._left))), unannounced=True)
        if self._left <= 0:
            if _can_stop(context, overrun=-self._left):
                self.call_time(context)
        elif _is_a_lull(context) and context.waited >= A_MOMENT:
            news = " ".join((self._warning(limit.length), *self._witnesses(context))).strip()
            if news:
                context.add(news)

    def call_time(self, context: Context) -> None:
        context.do(commands.CallTime())
        judge_if_all_have_chosen(context)

    def time_left(self, view: State) -> str:
        """With the time of day, which a pause has put back."""
        if not (view.limit and view.is_under_way):
            return ""
        until = clock_face(self._clocks.time_of_day() + max(0, self._left))
        return line("time_left_until", time=in_minutes(self._left).capitalize(), clock=until)

    def _warning(self, length: int) -> str:
        marks = SHORT_WARNINGS if length < SHORT_LIMIT else WARNINGS
        if not any(self._left <= mark <= self._told - 30 for mark in marks):
            return ""
        self._told = self._left
        return line("time_left", time=in_minutes(self._left).capitalize())

    def _witnesses(self, context: Context) -> list[str]:
        view, (turn, left) = context.view, self._last_witness
        assert view.limit
        if not view.limit.paced or (view.turn == turn and left - self._left < BETWEEN_WITNESSES):
            return []
        told = []
        for _ in range(witnesses_due(view, 1 - self._left / view.limit.length)):
            context.do(commands.CallWitness(asked=False), unannounced=True)
            told.append(testimony(context.view, context.view.cleared_cards[-1], context.narrator.wording))
            self._last_witness = view.turn, self._left
        return told

    @handles("time_limit", "more_time", "less_time")
    def change_the_limit(self, context: Context, act: Act) -> None:
        view = context.view
        stands = view.limit or view.phase == "last_round"
        if not stands and act.intent == "more_time" and act.addressed:  # "ten more minutes, and then bed"
            act = replace(act, intent="time_limit")
        if view.phase == "over" or not (stands or act.intent == "time_limit"):
            if act.addressed:
                context.refuse("game_over" if view.phase == "over" else "no_limit")
        elif (seconds := self._seconds_wanted(view, act)) is None:
            if act.addressed or act.listed:
                _ask_how_long(context, act)
        elif act.addressed or (act.listed and _is_harmless(view, act, seconds)):
            self._set(context, seconds)
        elif self._is_worth_asking(context, act, seconds):
            added = 60 * int(act.slots.get("minutes", 0)) * (act.intent == "more_time")
            _offer(
                context,
                line("offer_more_time" if added else "offer_limit", time=in_minutes(added or seconds)),
                act,
            )

    def _is_worth_asking(self, context: Context, act: Act, seconds: int) -> bool:
        """People tell one another how long is left."""
        view = context.view
        only_repeats = view.limit and act.intent == "time_limit" and abs(seconds - self._left) < SAME_TIME
        return not (only_repeats or context.question) and context.allows(commands.SetLimit(seconds))

    def _seconds_wanted(self, view: State, act: Act) -> int | None:
        if "clock" in act.slots:
            return seconds_until(act.slots["clock"], self._clocks.time_of_day())
        if "minutes" not in act.slots:
            return None
        left = 0 if view.phase == "last_round" or act.intent == "time_limit" else max(0, round(self._left))
        return max(60, left + 60 * int(act.slots["minutes"]) * (-1 if act.intent == "less_time" else 1))

    def _set(self, context: Context, seconds: int, *, paced: bool | None = None) -> None:
        view = context.view
        before, was_paced = (max(1, round(self._left)), view.limit.paced) if view.limit else (0, True)
        if context.do(commands.SetLimit(seconds, was_paced if paced is None else paced)):
            self._left = self._told = seconds
            self._last_witness = view.turn, seconds
            if view.phase != "last_round":
                context.on_undo(lambda: self._set(context, before, paced=was_paced))

    @handles("time_given", "time_limit", "more_time", during=AskingHowLong)
    def told_how_long(self, context: Context, asked: AskingHowLong, answer: Act) -> None:
        if not answer.slots.keys() & {"minutes", "clock"}:
            context.ask_again(asked, asked.text)
            return
        context.settle_question()
        self.change_the_limit(context, replace(asked.act, slots=answer.slots).confirmed)

    @handles("no_limit")
    def drop_the_limit(self, context: Context, act: Act) -> None:
        if act.addressed:
            self._set(context, 0)
        elif context.allows(commands.SetLimit(0)) and not context.question:
            _offer(context, line("offer_no_limit"), act)

    @handles("no_witnesses")
    def stop_the_witnesses(self, context: Context, act: Act) -> None:
        if _is_running(context):
            self._set(context, max(1, round(self._left)), paced=False)
        elif act.addressed:
            context.say(line("no_witnesses"))

    @handles("time_left")
    def tell_the_time(self, context: Context, act: Act) -> None:
        view = context.view
        if not view.is_under_way:
            told = context.standing() if act.addressed else ""
        else:
            rounds = (
                line("rounds_left", round=view.round, rounds=view.table.rounds) if view.table.team else ""
            )
            told = f"{rounds} {self.time_left(view)}".strip()
        if told:
            context.say(told)
        elif act.addressed:
            context.refuse("no_limit")

    @handles("last_round")
    def stop_now(self, context: Context, act: Act) -> None:
        if act.vouched:
            self.call_time(context)
        elif (act.addressed or act.listed) and context.permits(commands.CallTime()):
            confirm_for_all(context, line("confirm_last_round"), act.confirmed, act.seat)


def _is_harmless(view: State, act: Act, seconds: int) -> bool:
    """Enough so to be done without asking, though the host was not called by name."""
    if act.intent == "time_limit":
        return not view.limit and view.is_under_way and seconds >= LEAST_UNASKED
    return act.intent == "more_time" and view.guesses.keys() <= view.computers.keys()


def _ask_how_long(context: Context, act: Act) -> None:
    options = (
        Option(in_minutes(60 * own), "time_given", {"minutes": str(own)})
        for own in MINUTES_ON_OFFER[act.intent]
    )
    text = line("how_long" if act.intent == "time_limit" else "how_much")
    context.ask(AskingHowLong(text, "", act, options=tuple(options)))


def _offer(context: Context, text: str, act: Act) -> None:
    context.ask(Checking(text, "", act, line("offer_declined"), options=YES_AND_NO))


def _is_running(context: Context) -> bool:
    view = context.view
    return bool(view.limit) and view.is_under_way and not isinstance(context.state, Paused)


def _is_a_lull(context: Context) -> bool:
    if context.state is not context.play or context.accusation_is_coming or context.picks_awaited:
        return False
    is_answered = context.view.phase != "refuting" or context.waited > STILL_THEIR_TURN
    return is_answered and not isinstance(context.play, Holding | Showing | Revealing | Opening | Announced)


def _can_stop(context: Context, overrun: float) -> bool:
    """One who has just had their answer may still win outright."""
    view, question = context.view, context.question
    if (question and question.about == "accuse") or isinstance(context.play, Holding):
        return False
    if isinstance(context.play, Judged) and (
        context.waited < STILL_THEIR_TURN or isinstance(question, Confirming)
    ):
        return False  # the verdict may have gone to the wrong player
    if view.phase == "unrefuted" and view.player in view.people:
        needed = STILL_THEIR_TURN
    else:
        needed = TOO_SOON_FOR_A_MOVE * (view.just_answered in view.people)
    return overrun > LONGEST_OVERRUN or (_is_a_lull(context) and context.waited >= needed)
