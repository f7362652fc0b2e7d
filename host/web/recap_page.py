"""The story of a game as one self-contained page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from engine import events
from engine.deduction.facts import Moment
from engine.deduction.story import Story, tell
from engine.detective.duties import detective
from engine.edition import Edition
from engine.events import Step
from engine.last_round import cards_right
from engine.record import Entry
from engine.state import State
from grammars.en.replies import line, listed
from grammars.en.screens import words
from host.dialogue.narration.explain import how_it_knew, recap, solution_line
from host.dialogue.narration.naming import card_names, cards_as_heard, player_called, winners_called
from host.dialogue.narration.witness_lines import in_cards

CHART_WIDTH, CHART_HEIGHT = 260, 140
History = Sequence[tuple[Step, State]]
_BEFORE, _SUGGESTION, _AFTER, _LAST = range(4)


class _Item(NamedTuple):
    turn: int
    place: int
    """Beside that turn's suggestion."""
    player: str
    """Empty if it was no part of anyone's turn."""
    text: str
    shows_cards: bool = False


@dataclass
class _Paragraph:
    heading: str
    lines: list[str] = field(default_factory=list)
    moment: Moment | None = None
    """If it is the last that tells of one."""


def recap_page(history: History, started: datetime, *, links_back: bool = False) -> str:
    """For an unfinished game, the page holds only what the whole table knows."""
    state = history[-1][1]
    story, edition, over = tell(state), state.table.edition, state.phase == "over"
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    items, sure = sorted(_items(history), key=lambda item: item[:2]), story.sure or {}
    later = sorted((turn, player) for player, turn in sure.items() if turn > min(sure.values()))
    knew = [how_it_knew(state, p, detective(state, p)) for p in state.computers if p == state.winner]
    winner = winners_called(state) or words("nobody")
    return environment.get_template("recap.html").render(
        words=words,
        started=started,
        links_back=links_back,
        edition=edition,
        heading=words("recap_won", player=winner) if over else words("recap_unfinished"),
        seats=[
            line("seat_with_character", name=seat.name, character=edition.card(seat.character).name)
            if seat.character
            else seat.name
            for seat in state.table.seats
        ],
        story=[solution_line(edition, story.solution), *recap(state, story, most_facts=99), *knew]
        if over
        else [],
        sure_later=[
            words("recap_sure_after", player=player_called(state, p, turn), turn=turn) for turn, p in later
        ],
        paragraphs=_paragraphs(state, items),
        left={
            b: story.remaining[b]
            for a, b in pairwise(story.remaining)
            if story.remaining[a] != story.remaining[b]
        },
        turning_point=story.turning_point,
        chart=_chart(max((item.turn for item in items), default=0), story) if state.turns else None,
    )


def _items(history: History) -> Iterator[_Item]:
    """The suggestions as they were last mended, and all else under its turn's last number."""
    final = history[-1][1]
    for entry in final.record:
        yield _Item(
            entry.turn, _SUGGESTION, entry.player or words("someone"), _suggested(final.table.edition, entry)
        )
    items: list[_Item] = []
    for (_, before), (step, state) in pairwise(history):
        is_played = before.entry_in(before.turn) or any(v.turn == before.turn for v in before.verdicts)
        for event in step:
            if isinstance(event, events.Inserted):
                items = [item._replace(turn=item.turn + (item.turn >= event.turn)) for item in items]
            elif isinstance(event, events.Accused):
                cards = card_names(final.table.edition, event.cards)
                text = words("recap_right" if event.correct else "recap_wrong", cards=cards)
                items.append(_Item(state.verdicts[-1].turn, _AFTER, event.player, text))
            elif isinstance(event, events.GuessesJudged):
                items += _last_round(event, state)
            elif text := _between_turns(event, final):
                shows_cards = isinstance(
                    event, events.Left | events.Revealed | events.CalledFor | events.Cleared
                )
                items.append(_Item(before.turn, _AFTER if is_played else _BEFORE, "", text, shows_cards))
    yield from items


