"""Random evenings in which phones join, leave, reload and send any request at any moment."""

import os
import re
from collections import defaultdict
from random import Random

import pytest

from engine.edition import KINDS
from grammars.en.taps import TAPS
from host.dialogue.setup.steps import Plan
from host.session.sightings import SEEN
from tests.host.web.devices import Room
from tests.random_games import random_game, random_sentences
from tests.support import make_table

SEEDS = int(os.environ.get("SEEDS", "10"))
OF_SEATS = ("free_seat", "wrong_phone", "stand_in")
FOR_THE_LAPTOP = (
    "Butler, yes", "Yes", "No", "Free {}'s seat", "{}'s phone is dead", "Show {}'s cards", "Ready", "That's everyone",
)  # fmt: skip


class Party:
    def __init__(self, seed):
        self.rng = Random(seed)
        game = random_game(
            seed, ("digital", "hands", "draw", "digital")[seed % 4], with_computers=seed % 5 == 4
        )
        table = game.state.table
        plan = Plan(table=make_table(table.edition, len(table.players), deal=table.deal))
        self.room = Room(game if seed % 3 else None, plan)
        self.edition, self.players = table.edition, table.players
        self.phones = [self.room.phone(seat) for seat in (*table.people[1:], None, None, None)]
        self.dealt = defaultdict(set)
        """Every hand that each seat has had."""
        self.before_its_time = {}
        """By token, those that were dealt before the phone took the seat with nobody's consent."""
        self.views_checked = 0

    def step(self):
        """Returns the phone that acted, or None for the laptop and the clock, and whether it said yes."""
        rng, room, phone = self.rng, self.room, self.rng.choice(self.phones)
        player, snapshot, own = rng.choice(self.players), room.session.snapshot, phone.me or phone.view
        offered = [*own["moves"] * 4, *(move for _, group in own["more"] for move in group)]
        kinds = {"offered": 7, "any": 4, "claim": 3, "yes": 4, "view": 4, "note": 1, "typed": 2, "laptop": 5}
        (kind,) = rng.choices([*kinds, "reload", "wait", "add", "mend"], [*kinds.values(), 0.2, 1, 0.2, 2])
        sentence = next(random_sentences(snapshot.table or make_table(self.edition, 3), rng, 1))
        if kind == "laptop" and rng.random() < 0.4:
            own = room.published.laptop
            offered = [*own["moves"] * 4, *(move for _, group in own["more"] for move in group)]
            intent, slots = ("yes", {}) if own["confirming"] else self._command("offered", offered, player)
            assert room.laptop().tap(intent, **slots) in (202, 204)
            return None, False
        if kind == "laptop":
            if snapshot.seat_question and rng.random() < 0.5:
                room.say("Butler, yes", gap=3)
            room.say(rng.choice((sentence, *FOR_THE_LAPTOP)).format(player), gap=rng.choice((0, 3)))
            return None, False
        if kind == "wait":
            room.wait(rng.choice((3, 15, 60)))
            return None, False
        if kind == "reload":  # in a browser that has forgotten its cookie
            self.phones.append(room.phone())
        elif kind == "claim":
            if phone.claim(player, wrong_phone=rng.random() < 0.3) == 204:
                self.before_its_time[phone.token] = set(self.dealt[player])
                assert (phone.me["hand"], phone.me["marks"]) == ((), {})
                assert not any(view["id"].startswith("page") for view in phone.me["views"])
        elif kind == "view" and (views := snapshot.private_views):
            view = rng.choice(views)  # perhaps another seat's
            phone.answer(
                view.id, [card for card, _ in rng.sample(view.choices, min(view.picks, len(view.choices)))]
            )
        elif kind == "note":
            card = rng.choice(self.edition.ids())
            changes = {"cell": f"{card}/{player}", "mark": "no"}, {"help": "facts"}, {"inherited": "keep"}
            phone.note(**rng.choice(changes))
        elif kind == "mend":
            self._mend(phone if phone.seat else room.laptop())
            return (phone if phone.seat else None), False
        elif kind == "add":
            phone.add(player)
        elif kind == "typed":
            phone.type(sentence)
            return phone, sentence == "Yes"
        else:
            intent, slots = self._command(kind, offered, player)
            phone.tap(intent, **slots)
            return phone, intent == "yes"
        return phone, False

    def _mend(self, device):
        rng, view = self.rng, self.room.session.snapshot.view
        cards = [rng.choice((*self.edition.ids(kind), None)) for kind in KINDS]
        answers = {player: rng.random() < 0.4 for player in self.players if rng.random() < 0.4}
        turn, how = (
            rng.randint(1, max(1, view.turn if view else 1)),
            rng.choice(("change", "insert", "strike")),
        )
        device.mend(turn, rng.choice((*self.players, None)), cards, answers, how=how)

    def _command(self, kind, offered, player):
        rng = self.rng
        cards = {slot: rng.choice(self.edition.ids(slot)) for slot in KINDS}
        if kind == "offered" and offered:
            move = rng.choice(offered)
            chosen = {move["menu"][0]: rng.choice(move["menu"][1])[0]} if move["menu"] else {}
            return move["intent"], {**move["slots"], **chosen, **(cards if move["form"] else {})}
        intent = (
            "yes" if kind == "yes" else rng.choice([*TAPS, *OF_SEATS * 5, *["start_over", "play_again"] * 3])
        )
        values = cards | {
            "player": player,
            "card": rng.choice(self.edition.ids()),
            "number": "1",
            "minutes": "15",
        }
        return intent, {slot: values.get(slot, "fair") for slot in sorted(rng.choice(list(TAPS[intent])))}

    def may_see(self, seat):
        """Worked out from the whole state, and not by the filter that is under test."""
        if (game := self.room.session.game) is None:
            return set(self.room.session.conversation.hand(seat))
        state = game.state
        shown = (card for made in state.suggestions if made.player == seat for card in made.shown.values())
        looks = (state.deal.face_down[look.place] for look in state.looks if look.player == seat)
        given = state.head_starts[seat].cards if seat in state.head_starts else ()
        return {*state.deal.hands.get(seat, ()), *shown, *looks, *given}

    def check_the_cards(self, phone):
        me, room = phone.me, self.room
        self.views_checked += 1
        assert tuple(me["hand"]) not in self.before_its_time.get(phone.token, ())
        allowed = self.may_see(me["name"])
        assert set(me["hand"]) <= allowed
        owed = {view.id for view in room.session.snapshot.private_views if view.seat == me["name"]}
        assert {view["id"] for view in me["views"] if not view["id"].startswith(SEEN)} <= owed
        if not (room.session.game and room.state.table.deal == "digital"):
            return
        views = [view for view in me["views"] if view["id"].split(":")[0] not in ("place", "hint", "last")]
        texts = [text for view in views for text in view["lines"]]
        texts += (label for view in views for _, label in view["choices"])
        text = " ".join(re.sub(r" \(.*\)", "", text) for text in texts)  # where it was seen
        cards = room.state.table.edition.cards
        named = {card.id for card in cards if re.search(rf"\b{card.name}\b", text)}
        assert named <= allowed
        public = {*room.state.deal.face_up, *room.state.revealed}
        public |= {card for player in room.state.turned_up for card in room.state.deal.hands[player]}
        held = {cell.split("/")[0] for cell, mark in me["notebook"]["marks"].items() if mark["held"]}
        assert held | {card for view in me["mends"] for card in view["ticked"]} <= allowed | public

    def play(self, steps):
        session = self.room.session
        for _ in range(steps):
            for player in session.snapshot.people:
                self.dealt[player] |= {session.conversation.hand(player)} - {()}
            seats = {phone: phone.seat for phone in self.phones}
            tokens = {player: session.phones.notes(player).token for player in session.phones.held}
            stakes, dealt, game = self._stakes(), session.snapshot.dealt, session.game
            actor, said_yes = self.step()
            for player, token in tokens.items():
                if session.phones.notes(player).token != token and player in self.players and actor:
                    assert seats[actor] in (player, None), "another's phone took a seat away"
                    assert seats[actor] or player not in session.snapshot.people, "a guest took a seat away"
            for phone in self.phones:
                if phone.seat and phone.token not in (*self.before_its_time, *tokens.values()):
                    assert actor is None or (said_yes and seats[actor] == phone.seat), (
                        "seated with no consent"
                    )
                if phone.me:
                    self.check_the_cards(phone)
            public = self.room.published.public
            assert public["envelope"] is None or public["phase"] == "over"
            if actor and dealt and not seats[actor]:
                assert self._stakes() == stakes, "a guest changed the game"
            if actor and game and session.game is not game:
                assert said_yes, "one request threw the game away"

    def _stakes(self):
        session = self.room.session
        step = len(session.game.steps) if session.game else id(session.conversation.step)
        return session.conversation, step


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_phone_is_sent_a_card_or_given_a_seat_that_is_not_its_own(seed):
    party = Party(seed)
    party.play(250)
    assert party.views_checked > 0
