"""The routes that read the text and work out changes to it. None of them writes it."""

from asyncio import to_thread
from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct

from derring import gamefile
from derring.editor import adding, checking, folder, keys
from derring.editor.edits import Change
from derring.editor.placing_pictures import place_picture
from derring.editor.renaming import rename
from derring.editor.routing import Call, Routes

routes = Routes()


class Typed(Struct):
    text: str


class Addition(Typed):
    line: int
    add: Literal["scene", "picture"] | adding.WayOn
    # The scene's name, or the picture's path.
    name: str = ""


class Renaming(Typed):
    old: str
    new: str


@routes.get("keys")
async def described_keys(call: Call) -> object:
    return keys.description()


@routes.post("check", Typed)
async def check(call: Call) -> object:
    return await to_thread(checking.check, call.editor.path, call.body.text)


@routes.post("check-in-full", Typed)
async def check_in_full(call: Call) -> object:
    return await call.editor.work("check", checking.check_in_full, call.editor.path, call.body.text)


@routes.post("add", Addition)
async def add(call: Call) -> object:
    asked: Addition = call.body
    if asked.add == "scene":
        return await _change(call, adding.add_scene, asked.line, asked.name)
    if asked.add == "picture":
        return await _change(call, place_picture, asked.line, asked.name)
    return await _change(call, adding.add_way_on, asked.line, asked.add)


@routes.post("rename", Renaming)
async def rename_scene(call: Call) -> object:
    return await _change(call, rename, call.body.old, call.body.new)


@routes.post("picture", bytes)
async def picture(call: Call) -> object:
    name = call.request.query_params.get("name", "")
    return {"path": await to_thread(folder.add_picture, call.editor.path.parent, name, call.body)}


async def _change(call: Call, work_out: Callable[..., Change], *args: Any) -> Change:
    file = await to_thread(gamefile.reads, call.body.text, path=call.editor.path, pictures="skip")
    return await to_thread(work_out, file, *args)
