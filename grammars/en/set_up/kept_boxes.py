"""Find the name of a box that the family has read out before."""

from collections.abc import Sequence

from grammars.en.set_up import part, phrases
from grammars.format.grammar import Grammar
from grammars.format.words import Word, plain
from grammars.matching.mentions import Mention, apart
from grammars.matching.parser import MAX_WORDS
from grammars.matching.spotting import Phrases
from grammars.matching.written import Written, written

KEPT = "kept_box"
"""The list of their names that the set-up adds to its grammar."""
REACH_OF_A_DENIAL = 4


def kept_box_in(line: Written, grammar: Grammar) -> Mention | None:
    """The last that is not denied. Its value is its choice."""
    boxes = {choice: Phrases(map(_theme, names)) for choice, names in grammar.lists.get(KEPT, {}).items()}
    found = apart(
        Mention(KEPT, (choice,), start, end)
        for choice, names in boxes.items()
        for start in range(len(line.words))
        for end in names.ends(line.words, start)
    )
    meant = (box for box in found if not _ends_in_a_denial(line.words[: box.start]))
    return max(meant, key=lambda box: box.start, default=None)


def with_a_known_theme(line: Written, box: Mention) -> Written:
    """A box may be called anything, so the sorter is shown a name that it knows."""
    before, after = line.text[: line.spans[box.start][0]], line.text[line.spans[box.end - 1][1] :]
    return written(before + part("known_theme").text() + after, MAX_WORDS)


def _theme(name: str) -> str:
    """ "The Simpsons Clue" is also "our Simpsons one"."""
    words = plain(name)
    own = [place for place, word in enumerate(words) if word not in phrases("of_any_box")]
    return " ".join(words[own[0] : own[-1] + 1]) if own else ""


def _ends_in_a_denial(words: Sequence[Word]) -> bool:
    for word in reversed(words[-REACH_OF_A_DENIAL:]):
        if word.mark:
            return False
        if word.text in phrases("denials"):
            return True
    return False
