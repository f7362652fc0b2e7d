"""Suggestions and their answers, for a table that forgets to report some of them."""

from dataclasses import replace
from itertools import takewhile

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line
from host.dialogue.commands.turns import computer_comes_first
from host.dialogue.context import Context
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
def suggest(context: Context, reading: Reading) -> None:
    if not context.permits_any(commands.Suggest) or asks_who_spoke(context, reading):
        return
    if _is_echo(context, reading):
        context.play.hold()
        answered = retell(context.view, context.view.suggestions[-1]), line("hint_echo")
        context.say(*((context.waiting_for(),) if context.view.phase == "refuting" else answered))
    elif is_second_try(context, reading):
        context.obey(replace(reading, intent="correct"))
    else:
        pending = context.pending_speakers
        context.play.settle(context)
        second_try = len(pending) == 1 and reading.shows(Cue.RESTATED)
        player = reading.slots.get("player", pending[0] if second_try else _next_to_suggest(context))
        if not computer_comes_first(context, player):
            proceed(context, Draft(reading, player), afresh=not continues(context, reading, player))


@handles("again", "again_mine")
def suggest_again(context: Context, reading: Reading) -> None:
    """For "same again, but in the lounge". A player who is named made the one to copy."""
    view, cards = context.view, {slot: card for slot, card in reading.slots.items() if slot != "player"}
    own = reading.tapped_by or _next_to_suggest(context)
    earlier = view.latest_suggestion(
        reading.slots.get("player", own if reading.intent == "again_mine" else None)
    )
    kept = dict[str, str](zip(KINDS, earlier.cards, strict=True)) if earlier else {}
    copy = replace(reading, intent="suggest", slots={"player": own, **kept}, doubts={}, question=False)
    if context.permits_any(commands.Suggest):
        context.play.settle(context)
        if not computer_comes_first(context, own):
            proceed(context, Draft(copy.amended(replace(reading, slots=cards)), own), afresh=True)


def _next_to_suggest(context: Context) -> str:
    view = context.view
    in_turn = (*[view.player] * (view.phase == "turn"), *view.table.after(view.player))
    return next((player for player in in_turn if player in view.people_in), view.player)


def continues(context: Context, reading: Reading, player: str) -> bool:
    """Whether the player is saying again what the open question is about."""
    question = context.question
    return bool(question and player in question.speakers and question.about == reading.intent)


def asks_who_spoke(context: Context, reading: Reading) -> bool:
    """A name before "I accuse" may be the speaker's own or someone they call to."""
    view = context.view
    if reading.players or not reading.introduced:
        return False
    if view.phase == "checking":
        likely: tuple[str | None, ...] = context.play.accusers(context).players
    else:
        likely = (view.player,) if view.phase == "turn" else (view.player, view.next_after(view.player))
    players = tuple(p for p in dict.fromkeys((*likely, *reading.introduced)) if p and p not in view.computers)
    if len(players) > 1:
        ask_who(context, reading, players, line("who_accuses") if view.phase == "checking" else "")
    return len(players) > 1


def _is_echo(context: Context, reading: Reading) -> bool:
    """Someone asks what was suggested, or the suggester says it again for them."""
    suggester = context.view.suggestions[-1].player if context.view.suggestions else None
    no_other = reading.slots.get("player") in (None, suggester) or (reading.question and reading.tapped_by)
    return bool(no_other) and context.play.is_echoed_by(context, reading)


def is_second_try(context: Context, reading: Reading) -> bool:
    """Whether a whole command is the last suggester's, said again, and not the next player's move."""
    play, view = context.play, context.view
    if (
        not play.correctable(context)
        or context.question
        or set(reading.players) - {view.suggestions[-1].player}
    ):
        return False
    alike, soon = differences(context, reading) < 2, play.within(context, STILL_THINKING)
    unanswered = view.phase == "refuting" and not view.suggestions[-1].answers
    if not reading.shows(Cue.RESTATED):
        # Only speech is timed, as a script types faster than anyone plays.
        hasty = reading.spoken and unanswered and play.within(context, TOO_SOON_FOR_A_MOVE)
        return alike and ((reading.intent == "suggest" and hasty) or (soon and reading.shows(Cue.PROTEST)))
    if reading.intent == "suggest" and reading.shows(Cue.CONTRADICTION):
        return soon or (alike and view.phase == "refuting")
    return alike and soon


