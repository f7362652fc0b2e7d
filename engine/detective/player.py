"""One computer player at one moment: its next move, and the card that it shows."""

from functools import cached_property
from random import Random

from engine import commands
from engine.board import CENTRE, Board
from engine.deduction.facts import Knowledge
from engine.detective import inquiry, route
from engine.detective.inquiry import A_LOOK, Inquiry
from engine.detective.reasoning import Suspicions, believed, certainty, last_guess, suspicions
from engine.edition import Triple
from engine.record import Suggestion
from engine.state import State


class Detective:
    def __init__(self, view: State, player: str) -> None:
        """`view` is what `seen_by` leaves for this player."""
        self._view, self._player = view, player
        self._level, self._edition = view.computers[player], view.table.edition
        self._board = Board(self._edition)
        self._pawn = self._board.pawn(view, player)

    @cached_property
    def known(self) -> Knowledge:
        return believed(self._view, self._player)

    @cached_property
    def open_cards(self) -> Suspicions:
        return suspicions(self.known, self._level)

    @cached_property
    def _conclusion(self) -> Triple | None:
        """Beside a spare card that stays face down, it may never be sure."""
        view, sure = self._view, certainty(self.open_cards)
        if sure or not view.table.spare_count or self._unseen_places:
            return sure
        answerers = view.answerers(self._player, view.turn)
        return last_guess(self.known, self.open_cards, answerers, self._luck("guess"))

    @property
    def accusation(self) -> Triple | None:
        """The one that it may make where its pawn stands, if it is as sure as it can be."""
        view, pawn = self._view, self._pawn
        there = {"anywhere": True, "any-room": bool(pawn.room), "centre": pawn == (CENTRE, 0)}
        just_suggested = view.phase != "turn" or view.player != self._player
        allowed = there[self._edition.accuse_from] and (
            self._edition.accuse_after_suggesting or not just_suggested
        )
        cards, last = self._conclusion if allowed else None, view.verdict_on(self._player)
        return None if last and last.cards == cards else cards

    def next_move(self) -> commands.OwnMove:
        """In its own turn. A turn takes several: it moves, may look at a hidden card, and then speaks."""
        view, player, room = self._view, self._player, self._pawn.room
        if cards := self.accusation:
            return commands.Accuse(player, cards)
        if view.phase == "turn" and not view.has_moved:
            return self._move()
        if view.phase != "turn" or room is None:
            return commands.EndTurn(player)
        if room in self._unseen_places:
            return commands.Look(player, room)
        return commands.Suggest(player, self._inquiries[room].cards)

    def guess(self) -> commands.Guess:
        """Its last accusation."""
        luck = self._luck("last round")
        suspect, weapon, room = (luck.choice(kind) for kind in self.open_cards)
        return commands.Guess(self._player, (suspect, weapon, room))

    def look(self) -> commands.Look:
        """At a card beside the board."""
        return commands.Look(self._player, (*self._unseen_places, *self._view.places)[0])

    def card_to_show(self, asked: Suggestion) -> str:
        view, player = self._view, self._player
        held = [card for card in asked.cards if card in view.hand_in(asked.turn, player)]
        self._luck(f"show {asked.turn}").shuffle(held)

        def seen_by(card: str) -> set[str]:
            return {s.player for s in view.suggestions if s.shown.get(player) == card}

        def cheapness(card: str) -> tuple[bool, bool, int, bool]:
            """A room is the hardest card to ask about."""
            is_room = card == asked.cards[2]
            return asked.player in seen_by(card), card in view.revealed, len(seen_by(card)), not is_room

        return max(held, key=cheapness) if self._level == "sharp" else held[0]

    def _luck(self, purpose: str) -> Random:
        """The same again after an undo or a resume, so that neither is a way to a better roll."""
        return Random(f"{self._view.seed} {self._view.table.players.index(self._player)} {purpose}")

    @property
    def _unseen_places(self) -> list[str]:
        return [place for place in self._view.places if place not in self._view.deal.face_down]

    @cached_property
    def _inquiries(self) -> dict[str, Inquiry]:
        view, player, luck = self._view, self._player, self._luck(f"ask {self._view.turn}")
        telling = inquiry.most_telling(view, player, self.known, luck) if self._level == "sharp" else {}
        return telling or inquiry.simple(view, player, self.open_cards, luck)

    def _move(self) -> commands.Move:
        view, rooms, dice = self._view, self._board.rooms, self._luck(f"roll {self._view.turn}")
        faces = [dice.randint(1, 6) for _ in range(self._edition.dice)]
        if self._conclusion:
            worth = dict.fromkeys([CENTRE] if self._edition.accuse_from == "centre" else rooms, 1.0)
        else:
            looks = self._unseen_places
            worth = {
                room: self._inquiries[room].worth + A_LOOK * (room in looks)
                for room in dice.sample(rooms, len(rooms))
            }
        _, called = view.whereabouts(self._player, view.turn) or ("", False)
        may_stay = called and self._edition.suggest_when_called
        roll, end = route.choose(self._board, self._pawn, worth, faces, may_stay=may_stay)
        glass = bool(roll) and 1 in faces and view.table.extra_deck == "clue"
        return commands.Move(self._player, roll, *end, glass)
