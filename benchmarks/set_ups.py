"""Whole set-up conversations: does the host end with the table that the family meant? See docs/benchmarks.md."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine import yamlfile
from engine.edition import Edition
from engine.edition_file import load_edition
from engine.house_rules import HOUSE_RULES
from engine.table import Seat, Table, parse_seats
from engine.yamlfile import Node
from grammars.en.replies import line
from grammars.en.set_up.names import sounding_alike, spelt_alike
from grammars.matching.sorting import Sorter
from host.dialogue.setup.dealing import Dealing
from host.dialogue.setup.facts import with_rules
from host.dialogue.setup.leader import SetUp
from host.dialogue.setup.questions import Players
from host.dialogue.setup.read_back import beginners, box_of, read_back
from host.dialogue.setup.steps import AtTable, Plan
from host.messages import Source, Text, Utterance
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.understanding.language_model import open_sorter

FOLDER = Path(__file__).with_name("set-ups")
RIGHT, READ_BACK, SILENT, UNFINISHED = OUTCOMES = (
    "right",
    "wrong but read back",
    "silently wrong",
    "unfinished",
)


@dataclass(frozen=True)
class Conversation:
    name: str
    spoken: bool
    lines: tuple[str, ...]
    edition: Edition
    """With its house rules."""
    people: tuple[Seat, ...]
    computers: int
    beginners: tuple[str, ...]
    deal: str


class Result(NamedTuple):
    at_once: str
    after_a_yes: str
    wrong: list[str]
    transcript: list[str]


def conversations(file: Path) -> list[Conversation]:
    return list(map(_conversation, yamlfile.read(file).items()))


def _conversation(node: Node) -> Conversation:
    fields = node.fields(("name", "spoken", "lines", "table"), ("name", "lines", "table"))
    table = fields["table"].fields(
        ("box", "players", "computers", "beginners", "rules", "deal"), ("box", "players")
    )
    rules, new = ([n.text() for n in table[f].items()] if f in table else [] for f in ("rules", "beginners"))
    edition = with_rules(load_edition(table["box"].text()), tuple(rules))
    return Conversation(
        fields["name"].text(), "spoken" in fields and fields["spoken"].flag(), tuple(fields["lines"].texts()), edition,
        parse_seats(edition, table["players"].texts()), table["computers"].number(0, 9) if "computers" in table else 0,
        tuple(new), table["deal"].text() if "deal" in table else "draw",
    )  # fmt: skip


def play(conversation: Conversation, sorter: Sorter) -> Result:
    """Spoken lines are heard perfectly, but in no known voice."""
    transcript, said = list[str](), list[str]()

    def hear_the_host(entry: Line) -> None:
        if entry["type"] == "said":
            said.append(entry["text"])
            transcript.append(f"    {entry['text']}")

    world = Environment(
        lambda: 0.0, Random(0), printers=[hear_the_host], sorter=sorter, has_private_screen=True
    )
    session = Session(world)
    session.set_up(Plan())
    set_up = session.conversation
    assert isinstance(set_up, SetUp)

    def say(text: str) -> None:
        transcript.append(text)
        session.hear(Utterance((Text(text),), Source(spoken=conversation.spoken)))

    for text in conversation.lines:
        say(text)
    at_once, _ = _judged(conversation, set_up, " ".join(said))
    if isinstance(set_up.step, Players) and set_up.step.question == line("is_everyone"):
        say("Yes")
    return Result(at_once, *_judged(conversation, set_up, " ".join(said)), transcript)


def _judged(conversation: Conversation, set_up: SetUp, said: str) -> tuple[str, list[str]]:
    if not isinstance(set_up.step, Dealing | AtTable):
        return UNFINISHED, []
    wrong = dict(_differences(conversation, set_up.step.table, set_up.plan))
    # What the host left out was not read back. It is silent unless the host said that it had missed a line.
    was_told = (any(map(said.__contains__, own or [line("not_understood")])) for own in wrong.values())
    return RIGHT if not wrong else READ_BACK if all(was_told) else SILENT, list(wrong)


def _differences(meant: Conversation, table: Table, plan: Plan) -> Iterator[tuple[str, list[str]]]:
    """Each thing that is wrong, with the host's words that would have given it away."""
    edition, people = table.edition, [seat for seat in table.seats if not seat.computer]
    if edition.cards != meant.edition.cards:
        yield "box", [box_of(edition), *[line("variant_garage")] * edition.name.endswith("+modern")]
    else:
        for switch in dict.fromkeys(switch for switches in HOUSE_RULES.values() for switch in switches):
            if getattr(edition, switch) != getattr(meant.edition, switch):
                yield (
                    switch,
                    [
                        line(f"variant_{rule}")
                        for rule in plan.told.rules
                        if switch in HOUSE_RULES.get(rule, ())
                    ],
                )
    names = [seat.name for seat in meant.people]
    seated = [Seat(_as_meant(seat.name, names), seat.character) for seat in people]
    if seated != list(meant.people) or len(table.computers) != meant.computers:
        yield "players", [read_back(edition, table.seats).rstrip(".")]
    new = {_as_meant(seat.name, names) for seat in people if seat.beginner}
    if new.intersection(names) != {_as_meant(name, names) for name in meant.beginners} & {
        s.name for s in seated
    }:
        yield "beginners", [beginners(table.seats, all_new=plan.told.all_new)] if new else []
    if meant.deal not in (table.deal, plan.deal):
        yield "deal", [line(f"deal_is_{table.deal}")] if table.deal != Plan().deal else []


def _as_meant(name: str, names: list[str]) -> str:
    """Nobody can hear whether it is Sara or Sarah."""
    teams = (team for team in names if name in team.split("+"))
    return spelt_alike(name, names) or sounding_alike(name, names) or next(teams, name)


def measure(options: Namespace) -> str:
    file = FOLDER / ("tune.yaml" if options.split == "tune" else "test.yaml")
    return "\n" + report(file, verbose=options.verbose)


def report(file: Path, *, verbose: bool = False) -> str:
    """A table of the outcomes. `verbose` prints each conversation that went wrong."""
    sorter, results = open_sorter(), []
    for conversation in conversations(file):
        results.append(result := play(conversation, sorter))
        if verbose and result.at_once != RIGHT:
            print(
                f"{conversation.name}: {result.after_a_yes} {result.wrong}", *result.transcript, "", sep="\n"
            )
    counts = Counter(r.at_once for r in results), Counter(r.after_a_yes for r in results)
    rows = (f"| {outcome} | {counts[0][outcome]} | {counts[1][outcome]} |" for outcome in OUTCOMES)
    return "\n".join([f'| Of {len(results)} set-ups | At once | After one "yes" |', "|---|---|---|", *rows])
