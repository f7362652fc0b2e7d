"""Suggestions and their answers, for a table that forgets to report some of them."""

from dataclasses import replace
from itertools import takewhile

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line
from host.dialogue.commands.turns import computer_comes_first
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import retell
from host.dialogue.states.base import YES_NO_PATIENCE, Draft
from host.dialogue.states.between import MovedOn
from host.dialogue.states.drafting import proceed
from host.dialogue.states.questions import ask_who
from host.dialogue.states.suggestion import (
    STILL_THINKING,
    TOO_SOON_FOR_A_MOVE,
    Answered,
    Holding,
    Showing,
    differences,
    report_refuters,
    withdraw,
)
from host.messages import Cue, Reading, Refused


@handles("suggest", tapper="self")
def suggest(floor: Floor, reading: Reading) -> None:
    if not floor.permits_any(commands.Suggest) or asks_who_spoke(floor, reading):
        return
    if _is_echo(floor, reading):
        floor.play.hold()
        answered = retell(floor.view, floor.view.suggestions[-1]), line("hint_echo")
        floor.say(*((floor.waiting_for(),) if floor.view.phase == "refuting" else answered))
    elif is_second_try(floor, reading):
        floor.obey(replace(reading, intent="correct"))
    else:
        pending = floor.pending_speakers
        floor.play.settle(floor)
        second_try = len(pending) == 1 and reading.shows(Cue.RESTATED)
        player = reading.slots.get("player", pending[0] if second_try else _next_to_suggest(floor))
        if not computer_comes_first(floor, player):
            proceed(floor, Draft(reading, player), afresh=not continues(floor, reading, player))


@handles("again", "again_mine")
def suggest_again(floor: Floor, reading: Reading) -> None:
    """For "same again, but in the lounge". A player who is named made the one to copy."""
    view, cards = floor.view, {slot: card for slot, card in reading.slots.items() if slot != "player"}
    own = reading.tapped_by or _next_to_suggest(floor)
    earlier = view.latest_suggestion(
        reading.slots.get("player", own if reading.intent == "again_mine" else None)
    )
    kept = dict[str, str](zip(KINDS, earlier.cards, strict=True)) if earlier else {}
    copy = replace(reading, intent="suggest", slots={"player": own, **kept}, doubts={}, question=False)
    if floor.permits_any(commands.Suggest):
        floor.play.settle(floor)
        if not computer_comes_first(floor, own):
            proceed(floor, Draft(copy.amended(replace(reading, slots=cards)), own), afresh=True)


def _next_to_suggest(floor: Floor) -> str:
    view = floor.view
    in_turn = (*[view.player] * (view.phase == "turn"), *view.table.after(view.player))
    return next((player for player in in_turn if player in view.people_in), view.player)


def continues(floor: Floor, reading: Reading, player: str) -> bool:
    """Whether the player is saying again what the open question is about."""
    question = floor.question
    return bool(question and player in question.speakers and question.about == reading.intent)


def asks_who_spoke(floor: Floor, reading: Reading) -> bool:
    """A name before "I accuse" may be the speaker's own or someone they call to."""
    view = floor.view
    if reading.players or not reading.introduced:
        return False
    if view.phase == "checking":
        likely: tuple[str | None, ...] = floor.play.accusers(floor).players
    else:
        likely = (view.player,) if view.phase == "turn" else (view.player, view.next_after(view.player))
    players = tuple(p for p in dict.fromkeys((*likely, *reading.introduced)) if p and p not in view.computers)
    if len(players) > 1:
        ask_who(floor, reading, players, line("who_accuses") if view.phase == "checking" else "")
    return len(players) > 1


def _is_echo(floor: Floor, reading: Reading) -> bool:
    """Someone asks what was suggested, or the suggester says it again for them."""
    suggester = floor.view.suggestions[-1].player if floor.view.suggestions else None
    no_other = reading.slots.get("player") in (None, suggester) or (reading.question and reading.tapped_by)
    return bool(no_other) and floor.play.is_echoed_by(floor, reading)


