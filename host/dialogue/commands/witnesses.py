"""Call a witness, or give a head start. Neither can be taken back, so each is confirmed."""

from engine import commands
from engine.witnesses import usual_head_start
from grammars.en.replies import line, listed
from host.dialogue.commands.asking import ask_who, confirm_for_all
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.naming import card_called
from host.dialogue.narration.witness_lines import in_cards
from host.dialogue.states import YES_AND_NO, Checking
from host.messages import Act, Cue

BETWEEN_WITNESSES = 60.0
"""Seconds, in a game whose turns the host does not follow."""


class Witnesses:
    def __init__(self) -> None:
        self._called_at = float("-inf")
        self._offered: set[str] = set()

    @handles("witness")
    def call(self, context: Context, act: Act) -> None:
        view = context.view
        last = next((card_called(view.table.edition, w.card) for w in reversed(view.cleared) if w.asked), "")
        refusal = context.objection(commands.CallWitness())
        if not act.addressed:
            if act.listed and not refusal:
                context.say(line("hint_witness"))
        elif refusal:
            context.refuse(refusal.reason, card=last)
        elif view.phase == "checking" and context.now - self._called_at < BETWEEN_WITNESSES:
            context.refuse("one_witness_at_a_time", card=last)
        elif not act.vouched:
            confirm_for_all(context, line("confirm_witness"), act.confirmed, act.seat)
        elif context.do(commands.CallWitness()):
            self._called_at = context.now
            context.on_undo(lambda: context.refuse("witness_stands"))

    @handles("witnesses_said")
    def retell(self, context: Context, act: Act) -> None:
        view = context.view
        if cards := listed(card_called(view.table.edition, card) for card in view.cleared_cards):
            context.say(line("witnesses_said", cards=cards))
        elif act.addressed:
            context.say(line("no_witness_yet"))

    @handles("head_start")
    def give_a_head_start(self, context: Context, act: Act) -> None:
        view, count = context.view, int(act.slots.get("number", 0))
        speaker = act.seat or act.source.sure_voice
        own = view.people[0] if len(view.people) == 1 else speaker if act.shows(Cue.ALONE) else None
        player = act.slots.get("player", own)
        if act.vouched:
            for given in act.entries:
                context.do(commands.GiveHeadStart(given, count))
            context.on_undo(lambda: context.refuse("head_start_stands"))
        elif not (act.addressed or act.listed):
            self.offer(context, (player,) if player else ())
        elif player is None:
            ask_who(context, act, view.people_in, line("who_gets_a_head_start"))
        elif context.permits(commands.GiveHeadStart(player, count)):
            text = line(
                "confirm_head_start", player=player, cards=in_cards(count or usual_head_start(view, player))
            )
            asker = act.seat or (player if speaker == player else None)
            confirm_for_all(context, text, _head_start((player,), count), asker)

    @handles("child")
    def offer_to_a_child(self, context: Context, act: Act) -> None:
        player = act.slots.get("player", act.source.voice if act.shows(Cue.ALONE) else None)
        if not self.offer(context, (player,) if player else ()) and act.addressed:
            self.give_a_head_start(context, act)

    def offer(self, context: Context, players: tuple[str, ...], how: str = "offer_head_start") -> bool:
        """Once a game to each, and never over another question. Returns whether it did."""
        players = tuple(
            player
            for player in players
            if player in context.view.people
            and player not in self._offered
            and context.allows(commands.GiveHeadStart(player))
        )
        if not players or context.question:
            return False
        self._offered.update(players)
        text, parting = line(how, players=listed(players)), line("offer_dropped", player=players[0])
        context.ask(Checking(text, parting, _head_start(players), line("offer_declined"), options=YES_AND_NO))
        return True

    @handles("team")
    def too_late_for_a_team(self, context: Context, act: Act) -> None:
        if act.addressed:
            context.refuse("team_at_the_start")


def _head_start(players: tuple[str, ...], count: int = 0) -> Act:
    return Act("head_start", {"number": str(count)}, entries=players).confirmed
