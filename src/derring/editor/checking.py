"""What `derring check` finds, with the words to mark and the fixes to offer."""

import re
from pathlib import Path
from typing import get_args

from msgspec import Struct

from derring import gamefile
from derring.analysis.checking import with_quick_warnings, with_warnings
from derring.analysis.party import as_a_party
from derring.editor import outline
from derring.editor.adding import WayOn
from derring.editor.edits import replacing, rewriting, typed_span
from derring.editor.quoting import quoting
from derring.gamefile import GameFile, Problem, values
from derring.gamefile.figures import Replacement
from derring.gamefile.format import SCENE
from derring.gamefile.nodes import Entries, Items, Node, Scalar, scalars, under
from derring.text import fold, nearest, one_line

_SUGGESTION = re.compile(r'Did you mean (?:"(?P<name>.+?)"|(?P<braces>\{.+?\})|(?P<sign>[<>=]+))\?')
_QUOTED, _WRONG_SIGN = re.compile(r'"(.+?)"'), re.compile(r"not ([^\s.]+)\.")


class Fix(Struct, omit_defaults=True):
    """It has its edit, or else says what to add."""

    label: str
    edit: Replacement | None = None
    add: str | None = None
    name: str | None = None


class Marked(Struct):
    severity: str
    line: int
    column: int
    message: str
    # The text to underline, from that column on.
    words: str
    fixes: list[Fix]


class Checked(Struct, rename="camel"):
    sound: bool
    problems: list[Marked]
    # None if the text can't be made out.
    scenes: list[outline.SceneLines] | None
    names: dict[str, list[str]] | None
    is_party: bool = False


def check(path: Path, text: str) -> Checked:
    """All that can be told without exploring the game."""
    file = with_quick_warnings(gamefile.reads(text, path=path, pictures="skip"))
    if party := as_a_party(file, "skip"):
        return Checked(party.game is not None, _marked(party), [], outline.names(party), is_party=True)
    if not isinstance(file.root, Entries):
        return Checked(False, _marked(file), None, None)
    return Checked(file.game is not None, _marked(file), outline.scenes(file), outline.names(file))


def check_in_full(path: Path, text: str) -> list[Marked]:
    file = gamefile.reads(text, path=path, pictures="check")
    return _marked(as_a_party(file, "check") or with_warnings(file))


def _marked(file: GameFile) -> list[Marked]:
    if not file.problems:
        return []
    places = _Places(file)
    return [places.marked(problem) for problem in file.problems]


class _Places:
    def __init__(self, file: GameFile) -> None:
        self._file, self._source = file, file.source
        # What starts at each line and column. A key is followed by its value.
        self._nodes: dict[tuple[int, int], list[Node]] = {}
        self._note(file.root)
        self._scene_names: set[int] = set()
        for shape, node, _ in outline.values_in(file):
            # One of several names with commas between them takes the place of the whole.
            self._nodes.setdefault(file.source.position(node.at), [node])[0] = node
            if isinstance(shape, values.Reference) and shape.kind == "scene":
                self._scene_names.add(node.at)

    def _note(self, node: Node | None) -> None:
        if isinstance(node, Scalar):
            self._nodes.setdefault(self._source.position(node.at), [node])
        for item in node.items if isinstance(node, Items) else ():
            self._note(item)
        for key, value in outline.entries(node).values():
            self._nodes[self._source.position(key.at)] = [key, value]
            self._note(value)

    def marked(self, problem: Problem) -> Marked:
        nodes = self._nodes.get((problem.line, problem.column), [])
        words = self._source.line(problem.line)[problem.column - 1 :].rstrip()
        if nodes and isinstance(nodes[0], Scalar):
            words = words[: nodes[0].end - nodes[0].at]
        fixes = [*self._suggested(problem, nodes), *self._additions(problem, nodes)]
        if edit := quoting(self._source, problem):
            fixes.append(Fix("Put it in quotes", edit))
        return Marked(*problem, words, fixes)

    def _suggested(self, problem: Problem, nodes: list[Node]) -> list[Fix]:
        suggestion = _SUGGESTION.search(problem.message)
        if suggestion is None or suggestion.lastgroup is None:
            return []
        meant = suggestion[suggestion.lastgroup]
        # A long name is cut short in a message.
        if meant.endswith("..."):
            return []
        # The mistake is whichever of the things that the message names is most like what was meant.
        mistaken = (_WRONG_SIGN if suggestion["sign"] else _QUOTED).findall(
            problem.message, 0, suggestion.start()
        )
        if suggestion["braces"]:
            mistaken = [f"{{{name}}}" for name in mistaken]
        while wrong := nearest(meant, mistaken, likeness=0):
            mistaken.remove(wrong)
            for node in scalars(*nodes):
                if edit := self._correction(node, wrong, meant):
                    return [Fix(f"Change to “{meant}”", edit)]
        return []

    def _correction(self, node: Scalar, wrong: str, meant: str) -> Replacement | None:
        if fold(node.text) == fold(wrong):
            return rewriting(self._source, node, meant)
        words = r"\s+".join(map(re.escape, wrong.split()))
        pattern = re.compile(rf"(?<!\w){words}(?!\w)" if wrong[0].isalnum() else words, re.IGNORECASE)
        typed = pattern.search(self._source.text, *typed_span(self._source, node))
        if typed and not re.search(r"""[:#,'"\\\[\]]""", meant):
            return replacing(self._source, *typed.span(), meant)
        if found := pattern.search(node.text):
            return rewriting(
                self._source, node, node.text[: found.start()] + meant + node.text[found.end() :]
            )
        return None

    def _additions(self, problem: Problem, nodes: list[Node]) -> list[Fix]:
        first = nodes[0] if nodes else None
        if problem.message.startswith(f"This {SCENE.noun} needs one of"):
            return [
                Fix(f"Add {'an' if kind == 'ending' else 'a'} {kind}", add=kind) for kind in get_args(WayOn)
            ]
        if isinstance(first, Scalar) and first.at in self._scene_names and problem.severity == "error":
            name = one_line(first.text)
            # A scene called "back" would take over every  go: back
            taken = {*outline.entries(under(self._file.root, "scenes")), values.Special.BACK.value}
            if fold(name) not in taken:
                return [Fix(f"Make the scene “{name}”", add="scene", name=name)]
        return []
