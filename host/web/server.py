"""The web server, in a thread of its own. The game only hands it the latest views, and never waits for it."""

import asyncio
import ipaddress
import json
import mimetypes
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

import segno
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import (
    FileResponse,
    HTMLResponse,
    JSONResponse,
    PlainTextResponse,
    RedirectResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from engine.errors import InputError
from grammars.en.screens import all_words, words
from host.messages import PhoneSound
from host.store.screens import Access
from host.web import requests, sound
from host.web.certificate import Secure, check_supplied, names_in
from host.web.desk import LAPTOP, Desk
from host.web.guard import Guard
from host.web.listeners import Listeners
from host.web.payloads import private_view
from host.web.publishing import Published
from host.web.requests import Rejected
from host.web.sound import Intake

STATIC = Path(__file__).with_name("static")
COOKIE, KEY = "seat", "laptop"
COOKIE_SECONDS = 90 * 24 * 3600
MAX_BODY = 4096
MAX_STREAMS = 60
MAX_STREAMS_A_CLIENT = 20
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
        access: Access,
        address: str,
        port: int,
        secure: Secure,
        *,
        shared: bool,
    ) -> None:
        """`post` has work done on the game's loop, where `refresh` publishes afresh."""
        check_supplied(secure)
        for suffix, media_type in _MEDIA_TYPES.items():
            mimetypes.add_type(media_type, suffix)
        self._desk, self._post, self._refresh, self._access = desk, post, refresh, access
        self.on_laptop: Callable[[], None] = lambda: None
        self.on_sharing: Callable[[bool], None] = lambda _: None
        self.on_sound: Callable[[PhoneSound], bool] | None = None
        self.cannot_listen = ""
        """Why sound is of no use, once that is known."""
        self.intake = Intake()
        self._closing = False
        self._tickets: dict[str, tuple[str, float]] = {}
        self._laptops_ticket = secrets.token_urlsafe(12)
        self._listening = frozenset[str]()
        self.published = Published()
        self._streams: Counter[str] = Counter()
        self._changed = asyncio.Event()
        for_the_laptop = [Route("/", self._laptop_page), *self._routes("look", "share")]
        for_others = [
            Route("/", lambda _: FileResponse(STATIC / "phone.html")),
            Route("/table", self._table_page),
            *self._routes("claim", "note", "ticket", "carry", "sound"),
        ]
        mounts = [Mount("/{code}/laptop", routes=for_the_laptop), Mount("/{code}", routes=for_others)]
        app = Starlette(routes=mounts, exception_handlers={Rejected: _refusal})
        guard = Guard(app, self._codes, names_in(secure.certificate) if secure.certificate else [])
        self.listeners = Listeners(guard, address, port, secure, shared=shared)
        self._watch = asyncio.run_coroutine_threadsafe(self._watch_the_microphones(), self.listeners.loop)

    def _routes(self, *own_posts: str) -> list[BaseRoute]:
        posts = ("add", "box", "seat", "command", "say", "mend", "speaker", "view", *own_posts)
        return [
            Route("/words.js", _words),
            Route("/join.svg", self._join_code),
            Route("/recap", self._recap),
            Route("/rules", self._rules),
            Route("/hint", self._hint),
            Route("/events", self._events),
            *(Route(f"/{name}", getattr(self, f"_{name}"), methods=["POST"]) for name in posts),
            Mount("/static", StaticFiles(directory=STATIC)),
        ]

    def _codes(self) -> tuple[str, str]:
        """A game that is resumed may have one of its own, which its phones still use."""
        return self._access.code, self.published.code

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
        return f"http://{address}:{self.listeners.port}/{code}/"

    @property
    def laptop_url(self) -> str:
        """It makes a browser on this machine the laptop's own, for as long as this host runs."""
        return f"{self.url(self.listeners.own_address, self._access.code)}laptop/?{self._laptops_ticket}"

    def publish(self, published: Published) -> None:
        self.published = published
        self.listeners.loop.call_soon_threadsafe(self._wake_streams)

    def close(self) -> None:
        self._closing = True
        self._watch.cancel()
        self.listeners.loop.call_soon_threadsafe(self._wake_streams)
        self.listeners.close()

    def _wake_streams(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _table_page(self, request: Request) -> Response:
        if request.path_params["code"] != self._access.code:  # which would not outlast this game
            return RedirectResponse(f"/{self._access.code}/table")
        return FileResponse(STATIC / "table.html")

    async def _laptop_page(self, request: Request) -> Response:
        """To anyone else, it is the table screen."""
        path = f"/{self._access.code}/laptop/"
        if _is_from_this_machine(request) and _matches(request.url.query, self._laptops_ticket):
            response = RedirectResponse(path)
            response.set_cookie(KEY, self._access.key, max_age=COOKIE_SECONDS, path=path, httponly=True)
            return response
        if self._has_the_key(request):
            return FileResponse(STATIC / "table.html")
        return RedirectResponse(f"/{self._access.code}/table")

    def _has_the_key(self, request: Request) -> bool:
        """The address alone would not do: a proxy or another user's program has it too."""
        return _is_from_this_machine(request) and _matches(request.cookies.get(KEY, ""), self._access.key)

    def _token(self, request: Request) -> str:
        if not request.scope["root_path"].endswith("/laptop"):
            return "" if "public" in request.query_params else request.cookies.get(COOKIE, "")
        if not self._has_the_key(request):
            raise Rejected(403, words("only_the_laptop"))
        return LAPTOP

    def _recap(self, request: Request) -> Response:
        """Not a coroutine, so that Starlette works the story out away from the streams."""
        if (page := self.published.recap) is None:
            raise Rejected(404, words("no_recap_yet"))
        policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'self'"
        text = page(links_back="framed" not in request.query_params)
        return HTMLResponse(text, headers={"content-security-policy": policy})

    def _rules(self, _: Request) -> Response:
        return JSONResponse([rule._asdict() for rule in self.published.rules()])

    def _hint(self, request: Request) -> Response:
        if (hint := self.published.hints.get(self._token(request))) is None:
            raise Rejected(404, words("no_hint"))
        return JSONResponse(hint())

    async def _join_code(self, request: Request) -> Response:
        addresses = self.listeners.addresses
        if (address := request.query_params.get("address", "".join(addresses[:1]))) not in addresses:
            raise Rejected(404, words("no_such_address"))
        drawing = segno.make(self.url(address, self.published.code)).svg_inline(
            omitsize=True, light="#fff", border=3
        )
        return Response(
            drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'), media_type="image/svg+xml"
        )

    async def _events(self, request: Request) -> Response:
        if (token := self._token(request)) == LAPTOP:
            self._post(self.on_laptop)
        client = request.client.host if request.client else ""
        return _CountedStream(self._updates(token, request.path_params["code"]), self._streams, client)

    async def _updates(self, token: str, code: str) -> AsyncIterator[str]:
        """Only the latest view is ever sent, and only if it changed: a slow phone skips ahead, and no phone
        can tell from the traffic what another is doing."""
        sent = ""
        while not self._closing and code in self._codes():
            changed = self._changed
            if self.published.public and (message := self.published.message_for(token)) != sent:
                yield (sent := message)
            try:
                await asyncio.wait_for(changed.wait(), HEARTBEAT)
            except TimeoutError:
                yield "event: alive\ndata:\n\n"

    async def _claim(self, request: Request) -> Response:
        claim = await _read(request, requests.Claim)
        token, seated = await self._ask(request, lambda token: self._desk.claim(token, claim))
        waits = PlainTextResponse(words("asking_whose_phone", player=claim.seat), 202)
        return _with_cookie(Response(status_code=204) if seated else waits, request, token)

    async def _ticket(self, request: Request) -> Response:
        """For the way to the HTTPS page, to which a browser may not send the cookie."""
        (token, _), ticket = self._seated(request), secrets.token_urlsafe(24)
        self._tickets = {other: held for other, held in self._tickets.items() if held[0] != token}
        self._tickets[ticket] = token, time.monotonic() + TICKET_SECONDS
        return JSONResponse({"ticket": ticket})

    async def _carry(self, request: Request) -> Response:
        token, expires = self._tickets.pop((await _read(request, requests.Ticket)).ticket, ("", 0))
        if expires < time.monotonic() or token not in self.published.seats:
            raise Rejected(403, words("link_is_spent"))
        return _with_cookie(Response(status_code=204), request, token)

    async def _sound(self, request: Request) -> Response:
        body = await _body(request, sound.MAX_BYTES)
        _, seat = self._seated(request)
        if self.cannot_listen or not self.on_sound:
            raise Rejected(503, self.cannot_listen or words("host_not_listening"))
        if not self.on_sound(self.intake.take(seat, request.query_params, body)):
            raise Rejected(429, words("fallen_behind"))
        self._note_who_listens()
        return Response(status_code=204)

    def _seated(self, request: Request) -> tuple[str, str]:
        """Its token and its name."""
        if (seat := self.published.seats.get(token := request.cookies.get(COOKIE, ""))) is None:
            raise Rejected(403, words("no_seat"))
        return token, seat["name"]

    async def _add(self, request: Request) -> Response:
        return await self._do(request, requests.Newcomer, lambda token, new: self._desk.add(token, new.name))

    async def _box(self, request: Request) -> Response:
        return await self._do(request, requests.TypedBox, self._desk.keep_box)

    async def _seat(self, request: Request) -> Response:
        return await self._do(request, requests.SeatChange, self._desk.change_seat)

    async def _mend(self, request: Request) -> Response:
        return await self._do(request, requests.TurnChange, self._desk.mend)

    async def _look(self, request: Request) -> Response:
        look = await _read(request, requests.Look)
        return JSONResponse(
            private_view(await self._ask(request, lambda token: self._desk.look(token, look.seat)))
        )

    async def _share(self, request: Request) -> Response:
        return await self._do(request, requests.Sharing, lambda _, sharing: self.on_sharing(sharing.wanted))

    async def _command(self, request: Request) -> Response:
        command = await _read(request, requests.Command)
        return _done_or_asked(await self._ask(request, lambda token: self._desk.command(token, command)))

    async def _say(self, request: Request) -> Response:
        sentence = await _read(request, requests.Sentence)
        return _done_or_asked(await self._ask(request, lambda token: self._desk.say(token, sentence.text)))

    async def _speaker(self, request: Request) -> Response:
        return await self._do(request, requests.Speaker, lambda _, who: self._desk.correct_speaker(who))

    async def _view(self, request: Request) -> Response:
        return await self._do(request, requests.ViewAnswer, self._desk.answer_view)

    async def _note(self, request: Request) -> Response:
        return await self._do(request, requests.NoteChange, self._desk.note)

    async def _do(self, request: Request, model: type[Body], work: Callable[[str, Body], None]) -> Response:
        """For a request that needs no answer but that it was done."""
        body = await _read(request, model)
        await self._ask(request, lambda token: work(token, body))
        return Response(status_code=204)

    def _ask(self, request: Request, work: Callable[[str], T]) -> Awaitable[T]:
        """Have the game's loop do `work`, for this screen's token."""
        token, outcome = self._token(request), Future[T]()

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
            raise Rejected(503, words("too_many_screens"))
        super().__init__(updates, media_type="text/event-stream")
        self._counts, self._client = counts, client
        counts[client] += 1

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._counts[self._client] -= 1


async def _words(_: Request) -> Response:
    return Response(f"export default {json.dumps(all_words())};", media_type="text/javascript")


def _matches(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _is_from_this_machine(request: Request) -> bool:
    client = request.scope["client"][0]
    return client == request.scope["server"][0] or ipaddress.ip_address(client).is_loopback


def _refusal(_: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), error.status if isinstance(error, Rejected) else 500)


def _done_or_asked(question: str) -> Response:
    return PlainTextResponse(question, 202) if question else Response(status_code=204)


def _with_cookie(response: Response, request: Request, token: str) -> Response:
    path = f"/{request.path_params['code']}/"
    response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, path=path, httponly=True, samesite="strict")
    return response


async def _body(request: Request, most_bytes: int) -> bytes:
    body = b""
    try:
        async with asyncio.timeout(5):
            async for chunk in request.stream():
                if len(body := body + chunk) > most_bytes:
                    raise Rejected(413, words("request_too_large", most=most_bytes))
    except (TimeoutError, ClientDisconnect):
        raise Rejected(408, words("request_too_slow")) from None
    return body


async def _read(request: Request, shape: type[Body]) -> Body:
    try:
        return shape.model_validate_json(await _body(request, MAX_BODY))
    except ValidationError:
        raise Rejected(400, words("bad_request")) from None
