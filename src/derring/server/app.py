"""The web application for one table, and the server that runs it."""

import socket
import sys
from collections.abc import Callable
from functools import cache, partial

from starlette.applications import Starlette
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from derring.pages.errors import NoSuchLink
from derring.pages.render import notice_page
from derring.pages.seating import Seating
from derring.server import api_routes, openapi, page_routes
from derring.server.address import Address
from derring.server.guard import LARGEST_BODY, REFUSED, Guard, as_json, refusal
from derring.server.live_table import LiveTable
from derring.server.running import run
from derring.table import StoreError
from derring.text import printable

_description = cache(partial(openapi.document, api_routes.endpoints))


def application(live: LiveTable, address: Address) -> ASGIApp:
    app = Starlette(
        routes=[
            *(each.route(live) for each in (*api_routes.endpoints, *page_routes.endpoints)),
            Route("/", _front_door),
            Route("/openapi.json", lambda _: as_json(_description())),
            Mount("/static", StaticFiles(packages=[("derring.pages", "static")])),
        ],
        exception_handlers=dict.fromkeys(REFUSED, _turn_down),
        lifespan=lambda _: live.open(),
    )
    app.router.redirect_slashes = False
    return Guard(RequestBodyLimitMiddleware(app, LARGEST_BODY), live.pages, address)


async def _front_door(request: Request) -> Response:
    return HTMLResponse(notice_page("A game is being played here. Ask whoever runs it for your link."))


async def _turn_down(request: Request, error: Exception) -> Response:
    match error:
        case NoSuchLink() if "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(notice_page(str(error)), 404)
        case StoreError():
            # The details name this machine's files, so they go to its own terminal.
            print(printable(str(error)), file=sys.stderr)
            return refusal(
                StoreError("That wasn’t saved, and nothing has changed. The server’s window says why.")
            )
    return refusal(error)


def serve(
    live: LiveTable, listener: socket.socket, address: Address, ready: Callable[[Seating], None]
) -> None:
    """Run until interrupted. `ready` is called once the links work."""
    app, proxied = application(live, address), address.public is not None
    run(app, listener, lambda: ready(live.pages.now.seating), live.workers.close, proxied=proxied)
