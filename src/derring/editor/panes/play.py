"""Play from here: the routes that lead to `trials`."""

from importlib.resources import files

from starlette.responses import Response

from derring.editor.panes import trials
from derring.editor.routing import Call, Routes
from derring.pages.errors import NotFound

routes = Routes()
# The reader's own, but for the two that would talk to a table's server.
_SCRIPTS = {
    file.name: file
    for folder in (files("derring.pages") / "static", files("derring.editor") / "static" / "panes" / "reader")
    for file in folder.iterdir()
    if file.name.endswith(".js")
}


@routes.post("play", trials.Begin)
async def begin(call: Call) -> object:
    return await call.editor.work(
        "play", trials.begin, call.body, call.editor.path, f"{call.editor.link}/play"
    )


@routes.post("play/{id}", trials.Ask)
async def ask(call: Call) -> object:
    return await call.editor.work("play", trials.ask, call.request.path_params["id"], call.body)


@routes.get("play/{id}/scripts/{name}")
async def script(call: Call) -> object:
    name = call.request.path_params["name"]
    if name not in _SCRIPTS:
        raise NotFound("There is no such script.")
    return Response(_SCRIPTS[name].read_bytes(), media_type="text/javascript")


@routes.get("play/{id}/{name:path}")
async def file(call: Call) -> object:
    asked = call.request.path_params
    content, media_type = await call.editor.work("play", trials.file, asked["id"], asked["name"])
    return Response(content, media_type=media_type)
