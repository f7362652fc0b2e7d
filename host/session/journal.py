"""Keep one game's save up to date."""

from datetime import datetime

from engine.game import Game
from host.session.event_lines import EventLines
from host.session.phones import Phones
from host.store.records import Record
from host.store.saves import Save


class Journal:
    def __init__(self, game: Game, save: Save, saved_steps: int = 0) -> None:
        self.save, self._game, self._saved_steps = save, game, saved_steps

    def write(
        self, event_lines: EventLines, phones: Phones, accuser: str | None, *, announcing: bool
    ) -> bool | None:
        """Return whether all is on the disk, or None if there was nothing to write."""
        changes = phones.take_changes(everything=not self.save.records)
        steps = tuple(self._game.steps[self._saved_steps :])
        if not (announcing or changes or steps):
            return None
        seqs = tuple(event_lines.step_seqs[self._saved_steps :])
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        self._saved_steps += len(steps)
        return self.save.append(
            Record(self.save.records, time, event_lines.seq, steps, seqs, changes, accuser)
        )
