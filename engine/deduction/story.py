"""Look back on a game: how the envelopes fell away, and who could have been sure first."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.deduction.conclusions import conflict, possible_envelopes
from engine.deduction.counting import count_deals, countable
from engine.deduction.facts import ENVELOPE, Fact, Knowledge, Moment, knowledge
from engine.edition import Triple
from engine.state import State
from engine.views import seen_by

A_REAL_FALL = 0.85
"""A turn that leaves more of the doubt than this is no turning point."""


@dataclass(frozen=True)
class Story:
    remaining: dict[Moment, int]
    """How many envelopes fitted the public facts at the start (turn 0) and after each moment that added one."""
    turning_point: Moment | None
    """The moment that most raised the public odds on the solution or, without odds, ruled out the most."""
    odds: dict[Moment, int] | None = None
    """After the same moments, the public chance of the solution, as one in so many."""
    solution: Triple | None = None
    sure: dict[str, int] | None = None
    """The turn after which a player who was still in could have been sure. None where the hands are not known."""
    slips: tuple[Fact, ...] = ()
    """Answers that cannot all have been true, given the solution."""


def solution(state: State) -> Triple | None:
    """The paper envelope outranks the host's. None if it has shown the host's to be wrong, and no other."""
    if state.judged_by:
        return state.judged_by
    if state.winner and (verdict := state.verdict_on(state.winner)):
        return verdict.cards
    return None if any(verdict.overturned for verdict in state.verdicts) else state.deal.envelope


def tell(state: State) -> Story:
    """The story of an unfinished game holds only what is public."""
    public = knowledge(seen_by(state)).without_solution()
    moments = sorted({Moment(0), *(fact.moment for fact in public.facts)})
    answer = solution(state) if state.phase == "over" else None
    odds = None
    if countable(public):
        deals = {moment: count_deals(public.until(moment)) for moment in moments}
        remaining = {moment: len(counts) for moment, counts in deals.items()}
        if answer and answer in deals[moments[-1]]:
            odds = {moment: round(sum(counts.values()) / counts[answer]) for moment, counts in deals.items()}
    else:
        remaining = {moment: len(possible_envelopes(public.until(moment))) for moment in moments}
    doubt = odds or remaining
    falls = {b: doubt[b] / doubt[a] for a, b in pairwise(moments) if 0 < doubt[b] <= A_REAL_FALL * doubt[a]}
    story = Story(remaining, min(falls, key=falls.__getitem__, default=None), odds)
    if answer is None:
        return story
    truth = public.given((*public.facts, Fact(ENVELOPE, "all", answer, "envelope")))
    slips = tuple(fact for fact in conflict(truth) if fact.source != "envelope")
    sure = None
    if state.knows_hands and answer == state.deal.envelope:
        firsts = {player: _first_sure(_recalled(state, player), answer) for player in state.table.players}
        sure = {p: first.turn for p, first in firsts.items() if first and _could_accuse(state, p, first)}
    return replace(story, solution=answer, sure=sure, slips=slips)


def _could_accuse(state: State, player: str, moment: Moment) -> bool:
    """It is of no use to be sure after leaving, or after a wrong accusation."""
    if (verdict := state.verdict_on(player)) and player in state.out:
        return moment.turn <= verdict.turn
    return player not in state.left or moment < Moment(state.left[player], played=False)


def _recalled(state: State, player: str) -> Knowledge:
    """What the player knew, with each card that they must have seen as the refuter had no other."""
    known = knowledge(seen_by(state, player)).without_solution()
    facts = [
        replace(fact, turn=0)
        if fact.holder == player and fact.source in ("hand", "held") and fact.before == len(state.sharings)
        else fact
        for fact in known.facts
    ]
    for suggestion in state.suggestions:
        for refuter in suggestion.refuters if suggestion.player == player else ():
            choices = tuple(
                card for card in suggestion.cards if card in state.hand_in(suggestion.turn, refuter)
            )
            if len(choices) == 1:
                before = sum(sharing.came_after(suggestion.turn, refuter) for sharing in state.sharings)
                facts.append(Fact(refuter, "all", choices, "saw", suggestion.turn, before=before))
    return known.given(facts)


def _first_sure(known: Knowledge, answer: Triple) -> Moment | None:
    moments = sorted({fact.moment for fact in known.facts})
    doubt = Fact(ENVELOPE, "not all", answer, "envelope")
    known = known.given((*known.facts, doubt))
    place = bisect_left(moments, True, key=lambda moment: bool(conflict(known.until(moment))))
    return moments[place] if place < len(moments) else None
