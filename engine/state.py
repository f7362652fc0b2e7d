"""Where a game stands, and how each event moves it on."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine import events, flow
from engine.dealing import Deal
from engine.edition import Triple
from engine.table import Level, Table

RECENT = 100
"""Suggestions."""


@dataclass(frozen=True)
class Suggestion:
    turn: int
    player: str
    cards: Triple
    order: tuple[str, ...]
    answers: Mapping[str, bool] = field(default_factory=dict)
    """True for a player who showed a card, False for a pass. An unreported answer is absent."""
    shown: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The card that each refuter showed, where it is known."""

    @cached_property
    def public(self) -> Suggestion:
        return replace(self, shown={}) if self.shown else self

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if player not in self.answers)

    @property
    def refuters(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if self.answers.get(player))

    @property
    def unrefuted(self) -> bool:
        return not self.waiting and not self.refuters


@dataclass(frozen=True)
class Verdict:
    turn: int
    player: str
    cards: Triple
    correct: bool
    overturned: bool = False


@dataclass(frozen=True)
class State:
    table: Table
    deal: Deal
    places: tuple[str, ...]
    phase: flow.Phase = "new"
    turns: tuple[str, ...] = ()
    """Whose each turn was. The last is the present one."""
    suggestions: tuple[Suggestion, ...] = ()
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

    @property
    def lately(self) -> State:
        """The same for any real game. In an endless one, work that looks back must not grow for ever."""
        return (
            replace(self, suggestions=self.suggestions[-RECENT:]) if len(self.suggestions) > RECENT else self
        )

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
    def host_answers_next(self) -> bool:
        return self.phase == "refuting" and self.answers_for(self.suggestions[-1].waiting[0])

    def answers_for(self, player: str) -> bool:
        return self.knows_hands or player in self.computers

    def on_screen(self, asked: Suggestion, refuter: str) -> bool:
        """Whether the card passes through the host, and not across the table."""
        since = {player: turn for player, (_, turn) in self.taken_over.items()}
        pair = self.computers.keys() & {asked.player, refuter}
        return self.table.deal == "digital" or any(asked.turn >= since.get(player, 0) for player in pair)

    @property
    def told_cards(self) -> tuple[str, ...]:
        """Those that are out of the envelope only on the table's word."""
        return (*(() if self.knows_hands else self.deal.face_up), *self.revealed)

    def next_after(self, player: str) -> str | None:
        return next((other for other in self.table.after(player) if other in self.still_in), None)

    def suggestion_in(self, turn: int) -> Suggestion | None:
        place = bisect_left(self.suggestions, turn, key=_turn_of)
        return next(
            (suggestion for suggestion in self.suggestions[place : place + 1] if suggestion.turn == turn),
            None,
        )

    def latest_suggestion(self, player: str | None = None) -> Suggestion | None:
        return next((s for s in reversed(self.suggestions) if player in (None, s.player)), None)

    def verdict_on(self, player: str) -> Verdict | None:
        return next((verdict for verdict in reversed(self.verdicts) if verdict.player == player), None)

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


def begin(event: events.Started) -> State:
    return evolve(State(event.table, event.deal, event.places, seed=event.seed), event)


def evolve(state: State, event: events.Event) -> State:
    phase = flow.advance(state.phase, event, check_only=state.table.mode == "check")
    return replace(_changed(state, event), phase=phase)


def _changed(state: State, event: events.Event) -> State:
    match event:
        case events.TurnBegan(player, number):
            last = state.suggestion_in(number - 1) if state.phase != "turn" else None
            no_second_chance = last and last.unrefuted and not state.table.edition.accuse_after_suggesting
            answered = last.player if last and (last.refuters or no_second_chance) else None
            return replace(state, turns=(*state.turns[: number - 1], player), just_answered=answered)
        case events.Suggested(player, cards, order, corrects):
            earlier = state.suggestions[:-1] if corrects else state.suggestions
            made = Suggestion(state.turn, player, cards, order)
            return replace(state, suggestions=(*earlier, made), just_answered=None)
        case events.Passed(player) | events.Refuted(player):
            return _answered(state, state.turn, player, isinstance(event, events.Refuted))
        case events.Amended(player, turn, showed):
            return _answered(state, turn, player, showed)
        case events.CardShown(turn, refuter, card):
            suggestion = state.suggestion_in(turn)
            if suggestion and refuter in suggestion.refuters:  # else the answer has been taken back
                return _with(state, replace(suggestion, shown={**suggestion.shown, refuter: card}))
        case events.Accused(player, cards, correct):
            verdicts = (*state.verdicts, Verdict(state.turn, player, cards, correct))
            return replace(state, verdicts=verdicts, out=state.out if correct else state.out | {player})
        case events.Overturned(player, right):
            old = state.verdict_on(player)
            verdicts = tuple(
                replace(v, correct=right, overturned=not v.overturned) if v is old else v
                for v in state.verdicts
            )
            out = state.out - {player} if right else state.out | {player}
            return replace(state, verdicts=verdicts, out=out, winner=None)
        case events.GameOver(winner):
            return replace(state, winner=winner, just_answered=None)
        case events.Reinstated(player):
            return replace(state, out=state.out - {player})
        case events.Left(player):
            state = replace(state, left={**state.left, player: state.turn})
            if state.phase == "refuting" and player in (open_one := state.suggestions[-1]).waiting:
                return _with(state, replace(open_one, order=tuple(p for p in open_one.order if p != player)))
        case events.Revealed(card, face_up=True):
            return replace(state, deal=replace(state.deal, face_up=(*state.deal.face_up, card)))
        case events.Revealed(card):
            return replace(state, revealed={**state.revealed, card: state.turn})
        case events.Unrevealed(card):
            deal = replace(state.deal, face_up=tuple(other for other in state.deal.face_up if other != card))
            return replace(
                state, deal=deal, revealed={c: turn for c, turn in state.revealed.items() if c != card}
            )
        case events.DealtFrom(player):
            return replace(state, table=replace(state.table, dealt_from=player))
        case events.Looked():
            return replace(state, looks=(*state.looks, event))
        case events.Moved():
            return replace(state, moves=(*state.moves, event), just_answered=None)
        case events.TakenOver(player, level, cards):
            deal = replace(state.deal, hands={**state.deal.hands, player: cards})
            return replace(state, deal=deal, taken_over={**state.taken_over, player: (level, state.turn)})
        case events.SolutionTold():
            return replace(state, solution_told=True)
    return state


def _answered(state: State, turn: int, player: str, showed: bool) -> State:
    suggestion = state.suggestion_in(turn)
    if suggestion is None:
        raise ValueError(f"turn {turn} has no suggestion")
    shown = {refuter: card for refuter, card in suggestion.shown.items() if refuter != player}
    return _with(state, replace(suggestion, answers={**suggestion.answers, player: showed}, shown=shown))


def _with(state: State, changed: Suggestion) -> State:
    place, suggestions = bisect_left(state.suggestions, changed.turn, key=_turn_of), list(state.suggestions)
    suggestions[place] = changed
    return replace(state, suggestions=tuple(suggestions))


def _turn_of(suggestion: Suggestion) -> int:
    return suggestion.turn
