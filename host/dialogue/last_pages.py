"""The private pages on which a player chooses a last accusation: one for each card, and one to check them."""

from collections.abc import Sequence

from engine import commands
from engine.edition import KINDS
from engine.game import Game
from engine.last_round import yet_to_guess
from engine.state import State
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.commands.last_round import judge_if_all_have_chosen
from host.dialogue.context import Context
from host.messages import BACK, PrivateView


class LastPages:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._chosen: dict[str, tuple[str, ...]] = {}

    def views(self) -> list[PrivateView]:
        state = self._game.state
        if state.phase != "last_round":
            self._chosen.clear()
            return []
        return [self._page(seen_by(state, p), p) for p in yet_to_guess(state) if p in state.people]

    def _page(self, view: State, player: str) -> PrivateView:
        edition, chosen = view.table.edition, self._chosen.get(player, ())
        name = f"last:{len(chosen)}:{player}"
        if len(chosen) == len(KINDS):
            names = tuple(edition.card(card).name for card in chosen)
            return PrivateView(name, player, line("view_last_sure"), names, can_go_back=True)
        kind, own = KINDS[len(chosen)], view.head_starts.get(player)
        cleared = (*view.cleared_cards, *(own.cards if own else ()))
        choices = tuple((card, edition.card(card).name) for card in edition.ids(kind) if card not in cleared)
        title = line("view_last_card", kind=edition.kind_name(kind))
        return PrivateView(name, player, title, (), choices, 1, can_go_back=bool(chosen))

    def answer(self, context: Context, view: PrivateView, picks: Sequence[str]) -> None:
        player, chosen = view.seat, self._chosen.get(view.seat, ())
        if tuple(picks) == BACK:
            self._chosen[player] = chosen[:-1]
        elif len(chosen) == len(KINDS):
            suspect, weapon, room = self._chosen.pop(player)
            context.do(commands.Guess(player, (suspect, weapon, room)))
            judge_if_all_have_chosen(context)
        elif len(picks) == 1:
            self._chosen[player] = *chosen, picks[0]
