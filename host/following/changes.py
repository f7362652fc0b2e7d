"""Compare the accounts with the record, and decide what to change in it, or to ask about."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import inf, prod
from typing import NamedTuple

from engine import commands
from engine.commands import Command
from engine.edition import KINDS, PartTriple
from engine.record import Entry, Suggestion
from host.following.accounts import Guess, Position, Stage
from host.following.beliefs import Belief, Value, belief_in, counterpart, leader, tally
from host.following.commands import speakers
from host.following.deciding import Choice, decide
from host.following.scoring import Kept
from host.messages import BEYOND_DOUBT, Act, Cue

LEAST_WORTH_WEIGHING, HELD_TO = 0.1, 0.12


class Change(NamedTuple):
    deed: Act | Command
    guess: Guess | None = None
    """The one that it puts in the record."""
    aloud: bool = True


class Query(NamedTuple):
    """An act to ask about. Unless it is `in_doubt`, it only lacks a player or a card."""

    act: Act
    in_doubt: bool = False


@dataclass
class Comparison:
    beam: Sequence[Kept]
    at: Position
    written: Mapping[int, Guess]
    """The guesses that are in the record, by turn."""
    talk: Act
    kinds: Mapping[str, float]
    """The odds of each kind of move for the last line."""
    attends: bool
    voices_are_known: bool
    choose: Callable[..., Choice]
    queries: list[Query] = field(default_factory=list)

    def __post_init__(self) -> None:
        lines, best = {guess.line for guess in self.written.values()}, self.beam[0].account.guesses
        known = [counterpart(guess, best, lines) for guess in self.written.values()]
        latest = (kept.account.guesses[-1] for kept in self.beam if kept.account.guesses)
        unwritten = (
            guess for guess in (*best, *latest) if guess not in known and guess.line > max(lines, default=-9)
        )
        self._new: list[Guess] = []
        for guess in unwritten:
            apart = guess in best or not any(
                counterpart(g, [guess], lines) for g in (*self.written.values(), *self._new)
            )
            if apart and all(guess.line != other.line for other in self._new):
                self._new.append(guess)
        self._taken = lines | {guess.line for guess in self._new}

    def changes(self) -> Iterator[Change]:
        """Earlier turns first. Each is worked out against the record as it was, so only the first is to be made."""
        for turn, guess in self.written.items():
            if entry := self.at.view.entry_in(turn):
                yield from self._revision(entry, guess)
        for guess in sorted(self._new):
            yield from self._accusation(guess)
            yield from self._suggestion(guess)
        yield from self._turn()
        self._unfinished()

    def with_its_player(self, act: Act, odds: Mapping[str, float], kind: str = "speaker") -> Act:
        """If that is not sure enough, it is left in doubt between the likeliest."""
        if not odds:
            return act
        player, share = leader(odds)
        likely = tuple(other for other in odds if odds[other] >= min(0.1, share / 3))
        if self.choose(kind, share) == Choice.ACT:
            return replace(
                act.filled(player=player), rivals=tuple(other for other in likely if other != player)
            )
        return act.amended(Act("", doubts={"player": likely if likely[1:] else self.at.view.people_in}))

    @property
    def holders(self) -> dict[str, float]:
        return tally((self.at.holder(kept.account), kept.odds) for kept in self.beam)

    def _sure(
        self, kind: str, odds: Mapping[Value, float], recorded: Value | None, *, may_ask: bool = False
    ) -> Value | None:
        """What is in the record stays there while it is nearly sure enough, so that it does not flicker."""
        if not odds:
            return None
        best, share = leader({value: share + HELD_TO * (value == recorded) for value, share in odds.items()})
        ignored = 0 if may_ask else inf
        is_news = best != recorded and kind != "card"
        choice = self.choose(kind, share, ignored) if is_news else decide(kind, share, ignored).choice
        return best if choice == Choice.ACT else None

    def _brought(self, *kinds: str) -> bool:
        """Whether the last line may have been such a move. The host asks about nothing older."""
        return sum(self.kinds.get(kind, 0) for kind in kinds) > 0.2

    def _act(self, intent: str, cards: Sequence[str | None] = (), **slots: str) -> Act:
        named: dict[str, str] = {kind: card for kind, card in zip(KINDS, cards, strict=False) if card}
        return replace(self.talk, intent=intent, slots={**named, **slots})

    def _cards(self, belief: Belief, recorded: PartTriple = (None, None, None)) -> PartTriple:
        suspect, weapon, room = (
            self._sure("card", *pair) for pair in zip(belief.cards, recorded, strict=True)
        )
        return suspect, weapon, room

    def _revision(self, entry: Entry, guess: Guess) -> Iterator[Change]:
        view, belief = self.at.view, belief_in(guess, self.beam, self._taken, final=False)
        told = entry.player in view.computers or any(map(view.answers_for, entry.answers))
        is_last = entry is view.record[-1]
        if decide("second thoughts", 1 - belief.odds).choice == Choice.ACT:
            if not told and self.choose("second thoughts", 1 - belief.odds):
                yield Change(commands.Strike(entry.turn), aloud=False)
            return
        player, cards = (
            self._sure(self._speaker, belief.players, entry.player),
            self._cards(belief, entry.cards),
        )
        if told:
            player, cards = entry.player, entry.cards
        answers = dict(entry.answers)
        if not belief.is_recent and player != entry.player:  # they were put down to players by their places
            answers = {}
        for by in (by for by in view.people if by != player and belief.is_recent and not view.knows_hands):
            recorded = answers.pop(by, None)
            may_ask = self.attends and recorded is None and entry.turn == view.turn
            if (
                showed := self._sure("answer", belief.answers.get(by, {}), recorded, may_ask=may_ask)
            ) is not None:
                answers[by] = showed
        answers.pop(player or "", None)
        revise, fresh = (
            commands.Revise(entry.turn, player, cards, answers),
            is_last and self._brought("correct"),
        )
        if (player, cards) != (entry.player, entry.cards):
            odds = prod(own.get(card or "", 1) for own, card in zip(belief.cards, cards, strict=True))
            if not self.at.view.holds_a_hand or self.choose("hands", odds) == Choice.ACT:
                yield Change(
                    revise,
                    aloud=is_last and (fresh or entry.turn == view.turn) and bool(player) and all(cards),
                )
            else:
                self.queries.append(Query(self._act("correct", cards), in_doubt=True))
        elif answers != entry.answers:
            news = is_last and isinstance(entry, Suggestion) and self._brought("show")
            yield self._next_answer(entry, answers) or Change(revise, aloud=news)
        elif is_last and entry.player is None and self._brought("suggest"):
            act = self.with_its_player(
                self._act("reassign", number=str(entry.turn)), belief.players, self._speaker
            )
            self.queries += [Query(act)] * (self.choose("speaker", 0.5) == Choice.ASK)
        elif is_last and entry.turn == view.turn and view.phase == "refuting":
            self._doubts_about(entry, belief)

    def _next_answer(self, entry: Entry, answers: Mapping[str, bool]) -> Change | None:
        """If the answers only go on from where the host is waiting."""
        view = self.at.view
        if (
            view.phase != "refuting"
            or entry.turn != view.turn
            or not entry.answers.items() <= answers.items()
        ):
            return None
        people = [player for player in entry.waiting if not view.answers_for(player)]
        if shower := next((player for player in people if answers.get(player)), None):
            return Change(commands.Refute((shower,)))
        passed = list(takewhile(answers.__contains__, people))
        return (
            Change(commands.Pass(passed[0]))
            if passed
            else Change(commands.Revise(entry.turn, entry.player, entry.cards, answers), aloud=False)
        )

    def _doubts_about(self, entry: Entry, belief: Belief) -> None:
        others = {
            (kind, card): odds
            for kind, own, recorded in zip(KINDS, belief.cards, entry.cards, strict=True)
            for card, odds in own.items()
            if card != recorded
        }
        doubts = [(self._act("correct", (), **{kind: card}), odds) for (kind, card), odds in others.items()]
        for player in entry.waiting if self._brought("pass", "show", "nobody") else ():
            odds = belief.answers.get(player, {})
            doubts.append((self._act("showed", player=player), odds.get(True, 0)))
        if self._brought("nobody"):
            doubts.append((self._act("nobody"), self.kinds["nobody"]))
        elif self._brought("pass"):
            doubts.append(
                (
                    self._act("pass", player=entry.waiting[0]),
                    belief.answers.get(entry.waiting[0], {}).get(False, 0),
                )
            )
        act, odds_ = max(doubts, key=lambda doubt: doubt[1], default=(self.talk, 0))
        if self._brought("correct", "pass", "show", "nobody") and self.choose("answer", odds_) == Choice.ASK:
            self.queries.append(Query(act, in_doubt=True))

    def _suggestion(self, guess: Guess) -> Iterator[Change]:
        belief = belief_in(guess, self.beam, self._taken, final=False)
        if belief.odds < LEAST_WORTH_WEIGHING:
            return
        view, player, cards = (
            self.at.view,
            self._sure(self._speaker, belief.players, None),
            self._cards(belief),
        )
        accuser, accused = self.at.accusation or (None, ())
        read_back = player in (None, accuser) and len(set(cards) & set(accused)) > 1
        if view.phase == "checking":
            if read_back and self.choose("no accusation", belief.odds) == Choice.ACT:
                yield Change(self._act("suggest"), guess)
            return
        if self.at.view.holds_a_hand:
            odds = belief.odds * prod(
                own.get(card or "", 0) for own, card in zip(belief.cards, cards, strict=True)
            )
            in_turn = player == (view.player if view.phase == "turn" else view.next_after(view.player))
            asks_back = self.talk.shows(Cue.QUESTION) and len(self.talk.cards) < 2
            theirs = in_turn and self.talk.source.voice in (None, player) and not asks_back
            plain = theirs and self._brought("suggest") and not read_back
            choice = self.choose("hands", odds * leader(belief.players)[1] if plain else min(odds, 0.5))
        else:
            choice = self.choose("no accusation" if read_back else "suggestion", belief.odds)
        act = self._act("suggest", cards)
        if choice == Choice.ASK and self._brought("suggest", "correct", "pass", "show"):
            act = (
                act.filled(player=player)
                if player
                else self.with_its_player(act, belief.players, self._speaker)
            )
            self.queries.append(Query(act, in_doubt=bool(player)))
        elif choice == Choice.ACT and player and all(cards):
            yield Change(act.filled(player=player), guess)
        elif choice == Choice.ACT:
            yield Change(
                commands.NoteUnclear(leader(belief.players)[0], bool(player), cards), guess, aloud=False
            )

    @property
    def _speaker(self) -> str:
        return "speaker" if self.attends or self.voices_are_known else "speaker, unheeded"

    def _accusation(self, guess: Guess) -> Iterator[Change]:
        belief = belief_in(guess, self.beam, self._taken, final=True)
        unnoticed = self._brought("open") and not self.at.likely
        if belief.odds < LEAST_WORTH_WEIGHING or not (unnoticed or self._brought("accuse", "correct")):
            return
        cards, waiting = self._cards(belief), self.at.accusation
        if waiting and (cards, leader(belief.players)[0]) == waiting[::-1]:
            return
        act, choice = (
            self._accused(self._act("accuse", cards), belief.players),
            self.choose("accusation", belief.odds),
        )
        if choice == Choice.ACT:
            yield Change(act, guess)
        elif choice == Choice.ASK:
            self.queries.append(Query(act, in_doubt=True))

    def _accused(self, act: Act, players: Mapping[str, float]) -> Act:
        """A voice is checked again when it asks for the envelope. With none, a wrong name could end the game."""
        named = act.names.intersection([leader(players)[0]]) and leader(players)[1] > 0.99
        voice, sure = act.source.voice, act.source.sure_voice
        if (
            voice
            and players.get(voice, 0) > (0.25 if sure else BEYOND_DOUBT)
            and (sure or self.at.view.turns)
        ):
            return act.filled(player=voice)
        if (sure and not act.source.by_ear) or named:
            return replace(self.with_its_player(act, players), rivals=())
        if self.attends or self.at.view.phase == "checking":
            return self.with_its_player(act, speakers(act, self.at, self.holders), "accuser")
        return self.with_its_player(act, players, "accuser, unheeded")

    def _turn(self) -> Iterator[Change]:
        view, (player, odds) = self.at.view, leader(self.holders)
        busy = (
            sum(kept.odds for kept in self.beam if kept.account.final or kept.account.stage == Stage.ASKED)
            > 0.5
        )
        if (
            busy
            or self.at.accusation
            or view.phase == "checking"
            or view.host_answers_next
            or view.player in view.computers
        ):
            return
        said = self._brought("end_turn", "turn_of")
        called = said or self._brought("show")
        if said and view.owed and view.next_after(view.player) == view.player:
            again = (
                k for k in self.beam if k.account.turn == view.player and len(k.account.owed) < len(view.owed)
            )
            if self.choose("hand-over, unheeded", sum(kept.odds for kept in again)) == Choice.ACT:
                yield Change(commands.SkipTo(view.player))
        if said and player == view.player:
            player, odds = leader({**self.holders, view.player: 0})
        if player != view.player and (said or self._brought("move", "enter", "show")):
            kind = "hand-over" if self.attends else "hand-over, unheeded"
            choice, act = (
                self.choose(kind if said else "silent turn", odds),
                self._act("turn_of", player=player),
            )
            if choice == Choice.ACT:
                yield Change(act, aloud=called and (self.attends or player in view.computers))
            elif choice == Choice.ASK:
                self.queries.append(Query(act, in_doubt=True))

    def _unfinished(self) -> None:
        naming = [kept for kept in self.beam if kept.account.stage == Stage.NAMING]
        if not (naming and self._brought("suggest", "accuse")):
            return
        best = naming[0].account
        alike = [
            kept for kept in naming if (kept.account.final, kept.account.cards) == (best.final, best.cards)
        ]
        odds, players = sum(kept.odds for kept in alike), ((kept.account.turn, kept.odds) for kept in alike)
        begun = best.final or (sum(map(bool, best.cards)) > 1 and self.at.view.phase != "checking")
        if begun and self.choose("missing card", odds) == Choice.ASK:
            act = self._act(
                "accuse" if best.final else "suggest", [c[0] if len(c) == 1 else None for c in best.cards]
            )
            act = replace(
                act, doubts={kind: cards for kind, cards in zip(KINDS, best.cards, strict=True) if cards[1:]}
            )
            act = (self._accused if best.final else self.with_its_player)(act, tally(players, odds))
            unsure = (
                self.at.view.holds_a_hand and not best.final and decide("hands", odds).choice != Choice.ACT
            )
            self.queries.append(Query(act, in_doubt=unsure))
