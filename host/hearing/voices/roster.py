"""The voices that are known at this table: learn them line by line, and give the odds of who has spoken."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from engine.table import Seat
from host.audio import Samples
from host.hearing.voices.network import unit
from host.hearing.voices.odds import evidence, fitted
from host.messages import BEYOND_DOUBT, KnownLine, Source, Voiceprint

MOST_LINES = 24
LONGEST_LINE = 3.0
"""Seconds. A longer one counts for no more, so that one mistake cannot outweigh the rest."""
TRUST_BY_TURNS = (0, 0, 0.85, 0.93, 0.97)
"""In a voice that only the order of play has given a name, by how many turns bear it out. It is never beyond doubt."""
A_PHONE_IS_RIGHT = 0.98
ANOTHERS = 5.0
"""The evidence by which a line must be nearer to another voice to be left out of its own."""


class Sound(NamedTuple):
    numbers: Samples
    seconds: float

    def evidence_for(self, said: "Voiceprint | Sound") -> float:
        return float(evidence(said.numbers @ self.numbers, said.seconds, self.seconds))


def sound_of(prints: Sequence[Voiceprint]) -> Sound:
    weights = np.array([min(own.seconds, LONGEST_LINE) for own in prints])
    return Sound(unit(weights @ np.array([own.numbers for own in prints])), float(weights.sum()))


def _sound_of(lines: Sequence[KnownLine]) -> Sound | None:
    return sound_of([line.voiceprint for line in lines]) if lines else None


@dataclass(eq=False, repr=False)
class _Voice:
    player: str
    lines: list[KnownLine] = field(default_factory=list)
    sound: Sound | None = None
    trust: float = 0.0

    def evidence_for(self, said: Voiceprint | Sound) -> float:
        return self.sound.evidence_for(said) if self.sound else 0

    def has(self, *hows: str) -> bool:
        return any(line.how in hows for line in self.lines)


class Roster:
    """A team has a voice for each of its members."""

    def __init__(self) -> None:
        self._voices: dict[str, list[_Voice]] = {}
        self._seated: list[_Voice] = []
        self.changes = 0
        """It goes up whenever something is learnt."""

    def seat(self, people: Sequence[Seat]) -> None:
        """The voice of one who is taken off the list is not lost, as that may be taken back."""
        for seat in (seat for seat in people if seat.name not in self._voices):
            self._voices[seat.name] = [_Voice(seat.name) for _ in seat.members]
        self._seated = [voice for seat in people for voice in self._voices[seat.name]]

    def unmet(self, seat: Seat) -> int:
        """How many of its members have not introduced themselves."""
        return len(seat.members) - sum(voice.has("introduced") for voice in self._voices.get(seat.name, ()))

    def weighed(self, source: Source) -> Source:
        """With the odds of its voice, laid over what a phone has told."""
        voices, said = self._seated, source.voiceprint
        if said is None or not any(voice.trust for voice in voices) or (source.speakers and source.addressed):
            return source
        logs = np.array([*(voice.evidence_for(said) for voice in voices), 0])  # the last is a stranger
        if phone := source.voice:
            rest = (1 - A_PHONE_IS_RIGHT) / len(voices)
            logs += np.log([*(A_PHONE_IS_RIGHT if voice.player == phone else rest for voice in voices), rest])
        shares = np.exp(logs - logs.max())
        shares = dict(zip(voices, shares / shares.sum(), strict=False))
        if phone and max(shares, key=shares.__getitem__).player == phone:
            return source
        for one, other in self._alike():
            gap = (shares[one] - shares[other]) / 3
            shares[one], shares[other] = shares[one] - gap, shares[other] + gap
        spare = sum(share * (1 - voice.trust) for voice, share in shares.items() if voice.sound) / len(voices)
        odds = dict.fromkeys((voice.player for voice in voices), 0.0)
        for voice, share in shares.items():
            odds[voice.player] += float(share * (voice.trust if voice.sound else 1) + spare)
        return replace(source, speakers=odds, by_ear=True)

    @property
    def alike(self) -> list[str]:
        """The players who cannot be told from some other."""
        among = {voice.player for pair in self._alike() for voice in pair}
        return list(dict.fromkeys(voice.player for voice in self._seated if voice.player in among))

    def _alike(self) -> list[tuple[_Voice, _Voice]]:
        return [
            (one, other)
            for one, other in combinations((voice for voice in self._seated if voice.trust), 2)
            if one.player != other.player and one.sound and other.sound
            and likeness(one.sound, other.sound) > fitted()["alike"]
        ]  # fmt: skip

    def learn(self, player: str, line: KnownLine) -> None:
        """A line that was put down to someone else is moved."""
        said = line.voiceprint
        odds = self.weighed(Source(voiceprint=said))
        if player not in self._voices or (line.how == "inferred" and odds.voice not in (None, player)):
            return
        for voice in self._seated:
            voice.lines = [known for known in voice.lines if known.voiceprint is not said]
            misnamed = voice.player != player and voice.evidence_for(said) > np.log(1 / (1 - BEYOND_DOUBT))
            if misnamed and line.how != "inferred" and not voice.has("introduced", "told"):
                voice.lines = []
        members = self._voices[player]
        unmet = [voice for voice in members if line.how == "introduced" and not voice.has("introduced")]
        own = max(unmet or members, key=lambda voice: voice.evidence_for(said))
        if line.how == "introduced" and own.evidence_for(said) < 0:  # the name was someone else's before
            own.lines = []
        introduced = [known for known in own.lines if known.how == "introduced"][:3]
        own.lines = (
            introduced + [known for known in (*own.lines, line) if known not in introduced][-MOST_LINES:]
        )
        self._settle()

    def lines(self) -> dict[str, list[list[KnownLine]]]:
        """Of each seated player's voices."""
        return {
            seated.player: [voice.lines for voice in self._voices[seated.player]] for seated in self._seated
        }

    def restore(self, lines: Mapping[str, Sequence[Sequence[KnownLine]]]) -> None:
        for player in lines.keys() & self._voices.keys():
            for voice, own in zip(self._voices[player], lines[player], strict=False):
                voice.lines = list(own)
        self._settle()

    def _settle(self) -> None:
        """A line that is out of place among a voice's others is kept but not used: the others may be the mistakes."""
        self.changes += 1
        rough = {voice: _sound_of(voice.lines) for voice in self._seated}
        for voice in self._seated:
            rivals = [sound for other, sound in rough.items() if other is not voice and sound and other.trust]
            fitting = [line for line in voice.lines if _fits(line, voice.lines, rivals)]
            turns = len({line.turn for line in fitting})
            voice.sound = _sound_of(fitting)
            named = any(line.how != "inferred" for line in fitting)
            voice.trust = 1 if named else TRUST_BY_TURNS[min(turns, len(TRUST_BY_TURNS) - 1)]


def likeness(one: Voiceprint | Sound, other: Voiceprint | Sound) -> float:
    """The cosine of two voices, as it would be if there were no end of either."""
    blur = fitted()["blur"]
    return float(one.numbers @ other.numbers * np.sqrt((1 + blur / one.seconds) * (1 + blur / other.seconds)))


def _fits(line: KnownLine, lines: Sequence[KnownLine], rivals: Sequence[Sound]) -> bool:
    rest = _sound_of([other for other in lines if other is not line])
    if rest is None or line.how == "introduced" or (line.how == "told" and len(lines) < 3):
        return True
    anothers = max([0, *(rival.evidence_for(line.voiceprint) for rival in rivals)])
    return anothers - rest.evidence_for(line.voiceprint) < ANOTHERS
