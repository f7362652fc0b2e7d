"""The passing of turns, and what else a player does in one."""

from itertools import takewhile

from engine import commands
from engine.detective.duties import has_the_turn
from grammars.en.replies import line
from host.dialogue.commands.hands import answer_now
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.states import Announced, MovedOn, Open
from host.following.commands import TOO_SOON_FOR_A_MOVE
from host.messages import Act, Cue


def computer_comes_first(context: Context, player: str) -> bool:
    """A computer cannot speak up when it is passed over, so the host gives it its turn."""
    view = context.view
    if player not in view.people_in or (view.phase, view.player) == ("turn", player):
        return False
    if not has_the_turn(view) and view.next_after(view.player) == player:
        return False
    passed_over = takewhile(
        player.__ne__, (*[view.player] * has_the_turn(view), *view.table.after(view.player))
    )
    due = {*view.still_in} - {*view.owed.missing} | {view.player}.intersection(view.still_in)
    first = next((p for p in passed_over if p in view.computers and p in due), None)
    if first:
        context.drop_question()
        if not has_the_turn(view):
            context.do(commands.SkipTo(first), unannounced=True)
        context.play.handed_over = context.play.suggester_done = True
        context.say(line("computer_first", player=first))
    return bool(first)


@handles("end_turn", tapper="self")
def end_turn(context: Context, act: Act) -> None:
    context.narrator.followed("end_turn")
    if not context.permits_any(commands.EndTurn) or (answer_now(context) and context.view.phase == "turn"):
        return
    view = context.view
    player = act.slots.get("player", view.player)
    if act.seat not in (None, view.player, view.just_answered):
        context.refuse("not_your_turn", player=view.player)
    elif has_the_turn(view) or (view.phase == "turn" and _has_ended_already(context, act, player)):
        context.play.handed_over = context.play.suggester_done = True
        context.say(context.waiting_for())
    else:
        context.do(commands.EndTurn(player))


def _has_ended_already(context: Context, act: Act, player: str) -> bool:
    """One who plays twice running may still be closing the first turn."""
    view = context.view
    hasty = act.source.spoken and context.waited < TOO_SOON_FOR_A_MOVE and not context.play.handed_over
    return player != view.player == view.next_after(player) or (
        hasty and view.just_answered == player == view.player
    )


@handles("turn_of", tapper="self")
def turn_of(context: Context, act: Act) -> None:
    view, player = context.view, act.slots["player"]
    if view.table.mode == "check":
        with context.muted(not act.addressed):
            if context.permits(context.any_accusation(player)):
                context.enter("announcement", Announced(player, since=context.now))
                context.say(line("go_ahead", player=player))
    elif view.phase == "turn" and player == view.player:
        context.play.handed_over = True
        context.say(context.standing())
    elif _goes_back(context, player) or not computer_comes_first(context, player):
        context.do(commands.SkipTo(player))


@handles(DEADLINE, during=Announced)
def nobody_accused(context: Context, *_: object) -> None:
    context.enter("lapse", Open())


@handles("correct_player", tapper="nobody", during=MovedOn)
def who_was_done(context: Context, _: MovedOn, act: Act) -> None:
    """It was the suggester who was done, so the next player has been skipped."""
    view, last = context.view, context.view.latest_suggestion()
    if act.shows(Cue.PAST) and last and (last.player, last.turn) == (act.slots["player"], view.turn - 2):
        context.do(commands.Undo())
    else:
        turn_of(context, act)


def _goes_back(context: Context, player: str) -> bool:
    """Their turn was ended on a word, which they may not have said."""
    return isinstance(context.play, MovedOn) and context.view.turns[-2:-1] == (player,)


@handles("correct_player", tapper="nobody")
def other_turn(context: Context, act: Act) -> None:
    verdicts = context.view.verdicts
    if (
        act.shows(Cue.PAST)
        and verdicts
        and verdicts[-1].overturned
        and context.view.turn <= verdicts[-1].turn + 1
    ):
        context.refuse("verdict_stands")
    else:
        turn_of(context, act)


@handles("enter", tapper="self")
def enter(context: Context, act: Act) -> None:
    if not (act.addressed or act.slots["room"] in context.view.places) or not context.permits_any(
        commands.Look
    ):
        return
    answer_now(context)
    view, room = context.view, act.slots["room"]
    player = act.slots.get("player", view.player)
    if not view.places:
        context.say(line("go_ahead", player=player))
    elif room not in view.places:
        context.refuse("no_card_there")
    elif view.table.deal == "digital":
        context.do(commands.Look(player, room))
    else:
        context.narrator.told_to_look.add((player, room))
        context.say(line("look_in_room", player=player, room=view.table.edition.card(room).name))


@handles("roll")
def roll(context: Context, act: Act) -> None:
    dice = [context.dice.randint(1, 6) for _ in range(context.view.table.edition.dice)]
    glass = context.view.table.extra_deck == "clue" and 1 in dice
    faces = [line("a_glass") if glass and die == 1 else str(die) for die in dice]
    how = "rolled" if faces[1:] else "rolled_a_glass" if glass else "rolled_one"
    rolled = line(how, first=faces[0].capitalize(), second=faces[-1], total=sum(dice))
    context.play.handed_over = True
    context.say(rolled, context.narrator.note_glass(context.view) if glass else "")


@handles("glass")
def rolled_a_glass(context: Context, act: Act) -> None:
    if context.view.table.extra_deck == "clue":
        context.say(context.narrator.note_glass(context.view))
    elif act.addressed:
        context.refuse("no_clue_cards")
