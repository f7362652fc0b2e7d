"""How far the table attends to the host. One that does leaves no turn unsaid, and answers its questions."""

from collections.abc import Sequence

from host.following.scoring import Line, Option, Time
from host.messages import Cue, Heard

UNHURRIED = 5.0
"""Seconds between lines. A table that is quicker does not wait for the host."""


class Attention:
    def __init__(self) -> None:
        self.heed = 1.0
        """From 0 to 1."""
        self.ignored = 0.0
        """Roughly, how many questions in a row have gone unanswered."""
        self.voices = 0.0
        """From 0 to 1: how many of the last lines had a known speaker."""
        self.time = Time(0, 0.0)
        self._last_at: float | None = None
        self._pace = 0.0
        """From 0 to 1: how many of the last lines came quickly."""
        self._after_a_question = False
        self._voiced, self._misvoiced = 8.0, 0.3
        """Moves that came with a voice, and those whose voice seems to have been wrong. They start from a guess."""

    @property
    def attends(self) -> bool:
        return self.heed > 0.5

    @property
    def is_quick(self) -> bool:
        return self._pace > 0.5

    def line(self, heard: Heard, now: float) -> Line:
        """The silences of a table that waits for the host hide nothing, so they count for little."""
        gap, self._last_at = 3 * UNHURRIED if self._last_at is None else now - self._last_at, now
        self._pace += 0.3 * ((gap < UNHURRIED) - self._pace)
        likeliest = max(heard.source.speakers.values(), default=0)
        self.voices += 0.3 * (1 - heard.source.stranger) * (likeliest - self.voices)
        if heard.source.addressed:
            self.heed, self.ignored = (1 + self.heed) / 2, 0
        seconds = min(gap, UNHURRIED - 1) + max(0, gap - UNHURRIED + 1) * (1 - 0.9 * self.heed)
        self.time = Time(self.time.line + 1, self.time.seconds + seconds)
        line = Line(heard, self.time, self._after_a_question, self.heed, self._misvoiced / self._voiced)
        self._after_a_question = heard.talk.shows(Cue.QUESTION)
        return line

    def note(self, found: Sequence[Option]) -> None:
        """Moves in the table's own words, at a quick pace, show that it plays on by itself."""
        moves = [option for option in found if option.move.kind != "talk"]
        self.heed *= 1 - 0.25 * self._pace * sum(option.odds for option in moves if not option.act.listed)
        self.heeded(sum(option.odds for option in moves if option.act.listed))
        self.ignored *= 1 - 0.02 * sum(option.odds for option in moves)
        for option in (option for option in moves if option.act.source.voice):
            self._voiced += option.odds
            self._misvoiced += option.odds * option.own * (option.move.actor != option.act.source.voice)

    def heeded(self, odds: float = 1) -> None:
        """It has used a listed sentence."""
        self.heed += 0.15 * (1 - self.heed) * odds
        self.ignored *= 1 - odds * self.attends

    def unanswered(self) -> None:
        self.heed, self.ignored = self.heed * (1 - 0.3 * self._pace), self.ignored + 1

    def answered(self) -> None:
        self.heed, self.ignored = self.heed + 0.3 * (1 - self.heed), 0
