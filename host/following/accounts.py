"""An account is one way that the last few turns may have gone. It begins from the record."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, reduce
from typing import NamedTuple

from engine.edition import KINDS, Triple
from engine.record import Entry
from engine.state import State
from engine.turn_order import Owed
from host.messages import Act

Cards = tuple[tuple[str, ...], ...]
"""For the suspect, the weapon and the room, the cards that it may be."""
NO_CARDS: Cards = ((), (), ())
NOTHING_OWED = Owed()


class Stage(StrEnum):
    WAITING = auto()  # for the player to begin
    MOVING = auto()
    NAMING = auto()  # some of the cards
    ASKED = auto()  # the suggestion is whole
    ANSWERED = auto()


class Guess(NamedTuple):
    """A suggestion, or an accusation if it is `final`."""

    line: int
    """The one at which it was made. It tells one guess from another."""
    player: str
    cards: Cards
    answers: frozenset[tuple[str, bool]] = frozenset()
    final: bool = False


class Account(NamedTuple):
    turn: str
    stage: Stage = Stage.WAITING
    guesses: tuple[Guess, ...] = ()
    named: Cards = NO_CARDS
    """In this turn so far."""
    room: tuple[str, ...] = ()
    """The one that the pawn has entered in this turn."""
    final: bool = False
    """The player has said that they are accusing,"""
    announced: bool = False
    """and did so before they named a card."""
    called: str = ""
    """The player who has been asked for an answer."""
    out: frozenset[str] = frozenset()
    """Those who have opened the envelope without the host's verdict."""
    owed: Owed = NOTHING_OWED
    """The extra and missed turns that are still to come."""

    def turn_of(self, player: str, stage: Stage = Stage.WAITING) -> "Account":
        owed = self.owed and self.owed.once_passed(self.turn, player, self.owed.seats)
        return Account(player, stage, self.guesses, out=self.out, owed=owed or NOTHING_OWED)

    @property
    def cards(self) -> Cards:
        """A suggestion may leave out the room that the pawn is in. An accusation may name any."""
        return self.named if self.final else overlaid(((), (), self.room), self.named)

    @property
    def has_asked(self) -> bool:
        return self.stage in (Stage.ASKED, Stage.ANSWERED)


