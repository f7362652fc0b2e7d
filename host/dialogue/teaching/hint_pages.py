"""Give a hint that was asked for aloud to its player alone, on their phone or the laptop's private page."""

from collections.abc import Callable, Mapping, Sequence

from engine.deduction.facts import ENVELOPE, Knowledge, knowledge
from engine.game import Game
from engine.state import State
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.dialogue.teaching.hints import has_notes, hint_for, open_hint
from host.messages import BACK, Act, PrivateView

Notes = Callable[[State, str], tuple[Knowledge, Mapping[str, str]] | None]
"""What a player knows, with the notes and the marks on their phone. None if they have no phone."""


class HintPages:
    def __init__(self, game: Game, notes: Notes) -> None:
        self._game, self._notes = game, notes
        self._ticking: set[str] = set()
        """Those who are to copy out their paper sheets, as the host has not seen the real cards."""
        self._sheets: dict[str, tuple[str, ...]] = {}
        self._hints: dict[str, str] = {}

    @handles("hint", tapper="self")
    def hint(self, context: Context, act: Act) -> None:
        view = context.view
        people = view.people_in
        player = act.slots.get("player", people[0] if len(people) == 1 else act.source.sure_voice)
        if view.phase == "over":
            context.refuse("game_over")
        elif not context.has_private_screens:
            context.say(line("hint_aloud"), open_hint(view, knowledge(view)))
        elif player is None:
            ask_who(context, act, people, line("whose_hint"))
        elif player not in people:
            context.refuse("plays_itself" if player in view.computers else "is_out", player=player)
        else:
            own = seen_by(self._game.state, player)
            noted = self._notes(own, player)
            if view.table.deal == "digital" or (noted and has_notes(player, *noted)):
                self._hints[player] = hint_for(own, player, *(noted or (knowledge(own), {})))
            else:
                self._ticking.add(player)
            context.say(line("hint_on_the_phone" if noted else "hint_on_the_laptop", player=player))

    def views(self) -> list[PrivateView]:
        state = self._game.state
        players = state.people_in if state.phase != "over" else ()
        hints = (
            PrivateView(f"hint:0:{player}", player, line("view_hint"), (self._hints[player],))
            for player in players
            if player in self._hints
        )
        return [*hints, *(self._sheet(player) for player in players if player in self._ticking)]

    def _sheet(self, player: str) -> PrivateView:
        own = seen_by(self._game.state, player)
        cards = tuple((card.id, card.name) for card in own.table.edition.cards)
        seen = (card for fact in knowledge(own).facts if fact.clears for card in fact.cards)
        return PrivateView(
            f"sheet:0:{player}", player, line("view_sheet"), (line("view_sheet_how"),), cards, 1, can_go_back=True,
            other_counts=(0, *range(2, len(cards))),
            ticked=tuple(dict.fromkeys((*seen, *self._sheets.get(player, ())))),
        )  # fmt: skip

    def answer(self, view: PrivateView, picks: Sequence[str]) -> None:
        player = view.seat
        self._hints.pop(player, None)
        self._ticking.discard(player)
        if view.choices and tuple(picks) != BACK:
            own, self._sheets[player] = seen_by(self._game.state, player), tuple(picks)
            marks = {f"{card}/{ENVELOPE}": "no" for card in picks}
            known = knowledge(own)
            is_blank = not has_notes(player, known, marks)
            self._hints[player] = open_hint(own, known) if is_blank else hint_for(own, player, known, marks)
