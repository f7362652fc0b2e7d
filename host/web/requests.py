"""What a screen may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.deduction.notebook import Help
from host.messages import MendKind

ShortText = Annotated[str, Field(max_length=300)]
Names = Annotated[str, Field(max_length=1000)]
Cards = Annotated[list[ShortText], Field(max_length=60)]


class Rejected(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Claim(BaseModel, extra="forbid"):
    seat: ShortText
    wrong_phone: bool = False
    """The phone that has the seat is not its player's."""


class Newcomer(BaseModel, extra="forbid"):
    name: ShortText


class TypedBox(BaseModel, extra="forbid"):
    """A list has a name on each line, or commas between them."""

    name: ShortText
    kinds: tuple[ShortText, ShortText, ShortText]
    cards: tuple[Names, Names, Names]
    pawns: Names = ""
    victim: ShortText = ""


class SeatChange(BaseModel, extra="forbid"):
    player: ShortText
    name: ShortText | None = None
    suspect: ShortText | None = None
    """Empty for no character."""
    place: Annotated[int, Field(ge=0, le=100)] | None = None


class TurnChange(BaseModel, extra="forbid"):
    how: MendKind = "change"
    turn: Annotated[int, Field(ge=1)]
    mark: ShortText | None = None
    """Of that turn, as the screen showed it."""
    player: ShortText | None = None
    cards: tuple[ShortText | None, ShortText | None, ShortText | None] = (None, None, None)
    answers: dict[ShortText, bool] = {}


class Look(BaseModel, extra="forbid"):
    seat: ShortText


class Sharing(BaseModel, extra="forbid"):
    wanted: bool


class Ticket(BaseModel, extra="forbid"):
    ticket: ShortText


class Sentence(BaseModel, extra="forbid"):
    text: ShortText


class Command(BaseModel, extra="forbid"):
    intent: ShortText
    slots: dict[ShortText, ShortText] = {}
    at: ShortText | None = None
    """The `moment` of the view that it was tapped on."""


class Speaker(BaseModel, extra="forbid"):
    line: int
    player: ShortText


class ViewAnswer(BaseModel, extra="forbid"):
    id: ShortText
    picks: Cards
    seat: ShortText | None = None
    """From the laptop: whose view it is."""


class NoteChange(BaseModel, extra="forbid"):
    help: Help | None = None
    cell: ShortText | None = None
    mark: Literal["", "no", "maybe", "yes"] = ""
    hand: Cards | None = None
    inherited: Literal["keep", "wipe"] | None = None
