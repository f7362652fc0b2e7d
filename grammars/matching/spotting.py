"""Find where in a run of words a phrase, or a value of a list, was said."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.fuzz import ratio

from grammars.format.grammar import Grammar, Values
from grammars.format.words import PRONOUNS, Word, likeness, plain, sound, sounds_of

MIN_LIKENESS = 0.72
CLOSE_CALL = 0.03
"""Two values whose likeness differs by less than this are both candidates."""
FLAW_OF_A_HOMOPHONE = 0.2
LEAST_SOUNDS = 4
"""Of consonants, in a name that is known by its sound alone. A shorter one sounds like many words."""
BLURRED_INITIAL = 0.85
"""The likeness of a name that is right but for its initial."""


@dataclass(frozen=True)
class Spot:
    end: int
    values: tuple[str, ...]
    """The value heard; more than one where the words fit several equally well."""
    flaws: float


class Phrases:
    """A set of fixed phrases, matched exactly."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first: dict[str, set[tuple[str, ...]]] = {}
        for phrase in filter(None, map(plain, phrases)):
            self._by_first.setdefault(phrase[0], set()).add(phrase)

    def ends(self, words: Sequence[Word], start: int) -> list[int]:
        """Where each phrase that begins at `start` ends, the longest first."""
        candidates = self._by_first.get(words[start].text, ()) if start < len(words) else ()
        found = (p for p in candidates if tuple(w.text for w in words[start : start + len(p)]) == p)
        return sorted((start + len(phrase) for phrase in found), reverse=True)

    def first_in(self, words: Sequence[Word]) -> int:
        """Where the first phrase begins; past the last word if there is none."""
        return next((place for place in range(len(words)) if self.ends(words, place)), len(words))

    def any_in(self, words: Sequence[Word]) -> bool:
        return self.first_in(words) < len(words)


