"""Read a sentence in which the speaker says who they are, such as "I'm Ann, and I'm Miss Scarlett"."""

import re
from typing import NamedTuple

_I_AM = (
    r"(?:I(?:['\u2019]m| am)(?: playing(?: as)?| (?:going to|gonna) be| being)?"
    r"|I(?:['\u2019]ll| will| want to) (?:be|play(?: as)?)"
    r"|I play(?: as)?|my name(?:['\u2019]s| is)|playing(?: as)?)"
)
_WORD = r"(?!(?:and|I|playing|not|in|on|so|just|out|done)\b)(?:(?:Mrs?|Ms|Dr|Rev|Prof|Col)\.|[\w'\u2019-]+)"
_WHO = rf"({_WORD}(?: {_WORD}){{,2}})"
_GREETING = "hi|hello|hey|okay|ok|right|so|well|and|um|uh|er|yes|yeah|oh|butler|wait|no|sorry|actually"
_OPENING = rf"\W*(?:(?:{_GREETING})\W+){{,3}}"
_FIRST = re.compile(rf"{_OPENING}{_I_AM},? {_WHO}(?= *(?:[,.!;]|$)| (?:and|I|playing)\b)", re.IGNORECASE)
_CUT_SHORT = re.compile(rf"{_OPENING}(?:this is )?{_WHO}(?=,? and {_I_AM} )", re.IGNORECASE)
"""The first word is easily lost."""
_SECOND = re.compile(rf"\W*(?:and,? )?{_I_AM},? {_WHO}[.! ]*$", re.IGNORECASE)


class Introduction(NamedTuple):
    names: tuple[str, ...]
    """One or two. Each may be the speaker's own, or their character's, or no name at all, as in "I'm hungry"."""
    is_all: bool
    """The sentence says no more."""
    has_a_name: bool
    """The first is written as a name is. A recogniser that writes no capitals gives no way to tell."""


def introductions_in(text: str) -> int:
    """Each says "I'm" twice at most."""
    if not (first := _FIRST.match(text) or _CUT_SHORT.match(text)):
        return 0
    return 1 + len(re.findall(rf"\b{_I_AM}", text[first.end() :], re.IGNORECASE)) // 2


def introduction_in(text: str) -> Introduction | None:
    if text.rstrip().endswith("?") or not (first := _FIRST.match(text) or _CUT_SHORT.match(text)):
        return None
    rest = text[first.end() :]
    has_a_name = text.islower() or not first[1].islower()
    if second := _SECOND.match(rest):
        return Introduction((first[1], second[1]), True, has_a_name or second[1].istitle())
    return Introduction((first[1],), not rest.strip(" .,!;"), has_a_name) if first.re is _FIRST else None
