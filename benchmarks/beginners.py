"""Play beginners' evenings, and print each line with the host's reply, for a judge. See docs/benchmarks.md."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from engine.dealing import Deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.table import Table, parse_seats
from grammars.matching.sorting import Sorter
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.understanding.language_model import open_sorter

FOLDER = Path(__file__).with_name("first-games")
SECONDS_A_LINE = 8


def measure(options: Namespace) -> str:
    sorter, files = open_sorter(), sorted(FOLDER.glob("tune-*" if options.split == "tune" else "test-*"))
    return "\n".join(
        ("", *(text for file in files for text in (f"# {file.stem}", *transcript(file, sorter))))
    )


def transcript(file: Path, sorter: Sorter) -> Iterator[str]:
    """The speaker is known. A line that is meant for the host comes with the gist of a useful answer."""
    evening, printed, now = yaml.safe_load(file.read_text(encoding="utf-8")), list[Line](), 0.0
    edition = load_edition(evening["edition"])
    table = Table(edition, parse_seats(edition, evening["players"]))
    suspect, weapon, room = (edition.find(card).id for card in evening["envelope"])
    world = Environment(
        lambda: now, Random(0), printers=[printed.append], sorter=sorter, has_private_screen=True
    )
    session = Session(world)
    session.begin(Game.start(table, Deal((suspect, weapon, room)), table.players[0]))
    for said in evening["lines"]:
        printed.clear()
        session.typed(said["say"], by=table.find(said["by"]))
        now += SECONDS_A_LINE
        session.tick()
        yield f"{said['by']}: {said['say']}" + (f"  [wants: {said['wants']}]" if "wants" in said else "")
        yield from (f"    Butler: {own['text']}" for own in printed if own["type"] == "said")