@dataclass(frozen=True)
class Position:
    """Where the host has the game."""

    view: State
    accusation: tuple[str, Triple] | None = None
    """One that has been read back."""
    waited: float = 0.0
    """Seconds since the last move."""
    handed_over: bool = False
    """There is word that the next turn has begun."""
    suggester_done: bool = False
    likely: tuple[str, ...] = ()
    """Those whose suggestion or accusation the host is asking about, or has been told to expect."""

    @property
    def mark(self) -> object:
        """It changes whenever the record does."""
        view = self.view
        return (
            view.turn,
            view.turns[-1:],
            view.phase,
            view.record[-4:],
            view.people_in,
            self.accusation,
            self.handed_over,
            view.turn_changes,
        )

    @cached_property
    def people_in(self) -> tuple[str, ...]:
        return self.view.people_in

    @cached_property
    def face_up(self) -> frozenset[str]:
        return frozenset((*self.view.deal.face_up, *self.view.revealed))

    @cached_property
    def orders(self) -> dict[str, tuple[str, ...]]:
        """For each player, who answers them."""
        table, left = self.view.table, self.view.left
        return {
            player: tuple(p for p in table.after(player)[:-1] if p not in left) for player in table.players
        }

    @cached_property
    def turns_after(self) -> dict[str, tuple[str, ...]]:
        """For each player, the people whose turns follow."""
        table, people = self.view.table, self.view.people_in
        return {player: tuple(p for p in table.after(player) if p in people) for player in table.players}

    def turns_due(self, player: str, owed: Owed) -> tuple[str, ...]:
        """The same, the likeliest first. The table may ignore an extra or a missed turn, so nobody is left out."""
        people = self.turns_after[player]
        if not owed:
            return people
        again = player in owed.extra
        return tuple(
            sorted(people, key=lambda other: (not (again and other == player), other in owed.missing))
        )

    def next_after(self, player: str, account: Account) -> str:
        if account.owed and (route := account.owed.route(player, set(self.view.still_in) - account.out)):
            return route[-1]
        following = (
            p for p in self.view.table.after(player) if p in self.view.still_in and p not in account.out
        )
        return next(following, player)

    def holder(self, account: Account) -> str:
        """Whom the host would call on."""
        shown = account.stage == Stage.ANSWERED and any(showed for _, showed in account.guesses[-1].answers)
        over = shown or (
            account.stage == Stage.ANSWERED and not self.view.table.edition.accuse_after_suggesting
        )
        return self.next_after(account.turn, account) if over else account.turn

    def cards_of(self, act: Act, player: str, entered: tuple[str, ...] = ()) -> Cards:
        """What the act names, if it is this player's. "Me", "here", "same" and "mine" stand for cards."""
        view, named = self.view, []
        for place, kind in enumerate(KINDS):
            values = (act.slots[kind],) if kind in act.slots else act.doubts.get(kind, ())
            if values == ("me",):
                values = tuple(filter(None, [view.table.character(player)]))
            elif values == ("here",):
                values = entered or self.room_of(player)
            elif values in (("same",), ("mine",)):
                earlier = view.latest_suggestion(player if values == ("mine",) else act.slots.get("asker"))
                values = (earlier.cards[place],) if earlier else ()
            named.append(tuple(value for value in values if value in view.table.edition.ids(kind)))
        return tuple(named)

    def room_of(self, player: str) -> tuple[str, ...]:
        """Where a suggestion left the pawn, if its player may suggest there."""
        view = self.view
        in_turn = view.phase == "turn" and view.player == player
        room, called = view.whereabouts(player, view.turn + (not in_turn)) or ("", False)
        return (room,) if room and (view.table.edition.suggest_when_called or not called) else ()

    def as_recorded(self, line: int) -> Account:
        view = self.view
        last = view.record[-1] if view.record else None
        guesses = (
            (as_guess(last, line - 1, view.turns[last.turn - 1]),)
            if last and last.turn >= view.turn - 1
            else ()
        )
        owed = view.owed or NOTHING_OWED
        if self.accusation:
            player, cards = self.accusation
            waiting = Guess(line, player, tuple((card,) for card in cards), final=True)
            return Account(player, Stage.ASKED, (*guesses, waiting), final=True, owed=owed)
        since = [change for change in view.turn_changes if change.turn == view.turn]
        has_begun = self.handed_over or any(change.player == view.player for change in since)
        if view.just_answered and guesses and not has_begun:
            owed = reduce(Owed.with_, since, view.owed_before) or NOTHING_OWED
            return Account(view.just_answered, Stage.ANSWERED, guesses, owed=owed)
        if last and last.turn == view.turn:
            return Account(view.player, Stage.ANSWERED if last.unrefuted else Stage.ASKED, guesses, owed=owed)
        return Account(
            view.player if view.turns else view.table.players[0], Stage.WAITING, guesses, owed=owed
        )


def as_guess(entry: Entry, line: int, holder: str) -> Guess:
    cards = tuple((card,) if card else () for card in entry.cards)
    return Guess(line, entry.player or holder, cards, frozenset(entry.answers.items()))


def overlaid(earlier: Cards, later: Cards) -> Cards:
    return tuple(new or old for old, new in zip(earlier, later, strict=True))


def shared(one: Cards, other: Cards) -> int:
    return sum(bool(own) and own == theirs for own, theirs in zip(one, other, strict=True))


def clashes(one: Cards, other: Cards) -> int:
    return sum(bool(own and theirs) and own != theirs for own, theirs in zip(one, other, strict=True))
