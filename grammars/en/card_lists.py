"""Pick out the names from a line in which someone reads cards aloud. No grammar holds them yet."""

import re
from collections.abc import Sequence

from engine.edition_kinds import in_order
from engine.lists import split_list
from engine.own_box import OwnBox
from grammars.en.articles import singular, with_the
from grammars.format.words import ABBREVIATIONS, likeness, plain

MOST_WORDS = 6
ALIKE = 0.7
_OPENING = re.compile(
    r"\W*(?:(?:okay|ok|um|uh|er|and|then|also)\b\W*|(?:butler|right|so|oh|well|next|wait|oops)(?:[,.] |\W*$))*"
    r"(?:(?P<remove>remove|delete|take out|not) "
    r"|(?P<correct>(?:(?:no|sorry),? )*(?:no|sorry)[,.] (?:I said )?|I said ))?"
    r"(?:(?:the|our) (?P<heading>\w+(?: \w+)?)(?: are |: )|(?:it(?:'s| is) )?called |call it |it(?:'s| is| was) "
    r"|there's |they(?:'re| are) |ours are |we(?: have|'ve got) |(?:the|our) \w+ (?:is|was) )?",
    re.IGNORECASE,
)
_CLOSE = re.compile(
    r"\W*(?:\band )?\b(?:that(?:'s| is)|those are) (?:all|it|the lot)\b.*|[,.]\s*done\W*$", re.IGNORECASE
)
_DENIAL = re.compile(
    r" (?:isn't|is not|wasn't|was not) (?:a card|one|right)\b.*| is wrong\b.*", re.IGNORECASE
)
_NOBODY = re.compile(
    r"\W*(?:no(?:body| one|-one|ne)?|there(?: is|'s| isn't) (?:no|a murder))\b", re.IGNORECASE
)
_TALK = frozenset(
    "i we you he she it they me is are was were am have has do does did can will go let "
    "that this those these what".split()
)


def names_in(text: str) -> tuple[list[str], dict[str, str]]:
    """With what else the line says: its `heading`, `how` it changes the list, whether it is the `last`, and whether
    it begins with "nobody". A line that has any talk in it has no names."""
    text = text.replace("\u2019", "'")
    opening, closed, denied = _OPENING.match(text), _CLOSE.search(text), _DENIAL.search(text)
    said, end = opening.groupdict() if opening else {}, denied or closed
    listing = text[opening.end() if opening else 0 : end.start() if end else None].strip(" .!")
    parted = re.sub(
        r"(\w+)[.!] ", lambda stop: stop[0] if _is_short_for_more(stop[1]) else f"{stop[1]}, ", listing
    )
    names = [_as_on_the_card(name) for name in split_list(parted)]
    is_talk = any(len(name.split()) > MOST_WORDS or _is_talk(name) for name in names)
    slots = {
        "heading": (said.get("heading") or "").lower(),
        "how": "remove" if denied or said.get("remove") else "correct" if said.get("correct") else "",
        "last": "yes" * bool(closed and not is_talk),
        "nobody": "yes" * bool(_NOBODY.match(text)),
    }
    return [] if is_talk else names, {slot: value for slot, value in slots.items() if value}


def typed_out(name: str, kinds: Sequence[str], cards: Sequence[str], pawns: str, victim: str) -> OwnBox:
    """From a form. Each kind keeps its cards, wherever it was put."""

    def names(text: str) -> tuple[str, ...]:
        lines = [line.strip(" ,") for line in text.splitlines() if line.strip()]
        return tuple(lines if lines[1:] else split_list(text))

    first, second, third = map(kind_of, kinds)
    own = dict(zip((first, second, third), map(names, cards), strict=True))
    ordered = in_order((first, second, third))
    return OwnBox(ordered, tuple(own[kind] for kind in ordered), names(pawns), victim.strip(), name.strip())


def kind_of(name: str) -> str:
    return singular(re.sub(r"^(the|an?) ", "", name.strip().lower()))


def likeliest_in(names: Sequence[str], said: str) -> str | None:
    """The one that was meant, by the whole of it or by one of its words."""

    def alike(name: str) -> float:
        return max(likeness("".join(plain(said)), part) for part in ("".join(plain(name)), *plain(name)))

    return max((name for name in names if alike(name) >= ALIKE), key=alike, default=None)


def _is_short_for_more(word: str) -> bool:
    return len(word) == 1 or word.lower() in ABBREVIATIONS


def _is_talk(name: str) -> bool:
    """The "you" of "You-Know-Who" is no sign of it, and nor is the "is" of "Hog's Head"."""
    return any(plain(word)[0] in _TALK for word in name.split() if plain(word) and "-" not in word)


def _as_on_the_card(name: str) -> str:
    """The host puts back the "the" of a common noun. That of "the Burrow" must be kept."""
    bare = re.sub(r"^(the|an?) ", "", name, flags=re.IGNORECASE)
    if bare != name and with_the(bare) != bare:
        return bare
    return re.sub(r"^(The|An?|Our|My) ", lambda word: word[0].lower(), name)