@handles("cancel", tapper="suggester")
def cancel(context: Context, _: Reading) -> None:
    if withdraw(context):
        context.say(line("cancelled"), context.standing())
    elif context.view.knows_hands and isinstance(context.play, Answered | Holding):
        context.put(Refused("nothing_to_cancel"))
        context.say(
            line("refuse_already_revealed")
        )  # the usual line advises an undo, which would be refused too
    else:
        context.refuse("nothing_to_cancel")


@handles("correcting", "as_it_was", tapper="suggester")
def hold_the_clock(context: Context, reading: Reading) -> None:
    """A phone's form has been opened, or closed unsent. Only an answer from the hands needs to wait for it."""
    if not isinstance(context.play, Holding):
        if reading.intent == "correcting" and context.view.phase != "refuting":
            context.refuse("too_late_to_correct" if context.view.suggestions else "no_suggestion")
    elif reading.intent == "correcting":
        context.play.start_correcting(context)
    else:
        context.play.stop_correcting(context)


def _answers_from_the_hands(context: Context) -> bool:
    """Whether they leave nothing for a person to answer."""
    context.narrator.followed("answer")
    return context.play.settle(context) and context.view.phase != "refuting"


@handles("pass", tapper="self")
def has_none(context: Context, reading: Reading) -> None:
    if context.permits_any(commands.Pass) and not _answers_from_the_hands(context):
        asked = context.view.suggestions[-1]
        player = reading.slots.get("player") or asked.waiting[0]
        if (
            reading.voice == player and player in asked.waiting[1:]
        ):  # it counts when their turn to answer comes
            context.early_passes.add(player)
            context.say(line("next_answer", player=asked.waiting[0]))
            return
        early = (
            list(takewhile(context.early_passes.__contains__, asked.waiting[1:]))
            if player in asked.waiting[:1]
            else []
        )
        for passer in (player, *early):
            context.do(commands.Pass(passer), unannounced=passer != (player, *early)[-1])


@handles("nobody", tapper="suggester")
def nobody_showed(context: Context, _: Reading) -> None:
    if not _answers_from_the_hands(context):
        context.do(commands.NobodyShowed())


@handles("show", tapper="self")
def can_show(context: Context, reading: Reading) -> None:
    if reading.players or isinstance(context.state, Showing):
        showed(context, reading)
    elif context.permits_any(commands.Refute) and not _answers_from_the_hands(context):
        report_refuters(context, context.view.suggestions[-1].waiting[:1], guessed=True)


@handles("showed", tapper="suggester")
def showed(context: Context, reading: Reading) -> None:
    view, play = context.view, context.play
    players = tuple(player for slot, player in reading.slots.items() if slot != "asker")
    if view.just_answered and set(players) <= set(view.suggestions[-1].refuters):
        play.card_seen(context)
        if isinstance(context.state, Showing):
            context.state.expire(context)
        else:
            context.refuse("already_noted")
    elif _just_unrefuted(context) and players[0] in view.suggestions[-1].order:
        context.do(commands.Amend(players[0], view.suggestions[-1].turn, showed=True))
    elif not (
        (isinstance(play, Answered) and play.mend_refuter(context, reading))
        or _answers_from_the_hands(context)
    ):
        report_refuters(context, players)


def _just_unrefuted(context: Context) -> bool:
    """The turn may have passed on by now."""
    view, play = context.view, context.play
    if view.knows_hands or not isinstance(play.before if isinstance(play, MovedOn) else play, Answered):
        return False
    last = view.suggestions[-1]
    passed_on = last.unrefuted and view.turn == last.turn + 1 and play.within(context, YES_NO_PATIENCE)
    return view.phase == "unrefuted" or passed_on
