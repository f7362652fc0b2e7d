"""Whether anything public in a game with witnesses depends on the envelope, once the cleared cards are fixed."""

from collections.abc import Iterator, Sequence
from random import Random
from unittest.mock import patch

from engine import events, witnesses
from engine.dealing import Deal
from engine.edition import KINDS, Edition, Triple
from engine.edition_file import BUNDLED, load_edition
from engine.game import Game
from engine.ruling import Ruling
from engine.table import Table, parse_seats
from host.messages import Wishes
from host.session.environment import Environment
from host.session.session import Session
from host.web.payloads import public

PLAYERS = ("Ann", "Bob", "Cy", "Dee", "Eve", "Frank")
MINUTES, SECONDS_A_LINE = 10, 25


def _any_cards(edition: Edition, rng: Random, but: Sequence[str] = ()) -> Triple:
    suspect, weapon, room = (rng.choice([c for c in edition.ids(kind) if c not in but]) for kind in KINDS)
    return suspect, weapon, room


def _script(table: Table, rng: Random) -> Iterator[str]:
    def cards() -> str:
        names = (table.edition.card(card).name for card in _any_cards(table.edition, rng))
        return "{} with the {} in the {}".format(*names)

    for _ in range(MINUTES * 60 // SECONDS_A_LINE // 2 + 2):
        yield f"I suggest {cards()}"
        yield rng.choice(("I can show a card", "Nobody showed a card", "Take that back"))
        yield from ("Butler, call a witness", "Yes") * (rng.random() < 0.2)
    yield from (f"{player} accuses {cards()}" for player in table.players)


def _all_that_is_public(table: Table, envelope: Triple, seed: int) -> tuple[list[object], tuple[str, ...]]:
    """Up to the opening of the envelope. With the cards that were cleared."""
    now, shown = 0.0, list[object]()
    world = Environment(lambda: now, Random(0), printers=[shown.append])
    world.style = "theatre" if seed // len(BUNDLED) % 2 else "plain"
    session, game = Session(world), Game.start(table, Deal(envelope), "Ann", seed=seed)
    session.begin(game, wishes=Wishes(MINUTES, head_starts={"Bob": 0}))
    for text in _script(table, Random(seed)):
        session.typed(text)
        end = now + (1 if "witness" in text else SECONDS_A_LINE)
        while (deadline := session.deadline) is not None and deadline <= end:
            now = max(now, deadline)
            session.tick()
        now = end
        shown.append(public(session.snapshot))
    return shown, game.state.cleared_cards


def differs(seed: int) -> bool:
    rng, edition = Random(seed), load_edition(BUNDLED[seed % len(BUNDLED)])
    table = Table(edition, parse_seats(edition, PLAYERS[: rng.randint(3, len(PLAYERS))]))
    envelope, call = _any_cards(edition, rng), witnesses.call
    shown, cleared = _all_that_is_public(table, envelope, seed)
    assert cleared

    def call_the_same(ruling: Ruling, *, asked: bool) -> None:
        call(trial := Ruling(ruling.state), asked=asked)  # for any refusal
        card = (*cleared, trial.state.cleared_cards[-1])[min(len(cleared), len(ruling.state.cleared))]
        ruling.add(events.Cleared(card, ruling.state.turn, asked))

    with patch.object(witnesses, "call", call_the_same):
        other = _any_cards(edition, rng, but=(*cleared, *envelope))
        return _all_that_is_public(table, other, seed)[0] != shown
