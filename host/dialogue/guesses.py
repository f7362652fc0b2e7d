"""Weigh a reading that was only inferred from free talk: act on it, ask one question, or keep silent."""

from collections.abc import Callable
from dataclasses import replace

from engine.detective.duties import has_the_turn
from engine.edition import KINDS
from grammars.en.replies import has_line, line
from host.dialogue.context import Context
from host.dialogue.narration.naming import card_names
from host.dialogue.states.base import PATIENCE, offer
from host.dialogue.states.between import Judged
from host.dialogue.states.drafting import ReadBack
from host.dialogue.states.questions import Checking, Paused
from host.dialogue.states.suggestion import STILL_THEIR_TURN, Answered, Answering, differences
from host.messages import TALK, UNKNOWN, Cue, Reading

MOST_IGNORED = 2
"""Questions that may come to nothing between two moves. More would be nagging."""
SURE_ENOUGH_FOR_THE_HANDS = 0.9
"""An answer from the hands cannot be taken back."""
SURE_OF_A_YES = 0.8
_QUERIES = {"whose_turn", "who_answers", "last_suggestion", "repeat", "who_is_in", "help", "rule", "secret"}
_PROTESTS = {"no", "undo", "correct_player"}
_ANSWERS = {"pass", "show", "nobody"}
_SUGGESTING = {"suggest", "again", "again_mine"}
_TURNS = {*_SUGGESTING, "end_turn", "turn_of", "glass"}


def moment(context: Context) -> str:
    """What the words are sorted by, as "no" may be an answer, a protest or nothing."""
    if context.question:
        return "read_back" if isinstance(context.question, ReadBack) else "asked"
    return {"refuting": "answering", "unrefuted": "unrefuted"}.get(context.view.phase, "turn")


def inferable(context: Context) -> frozenset[str]:
    """The intents that make sense now. A sentence that is out of place gets a refusal; a guess gets silence."""
    view, play, question = context.view, context.play, context.question
    if isinstance(context.state, Paused):
        return frozenset(context.state.handlers)
    if question and not isinstance(question, Checking):  # talk must not sweep it away
        said_again = {question.about} if question.about else set()
        remarks = {"turn_of", *(("name", "fragment") if isinstance(question, ReadBack) else ())}
        return frozenset((*question.handlers, *said_again, *_QUERIES, "pause")) - remarks
    reported = bool(view.suggestions) and not view.knows_hands
    awaited = reported and view.phase == "refuting"
    just_in = reported and isinstance(play, Answered) and play.within(context, PATIENCE)
    conditions = (
        ({*_ANSWERS, "showed", "had_one"}, awaited or just_in),
        (_TURNS, view.phase not in ("checking", "over")),
        ({"accuse"}, view.phase != "over"),
        ({"correct"}, play.correctable(context)),
        ({"correct_player"}, (play.correctable(context) or isinstance(play, Judged))),
        ({"last_suggestion", "again", "again_mine"}, bool(view.suggestions)),
        ({"undo"}, bool(context.last_move)),
        ({"recap"}, view.phase == "over"),
        ({"was_right"}, bool(view.verdicts)),
        ({"my_hand"}, view.knows_hands),
        ({"resume", "name"}, False),
    )
    return frozenset(context.handlers).difference(*(intents for intents, holds in conditions if not holds))


def in_context(context: Context, guess: Reading) -> Reading:
    """The same words are a move at one moment, and at another only an echo of the last."""
    weighed = None
    if guess.intent in inferable(context):  # play may have moved on while it was being worked out
        weighed = _WEIGHERS.get(guess.intent, lambda *_: guess)(context, guess)
    if weighed and weighed.unsure and not _may_ask(context, weighed):
        weighed = None
    talk = replace(guess, intent=UNKNOWN if guess.addressed else TALK, slots={}, doubts={}, unsure=False)
    # A protest that is not acted on must still not pass for heard.
    return weighed or (replace(talk, cues=talk.cues | {Cue.PROTEST}) if guess.intent in _PROTESTS else talk)


