"""Act on what a phone sends, if it is that phone's to send. All of it runs on the game's loop."""

from engine.deduction.facts import ENVELOPE
from grammars.en.replies import line
from host.dialogue import seat_requests
from host.messages import GUEST, Heard
from host.session.phones import new_token
from host.session.session import Session
from host.understanding import taps
from host.understanding.lines import typed, understand
from host.web.confirmations import Confirmations
from host.web.requests import Claim, Command, NoteChange, Rejected, Speaker

NO_SEAT = "This phone has no seat. It can watch, and ask for one."


class Desk:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.confirmations = Confirmations()

    def claim(self, token: str, claim: Claim) -> tuple[str, bool]:
        """Return the phone's token, and whether it has the seat already or must wait for consent."""
        session, player, snapshot = self._session, claim.seat, self._session.snapshot
        if player not in snapshot.players:
            raise Rejected(404, "There is no such seat.")
        if player in snapshot.computers:
            raise Rejected(409, "A computer plays that seat.")
        if self._seat_or_guest(token) != GUEST:
            raise Rejected(409, "This phone already has a seat.")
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
        self._obey(token, taps.joining(name, self._session.listening(), self._seat_or_guest(token)))

    def command(self, token: str, command: Command) -> str:
        """Like `say`, it returns the question, if the move waits for a yes."""
        session = self._session
        if command.intent == "cancel" and self._withdraw(token):
            return ""
        session.tick()
        held = self.confirmations.waiting(token, session.snapshot)
        if command.at not in (None, session.snapshot.moment, held and held.moment):
            raise Rejected(409, "The game moved on before your tap arrived. Please look again.")
        if command.at == session.snapshot.moment:  # it was tapped on another screen than the question's
            self.confirmations.drop(token)
        seat = self._seat_or_guest(token)
        return self._obey(token, taps.tapped(command.intent, command.slots, session.listening(), seat))

    def say(self, token: str, text: str) -> str:
        session, source = self._session, taps.from_the_phone_of(self._seat(token))
        session.tick()
        if not text.strip():
            return ""
        return self._obey(token, understand(typed(text, source), session.listening(typed=True)))

    def correct_speaker(self, speaker: Speaker) -> None:
        """Any screen may, as anyone could say it aloud, and the host reads back whatever it changes."""
        if speaker.player not in self._session.snapshot.people:
            raise Rejected(404, "Nobody speaks for that seat.")
        if not self._session.correct_speaker(speaker.line, speaker.player):
            raise Rejected(409, "Too much has been said since then.")

    def answer_view(self, token: str, view_id: str, picks: list[str]) -> None:
        self._session.answer_view(view_id, self._seat(token), picks)

    def note(self, token: str, change: NoteChange) -> None:
        player, phones = self._seat(token), self._session.phones
        if phones.notes(player).inherited and change.inherited:
            if change.inherited == "wipe":
                phones.change(player, marks={}, own_cards=(), handed_down=False)
            phones.change(player, inherited=False)
        try:
            self._change_notes(player, change)
        finally:
            self._session.refresh()

    def _seat(self, token: str) -> str:
        if (seat := self._seat_or_guest(token)) == GUEST:
            raise Rejected(403, NO_SEAT)
        return seat

    def _seat_or_guest(self, token: str) -> str:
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

    def _obey(self, token: str, heard: Heard) -> str:
        session, intent = self._session, heard.likeliest.intent
        if heard.source.seat == GUEST and not self._a_guest_may(heard):
            raise Rejected(403, NO_SEAT)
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
        return ""

    def _a_guest_may(self, heard: Heard) -> bool:
        """The first questions come before there is a seat to take, so any screen may help until the deal."""
        act, snapshot = heard.likeliest, self._session.snapshot
        if act.intent in seat_requests.INTENTS:
            return True
        if snapshot.question and snapshot.question.barred and act.intent not in ("yes", "repeat"):
            return False
        if snapshot.dealt or act.intent == "start_over":  # with no token, it could not be asked first
            return False
        return act.intent != "unseat" or snapshot.phones.isdisjoint(act.players)

    def _change_notes(self, player: str, change: NoteChange) -> None:
        phones, table = self._session.phones, self._session.snapshot.table
        if phones.notes(player).inherited and (change.cell is not None or change.hand is not None):
            raise Rejected(409, "First say whose the notes in this seat are.")
        if change.help:
            phones.change(player, help=change.help)
        if change.cell is not None:
            card, _, holder = change.cell.partition("/")
            if not table or card not in table.edition.ids() or holder not in (*table.players, ENVELOPE):
                raise Rejected(400, "The notebook has no such square.")
            marks = phones.notes(player).marks | {change.cell: change.mark}
            phones.change(player, marks={cell: mark for cell, mark in marks.items() if mark})
        if change.hand is not None:
            if not table or table.deal != "draw":
                raise Rejected(400, "There is no hand to tick.")
            cards, size = table.edition.ids(), table.hand_sizes[player]
            # After a change of the hands' sizes there may be too many, and they can then only be unticked.
            fewer = set(change.hand) < set(phones.notes(player).own_cards)
            if not set(change.hand) <= set(cards) or (len(change.hand) > size and not fewer):
                raise Rejected(400, f"Choose up to {size} of this game's cards.")
            phones.change(player, own_cards=tuple(card for card in cards if card in change.hand))
