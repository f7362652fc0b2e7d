"""Each player says who they are, so that the host learns their voice."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.table import Seat
from grammars.en.replies import line, listed
from host.dialogue.handlers import DEADLINE, handles
from host.dialogue.setup.steps import AtTable, Leader, Party
from host.dialogue.states import offer
from host.messages import INTRODUCTION, Act, Option, Spoke

ENOUGH = 0.9
"""Seconds of speech. "I'm Ann" has half of that, and with a character it has half as much again."""


def meet(set_up: Leader, act: Act, seats: tuple[Seat, ...], player: str) -> str:
    """Learn the voice. Returns a line to read if that was too little of it, but only once."""
    if (said := act.source.voiceprint) is None:
        return ""
    set_up.put(Spoke(act.source, player, "introduced"))
    place, seat = next((place, seat) for place, seat in enumerate(seats) if seat.name == player)
    is_first, alibis = player not in set_up.met, line("alibis").splitlines()
    set_up.met.add(player)
    if said.seconds >= ENOUGH or not is_first or seat.members[1:]:
        return ""
    return line("a_little_more", player=player, alibi=alibis[place % len(alibis)])


@dataclass(frozen=True, repr=False)
class RollCall(AtTable):
    """For players who were listed by someone else. It holds nothing up for long."""

    lasts = 15.0
    calls_the_roll = True
    awaited: tuple[str, ...]
    """A team is there once for each member."""

    @property
    def text(self) -> str:
        edition, players = self.table.edition, tuple(dict.fromkeys(self.awaited))
        first = next(seat for seat in self.table.seats if seat.name == players[0])
        who = "roll_call_of_all" if players == self.table.people else "roll_call_of_some"
        character = edition.card(first.character or self._free_characters[0]).name
        example = "introduction_by_character" if first.goes_by_character(edition) else "introduction"
        sentence = line(example, name=first.members[0], character=character)
        return line(who, players=listed(players), sentence=sentence)

    @property
    def options(self) -> tuple[Option, ...]:
        return (offer("skip"),)

    @property
    def _free_characters(self) -> list[str]:
        taken = {seat.character for seat in self.table.seats if not seat.computer}
        return [suspect for suspect in self.table.edition.ids("suspect") if suspect not in taken]

    @handles(INTRODUCTION)
    def introduced(self, set_up: Leader, act: Act) -> None:
        if (player := act.introduces) not in self.table.people:
            set_up.say(line("who_was_that", player=self.awaited[0]))
            return
        chosen = act.cards.intersection(self._free_characters)
        seats = tuple(
            replace(seat, character=min(chosen))
            if seat.name == player and chosen and not seat.character
            else seat
            for seat in self.table.seats
        )
        table, awaited = replace(self.table, seats=Party(self.table.edition, seats).seats), list(self.awaited)
        more = meet(set_up, act, seats, player)
        if player in awaited and not more:
            awaited.remove(player)
        thanks = line("voice_met", player=player)
        if awaited:
            set_up.go_on(
                RollCall(table, tuple(awaited)), more or f"{thanks} {line('and_you', player=awaited[0])}"
            )
        else:
            set_up.deal(table, thanks)

    @handles("skip", "everyone", DEADLINE)
    def go_without(self, set_up: Leader, _: Act) -> None:
        set_up.deal(self.table, line("voices_later"))
