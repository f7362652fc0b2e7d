"""The web server, in a thread of its own. The game only hands it the latest views, and never waits for it."""

import asyncio
import mimetypes
import secrets
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

import segno
import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from engine.errors import InputError
from host.messages import PhoneSound
from host.web import sound
from host.web.addresses import listen, own_addresses
from host.web.certificate import Secure, check_supplied, names_in, own_certificate
from host.web.desk import NO_SEAT, Desk
from host.web.guard import Guard
from host.web.publishing import Published
from host.web.requests import (
    Claim,
    Command,
    Newcomer,
    NoteChange,
    Rejected,
    Sentence,
    Speaker,
    Ticket,
    ViewAnswer,
)
from host.web.sound import Intake

STATIC = Path(__file__).with_name("static")
COOKIE = "seat"
MAX_BODY = 4096
MAX_STREAMS = 60
MAX_STREAMS_A_CLIENT = 20
MAX_CONNECTIONS = 200
HEARTBEAT = 10.0
TICKET_SECONDS = 600
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
"""On Windows, Python takes them from the registry, where any program may have put another."""
T = TypeVar("T")
Body = TypeVar("Body", bound=BaseModel)


class Server:
    def __init__(
        self,
        desk: Desk,
        post: Callable[[Callable[[], object]], None],
        refresh: Callable[[], None],
        address: str,
        port: int,
        secure: Secure,
    ) -> None:
        """`post` has work done on the game's loop, where `refresh` publishes afresh."""
        check_supplied(secure)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._desk, self._post, self._refresh = desk, post, refresh
        self.on_sound: Callable[[PhoneSound], bool] | None = None
        self.cannot_listen = ""
        """Why sound is of no use, once that is known."""
        self.intake = Intake()
        self.no_https = ""
        """Why there is none."""
        self.https_port: int | None = None
        self.https_name: str | None = None
        """The one to link to, where a supplied certificate is not for the host's address."""
        self._closing = False
        self._tickets: dict[str, tuple[str, float]] = {}
        self._listening = frozenset[str]()
        self.published = Published()
        self._streams: Counter[str] = Counter()
        self._changed = asyncio.Event()
        listener = listen(address, port)
        self.port: int = listener.getsockname()[1]
        self.addresses = own_addresses() if address == "0.0.0.0" else [address]
        """The likeliest first."""
        routes = [
            Route("/", lambda _: FileResponse(STATIC / "phone.html")),
            Route("/table", lambda _: FileResponse(STATIC / "table.html")),
            Route("/join.svg", self._join_code),
            Route("/recap", self._recap),
            Route("/events", self._events),
            *(
                Route(f"/{name}", getattr(self, f"_{name}"), methods=["POST"])
                for name in (
                    "claim",
                    "add",
                    "command",
                    "say",
                    "speaker",
                    "view",
                    "note",
                    "ticket",
                    "carry",
                    "sound",
                )
            ),
            Mount("/static", StaticFiles(directory=STATIC)),
        ]
        app = Starlette(routes=[Mount("/{code}", routes=routes)], exception_handlers={Rejected: _refusal})
        names = names_in(secure.certificate) if secure.certificate else []
        self._app = Guard(app, lambda: self.published.code, names)
        self._uvicorns = {self._uvicorn(): listener}
        self._add_https(address, secure, names)
        # Windows' own kind of loop closes the listening socket when one connection fails to be accepted.
        self._loop = asyncio.SelectorEventLoop()
        serving = self._serve()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[serving], name="web", daemon=True
        )
        self._thread.start()

    def _uvicorn(self, certificate: Path | None = None, key: Path | None = None) -> uvicorn.Server:
        config = uvicorn.Config(
            self._app, lifespan="off", ws="none", log_config=None, log_level="critical", server_header=False,
            date_header=False, proxy_headers=False, limit_concurrency=MAX_CONNECTIONS, timeout_graceful_shutdown=1,
            ssl_certfile=certificate, ssl_keyfile=key, ssl_ciphers="ECDHE+AESGCM:ECDHE+CHACHA20",
        )  # fmt: skip
        return uvicorn.Server(config)

    def _add_https(self, address: str, secure: Secure, names: list[str]) -> None:
        """Unless its port was asked for, the pages go on without it."""
        try:
            certificate = secure.certificate or own_certificate(self.addresses)
            if secure.port is not None:
                listener = listen(address, secure.port, "--https-port")
            else:
                try:
                    listener = listen(address, self.port + 1)
                except InputError:
                    listener = listen(address, 0)
        except OSError as error:
            self.no_https = f"the certificate cannot be written ({error.strerror})."
            return
        self._uvicorns[self._uvicorn(certificate, secure.key)] = listener
        self.https_port = listener.getsockname()[1]
        self.https_name = None if not names or self.addresses[0] in names else names[0]

    async def _serve(self) -> None:
        watch = asyncio.create_task(self._watch_the_microphones())
        await asyncio.gather(*(server.serve([listener]) for server, listener in self._uvicorns.items()))
        watch.cancel()
        await asyncio.wait([watch])

    async def _watch_the_microphones(self) -> None:
        """A phone that has been locked says nothing of it."""
        while True:
            await asyncio.sleep(1)
            self._note_who_listens()

    def _note_who_listens(self) -> None:
        if self._listening != (listening := self.intake.listening):
            self._listening = listening
            self._post(self._refresh)

    def url(self, address: str, code: str) -> str:
        return f"http://{address}:{self.port}/{code}/"

    def publish(self, published: Published) -> None:
        self.published = published
        self._loop.call_soon_threadsafe(self._wake_streams)

    def close(self) -> None:
        self._closing = True
        for server in self._uvicorns:
            server.should_exit = True
        self._loop.call_soon_threadsafe(self._wake_streams)
        self._thread.join(3)

    def _wake_streams(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _recap(self, _: Request) -> Response:
        """Not a coroutine, so that Starlette works the story out away from the streams."""
        if (page := self.published.recap) is None:
            raise Rejected(404, "The recap is here once a game is over, until the next is set up.")
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
        return HTMLResponse(page(), headers={"content-security-policy": policy})

    async def _join_code(self, request: Request) -> Response:
        address = request.query_params.get("address", self.addresses[0])
        if address not in self.addresses:
            raise Rejected(404, "That is not an address of this host.")
        drawing = segno.make(self.url(address, self.published.code)).svg_inline(
            omitsize=True, light="#fff", border=3
        )
        return Response(
            drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'), media_type="image/svg+xml"
        )

    async def _events(self, request: Request) -> Response:
        token = "" if "public" in request.query_params else request.cookies.get(COOKIE, "")
        client = request.client.host if request.client else ""
        return _CountedStream(self._updates(token, request.path_params["code"]), self._streams, client)

    async def _updates(self, token: str, code: str) -> AsyncIterator[str]:
        """Only the latest view is ever sent, and only if it changed: a slow phone skips ahead, and no phone
        can tell from the traffic what another is doing."""
        sent = ""
        while not self._closing and self.published.code == code:
            changed = self._changed
            if (message := self.published.message_for(token)) != sent:
                yield (sent := message)
            try:
                await asyncio.wait_for(changed.wait(), HEARTBEAT)
            except TimeoutError:
                yield "event: alive\ndata:\n\n"

    async def _claim(self, request: Request) -> Response:
        claim = await _read(request, Claim)
        token, seated = await self._ask(request, lambda token: self._desk.claim(token, claim))
        waits = PlainTextResponse(f"The host is asking whether this is {claim.seat}'s phone.", 202)
        return _with_cookie(Response(status_code=204) if seated else waits, request, token)

    async def _ticket(self, request: Request) -> Response:
        """For the way to the HTTPS page, to which a browser may not send the cookie."""
        (token, _), ticket = self._seat(request), secrets.token_urlsafe(24)
        self._tickets = {other: held for other, held in self._tickets.items() if held[0] != token}
        self._tickets[ticket] = token, time.monotonic() + TICKET_SECONDS
        return JSONResponse({"ticket": ticket})

    async def _carry(self, request: Request) -> Response:
        token, expires = self._tickets.pop((await _read(request, Ticket)).ticket, ("", 0))
        if expires < time.monotonic() or token not in self.published.seats:
            raise Rejected(403, "That link has been used, or is too old.")
        return _with_cookie(Response(status_code=204), request, token)

    async def _sound(self, request: Request) -> Response:
        body = await _body(request, sound.MAX_BYTES)
        _, seat = self._seat(request)
        if self.cannot_listen or not self.on_sound:
            raise Rejected(503, self.cannot_listen or "The host is not listening.")
        if not self.on_sound(self.intake.take(seat, request.query_params, body)):
            raise Rejected(429, "The host has fallen behind.")
        self._note_who_listens()
        return Response(status_code=204)

    def _seat(self, request: Request) -> tuple[str, str]:
        """Its token and its name."""
        if (seat := self.published.seats.get(token := request.cookies.get(COOKIE, ""))) is None:
            raise Rejected(403, NO_SEAT)
        return token, seat["name"]

    async def _add(self, request: Request) -> Response:
        newcomer = await _read(request, Newcomer)
        await self._ask(request, lambda token: self._desk.add(token, newcomer.name))
        return Response(status_code=204)

    async def _command(self, request: Request) -> Response:
        command = await _read(request, Command)
        return _done_or_asked(await self._ask(request, lambda token: self._desk.command(token, command)))

    async def _say(self, request: Request) -> Response:
        sentence = await _read(request, Sentence)
        return _done_or_asked(await self._ask(request, lambda token: self._desk.say(token, sentence.text)))

    async def _speaker(self, request: Request) -> Response:
        speaker = await _read(request, Speaker)
        await self._ask(request, lambda _: self._desk.correct_speaker(speaker))
        return Response(status_code=204)

    async def _view(self, request: Request) -> Response:
        answer = await _read(request, ViewAnswer)
        await self._ask(request, lambda token: self._desk.answer_view(token, answer.id, answer.picks))
        return Response(status_code=204)

    async def _note(self, request: Request) -> Response:
        change = await _read(request, NoteChange)
        await self._ask(request, lambda token: self._desk.note(token, change))
        return Response(status_code=204)

    def _ask(self, request: Request, work: Callable[[str], T]) -> Awaitable[T]:
        """Have the game's loop do `work`, for this phone's token."""
        token, outcome = request.cookies.get(COOKIE, ""), Future[T]()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(work(token))
                except InputError as error:
                    outcome.set_exception(Rejected(400, str(error)))
                except Rejected as rejection:
                    outcome.set_exception(rejection)

        self._post(run)
        return asyncio.wrap_future(outcome)


class _CountedStream(StreamingResponse):
    def __init__(self, updates: AsyncIterator[str], counts: Counter[str], client: str) -> None:
        if counts.total() >= MAX_STREAMS or counts[client] >= MAX_STREAMS_A_CLIENT:
            raise Rejected(503, "Too many screens are connected. Close one.")
        super().__init__(updates, media_type="text/event-stream")
        self._counts, self._client = counts, client
        counts[client] += 1

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._counts[self._client] -= 1


def _refusal(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), error.status if isinstance(error, Rejected) else 500)


def _done_or_asked(question: str) -> Response:
    return PlainTextResponse(question, 202) if question else Response(status_code=204)


def _with_cookie(response: Response, request: Request, token: str) -> Response:
    path = f"/{request.path_params['code']}/"
    response.set_cookie(COOKIE, token, max_age=90 * 24 * 3600, path=path, httponly=True, samesite="strict")
    return response


async def _body(request: Request, most_bytes: int) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(5):
            async for chunk in request.stream():
                if len(body := body + chunk) > most_bytes:
                    raise Rejected(413, f"A request may hold at most {most_bytes} bytes.")
    except (TimeoutError, ClientDisconnect):
        raise Rejected(408, "The request was not finished in time.") from None
    return body


async def _read(request: Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await _body(request, MAX_BODY))
    except ValidationError:
        raise Rejected(400, "The request is not of the expected form.") from None
