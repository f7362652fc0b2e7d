"""What each player is owed in private during a game: a card to pick, a card shown, a look, their hand."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine import commands, events
from engine.game import Game
from engine.record import Suggestion
from engine.state import State
from engine.table import Level
from engine.views import seen_by
from grammars.en.replies import line, listed
from host.dialogue.commands.asking import ask_who
from host.dialogue.commands.hands import card_picked, card_seen
from host.dialogue.context import Context
from host.dialogue.handlers import handles
from host.messages import BACK, Act, PrivateView

ROUNDS_OWED = 4
"""For how long a card is asked about. After that it is only listed with the hand."""
Dismissed = frozenset[tuple[str, str]]
"""Each seat, with the id of a view that it has closed."""


def place_name(view: State, place: str) -> str:
    return line("view_place_number", place=place) if place.isdigit() else view.table.edition.card(place).name


def hiding_place(view: State, place: str) -> str:
    return (
        line("view_hidden_at", place=place)
        if place.isdigit()
        else line("view_hidden_in", room=place_name(view, place))
    )


def cards_seen(view: State, player: str) -> list[str]:
    """Every card that was shown to the player, or that they looked at."""
    shown = [pair for s in view.suggestions if s.player == player for pair in s.shown.items()]
    looked = [(hiding_place(view, place), card) for place, card in view.deal.face_down.items()]
    given = [(line("seen_head_start"), card) for own in view.head_starts.values() for card in own.cards]
    card, seen = view.table.edition.card, dict.fromkeys(given + shown + looked)
    return [line("view_seen", card=card(own).name, where=where) for where, own in seen]


def is_fresh_for(view: State, player: str, asked: Suggestion) -> bool:
    """Whether to ask about a real card. A suggester has until their next turn, which it must not hold up."""
    return player not in view.turns[asked.turn :] if player == asked.player else view.turn <= asked.turn + 1


def _shares(view: State, player: str) -> Iterator[PrivateView]:
    """Of a leaver's cards: where the leaver is to hand the real ones, and what each of the others gets."""
    card, real_cards = view.table.edition.card, view.table.deal != "digital"
    for sharing in (sharing for sharing in view.sharings if sharing.shares):
        name = f"share:{sharing.turn}:{sharing.player}"
        if player == sharing.player:
            lines = tuple(
                line(
                    "view_put_aside" if to in view.computers else "view_give",
                    player=to,
                    cards=listed(card(c).name for c in share),
                )
                for to, share in sharing.shares.items()
            )
            yield PrivateView(name, player, line("view_hand_round"), lines)
        elif player not in view.left:
            lines = tuple(card(c).name for c in sharing.shares[player])
            yield PrivateView(
                name, player, line("view_share", player=sharing.player), lines, phone_only=real_cards
            )


def _turn(view: PrivateView) -> int:
    return int(view.id.split(":")[1])


