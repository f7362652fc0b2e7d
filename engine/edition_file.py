"""Load an edition from the bundled files or a user's own."""

import os
import re
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

from engine import yamlfile
from engine.edition import KINDS, Card, Edition, Kind, untitled
from engine.edition_kinds import check_pawns, kinds_in, with_usual_names
from engine.errors import InputError, unknown
from engine.names import key, tidy
from engine.yamlfile import Node

FOLDER = Path(__file__).parent / "editions"
BUNDLED = ("clue", "cluedo", "classic", "modern", "master-detective")
MAX_PLAYERS = 12
MAX_CARDS_OF_A_KIND = 20
MAX_ALIASES = 20
MAX_FILES = 8
MAX_SQUARES = 40
MAX_HELP_LENGTH = 400
MAX_HELP_TEXTS = 100
_NOBODY = ("", "nobody", "no-one", "none", "no")

_CHOICES = {
    "board": ("classic", "clue", "cluedo", "master-detective"),
    "starts": ("highest-roll", "lowest-roll", "first-character"),
    "leftovers": ("dealt", "face-up", "face-down"),
    "leavers_cards": ("face-up", "shared"),
    "accuse_from": ("anywhere", "any-room", "centre"),
    "two_players": ("none", "rooms", "beside"),
    "face_down_rooms": ("corners", "random"),
    "weapons_start": ("rooms", "middle"),
    "extra_deck": ("none", "clue", "bonus"),
}
_FLAGS = ("accuse_after_suggesting", "suggest_when_called", "everyone_shows", "extra_cards")
_COUNTS = {
    "dice": (1, 2),
    "min_players": (2, MAX_PLAYERS),
    "max_players": (2, MAX_PLAYERS),
    "face_down_cards": (1, MAX_CARDS_OF_A_KIND),
}
_FIELDS = (
    "name", "extends", "victim", "suspects", "weapons", "rooms", "names", "aliases", "passages", "help",
    "distances", "start_rooms", "lines", "kinds", "pawns",
    *_CHOICES, *_FLAGS, *_COUNTS,
)  # fmt: skip
_USUAL_HELP = ("move", "suggest", "accuse", "win")
_A_SLIP = 0.75
Layer = tuple[Node, dict[str, Node]]


def load_edition(name_or_file: str, folder: Path = Path()) -> Edition:
    """Load a bundled edition, several joined as `cluedo+modern`, or a file relative to `folder`."""
    paths = tuple(_locate(name_or_file, folder))
    return (_load_bundled if all(path.parent == FOLDER for path in paths) else _load)(paths)


@cache
def _load_bundled(paths: tuple[Path, ...]) -> Edition:
    """The set-up's buttons ask for these at every update of every phone."""
    return _load(paths)


def edition_in(text: str) -> Edition:
    """That of a file which is yet to be written. Its errors name no line."""
    try:
        return _load((Path("box"),), yamlfile.parse("box", text))
    except InputError as error:
        raise InputError(re.sub(r"^box, line \d+: ", "", str(error))) from None


def _load(paths: tuple[Path, ...], root: Node | None = None) -> Edition:
    layers: dict[Path, Layer] = {}
    for path in paths:
        _gather(path, layers, (), root)
    edition = Edition("", (), board="classic")
    for _, fields in layers.values():
        edition = _apply(edition, fields)
    top, fields = layers[paths[-1]]
    with top.blame():
        _check(edition)
        name = fields["name"].text() if "name" in fields else "+".join(path.stem for path in paths)[:40]
        return replace(edition, name=tidy(name))


@cache
def known_cards() -> Edition:
    """Every card of the bundled editions, with the aliases that hold in all of them."""
    fields = yamlfile.read(FOLDER / "cards.yaml").fields([f"{kind}s" for kind in KINDS])
    cards = [
        Card(card_id.text(), kind, names.texts()[0], tuple(names.texts()))
        for kind in KINDS
        for card_id, names in fields[f"{kind}s"].pairs()
    ]
    return Edition("known cards", tuple(cards))


def _locate(name: str, folder: Path) -> list[Path]:
    parts = [key(part) for part in name.split("+")]
    if all(part in BUNDLED for part in parts) and "/" not in name:
        return [FOLDER / f"{part}.yaml" for part in parts]
    path = folder / name
    if not path.suffix and len(name) < 200 and not path.is_file():
        raise InputError(unknown("edition", name, BUNDLED))
    return [path.resolve()]


