"""Read a scenario: a table, its hidden cards and a script. See docs/scenarios.md."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from engine import dealing, yamlfile
from engine.dealing import Deal
from engine.edition import Edition, Triple
from engine.edition_file import load_edition
from engine.errors import InputError, unknown
from engine.game import Game
from engine.house_rules import HOUSE_RULES, under
from engine.last_round import LONGEST_LIMIT
from engine.table import (
    USUAL_LEVEL,
    DealKind,
    Mode,
    Seat,
    Table,
    check_count,
    parse_level,
    parse_seats,
    with_computers,
)
from engine.yamlfile import Node, looked_up
from grammars.en.times import time_written
from host.dialogue.setup.team import table_for
from host.messages import Style, Wishes
from host.scenarios.script import Expectation, ScriptLine, recording, script_line
from host.session.environment import USUAL_TIME

SECONDS_A_LINE = 15
MAX_LINES = 5000
MAX_SEED = 2**64
_FIELDS = (
    "edition",
    "house_rules",
    "mode",
    "deal",
    "players",
    "first",
    "dealt_from",
    "envelope",
    "hands",
    "face_up",
    "face_down",
    "computers",
    "team",
    "minutes",
    "head_start",
    "time",
    "seed",
    "style",
    "voices",
    "script",
)


@dataclass(frozen=True, repr=False)
class Scenario:
    table: Table
    deal: Deal
    first: str
    places: tuple[str, ...]
    script: tuple[ScriptLine | Expectation, ...]
    seed: int = 0
    style: Style | None = None
    voices: tuple[tuple[str, Path], ...] = ()
    """Each player's sentence at the roll call. A team may have one for each member."""
    wishes: Wishes = field(default_factory=Wishes)
    time_of_day: int = USUAL_TIME
    """At the start, in seconds since midnight."""

    def game(self) -> Game:
        return Game.start(self.table, self.deal, self.first, self.places, seed=self.seed)

    def hosted_as(self, mode: Mode | None, deal: DealKind | None, rng: Random) -> "Scenario":
        """The same table under the command line's mode and deal."""
        table = replace(self.table, mode=mode or self.table.mode, deal=deal or self.table.deal)
        cards = self.deal
        if table.deal == "draw":
            cards = dealing.known_after_a_draw(table, cards, cards.face_up)
        elif table.deal == "hands" and self.table.deal == "draw":
            raise InputError("--deal hands needs a scenario that gives the hands")
        elif self.table.deal == "draw":
            cards = dealing.shuffle_and_deal(table, self.places, rng, cards.envelope, cards.face_up)
        return replace(self, table=table, deal=cards)


def load_scenario(path: Path) -> Scenario:
    root = yamlfile.read(path)
    fields = root.fields(_FIELDS, required=("players", "envelope"))
    edition = load_edition("clue")
    if node := fields.get("edition"):
        with node.blame():
            edition = load_edition(node.text(), path.parent)
    for rule in fields["house_rules"].names() if "house_rules" in fields else ():
        edition = under(edition, rule.choice(tuple(HOUSE_RULES)))
    table = _table(edition, fields)
    if node := fields.get("dealt_from"):
        table = replace(table, dealt_from=looked_up(node, table.find))
    first = looked_up(fields["first"], table.find) if "first" in fields else _usual_first(table)
    seed = fields["seed"].number(0, MAX_SEED) if "seed" in fields else 0
    deal, places = _deal(table, fields, Random(seed))
    with fields.get("hands", fields.get("face_up", root)).blame():
        dealing.check_deal(table, deal)
    lines = fields["script"].items() if "script" in fields else []
    if len(lines) > MAX_LINES:
        raise fields["script"].error(f"the script has more than the limit of {MAX_LINES:,} lines")
    style: Style | None = None
    if "style" in fields:
        style = "plain" if fields["style"].choice(("plain", "theatre", "theater")) == "plain" else "theatre"
    script = tuple(script_line(line, table, path.parent) for line in lines)
    voices = _voices(fields["voices"], table, path.parent) if "voices" in fields else ()
    with fields.get("time", root).blame():
        time = time_written(fields["time"].text()) if "time" in fields else USUAL_TIME
    return Scenario(table, deal, first, places, script, seed, style, voices, _wishes(table, fields), time)


