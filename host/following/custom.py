"""How a game goes at a table that waits for the host: every move is said, and in its turn.

The fitted weights come from tables that play on by themselves, so they know nothing of this. Each number says how
likely a move is beside the one that is awaited, which counts as 1.
"""

import numpy as np

from host.following.accounts import Account, Position, Stage, clashes
from host.following.commands import STILL_FRESH
from host.following.moves import Moment, Move
from host.messages import Act, Cue

JUST_NOW, LIKELY, AS_USUAL, POSSIBLE, SELDOM, HARDLY = 6.0, 2.0, 1.0, 0.4, 0.1, 0.02
AWAITED = 1.5
"""An answer that comes at once, beside talk in the same words."""
AMID_TALK = (1, 0.4, 0.25, 0.15)
"""By how many lines it comes after the last move: a table that is chatting most likely goes on chatting."""


def custom(account: Account, move: Move, act: Act, at: Position, when: Moment) -> float:
    if move.kind in ("pass", "show", "nobody", "ask"):
        odds = _answer(account, move, act, when)
    elif move.kind in ("echo", "correct"):
        odds = _said_again(account, move, act, at)
    elif move.kind == "agree":
        odds = _agreeing(act, at, when)
    else:
        odds = _turn(account, move, act, at, when) * _words(account, move, act, when)
    amid_talk = (
        1
        if (act.listed and not act.shows(Cue.BARE)) or act.addressed or len(act.cards) > 1
        else AMID_TALK[when.lines - 1]
    )
    return odds * amid_talk * _voice(account, move, act, len(at.view.people))


def _agreeing(act: Act, at: Position, when: Moment) -> float:
    """It says again what is already so."""
    if act.intent == "end_turn":
        return POSSIBLE if when.seconds < 2 and not at.handed_over else HARDLY
    return POSSIBLE if act.named or act.source.voice or act.intent in ("show", "yes") else SELDOM


def _voice(account: Account, move: Move, act: Act, people: int) -> float:
    if act.named or not act.source.speakers or move.kind in ("nobody", "ask", "echo", "turn_of"):
        return AS_USUAL
    reported = move.kind == "show" and act.source.voice == account.turn and act.intent != "yes"
    anothers = POSSIBLE if reported or move.kind == "end_turn" else HARDLY / 4
    # Odds that are no better than a guess say nothing.
    own = act.source.odds_of(move.actor, people)
    return float(np.interp(own, (0, 1 / max(people, 2), 1), (anothers, AS_USUAL, LIKELY)))


def _turn(account: Account, move: Move, act: Act, at: Position, when: Moment) -> float:
    told, stays = bool(act.named or act.source.voice), move.actor == account.turn and not move.skipped
    if move.kind == "turn_of" and move.skipped == 1 and account.stage == Stage.WAITING:
        return LIKELY
    if move.skipped:
        faint = move.kind in ("move", "enter") or (move.kind == "end_turn" and not (act.listed or act.named))
        return (SELDOM if faint else POSSIBLE) if told else HARDLY**move.skipped / 2
    if (
        account.stage == Stage.ASKED
        and stays
        and move.after.has_asked
        and not act.cards
        and move.kind == "accuse"
    ):
        return JUST_NOW if when.seconds < 2 else SELDOM  # "and that's my final answer"
    if account.stage == Stage.ASKED and act.intent == "next":
        return HARDLY
    if account.stage == Stage.ASKED:
        return AS_USUAL if stays and move.kind == "accuse" else POSSIBLE
    if account.stage == Stage.ANSWERED and at.holder(account) == account.turn:  # they may still accuse
        return AS_USUAL if stays or told or move.kind not in ("end_turn", "accuse") else HARDLY
    if account.stage == Stage.ANSWERED and stays and not told:
        has_done = act.shows(Cue.PAST) and move.kind == "end_turn" and at.waited < STILL_FRESH
        return AS_USUAL if when.seconds < 2 or has_done else SELDOM
    begun = account.stage in (Stage.MOVING, Stage.NAMING)
    return SELDOM if begun and not (stays or told) else AS_USUAL


