"""Where everything on a map goes. Graphviz is given only sizes, never an author's text.

Two things keep a large map readable. A long adventure is cut into columns, and a link that would cross
half the picture stops short and names where it leads.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

import pygraphviz
from msgspec import Struct
from rich.cells import cell_len, chop_cells

from derring.publish.direction import reopened
from derring.publish.map.plan import Box, BoxId, Link
from derring.text import some_of
from derring.view.percents import percent

Point = tuple[float, float]
Style = Literal["title", "text", "note", "jump"]

SIZES: dict[Style, float] = {"title": 13, "text": 11, "note": 10, "jump": 10.5}
LEADING = 1.25
GUTTER = 50

_LONGEST_LINK = 5
_MOST_LINKS_IN = 7
_SHORTEST_COLUMN = 14
_WIDEST_ROW = 7
_MOST_NOTES = 10


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, across: float, down: float) -> "Area":
        return Area(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def meets(self, other: "Area") -> bool:
        overlaps_across = self.left < other.right and other.left < self.right
        return overlaps_across and self.top < other.bottom and other.top < self.bottom


class Line(NamedTuple):
    style: Style
    text: str


class Card(Struct, dict=True):
    """Some lines of text, and the place of their centre."""

    lines: list[Line]
    width: float
    height: float
    x: float = 0
    y: float = 0

    @cached_property
    def area(self) -> Area:
        """In its column, once that is laid out."""
        return Area(-self.width / 2, -self.height / 2, self.width / 2, self.height / 2).moved(self.x, self.y)


class Route(Struct, dict=True):
    link: Link
    label: Card | None
    is_jump: bool
    # Cubic curves, from the source to the label and from there to the target. Each ends at an arrow's base.
    curves: list[list[Point]] = []

    @cached_property
    def area(self) -> Area:
        points = [Area(x, y, x, y) for curve in self.curves for x, y in curve]
        return Area.around([*points, self.label.area] if self.label else points)


class Column(Struct):
    boxes: list[tuple[Box, Card]] = []
    routes: list[Route] = []
    width: float = 0
    height: float = 0


def text_width(text: str, size: float) -> float:
    """A little generous, since an SVG is shown in whatever font its viewer has."""
    broad = sum(map(str.isupper, text)) + sum(map(text.count, "mw%@"))
    return size * (0.53 * cell_len(text) + 0.2 * broad)


def wrapped(style: Style, text: str, cells: int, most: int) -> list[Line]:
    words = text[:400].split()
    whole = " ".join(words)
    if cell_len(whole) <= cells:
        return [Line(style, whole)] if words else []
    lines: list[str] = []
    for word in (piece for each in words for piece in chop_cells(each, cells)):
        if lines and cell_len(f"{lines[-1]} {word}") <= cells:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    if len(lines) > most:
        lines[most - 1] += "…"
    return [Line(style, line) for line in reopened(lines[:most])]


def _card(lines: list[Line], across: float, down: float) -> Card:
    width = max(
        text_width(line.text, SIZES[line.style] * (1.08 if line.style == "title" else 1)) for line in lines
    )
    return Card(lines, width + across, sum(SIZES[line.style] * LEADING for line in lines) + down)


def _notes(notes: Iterable[str], cells: int, most: int = 2) -> list[Line]:
    return [line for note in notes for line in wrapped("note", note, cells, most)]


def lay_out(boxes: Sequence[Box], links: Sequence[Link]) -> list[Column]:
    depth = _depths(boxes, links)
    count = max(depth.values()) + 1
    columns = [Column() for _ in range(math.ceil(count / max(_SHORTEST_COLUMN, math.sqrt(6 * count))))]
    column_of = {box: level * len(columns) // count for box, level in depth.items()}
    popular = Counter(link.target for link in links if not link.instead)
    comes_from: dict[BoxId, list[str]] = {}
    for link in links:
        span = abs(depth[link.target] - depth[link.source])
        here, there = column_of[link.source], column_of[link.target]
        crowds = popular[link.target] > _MOST_LINKS_IN and span > 1
        is_jump = here != there or crowds or not 0 < span <= _LONGEST_LINK
        lines = wrapped("text", link.text, 20, 3) + _notes(link.notes[:_MOST_NOTES], 22, 3)
        if link.via is not None:
            lines += wrapped("jump", f"via {link.via}", 24, 2)
        if link.instead:
            lines.append(Line("jump", link.instead if link.via is None else f"then {link.instead}"))
        elif is_jump:
            place = f" (column {there + 1})" if here != there else ""
            lines += wrapped("jump", f"→ {link.target[1]}{place}", 24, 3)
            if link.source != link.target:
                comes_from.setdefault(link.target, []).append(link.source[1])
        columns[here].routes.append(Route(link, _card(lines, 8, 6) if lines else None, is_jump))
    for box in boxes:
        columns[column_of[box.id]].boxes.append((box, _box_card(box, comes_from.get(box.id, []))))
    for column in columns:
        _place(column, depth)
    return columns


def _box_card(box: Box, comes_from: list[str]) -> Card:
    lines = [Line("jump", "START")] if box.is_start else []
    lines += wrapped("title", box.title, 20, 3) + _notes(box.notes[:6], 26)
    if sources := list(dict.fromkeys(comes_from)):
        lines += wrapped("note", f"← {some_of(sources, 2)}", 26, 2)
    if box.reached:
        lines.append(Line("jump", f"reached {percent(box.reached)}"))
    card = _card(lines, 24 if box.kind in ("go", "choices") else 42, 16)
    card.width = max(card.width, 70)
    return card


def _depths(boxes: Sequence[Box], links: Sequence[Link]) -> dict[BoxId, int]:
    """Each box's row: below all that lead to it without turning back, and lower still if that row is full."""
    onward: dict[BoxId, list[BoxId]] = {box.id: [] for box in boxes}
    for link in links:
        onward[link.source].append(link.target)
    # Authors write scenes roughly in the order of play, so the search tries earlier ones first.
    written = {box.id: place for place, box in enumerate(boxes)}
    finished: dict[BoxId, int] = {}
    seen: set[BoxId] = set()
    roots = sorted(boxes, key=lambda box: not box.is_start)
    for root in roots:
        path = [] if root.id in seen else [root.id]
        while path:
            seen.add(path[-1])
            if fresh := [each for each in onward[path[-1]] if each not in seen]:
                path.append(min(fresh, key=written.__getitem__))
            else:
                finished[path.pop()] = len(finished)
    below = {box: [each for each in onward[box] if finished[each] < finished[box]] for box in finished}
    order, from_start = list(finished), finished[roots[0].id] + 1
    depth = dict.fromkeys(written, 0)
    filled: Counter[int] = Counter()

    def settle(box: BoxId) -> None:
        while filled[depth[box]] >= _WIDEST_ROW:
            depth[box] += 1
        filled[depth[box]] += 1

    for box in reversed(order[:from_start]):
        settle(box)
        for target in below[box]:
            depth[target] = max(depth[target], depth[box] + 1)
    # What the start doesn't lead to goes just above where it leads, or else at the end.
    last = max(depth.values())
    for box in order[from_start:]:
        depth[box] = min((depth[target] for target in below[box]), default=last + 1) - 1
        settle(box)
    rows = {row: number for number, row in enumerate(sorted(set(depth.values())))}
    return {box: rows[row] for box, row in depth.items()}


