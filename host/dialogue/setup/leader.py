"""Lead the table from step to step of the set-up, and back."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.table import DealKind, Table
from grammars.en.replies import either, line
from host.dialogue.handlers import DEADLINE, Handler, handlers_of
from host.dialogue.setup import changes, lesson, machine, own_box, questions, telling
from host.dialogue.setup.dealing import Dealing, Dealt, dealable
from host.dialogue.setup.deals import Laying, Looking, first_step
from host.dialogue.setup.questions import Box, DrawInstead, Players, Resuming
from host.dialogue.setup.redealing import going_on
from host.dialogue.setup.roll_call import RollCall
from host.dialogue.setup.steps import Party, Plan, Step
from host.dialogue.setup.team import drawers
from host.dialogue.states import SECONDS_FOR_YES_OR_NO, SECONDS_TO_ANSWER, offer
from host.following.deciding import Choice
from host.following.requests import facts_in, surely
from host.messages import (
    GUEST,
    INTRODUCTION,
    UNKNOWN,
    Act,
    Asked,
    Begin,
    Cue,
    Heard,
    Listening,
    Output,
    PrivateView,
    Say,
    Seated,
)

_INFERABLE = set(
    "yes no everyone name repeat rule what_now my_piece hint step_done step_back stop_teaching next".split()
)
_ANYTIME = handlers_of(changes) | handlers_of(lesson) | handlers_of(own_box)
SECONDS_TO_BEGIN = 10.0


class SetUp:
    def __init__(self, plan: Plan, rng: Random, now: float) -> None:
        self.plan = replace(plan, mode=plan.table.mode, deal=plan.table.deal) if plan.table else plan
        self.rng = rng
        self.step = Step()
        self.prompt = 0
        self._has_waited = False
        self.met: set[str] = set()
        self._called: set[str] = set()
        """The players who have been asked for their voices."""
        self._asking_until: float | None = None
        """Until when "start again" waits for a yes."""
        self._trail: list[tuple[Step, Plan]] = []
        self._arrived_with = self.plan
        self._outputs: list[Output] = []
        self._now = self._arrived = now
        self._seated: int | None = None
        """The serial of the deal that the session was last told of."""
        self._phones = frozenset[str]()
        self._seen_on_phones: set[tuple[int, str]] = set()
        """Each deal's serial, with a seat whose present phone has been sent a secret of it."""

    # What the session sees

    @property
    def deadline(self) -> float | None:
        return self._asking_until if self.step.lasts is None else self._arrived + self.step.lasts

    @property
    def instruction(self) -> str:
        return self.step.text

    @property
    def question(self) -> Asked | None:
        if self.is_asking:
            return Asked(line("confirm_start_again"), (offer("yes"), offer("no")))
        barred = (GUEST, "no") if isinstance(self.step, Resuming) else None  # the game is its players'
        step = self.step
        return None if step.views() else Asked(step.text, step.options, barred=barred, page=step.drawing)

    @property
    def is_asking(self) -> bool:
        return self._asking_until is not None

    @property
    def is_dealing(self) -> bool:
        """Whether another deal would undo anyone's work."""
        has_just_begun = (
            not isinstance(self.previous, Dealing) and self._now - self._arrived < SECONDS_TO_BEGIN
        )
        return isinstance(self.step, Dealing) and not has_just_begun

    def deals_to(self, player: str) -> list[Dealing]:
        """The steps of any deal that is under way, or that going back would return to."""
        steps = (*(step for step, _ in self._trail), self.step)
        return [step for step in steps if isinstance(step, Dealing) and player in step.table.people]

    def holds_secrets_of(self, player: str) -> bool:
        return any(isinstance(step, Dealt) or step.has_secret(player) for step in self.deals_to(player))

    @property
    def previous(self) -> Step | None:
        return self._trail[-1][0] if self._trail else None

    @property
    def deal_in_force(self) -> DealKind:
        return self.step.table.deal if isinstance(self.step, Dealing) else self.plan.deal

    def hand(self, player: str) -> tuple[str, ...]:
        return self.step.hand(player) if isinstance(self.step, Dealing) else ()

    def open(self) -> list[Output]:
        if self.plan.unfinished and not self.plan.listed:
            self.go(Resuming(self.plan.unfinished), on="start")
        else:
            self.begin_anew()
        return self._take()

    def reopen(self) -> list[Output]:
        """The game that it began has been taken back."""
        self._arrive(self.step, line("undone"), again=True)
        return self._take()

    def listening(self, *, typed: bool = False) -> Listening:
        step, confirming = self.step, self.is_asking
        intents = (*self._handlers, *self._facts, *(("yes", "no") if confirming else ()))
        live = frozenset(intent for intent in intents if not intent.startswith("("))
        grammar = questions.with_kept_boxes(step.grammar, self.plan.boxes)
        return Listening(
            grammar, live, ("yes", "no") if confirming else step.expected, self.prompt,
            step.asks, joining_for=step.party.edition if step.party else None,
            roll_call=step.calls_the_roll and self.plan.unmet is not None,
        )  # fmt: skip

    def hear(self, heard: Heard, now: float) -> list[Output]:
        self._now, handlers, live = now, self._handlers, self.listening().live
        facts, choice = facts_in(heard, self._facts, is_asked_for=self.step.asks != "nothing more")
        acts = surely(
            heard,
            {*handlers, *live} - self._facts,
            live & _INFERABLE,
            ("yes", "everyone", *self.step.steps),
            self.step.steps,
        )
        # Others' taps turn the pages, so only an answer can come too late.
        late = heard.source.prompt not in (None, self.prompt)
        if self.is_asking and not late and self._settles_restart(acts[0]):
            return self._take()
        has_told = choice == Choice.ACT and self._told(facts)
        if self._is_an_introduction(heard, acts[0], has_told=has_told):
            self._handlers[INTRODUCTION].run(self, heard.talk)
            return self._take()
        if has_told:
            return self._take()
        in_time = (r for r in acts if r.intent in handlers and not (late and r.intent in self.step.handlers))
        if act := min(in_time, key=lambda act: act.intent != "quit", default=None):
            if "player" in act.doubts:
                self.say(either(act.players))
            elif act.doubts and act.intent not in ("choice", "suggest", "accuse"):
                self.not_understood()
            else:
                handlers[act.intent].run(self, act)
        elif self.step.lasts and heard.talk.shows(Cue.OBJECTS) and not self._has_waited:  # "Hang on."
            self._arrived, self._has_waited = now + SECONDS_TO_ANSWER, True
        elif not late and (choice == Choice.ASK or self._meant_for_the_host(acts[0])):
            self.not_understood()
        return self._take()

    def tick(self, now: float) -> list[Output]:
        self._now, is_due = now, self.deadline is not None and self.deadline <= now
        if is_due and self.is_asking:
            self._await(None)
            self.say(line("unanswered"))
        elif is_due:
            self.step.handlers[DEADLINE].run(self, Act(DEADLINE))
        return self._take()

    def can_say(self) -> list[str]:
        if question := self.question:
            own = [line("can_say_introduction")] * self.listening().roll_call
            return own + [option.label for option in question.options] or [line("can_say_seating")]
        return line("can_say_dealing").splitlines()

    def private_views(self) -> list[PrivateView]:
        return self.step.views()

    def answer_view(self, view: PrivateView, picks: Sequence[str], now: float) -> list[Output]:
        self._now = now
        self.step.answer(self, view, tuple(picks))
        return self._take()

    def note_phones(self, held: frozenset[str]) -> None:
        step, new = self.step, held - self._phones
        self._phones = held
        self._seen_on_phones = {(serial, player) for serial, player in self._seen_on_phones if player in held}
        if isinstance(step, Dealing):
            # Cards that a phone has ticked itself are no secret from it.
            watching = (new if step.table.deal == "hands" else held).intersection(step.table.people)
            self._seen_on_phones |= {(step.round.serial, p) for p in watching if step.has_secret(p)}

    def disown_phone(self, player: str) -> list[Output]:
        """The phone in this seat was not the player's. No way back leads to what it saw or said."""
        spoilt = {serial for serial, seat in self._seen_on_phones if seat == player}

        def mended(step: Step) -> Step | None:
            if not isinstance(step, Dealing):
                return step
            ticked_by_it = step.table.deal == "hands" and step.without_word_from(player).hand(player)
            return None if step.round.serial in spoilt or ticked_by_it else step.without_word_from(player)

        old = self.step
        self._trail = [(kept, plan) for step, plan in self._trail if (kept := mended(step))]
        if isinstance(old, Dealing) and old.round.serial in spoilt:
            self._arrive(
                first_step(old.table, self.rng), line("seen_by_another", player=player), again=True, on="deal"
            )
        else:
            self._arrive(mended(old) or self._trail.pop()[0], on="undo")
        return self._take()

    # What a step can do

    @property
    def party(self) -> Party:
        assert self.step.party, "the handlers that need it are live only once the box is known"
        return self.step.party

    def go(self, step: Step, *preamble: str, again: bool = False, on: str = "next") -> None:
        """Its text is said if it is new, or with `again`. `on` is the trigger in machine.py."""
        self._keep_for_undo()
        self._arrive(step, *preamble, again=again, on=on)

    def go_on(self, step: Step, news: str, on: str = "next") -> None:
        """Only the news is said."""
        self._keep_for_undo()
        self._enter(step, on)
        self.say(news)

    def take(self, *acts: Act) -> bool:
        """Returns whether anything came of these facts."""
        return telling.take(self, acts)

    def go_back(self, *preamble: str) -> None:
        step, earlier = self._trail.pop()
        self.plan = replace(earlier, boxes=self.plan.boxes)
        self._arrive(step, *preamble, again=True, on="undo")

    def pass_through(self, step: Step, on: str = "next") -> None:
        self._keep_for_undo()
        machine.check(self.step, on, step)
        self.step = step

    def begin_anew(self) -> None:
        plan = self.plan
        party = Party.at(plan.table) if plan.table else plan.listed
        if party is None:
            self.go(questions.first_question(plan), on="start")
            return
        if plan.listed and plan.unfinished:
            self.pass_through(Resuming(plan.unfinished), on="start")
        if plan.table:
            self.pass_through(Players(party), on="start")
            self.deal(replace(plan.table, deal=plan.deal))
        else:
            self.go(Players(party), on="start")

    def deal(self, table: Table, *preamble: str) -> None:
        """If the players have turned out the same, a deal that was under way goes on."""
        if awaited := self._not_called(table):
            self._called.update(awaited)
            self.go(RollCall(table, awaited), *preamble, on="deal")
            return
        self.say(*preamble)
        if table.computers and table.deal != "digital" and len(drawers(table)) < 2:
            self.say(line("no_draw_alone" if table.team else "no_draw_for_one") if table.people else "")
            table = replace(table, deal="digital")
        if table.computers and table.deal == "hands":
            self.go(DrawInstead(table), on="deal")
            return
        if not table.people:
            self._begin_without_people(first_step(table, self.rng))
            return
        if not dealable(table):
            self.say(line("cannot_tick"))
            table = replace(table, deal="draw")
        steps = (self.step, *(step for step, _ in reversed(self._trail)))
        last = next((step for step in steps if isinstance(step, Dealing)), None)
        same = going_on(last, table) if last else None
        if self.plan.told.wants_a_lesson(table):
            is_begun = same is not None and not (isinstance(same, Laying) and same.page == 0)
            self.go(lesson.Lesson(table, "dealing" if is_begun else "to_deal"), on="deal")
        elif same:
            self.go(same, on="deal")
            self.put(Seated(same.table, fresh=False))
        else:
            fresh = first_step(replace(table, dealt_from=None), self.rng)
            self.go(fresh, line("deal_again") if last else "", again=True, on="deal")

    def _not_called(self, table: Table) -> tuple[str, ...]:
        unmet = self.plan.unmet
        seats = (seat for seat in table.seats if not (seat.computer or seat.name in self._called | self.met))
        return (
            tuple(seat.name for seat in seats for _ in range(unmet(seat)))
            if unmet and table.people[1:]
            else ()
        )

    def _begin_without_people(self, step: Dealing) -> None:
        assert isinstance(step, Looking)
        self.put(Begin(step.game(step.deal, step.table.first_by_character())))

    def ask_to_restart(self) -> None:
        self._await(self._now + SECONDS_FOR_YES_OR_NO)
        self.say(line("confirm_start_again"))

    def deal_again(self, table: Table) -> None:
        self.go(
            first_step(replace(table, dealt_from=None), self.rng), line("deal_again"), again=True, on="deal"
        )

    def say(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            self.put(Say(text))

    def complain(self, problem: str) -> None:
        self.say(problem, self.step.text)

    def not_understood(self) -> None:
        self.complain(line("not_understood"))

    def put(self, output: Output) -> None:
        self._outputs.append(
            replace(output, wishes=self.plan.told.wishes) if isinstance(output, Begin) else output
        )

    @property
    def _handlers(self) -> dict[str, Handler]:
        anytime = {i: h for i, h in _ANYTIME.items() if self.step.party or i not in changes.NEED_A_PARTY}
        return anytime | self.step.handlers

    @property
    def _facts(self) -> frozenset[str]:
        """The intents that tell of the table, or ask about it."""
        unasked = () if self.plan.told.is_asked_how_long else ("time_given",)
        return (
            telling.FACTS - {"everyone", *unasked, *self.step.handlers}
            if self.step.asks not in ("", "names")
            else frozenset()
        )

    def _told(self, acts: Sequence[Act]) -> bool:
        """ "Take that back" or "start again" may come in the same breath."""
        first = [act for act in acts if act.intent in ("undo", "start_over")]
        for act in first:
            self._handlers[act.intent].run(self, act)
        if doubted := next((act for act in acts if "player" in act.doubts), None):
            self.say(either(doubted.players))
            return True
        return self.take(*(act for act in acts if not act.doubts)) or bool(first)

    def _is_an_introduction(self, heard: Heard, act: Act, *, has_told: bool) -> bool:
        """ "I'm ready" is none. "I'm Ann, and I've never played" still answers the roll call."""
        handlers, step = self._handlers, self.step
        if INTRODUCTION not in handlers or not heard.talk.shows(Cue.INTRODUCTION):
            return False
        is_awaited = isinstance(step, RollCall) and heard.talk.introduces in step.awaited
        return is_awaited if has_told else act.intent not in handlers.keys() - {INTRODUCTION}

    def _meant_for_the_host(self, act: Act) -> bool:
        # "No, she's a maid" may be the answer or other talk, so it is asked for again.
        reasoned = "yes" in self.step.expected and act.shows(Cue.YES_OR_NO)
        reasoned |= self.step.asks == "players" and bool(act.cards)  # "Thomas Scarlet" was "Tom is Scarlet"
        return act.intent == UNKNOWN or (self.question is not None and (reasoned or not act.source.spoken))

    def _await(self, deadline: float | None) -> None:
        self._asking_until, self.prompt = deadline, self.prompt + 1

    def _settles_restart(self, act: Act) -> bool:
        if act.intent == "yes" and isinstance(self.step, Dealing):
            self.deal_again(self.step.table)
        elif act.intent in ("no", "undo") or act.shows(
            Cue.REFUSES, Cue.QUESTION
        ):  # a yes would now be for that
            self._await(None)
            self.say(line("unchanged"))
        return not self.is_asking

    def _keep_for_undo(self) -> None:
        if type(self.step) not in (Step, RollCall):
            self._trail.append((self.step, self._arrived_with))

    def _arrive(self, step: Step, *preamble: str, again: bool = False, on: str = "next") -> None:
        before = self.step
        self._enter(step, on)
        is_new = again or type(before) is not type(step) or before.text != self.step.text
        self.say(*preamble, self.step.text if is_new else "")

    def _enter(self, step: Step, on: str) -> None:
        machine.check(self.step, on, step)
        self._arrived_with = self.plan
        self.prompt += not step.goes_on_from(self.step)
        if isinstance(step, Players):
            step = replace(step, aloud=bool(self.plan.unmet), as_a_team=bool(self.plan.told.team))
        self.step = replace(step, own=self.plan.boxes) if isinstance(step, Box) else step
        self._asking_until, self._arrived = None, self._now
        if isinstance(step, Dealing) and self._seated != step.round.serial:
            self._seated = step.round.serial
            self.put(Seated(step.table))

    def _take(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs
