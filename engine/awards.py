"""A few honours at the end of a game. They rest on public facts alone, as a verdict may yet be overturned."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.deduction.story import solution
from engine.state import State

MOST = 3
OFTEN = 3


class Award(NamedTuple):
    kind: Literal["bluff", "nearest_miss", "grudge", "obliging", "travelled"]
    player: str
    number: int = 0
    card: str = ""


def awards(view: State) -> list[Award]:
    """No kind twice, and no player twice."""
    given: list[Award] = []
    for award in _earned(view):
        is_shared = award.player in view.taken_over  # between a person and a computer
        if not is_shared and not any(
            award.player == other.player or award.kind == other.kind for other in given
        ):
            given.append(award)
    return given[:MOST]


def _earned(view: State) -> Iterator[Award]:
    """The rarest kinds first."""
    answer = set(solution(view) or ()) if view.winner else set()
    unseen = view.places or view.table.spare_count or view.left
    all_in_hands = not unseen and len(view.deal.face_up) == view.table.face_up_count
    for asked in view.suggestions if answer and all_in_hands else ():
        held = [card for card in asked.cards[:2] if card not in (*answer, *view.deal.face_up)]
        if asked.unrefuted and held:
            yield Award("bluff", asked.player, card=held[0])
    guesses = [(v.player, len(answer.intersection(v.cards))) for v in view.verdicts]
    guesses += ((s.player, len(answer.intersection(s.cards))) for s in view.suggestions)
    for player, right in sorted(guesses, key=lambda guess: -guess[1]):
        if right > 1 and player not in (*view.winners, *view.named_it_first):
            yield Award("nearest_miss", player, right)
    for (player, card), times in Counter((s.player, s.cards[0]) for s in view.suggestions).most_common():
        if times >= OFTEN:
            yield Award("grudge", player, times, card)
    shows = Counter(refuter for s in view.suggestions for refuter in s.refuters)
    rooms = Counter(player for player, _ in dict.fromkeys((s.player, s.cards[2]) for s in view.suggestions))
    yield from (Award("obliging", *top) for top in shows.most_common(1) if top[1] >= OFTEN)
    yield from (Award("travelled", *top) for top in rooms.most_common(1) if top[1] >= OFTEN)
