"""Restate what one viewpoint knows as plain facts about who holds what."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.edition import KINDS
from engine.state import State

# No player's name is without a letter or digit, so these cannot clash with one.
ENVELOPE, FACE_UP, FACE_DOWN = "?", "+", "-"
Source = Literal[
    "hand", "face_up", "look", "revealed", "pass", "show", "saw", "noted", "accusation", "envelope",
    "held", "called", "not_held", "witness", "head_start",
]  # fmt: skip
Path = tuple[str, ...]
"""Where a card lies now, and then where it lay before each sharing of a leaver's cards, going back."""


_NOT_PLAYED = ("hand", "revealed", "held", "called", "not_held", "witness")


class Moment(NamedTuple):
    turn: int
    played: bool = True
    """False for cards that were turned face up in that turn, which are not its player's doing."""


@dataclass(frozen=True)
class Fact:
    """`holder` has all, some, none or not all of `cards`."""

    holder: str
    has: Literal["all", "some", "none", "not all"]
    cards: tuple[str, ...]
    source: Source
    turn: int = 0
    player: str = ""
    """Who made the accusation that this fact comes from."""
    before: int = 0
    """How many sharings have come since the holder had that hand."""

    @property
    def clears(self) -> bool:
        """Whether it shows, with no reasoning, that its cards are not in the envelope."""
        return self.has == ("none" if self.holder == ENVELOPE else "all")

    @property
    def moment(self) -> Moment:
        return Moment(self.turn, not (self.turn and self.source in _NOT_PLAYED))


@dataclass(frozen=True)
class Knowledge:
    kinds: tuple[tuple[str, ...], ...]
    """The suspects, the weapons and the rooms."""
    sizes: Mapping[str, int]
    """How many cards each hand or pile holds. The envelope is not listed."""
    facts: tuple[Fact, ...]
    sharings: tuple[tuple[str, Mapping[str, int]], ...] = ()
    """Each leaver whose cards were shared out, with how many each player got. The latest comes first."""

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card for kind in self.kinds for card in kind)

    @property
    def holders(self) -> tuple[str, ...]:
        return (*self.sizes, ENVELOPE)

    @property
    def paths(self) -> list[Path]:
        """Every way that a card may have gone."""
        paths: list[Path] = [(holder,) for holder in self.holders]
        for leaver, counts in self.sharings:
            received = [(*path, leaver) for path in paths if path[-1] in counts]
            paths = [*((*path, path[-1]) for path in paths), *received]
        return paths

    def sizes_before(self, sharings: int) -> dict[str, int]:
        sizes = dict(self.sizes)
        for leaver, counts in self.sharings[:sharings]:
            sizes = {holder: size - counts.get(holder, 0) for holder, size in sizes.items()}
            sizes[leaver] = sum(counts.values())
        return sizes

    def last_held(self, holder: str) -> int:
        """The `before` of a holder's last hand: 0, unless it has been shared out."""
        return next((place for place, (leaver, _) in enumerate(self.sharings, 1) if leaver == holder), 0)

    def stands(self, fact: Fact) -> bool:
        """Whether it is true of the holder's hand as it is now."""
        has_grown = any(fact.holder in counts for _, counts in self.sharings[: fact.before])
        return not self.last_held(fact.holder) and (fact.has in ("all", "some") or not has_grown)

    def given(self, facts: Iterable[Fact]) -> Knowledge:
        return replace(self, facts=tuple(facts))

    def without_solution(self) -> Knowledge:
        """The answers alone, even if the envelope has since been opened."""
        return self.given(fact for fact in self.facts if fact.source != "envelope")

    def until(self, moment: Moment) -> Knowledge:
        return self.given(fact for fact in self.facts if fact.moment <= moment)


