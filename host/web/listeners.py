"""The sockets on which the pages are served, in a thread of their own: the laptop's, and those for other devices."""

import asyncio
import socket
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from engine.errors import InputError
from grammars.en.screens import words
from host.web.addresses import EVERY_ADDRESS, LOOPBACK, listen, own_addresses
from host.web.certificate import Secure, names_in, own_certificate

MAX_CONNECTIONS = 200


class Listeners:
    def __init__(self, app: ASGIApp, bind: str, port: int, secure: Secure, *, shared: bool) -> None:
        """Unless `shared`, other devices are served at `bind` only after `share`."""
        self._app, self._bind, self._secure = app, bind, secure
        self.own_address = bind if shared and bind != EVERY_ADDRESS else LOOPBACK
        self.addresses: list[str] = []
        """At which other devices are served, the likeliest first."""
        self.can_switch = not shared and bind != LOOPBACK
        self.no_https = ""
        """Why there is none."""
        self.https_port: int | None = None
        self.https_name: str | None = None
        """The one to link to, where a supplied certificate is not for the host's address."""
        self._serving: list[tuple[uvicorn.Server, Future[None]]] = []
        first = listen(bind if shared else LOOPBACK, port)
        self.port: int = first.getsockname()[1]
        # Windows' own kind of loop closes the listening socket when one connection fails to be accepted.
        self.loop = asyncio.SelectorEventLoop()
        threading.Thread(target=self.loop.run_forever, name="web", daemon=True).start()
        self._serve([first])
        if shared:
            self.addresses = own_addresses() if bind == EVERY_ADDRESS else [bind]
            try:
                self._add_https([bind])
            except InputError:
                self.close()
                raise

    def share(self) -> None:
        """Each address gets a socket of its own, as one for all could not stand beside the laptop's."""
        sockets = _listen_on(own_addresses() if self._bind == EVERY_ADDRESS else [self._bind], self.port)
        if not sockets:
            raise InputError(words("no_network"))
        self.addresses = [own.getsockname()[0] for own in sockets]
        self._serve(sockets)
        try:
            self._add_https(self.addresses)
        except InputError as error:
            self.no_https = str(error)

    def stop_sharing(self) -> None:
        self._stop(self._serving[1:])
        self._serving, self.addresses, self.https_port = self._serving[:1], [], None

    def close(self) -> None:
        self._stop(self._serving)
        self.loop.call_soon_threadsafe(self.loop.stop)

    def _stop(self, serving: Sequence[tuple[uvicorn.Server, Future[None]]]) -> None:
        for server, _ in serving:
            server.should_exit = True
        wait([done for _, done in serving], 3)

    def _serve(
        self, sockets: list[socket.socket], certificate: Path | None = None, key: Path | None = None
    ) -> None:
        config = uvicorn.Config(
            self._app, lifespan="off", ws="none", log_config=None, log_level="critical", server_header=False,
            date_header=False, proxy_headers=False, limit_concurrency=MAX_CONNECTIONS, timeout_graceful_shutdown=1,
            ssl_certfile=certificate, ssl_keyfile=key, ssl_ciphers="ECDHE+AESGCM:ECDHE+CHACHA20",
        )  # fmt: skip
        server = uvicorn.Server(config)
        self._serving.append((server, asyncio.run_coroutine_threadsafe(server.serve(sockets), self.loop)))

    def _add_https(self, binds: Sequence[str]) -> None:
        """Unless its port was asked for, the pages go on without it."""
        secure = self._secure
        try:
            certificate = secure.certificate or own_certificate(self.addresses)
        except OSError as error:
            self.no_https = f"the certificate cannot be written ({error.strerror})."
            return
        if secure.port is not None:
            first = listen(binds[0], secure.port, "--https-port")
        else:
            try:
                first = listen(binds[0], self.port + 1)
            except InputError:
                first = listen(binds[0], 0)
        self.https_port = port = first.getsockname()[1]
        self._serve([first, *_listen_on(binds[1:], port)], certificate, secure.key)
        names = names_in(secure.certificate) if secure.certificate else []
        self.https_name = None if not names or self.addresses[0] in names else names[0]


def _listen_on(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """On those that will have it."""
    sockets = []
    for address in addresses:
        with suppress(InputError):
            sockets.append(listen(address, port))
    return sockets
