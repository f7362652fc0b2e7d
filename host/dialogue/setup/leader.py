"""Lead the table from step to step of the set-up, and back."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.table import DealKind, Table
from grammars.en.replies import either, line
from host.dialogue.handlers import DEADLINE, Handler, handlers_of
from host.dialogue.setup import changes, questions
from host.dialogue.setup.dealing import Dealing, Dealt, dealable
from host.dialogue.setup.deals import Looking, first_step
from host.dialogue.setup.questions import DrawInstead, Players, Resuming
from host.dialogue.setup.roll_call import RollCall
from host.dialogue.setup.steps import Party, Plan, Step
from host.dialogue.states import SECONDS_FOR_YES_OR_NO, SECONDS_TO_ANSWER, offer
from host.following.requests import surely
from host.messages import (
    GUEST,
    INTRODUCTION,
    RESEATING,
    SEATING,
    UNKNOWN,
    Act,
    Asked,
    Begin,
    Cue,
    Heard,
    Listening,
    Output,
    PrivateView,
    Refused,
    Say,
    Seated,
)

_INFERABLE = {"yes", "no", "everyone", "name", "repeat"}
_IN_NO_GRAMMAR = {SEATING, RESEATING, INTRODUCTION, DEADLINE}
_ANYTIME = handlers_of(changes)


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
        self._trail: list[Step] = []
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
        return None if self.step.views() else Asked(self.step.text, self.step.options, barred=barred)

    @property
    def is_asking(self) -> bool:
        return self._asking_until is not None

    def deals_to(self, player: str) -> list[Dealing]:
        """The steps of any deal that is under way, or that going back would return to."""
        steps = (*self._trail, self.step)
        return [step for step in steps if isinstance(step, Dealing) and player in step.table.people]

    def holds_secrets_of(self, player: str) -> bool:
        return any(isinstance(step, Dealt) or step.has_secret(player) for step in self.deals_to(player))

    @property
    def previous(self) -> Step | None:
        return self._trail[-1] if self._trail else None

    @property
    def deal_in_force(self) -> DealKind:
        return self.step.table.deal if isinstance(self.step, Dealing) else self.plan.deal

    def hand(self, player: str) -> tuple[str, ...]:
        return self.step.hand(player) if isinstance(self.step, Dealing) else ()

    def open(self) -> list[Output]:
        if self.plan.unfinished and not self.plan.listed:
            self.go(Resuming(self.plan.unfinished))
        else:
            self.begin_anew()
        return self._take()

    def reopen(self) -> list[Output]:
        """The game that it began has been taken back."""
        self._arrive(self.step, line("undone"), again=True)
        return self._take()

    def listening(self, *, typed: bool = False) -> Listening:
        step, confirming = self.step, self.is_asking
        live = frozenset((*self._handlers, *(("yes", "no") if confirming else ()))) - _IN_NO_GRAMMAR
        box = step.party.edition if step.party else None
        return Listening(
            step.grammar, live, ("yes", "no") if confirming else step.expected, self.prompt,
            box if step.takes_names else None, joining_for=box,
            roll_call=step.calls_the_roll and self.plan.unmet is not None,
        )  # fmt: skip

    def hear(self, heard: Heard, now: float) -> list[Output]:
        self._now, handlers, listening = now, self._handlers, self.listening()
        acts = surely(heard, {*listening.live, *handlers}, listening.live & _INFERABLE, ("yes", "everyone"))
        # Others' taps turn the pages, so only an answer can come too late.
        late = heard.source.prompt not in (None, self.prompt)
        if self.is_asking and not late and self._settles_restart(acts[0]):
            return self._take()
        is_another_act = acts[0].intent in handlers.keys() - {INTRODUCTION}  # "I'm ready", or a newcomer
        if INTRODUCTION in handlers and heard.talk.shows(Cue.INTRODUCTION) and not is_another_act:
            handlers[INTRODUCTION].run(self, heard.talk)
            return self._take()
        live = (r for r in acts if r.intent in handlers and not (late and r.intent in self.step.handlers))
        if act := min(live, key=lambda act: act.intent != "quit", default=None):
            if "player" in act.doubts:
                self.say(either(act.players))
            elif act.doubts and act.intent not in ("choice", "suggest", "accuse"):
                self.not_understood()
            else:
                handlers[act.intent].run(self, act)
        elif self.step.lasts and heard.talk.shows(Cue.OBJECTS) and not self._has_waited:  # "Hang on."
            self._arrived, self._has_waited = now + SECONDS_TO_ANSWER, True
        elif not late and self._meant_for_the_host(acts[0]):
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
        self._trail = list(filter(None, map(mended, self._trail)))
        if isinstance(old, Dealing) and old.round.serial in spoilt:
            self._arrive(first_step(old.table, self.rng), line("seen_by_another", player=player), again=True)
        else:
            self._arrive(mended(old) or self._trail.pop())
        return self._take()

    # What a step can do

    @property
    def party(self) -> Party:
        assert self.step.party, "the handlers that need it are live only once the box is known"
        return self.step.party

    def go(self, step: Step, *preamble: str, again: bool = False) -> None:
        """Its text is said if it is new, or with `again`."""
        self._keep_for_undo()
        self._arrive(step, *preamble, again=again)

    def go_on(self, step: Step, news: str) -> None:
        """Only the news is said."""
        self._keep_for_undo()
        self._enter(step)
        self.say(news)

    def go_back(self, *preamble: str) -> None:
        self._arrive(self._trail.pop(), *preamble, again=True)

    def pass_through(self, step: Step) -> None:
        self._keep_for_undo()
        self.step = step

    def begin_anew(self) -> None:
        plan = self.plan
        party = Party(plan.table.edition, plan.table.seats) if plan.table else plan.listed
        if party is None:
            self.go(questions.first_question(plan))
            return
        if plan.listed and plan.unfinished:
            self.pass_through(Resuming(plan.unfinished))
        if plan.table:
            self.pass_through(Players(party))
            self.deal(plan.table)
        else:
            self.go(Players(party))

    def deal(self, table: Table, *preamble: str) -> None:
        """If the players have turned out the same, a deal that was under way goes on."""
        if awaited := self._not_called(table):
            self._called.update(awaited)
            self.go(RollCall(table, awaited))
            return
        self.say(*preamble)
        if table.computers and table.deal != "digital" and len(table.people) < 2:
            self.say(line("no_draw_for_one") if table.people else "")
            table = replace(table, deal="digital")
        if table.computers and table.deal == "hands":
            self.go(DrawInstead(table))
            return
        if not table.people:
            self._begin_without_people(first_step(table, self.rng))
            return
        if not dealable(table):
            self.say(line("cannot_tick"))
            table = replace(table, deal="draw")
        last = next((step for step in reversed(self._trail) if isinstance(step, Dealing)), None)
        if last and (last.party, last.table.deal) == (Party(table.edition, table.seats), table.deal):
            self.go(last)
        else:
            self.go(first_step(replace(table, dealt_from=None), self.rng), line("deal_again") if last else "")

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
        self.go(first_step(replace(table, dealt_from=None), self.rng), line("deal_again"), again=True)

    def say(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            self.put(Say(text))

    def complain(self, problem: str) -> None:
        self.say(problem, self.step.text)

    def refuse(self, problem: str) -> None:
        """The same, of a name, which its screen then keeps in the box."""
        self.put(Refused("bad_players", problem))
        self.complain(problem)

    def not_understood(self) -> None:
        self.complain(line("not_understood"))

    def put(self, output: Output) -> None:
        self._outputs.append(output)

    @property
    def _handlers(self) -> dict[str, Handler]:
        anytime = {i: h for i, h in _ANYTIME.items() if self.step.party or i not in changes.NEED_A_PARTY}
        return anytime | self.step.handlers

    def _meant_for_the_host(self, act: Act) -> bool:
        # "No, she's a maid" may be the answer or other talk, so it is asked for again.
        reasoned = "yes" in self.step.expected and act.shows(Cue.YES_OR_NO)
        reasoned |= self.step.takes_names and bool(act.cards)  # "Thomas Scarlet" was "Tom is Scarlet"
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
            self._trail.append(self.step)

    def _arrive(self, step: Step, *preamble: str, again: bool = False) -> None:
        before = self.step
        self._enter(step)
        is_new = again or type(before) is not type(step) or before.text != self.step.text
        self.say(*preamble, self.step.text if is_new else "")

    def _enter(self, step: Step) -> None:
        self.step = replace(step, aloud=bool(self.plan.unmet)) if isinstance(step, Players) else step
        self._asking_until, self._arrived, self.prompt = None, self._now, self.prompt + 1
        if isinstance(step, Dealing) and self._seated != step.round.serial:
            self._seated = step.round.serial
            self.put(Seated(step.table))

    def _take(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs
