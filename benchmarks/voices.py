"""How well real voices are told apart at a table, and what that costs."""

import time
import tracemalloc
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from benchmarks.dining_room import SEATS, DiningRoom, recoloured
from benchmarks.readers import Reader, loudest, readers
from benchmarks.scenes import CHATTER_DOWN_DB, Scenes
from engine.table import Seat
from host.audio import RATE, Samples
from host.hearing.voices.parting import changes_of_voice
from host.hearing.voices.prints import pooled, voiceprint
from host.hearing.voices.roster import Roster
from host.messages import BEYOND_DOUBT, SURE, KnownLine, Source, Voiceprint

MEASURES = ("voices", "voices-parted", "voices-cost")
LINE, WORD, TURNS = 2.5, 0.6, 5
ROOMS = {"report": range(6), "tune": range(10, 16)}
"""The model is fitted in others."""
_room = cache(DiningRoom)


class Sitting:
    """Some readers in a room. The endpointer leaves about a sixth of a second on either side of a line."""

    def __init__(self, number: int, split: str, chatter: Samples, down_db: float = CHATTER_DOWN_DB) -> None:
        self.rng, self._chatter, self._down_db = np.random.default_rng(number), chatter, down_db
        self._room, self._seats = _room(ROOMS[split][number % len(ROOMS[split])]), self.rng.permutation(SEATS)

    def some(self, people: Sequence[Reader], count: int) -> list[list[Samples]]:
        """Each one's clips, in any order."""
        chosen = (people[place] for place in self.rng.permutation(len(people))[:count])
        return [[own.clips[place] for place in self.rng.permutation(len(own.clips))] for own in chosen]

    def sound(self, *lines: tuple[int, Samples]) -> Samples:
        """Each line has its speaker's number, and follows the last with no pause."""
        margin = RATE // 6
        starts = margin + np.cumsum([0, *(len(speech) for _, speech in lines)])
        mix = np.zeros(starts[-1] + margin, np.float32)
        for (speaker, speech), start in zip(lines, starts, strict=False):
            heard = self._room.heard(recoloured(speech, self.rng), self._seats[speaker], self.rng)
            mix[start : start + len(heard)] += heard[: len(mix) - start]
        return self._room.amid_talk(mix, self._chatter, self._down_db, self.rng)

    def says(self, speaker: int, clip: Samples, seconds: float) -> Voiceprint:
        said = voiceprint(self.sound((speaker, loudest(clip, seconds))))
        assert said
        return said

    def knows(self, clips: Sequence[Sequence[Samples]], lines: int) -> list[Voiceprint]:
        """Each voice, from its first few clips."""
        return [
            pooled([self.says(number, clip, LINE) for clip in own[:lines]])
            for number, own in enumerate(clips)
        ]


def measure(name: str, options: Namespace) -> str:
    people, chatter = readers(options.speech, options.split), Scenes(options.speech, options.split).chatter
    sittings = [Sitting(number, options.split, chatter) for number in range(options.clips or 100)]
    if name == "voices-parted":
        return _parted(sittings, people)
    if name == "voices-cost":
        return _cost(sittings[0], people)
    groups = defaultdict(list, {"anyone": people})
    for reader in people:
        groups[reader.kind].append(reader)
    return "".join(
        f"\n    {kind}, of {len(own)}: {_report(sum((_table(s, own) for s in sittings), Counter[str]()))}"
        for kind, own in groups.items()
    )


def _table(sitting: Sitting, people: Sequence[Reader]) -> Counter[str]:
    """Four players, if there are so many, and an onlooker if there is anyone left over."""
    clips, roster, counts = sitting.some(people, 5), Roster(), Counter[str]()
    roster.seat([Seat(str(number)) for number in range(len(clips[:4]))])
    trials = [
        (number, seconds, sitting.says(number, clip, seconds))
        for number, own in enumerate(clips)
        for clip in own[1 + TURNS :]
        for seconds in (LINE, WORD)
    ]
    for turn in range(1 + TURNS):
        for number, own in enumerate(clips[:4]):
            said = sitting.says(number, own[turn], LINE)
            roster.learn(str(number), KnownLine(said, "inferred" if turn else "introduced", turn))
        if turn in (0, TURNS):
            counts[f"alike {turn}"] += bool(roster.alike)
            for number, seconds, said in trials:
                counts.update(_outcomes(roster.weighed(Source(voiceprint=said)), number, f"{seconds} {turn}"))
    return counts + Counter(tables=1)


