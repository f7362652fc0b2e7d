"""Join the session to the server: publish each seat's view, and act on what phones send."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from engine.deduction.facts import ENVELOPE, Knowledge, knowledge
from engine.deduction.notebook import Help, Notebook, fill
from engine.errors import InputError
from engine.state import State
from engine.views import seen_by
from grammars.en.replies import line
from host.session.scene import Scene
from host.session.session import Session
from host.web import payloads
from host.web.requests import Command, NoteChange, Rejected
from host.web.server import Published, Server

T = TypeVar("T")


class Screens:
    """All but `ask` runs on the game's loop."""

    def __init__(
        self, session: Session, post: Callable[[Callable[[], object]], None], address: str, port: int
    ) -> None:
        self._session, self._post = session, post
        self._notebooks: dict[str, Notebook] = {}
        self._asked_for: dict[str, tuple[Knowledge, Help] | None] = {}
        self.server = Server(self, address, port)
        self.url = ""
        self.on_address: Callable[[str], None] = lambda _: None
        session.phones.in_use = True
        session.world.screens.append(self._show)

    def close(self) -> None:
        self.server.close()

    def ask(self, work: Callable[[], T]) -> Future[T]:
        """From the server's thread: have the loop do `work`."""
        outcome: Future[T] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work())
                except Rejected as rejection:
                    outcome.set_exception(rejection)

        self._post(run)
        return outcome

    def claim(self, token: str, player: str) -> str:
        session, table = self._session, self._session.scene.table
        if table is None or player not in table.players:
            raise Rejected(404, "There is no such seat.")
        if session.phones.seat_of(token):
            raise Rejected(409, "This phone already has a seat.")
        if player in session.phones.held:
            raise Rejected(409, f'That seat is taken. To move it to this phone, say "free {player}\'s seat".')
        token = session.phones.claim(player)
        session.say(line("seat_claimed", player=player))
        return token

    def command(self, token: str, command: Command) -> None:
        try:
            self._session.tapped(self._seat(token), command.intent, command.slots)
        except InputError as error:
            raise Rejected(400, str(error)) from None

    def say(self, token: str, text: str) -> None:
        self._session.typed(text, addressed=True, seat=self._seat(token))

    def answer_view(self, token: str, view_id: str, picks: list[str]) -> None:
        self._session.answer_view(view_id, self._seat(token), picks)

    def note(self, token: str, change: NoteChange) -> None:
        player, phones, table = self._seat(token), self._session.phones, self._session.scene.table
        assert table
        cards = table.edition.ids()
        if change.help:
            phones.change(player, help=change.help)
        if change.cell is not None:
            card, _, holder = change.cell.partition("/")
            if card not in cards or holder not in (*table.players, ENVELOPE):
                raise Rejected(400, "The notebook has no such square.")
            marks = phones.notes(player).marks | {change.cell: change.mark}
            phones.change(player, marks={cell: mark for cell, mark in marks.items() if mark})
        if change.hand is not None:
            if (
                table.deal != "draw"
                or not set(change.hand) <= set(cards)
                or len(change.hand) > table.hand_sizes[player]
            ):
                raise Rejected(400, f"Choose up to {table.hand_sizes[player]} of this game's cards.")
            phones.change(player, own_cards=tuple(card for card in cards if card in change.hand))
        self._session.refresh()

    def _seat(self, token: str) -> str:
        player, table = self._session.phones.seat_of(token), self._session.scene.table
        if player is None or table is None or player not in table.players:
            raise Rejected(403, "This phone has no seat.")
        return player

    def _show(self, scene: Scene) -> None:
        session, phones = self._session, self._session.phones
        if self.url != (url := f"{self.server.origin}/{phones.code}/"):
            self.url = url
            self.on_address(url)
        seats = {}
        for player in scene.phones:
            view = seen_by(session.game.state, player) if session.game else None
            self._keep_notebook(player, view)
            notes = phones.notes(player)
            seats[notes.token] = payloads.for_seat(
                scene, player, view, notes, self._notebooks.get(player, Notebook())
            )
        self.server.publish(Published(phones.code, payloads.public(scene), seats))

    def _keep_notebook(self, player: str, view: State | None) -> None:
        notes = self._session.phones.notes(player)
        wanted = None
        if view and notes.help != "off":
            wanted = knowledge(view, {player: notes.own_cards}).without_solution(), notes.help
        if wanted == self._asked_for.get(player):
            return
        self._asked_for[player] = wanted
        if wanted is None or wanted[1] == "facts":
            self._notebooks[player] = fill(*wanted) if wanted else Notebook()
            return

        def filled(notebook: Notebook) -> None:
            if self._asked_for[player] is wanted:
                self._notebooks[player] = notebook
                self._post(self._session.refresh)

        self._session.world.background(f"notebook of {player}", partial(fill, *wanted), filled)
