"""Work out the latest view for each token, and keep each seat's notebook up to date for it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from engine.deduction.facts import Knowledge
from engine.deduction.notebook import Help, Notebook, fill
from engine.state import State
from engine.views import seen_by
from grammars.en.rulebook import Rule, rules
from grammars.en.talk import politely
from host.dialogue.butler import Butler
from host.dialogue.teaching.hints import hint_for
from host.messages import Heard
from host.session.phones import Notes
from host.session.session import Session
from host.session.sightings import known_to
from host.session.snapshot import Snapshot
from host.web import payloads
from host.web.confirmations import Confirmations
from host.web.desk import LAPTOP
from host.web.payloads import Payload
from host.web.recap_page import recap_page


@dataclass(frozen=True, repr=False)
class Published:
    code: str = ""
    public: Payload = field(default_factory=dict)
    seats: dict[str, Payload] = field(default_factory=dict)
    """By token."""
    claims: dict[str, str] = field(default_factory=dict)
    """The seat that each waiting phone has asked for, by its token."""
    recap: Callable[..., str] | None = None
    """Makes the page of a game whose solution is out."""
    laptop: Payload = field(default_factory=dict)
    rules: Callable[[], list[Rule]] = list
    hints: dict[str, Callable[[], str]] = field(default_factory=dict)
    """By token. One is worked out only when it is asked for, as ten would slow every update."""

    def message_for(self, token: str) -> str:
        own = {"me": self.seats.get(token), "asksFor": self.claims.get(token)}
        return f"data: {json.dumps(self.public | own | ({'laptop': self.laptop} if token == LAPTOP else {}))}\n\n"


def _hint(state: State, player: str, notes: Notes) -> str:
    view = seen_by(state, player)
    return hint_for(view, player, known_to(view, player, notes), notes.marks)


class Publisher:
    def __init__(
        self, session: Session, confirmations: Confirmations, post: Callable[[Callable[[], object]], None]
    ) -> None:
        self._session, self._confirmations, self._post = session, confirmations, post
        self._notebooks: dict[str, Notebook] = {}
        self._asked_for: dict[str, tuple[Knowledge, Help] | None] = {}
        self._overheard: dict[str, str] = {}

    def overhear(self, heard: Heard) -> None:
        """Only the phone that heard it is shown it."""
        if channel := heard.source.channel:
            self._overheard[self._session.phones.notes(channel).token] = politely(heard.text[:200])
            if not heard.for_the_host:
                self._post(self._session.refresh)

    def latest(
        self, snapshot: Snapshot, listening: frozenset[str], laptop: Payload | None = None, **public: object
    ) -> Published:
        session, game = self._session, self._session.game
        seated = {p: session.phones.notes(p) for p in snapshot.phones.intersection(snapshot.people)}
        seats = {notes.token: self._for_seat(snapshot, player) for player, notes in seated.items()}
        hints: dict[str, Callable[[], str]] = {
            notes.token: partial(_hint, game.state, player, notes.vouched_for)
            for player, notes in seated.items()
            if game and payloads.has_a_hint(snapshot, player)
        }
        recap = (
            partial(recap_page, game.history(), session.started)
            if game and snapshot.solution_is_out
            else None
        )
        shared = payloads.public(snapshot, listening) | public
        own = payloads.for_the_laptop(snapshot) | self._confirming(LAPTOP, snapshot) | (laptop or {})
        own["hears"] = session.world.hears_the_table
        listing = partial(rules, snapshot.edition, snapshot.table) if snapshot.edition else list
        return Published(
            session.phones.code, shared, seats, session.seat_requests.claims, recap, own, listing, hints
        )

    def _confirming(self, token: str, snapshot: Snapshot) -> Payload:
        held = self._confirmations.waiting(token, snapshot)
        return {"confirming": held and {"text": held.question, "at": held.moment}}

    def _for_seat(self, snapshot: Snapshot, player: str) -> Payload:
        session, notes = self._session, self._session.phones.notes(player).vouched_for
        view = seen_by(session.game.state, player) if session.game else None
        self._keep_notebook(player, view)
        hand = session.conversation.hand(player) or notes.own_cards
        notebook = self._notebooks.get(notes.token, Notebook())
        butler = session.conversation if isinstance(session.conversation, Butler) else None
        mends = butler.mends(player) if butler else []
        return payloads.for_seat(snapshot, player, view, hand, notes, notebook, mends) | {
            "advice": butler.advice_for(player) if butler else "",
            "heard": self._overheard.get(notes.token, ""),
            **self._confirming(notes.token, snapshot),
        }

    def _keep_notebook(self, player: str, view: State | None) -> None:
        """By token: while a new one is worked out the last is shown, which must not be another phone's."""
        notes = self._session.phones.notes(player).vouched_for
        token, wanted = notes.token, None
        if view and notes.help != "off":
            wanted = known_to(view, player, notes), notes.help
        if wanted == self._asked_for.get(token):
            return
        self._asked_for[token] = wanted
        if wanted is None or wanted[1] == "facts":
            self._notebooks[token] = fill(*wanted) if wanted else Notebook()
            return

        def filled(notebook: Notebook) -> None:
            if self._asked_for[token] is wanted:
                self._notebooks[token] = notebook
                self._post(self._session.refresh)

        self._session.world.background(f"notebook of {player}", partial(fill, *wanted), filled)
