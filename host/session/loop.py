"""The one loop that owns the game. Other threads only put work on its queue."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from host.hearing.ear import Ear
from host.session.session import Session

LONGEST_GRACE = 4.0
"""Seconds by which a timer waits for someone who is in mid-sentence."""


class Loop:
    def __init__(self) -> None:
        self._queue: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._worker = ThreadPoolExecutor(1, "deduction")
        self._latest: dict[str, object] = {}
        self.stopped = threading.Event()

    def post(self, work: Callable[[], object]) -> None:
        self._queue.put(work)

    def fail(self, error: BaseException) -> None:
        def reraise() -> None:
            raise error

        self.post(reraise)

    def background(self, name: str, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        self._latest[name] = work

        def run() -> None:
            if self._latest[name] is work:
                try:
                    result = work()
                except Exception as error:
                    self.fail(error)
                else:
                    self.post(lambda: then(result))

        self._worker.submit(run)

    def run(self, session: Session, ear: Ear | None) -> None:
        try:
            while not (session.finished or self.stopped.is_set()):
                deadline = session.deadline
                if deadline is not None and (
                    not (ear and ear.busy) or session.world.clock() > deadline + LONGEST_GRACE
                ):
                    session.tick()
                if ear:
                    ear.expect(session.listening())
                try:
                    work = self._queue.get(timeout=0.5 if deadline is None else 0.1)
                except queue.Empty:
                    continue
                work()
        finally:
            self.stopped.set()
            self._worker.shutdown(wait=False, cancel_futures=True)
