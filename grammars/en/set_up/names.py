"""Tell whether a name is one that is known already, in another spelling."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from engine.names import key, spelling
from grammars.en.set_up import part
from grammars.format.words import CONJUNCTION, likeness, plain, sounds_of

NEAR, VERY_NEAR = 0.65, 0.87
_SYLLABLES = re.compile(r"([^aeiou]*)([aeiou]+)([^aeiou].*?)([aeiou]*)$", re.IGNORECASE)


def spelt_alike(name: str, known: Iterable[str]) -> str:
    return _only(known, lambda other: spelling(other) == spelling(name))


def sounding_alike(name: str, known: Iterable[str]) -> str:
    return _only(known, lambda other: _sound(other) == _sound(name)) if name.isascii() else ""


def meant_by(name: str, known: Iterable[str]) -> str:
    """Of one who is spoken of: "Bob" for Uncle Bob, "Mummy" for Mum, or the "Bobs" of "Bobs never played"."""
    said = plain(name)
    kin = next((own for own in _kin() if key(name) in own), ())
    return _only(
        known,
        lambda other: (
            key(other) in kin
            or key(name) == f"{key(other)}s"
            or said in (plain(other)[:1], plain(other)[-1:])
            or plain(other) == said[-1:]
        ),
    )


def nearly(name: str, known: Iterable[str]) -> str:
    """Clare is Claire. But Dana, with a vowel more at the end, is not Dan."""
    return misheard_as(
        name, (other for other in known if _ends_in_a_vowel(other) == _ends_in_a_vowel(name)), VERY_NEAR
    )


def _ends_in_a_vowel(name: str) -> bool:
    return sounds_of(plain(name))[-1:].lower() in "aeiou"


def is_kin(name: str) -> bool:
    return any(key(name) in own for own in _kin())


def misheard_as(name: str, known: Iterable[str], least: float = NEAR) -> str:
    """The nearest, if it is near enough to have been taken for it."""
    alike = {other: likeness(key(name), key(other)) for other in known}
    return max((other for other in alike if alike[other] >= least), key=alike.__getitem__, default="")


def as_a_name(said: str, everyday: Iterable[str]) -> str:
    """With capitals. "And" would be found in every sentence, so it is spelt as a name of that sound is."""
    if said.lower() in (CONJUNCTION, *everyday):
        said = re.sub(r"^([aeiou]n)d?$", r"\1n", said.lower())
    return " ".join(word[0].upper() + word[1:] for word in said.split())


def _only(known: Iterable[str], fits: Callable[[str], bool]) -> str:
    found = {other for other in known if fits(other)}
    return min(found) if len(found) == 1 else ""


def _sound(name: str) -> str:
    """Between its first vowel and its last, a long name is known by its consonants: Catherine is Kathryn."""
    sounds = re.sub(r"\By(?![aeiou])|(?<=r)y", "i", sounds_of(plain(name)).replace("R", "ar")).replace(
        "iya", "ia"
    )
    parts = _SYLLABLES.match(sounds)
    if not parts or not re.search("[aeiou]", parts[3] + parts[4], re.IGNORECASE):
        return sounds
    middle = re.sub("[aeiouAEIOU]", "", parts[3]).replace("v", "f").replace("h", "")
    return f"{parts[1].replace('T', 't')}{parts[2][0].lower().replace('u', 'o')}{middle}-{parts[4][-1:]}"


@cache
def _kin() -> list[list[str]]:
    return [own.texts() for own in part("same_person").items()]
