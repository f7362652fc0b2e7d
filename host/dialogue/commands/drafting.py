"""Bring a suggestion or an accusation to the point where it can be made: its cards, its speaker, its read-back."""

from dataclasses import replace

from engine import commands
from engine.edition import KINDS
from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.clue import FOREIGN
from grammars.en.replies import either, line
from host.dialogue.commands.asking import ask_who, parting_for
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.naming import told_apart
from host.dialogue.narration.narrator import accusation_read_back
from host.dialogue.states import Collecting, Disputed, Draft, Drafting, ReadBack, offer, offer_names
from host.messages import Act, Cue, Option


def proceed(context: Context, draft: Draft, *, afresh: bool = False) -> None:
    """Ask for what is missing, or else go on. Unless `afresh`, the draft takes the place of the open question."""
    act, accusing = draft.act, draft.act.intent == "accuse"
    may_be_made = context.any_accusation(draft.player) if accusing else commands.SkipTo(draft.player)
    if not (context.permits_speaking_for(draft.player) and context.permits(may_be_made)):
        if not afresh:
            context.drop_question()
        return
    if not afresh:
        context.settle_question()
    known = known_cards(context, draft)
    suspect, weapon, room = known
    if not (suspect and weapon and room):
        context.ask(_collecting(context.view, draft, KINDS[known.index(None)]))
    elif accusing:
        cards = suspect, weapon, room
        text = accusation_read_back(context.view, draft.player, cards, draft.others)
        context.ask(ReadBack(text, parting_for(act), draft, cards, options=(offer("open"), offer("cancel"))))
    else:
        context.do(commands.Suggest(draft.player, (suspect, weapon, room), draft.corrects), draft)


def known_cards(context: Context, draft: Draft) -> list[str | None]:
    """One of each kind, or None where it is missing or in doubt."""
    return [
        cards[0] if len(cards) == 1 and kind in draft.act.slots else None
        for kind, cards in zip(KINDS, context.position.cards_of(draft.act, draft.player), strict=True)
    ]


def proceed_as(context: Context, draft: Draft, player: str) -> None:
    """The table has said whose it is."""
    proceed(context, replace(draft, act=context.said_by(draft.act, player), player=player, others=()))


def continues(context: Context, act: Act, player: str) -> bool:
    """Whether it is what the open question is about: said again, or an "accusation" that was a suggestion."""
    asked = context.question
    return asked is not None and player in asked.speakers and (asked.about == act.intent or not act.listed)


def _collecting(view: State, draft: Draft, kind: str) -> Collecting:
    edition, act = view.table.edition, draft.act
    likely = told_apart(edition, (card for card in act.doubts.get(kind, ()) if card in edition.ids()))
    options = tuple(Option(name, "fragment", {kind: card}) for card, name in likely.items())
    text = (
        either(option.label for option in options) if len(options) > 1 else box_line(edition, f"ask_{kind}")
    )
    if (said := act.slots.get(kind, "")).startswith(FOREIGN):
        text = f"{line('foreign_card', card=said.removeprefix(FOREIGN))} {text}"
    parting = line("unanswered") if draft.corrects else parting_for(act)
    return Collecting(text[:1].upper() + text[1:], parting, draft, options=options)


def only_cards(act: Act) -> Act:
    slots: dict[str, str] = {kind: act.slots[kind] for kind in KINDS if kind in act.slots}
    return Act("", slots, {kind: act.doubts[kind] for kind in KINDS if kind in act.doubts})


def suspect_meant(context: Context, correction: Act) -> str | None:
    """Where a player goes by a character, "No, it was Plum" may mend either the speaker or the suspect."""
    suspects = correction.cards.intersection(context.view.table.edition.ids("suspect"))
    about_the_speaker = correction.shows(Cue.SPEAKER, Cue.TURN) or correction.intent == "reassign"
    return None if about_the_speaker else min(suspects, default=None)


def change_speaker(context: Context, draft: Draft, correction: Act) -> None:
    voice = correction.source.sure_voice
    players = correction.players or ((voice,) if voice else context.view.people_in)
    named, suspect = players[0], suspect_meant(context, correction)
    if len(players) > 1:
        context.settle_question()
        ask_who(context, draft.act, players, "" if correction.players else line(f"who_{draft.act.intent}s"))
    elif suspect is None:
        proceed_as(context, draft, named)
    elif named == draft.player:
        suspects = tuple(dict.fromkeys((draft.act.slots.get("suspect", suspect), suspect)))
        proceed(context, draft.amended(Act("", doubts={"suspect": suspects})))
    else:
        context.settle_question()
        both = draft.player, named
        text = f"{line(f'who_{draft.act.intent}s')} {either(both)}"
        context.ask(Disputed(text, parting_for(draft.act), draft, suspect, options=offer_names(both)))


@handles("correct", "revise", during=Drafting)
def corrected(context: Context, asked: Drafting, more: Act) -> None:
    proceed(context, asked.draft.amended(only_cards(more)))


@handles("fragment", "echo", "enter", "suggest", "accuse", during=Collecting)
def more_cards(context: Context, asked: Collecting, more: Act) -> None:
    corrected(context, asked, more)


@handles("correct_player", "reassign", "turn_of", during=Collecting)
def named_meanwhile(context: Context, asked: Collecting, act: Act) -> None:
    if (
        act.intent != "reassign"
        and act.shows(Cue.TURN)
        and act.slots.get("player") not in (None, asked.draft.player)
    ):
        context.drop_question()
        context.obey(act)
    elif suspect := suspect_meant(context, act):
        proceed(context, asked.draft.amended(Act("", {"suspect": suspect})))
    else:
        change_speaker(context, asked.draft, act)


@handles("name", "turn_of", "correct_player", "other_name", during=Disputed)
def speaker_named(context: Context, asked: Disputed, answer: Act) -> None:
    said_again = answer.intent in ("correct_player", "other_name")
    if answer.players == (asked.draft.player,):
        proceed(context, asked.draft.amended(Act("", {"suspect": asked.suspect})))
    else:
        change_speaker(context, asked.draft, answer if said_again else replace(answer, cards=frozenset()))


@handles("correct", during=Disputed)
def corrected_meanwhile(context: Context, asked: Disputed, more: Act) -> None:
    asked.draft = asked.draft.amended(more)
    if "suspect" in more.slots:
        proceed(context, asked.draft)
    else:
        context.ask_again(asked, asked.text)
