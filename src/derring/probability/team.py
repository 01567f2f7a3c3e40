"""A team's challenge, as a table of floats for every standing, turn and count of unspent talents."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from operator import gt
from typing import NamedTuple

import numpy as np

from derring.probability import rolls, turns
from derring.probability.numbers import TIE
from derring.probability.points import Chance, Option, Point, Size, Table, Way, settled
from derring.probability.turns import BARRED, Cells, Floats, Pending, Turn
from derring.threads import one_thread

# The cells worked on at once, times the kinds of roll: few enough to stay in the processor's cache.
_BATCH = 1 << 14
_PRECISION = 1e-15
# A possible result is never given a smaller chance than this, so that products of chances can't reach 0.
_LEAST_CHANCE = 1e-200
_AT_THE_END = {"win": (1.0, 0.0), "loss": (0.0, -1.0), None: (0.0, 0.0)}


class Openings(NamedTuple):
    """A team's chances as a challenge begins, at each inertia and momentum up to those of `size`."""

    size: Size
    table: Floats

    def chance(self, inertia: int, momentum: int) -> Chance:
        return Chance(*settled(*self.table[momentum - 1, inertia - 1].tolist()), at_least=False)


class Team(Table):
    """A cell is a standing with a count of talents for each hero. `_values[hero, cell]` holds the chance
    to win as that hero is about to roll, and the negated chance to lose. The best play makes both as
    great as they can be, so each is worked out on its own, and a tiny one keeps all its digits.

    Inertia and momentum stop at a floor, past which the result can't change.
    """

    def __init__(self, size: Size) -> None:
        self.size = size
        pools, talents, inertia, momentum = size
        self.turns = [turns.of_pool(pool, count > 0) for pool, count in zip(pools, talents, strict=True)]
        self._rise = rolls.rise([drop for turn in self.turns for drop in turn.drops])
        self._floor = -1 - self._rise * len(pools), -1
        self._width = inertia + self._rise * (momentum + len(pools)) - self._floor[0] + 1
        self._standings = self._width * (momentum - self._floor[1] + 1)
        *self._strides, self._cells = (
            self._standings * math.prod(count + 1 for count in talents[:hero])
            for hero in range(len(pools) + 1)
        )
        row, column = np.divmod(np.arange(self._standings), self._width)
        self._row, self._column = row, column
        self._moves = [self._moved(turn, row, column) for turn in self.turns]
        # Cells with the same talents make a block. For each hero and block: their talents, and where the
        # block with one fewer begins.
        firsts = np.arange(0, self._cells, self._standings)
        self._held = [
            firsts // stride % (most + 1) for stride, most in zip(self._strides, talents, strict=True)
        ]
        self._spending = [
            np.where(held, firsts - stride, self._cells)
            for held, stride in zip(self._held, self._strides, strict=True)
        ]
        standings = zip((column + self._floor[0]).tolist(), (row + self._floor[1]).tolist(), strict=True)
        results = [rolls.result(*standing) for standing in standings]
        self._ended = np.array([result is not None for result in results])
        ends = np.array([_AT_THE_END[result] for result in results])
        # One more block of cells takes in the spending of a talent that isn't there.
        self._values = np.full((len(pools), self._cells + self._standings, 2), BARRED)
        self._values[:, : self._cells] = np.tile(ends, (self._cells // self._standings, 1))
        self.nbytes: int = self._values.nbytes * 3 // 2 + sum(moves.nbytes for moves in self._moves)
        self._fill()
        starts = self._cell(1, 1, talents) + np.add.outer(
            np.arange(momentum) * self._width, np.arange(inertia)
        )
        self.openings = Openings(size, self._values[0, starts])

    def _cell(self, inertia: int, momentum: int, talents: Sequence[int]) -> int:
        """Talents past those that the table counts are left out."""
        cell = max(inertia - self._floor[0], 0) + max(momentum - self._floor[1], 0) * self._width
        for count, most, stride in zip(talents, self.size.talents, self._strides, strict=True):
            cell += min(count, most) * stride
        return cell

    def _cells_after(self, point: Point, way: Way) -> list[int]:
        return [self._cell(*standing, way.talents) for standing in point.standings(way)]

    @one_thread()
    def chances(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        cells = np.array([cell for way in ways.values() for cell in self._cells_after(point, way)])
        values = iter(self._through(self._values, turns.to_come(point, self.turns), cells).tolist())
        some_uncounted = any(map(gt, point.talents, self.size.talents))
        chances = {}
        for option, way in ways.items():
            wins, losses = zip(*islice(values, len(way.spread)), strict=True)
            win, loss = settled(rolls.mean(way.spread, wins), rolls.mean(way.spread, losses))
            chances[option] = Chance(win, loss, at_least=some_uncounted and loss > 0)
        return chances

    @one_thread()
    def rounds(self, point: Point, way: Way) -> float:
        pending, cells = turns.to_come(point, self.turns), np.array(self._cells_after(point, way))
        if len(pending) == len(self.turns) and self._in_order(pending):
            lengths = self._lengths[0, cells]
        else:
            lengths = self._through(self._lengths, pending, cells) + 1
        return rolls.mean(way.spread, lengths[:, 0].tolist())

    def _in_order(self, pending: Pending) -> bool:
        first = len(self.turns) - len(pending)
        return all(hero == at and turn is self.turns[at] for at, (hero, turn) in enumerate(pending, first))

    def _through(self, table: Floats, pending: Pending, cells: Cells) -> Floats:
        """Turns out of party order are played forward until the rest are in the table."""
        if self._in_order(pending) and (len(pending) < len(self.turns) or table is self._values):
            layer: Floats = table[-len(pending)]
            return layer.take(cells, axis=0)
        (hero, turn), *rest = pending
        kept, spent = self._onward(hero, turn, cells)
        reached = kept if spent is None else np.stack([kept, np.where(spent < self._cells, spent, kept)])
        distinct, places = np.unique(reached, return_inverse=True)

        def values(of: Floats, barred: float) -> tuple[Floats, Floats | None]:
            found = self._through(of, rest, distinct)[places.reshape(reached.shape)]
            if spent is None:
                return _rows(found), None
            found[1, spent >= self._cells] = barred
            return _rows(found[0]), _rows(found[1])

        chances = values(self._values, BARRED)
        if table is self._values:
            return turn.mean(turn.best(*chances)).reshape(-1, 2)
        return turn.mean(_following(turn, chances, values(table, 0))[0]).reshape(-1, 1)

    def _moved(self, turn: Turn, row: Cells, column: Cells) -> Cells:
        """The standing after each drop, from each standing."""
        inertia, momentum = turn.falls
        moved: Cells = np.clip(column - inertia, 0, self._width - 1)
        moved += np.maximum(row - momentum, 0) * self._width
        return moved

    def _onward(self, hero: int, turn: Turn, cells: Cells) -> tuple[Cells, Cells | None]:
        """The cell after each drop, with the hero's talent kept and with it spent."""
        block = cells // self._standings
        first = block * self._standings
        standing = cells - first
        if turn is self.turns[hero]:
            kept = self._moves[hero].take(standing, axis=1)
        else:
            kept = self._moved(turn, self._row[standing], self._column[standing])
        spent = kept + self._spending[hero].take(block) if turn.spends else None
        kept += first
        return kept, spent

    def _after(
        self, table: Floats, hero: int, onward: tuple[Cells, Cells | None]
    ) -> tuple[Floats, Floats | None]:
        following, (kept, spent) = table[(hero + 1) % len(self.turns)], onward
        spending = None if spent is None else _rows(following.take(spent, axis=0))
        return _rows(following.take(kept, axis=0)), spending

    def _batches(self) -> Iterator[tuple[Cells, bool]]:
        """Cells in an order in which each needs only earlier ones and itself, and whether they are on the
        floor. Those come first: they need each other, but only for the turns left in the round.
        """
        depth = np.add.outer(sum(self._held), self._column + self._row * (self._rise + 1))
        depth[:, (self._row == 0) | (self._column == 0)] = 0
        order = np.argsort(depth.astype(np.int16), axis=None, kind="stable")
        floor, *levels = np.split(order, np.cumsum(np.bincount(depth.ravel()))[:-1])
        yield floor, True
        for level in levels:
            yield from ((cells, False) for cells in self._in_batches(level))

    def _in_batches(self, cells: Cells) -> Iterator[Cells]:
        size = max(64, _BATCH // max(len(turn.kept) for turn in self.turns))
        return (cells[start : start + size] for start in range(0, len(cells), size))

    def _laps(self) -> int:
        """A round in which nothing changes leads back to its own cell. Going round this often settles it."""
        again = math.prod(turn.chances[: turn.still].sum() for turn in self.turns)
        return math.ceil(math.log(_PRECISION) / math.log(again)) + 1 if again else 2

    @one_thread()
    def _fill(self) -> None:
        values, laps = self._values, self._laps()
        # NumPy writes single numbers far faster than pairs of them.
        flat = values.reshape(len(values), -1)
        backward = list(enumerate(self.turns))[::-1]
        for cells, on_floor in self._batches():
            if on_floor:
                for hero, turn in backward[:-1]:
                    for some in self._in_batches(cells):
                        best = turn.best(*self._after(values, hero, self._onward(hero, turn, some)))
                        values[hero, some] = turn.mean(best).reshape(-1, 2)
                continue
            places = np.column_stack([2 * cells, 2 * cells + 1]).ravel()
            ends = flat[0].take(places)
            ended = self._ended[cells % self._standings].repeat(2)
            # Until these cells are settled, a roll that changes nothing is worth only its best use.
            flat[:, places] = BARRED
            parts = []
            for hero, turn in backward:
                best = turn.best(*self._after(values, hero, self._onward(hero, turn, cells)))
                moving = turn.chances[turn.still :].dot(best[turn.still :])
                parts.append((moving, turn.chances[: turn.still], best[: turn.still]))
            value = ends
            for _ in range(laps):
                found = []
                for moving, still, used in parts:
                    value = moving + still.dot(np.maximum(used, value))
                    found.append(value)
                np.copyto(value, ends, where=ended)
            settled = np.array(found[::-1])
            sizes = abs(settled)
            if sizes.min() < _LEAST_CHANCE:
                np.copysign(_LEAST_CHANCE, settled, out=settled, where=(sizes < _LEAST_CHANCE) & (sizes > 0))
            flat[:, places] = settled

    @cached_property
    def _lengths(self) -> Floats:
        """The rounds that will begin from each turn and cell on, with the best play."""
        lengths, laps = np.zeros((*self._values.shape[:2], 1)), self._laps()
        backward = list(enumerate(self.turns))[::-1]
        for cells, on_floor in self._batches():
            if on_floor:
                continue
            parts = []
            for hero, turn in backward:
                onward = self._onward(hero, turn, cells)
                chances = self._after(self._values, hero, onward)
                following, keeps = _following(turn, chances, self._after(lengths, hero, onward))
                rounds_begun = 1 if hero == 0 else 0
                parts.append((turn.mean(following) + rounds_begun, turn.chances[: turn.still] @ keeps))
            ended = self._ended[cells % self._standings]
            value = np.zeros(len(cells))
            for _ in range(laps):
                found = []
                for moving, still in parts:
                    value = moving + still * value
                    found.append(value)
                value[ended] = 0
            lengths[:, cells, 0] = found[::-1]
        return lengths


def _rows(values: Floats) -> Floats:
    return values.reshape(len(values), -1)


def _following(
    turn: Turn, chances: tuple[Floats, Floats | None], values: tuple[Floats, Floats | None]
) -> tuple[Floats, Floats]:
    """Some other value for each kind of roll, when the play is the best for `chances`, and for each
    still kind whether it is kept. A tie keeps the talent.
    """
    following = values[0].take(turn.kept, axis=0)
    keeps = np.ones(following.shape, dtype=bool)
    if chances[1] is not None and values[1] is not None:
        # The smaller of the two chances tells options apart more finely.
        columns = np.arange(0, chances[0].shape[1], 2)
        columns[chances[0][:, ::2].mean(axis=0) > 0.5] += 1
        best = chances[0].take(columns, axis=1).take(turn.kept, axis=0)
        uses = zip(turn.uses(chances[1].take(columns, axis=1)), turn.uses(values[1]), strict=True)
        for (kinds, chance), (_, value) in uses:
            better = chance > best[kinds] + TIE * abs(best[kinds])
            np.copyto(best[kinds], chance, where=better)
            np.copyto(following[kinds], value, where=better)
            keeps[kinds] &= ~better
    return following, keeps[: turn.still].astype(float)
