"""`history`: list past games, or write one as a page."""

from argparse import Namespace
from pathlib import Path

from engine.errors import InputError
from engine.state import State
from host.store import saves
from host.system.progress import printable


def history(arguments: Namespace) -> int:
    if arguments.game is None:
        return _list()
    from host.web.recap_page import recap_page

    saved = saves.load(path := saves.find(arguments.game))
    if saved is None:
        raise InputError(f"{path} holds no game")
    page = arguments.output or Path(f"cluehost-{path.stem}.html")
    page.write_text(recap_page(saved.game.history(), saved.started), encoding="utf-8")
    print(printable(str(page)))
    return 0


def _list() -> int:
    paths = saves.saved_paths()
    if not paths:
        print("No games yet.")
    for number, path in enumerate(paths, 1):
        try:
            saved = saves.load(path)
        except InputError as error:
            print(printable(f"{number:3}  {error}"))
            continue
        if saved:
            print(printable(f"{number:3}  {saved.started:%Y-%m-%d %H:%M}  {_summary(saved.game.state)}"))
    return 0


def _summary(state: State) -> str:
    edition = state.table.edition
    players = ", ".join(
        f"{seat.name} ({edition.card(seat.character).name})" if seat.character else seat.name
        for seat in state.table.seats
    )
    ending = f"{state.winner or 'nobody'} won" if state.phase == "over" else "unfinished"
    return f"{edition.name}  {players}  {ending}"
