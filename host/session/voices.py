"""The evening's voices: put each line down to a speaker, and learn from what comes of it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.table import Seat
from grammars.en.replies import line, listed
from host.dialogue.butler import Butler
from host.dialogue.conversation import Conversation
from host.dialogue.setup.leader import SetUp
from host.dialogue.setup.steps import named
from host.hearing.voices.roster import Roster
from host.messages import INTRODUCTION, SURE, Heard, KnownLine, LastSpeaker, Output, Say, Source, Spoke
from host.session.environment import Environment
from host.store import voices as stored

LINES_TO_CORRECT = 4
"""A tap may have been meant for a line that others have since followed."""


class Voices:
    def __init__(self, world: Environment) -> None:
        self._world, self.roster = world, Roster()
        self._people: dict[str, Seat] = {}
        self._recent: deque[tuple[LastSpeaker, Source]] = deque(maxlen=LINES_TO_CORRECT)
        self._told_of_alike = self._told_of_joining = self._forgotten = False

    def seat(self, conversation: Conversation) -> None:
        seats: Sequence[Seat] = ()
        if isinstance(conversation, Butler):
            seats = [seat for seat in conversation.view.table.seats if seat.name in conversation.view.people]
        elif isinstance(conversation, SetUp):
            seats = [seat for seat in named(conversation.step.seats) if not seat.computer]
        self._people = {seat.name: seat for seat in seats}
        self.roster.seat(seats)

    def attributed(self, source: Source) -> Source:
        weighed = self.roster.hear(source)
        if weighed.voice and not weighed.by_ear:  # a phone has told
            self._learn(Spoke(source, weighed.voice, "told"), 0)
        return weighed

    def learn(self, outputs: Sequence[Output], conversation: Conversation) -> list[Output]:
        """Returns those that are not about who spoke."""
        self.seat(conversation)
        for spoke in (output for output in outputs if isinstance(output, Spoke)):
            self._learn(spoke, conversation.view.turn if isinstance(conversation, Butler) else 0)
        return [output for output in outputs if not isinstance(output, Spoke)]

    def _learn(self, spoke: Spoke, turn: int) -> None:
        self._forgotten &= spoke.how != "introduced"
        if (said := spoke.source.voiceprint) is None or self._forgotten:
            return
        self.roster.learn(spoke.player, KnownLine(said, spoke.how, turn))
        for place, (shown, source) in enumerate(list(self._recent)):
            if source.voiceprint is said and spoke.how != "inferred":
                self._recent[place] = replace(shown, player=spoke.player), source
        if spoke.how == "introduced":
            for witness in self._world.introductions:
                witness(spoke)

    def forget(self) -> None:
        self.roster.forget()
        self._recent.clear()
        self._forgotten, self._told_of_alike = True, False

    def introduction(self, heard: Heard, reply: Sequence[Output], conversation: Conversation) -> list[Output]:
        """People can say who they are at any time, and not only at the roll call."""
        seat, source = self._people.get(heard.talk.introduces), heard.source
        is_a_newcomer = (
            not seat and heard.likeliest.intent == INTRODUCTION and isinstance(conversation, Butler)
        )
        if is_a_newcomer and not self._told_of_joining:
            self._told_of_joining = True
            return [Say(line("too_late_to_join"), "notice")]
        is_teasing = seat and source.sure_voice not in (None, seat.name)
        if not (seat and source.voiceprint) or is_teasing or any(isinstance(own, Spoke) for own in reply):
            return []
        if not self.roster.unmet(seat):
            return [Spoke(source, seat.name, "told")]
        thanks = [] if reply else [Say(line("voice_met", player=seat.name), "notice")]
        return [Spoke(source, seat.name, "introduced"), *thanks]

    def note(self, heard: Heard, reply: Sequence[Output]) -> bool:
        """Returns whether the screens have a new speaker to show."""
        source = heard.source
        is_aside = not reply and (heard.blur > SURE or source.stranger > 0.5)
        if is_aside or self._forgotten or not (source.voiceprint and self._people):
            return False
        likeliest = next((player for player, odds in source.speakers.items() if odds > 0.5), None)
        number = self._recent[-1][0].line + 1 if self._recent else 1
        self._recent.append((LastSpeaker(likeliest, number), source))
        return True

    @property
    def last_speaker(self) -> LastSpeaker | None:
        return self._recent[-1][0] if self._recent else None

    def source_of(self, number: int) -> Source | None:
        return next((source for shown, source in self._recent if shown.line == number), None)

    def warnings(self, conversation: Conversation) -> list[Output]:
        """The roll call is heard out first, so that it is said once and of everyone."""
        goes_round = isinstance(conversation, SetUp) and conversation.step.calls_the_roll
        if self._told_of_alike or goes_round or not (alike := self.roster.alike):
            return []
        self._told_of_alike = True
        return [Say(line("voices_alike", players=listed(alike)), "notice")]

    def take_up(self, game: Path) -> list[Output]:
        """Those of a game that is resumed."""
        lines = stored.load(game)
        self.roster.restore(lines or {})
        self._told_of_alike = bool(self.roster.alike)
        return [Say(line("voices_lost"), "notice")] if lines is None else []
