"""Whether requests for a witness, a time limit or a head start are understood, and talk about such things is not."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from engine.dealing import Deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.table import Table, parse_seats
from grammars.en.replies import line
from grammars.matching.sorting import Sorter
from host.dialogue.narration.witness_lines import in_minutes
from host.messages import Wishes
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.understanding.language_model import open_sorter

LIMIT = 40
"""Minutes, for the lines that need one to be running."""
_CHANGES = ("cleared", "head_start", "time_limit", "last_round")


def _is_granted(case: dict[str, Any], lines: list[Line]) -> bool:
    minutes = case.get("minutes", 0)
    results: dict[str, Line] = {
        "witness": {"type": "cleared"},
        "head_start": {"type": "head_start", "player": case.get("player")},
        "limit": {"type": "time_limit", "seconds": 60 * minutes},
        "more": {"type": "time_limit", "seconds": 60 * (LIMIT + minutes)},
        "no_limit": {"type": "time_limit", "seconds": None},
        "time_left": {
            "type": "said",
            "text": line("time_left_until", time=in_minutes(60 * LIMIT), clock=f"7:{LIMIT}"),
        },
    }
    return any(results[case["wants"]].items() <= own.items() for own in lines)


def outcome(case: dict[str, Any], sorter: Sorter) -> str:
    """A request may take one "yes"."""
    edition, lines = load_edition("classic"), list[Line]()
    session = Session(Environment(float, Random(0), printers=[lines.append], sorter=sorter))
    table = Table(edition, parse_seats(edition, ["Ann", "Bob", "Cy", "Dee"]))
    game = Game.start(table, Deal(("plum", "rope", "hall")), "Ann")
    session.begin(game, wishes=Wishes(minutes=LIMIT * (case["wants"] in ("more", "no_limit", "time_left"))))
    lines.clear()
    session.typed(case["say"])
    if case["wants"] != "nothing" and session.snapshot.question:
        session.typed("Yes")
    if case["wants"] != "nothing" and _is_granted(case, lines):
        return "right"
    if any(own["type"] in _CHANGES for own in lines):
        return "a wrong change"
    return "another reply" if lines else "silence"


def measure() -> str:
    cases = map(json.loads, Path(__file__).with_name("test.jsonl").read_text(encoding="utf-8").splitlines())
    counts, sorter = dict[str, Counter[str]](), open_sorter()
    for case in cases:
        called = "with" if "butler" in case["say"].lower() else "without"
        group = "talk" if case["wants"] == "nothing" else f'requests {called} "Butler"'
        counts.setdefault(group, Counter())[outcome(case, sorter)] += 1
    return "".join(f"\n    {own.total()} {group}: {dict(own.most_common())}" for group, own in counts.items())
