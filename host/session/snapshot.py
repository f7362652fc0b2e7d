"""A frozen picture of the evening, for screens that draw it from other threads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil

from engine.edition import Edition
from engine.own_box import OwnBox
from engine.record import Suggestion
from engine.state import State, Verdict
from engine.table import DealKind, Level, Seat, Table
from grammars.en.replies import line, listed
from grammars.en.screens import words
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.setup.dealing import Dealing, Dealt
from host.dialogue.setup.leader import SetUp
from host.dialogue.setup.own_box import Reading
from host.dialogue.setup.steps import Told
from host.messages import Accusation, Asked, LastSpeaker, PrivateView, Style


@dataclass(frozen=True, repr=False)
class Snapshot:
    table: Table | None = None
    """None until the list of players is closed."""
    view: State | None = None
    """The public view. None during the set-up."""
    edition: Edition | None = None
    seats: tuple[Seat, ...] = ()
    dealt: bool = True
    """Whether a deal to any of these players has begun."""
    captions: tuple[str, ...] = ()
    on_show: tuple[str, ...] = ()
    """The last reply, with any instruction, question or notice that still stands."""
    unread: tuple[str, ...] = ()
    """Earlier replies that have not had their reading time."""
    instruction: str = ""
    question: Asked | None = None
    seat_question: Asked | None = None
    can_say: tuple[str, ...] = ()
    private_views: tuple[PrivateView, ...] = ()
    """Of all seats. A screen must show each only to its own."""
    phones: frozenset[str] = frozenset()
    laptop_is_private: bool = True
    moment: str = ""
    """Changes whenever a button could come to mean something else."""
    style: Style = "plain"
    upcoming: tuple[str, ...] = ()
    """Lines that the voice may soon need."""
    paused: bool = False
    is_opening: bool = False
    """The host is setting the scene, which can be skipped."""
    last_speaker: LastSpeaker | None = None
    accusation: Accusation | None = None
    judged: str | None = None
    """The player whose verdict can still be moved."""
    may_undo: frozenset[str] | None = frozenset()
    """Whose phones can take the last step back. None for any, seated or not."""
    untouched: bool = False
    """The game has begun, but an undo would return to the set-up."""
    face_up: tuple[str, ...] | None = None
    """Those that the host has been told. None while it cannot be told any."""

    deal: DealKind = "draw"
    """The one that is in force, or that is to come."""
    clashes: frozenset[int] = frozenset()
    """Turns whose answers cannot all be true."""
    has_beginners: bool = False
    own_box: OwnBox | None = None
    """As far as it has been read out."""
    told: Told = field(default_factory=Told)
    """During the set-up."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def computers(self) -> Mapping[str, Level]:
        return self.view.computers if self.view else {s.name: s.computer for s in self.seats if s.computer}

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.computers)

    @property
    def suggestion(self) -> Suggestion | None:
        """The one being answered, or the one that ended the turn before."""
        view = self.view
        if view and view.is_under_way and view.suggestions and view.suggestions[-1].turn >= view.turn - 1:
            return view.suggestions[-1]
        return None

    @property
    def time_left(self) -> list[str]:
        """In rounds and in minutes, as far as the game is held to either."""
        view = self.view
        if view is None or not view.is_under_way:
            return []
        minutes = [words("minutes_left", minutes=ceil(view.limit.left / 60))] if view.limit else []
        if not view.table.team:
            return minutes
        rounds = view.table.rounds
        return [words("round_of", round=min(view.round, rounds), rounds=rounds), *minutes]

    @property
    def solution_is_out(self) -> bool:
        view = self.view
        return bool(view and view.phase == "over" and (view.winner or view.solution_told))

    @property
    def wrong_verdict(self) -> Verdict | None:
        """One that is still the latest news."""
        view = self.view
        verdict = view.verdicts[-1] if view and self.judged in view.out else None
        return verdict if view and verdict and not verdict.correct and view.turn <= verdict.turn + 1 else None

    @property
    def at_the_laptop(self) -> list[PrivateView]:
        """The views for which it is passed round."""
        return [view for view in self.private_views if not view.phone_only and view.seat not in self.phones]

    @property
    def awaited(self) -> dict[str, str]:
        """Those whom the table is waiting for in private, each with the line for where they act."""
        holding_up = (
            view.seat
            for view in self.private_views
            if not view.phone_only and (self.view is None or view.choices or view.seat not in self.phones)
        )
        elsewhere = "at_the_laptop" if self.laptop_is_private else "with_no_screen"
        return {player: "on_a_phone" if player in self.phones else elsewhere for player in holding_up}

    @property
    def waiting(self) -> str:
        awaited = self.awaited
        groups = {where: [p for p in awaited if awaited[p] == where] for where in awaited.values()}
        told = (line(where, players=listed(players)) for where, players in groups.items())
        return line("waiting_for", players="; ".join(told)) if groups else ""

    def standing_of(self, player: str) -> str:
        """One word for a seat: left, out, winner, turn, chosen, or nothing."""
        view = self.view
        if view is None:
            return ""
        if view.phase == "over" and player in view.winners:
            return "winner"
        if player not in view.still_in:
            return "left" if player in view.left else "out"
        if view.phase == "last_round":
            return "chosen" if player in view.guesses else ""
        return "turn" if view.turns and view.phase != "over" and player == view.player else ""

    def answer_of(self, player: str) -> str:
        """One word for a seat's part in `suggestion`: showing, showed, passed, answering, or nothing."""
        suggestion, view = self.suggestion, self.view
        if suggestion is None or view is None:
            return ""
        if suggestion.answers.get(player):
            pick = f"pick:{suggestion.turn}:{player}"
            return (
                "showing" if any(v.id == pick and not v.phone_only for v in self.private_views) else "showed"
            )
        if player in suggestion.answers:
            return "passed"
        asked = view.phase == "refuting" and not view.host_answers_next and suggestion.waiting[0] == player
        return "answering" if asked else ""


def snapshot_of(conversation: Conversation, *, with_views: bool) -> Snapshot:
    """The part of a snapshot that the conversation decides."""
    snapshot = Snapshot(
        instruction=conversation.instruction,
        question=conversation.question,
        can_say=tuple(conversation.can_say()),
        private_views=tuple(conversation.private_views()) if with_views else (),
    )
    if isinstance(conversation, Butler):
        view = conversation.view_on_show
        return replace(
            snapshot, table=view.table, edition=view.table.edition, seats=view.table.seats, view=view,
            paused=conversation.paused, is_opening=conversation.is_opening,
            accusation=conversation.accusation, judged=conversation.judged,
            may_undo=conversation.may_undo, face_up=view.deal.face_up,
            untouched=conversation.can_return_to_set_up, upcoming=conversation.upcoming,
            has_beginners=conversation.has_beginners, deal=view.table.deal,
            clashes=conversation.conflicts.turns if with_views else frozenset(),
        )  # fmt: skip
    assert isinstance(conversation, SetUp)
    step, party = conversation.step, conversation.step.party
    seats = step.table.seats if isinstance(step, Dealing) else party.seats if party else ()
    return replace(
        snapshot, table=step.table if isinstance(step, Dealing) else None, edition=party.edition if party else None,
        seats=seats, told=conversation.plan.told, may_undo=None if conversation.previous else frozenset(),
        face_up=step.deal.face_up if isinstance(step, Dealt) else None,
        deal=conversation.deal_in_force, own_box=step.box if isinstance(step, Reading) else None,
        dealt=any(conversation.deals_to(seat.name) for seat in seats),
    )  # fmt: skip
