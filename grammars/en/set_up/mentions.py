"""Find the characters, computers and people in a line of the set-up, and mask them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from engine.edition import TITLES
from engine.edition_file import load_edition
from grammars.en.clue import clue_grammar
from grammars.en.meanings import nicknamed
from grammars.en.set_up import part, phrases
from grammars.format.grammar import Grammar
from grammars.format.words import CONJUNCTION, Word, plain
from grammars.matching.clause_features import Span
from grammars.matching.mentions import Masked, Mention, apart, masked
from grammars.matching.parser import MAX_WORDS
from grammars.matching.spotting import FLAW_OF_A_HOMOPHONE, Phrases, Spotter
from grammars.matching.written import Written, written

PERSON, CHARACTER, COMPUTER = "person", "character", "computer"
"""The values of a character are its card and any box that it tells of. Those of a computer are its count."""
PRONOUNS = ("speaker", "one_other", "others")
MISHEARD, LONG_WORD = 0.75, 6
"""The flaws that a title, or a capital and so many letters, can make up for. "Gran" is no Green."""
_TITLES = frozenset(plain(title)[0] for title in TITLES)


class Finder:
    def __init__(self, grammar: Grammar) -> None:
        telltales = {
            f"{card.text()} {box.text()}": tuple(own.texts())
            for box, cards in part("telltales").pairs()
            for card, own in cards.pairs()
        }
        own = _suspects(grammar)
        # A family may change its mind about the box, or be yet to name it.
        boxes = (clue_grammar(load_edition(box), ()) for box in ("classic", "cluedo"))
        taken = {plain(name) for names in own.values() for name in names}  # its own pawn may be called Red
        usual = {
            card: tuple(name for name in names if plain(name) not in taken)
            for box in boxes
            for card, names in _suspects(box).items()
        }
        self._characters = Spotter(
            replace(grammar, lists={CHARACTER: telltales | usual | own}, name_lists=())
        )
        first = {
            plain(name)[0] for names in (telltales | usual | own).values() for name in names if plain(name)
        }
        self._first_words = first.union(*(grammar.sounds_like.get(word, ()) for word in first))
        more = {level.text(): tuple(own.texts()) for level, own in part("levels").pairs()}
        self._levels = {name: Phrases((*own, *more[name])) for name, own in grammar.lists["level"].items()}
        self._counts = {plain(said.text()): count.text() for said, count in part("counts").pairs()}
        everyday = set(map(plain, (*grammar.never_stray, *grammar.small_words, *grammar.hedges)))
        names = (name for player in grammar.lists["name"] for name in player.split("+"))
        self._seated = Phrases(name for name in names if plain(name) not in everyday)

    def known(self, line: Written) -> list[Mention]:
        """All but the people."""
        found = apart([*self._computers(line), *self._suspects(line)])
        longer = [seated for seated in self._players(line) if any(_holds(seated, other) for other in found)]
        return [mention for mention in found if not any(map(mention.overlaps, longer))]

    def _players(self, line: Written) -> list[Mention]:
        places = range(len(line.words))
        return apart(
            Mention(PERSON, (), at, end) for at in places for end in self._seated.ends(line.words, at)
        )

    def surely_people(self, line: Written, known: Sequence[Mention]) -> list[Mention]:
        named = (at for at, word in enumerate(line.words) if word.text in phrases("computers"))
        # "And is Scarlett" was "Ann is Scarlett".
        is_cast = [word.text for word in line.words[:2]] == [CONJUNCTION, "is"] and any(
            mention.start == 2 for mention in known
        )
        people = [*self._players(line), *(Mention(PERSON, (), at, at + 1) for at in (*named, *[0] * is_cast))]
        return [person for person in people if not any(map(person.overlaps, known))]

    def parted(self, line: Written, name: Span) -> list[Span]:
        """ "Call Elizabeth Liz" has two names, if Elizabeth is playing."""
        start, end = name
        is_renamed = start > 0 and line.words[start - 1].text in phrases("renames")
        cut = max(self._seated.ends(line.words, start), default=end)
        return [(start, cut), (cut, end)] if is_renamed and cut < end else [name]

    def levels_of(self, entry: str) -> list[str]:
        """If an entry of a plain list is "two easy computers" or the like. A level that is not given is empty."""
        line = written(entry, MAX_WORDS)
        whole = (m for m in self._computers(line) if m.end - m.start == len(line.words))
        return [self.level_in(line.words) for mention in whole for _ in range(int(mention.values[0] or 1))]

    def is_several(self, computers: Sequence[Word]) -> bool:
        return computers[-1].text.endswith("s")

    def level_in(self, words: Sequence[Word]) -> str:
        """The first, as in "easy, not hard"."""
        first = min(self._levels, key=lambda level: self._levels[level].first_in(words))
        return first if self._levels[first].any_in(words) else ""

    def _suspects(self, line: Written) -> Iterator[Mention]:
        for start, word in enumerate(words := line.words):
            is_long = len(word.text) >= LONG_WORD and line.between(start, start + 1).istitle()
            could_begin_one = is_long or word.text in self._first_words
            for spot in self._characters.spots(CHARACTER, words, start) if could_begin_one else ():
                count, is_unbroken = spot.end - start, not any(w.mark for w in words[start : spot.end - 1])
                is_plain = is_long if count == 1 else count == 2 and word.text in _TITLES
                if is_unbroken and spot.flaws <= (MISHEARD if is_plain else FLAW_OF_A_HOMOPHONE):
                    # A title that is heard is worth more than the spelling of the rest.
                    flaws = 0 if word.text in _TITLES else spot.flaws
                    yield Mention(CHARACTER, tuple(spot.values[0].split()), start, spot.end, flaws)

    def _computers(self, line: Written) -> Iterator[Mention]:
        texts = [word.text for word in line.words]
        for place in (place for place, text in enumerate(texts) if text in phrases("computers")):
            end = (
                place + 1 + any(text in phrases("after_a_computer") for text in texts[place + 1 : place + 2])
            )
            start = place - bool(place and self.level_in(line.words[place - 1 : place]))
            counted = [at for at in range(max(0, start - 3), start) if tuple(texts[at:start]) in self._counts]
            count = self._counts[tuple(texts[counted[0] : start])] if counted else ""
            stands_alone = not place or line.words[place - 1].mark or texts[place - 1] == CONJUNCTION
            # "Ann, Bob and Computer" may be three people.
            if not (stands_alone and end == place + 1 and line.between(place, end) == "Computer"):
                yield Mention(COMPUTER, (count,), min(counted, default=start), end)


finder_for = lru_cache(maxsize=2)(Finder)


def with_masks(line: Written, known: Sequence[Mention], names: Sequence[Span]) -> Masked:
    """A pronoun is a mention of a person too, but keeps its word."""
    people = [Mention(PERSON, (line.between(*span),), *span) for span in names]
    pronouns = (
        Mention(PERSON, (kind, ""), place, place + 1)
        for kind in PRONOUNS
        for place, word in enumerate(line.words)
        if word.text in phrases(kind)
    )
    shown = masked(line.words, sorted(apart([*known, *pronouns, *people]), key=lambda mention: mention.start))
    words = (
        line.words[shown.mentions[place].start]
        if place in shown.mentions and pronoun(shown.mentions[place])
        else word
        for place, word in enumerate(shown.words)
    )
    return Masked(tuple(words), shown.mentions)


def follows_an_article(line: Written, place: int) -> bool:
    before = line.words[place - 1] if place else Word("")
    return before.text in phrases("articles") and not before.mark


def pronoun(mention: Mention) -> str:
    """Its kind, if it is one."""
    return mention.values[0] if mention.source == PERSON and mention.values[1:] else ""


def _suspects(grammar: Grammar) -> dict[str, tuple[str, ...]]:
    return dict(nicknamed(grammar.lists["character"]))


def _holds(name: Mention, other: Mention) -> bool:
    """A player may be called Mr Robot, or Tom Green."""
    return name.overlaps(other) and name.end - name.start > other.end - other.start
