"""The table while the facts of one line are taken down."""

from dataclasses import dataclass, field, replace
from typing import Any

from engine.edition import Edition
from engine.edition_file import known_cards
from engine.names import key, spelling
from engine.table import DealKind, Mode, Seat
from grammars.en.clue import SPEAKER
from host.dialogue.setup.steps import Told
from host.messages import LAST_NAMED, THEM, Act

LIKELY, POSSIBLE = 0.5, 0.3
"""The odds of a voice."""


@dataclass
class Draft:
    edition: Edition | None
    seats: tuple[Seat, ...]
    told: Told
    mode: Mode
    deal: DealKind
    boxes: tuple[Edition, ...] = ()
    news: list[str] = field(default_factory=list)
    """What to read back before the players."""
    advice: list[str] = field(default_factory=list)
    """What to say after the next question."""
    question: str = ""
    """One that comes before any that the step has."""
    which_white: bool = False
    reads_cards: bool = False
    """The box is a themed one that the host has yet to learn."""
    is_refused: bool = False
    shows_seats: bool = False
    shows_beginners: bool = False
    """They are to be read back, even if they are as they were."""
    introduced: tuple[Act, str] | None = None
    """A line in which one player says only who they are, so that it has their voice."""

    @property
    def cards(self) -> Edition:
        """Until the box is known, a character may be any."""
        return self.edition or known_cards()

    @property
    def characters(self) -> list[str]:
        return [card.id for card in self.cards.characters]

    def note(self, **facts: Any) -> None:
        self.told = replace(self.told, **facts)

    def seat(self, name: str) -> Seat | None:
        """By the name of a player, of one of a team, or of a character."""
        own = (s for s in self.seats if name in (s.name, *s.name.split("+")))
        alike = (s for s in self.seats if spelling(name) in map(spelling, (s.name, *s.members)))
        cast = (s for s in self.seats if replace(s, name=name).goes_by_character(self.cards))
        return next(own, None) or (next(alike, None) or next(cast, None) if key(name) else None)

    def change(self, seat: Seat, **fields: Any) -> None:
        self.seats = tuple(replace(own, **fields) if own.name == seat.name else own for own in self.seats)

    def names(self, said: str, act: Act) -> tuple[str, ...]:
        """Whom "me" or "she" stands for. The speaker stays SPEAKER if nothing tells who it is."""
        others = tuple(name for name in self.told.spoken_of if name != self.speaker(act))
        if said in (THEM, LAST_NAMED):
            return others if said == THEM else others[-1:]
        return (self.speaker(act) if said == SPEAKER else said,)

    def seats_for(self, act: Act, slot: str = "player") -> list[Seat]:
        return [seat for name in self.names(act.slots[slot], act) if (seat := self.seat(name))]

    def speaker(self, act: Act) -> str:
        odds, me = act.source.speakers, self.told.me
        heard = next((seat.name for seat in self.seats if odds.get(seat.name, 0) > LIKELY), "")
        could_be_me = self.seat(me) and (not odds or odds.get(me, 1) > POSSIBLE)
        return heard or (me if could_be_me else SPEAKER)