class Private:
    def __init__(
        self, game: Game, ticked: Callable[[str], Sequence[str]], dismissed: Dismissed | None
    ) -> None:
        """If it is not known what was dismissed, all that is also listed with the hand is, but for the last card."""
        self._game, self._ticked, self._steps_seen = game, ticked, len(game.steps)
        self._wants_hand: set[str] = set()
        self._reticking: set[str] = set()
        self._untrue: dict[str, list[int]] = {}
        """For one who has changed a tick, the turns in which the answer for them no longer fits."""
        self.leaving: dict[str, Level | None] = {}
        """Those who are to tick their hands for a computer, with its level, or with None to have them shared out."""
        self._dismissed = set(dismissed or ())
        if dismissed is None:
            latest = max([s.turn for s in game.state.suggestions], default=0)
            old = (v for v in self.views() if v.phone_only or (not v.choices and _turn(v) < latest))
            self._dismissed = {(view.seat, view.id) for view in old}

    @property
    def dismissed(self) -> Dismissed:
        self._follow_the_numbers()
        return frozenset(self._dismissed)

    def _follow_the_numbers(self) -> None:
        """An id holds its turn's number, which changes when a missed turn is put in, or is taken out again."""
        steps = self._game.steps
        for first, *_ in steps[self._steps_seen :]:
            event, by = (steps[first.step][0], -1) if isinstance(first, events.Undone) else (first, 1)
            if isinstance(event, events.Inserted):
                parts = ((seat, *name.split(":", 2)) for seat, name in self._dismissed)
                self._dismissed = {
                    (seat, f"{kind}:{int(turn) + by * (int(turn) >= event.turn)}:{rest}")
                    for seat, kind, turn, rest in parts
                    if by > 0 or int(turn) != event.turn
                }
        self._steps_seen = len(steps)

    def views(self) -> list[PrivateView]:
        self._follow_the_numbers()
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

    def mends(self, player: str) -> list[PrivateView]:
        """Of each real card that they have shown or been shown. One is opened only if they ask."""
        view, views = seen_by(self._game.state.lately, player), []
        for asked in view.suggestions:
            for refuter in (refuter for refuter in asked.refuters if player in (asked.player, refuter)):
                shown, own = asked.shown.get(refuter), player == refuter
                if not view.on_screen(asked, refuter) or (own and shown and view.table.deal != "digital"):
                    blanks = {"player": asked.player if own else refuter, "turn": asked.turn}
                    mend = replace(
                        self._picking(view, player, asked, refuter), id=f"mend:{asked.turn}:{refuter}",
                        title=line("view_picked" if own else "view_noted", **blanks), phone_only=True,
                        where=line("seen_by_another_player" if own else "seen_shown", **blanks),
                        ticked=(shown,) if shown else (),
                    )  # fmt: skip
                    views.append(mend)
        return views

    def has_yet_to_look(self, player: str) -> bool:
        """At a card that came to them on a screen, for the last suggestion."""
        state, dismissed = self._game.state, self.dismissed
        last = state.suggestions[-1]
        return any(
            (player, f"shown:{last.turn}:{refuter}:{last.shown.get(refuter)}") not in dismissed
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
                level, hand = self.leaving.pop(subject), tuple(picks)
                context.do(
                    commands.TakeOver(subject, level, hand) if level else commands.Leave(subject, True, hand)
                )
        elif kind == "retick":
            self._retick(context, subject, picks)
        elif kind == "untrue":
            del self._untrue[subject]
        elif kind == "hand":
            self._wants_hand.discard(view.seat)
        elif kind != "mend" and (not view.choices or (view.phone_only and not picks)):
            self._dismissed.add((view.seat, view.id))
            if kind == "shown" and context.view.computers and context.view.just_answered == view.seat:
                card_seen(context)

    def _retick(self, context: Context, player: str, picks: Sequence[str]) -> None:
        if picks == BACK or set(picks) == set(self._game.state.deal.hands[player]):
            self._reticking.discard(player)
            context.say(line("unchanged"))
        elif context.do(commands.Retick(player, tuple(picks))):
            self._reticking.discard(player)
            # Said aloud, this would point to the card that has gone into the envelope.
            told = (asked for asked in context.view.suggestions if asked.told and player in asked.answers)
            held = self._game.state.hand_in
            if turns := [
                s.turn for s in told if s.answers[player] == set(s.cards).isdisjoint(held(s.turn, player))
            ]:
                self._untrue[player] = turns

    @handles("retick", tapper="self")
    def tick_again(self, context: Context, act: Act) -> None:
        view, player = context.view, act.slots.get("player", act.source.sure_voice)
        if view.table.deal != "hands":
            if act.addressed:  # else it was on a paper sheet
                context.refuse("nothing_ticked")
        elif player is None:
            ask_who(context, act, view.people, line("who_ticked"))
        elif player not in view.people:
            context.refuse("has_left" if player in view.left else "plays_itself", player=player)
        else:
            self._reticking.add(player)
            context.say(line("tick_anew", player=player))

    @handles("my_hand", tapper="self")
    def show_hand(self, context: Context, act: Act) -> None:
        people = tuple(p for p in context.view.table.players if p not in context.view.computers)
        player = act.slots.get("player", people[0] if len(people) == 1 else act.source.sure_voice)
        if player in context.view.computers or not people:
            context.refuse("its_own_cards")
        elif not (context.view.holds_a_hand or context.view.head_starts):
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
            hand, seen = (
                view.deal.hands.get(player, ()),
                cards_seen(seen_by(self._game.state, player), player),
            )
            title, lines = line("view_hand" if hand else "view_all_seen"), (*map(name, hand), *seen)
            yield PrivateView(f"hand:0:{player}", player, title, lines or (line("view_none_seen"),))
        if player in self._reticking and player in view.people:
            hand = view.deal.hands[player]
            cards = tuple((c.id, c.name) for c in view.table.edition.cards if c.id not in view.deal.face_up)
            title = line("view_tick", count=len(hand))
            yield PrivateView(
                f"retick:0:{player}",
                player,
                title,
                (line("view_retick"),),
                cards,
                len(hand),
                can_go_back=True,
                ticked=hand,
            )
        if turns := self._untrue.get(player):
            lines = (*(line("view_untrue_turn", turn=turn) for turn in turns), line("view_untrue_how"))
            yield PrivateView(f"untrue:0:{player}", player, line("view_untrue"), lines)
        yield from _shares(view, player) if view.phase != "over" else ()
        if view.phase == "over" or player in view.left:
            return
        if given := view.head_starts.get(player):
            lines = (line("view_head_start_how"), *map(name, given.cards))
            yield PrivateView(f"head:0:{player}", player, line("view_head_start"), lines)
        if player in self.leaving:
            size, cards = (
                view.hand_sizes[player],
                tuple((c.id, c.name) for c in view.table.edition.cards),
            )
            why = line("view_for_a_computer" if self.leaving[player] else "view_to_share")
            yield PrivateView(
                f"leave:0:{player}", player, line("view_tick", count=size), (why,), cards, size,
                can_go_back=True, ticked=tuple(self._ticked(player)),
            )  # fmt: skip
        real_cards = view.table.deal != "digital"
        own = [s.turn for s in view.suggestions if s.player == player][-1:]
        for s in view.suggestions:
            recent = not real_cards or s.turn in own or s is view.suggestions[-1]
            recent |= s.player in view.computers and s is view.latest_suggestion(s.player)
            for refuter in s.refuters if recent and (player == s.player or s.answers.get(player)) else ():
                if player in (s.player, refuter) and (
                    view.on_screen(s, refuter) or is_fresh_for(view, player, s)
                ):
                    yield from self._showing(view, player, s, refuter)
        if not real_cards and (turn := view.look_owed(player)):
            choices = tuple((place, place_name(view, place)) for place in view.places)
            yield PrivateView(f"place:{turn}:{player}", player, line("view_pick_place"), (), choices, 1)
        for look in view.looks:
            if look.player == player:
                title = line("view_look", place=hiding_place(view, look.place))
                yield PrivateView(
                    f"look:{look.turn}:{player}", player, title, (name(view.deal.face_down[look.place]),)
                )

    def _picking(self, view: State, player: str, asked: Suggestion, refuter: str) -> PrivateView:
        """The cards that it may have been, for one of the two who saw it."""
        hand = view.hand_in(asked.turn, player) or self._ticked(player)
        if player == refuter:
            possible = [card for card in asked.cards if card in hand]
        else:
            possible = [card for card in asked.cards if card not in (*hand, *view.deal.face_up)]
        choices = tuple((card, view.table.edition.card(card).name) for card in possible or asked.cards)
        lines = (line("view_only_ticked"),) if player == refuter and possible and not view.knows_hands else ()
        return PrivateView("", player, "", lines, choices, 1, phone_only=not view.on_screen(asked, refuter))

    def _showing(self, view: State, player: str, asked: Suggestion, refuter: str) -> Iterator[PrivateView]:
        edition, form = view.table.edition, self._picking(view, player, asked, refuter)
        shown, tag = asked.shown.get(refuter), f"{asked.turn}:{refuter}"
        if player == refuter and (shown is None or shown not in dict(form.choices)):
            noted = (
                (line("view_not_held", player=asked.player, card=edition.card(shown).name),) if shown else ()
            )
            title = line("view_pick", player=asked.player)
            yield replace(form, id=f"pick:{tag}", title=title, lines=noted or form.lines)
        elif player != refuter and shown:
            title, lines = line("view_shown", player=refuter), (edition.card(shown).name,)
            yield PrivateView(f"shown:{tag}:{shown}", player, title, lines, phone_only=form.phone_only)
        elif player != refuter and form.phone_only:
            yield replace(form, id=f"note:{tag}", title=line("view_note", player=refuter))
