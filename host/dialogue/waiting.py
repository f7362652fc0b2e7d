"""What the host is waiting for: the state of play, any question over it, and the handlers that are live."""

from collections.abc import Callable, Collection, Sequence

from engine.state import State as View
from grammars.en.replies import line
from host.dialogue.handlers import Handler, handlers_of
from host.dialogue.machine import fire
from host.dialogue.replies import Replies
from host.dialogue.states import SECONDS_TO_ANSWER, Announced, Objected, Open, Paused, Play, Question, State
from host.following.follower import Follower
from host.messages import Act, Refused, Style


class Waiting(Replies):
    def __init__(self, view: View, style: Style, owners: Sequence[object]) -> None:
        """`owners` are the modules and objects that hold handlers."""
        super().__init__(view, style)
        self.play: Play = Open()
        self.state: State = self.play
        """The state of play, or a question or a pause over it."""
        self.lapsed: Question | None = None
        """One that nobody answered in time, until anything else is said or done."""
        self.prompt = 0
        self.advise: Callable[[], str] = str
        """What to do now, at a table with beginners."""
        self.time_left: Callable[[], str] = str
        self.beginners: Collection[str] = ()
        self.questions_answered = 0
        """About the rules, or what to do."""
        self.follower = Follower()
        self._way_back: tuple[Play, float, Callable[[], None]] | None = None
        self._owners, self._handlers = owners, dict[type, dict[str, Handler]]()

    @property
    def question(self) -> Question | None:
        return self.state if isinstance(self.state, Question) else None

    @property
    def pending_speakers(self) -> tuple[str, ...]:
        """Those whose suggestion or accusation the open question may be about."""
        return self.question.speakers if self.question else ()

    @property
    def handlers(self) -> dict[str, Handler]:
        return (
            self.handlers_during(object)
            | self.handlers_during(type(self.play))
            | self.handlers_during(type(self.state))
        )

    def handlers_during(self, kind: type) -> dict[str, Handler]:
        """The intents that are live only in such a state, or that mean something else there."""
        if kind not in self._handlers:
            kinds = kind.__mro__[-2::-1] or (object,)
            self._handlers[kind] = {
                i: h for own in kinds for o in self._owners for i, h in handlers_of(o, own).items()
            }
        return self._handlers[kind]

    def obey(self, act: Act, handler: Handler | None = None) -> None:
        run, _, during = handler or self.handlers[act.intent]
        if during is object:
            run(self, act)
        else:
            run(self, self.state if isinstance(self.state, during) else self.play, act)

    def obey_as_usual(self, act: Act) -> None:
        """Whatever the state would make of it."""
        self.obey(act, self.handlers_during(object)[act.intent])

    def enter(self, trigger: str, play: Play) -> None:
        self.drop_question()
        fire(self.state, trigger, type(play))
        self.state = self.play = play

    def ask(self, question: Question) -> None:
        self.drop_question()
        if isinstance(self.play, Announced):
            self.enter("lapse", Open())
        question.since = self.now
        self._await("objection" if isinstance(question, Objected) else "question", question)
        self.say(question.text)

    def ask_again(self, question: Question, text: str) -> None:
        """An answer that was not quite enough earns the full time again."""
        question.since = self.now
        self.say(text)

    def settle_question(self) -> None:
        if self.question:
            self._await("settled", self.play)

    def drop_question(self) -> None:
        if question := self.question:
            self._await("dropped", self.play)
            self.follower.attention.unanswered()
            if question.parting:
                with self.muted(False):
                    self.say(question.parting)

    def on_undo(self, way_back: Callable[[], None]) -> None:
        """For something that is no move: "take that back" is about it, until the next move or for a short time."""
        self._way_back = self.play, self.now + SECONDS_TO_ANSWER, way_back

    def take_back_an_aside(self) -> bool:
        kept, self._way_back = self._way_back, None
        if is_fresh := kept is not None and kept[0] is self.play and self.now < kept[1]:
            assert kept
            kept[2]()
            self._way_back = None
        return is_fresh

    def pause(self) -> None:
        self._await("pause", Paused(self.state, since=self.now))

    def resume(self, pause: Paused) -> None:
        self._await("resume", pause.interrupted)

    def _await(self, trigger: str, state: State) -> None:
        fire(self.state, trigger, type(state))
        self.state, self.prompt, self.lapsed = state, self.prompt + 1, None

    @property
    def waited(self) -> float:
        """Seconds since the last move."""
        return round(self.now - self.play.since, 3)

    def standing(self) -> str:
        return self.narrator.standing(self.view)

    def waiting_for(self) -> str:
        return self.question.text if self.question else self.standing()

    def not_understood(self, apology: str = "") -> None:
        self.play.hold()
        self.say(apology or line("not_understood"), self.advise() or self.waiting_for())

    def refuse(self, reason: str, /, advice: str = "", **details: str) -> None:
        self.put(Refused(reason, why := line(f"refuse_{reason}", **details)))
        bearings = self.waiting_for() if reason in ("no_suggestion", "already_noted") else ""
        self.say(why, advice, bearings)
