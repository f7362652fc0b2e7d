"""What each player is owed in private during a game: a card to pick, a card shown, a look, their hand."""

from collections.abc import Iterator, Sequence

from engine import commands
from engine.game import Game
from engine.state import State
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.floor import Floor
from host.dialogue.handlers import handles
from host.dialogue.states.questions import ask_who
from host.messages import PrivateView, Reading


def place_name(view: State, place: str) -> str:
    return line("view_place_number", place=place) if place.isdigit() else view.table.edition.card(place).name


def cards_seen(view: State, player: str) -> list[str]:
    """Every card that was shown to the player, or that they looked at."""
    shown = [pair for s in view.suggestions if s.player == player for pair in s.shown.items()]
    looked = [(place_name(view, place), card) for place, card in view.deal.face_down.items()]
    card = view.table.edition.card
    return [
        line("view_seen", card=card(seen).name, where=where) for where, seen in dict.fromkeys(shown + looked)
    ]


class Private:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._wants_hand: set[str] = set()
        self._dismissed: set[str] = set()
        # After a resume, only the latest is shown again. The rest is listed with the player's hand.
        latest = max([s.turn for s in game.state.suggestions], default=0)
        self._dismissed = {v.id for v in self.views() if not v.choices and int(v.id.split(":")[1]) < latest}

    def views(self) -> list[PrivateView]:
        state = self._game.state
        views = (
            view for player in state.table.players for view in self._owed(seen_by(state, player), player)
        )
        return sorted(
            (v for v in views if v.id not in self._dismissed), key=lambda v: int(v.id.split(":")[1])
        )

    def answer(self, floor: Floor, view: PrivateView, picks: Sequence[str]) -> None:
        kind, turn, subject = view.id.split(":", 2)
        if len(picks) == 1 and kind in ("pick", "note"):
            shown = floor.do(commands.ShowCard(int(turn), subject, picks[0]), quietly=True)
            if shown and not view.phone_only and int(turn) == floor.view.suggestions[-1].turn:
                floor.play.card_seen(floor)
        elif len(picks) == 1 and kind == "place":
            floor.do(commands.Look(view.seat, picks[0]), quietly=True)
        elif kind == "hand":
            self._wants_hand.discard(view.seat)
        elif not view.choices:
            self._dismissed.add(view.id)

    @handles("my_hand", tapper="self")
    def show_hand(self, floor: Floor, reading: Reading) -> None:
        if not floor.view.knows_hands:
            floor.refuse("hands_unknown")
        elif player := reading.slots.get("player"):
            self._wants_hand.add(player)
            floor.say(line("your_look", player=player))
        else:
            ask_who(floor, reading, floor.view.table.players)

    def _owed(self, view: State, player: str) -> Iterator[PrivateView]:
        def name(card: str) -> str:
            return view.table.edition.card(card).name

        if player in self._wants_hand:
            lines = (*map(name, view.deal.hands[player]), *cards_seen(view, player))
            yield PrivateView(f"hand:0:{player}", player, line("view_hand"), lines)
        if view.phase == "over" or player in view.left:
            return
        real_cards = view.table.deal != "digital"
        # Real cards have been shown already, but a suggester may be slow to note which.
        own = [s for s in view.suggestions if s.player == player][-1:]
        recent = [s for s in view.suggestions if s in own or s is view.suggestions[-1]]
        for s in recent if real_cards else view.suggestions:
            for refuter in s.refuters:
                tag = f"{s.turn}:{refuter}"
                if refuter in s.shown and player == s.player:
                    title = line("view_shown", player=refuter)
                    yield PrivateView(
                        f"shown:{tag}", player, title, (name(s.shown[refuter]),), phone_only=real_cards
                    )
                elif refuter not in s.shown and player == refuter:
                    held = [card for card in s.cards if card in view.deal.hands.get(player, s.cards)]
                    choices = tuple((card, name(card)) for card in held or s.cards)
                    title = line("view_pick", player=s.player)
                    yield PrivateView(f"pick:{tag}", player, title, (), choices, 1, phone_only=real_cards)
                elif refuter not in s.shown and player == s.player and real_cards:
                    choices = tuple((card, name(card)) for card in s.cards)
                    title = line("view_note", player=refuter)
                    yield PrivateView(f"note:{tag}", player, title, (), choices, 1, phone_only=True)
        if not real_cards and (turn := view.look_owed(player)):
            choices = tuple((place, place_name(view, place)) for place in view.places)
            yield PrivateView(f"place:{turn}:{player}", player, line("view_pick_place"), (), choices, 1)
        for look in view.looks:
            if look.player == player:
                title = line("view_look", place=place_name(view, look.place))
                yield PrivateView(
                    f"look:{look.turn}:{player}", player, title, (name(view.deal.face_down[look.place]),)
                )
