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
    from host.dialogue.context import Context

TOO_SOON_FOR_A_MOVE = 8.0
"""Seconds in which nobody rolls, moves and speaks."""
A_MOMENT = 1.0
STILL_THINKING = 12.0
"""Seconds in which the suggester may try again, or say that they are done."""
STILL_THEIR_TURN = 20.0
"""After this long with no report of the answers, the next player may be the one who speaks."""


def differences(context: Context, reading: Reading) -> int:
    """How many of its cards are not those of the last suggestion."""
    return len(
        {reading.slots[kind] for kind in KINDS if kind in reading.slots}
        - set(context.view.suggestions[-1].cards)
    )


def withdraw(context: Context) -> str | None:
    """Undo a suggestion that nobody has answered, with its corrections. Returns whose it was."""
    view = context.view
    if view.phase != "refuting" or view.suggestions[-1].answers or context.looked_since_suggesting:
        return None
    if view.player in view.computers:
        return None
    while context.view.suggestion_in(view.turn) and context.do(commands.Undo(), unannounced=True):
        pass
    return view.player


def _is_verbatim(context: Context, reading: Reading) -> bool:
    return set(KINDS) <= set(reading.slots) and not differences(context, reading)


def _more_to_come(context: Context) -> bool:
    """If so, it is too soon to call the next turn."""
    return context.picks_awaited or context.accusation_is_coming


def _rivals(context: Context) -> tuple[str, ...]:
    """The last suggester and the next player, so far as they are people who are still in."""
    view, suggester = context.view, context.view.suggestions[-1].player
    both = suggester, view.player if view.phase == "turn" else view.next_after(suggester)
    return tuple(dict.fromkeys(player for player in both if player and player in view.people_in))


@dataclass(eq=False)
class Suggested(Play):
    brief: bool = False
    """The suggester is a computer, which needs no time to correct itself or to look at a card."""

    @handles("its_me", tapper="nobody")
    def claimed(self, context: Context, reading: Reading) -> None:
        if self.correctable(context) or reading.addressed:
            context.say(line("say_your_name"))

    def _stands(self, context: Context, player: str) -> None:
        """It is too late to change who showed a card."""
        too_late = "too_late_to_correct" if context.view.knows_hands else "answer_stands"
        context.refuse("already_noted" if player in context.view.suggestions[-1].refuters else too_late)