def _last_round(event: events.GuessesJudged, state: State) -> Iterator[_Item]:
    for player, cards in event.guesses.items():
        names, right = card_names(state.table.edition, cards), cards_right(cards, event.envelope)
        yield _Item(
            state.turn, _LAST, "", words("last_accused_right", player=player, cards=names, right=right)
        )


def _between_turns(event: events.Event, final: State) -> str:
    match event:
        case events.Cleared(card):
            return words("cleared_by_a_witness", cards=final.table.edition.card(card).name)
        case events.HeadStartGiven(player, cards):
            return words("recap_head_start", player=player, cards=in_cards(len(cards)))
        case events.Overturned(player, right) if any(
            v.overturned for v in final.verdicts if v.player == player
        ):
            return words("recap_was_right" if right else "recap_was_wrong", player=player)
        case events.Reinstated(player):
            return words("recap_back_in", player=player)
        case events.TakenOver(player):
            return words("recap_taken_over", player=player)
        case events.Reticked(player):
            return words("recap_reticked", player=player)
        case events.Left(player, cards):
            names = card_names(final.table.edition, cards)
            return words("recap_left_cards" if cards else "recap_left", player=player, cards=names)
        case events.SharedOut(player, counts):
            return words("recap_shared", player=player, players=listed(counts))
        case events.TurnGranted(player):
            return words("recap_extra_turn", player=player)
        case events.TurnForfeited(player):
            return words("recap_miss_turn", player=player)
        case events.RuleChanged(rule):
            return words("recap_house_rule", rule=line(f"house_{rule}"))
        case events.CalledFor(card, _, None):
            return words("recap_not_held", cards=final.table.edition.card(card).name)
        case events.Revealed(card, face_up) if card in (*final.revealed, *final.deal.face_up):
            return words(
                "face_up" if face_up else "recap_revealed", cards=final.table.edition.card(card).name
            )
    return ""


def _paragraphs(state: State, items: Sequence[_Item]) -> list[_Paragraph]:
    """A turn in which nothing happened has none."""
    paragraphs, last_of = list[_Paragraph](), dict[Moment, _Paragraph]()
    for item in items:
        player = item.player and player_called(state, item.player, item.turn)
        heading = words("recap_turn", turn=item.turn, player=player) if player and item.turn else player
        if not (paragraphs and player and paragraphs[-1].heading == heading):
            paragraphs.append(_Paragraph(heading))
        paragraphs[-1].lines.append(item.text)
        if item.player or item.shows_cards:
            last_of[Moment(item.turn, bool(item.player))] = paragraphs[-1]
    for moment, paragraph in last_of.items():
        paragraph.moment = moment
    return paragraphs


def _suggested(edition: Edition, entry: Entry) -> str:
    cards = cards_as_heard(edition, entry.cards)
    answers = [
        words(did, players=listed(who))
        for who, did in ((entry.passers, "recap_passed"), (entry.refuters, "recap_showed"))
        if who
    ]
    return " ".join((words("recap_suggested", cards=cards), *(answers or [words("recap_no_answer")])))


def _chart(last_turn: int, story: Story) -> dict[str, Any]:
    last, most = max(1, last_turn, max(story.remaining).turn), max(2, *story.remaining.values())

    def x(turn: int) -> float:
        return round(CHART_WIDTH * turn / last, 1)

    def y(envelopes: int) -> float:
        return round(CHART_HEIGHT * (1 - envelopes / most), 1)

    steps = " ".join(f"H{x(moment.turn)} V{y(count)}" for moment, count in story.remaining.items())
    turning = story.turning_point
    return {
        "width": CHART_WIDTH,
        "height": CHART_HEIGHT,
        "path": f"M0 {y(story.remaining[Moment(0)])} {steps} H{CHART_WIDTH}",
        "levels": [(count, y(count)) for count in sorted({most * quarters // 4 for quarters in range(5)})],
        "ticks": [(number, x(number)) for number in range(0, last + 1, -(-last // 7))],
        "turning": (x(turning.turn), y(story.remaining[turning])) if turning else None,
    }
