"""Read the slots that follow an opener: in any order, with glue, fillers and second thoughts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grammars.format.grammar import Grammar, Intent
from grammars.format.words import Word, plain
from grammars.matching.spotting import Phrases, Spotter

MAX_STRAYS = 2
PATHS_KEPT = 6


@dataclass(frozen=True)
class Frame:
    """One way to read the words so far."""

    slots: tuple[tuple[str, tuple[str, ...]], ...] = ()
    flaws: float = 0.0
    strays: int = 0
    trailing_stray: bool = False
    correcting: bool = False
    denying: bool = False

    def filled(self, slot: str, values: tuple[str, ...], flaws: float) -> "Frame":
        slots = dict(self.slots)
        if self.denying:
            slots[slot] = tuple(value for value in slots.get(slot, ()) if value not in values)
        elif self.correcting:
            slots[slot] = values
        else:
            slots[slot] = tuple(dict.fromkeys(slots.get(slot, ()) + values))
            if flaws and len(slots[slot]) > len(values):
                flaws += 1  # a blurred second value is more likely some other word
        kept = tuple((name, heard) for name, heard in slots.items() if heard)
        # After "no", all that is said again replaces what was said before.
        return Frame(kept, self.flaws + flaws, self.strays, correcting=self.correcting or self.denying)


class FrameReader:
    def __init__(self, grammar: Grammar, intent: Intent, spotter: Spotter) -> None:
        self._intent, self._spotter = intent, spotter
        self._glue = Phrases((*intent.glue, *grammar.fillers, *grammar.wake_words))
        self._corrections = Phrases(grammar.corrections)
        self._negations = Phrases(grammar.negations)
        self._never_stray = {word for phrase in grammar.never_stray for word in plain(phrase)}

    def read(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, Frame]]:
        """Yield each way to read from `start` to a stop or a comma, and where that is."""
        paths: dict[int, set[Frame]] = {start: {Frame()}}
        for place in range(start, len(words) + 1):
            frames = sorted(paths.pop(place, ()), key=lambda f: (f.flaws, -len(f.slots), repr(f)))
            for frame in frames[:PATHS_KEPT]:
                if place and words[place - 1].mark:
                    yield place, frame
                    if frame.trailing_stray and words[place - 1].ends_sentence:
                        continue
                if place < len(words):
                    for end, further in self._steps(words, place, frame):
                        paths.setdefault(end, set()).add(further)

    def _steps(self, words: Sequence[Word], place: int, frame: Frame) -> Iterator[tuple[int, Frame]]:
        for slot in self._intent.slots:
            for spot in self._spotter.spots(slot, words, place):
                yield spot.end, frame.filled(slot, spot.values, spot.flaws)
        for end in self._corrections.ends(words, place):
            yield end, replace(frame, correcting=bool(frame.slots), flaws=frame.flaws + 0.01)
        for end in self._negations.ends(words, place):
            yield end, replace(frame, denying=True)
        for end in self._glue.ends(words, place):
            yield end, replace(frame, flaws=frame.flaws + 0.02 * (end - place))  # a slot's own words win
        if frame.strays < MAX_STRAYS and words[place].text not in self._never_stray:
            yield (
                place + 1,
                replace(frame, strays=frame.strays + 1, trailing_stray=True, flaws=frame.flaws + 1.1),
            )
