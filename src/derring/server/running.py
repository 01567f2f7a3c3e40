"""Running a web application until it is interrupted."""

import mimetypes
import socket
from collections.abc import Callable

import uvicorn
from starlette.types import ASGIApp

from derring.garbage import collect_as_usual


def run(
    app: ASGIApp,
    listener: socket.socket,
    ready: Callable[[], None],
    closing: Callable[[], None],
    *,
    proxied: bool = False,
) -> None:
    # Windows may have these down as plain text, which a browser would refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            collect_as_usual()
            ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Open requests are waited for, and one may be waiting for a worker.
            closing()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        # An access log would hold the links.
        access_log=False,
        log_level="error",
        server_header=False,
        proxy_headers=proxied,
        ws="none",
        # Windows' default loop closes the listener after one failed accept (python/cpython#93821).
        loop="asyncio:SelectorEventLoop",
        timeout_graceful_shutdown=2,
    )
    Server(config).run([listener])
