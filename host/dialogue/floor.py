"""What the parts of a game's dialogue share: the game, the open question and the reply being made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.commands import Command, Refusal
from engine.game import Game
from engine.state import State
from engine.views import seen_by
from grammars.en.clue import clue_grammar
from grammars.en.replies import line, listed
from grammars.matching.parser import parser_for
from grammars.matching.reading import Reading
from host.dialogue.narration.narrator import Narrator
from host.messages import Happened, Output, Refused, Say

Handler = Callable[[Reading], object]
PATIENCE = 40.0
"""Seconds for which a half-finished command, or the chance to correct one, stays open."""
YES_NO_PATIENCE = 20.0
YES_NO = ("Yes", "No")


@dataclass(frozen=True)
class Question:
    text: str
    answers: Mapping[str, Handler]
    expires: float
    options: tuple[str, ...] = ()
    """Answers to offer on a screen."""
    seat: str | None = None
    """The only phone that may answer."""
    on_expiry: str = ""
    accused: tuple[str, ...] = ()
    """The cards of an accusation that `seat` has only to confirm."""


class Floor:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.view: State = seen_by(game.state)
        """All that replies are made from, so that none can hold a secret."""
        self.narrator = Narrator()
        self.question: Question | None = None
        self.prompt = 0
        self.now = 0.0
        self.moved_at = float("-inf")
        """When the game last changed."""
        self.speaker: str | None = None
        """The seat whose tap is being answered."""
        self.by_voice = False
        self.last_said = ""
        self._outputs: list[Output] = []

    @property
    def naming_cards(self) -> str | None:
        """The player whose suggestion or accusation the open question is about."""
        return self.question.seat if self.question and "correct" in self.question.answers else None

    def do(self, command: Command, *, quietly: bool = False, unannounced: bool = False) -> bool:
        """`quietly` leaves a refusal unspoken, and `unannounced` a success."""
        step = self._game.do(command)
        if isinstance(step, Refusal):
            if not quietly:
                self.refuse(step.reason, **step.details)
            return False
        self.view = seen_by(self._game.state)
        self.put(Happened(len(self._game.steps) - 1, step, self.view))
        if text := self.narrator.tell(step, self.view):
            self.moved_at = self.now
            self.drop_question()
            if not unannounced:
                self.say(text)
        return True

    def mentions(self, talk: str, source: str) -> set[str]:
        """The cards of a kind, or the players, that some talk names."""
        table = self.view.table
        return parser_for(clue_grammar(table.edition, table.seats)).mentions(talk, source)

    def objection(self, command: Command) -> Refusal | None:
        return self._game.objection(command)

    def permits(self, command: Command) -> bool:
        """Say why not, if the rules would refuse the command."""
        if refusal := self.objection(command):
            self.refuse(refusal.reason, **refusal.details)
        return refusal is None

    def say(self, *sentences: str) -> None:
        self.last_said = " ".join(filter(None, sentences))
        self.put(Say(self.last_said))

    def refuse(self, reason: str, /, **details: str) -> None:
        self.put(Refused(reason))
        if self.question and reason == "no_accusation":  # one is under way, but lacks this answer
            self.say(self.question.text)
            return
        bearings = self.narrator.standing(self.view) if reason in ("no_suggestion", "already_noted") else ""
        self.say(line(f"refuse_{reason}", **details), bearings)

    def ask(self, question: Question) -> None:
        self.question = question
        self.prompt += 1
        self.say(question.text)

    def drop_question(self) -> None:
        self.question = None
        self.prompt += 1

    def give_up(self, _: Reading) -> None:
        self.drop_question()
        self.say(line("cancelled"), self.narrator.standing(self.view))

    def ask_who(
        self,
        text: str,
        players: tuple[str, ...],
        then: Callable[[str], None],
        on_cards: Handler | None = None,
        on_expiry: str = "",
    ) -> None:
        """With no `text`, the question is the names themselves: "Ann or Bob?"."""

        def named(reading: Reading) -> None:
            self.drop_question()
            then(reading.slots["player"])

        text = text or line("either", choices=listed(players, "or"))
        answers: dict[str, Handler] = dict.fromkeys(
            ("name", "other_name", "turn_of", "correct_player"), named
        )
        answers |= dict.fromkeys(("cancel", "hold_on", "undo"), self.give_up)
        answers |= dict.fromkeys(("fragment", "correct"), on_cards) if on_cards else {}
        self.ask(Question(text, answers, self.now + PATIENCE, players, on_expiry=on_expiry))

    def confirm(self, text: str, then: Callable[[], object], seat: str | None = None) -> None:
        def agreed(_: Reading) -> None:
            self.drop_question()
            then()

        def declined(_: Reading) -> None:
            self.drop_question()
            self.say(line("unchanged"))

        if self.question and self.question.on_expiry:
            self.say(self.question.on_expiry)
        answers = {"yes": agreed, **dict.fromkeys(("no", "cancel", "hold_on", "undo"), declined)}
        self.ask(Question(text, answers, self.now + YES_NO_PATIENCE, YES_NO, seat))

    def put(self, output: Output) -> None:
        self._outputs.append(output)

    def take(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs
