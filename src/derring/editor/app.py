"""The editor's web application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from derring.editor import file_routes, panes, text_routes
from derring.editor.guard import Guard
from derring.editor.running_editor import RunningEditor
from derring.gamefile import GameFileError, limits
from derring.server.address import Address
from derring.server.guard import REFUSED, as_json, refusal

# Room for the largest game as JSON, and for the largest picture.
LARGEST_BODY = 3 * limits.BYTES


def application(editor: RunningEditor, address: Address, modules: dict[str, bytes]) -> ASGIApp:
    async def module(request: Request) -> Response:
        if request.scope["path"] not in modules:
            raise HTTPException(404)
        return Response(modules[request.scope["path"]], media_type="text/javascript")

    app = Starlette(
        routes=[
            *file_routes.routes,
            *text_routes.routes,
            *panes.routes,
            Route("/modules/{name:path}", module),
            Mount("/editor", StaticFiles(packages=[("derring.editor", "static")])),
            Mount("/static", StaticFiles(packages=[("derring.pages", "static")])),
        ],
        exception_handlers=dict.fromkeys(REFUSED, _turn_down),
    )
    app.router.redirect_slashes = False
    app.state.editor = editor
    return Guard(RequestBodyLimitMiddleware(app, LARGEST_BODY), editor.link, address)


async def _turn_down(request: Request, error: Exception) -> Response:
    if isinstance(error, GameFileError):
        message = "\n".join(f"Line {each.line}: {each.message}" for each in error.problems)
        return as_json({"message": message, "problems": [each._asdict() for each in error.problems]}, 422)
    return refusal(error)