def check(context: Context, guess: Reading) -> None:
    view = context.view
    awaited = view.suggestions[-1].waiting[:1] if guess.intent in _ANSWERS else view.turns[-1:]
    player = guess.slots.get("player", "".join(awaited))
    cards = card_names(view.table.edition, (c for c in guess.slots.values() if c in view.table.edition.ids()))
    text = line(f"check_{guess.intent}", player=player, cards=cards)
    context.checks_asked += 1
    context.ask(Checking(text, "", guess, options=(offer("yes"), offer("no")), seat=guess.tapped_by))


def _may_ask(context: Context, guess: Reading) -> bool:
    if not has_line(f"check_{guess.intent}") or (
        context.question and not isinstance(context.question, Checking)
    ):
        return False
    return guess.addressed or context.checks_asked < MOST_IGNORED or context.state.confirmed_by(guess)


def _doubted(guess: Reading, doubt: bool = True) -> Reading:
    return replace(guess, unsure=guess.unsure or (doubt and not guess.addressed))


def _too_unsure_for_the_hands(context: Context, guess: Reading) -> bool:
    view = context.view
    return any(map(view.answers_for, view.table.players)) and guess.confidence < SURE_ENOUGH_FOR_THE_HANDS


def _suggestion(context: Context, guess: Reading) -> Reading | None:
    view, play = context.view, context.play
    whole = set(KINDS) <= {*guess.slots, *guess.doubts}
    guess = _doubted(guess, _too_unsure_for_the_hands(context, guess))
    may_accuse = (
        view.phase == "unrefuted"
        and view.player in view.people
        and view.table.edition.accuse_after_suggesting
    )
    if may_accuse and whole and not (differences(context, guess) or guess.question or guess.players):
        return replace(guess, intent="accuse", unsure=True)  # it may answer "accuse, or end your turn?"
    if (
        not isinstance(play, Answering | Answered)
        or not play.within(context, PATIENCE)
        or context.pending_speakers
    ):
        return guess
    last, changes = view.suggestions[-1], differences(context, guess)
    if set(guess.players) - {last.player}:
        return guess
    if not changes and guess.cards:  # people say the cards over while they look through their hands
        if view.phase == "turn" and whole and not play.within(context, STILL_THEIR_TURN):
            return _doubted(guess)
        if guess.question or guess.addressed:
            return Reading("last_suggestion", addressed=guess.addressed, tapped_by=guess.tapped_by)
        return _doubted(guess) if view.phase == "turn" and whole else None
    if last.player in view.computers:  # which nobody corrects
        return _doubted(guess, view.phase == "refuting")
    if view.phase == "refuting" and not last.answers and changes and (changes == 1 or not whole):
        cards = {kind: card for kind, card in guess.slots.items() if card not in (*last.cards, last.player)}
        return replace(guess, intent="correct", slots=cards, unsure=not guess.shows(Cue.PROTEST))
    return _doubted(guess, view.phase == "refuting" and not whole)


def _repeated(context: Context, guess: Reading) -> Reading | None:
    """From one who has just suggested, "same again, but in the hall" may be a correction."""
    view = context.view
    unanswered = view.phase == "refuting" and not view.suggestions[-1].answers
    if unanswered and context.play.within(context, STILL_THEIR_TURN) and not guess.players:
        return _suggestion(context, guess) if guess.slots else None
    return _doubted(guess, _too_unsure_for_the_hands(context, guess))


def _correction(context: Context, guess: Reading) -> Reading | None:
    if (
        context.pending_speakers
        or not context.view.suggestions
        or guess.doubts
        or differences(context, guess)
    ):
        return guess
    return None


