"""The passing of turns, and what else a player does in one."""

from dataclasses import replace
from itertools import takewhile

from engine import commands
from engine.detective.duties import has_the_turn
from grammars.en.replies import either, line
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.states.between import Announced, MovedOn
from host.dialogue.states.questions import ask_who
from host.messages import Cue, Reading


def computer_comes_first(context: Context, player: str) -> bool:
    """A computer cannot speak up when it is passed over, so the host gives it its turn."""
    view = context.view
    if player not in view.people_in or (view.phase, view.player) == ("turn", player):
        return False
    passed_over = takewhile(
        player.__ne__, (*[view.player] * has_the_turn(view), *view.table.after(view.player))
    )
    first = next((p for p in passed_over if p in view.computers and p in view.still_in), None)
    if first:
        context.drop_question()
        if not has_the_turn(view):
            context.do(commands.SkipTo(first), unannounced=True)
        context.play.turn_taken(surely=True)
        context.say(line("computer_first", player=first))
    return bool(first)


@handles("end_turn", tapper="self")
def end_turn(context: Context, reading: Reading) -> None:
    if reading.shows(Cue.NEXT) and context.view.phase == "refuting":  # the next to answer
        context.obey(replace(reading, intent="pass"))
        return
    context.narrator.followed("end_turn")
    if not context.permits_any(commands.EndTurn) or (
        context.play.settle(context) and context.view.phase == "turn"
    ):
        return
    view = context.view
    late_accuser = (player for player in context.pending_speakers if player == view.just_answered)
    finishers = (
        p for p in (*late_accuser, *context.play.finishers(context, reading)) if p not in view.computers
    )
    player, *others = reading.players or dict.fromkeys(finishers) or [view.player]
    if reading.tapped_by not in (None, view.player, view.just_answered):
        context.refuse("not_your_turn", player=view.player)
    elif others:
        text = f"{line('who_is_done')} {either((player, *others))}" if reading.shows(Cue.DONE) else ""
        ask_who(context, reading, (player, *others), text)
    elif has_the_turn(view) or (view.phase == "turn" and player != view.player == view.next_after(player)):
        context.play.turn_taken(surely=True)  # theirs has ended already
        context.say(context.waiting_for())
    else:
        context.do(commands.EndTurn(player))


@handles("turn_of", tapper="self")
def turn_of(context: Context, reading: Reading) -> None:
    view, player = context.view, reading.slots["player"]
    if view.table.mode == "check":
        if context.permits(context.any_accusation(player)):
            context.enter(Announced(player, since=context.now))
            context.say(line("go_ahead", player=player))
    elif view.phase == "turn" and player == view.player:
        context.play.turn_taken(surely=False)
        context.say(context.standing())
    elif not _goes_back(context, player) and computer_comes_first(context, player):
        return
    elif context.do(commands.SkipTo(player)) and isinstance(context.play, MovedOn):
        context.play.hurried = True


def _goes_back(context: Context, player: str) -> bool:
    """Their turn was ended on a word, which they may not have said."""
    return isinstance(context.play, MovedOn) and context.view.turns[-2:-1] == (player,)


@handles("correct_player", tapper="nobody")
def other_turn(context: Context, reading: Reading) -> None:
    verdicts = context.view.verdicts
    if (
        reading.shows(Cue.PAST)
        and verdicts
        and verdicts[-1].overturned
        and context.view.turn <= verdicts[-1].turn + 1
    ):
        context.refuse("verdict_stands")
    else:
        turn_of(context, reading)


@handles("enter", tapper="self")
def enter(context: Context, reading: Reading) -> None:
    context.play.note_arrival(context, reading)
    if reading.shows(Cue.ARRIVAL) and not (reading.addressed or reading.slots["room"] in context.view.places):
        return
    if not context.permits_any(commands.Look):
        return
    context.play.settle(context)
    view, room = context.view, reading.slots["room"]
    player = reading.slots.get("player", view.player)
    if room not in view.places:
        context.refuse("no_card_there")
    elif view.table.deal == "digital":
        context.do(commands.Look(player, room))
    else:
        context.narrator.told_to_look.add((player, room))
        context.say(line("look_in_room", player=player, room=view.table.edition.card(room).name))


@handles("roll")
def roll(context: Context, reading: Reading) -> None:
    dice = [context.dice.randint(1, 6) for _ in range(2)]
    glass = context.view.table.extra_deck == "clue" and 1 in dice
    first, second = (line("a_glass") if glass and die == 1 else str(die) for die in dice)
    rolled = line("rolled", first=first.capitalize(), second=second, total=sum(dice))
    context.play.turn_taken(surely=False)
    context.say(rolled, context.narrator.note_glass(context.view) if glass else "")


@handles("glass")
def rolled_a_glass(context: Context, reading: Reading) -> None:
    if context.view.table.extra_deck == "clue":
        context.say(context.narrator.note_glass(context.view))
    elif reading.addressed:
        context.refuse("no_clue_cards")
