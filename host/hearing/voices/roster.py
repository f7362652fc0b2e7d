"""The voices that are known at this table: learn them line by line, and give the odds of who has spoken."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, compress

import numpy as np

from engine.table import Seat
from host.hearing.voices.odds import evidence, fitted, likeness
from host.hearing.voices.prints import as_arrays, pooled, pooled_but_one
from host.messages import KnownLine, Source, Voiceprint

MOST_LINES, MOST_INTRODUCTIONS = 24, 3
TRUST_BY_TURNS = (0, 0.65, 0.85, 0.93, 0.97)
"""That a voice has the right name, if it was learnt from play: by how many turns bear it out."""
TOLD_TO_BE_SURE = 3
A_PHONE_IS_RIGHT = 0.98
STRANGERS = 0.4
"""How often anyone who is not playing speaks, beside one player."""
FAINT, FAINTEST = 5, 13
"""Decibels below the players' quieter lines. Between the two, a line grows ever likelier to be from further away."""
ANOTHERS = 3.0
"""The evidence that shows a line and a voice to be two people's, or one's."""


@dataclass(eq=False, repr=False)
class _Voice:
    player: str
    lines: list[KnownLine] = field(default_factory=list)
    sound: Voiceprint | None = None
    trust: float = 0.0

    def evidence_for(self, said: Voiceprint) -> float:
        known = self.sound
        return float(evidence(said.numbers @ known.numbers, said.seconds, known.seconds)) if known else 0

    def has(self, *hows: str) -> bool:
        return any(line.how in hows for line in self.lines)


