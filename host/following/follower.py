"""Follow one game: carry the accounts on line by line, and hand on what is to be done about them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from engine import commands
from engine.edition import KINDS
from host.following.accounts import Account, Guess, Position
from host.following.attention import Attention
from host.following.beam import advanced, carried_on, sharpened
from host.following.beliefs import tally
from host.following.changes import Change, Comparison, Query
from host.following.commands import as_meant, is_second_try, may_be_final, only_begins, speakers
from host.following.deciding import Choice, Decision, decide
from host.following.requests import PLAY
from host.following.scoring import Kept, fitted_weights, options
from host.messages import Act, Heard

ANSWERS = ("pass", "show", "showed", "nobody")
MOST_CHANGES = 12
LOST = 0.15
"""How likely it is each other player's turn, beside the one that is recorded."""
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

    def choose(self, kind: str, odds: float, ignored: float | None = None) -> Choice:
        decision = decide(kind, odds, self.attention.ignored if ignored is None else ignored)
        if odds > 0.05 and decision not in self.reasons.decisions:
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
        at, likeliest = position(), heard.likeliest
        if at.mark != self._mark:
            self._begin_from(at)
        if self.attention.attends and not self._beam[0].account.final and may_be_final(likeliest, at):
            accusation = replace(likeliest, intent="accuse").filled(player=at.view.player)
            self.query = Query(accusation, in_doubt=True), now
            self.attention.line(heard, now)
        elif not self._is_a_command(likeliest, at):
            yield from self._keep_up(heard, self.overhear(heard, at, now), position, now)
        else:
            yield from self._at_its_word(likeliest, heard, at, now)
            if only_begins(likeliest):  # the table may go on from it in its own words
                self.overhear(heard, at, now)
            else:
                self.attention.line(heard, now)

    def overhear(self, heard: Heard, at: Position, now: float) -> dict[str, float]:
        """Carry the accounts on, and change nothing. Returns the odds of each kind of move."""
        if at.mark != self._mark:
            self._begin_from(at)
        line = self.attention.line(heard, now)
        found = options(carried_on(self._beam), line, at, fitted_weights())
        self.attention.note(found)
        self._beam = advanced(found, line.time)
        self.reasons.accounts = [(kept.account, kept.odds) for kept in self._beam[:3]]
        oldest = min(
            (guess.line for kept in self._beam for guess in kept.account.guesses), default=line.time.line
        )
        self._written = {
            turn: guess
            for turn, guess in self._written.items()
            if guess.line >= oldest or turn == at.view.turn
        }
        return tally((option.move.kind, option.odds) for option in found)

    def _keep_up(
        self, heard: Heard, kinds: dict[str, float], position: Callable[[], Position], now: float
    ) -> Iterator[Change]:
        """Bring the record into line with the accounts."""
        at, announced = position(), False
        if kinds.get("talk", 0) < 0.5:
            self.query = None
        for _ in range(MOST_CHANGES):
            comparison = self._comparison(heard, at, kinds)
            if (change := next(comparison.changes(), None)) is None:
                for query in comparison.queries[:1]:
                    plays_on = not self.attention.attends or (query.in_doubt and self.attention.is_quick)
                    self.query = query, now + TIME_TO_SHOW_ITSELF * plays_on
                break
            yield change
            before, at, announced = at, position(), announced or change.aloud
            if at.mark == before.mark and not (at.likely and change.guess):  # it was refused
                self._begin_from(at)
                break
            if isinstance(change.deed, commands.Strike):
                del self._written[change.deed.turn]
            elif change.guess and len(at.view.record) > len(before.view.record):
                self._written[at.view.record[-1].turn] = change.guess
            elif change.guess:  # an accusation
                break
        if announced and self.attention.attends:  # such a table would speak up if the host were wrong
            self._beam = sharpened(self._beam, 1 + self.attention.heed)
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
        if not (
            self.attention.attends or self.attention.voices > 0.5 or at.accusation
        ):  # the record is only a guess
            others = (
                Kept(account.turn_of(player), LOST, time) for player in at.turns_after[account.turn][:-1]
            )
            self._beam = sharpened([*self._beam, *others], 1)
        self._written = {
            entry.turn: guess
            for entry, guess in zip(at.view.record[-1:], account.guesses, strict=False)
            if not guess.final
        }

    def _is_a_command(self, act: Act, at: Position) -> bool:
        """A listed sentence is one, if the table is to be taken at its word."""
        best, recorded = (
            self._beam[0].account,
            max((guess.line for guess in self._written.values()), default=-9),
        )
        unrecorded = any(best.named[:2]) or any(not g.final and g.line > recorded for g in best.guesses)
        mends_a_draft = act.intent == "correct" and unrecorded
        answers_a_draft = (
            act.intent in ANSWERS and at.likely and at.view.phase != "refuting" and not act.addressed
        )
        for_the_host = act.listed and (self.attention.attends or act.addressed)
        return for_the_host and act.intent in PLAY and not (mends_a_draft or answers_a_draft)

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
        costly = act.intent == "suggest" and at.view.holds_a_hand and set(KINDS) <= set(act.slots)
        choice = self.choose("hands" if costly else "listed", heard.candidates[0].odds)
        self.query = (Query(act, in_doubt=True), now) if choice == Choice.ASK else None
        if choice == Choice.ACT:
            self.attention.heeded()
            if replaces:
                yield Change(commands.Strike(at.view.turn), aloud=False)
            yield Change(replace(act, rivals=act.rivals if act.intent == "accuse" else ()))
