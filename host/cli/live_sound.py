"""Wire an evening to its loudspeaker, its microphones and the recogniser, and tell the table when one fails."""

import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, partial

from engine.errors import InputError
from grammars.en.replies import line
from host.audio import devices
from host.audio.devices import NoDevice
from host.audio.microphone import Condition, Microphone
from host.cli.sound import chosen_recognizer, give_voice, open_speaker
from host.hearing.ear import Ear, Failure
from host.hearing.recognizers.protocol import Recognizer
from host.session.loop import Loop
from host.session.session import Session
from host.speech.speaker import Speaker
from host.store.settings import Memory

LAST_WORDS = 8.0
"""Seconds for which the host may go on speaking once it has been told to stop."""


class LiveSound:
    def __init__(
        self, arguments: Namespace, session: Session, loop: Loop, tell: Callable[[str], None]
    ) -> None:
        """`tell` puts a note on the laptop's screen."""
        self._arguments, self._session, self._loop, self._tell = arguments, session, loop, tell
        self.ear: Ear | None = None
        self.hears = False
        """Whether there has been a microphone, with a recogniser that works."""
        self.on_deafness: Callable[[str, str], None] = lambda *_: None
        """Given what the table is told, and the cause in full."""
        self._speaker: Speaker | None = None
        self._recognizer = cache(self._open_recognizer)

    def open(self, cleanup: ExitStack, memory: Memory, *, at_terminal: bool, with_screens: bool) -> None:
        arguments, world = self._arguments, self._session.world
        device = devices.choose("input", arguments.mic) if arguments.input == "mic" else None
        self._speaker = speaker = open_speaker(arguments, self._tell, or_wait=True)
        if speaker:
            cleanup.callback(_patiently, speaker.close)
            give_voice(world, speaker, memory)
            speaker.on_change = lambda works: self._announce(
                "loudspeaker_back" if works else "loudspeaker_lost"
            )
            # Timers wait for the host to finish.
            world.clock = lambda: time.monotonic() - speaker.seconds_busy
        microphone = None
        if arguments.input == "mic" and self._can_listen(device, at_terminal or with_screens):
            microphone = Microphone(device, speaker, may_be_missing=True)
            cleanup.callback(_patiently, microphone.close)
            self.hears = world.hears_the_table = not microphone.missing
            if microphone.missing:
                remedy = "" if microphone.blocked else ", or plug one in"
                self._tell(f"Not listening: {microphone.missing}. Type what you would say{remedy}.")
        if microphone or with_screens:
            self.ear = Ear(microphone, self._recognizer, speaker)
            cleanup.callback(self.ear.stop)
        if speaker:
            cleanup.callback(lambda: speaker.wait(LAST_WORDS if self._session.finished else 0))

    def is_silent(self) -> bool:
        return not (self._speaker and self._speaker.is_heard)

    def start(self) -> None:
        session, loop, ear = self._session, self._loop, self.ear
        if ear:
            ear.expect(session.listening())
            ear.start(
                lambda utterance: loop.post(partial(session.hear, utterance)),
                lambda failure: loop.post(partial(self._recognizer_failed, failure)),
            )
        if ear and ear.microphone:
            ear.microphone.watch(self._microphone_changed)

    def _can_listen(self, device: devices.Device | None, has_other_input: bool) -> bool:
        """A recogniser that will not load is bad input if it was asked for, or if there is no other way to play."""
        arguments = self._arguments
        try:
            with suppress(NoDevice):
                devices.check("input", device)
                self._recognizer()
        except InputError as error:
            if arguments.recognizer != "auto" or arguments.vosk_model or not has_other_input:
                raise
            self._loop.post(partial(self._recognizer_failed, Failure(error, "missing")))
            return False
        return True

    def _open_recognizer(self) -> Recognizer:
        recognizer = chosen_recognizer(self._arguments)
        self._session.world.knows = recognizer.knows
        self._loop.post(self._session.warn)
        self._tell(f"Listening with {recognizer.name}.")
        return recognizer

    def _recognizer_failed(self, failure: Failure) -> None:
        error, text = failure.error, line(f"recognizer_{failure.kind}")
        # Any other error's own text is left out, as it is everywhere.
        cause = (
            str(error) if isinstance(error, InputError) else f"the recogniser raised {type(error).__name__}"
        )
        if failure.kind != "failed":
            self.hears = self._session.world.hears_the_table = False
            text = line("cannot_listen", cause=text)
            self.on_deafness(text, cause)
        self._tell(f"Cannot listen: {cause}")
        self._session.notify(text)

    def _microphone_changed(self, condition: Condition) -> None:
        world = self._session.world
        self.hears, world.scripted, world.hears_the_table = True, False, condition != "lost"
        if condition != "mute":
            self._announce(f"microphone_{condition}")
        elif sys.platform == "darwin":
            self._announce("microphone_denied")
        else:  # a virtual one gives zeros in any silence, so it is not worth saying aloud
            self._tell(line("microphone_mute"))

    def _announce(self, name: str) -> None:
        self._loop.post(partial(self._session.notify, line(name)))


def _patiently(close: Callable[[], None]) -> None:
    """Closing a frozen device can hang."""
    thread = threading.Thread(target=close, daemon=True)
    thread.start()
    thread.join(2)
