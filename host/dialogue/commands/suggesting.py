"""Suggestions and their answers."""

from itertools import takewhile

from engine import commands
from engine.record import Entry
from grammars.en.replies import line
from host.dialogue.commands.drafting import continues, proceed
from host.dialogue.commands.hands import answer_now, card_seen
from host.dialogue.commands.record import change_the_refuter
from host.dialogue.commands.turns import computer_comes_first
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import retell
from host.dialogue.states import SECONDS_FOR_YES_OR_NO, Answered, Draft, Holding, Showing
from host.following.commands import STILL_FRESH, TOO_SOON_FOR_A_MOVE
from host.messages import Act


@handles("suggest", tapper="self")
def suggest(context: Context, act: Act) -> None:
    if context.view.phase == "checking" and context.pending_speakers and not act.listed:
        context.drop_question()  # the "accusation" has been answered, so it was a suggestion
    elif context.permits_any(commands.Suggest):
        answer_now(context)
        player = act.slots.get("player", context.view.player)
        if not computer_comes_first(context, player):
            proceed(context, Draft(act, player), afresh=not continues(context, act, player))


@handles("echo")
def echo(context: Context, _: Act) -> None:
    """Someone asks what was suggested, or the suggester says it again for them."""
    context.play.hold()
    view = context.view
    if view.phase == "refuting" or not view.suggestions:
        context.say(context.waiting_for())
    else:
        context.say(retell(view, view.suggestions[-1]), line("hint_echo"))


def _answers_from_the_hands(context: Context, act: Act) -> bool:
    """Whether they leave nothing for a person to answer. Nobody else hurries a suggester who is correcting it."""
    context.narrator.followed("answer")
    if isinstance(context.play, Holding) and context.play.correcting and not act.addressed:
        return True
    return answer_now(context) and context.view.phase != "refuting"


@handles("pass", tapper="self")
def has_none(context: Context, act: Act) -> None:
    if not context.permits_any(commands.Pass) or _answers_from_the_hands(context, act):
        return
    first, *later = context.view.suggestions[-1].waiting
    player = act.slots.get("player", first)
    if (
        act.source.voice == player and player in later and not act.seat
    ):  # it counts when their turn to answer comes
        context.early_passes.add(player)
        context.say(line("next_answer", player=first))
        return
    passers = [player, *takewhile(context.early_passes.__contains__, later if player == first else [])]
    for passer in passers:
        context.do(commands.Pass(passer), unannounced=passer != passers[-1])


@handles("nobody", tapper="suggester")
def nobody_showed(context: Context, act: Act) -> None:
    if entry := _earlier(context, act):
        context.do(commands.Revise(entry.turn, entry.player, entry.cards, dict.fromkeys(entry.order, False)))
    elif not _answers_from_the_hands(context, act):
        context.do(commands.NobodyShowed())


def _earlier(context: Context, act: Act) -> Entry | None:
    turn = int(act.slots.get("number", 0))
    return context.view.entry_in(turn) if turn < context.view.turn else None


@handles("show", tapper="self")
def can_show(context: Context, act: Act) -> None:
    if act.players or isinstance(context.state, Showing):
        showed(context, act)
    elif _shows_as_well(context, ()):
        _second_card(context, context.view.suggestions[-1].waiting[:1])
    elif context.permits_any(commands.Refute) and not _answers_from_the_hands(context, act):
        context.do(commands.Refute(context.view.suggestions[-1].waiting[:1]))
        if isinstance(context.play, Answered):
            context.play.guessed = True


@handles("showed", tapper="suggester")
def showed(context: Context, act: Act) -> None:
    view, play, last = context.view, context.play, context.view.latest_suggestion()
    players = tuple(act.slots[slot] for slot in ("player", "second", "third") if slot in act.slots)
    if players and (entry := _earlier(context, act)):
        change_the_refuter(context, entry, players[0])
        return
    if last and view.just_answered and set(players) <= set(last.refuters):
        was_showing = isinstance(context.state, Showing)
        card_seen(context)
        if not was_showing:
            context.refuse("already_noted")
        return
    if view.table.edition.everyone_shows and _shows_as_well(context, players):
        _second_card(context, players)
        return
    if last and view.phase != "refuting" and players and players[0] in last.order and not view.knows_hands:
        # Much later, a plain report may be the answer to a suggestion that the host did not hear.
        guessed = isinstance(play, Answered) and play.guessed
        seconds = SECONDS_FOR_YES_OR_NO if guessed or last.unrefuted else TOO_SOON_FOR_A_MOVE
        in_time = view.phase == "unrefuted" or (view.turn == last.turn + 1 and context.waited < seconds)
        if in_time and (act.seat in (None, last.player) or guessed or last.unrefuted):
            change_the_refuter(context, last, players[0])
            return
    if _shows_as_well(context, players):
        _second_card(context, players)
    elif not _answers_from_the_hands(context, act):
        context.do(commands.Refute(players))


def _shows_as_well(context: Context, players: tuple[str, ...]) -> bool:
    """Whether they come after the card with which the last suggestion has just been closed."""
    view = context.view
    fresh = context.waited < STILL_FRESH or (view.turn, "everyone-shows") in view.rule_changes
    waiting = view.suggestions[-1].waiting if view.just_answered and fresh else ()
    return bool(waiting) and set(players) <= set(waiting)


def _second_card(context: Context, players: tuple[str, ...]) -> None:
    view = context.view
    if not view.table.edition.everyone_shows:
        context.refuse("no_suggestion", advice=line("if_everyone_shows"))
    elif view.knows_hands:
        context.refuse("no_suggestion")
    else:
        for player in players:
            context.do(commands.Amend(player, view.suggestions[-1].turn, showed=True))
