"""Read what a themed box calls its three kinds of card, and check its pawns."""

from collections.abc import Collection

from engine.edition import KINDS, Edition
from engine.errors import InputError
from engine.names import key, tidy
from engine.yamlfile import Node

MAX_PAWNS = 20
_ON_THE_BOARD = ("room", "location", "place")


def in_order(kinds: tuple[str, str, str]) -> tuple[str, str, str]:
    """The kind that pawns enter comes last, and suspects come first, wherever they were listed."""
    first, second, third = sorted(
        kinds, key=lambda kind: (kind.rpartition(" ")[2] in _ON_THE_BOARD) - (kind == "suspect")
    )
    return first, second, third


def kinds_in(node: Node) -> tuple[str, str, str]:
    with node.blame():
        kinds = [tidy(kind.text()).lower() for kind in node.names("cards")]
    if not len(kinds) == len(set(map(key, kinds))) == len(KINDS):
        raise node.error("a box has three different kinds of card, as in [planet, vehicle, room]")
    return in_order((kinds[0], kinds[1], kinds[2]))


def with_usual_names(root: Node, allowed: Collection[str]) -> dict[str, Node]:
    """A file's fields. With `kinds: [planet, vehicle, room]`, its `planets` are its `suspects`."""
    node = next((value for name, value in root.pairs() if key(name.text()) == "kinds" and value.value), None)
    usual = {
        field: f"{kind}s"
        for kind, own in zip(KINDS, kinds_in(node) if node else (), strict=False)
        for stem in [key(own).replace("-", "_")]
        for field in (f"{stem}s", f"{stem}es", f"{stem.removesuffix('y')}ies")
    }
    fields = root.fields((*allowed, *usual))
    renamed = {usual.get(field, field): value for field, value in fields.items()}
    if len(renamed) < len(fields):
        raise root.error("the cards of one kind are listed twice, under its own name and under the usual one")
    return renamed


def check_pawns(edition: Edition) -> None:
    if len(edition.pawns) == 1 or len(edition.pawns) > MAX_PAWNS:
        raise InputError(f"a box has 2 to {MAX_PAWNS} pawns, not {len(edition.pawns)}")
    taken = {key(spelling) for card in edition.cards for spelling in card.spellings}
    for pawn in edition.characters if edition.pawns else ():
        if not taken.isdisjoint(own := set(map(key, pawn.spellings))):
            raise InputError(f"the pawn {pawn.name!r} has the name of a card or of another pawn")
        taken |= own
