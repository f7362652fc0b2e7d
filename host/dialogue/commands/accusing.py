"""Accusations, and the steps that undo a verdict. None of them happens on one hearing."""

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line
from host.dialogue.commands.suggesting import asks_who_spoke, continues, is_second_try
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import card_names
from host.dialogue.states.base import Draft, Speakers
from host.dialogue.states.drafting import proceed
from host.dialogue.states.questions import ask_who, confirm
from host.dialogue.states.suggestion import TOO_SOON_FOR_A_MOVE, withdraw
from host.messages import Reading, Refused


@handles("accuse", tapper="self")
def accuse(floor: Floor, reading: Reading) -> None:
    if not floor.permits_any(commands.Accuse) or asks_who_spoke(floor, reading):
        return
    if afterthought := _is_afterthought(floor, reading):
        reading = reading.filled(**dict(zip(KINDS, floor.view.suggestions[-1].cards, strict=True)))
    misheard_as_suggesting = withdraw(floor) if afterthought or is_second_try(floor, reading) else None
    floor.play.settle(floor)
    named = reading.slots.get("player", misheard_as_suggesting)
    (player, *others), toss_up = Speakers((named,)) if named else _accusers(floor)
    said_again = continues(floor, reading, player)
    if not (toss_up and others):
        proceed(floor, Draft(reading, player, tuple(others)), afresh=not said_again)
        return
    if said_again:
        floor.settle_question()
    view = floor.view
    suggester = view.player if view.phase == "refuting" else view.just_answered
    if player == suggester and not view.table.edition.accuse_after_suggesting:
        floor.put(Refused("not_after_suggesting"))
        text = f"{line('rule_not_after_suggesting')} {line('if_it_was', other=others[0])}"
        ask_who(floor, reading, tuple(others), text)
    else:
        ask_who(floor, reading, (player, *others), line("who_accuses") if view.phase == "checking" else "")


def _is_afterthought(floor: Floor, reading: Reading) -> bool:
    """ "Plum, rope, hall", then a breath, then "and that's my final answer"."""
    view = floor.view
    unanswered = view.phase == "refuting" and not view.suggestions[-1].answers
    bare = reading.inferred and not (reading.slots or reading.doubts)
    return bare and unanswered and floor.play.within(floor, TOO_SOON_FOR_A_MOVE)


def _accusers(floor: Floor) -> Speakers:
    """Someone whose cards or name are being settled may be saying it all again."""
    usual, pending = floor.play.accusers(floor), floor.pending_speakers
    likely = tuple(dict.fromkeys((*pending, *(usual.players if usual.toss_up else usual.players[:1]))))
    return Speakers(likely, toss_up=True) if len(likely) > 1 else usual


@handles("open")
def open_nothing(floor: Floor, _: Reading) -> None:
    if floor.question and floor.question.about == "accuse":  # it lacks this answer
        floor.put(Refused("no_accusation"))
        floor.say(floor.question.text)
    else:
        floor.refuse("no_accusation")


@handles("claim")
def claim(floor: Floor, reading: Reading) -> None:
    if hint := line("hint_claim") if reading.addressed else floor.narrator.hint("claim", times=1):
        floor.say(hint)


@handles("was_right", "was_wrong", tapper="self")
def overturn(floor: Floor, reading: Reading) -> None:
    view, right = floor.view, reading.intent == "was_right"
    latest = next((v.player for v in reversed(view.verdicts) if v.correct != right), None)
    player = reading.slots.get("player", latest)
    if player is None:
        floor.refuse("no_verdict")
    elif floor.permits(command := commands.Overturn(player, right)) and (verdict := view.verdict_on(player)):
        named = card_names(view.table.edition, verdict.cards)
        text = line("confirm_right" if right else "confirm_wrong", player=player, cards=named)
        confirm(floor, text, command, player)


@handles("reinstate", tapper="self")
def reinstate(floor: Floor, reading: Reading) -> None:
    player = reading.slots["player"]
    if floor.permits(command := commands.Reinstate(player)):
        confirm(floor, line("confirm_reinstate", player=player), command, player)
