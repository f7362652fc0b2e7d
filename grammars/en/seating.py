"""Read who is playing from a sentence such as "Ann is Scarlet, Bob, and Professor Plum"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from engine.edition import Edition
from engine.errors import InputError
from engine.lists import split_list
from engine.table import USUAL_LEVEL
from grammars.en.clue import SPEAKER, clue_grammar
from grammars.en.introductions import introduction_in
from grammars.en.meanings import nicknamed
from grammars.format.grammar import Grammar
from grammars.format.words import CONJUNCTION, Word, number_words, plain, words
from grammars.matching.parser import parser_for
from grammars.matching.spotting import Phrases, Spot, Spotter

_ME = ("me", "myself", "i")
_ME_FIRST = re.compile(rf"^(?:{'|'.join(_ME)})(?=$|=|\+)", re.IGNORECASE)
_COUNT = re.compile(
    r"^\W*(?:(?:there|we)(?: are|['\u2019](?:re|s))\s+)?(?:just |only )?(?:the )?"
    r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten)(?: of us| players| people)?\s*(?:[,.:;!-]+|$)",
    re.IGNORECASE,
)
_PLAYS = Phrases(("is", "as", "plays", "is playing", "will be", "is the", "wants", "wants to be"))
_AS_A_TEAM = Phrases(("are a team", "as a team", "are together", "play together", "are playing together"))
_BOTH_PLAY = Phrases(("are", "are playing"))
_I_AM = r"\bI(?:['\u2019]m| am)"
_INTRODUCTION = re.compile(rf"{_I_AM} ", re.IGNORECASE)
_SECOND_INTRODUCTION = re.compile(
    rf"{_I_AM} (\w+),? and (?:{_I_AM}|I(?:['\u2019]ll| will| want to) be)", re.IGNORECASE
)
_PADDING = re.compile(
    r"^\W*(?:no\W+)?(?:also|plus|just|(?:it|there|that|this|me|my name)(?:['\u2019]s| is)|we have|we are"
    r"|players|call me|(?:yes|yeah|yep)\W+(?:and|plus))\W+"
    r"|,? (?:too|as well|please)\W*$",
    re.IGNORECASE,
)
_CAST = re.compile(r"\s*(?:\(([^()]+)\)|(?::|\s[-\u2013\u2014]|\s(?:is|as|plays)\b)\s*([^,;]+))")
"""The character in "Ann is Scarlet", "Ann (Scarlet)", "Ann: Scarlet" or "Ann - Scarlet"."""
_JOINS = re.compile(
    r"(?:(?:butler|wait|hang on|hold on|oh|sorry|please|and)\W+)*(?:(?:add|deal in) (.+?)|(.+?)"
    r"(?:(?: is| are|['\u2019]s) (?:also playing|playing (?=too|as well)|joining(?: us| in)?)"
    r"| (?:also )?wants? to (?:play|join(?: in)?)))\W*(?:too|as well|please|to the game)?",
    re.IGNORECASE,
)
_HOW_MANY = {
    **dict.fromkeys(("a", "an", "the", "another"), 1),
    **{said: count for count in range(1, 10) for said in (str(count), number_words(count))},
}
_CALLED_OUT = (
    "stop remove yes yep quiet listen look everyone everybody anyone anybody someone lovely great".split()
)


def newcomers(text: str) -> str:
    """The names in "Add Dee" or "Dee wants to play too", if it is such a line."""
    found = _JOINS.fullmatch(text.strip().rstrip(".!"))
    return found[1] or found[2] if found else ""


def own_entry(text: str, edition: Edition) -> str:
    """The entry of one who says who they are: "I'm Ann, and I'm Miss Scarlett", or "Ann, Miss Scarlett"."""
    own, as_a_list = introduction_in(text), spoken_entries(text, edition)
    characters = [entry for entry in as_a_list if _is_a_character(entry, edition)]
    if own is None:
        is_a_pair = len(as_a_list) == 2 and characters == as_a_list[1:] and CONJUNCTION not in plain(text)
        return (
            f"{as_a_list[0]}={edition.find(characters[0]).id}"
            if is_a_pair and "=" not in as_a_list[0]
            else ""
        )
    if own.is_all and not own.names[1:]:
        return "".join(spoken_entries(own.names[0], edition)[:1])
    named = parser_for(_seating_grammar(edition)).mentions(text, "suspect", whole_phrases=True) - {"me"}
    for name in own.names[: 1 + (own.names[-1].istitle() or text.islower())]:
        *first_names, last = name.split()
        entries = spoken_entries(last, edition)
        if (
            len(entries) != 1
            or _is_a_character(entries[0], edition)
            or not all(map(str.istitle, first_names))
        ):
            continue
        roles = named or {
            entry.partition("=")[2] for entry in spoken_entries(f"{last} is {own.names[-1]}", edition)
        }
        anothers = any("=" in entry and not entry.startswith(entries[0]) for entry in as_a_list)
        if len(roles) == 1 and min(roles) and not anothers:
            return " ".join((*first_names, f"{entries[0]}={min(roles)}"))
    return ""


def _is_a_character(entry: str, edition: Edition) -> bool:
    return entry in (edition.card(suspect).short for suspect in edition.ids("suspect"))


def computers_in(text: str, edition: Edition) -> tuple[str, tuple[str, ...]]:
    """The text less "and two easy computers", and the level of each. "Computer" alone is somebody's name."""
    levels = {word: level for level, own in clue_grammar(edition, ()).lists["level"].items() for word in own}
    pattern = re.compile(
        rf"(?:,? (?:and|&|against|versus) |[,;] |^)\s*({'|'.join(_HOW_MANY)}) (?:({'|'.join(levels)}) )?"
        r"computers?(?: players?)?\b(?=\W*$|[,;]| and | & )",
        re.IGNORECASE,
    )
    found = [
        levels.get(level.lower(), USUAL_LEVEL)
        for count, level in pattern.findall(text)
        for _ in range(_HOW_MANY[count.lower()])
    ]
    return pattern.sub("", text).lstrip(",;. ") if found else text, tuple(found)


