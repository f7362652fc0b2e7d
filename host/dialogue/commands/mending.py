"""Mend what the table got wrong or changed: a slip, a false answer, a revealed card."""

from engine import commands
from engine.deduction.facts import Fact
from engine.record import Entry
from engine.state import State
from grammars.en.replies import either, line
from host.dialogue.commands.asking import ask_who
from host.dialogue.commands.record import change_the_refuter
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.narration.explain import how_to_mend
from host.dialogue.narration.naming import card_names
from host.dialogue.pointing import entry_meant
from host.messages import Act, Cue, Request


@handles("undo", tapper="mover")
def undo(context: Context, _: Act) -> None:
    if context.can_return_to_set_up:
        context.put(Request("back_to_set_up"))
        return
    while context.computers_moved_last and context.can_undo:
        context.do(commands.Undo(), unannounced=True)
    context.do(commands.Undo())


@handles("reveal", "face_up")
def reveal(context: Context, act: Act) -> None:
    view = context.view
    if act.listed and "card" in act.slots:
        context.do(commands.Reveal(act.slots["card"], face_up=act.intent == "face_up"))
        return
    leavers = 0 if view.knows_hands else sum(view.hand_sizes[player] for player in view.turned_up)
    owed = view.table.face_up_count + leavers - len(view.deal.face_up) - len(view.revealed)
    cards = [
        card
        for card in view.table.edition.ids()
        if card in act.cards.difference(view.deal.face_up, view.revealed)
    ]
    if cards and (act.addressed or len(cards) <= owed):
        for card in cards:
            context.do(commands.Reveal(card, face_up=True), quietly=True, unannounced=True)
        context.say(line("revealed", card=card_names(view.table.edition, cards)))
    elif act.addressed:
        context.not_understood()


@handles("unreveal")
def unreveal(context: Context, act: Act) -> None:
    if act.addressed or act.slots["card"] in context.view.told_cards:  # else it is a true remark
        context.do(commands.Unreveal(act.slots["card"]))


def _showed_instead(view: State, act: Act, entry: Entry, player: str) -> bool:
    """One who passed falsely showed as well as the refuter. One who was never reached must have been the refuter."""
    never_reached = entry.refuters and player not in entry.answers and not view.everyone_shows_in(entry.turn)
    return bool(never_reached or act.names.intersection(entry.refuters) - {player})


class Answers:
    """Mends what makes the answers impossible: a false pass or show, or the sizes of the hands."""

    def __init__(self) -> None:
        self.conflicts: list[list[Fact]] = []
        """Those that have been announced."""

    @handles("had_one", "had_none", tapper="self")
    def amend(self, context: Context, act: Act) -> None:
        view, shows = context.view, act.intent == "had_one"
        meant = entry_meant(view, act)
        players = (
            act.players
            or tuple(filter(None, [act.source.voice]))
            or tuple(player for player in view.people if meant and meant.answers.get(player) == (not shows))
        )
        if len(players) != 1:
            ask_who(context, act, players or view.people)
            return
        (player,), pointed = (
            players,
            "number" in act.slots
            or act.names - set(players)
            or act.cards
            or act.place
            or act.shows(Cue.MINE),
        )
        disputed = view.entry_in(0 if pointed else self._disputed_pass(view, player))
        if not (pointed or disputed) and view.phase == "refuting" and player in view.suggestions[-1].waiting:
            context.do(commands.Refute((player,)) if shows else commands.Pass(player))
            return
        entry = disputed or entry_meant(
            view, act, lambda entry: player in (entry.order if pointed else entry.answers)
        )
        if entry and shows and _showed_instead(view, act, entry, player):
            change_the_refuter(context, entry, player)
        elif entry and entry.turn not in (own.turn for own in view.unclear):
            context.do(commands.Amend(player, entry.turn, shows))
        elif entry:
            context.do(
                commands.Revise(entry.turn, entry.player, entry.cards, {**entry.answers, player: shows})
            )
        else:
            context.refuse("no_such_answer", player=player)

    @handles("holds")
    def count_cards(self, context: Context, act: Act) -> None:
        table, player, count = context.view.table, act.slots["player"], int(act.slots["number"])
        deals = (other for other in table.other_deals() if other.hand_sizes[player] == count)
        firsts = tuple(str(other.dealt_from) for other in deals if other.dealt_from in table.people)
        if context.view.sharings:
            if act.addressed:
                context.refuse(
                    "already_noted" if context.view.hand_sizes[player] == count else "already_shared"
                )
        elif table.hand_sizes[player] == count and self.conflicts:
            context.say(line("refuse_already_noted"), how_to_mend(context.view, self.conflicts[-1]))
        elif table.hand_sizes[player] == count or context.view.knows_hands or not firsts:
            if act.addressed:  # else it may be a remark
                fits = table.hand_sizes[player] == count
                reason = (
                    "already_noted" if fits else "hands_known" if context.view.knows_hands else "no_such_deal"
                )
                context.refuse(reason, player=player, count=str(count))
        elif len(firsts) > 1:
            ask_who(context, Act("dealt_from"), firsts, line("who_was_first", choices=either(firsts)))
        else:
            self.deal_from(context, Act("dealt_from", {"player": firsts[0]}))

    @handles("dealt_from")
    def deal_from(self, context: Context, act: Act) -> None:
        if context.do(commands.DealFrom(act.slots["player"])):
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
