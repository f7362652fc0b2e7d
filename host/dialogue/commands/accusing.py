"""Accusations, and the steps that undo a verdict. None of them happens on one hearing."""

from engine import commands
from grammars.en.replies import line
from host.dialogue.commands.suggesting import asks_who_spoke, continues, is_second_try
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.naming import card_names
from host.dialogue.states.base import PATIENCE, Draft, Speakers
from host.dialogue.states.between import MovedOn
from host.dialogue.states.drafting import proceed, with_the_last_cards
from host.dialogue.states.questions import ask_who, confirm
from host.dialogue.states.suggestion import TOO_SOON_FOR_A_MOVE, withdraw
from host.messages import Cue, Reading, Refused


@handles("accuse", tapper="self")
def accuse(context: Context, reading: Reading) -> None:
    if not context.permits_any(commands.Accuse) or asks_who_spoke(context, reading):
        return
    afterthought = _is_afterthought(context, reading)
    if afterthought or reading.shows(Cue.SAME):
        reading = with_the_last_cards(context, reading)
    misheard_as_suggesting = withdraw(context) if afterthought or is_second_try(context, reading) else None
    context.play.settle(context)
    named = reading.slots.get("player", misheard_as_suggesting)
    (player, *others), toss_up = Speakers((named,)) if named else _accusers(context, reading)
    said_again = continues(context, reading, player)
    if not (toss_up and others):
        proceed(context, Draft(reading, player, tuple(others)), afresh=not said_again)
        return
    if said_again:
        context.settle_question()
    view = context.view
    suggester = view.player if view.phase == "refuting" else view.just_answered
    if player == suggester and not view.table.edition.accuse_after_suggesting:
        context.put(Refused("not_after_suggesting"))
        text = f"{line('rule_not_after_suggesting')} {line('if_it_was', other=others[0])}"
        ask_who(context, reading, tuple(others), text)
    else:
        ask_who(context, reading, (player, *others), line("who_accuses") if view.phase == "checking" else "")


def _is_afterthought(context: Context, reading: Reading) -> bool:
    """The three cards, then a breath, then "and that's my final answer"."""
    view = context.view
    unanswered = view.phase == "refuting" and not view.suggestions[-1].answers
    bare = reading.inferred and not (reading.slots or reading.doubts)
    seconds = PATIENCE if reading.shows(Cue.PROTEST) else TOO_SOON_FOR_A_MOVE
    return bare and unanswered and context.play.within(context, seconds)


def _accusers(context: Context, reading: Reading) -> Speakers:
    """Someone whose cards or name are being settled may be saying it all again."""
    view, usual, pending = context.view, context.play.accusers(context), context.pending_speakers
    if not set(usual.players) - view.computers.keys():
        usual = Speakers(view.people_in or view.people or view.still_in, toss_up=True)
    just_passed = isinstance(context.play, MovedOn) and context.play.within(context, PATIENCE)
    if just_passed and reading.shows(Cue.PROTEST):  # "Wait, I wasn't finished, I want to accuse."
        pending = (*pending, *(player for player in view.turns[-2:-1] if player in view.people_in))
    likely = tuple(dict.fromkeys((*pending, *(usual.players if usual.toss_up else usual.players[:1]))))
    return Speakers(likely, toss_up=True) if len(likely) > 1 else usual


@handles("open")
def open_nothing(context: Context, _: Reading) -> None:
    if context.question and context.question.about == "accuse":  # it lacks this answer
        context.put(Refused("no_accusation"))
        context.say(context.question.text)
    else:
        context.refuse("no_accusation")


@handles("claim")
def claim(context: Context, reading: Reading) -> None:
    if hint := line("hint_claim") if reading.addressed else context.narrator.hint("claim", times=1):
        context.say(hint)


@handles("was_right", "was_wrong", tapper="self")
def overturn(context: Context, reading: Reading) -> None:
    view, right = context.view, reading.intent == "was_right"
    latest = next((v.player for v in reversed(view.verdicts) if v.correct != right), None)
    player = reading.slots.get("player", latest)
    if player is None:
        context.refuse("no_verdict")
    elif context.permits(command := commands.Overturn(player, right)) and (
        verdict := view.verdict_on(player)
    ):
        named = card_names(view.table.edition, verdict.cards)
        text = line("confirm_right" if right else "confirm_wrong", player=player, cards=named)
        confirm(context, text, command, player)


@handles("reinstate", tapper="self")
def reinstate(context: Context, reading: Reading) -> None:
    player = reading.slots["player"]
    if context.permits(command := commands.Reinstate(player)):
        confirm(context, line("confirm_reinstate", player=player), command, player)
