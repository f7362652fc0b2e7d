"""Keep one game's save up to date, and its players' voices beside it until it ends."""

from datetime import datetime

from engine.game import Game
from host.dialogue.butler import Butler
from host.dialogue.private import Dismissed
from host.hearing.voices.roster import Roster
from host.session.event_lines import EventLines
from host.session.phones import Phones
from host.store import voices
from host.store.records import Record
from host.store.saves import Save


class Journal:
    def __init__(self, game: Game, save: Save, saved_steps: int = 0) -> None:
        self.save, self._game, self._saved_steps = save, game, saved_steps
        self._dismissed: Dismissed | None = None
        self._voices_kept: int | None = None
        """How much had been learnt when they were last written."""

    def write(
        self, event_lines: EventLines, phones: Phones, butler: Butler, *, announcing: bool
    ) -> bool | None:
        """Return whether all is on the disk, or None if there was nothing to write."""
        if self._game.state.phase == "over":  # first, so that no crash can leave them behind
            self.delete_voices()
        changes = phones.take_changes(everything=not self.save.records)
        steps = tuple(self._game.steps[self._saved_steps :])
        closed = butler.dismissed
        dismissed = None if closed == self._dismissed else tuple(sorted(closed))
        if not (announcing or changes or steps or dismissed is not None):
            return None
        seqs = tuple(event_lines.step_seqs[self._saved_steps :])
        time = datetime.now().astimezone().isoformat(timespec="seconds")
        self._saved_steps, self._dismissed = self._saved_steps + len(steps), closed
        return self.save.append(
            Record(
                self.save.records,
                time,
                event_lines.seq,
                steps,
                seqs,
                changes,
                butler.accuser,
                butler.paused,
                dismissed,
            )
        )

    def keep_voices(self, roster: Roster) -> None:
        is_news = self._voices_kept != roster.changes and any(map(any, roster.lines().values()))
        if is_news and self.save.path and self._game.state.phase != "over":
            voices.keep(self.save.path, roster.lines())
            self._voices_kept = roster.changes

    def delete_voices(self) -> None:
        """They stay in memory until the host stops, for a verdict that is overturned or for another game."""
        if self.save.path:
            voices.delete(self.save.path)
        self._voices_kept = None
