"""An accusation has been read back, and waits for "open the envelope". No protest may pass for heard."""

from dataclasses import replace

from engine import commands
from engine.edition import KINDS
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who, check, give_up
from host.dialogue.commands.drafting import change_speaker, corrected, proceed, suspect_meant
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.states import Draft, Drafting, ReadBack
from host.messages import TALK, Act, Cue, Source

MISVOICED = 3
"""How many times likelier someone else must be to have asked for the envelope, for the host to ask again."""


def _disputes(asked: ReadBack, talk: Act) -> bool:
    return bool(talk.shows(Cue.OBJECTS) or talk.cards - set(asked.cards))


def _other_cards_named(context: Context, asked: ReadBack, talk: Act) -> dict[str, tuple[str, ...]]:
    """By kind, after the one that was read back."""
    named = {kind: talk.cards.intersection(context.view.table.edition.ids(kind)) for kind in KINDS}
    return {
        kind: (card, *sorted(named[kind] - {card}))
        for kind, card in zip(KINDS, asked.cards, strict=True)
        if named[kind] - {card}
    }


def _is_in_doubt(draft: Draft, source: Source) -> bool:
    """Whether someone else seems to be asking. That matters less once the table or a phone has named the accuser."""
    odds, made = source.speakers, draft.act.source
    if not source.by_ear or draft.act.vouched or (made.sure_voice == draft.player and not made.by_ear):
        return False
    return max(*odds.values(), source.stranger) > MISVOICED * odds.get(draft.player, 0)


@handles("open", during=ReadBack)
def judge(context: Context, asked: ReadBack, act: Act) -> None:
    accuser, source, made = asked.draft.player, act.source, asked.draft.act
    # A parent may speak for a child throughout, but only with the table's word for whose accusation it is.
    speaks_for_them = source.by_ear and made.source.speakers.get(source.sure_voice or "", 0) > 0.5
    if source.sure_voice not in (None, accuser) and not speaks_for_them:
        text = "not_the_accusers_voice" if source.by_ear else "only_the_accuser"
        context.ask_again(asked, line(text, player=accuser))
    elif _is_in_doubt(asked.draft, source) and asked.misvoiced:
        ask_who(context, made, context.view.people_in, line("who_accuses"))
    elif _is_in_doubt(asked.draft, source):
        asked.misvoiced = True
        context.ask_again(asked, line("not_the_accusers_voice", player=accuser))
    elif act.listed and _disputes(asked, act):
        context.not_understood()
    else:
        context.settle_question()
        context.do(commands.Accuse(asked.draft.player, asked.cards), asked.draft)


@handles(TALK, during=ReadBack)
def overhear(context: Context, asked: ReadBack, talk: Act) -> None:
    if talk.source.sure_voice not in (None, asked.draft.player):
        return
    if talk.source.voice == asked.draft.player and (doubts := _other_cards_named(context, asked, talk)):
        corrected(context, asked, Act("", doubts=doubts))
    elif _disputes(asked, talk) and (context.follower.attention.attends or talk.shows(Cue.ENVELOPE)):
        context.not_understood()
    elif talk.shows(Cue.ENVELOPE):
        context.say(line("phrase_alone"))


@handles("correct", "revise", during=ReadBack)
def correct(context: Context, asked: ReadBack, more: Act) -> None:
    """The other possible accuser may be giving their character for their name."""
    characters = {context.view.table.character(other): other for other in asked.draft.others}
    if more.slots.keys() == {"suspect"} and (other := characters.get(more.slots["suspect"])):
        change_speaker(
            context, asked.draft, Act("name", {"player": other}, cards=frozenset(more.slots.values()))
        )
    else:
        corrected(context, asked, more)


@handles("yes", during=ReadBack)
def remind(context: Context, _: ReadBack, act: Act) -> None:
    context.say(line("phrase_alone" if act.shows(Cue.ENVELOPE) else "if_final"))


@handles("no", "hesitation", "complaint", during=ReadBack)
def withdrawn(context: Context, *_: object) -> None:
    give_up(context)


@handles("only_a_guess", during=Drafting)
def only_a_guess(context: Context, asked: Drafting, act: Act) -> None:
    """Another's word for it is asked about, if the table would answer."""
    own = act.listed or act.source.voice == asked.draft.player or act.shows(Cue.SPEAKER)
    if not own and context.follower.attention.attends:
        context.settle_question()
        check(context, replace(asked.draft.act, intent="suggest").filled(player=asked.draft.player))
        return
    proceed(
        context,
        Draft(replace(asked.draft.act, intent="suggest"), asked.draft.player, (), asked.draft.corrects),
    )


@handles("fragment", "claim", "echo", "suggest", "accuse", during=ReadBack)
def other_cards(context: Context, asked: ReadBack, more: Act) -> None:
    """A card named with no "no" may be a correction, or only the table's talk. So the host asks."""
    said = dict[str, str](zip(KINDS, asked.cards, strict=True))
    named = {kind: card for kind, card in more.slots.items() if kind in KINDS and card in more.cards}
    differing: dict[str, tuple[str, ...]] = {
        kind: (said[kind], card) for kind, card in named.items() if card != said[kind]
    }
    accuser = more.slots.get("player", more.source.sure_voice)
    if more.intent == "accuse" and more.listed and accuser not in (None, asked.draft.player):
        context.obey_as_usual(more.filled(player=str(accuser)))
    elif len(differing) > 1 and more.intent == "accuse":  # a retort
        context.not_understood()
    elif more.intent == "suggest" and more.shows(Cue.QUESTION):  # someone asks what was said
        context.say(asked.text)
    elif differing:
        corrected(context, asked, more if more.shows(Cue.OBJECTS) else Act("", doubts=differing))
    elif more.intent == "accuse":  # "Final answer" is only a yes
        remind(context, asked, more)


@handles("name", during=ReadBack)
def called(context: Context, asked: ReadBack, act: Act) -> None:
    """A bare name is only someone being called, but a character may be meant as the suspect."""
    claims = act.shows(Cue.SPEAKER, Cue.PAST) or set(act.players) & set(asked.draft.others)
    if claims and act.listed and act.players != (asked.seat,):
        _ask_who(context, asked, act)
    elif suspect := suspect_meant(context, act):
        other_cards(context, asked, Act("fragment", {"suspect": suspect}, cards=act.cards))


@handles("correct_player", "other_name", "turn_of", "reassign", "its_me", during=ReadBack)
def other_accuser(context: Context, asked: ReadBack, act: Act) -> None:
    """People also say whose turn it is to hurry each other along."""
    if act.intent != "turn_of" or not act.shows(Cue.TURN) or act.players == (asked.seat,):
        if act.listed or act.intent != "turn_of":
            change_speaker(context, asked.draft, act)
    elif act.listed:
        _ask_who(context, asked, act)


def _ask_who(context: Context, asked: ReadBack, act: Act) -> None:
    ask_who(context, asked.draft.act, tuple(dict.fromkeys((asked.draft.player, *act.players))))