def is_second_try(floor: Floor, reading: Reading) -> bool:
    """Whether a whole command is the last suggester's, said again, and not the next player's move."""
    play, view = floor.play, floor.view
    if not play.correctable(floor) or floor.question or set(reading.players) - {view.suggestions[-1].player}:
        return False
    alike, soon = differences(floor, reading) < 2, play.within(floor, STILL_THINKING)
    unanswered = view.phase == "refuting" and not view.suggestions[-1].answers
    if not reading.shows(Cue.RESTATED):
        # Only speech is timed, as a script types faster than anyone plays.
        hasty = reading.spoken and unanswered and play.within(floor, TOO_SOON_FOR_A_MOVE)
        return alike and ((reading.intent == "suggest" and hasty) or (soon and reading.shows(Cue.PROTEST)))
    if reading.intent == "suggest" and reading.shows(Cue.CONTRADICTION):
        return soon or (alike and view.phase == "refuting")
    return alike and soon


@handles("cancel", tapper="suggester")
def cancel(floor: Floor, _: Reading) -> None:
    if withdraw(floor):
        floor.say(line("cancelled"), floor.standing())
    elif floor.view.knows_hands and isinstance(floor.play, Answered | Holding):
        floor.put(Refused("nothing_to_cancel"))
        floor.say(
            line("refuse_already_revealed")
        )  # the usual line advises an undo, which would be refused too
    else:
        floor.refuse("nothing_to_cancel")


@handles("correcting", "as_it_was", tapper="suggester")
def hold_the_clock(floor: Floor, reading: Reading) -> None:
    """A phone's form has been opened, or closed unsent. Only an answer from the hands needs to wait for it."""
    if not isinstance(floor.play, Holding):
        if reading.intent == "correcting" and floor.view.phase != "refuting":
            floor.refuse("too_late_to_correct" if floor.view.suggestions else "no_suggestion")
    elif reading.intent == "correcting":
        floor.play.start_correcting(floor)
    else:
        floor.play.stop_correcting(floor)


def _answers_from_the_hands(floor: Floor) -> bool:
    """Whether they leave nothing for a person to answer."""
    floor.narrator.followed("answer")
    return floor.play.settle(floor) and floor.view.phase != "refuting"


@handles("pass", tapper="self")
def has_none(floor: Floor, reading: Reading) -> None:
    if floor.permits_any(commands.Pass) and not _answers_from_the_hands(floor):
        asked = floor.view.suggestions[-1]
        player = reading.slots.get("player") or asked.waiting[0]
        if (
            reading.voice == player and player in asked.waiting[1:]
        ):  # it counts when their turn to answer comes
            floor.early_passes.add(player)
            floor.say(line("next_answer", player=asked.waiting[0]))
            return
        early = (
            list(takewhile(floor.early_passes.__contains__, asked.waiting[1:]))
            if player in asked.waiting[:1]
            else []
        )
        for passer in (player, *early):
            floor.do(commands.Pass(passer), unannounced=passer != (player, *early)[-1])


@handles("nobody", tapper="suggester")
def nobody_showed(floor: Floor, _: Reading) -> None:
    if not _answers_from_the_hands(floor):
        floor.do(commands.NobodyShowed())


@handles("show", tapper="self")
def can_show(floor: Floor, reading: Reading) -> None:
    if reading.players or isinstance(floor.state, Showing):
        showed(floor, reading)
    elif floor.permits_any(commands.Refute) and not _answers_from_the_hands(floor):
        report_refuters(floor, floor.view.suggestions[-1].waiting[:1], guessed=True)


@handles("showed", tapper="suggester")
def showed(floor: Floor, reading: Reading) -> None:
    view, play = floor.view, floor.play
    players = tuple(player for slot, player in reading.slots.items() if slot != "asker")
    if view.just_answered and set(players) <= set(view.suggestions[-1].refuters):
        play.card_seen(floor)
        if isinstance(floor.state, Showing):
            floor.state.expire(floor)
        else:
            floor.refuse("already_noted")
    elif _just_unrefuted(floor) and players[0] in view.suggestions[-1].order:
        floor.do(commands.Amend(players[0], view.suggestions[-1].turn, showed=True))
    elif not (
        (isinstance(play, Answered) and play.mend_refuter(floor, reading)) or _answers_from_the_hands(floor)
    ):
        report_refuters(floor, players)


def _just_unrefuted(floor: Floor) -> bool:
    """The turn may have passed on by now."""
    view, play = floor.view, floor.play
    if view.knows_hands or not isinstance(play.before if isinstance(play, MovedOn) else play, Answered):
        return False
    last = view.suggestions[-1]
    passed_on = last.unrefuted and view.turn == last.turn + 1 and play.within(floor, YES_NO_PATIENCE)
    return view.phase == "unrefuted" or passed_on
