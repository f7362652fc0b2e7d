"""Questions that any act may raise: who, and whether. With the answers to them."""

from dataclasses import replace

from engine.commands import Command
from grammars.en.replies import either, line
from host.dialogue.context import Context
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.narration.naming import card_names
from host.dialogue.states import (
    YES_AND_NO,
    AskingWho,
    AskingWhoseCards,
    Checking,
    Confirming,
    Question,
    Retrial,
    offer_names,
)
from host.messages import Act, Cue, Request


def parting_for(act: Act) -> str:
    if not act.listed and act.intent != "accuse":
        return ""
    return line(
        {"suggest": "suggestion_dropped", "accuse": "accusation_dropped"}.get(act.intent, "unanswered")
    )


def ask_who(context: Context, act: Act, players: tuple[str, ...], text: str = "") -> None:
    """With no `text`, the question is the names themselves: "Ann or Bob?"."""
    kind = AskingWhoseCards if act.intent in ("suggest", "accuse") else AskingWho
    asked = context.question
    if asked and (asked.act.intent if isinstance(asked, AskingWho) else asked.about) == act.intent:
        context.settle_question()  # it is only being asked again
    context.ask(kind(text or either(players), parting_for(act), act, players, options=offer_names(players)))


def confirm(
    context: Context,
    text: str,
    then: Command | Request | Retrial | Act,
    seat: str | None = None,
    *,
    asker: str | None = None,
) -> None:
    context.ask(Confirming(text, line("unanswered"), then, asker, options=YES_AND_NO, seat=seat))


def confirm_for_all(context: Context, text: str, then: Command | Request | Act, asker: str | None) -> None:
    """Where there are others, the one who is known to have asked cannot say the yes."""
    if asker and set(context.view.people) - {asker}:
        confirm(context, f"{text} {line('not_the_asker', player=asker)}", then, asker=asker)
    else:
        confirm(context, text, then)


def check(context: Context, act: Act) -> None:
    """Ask whether talk was this act."""
    if act.intent == "reassign" and act.source.voice and not act.players:
        act = act.filled(player=act.source.voice)
    view, answers = (
        context.view,
        act.intent in ("pass", "show", "nobody") and context.view.phase == "refuting",
    )
    player = act.slots.get(
        "player", "".join(view.suggestions[-1].waiting[:1] if answers else view.turns[-1:])
    )
    cards = card_names(
        view.table.edition, (card for card in act.slots.values() if card in view.table.edition.ids())
    )
    rule = line(f"house_{act.slots['variant']}") if "variant" in act.slots else line("house_rule")
    text = line(f"check_{act.intent}", player=player, cards=cards, rule=rule)
    context.ask(Checking(text, "", act, options=YES_AND_NO, seat=act.source.seat))


@handles(DEADLINE, during=Question)
def lapse(context: Context, asked: Question, _: Act) -> None:
    if context.follower.attention.attends:
        context.follower.forget()
    context.drop_question()
    context.lapsed = asked


def answered_late(context: Context, asked: Question) -> None:
    """A guess is asked about again. What cannot be taken back must be asked for afresh."""
    if isinstance(asked, Checking):
        context.say(line("asking_again"))
        context.ask(replace(asked, interrupted=False))
    else:
        context.say(line("answered_late"), context.standing())


@handles("cancel", "hold_on", "undo", during=Question)
def give_up(context: Context, *_: object) -> None:
    context.settle_question()
    context.follower.forget()
    context.say(line("cancelled"), context.standing())


@handles("name", "other_name", "turn_of", "correct_player", "reassign", "its_me", during=AskingWho)
def named(context: Context, asked: AskingWho, answer: Act) -> None:
    given = answer.players or tuple(filter(None, [answer.source.sure_voice]))
    meant = [player for player in given if player in asked.players] or given
    if len(meant) != 1:
        context.ask_again(asked, either(meant) if meant else asked.text)
    elif answer.shows(Cue.TURN) and asked.act.intent != "reassign" and meant[0] not in asked.speakers:
        if not asked.about:  # else the table is told that it is dropped
            context.settle_question()
        context.drop_question()
        context.obey(_meant(Act("turn_of", {"player": meant[0]})))
    else:
        context.settle_question()
        act = context.said_by(asked.act, meant[0]) if isinstance(asked, AskingWhoseCards) else asked.act
        context.obey(replace(_meant(act).filled(player=meant[0]), rivals=()))


@handles("fragment", "correct", during=AskingWhoseCards)
def more_cards(context: Context, asked: AskingWhoseCards, more: Act) -> None:
    """A second suspect is someone's character."""
    if not (more.intent == "fragment" and set(more.slots) == {"suspect"} and "suspect" in asked.act.slots):
        asked.act = asked.act.amended(more)
        context.ask_again(asked, asked.text)
    elif seats := [seat for seat in context.view.table.seats if seat.character == more.slots["suspect"]]:
        named(context, asked, Act("name", {"player": seats[0].name}))
    else:
        context.ask_again(asked, line(f"who_{asked.act.intent}s"))


def _meant(act: Act) -> Act:
    return replace(act, source=replace(act.source, addressed=True))


@handles("yes", during=Confirming)
def confirmed(context: Context, asked: Confirming, yes: Act) -> None:
    """What follows cannot be taken back, and a bare yes may be for other talk, or from the wrong player."""
    if asked.asker and yes.source.voice == asked.asker:
        context.refuse("another_must_agree")
        return
    another = asked.seat and yes.source.voice not in (None, asked.seat)
    if (asked.interrupted or another) and not yes.addressed:
        context.ask_again(asked, line("if_you_mean_me"))
        return
    context.settle_question()
    if isinstance(asked.then, Request):
        context.put(asked.then)
    elif isinstance(asked.then, Retrial):
        context.move_verdict(asked.then.player)
    elif isinstance(asked.then, Act):
        context.obey(asked.then)
    else:
        context.do(asked.then)


@handles("no", "cancel", "hold_on", "undo", during=Confirming)
def declined(context: Context, *_: object) -> None:
    context.settle_question()
    context.say(line("unchanged"))


@handles("yes", during=Checking)
def agreed(context: Context, asked: Checking, _: Act) -> None:
    context.settle_question()
    act = _meant(asked.act)
    if "player" in act.doubts:
        ask_who(context, act, act.players)
    elif act.intent in context.handlers:
        context.obey(act)


@handles("accuse", "only_a_guess", "open", during=Checking)
def the_other_kind(context: Context, asked: Checking, act: Act) -> None:
    """ "No, it's an accusation" keeps the cards, and so does one who goes straight to the envelope."""
    if asked.act.intent in ("suggest", "accuse"):
        asked.act = replace(
            asked.act.amended(act), intent="suggest" if act.intent == "only_a_guess" else "accuse"
        )
        agreed(context, asked, act)
    elif act.intent != "only_a_guess":
        context.drop_question()
        context.obey_as_usual(act)


@handles("no", "cancel", "hold_on", "undo", during=Checking)
def mistaken(context: Context, asked: Checking, _: Act) -> None:
    context.settle_question()
    context.follower.forget()
    context.say(asked.declined or line("my_mistake"))
