"""Print and Publish. Their files go to the browser, so they can replace nothing beside the game."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from derring import gamefile
from derring.editor.progress import Progress
from derring.editor.routing import Call, Routes
from derring.editor.text_routes import Typed
from derring.publish.formats import Paper

routes = Routes()


class Print(Struct):
    text: str
    gm: bool = False
    paper: Paper = "a4"
    white: bool = False


class Download(Struct):
    name: str
    content: bytes
    warnings: list[str]


@routes.post("print", Print)
async def print(call: Call) -> object:
    return await _made(call, _printed)


@routes.post("publish", Typed)
async def publish(call: Call) -> object:
    return await _made(call, _published)


@routes.get("progress")
async def how_far(call: Call) -> object:
    progress = call.editor.progress
    return {"doing": progress.doing, "done": progress.done, "total": progress.total}


async def _made(call: Call, job: Callable[..., Download]) -> Download:
    call.editor.progress.report("Reading the game")
    return await call.editor.work("downloads", job, call.body, call.editor.path)


def _printed(progress: Progress, asked: Print, path: Path) -> Download:
    from derring.publish.booklet import booklet, on_white
    from derring.publish.module import module

    game = gamefile.reads(asked.text, path=path).sound_game()
    game = on_white(game) if asked.white else game
    name, make = (f"{path.stem}-gm.pdf", module) if asked.gm else (f"{path.stem}.pdf", booklet)
    made = make(game, asked.paper, folder=path.parent, progress=progress.report)
    return Download(name, made.pdf, list(dict.fromkeys(made.warnings)))


def _published(progress: Progress, asked: Typed, path: Path) -> Download:
    from derring.playable import playable

    game = gamefile.reads(asked.text, path=path).sound_game()
    progress.report("Packing the game")
    return Download(f"{path.stem}.html", playable(game, path.parent, progress.report), [])
