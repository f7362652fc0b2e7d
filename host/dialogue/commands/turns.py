"""The passing of turns, and what else a player does in one."""

from dataclasses import replace
from itertools import takewhile

from engine import commands
from engine.detective.duties import has_the_turn
from grammars.en.replies import either, line
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.states.between import Announced, MovedOn
from host.dialogue.states.questions import ask_who
from host.messages import Cue, Reading


def computer_comes_first(floor: Floor, player: str) -> bool:
    """A computer cannot speak up when it is passed over, so the host gives it its turn."""
    view = floor.view
    if player not in view.people_in or (view.phase, view.player) == ("turn", player):
        return False
    passed_over = takewhile(
        player.__ne__, (*[view.player] * has_the_turn(view), *view.table.after(view.player))
    )
    first = next((p for p in passed_over if p in view.computers and p in view.still_in), None)
    if first:
        floor.drop_question()
        if not has_the_turn(view):
            floor.do(commands.SkipTo(first), unannounced=True)
        floor.play.turn_taken(surely=True)
        floor.say(line("computer_first", player=first))
    return bool(first)


@handles("end_turn", tapper="self")
def end_turn(floor: Floor, reading: Reading) -> None:
    if reading.shows(Cue.NEXT) and floor.view.phase == "refuting":  # the next to answer
        floor.obey(replace(reading, intent="pass"))
        return
    floor.narrator.followed("end_turn")
    if not floor.permits_any(commands.EndTurn) or (floor.play.settle(floor) and floor.view.phase == "turn"):
        return
    view = floor.view
    late_accuser = (player for player in floor.pending_speakers if player == view.just_answered)
    finishers = (p for p in (*late_accuser, *floor.play.finishers(floor, reading)) if p not in view.computers)
    player, *others = reading.players or dict.fromkeys(finishers) or [view.player]
    if reading.tapped_by not in (None, view.player, view.just_answered):
        floor.refuse("not_your_turn", player=view.player)
    elif others:
        text = f"{line('who_is_done')} {either((player, *others))}" if reading.shows(Cue.DONE) else ""
        ask_who(floor, reading, (player, *others), text)
    elif has_the_turn(view) or (view.phase == "turn" and player != view.player == view.next_after(player)):
        floor.play.turn_taken(surely=True)  # theirs has ended already
        floor.say(floor.waiting_for())
    else:
        floor.do(commands.EndTurn(player))


@handles("turn_of", tapper="self")
def turn_of(floor: Floor, reading: Reading) -> None:
    view, player = floor.view, reading.slots["player"]
    if view.table.mode == "check":
        if floor.permits(floor.any_accusation(player)):
            floor.enter(Announced(player, since=floor.now))
            floor.say(line("go_ahead", player=player))
    elif view.phase == "turn" and player == view.player:
        floor.play.turn_taken(surely=False)
        floor.say(floor.standing())
    elif not _goes_back(floor, player) and computer_comes_first(floor, player):
        return
    elif floor.do(commands.SkipTo(player)) and isinstance(floor.play, MovedOn):
        floor.play.hurried = True


def _goes_back(floor: Floor, player: str) -> bool:
    """Their turn was ended on a word, which they may not have said."""
    return isinstance(floor.play, MovedOn) and floor.view.turns[-2:-1] == (player,)


@handles("correct_player", tapper="nobody")
def other_turn(floor: Floor, reading: Reading) -> None:
    verdicts = floor.view.verdicts
    if (
        reading.shows(Cue.PAST)
        and verdicts
        and verdicts[-1].overturned
        and floor.view.turn <= verdicts[-1].turn + 1
    ):
        floor.refuse("verdict_stands")
    else:
        turn_of(floor, reading)


@handles("enter", tapper="self")
def enter(floor: Floor, reading: Reading) -> None:
    floor.play.note_arrival(floor, reading)
    if reading.shows(Cue.ARRIVAL) and not (reading.addressed or reading.slots["room"] in floor.view.places):
        return
    if not floor.permits_any(commands.Look):
        return
    floor.play.settle(floor)
    view, room = floor.view, reading.slots["room"]
    player = reading.slots.get("player", view.player)
    if room not in view.places:
        floor.refuse("no_card_there")
    elif view.table.deal == "digital":
        floor.do(commands.Look(player, room))
    else:
        floor.narrator.told_to_look.add((player, room))
        floor.say(line("look_in_room", player=player, room=view.table.edition.card(room).name))


@handles("roll")
def roll(floor: Floor, reading: Reading) -> None:
    dice = [floor.dice.randint(1, 6) for _ in range(2)]
    glass = floor.view.table.extra_deck == "clue" and 1 in dice
    first, second = (line("a_glass") if glass and die == 1 else str(die) for die in dice)
    rolled = line("rolled", first=first.capitalize(), second=second, total=sum(dice))
    floor.play.turn_taken(surely=False)
    floor.say(rolled, floor.narrator.note_glass(floor.view) if glass else "")


@handles("glass")
def rolled_a_glass(floor: Floor, reading: Reading) -> None:
    if floor.view.table.extra_deck == "clue":
        floor.say(floor.narrator.note_glass(floor.view))
    elif reading.addressed:
        floor.refuse("no_clue_cards")
