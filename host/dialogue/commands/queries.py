"""Answer the table's questions about the game so far, with public facts only. None of them changes it."""

from dataclasses import replace

from engine.record import Suggestion
from grammars.en.replies import line, listed
from grammars.en.rulebook import rule_text
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.narrator import retell
from host.dialogue.pointing import entry_meant
from host.dialogue.states import Paused, Revealing
from host.messages import UNKNOWN, Act


def can_say(context: Context) -> list[str]:
    view, question = context.view, context.question
    if isinstance(context.play, Revealing):
        return [line("can_say_revealing")]
    if question and question.options:
        return [option.label for option in question.options]
    moment = "paused" if isinstance(context.state, Paused) else "asking" if question else view.phase
    if moment == "refuting" and not view.host_answers_next:
        return line("can_say_answering", player=view.suggestions[-1].waiting[0]).splitlines()
    return line(f"can_say_{moment}").splitlines()


@handles("help")
def what_to_say(context: Context, _: Act) -> None:
    context.say(line("you_can_say", phrases=listed(map('"{}"'.format, can_say(context)), "or")))


@handles(UNKNOWN)
def unknown(context: Context, _: Act) -> None:
    context.not_understood()


@handles("repeat")
def repeat(context: Context, _: Act) -> None:
    context.play.hold()
    context.say(context.last_said)


@handles("whose_turn")
def whose_turn(context: Context, act: Act) -> None:
    view = context.view
    implied = not view.has_a_turn or (view.phase == "turn" and not context.question)
    asker = act.source.voice
    is_next = (
        view.phase == "turn"
        and not context.question
        and asker in context.beginners
        and view.player != asker == view.next_after(view.player)
    )
    context.say(
        "" if implied else line("whose_turn", player=view.player),
        context.waiting_for(),
        line("you_are_next", player=asker) if is_next else "",
    )


@handles("who_answers")
def who_answers(context: Context, act: Act) -> None:
    view = context.view
    if view.phase == "refuting" and not view.host_answers_next and not context.question:
        context.say(line("waiting_answer", player=view.suggestions[-1].waiting[0]))
    elif view.knows_hands and view.just_answered and not context.question:
        context.say(retell(view, view.suggestions[-1]))
    elif view.phase == "turn" and not (view.record or context.question):  # it can only be about the rule
        context.say(rule_text("order", view.table.edition, view.table))
    else:
        whose_turn(context, act)


@handles("last_suggestion")
def what_was_suggested(context: Context, act: Act) -> None:
    view, player = context.view, act.slots.get("player")
    number = {slot: value for slot, value in act.slots.items() if slot == "number"}
    about = replace(
        act, slots=number, doubts={}, names=frozenset(act.players), cards=frozenset() if player else act.cards
    )
    context.play.hold()
    if not act.listed and player is None and context.pending_speakers:  # "What did she say?"
        context.say(context.waiting_for())
    elif isinstance(
        made := entry_meant(view, about, lambda entry: isinstance(entry, Suggestion)), Suggestion
    ):
        context.say(retell(view, made))
    elif view.latest_suggestion(player):
        context.say(line("refuse_no_such_suggestion"))
    else:
        context.say(line("no_suggestion_from", player=player) if player else line("no_suggestion_yet"))


@handles("who_is_in")
def who_is_in(context: Context, _: Act) -> None:
    players = context.view.still_in
    context.say(line("still_in", players=listed(players)) if players else line("nobody_in"))


@handles("secret")
def keep_the_secret(context: Context, _: Act) -> None:
    context.say(line("secret"))