class Spotter:
    """Matches the lists of one grammar, forgiving what recognisers and typists get wrong."""

    def __init__(self, grammar: Grammar) -> None:
        indexes = {name: _indexed(tuple(values.items())) for name, values in grammar.lists.items()}
        self._worded = {name: worded for name, (worded, _) in indexes.items()}
        self._phrases = {name: joined for name, (_, joined) in indexes.items()}
        rare = {
            word
            for phrases in (grammar.rare_phrases or ())[1:]
            for phrase in phrases
            for word in plain(phrase)
        }
        self._rare = {
            name: {phrase: values for phrase, values in worded.items() if rare.issuperset(phrase)}
            for name, worded in self._worded.items()
        }
        self._longest = {name: max(map(len, worded), default=0) for name, worded in self._worded.items()}
        self._meant: dict[str, set[str]] = {}
        for word, others in grammar.sounds_like.items():
            for other in others:
                self._meant.setdefault("".join(plain(other)), set()).add("".join(plain(word)))
        self._everyday = {
            word for phrase in (*grammar.small_words, *grammar.never_stray) for word in plain(phrase)
        }
        self._taken = {letters for phrases in self._phrases.values() for letters in phrases}
        self._names = {name: _Names(grammar, grammar.lists[name]) for name in grammar.name_lists}
        self._asides = {plain(phrase) for phrase in (*grammar.small_words, *grammar.fillers)}
        self._lookup = lru_cache(maxsize=4096)(self._compare)

    def spots(self, name: str, words: Sequence[Word], start: int) -> list[Spot]:
        found = []
        for end in range(start + 1, min(len(words), start + self._longest[name] + 1) + 1):
            values, flaws = self._lookup(name, heard := tuple(word.text for word in words[start:end]))
            # A pause parts two names: they are not one misheard.
            paused = any(word.mark for word in words[start : end - 1])
            if name in self._names and heard in self._asides:  # and beside a pause, "and" is only "and"
                paused = bool(words[start].mark or (start and words[start - 1].mark == ","))
            if values and not (flaws and paused):
                found.append(Spot(end, values, flaws))
            if words[end - 1].ends_sentence and len(words[end - 1].text) > 1:  # "J. R." is one name
                break
        return found

    def owners(self, name: str, words: Sequence[Word], start: int) -> list[Spot]:
        """Names with an s run on, as a typist writes "Bobs turn" and a recogniser "size turn" for Cy's."""
        found = []
        for end in range(start + 1, min(len(words), start + self._longest[name]) + 1):
            heard = tuple(word.text for word in words[start:end])
            everyday = heard[-1] in self._everyday or "".join(heard) in self._taken
            if name in self._names and not everyday and (people := self._names[name].owning(heard)):
                found.append(Spot(end, people, FLAW_OF_A_HOMOPHONE))
        return found

    def word_flaws(self, heard: str, wanted: str) -> float | None:
        """How badly one word of a template was heard, or None if it is another word."""
        if heard == wanted:
            return 0.0
        if wanted in self._meant.get(heard, ()):
            return FLAW_OF_A_HOMOPHONE
        if len(wanted) < 5 or abs(len(heard) - len(wanted)) > 2 or heard in self._everyday:
            return None
        if heard in (f"{wanted}ed", f"{wanted}d", wanted.removesuffix("s") + "ed"):
            return None  # "I suggested ..." tells of an earlier turn
        alike = likeness(heard, wanted)
        return _flaws(alike) if alike >= 0.82 else None

    def _compare(self, name: str, heard: tuple[str, ...]) -> tuple[tuple[str, ...], float]:
        phrases, letters = self._phrases[name], "".join(heard)
        names = self._names.get(name)
        if letters in phrases:
            return names.spelt(letters) if names else phrases[letters], 0.0
        for place in range(len(heard)):
            for meant in sorted(self._meant.get("".join(heard[place:]), ())):
                if (respelt := "".join(heard[:place]) + meant) in phrases:
                    return phrases[respelt], FLAW_OF_A_HOMOPHONE
        if letters in self._taken:
            return (), 0.0
        if names and (players := names.sounding_like(heard)):
            return players, FLAW_OF_A_HOMOPHONE
        if not names and (values := self._respelt(name, heard)):
            return values, 0.0
        if heard[0] in self._everyday or heard[-1] in self._everyday:
            return (), 0.0
        return names.near(heard) if names else _nearest(heard, self._worded[name])

    def _respelt(self, name: str, heard: tuple[str, ...]) -> tuple[str, ...]:
        """A recogniser has no spelling for a name that it has never met: Incendio is "in sendio" or "Incindio"."""
        letters = "".join(heard)
        for phrase, values in self._rare[name].items():
            wanted = "".join(phrase)
            is_alike = sound(letters) == sound(wanted) and ratio(letters, wanted) >= 100 * MIN_LIKENESS
            has_no_more = all(
                ratio("".join(part), wanted) < ratio(letters, wanted) for part in (heard[1:], heard[:-1])
            )
            if (
                len(sound(wanted)) >= LEAST_SOUNDS
                and has_no_more
                and (is_alike or sounds_of(heard) == sounds_of(phrase))
            ):
                return values
        return ()


@lru_cache(maxsize=64)  # the long lists are the same at every table
def _indexed(
    values: tuple[tuple[str, tuple[str, ...]], ...],
) -> tuple[dict[tuple[str, ...], tuple[str, ...]], dict[str, tuple[str, ...]]]:
    """By a phrase's words, and by its letters. A phrase that several values share leaves them all in doubt."""
    found: dict[tuple[str, ...], tuple[str, ...]] = {}
    for value, phrases in values:
        for phrase in dict.fromkeys(map(plain, phrases)):
            found[phrase] = (*found.get(phrase, ()), value)
    return found, {"".join(phrase): own for phrase, own in reversed(found.items())}


