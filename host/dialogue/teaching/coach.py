"""Tell beginners each thing once, at the moment when one of them first needs it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from engine.state import State as View
from host.dialogue.states import Opening, ReadBack, Showing, State
from host.dialogue.teaching import advice
from host.dialogue.teaching.advice import tip

MOST_AT_ONCE = 2
Tip = tuple[str, str, str]
"""Its subject, the player who needs it, and its words."""


class Coach:
    def __init__(self, beginners: Iterable[str]) -> None:
        self.beginners = set(beginners)
        self.entered: tuple[int, str] | None = None
        """The last turn in which a pawn was heard to enter a room, with that room."""
        self._heard: defaultdict[str, set[str]] = defaultdict(set)
        self._from_the_set_up = sorted(self.beginners)
        """Their lesson came before they had any cards."""

    def room(self, view: View) -> str | None:
        return self.entered[1] if self.entered and self.entered[0] == view.turn else None

    def tips(self, view: View, state: State) -> list[str]:
        """Those that are due. Every beginner hears them, whoever they are for."""
        due: list[str] = []
        for subject, player, text in self._moments(view, state) if self.beginners else ():
            if player in self.beginners - self._heard[subject] and len(due) < MOST_AT_ONCE:
                self._heard[subject] |= self.beginners
                due.append(text)
        return due

    def has_said(self, text: str, view: View, state: State) -> None:
        """An answer to "what do I do now?" leaves no need for the same as a tip."""
        for subject, _, own in self._moments(view, state):
            if own in text:
                self._heard[subject] |= self.beginners

    def _moments(self, view: View, state: State) -> Iterator[Tip]:
        if isinstance(state, ReadBack):
            yield "danger", state.draft.player, tip(view, "danger", state.draft.player)
        if state.lasts and not isinstance(state, Showing | Opening):
            return  # a question is open, or the host has more to say
        for player in self._from_the_set_up if view.turn == 1 and not view.suggestions else ():
            yield "own_cards", player, tip(view, "own_cards", player)
        if view.phase in ("turn", "refuting", "unrefuted"):
            yield from self._of_the_answers(view, showing=isinstance(state, Showing))
        if view.phase == "turn" and not isinstance(state, Showing):
            yield from self._of_a_turn(view)

    def _of_the_answers(self, view: View, *, showing: bool) -> Iterator[Tip]:
        asked = view.suggestion_in(view.turn - bool(view.just_answered))
        if asked is None:
            return
        if view.phase == "refuting" and not view.host_answers_next:
            yield "answer", asked.waiting[0], advice.how_to_answer(view, asked.waiting[0])
        for player in asked.refuters if showing and view.knows_hands else ():
            yield (
                "answer",
                player,
                tip(view, "show_on_screen" if view.on_screen(asked, player) else "show", player),
            )
        if asked.refuters and view.just_answered:
            yield "cross_off", asked.player, tip(view, "cross_off", asked.player)
        if asked.unrefuted:
            yield "unrefuted", asked.player, tip(view, "unrefuted", asked.player)

    def _of_a_turn(self, view: View) -> Iterator[Tip]:
        player, had = view.player, view.turns[:-1].count(view.player)
        if room := self.room(view):
            yield "suggest", player, advice.how_to_suggest(view, player, room)
        elif room := advice.called_to(view):
            yield "called", player, advice.how_to_go_on_from(view, room)
        elif player not in self._heard["move"]:
            yield "move", player, tip(view, "move", player)
        elif had and not view.latest_suggestion(player):  # they may enter a room without a word
            yield "suggest", player, tip(view, "suggest_anywhere", player)
        if had > 1:
            yield "accuse", player, tip(view, "accuse", player)
