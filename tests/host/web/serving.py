"""A session with its server on the loopback interface, and phones that keep every byte they are sent."""

import json
import socket
import threading
from concurrent.futures import Future
from random import Random
from urllib.parse import urlsplit

import httpx
import numpy as np
import soxr

from host.audio import RATE
from host.audio.recordings import read_blocks
from host.dialogue.seat_requests import A_BREATH
from host.hearing.ear import Ear
from host.messages import UNKNOWN, Act, Candidate, Heard, Source
from host.session.environment import Environment
from host.session.loop import Loop
from host.session.session import Session
from host.web.certificate import Secure
from host.web.screens import Screens
from tests.support import FIXTURES, Reply, sorter, wait_until

SPEECH = np.concatenate([*read_blocks(FIXTURES / "clips" / "i-suggest-colonel-mustard-with.flac")])


class Served:
    def __init__(self, opening, port=0, bind="127.0.0.1", secure=None, recognizer=None, shared=True):
        self.loop, self.lines, self.now = Loop(), Reply(), 0.0
        self.session = Session(
            Environment(
                lambda: self.now, Random(0), printers=[self.lines.append], saving=True, sorter=sorter()
            )
        )
        self.session.world.has_private_screen = True
        self.screens = Screens(self.session, self.loop.post, bind, port, secure or Secure(), shared=shared)
        opening(self.session)
        self.ear = Ear(None, lambda: recognizer, None) if recognizer else None
        if self.ear:
            self.screens.server.on_sound = self.ear.from_a_phone
            self.ear.expect(self.session.listening())
            self.ear.start(
                lambda heard: self.loop.post(lambda: self.session.hear(heard)),
                lambda failure: self.loop.fail(failure.error),
            )
        self._thread = threading.Thread(target=self.loop.run, args=[self.session, self.ear], daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.loop.post(self.loop.stopped.set)
        self._thread.join()
        if self.ear:
            self.ear.stop()
        self.screens.close()
        self.session.close()

    @property
    def url(self):
        return self.screens.url or self.screens.server.url("127.0.0.1", self.session.phones.code)

    @property
    def origin(self):
        return self.url.rsplit("/", 2)[0]

    def on_loop(self, work):
        done = Future()
        self.loop.post(lambda: done.set_result(work()))
        return done.result(30)

    def say(self, *sentences):
        for sentence in sentences:
            self.on_loop(lambda sentence=sentence: self.session.typed(sentence))
            self.wait()

    def consent(self):
        """At the laptop, to the phone that is asking for a seat."""
        wait_until(lambda: self.session.seat_requests.claims)
        self.on_loop(self.session.tick)
        if self.session.seat_requests.question is None:
            self.wait(A_BREATH)
        self.on_loop(lambda: self.session.typed("Yes", addressed=True))

    def ask_whether(self, intent):
        """As the host does of a line that it is unsure of."""
        source = Source(addressed=True)
        self.session.heard(
            Heard((Candidate((Act(intent, source=source),), 0.6),), Act(UNKNOWN, source=source), "")
        )

    def wait(self, seconds=15):
        self.now += seconds
        self.on_loop(self.session.tick)


class Phone:
    def __init__(self, served, seat=None):
        self.served, self.received = served, b""
        self.http = httpx.Client(base_url=served.url, headers={"origin": served.origin}, verify=False)
        if seat and self.post("claim", seat=seat).raise_for_status().status_code == 202:
            served.consent()

    def post(self, path, **body):
        response = self.http.post(path, json=body)
        self.received += repr((response.status_code, response.headers.raw, response.content)).encode()
        return response

    def sound(self, pcm, query="rate=48000"):
        return self.http.post(f"sound?{query}", content=pcm)

    def connect(self):
        address = urlsplit(self.served.url)
        self.stream = socket.create_connection((address.hostname, address.port), timeout=10)
        cookie = f"seat={self.http.cookies.get('seat', '')}"
        self.stream.sendall(
            f"GET {address.path}events HTTP/1.1\r\nHost: {address.netloc}\r\nCookie: {cookie}\r\n\r\n".encode()
        )
        self._streamed = b""
        return self

    def latest(self):
        """Read until this phone is up to date."""
        server, token = self.served.screens.server, self.http.cookies.get("seat", "")
        # Looked up afresh each time, as a newer message may overtake the one that is waited for.
        while not self._streamed.endswith(
            (message := server.published.message_for(token)).encode() + b"\r\n"
        ):
            chunk = self.stream.recv(1 << 16)
            assert chunk
            self._streamed += chunk
            self.received += chunk
        return json.loads(message.removeprefix("data: "))


def hold_and_say(phone, rate, blocks=20):
    pcm = (soxr.resample(SPEECH, RATE, rate) * 32767).astype("<i2")
    for block in np.array_split(pcm, blocks):
        assert phone.sound(block.tobytes(), f"rate={rate}&held").status_code == 204
    phone.sound(b"", f"rate={rate}&held&last")