def _gather(path: Path, layers: dict[Path, Layer], trail: tuple[Path, ...], root: Node | None = None) -> None:
    """List each file after those that it extends. A bundled file that is laid over another adds only
    its own settings, or `cluedo+modern` would get back the rules of clue."""
    if path in trail:
        raise InputError(f"{path.name} extends itself")
    if path in layers:
        return
    if len(trail) + len(layers) >= MAX_FILES:
        raise InputError(f"an edition may be made of at most {MAX_FILES} files")
    root = root or yamlfile.read(path)
    fields = with_usual_names(root, _FIELDS)
    overlay = bool(layers) and path.parent == FOLDER
    for base in _bases(fields["extends"], path.parent) if "extends" in fields and not overlay else []:
        with base.blame():
            for base_path in _locate(base.text(), path.parent):
                _gather(base_path, layers, (*trail, path))
    layers[path] = root, fields


def _bases(node: Node, folder: Path) -> list[Node]:
    """A file may be called `bed and breakfast.yaml`."""
    return node.names(find=lambda name: os.path.isfile(folder / name))  # noqa: PTH113 (a long name must not raise)


def _apply(edition: Edition, fields: dict[str, Node]) -> Edition:
    changes: dict[str, Any] = {}
    for name, node in fields.items():
        if name in _CHOICES:
            changes[name] = "centre" if key(node.text()) == "center" else node.choice(_CHOICES[name])
        elif name in _FLAGS:
            changes[name] = node.flag()
        elif name in _COUNTS:
            changes[name] = node.number(*_COUNTS[name])
        elif name == "victim":
            changes[name] = "" if key(node.text()) in _NOBODY else _name(node)
        elif name == "kinds":
            changes[name] = kinds_in(node)
            changes.setdefault("victim", edition.victim if changes[name] == KINDS else "")
        elif name == "pawns":
            changes[name] = tuple(map(_name, node.names("cards")))
        elif name == "help":
            changes[name] = {**edition.help, **_help(node)}
    edition = _apply_cards(replace(edition, **changes), fields)
    rooms = set(edition.ids("room"))
    passages = [passage for passage in edition.passages if rooms.issuperset(passage)]
    if "passages" in fields:
        passages = [_passage(edition, node) for node in fields["passages"].items()]
    edition = _apply_board(replace(edition, passages=tuple(passages)), fields)
    return (
        replace(edition, lines={**edition.lines, **_lines(edition, fields["lines"])})
        if "lines" in fields
        else edition
    )


def _help(node: Node) -> dict[str, str]:
    """The rulebook knows which keys are its ids, and takes any other for a question. So only a slip in one of
    the four usual ids can be caught here."""
    found = {}
    for label, text in node.rejoined().pairs():
        topic = _sentences(label, "a question")
        if not key(topic):
            raise label.error("a help text needs the id of a rule, or a question in words")
        if re.fullmatch(r"[\w-]+", topic):
            topic = key(topic)
            is_near = "-" not in topic and get_close_matches(topic, _USUAL_HELP, cutoff=_A_SLIP)
            if is_near and topic not in _USUAL_HELP:
                raise label.error(unknown("setting", label.text(), _USUAL_HELP))
        if text.value is not None:
            found[topic] = _sentences(text, "help")
    if len(found) > MAX_HELP_TEXTS:
        raise node.error(f"help has more than the limit of {MAX_HELP_TEXTS} texts")
    return found


def _lines(edition: Edition, node: Node) -> dict[str, tuple[str, ...]]:
    def wordings(texts: Node) -> tuple[str, ...]:
        listed = isinstance(texts.value, list) and not texts.is_mapping
        return tuple(_sentences(text, "a line") for text in (texts.items() if listed else [texts]))

    found = {}
    for part, texts in node.rejoined().fields(("opening", "your_turn", "asides", "confessions")).items():
        if part in ("opening", "your_turn"):
            found[part] = wordings(texts)
            continue
        for card, own in texts.rejoined().pairs():
            with card.blame():
                found[f"{part}/{edition.find(card.text(), 'suspect' if part == 'asides' else None).id}"] = (
                    wordings(own)
                )
    if any("{player}" not in text for text in found.get("your_turn", ())):
        raise node.error("each line of your_turn must have {player} in it")
    return found


def _apply_board(edition: Edition, fields: dict[str, Node]) -> Edition:
    def card(node: Node, kind: Kind) -> str:
        with node.blame():
            return edition.find(node.text(), kind).id

    def way(node: Node) -> tuple[str, str, int]:
        parts = node.names(find=edition.find)
        if len(parts) != 3 or card(parts[0], "room") == card(parts[1], "room"):
            raise node.error("a distance is two rooms and a number of squares, as in [kitchen, ballroom, 7]")
        return card(parts[0], "room"), card(parts[1], "room"), parts[2].number(1, MAX_SQUARES)

    rooms = set(edition.ids("room"))
    named = {*edition.start_rooms.values(), *(room for known in edition.distances for room in known[:2])}
    distances, starts = ([*edition.distances], {**edition.start_rooms}) if named <= rooms else ([], {})
    distances += map(way, fields["distances"].items() if "distances" in fields else ())
    for suspect, room in fields["start_rooms"].pairs() if "start_rooms" in fields else ():
        starts[card(suspect, "suspect")] = card(room, "room")
    starts = {suspect: room for suspect, room in starts.items() if suspect in edition.ids()}
    return replace(edition, distances=tuple(distances), start_rooms=starts)


