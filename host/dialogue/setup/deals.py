"""The private steps of the three deals, which end with the host holding the envelope."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from engine import dealing
from engine.dealing import Deal, Draw, MixedDraw
from engine.table import Table
from grammars.en.articles import plural
from grammars.en.boxes import box_line
from grammars.en.replies import in_words, line, listed
from host.dialogue.setup.dealing import Dealing, DealingOut, Round
from host.dialogue.setup.steps import Leader
from host.dialogue.setup.team import drawers
from host.messages import BACK, PrivateView

Page = tuple[str, tuple[str, ...]]
"""A title, and the lines under it."""


def first_step(table: Table, rng: Random) -> Dealing:
    places = dealing.face_down_places(table, rng)
    attempt = Round(table, places, rng.randrange(10**9), rng.randrange(10**9))
    if table.deal == "draw":
        return Laying(attempt, _draw(table, rng))
    if table.deal == "digital":
        return Looking(attempt, dealing.shuffle_and_deal(table, places, rng), table.people)
    return TickingFaceUp(attempt) if table.face_up_count else TickingHands(attempt)


def _draw(table: Table, rng: Random) -> Draw | MixedDraw:
    return dealing.mixed_draw(table, rng) if table.computers else dealing.draw(table, rng)


def layer_pages(table: Table, rows: Sequence[Sequence[str]]) -> list[Page]:
    names = [[table.edition.card(card).name for card in row] for row in rows]
    title = "view_lay_row" if table.computers else "view_lay"
    pages = [
        (
            line(title, kinds=plural(kind), row=number),
            tuple(f"{place}. {name}" for place, name in enumerate(row, 1)),
        )
        for number, (kind, row) in enumerate(zip(table.edition.kinds, names, strict=True), 1)
    ]
    return [*pages, (line("view_recheck_rows"), tuple(map(", ".join, names)))]


def taker_pages(table: Table, places: Sequence[int]) -> list[Page]:
    numbered = [
        {"kinds": plural(kind), "place": place + 1}
        for kind, place in zip(table.edition.kinds, places, strict=True)
    ]
    pages = [(line("view_take", **row), (line("view_take_how"),)) for row in numbered]
    summary = tuple(line("view_place", **row).capitalize() for row in numbered)
    return [*pages, (line("view_recheck_places"), summary)]


def mixed_taker_pages(draw: MixedDraw) -> list[Page]:
    def rows(cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            line("view_row", row=row, places=listed(str(place + 1) for place in places))
            for row, places in enumerate(draw.places(cards), 1)
            if places
        )

    piles = {line("view_take_for_the_envelope"): tuple(draw.deal.envelope or ())}
    piles |= {line("view_take_for", player=player): hand for player, hand in draw.deal.hands.items()}
    pages = [(title, (*rows(cards), line("view_take_mixed_how"))) for title, cards in piles.items()]
    return [*pages, (line("view_recheck_gaps"), rows([card for cards in piles.values() for card in cards]))]


@dataclass(frozen=True, repr=False)
class Leafing(Dealing):
    """One player follows their part of the draw, a page at a time."""

    draw: Draw | MixedDraw
    page: int = 0

    @property
    def player(self) -> str:
        raise NotImplementedError

    @property
    def pages(self) -> list[Page]:
        raise NotImplementedError

    def after_the_last_page(self, set_up: Leader) -> None:
        raise NotImplementedError

    def has_secret(self, player: str) -> bool:
        return player == self.player

    def views(self) -> list[PrivateView]:
        name = f"page:{self.page}:{self.player}:{self.round.serial}"
        return [PrivateView(name, self.player, *self.pages[self.page], can_go_back=self.page > 0)]

    def answer(self, set_up: Leader, view: PrivateView, picks: tuple[str, ...]) -> None:
        page = self.page + (-1 if picks == BACK else 1)
        if page < len(self.pages):
            set_up.go(replace(self, page=page))
        else:
            self.after_the_last_page(set_up)


@dataclass(frozen=True, repr=False)
class Laying(Leafing):
    @property
    def player(self) -> str:
        return drawers(self.table)[0]

    @property
    def pages(self) -> list[Page]:
        return layer_pages(self.table, self.draw.rows)

    @property
    def text(self) -> str:
        return line("draw_lay", player=self.player)

    def after_the_last_page(self, set_up: Leader) -> None:
        # Drawn only now: if the table has come back to this step, the layer may have seen the last gaps.
        set_up.go(Taking(self.round, replace(_draw(self.table, set_up.rng), rows=self.draw.rows)))


@dataclass(frozen=True, repr=False)
class Taking(Leafing):
    @property
    def player(self) -> str:
        return drawers(self.table)[1]

    @property
    def pages(self) -> list[Page]:
        return (
            mixed_taker_pages(self.draw)
            if isinstance(self.draw, MixedDraw)
            else taker_pages(self.table, self.draw.places)
        )

    @property
    def text(self) -> str:
        return line("draw_take", player=self.player, other=drawers(self.table)[0])

    def after_the_last_page(self, set_up: Leader) -> None:
        set_up.go(DealingOut(self.round, self.draw.deal), line("envelope_ready"))


@dataclass(frozen=True, repr=False)
class Looking(Dealing):
    deal: Deal
    yet_to_look: tuple[str, ...]

    @property
    def text(self) -> str:
        return line("see_hands")

    def hand(self, player: str) -> tuple[str, ...]:
        return tuple(card for card in self.table.edition.ids() if card in self.deal.hands[player])

    def views(self) -> list[PrivateView]:
        card, serial = self.table.edition.card, self.round.serial
        return [
            PrivateView(
                f"dealt:0:{p}:{serial}", p, line("view_hand"), tuple(card(c).name for c in self.hand(p))
            )
            for p in self.yet_to_look
        ]

    def answer(self, set_up: Leader, view: PrivateView, picks: tuple[str, ...]) -> None:
        if others := tuple(player for player in self.yet_to_look if player != view.seat):
            set_up.go(replace(self, yet_to_look=others))
        else:
            count = self.table.spare_count
            spare = line("held_spare", count=in_words(count)) if count else ""
            self.finish(set_up, self.deal, self.about_places("held"), spare, self.about_the_board())


@dataclass(frozen=True, repr=False)
class Ticking(Dealing):
    """Each player ticks, then confirms. Every card is offered to all, or the list would betray other hands."""

    face_up: tuple[str, ...] = ()
    ticked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    checking: frozenset[str] = frozenset()
    confirmed: frozenset[str] = frozenset()

    @property
    def sizes(self) -> Mapping[str, int]:
        """Of those who tick."""
        raise NotImplementedError

    def sheet(self, player: str) -> tuple[str, tuple[int, ...]]:
        """Its title, and any other number of cards that may be ticked."""
        raise NotImplementedError

    def all_confirmed(self, set_up: Leader) -> None:
        raise NotImplementedError

    def without_word_from(self, player: str) -> Ticking:
        ticked = {other: cards for other, cards in self.ticked.items() if other != player}
        return replace(
            self, ticked=ticked, checking=self.checking - {player}, confirmed=self.confirmed - {player}
        )

    def views(self) -> list[PrivateView]:
        return [self._view(player) for player in self.sizes if player not in self.confirmed]

    def _view(self, player: str) -> PrivateView:
        choices = tuple(
            (card.id, card.name) for card in self.table.edition.cards if card.id not in self.face_up
        )
        ticked, tag = self.ticked.get(player, ()), f"{len(self.face_up)}:{player}:{self.round.serial}"
        if player in self.checking:
            names = tuple(name for card, name in choices if card in ticked)
            return PrivateView(f"sure:{tag}", player, line("view_confirm"), names, can_go_back=True)
        title, other_counts = self.sheet(player)
        lines = tuple(line("view_tick_other", count=count) for count in other_counts)
        return PrivateView(
            f"tick:{tag}",
            player,
            title,
            lines,
            choices,
            self.sizes[player],
            other_counts=other_counts,
            ticked=ticked,
        )

    def answer(self, set_up: Leader, view: PrivateView, picks: tuple[str, ...]) -> None:
        player = view.seat
        if picks == BACK:
            set_up.go(replace(self, checking=self.checking - {player}))
        elif view.choices and len(picks) not in view.counts:
            set_up.say(line("wrong_count", player=player, count=view.picks))
        elif view.choices:
            set_up.go(replace(self, ticked={**self.ticked, player: picks}, checking=self.checking | {player}))
        elif self.sizes.keys() - self.confirmed - {player}:
            set_up.go(replace(self, confirmed=self.confirmed | {player}))
        else:
            self.all_confirmed(set_up)


@dataclass(frozen=True, repr=False)
class TickingFaceUp(Ticking):
    @property
    def text(self) -> str:
        ticker = line("tick_face_up", player=self.table.players[0])
        return f"{box_line(self.table.edition, 'fill_envelope')} {self.how_to_deal()} {ticker}"

    @property
    def sizes(self) -> Mapping[str, int]:
        return {self.table.players[0]: self.table.face_up_count}

    def sheet(self, player: str) -> tuple[str, tuple[int, ...]]:
        return line("view_tick_face_up", count=self.sizes[player]), ()

    def all_confirmed(self, set_up: Leader) -> None:
        set_up.go(TickingHands(self.round, self.ticked[self.table.players[0]]))


@dataclass(frozen=True, repr=False)
class TickingHands(Ticking):
    trouble: str = ""
    """Why some must tick again."""

    @property
    def text(self) -> str:
        dealing_out = (
            () if self.face_up else (box_line(self.table.edition, "fill_envelope"), self.how_to_deal())
        )
        return self.trouble or " ".join((*dealing_out, line("tick_hands")))

    @property
    def sizes(self) -> Mapping[str, int]:
        return self.table.hand_sizes

    def hand(self, player: str) -> tuple[str, ...]:
        return self.ticked.get(player, ())

    def sheet(self, player: str) -> tuple[str, tuple[int, ...]]:
        """The deal may have begun with someone else."""
        size = self.sizes[player]
        return line("view_tick", count=size), tuple(set(self.sizes.values()) - {size})

    def all_confirmed(self, set_up: Leader) -> None:
        hands = {player: self.ticked[player] for player in self.table.players}
        table = self.table.holding({player: len(hand) for player, hand in hands.items()})
        envelope = dealing.left_over(
            self.table, [*self.face_up, *(c for hand in hands.values() for c in hand)]
        )
        clashing = dealing.clashing(hands)
        if table and envelope and not clashing:
            dealt = replace(self, round=replace(self.round, table=table))
            dealt.finish(
                set_up, Deal(envelope, hands, self.face_up), line("envelope_ready"), self.about_the_board()
            )
            return
        trouble = box_line(self.table.edition, "tick_all_again" if table else "tick_counts_again")
        again = replace(
            self,
            checking=frozenset(),
            confirmed=frozenset(hands.keys() - set(clashing or hands)),
            trouble=line("tick_again", players=listed(clashing)) if clashing else trouble,
        )
        set_up.go(again, line("or_the_face_up") if self.face_up and not clashing else "", again=True)
