"""Move seats between phones, at any time. Its question stands beside the game's, and drops none."""

from dataclasses import dataclass, replace

from grammars.en.replies import either, line
from host.dialogue.states import SECONDS_TO_ANSWER, YES_AND_NO
from host.following.requests import surely
from host.messages import GUEST, Act, Asked, Errand, Heard, Listening, Output, Refused, Request, Say

_ERRANDS: dict[str, Errand] = {"free_seat": "free_seat", "wrong_phone": "wrong_phone", "stand_in": "stand_in"}
INTENTS = frozenset(_ERRANDS)
_ANSWERS = frozenset(("yes", "no"))


@dataclass
class _Asking:
    text: str
    then: Request
    phones: frozenset[str] | None
    """The seats whose phones may answer, GUEST among them. None if any may, as it was asked aloud."""
    deadline: float
    aloud: bool = True
    """False once the host has said something else, which a spoken "yes" would then be for."""


class SeatRequests:
    def __init__(self, *, wake_word: bool) -> None:
        self.held = frozenset[str]()
        self.prompt = 0
        self._wake_word = wake_word
        self._asking: _Asking | None = None
        self._put_off: _Asking | None = None
        """The question of a new deal, while one about a seat is asked."""

    @property
    def deadline(self) -> float | None:
        return self._asking.deadline if self._asking else None

    @property
    def question(self) -> Asked | None:
        asking = self._asking
        return Asked(asking.text, YES_AND_NO, phones=asking.phones) if asking else None

    def listening(self, conversation: Listening, seat: str | None) -> Listening:
        live = conversation.live | (INTENTS if self.held else {"free_seat"})
        if not self._awaits(seat):
            return replace(conversation, live=live)
        return replace(conversation, live=live | _ANSWERS, expected=("yes", "no"))

    def meant_for_it(self, heard: Heard) -> Act | None:
        answers = _ANSWERS if self._awaits(heard.source.seat) else frozenset()
        act = surely(heard, INTENTS | answers, answers)[0]
        if self.takes(act):
            return act
        if not heard.source.seat and heard.blur < 0.5:  # a bare "yes" would now be for that
            self.interrupted()
        return None

    def takes(self, act: Act) -> bool:
        if act.intent in INTENTS:
            return act.addressed or not self._wake_word
        return act.intent in _ANSWERS and self._awaits(act.source.seat)

    def _awaits(self, seat: str | None) -> bool:
        """Whether an answer may come from this phone or, with none, aloud."""
        if (asking := self._asking) is None:
            return False
        return (asking.phones is None or seat in asking.phones) if seat else asking.aloud

    def interrupted(self) -> None:
        if self._asking:
            self._asking.aloud = False

    def hear(self, act: Act, now: float) -> list[Output]:
        if act.intent in INTENTS:
            return self._request(act, now)
        assert self._asking
        then = self._asking.then
        return [then if act.intent == "yes" else Say(line("unchanged"), "notice"), *self._move_on(now)]

    def ask(self, text: str, then: Request, now: float, phones: frozenset[str] | None = None) -> list[Output]:
        if self._asking and not self._asking.then.player:
            self._put_off = self._asking
        self._asking, self.prompt = _Asking(text, then, phones, now + SECONDS_TO_ANSWER), self.prompt + 1
        return [Say(text, "notice")]

    def seat_vacated(self, player: str, now: float) -> list[Output]:
        """A question about it has nothing left to ask."""
        return self._move_on(now) if self._asking and self._asking.then.player == player else []

    def forget(self) -> None:
        self._asking, self._put_off, self.prompt = None, None, self.prompt + 1

    def _move_on(self, now: float) -> list[Output]:
        earlier = self._put_off
        self.forget()
        return self.ask(earlier.text, earlier.then, now) if earlier else []

    def tick(self, now: float) -> list[Output]:
        if self.deadline is None or now < self.deadline:
            return []
        return [Say(line("unanswered"), "notice"), *self._move_on(now)]

    def _request(self, act: Act, now: float) -> list[Output]:
        if len(act.players) > 1:
            return [Say(either(act.players), "notice")]
        player, asker = act.slots["player"], act.source.seat
        if player not in self.held:
            return [Refused("no_phone"), Say(line("refuse_no_phone", player=player), "notice")]
        request = Request(_ERRANDS[act.intent], player)
        if asker == player and act.intent != "free_seat":  # a phone may always leave
            return [request]
        phones = frozenset((asker, player)) if asker else None
        question = "confirm_take_seat" if asker == GUEST else "confirm_free_seat"
        return self.ask(line(question, player=player), request, now, phones)
