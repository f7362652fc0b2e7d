"""The story of a game as one self-contained page."""

from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from engine.deduction.story import Story, tell
from engine.state import State
from grammars.en.replies import listed
from host.dialogue.narration.explain import recap, solution_line
from host.dialogue.narration.narrator import card_names

CHART_WIDTH, CHART_HEIGHT = 640, 220


def recap_page(state: State, started: datetime) -> str:
    """For an unfinished game, the page holds only what the whole table knows."""
    story, edition, over = tell(state), state.table.edition, state.phase == "over"
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("recap.html").render(
        started=started,
        edition=edition,
        heading=f"{state.winner or 'Nobody'} won" if over else "An unfinished game",
        seats=[
            (seat.name, seat.character and edition.card(seat.character).name) for seat in state.table.seats
        ],
        story=[solution_line(edition, story.solution), *recap(state, story, most_facts=99)] if over else [],
        sure=sorted((story.sure or {}).items(), key=lambda entry: entry[1]),
        turns=_turns(state, story),
        chart=_chart(state, story),
    )


def _turns(state: State, story: Story) -> list[dict[str, Any]]:
    edition, rows = state.table.edition, []
    last = max((state.turn, *story.remaining))
    for turn in range(1 if state.turns else 0, last + 1):
        happenings = []
        if suggestion := state.suggestion_in(turn):
            answers = [
                f"{p} {'showed one' if showed else 'passed'}" for p, showed in suggestion.answers.items()
            ]
            happenings.append(
                f"Suggested {card_names(edition, suggestion.cards)}: {listed(answers) or 'no report'}."
            )
        for verdict in (verdict for verdict in state.verdicts if verdict.turn == turn):
            outcome = ("right" if verdict.correct else "wrong") + (
                ", by the paper envelope" * verdict.overturned
            )
            happenings.append(f"{verdict.player} accused {card_names(edition, verdict.cards)}: {outcome}.")
        happenings += (
            f"Revealed: {edition.card(c).name}." for c, when in state.revealed.items() if when == turn
        )
        happenings += (f"{player} left." for player, when in state.left.items() if when == turn)
        player = state.turns[turn - 1] if 0 < turn <= state.turn else ""
        rows.append({
            "number": turn, "player": player, "what": happenings, "remaining": _remaining(story, turn),
            "turning": turn == story.turning_point,
        })  # fmt: skip
    return rows


def _remaining(story: Story, turn: int) -> int:
    return story.remaining[max(known for known in story.remaining if known <= turn)]


def _chart(state: State, story: Story) -> dict[str, Any]:
    last, most = max(1, state.turn, *story.remaining), max(2, *story.remaining.values())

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
        "ticks": [(number, x(number)) for number in range(0, last + 1, -(-last // 12))],
        "turning": (x(turn), y(story.remaining[turn])) if turn else None,
    }
