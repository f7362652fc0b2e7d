"""What the host has said: all of it for the log, and what must still be on the screens."""

from collections import deque
from collections.abc import Iterable, Sequence
from math import inf

from host.messages import Say

KEPT = 40
SECONDS_A_WORD = 0.35
"""About 170 words a minute, which leaves time to look up from the board."""
MOST_UNREAD = 2


class Captions:
    def __init__(self) -> None:
        self.log: deque[str] = deque(maxlen=KEPT)
        self.read_by = -inf
        """When a table that cannot hear the host will have read its last reply."""
        self._reply: list[str] = []
        self._notices: list[str] = []
        self._earlier: dict[str, float] = {}
        """Replies that another followed too soon, each with when it will have been read."""
        self._standing: set[str] = set()

    def retell(self, lines: Iterable[str]) -> None:
        self.log.extend(lines)

    def add(self, sayings: Sequence[Say], read_from: float | None = None) -> None:
        """They were said in one go. `read_from` is the time, if the table has only the captions to go by."""
        self.log.extend(saying.text for saying in sayings)
        if any(saying.kind == "reply" for saying in sayings):
            if statements := [text for text in self._reply if text not in self._standing]:
                self._earlier[" ".join(statements)] = self.read_by
            self._reply, self._notices, self.read_by = [], [], -inf
        replies = [saying.text for saying in sayings if saying.kind != "notice"]
        self._reply += replies
        self._notices = [saying.text for saying in sayings if saying.kind == "notice"] or self._notices
        if read_from is not None and replies:
            seconds = SECONDS_A_WORD * len(" ".join(replies).split())
            self.read_by = max(self.read_by, read_from) + seconds

    @property
    def deadline(self) -> float | None:
        """When an earlier reply can go."""
        return min(self._earlier.values(), default=None)

    def unread(self, now: float) -> tuple[str, ...]:
        due = [(text, until) for text, until in self._earlier.items() if until > now]
        self._earlier = dict(due[-MOST_UNREAD:])
        return tuple(text for text in self._earlier if text != " ".join(self._reply))

    def on_show(self, *standing: str) -> tuple[str, ...]:
        """`standing` are the instructions and questions that are open. Each is shown once, until it closes."""
        closed, self._standing = self._standing - set(standing), set(filter(None, standing))
        self._reply = [text for text in self._reply if text not in closed]
        self._notices = [text for text in self._notices if text not in closed]
        lines = list(dict.fromkeys(self._reply))
        for text in filter(None, (*standing, *self._notices)):
            if not any(text in shown for shown in lines):
                lines.append(text)
        return tuple(lines)
