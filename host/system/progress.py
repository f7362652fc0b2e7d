"""Notes and progress bars, on standard error so that standard output stays clean."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def printable(text: str) -> str:
    """One line with no control characters, whatever a file or a player put in it."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def note(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(label: str, total: float, *, wanted: bool = True) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes how much is done. The bar shows only on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
    )
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not (wanted and sys.stderr.isatty()),
    ) as bar:
        task = bar.add_task(printable(label), total=total or None)
        yield lambda done: bar.update(task, completed=done)
