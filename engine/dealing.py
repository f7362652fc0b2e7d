"""The three ways in which the host comes to hold the envelope."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from engine.edition import KINDS, Triple
from engine.errors import InputError
from engine.table import Table


@dataclass(frozen=True, repr=False)
class Deal:
    """Where the cards lie, as far as its holder knows. It has no repr, so no traceback can show it."""

    envelope: Triple | None
    hands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    face_up: tuple[str, ...] = ()
    face_down: Mapping[str, str] = field(default_factory=dict)
    """The card in each of the game's places."""


@dataclass(frozen=True, repr=False)
class Draw:
    """One player lays `rows` and another takes `places`. Each is random alone; together they are the envelope."""

    rows: tuple[tuple[str, ...], ...]
    places: tuple[int, ...]

    @property
    def envelope(self) -> Triple:
        suspect, weapon, room = (row[place] for row, place in zip(self.rows, self.places, strict=True))
        return suspect, weapon, room

    @property
    def deal(self) -> Deal:
        return Deal(self.envelope)


@dataclass(frozen=True, repr=False)
class MixedDraw:
    """A draw that also fills the computers' hands. The kinds are mixed in the rows, or the player who takes the
    cards would know how many of each a computer holds."""

    rows: tuple[tuple[str, ...], ...]
    deal: Deal

    def places(self, cards: Sequence[str]) -> list[list[int]]:
        """Row by row."""
        return [[place for place, card in enumerate(row) if card in cards] for row in self.rows]


def mixed_draw(table: Table, rng: Random) -> MixedDraw:
    deck = rng.sample(table.edition.ids(), len(table.edition.cards))
    length = -(-len(deck) // 3)
    rows = tuple(tuple(deck[start : start + length]) for start in range(0, len(deck), length))
    return MixedDraw(rows, known_after_a_draw(table, shuffle_and_deal(table, (), rng)))


def known_after_a_draw(table: Table, deal: Deal, face_up: tuple[str, ...] = ()) -> Deal:
    """The envelope, and what the computers need."""
    hands = {player: deal.hands[player] for player in table.computers}
    return Deal(deal.envelope, hands, face_up, deal.face_down if hands else {})


def draw(table: Table, rng: Random) -> Draw:
    rows = tuple(tuple(rng.sample(ids, len(ids))) for ids in map(table.edition.ids, KINDS))
    return Draw(rows, tuple(rng.randrange(len(row)) for row in rows))


def face_down_places(table: Table, rng: Random) -> tuple[str, ...]:
    """The rooms that get a face-down card, or the numbers of the places beside the board."""
    if not table.face_down_count:
        return ()
    if table.edition.two_players == "beside":
        return tuple(str(number + 1) for number in range(table.face_down_count))
    corners = tuple(dict.fromkeys(room for passage in table.edition.passages for room in passage))
    if table.edition.face_down_rooms == "corners" and len(corners) == table.face_down_count:
        return corners
    return tuple(rng.sample(table.edition.ids("room"), table.face_down_count))


def shuffle_and_deal(
    table: Table,
    places: Sequence[str],
    rng: Random,
    envelope: Triple | None = None,
    face_up: Sequence[str] = (),
) -> Deal:
    envelope = envelope or draw(table, rng).envelope
    deck = [card for card in table.edition.ids() if card not in (*envelope, *face_up)]
    rng.shuffle(deck)
    face_down = {place: deck.pop() for place in places}
    hands = {player: tuple(deck.pop() for _ in range(size)) for player, size in table.hand_sizes.items()}
    return Deal(envelope, hands, (*face_up, *deck[table.spare_count :]), face_down)


def clashing(hands: Mapping[str, Sequence[str]]) -> list[str]:
    """Those who claim a card that someone else claims too."""
    claims = Counter(card for hand in hands.values() for card in hand)
    return [player for player, hand in hands.items() if any(claims[card] > 1 for card in hand)]


def left_over(table: Table, claimed: Sequence[str]) -> Triple | None:
    """The unclaimed cards, if they are one of each kind."""
    rest = [card for card in table.edition.cards if card.id not in claimed]
    return (rest[0].id, rest[1].id, rest[2].id) if [card.kind for card in rest] == list(KINDS) else None


def reticked(
    table: Table, deal: Deal, player: str, cards: tuple[str, ...], shared_out: Collection[str]
) -> Deal:
    """Until the hands fit together again, as when a second player has yet to mend theirs, the envelope stays."""
    hands = {**deal.hands, player: cards}
    held = (card for holder, hand in hands.items() if holder not in shared_out for card in hand)
    envelope = left_over(table, [*deal.face_up, *held])
    return replace(deal, hands=hands, envelope=envelope or deal.envelope)


def check_deal(table: Table, deal: Deal) -> None:
    """Refuse a deal that could not lie on this table."""
    if deal.envelope is None or any(
        card not in table.edition.ids(kind) for card, kind in zip(deal.envelope, KINDS, strict=True)
    ):
        raise InputError("the envelope must hold a suspect, a weapon and a room, in that order")
    piles = [deal.envelope, deal.face_up, tuple(deal.face_down.values()), *deal.hands.values()]
    cards = [card for pile in piles for card in pile]
    if len(set(cards)) < len(cards) or not set(cards) <= set(table.edition.ids()):
        raise InputError("a card is dealt twice, or is not in this edition")
    if len(deal.face_up) > table.face_up_count:
        raise InputError(f"this game has {table.face_up_count} face-up cards, not {len(deal.face_up)}")
    for player in table.players if table.deal != "draw" else table.computers:
        if (held := len(deal.hands.get(player, ()))) != (size := table.hand_sizes[player]):
            raise InputError(
                f"{player} must hold {size} cards, not {held} (earlier seats hold any extra card)"
            )