class Roster:
    """A team has a voice for each of its members."""

    def __init__(self) -> None:
        self._voices: dict[str, list[_Voice]] = {}
        self._seated: list[_Voice] = []
        self._levels: deque[float] = deque(maxlen=12)
        """Of the last lines that were surely a player's."""
        self._agreed: deque[bool] = deque(maxlen=12)
        """Whether the last lines of known speakers sounded like them. They do not if one person speaks for all."""
        self.changes = 0
        """It goes up whenever something is learnt."""

    def seat(self, people: Sequence[Seat]) -> None:
        """The voice of one who is taken off the list is not lost, as that may be taken back."""
        for seat in (seat for seat in people if seat.name not in self._voices):
            self._voices[seat.name] = [_Voice(seat.name) for _ in seat.members]
        self._seated = [voice for seat in people for voice in self._voices[seat.name]]

    def rename(self, player: str, name: str) -> None:
        """A team that gains or loses a member is learnt afresh."""
        voices = self._voices.get(player, [])
        if len(voices) == len(Seat(name).members):
            self._voices[name] = self._voices.pop(player)
            for voice in voices:
                voice.player = name

    def unmet(self, seat: Seat) -> int:
        """How many of its members have not introduced themselves."""
        return len(seat.members) - sum(voice.has("introduced") for voice in self._voices.get(seat.name, ()))

    @property
    def known(self) -> tuple[Voiceprint, ...]:
        return tuple(voice.sound for voice in self._seated if voice.sound and voice.trust)

    @property
    def alike(self) -> list[str]:
        """The players who cannot be told from some other."""
        settled = (pair for pair in self._alike() if min(voice.trust for voice in pair) > TRUST_BY_TURNS[1])
        among = {voice.player for pair in settled for voice in pair}
        return list(dict.fromkeys(voice.player for voice in self._seated if voice.player in among))

    def hear(self, source: Source) -> Source:
        """The microphone may have been moved, so how loud the players are is judged by their voices alone."""
        if (said := source.voiceprint) is None:
            return source
        below = np.percentile(self._levels, 25) - said.level if len(self._levels) > 3 else 0
        plain = self.weighed(source)
        if plain.voice:
            self._levels.append(said.level)
        return self.weighed(source, np.exp((min(below, FAINTEST) - FAINT) / 2)) if below > FAINT else plain

    def weighed(self, source: Source, further_away: float = 1) -> Source:
        """With the odds of its voice, laid over what a phone has told."""
        voices, said, phone = self._seated, source.voiceprint, source.voice
        if said is None or not self.known or (phone and source.addressed):
            return source
        usual = np.array([*(1 for _ in voices), STRANGERS * further_away])
        if phone:
            usual *= (1 - A_PHONE_IS_RIGHT) / usual.sum()
            usual[:-1] += [A_PHONE_IS_RIGHT * (voice.player == phone) for voice in voices]
        # A voice that has the wrong name is another unnamed player's or a stranger's, and its player's is unknown.
        trust = np.array([voice.trust for voice in voices])
        heard = usual[:-1] * [np.exp(voice.evidence_for(said)) if voice.sound else 0 for voice in voices]
        misnamed = heard @ (1 - trust) / ((trust < 1).sum() + 1)
        likelihoods = heard * trust + (trust < 1) * (misnamed + usual[:-1] * (1 - trust))
        shares = dict(zip(voices, likelihoods / (likelihoods.sum() + misnamed + usual[-1]), strict=True))
        if sum(shares[voice] for voice in voices if voice.player == phone) > 0.5:
            return source
        for one, other in self._alike():
            gap = (shares[one] - shares[other]) / 3
            shares[one], shares[other] = shares[one] - gap, shares[other] + gap
        odds = dict.fromkeys((voice.player for voice in voices), 0.0)
        for voice, share in shares.items():
            odds[voice.player] += float(share)
        return replace(source, speakers=odds, by_ear=True, tentative=bool(trust.max() <= TRUST_BY_TURNS[1]))

    def learn(self, player: str, line: KnownLine) -> None:
        """A line that was put down to someone else is moved."""
        said, sure = line.voiceprint, line.how != "inferred"
        if player not in self._voices:
            return
        likest = self._likest(said)
        if likest and line.how != "introduced":
            self._agreed.append(likest.player == player)
        if likest and likest.player != player and likest.trust and not sure:
            self._settle()
            return
        for voice in self._seated:
            voice.lines = [known for known in voice.lines if known.voiceprint is not said]
        if sure and likest and likest.player != player and not likest.has("introduced", "told"):
            likest.lines = []  # it had the wrong name all along
        members = self._voices[player]
        unmet = [voice for voice in members if line.how == "introduced" and not voice.has("introduced")]
        own = max(unmet or members, key=lambda voice: voice.evidence_for(said))
        if line.how == "introduced" and own.evidence_for(said) < 0:  # the name was someone else's before
            own.lines = []
        first = [known for known in own.lines if known.how == "introduced"][:MOST_INTRODUCTIONS]
        own.lines = first + [known for known in (*own.lines, line) if known not in first][-MOST_LINES:]
        self._settle()

    def forget(self) -> None:
        for voice in (voice for own in self._voices.values() for voice in own):
            voice.lines, voice.sound, voice.trust = [], None, 0
        self._agreed.clear()

    def lines(self) -> dict[str, list[list[KnownLine]]]:
        """Of each seated player's voices."""
        return {own.player: [voice.lines for voice in self._voices[own.player]] for own in self._seated}

    def restore(self, lines: Mapping[str, Sequence[Sequence[KnownLine]]]) -> None:
        for player in lines.keys() & self._voices.keys():
            for voice, own in zip(self._voices[player], lines[player], strict=False):
                voice.lines = list(own)
        self._settle()

    def _likest(self, said: Voiceprint) -> _Voice | None:
        """The voice that it is much likelier to be than any other."""
        evidences = {voice: voice.evidence_for(said) for voice in self._seated}
        *_, second, most = sorted([0, 0, *evidences.values()])
        return max(evidences, key=evidences.__getitem__) if most - second > ANOTHERS else None

    def _alike(self) -> list[tuple[_Voice, _Voice]]:
        return [
            (one, other)
            for one, other in combinations(self._seated, 2)
            if one.player != other.player and one.sound and other.sound
            and likeness(one.sound, other.sound) > fitted()["alike"]
        ]  # fmt: skip

    def _settle(self) -> None:
        """A line that is out of place among a voice's others is kept but not used: the others may be the mistakes."""
        self.changes += 1
        agreed, clashed = self._agreed.count(True), self._agreed.count(False)
        most_turns = len(TRUST_BY_TURNS) - 1 if agreed >= 3 + 3 * clashed else int(clashed <= agreed + 1)
        rough = {
            voice: pooled([line.voiceprint for line in voice.lines]) for voice in self._seated if voice.lines
        }
        for voice in self._seated:
            fitting = _fitting(voice.lines, [sound for other, sound in rough.items() if other is not voice])
            turns = min(len({line.turn for line in fitting}), most_turns)
            voice.sound = pooled([line.voiceprint for line in fitting]) if fitting else None
            named = voice.has("introduced") or sum(line.how == "told" for line in fitting) >= TOLD_TO_BE_SURE
            voice.trust = 1 if named else TRUST_BY_TURNS[turns]


def _fitting(lines: Sequence[KnownLine], rivals: Sequence[Voiceprint]) -> Sequence[KnownLine]:
    if len(lines) < 2:
        return lines
    prints = [line.voiceprint for line in lines]
    (numbers, seconds), (rest, rest_seconds) = as_arrays(prints), pooled_but_one(prints)
    own = evidence((numbers * rest).sum(axis=1), seconds, rest_seconds)
    others = [evidence(numbers @ rival.numbers, seconds, rival.seconds) for rival in rivals]
    fits = np.max([np.zeros(len(lines)), *others], axis=0) - own < ANOTHERS
    stands = [line.how == "introduced" or (line.how == "told" and len(lines) < 3) for line in lines]
    return list(compress(lines, fits | stands))
