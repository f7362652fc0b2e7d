"""How well the host answers questions on the rules: `python -m benchmarks.rules FILE [--dump]`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.dealing import face_down_places, known_after_a_draw, shuffle_and_deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.house_rules import under
from engine.table import Table, parse_seats
from grammars.en.replies import line
from grammars.en.rulebook import UNKNOWN, rule_text, rules
from grammars.matching.sorting import Sorter
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.understanding.language_model import open_sorter

FILES = {"report": "test.jsonl", "tune": "tune.jsonl"}
PLAYERS = ("Ann", "Bob", "Cy", "Dee")
RIGHT, ANOTHER, NOT_KNOWN, SILENCE, UNLABELLED = (
    "right",
    "another answer",
    "don't know",
    "silence",
    "unlabelled",
)


@dataclass(frozen=True)
class Question:
    edition: str
    say: str
    answer: str
    """Its gist, for a judge."""
    house: list[str] = field(default_factory=list)
    entries: list[str] | None = None
    """The ids of those that answer it: `unknown` if the host should not know."""


class Reply(NamedTuple):
    said: str
    entry: str
    """Empty if what was said is no entry."""


def questions(path: Path) -> Iterator[Question]:
    for row in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8").splitlines())):
        yield Question(**{name: row[name] for name in Question.__dataclass_fields__ if name in row})


def ask(question: Question, sorter: Sorter | None) -> Reply:
    """At the start of a game of four."""
    edition, rng, lines = load_edition(question.edition), Random(0), list[Line]()
    for name in question.house:
        edition = under(edition, name)
    table = Table(edition, parse_seats(edition, PLAYERS))
    places = face_down_places(table, rng)
    deal = shuffle_and_deal(table, places, rng)
    now = 0.0
    session = Session(Environment(lambda: now, rng, printers=[lines.append], sorter=sorter))
    session.begin(Game.start(table, known_after_a_draw(table, deal, deal.face_up), PLAYERS[0], places))
    now += 15
    lines.clear()
    session.typed(question.say)
    said = " ".join(own["text"] for own in lines if own["type"] == "said")
    texts = {rule.id: rule.text for rule in rules(edition, table)} | {UNKNOWN: rule_text(UNKNOWN, edition)}
    return Reply(said, next((topic for topic, text in texts.items() if text in said), ""))


def outcome(question: Question, reply: Reply) -> str:
    if not reply.said:
        return SILENCE
    if reply.entry in (question.entries or ()):
        return RIGHT
    if reply.entry == UNKNOWN or reply.said.startswith(line("not_understood")):
        return NOT_KNOWN
    return UNLABELLED if question.entries is None else ANOTHER


def measure(split: str, *, verbose: bool = False) -> str:
    return report(Path(__file__).with_name("rules") / FILES[split], verbose=verbose)


def report(path: Path, *, verbose: bool = False) -> str:
    sorter, counts = open_sorter(), Counter[str]()
    for question in questions(path):
        counts[result := outcome(question, reply := ask(question, sorter))] += 1
        if verbose and result != RIGHT:
            print(f"  {result}: {question.say} -> {reply.entry or reply.said}")
    shares = (f"{count} {result} ({count / counts.total():.1%})" for result, count in counts.most_common())
    return f"of {counts.total()}: {', '.join(shares)}"


def dump(path: Path) -> None:
    """For a judge: each question, with the reply and its entry."""
    sorter = open_sorter()
    for question in questions(path):
        print(json.dumps(asdict(question) | ask(question, sorter)._asdict()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--dump", action="store_true", help="print each question with its reply, as JSON")
    parser.add_argument("--verbose", action="store_true", help="print each question that went wrong")
    options = parser.parse_args()
    if options.dump:
        dump(options.file)
    else:
        print(report(options.file, verbose=options.verbose))
