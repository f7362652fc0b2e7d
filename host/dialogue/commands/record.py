"""Mend the record, at any distance: whose a suggestion was, its cards and its answers. The later turns stay."""

from dataclasses import replace

from engine import commands
from engine.edition import KINDS
from engine.record import Entry
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who
from host.dialogue.commands.case_book import mend
from host.dialogue.commands.drafting import change_speaker, only_cards, proceed, proceed_as, suspect_meant
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.naming import card_names
from host.dialogue.pointing import cards_meant, entry_meant
from host.dialogue.states import SECONDS_TO_ANSWER, Answered, Answering, Draft, Holding, MovedOn, Objected
from host.following.commands import STILL_THINKING
from host.messages import TALK, Act, Cue, Mend, Refused


def _as_made(context: Context) -> Draft:
    last = context.view.suggestions[-1]
    as_recorded = Draft(Act("suggest", dict(zip(KINDS, last.cards, strict=True))), last.player)
    return replace(context.play.draft or as_recorded, corrects=True)


def _is_fresh(context: Context) -> bool:
    return (
        context.waited < SECONDS_TO_ANSWER
        and context.view.suggestions[-1].player not in context.view.computers
    )


def withdraw(context: Context) -> bool:
    """Undo a suggestion that nobody has answered, with its corrections."""
    view = context.view
    if view.phase != "refuting" or view.suggestions[-1].answers or context.looked_since_suggesting:
        return False
    if view.player in view.computers:
        return False
    while context.view.suggestion_in(view.turn) and context.do(commands.Undo(), unannounced=True):
        pass
    return True


@handles("cancel", tapper="suggester")
def cancel(context: Context, _: Act) -> None:
    if withdraw(context):
        context.say(line("cancelled"), context.standing())
    elif context.view.knows_hands and isinstance(context.play, Answered | Holding):
        context.put(Refused("nothing_to_cancel"))
        context.say(
            line("refuse_already_revealed")
        )  # the usual line advises an undo, which would be refused too
    else:
        context.refuse("nothing_to_cancel")


@handles("hold_on", "hesitation", "complaint", during=Answering)
def stopped(context: Context, _: Answering, act: Act) -> None:
    """ "No, stop" holds the suggestion. "Hang on" is as likely someone looking through their cards."""
    last, voice = context.view.suggestions[-1], act.source.voice
    objects = act.shows(Cue.REFUSES) or voice == last.player or isinstance(context.play, Holding)
    theirs = act.addressed or (
        context.follower.attention.attends and objects and voice in (None, last.player)
    )
    if theirs and _is_fresh(context) and not last.answers and not context.question:
        context.ask(Objected(line("what_was_wrong"), "", _as_made(context)))
    elif act.addressed and act.intent == "complaint":
        ask_for_the_mend(context, act)


@handles(TALK, during=Answering)
def protest(context: Context, play: Answering, talk: Act) -> None:
    soon = context.waited < STILL_THINKING and context.follower.attention.attends
    if not (talk.shows(Cue.REFUSES) and not context.question and (play.hold() or (talk.cards and soon))):
        return
    if talk.cards and talk.cards <= set(context.view.suggestions[-1].cards):  # "No, not the kitchen"
        stopped(context, play, talk)
    if not context.question:
        context.not_understood()


@handles("cancel", "undo", "strike", during=Objected)
def all_of_it(context: Context, _: Objected, act: Act) -> None:
    context.settle_question()
    cancel(context, act)


@handles("as_it_was", "resume", during=Objected)
def nothing_after_all(context: Context, *_: object) -> None:
    context.settle_question()
    context.say(context.standing())


@handles("correct", tapper="suggester", during=Answering)
def correct(context: Context, _: Answering, act: Act) -> None:
    if _is_fresh(context) or act.addressed:
        proceed(context, _as_made(context).amended(only_cards(act)), afresh=True)


@handles("correct", tapper="suggester", during=Answered)
def correct_late(context: Context, _: Answered, act: Act) -> None:
    if _is_fresh(context) or act.addressed:
        revise(context, act.filled(number=str(context.view.suggestions[-1].turn)))


@handles("correct", tapper="suggester", during=MovedOn)
def correct_after_moving_on(context: Context, _: MovedOn, act: Act) -> None:
    """ "It's Bob's turn" may have come too soon. If nobody had answered, the turn goes back to be answered."""
    view, last = context.view, context.view.latest_suggestion()
    if last and last.turn == view.turn - 1 and (_is_fresh(context) or act.addressed):
        if not last.answers and context.computers_moved_last is False:
            context.do(commands.Undo(), unannounced=True)
        context.obey(replace(act, intent="correct" if context.view.phase == "refuting" else "revise"))
    elif act.addressed:
        context.not_understood()


