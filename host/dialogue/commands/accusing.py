"""Accusations, and the steps that undo a verdict. None of them happens on one hearing."""

from dataclasses import replace

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who, confirm
from host.dialogue.commands.drafting import continues, proceed, suspect_meant
from host.dialogue.commands.hands import answer_now
from host.dialogue.commands.record import withdraw
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.narration.naming import card_names
from host.dialogue.states import SECONDS_TO_ANSWER, Draft, Judged, Retrial, Revealing
from host.following.commands import STILL_THEIR_TURN
from host.messages import Act, Cue, Refused


@handles("accuse", tapper="self")
def accuse(context: Context, act: Act) -> None:
    if not context.permits_any(commands.Accuse):
        return
    answer_now(context)
    view = context.view
    player = act.slots.get("player") or (view.player if view.turns else view.still_in[0])
    # Turns may have gone round in silence since their suggestion.
    come_round = context.waited > STILL_THEIR_TURN and not context.follower.attention.attends
    if come_round and player == _barred(context) and not view.computers:
        context.do(commands.SkipTo(player), unannounced=True)
    proceed(context, Draft(act, player, act.rivals), afresh=not continues(context, act, player))


def _barred(context: Context) -> str | None:
    """The player who may not accuse now, as they have just suggested."""
    view = context.view
    suggester = view.player if view.phase == "refuting" else view.just_answered
    return None if view.table.edition.accuse_after_suggesting else suggester


def ask_who_accuses(context: Context, act: Act) -> None:
    first, *others = act.players
    if first == _barred(context) and len(others) == 1 and context.follower.attention.attends:
        context.put(Refused("not_after_suggesting"))
        ask_who(
            context,
            act,
            tuple(others),
            f"{line('rule_not_after_suggesting')} {line('if_it_was', other=others[0])}",
        )
    else:
        ask_who(context, act, act.players, line("who_accuses") if context.view.phase == "checking" else "")


@handles("correct_player", "other_name", "name", "its_me", "reassign", during=Judged)
def dispute_the_verdict(context: Context, play: Judged, act: Act) -> None:
    view, seat, judged = context.view, act.seat, context.view.verdicts[-1].player
    if not _is_about_the_verdict(context, play, act):
        if act.intent in ("correct_player", "reassign"):
            context.obey_as_usual(replace(act, intent="turn_of") if act.intent == "correct_player" else act)
        elif act.addressed:
            context.not_understood()
        return
    speaker = act.source.sure_voice
    players = act.players or ((speaker,) if speaker else tuple(p for p in view.people_in if p != judged))
    if seat and seat not in (judged, *players):
        context.refuse("only_yourself")
    elif len(players) > 1:
        ask_who(context, Act("correct_player", listed=True, cues=frozenset({Cue.PAST})), players)
    elif context.permits_retrial(player := next(iter(players), judged)):
        text = line("confirm_retrial", player=player, judged=judged)
        own = view.suggestion_in(view.verdicts[-1].turn - 1)
        if own and own.player == player and not view.table.edition.accuse_after_suggesting:
            text = f"{line('rule_not_after_suggesting')} {text}"
        confirm(context, text, Retrial(player), judged if view.verdicts[-1].correct else player)


def _is_about_the_verdict(context: Context, play: Judged, act: Act) -> bool:
    """And not about whose turn it is, or only a name called across the table."""
    if act.shows(Cue.TURN):
        return False
    if act.intent == "correct_player":
        rivals = set(play.draft.others if play.draft else ()) & set(act.players)
        return bool(act.seat or act.shows(Cue.PAST) or context.view.phase != "turn" or rivals)
    bare = act.intent == "name" and (not act.shows(Cue.PAST) or suspect_meant(context, act))
    return not bare and context.waited < SECONDS_TO_ANSWER


@handles(DEADLINE, during=Revealing)
def next_beat(context: Context, play: Revealing, _: Act) -> None:
    saying, cards = play.beats.pop(0)
    play.since = play.then.since = context.now
    if cards is None:
        context.enter("told", play.then)
    else:
        play.cards = cards
    context.utter(saying)


@handles("skip", during=Revealing)
def skip_the_suspense(context: Context, *_: object) -> None:
    context.finish_telling()


@handles("open")
def open_nothing(context: Context, act: Act) -> None:
    """Cards that nobody has answered, and that were not called a suggestion, may have been an accusation."""
    last, draft = context.view.latest_suggestion(), context.play.draft
    is_theirs = last and draft and not draft.act.listed and act.source.voice in (None, last.player)
    if context.question and context.question.about == "accuse":  # it lacks this answer
        context.put(Refused("no_accusation"))
        context.ask_again(context.question, context.question.text)
    elif last and is_theirs and not context.view.holds_a_hand and withdraw(context):
        proceed(context, Draft(Act("accuse", dict(zip(KINDS, last.cards, strict=True))), last.player))
    else:
        context.refuse("game_over" if context.view.phase == "over" else "no_accusation")


@handles("complaint", "only_a_guess", "undo", "hesitation", tapper="mover", during=Judged)
def misheard(context: Context, _: Judged, act: Act) -> None:
    """The way back for a player who should not have been put out."""
    player = context.view.verdicts[-1].player
    if act.addressed and player in context.view.out and not (act.listed and act.intent == "undo"):
        reinstate(context, act.filled(player=player))
    elif act.intent == "undo":
        context.obey_as_usual(act)
    elif act.addressed:
        context.refuse("verdict_stands")


@handles("claim")
def claim(context: Context, act: Act) -> None:
    if hint := line("hint_claim") if act.addressed else context.narrator.hint("claim", times=1):
        context.say(hint)


@handles("was_right", "was_wrong", tapper="self")
def overturn(context: Context, act: Act) -> None:
    view, right = context.view, act.intent == "was_right"
    latest = next((v.player for v in reversed(view.verdicts) if v.correct != right), None)
    player = act.slots.get("player", act.source.sure_voice or latest)
    if player is None:
        context.refuse("no_verdict")
    elif context.permits(command := commands.Overturn(player, right)) and (
        verdict := view.verdict_on(player)
    ):
        named = card_names(view.table.edition, verdict.cards)
        text = line("confirm_right" if right else "confirm_wrong", player=player, cards=named)
        confirm(context, text, command, player)


@handles("reinstate", tapper="self")
def reinstate(context: Context, act: Act) -> None:
    player = act.slots["player"]
    if context.permits(command := commands.Reinstate(player)):
        confirm(context, line("confirm_reinstate", player=player), command, player)