class _Names:
    """A list of people. Each answer holds all whom the words may mean, as a question costs less than a guess."""

    def __init__(self, grammar: Grammar, people: Values) -> None:
        self._people = {person: set(map(plain, phrases)) for person, phrases in people.items()}
        self._nobody = set(map(plain, (*grammar.never_stray, *grammar.corrections, *PRONOUNS)))
        self._talk = self._nobody | set(map(plain, (*grammar.fillers, *grammar.hedges)))

    def spelt(self, letters: str) -> tuple[str, ...]:
        return self._called(lambda phrase: "".join(phrase) == letters)

    def sounding_like(self, heard: tuple[str, ...]) -> tuple[str, ...]:
        if heard in self._nobody or heard[:1] in self._nobody:
            return ()
        return self._called(lambda phrase: sounds_of(phrase) == sounds_of(heard))

    def owning(self, heard: tuple[str, ...]) -> tuple[str, ...]:
        letters, sounds = "".join(heard), sounds_of(heard)
        if heard in self._talk or not sounds.endswith("s"):
            return ()
        return self._called(lambda name: f"{''.join(name)}s" == letters or f"{sounds_of(name)}s" == sounds)

    def near(self, heard: tuple[str, ...]) -> tuple[tuple[str, ...], float]:
        alike = {phrase: _name_likeness(heard, phrase) for own in self._people.values() for phrase in own}
        near = {phrase for phrase in alike if alike[phrase] >= MIN_LIKENESS}
        if heard in self._talk or not any(_sounds_near(heard, phrase) for phrase in near):
            return (), 0.0
        # Whoever shares a part of the name is in doubt too, as the rest of it was not heard well.
        parts = {part for p in near for cut in range(len(p)) for part in (p[: cut + 1], p[cut:])}
        return self._called(parts.__contains__), _flaws(max(alike.values()))

    def _called(self, fits: Callable[[tuple[str, ...]], bool]) -> tuple[str, ...]:
        return tuple(person for person, phrases in self._people.items() if any(map(fits, phrases)))


def _sounds_near(heard: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """By letters and consonants alone, "light" is near Leigh and "on" is near Jon."""
    said, meant = sounds_of(heard), sounds_of(name)
    return (len(name) > 1 or said[:1].lower() == meant[:1].lower()) and ratio(
        said, meant
    ) / 100 >= MIN_LIKENESS


def _name_likeness(heard: tuple[str, ...], name: tuple[str, ...]) -> float:
    if len(heard) == len(name) > 1 and heard[:-1] == name[:-1] and len(name[-1]) == 1:
        # An initial is misheard as another letter, or as a word that rhymes with it.
        return BLURRED_INITIAL if len(heard[-1]) == 1 or sounds_of(heard)[-1] == sounds_of(name)[-1] else 0.0
    return _phrase_likeness(heard, name)


def _phrase_likeness(heard: tuple[str, ...], wanted: tuple[str, ...]) -> float:
    letters, phrase = "".join(heard), "".join(wanted)
    if abs(len(phrase) - len(letters)) > 3:
        return 0.0
    alike = likeness(letters, phrase)
    if len(heard) > 1 and len(wanted) > 1 and heard[0] == wanted[0]:
        # A shared title does not make Dr Orchid into Dr White.
        return (alike + likeness("".join(heard[1:]), "".join(wanted[1:]))) / 2
    return alike


def _nearest(
    heard: tuple[str, ...], phrases: Mapping[tuple[str, ...], tuple[str, ...]]
) -> tuple[tuple[str, ...], float]:
    best: dict[str, float] = {}
    letters = "".join(heard)
    for wanted, values in phrases.items():
        phrase, alike = "".join(wanted), _phrase_likeness(heard, wanted)
        if alike and len(phrase) <= 4 and sound(letters) == sound(phrase) and letters[0] == phrase[0]:
            alike = max(alike, MIN_LIKENESS)  # one letter is a lot of a short word
        best |= {value: max(best.get(value, 0.0), alike) for value in values}
    top = max(best.values(), default=0.0)
    if top < MIN_LIKENESS:
        return (), 0.0
    return tuple(value for value, alike in best.items() if alike > top - CLOSE_CALL), _flaws(top)


def _flaws(alike: float) -> float:
    return 0.2 + 3 * (1 - alike)