def gives_a_count(text: str) -> bool:
    return bool(_COUNT.match(text))


def _seating_grammar(edition: Edition) -> Grammar:
    """People choose a character by the colour of its pawn."""
    grammar = clue_grammar(edition, ())
    return replace(grammar, lists={**grammar.lists, "suspect": nicknamed(grammar.lists["suspect"])})


def _unpadded(text: str) -> str:
    return _PADDING.sub("", _COUNT.sub("", text))


def listed_entries(text: str, edition: Edition) -> list[str]:
    """Of what can only be names. Every comma and every "and" parts two, as the host reads the list back."""
    suspects = _seating_grammar(edition).lists["suspect"]
    nicknames = {plain(name): card for card, names in suspects.items() for name in names}

    def as_entry(cast: re.Match[str]) -> str:
        with suppress(InputError):
            said = cast[1] or cast[2]
            return f"={edition.find(nicknames.get(plain(said), said), 'suspect').id}"
        return cast[0]

    return [_CAST.sub(as_entry, name) for name in split_list(text)]


def typed_entries(text: str, edition: Edition) -> list[str]:
    """A list keeps its names as they were typed. A sentence is read as if it had been spoken."""
    grammar, names = _seating_grammar(edition), listed_entries(_unpadded(text).strip().rstrip(".!"), edition)
    listing = ",".join(names)
    if re.search(rf"\b(is|are|as|plays?|wants)\b|{_I_AM}|['\u2019]s the", listing, re.IGNORECASE):
        return spoken_entries(text, edition)
    entries = [_ME_FIRST.sub(SPEAKER, name) for name in names if not gives_a_count(name)]
    if len(entries) == 1 and len(listing.split()) > 2 and not re.search("[=+]", listing):
        return spoken_entries(text, edition) or spoken_entries(", ".join(text.split()), edition)
    talk = {*_talk(grammar), *grammar.wake_words}
    fillers = set(map(plain, (*grammar.fillers, *grammar.corrections)))
    said = [plain(entry.replace("-", "")) for entry in entries]  # "Do-yun" holds no "do"
    return [] if any(entry in fillers or talk.intersection(entry) for entry in said) else entries


def spoken_entries(sentence: str, edition: Edition) -> list[str]:
    """Entries as `--players` takes them. Nothing at all if any part is other talk."""
    grammar = _seating_grammar(edition)
    spotter, fillers = Spotter(grammar), Phrases((*grammar.fillers, *grammar.wake_words))
    sentence = _INTRODUCTION.sub("", _SECOND_INTRODUCTION.sub(r"\1 is", _unpadded(sentence)))
    heard = words(sentence.replace("=", " is "))
    as_written = {plain(word): word for word in re.findall(r"\w+(?:['\u2019]\w+)*", sentence)}

    def character(start: int, most_flaws: float) -> Spot | None:
        spots = spotter.spots("suspect", heard, start)
        real = (s for s in spots if s.flaws <= most_flaws and s.values[0] in edition.ids("suspect"))
        return min(real, key=lambda spot: (spot.flaws, -spot.end), default=None)

    def name_at(place: int) -> str:
        word = heard[place].text
        if word in _ME:
            return SPEAKER
        name: str = as_written.get((word,), word)
        if word in (CONJUNCTION, *grammar.small_words):
            # As a name, such a word would be found in every sentence, so it is spelt as a name of that sound is.
            name = re.sub(r"^([aeiou]n)d?$", r"\1n", word)
        return name[0].upper() + name[1:]

    def team_at(place: int) -> tuple[str, int] | None:
        said = [word.text for word in heard[place : place + 3]]
        if len(said) < 3 or said[1] != "and" or _talk(grammar).intersection(said):
            return None
        team = f"{name_at(place)}+{name_at(place + 2)}"
        roles = filter(None, (character(end, 1.0) for end in _BOTH_PLAY.ends(heard, place + 3)))
        cast = ((f"{team}={role.values[0]}", role.end) for role in roles)
        return next(chain(cast, ((team, end) for end in _AS_A_TEAM.ends(heard, place + 3))), None)

    entries, place = [], 0
    while place < len(heard):
        word, name = heard[place].text, name_at(place)
        roles = (character(end, 1.0) for end in _PLAYS.ends(heard, place + 1))
        if team := team_at(place):
            entry, place = team
            entries.append(entry)
        elif (role := next(filter(None, roles), None)) and word not in (*_talk(grammar), "it", "that"):
            entries.append(f"{name}={role.values[0]}")
            place = role.end
        elif role := character(place, 0.2):
            entries.append(edition.card(role.values[0]).short)
            place = role.end
        elif ends := fillers.ends(heard, place):
            place = ends[0]
        elif word == "one" and entries and not heard[place - 1].mark:  # "the yellow one"
            place += 1
        elif _stands_alone(heard, place) and (word in _ME or word not in _talk(grammar)):
            entries += [] if gives_a_count(word) else [name]
            place += 1
        else:
            return []
    return entries


def _stands_alone(heard: Sequence[Word], place: int) -> bool:
    return bool(heard[place].mark) or heard[place + 1].text == "and"


def _talk(grammar: Grammar) -> set[str]:
    """Words that are nobody's name."""
    return {*grammar.never_stray, *grammar.corrections, *_CALLED_OUT} - {"will"}
