"""A table that waits for the host is taken at its word. This says what a listed sentence is for, and who is "I"."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.edition import KINDS
from host.following.accounts import Position
from host.messages import BEYOND_DOUBT, Act, Cue

TOO_SOON_FOR_A_MOVE, STILL_THINKING, STILL_THEIR_TURN, STILL_FRESH = 8.0, 12.0, 20.0, 40.0
"""Seconds after a move."""
SEEMS, OUT_OF_TURN = 0.8, 0.05
"""The odds at which a voice is set against the turn, and how likely its move then is beside the awaited one."""
Odds = dict[str, float]


def as_meant(act: Act, at: Position) -> Act:
    """A whole suggestion may only repeat the last one, or put it right."""
    view, last = at.view, at.view.latest_suggestion()
    if act.intent == "next":
        return replace(act, intent="pass" if view.phase == "refuting" else "end_turn")
    if act.intent != "suggest" or last is None or at.likely or at.suggester_done or last.turn < view.turn - 1:
        return act
    differences = _differences(act, at)
    asks_back = act.shows(Cue.QUESTION) and set(act.named) <= {last.player}
    costly = view.knows_hands or view.computers
    in_time = view.phase != "turn" or at.waited < STILL_THINKING or costly
    if (
        asks_back
        and in_time
        and differences <= (at.waited < (STILL_THINKING if costly else TOO_SOON_FOR_A_MOVE))
    ):
        return replace(act, intent="echo")
    if is_second_try(act, at):
        return replace(act, intent="correct" if differences or len(act.slots) < len(KINDS) else "echo")
    return act


def only_begins(act: Act) -> bool:
    return act.intent == "enter" or (act.intent in ("suggest", "accuse") and not set(KINDS) <= set(act.slots))


def may_be_final(act: Act, at: Position) -> bool:
    """Asked "accuse, or end your turn?", they say the three cards again."""
    view = at.view
    asked = (
        view.phase == "unrefuted" and view.player in view.people and act.source.voice in (None, view.player)
    )
    whole = (
        act.intent == "suggest"
        and set(act.slots) == set(KINDS)
        and not (act.listed or act.shows(Cue.QUESTION))
    )
    return asked and whole and not _differences(act, at)


def _differences(act: Act, at: Position) -> int:
    return len({act.slots[kind] for kind in KINDS if kind in act.slots} - set(at.view.suggestions[-1].cards))


def is_second_try(act: Act, at: Position) -> bool:
    """Whether it is the last suggester's, said again, and not the next player's move."""
    view, last, voice = at.view, at.view.latest_suggestion(), act.source.voice
    if (
        last is None
        or at.likely
        or at.waited >= STILL_FRESH
        or last.turn < view.turn - bool(view.just_answered)
    ):
        return False
    answered_for_them = view.phase != "refuting" and any(map(view.answers_for, last.answers))
    if not (view.phase == "refuting" or answered_for_them) or set(act.named or [voice]) - {
        last.player,
        None,
    }:
        return False
    differences, soon = _differences(act, at), at.waited < STILL_THINKING
    if last.player in view.computers:
        return (
            act.source.spoken
            and not differences
            and act.intent == "suggest"
            and at.waited < TOO_SOON_FOR_A_MOVE
        )
    if act.intent == "accuse":
        return differences < 2 and soon and act.shows(Cue.OBJECTS)
    # Only speech is timed, as a script types faster than anyone plays.
    hasty = act.source.spoken and at.waited < TOO_SOON_FOR_A_MOVE and not (differences and last.answers)
    if differences < 2:
        return (
            hasty
            or bool(voice and not last.answers)
            or act.shows(Cue.RESTATED)
            or (soon and act.shows(Cue.OBJECTS))
        )
    return soon and act.shows(Cue.RESTATED)


def speakers(act: Act, at: Position, holders: Mapping[str, float]) -> Odds:
    """Empty if it does not matter. `holders` are the odds of whose turn it is, by the accounts."""
    view, voice = at.view, act.source.sure_voice
    if act.named:
        return _even(act.named)
    if (
        voice
        and voice == view.just_answered
        and act.source.by_ear
        and act.intent == "suggest"
        and view.holds_a_hand
    ):
        return _even((view.player, voice))  # a parent may be speaking for the next player
    if voice in view.people:
        own = act.intent in ("suggest", "accuse", "end_turn", "pass", "show", "had_one", "enter")
        return {str(voice): 1} if own else {}
    if act.intent in ("pass", "show") and act.source.voice and view.phase == "refuting":
        return _with_the_voice(_even(view.suggestions[-1].waiting[:1]), act, at)
    if act.intent not in (("accuse",) if view.phase == "checking" else ("suggest", "accuse", "end_turn")):
        return {}
    by_turn = _by_the_turn(act, at, holders)
    return _with_the_voice(by_turn, act, at) if act.source.speakers else by_turn


def _with_the_voice(by_turn: Odds, act: Act, at: Position) -> Odds:
    """What cannot be taken back needs the voice to agree with the turn, or the two together to be beyond doubt."""
    people = at.view.people
    heard = {player: act.source.odds_of(player, len(people)) for player in people}
    loudest = max(heard, key=heard.__getitem__)
    prior = by_turn | ({loudest: max(by_turn.get(loudest, 0), OUT_OF_TURN)} if heard[loudest] > SEEMS else {})
    weighed = {player: odds * (heard.get(player, 0) + 1e-3) for player, odds in prior.items()}
    odds = {player: own / sum(weighed.values()) for player, own in weighed.items()}
    best = max(odds, key=odds.__getitem__)
    costly = act.intent == "accuse" or (act.intent == "suggest" and at.view.holds_a_hand)
    agreed = by_turn.get(best, 0) > 0.5 and (best == loudest or heard[loudest] <= SEEMS)
    return odds if agreed or odds[best] > BEYOND_DOUBT or not costly else _even(odds)


def _by_the_turn(act: Act, at: Position, holders: Mapping[str, float]) -> Odds:
    view = at.view
    usual = {"suggest": _suggesters, "accuse": _accusers, "end_turn": _finishers}[act.intent](act, at)
    usual = {player: odds for player, odds in usual.items() if player in view.people} or _even(view.people_in)
    leading = [player for player, odds in usual.items() if odds == max(usual.values())]
    # The table may have gone on, or it may be someone else who is saying it all again.
    ahead = (p for p, odds in holders.items() if view.phase == "turn" and odds > 0.3 and p != view.player)
    rivals = (*(at.likely if act.intent == "accuse" else ()), *leading, *ahead, *act.players)
    others = [player for player in dict.fromkeys(rivals) if player in view.people]
    return (
        _even(others)
        if len(others) > 1
        else {player: odds / sum(usual.values()) for player, odds in usual.items()}
    )


def _even(players: Iterable[str]) -> Odds:
    own = list(dict.fromkeys(players))
    return dict.fromkeys(own, 1 / len(own)) if own else {}


def _likelier(first: str, second: str) -> Odds:
    return {first: 0.85, second: 0.15} if first != second else {first: 1}


def _next_after(player: str, at: Position) -> str:
    return next(iter(at.turns_due(player, at.view.owed)), player)


def _suggesters(act: Act, at: Position) -> Odds:
    view = at.view
    if len(at.likely) == 1 and act.shows(Cue.RESTATED):
        return _even(at.likely)
    own_turn = view.phase == "turn" and view.player in view.people_in and not view.entry_in(view.turn)
    return {view.player if own_turn else _next_after(view.player, at): 1}


def _accusers(act: Act, at: Position) -> Odds:
    view, allowed = at.view, at.view.table.edition.accuse_after_suggesting
    if view.phase == "checking":
        return _even(at.likely or view.still_in)
    if view.phase != "turn":
        suggester, following = view.player, _next_after(view.player, at)
        theirs = at.waited < STILL_THEIR_TURN
        if view.phase == "unrefuted":
            return {suggester: 1} if theirs else _likelier(suggester, following)
        if allowed == theirs:
            return _likelier(suggester, following) if allowed else _likelier(following, suggester)
        return _even((suggester, following))
    if (suggester_ := view.just_answered) in view.people_in and not at.suggester_done:
        seconds = TOO_SOON_FOR_A_MOVE if allowed else STILL_THINKING * view.suggestions[-1].unrefuted
        both = str(suggester_), view.player
        return _even(both) if at.waited < seconds and not at.handed_over else _likelier(both[1], both[0])
    hurried = act.shows(Cue.OBJECTS) and at.waited < STILL_FRESH and not view.just_answered
    return _even((*(p for p in view.turns[-2:-1] if hurried and p in view.people_in), view.player))


def _finishers(act: Act, at: Position) -> Odds:
    """Being done is likelier said by one who has done something, so it stays in doubt for longer."""
    view, has_done = at.view, act.shows(Cue.PAST) and at.waited < STILL_FRESH
    thinking = at.waited < STILL_THINKING and not at.handed_over
    if view.just_answered and (
        view.just_answered in at.likely or (not at.suggester_done and (has_done or thinking))
    ):
        return _even((view.just_answered, view.player))
    judged = (verdict.player for verdict in view.verdicts[-1:] if has_done and verdict.turn == view.turn - 1)
    return _even((*judged, view.player))