def _answer(context: Context, guess: Reading) -> Reading | None:
    view = context.view
    if not view.suggestions:
        return None
    last = view.suggestions[-1]
    if guess.players == (last.player,):  # who may only be spoken to
        intent = "show" if guess.intent == "showed" else guess.intent
        guess = replace(guess, slots={}, intent=intent, unsure=True)
    if guess.intent == "show" and view.phase == "unrefuted" and guess.shows(Cue.HESITATION):
        guess = replace(guess, intent="had_one")
    passed = [player for player, held in last.answers.items() if not (held or player in view.computers)]
    if guess.intent == "had_one":
        if not guess.players and len(passed) == 1:
            guess = guess.filled(player=passed[0])
        if set(guess.players or passed) & set(passed):
            return guess if guess.players else replace(guess, unsure=False)
        guess = replace(guess, intent="showed" if guess.players else "show")
    if view.phase != "refuting":
        if guess.intent == "pass" and last.refuters and guess.shows(Cue.PROTEST) and guess.shows(Cue.LACK):
            return replace(guess, intent="undo", slots={}, doubts={}, unsure=True)
        news = guess.intent == "showed" and not set(guess.players) & set(last.refuters)
        return _doubted(guess) if news and guess.shows(Cue.PROTEST) else None
    if guess.players and not set(guess.players) & set(last.waiting):
        return None if guess.intent == "pass" else _doubted(replace(guess, intent="had_one"))
    if guess.intent == "show" and guess.shows(Cue.LACK) and set(last.waiting[:-1][:1]) & guess.names:
        # "Bob has nothing, but I do."
        return replace(guess.filled(player=last.waiting[1]), intent="showed", unsure=True)
    if guess.intent == "nobody" and len(guess.names) > 1 and set(last.waiting) - guess.names:
        return replace(guess, unsure=True)  # "Bob and Cy both passed" may leave Dee
    # The table may have answered in silence long ago.
    return _doubted(guess, not guess.players and context.now - context.spoke_at > PATIENCE)


def _handing_over(context: Context, guess: Reading) -> Reading | None:
    view, play = context.view, context.play
    named = guess.slots.get("player")
    if has_the_turn(view) and not guess.addressed:
        play.turn_taken(surely=False)
        return None
    if view.phase == "refuting":
        called_on = named in view.suggestions[-1].waiting and play.within(context, STILL_THEIR_TURN)
        return None if called_on or view.knows_hands else _doubted(guess)
    if guess.intent == "turn_of":
        if named == view.player and not guess.addressed:
            play.turn_taken(surely=False)
            return None
        return _doubted(guess, named not in (view.player, view.next_after(view.player)))
    if named is None and len(play.finishers(context, guess)) > 1:  # it may be the last player who is done
        return replace(guess.filled(player=view.player), unsure=True)
    return guess if named in (None, view.player) or guess.addressed else None


def _backing_out(context: Context, guess: Reading) -> Reading | None:
    if context.question:
        return guess
    if isinstance(context.play, Judged) and not guess.addressed:  # "No!" is what anyone says to a verdict
        return None
    return _doubted(guess, not context.play.within(context, PATIENCE))


def _accusation(context: Context, guess: Reading) -> Reading | None:
    """Said over its own read-back, "final answer" is only a yes."""
    waiting = context.question
    if isinstance(waiting, ReadBack) and set(guess.slots.values()) <= {*waiting.cards, waiting.seat}:
        return guess if guess.doubts else replace(guess, intent="yes", slots={}, unsure=False)
    return guess


def _agreeing(context: Context, guess: Reading) -> Reading | None:
    """To an accusation, a yes earns only a reminder. Elsewhere it acts."""
    return guess if isinstance(context.question, ReadBack) or guess.confidence > SURE_OF_A_YES else None


def _another_game(context: Context, guess: Reading) -> Reading | None:
    return guess if guess.addressed or context.view.phase == "over" else None


_WEIGHERS: dict[str, Callable[[Context, Reading], Reading | None]] = {
    "suggest": _suggestion,
    **dict.fromkeys(("again", "again_mine"), _repeated),
    "correct": _correction,
    **dict.fromkeys((*_ANSWERS, "showed", "had_one"), _answer),
    **dict.fromkeys(("end_turn", "turn_of"), _handing_over),
    "accuse": _accusation,
    "yes": _agreeing,
    "undo": _backing_out,
    "play_again": _another_game,
}