def _wishes(table: Table, fields: dict[str, Node]) -> Wishes:
    """`head_start` is a mapping from name to a number of cards, or a list of names."""
    head_starts = {}
    if (node := fields.get("head_start")) and node.is_mapping:
        most = len(table.edition.cards)
        pairs = node.rejoined().pairs()
        head_starts = {looked_up(name, table.find): n.number(1, most) if n.value else 0 for name, n in pairs}
    elif node:
        head_starts = {looked_up(name, table.find): 0 for name in node.names(find=table.find)}
    minutes = fields["minutes"].number(1, LONGEST_LIMIT // 60) if "minutes" in fields else 0
    return Wishes(minutes, head_starts=head_starts)


def _voices(node: Node, table: Table, folder: Path) -> tuple[tuple[str, Path], ...]:
    voices: list[tuple[str, Path]] = []
    for name, file in node.pairs():
        seat = table.seats[table.players.index(looked_up(name, table.find))]
        if seat.computer:
            raise name.error(f"{seat.name} is a computer, and has no voice")
        if sum(player == seat.name for player, _ in voices) == len(seat.members):
            raise name.error(f"{seat.name} has been given a voice already")
        voices.append((seat.name, recording(file, folder)))
    return tuple(voices)


def _usual_first(table: Table) -> str:
    return table.first_by_character() if table.edition.starts == "first-character" else table.players[0]


def _table(edition: Edition, fields: dict[str, Node]) -> Table:
    node = fields["players"]
    entries = []
    for entry in [node] if node.is_mapping else node.names("players"):
        if not entry.is_mapping:
            entries.append((entry, entry.text()))
            continue
        for name, role in entry.pairs():  # `Ann: scarlet` is as good as `Ann=scarlet`
            if role.style == "absent" and name.style != "quoted":  # {Ann, Bob and Cy}
                entries += [(one, one.text()) for one in name.names("players")]
            else:
                entries.append((name, f"{name.text()}={role.text()}" if role.value else name.text()))
    with node.blame():
        check_count(len(entries))
    seats: list[Seat] = []
    for entry, text in entries:
        with entry.blame():
            seats += parse_seats(edition, [text])
    mode: Mode = (
        "check" if "mode" in fields and fields["mode"].choice(("play", "check")) == "check" else "play"
    )
    team = None
    if level := fields.get("team"):
        if mode == "check" or "computers" in fields:
            raise level.error(
                "a team brings its own computers, so it is not for 'mode: check' or 'computers'"
            )
        with level.blame():
            team = parse_level(level.text())
    with node.blame():
        table = table_for(edition, seats, mode, "draw", team)
    if node_of_computers := fields.get("computers"):
        table = _with_computers(table, node_of_computers)
    holders = {looked_up(player, table.find) for player, _ in _hands(fields)} if "hands" in fields else None
    hands_known = holders is not None and (bool(holders & set(table.people)) or not table.computers)
    usual: DealKind = "digital" if not table.people else "hands" if hands_known else "draw"
    allowed = (usual, "digital") if holders is not None or table.computers else (usual,)
    digital = "deal" in fields and fields["deal"].choice(allowed) == "digital"
    return replace(table, deal="digital" if digital else usual)


def _hands(fields: dict[str, Node]) -> list[tuple[Node, Node]]:
    return fields["hands"].rejoined().pairs() if "hands" in fields else []


def _with_computers(table: Table, node: Node) -> Table:
    """A mapping from name to level, or a list of names."""
    levels = {}
    for name, level in (
        node.pairs() if node.is_mapping else [(name, None) for name in node.names(find=table.find)]
    ):
        with (level or name).blame():
            levels[looked_up(name, table.find)] = (
                parse_level(level.text()) if level and level.value else USUAL_LEVEL
            )
    with node.blame():
        return replace(table, seats=with_computers(table.edition, table.seats, levels))


def _deal(table: Table, fields: dict[str, Node], rng: Random) -> tuple[Deal, tuple[str, ...]]:
    edition, dealt = table.edition, set[str]()

    def cards(node: Node | None) -> tuple[str, ...]:
        found = []
        for name in node.names(find=edition.find) if node else []:
            found.append(looked_up(name, lambda text: edition.find(text).id))
            if found[-1] in dealt:
                raise name.error("this card is dealt twice")  # unnamed, as it may be one of the envelope's
            dealt.add(found[-1])
        return tuple(found)

    by_kind = {edition.card(card).kind: card for card in cards(fields["envelope"])}
    if len(dealt) != 3 or len(by_kind) != 3:
        raise fields["envelope"].error("the envelope must hold one suspect, one weapon and one room")
    envelope: Triple = (by_kind["suspect"], by_kind["weapon"], by_kind["room"])
    hands = {looked_up(player, table.find): cards(hand) for player, hand in _hands(fields)}
    face_up, places = cards(fields.get("face_up")), dealing.face_down_places(table, Random(0))
    face_down = {}
    if node := fields.get("face_down"):
        if node.is_mapping:
            places = tuple(looked_up(place, lambda text: _place(table, text)) for place, _ in node.pairs())
        hidden = (
            [card for _, name in node.pairs() for card in cards(name)] if node.is_mapping else cards(node)
        )
        count = table.face_down_count + table.spare_count
        if len(places) != table.face_down_count or len(hidden) not in (len(places), count):
            raise node.error(
                f"this game has {count} face-down cards; an edition file's "
                "face_down_cards sets the number for two players"
            )
        face_down = dict(zip(places, hidden, strict=False))  # a spare card has no place
    if not (hands or table.computers):
        return Deal(envelope, face_up=face_up), places
    rest = [card for card in edition.ids() if card not in dealt]
    if table.computers and table.deal != "hands":  # what is not given is dealt by the seed
        rng.shuffle(rest)
        for player in table.players if table.deal == "digital" else table.computers:
            if player not in hands:
                hands[player], rest = (
                    tuple(rest[: table.hand_sizes[player]]),
                    rest[table.hand_sizes[player] :],
                )
    face_down = face_down or dict(zip(places, rest, strict=False))
    if table.deal == "draw":
        return Deal(envelope, hands, face_up, face_down), places
    face_up += tuple(card for card in rest if card not in face_down.values())[
        : max(0, table.face_up_count - len(face_up))
    ]
    return Deal(envelope, hands, face_up, face_down), places


def _place(table: Table, text: str) -> str:
    if table.edition.two_players == "rooms":
        return table.edition.find(text, "room").id
    if text not in (numbers := dealing.face_down_places(table, Random(0))):
        raise InputError(unknown("place", text, numbers))
    return text
