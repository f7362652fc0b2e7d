"""Run the real `cluehost` as a process of its own, with a throwaway home."""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx

SCREEN = ("--screen", "--bind", "127.0.0.1", "--port", "0", "--https-port", "0")
TABLE = "players: [Ann=scarlet, Bob=mustard, Cy=plum, Dee=green]\nenvelope: [white, pipe, lounge]\n"


@dataclass
class Host:
    process: subprocess.Popen[str]
    events: list[dict[str, Any]] = field(default_factory=list)

    @cached_property
    def url(self) -> str:
        return next(
            found[0] for line in self.process.stderr or () if (found := re.search(r"http://\S+/", line))
        )

    def phone(self, player: str) -> httpx.Client:
        phone = httpx.Client(base_url=self.url, headers={"origin": self.url.rsplit("/", 2)[0]})
        seen = len(self.events)
        phone.post("claim", json={"seat": player}).raise_for_status()
        _wait_until(lambda: any(event.get("text", "").endswith("?") for event in self.events[seen:]))
        self.type("Butler, yes")
        _wait_until(lambda: phone.post("ticket").is_success)
        return phone

    def type(self, text: str) -> None:
        print(text, file=self.process.stdin, flush=True)


def _wait_until(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the host did not let the phone in")
        time.sleep(0.05)


@contextmanager
def hosting(flags: Sequence[str], environment: Mapping[str, str], table: str = TABLE) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as home:
        (setup := Path(home) / "table.yaml").write_text(table)
        process = subprocess.Popen(
            [sys.executable, "-m", "host", "play", "--json", "--setup", str(setup), *flags],
            env={**os.environ, **environment, "CLUEHOST_HOME": home},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        )  # fmt: skip
        host = Host(process)
        threading.Thread(
            target=host.events.extend, args=[map(json.loads, process.stdout or ())], daemon=True
        ).start()
        try:
            while not host.events:
                if process.poll() is not None:
                    raise SystemExit(process.communicate()[1])
                time.sleep(0.05)
            yield host
        finally:
            process.kill()
            process.wait()
