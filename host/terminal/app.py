"""The full-screen view, to be read across a table. Users' text is only ever drawn as plain Text."""

import io
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import segno
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Key
from textual.message import Message
from textual.widgets import Input, Static

from grammars.en.screens import words
from grammars.en.talk import politely
from host.dialogue.narration.naming import card_names, winners_called
from host.messages import GUEST, Heard
from host.session.event_lines import Line
from host.session.snapshot import Snapshot
from host.system.progress import printable
from host.terminal.letters import large
from host.terminal.passing import PassedLaptop

_METER_CELLS = 12


@dataclass
class Controls:
    typed: Callable[[str], None]
    answer_view: Callable[[str, str, Sequence[str]], None]
    listener: Callable[[], str]
    """Which recogniser is listening."""
    level: Callable[[], float | None]
    """The microphone's level in decibels, or None with no microphone."""
    join_url: Callable[[], str]


class _Call(Message):
    """Carries work from the game's thread to the screen's."""

    def __init__(self, work: Callable[[], object]) -> None:
        super().__init__()
        self.work = work


class _Line(Input):
    def on_key(self, event: Key) -> None:
        """Textual acts on Enter only after later keys have joined the line, which garbles quick typing."""
        if event.key == "enter":
            event.stop()
            self.post_message(self.Submitted(self, self.value))
            self.clear()


class TableApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+d", "quit", priority=True),
    ]
    CSS = """
    #status { background: $panel; padding: 0 1; height: 1; }
    #public { padding: 0 1; }
    #headline { color: $warning; text-align: center; height: auto; margin-top: 1; text-wrap: nowrap; }
    #state { text-align: center; text-style: bold; height: auto; }
    #talk { height: 1fr; border-top: solid $panel; }
    #lines { dock: bottom; height: auto; }
    #can-say { color: $success; height: auto; border-top: solid $panel; }
    #join { width: auto; padding: 1 1 0 1; }
    #private { height: 1fr; padding: 0 2; border: heavy $error; }
    """

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self._laptop = PassedLaptop(controls.answer_view)
        self._snapshot = Snapshot()
        self._talk: deque[tuple[str, str, str]] = deque(maxlen=8)
        self._status = ""
        self.failure: Exception | None = None

    def show(self, snapshot: Snapshot) -> None:
        self.post_message(_Call(lambda: self._take(snapshot)))

    def caption(self, line: Line) -> None:
        if line["type"] == "said":
            self.post_message(_Call(lambda: self._talk.append((words("butler"), line["text"], "bold"))))

    def notice(self, message: str) -> None:
        self.post_message(_Call(lambda: self._talk.append((words("note"), message, "yellow"))))
        self.post_message(_Call(self._draw))

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with local variables, and a private view may be among them."""
        self.failure = error
        self.exit()

    def overhear(self, heard: Heard) -> None:
        self.post_message(_Call(lambda: self._note_heard(heard)))

    def finish(self) -> None:
        self.post_message(_Call(self.exit))

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        with Horizontal(id="table"):
            with Vertical(id="public"):
                yield Static(id="headline")
                yield Static(id="state")
                yield Vertical(Static(id="lines"), id="talk")
                yield Static(id="can-say")
            yield Static(id="join")
        yield Static(id="private")
        yield _Line(placeholder=words("type_or_quit"))

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False  # a redraw twice a second, all evening
        self.query_one(Input).focus()
        self.set_interval(0.15, self._draw_status)
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on__call(self, call: _Call) -> None:
        call.work()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not self._laptop.typed(event.value):
            self._controls.typed(event.value)
        self._draw()

    def _take(self, snapshot: Snapshot) -> None:
        was_private = bool(self._laptop.page)
        self._snapshot = snapshot
        self._laptop.update(snapshot)
        if was_private and not self._laptop.page:
            self.query_one(Input).clear()
        self._draw()

    def _note_heard(self, heard: Heard) -> None:
        if self._talk and self._talk[-1][2] == "dim":  # table talk must not push the host's lines away
            self._talk.pop()
        text, seat = politely(heard.text[:200]), heard.source.seat
        who = words("phone") if seat == GUEST else seat or heard.source.voice or words("heard")
        self._talk.append((who, text, "cyan" if heard.for_the_host else "dim"))
        self._draw()

    def _draw_status(self) -> None:
        level, table = self._controls.level(), self._snapshot.table
        cells = 0 if level is None else round(min(max((level + 60) / 50, 0), 1) * _METER_CELLS)
        meter = (
            words("no_microphone") if level is None else words("meter", bar=f"{'█' * cells:·<{_METER_CELLS}}")
        )
        status = "   ".join(
            filter(None, ("cluehost", table.edition.name if table else "", self._controls.listener(), meter))
        )
        if status != self._status:
            self._status = status
            self.query_one("#status", Static).update(Text(status), layout=False)

    def _draw(self) -> None:
        snapshot, page = self._snapshot, self._laptop.page
        self.query_one("#table").display = not page
        self.query_one("#private").display = bool(page)
        self._put(
            "private", Text.assemble((page[0], "bold yellow"), "\n", "\n".join(page[1:])) if page else Text()
        )
        url = self._controls.join_url()
        seats_free = not snapshot.table or not snapshot.phones.issuperset(snapshot.people)
        show_code = bool(url) and seats_free and self.size.width >= 100
        self.query_one("#join").display = show_code
        self._put(
            "join",
            Text.assemble((_qr(url), "white on black"), words("scan_to_join")) if show_code else Text(),
        )
        headline, state = _headline(snapshot)
        self._put("headline", Text(large(headline, self.size.width - (42 if show_code else 4))))
        state = "   ".join((state, *snapshot.time_left))
        public = *_suggestion(snapshot), _seats(snapshot), _cleared(snapshot)
        standing = state, *public, snapshot.instruction, snapshot.waiting
        self._put("state", Text("\n".join(filter(None, standing))))
        talk = (Text(f"{who:>6}  {printable(text)}", style) for who, text, style in self._talk)
        self._put("lines", Text("\n").join(talk))
        can_say = Text(f"{words('say')}: {'  |  '.join(snapshot.can_say)}")
        if self._laptop.invitation:
            can_say = Text(f" {self._laptop.invitation} ", "bold black on yellow")
        self._put(
            "can-say", Text.assemble(can_say, ("\n" + words("addresses", url=url) if url else "", "dim"))
        )

    def _put(self, name: str, text: Text) -> None:
        self.query_one(f"#{name}", Static).update(text)


def _headline(snapshot: Snapshot) -> tuple[str, str]:
    """The word to draw large, and a line to go under it."""
    view = snapshot.view
    if view is None:
        return words("clue"), words("setting_up")
    if snapshot.paused:
        return words("paused"), ""
    if snapshot.accusation and (cards := snapshot.accusation.revealed) is not None:
        edition = view.table.edition
        latest = edition.card(cards[0]).short if cards else "..."
        return latest, f"{words('envelope_holds')}: {card_names(edition, cards) or '...'}"
    if view.phase == "over":
        winner = winners_called(view) or words("nobody")
        return winner, words("share_the_win" if view.tied else "wins", player=winner)
    if view.phase == "last_round":
        return words("accuse"), words("last_round")
    if view.phase == "checking":
        return words("accuse"), words("envelope_sealed")
    if answering := next((p for p in view.table.players if snapshot.answer_of(p) == "answering"), None):
        return f"{answering}?", words("answers_in_the_turn_of", player=answering, other=view.player)
    return view.player, words("turn_of", player=view.player)


def _suggestion(snapshot: Snapshot) -> list[str]:
    suggestion = snapshot.suggestion
    if suggestion is None or snapshot.table is None:
        return []
    answers = (_marked(player, snapshot.answer_of(player)) for player in suggestion.order)
    return [
        f"{words('suggested', player=suggestion.player)} {card_names(snapshot.table.edition, suggestion.cards)}",
        " → ".join(answers),
    ]


def _cleared(snapshot: Snapshot) -> str:
    view = snapshot.view
    return (
        words("cleared", cards=card_names(view.table.edition, view.cleared_cards))
        if view and view.cleared
        else ""
    )


def _marked(player: str, mark: str) -> str:
    return words(f"marked_{mark}", player=player) if mark else player


def _seats(snapshot: Snapshot) -> str:
    return "   ".join(_marked(player, snapshot.standing_of(player)) for player in snapshot.players)


@lru_cache(maxsize=2)
def _qr(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, error="l").terminal(drawing, compact=True, border=2)
    return drawing.getvalue()
