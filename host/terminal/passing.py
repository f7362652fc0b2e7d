"""Pass the laptop round: open one player's private views, and close them before the next player's."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from engine.errors import InputError
from engine.table import Table
from grammars.en.replies import line
from grammars.en.screens import words
from grammars.en.talk import says
from host.messages import BACK, PrivateView
from host.session.snapshot import Snapshot

MOST_WORDS_IN_A_NAME = 4
SECOND_PRESS = 1.0
"""Seconds in which Enter is taken for a slip of the last player's finger."""


class PassedLaptop:
    def __init__(self, answer: Callable[[str, str, Sequence[str]], None]) -> None:
        self._answer = answer
        self._table: Table | None = None
        self._waiting: PrivateView | None = None
        self._holder: str | None = None
        self._closed_at = float("-inf")
        self._problem = ""

    def update(self, snapshot: Snapshot) -> None:
        views = snapshot.at_the_laptop
        own = [view for view in views if view.seat == self._holder]
        if self._holder and not own:
            self._holder, self._closed_at = None, time.monotonic()
        self._table, self._waiting = snapshot.table, next(iter(own or views), None)

    @property
    def invitation(self) -> str:
        """Public: whom the laptop is waiting for."""
        if self._waiting is None or self._holder:
            return ""
        return words("press_enter_alone", player=self._waiting.seat)

    @property
    def page(self) -> list[str]:
        """Private: the open view as lines, the title first. Empty when none is open."""
        view = self._waiting
        if view is None or self._holder is None:
            return []
        choices = [f"{number:2}. {label}" for number, (_, label) in enumerate(view.choices, 1)]
        if len(choices) > 10:
            rows = -(-len(choices) // 3)
            choices = [
                "".join(f"{choice:25}" for choice in choices[row::rows]).rstrip() for row in range(rows)
            ]
        how = words("type_picks", count=view.picks) if view.choices else words("press_enter_when_done")
        how = words("type_any_picks") if view.takes_any_number else how
        back = f" {words('type_back')}" if view.can_go_back else ""
        return [
            f"{words('for_only', player=view.seat)}: {view.title}",
            "",
            *view.lines,
            *choices,
            "",
            self._problem,
            how + back,
        ]

    def typed(self, text: str) -> bool:
        """Return whether the line was for a private view, and so must go nowhere else."""
        view = self._waiting
        if view is None:
            return False
        if self._holder is None and text.strip():
            # A hand typed before its page is open must not be echoed on the shared screen.
            return max(view.counts) > 1 and not dict(view.choices).keys().isdisjoint(
                self._choices_in(view, text)
            )
        if self._holder is None:
            self._holder = view.seat if time.monotonic() - self._closed_at > SECOND_PRESS else None
            return True
        if says(text, "start_again"):
            return False
        try:
            self._answer(view.id, view.seat, self._picks(view, text))
            self._problem = ""
        except InputError as error:
            self._problem = str(error)
        return True

    def _picks(self, view: PrivateView, text: str) -> Sequence[str]:
        if says(text, "page_back") and view.can_go_back:
            return BACK
        if not view.choices:
            if view.can_go_back and text.strip() and not says(text, "page_on"):
                raise InputError(line("not_understood"))
            return ()
        picks = set(self._choices_in(view, text))
        if unknown := picks - dict(view.choices).keys():
            raise InputError(words("choose_from_the_list", word=min(unknown)[:30]))
        if len(picks) not in view.counts:
            raise InputError(words("wrong_number", count=len(picks), wanted=view.picks))
        return sorted(picks)

    def _choices_in(self, view: PrivateView, text: str) -> Iterator[str]:
        """By number or name, with commas or without. A word that is neither is given as it is."""
        assert self._table
        numbered = {str(number): value for number, (value, _) in enumerate(view.choices, 1)}
        rest = [word for word in text.replace(",", " ").split()[:200] if not says(word, "joiner")]
        while rest:
            length, found = 1, numbered.get(rest[0], rest[0])
            for count in range(1, min(len(rest), MOST_WORDS_IN_A_NAME) + 1):
                with suppress(InputError):
                    length, found = count, self._table.edition.find(" ".join(rest[:count])).id
            yield found
            del rest[:length]
