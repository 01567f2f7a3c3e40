"""What every request goes through first: its Host, its Origin and its rate, and then the headers."""

import re
import time
from collections.abc import Hashable
from typing import NamedTuple

import msgspec
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from derring.errors import DerringError
from derring.pages.errors import Forbidden, NoSuchLink, Problem, TooBusy, problem
from derring.pages.protocol import LINK_PATH
from derring.pages.seating import Caller, Visitor, new_secret
from derring.pages.table_pages import TablePages
from derring.server.address import Address
from derring.table import Malformed

LARGEST_BODY = 200_000
REFUSED = (DerringError, HTTPException, ClientDisconnect)
_COOKIE = "derring-seat"
_COOKIE_SECONDS = 400 * 24 * 3600
_MOST_SENDERS = 10_000
_LINK = re.compile(rf"{LINK_PATH}([^/]+)")
_UNKNOWN_HOST = "The table doesn’t answer to that host name. See --lan and --public-url."
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Rate(NamedTuple):
    at_once: int
    a_second: int


GM_RATE, PLAYER_RATE = Rate(1000, 100), Rate(200, 20)


class Allowances:
    """A bucket of requests for each sender, which fills at a steady rate."""

    def __init__(self) -> None:
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def spend(self, sender: Hashable, rate: Rate) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(sender, (rate.at_once, now))
        left = min(rate.at_once, left + (now - then) * rate.a_second)
        is_allowed = left >= 1
        self._buckets[sender] = (left - 1 if is_allowed else left), now
        if len(self._buckets) > _MOST_SENDERS:
            del self._buckets[next(iter(self._buckets))]
        return is_allowed


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refusal(error: Exception) -> Response:
    """For any of `REFUSED`."""
    if isinstance(error, HTTPException):
        return as_json(Problem(error.detail.lower(), f"{error.detail}."), error.status_code)
    status, body = problem(
        error if isinstance(error, DerringError) else Malformed("The request was cut short.")
    )
    response = as_json(body, status)
    if isinstance(error, TooBusy):
        response.headers["Retry-After"] = "1"
    return response


def _is_from_a_page(request: HTTPConnection) -> bool:
    """Every browser calls itself Mozilla, and gives the origin of what it posts. Programs don't do both."""
    return "origin" in request.headers and request.headers.get("user-agent", "").startswith("Mozilla/")


def check_source(request: HTTPConnection, hosts: set[str], public: str | None, unknown_host: str) -> None:
    """Another site's page can neither borrow a name that leads here, nor post from its own."""
    host = request.headers.get("host", "").lower()
    if re.sub(r":\d+$", "", host).strip("[]") not in hosts:
        raise Forbidden(unknown_host)
    if request.headers.get("origin") not in (None, f"http://{host}", public):
        raise Forbidden("That request came from another site.")


class Guard:
    """Leaves the `caller` of a request under a link in its state."""

    def __init__(self, app: ASGIApp, pages: TablePages, address: Address) -> None:
        self._app, self._pages, self._public, self._hosts = app, pages, address.public, address.hosts
        self._allowances = Allowances()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A link works with or without a final slash, and so does whatever is added to either.
        scope["path"] = re.sub("/+", "/", scope["path"]).rstrip("/") or "/"
        request, headers = HTTPConnection(scope), dict(HEADERS)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer = MutableHeaders(scope=message)
                answer.update(headers)
                answer.setdefault("Cache-Control", "no-store" if _LINK.match(scope["path"]) else "no-cache")
            await send(message)

        app = self._app
        try:
            check_source(request, self._hosts, self._public, _UNKNOWN_HOST)
            self._check_rate(request, self._identify(request, headers))
        except DerringError as error:
            app = refusal(error)
        return await app(scope, receive, send_with_headers)

    def _identify(self, request: HTTPConnection, headers: dict[str, str]) -> Visitor | None:
        link = _LINK.match(request.scope["path"])
        if not link:
            return None
        cookie = request.cookies.get(_COOKIE)
        caller = Caller(
            link[1], cookie or new_secret(), drops_cookies=not cookie and _is_from_a_page(request)
        )
        request.state.caller = caller
        try:
            _, visitor = self._pages.visit(caller)
        except NoSuchLink:
            return None
        if not (cookie or visitor.is_host):
            secure = "; Secure" if request.scope["scheme"] == "https" else ""
            headers["Set-Cookie"] = (
                f"{_COOKIE}={caller.cookie}; Path={link[0]}; Max-Age={_COOKIE_SECONDS}; HttpOnly; "
                f"SameSite=Lax{secure}"
            )
        return visitor

    def _check_rate(self, request: HTTPConnection, visitor: Visitor | None) -> None:
        """Each seat has an allowance of its own, so that nobody can use up another's."""
        is_file = request.scope["path"].startswith("/static/")
        sender = request.client and request.client.host, visitor, is_file
        rate = GM_RATE if is_file or (visitor and visitor.is_host) else PLAYER_RATE
        if not self._allowances.spend(sender, rate):
            raise TooBusy("That is too many requests. Wait a moment.")
