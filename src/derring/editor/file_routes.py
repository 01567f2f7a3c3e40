"""The routes for the page, and for the file: starting it, saving it, and its earlier versions."""

from asyncio import to_thread

from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import Struct
from msgspec.structs import asdict
from starlette.responses import HTMLResponse

from derring import gamefile
from derring.editor import folder
from derring.editor.document import Document
from derring.editor.modules import IMPORT_MAP, MODULES
from derring.editor.routing import Call, Routes
from derring.editor.running_editor import RunningEditor
from derring.editor.versions import fingerprint
from derring.errors import DerringError
from derring.gamefile.files import content_of
from derring.gamefile.problems import Source
from derring.pages.errors import NotFound
from derring.view.plain import plain

routes = Routes()
_templates = Environment(loader=PackageLoader("derring.editor"), autoescape=True, undefined=StrictUndefined)
_templates.filters["plain"] = plain


class Start(Struct):
    name: str
    # The game to copy. With none, the file is there already.
    copy: str | None = None


class Edited(Struct):
    text: str
    base: str
    replacing: bool = False
    clashing: bool = False


@routes.get("")
async def page(call: Call) -> object:
    editor = call.editor
    if editor.opened is None:
        return HTMLResponse(await to_thread(_start_page, editor))
    html = _templates.get_template("editor.html").render(
        name=editor.path.name, file_id=fingerprint(bytes(editor.path)), import_map=IMPORT_MAP, modules=MODULES
    )
    return HTMLResponse(html)


def _start_page(editor: RunningEditor) -> str:
    games = {
        name: gamefile.load(path, pictures="skip") for name, path in folder.games_to_start_from().items()
    }
    return _templates.get_template("start.html").render(
        games=games,
        folder=editor.home,
        wanted=editor.wanted.name if editor.wanted else "",
        present=folder.games_in(editor.home),
    )


@routes.post("start", Start)
async def start(call: Call) -> object:
    editor, asked, games = call.editor, call.body, folder.games_to_start_from()
    if editor.opened:
        raise DerringError(f"{editor.path.name} is open already. Load this page again.")
    if asked.copy in games:
        editor.opened = Document(folder.copy_game(games[asked.copy], editor.home, asked.name))
    elif asked.copy is None and asked.name in folder.games_in(editor.home):
        editor.opened = Document(editor.home / asked.name)
    else:
        raise NotFound("There is no such game.")
    return {"file": editor.path.name}


@routes.get("file")
async def file(call: Call) -> object:
    return await to_thread(call.editor.document.look, call.request.query_params.get("known"))


@routes.post("save", Edited)
async def save(call: Call) -> object:
    return await to_thread(call.editor.document.save, **asdict(call.body))


@routes.get("versions")
async def versions(call: Call) -> object:
    kept = reversed(call.editor.document.versions.all())
    return [{"id": each.fingerprint, "time": each.milliseconds, "why": each.why} for each in kept]


@routes.get("versions/{id}")
async def version(call: Call) -> object:
    for each in call.editor.document.versions.all():
        if each.fingerprint == call.request.path_params["id"]:
            return {"text": Source(content_of(each.file)).text}
    raise NotFound("That version is no longer kept.")
