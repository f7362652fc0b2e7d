"""Choose among the wordings of a line, from the seed and what has happened in public, never the same twice running."""

from random import Random

from engine.state import State
from grammars.en.boxes import box_line
from grammars.en.replies import fill
from grammars.en.theatre import Part, about_the_box, wordings
from host.messages import Style

_FOR_THE_VERDICT = ("wrong", "wins", "nobody_wins")


class Wording:
    def __init__(self, style: Style = "plain") -> None:
        self.style = style
        self._shuffle = ""
        self._last: dict[str, tuple[object, int]] = {}
        """For each line, the occasion on which it was last said, and its place in the round."""

    def in_character(self, view: State) -> bool:
        """A game that only checks is plain but for its verdicts."""
        return self.style == "theatre" and view.table.mode == "play"

    def line(self, view: State, name: str, **blanks: object) -> str:
        """In character if the style and the script allow, and else plain."""
        varies = self.in_character(view) or (self.style == "theatre" and name in _FOR_THE_VERDICT)
        return (self.staged(view, name, **blanks) if varies else "") or box_line(
            view.table.edition, name, **blanks
        )

    def staged(self, view: State, name: str, part: Part = "lines", /, **blanks: object) -> str:
        """Empty if the script has no such line. Asked for again on the same occasion, it is the same."""
        asked = view.suggestion_in(view.turn)
        occasion = view.turn, len(view.verdicts), len(asked.answers) if asked else 0, blanks.get("player")
        before, place = self._last.get(f"{part}/{name}", (occasion, 0))
        self._last[f"{part}/{name}"] = occasion, place + (before != occasion)
        return self._filled(view, name, part, place + (before != occasion), blanks)

    def upcoming(self, view: State, name: str, **blanks: object) -> str:
        """The wording that it will have on the next occasion, for the voice to prepare."""
        _, place = self._last.get(f"lines/{name}", (None, 0))
        return self._filled(view, name, "lines", place + (f"lines/{name}" in self._last), blanks)

    def _filled(self, view: State, name: str, part: Part, place: int, blanks: dict[str, object]) -> str:
        edition = view.table.edition
        round_ = list(wordings(edition, name, part))
        # A game that is resumed does not begin its rounds as it did before.
        self._shuffle = self._shuffle or f"{view.seed} {len(view.suggestions)}"
        Random(f"{self._shuffle} {name}").shuffle(round_)
        return (
            fill(round_[place % len(round_)], {**about_the_box(edition), "player": "", **blanks})
            if round_
            else ""
        )
