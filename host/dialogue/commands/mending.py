"""Mend what the table got wrong or changed: a slip, a false answer, a revealed card, a player who leaves."""

from engine import commands
from engine.deduction.facts import Fact
from engine.state import State
from grammars.en.replies import either, line, listed
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.explain import how_to_mend
from host.dialogue.states.questions import ask_who, confirm
from host.messages import Cue, Reading, Request


@handles("undo", tapper="mover")
def undo(context: Context, _: Reading) -> None:
    if context.can_return_to_set_up:
        context.put(Request("back_to_set_up"))
        return
    while context.computers_moved_last and context.can_undo:
        context.do(commands.Undo(), unannounced=True)
    context.do(commands.Undo())


@handles("reveal")
def reveal(context: Context, reading: Reading) -> None:
    context.do(commands.Reveal(reading.slots["card"], face_up=reading.shows(Cue.FACE_UP)))


@handles("unreveal")
def unreveal(context: Context, reading: Reading) -> None:
    if reading.addressed or reading.slots["card"] in context.view.told_cards:  # else it is a true remark
        context.do(commands.Unreveal(reading.slots["card"]))


@handles("leave", tapper="self")
def leave(context: Context, reading: Reading) -> None:
    view, player = context.view, reading.slots.get("player")
    if player is None:
        ask_who(context, reading, view.people, line("who_leaves"))
    elif context.permits(command := commands.Leave(player)):
        members = next(seat.members for seat in view.table.seats if seat.name == player)
        question = "confirm_team_leaves" if len(members) > 1 else "confirm_leave"
        replaceable = (
            player in view.people and view.phase != "checking" and (view.knows_hands or not view.places)
        )
        instead = line("or_a_computer") if replaceable else ""
        confirm(context, f"{line(question, player=listed(members))} {instead}".strip(), command, player)


class Answers:
    """Mends what makes the answers impossible: a false pass or show, or the sizes of the hands."""

    def __init__(self) -> None:
        self.conflicts: list[list[Fact]] = []
        """Those that have been announced."""

    @handles("had_one", "had_none", tapper="self")
    def amend(self, context: Context, reading: Reading) -> None:
        view = context.view
        answers = view.suggestions[-1].answers if view.suggestions else {}
        players = reading.players or tuple(p for p in view.people if answers.get(p) is False)
        if len(players) > 1:
            ask_who(context, reading, players)
            return
        if not players:
            context.refuse("need_name")
            return
        (player,) = players
        turn = int(reading.slots.get("number", 0)) or self._disputed_pass(view, player)
        if not turn and view.phase == "refuting" and player in view.suggestions[-1].waiting:
            context.do(commands.Refute((player,)))
        else:
            answered = (s.turn for s in reversed(view.suggestions) if player in s.answers)
            context.do(commands.Amend(player, turn or next(answered, 0), reading.intent == "had_one"))

    @handles("holds")
    def count_cards(self, context: Context, reading: Reading) -> None:
        table, player, count = context.view.table, reading.slots["player"], int(reading.slots["number"])
        deals = (other for other in table.other_deals() if other.hand_sizes[player] == count)
        firsts = tuple(str(other.dealt_from) for other in deals if other.dealt_from in table.people)
        if table.hand_sizes[player] == count and self.conflicts:
            context.say(line("refuse_already_noted"), how_to_mend(context.view, self.conflicts[-1]))
        elif table.hand_sizes[player] == count or context.view.knows_hands or not firsts:
            if reading.addressed:  # else it may be a remark
                fits = table.hand_sizes[player] == count
                reason = (
                    "already_noted" if fits else "hands_known" if context.view.knows_hands else "no_such_deal"
                )
                context.refuse(reason, player=player, count=str(count))
        elif len(firsts) > 1:
            ask_who(context, Reading("dealt_from"), firsts, line("who_was_first", choices=either(firsts)))
        else:
            self.deal_from(context, Reading("dealt_from", {"player": firsts[0]}))

    @handles("dealt_from")
    def deal_from(self, context: Context, reading: Reading) -> None:
        if context.do(commands.DealFrom(reading.slots["player"])):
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
