"""Where a game stands."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from engine import events, flow
from engine.dealing import Deal
from engine.edition import Triple
from engine.house_rules import in_force
from engine.record import Entry, Suggestion, entry_in
from engine.sharing import Sharing
from engine.table import Level, Table
from engine.turn_order import Owed, TurnChange, owed_after

RECENT = 100
"""Suggestions."""


@dataclass(frozen=True)
class Verdict:
    turn: int
    player: str
    cards: Triple
    correct: bool
    overturned: bool = False


class Call(NamedTuple):
    """A card that the computers were told to reveal."""

    card: str
    asked: tuple[str, ...]
    holder: str | None
    turn: int
    sharings: int
    """How many there had been."""


class HeadStart(NamedTuple):
    size: int
    cards: tuple[str, ...] = ()
    """There are none in another's view."""


class Limit(NamedTuple):
    """In seconds, with pauses left out."""

    length: int
    """From the moment at which a limit was first set."""
    left: int
    """When the clock was last read."""
    paced: bool = True


@dataclass(frozen=True)
class State:
    table: Table
    deal: Deal
    places: tuple[str, ...]
    phase: flow.Phase = "new"
    turns: tuple[str, ...] = ()
    """Whose each turn was. The last is the present one."""
    suggestions: tuple[Suggestion, ...] = ()
    """Those whose player and cards are all known. Nothing reasons from any other."""
    unclear: tuple[Entry, ...] = ()
    """The others."""
    verdicts: tuple[Verdict, ...] = ()
    out: frozenset[str] = frozenset()
    left: Mapping[str, int] = field(default_factory=dict)
    """The turn in which each player left."""
    revealed: Mapping[str, int] = field(default_factory=dict)
    looks: tuple[events.Looked, ...] = ()
    just_answered: str | None = None
    """The suggester whose turn the host ended at the answer, until the next player acts."""
    winner: str | None = None
    solution_told: bool = False
    seed: int = 0
    moves: tuple[events.Moved, ...] = ()
    taken_over: Mapping[str, tuple[Level, int]] = field(default_factory=dict)
    """For a seat that a computer has taken from a person, its level and the turn."""
    turn_changes: tuple[TurnChange, ...] = ()
    rule_changes: tuple[tuple[int, str], ...] = ()
    """Each with its turn. The table's edition has the rules as they now stand."""
    sharings: tuple[Sharing, ...] = ()
    """In `deal`, the others' hands include their shares, and the leaver's stays as it last was."""
    calls: tuple[Call, ...] = ()
    cleared: tuple[events.Cleared, ...] = ()
    head_starts: Mapping[str, HeadStart] = field(default_factory=dict)
    limit: Limit | None = None
    guesses: Mapping[str, Triple | None] = field(default_factory=dict)
    """The last accusations. Until they are judged, another's private one is None in a view."""
    read_out: tuple[str, ...] = ()
    """Those whose last accusations were made aloud, in that order."""
    judged_by: Triple | None = None
    """The envelope, once the last accusations have been judged against it."""
    tied: tuple[str, ...] = ()
    """Those who share the win with `winner`."""

    @property
    def lately(self) -> State:
        """The same for any real game. In an endless one, work that looks back must not grow for ever."""
        return (
            replace(self, suggestions=self.suggestions[-RECENT:]) if len(self.suggestions) > RECENT else self
        )

    @cached_property
    def record(self) -> tuple[Entry, ...]:
        """Every suggestion, in order and as last revised."""
        if not self.unclear:
            return self.suggestions
        return tuple(sorted((*self.suggestions, *self.unclear), key=lambda entry: entry.turn))

    @property
    def player(self) -> str:
        return self.turns[-1]

    @property
    def turn(self) -> int:
        return len(self.turns)

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(p for p in self.table.players if p not in self.out and p not in self.left)

    @property
    def has_a_turn(self) -> bool:
        """Whether one is being played."""
        return self.phase in ("turn", "refuting", "unrefuted")

    @property
    def is_under_way(self) -> bool:
        """The same, or the table runs its own."""
        return self.has_a_turn or self.phase == "checking"

    @property
    def winners(self) -> tuple[str, ...]:
        return (self.winner, *self.tied) if self.winner else ()

    @property
    def cleared_cards(self) -> tuple[str, ...]:
        return tuple(witness.card for witness in self.cleared)

    @cached_property
    def round(self) -> int:
        """A new one begins whenever play comes back to the first player's seat, or goes past it."""
        if not self.turns:
            return 1
        seats, alone = self.table.after(self.turns[0]), len(self.still_in) < 2
        places = [(seats.index(player) + 1) % len(seats) for player in self.turns]
        return 1 + sum(now < before or (alone and now == before) for before, now in pairwise(places))

    @property
    def is_out_of_rounds(self) -> bool:
        return 0 < self.table.rounds < self.round

    @property
    def knows_hands(self) -> bool:
        return self.table.deal != "draw"

    @cached_property
    def computers(self) -> dict[str, Level]:
        return self.table.computers | {player: level for player, (level, _) in self.taken_over.items()}

    @property
    def people(self) -> tuple[str, ...]:
        """Those who are still at the table, in or out."""
        return tuple(p for p in self.table.people if p not in self.left and p not in self.taken_over)

    @property
    def people_in(self) -> tuple[str, ...]:
        return tuple(player for player in self.people if player not in self.out)

    @property
    def has_moved(self) -> bool:
        """Whether a computer's pawn has moved in this turn."""
        return any((move.player, move.turn) == (self.player, self.turn) for move in self.moves[-1:])

    @property
    def holds_a_hand(self) -> bool:
        """Whether the host may answer a suggestion itself, which cannot be taken back."""
        return self.knows_hands or bool(self.computers)

    @property
    def host_answers_next(self) -> bool:
        return self.phase == "refuting" and self.answers_for(self.suggestions[-1].waiting[0])

    def answers_for(self, player: str) -> bool:
        return self.knows_hands or player in self.computers

    def by_computer(self, player: str, turn: int) -> bool:
        """Whether a computer had that seat in that turn."""
        return player in self.computers and turn >= self.taken_over.get(player, ("", 0))[1]

    def on_screen(self, asked: Suggestion, refuter: str) -> bool:
        """Whether the card passes through the host, and not across the table."""
        pair = asked.player, refuter
        return self.table.deal == "digital" or any(self.by_computer(player, asked.turn) for player in pair)

    def answerers(self, suggester: str | None, turn: int) -> tuple[str, ...]:
        """In order. With no suggester known, anyone may answer."""
        others = self.table.after(suggester)[:-1] if suggester else self.table.players
        return tuple(other for other in others if self.left.get(other, turn + 1) > turn)

    @property
    def told_cards(self) -> tuple[str, ...]:
        """Those that are out of the envelope only on the table's word."""
        return (*(() if self.knows_hands else self.deal.face_up), *self.revealed)

    def next_after(self, player: str) -> str | None:
        if self.owed_before and self.turns[-2] == player != self.player and self.player in self.still_in:
            return self.player  # that has been settled already
        return next(reversed(self.owed.route(player, self.still_in)), None)

    @cached_property
    def owed(self) -> Owed:
        """The extra and missed turns that are still to come."""
        return owed_after(self.turns, self.turn_changes, self.table.players, self.still_in)

    @cached_property
    def owed_before(self) -> Owed:
        """The same, as the last turn ended."""
        turns = self.turns[:-1] if self.turn_changes else ()
        return owed_after(turns, self.turn_changes, self.table.players, self.still_in)

    @property
    def skipped(self) -> tuple[str, ...]:
        """Those who missed a turn just before this one."""
        route = self.owed_before.route(self.turns[-2], self.still_in) if self.owed_before else ()
        return route[:-1] if route[-1:] == self.turns[-1:] else ()

    @property
    def is_an_extra_turn(self) -> bool:
        return self.player in self.owed_before.extra and self.turns[-2] == self.player

    @property
    def turn_is_untouched(self) -> bool:
        """Whether it follows another, and the host knows of nothing that has been done in it."""
        looked = any(look.turn == self.turn for look in self.looks)
        return (
            self.phase == "turn"
            and self.turn > 1
            and not (self.entry_in(self.turn) or self.has_moved or looked)
        )

    @property
    def house_rules(self) -> list[str]:
        return in_force(self.table.edition, [rule for _, rule in self.rule_changes])

    def everyone_shows_in(self, turn: int) -> bool:
        """A change may come up over the suggestion of the turn before, so it covers that one too."""
        later = (rule for then, rule in self.rule_changes if then > turn + 1)
        change = next((rule for rule in later if rule in ("everyone-shows", "first-shows")), None)
        return change == "first-shows" if change else self.table.edition.everyone_shows

    @cached_property
    def hand_sizes(self) -> dict[str, int]:
        """With any shares of a leaver's cards."""
        return {
            player: size + sum(sharing.counts.get(player, 0) for sharing in self.sharings)
            for player, size in self.table.hand_sizes.items()
        }

    def hand_in(self, turn: int, player: str) -> tuple[str, ...]:
        """The one from which the player answered in that turn, if it is known."""
        since = [c for s in self.sharings if s.came_after(turn, player) for c in s.shares.get(player, ())]
        return tuple(card for card in self.deal.hands.get(player, ()) if card not in since)

    @property
    def turned_up(self) -> tuple[str, ...]:
        """The leavers whose cards everyone has seen."""
        unseen = [sharing.player for sharing in self.sharings if not sharing.seen]
        return tuple(player for player in self.left if player not in unseen)

    def suggestion_in(self, turn: int) -> Suggestion | None:
        return entry_in(self.suggestions, turn)

    def entry_in(self, turn: int) -> Entry | None:
        return self.suggestion_in(turn) or entry_in(self.unclear, turn)

    def latest_suggestion(self, player: str | None = None) -> Suggestion | None:
        return next((s for s in reversed(self.suggestions) if player in (None, s.player)), None)

    def verdict_on(self, player: str) -> Verdict | None:
        return next((verdict for verdict in reversed(self.verdicts) if verdict.player == player), None)

    @property
    def named_it_first(self) -> tuple[str, ...]:
        """Those who were put out for the very cards that have won, as a wrong tick can bring about."""
        won = self.verdict_on(self.winner) if self.winner and not self.judged_by else None
        lost = (verdict.player for verdict in self.verdicts if won and verdict.cards == won.cards)
        return tuple(player for player in lost if player in self.out and player not in self.left)

    def whereabouts(self, player: str, before_turn: int) -> tuple[str, bool] | None:
        """The room where a suggestion last left the player's pawn, and whether it was called there."""
        for suggestion in reversed(self.lately.suggestions):
            own = suggestion.player == player
            if suggestion.turn < before_turn and (own or suggestion.cards[0] == self.table.character(player)):
                moved_since = player in self.turns[suggestion.turn : before_turn - 1]
                return None if moved_since else (suggestion.cards[2], not own)
        return None

    def look_owed(self, player: str) -> int | None:
        """The turn for which the player may still look at a card beside the board."""
        if not self.places or self.table.edition.two_players != "beside":
            return None
        used = {look.turn for look in self.looks}
        return next(
            (s.turn for s in self.suggestions if s.player == player and s.unrefuted and s.turn not in used),
            None,
        )
