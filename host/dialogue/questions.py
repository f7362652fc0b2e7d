"""Answer the table's questions about the rules and the game so far. None of them changes it."""

from random import Random

from engine.edition import Edition
from grammars.en.replies import line, listed
from grammars.matching.reading import Reading
from host.dialogue.floor import Floor, Handler
from host.dialogue.narration.narrator import card_names


def rule(edition: Edition, topic: str) -> str:
    if topic == "move":
        pairs = [" with ".join(edition.card(room).name for room in passage) for passage in edition.passages]
        passages = f" {line('rule_passages', pairs=listed(pairs))}" if pairs else ""
        return edition.help.get(topic, line("rule_move")) + passages
    if topic in edition.help:
        return edition.help[topic]
    if topic == "accuse":
        when = "rule_accuse_after" if edition.accuse_after_suggesting else "rule_accuse_not_after"
        return f"{line(f'rule_accuse_{edition.accuse_from}')} {line(when)}"
    return line("rule_suggest_everyone" if topic == "suggest" and edition.everyone_shows else f"rule_{topic}")


class Questions:
    def __init__(self, floor: Floor, dice: Random) -> None:
        self._floor, self._dice = floor, dice
        self.handlers: dict[str, Handler] = {
            "whose_turn": self._whose_turn,
            "repeat": lambda _: floor.say(floor.last_said),
            "last_suggestion": self._last_suggestion,
            "who_is_in": self._who_is_in,
            "rule": lambda reading: floor.say(rule(floor.view.table.edition, reading.slots["topic"])),
            "roll": self._roll,
            "glass": self._glass,
            "claim": self._claim,
        }

    def _claim(self, _: Reading) -> None:
        if hint := self._floor.narrator.hint("claim", times=1):
            self._floor.say(hint)

    def _whose_turn(self, _: Reading) -> None:
        floor, view = self._floor, self._floor.view
        mid_turn = view.phase in ("refuting", "unrefuted")
        waiting_for = floor.question.text if floor.question else floor.narrator.standing(view)
        floor.say(line("whose_turn", player=view.player) if mid_turn or floor.question else "", waiting_for)

    def _last_suggestion(self, _: Reading) -> None:
        floor, view = self._floor, self._floor.view
        if not view.suggestions:
            floor.say(line("no_suggestion_yet"))
            return
        last = view.suggestions[-1]
        outcome = line("showed", players=listed(last.refuters)) if last.refuters else ""
        cards = card_names(view.table.edition, last.cards)
        floor.say(
            line("last_suggestion", player=last.player, cards=cards),
            line("unrefuted") if last.unrefuted else outcome,
        )

    def _who_is_in(self, _: Reading) -> None:
        players = self._floor.view.still_in
        self._floor.say(line("still_in", players=listed(players)) if players else line("nobody_in"))

    def _roll(self, reading: Reading) -> None:
        dice = [self._dice.randint(1, 6) for _ in range(2)]
        glass = self._floor.view.table.extra_deck == "clue" and 1 in dice
        first, second = (line("a_glass") if glass and die == 1 else str(die) for die in dice)
        rolled = line("rolled", first=first.capitalize(), second=second, total=sum(dice))
        self._floor.say(rolled, self._note_glass() if glass else "")

    def _glass(self, _: Reading) -> None:
        if self._floor.view.table.extra_deck == "clue":
            self._floor.say(self._note_glass())

    def _note_glass(self) -> str:
        self._floor.narrator.glass_in_turn = self._floor.view.turn
        return line("glass_noted")
