"""How well the host follows lines worded as families word them, judged by what happens to the game."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from engine.dealing import Deal
from engine.edition_file import load_edition
from engine.game import Game
from engine.table import Table, parse_seats
from grammars.en.rulebook import rule_text
from grammars.matching.sorting import Sorter
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session

LINES = {"report": "test.jsonl", "tune": "tune.jsonl"}
_EARLIER = ("Cy suggests Green with the wrench in the kitchen", "Ann showed me a card")
_LEAD_UP = {
    "turn": (),
    "refuting": ("I suggest Mustard with the rope in the library",),
    "confirming": ("I accuse Plum with the knife in the hall",),
}
_QUESTIONS = {
    "turn": ("Ann",), "who": ("Bob",), "repeat": ("Mustard", "rope", "library"), "history": ("Green", "Ann showed"),
}  # fmt: skip
_RULES = {
    "play": "play turn", "win": "win last-player points", "move": "move dice doors diagonal through-rooms",
    "diagonal": "diagonal same-square move", "blocked": "occupied blocked-door sharing",
    "exact_roll": "exact-roll through-rooms", "passage": "passage", "stay": "stay", "moved": "called",
    "suggest_room": "suggest-room corridor", "own_cards": "own-cards guilty", "how_many": "which-card who-sees",
    "must_show": "must-show", "accuse": "accuse accuse-where accuse-when", "wrong_accusation": "out verdict",
    "extra_deck": "extra-deck glass", "two_players": "two-players players teams", "unknown": "unknown",
}  # fmt: skip
"""For each subject by which the lines are labelled, the rulebook's entries on it."""


@dataclass(frozen=True)
class Case:
    state: str
    say: str
    expect: str
    slots: dict[str, str] = field(default_factory=dict)
    after: str = ""
    hard: bool = False

    @property
    def group(self) -> str:
        if self.expect == "nothing":
            return "hard talk" if self.hard else "talk"
        return "rules" if self.expect == "rules" else "commands"


def cases(split: str) -> list[Case]:
    path = Path(__file__).with_name("lines") / LINES[split]
    return [Case(**json.loads(row)) for row in path.read_text(encoding="utf-8").splitlines()]


class Sitting:
    """A game of three, brought to the moment at which a line is said."""

    def __init__(self, case: Case, sorter: Sorter | None) -> None:
        edition, self.now = load_edition("classic"), 0.0
        self.lines: list[Line] = []
        self.session = Session(
            Environment(lambda: self.now, Random(0), printers=[self.lines.append], sorter=sorter)
        )
        self.table = Table(edition, parse_seats(edition, ("Ann=scarlet", "Bob=mustard", "Cy=plum")))
        self.session.begin(Game.start(self.table, Deal(("white", "pipe", "study")), "Cy", ()))
        for text in filter(None, (*_EARLIER, *_LEAD_UP[case.state], case.after)):
            self.session.typed(text)
            self.now += 45 if text == _EARLIER[-1] and case.expect != "undo" else 15
        self.lines.clear()

    @property
    def said(self) -> str:
        return " ".join(line["text"] for line in self.lines if line["type"] == "said")

    @property
    def events(self) -> list[Line]:
        return [line for line in self.lines if line["type"] not in ("said", "refused")]


def outcome(case: Case, sorter: Sorter | None, say: Callable[[Session, str], None] = Session.typed) -> str:
    sitting = Sitting(case, sorter)
    waiting = sitting.session.snapshot.accusation
    say(sitting.session, case.say)

    def moved() -> bool:
        return bool(sitting.events) or sitting.session.snapshot.accusation != waiting

    if case.expect == "nothing":
        return "moved the game" if moved() else "got a reply" if sitting.lines else "silence"
    if _is_met(case, sitting):
        return "right at once"
    if moved():
        return "wrong"
    question = sitting.session.snapshot.question
    if question and any(option.intent == "yes" for option in question.options):
        say(sitting.session, "Yes.")
        return (
            'right after "yes"'
            if _is_met(case, sitting)
            else "asked the wrong question"
            if moved()
            else "missed"
        )
    return "missed"


def _is_met(case: Case, sitting: Sitting) -> bool:
    accusation, said, player = sitting.session.snapshot.accusation, sitting.said, case.slots.get("player")

    def happened(kind: str, **fields: Any) -> bool:
        return any(line["type"] == kind and fields.items() <= line.items() for line in sitting.events)

    match case.expect:
        case "suggest":
            return happened("suggestion", player="Ann", **case.slots)
        case "accuse":
            cards = set(case.slots.values())
            return bool(accusation and accusation.player == "Ann" and set(accusation.cards) == cards)
        case "pass" if player == "all":
            return happened("unrefuted")
        case "pass":
            return (
                happened("passed", player=player) and sum(e["type"] == "passed" for e in sitting.events) == 1
            )
        case "show":
            return happened("refuted", player=player)
        case "end_turn":
            return happened("turn", player="Bob") and len(sitting.events) == 1
        case "undo":
            return happened("undone") or "Cancelled" in said or (bool(case.after) and "Bob had one" in said)
        case "yes":
            return happened("accusation") or (bool(accusation) and said.startswith("If that is final"))
        case "no":
            return accusation is None and not sitting.events
        case "question":
            wanted = (
                ("Cy",) if case.after and case.slots["topic"] == "who" else _QUESTIONS[case.slots["topic"]]
            )
            return not sitting.events and "Sorry" not in said and all(word in said for word in wanted)
    table, entries = sitting.table, _RULES[case.slots["topic"]].split()
    return not sitting.events and any(rule_text(entry, table.edition, table) in said for entry in entries)


def tally(chosen: Iterable[Case], judge: Callable[[Case], str]) -> Counter[tuple[str, str]]:
    return Counter((case.group, judge(case)) for case in chosen)