@handles("revise", tapper="nobody")
def revise(context: Context, act: Act) -> None:
    entry = entry_meant(context.view, act)
    if (
        entry is None
        and {"number", *KINDS} <= act.slots.keys()
        and int(act.slots["number"]) < context.view.turn
    ):
        turn, (suspect, weapon, room) = int(act.slots["number"]), (act.slots[kind] for kind in KINDS)
        mend(context, Mend("change", turn, context.view.turns[turn - 1], (suspect, weapon, room)))
        return
    if entry is None:
        context.refuse("no_such_suggestion")
        return
    named = context.position.cards_of(act, entry.player or context.view.player)
    cards = cards_meant(context.view.table.edition, act, entry, named)
    if cards == entry.cards and act.doubts.keys() & KINDS:
        context.not_understood()
    else:
        context.do(commands.Revise(entry.turn, entry.player, cards, entry.answers))


@handles("strike", tapper="nobody")
def strike(context: Context, act: Act) -> None:
    entry = entry_meant(context.view, act)
    if entry is None:
        context.refuse("no_such_suggestion")
    elif context.do(commands.Strike(entry.turn), unannounced=True):
        cards = card_names(context.view.table.edition, filter(None, entry.cards))
        context.say(
            line("struck_out", player=entry.player or line("someone"), cards=cards), context.standing()
        )


@handles("complaint")
def ask_for_the_mend(context: Context, _: Act) -> None:
    context.say(line("say_the_mend"))


@handles("reassign", tapper="nobody")
def reassign(context: Context, act: Act) -> None:
    view, player = context.view, act.slots.get("player", act.source.voice)
    entry = entry_meant(context.view, act)
    if entry is None:
        context.refuse("no_such_suggestion")
    elif player is None:
        ask_who(context, act.filled(number=str(entry.turn)), view.people, line("whose_suggestion"))
    else:
        # Answers that were put down to players by their places are void if the places were wrong.
        answers = {} if player in entry.answers else entry.answers
        ended = entry is view.record[-1] and entry.turn == view.turn - 1 and view.phase == "turn"
        following = view.next_after(player)
        if context.do(commands.Revise(entry.turn, player, entry.cards, answers)):
            context.line_was(entry.turn, "suggested", player)
            if ended and following != view.player:
                context.obey_as_usual(Act("turn_of", {"player": following or player}))


@handles("correct_player", "its_me", tapper="nobody", during=Answering)
def other_suggester(context: Context, _: Answering, act: Act) -> None:
    draft, player = _as_made(context), act.slots.get("player", act.source.sure_voice)
    if player is None:
        context.say(line("say_your_name"))
    elif act.shows(Cue.PAST) and context.view.suggestions[-1].refuters:
        change_the_refuter(context, context.view.suggestions[-1], player)
    elif _is_about_the_last_pass(context, act, player):
        _change_the_passer(context, context.view.suggestions[-1], player)
    elif not _is_fresh(context):
        context.obey(replace(act.filled(player=player), intent="turn_of"))
    elif context.permits(commands.SkipTo(player)):
        context.drop_question()
        # It is withdrawn while in dispute, or the host might answer it from the hands.
        if suspect_meant(context, act) and withdraw(context):
            change_speaker(context, replace(draft, corrects=False), act)
        else:
            proceed_as(context, draft, player)


@handles("correct_player", tapper="nobody", during=Answered)
def other_refuter(context: Context, play: Answered, act: Act) -> None:
    """With no "was" in it, "No, it's Bob" may be about whose turn it is."""
    last, player = context.view.suggestions[-1], act.slots["player"]
    about_the_card = act.shows(Cue.PAST) or (play.guessed and _is_fresh(context) and player in last.waiting)
    if about_the_card and last.refuters and player in last.order and not act.shows(Cue.TURN):
        change_the_refuter(context, last, player)
    elif _is_about_the_last_pass(context, act, player):
        _change_the_passer(context, last, player)
    elif act.shows(Cue.PAST):
        reassign(context, act)
    else:
        context.obey(replace(act, intent="turn_of"))


def _is_about_the_last_pass(context: Context, act: Act, player: str) -> bool:
    """ "No, that was Cy" is, where the suggester's voice left no doubt, or the table screen has pointed to the pass."""
    last = context.view.suggestions[-1]
    made, passed = (context.lines.get((last.turn, deed)) for deed in ("suggested", "passed"))
    settled = act.vouched or (made is not None and made.voice == last.player)
    return bool(act.shows(Cue.PAST) and passed and settled and last.answers and player in last.order)


def _change_the_passer(context: Context, entry: Entry, player: str) -> None:
    *earlier, _ = (other for other in entry.order if other in entry.answers)
    if context.do(
        commands.Revise(entry.turn, entry.player, entry.cards, dict.fromkeys((*earlier, player), False))
    ):
        context.line_was(entry.turn, "passed", player)


def change_the_refuter(context: Context, entry: Entry, player: str) -> None:
    """It was this player who showed the card, and not the last one that the host has."""
    before = entry.order[: entry.order.index(player)] if player in entry.order else ()
    if context.view.everyone_shows_in(entry.turn) or not entry.refuters:
        kept = {other: showed for other, showed in entry.answers.items() if other not in entry.refuters[-1:]}
    else:
        kept = {other: entry.answers[other] for other in entry.answers if context.view.answers_for(other)}
        kept |= {other: False for other in before if other not in kept}
    if context.do(commands.Revise(entry.turn, entry.player, entry.cards, {**kept, player: True})):
        context.line_was(entry.turn, "showed", player)
