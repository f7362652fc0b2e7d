"""Whole games as families would play them with no host, and real talk to mix into them. See docs/benchmarks.md."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

import yaml

from engine.dealing import Deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.record import Suggestion
from engine.table import Table, parse_seats

FOLDERS = {"tune": "tune", "report": "test"}
KEPT_APART = frozenset(("KBA", "KBM", "KBN", "KBS", "KBV", "KBY", "KCA", "KCG", "KE4"))
"""The households of the real talk that nothing is trained or tuned on."""
SPEAKERS = {"known": 1.0, "nine in ten": 0.9, "unknown": None}
"""How often a line's speaker is given rightly."""


@dataclass(frozen=True)
class Line:
    say: str
    by: str
    gap: float
    """Seconds to the next line."""
    does: Sequence[Mapping[str, Any]] = ()

    def facts(self, kind: str) -> list[Any]:
        return [fact[kind] for fact in self.does if kind in fact]


@dataclass(frozen=True)
class Evening:
    name: str
    table: Table
    deal: Deal
    first: str
    lines: Sequence[Line]
    held: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def game(self, *, with_hands: bool = False) -> Game:
        if with_hands:
            return Game.start(
                replace(self.table, deal="hands"), replace(self.deal, hands=self.held), self.first
            )
        return Game.start(self.table, self.deal, self.first)

    def truths(self) -> Iterator[tuple[Suggestion, ...]]:
        """The record as it truly stands after each line. A suggestion's `turn` is the number of its line."""
        record: list[Suggestion] = []
        for number, line in enumerate(self.lines):
            for fact in line.does:
                if "suggest" in fact:
                    player = fact.get("for", line.by)
                    record.append(
                        Suggestion(number, player, tuple(fact["suggest"]), self.table.after(player)[:-1])
                    )
                elif record and fact.keys() & {"pass", "show", "nobody"}:
                    last = record[-1]
                    told = {fact[kind]: kind == "show" for kind in ("pass", "show") if kind in fact}
                    record[-1] = replace(
                        last, answers={**last.answers, **(told or dict.fromkeys(last.order, False))}
                    )
            yield tuple(record)

    @property
    def verdicts(self) -> list[tuple[str, bool]]:
        """Each accuser who opened the envelope, and whether they were right."""
        verdicts, waiting = [], None
        for line in self.lines:
            for fact in line.does:
                if "accuse" in fact:
                    waiting = fact.get("for", line.by), tuple(fact["accuse"]) == self.deal.envelope
                elif "open" in fact and waiting:
                    verdicts.append(waiting)
                    waiting = None
        return verdicts

    def with_talk(self, talk: Sequence[Line], rng: Random, share: float = 0.1) -> "Evening":
        """After a `share` of the lines, the players say up to three running lines of real talk."""
        lines: list[Line] = []
        for line in self.lines:
            lines.append(line)
            if rng.random() < share:
                start = rng.randrange(len(talk) - 3)
                for said in talk[start : start + rng.randint(1, 3)]:
                    lines.append(Line(said.say, rng.choice(self.table.players), min(said.gap, 4)))
        return replace(self, lines=lines)

    def voices(self, right: float | None, rng: Random) -> list[str | None]:
        """Whom each line is put down to. An onlooker's is put down to nobody."""
        players = self.table.players
        return [
            None if right is None or line.by not in players
            else line.by if rng.random() < right
            else rng.choice([player for player in players if player != line.by])
            for line in self.lines
        ]  # fmt: skip


def evenings(split: str) -> list[Evening]:
    return [load(path) for path in sorted((Path(__file__).parent / FOLDERS[split]).glob("*.yaml"))]


def load(path: Path) -> Evening:
    file = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    edition = load_edition(file["edition"])
    table = Table(edition, parse_seats(edition, file["players"]))
    deal = Deal(tuple(file["envelope"]), face_up=tuple(file.get("face_up", ())))
    lines = [Line(str(line["say"]), line["by"], line["gap"], line.get("does", ())) for line in file["lines"]]
    held = {player: tuple(cards) for player, cards in file.get("held", {}).items()}
    return Evening(path.stem, table, deal, file["first"], lines, held)


def real_talk(folder: Path, split: str) -> dict[str, list[Line]]:
    """By scene. The first three letters of a scene's name are its household's."""
    rows = (
        json.loads(row)
        for path in sorted(folder.glob("*.jsonl"))
        for row in path.read_text(encoding="utf-8").splitlines()
    )
    return {
        scene: [Line(row["say"], row["by"], row["gap"]) for row in own]
        for scene, own in groupby(rows, lambda row: str(row["scene"]))
        if (scene[:3] in KEPT_APART) == (split == "report")
    }
