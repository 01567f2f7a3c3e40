"""Keys that are written where a `Game` has no place for them, so that its validation would never see them."""

import re
from typing import Any, get_args

from derring.game import Result
from derring.gamefile.format import SCENE
from derring.gamefile.nodes import Entries
from derring.gamefile.reading import Reading
from derring.gamefile.records import Fields
from derring.text import fold
from derring.validation import quoted

_RESULTS = get_args(Result)
_GO_IN_TEXT = re.compile(r"\bgo: *(.{1,200}?)(?=$| \w+: )", re.MULTILINE)


def report_unused(game: Fields, reading: Reading) -> None:
    for scene in _records(game.get("scenes")):
        _check_outcomes(scene, reading)
        for choice in filter(None, scene.get("choices") or ()):
            _check_staying(choice, reading)
    for status in _records(game.get("statuses")):
        kind = status.get("kind")
        if kind and kind != "buff" and status.get("lasts"):
            reading.warn(
                status.nodes["lasts"][0], '"lasts" does nothing here: only a buff has it. Remove it.'
            )
        if kind and kind != "epic" and status.get("chain"):
            message = '"chain" does nothing here: winning a chain cures only an epic debuff. Remove it.'
            reading.warn(status.nodes["chain"][0], message)


def _records(named: dict[str, Any] | None) -> list[Fields]:
    return [fields for fields in (named or {}).values() if fields]


def _check_staying(choice: Fields, reading: Reading) -> None:
    """A choice needs no "go", so one that is lost would pass unseen."""
    if "go" in choice or not choice.sure:
        return
    if isinstance(choice.node, Entries) and "go" in choice.node.entries:
        message = '"go" is empty, so play stays in this scene. Name a scene, or remove it.'
        reading.warn(choice.node.entries["go"][0], message)
        return
    for key in ("text", "reply"):
        swallowed = _GO_IN_TEXT.search(choice.get(key) or "")
        if swallowed and (reading.knows("scene", swallowed[1]) or fold(swallowed[1]) == "back"):
            message = (
                f'{quoted(swallowed[0])} has become part of this {key}, so the choice has no "go". '
                f'Line it up with "{key}" or, between braces, put a comma before it and a space after it.'
            )
            reading.error(choice.nodes[key][1], message)


def _check_outcomes(scene: Fields, reading: Reading) -> None:
    body = next((name for name in SCENE.one_of if name in scene), None)
    if body in ("challenge", "extended"):
        # One that is indented under the challenge, or written as `lose`, is faulty and not missing as well.
        setup = scene[body].node if scene[body] is not None else None
        for name in ("win", "loss"):
            if isinstance(setup, Entries) and name in setup.entries:
                scene.setdefault(name, None)
        if "lose" in scene.nodes and isinstance(scene.nodes["lose"][1], Entries):
            scene.setdefault("loss", None)
    elif scene.sure and (written := [name for name in scene.nodes if name in _RESULTS]):
        message = f'"{written[0]}" follows a challenge, and this scene has "{body}" instead. Remove one.'
        reading.error(scene.nodes[written[0]][0], message)
