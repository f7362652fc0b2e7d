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
from grammars.en.talk import politely
from host.messages import GUEST, Heard
from host.session.session import Session
from host.session.snapshot import Snapshot
from host.web import payloads
from host.web.certificate import Secure
from host.web.recap_page import recap_page
from host.web.requests import Command, NoteChange, Rejected
from host.web.server import Published, Server

T = TypeVar("T")


class Screens:
    """All but `ask` runs on the game's loop."""

    def __init__(
        self,
        session: Session,
        post: Callable[[Callable[[], object]], None],
        address: str,
        port: int,
        secure: Secure,
    ) -> None:
        self._session, self._post = session, post
        self._notebooks: dict[str, Notebook] = {}
        self._asked_for: dict[str, tuple[Knowledge, Help] | None] = {}
        self.server = Server(self, address, port, secure)
        self.url = ""
        self.on_address: Callable[..., None] = lambda *_: None
        """Given each address to join at, the likeliest first."""
        session.phones.in_use = True
        self._overheard: dict[str, str] = {}
        session.world.screens.append(self._show)
        session.world.witnesses.append(self._overhear)

    def close(self) -> None:
        self.server.close()

    def ask(self, work: Callable[[], T]) -> Future[T]:
        """From the server's thread: have the loop do `work`."""
        outcome: Future[T] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work())
                except InputError as error:
                    outcome.set_exception(Rejected(400, str(error)))
                except Rejected as rejection:
                    outcome.set_exception(rejection)

        self._post(run)
        return outcome

    def refresh(self) -> None:
        self._session.refresh()

    def _overhear(self, heard: Heard) -> None:
        """Only the phone that heard it is shown it."""
        if channel := heard.source.channel:
            self._overheard[self._session.phones.notes(channel).token] = politely(heard.text[:200])
            if not heard.for_the_host:
                self._post(self.refresh)

    def claim(self, token: str, player: str) -> str:
        session, players = self._session, self._session.snapshot.players
        if player not in players:
            raise Rejected(404, "There is no such seat.")
        if player in session.snapshot.computers:
            raise Rejected(409, "A computer plays that seat.")
        if (earlier := session.phones.seat_of(token)) in players:
            raise Rejected(409, "This phone already has a seat.")
        if player in session.phones.held:
            raise Rejected(409, f'That seat is taken. To move it to this phone, say "free {player}\'s seat".')
        if earlier:  # its player has been taken off the list
            session.phones.release(earlier, keep_notes=False)
        token = session.phones.claim(player)
        session.notify(line("seat_claimed", player=player))
        return token

    def add(self, token: str, name: str) -> None:
        self._session.add_player(name, self._seat_or_guest(token))

    def command(self, token: str, command: Command) -> None:
        session, seat = self._session, self._seat_or_guest(token)
        session.tick()
        if command.at not in (None, session.snapshot.moment):
            raise Rejected(409, "The game moved on before your tap arrived. Please look again.")
        if not session.may_send(seat, command.intent):
            raise Rejected(403, "This phone has no seat.")
        session.tapped(seat, command.intent, command.slots)

    def say(self, token: str, text: str) -> None:
        self._session.typed(text, addressed=True, seat=self._seat(token))

    def answer_view(self, token: str, view_id: str, picks: list[str]) -> None:
        self._session.answer_view(view_id, self._seat(token), picks)

    def note(self, token: str, change: NoteChange) -> None:
        player, phones, table = self._seat(token), self._session.phones, self._session.snapshot.table
        if change.help:
            phones.change(player, help=change.help)
        if change.inherited == "wipe":
            phones.change(player, marks={}, own_cards=())
        if change.inherited or change.cell is not None or change.hand is not None:
            phones.change(player, inherited=False)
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
        self._session.refresh()

    def _seat_or_guest(self, token: str) -> str:
        player = self._session.phones.seat_of(token)
        return player if player in self._session.snapshot.people else GUEST

    def _seat(self, token: str) -> str:
        if (seat := self._seat_or_guest(token)) == GUEST:
            raise Rejected(403, "This phone has no seat.")
        return seat

    def _show(self, snapshot: Snapshot) -> None:
        session, phones, game = self._session, self._session.phones, self._session.game
        seats = {}
        for player in snapshot.phones.intersection(snapshot.people):
            view = seen_by(game.state, player) if game else None
            self._keep_notebook(player, view)
            notes, notebook = phones.notes(player), self._notebooks.get(player, Notebook())
            hand = session.conversation.hand(player) or notes.own_cards
            seats[notes.token] = payloads.for_seat(snapshot, player, view, hand, notes, notebook) | {
                "heard": self._overheard.get(notes.token, "")
            }
        recap = (
            partial(recap_page, game.history(), session.started, served=True)
            if game and snapshot.solution_is_out
            else None
        )
        server = self.server
        https = {"port": server.https_port, "name": server.https_name} if server.https_port else None
        public = payloads.public(snapshot, server.intake.listening) | {
            "addresses": server.addresses,
            "https": https,
        }
        self.server.publish(Published(phones.code, public, seats, recap))
        urls = [self.server.url(address, phones.code) for address in self.server.addresses]
        if self.url != urls[0]:
            self.url = urls[0]
            self.on_address(*urls)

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
