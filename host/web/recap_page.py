"""The story of a game as one self-contained page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from engine import events
from engine.deduction.story import Story, tell
from engine.detective.duties import detective
from engine.edition import Edition
from engine.events import Step
from engine.record import Suggestion
from engine.state import State
from grammars.en.replies import listed
from host.dialogue.narration.explain import how_it_knew, recap, solution_line
from host.dialogue.narration.naming import card_names

CHART_WIDTH, CHART_HEIGHT = 260, 140
History = Sequence[tuple[Step, State]]


@dataclass
class _Entry:
    """A player's turn or, with no player, what happened between turns."""

    turn: int
    player: str
    lines: list[str] = field(default_factory=list)


def recap_page(history: History, started: datetime, *, served: bool = False) -> str:
    """For an unfinished game, the page holds only what the whole table knows."""
    state = history[-1][1]
    story, edition, over = tell(state), state.table.edition, state.phase == "over"
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    entries, sure = _entries(history), story.sure or {}
    later = ((player, turn) for player, turn in sure.items() if turn > min(sure.values()))
    knew = [how_it_knew(state, p, detective(state, p)) for p in state.computers if p == state.winner]
    return environment.get_template("recap.html").render(
        started=started,
        served=served,
        edition=edition,
        heading=f"{state.winner or 'Nobody'} won" if over else "An unfinished game",
        seats=[
            (seat.name, seat.character and edition.card(seat.character).name) for seat in state.table.seats
        ],
        story=[solution_line(edition, story.solution), *recap(state, story, most_facts=99), *knew]
        if over
        else [],
        sure_later=sorted(later, key=lambda entry: entry[1]),
        entries=entries,
        left=_envelopes_left(entries, story),
        turning_point=story.turning_point,
        chart=_chart(max((entry.turn for entry in entries), default=0), story) if state.turns else None,
    )


def _entries(history: History) -> list[_Entry]:
    """In the order in which things happened. A turn in which nothing did has no entry."""
    final, entries = history[-1][1], list[_Entry]()
    edition = final.table.edition

    def add(text: str, turn: int = 0, player: str = "") -> None:
        if not (entries and (entries[-1].turn, entries[-1].player) == (turn, player)):
            entries.append(_Entry(turn, player))
        entries[-1].lines.append(text)

    for step, state in history:
        for event in step:
            match event:
                case events.Suggested() if (asked := state.suggestions[-1]).turn not in (
                    e.turn for e in entries
                ):
                    asked = final.suggestion_in(asked.turn) or asked  # as it was corrected and answered
                    add(_suggested(edition, asked), asked.turn, asked.player)
                case events.Accused(player, cards, correct):
                    outcome = "right" if correct else "wrong"
                    add(f"Accused {card_names(edition, cards)}: {outcome}.", state.verdicts[-1].turn, player)
                case events.Overturned(player, right) if any(
                    v.overturned for v in final.verdicts if v.player == player
                ):
                    add(f"The paper envelope showed that {player} was {'right' if right else 'wrong'}.")
                case events.Reinstated(player):
                    add(f"{player} was put back in.")
                case events.TakenOver(player):
                    add(f"A computer took over from {player}.")
                case events.Left(player):
                    add(f"{player} left.")
                case events.Revealed(card, face_up) if card in (*final.revealed, *final.deal.face_up):
                    add(f"{'Face up' if face_up else 'Revealed'}: {edition.card(card).name}.")
    return entries


def _suggested(edition: Edition, asked: Suggestion) -> str:
    passed = [player for player, showed in asked.answers.items() if not showed]
    answers = [
        f"{listed(who)} {did}." for who, did in ((passed, "passed"), (asked.refuters, "showed one")) if who
    ]
    return f"Suggested {card_names(edition, asked.cards)}. {' '.join(answers) or 'No answer was reported.'}"


def _envelopes_left(entries: list[_Entry], story: Story) -> dict[int, int]:
    """By turn, where the number fell."""
    turns = sorted({0, *(entry.turn for entry in entries)})
    counts = {turn: story.remaining[max(t for t in story.remaining if t <= turn)] for turn in turns}
    return {turn: counts[turn] for before, turn in pairwise(turns) if counts[turn] != counts[before]}


def _chart(last_turn: int, story: Story) -> dict[str, Any]:
    last, most = max(1, last_turn, *story.remaining), max(2, *story.remaining.values())

    def x(turn: int) -> float:
        return round(CHART_WIDTH * turn / last, 1)

    def y(envelopes: int) -> float:
        return round(CHART_HEIGHT * (1 - envelopes / most), 1)

    steps = " ".join(f"H{x(turn)} V{y(count)}" for turn, count in story.remaining.items())
    turn = story.turning_point
    return {
        "width": CHART_WIDTH,
        "height": CHART_HEIGHT,
        "path": f"M0 {y(story.remaining[0])} {steps} H{CHART_WIDTH}",
        "levels": [(count, y(count)) for count in sorted({most * quarters // 4 for quarters in range(5)})],
        "ticks": [(number, x(number)) for number in range(0, last + 1, -(-last // 7))],
        "turning": (x(turn), y(story.remaining[turn])) if turn else None,
    }
