"""The cards that a player has seen, where each came from, and what their own notes add to or change in that.

None of it is checked against a hidden card, and none of it reaches the game.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.deduction.facts import FACE_DOWN, Fact, Knowledge, Source, knowledge
from engine.state import State
from grammars.en.replies import line
from host.dialogue.private import hiding_place, is_fresh_for
from host.messages import PrivateView
from host.session.phones import Notes

SEEN = "seen:"
"""A view's id is this, and then its source, as in `Notes.seen`."""
MOST_ADDED = 60


def known_to(view: State, player: str, notes: Notes) -> Knowledge:
    """`view` is what the host knows that they know."""

    def as_noted(fact: Fact) -> Fact:
        if not (fact.has == "all" or fact.source == "revealed") or fact.holder == player:
            return fact
        return replace(fact, cards=tuple(filter(None, (notes.seen.get(f"told:{c}", c) for c in fact.cards))))

    known = knowledge(view, {player: notes.own_cards}).without_solution()
    facts = list(map(as_noted, known.facts) if notes.seen else known.facts)
    for source, card in notes.seen.items():
        if (holder := _holder(source)) in known.sizes or known.last_held(holder):
            how: Source = "look" if holder == FACE_DOWN else "noted"
            facts.append(Fact(holder, "all", (card,) * bool(card), how, before=known.last_held(holder)))
    return known.given(fact for fact in facts if fact.cards)


def _holder(source: str) -> str:
    kind, _, rest = source.partition(":")
    return {"place": FACE_DOWN, "beside": FACE_DOWN, "hand": rest.rpartition(":")[0]}.get(kind, "")


class Sightings:
    def __init__(self, view: State, player: str, seen: Mapping[str, str]) -> None:
        self._view, self._player, self._seen = view, player, seen
        self._choices = tuple((card.id, card.name) for card in view.table.edition.cards)

    def listed(self) -> list[PrivateView]:
        """Each can be opened, to change its card."""
        told = {card: self._sighting(f"told:{card}", where, card) for where, card in self._told()}
        for asked in (asked for asked in self._view.lately.suggestions if asked.player == self._player):
            choices = tuple(choice for choice in self._choices if choice[0] in asked.cards)
            for refuter, card in asked.shown.items():
                if self._view.on_screen(asked, refuter):
                    where = line("seen_shown", player=refuter, turn=asked.turn)
                    told[card] = replace(self._sighting(f"told:{card}", where, card), choices=choices)
        face_down = (self._sighting(source, where) for source, where, _ in self._face_down())
        added = (
            self._added(source) for source, card in self._seen.items() if card and source.startswith("hand:")
        )
        return [*told.values(), *face_down, *added]

    def due(self) -> list[PrivateView]:
        """A real card that they have just been told to look at."""
        return [
            self._sighting(source, where)
            for source, where, is_fresh in self._face_down()
            if is_fresh and source not in self._seen
        ]

    def blanks(self) -> list[PrivateView]:
        """For a card that the host knows nothing of, as in a turn that it missed."""
        table, number = self._view.table, sum(source.startswith("hand:") for source in self._seen)
        beside = bool(self._view.places) and table.edition.two_players == "beside"
        holders = (*table.after(self._player)[:-1], *[FACE_DOWN] * beside)
        return [self._added(f"hand:{holder}:{number}") for holder in holders if number < MOST_ADDED]

    def _added(self, source: str) -> PrivateView:
        holder = _holder(source)
        where = line("seen_beside") if holder == FACE_DOWN else line("seen_in_a_hand", player=holder)
        return self._sighting(source, where)

    def _sighting(self, source: str, where: str, told: str = "") -> PrivateView:
        card = self._seen.get(source, told)
        return PrivateView(
            SEEN + source, self._player, line("view_which_seen", where=where), choices=self._choices, picks=1,
            phone_only=True, ticked=(card,) * bool(card), where=where,
        )  # fmt: skip

    def _told(self) -> Iterator[tuple[str, str]]:
        """Those that are known to all, or that the host let them look at."""
        view = self._view
        yield from ((line("seen_face_up"), card) for card in view.deal.face_up)
        for card, turn in view.revealed.items():
            yield line("seen_revealed", turn=turn), card
        for leaver in (leaver for leaver in view.left if leaver != self._player):
            yield from ((line("seen_left", player=leaver), card) for card in view.deal.hands.get(leaver, ()))
        for place, card in view.deal.face_down.items():
            yield line("seen_hidden", place=hiding_place(view, place)), card

    def _face_down(self) -> Iterator[tuple[str, str, bool]]:
        """Real ones: each source, where it is, and whether their last suggestion came with a look at it."""
        view, edition = self._view, self._view.table.edition
        if not view.places or view.table.deal == "digital":
            return
        own = [asked for asked in view.lately.suggestions if asked.player == self._player]
        last = own[-1] if own and view.phase != "over" and is_fresh_for(view, self._player, own[-1]) else None
        if edition.two_players == "rooms":
            for room in view.places:
                where = line("seen_in_a_room", room=edition.card(room).name)
                yield f"place:{room}", where, last is not None and last.cards[2] == room
        else:
            for number, asked in enumerate(asked for asked in own if asked.unrefuted):
                yield f"beside:{number}", line("seen_beside_in", turn=asked.turn), asked is last
