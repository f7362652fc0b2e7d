"""The evening's voices: put each line down to a speaker, learn from what comes of it, and keep what is learnt."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.table import Seat
from grammars.en.replies import line, listed
from host.hearing.voices.roster import Roster
from host.messages import Heard, KnownLine, LastSpeaker, Output, Say, Source, Spoke
from host.session.environment import Environment
from host.store import voices as stored

LINES_TO_CORRECT = 4
"""A tap may have been meant for a line that others have since followed."""


class Voices:
    def __init__(self, world: Environment) -> None:
        self._world, self.roster = world, Roster()
        self._people: dict[str, Seat] = {}
        self._recent: deque[tuple[LastSpeaker, Source]] = deque(maxlen=LINES_TO_CORRECT)
        self._told_of_alike = False
        self._kept: tuple[Path, int] | None = None
        """The game that they were last written for, and how much had been learnt by then."""

    def seat(self, people: Sequence[Seat]) -> None:
        self._people = {seat.name: seat for seat in people}
        self.roster.seat(people)

    def attributed(self, source: Source) -> Source:
        weighed = self.roster.hear(source)
        if source.voiceprint and weighed.voice and not weighed.by_ear:  # a phone has told
            self.roster.learn(weighed.voice, KnownLine(source.voiceprint, "told"))
        return weighed

    def learn(self, spoke: Spoke, turn: int) -> None:
        if (said := spoke.source.voiceprint) is None:
            return
        self.roster.learn(spoke.player, KnownLine(said, spoke.how, turn))
        for place, (shown, source) in enumerate(list(self._recent)):
            if source.voiceprint is said and spoke.how != "inferred":
                self._recent[place] = replace(shown, player=spoke.player), source
        if spoke.how == "introduced":
            for witness in self._world.introductions:
                witness(spoke)

    def introduction(self, heard: Heard, reply: Sequence[Output]) -> list[Output]:
        """People can say who they are at any time, and not only at the roll call."""
        seat, source = self._people.get(heard.talk.introduces), heard.source
        if not (seat and source.voiceprint) or any(isinstance(output, Spoke) for output in reply):
            return []
        if not self.roster.unmet(seat):
            return [Spoke(source, seat.name, "told")]
        if source.sure_voice not in (None, seat.name):  # someone is teasing
            return []
        thanks = [] if reply else [Say(line("voice_met", player=seat.name), "notice")]
        return [Spoke(source, seat.name, "introduced"), *thanks]

    def note(self, heard: Heard) -> bool:
        """Returns whether the screens have a new speaker to show."""
        source = heard.source
        if not (source.voiceprint and source.speakers and heard.blur < 0.9) or source.stranger > 0.9:
            return False
        likeliest = max(source.speakers, key=source.speakers.__getitem__)
        number = self._recent[-1][0].line + 1 if self._recent else 1
        self._recent.append(
            (LastSpeaker(likeliest if source.speakers[likeliest] > 0.5 else None, number), source)
        )
        return True

    @property
    def last_speaker(self) -> LastSpeaker | None:
        return self._recent[-1][0] if self._recent else None

    def source_of(self, number: int) -> Source | None:
        return next((source for shown, source in self._recent if shown.line == number), None)

    def warnings(self) -> list[Output]:
        if self._told_of_alike or not (alike := self.roster.alike):
            return []
        self._told_of_alike = True
        return [Say(line("voices_alike", players=listed(alike)), "notice")]

    def take_up(self, game: Path) -> list[Output]:
        """Those of a game that is resumed."""
        lines = stored.load(game)
        self.roster.restore(lines or {})
        self._told_of_alike, self._kept = bool(self.roster.alike), (game, self.roster.changes)
        return [Say(line("voices_lost"), "notice")] if lines is None else []

    def keep_with(self, game: Path) -> None:
        if self._kept != (game, self.roster.changes) and any(
            map(any, (lines := self.roster.lines()).values())
        ):
            if self._kept is None:
                stored.delete_orphans()
            stored.keep(game, lines)
            self._kept = game, self.roster.changes

    def delete_from(self, game: Path) -> None:
        """They stay in memory until the host stops, for a verdict that is overturned or for another game."""
        stored.delete(game)
        self._kept = None
