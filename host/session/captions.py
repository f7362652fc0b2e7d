"""What the host has said: all of it for the log, and what must still be on the screens."""

from collections import deque
from collections.abc import Iterable, Sequence

from host.messages import Say

KEPT = 40


class Captions:
    def __init__(self) -> None:
        self.log: deque[str] = deque(maxlen=KEPT)
        self._reply: list[str] = []
        self._notices: list[str] = []

    def retell(self, lines: Iterable[str]) -> None:
        self.log.extend(lines)

    def add(self, sayings: Sequence[Say]) -> None:
        """They were said in one go."""
        self.log.extend(saying.text for saying in sayings)
        if any(saying.kind == "reply" for saying in sayings):
            self._reply, self._notices = [], []
        self._reply += (saying.text for saying in sayings if saying.kind != "notice")
        self._notices = [saying.text for saying in sayings if saying.kind == "notice"] or self._notices

    def on_show(self, *standing: str) -> tuple[str, ...]:
        """`standing` are instructions and questions that are still open. Each is shown once."""
        lines = list(dict.fromkeys(self._reply))
        for text in filter(None, (*standing, *self._notices)):
            if not any(text in shown for shown in lines):
                lines.append(text)
        return tuple(lines)
