"""`history`: list past games, or write one as a page."""

from argparse import Namespace
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from engine.errors import InputError
from engine.state import State
from host.dialogue.narration.naming import winners_called
from host.store import saves
from host.system.models import is_a_full_disk
from host.system.progress import printable


def history(arguments: Namespace) -> int:
    if arguments.game is None:
        return _list()
    from host.web.recap_page import recap_page

    saved = saves.load(path := saves.find(arguments.game))
    if saved is None:
        raise InputError(f"{path} holds no game")
    page = arguments.output or Path(f"cluehost-{path.stem}.html")
    _write(page, recap_page(saved.game.history(), saved.started))
    print(printable(str(page)))
    return 0


def _write(page: Path, text: str) -> None:
    """Whole or not at all, unless it is a device, a pipe or a link."""
    is_a_stream = page.is_symlink() or (page.exists() and not page.is_file())
    draft = page if is_a_stream else page.with_name(f".{page.name}.part")
    try:
        draft.write_text(text, encoding="utf-8")
        if not is_a_stream:
            draft.replace(page)
    except OSError as error:
        if not is_a_stream:
            with suppress(OSError):
                draft.unlink()
        raise InputError(
            f"cannot write {page}: {'the disk is full' if is_a_full_disk(error) else error.strerror}"
        ) from None


def _list() -> int:
    paths = saves.saved_paths()
    if not paths:
        print("No games yet.")
    games, wins = Counter[str](), Counter[str]()
    for number, path in enumerate(paths, 1):
        try:
            saved = saves.load(path)
        except InputError as error:
            print(printable(f"{number:3}  {error}"))
            continue
        if saved:
            print(printable(f"{number:3}  {saved.started:%Y-%m-%d %H:%M}  {_summary(saved.game.state)}"))
        if saved and (state := saved.game.state).phase == "over":
            games.update(_credited(state, state.table.players))
            wins.update(_credited(state, state.winners))
    if games:
        width = max(map(len, ("Player", *games)))
        print(f"\n{'Player':{width}}  Games  Wins")
        for name in sorted(games, key=lambda name: (-wins[name], games[name], name)):
            print(printable(f"{name:{width}}  {games[name]:5}  {wins[name]:4}"))
    return 0


def _credited(state: State, players: Collection[str]) -> list[str]:
    """Each member of a team counts. A seat that a computer took over counts for nobody."""
    seats = (seat for seat in state.table.seats if seat.name in players and seat.name not in state.taken_over)
    return [
        f"{name[:1].upper()}{name[1:]}{' (computer)' * bool(s.computer)}" for s in seats for name in s.members
    ]


def _summary(state: State) -> str:
    edition = state.table.edition
    players = ", ".join(
        f"{seat.name} ({edition.card(seat.character).name})" if seat.character else seat.name
        for seat in state.table.seats
    )
    winner = winners_called(state) or "nobody"
    ending = f"{winner} won" if state.phase == "over" else "unfinished"
    return f"{edition.name}  {players}  {ending}"
