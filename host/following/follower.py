"""Follow one game: carry the accounts on line by line, and hand on what is to be done about them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from engine import commands
from engine.edition import KINDS
from host.following.accounts import Account, Guess, Position
from host.following.attention import Attention
from host.following.beam import advanced
from host.following.beliefs import tally
from host.following.changes import Change, Comparison, Query
from host.following.commands import as_meant, is_second_try, may_be_final, speakers
from host.following.deciding import Choice, Decision, decide
from host.following.requests import PLAY
from host.following.scoring import Kept, fitted_weights, options
from host.messages import Act, Heard

MOST_CHANGES = 12
TIME_TO_SHOW_ITSELF = 5.0
"""Seconds for which a question is held back at a table that plays on by itself, which often settles the matter."""


@dataclass
class Reasons:
    """Why the host did what it did about the last line. All of it is public."""

    heard: Heard | None = None
    accounts: list[tuple[Account, float]] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)


class Follower:
    def __init__(self) -> None:
        self.attention, self.reasons = Attention(), Reasons()
        self.query: tuple[Query, float] | None = None
        """A question that is held back, and until when."""
        self._beam: list[Kept] = []
        self._written: dict[int, Guess] = {}
        self._mark: object = None

    def choose(self, kind: str, odds: float) -> Choice:
        decision = decide(kind, odds, self.attention.ignored)
        if decision not in self.reasons.decisions:
            self.reasons.decisions.append(decision)
        return decision.choice

    def forget(self) -> None:
        """Go on from the record alone."""
        self._mark = self.query = None

    def due(self, at: Position) -> Query | None:
        held, self.query = self.query, None
        return held[0] if held and at.mark == self._mark else None

    def follow(self, heard: Heard, position: Callable[[], Position], now: float) -> Iterator[Change]:
        """Each change must have been made, or refused, before the next is asked for."""
        at, attention = position(), self.attention
        if at.mark != self._mark:
            self._begin_from(at)
        line = attention.line(heard, now)
        command, likeliest = self._command(heard), heard.likeliest
        if attention.attends and not self._beam[0].account.final and may_be_final(likeliest, at):
            self.query = (
                Query(replace(likeliest, intent="accuse").filled(player=at.view.player), in_doubt=True),
                now,
            )
            return
        # The accounts must hold a room, or the first cards, in case the table goes on from them in its own words.
        begins = command and (
            command.intent == "enter"
            or (command.intent in ("suggest", "accuse") and not set(KINDS) <= set(command.slots))
        )
        if command and not begins:
            yield from self._at_its_word(command, heard, at, now)
            return
        before_it = self._beam
        found = options(self._beam, line, at, fitted_weights())
        attention.note(found)
        self._beam, kinds = advanced(found, line.time), tally((o.move.kind, o.odds) for o in found)
        self.reasons.accounts = [(kept.account, kept.odds) for kept in self._beam[:3]]
        if command:
            self._beam, advanced_beam = before_it, self._beam
            yield from self._at_its_word(command, heard, at, now)
            self._beam = advanced_beam
            return
        oldest = min(
            (guess.line for kept in self._beam for guess in kept.account.guesses), default=line.time.line
        )
        self._written = {
            turn: guess
            for turn, guess in self._written.items()
            if guess.line >= oldest or turn == at.view.turn
        }
        if kinds.get("talk", 0) < 0.5:
            self.query = None
        for _ in range(MOST_CHANGES):
            comparison = self._comparison(heard, at, kinds)
            if (change := next(comparison.changes(), None)) is None:
                for query in comparison.queries[:1]:
                    self.query = query, now + TIME_TO_SHOW_ITSELF * (not attention.attends)
                break
            before = at
            yield change
            at = position()
            if at.mark == before.mark and not (at.likely and change.guess):  # it was refused
                self._begin_from(at)
                break
            if isinstance(change.deed, commands.Strike):
                del self._written[change.deed.turn]
            elif change.guess and len(at.view.record) > len(before.view.record):
                self._written[at.view.record[-1].turn] = change.guess
            elif change.guess:  # an accusation
                break
        # A computer's answer is in no account.
        self._mark = None if at.view.computers and at.mark != self._mark else at.mark

    def _comparison(self, heard: Heard, at: Position, kinds: dict[str, float]) -> Comparison:
        return Comparison(
            self._beam,
            at,
            self._written,
            heard.talk,
            kinds,
            self.attention.attends,
            self.attention.voices > 0.5,
            self.choose,
        )

    def _begin_from(self, at: Position) -> None:
        time, account = self.attention.time, at.as_recorded(self.attention.time.line)
        self._beam, self._mark, self.query = [Kept(account, 1, time)], at.mark, None
        self._written = {at.view.record[-1].turn: guess for guess in account.guesses if not guess.final}

    def _command(self, heard: Heard) -> Act | None:
        """A listed sentence, if the table is to be taken at its word."""
        act = heard.likeliest
        mends_a_draft = act.intent == "correct" and any(self._beam[0].account.named[:2])
        for_the_host = act.listed and (self.attention.attends or act.addressed)
        return act if for_the_host and act.intent in PLAY and not mends_a_draft else None

    def _at_its_word(self, act: Act, heard: Heard, at: Position, now: float) -> Iterator[Change]:
        comparison, best, act = self._comparison(heard, at, {}), self._beam[0].account, as_meant(act, at)
        if (
            act.intent == "suggest"
            and best.room
            and act.slots.get("room", "here") == "here"
            and "room" not in act.doubts
        ):
            act = act.filled(room=best.room[0])
        replaces = act.intent == "accuse" and is_second_try(act, at) and not at.view.suggestions[-1].answers
        odds = {at.view.player: 1.0} if replaces else speakers(act, at, comparison.holders)
        act = comparison.with_its_player(act, odds, "accuser" if act.intent == "accuse" else "speaker")
        costly = act.intent == "suggest" and at.view.knows_hands and set(KINDS) <= set(act.slots)
        choice = self.choose("hands" if costly else "listed", heard.candidates[0].odds)
        self.query = (Query(act, in_doubt=True), now) if choice == Choice.ASK else None
        if choice == Choice.ACT:
            self.attention.heeded()
            if replaces:
                yield Change(commands.Strike(at.view.turn), aloud=False)
            yield Change(replace(act, rivals=act.rivals if act.intent == "accuse" else ()))
