"""What the table can ask of the rules, and the refusal that it may get."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.edition import PartTriple, Triple
from engine.table import Level


@dataclass(frozen=True)
class Suggest:
    player: str
    cards: Triple
    corrects: bool = False
    """Replace the suggestion that is being answered."""


@dataclass(frozen=True)
class Pass:
    player: str


@dataclass(frozen=True)
class Refute:
    """These players showed a card, so those before them who have not answered passed."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class NobodyShowed:
    pass


@dataclass(frozen=True)
class NameRefuter:
    """Answer for those whose hands the host knows, up to the first whose hand it does not."""


@dataclass(frozen=True)
class Amend:
    """Change an answer that was given in `turn`."""

    player: str
    turn: int
    showed: bool


@dataclass(frozen=True)
class NoteUnclear:
    """A suggestion was made whose player, or one of whose cards, is not known. The turn is likeliest `player`'s."""

    player: str
    surely: bool
    cards: PartTriple


@dataclass(frozen=True)
class Revise:
    """Put the record of a turn right. Later turns stay. A player who is not in `answers` has no known answer."""

    turn: int
    suggester: str | None
    cards: PartTriple
    answers: Mapping[str, bool]
    overrules: bool = False
    """It may change answers that the host gave from ticked hands."""


@dataclass(frozen=True)
class Insert:
    """A turn that the host missed. It becomes `turn`, and the numbers of the later ones go up."""

    turn: int
    player: str
    cards: PartTriple
    answers: Mapping[str, bool]


@dataclass(frozen=True)
class Strike:
    """No suggestion was made in `turn`."""

    turn: int


@dataclass(frozen=True)
class EndTurn:
    player: str


@dataclass(frozen=True)
class SkipTo:
    player: str


@dataclass(frozen=True)
class Accuse:
    player: str
    cards: Triple


@dataclass(frozen=True)
class Overturn:
    """The paper envelope says that `player` was right, or wrong, against the host's verdict."""

    player: str
    right: bool


@dataclass(frozen=True)
class Reinstate:
    player: str


@dataclass(frozen=True)
class Leave:
    player: str
    shared: bool = False
    """Their cards go to the others, and not face up."""
    cards: tuple[str, ...] = field(default=(), repr=False)
    """The hand, where the host does not know it and a computer is to have a share."""


@dataclass(frozen=True)
class ShareOut:
    """The cards of one who has already left."""

    player: str


@dataclass(frozen=True)
class GrantTurn:
    """An extra turn, after the player's present or next one."""

    player: str
    at_once: bool = False
    """If their turn has only just ended, it comes back to them."""


@dataclass(frozen=True)
class ForfeitTurn:
    """The player misses their next turn."""

    player: str
    at_once: bool = False
    """If they have only just been called, it is this one."""


@dataclass(frozen=True)
class ChangeRule:
    rule: str


@dataclass(frozen=True)
class CallFor:
    """An extra card says that whoever holds this one must reveal it. The host answers for the computers."""

    card: str


@dataclass(frozen=True)
class Reveal:
    card: str
    face_up: bool = False


@dataclass(frozen=True)
class Unreveal:
    """The table was wrong to say that this card is face up, or was revealed."""

    card: str


@dataclass(frozen=True)
class DealFrom:
    """The deal began with this player, so the hands are of other sizes than was thought."""

    player: str


@dataclass(frozen=True, repr=False)
class ShowCard:
    """Privately: the card that `refuter` showed in `turn`. With real cards, it may be put right."""

    turn: int
    refuter: str
    card: str


@dataclass(frozen=True)
class Look:
    player: str
    place: str


@dataclass(frozen=True)
class CallWitness:
    asked: bool = True
    """False for one that the host calls, to keep to the time."""


@dataclass(frozen=True)
class GiveHeadStart:
    player: str
    count: int = 0
    """With 0, the usual number for this table."""


@dataclass(frozen=True)
class SetLimit:
    seconds: int
    """From now. With 0, there is no limit."""
    paced: bool = True


@dataclass(frozen=True)
class ReadClock:
    left: int


@dataclass(frozen=True)
class CallTime:
    pass


@dataclass(frozen=True, repr=False)
class Guess:
    """A last accusation. With no cards, one that was read out is struck."""

    player: str
    cards: Triple | None
    aloud: bool = False


@dataclass(frozen=True)
class JudgeGuesses:
    pass


@dataclass(frozen=True)
class TellSolution:
    pass


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Move:
    """A computer's pawn ends `squares` short of `place`. With no roll, it took a passage or stayed."""

    player: str
    roll: int
    place: str
    squares: int
    glass: bool = False
    """It is owed a Clue card."""


OwnMove = Move | Look | Suggest | Accuse | EndTurn | Guess


@dataclass(frozen=True)
class ByComputer:
    """Without this, nobody can make a move in a computer's name."""

    move: OwnMove


@dataclass(frozen=True, repr=False)
class TakeOver:
    player: str
    level: Level
    cards: tuple[str, ...] = ()
    """The hand, where the host does not know it."""


@dataclass(frozen=True, repr=False)
class Retick:
    """Privately, in a `hands` deal: these are the player's cards after all."""

    player: str
    cards: tuple[str, ...]


Command = (
    Suggest | Pass | Refute | NobodyShowed | NameRefuter | Amend | EndTurn | SkipTo | Accuse | Overturn
    | Reinstate | Leave | Reveal | Unreveal | DealFrom | ShowCard | Look | TellSolution | Undo
    | ByComputer | TakeOver | NoteUnclear | Revise | Insert | Strike | Retick
    | ShareOut | GrantTurn | ForfeitTurn | ChangeRule | CallFor
    | CallWitness | GiveHeadStart | SetLimit | ReadClock | CallTime | Guess | JudgeGuesses
)  # fmt: skip


@dataclass(frozen=True)
class Refusal:
    reason: str
    details: Mapping[str, str] = field(default_factory=dict)
