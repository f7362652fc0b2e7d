"""Mend what the table got wrong or changed: a false answer, a revealed card, a player who leaves."""

from engine import commands
from engine.deduction.facts import Fact
from grammars.en.replies import line, listed
from grammars.format.words import plain
from grammars.matching.reading import Reading
from host.dialogue.floor import Floor, Handler
from host.dialogue.narration.explain import conflict_notice


class Mending:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self.conflicts: list[list[Fact]] = []
        """Those that have been announced."""
        self.handlers: dict[str, Handler] = {
            "had_one": lambda reading: self._amend(reading, showed=True),
            "had_none": lambda reading: self._amend(reading, showed=False),
            "reveal": self._reveal,
            "leave": self._leave,
        }

    def announce(self, conflict: list[Fact]) -> None:
        self.conflicts.append(conflict)
        self._floor.say(conflict_notice(self._floor.view.table.edition, conflict))

    def _amend(self, reading: Reading, *, showed: bool) -> None:
        floor, view = self._floor, self._floor.view
        turn = int(reading.slots.get("number", 0))
        last = view.suggestions[-1] if view.suggestions else None
        passers = tuple(player for player, held in last.answers.items() if not held) if last else ()
        if "player" in reading.slots:
            self._amend_for(reading.slots["player"], turn, showed)
        elif len(passers) == 1:
            self._amend_for(passers[0], turn, showed)
        elif passers:
            floor.ask_who("", passers, lambda player: self._amend_for(player, turn, showed))
        else:
            floor.refuse("need_name")

    def _amend_for(self, player: str, turn: int, showed: bool) -> None:
        floor, view = self._floor, self._floor.view
        turn = turn or self._disputed_pass(player)
        if not turn and view.phase == "refuting" and player in view.suggestions[-1].waiting:
            floor.do(commands.Refute((player,)))
            return
        answered = (s.turn for s in reversed(view.suggestions) if player in s.answers)
        floor.do(commands.Amend(player, turn or next(answered, 0), showed))

    def _disputed_pass(self, player: str) -> int:
        """The turn of the player's pass in the conflict last announced, while it is unmended; else 0."""
        for fact in reversed(self.conflicts[-1]) if self.conflicts else ():
            suggestion = self._floor.view.suggestion_in(fact.turn)
            if (
                (fact.holder, fact.source) == (player, "pass")
                and suggestion
                and not suggestion.answers.get(player, True)
            ):
                return fact.turn
        return 0

    def _reveal(self, reading: Reading) -> None:
        self._floor.do(commands.Reveal(reading.slots["card"], face_up="face" in plain(reading.text)))

    def _leave(self, reading: Reading) -> None:
        if "player" in reading.slots:
            self._confirm_leaving(reading.slots["player"])
        else:
            view = self._floor.view
            present = tuple(player for player in view.table.players if player not in view.left)
            self._floor.ask_who(line("who_leaves"), present, self._confirm_leaving)

    def _confirm_leaving(self, player: str) -> None:
        floor = self._floor
        if floor.permits(command := commands.Leave(player)):
            members = next(seat.members for seat in floor.view.table.seats if seat.name == player)
            question = "confirm_team_leaves" if len(members) > 1 else "confirm_leave"
            floor.confirm(line(question, player=listed(members)), lambda: floor.do(command), player)