def _outcomes(source: Source, speaker: int, trial: str) -> Iterator[str]:
    likeliest = max(source.speakers, key=source.speakers.__getitem__)
    if speaker == 4:
        yield from ["onlooker", *["onlooker as a player"] * bool(source.voice)]
        return
    kinds = [trial, *(str(least) for least in (SURE, BEYOND_DOUBT) if source.speakers[likeliest] > least)]
    yield from ["player", *["player as a stranger"] * (source.stranger > SURE), *kinds]
    yield from (f"{kind} right" for kind in kinds if likeliest == str(speaker))


def _report(counts: Counter[str]) -> str:
    def right(kind: object) -> str:
        return f"{counts[f'{kind} right'] / max(counts[str(kind)], 1):.1%}"

    def share(part: object, whole: str) -> str:
        return f"{counts[str(part)] / max(counts[whole], 1):.1%}"

    by_length = (
        f"{seconds} s: {right(f'{seconds} 0')} after the roll call, {right(f'{seconds} {TURNS}')} after {TURNS} turns"
        for seconds in (LINE, WORD)
    )
    by_odds = (
        f"over {least}: {share(least, 'player')} of lines, {right(least)} right"
        for least in (SURE, BEYOND_DOUBT)
    )
    return (
        f"{'; '.join((*by_length, *by_odds))}; "
        f"onlookers sure to be a player {share('onlooker as a player', 'onlooker')}, "
        f"players sure to be a stranger {share('player as a stranger', 'player')}; "
        f"tables with two alike {share('alike 0', 'tables')}, and later {share(f'alike {TURNS}', 'tables')}"
    )


def _parted(sittings: Sequence[Sitting], people: Sequence[Reader]) -> str:
    counts = {lines: Counter[object]() for lines in (0, 1, 1 + TURNS)}
    for sitting in sittings:
        clips = sitting.some(people, 4)
        known = {lines: sitting.knows(clips, lines) if lines else [] for lines in counts}
        for first, second in zip(*(own[1 + TURNS :] for own in clips[:2]), strict=True):
            alone, start = sitting.sound((0, first)), loudest(first, LINE)
            both = {
                seconds: sitting.sound((0, start), (1, loudest(second, seconds))) for seconds in (LINE, WORD)
            }
            for lines, own in counts.items():
                own.update(trials=1, false=bool(changes_of_voice(alone, known[lines])))
                for seconds, sound in both.items():
                    changes = changes_of_voice(sound, known[lines])
                    own[seconds] += any(abs(change - 1 / 6 - len(start) / RATE) < 0.3 for change in changes)
    return "".join(
        f"\n    {lines} lines known, of {own['trials']}: parted within 0.3 s of the change when {LINE} s follow "
        f"{own[LINE] / own['trials']:.1%}, when {WORD} s do {own[WORD] / own['trials']:.1%}; "
        f"one voice parted {own['false'] / own['trials']:.1%}"
        for lines, own in counts.items()
    )


def _cost(sitting: Sitting, people: Sequence[Reader]) -> str:
    """All that is done for one line, at a table of six whose voices are as full as they get."""
    clips, roster, times = sitting.some(people, 6), Roster(), []
    sounds = [[sitting.sound((number, clip)) for clip in own] for number, own in enumerate(clips)]
    roster.seat([Seat(str(number)) for number in range(6)])

    def hear(number: int, turn: int) -> None:
        changes_of_voice(sound := sounds[number][turn % 10], roster.known)
        said = voiceprint(sound)
        assert said
        roster.weighed(Source(voiceprint=said))
        roster.learn(str(number), KnownLine(said, "told", turn))

    tracemalloc.start()
    for line in range(6 * 25):
        hear(line % 6, line // 6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    for line in range(120):
        began = time.perf_counter()
        hear(line % 6, line // 6)
        times.append(1000 * (time.perf_counter() - began))
    median, most = np.percentile(times, (50, 99))
    return f"{median:.1f} ms a line (99th percentile {most:.1f}); {peak / 1e6:.1f} MB at the peak"