def _place(column: Column, depth: dict[BoxId, int]) -> None:
    """A label is a node of its own, so that it sits on its link and nothing crosses it."""
    graph = pygraphviz.AGraph(directed=True, strict=False, nodesep=0.2, ranksep=0.3, nslimit=20, mclimit=2)
    graph.node_attr.update(shape="box", fixedsize="true", label="")
    graph.edge_attr.update(arrowsize=0.8)
    cards: list[Card] = []

    def add(card: Card) -> int:
        graph.add_node(len(cards), width=card.width / 72, height=card.height / 72)
        cards.append(card)
        return len(cards) - 1

    node_of = {box.id: add(card) for box, card in sorted(column.boxes, key=lambda each: depth[each[0].id])}
    _fix_rows(graph, {node: depth[box] for box, node in node_of.items()})
    legs: list[tuple[Route, int, int, bool]] = []
    for route in column.routes:
        link = route.link
        stops = [node_of[link.source]]
        if route.label:
            stops.append(add(route.label))
        if not route.is_jump:
            stops.append(node_of[link.target])
        turns_back = not route.is_jump and depth[link.target] < depth[link.source]
        for tail, head in pairwise(stops):
            upper, lower = (head, tail) if turns_back else (tail, head)
            arrow = "back" if turns_back else "forward"
            weight = 3 if tail == stops[0] else 2
            if route.is_jump:
                arrow, weight = "none", 1
            elif head != stops[-1]:
                arrow = "none"
            rows = 1 if route.label else 2
            graph.add_edge(upper, lower, key=str(len(legs)), dir=arrow, minlen=rows, weight=weight)
            legs.append((route, upper, lower, turns_back))
    graph.layout("dot")
    _, _, column.width, column.height = map(float, graph.graph_attr["bb"].split(","))

    def point(text: str) -> Point:
        x, y = text.split(",")
        return float(x), column.height - float(y)

    for number, card in enumerate(cards):
        card.x, card.y = point(graph.get_node(number).attr["pos"])
    for number, (route, upper, lower, turns_back) in enumerate(legs):
        spline = re.sub(r"\\\r?\n", "", graph.get_edge(upper, lower, str(number)).attr["pos"] or "")
        curve = [point(each) for each in spline.split() if each[0] not in "se"]
        if not curve:
            ends = (cards[upper].x, cards[upper].y), (cards[lower].x, cards[lower].y)
            curve = [ends[0], *ends, ends[1]]
        route.curves.append(curve[::-1] if turns_back else curve)


def _fix_rows(graph: pygraphviz.AGraph, depth: dict[int, int]) -> None:
    """Ties each row to an unseen spine, or Graphviz would put every loose piece side by side at the top."""
    rows = sorted(set(depth.values()))
    for row in rows:
        graph.add_node(f"row{row}", width=0.01, height=0.01)
        # Given its nodes at once, a subgraph searches every edge of the graph.
        level = graph.add_subgraph(rank="same")
        level.add_nodes_from([f"row{row}", *(node for node in depth if depth[node] == row)])
    for upper, lower in pairwise(rows):
        graph.add_edge(f"row{upper}", f"row{lower}", minlen=2, style="invis")