@dataclass(eq=False)
class Answering(Suggested):
    """It has been read back, and the players answer in turn."""

    trigger = "suggestion"

    def accusers(self, context: Context) -> Speakers:
        rivals, theirs = _rivals(context), self.within(context, STILL_THEIR_TURN)
        if context.view.table.edition.accuse_after_suggesting:
            return Speakers(rivals, toss_up=not theirs)
        return Speakers(rivals, toss_up=True) if theirs else Speakers(rivals[::-1])

    def correctable(self, context: Context) -> bool:
        return self.within(context, PATIENCE) and context.view.player not in context.view.computers

    def is_echoed_by(self, context: Context, reading: Reading) -> bool:
        at_once = self.within(context, TOO_SOON_FOR_A_MOVE)
        if reading.question:  # whoever asks so soon may have misheard a card
            return differences(context, reading) <= at_once
        theirs = reading.shows(Cue.RESTATED, Cue.PROTEST) and self.within(context, STILL_THINKING)
        theirs |= reading.shows(Cue.CONTRADICTION) and self.correctable(context)
        return _is_verbatim(context, reading) and (
            theirs or (reading.spoken and (at_once or bool(reading.players)))
        )

    def overhear(self, context: Context, talk: Reading) -> None:
        protests = talk.shows(Cue.PROTEST) and not talk.shows(Cue.IDLE)
        if protests and (self.hold() or (talk.cards and self.within(context, STILL_THINKING))):
            context.not_understood()

    def _draft(self, context: Context) -> Draft:
        last = context.view.suggestions[-1]
        as_made = Draft(Reading("suggest", dict(zip(KINDS, last.cards, strict=True))), last.player)
        return replace(self.draft or as_made, corrects=True)

    @handles("correct", tapper="suggester")
    def correct(self, context: Context, reading: Reading) -> None:
        if self.correctable(context) or reading.addressed:
            proceed(context, self._draft(context).amended(reading), afresh=True)

    @handles("correct_player", tapper="nobody")
    def correct_player(self, context: Context, reading: Reading) -> None:
        player, draft = reading.slots["player"], self._draft(context)
        if reading.shows(Cue.PAST) and context.view.suggestions[-1].refuters:
            self._stands(context, player)
        elif not self.correctable(context):
            context.obey(replace(reading, intent="turn_of"))
        elif context.permits(commands.SkipTo(player)):
            context.drop_question()
            # It is withdrawn while in dispute, or the host might answer it from the hands.
            if suspect_meant(context, reading) and withdraw(context):
                change_speaker(context, replace(draft, corrects=False), reading)
            else:
                proceed(context, draft.said_by(player))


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

    def expire(self, context: Context) -> None:
        if self._look(context):  # it comes before the suggestion, so that can still be changed
            self.since, self.held, self.correcting = self.deadline, True, False
            context.add(line("look_first_digital", player=context.view.player))
        else:
            self.settle(context)

    def _look(self, context: Context) -> bool:
        view, room = context.view, context.view.suggestions[-1].cards[2]
        seen = any((look.player, look.place) == (view.player, room) for look in view.looks)
        look = commands.Look(view.player, room)
        return view.table.deal == "digital" and not seen and context.do(look, quietly=True, unannounced=True)

    def intercepts(self, context: Context, reading: Reading) -> bool:
        """Others' answers would bring on the host's."""
        return (
            self.correcting
            and reading.intent in ("pass", "show", "showed", "nobody")
            and not reading.addressed
        )

    def start_correcting(self, context: Context) -> None:
        if not self.correcting:
            self.since, self.correcting = context.now, True
        context.add(line("correcting", player=context.view.player))

    def stop_correcting(self, context: Context) -> None:
        self.since, self.correcting, self.held = context.now, False, False

    def settle(self, context: Context) -> bool:
        if self._look(context):
            context.say(line("look_digital", player=context.view.player))
        context.do(commands.NameRefuter())
        if self.next_player and (context.view.phase, context.view.player) != ("turn", self.next_player):
            context.obey(Reading("turn_of", {"player": self.next_player}))
        elif self.next_player:
            context.play.turn_taken(surely=False)
        return True

    @handles("turn_of", tapper="self")
    def hurried(self, context: Context, reading: Reading) -> None:
        """An answer from the hands cannot be taken back, so impatience must not bring it on."""
        if context.permits(commands.SkipTo(reading.slots["player"])):
            self.next_player = reading.slots["player"]
            context.say(line("one_moment"))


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

    def _thinking(self, context: Context, seconds: float) -> bool:
        return context.view.phase == "turn" and not self.turn_claimed and self.within(context, seconds)

    def accusers(self, context: Context) -> Speakers:
        rivals, allowed = _rivals(context), context.view.table.edition.accuse_after_suggesting
        if self._thinking(context, TOO_SOON_FOR_A_MOVE if allowed else STILL_THINKING):
            return Speakers(rivals, toss_up=True)
        if context.view.phase == "unrefuted":
            return Speakers(rivals[:1] if self.within(context, STILL_THEIR_TURN) else rivals)
        return Speakers(rivals[-1:] if self.suggester_done else rivals[::-1])

    def finishers(self, context: Context, reading: Reading) -> tuple[str, ...]:
        """Being done is likelier said by one who has done something, so it stays in doubt for longer."""
        has_done = reading.shows(Cue.DONE) and self.within(context, PATIENCE) and not self.suggester_done
        unsure = self._thinking(context, STILL_THINKING) or (has_done and context.view.phase == "turn")
        return _rivals(context) if unsure else (context.view.player,)

    def correctable(self, context: Context) -> bool:
        """The host answered by itself, so a correction deserves to be told that it is late."""
        view, last = context.view, context.view.suggestions[-1]
        by_the_host = any(map(view.answers_for, last.answers)) and last.player not in view.computers
        return by_the_host and self.within(context, PATIENCE)

    def is_echoed_by(self, context: Context, reading: Reading) -> bool:
        view, at_once = context.view, self.within(context, STILL_THINKING)
        if not reading.question or self.suggester_done:
            return False
        # An answer from the hands cannot be taken back, and a turn that has not been passed must not be lost.
        costly = view.knows_hands or bool(view.computers) or view.phase == "unrefuted"
        return (_is_verbatim(context, reading) and (costly or at_once)) or (
            costly and at_once and differences(context, reading) < 2
        )

    def turn_taken(self, *, surely: bool) -> None:
        self.turn_claimed = True
        self.suggester_done |= surely

    def card_seen(self, context: Context) -> None:
        self.since = context.now

    def card_picked(self, context: Context) -> None:
        self.card_seen(context)
        if not (_more_to_come(context) or context.question or isinstance(context.state, Paused)):
            self._stop_showing(context)
            refuters = listed(context.view.suggestions[-1].refuters)
            context.say(
                context.narrator.wording.line(context.view, "showed", players=refuters), context.standing()
            )

    def _stop_showing(self, context: Context) -> None:
        context.enter(
            Answered(since=self.since, turn_claimed=self.turn_claimed, suggester_done=self.suggester_done)
        )

    @handles("correct", tapper="suggester")
    def correct(self, context: Context, reading: Reading) -> None:
        if self.correctable(context) or reading.addressed:
            context.refuse("too_late_to_correct")

    @handles("correct_player", tapper="nobody")
    def correct_player(self, context: Context, reading: Reading) -> None:
        """With no "was" in it, "No, it's Bob" may be about whose turn it is."""
        player, past = reading.slots["player"], reading.shows(Cue.PAST)
        if (past or self.guessed) and self.mend_refuter(context, reading):
            return
        if past and context.view.suggestions[-1].refuters:
            self._stands(context, player)
        else:
            context.obey(replace(reading, intent="turn_of"))

    def mend_refuter(self, context: Context, reading: Reading) -> bool:
        """The name was misheard, or the host took "I can show a card" for one who had only shaken their head."""
        view, last, player = context.view, context.view.suggestions[-1], reading.slots["player"]
        # Much later, a plain report may be the answer to a suggestion that the host did not hear.
        seconds = (
            YES_NO_PATIENCE if self.guessed or reading.intent == "correct_player" else TOO_SOON_FOR_A_MOVE
        )
        in_time = (
            self.reported_at == context.last_move and self.within(context, seconds) and view.phase == "turn"
        )
        fits = player in set(last.order) - set(last.refuters) and not view.table.edition.everyone_shows
        theirs = reading.tapped_by in (None, last.player) or (self.guessed and player in last.waiting)
        if mendable := in_time and fits and theirs and context.can_undo:
            context.do(commands.Undo(), unannounced=True)
            report_refuters(context, (player,))
        return mendable


def report_refuters(context: Context, players: tuple[str, ...], *, guessed: bool = False) -> None:
    if context.do(commands.Refute(players)) and isinstance(context.play, Answered):
        context.play.reported_at, context.play.guessed = context.last_move, guessed


@dataclass(eq=False)
class Showing(Answered):
    """The host gives the card time to cross the table, or a screen, before it calls the next turn."""

    trigger = "card_to_cross"
    patience = 6.0

    @property
    def deadline(self) -> float:
        return self.since + (A_MOMENT if self.brief else self.patience)

    def is_echoed_by(self, context: Context, reading: Reading) -> bool:
        return (reading.spoken and _is_verbatim(context, reading)) or super().is_echoed_by(context, reading)

    @handles("pass", tapper="self")
    def agreed(self, context: Context, reading: Reading) -> None:
        """People say it though the host has said it for them."""
        if reading.addressed:
            context.refuse("host_answers" if context.view.knows_hands else "no_suggestion")

    def expire(self, context: Context) -> None:
        self._stop_showing(context)
        if not (_more_to_come(context) or context.last_said.endswith(call := context.standing())):
            context.add(call)
