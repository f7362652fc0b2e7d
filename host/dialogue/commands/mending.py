"""Mend what the table got wrong or changed: a slip, a false answer, a revealed card, a player who leaves."""

from engine import commands
from engine.deduction.facts import Fact
from engine.state import State
from grammars.en.replies import either, line, listed
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.narration.explain import how_to_mend
from host.dialogue.states.questions import ask_who, confirm
from host.messages import Cue, Reading, Request


@handles("undo", tapper="mover")
def undo(floor: Floor, _: Reading) -> None:
    if floor.can_return_to_set_up:
        floor.put(Request("back_to_set_up"))
        return
    while floor.computers_moved_last and floor.can_undo:
        floor.do(commands.Undo(), unannounced=True)
    floor.do(commands.Undo())


@handles("reveal")
def reveal(floor: Floor, reading: Reading) -> None:
    floor.do(commands.Reveal(reading.slots["card"], face_up=reading.shows(Cue.FACE_UP)))


@handles("unreveal")
def unreveal(floor: Floor, reading: Reading) -> None:
    if reading.addressed or reading.slots["card"] in floor.view.told_cards:  # else it is a true remark
        floor.do(commands.Unreveal(reading.slots["card"]))


@handles("leave", tapper="self")
def leave(floor: Floor, reading: Reading) -> None:
    view, player = floor.view, reading.slots.get("player")
    if player is None:
        ask_who(floor, reading, view.people, line("who_leaves"))
    elif floor.permits(command := commands.Leave(player)):
        members = next(seat.members for seat in view.table.seats if seat.name == player)
        question = "confirm_team_leaves" if len(members) > 1 else "confirm_leave"
        replaceable = (
            player in view.people and view.phase != "checking" and (view.knows_hands or not view.places)
        )
        instead = line("or_a_computer") if replaceable else ""
        confirm(floor, f"{line(question, player=listed(members))} {instead}".strip(), command, player)


class Answers:
    """Mends what makes the answers impossible: a false pass or show, or the sizes of the hands."""

    def __init__(self) -> None:
        self.conflicts: list[list[Fact]] = []
        """Those that have been announced."""

    @handles("had_one", "had_none", tapper="self")
    def amend(self, floor: Floor, reading: Reading) -> None:
        view = floor.view
        answers = view.suggestions[-1].answers if view.suggestions else {}
        players = reading.players or tuple(p for p in view.people if answers.get(p) is False)
        if len(players) > 1:
            ask_who(floor, reading, players)
            return
        if not players:
            floor.refuse("need_name")
            return
        (player,) = players
        turn = int(reading.slots.get("number", 0)) or self._disputed_pass(view, player)
        if not turn and view.phase == "refuting" and player in view.suggestions[-1].waiting:
            floor.do(commands.Refute((player,)))
        else:
            answered = (s.turn for s in reversed(view.suggestions) if player in s.answers)
            floor.do(commands.Amend(player, turn or next(answered, 0), reading.intent == "had_one"))

    @handles("holds")
    def count_cards(self, floor: Floor, reading: Reading) -> None:
        table, player, count = floor.view.table, reading.slots["player"], int(reading.slots["number"])
        deals = (other for other in table.other_deals() if other.hand_sizes[player] == count)
        firsts = tuple(str(other.dealt_from) for other in deals if other.dealt_from in table.people)
        if table.hand_sizes[player] == count and self.conflicts:
            floor.say(line("refuse_already_noted"), how_to_mend(floor.view, self.conflicts[-1]))
        elif table.hand_sizes[player] == count or floor.view.knows_hands or not firsts:
            if reading.addressed:  # else it may be a remark
                fits = table.hand_sizes[player] == count
                reason = (
                    "already_noted" if fits else "hands_known" if floor.view.knows_hands else "no_such_deal"
                )
                floor.refuse(reason, player=player, count=str(count))
        elif len(firsts) > 1:
            ask_who(floor, Reading("dealt_from"), firsts, line("who_was_first", choices=either(firsts)))
        else:
            self.deal_from(floor, Reading("dealt_from", {"player": firsts[0]}))

    @handles("dealt_from")
    def deal_from(self, floor: Floor, reading: Reading) -> None:
        if floor.do(commands.DealFrom(reading.slots["player"])):
            self.conflicts.clear()  # any that is left is found again

    def _disputed_pass(self, view: State, player: str) -> int:
        """The turn of the player's pass in the conflict last announced, while it is unmended; else 0."""
        for fact in reversed(self.conflicts[-1]) if self.conflicts else ():
            suggestion = view.suggestion_in(fact.turn)
            if (
                (fact.holder, fact.source) == (player, "pass")
                and suggestion
                and not suggestion.answers.get(player, True)
            ):
                return fact.turn
        return 0
