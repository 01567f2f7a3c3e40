"""The numbers that make an adventure harder or easier, and where each is typed in its file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from derring.errors import DerringError
from derring.game import ChallengeBody, ChallengeSetup, Choices, Game, Way
from derring.gamefile.files import GameFile
from derring.gamefile.nodes import Entries, Items, Node, Scalar, is_blank, scalars, under
from derring.gamefile.problems import Source
from derring.gamefile.shapes import whole_number
from derring.rules import conditions, effects
from derring.text import find, fold

Kind = Literal["difficulty", "dc", "price", "start"]

# What may stand between the start of a value and its text: an anchor, a tag, a block's mark or a comment.
_PREAMBLE = re.compile(r"(?:[&!|>#](?:(?<=#).*|\S*)\s+)*")
_PLAIN_WORD = re.compile(r"[^\W\d][\w -]*")
_LINE_START = re.compile(r"\A\ufeff*|\r\n|\r|\n")


class Replacement(msgspec.Struct, frozen=True, order=True):
    """One value of a file, as it is typed and as it would be. Lines and columns count from 1."""

    line: int
    column: int
    old: str = msgspec.field(name="from")
    new: str = msgspec.field(name="to")


class Spot(NamedTuple):
    """A value that holds a figure, which is the part of `typed` from `start` to `end`."""

    line: int
    column: int
    typed: str
    start: int
    end: int


@dataclass(eq=False)
class Figure:
    """Aliases can give it several scenes. A price that is both asked for and taken has two spots."""

    kind: Kind
    value: int
    spots: list[Spot]
    chart: Mapping[str, int]
    counter: str | None
    # The text of the choice that a price is for.
    choice: str | None
    scenes: list[str] = field(default_factory=list)

    @property
    def as_typed(self) -> str:
        spot = self.spots[0]
        return spot.typed[spot.start : spot.end]

    def spelled(self, value: int) -> str:
        """The game's own word if it has one that is safe to type anywhere, or else the number."""
        for word, number in self.chart.items():
            if number == value and _PLAIN_WORD.fullmatch(word) and fold(word) != "null":
                return word
        digits = str(value)
        # A chart's words may be numbers themselves.
        while find(digits, self.chart) and self.chart[digits] != value:
            digits = f"0{digits}"
        return digits

    def replacements(self, value: int) -> list[Replacement]:
        return [
            Replacement(line, column, typed, typed[:start] + self.spelled(value) + typed[end:])
            for line, column, typed, start, end in self.spots
        ]


def replaced(text: str, replacements: Iterable[Replacement]) -> str:
    """All else stays as it is, line ends and a byte-order mark included."""
    starts = [found.end() for found in _LINE_START.finditer(text)]
    for each in sorted(replacements, reverse=True):
        at = starts[each.line - 1] + each.column - 1 if each.line <= len(starts) else len(text)
        if not text.startswith(each.old, at):
            raise DerringError(f"The text has changed: line {each.line} no longer has {each.old} there.")
        text = text[:at] + each.new + text[at + len(each.old) :]
    return text


class _Use(NamedTuple):
    kind: Kind
    value: int
    nodes: list[Node | None]
    scene: str | None = None
    counter: str | None = None
    choice: str | None = None


def figures(file: GameFile) -> list[Figure]:
    """In the file's order. It leaves out those that aren't typed, and those that an alias ties to a value
    of another kind."""
    game = file.sound_game()
    shared: dict[tuple[object, ...], list[_Use]] = {}
    for use in _uses(game, file.root):
        shared.setdefault((use.kind, use.counter, *map(id, use.nodes)), []).append(use)
    # A ready-made challenge is no part of the adventure, though a scene may be a copy of it.
    copies = Counter(map(id, scalars(file.root))) - Counter(map(id, scalars(under(file.root, "challenges"))))
    charts = {"difficulty": game.rules.difficulties, "dc": game.rules.dcs}
    found = []
    for uses in shared.values():
        first = uses[0]
        spots = [_spot(file.source, node, first) for node in first.nodes if copies[id(node)] == len(uses)]
        sound = [spot for spot in spots if spot]
        if len(sound) == len(first.nodes):
            scenes = list(dict.fromkeys(use.scene for use in uses if use.scene is not None))
            chart = charts.get(first.kind, {})
            found.append(Figure(first.kind, first.value, sound, chart, first.counter, first.choice, scenes))
    return sorted(found, key=lambda figure: figure.spots[0])


def _uses(game: Game, root: Node | None) -> Iterator[_Use]:
    for name, counter in game.counters.items():
        yield _Use("start", counter.start, [under(root, "counters", name, "start")], counter=name)
    for name, scene in game.scenes.items():
        node, body = under(root, "scenes", name), scene.body
        if isinstance(body, ChallengeBody):
            if isinstance(body.setup, ChallengeSetup):
                typed = under(node, "challenge", "difficulty")
                yield _Use("difficulty", body.setup.difficulty, [typed], name)
            else:
                yield _Use("dc", body.setup.dc, [under(node, "extended", "dc")], name)
        elif isinstance(body, Choices):
            listed = under(node, "choices")
            choices = listed.items if isinstance(listed, Items) else [listed]
            written = [each for each in choices if isinstance(each, Entries) and not is_blank(each)]
            for way, choice in zip(body.ways, written, strict=True):
                yield from _prices(name, way, choice)


def _prices(scene: str, way: Way, node: Node) -> Iterator[_Use]:
    """A `cost`, or an amount that the choice `needs` and then takes with `add`."""
    for counter, price in way.cost:
        if price:
            yield _Use("price", price, [under(node, "cost", counter)], scene, counter, way.text)
    adds = [effect for effect in effects.read(way.effects) if isinstance(effect, effects.Add)]
    for counter, amount in (each for effect in adds for each in effect.amounts):
        if isinstance(amount, str) or amount >= 0:
            continue
        if conditions.Compare(counter, ">=", -amount) in map(conditions.read, way.gate.needs):
            asking = _asking(counter, -amount)
            needs = [each for each in scalars(under(node, "needs")) if asking.search(each.text)]
            nodes = [under(node, "add", counter), needs[0] if needs else None]
            yield _Use("price", -amount, nodes, scene, counter, way.text)


def _asking(counter: str, price: int) -> re.Pattern[str]:
    name = r"\s+".join(map(re.escape, counter.split()))
    return re.compile(rf"""(?:^["']?|,)\s*{name}\s*>=\s*\+?(0*{price})\s*(?:,|["']?$)""", re.IGNORECASE)


def _spot(source: Source, node: Node | None, use: _Use) -> Spot | None:
    if not isinstance(node, Scalar) or is_blank(node):
        return None
    preamble = _PREAMBLE.match(source.text, node.at, node.end)
    at = preamble.end() if preamble else node.at
    typed = source.text[at : node.end].rstrip()
    if use.kind in ("difficulty", "dc"):
        found = re.fullmatch(r"""["']?(.+?)["']?""" if typed[0] in "\"'" else "(.+)", typed)
    elif whole_number(node.text) is not None:
        found = re.fullmatch(r"\D*(\d+)\D*", typed)
    else:
        found = _asking(use.counter or "", use.value).search(typed)
    if found is None or "\n" in typed:
        return None
    return Spot(*source.position(at), typed, *found.span(1))
