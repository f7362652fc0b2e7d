"""Listen to the microphone in a thread of its own, so that recognition never holds up the game."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from host.audio import RATE, Samples
from host.audio.devices import Loudspeaker
from host.audio.echo import STEP, EchoGate
from host.audio.microphone import Microphone
from host.hearing.listener import Listener
from host.hearing.recognizers.protocol import Recognizer
from host.messages import Heard, Listening
from host.system import heap

WAIT_FOR_A_COMMAND = 1.2
"""Seconds for which the host stays quiet after an interruption has ended."""
SECONDS_KEPT_FOR_A_RECORDING = 20
SECONDS_BETWEEN_TIDYING = 20


class Ear:
    def __init__(self, microphone: Microphone, recognizer: Recognizer, speaker: Loudspeaker | None) -> None:
        self.microphone, self.recognizer, self._speaker = microphone, recognizer, speaker
        self.busy = False
        """Someone is in mid-sentence, or their sentence is being worked out."""
        self.on_audio: Callable[[Samples], None] | None = None
        """If set, it is given the sound since the last command, just before each command is passed on."""
        self._listening: Listening
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def expect(self, listening: Listening) -> None:
        self._listening, self.microphone.prompt = listening, listening.prompt

    def start(self, on_heard: Callable[[Heard], None], on_failure: Callable[[BaseException], None]) -> None:
        def work() -> None:
            try:
                self._listen(on_heard)
            except Exception as error:  # the table must be told, or it would talk to a deaf host
                on_failure(error)

        self._thread = threading.Thread(target=work, name="ear", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join(5)

    def _listen(self, on_heard: Callable[[Heard], None]) -> None:
        speaker = self._speaker
        listener = Listener(self.recognizer, lambda: self._listening)
        # By the sound that has been listened to, not by the clock: a slow decode must not use up the wait.
        last_spoken = last_tidied = 0.0

        def give_way() -> None:
            nonlocal last_spoken
            last_spoken = listener.seconds
            if speaker:
                speaker.give_way()

        gate = EchoGate(give_way)
        kept: deque[Samples] = deque(maxlen=SECONDS_KEPT_FOR_A_RECORDING * RATE // STEP)
        while not self._stopped.is_set():
            block = self.microphone.read(timeout=0.3)
            for audio, prompt, over_host in gate.feed(*block) if block else ():
                if self.on_audio:
                    kept.append(audio)
                spare = self.microphone.backlog < 0.1
                for heard in listener.feed(audio, prompt=prompt, over_host=over_host, time_to_spare=spare):
                    if self.on_audio and heard.for_the_host:
                        self.on_audio(np.concatenate(kept))
                        kept.clear()
                    on_heard(heard)
            self.busy = bool(block) and listener.mid_sentence
            if self.busy:
                last_spoken = listener.seconds
            elif speaker and listener.seconds > last_spoken + WAIT_FOR_A_COMMAND:
                speaker.go_on()
            if listener.seconds > last_tidied + SECONDS_BETWEEN_TIDYING:
                last_tidied = listener.seconds
                heap.release_gaps()
