"""Phones that reach the desk with no network between, so that a test can send thousands of requests."""

import json

from engine.errors import InputError
from host.web.desk import LAPTOP, Desk
from host.web.publishing import Publisher
from host.web.requests import Claim, Command, NoteChange, Rejected, SeatChange, TurnChange, ViewAnswer
from tests.support import Evening


class Room(Evening):
    def __init__(self, game=None, plan=None, **world):
        super().__init__(has_private_screen=True, **world)
        self.session.phones.in_use = True
        self.desk = Desk(self.session)
        self._publisher = Publisher(self.session, self.desk.confirmations, lambda _: None)
        self.session.world.screens.append(self._publish)
        if game:
            self.session.begin(game)
        else:
            self.session.set_up(plan)

    def _publish(self, snapshot):
        self.published = self._publisher.latest(snapshot, frozenset())

    def laptop(self):
        return Device(self, LAPTOP)

    def phone(self, seat=None):
        """With the laptop's consent, if that is needed."""
        phone = Device(self)
        if seat and phone.claim(seat) == 202:
            self.say("Butler, yes", gap=3)
        assert phone.seat == seat
        return phone


class Device:
    """Each request gives the status that the server would."""

    def __init__(self, room, token=""):
        self.room, self.token = room, token

    @property
    def message(self):
        return self.room.published.message_for(self.token)

    @property
    def view(self):
        return json.loads(self.message.removeprefix("data: "))

    @property
    def me(self):
        return self.room.published.seats.get(self.token)

    @property
    def seat(self):
        return self.me and self.me["name"]

    def claim(self, seat, **more):
        def ask(token):
            self.token, seated = self.room.desk.claim(token, Claim(seat=seat, **more))
            return not seated

        return self._send(ask)

    def tap(self, intent, at=None, **slots):
        return self._send(self.room.desk.command, Command(intent=intent, slots=slots, at=at))

    def type(self, text):
        return self._send(self.room.desk.say, text)

    def add(self, name):
        return self._send(self.room.desk.add, name)

    def answer(self, view_id, picks, seat=None):
        return self._send(self.room.desk.answer_view, ViewAnswer(id=view_id, picks=picks, seat=seat))

    def mend(self, turn, player=None, cards=(None, None, None), answers=None, **more):
        change = TurnChange(turn=turn, player=player, cards=cards, answers=answers or {}, **more)
        return self._send(self.room.desk.mend, change)

    def change_seat(self, player, **change):
        return self._send(self.room.desk.change_seat, SeatChange(player=player, **change))

    def note(self, **change):
        return self._send(self.room.desk.note, NoteChange(**change))

    def _send(self, work, *arguments):
        try:
            status = 202 if work(self.token, *arguments) else 204
        except InputError:
            status = 400
        except Rejected as rejection:
            status = rejection.status
        self.room.wait(0)
        return status
