"""What stands where in a game's text, even while it has mistakes in it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from derring.gamefile import GameFile, values
from derring.gamefile.commas import Commas
from derring.gamefile.conditions import Test
from derring.gamefile.format import GAME
from derring.gamefile.nodes import Entries, Items, Node, Scalar, is_blank, under
from derring.gamefile.reading import DECLARED
from derring.gamefile.records import Named, Record, TextOr
from derring.gamefile.shapes import ListOf, Shape
from derring.text import fold, one_line


class SceneLines(Struct, rename="camel"):
    name: str
    line: int
    column: int
    last_line: int


class Value(NamedTuple):
    """A single value, or a name that is a key, with the shape that the format gives it."""

    shape: Shape
    node: Scalar
    # The text that it was cut from, if it is one of several names with commas between them.
    among: Scalar | None = None


def entries(node: Node | None) -> dict[str, tuple[Scalar, Node]]:
    return node.entries if isinstance(node, Entries) else {}


def scenes(file: GameFile) -> list[SceneLines]:
    keys = sorted((key for key, _ in entries(under(file.root, "scenes")).values()), key=lambda key: key.at)
    if not keys:
        return []
    later = [key.at for key, _ in entries(file.root).values() if key.at > keys[-1].at]
    starts = [file.source.position(key.at) for key in keys]
    beyond = file.source.position(min(later))[0] if later else file.source.text.count("\n") + 2
    next_lines = [*(line for line, _ in starts[1:]), beyond]
    return [
        SceneLines(one_line(key.text), line, column, max(line, next_line - 1))
        for key, (line, column), next_line in zip(keys, starts, next_lines, strict=True)
    ]


def values_in(file: GameFile) -> Iterator[Value]:
    if file.root:
        yield from _values(GAME, file.root, Commas(file.source.text, file.root))


def _values(shape: Shape, node: Node, commas: Commas) -> Iterator[Value]:
    if isinstance(shape, TextOr):
        yield from _values(shape.record if isinstance(node, Entries) else shape.text, node, commas)
    elif isinstance(shape, ListOf) and shape.of_names:
        among = node if isinstance(node, Scalar) else None
        for item in commas.names_in(node):
            if isinstance(item, Scalar):
                yield Value(shape.item, item, None if item is node else among)
    elif isinstance(shape, ListOf):
        for item in node.items if isinstance(node, Items) else [node]:
            yield from _values(shape.item, item, commas)
    elif isinstance(shape, Record):
        for folded, (_, value) in entries(node).items():
            if folded in shape.by_fold:
                yield from _values(shape.keys[shape.by_fold[folded]].shape, value, commas)
    elif isinstance(shape, Named):
        for key, value in entries(node).values():
            yield Value(shape.name, key)
            yield from _values(shape.value, value, commas)
    elif isinstance(node, Scalar):
        yield Value(shape, node)


def names(file: GameFile) -> dict[str, list[str]]:
    """The game's own names, by kind."""
    found: dict[str, list[Scalar]] = defaultdict(list)
    for kind, sections in {**DECLARED, "table": ("tables",)}.items():
        for section in sections:
            found[kind] += [key for key, _ in entries(under(file.root, section)).values()]
    for shape, node, _ in values_in(file):
        if isinstance(shape, values.Free) and not isinstance(shape, Test) and not is_blank(node):
            found[shape.kind].append(node)
    for chart in ("difficulties", "dcs"):
        found[chart] = [key for key, _ in entries(under(file.root, "rules", chart)).values()]
    return {
        kind: list({fold(node.text): one_line(node.text) for node in reversed(nodes)}.values())[::-1]
        for kind, nodes in found.items()
    }