def _words(account: Account, move: Move, act: Act, when: Moment) -> float:
    if act.intent == "name":
        return HARDLY
    if move.kind not in ("suggest", "accuse"):
        return AS_USUAL
    if move.after.final != (act.intent == "accuse" or (account.final and not account.has_asked)):
        return HARDLY
    if account.stage == Stage.NAMING:
        return LIKELY if when.lines < 4 else SELDOM
    if (
        account.stage == Stage.ASKED
        and len(act.cards & {cards[0] for cards in account.guesses[-1].cards if cards}) > 1
    ):
        return POSSIBLE
    if act.intent in ("correct", "echo") and account.stage != Stage.MOVING:
        return SELDOM
    return LIKELY**2 if len(act.cards) > 2 and act.intent != "accuse" else AS_USUAL


def _said_again(account: Account, move: Move, act: Act, at: Position) -> float:
    last = account.guesses[-1].cards if account.has_asked else account.cards
    differences, answered = clashes(last, at.cards_of(act, account.turn)), account.stage == Stage.ANSWERED
    if move.kind == "echo":
        if act.intent == "accuse" and not account.final:
            return HARDLY
        if differences:
            return AS_USUAL if act.shows(Cue.QUESTION) and differences == 1 else HARDLY
        return LIKELY if answered or len(act.cards) < 3 else JUST_NOW * 2
    if at.waited > STILL_FRESH and not act.addressed:
        return HARDLY / 4
    if act.intent == "correct" or act.shows(Cue.OBJECTS):
        return SELDOM if answered else LIKELY
    return HARDLY if answered or differences > 1 else AS_USUAL


def _answer(account: Account, move: Move, act: Act, when: Moment) -> float:
    before = dict(account.guesses[-1].answers) if account.guesses and account.stage != Stage.NAMING else {}
    told = bool(act.named) or act.source.voice == move.actor
    if move.kind in ("pass", "show") and move.actor in before:  # it takes an answer back
        odds = (
            AS_USUAL
            if act.intent in ("had_one", "had_none")
            else POSSIBLE
            if act.shows(Cue.OBJECTS)
            else HARDLY / 4
        )
        odds *= AS_USUAL if act.intent not in ("pass", "no") or told else HARDLY
    elif account.stage != Stage.ASKED:
        odds = (
            POSSIBLE
            if account.stage == Stage.NAMING and sum(map(bool, account._replace(final=False).cards)) > 1
            else HARDLY
        )
    else:
        odds = (HARDLY if account.announced else POSSIBLE) if account.final else AS_USUAL
    if act.intent == "had_one" and before and move.actor not in before and not told:
        odds *= SELDOM
    if act.intent == "turn_of":  # as a call for an answer
        return odds * POSSIBLE * HARDLY**move.skipped
    if move.skipped and move.kind == "ask":
        odds *= SELDOM
    elif move.skipped:
        odds *= AS_USUAL if act.named or (told and act.listed) else SELDOM if told else HARDLY**move.skipped
    if act.intent in ("yes", "no"):
        return odds * _yes_or_no(act, when)
    return odds * (AWAITED if when.lines == 1 else AS_USUAL)


def _yes_or_no(act: Act, when: Moment) -> float:
    """It counts only as the very next thing said. "Yeah" and "right" are mostly the sounds of listening."""
    if when.after_a_question:
        return HARDLY
    if when.lines > 1:
        return POSSIBLE if act.source.voice else SELDOM
    if act.shows(Cue.BARE):
        return JUST_NOW if act.shows(Cue.YES_OR_NO) else LIKELY
    return AS_USUAL if act.shows(Cue.YES_OR_NO) else POSSIBLE
