"""Adding a scene, or a way on from one."""

from itertools import count
from typing import Any, Literal

from derring.editor import outline
from derring.editor.edits import Change, inserting
from derring.editor.layout import Layout
from derring.editor.outline import entries
from derring.errors import DerringError
from derring.game import Rules
from derring.gamefile import GameFile
from derring.gamefile.format import SCENE
from derring.gamefile.nodes import Entries, Node, Scalar, is_blank, under
from derring.text import find, fold, one_line
from derring.validation import quoted

WayOn = Literal["choice", "challenge", "ending"]
_TEXT, _CHOICE = "What happens here", "What the players do"


def scene_at(file: GameFile, line: int) -> tuple[Scalar, Node] | None:
    name = next((each.name for each in outline.scenes(file) if each.line <= line <= each.last_line), None)
    return None if name is None else entries(under(file.root, "scenes"))[fold(name)]


def add_scene(file: GameFile, line: int, name: str) -> Change:
    """It has no way on yet, since any of the three may be wanted."""
    if fold(name) in entries(under(file.root, "scenes")):
        raise DerringError(f"There is a scene called {quoted(name)} already.")
    return _with_scene(file, line, one_line(name), {"text": _TEXT}, _TEXT)


def add_way_on(file: GameFile, line: int, kind: WayOn) -> Change:
    """To the scene at this line or, since a scene has only one kind of way on, to a new one after it."""
    layout, scene = Layout(file), scene_at(file, line)
    written = entries(scene[1]) if scene else {}
    if scene and kind == "choice" and "choices" in written:
        key, choices = written["choices"]
        if isinstance(choices, Entries):
            raise DerringError("Put a dash before this scene's one choice, to make a list of them.")
        at, new = layout.addition(key, choices, _keys(file, kind, scene[0].text)[0]["choices"])
        return inserting(file.source, at, at, new, _CHOICE)
    if scene and written.keys().isdisjoint(SCENE.one_of):
        keys, placeholder = _keys(file, kind, scene[0].text)
        at, new = layout.addition(*scene, {key: keys[key] for key in keys if key not in written})
        return inserting(file.source, at, at, new, placeholder)
    taken = entries(under(file.root, "scenes"))
    names = (f"new {kind} {number}".removesuffix(" 1") for number in count(1))
    name = next(name for name in names if name not in taken)
    return _with_scene(file, line, name, {"text": _TEXT, **_keys(file, kind, name)[0]}, _TEXT)


def _keys(file: GameFile, kind: WayOn, scene: str) -> tuple[dict[str, Any], str]:
    """What to add, and the words in it to type over. It leads to the game's endings, so it can be played."""
    won, lost = (_ending(file, ending) or one_line(scene) for ending in ("victory", "defeat"))
    if kind == "choice":
        return {"choices": [{"text": _CHOICE, "go": won}]}, _CHOICE
    if kind == "ending":
        return {"ending": "victory"}, "victory"
    names = outline.names(file)
    chart = names["difficulties"] or list(Rules().difficulties)
    difficulty = find("normal", chart) or chart[len(chart) // 2]
    challenge = {"difficulty": difficulty, "traits": tuple(names.get("trait", [])[:1]) or "any"}
    return {"challenge": challenge, "win": {"go": won}, "loss": {"go": lost}}, difficulty


def _ending(file: GameFile, kind: str) -> str | None:
    for key, scene in entries(under(file.root, "scenes")).values():
        ending = under(scene, "ending")
        if isinstance(ending, Scalar) and fold(ending.text) == kind:
            return one_line(key.text)
    return None


def _with_scene(file: GameFile, line: int, name: str, scene: dict[str, Any], placeholder: str) -> Change:
    layout, top = Layout(file), entries(file.root)
    assert file.root is not None
    scenes, before = under(file.root, "scenes"), scene_at(file, line)
    if scenes is None:
        more = ({} if "start" in top else {"start": name}) | {"scenes": {name: scene}}
        at, new = layout.at_the_top_level(file.root, more)
    elif before and not layout.closing(scenes) and not is_blank(scenes):
        at, new = layout.end_of(before[0]), layout.block({name: scene}, layout.column(before[0].at))
    else:
        at, new = layout.addition(*top["scenes"], {name: scene})
    if new.startswith("\n") and _has_blank_lines_between_scenes(file):
        new = "\n" + new
    return inserting(file.source, at, at, new, placeholder)


def _has_blank_lines_between_scenes(file: GameFile) -> bool:
    later = outline.scenes(file)[1:]
    return not later or any(not file.source.line(scene.line - 1).strip() for scene in later)
