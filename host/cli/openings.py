"""Work out from the flags how an evening starts. Bad input is refused here, before any device is opened."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from engine.edition_file import load_edition
from engine.errors import InputError
from engine.table import DealKind, Mode, Table, parse_seats
from host.dialogue.setup.deals import dealable
from host.dialogue.setup.questions import Plan, set_up
from host.scenarios.scenario import load_scenario
from host.session.session import Session
from host.store import saves
from host.store.saves import Save
from host.store.settings import Memory
from host.system.progress import note

Opening = Callable[[Session], None]


def new_game(arguments: Namespace, mode: Mode, memory: Memory, *, offer_resume: bool = True) -> Opening:
    if arguments.setup:
        if arguments.players is not None or arguments.edition:
            raise InputError(
                "--setup gives the players and the edition, so leave out --players and --edition"
            )
        scenario = load_scenario(arguments.setup)
        game = scenario.hosted_as(mode if mode == "check" else None, arguments.deal, Random()).game()
        return lambda session: session.begin(game)
    last = memory.settings.table
    deal: DealKind = arguments.deal or "draw"
    edition = load_edition(arguments.edition) if arguments.edition is not None else None
    table = None
    if arguments.players is not None:
        edition = edition or (last.edition if last else load_edition("clue"))
        table = Table(edition, parse_seats(edition, split_players(arguments.players)), mode, deal)
        if not dealable(table):
            raise InputError(
                "the hands deal is not for games with face-down cards; use --deal draw or digital"
            )
    unfinished = _offer() if offer_resume else None
    plan = Plan(mode, deal, edition, table, last, unfinished.game.state.table.players if unfinished else ())

    def begin(session: Session) -> None:
        if unfinished:
            session.world.errands["resume"] = lambda: session.resume(*Save.reopen(unfinished.path))
        session.set_up(set_up(plan, session.world.rng))

    return begin


def saved_game(arguments: Namespace) -> Opening:
    save, saved = Save.reopen(saves.find(arguments.game) if arguments.game else _last_unfinished())
    if arguments.players or arguments.edition or arguments.deal or arguments.setup:
        note("A resumed game keeps its own players, edition and deal.")
    return lambda session: session.resume(save, saved)


def split_players(text: str) -> list[str]:
    return [entry for entry in text.split(",") if entry.strip()]


def _last_unfinished() -> Path:
    for path in reversed(saves.saved_paths()):
        if (saved := saves.load(path)) and saved.game.state.phase != "over":
            return path
    raise InputError("there is no unfinished game to resume")


def _offer() -> saves.SavedGame | None:
    """Only the latest game is offered: the table has already turned down any before it."""
    for path in saves.saved_paths()[-1:]:
        try:
            saved = saves.load(path)
        except InputError as error:
            note(f"The last game cannot be resumed: {error}")
            return None
        with suppress(OSError):
            if saved and saved.game.state.phase != "over" and not saves.in_use(path):
                return saved
    return None
