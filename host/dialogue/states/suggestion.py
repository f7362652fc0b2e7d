"""The states of a suggestion, from its read-back until the next player acts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line, listed
from host.dialogue.handlers import handles
from host.dialogue.states.base import PATIENCE, YES_NO_PATIENCE, Draft, Play, Speakers
from host.dialogue.states.drafting import change_speaker, proceed, suspect_meant
from host.dialogue.states.questions import Paused
from host.messages import Cue, Reading

if TYPE_CHECKING:
    from host.dialogue.floor import Floor

TOO_SOON_FOR_A_MOVE = 8.0
"""Seconds in which nobody rolls, moves and speaks."""
A_MOMENT = 1.0
STILL_THINKING = 12.0
"""Seconds in which the suggester may try again, or say that they are done."""
STILL_THEIR_TURN = 20.0
"""After this long with no report of the answers, the next player may be the one who speaks."""


def differences(floor: Floor, reading: Reading) -> int:
    """How many of its cards are not those of the last suggestion."""
    return len(
        {reading.slots[kind] for kind in KINDS if kind in reading.slots}
        - set(floor.view.suggestions[-1].cards)
    )


def withdraw(floor: Floor) -> str | None:
    """Undo a suggestion that nobody has answered, with its corrections. Returns whose it was."""
    view = floor.view
    if view.phase != "refuting" or view.suggestions[-1].answers or floor.looked_since_suggesting:
        return None
    if view.player in view.computers:
        return None
    while floor.view.suggestion_in(view.turn) and floor.do(commands.Undo(), unannounced=True):
        pass
    return view.player


def _is_verbatim(floor: Floor, reading: Reading) -> bool:
    return set(KINDS) <= set(reading.slots) and not differences(floor, reading)


def _more_to_come(floor: Floor) -> bool:
    """If so, it is too soon to call the next turn."""
    return floor.picks_awaited or floor.accusation_is_coming


def _rivals(floor: Floor) -> tuple[str, ...]:
    """The last suggester and the next player, so far as they are people who are still in."""
    view, suggester = floor.view, floor.view.suggestions[-1].player
    both = suggester, view.player if view.phase == "turn" else view.next_after(suggester)
    return tuple(dict.fromkeys(player for player in both if player and player in view.people_in))


@dataclass(eq=False)
class Suggested(Play):
    brief: bool = False
    """The suggester is a computer, which needs no time to correct itself or to look at a card."""

    @handles("its_me", tapper="nobody")
    def claimed(self, floor: Floor, reading: Reading) -> None:
        if self.correctable(floor) or reading.addressed:
            floor.say(line("say_your_name"))

    def _stands(self, floor: Floor, player: str) -> None:
        """It is too late to change who showed a card."""
        too_late = "too_late_to_correct" if floor.view.knows_hands else "answer_stands"
        floor.refuse("already_noted" if player in floor.view.suggestions[-1].refuters else too_late)


@dataclass(eq=False)
class Answering(Suggested):
    """It has been read back, and the players answer in turn."""

    trigger = "suggestion"

    def accusers(self, floor: Floor) -> Speakers:
        rivals, theirs = _rivals(floor), self.within(floor, STILL_THEIR_TURN)
        if floor.view.table.edition.accuse_after_suggesting:
            return Speakers(rivals, toss_up=not theirs)
        return Speakers(rivals, toss_up=True) if theirs else Speakers(rivals[::-1])

    def correctable(self, floor: Floor) -> bool:
        return self.within(floor, PATIENCE) and floor.view.player not in floor.view.computers

    def is_echoed_by(self, floor: Floor, reading: Reading) -> bool:
        at_once = self.within(floor, TOO_SOON_FOR_A_MOVE)
        if reading.question:  # whoever asks so soon may have misheard a card
            return differences(floor, reading) <= at_once
        theirs = reading.shows(Cue.RESTATED, Cue.PROTEST) and self.within(floor, STILL_THINKING)
        theirs |= reading.shows(Cue.CONTRADICTION) and self.correctable(floor)
        return _is_verbatim(floor, reading) and (
            theirs or (reading.spoken and (at_once or bool(reading.players)))
        )

    def overhear(self, floor: Floor, talk: Reading) -> None:
        protests = talk.shows(Cue.PROTEST) and not talk.shows(Cue.IDLE)
        if protests and (self.hold() or (talk.cards and self.within(floor, STILL_THINKING))):
            floor.not_understood()

    def _draft(self, floor: Floor) -> Draft:
        last = floor.view.suggestions[-1]
        as_made = Draft(Reading("suggest", dict(zip(KINDS, last.cards, strict=True))), last.player)
        return replace(self.draft or as_made, corrects=True)

    @handles("correct", tapper="suggester")
    def correct(self, floor: Floor, reading: Reading) -> None:
        if self.correctable(floor) or reading.addressed:
            proceed(floor, self._draft(floor).amended(reading), afresh=True)

    @handles("correct_player", tapper="nobody")
    def correct_player(self, floor: Floor, reading: Reading) -> None:
        player, draft = reading.slots["player"], self._draft(floor)
        if reading.shows(Cue.PAST) and floor.view.suggestions[-1].refuters:
            self._stands(floor, player)
        elif not self.correctable(floor):
            floor.obey(replace(reading, intent="turn_of"))
        elif floor.permits(commands.SkipTo(player)):
            floor.drop_question()
            # It is withdrawn while in dispute, or the host might answer it from the hands.
            if suspect_meant(floor, reading) and withdraw(floor):
                change_speaker(floor, replace(draft, corrects=False), reading)
            else:
                proceed(floor, draft.said_by(player))


@dataclass(eq=False)
class Holding(Answering):
    """The host knows the first hand to answer, and waits a moment for corrections before it does so."""

    patience = 3.0
    held: bool = False
    """It has been given more time, which happens only once, so that talk cannot hold up the game."""
    correcting: bool = False
    """The suggester has the form open."""
    next_player: str | None = None

    @property
    def deadline(self) -> float:
        if self.brief:
            return self.since + A_MOMENT
        return self.since + (PATIENCE if self.correcting else self.patience * (3 if self.held else 1))

    def hold(self) -> bool:
        granted, self.held = not self.held, True
        return granted

    def expire(self, floor: Floor) -> None:
        if self._look(floor):  # it comes before the suggestion, so that can still be changed
            self.since, self.held, self.correcting = self.deadline, True, False
            floor.add(line("look_first_digital", player=floor.view.player))
        else:
            self.settle(floor)

    def _look(self, floor: Floor) -> bool:
        view, room = floor.view, floor.view.suggestions[-1].cards[2]
        seen = any((look.player, look.place) == (view.player, room) for look in view.looks)
        look = commands.Look(view.player, room)
        return view.table.deal == "digital" and not seen and floor.do(look, quietly=True, unannounced=True)

    def intercepts(self, floor: Floor, reading: Reading) -> bool:
        """Others' answers would bring on the host's."""
        return (
            self.correcting
            and reading.intent in ("pass", "show", "showed", "nobody")
            and not reading.addressed
        )

    def start_correcting(self, floor: Floor) -> None:
        if not self.correcting:
            self.since, self.correcting = floor.now, True
        floor.add(line("correcting", player=floor.view.player))

    def stop_correcting(self, floor: Floor) -> None:
        self.since, self.correcting, self.held = floor.now, False, False

    def settle(self, floor: Floor) -> bool:
        if self._look(floor):
            floor.say(line("look_digital", player=floor.view.player))
        floor.do(commands.NameRefuter())
        if self.next_player and (floor.view.phase, floor.view.player) != ("turn", self.next_player):
            floor.obey(Reading("turn_of", {"player": self.next_player}))
        elif self.next_player:
            floor.play.turn_taken(surely=False)
        return True

    @handles("turn_of", tapper="self")
    def hurried(self, floor: Floor, reading: Reading) -> None:
        """An answer from the hands cannot be taken back, so impatience must not bring it on."""
        if floor.permits(commands.SkipTo(reading.slots["player"])):
            self.next_player = reading.slots["player"]
            floor.say(line("one_moment"))


@dataclass(eq=False)
class Answered(Suggested):
    """Play has gone on, or may have, but the suggester can still be the one who says "I"."""

    trigger = "outcome"
    reported_at: int | None = None
    """The game's step in which the table told who showed the card."""
    guessed: bool = False
    """That was "I can show a card", which the host took for the first player waiting."""
    turn_claimed: bool = False
    suggester_done: bool = False

    def _thinking(self, floor: Floor, seconds: float) -> bool:
        return floor.view.phase == "turn" and not self.turn_claimed and self.within(floor, seconds)

    def accusers(self, floor: Floor) -> Speakers:
        rivals, allowed = _rivals(floor), floor.view.table.edition.accuse_after_suggesting
        if self._thinking(floor, TOO_SOON_FOR_A_MOVE if allowed else STILL_THINKING):
            return Speakers(rivals, toss_up=True)
        if floor.view.phase == "unrefuted":
            return Speakers(rivals[:1] if self.within(floor, STILL_THEIR_TURN) else rivals)
        return Speakers(rivals[-1:] if self.suggester_done else rivals[::-1])

    def finishers(self, floor: Floor, reading: Reading) -> tuple[str, ...]:
        """Being done is likelier said by one who has done something, so it stays in doubt for longer."""
        has_done = reading.shows(Cue.DONE) and self.within(floor, PATIENCE) and not self.suggester_done
        unsure = self._thinking(floor, STILL_THINKING) or (has_done and floor.view.phase == "turn")
        return _rivals(floor) if unsure else (floor.view.player,)

    def correctable(self, floor: Floor) -> bool:
        """The host answered by itself, so a correction deserves to be told that it is late."""
        view, last = floor.view, floor.view.suggestions[-1]
        by_the_host = any(map(view.answers_for, last.answers)) and last.player not in view.computers
        return by_the_host and self.within(floor, PATIENCE)

    def is_echoed_by(self, floor: Floor, reading: Reading) -> bool:
        view, at_once = floor.view, self.within(floor, STILL_THINKING)
        if not reading.question or self.suggester_done:
            return False
        # An answer from the hands cannot be taken back, and a turn that has not been passed must not be lost.
        costly = view.knows_hands or bool(view.computers) or view.phase == "unrefuted"
        return (_is_verbatim(floor, reading) and (costly or at_once)) or (
            costly and at_once and differences(floor, reading) < 2
        )

    def turn_taken(self, *, surely: bool) -> None:
        self.turn_claimed = True
        self.suggester_done |= surely

    def card_seen(self, floor: Floor) -> None:
        self.since = floor.now

    def card_picked(self, floor: Floor) -> None:
        self.card_seen(floor)
        if not (_more_to_come(floor) or floor.question or isinstance(floor.state, Paused)):
            self._stop_showing(floor)
            refuters = listed(floor.view.suggestions[-1].refuters)
            floor.say(floor.narrator.wording.line(floor.view, "showed", players=refuters), floor.standing())

    def _stop_showing(self, floor: Floor) -> None:
        floor.enter(
            Answered(since=self.since, turn_claimed=self.turn_claimed, suggester_done=self.suggester_done)
        )

    @handles("correct", tapper="suggester")
    def correct(self, floor: Floor, reading: Reading) -> None:
        if self.correctable(floor) or reading.addressed:
            floor.refuse("too_late_to_correct")

    @handles("correct_player", tapper="nobody")
    def correct_player(self, floor: Floor, reading: Reading) -> None:
        """With no "was" in it, "No, it's Bob" may be about whose turn it is."""
        player, past = reading.slots["player"], reading.shows(Cue.PAST)
        if (past or self.guessed) and self.mend_refuter(floor, reading):
            return
        if past and floor.view.suggestions[-1].refuters:
            self._stands(floor, player)
        else:
            floor.obey(replace(reading, intent="turn_of"))

    def mend_refuter(self, floor: Floor, reading: Reading) -> bool:
        """The name was misheard, or the host took "I can show a card" for one who had only shaken their head."""
        view, last, player = floor.view, floor.view.suggestions[-1], reading.slots["player"]
        # Much later, a plain report may be the answer to a suggestion that the host did not hear.
        seconds = (
            YES_NO_PATIENCE if self.guessed or reading.intent == "correct_player" else TOO_SOON_FOR_A_MOVE
        )
        in_time = self.reported_at == floor.last_move and self.within(floor, seconds) and view.phase == "turn"
        fits = player in set(last.order) - set(last.refuters) and not view.table.edition.everyone_shows
        theirs = reading.tapped_by in (None, last.player) or (self.guessed and player in last.waiting)
        if mendable := in_time and fits and theirs and floor.can_undo:
            floor.do(commands.Undo(), unannounced=True)
            report_refuters(floor, (player,))
        return mendable


def report_refuters(floor: Floor, players: tuple[str, ...], *, guessed: bool = False) -> None:
    if floor.do(commands.Refute(players)) and isinstance(floor.play, Answered):
        floor.play.reported_at, floor.play.guessed = floor.last_move, guessed


@dataclass(eq=False)
class Showing(Answered):
    """The host gives the card time to cross the table, or a screen, before it calls the next turn."""

    trigger = "card_to_cross"
    patience = 6.0

    @property
    def deadline(self) -> float:
        return self.since + (A_MOMENT if self.brief else self.patience)

    def is_echoed_by(self, floor: Floor, reading: Reading) -> bool:
        return (reading.spoken and _is_verbatim(floor, reading)) or super().is_echoed_by(floor, reading)

    @handles("pass", tapper="self")
    def agreed(self, floor: Floor, reading: Reading) -> None:
        """People say it though the host has said it for them."""
        if reading.addressed:
            floor.refuse("host_answers" if floor.view.knows_hands else "no_suggestion")

    def expire(self, floor: Floor) -> None:
        self._stop_showing(floor)
        if not (_more_to_come(floor) or floor.last_said.endswith(call := floor.standing())):
            floor.add(call)