def knowledge(view: State, own_cards: Mapping[str, Collection[str]] | None = None) -> Knowledge:
    """`view` comes from `seen_by`, or is the whole state for the host's own viewpoint.

    `own_cards` are those that a player has noted, where the host does not know the hands.
    """
    table = view.table
    sharings = tuple((sharing.player, sharing.counts) for sharing in reversed(view.sharings))
    hands = {player: size for player, size in view.hand_sizes.items() if player not in dict(sharings)}
    piles = {FACE_UP: table.face_up_count, FACE_DOWN: table.face_down_count + table.spare_count}
    sizes = hands | {pile: size for pile, size in piles.items() if size}
    known = Knowledge(tuple(map(table.edition.ids, KINDS)), sizes, (), sharings)
    noted = (
        Fact(player, "all", tuple(cards), "hand", before=known.last_held(player))
        for player, cards in (own_cards or {}).items()
    )
    return known.given(fact for fact in (*noted, *_facts(view, known)) if fact.cards)


def _facts(view: State, known: Knowledge) -> Iterator[Fact]:
    def before(turn: int, player: str) -> int:
        since = sum(sharing.came_after(turn, player) for sharing in view.sharings)
        return max(since, known.last_held(player)) if view.sharings else 0

    deal = view.deal
    yield Fact(ENVELOPE, "all", deal.envelope or (), "envelope")
    yield Fact(FACE_UP, "all", deal.face_up, "face_up")
    yield from _hands(view, known)
    for card, asked_for, holder, turn, sharings in view.calls:
        since = len(view.sharings) - sharings
        if holder:
            yield Fact(holder, "all", (card,), "called", turn, before=since)
        else:
            yield from (Fact(p, "none", (card,), "not_held", turn, before=since) for p in asked_for)
    for place, card in deal.face_down.items():
        turn = next((look.turn for look in view.looks if look.place == place), 0)
        yield Fact(FACE_DOWN, "all", (card,), "look", turn)
    for card, turn in view.revealed.items():
        yield Fact(ENVELOPE, "none", (card,), "revealed", turn)
    for witness in view.cleared:
        yield Fact(ENVELOPE, "none", (witness.card,), "witness", witness.turn)
    for given in view.head_starts.values():
        yield Fact(ENVELOPE, "none", given.cards, "head_start")
    for asked in view.suggestions:
        for player, showed in asked.answers.items():
            seen = asked.shown.get(player)
            yield _answer(player, showed, seen, asked.cards, asked.turn, before(asked.turn, player))
    for entry in view.unclear:  # a card that was seen is sure, whatever was asked for
        for player, card in entry.shown.items():
            yield _answer(player, True, card, (), entry.turn, before(entry.turn, player))
    for verdict in view.verdicts:
        if not verdict.correct:
            yield Fact(ENVELOPE, "not all", verdict.cards, "accusation", verdict.turn, verdict.player)


def _hands(view: State, known: Knowledge) -> Iterator[Fact]:
    """Each as far back as it is known, and each share that is known, on both sides of its sharing."""
    latest_first = view.sharings[::-1]
    for player, hand in view.deal.hands.items():
        before = known.last_held(player)
        for sharing in latest_first[before:]:
            if player in sharing.counts and player not in sharing.shares:
                break
            hand = tuple(card for card in hand if card not in sharing.shares.get(player, ()))
            before += 1
        source: Source = "held" if known.last_held(player) else "hand"
        yield Fact(player, "all", hand, source, view.left.get(player, 0), before=before)
    for before, sharing in enumerate(latest_first):
        for player, share in sharing.shares.items():
            source = "held" if known.last_held(player) else "hand"
            yield Fact(player, "all", share, source, sharing.turn, before=before)
            yield Fact(sharing.player, "all", share, "held", sharing.turn, before=before + 1)


@lru_cache(maxsize=8192)  # every phone's notebook restates every answer, at each update
def _answer(
    player: str, showed: bool, card_seen: str | None, asked: tuple[str, ...], turn: int, before: int
) -> Fact:
    if card_seen:
        return Fact(player, "all", (card_seen,), "saw", turn, before=before)
    if showed:
        return Fact(player, "some", asked, "show", turn, before=before)
    return Fact(player, "none", asked, "pass", turn, before=before)
