"""A point in a challenge, and what any table of odds can say about it."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from derring.probability.numbers import uncertain
from derring.probability.rolls import NO_DROP, Spread
from derring.rules.talents import Option as Option


class Size(NamedTuple):
    """What a table has to reach."""

    pools: tuple[int, ...]
    talents: tuple[int, ...]
    inertia: int
    momentum: int


class Way(NamedTuple):
    """One way on from a point: the talents that it leaves, and the drops that it may take."""

    talents: tuple[int, ...]
    spread: Spread


class Point(NamedTuple):
    """A position as a cache can hold it, with those deciding in the order in which they will."""

    pools: tuple[int, ...]
    talents: tuple[int, ...]
    inertia: int
    momentum: int
    rolled: frozenset[int] = frozenset()
    deciding: tuple[tuple[int, tuple[int, ...]], ...] = ()

    @property
    def size(self) -> Size:
        return Size(self.pools, self.talents, max(self.inertia, 1), max(self.momentum, 1))

    @property
    def as_it_is(self) -> Way:
        return Way(self.talents, {NO_DROP: 1})

    def standings(self, way: Way) -> list[tuple[int, int]]:
        """The inertia and momentum after each of its drops."""
        return [(self.inertia - drop.inertia, self.momentum - drop.momentum) for drop in way.spread]


class Chance(NamedTuple):
    win: float
    loss: float
    at_least: bool


class Table(Protocol):
    def chances(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        """With the best play after each way."""

    def guesses(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        """Good enough to choose by, but perhaps not to show."""
        return self.chances(point, ways)

    def rounds(self, point: Point, way: Way) -> float:
        """How many more will end, on average."""


def chance_at(table: Table, point: Point) -> Chance:
    return table.chances(point, {"keep": point.as_it_is})["keep"]


def settled(win: float, negated_loss: float) -> tuple[float, float]:
    """The chances to win and to lose, from a team's table. The greater follows from the smaller."""
    loss = abs(negated_loss)
    if not win or not loss:
        return float(not loss), float(not win)
    return (uncertain(win), uncertain(1 - win)) if win < loss else (uncertain(1 - loss), uncertain(loss))
