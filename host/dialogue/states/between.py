"""The states between suggestions: a plain turn, and those that follow a skip, a verdict or a name."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from engine import commands
from grammars.en.replies import line
from host.dialogue.handlers import handles
from host.dialogue.states.base import PATIENCE, Play, Speakers
from host.dialogue.states.drafting import suspect_meant
from host.dialogue.states.questions import Retrial, ask_who, confirm
from host.dialogue.states.suggestion import Answered, Answering
from host.messages import Cue, Reading

if TYPE_CHECKING:
    from host.dialogue.context import Context


@dataclass(eq=False)
class Open(Play):
    trigger = "other_move"


@dataclass(eq=False)
class Announced(Play):
    """In a check game, someone has said who is about to accuse."""

    trigger = "announcement"
    patience = PATIENCE
    player: str

    def accusers(self, context: Context) -> Speakers:
        return Speakers((self.player,))

    def beneath_a_question(self) -> Play:
        return Open()

    def expire(self, context: Context) -> None:
        context.enter(Open())


@dataclass(eq=False)
class MovedOn(Play):
    """The turn was passed on a word, which may have come too soon or from the wrong player."""

    trigger = "turn_passed"
    before: Play
    move: int
    hurried: bool = False
    """The word was "It's Bob's turn", which anyone may say."""

    @handles("correct", tapper="suggester")
    def correct(self, context: Context, reading: Reading) -> None:
        still_open = isinstance(self.before, Answering) and self.before.correctable(context)
        if self.hurried and still_open and self.move == context.last_move:
            context.do(commands.Undo(), unannounced=True)
            context.enter(self.before)
            context.obey(reading)
        elif reading.addressed:
            context.not_understood()

    @handles("correct_player", tapper="nobody")
    def correct_player(self, context: Context, reading: Reading) -> None:
        """It was the suggester who was done, so the next player has been skipped."""
        view, player = context.view, reading.slots["player"]
        skipped = (
            isinstance(self.before, Answered) and view.suggestions[-1].player == player != view.turns[-2]
        )
        if skipped and reading.shows(Cue.PAST) and self.move == context.last_move:
            context.do(commands.Undo())
        else:
            context.obey(replace(reading, intent="turn_of"))


@dataclass(eq=False)
class Judged(Play):
    """Until the next suggestion or accusation, the verdict can be moved to the player who really accused."""

    trigger = "verdict"

    def finishers(self, context: Context, reading: Reading) -> tuple[str, ...]:
        view, verdict = context.view, context.view.verdicts[-1]
        just_out = (
            reading.shows(Cue.DONE) and self.within(context, PATIENCE) and view.turn == verdict.turn + 1
        )
        return (verdict.player, view.player) if just_out else (view.player,)

    @handles("correct_player", "other_name", "name", "its_me")
    def disputed(self, context: Context, reading: Reading) -> None:
        view, seat = context.view, reading.tapped_by
        judged = view.verdicts[-1].player
        if not self._is_about_the_verdict(context, reading):
            if reading.intent == "correct_player" and not seat:
                context.obey(replace(reading, intent="turn_of"))
            elif reading.addressed:
                context.not_understood()
            return
        players = reading.players or ((seat,) if seat else tuple(p for p in view.people_in if p != judged))
        if seat and seat not in (judged, *players):
            context.refuse("only_yourself")
        elif len(players) > 1:
            ask_who(context, Reading("correct_player", cues=frozenset({Cue.PAST})), players)
        elif context.permits_retrial(player := next(iter(players), judged)):
            loser = judged if view.verdicts[-1].correct else player
            text = line("confirm_retrial", player=player, judged=judged)
            own = view.suggestion_in(view.verdicts[-1].turn - 1)
            if own and own.player == player and not view.table.edition.accuse_after_suggesting:
                text = f"{line('rule_not_after_suggesting')} {text}"
            confirm(context, text, Retrial(player), loser)

    def _is_about_the_verdict(self, context: Context, reading: Reading) -> bool:
        """And not about whose turn it is, or only a name called across the table."""
        if reading.shows(Cue.TURN):
            return False
        if reading.intent == "correct_player":
            rivals = set(self.draft.others if self.draft else ())
            return (
                reading.shows(Cue.PAST) or context.view.phase != "turn" or bool(rivals & set(reading.players))
            )
        bare = reading.intent == "name" and (not reading.shows(Cue.PAST) or suspect_meant(context, reading))
        return not bare and self.within(context, PATIENCE)