def _apply_cards(edition: Edition, fields: dict[str, Node]) -> Edition:
    cards: list[Card] = []
    for kind in KINDS:
        if node := fields.get(f"{kind}s"):
            cards += _cards(kind, node, edition, cards)
        else:
            cards += (card for card in edition.cards if card.kind == kind)
    for field in ("names", "aliases"):
        for target, node in fields[field].rejoined().pairs() if field in fields else []:
            with target.blame():
                card = replace(edition, cards=tuple(cards)).find(target.text())
            place = cards.index(card)
            names = _spoken_names(node) if field == "names" else node.names("cards")
            given = [_name(name) for name in names]
            name = given[0] if field == "names" and given else card.name
            cards[place] = replace(card, name=name, aliases=(*card.aliases, card.name, *given))
            _check_card(cards[place], cards[:place] + cards[place + 1 :], target)
    return replace(edition, cards=tuple(cards))


def _cards(kind: Kind, node: Node, base: Edition, earlier: list[Card]) -> list[Card]:
    """Read a list of names, or a mapping from id to the spoken name and then any aliases."""
    entries = (
        [(card, _spoken_names(names)) for card, names in node.pairs()]
        if node.is_mapping
        else [(card, []) for card in node.names("cards", partial(_familiar, kind=kind, base=base))]
    )
    if not 2 <= len(entries) <= MAX_CARDS_OF_A_KIND:
        raise node.error(f"an edition has 2 to {MAX_CARDS_OF_A_KIND} {kind}s, not {len(entries)}")
    cards: list[Card] = []
    for label, given in entries:
        text, names = _name(label), [_name(name) for name in given]
        card = _familiar(text, kind, base)
        if card is None:
            card_id = key(untitled(text) if kind == "suspect" else text)
            card = Card(card_id, kind, text)
        elif key(text) != card.id:
            card = replace(card, name=next((n for n in card.aliases if key(n) == key(text)), text))
        if names:
            card = replace(card, name=names[0], aliases=(*card.aliases, *names))
        _check_card(card, earlier + cards, label)
        cards.append(card)
    return cards


def _spoken_names(node: Node) -> list[Node]:
    """A card's name and then any aliases, so `inn: Bed and Breakfast` gives one name."""
    items = node.items()
    first = key(re.split("[,;]", items[0].text())[0]) if items else ""
    return node.names("cards", lambda name: key(name) == first)


def _familiar(name: str, kind: Kind, base: Edition) -> Card | None:
    for edition in (base, known_cards()):
        try:
            return edition.find(name, kind)
        except InputError:
            continue
    return None


def _check_card(card: Card, others: list[Card], node: Node) -> None:
    if len(set(card.aliases)) > MAX_ALIASES:
        raise node.error(f"{card.name!r} has more than the limit of {MAX_ALIASES} aliases")
    spellings = set(map(key, card.spellings))
    for other in others:
        for spelling in other.spellings:
            if key(spelling) in spellings:
                which = f": {other.id} and {card.id}" if other.id != card.id else ""
                raise node.error(f"{spelling!r} names two cards{which}")


def _name(node: Node) -> str:
    with node.blame():
        return tidy(node.text())


def _sentences(node: Node, what: str) -> str:
    text = " ".join(node.sentence().split())
    if len(text) > MAX_HELP_LENGTH or not text.isprintable():
        raise node.error(f"{what} must be plain text of at most {MAX_HELP_LENGTH} characters")
    return text


def _passage(edition: Edition, node: Node) -> tuple[str, str]:
    with node.blame():
        rooms = [edition.find(room.text(), "room").id for room in node.names(find=edition.find)]
    if len(rooms) != 2 or rooms[0] == rooms[1]:
        raise node.error("a passage joins two rooms, as in [kitchen, study]")
    return rooms[0], rooms[1]


def _check(edition: Edition) -> None:
    for kind in KINDS:
        if not edition.ids(kind):
            raise InputError(f"the edition has no {kind}s; list them, or add 'extends: clue'")
    check_pawns(edition)
    if edition.min_players > edition.max_players:
        raise InputError("min_players is more than max_players")
    if len({card.id for card in edition.cards}) < len(edition.cards):
        raise InputError("two cards of different kinds have the same name")
