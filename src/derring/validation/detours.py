"""Ways that go `via` a scene: each must be able to come back, and each `back` must have somewhere to go.

Conditions are taken to be open. All is worked out from which scenes can reach a `back`, in a time that
follows the number of ways however deep they nest.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from derring.game import Game, Way
from derring.graphs import strong_parts
from derring.validation.fault import Fault, Path, quoted
from derring.validation.walk import Piece

_MOST_NAMED = 8


class _Link(NamedTuple):
    """A way, and the scene that it is in. A chain's outcome is in none."""

    scene: str | None
    path: Path
    way: Way


def faults(game: Game, pieces: Iterable[tuple[Path, Piece]]) -> Iterator[Fault]:
    ways = [(path, way) for path, way in pieces if isinstance(way, Way)]
    if all(way.via is None and not way.back for _, way in ways):
        return
    links = [
        _Link(str(path[1]) if path[0] == "scenes" else None, path, way)
        for path, way in ways
        if not _is_barred(game, way)
    ]
    detours = _Detours(links)
    yield from detours.rings()
    yield from detours.stray_backs(game.start)


def _is_barred(game: Game, way: Way) -> bool:
    """Unlike the rule itself, this has to allow for names that aren't declared."""
    scenes = (game.scenes[name] for name in (way.via, way.go) if name in game.scenes)
    return any(
        game.hazards[name].deadly for scene in scenes for name in scene.hazards if name in game.hazards
    )


class _Detours:
    def __init__(self, links: list[_Link]) -> None:
        self._links = links
        self._from: dict[str | None, list[_Link]] = {}
        for link in links:
            self._from.setdefault(link.scene, []).append(link)
        self._returning = self._find_returning()

    def _find_returning(self) -> set[str]:
        """The scenes from which play can go back to whatever was waiting as it entered them."""
        leaning_on: dict[str | None, list[_Link]] = {}
        for link in self._links:
            for scene in {link.way.via, link.way.go} - {None}:
                leaning_on.setdefault(scene, []).append(link)
        found: set[str] = set()
        to_try = [link for link in self._links if link.way.back]
        while to_try:
            scene, _, way = to_try.pop()
            goes_back = (way.via is None or way.via in found) and (way.back or way.go in found)
            if goes_back and scene is not None and scene not in found:
                found.add(scene)
                to_try += leaning_on.get(scene, ())
        return found

    def _gets_to_its_go(self, way: Way) -> bool:
        return way.via is None or way.via in self._returning

    def _before_going_back(self, scene: str) -> Iterator[str]:
        for _, _, way in self._from.get(scene, ()):
            if way.via is not None:
                yield way.via
            if way.go is not None and self._gets_to_its_go(way):
                yield way.go

    def rings(self) -> Iterator[Fault]:
        """One for each knot of scenes, however many ways lead round it."""
        vias = [link for link in self._links if link.way.via is not None and link.scene is not None]
        parts = strong_parts((str(link.way.via) for link in vias), self._before_going_back)
        part_of = {scene: number for number, part in enumerate(parts) for scene in part}
        told = set()
        for scene, path, way in vias:
            assert scene is not None and way.via is not None
            number = part_of[way.via]
            if part_of.get(scene) == number and number not in told:
                told.add(number)
                route = self._route(way.via, scene, set(parts[number]))
                yield Fault(
                    (*path, "via"),
                    f"Play can come via {quoted(way.via)} again before it has gone back: {_named(route)}.",
                    'One of these should lead on with  go: back  or else this "via" should be a "go".',
                )

    def _route(self, first: str, last: str, among: set[str]) -> list[str]:
        before: dict[str, str | None] = {first: None}
        waiting = deque([first])
        while last not in before:
            scene = waiting.popleft()
            for onward in self._before_going_back(scene):
                if onward in among and onward not in before:
                    before[onward] = scene
                    waiting.append(onward)
        return [*_traced(before, last), first]

    def stray_backs(self, start: str | None) -> Iterator[Fault]:
        """Nothing is waiting at the start, or after a chain's outcome."""
        before: dict[str, str | None] = {} if start is None else {start: None}
        waiting: deque[str | None] = deque([None, *before])
        while waiting:
            scene = waiting.popleft()
            for _, path, way in self._from.get(scene, ()):
                if not self._gets_to_its_go(way):
                    continue
                if way.back and scene is not None:
                    route = _named(_traced(before, scene))
                    yield Fault(
                        (*path, "go"),
                        f'There is nowhere to go back to, since play can get here with no "via": {route}.',
                        'Name a scene here, or lead here with "via". "back" never means the last scene.',
                    )
                elif way.go is not None and way.go not in before:
                    before[way.go] = scene
                    waiting.append(way.go)


def _traced(before: dict[str, str | None], last: str) -> list[str]:
    """The end of the route, which is all that is named."""
    route = [last]
    while (scene := before[route[-1]]) is not None:
        if len(route) == _MOST_NAMED:
            return ["...", *reversed(route)]
        route.append(scene)
    return route[::-1]


def _named(route: list[str]) -> str:
    return " > ".join(quoted(scene)[1:-1] for scene in route)
