"""Whole evenings through the dialogue. Simulated people, who reason as fair computers do, play against computers."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from random import Random

from benchmarks.detectives import EDITIONS
from engine import dealing
from engine.deduction.facts import Fact, knowledge
from engine.detective.reasoning import Suspicions, certainty, suspicions
from engine.edition import Triple
from engine.edition_file import load_edition
from engine.game import Game
from engine.state import State
from engine.table import LEVELS, DealKind, Table, parse_seats, with_computers
from engine.views import public_event, seen_by
from host.session.environment import Environment
from host.session.event_lines import Line
from host.session.session import Session
from host.store import saves
from host.understanding.language_model import open_sorter

NAMES = ("Ann", "Bob", "Cy", "Dee", "Hal", "Frank")
WORDINGS = {
    "suggest": (
        "I suggest {0} with the {1} in the {2}", "Okay, I'm in the {2}, so let's say {0} with the {1}.",
        "Was it {0}, in the {2}, with the {1}?", "{0}. In the {2}. Has to be the {1}.",
        "I'll try {0} in the {2} with the {1}", "How about {0} with the {1} in the {2}?",
    ),
    "accuse": ("I accuse {0} with the {1} in the {2}", "Final answer: {0}, {1}, {2}."),
    "pass": ("I have none of those", "Nope.", "Nothing here.", "Sorry, can't help you.", "I've got nothing"),
    "show": ("I can show a card", "Here you go.", "Yep, I've got one.", "Have a look at this."),
    "end_turn": ("End my turn", "That's me done.", "Only a three, so I'm done.", "Next turn"),
    "correct": ("No, the {2}", "Sorry, I meant the {2}", "Wait, make that the {2}"),
    "talk": ("Is there any mustard in the kitchen?", "Pass the crisps.", "Who wants tea?", "You always do that."),
}  # fmt: skip
"""Model-written. The first of each is what a player falls back on when the host has not followed."""
MOST_ACTS = 3000
MOST_ACTS_A_TURN = 60
_sorter = cache(open_sorter)


class Family:
    def __init__(self, seed: int) -> None:
        self.rng, self.now = Random(seed), 0.0
        self.lines: list[Line] = []
        self.faults: set[str] = set()
        self.done: Counter[str] = Counter()
        table = self._table(EDITIONS[seed % len(EDITIONS)])
        places = dealing.face_down_places(table, self.rng)
        self.truth = deal = dealing.shuffle_and_deal(table, places, self.rng)
        known = dealing.known_after_a_draw(table, deal, deal.face_up) if table.deal == "draw" else deal
        self._meant: tuple[str, str, Triple | None] = ("", "", None)
        """Who spoke last, with what intent and which cards."""
        self._unheard = False
        self.session = self._session()
        self.session.begin(Game.start(table, known, self.rng.choice(table.players), places, seed=seed))

    def _table(self, name: str) -> Table:
        edition, rng = load_edition(name), self.rng
        names = rng.sample(NAMES, rng.randint(edition.min_players, len(NAMES)))
        seats = parse_seats(edition, map("{}={}".format, names, edition.ids("suspect")))
        computers = {name: rng.choice(LEVELS) for name in rng.sample(names, rng.randint(1, len(names) - 1))}
        deals: list[DealKind] = (
            ["draw", "draw", "digital"] if len(names) - len(computers) > 1 else ["digital"]
        )
        return Table(edition, with_computers(edition, seats, computers), deal=rng.choice(deals))

    def _session(self) -> Session:
        return Session(
            Environment(
                lambda: self.now, Random(0), printers=[self.lines.append, self._check_for_leaks], sorter=_sorter(),
                saving=True, has_private_screen=True,
            )
        )  # fmt: skip

    @property
    def state(self) -> State:
        assert self.session.game
        return self.session.game.state

    def play(self) -> set[str]:
        """Returns the kinds of fault that there were."""
        acts: Counter[int] = Counter()
        while self.state.phase != "over":
            acts[self.state.turn] += 1
            if acts[self.state.turn] > MOST_ACTS_A_TURN or acts.total() > MOST_ACTS:
                self.faults.add("stuck")
                break
            self._act()
            if self.rng.random() < 0.02:
                self._kill_and_resume()
        self._kill_and_resume()
        self.session.close()
        return self.faults | ({"wrong elimination"} if self.state.out else set())

    def _act(self) -> None:
        self._use_private_views()
        state, rng = self.state, self.rng
        if self.session.snapshot.question:
            self._answer_the_host()
        elif rng.random() < 0.05:
            self._say("", "talk")
        elif state.phase == "refuting" and not state.host_answers_next:
            self._answer(state.suggestions[-1].waiting[0])
        elif state.phase in ("turn", "unrefuted") and state.player in state.people:
            self._take_a_turn(state.player)
        else:
            self._wait(3)

    def _take_a_turn(self, player: str) -> None:
        if self.state.phase == "turn" and not self._unheard:
            self._wait(self.rng.uniform(14, 45))  # to roll and move
        state, rng, open_cards = self.state, self.rng, self._open_cards(player)
        if state.player != player or state.phase == "over":
            return
        if cards := certainty(open_cards):
            self._say(player, "accuse", cards)
        elif state.phase == "unrefuted" or rng.random() < 0.2:
            self._say(player, "end_turn")
        else:
            suspect, weapon, room = map(rng.choice, open_cards)
            rooms = state.table.edition.ids("room")
            room = rng.choice(rooms) if state.places and rng.random() < 0.5 else room
            slip = rng.choice(rooms) if rng.random() < 0.15 else room
            self._say(player, "suggest", (suspect, weapon, slip), pause=1)
            if slip != room and self.state.phase == "refuting":
                self.done["corrections"] += 1
                self._say(player, "correct", (suspect, weapon, room))

    def _answer(self, player: str) -> None:
        asked = self.state.suggestions[-1]
        shows = not set(asked.cards).isdisjoint(self.truth.hands[player])
        if shows and asked.player in self.state.people and self.rng.random() < 0.2:
            self.done["forgotten reports"] += 1
            self._wait(25)
            self._type(f"It's {self.state.next_after(asked.player)}'s turn")
        else:
            self._say(player, "show" if shows else "pass")

    def _answer_the_host(self) -> None:
        snapshot, (player, intent, cards) = self.session.snapshot, self._meant
        assert snapshot.question
        options = {option.intent for option in snapshot.question.options}
        if snapshot.accusation:
            theirs = intent == "accuse" and (snapshot.accusation.player, snapshot.accusation.cards) == (
                player,
                cards,
            )
            self._type("Open the envelope" if theirs else "Cancel that")
        elif "name" in options and player:
            self._type(f"It's {player}")
        elif "yes" in options and player:
            self._say(player, intent, cards, plainly=True)
        else:
            self._type("Cancel that")

    def _open_cards(self, player: str) -> Suspicions:
        """People go by what happened at the table, whatever the host was told."""
        known = knowledge(seen_by(self.state, player))
        kept = (fact for fact in known.facts if fact.source in ("face_up", "look", "saw"))
        own = Fact(player, "all", self.truth.hands[player], "hand")
        return suspicions(known.given((own, *kept, *self._true_answers(player))), "fair")

    def _true_answers(self, player: str) -> Iterator[Fact]:
        for asked in self.state.suggestions:
            for other in asked.order:
                held = tuple(card for card in asked.cards if card in self.truth.hands[other])
                if held and asked.player == player and not self.state.on_screen(asked, other):
                    yield Fact(other, "all", held[:1], "saw")
                yield (
                    Fact(other, "some", asked.cards, "show")
                    if held
                    else Fact(other, "none", asked.cards, "pass")
                )
                if held and not self.state.table.edition.everyone_shows:
                    break

    def _use_private_views(self) -> None:
        for view in self.session.conversation.private_views():
            asked = self.state.suggestion_in(int(view.id.split(":")[1]))
            offered = [value for value, _ in view.choices]
            if view.seat in self.state.computers or (
                view.id.startswith("shown") and asked and asked.player != view.seat
            ):
                self.faults.add("leak")
            if view.id.startswith("pick") and not view.phone_only:
                offered = [card for card in offered if card in self.truth.hands[view.seat]]
            if not view.phone_only:
                self.session.answer_view(view.id, view.seat, self.rng.sample(offered, min(1, len(offered))))

    def _say(
        self,
        player: str,
        intent: str,
        cards: Triple | None = None,
        *,
        pause: float = 2,
        plainly: bool = False,
    ) -> None:
        edition, before = self.state.table.edition, len(self.lines)
        wording = WORDINGS[intent][0] if plainly or self._unheard else self.rng.choice(WORDINGS[intent])
        self._meant = player, intent, cards
        self._type(wording.format(*(edition.card(card).short for card in cards or ())), pause)
        self._unheard = len(self.lines) == before and intent != "talk"

    def _type(self, text: str, pause: float = 2) -> None:
        self.done["lines"] += 1
        self.session.typed(text)
        self._wait(pause)

    def _wait(self, seconds: float) -> None:
        end = self.now + seconds
        while (deadline := self.session.deadline) is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.session.tick()
        self.now = end

    def _kill_and_resume(self) -> None:
        """Closing only lets go of the lock, as a kill does."""
        self.done["kills"] += 1
        self.session.close()
        save, saved = saves.Save.reopen(saves.saved_paths()[-1])
        kept = (public_event(event) for step in saved.game.steps for event in step)
        moves = (line for line in self.lines if line["type"] not in ("said", "refused", "turn"))
        announced = (
            {k: v for k, v in line.items() if k not in ("seq", "undoes", "replaces")} for line in moves
        )
        if saved.game.state != self.state or not all(line in kept for line in announced):
            self.faults.add("lost event")
        self.session = self._session()
        self.session.resume(save, saved)

    def _check_for_leaks(self, line: Line) -> None:
        """The host may name only the cards of the latest public moves."""
        state = self.state
        if line["type"] != "said" or state.phase == "over":
            return
        recent = state.suggestions[-len(state.table.players) :]
        named = [*(asked.cards for asked in recent), *(verdict.cards for verdict in state.verdicts)]
        public = set(state.deal.face_up).union(*named)
        for move in state.moves[-1:]:
            public |= {move.place, str(state.table.character(move.player))}
        public |= {*(self._meant[2] or ()), *state.places, "mustard", "kitchen"}
        words = f" {''.join(c if c.isalpha() else ' ' for c in line['text'])} "
        if any(f" {card.short} " in words for card in state.table.edition.cards if card.id not in public):
            self.faults.add("leak")


def evening(seed: int) -> Counter[str]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLUEHOST_HOME"] = home
        family = Family(seed)
        faults = family.play()
    winner = "won by a computer" if family.state.winner in family.state.computers else "won by a person"
    return family.done + Counter([*faults, *([winner] if family.state.winner else [])])


def measure(evenings: int, jobs: int, split: str) -> str:
    first = 0 if split == "tune" else 100_000
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        total = sum(pool.map(evening, range(first, first + evenings), chunksize=5), Counter[str]())
    faults = ("wrong elimination", "leak", "stuck", "lost event")
    counts = (f"{name}: {total[name]}" for name in dict.fromkeys((*faults, *sorted(total))))
    return f"{evenings} evenings; {', '.join(counts)}"
