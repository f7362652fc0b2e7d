"""Act on what a screen sends, if it is that screen's to send. All of it runs on the game's loop."""

from collections.abc import Sequence

from grammars.en.card_lists import typed_out
from grammars.en.replies import line
from grammars.en.screens import words
from host.dialogue import seat_requests
from host.messages import GUEST, RESEATING, Heard, Mend, Output, PrivateView, Refused
from host.session.phones import new_token
from host.session.session import Session
from host.understanding import taps
from host.understanding.lines import typed, understand
from host.web import notes
from host.web.case_book import is_in_progress, mark_of
from host.web.confirmations import Confirmations
from host.web.requests import (
    Claim,
    Command,
    NoteChange,
    Rejected,
    SeatChange,
    Speaker,
    TurnChange,
    TypedBox,
    ViewAnswer,
)

LAPTOP = new_token()
"""It stands for the laptop's own browser, once the server has made sure of that. It is never sent to anyone."""


class Desk:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.confirmations = Confirmations()

    def claim(self, token: str, claim: Claim) -> tuple[str, bool]:
        """Return the phone's token, and whether it has the seat already or must wait for consent."""
        session, player, snapshot = self._session, claim.seat, self._session.snapshot
        if not session.phones.in_use:
            raise Rejected(409, words("phones_not_served"))
        if player not in snapshot.players:
            raise Rejected(404, words("no_such_seat"))
        if player in snapshot.computers:
            raise Rejected(409, words("a_computers_seat"))
        if self._sender(token) != GUEST:
            raise Rejected(409, words("has_a_seat"))
        if (claims := session.seat_requests.claims).get(token) == player:
            return token, False
        if player in claims.values():  # a yes could then let in the wrong one
            session.seat_requests.withdraw(player, session.world.clock())
            session.notify(line("two_claims", player=player))
            raise Rejected(409, line("two_claims", player=player))
        self._withdraw(token)
        if earlier := session.phones.seat_of(token):  # its player has been taken off the list
            session.phones.release(earlier, "wipe")
        token = new_token()
        session.deliver(
            session.seating.claim(player, token, session.conversation, wrong_phone=claim.wrong_phone)
        )
        session.refresh()
        return token, session.phones.seat_of(token) == player

    def add(self, token: str, name: str) -> None:
        self._change_the_list(token, taps.joining(name, self._session.listening(), self._sender(token)))

    def keep_box(self, token: str, typed_box: TypedBox) -> None:
        if self._session.snapshot.own_box is None:
            raise Rejected(409, words("moved_on"))
        if not all(map(str.strip, (typed_box.name, *typed_box.kinds, *typed_box.cards))):
            raise Rejected(400, words("box_unfinished"))
        self._change_the_list(token, taps.own_box(typed_out(**typed_box.model_dump()), self._sender(token)))

    def change_seat(self, token: str, change: SeatChange) -> None:
        snapshot = self._session.snapshot
        if snapshot.table or not snapshot.edition:
            raise Rejected(409, words("players_are_set"))
        if change.player not in snapshot.players:
            raise Rejected(404, words("no_such_seat"))
        if change.suspect not in (None, "", *(pawn.id for pawn in snapshot.edition.characters)):
            raise Rejected(400, words("not_of_this_game"))
        slots = {slot: str(value) for slot, value in change.model_dump(exclude_none=True).items()}
        self._change_the_list(token, taps.reseating(slots, self._sender(token)))

    def command(self, token: str, command: Command) -> str:
        """Like `say`, it returns the question, if the move waits for a yes."""
        session = self._session
        if command.intent == "cancel" and self._withdraw(token):
            return ""
        session.tick()
        held = self.confirmations.waiting(token, session.snapshot)
        if command.at not in (None, session.snapshot.moment, held and held.moment):
            raise Rejected(409, words("moved_on"))
        if command.at == session.snapshot.moment:  # it was tapped on another screen than the question's
            self.confirmations.drop(token)
        sender = self._sender(token)
        return self._obey(token, taps.tapped(command.intent, command.slots, session.listening(), sender))

    def say(self, token: str, text: str) -> str:
        session = self._session
        source = taps.from_the_phone_of(None if token == LAPTOP else self._seat(token))
        session.tick()
        if not text.strip():
            return ""
        return self._obey(token, understand(typed(text, source), session.listening(typed=True)))

    def mend(self, token: str, change: TurnChange) -> None:
        """Any screen may, as anyone could say it aloud, and the host reads back whatever it changes."""
        self._session.tick()
        view, sender = self._session.snapshot.view, self._sender(token)
        if view is None or change.turn > view.turn:
            raise Rejected(404, words("no_such_turn"))
        if change.mark not in (None, mark_of(view, change.turn)):
            raise Rejected(409, words("turn_has_changed"))
        if not change.answers.keys() <= set(view.table.players):
            raise Rejected(400, words("not_of_this_game"))
        # The host may be about to answer it from a hand.
        is_open = change.how != "insert" and is_in_progress(view, change.turn) and view.holds_a_hand
        if is_open and sender not in (None, view.player):
            raise Rejected(403, words("still_their_turn", player=view.player))
        mend = Mend(change.how, change.turn, change.player, change.cards, change.answers)
        _raise_any_refusal(self._session.mend(mend))

    def correct_speaker(self, speaker: Speaker) -> None:
        """Any screen may, as with a mend."""
        if speaker.player not in self._session.snapshot.people:
            raise Rejected(404, words("nobody_speaks_for_it"))
        if not self._session.correct_speaker(speaker.line, speaker.player):
            raise Rejected(409, words("said_too_long_ago"))

    def look(self, token: str, seat: str) -> PrivateView:
        """The laptop is sent a private view only while it asks for it."""
        if token != LAPTOP:
            raise Rejected(403, words("only_the_laptop"))
        view = next((view for view in self._session.snapshot.at_the_laptop if view.seat == seat), None)
        if view is None:
            raise Rejected(404, words("nothing_to_see"))
        return view

    def answer_view(self, token: str, answer: ViewAnswer) -> None:
        session = self._session
        if token != LAPTOP:
            notes.answer_view(session, self._seat(token), answer)
        elif (view := self.look(token, answer.seat or "")).id == answer.id:
            session.answer_view(view.id, view.seat, answer.picks)

    def note(self, token: str, change: NoteChange) -> None:
        notes.change(self._session, self._seat(token), change)

    def _seat(self, token: str) -> str:
        if (seat := self._sender(token)) is None or seat == GUEST:
            raise Rejected(403, words("no_seat"))
        return seat

    def _sender(self, token: str) -> str | None:
        """A seat, GUEST, or None for the laptop."""
        if token == LAPTOP:
            return None
        player = self._session.phones.seat_of(token)
        return player if player in self._session.snapshot.people else GUEST

    def _withdraw(self, token: str) -> bool:
        """Returns whether the phone had been asking for a seat."""
        session, asked = self._session, self._session.seat_requests.question
        if player := session.seat_requests.claims.get(token):
            session.seat_requests.withdraw(player, session.world.clock())
            if asked != session.seat_requests.question:
                session.notify(line("seat_stays", player=player))
            session.refresh()
        return bool(player)

    def _change_the_list(self, token: str, heard: Heard) -> None:
        self._check_a_guest(heard)
        self.confirmations.drop(token)
        _raise_any_refusal(self._session.heard(heard))

    def _obey(self, token: str, heard: Heard) -> str:
        session, intent = self._session, heard.likeliest.intent
        self._check_a_guest(heard)
        held = self.confirmations.waiting(token, session.snapshot)
        self.confirmations.drop(token)
        if held and intent == "yes":
            session.heard(held.heard)
        elif held and intent == "no":
            session.refresh()
        elif question := self.confirmations.hold(token, heard, session.snapshot):
            session.refresh()
            return question
        else:
            session.heard(heard)
        asked = session.snapshot.question
        return asked.text if asked and (heard.source.seat, intent) == (GUEST, "play_again") else ""

    def _check_a_guest(self, heard: Heard) -> None:
        if heard.source.seat == GUEST and not self._a_guest_may(heard):
            raise Rejected(403, words("no_seat"))

    def _a_guest_may(self, heard: Heard) -> bool:
        """The first questions come before there is a seat to take, so any screen may help until the deal."""
        act, snapshot = heard.likeliest, self._session.snapshot
        if act.intent in seat_requests.INTENTS:
            return True
        if act.intent == "play_again":  # which is then asked aloud
            return bool(snapshot.view and snapshot.view.phase == "over" and not snapshot.question)
        if snapshot.question and snapshot.question.barred and act.intent not in ("yes", "repeat"):
            return False
        # With no token, it could not be asked first.
        if snapshot.dealt or act.intent in ("start_over", "quit"):
            return False
        return act.intent not in ("unseat", RESEATING) or snapshot.phones.isdisjoint(act.players)


def _raise_any_refusal(outputs: Sequence[Output]) -> None:
    """So that the screen keeps what was filled in."""
    for output in outputs:
        if isinstance(output, Refused):
            raise Rejected(409, output.text)
