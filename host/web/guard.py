"""Turn away every request that is not from a page of ours, with the join code, at a human pace."""

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grammars.en.screens import words
from host.web.requests import Rejected

BURST = 200
REQUESTS_A_SECOND = 20
WRONG_CODE_COST = 10
SOUND_COST = 0.1
"""A microphone sends twenty blocks a second, and has a limit of its own."""
CLIENTS_REMEMBERED = 1000
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        codes: Callable[[], Collection[str]],
        names: Collection[str] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`names` are those of a certificate that the user has supplied."""
        self._app, self._codes, self._names, self._clock = app, codes, names, clock
        self._allowances: OrderedDict[str, tuple[float, float]] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        try:
            self._check(scope)
            await self._app(scope, receive, send_guarded)
        except Rejected as rejection:
            await PlainTextResponse(str(rejection), rejection.status)(scope, receive, send_guarded)

    def _check(self, scope: Scope) -> None:
        headers, given = Headers(scope=scope), scope["path"].lstrip("/").split("/")[0].encode()
        has_code = any(secrets.compare_digest(given, code.encode()) for code in self._codes() if code)
        cost = SOUND_COST if scope["path"].endswith("/sound") else 1
        self._charge(scope["client"][0], cost if has_code else WRONG_CODE_COST)
        host = headers.get("host", "")
        # A name that an outsider's DNS points here would make their page "same origin".
        if _hostname(host) not in (scope["server"][0], "localhost", *self._names):
            raise Rejected(421, words("wrong_address"))
        origin = headers.get("origin")
        if origin != f"{scope['scheme']}://{host}" and (
            origin is not None or scope["method"] not in ("GET", "HEAD")
        ):
            raise Rejected(403, words("other_site"))
        if not has_code:
            raise Rejected(403, words("scan_the_code"))

    def _charge(self, client: str, cost: float) -> None:
        now = self._clock()
        allowance, then = self._allowances.pop(client, (BURST, now))
        allowance = min(BURST, allowance + (now - then) * REQUESTS_A_SECOND)
        # One test for all, or the refusal would tell a right code from a wrong one.
        enough = allowance >= WRONG_CODE_COST
        self._allowances[client] = allowance - cost * enough, now
        if len(self._allowances) > CLIENTS_REMEMBERED:
            self._allowances.popitem(last=False)
        if not enough:
            raise Rejected(429, words("too_many_requests"))


def _hostname(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
