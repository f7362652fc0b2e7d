"""Let the computers move when the table has had its say, and answer what it asks about them."""

from engine import commands
from engine.detective import duties
from engine.game import Game
from engine.table import USUAL_LEVEL, parse_level
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who, confirm
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.leaving import leaver_in
from host.dialogue.narration.explain import how_it_knew
from host.dialogue.narration.house_lines import owed_a_clue_card
from host.dialogue.private import Private
from host.dialogue.states import (
    YES_AND_NO,
    Answered,
    Checking,
    Confirming,
    Judged,
    Paused,
    Revealing,
    Showing,
)
from host.following.commands import TOO_SOON_FOR_A_MOVE
from host.messages import Act

A_BREATH = 1.5
"""Like the next four, seconds of silence before a computer goes on."""
FOR_A_CORRECTION = 4.0
FOR_A_CLUE_CARD = 15.0
FOR_A_LOOK = 20.0
FOR_A_PICK = 40.0
MOST_TURNS_ALONE = 200
"""Computers that take more have been told something false, and may never be sure."""


class Computers:
    def __init__(self, game: Game, private: Private) -> None:
        self._game, self._private = game, private
        self._alone_since: int | None = None
        """The turn in which the last person dropped out."""

    def deadline(self, context: Context) -> float | None:
        state, play = context.state, context.play
        if (
            not context.view.computers
            or isinstance(state, Paused)
            or isinstance(play, Revealing)
            or (context.question and not isinstance(state, Checking))
        ):
            return None
        if not context.accusation_is_coming and (
            isinstance(play, Showing) or not duties.has_the_turn(context.view)
        ):
            return None
        return max(context.spoke_at, play.since) + self._pause(context)

    def _pause(self, context: Context) -> float:
        view, play = context.view, context.play
        if self.await_a_card(context):
            return FOR_A_PICK
        drawn_by_a_person = context.narrator.glass_in_turn == view.turn - 1 > 0 and view.turn_is_untouched
        if (drawn_by_a_person or owed_a_clue_card(view)) and not (
            play.handed_over or context.accusation_is_coming
        ):
            return max(FOR_A_CLUE_CARD, self._usual_pause(context))
        return self._usual_pause(context)

    def _usual_pause(self, context: Context) -> float:
        view, play = context.view, context.play
        if isinstance(play, Answered) and view.just_answered in view.people_in and not play.handed_over:
            if context.has_private_screens and self._private.has_yet_to_look(view.just_answered):
                return FOR_A_LOOK
            if view.table.edition.accuse_after_suggesting:
                return TOO_SOON_FOR_A_MOVE
        if context.question or (isinstance(play, Judged) and view.verdicts[-1].player not in view.computers):
            return TOO_SOON_FOR_A_MOVE
        # What it does next may rest on words that were misheard.
        return FOR_A_CORRECTION if isinstance(play, Answered) and not view.knows_hands else A_BREATH

    def await_a_card(self, context: Context) -> bool:
        """Whether a person has still to pick one for the computer whose turn it is."""
        askers = (asked.player for asked, _ in duties.unshown(self._game.state))
        return context.has_private_screens and context.view.player in set(askers).intersection(
            context.view.computers
        )

    def act(self, context: Context) -> None:
        view = context.view
        context.drop_question()
        if view.people_in:
            self._alone_since = None
        elif self._alone_since is None:
            self._alone_since = view.turn
            if view.table.people:
                context.ask(Confirming(line("offer_skip"), "", Act("skip_to_end"), options=YES_AND_NO))
                return
        elif view.table.people and view.turn > self._alone_since + MOST_TURNS_ALONE:
            self.skip_to_the_end(context, Act("skip_to_end"))
            return
        while (move := duties.aloud(self._game.state)) and context.do(move) and context.view.has_moved:
            if context.view.phase != "turn":
                break

    @handles("skip_to_end")
    def skip_to_the_end(self, context: Context, _: Act) -> None:
        if context.view.phase == "over" or context.view.people_in:
            context.refuse("game_over" if context.view.phase == "over" else "people_still_in")
            return
        offered = isinstance(context.state, Confirming) and isinstance(context.state.then, Act)
        (context.settle_question if offered else context.drop_question)()
        turns = 0 if duties.is_hopeless(self._game.state) else 5 * MOST_TURNS_ALONE
        hands, last = duties.supposed_hands(self._game.state), context.view.turn + turns
        context.say(line("skipping"))
        while context.view.turn < last and (move := duties.without_people(self._game.state, hands)):
            accuses = isinstance(move, commands.ByComputer) and isinstance(move.move, commands.Accuse)
            context.do(move, unannounced=not accuses)
        if not context.view.winner and (baffled := context.view.still_in):
            for player in baffled:
                context.do(commands.Leave(player), unannounced=True)
            context.say(line("baffled"), context.standing(), line("after_the_game"))

    @handles("take_over", tapper="self")
    def take_over(self, context: Context, act: Act) -> None:
        view, level = context.view, parse_level(act.slots.get("level", USUAL_LEVEL))
        leaver = leaver_in(context.state)
        player = act.slots.get("player", leaver)
        if player is None:
            ask_who(context, act, view.people, line("who_leaves"))
            return
        any_hand = view.table.edition.ids()[: view.hand_sizes[player]]
        if not context.permits(commands.TakeOver(player, level, any_hand)):
            return
        if player == leaver:
            context.settle_question()
        if view.knows_hands:
            confirm(
                context, line("confirm_take_over", player=player), commands.TakeOver(player, level), player
            )
        elif context.has_private_screens:
            context.drop_question()
            self._private.leaving[player] = level
            context.say(line("tick_to_leave", player=player))
        else:
            context.refuse("no_screen_to_tick")

    @handles("how_knew")
    def explain(self, context: Context, act: Act) -> None:
        view = context.view
        player = act.slots.get("player", view.winner if view.winner in view.computers else None)
        if (player := player or next(iter(view.computers), None)) not in view.computers:
            if act.addressed:  # else it was asked of a person
                context.refuse("not_a_computer")
        elif view.phase == "over" and (view.winner or view.solution_told):
            assert player
            context.say(how_it_knew(view, player, duties.detective(self._game.state, player)), voice=player)
        elif act.addressed or act.players:
            context.refuse("not_over")
