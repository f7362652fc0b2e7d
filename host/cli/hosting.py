"""`play`, `check` and `resume`: a live evening."""

import os
import signal
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, TextIO, get_args

from wakepy import keep

from engine.errors import InputError
from host.cli import openings
from host.cli.arguments import DEFAULT_PORT
from host.cli.live_sound import LiveSound
from host.messages import Style
from host.scenarios.recorder import Recorder
from host.session.environment import Environment
from host.session.loop import Loop
from host.session.session import Session
from host.store import boxes, home, saves, voices
from host.store.settings import Memory
from host.system.browser import has_a_browser, open_page
from host.system.progress import note
from host.terminal import plain
from host.terminal.own import own_terminal
from host.understanding.language_model import sorter_if_any

if TYPE_CHECKING:
    from host.web.screens import Screens


def play(arguments: Namespace) -> int:
    memory = Memory()
    return Evening(arguments, memory).host(openings.new_game(arguments, "play", memory))


def check(arguments: Namespace) -> int:
    memory = Memory()
    return Evening(arguments, memory).host(openings.new_game(arguments, "check", memory))


def resume(arguments: Namespace) -> int:
    memory = Memory()
    return Evening(arguments, memory).host(openings.saved_game(arguments, memory))


class Evening:
    def __init__(self, arguments: Namespace, memory: Memory) -> None:
        self._arguments, self._memory = arguments, memory
        self._loop = Loop()
        self._world = Environment(
            time.monotonic, SystemRandom(), saving=True, wake_word=arguments.wake_word == "required",
            remember=lambda table: memory.keep(replace(memory.settings, table=table)),
            boxes=boxes.kept, keep_box=boxes.keep, real_clock=time.monotonic, time_of_day=_time_of_day,
            past_games=saves.past_games,
        )  # fmt: skip
        self._world.new_table = memory.settings.table is None
        for style in get_args(Style):
            self._world.errands[style] = partial(self._remember_style, style)
        self._world.errands["cannot_deal"] = _refuse_the_deal
        if arguments.style:
            self._remember_style(arguments.style)
        self._world.style = memory.settings.style
        self._session = Session(self._world)
        self._sound = LiveSound(arguments, self._session, self._loop, self._note)
        self._sound.on_deafness = self._cannot_listen
        self._keys_ended = False
        self._screens: Screens | None = None
        self._join_url: Callable[[], str] = str
        self._tell: Callable[[str], None] = note
        self._notes: list[str] = []

    def host(self, opening: openings.Opening, record_in: Path | None = None) -> int:
        voices.delete_orphans()
        at_terminal = sys.stdin is not None and sys.stdin.isatty()
        with ExitStack() as cleanup:
            cleanup.callback(self._close)
            opens_a_browser = self._wants_a_browser(at_terminal)
            if self._arguments.screen or opens_a_browser:
                self._serve_screens(cleanup, opens_a_browser=opens_a_browser)
            self._sound.open(cleanup, self._memory, at_terminal=at_terminal, with_screens=bool(self._screens))
            if self._screens and self._sound.ear:
                self._screens.server.on_sound = self._sound.ear.from_a_phone
            self._world.sorter = sorter_if_any()
            # A script on a pipe needs no haste, but order.
            if at_terminal or self._sound.hears or self._screens:
                cleanup.enter_context(keep.presenting(on_fail="pass"))
                self._world.background = self._loop.background
                self._world.is_silent = self._sound.is_silent
            else:
                self._world.scripted = True
            if record_in:
                self._record(record_in)
            signal.signal(signal.SIGTERM, lambda *_: self._loop.stopped.set())
            terminal = own_terminal()
            if terminal and sys.stdout.isatty() and not self._arguments.json:
                self._run_full_screen(opening, terminal)
            else:
                self._run_plain(opening, terminal)
        if at_terminal and (game := self._session.game) and game.state.phase != "over":
            command = "uv run cluehost" if "UV" in os.environ else "cluehost"
            note(f"The game is saved. '{command} resume' goes on with it.")
        return 0

    def _close(self) -> None:
        """However the evening ends, a lost game is what must be told."""
        self._session.close()
        if not self._session.saved:
            raise InputError(
                f"the game could not be saved in {home()}: the disk is full, or it cannot be written to"
            )

    def _remember_style(self, style: Style) -> None:
        self._memory.keep(replace(self._memory.settings, style=style))

    def _note(self, message: str) -> None:
        """One that comes before the full screen is shown again there."""
        if self._screens:
            self._screens.notes.append(message)
        if self._tell is note:
            self._notes.append(message)
        self._tell(message)

    def _wants_a_browser(self, at_terminal: bool) -> bool:
        """A program that reads the events, or pipes in the lines, does not."""
        arguments = self._arguments
        is_a_program = arguments.json or (arguments.input == "keys" and not at_terminal)
        return not (arguments.no_browser or is_a_program) and has_a_browser()

    def _serve_screens(self, cleanup: ExitStack, *, opens_a_browser: bool) -> None:
        from host.web.certificate import Secure
        from host.web.screens import Screens

        arguments = self._arguments
        secure = Secure(arguments.https_port, arguments.certificate, arguments.certificate_key)
        serve = partial(
            Screens, self._session, self._loop.post, arguments.bind, secure=secure, shared=arguments.screen
        )
        try:
            screens = serve(arguments.port)
        except InputError:
            if arguments.screen or arguments.port != DEFAULT_PORT:
                raise
            screens = serve(0)  # nobody asked for that port
        self._screens, self._world.has_private_screen = screens, opens_a_browser
        cleanup.callback(screens.close)

        def show_on_the_laptop() -> None:
            self._tell(f"The laptop's own screen is {screens.server.laptop_url}")
            if opens_a_browser:
                open_page(screens.server.laptop_url)

        def tell_addresses(url: str, *others: str) -> None:
            self._tell(f"Phones join at {url} and the table screen is {url}table")
            if others:
                self._tell(f"If a phone cannot reach that, try {' or '.join(others)}")

        screens.on_address, screens.on_ready = tell_addresses, show_on_the_laptop
        if cause := screens.server.listeners.no_https:
            self._note(f"Phones cannot be microphones: {cause}")
        self._join_url = lambda: screens.url

    def _cannot_listen(self, announcement: str, cause: str) -> None:
        if self._screens:
            self._screens.server.cannot_listen = announcement
        elif self._keys_ended:  # nothing is left to play by
            raise InputError(cause)

    def _record(self, folder: Path) -> None:
        recorder = Recorder(folder, lambda: self._session.game, self._world)
        self._world.witnesses.append(recorder.heard)
        self._world.menders.append(recorder.mended)
        self._world.introductions.append(recorder.introduced)
        self._world.printers.append(recorder.printed)

    def _run(self, opening: openings.Opening) -> None:
        opening(self._session)
        self._sound.start()
        self._loop.run(self._session, self._sound.ear)

    def _answer_view(self, view_id: str, seat: str, picks: Sequence[str]) -> None:
        self._loop.post(partial(self._session.answer_view, view_id, seat, picks))

    def _run_plain(self, opening: openings.Opening, terminal: TextIO | None) -> None:
        world, session, loop = self._world, self._session, self._loop
        world.printers.insert(0, plain.print_json if self._arguments.json else plain.print_caption)
        if not self._arguments.json:
            world.witnesses.append(plain.print_heard)
        private = plain.AlternateScreen(terminal, self._answer_view) if terminal else None
        if private:
            world.screens.append(private.show)
            world.has_private_screen = True

        def read_keys() -> None:
            for text in plain.input_lines():
                if not (private and private.typed(text)):
                    loop.post(partial(session.typed, text))
            self._keys_ended = True
            if self._arguments.input == "keys" or not (self._sound.hears or self._screens):
                loop.post(session.end_of_input)

        threading.Thread(target=read_keys, name="keys", daemon=True).start()
        signal.signal(signal.SIGINT, lambda *_: loop.stopped.set())
        try:
            self._run(opening)
        finally:
            if private:
                private.close()

    def _run_full_screen(self, opening: openings.Opening, terminal: TextIO) -> None:
        from host.terminal.app import Controls, TableApp

        sys.__stderr__ = terminal  # type: ignore[misc, assignment]  # Textual draws there, except on Windows
        ear, world, loop = self._sound.ear, self._world, self._loop
        app = TableApp(
            Controls(
                typed=lambda text: loop.post(partial(self._session.typed, text, addressed=True)),
                answer_view=self._answer_view,
                listener=lambda: ear.recognizer.name if ear and ear.recognizer else "keys only",
                level=lambda: ear.microphone.level if ear and ear.microphone else None,
                join_url=self._join_url,
            )
        )
        world.printers.append(app.caption)
        world.screens.append(app.show)
        world.witnesses.append(app.overhear)
        world.has_private_screen, self._tell = True, app.notice
        failures: list[Exception] = []

        def run() -> None:
            try:
                for message in self._notes:
                    app.notice(message)
                self._run(opening)
            except Exception as error:
                failures.append(error)
            app.finish()

        thread = threading.Thread(target=run, name="game", daemon=True)
        app.call_later(thread.start)
        app.run()
        loop.stopped.set()
        thread.join(5)
        if failure := next(iter(failures), app.failure):
            raise failure


def _time_of_day() -> float:
    now = time.localtime()
    return (now.tm_hour * 60 + now.tm_min) * 60 + now.tm_sec


def _refuse_the_deal() -> None:
    raise InputError(
        "the deal needs a private screen: use a terminal or --screen, or give the cards with --setup"
    )
