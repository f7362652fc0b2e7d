"""Find the values of some lists wherever they are named in free talk, and put a mask in their place."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grammars.format.grammar import Grammar, Values
from grammars.format.words import Word, plain
from grammars.matching.spotting import FLAW_OF_A_HOMOPHONE, Spotter

MOST_FLAWS = 0.9


@dataclass(frozen=True)
class Mention:
    source: str
    """The list."""
    values: tuple[str, ...]
    start: int
    end: int
    flaws: float = 0.0

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class Masked:
    words: tuple[Word, ...]
    mentions: Mapping[int, Mention]
    """By the place of its mask among the words."""


class MentionFinder:
    def __init__(
        self,
        grammar: Grammar,
        lists: Mapping[str, Values],
        people: Collection[str],
        *,
        people_first: bool = False,
    ) -> None:
        """`people` are the lists of names. The others are a set, of which a speaker names one each. With
        `people_first`, what could be either is a person, unless more of the set is named."""
        self._people, self._things = tuple(people), tuple(name for name in lists if name not in people)
        self._people_first = people_first
        self._spotter = Spotter(replace(grammar, lists=lists, name_lists=self._people))
        self._small = {plain(phrase) for phrase in (*grammar.small_words, *grammar.fillers)}
        self._everyday = {plain(phrase) for phrase in (*grammar.never_stray, *grammar.hedges)}

    def find(self, heard: Sequence[Word]) -> list[Mention]:
        found = apart(mention for mention in self._spots(heard, self._things) if not mention.flaws)
        # Alone, "lunch" is only lunch. Beside the rest of a set, it is the lounge misheard.
        lacking = [source for source in self._things if all(m.source != source for m in found)]
        if len(lacking) == 1:
            free = (m for m in self._spots(heard, lacking) if not any(map(m.overlaps, found)))
            free = (m for m in free if self._stands_as_a_thing(m, heard, found))
            found += sorted(free, key=lambda mention: mention.flaws)[:1]
        names = (mention for mention in self._spots(heard, self._people) if self._is_a_name(mention, heard))
        alone = self._people_first and len({mention.source for mention in found}) == 1
        return sorted(
            apart([*names, *found] if alone else [*found, *names]), key=lambda mention: mention.start
        )

    def _spots(self, heard: Sequence[Word], sources: Sequence[str]) -> Iterator[Mention]:
        for source in sources:
            for start in range(len(heard)):
                spotter = self._spotter
                for spot in (*spotter.spots(source, heard, start), *spotter.owners(source, heard, start)):
                    if spot.flaws <= MOST_FLAWS:
                        yield Mention(source, spot.values, start, spot.end, spot.flaws)

    def _stands_as_a_thing(self, mention: Mention, heard: Sequence[Word], others: Sequence[Mention]) -> bool:
        """The "all" of "all of you" is no hall, and the "let" of "so let us say" is no lead."""
        before = heard[mention.start - 1] if mention.start else Word("", ".")
        beside = any(mention.start == other.end or mention.end == other.start for other in others)
        after = tuple(word.text for word in heard[mention.end : mention.end + 1])
        closed = beside or heard[mention.end - 1].mark or not after
        if (before.text,) in self._small:
            return bool(closed or after in self._small)
        return bool((before.mark or beside) and closed)

    def _is_a_name(self, mention: Mention, heard: Sequence[Word]) -> bool:
        said = tuple(word.text for word in heard[mention.start : mention.end])
        if mention.flaws > FLAW_OF_A_HOMOPHONE or said in self._small:
            return False
        opens = mention.start == 0 or bool(heard[mention.start - 1].mark)
        if said in self._everyday:  # Will is called in "your go, Will", but not in "I will"
            return opens and not mention.flaws
        return not (mention.flaws and len(said) > 1)


def apart(mentions: Iterable[Mention]) -> list[Mention]:
    """Where two overlap, the better heard wins, then the longer, then the first given."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda m: (m.flaws, m.start - m.end)):
        if not any(map(mention.overlaps, kept)):
            kept.append(mention)
    return kept


def masked(heard: Sequence[Word], mentions: Sequence[Mention]) -> Masked:
    """Each mention becomes one word, such as <room>, so that what is learnt holds for any values."""
    shown: list[Word] = []
    places, done = {}, 0
    for mention in mentions:
        shown += heard[done : mention.start]
        places[len(shown)] = mention
        shown.append(Word(f"<{mention.source}>", heard[mention.end - 1].mark))
        done = mention.end
    return Masked((*shown, *heard[done:]), places)
