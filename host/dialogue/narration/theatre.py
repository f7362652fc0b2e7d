"""The set pieces of an evening: the opening, a remark now and then, the verdict and the awards."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.awards import awards
from engine.edition import KINDS
from engine.state import State, Verdict
from engine.table import Seat
from grammars.en.replies import in_words, listed
from grammars.en.theatre import has_a_crime
from host.dialogue.narration.naming import card_called, full_names, short_names
from host.dialogue.narration.wording import Wording
from host.messages import Say

MOST_GREETED_SINGLY, MOST_GREETED_BY_CHARACTER = 4, 6
"""More would make the opening too long."""
SUGGESTIONS_BETWEEN_REMARKS = 5


class Beat(NamedTuple):
    saying: Say
    cards: tuple[str, ...] | None = None
    """Those that the screens show once it begins. With None, they catch up with the game."""


class Theatre:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._remarked: set[tuple[str, ...]] = set()
        self._last_remark = -SUGGESTIONS_BETWEEN_REMARKS

    def opening(self, view: State) -> str:
        say, table = self._wording.staged, view.table
        if len(table.seats) <= MOST_GREETED_SINGLY:
            return " ".join((say(view, "opening"), *(self._greeting(view, seat) for seat in table.seats)))
        guests = (
            say(view, "guest_as", player=seat.name, character=table.edition.card(seat.character).short)
            if seat.character
            and len(table.seats) <= MOST_GREETED_BY_CHARACTER
            and not seat.goes_by_character(table.edition)
            else seat.name
            for seat in table.seats
        )
        return f"{say(view, 'opening')} {say(view, 'guests', players=listed(guests))}"

    def _greeting(self, view: State, seat: Seat) -> str:
        say, edition = self._wording.staged, view.table.edition
        if seat.character is None:
            return say(view, "greeting", player=seat.name)
        aside = say(view, seat.character, "asides", player=seat.name) or say(view, "aside", player=seat.name)
        name = "greeting_by_character" if seat.goes_by_character(edition) else "greeting_as"
        return say(view, name, player=seat.name, character=edition.card(seat.character).short, aside=aside)

    def remark(self, view: State, *, unrefuted: bool = False) -> str:
        """On the last suggestion, or on there being no answer to it. Most get none."""
        if (
            not self._wording.in_character(view)
            or len(view.suggestions) - self._last_remark < SUGGESTIONS_BETWEEN_REMARKS
        ):
            return ""
        last = view.suggestions[-1]
        for topic in _worth_a_remark(view.lately, unrefuted):
            if topic not in self._remarked:
                self._remarked.add(topic)
                self._last_remark = len(view.suggestions)
                names = short_names(view.table.edition, last.cards)
                return self._wording.staged(view, topic[0], player=last.player, **names)
        return ""

    def verdict(self, view: State, verdict: Verdict, outcome: str) -> list[Beat]:
        """`outcome` is all that must be said once it is known."""
        say, edition = self._wording.staged, view.table.edition
        beats = [Beat(Say(say(view, "unsealing"), cue="envelope"), ())]
        if not verdict.correct:
            return [*beats, Beat(Say(outcome, cue="clock"))]
        names = full_names(edition, verdict.cards)
        for place, kind in reversed([*enumerate(KINDS)]):
            told = Say(say(view, f"reveal_{kind}", **names), cue="thunder" if kind == "suspect" else None)
            beats.append(Beat(told, verdict.cards[place:]))
        if not has_a_crime(edition):
            return [*beats, Beat(Say(outcome))]
        parts = (
            say(view, card, "confessions", player=verdict.player, **names) or say(view, usual, **names)
            for card, usual in zip(verdict.cards, ("motive", "means", "place"), strict=True)
        )
        confession = say(view, "confession", suspect=names["suspect"], words=" ".join(parts))
        return [*beats, Beat(Say(confession, voice=names["suspect"]), verdict.cards), Beat(Say(outcome))]

    def honours(self, view: State) -> str:
        if not self._wording.in_character(view):
            return ""
        say, edition = self._wording.staged, view.table.edition
        lines = [
            say(
                view,
                "award_let_it_slip" if (kind, number) == ("nearest_miss", len(KINDS)) else f"award_{kind}",
                player=player,
                count=in_words(number),
                card=card and card_called(edition, card),
            )
            for kind, player, number, card in awards(view)
        ]
        return " ".join([say(view, "awards"), *lines] if len(lines) > 1 else lines)


def _worth_a_remark(view: State, unrefuted: bool) -> Iterator[tuple[str, ...]]:
    """Each is the name of a line, and what it is about."""
    last, (suspect, weapon, room) = view.suggestions[-1], view.suggestions[-1].cards
    named = Counter(card for asked in view.suggestions for card in asked.cards)
    if unrefuted:
        if sum(asked.unrefuted for asked in view.suggestions) > 1:
            yield "unrefuted_again", str(last.turn)
        return
    if sum((asked.player, asked.cards[2]) == (last.player, room) for asked in view.suggestions) == 3:
        yield "same_room", last.player
    if named[suspect] >= 3 and named[suspect] == max(
        named[card] for card in view.table.edition.ids("suspect")
    ):
        yield "picked_on", suspect
    if named[weapon] >= 4:
        yield "same_weapon", weapon
