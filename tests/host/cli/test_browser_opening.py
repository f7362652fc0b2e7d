"""Plain `cluehost` opens the laptop's own screen, and serves nobody else."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from host.cli.arguments import DEFAULT_PORT
from host.web.addresses import own_addresses
from tests.support import IMPORT_PATH, SCENARIO, cluehost, wait_until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in for a browser is a shell script")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The file in which a stand-in for the browser writes its address."""
    (script := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    script.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(script))
    return tmp_path / "opened"


@contextmanager
def plain_cluehost():
    environment = os.environ | {"PYTHONPATH": IMPORT_PATH}
    with subprocess.Popen([sys.executable, "-m", "host"], stdin=subprocess.DEVNULL, env=environment) as host:
        yield host
        host.terminate()


def test_it_opens_a_browser_even_if_its_port_is_taken_and_serves_only_the_laptop(opened):
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        host = stack.enter_context(plain_cluehost())
        url = wait_until(lambda: opened.exists() and opened.read_text().strip(), 90)
        browser = httpx.Client(follow_redirects=True, trust_env=False)
        page = browser.get(url)
        with browser.stream("GET", f"{page.url}events") as stream:
            assert '"laptop": {' in next(stream.iter_lines())
        for address in set(own_addresses()) - {"127.0.0.1"}:
            with pytest.raises(httpx.ConnectError):
                browser.get(url.replace("127.0.0.1", address))
        assert host.poll() is None


@pytest.mark.parametrize("flags", [["--input", "keys"], ["--json"], ["--no-browser"]])
def test_a_program_gets_no_browser(opened, tmp_path, flags):
    (scenario := tmp_path / "table.yaml").write_text(SCENARIO)
    done = cluehost("play", "--setup", scenario, *flags, keys="End my turn\n")
    assert (done.returncode, "http" in done.stderr, opened.exists()) == (0, False, False)
