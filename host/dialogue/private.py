"""What each player is owed in private during a game: a card to pick, a card shown, a look, their hand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine import commands
from engine.game import Game
from engine.record import Suggestion
from engine.state import State
from engine.table import Level
from engine.views import seen_by
from grammars.en.replies import line
from host.dialogue.commands.asking import ask_who
from host.dialogue.commands.hands import card_picked, card_seen
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.messages import BACK, Act, PrivateView

ROUNDS_OWED = 4
"""For how long a card can be picked, or a pick put right. After that it is only listed with the hand."""


def place_name(view: State, place: str) -> str:
    return line("view_place_number", place=place) if place.isdigit() else view.table.edition.card(place).name


def _hiding_place(view: State, place: str) -> str:
    return (
        line("view_hidden_at", place=place)
        if place.isdigit()
        else line("view_hidden_in", room=place_name(view, place))
    )


def cards_seen(view: State, player: str) -> list[str]:
    """Every card that was shown to the player, or that they looked at."""
    shown = [pair for s in view.suggestions if s.player == player for pair in s.shown.items()]
    looked = [(_hiding_place(view, place), card) for place, card in view.deal.face_down.items()]
    card = view.table.edition.card
    return [
        line("view_seen", card=card(seen).name, where=where) for where, seen in dict.fromkeys(shown + looked)
    ]


def _turn(view: PrivateView) -> int:
    return int(view.id.split(":")[1])


class Private:
    def __init__(self, game: Game, ticked: Callable[[str], Sequence[str]]) -> None:
        self._game, self._ticked = game, ticked
        self._wants_hand: set[str] = set()
        self.leaving: dict[str, Level] = {}
        """Those who are to tick their hands for a computer, with its level."""
        self._dismissed: set[tuple[str, str]] = set()
        # After a resume, only the latest is shown again. The rest is listed with the player's hand.
        latest = max([s.turn for s in game.state.suggestions], default=0)
        self._dismissed = {(v.seat, v.id) for v in self.views() if not v.choices and _turn(v) < latest}

    def views(self) -> list[PrivateView]:
        state = self._game.state
        state = replace(state, suggestions=state.suggestions[-ROUNDS_OWED * len(state.table.players) :])
        views = {
            (p, v.id): v
            for p in state.table.people
            if p not in state.taken_over
            for v in self._owed(seen_by(state, p), p)
        }
        self._dismissed &= views.keys()  # one that is taken back and comes again is news
        return sorted((view for name, view in views.items() if name not in self._dismissed), key=_turn)

    def has_yet_to_look(self, player: str) -> bool:
        """At a card that came to them on a screen, for the last suggestion."""
        state = self._game.state
        last = state.suggestions[-1]
        return any(
            (player, f"shown:{last.turn}:{refuter}:{last.shown.get(refuter)}") not in self._dismissed
            for refuter in last.refuters
            if state.on_screen(last, refuter)
        )

    def answer(self, context: Context, view: PrivateView, picks: Sequence[str]) -> None:
        kind, turn, subject = view.id.split(":", 2)
        if len(picks) == 1 and kind in ("pick", "note", "mend"):
            shown = context.do(commands.ShowCard(int(turn), subject, picks[0]), quietly=True)
            if shown and view.seat != subject:  # they need not be told what they have noted
                self._dismissed.add((view.seat, f"shown:{turn}:{subject}:{picks[0]}"))
            if shown and not view.phone_only and int(turn) == context.view.suggestions[-1].turn:
                card_picked(context)
        elif len(picks) == 1 and kind == "place":
            context.do(commands.Look(view.seat, picks[0]), quietly=True)
        elif kind == "leave" and picks == BACK:
            del self.leaving[subject]
            context.say(line("unchanged"))
        elif kind == "leave":
            if len(picks) == view.picks:
                context.do(commands.TakeOver(subject, self.leaving.pop(subject), tuple(picks)))
        elif kind == "hand":
            self._wants_hand.discard(view.seat)
        elif not view.on_request and (not view.choices or (view.phone_only and not picks)):
            self._dismissed.add((view.seat, view.id))
            if kind == "shown" and context.view.computers and context.view.just_answered == view.seat:
                card_seen(context)

    @handles("my_hand", tapper="self")
    def show_hand(self, context: Context, act: Act) -> None:
        people = tuple(p for p in context.view.table.players if p not in context.view.computers)
        player = act.slots.get("player", people[0] if len(people) == 1 else act.source.sure_voice)
        if player in context.view.computers or not people:
            context.refuse("its_own_cards")
        elif not context.view.knows_hands:
            context.refuse("hands_unknown")
        elif player:
            self._wants_hand.add(player)
            context.say(line("your_look", player=player))
        else:
            ask_who(context, act, people)

    def _owed(self, view: State, player: str) -> Iterator[PrivateView]:
        def name(card: str) -> str:
            return view.table.edition.card(card).name

        if player in self._wants_hand:
            lines = (
                *map(name, view.deal.hands[player]),
                *cards_seen(seen_by(self._game.state, player), player),
            )
            yield PrivateView(f"hand:0:{player}", player, line("view_hand"), lines)
        if view.phase == "over" or player in view.left:
            return
        if player in self.leaving:
            size, cards = (
                view.table.hand_sizes[player],
                tuple((c.id, c.name) for c in view.table.edition.cards),
            )
            yield PrivateView(
                f"leave:0:{player}", player, line("view_tick", count=size), (line("view_for_a_computer"),), cards, size,
                can_go_back=True, ticked=tuple(self._ticked(player)),
            )  # fmt: skip
        real_cards = view.table.deal != "digital"
        # Real cards have been shown already, but a suggester may be slow to note which.
        own = [s.turn for s in view.suggestions if s.player == player][-1:]
        for s in view.suggestions:
            recent = not real_cards or s.turn in own or s is view.suggestions[-1]
            recent |= s.player in view.computers and s is view.latest_suggestion(s.player)
            for refuter in s.refuters if player == s.player or s.answers.get(player) else ():
                if player in (s.player, refuter):
                    yield from self._showing(view, player, s, refuter, recent=recent)
        if not real_cards and (turn := view.look_owed(player)):
            choices = tuple((place, place_name(view, place)) for place in view.places)
            yield PrivateView(f"place:{turn}:{player}", player, line("view_pick_place"), (), choices, 1)
        for look in view.looks:
            if look.player == player:
                title = line("view_look", place=_hiding_place(view, look.place))
                yield PrivateView(
                    f"look:{look.turn}:{player}", player, title, (name(view.deal.face_down[look.place]),)
                )

    def _showing(
        self, view: State, player: str, asked: Suggestion, refuter: str, *, recent: bool
    ) -> Iterator[PrivateView]:
        """`player` is one of the two who saw the card."""
        edition, real_cards = view.table.edition, not view.on_screen(asked, refuter)
        hand = view.deal.hands.get(player) or self._ticked(player)
        if player == refuter:
            possible = [card for card in asked.cards if card in hand]
        else:
            possible = [card for card in asked.cards if card not in (*hand, *view.deal.face_up)]
        choices = tuple((card, edition.card(card).name) for card in possible or asked.cards)
        shown, tag = asked.shown.get(refuter), f"{asked.turn}:{refuter}"
        form = PrivateView("", player, "", choices=choices, picks=1, phone_only=real_cards)
        if player == refuter and possible and not view.knows_hands:
            form = replace(form, lines=(line("view_only_ticked"),))
        if recent and player == refuter and (shown is None or shown not in dict(choices)):
            noted = (
                (line("view_not_held", player=asked.player, card=edition.card(shown).name),) if shown else ()
            )
            title = line("view_pick", player=asked.player)
            yield replace(form, id=f"pick:{tag}", title=title, lines=noted or form.lines)
        elif recent and player != refuter and shown:
            title, lines = line("view_shown", player=refuter), (edition.card(shown).name,)
            yield PrivateView(f"shown:{tag}:{shown}", player, title, lines, phone_only=real_cards)
        elif recent and player != refuter and real_cards:
            yield replace(form, id=f"note:{tag}", title=line("view_note", player=refuter))
        if real_cards or (player == refuter and shown and view.table.deal != "digital"):
            wording, other = ("view_picked", asked.player) if player == refuter else ("view_noted", refuter)
            title, ticked = line(wording, player=other, turn=asked.turn), (shown,) if shown else ()
            yield replace(
                form, id=f"mend:{tag}", title=title, ticked=ticked, on_request=True, phone_only=True
            )
