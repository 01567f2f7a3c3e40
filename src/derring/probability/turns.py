"""One hero's turn in a team's round, worked out for many standings at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from derring.probability import rolls
from derring.probability.caches import remembered
from derring.probability.points import Point
from derring.probability.rolls import NO_DROP, RollKind, Spread

Floats = NDArray[np.float64]
Cells = NDArray[np.intp]

# Below every chance and every negated chance, so that a talent which can't be spent is never chosen.
BARRED = -2.0


class Turn:
    """Values come in with a row for each of `drops` and a column for each standing.

    The kinds of roll that change nothing if kept come first: there are `still` of them.
    """

    def __init__(self, roll_kinds: Sequence[RollKind]) -> None:
        # In this order, those with a first use stand together, and so do those with a second.
        roll_kinds = sorted(
            roll_kinds, key=lambda roll: (0, len(roll.uses)) if roll.kept == NO_DROP else (1, -len(roll.uses))
        )
        self.drops = rolls.drops_of(roll_kinds)
        self.falls = np.array(self.drops, dtype=np.intp).T[:, :, None]
        self.still = sum(roll.kept == NO_DROP for roll in roll_kinds)
        total = sum(roll.weight for roll in roll_kinds)
        self.chances = np.array([roll.weight / total for roll in roll_kinds])
        place = {drop: place for place, drop in enumerate(self.drops)}
        self.kept = np.array([place[roll.kept] for roll in roll_kinds])
        spreads: list[Spread] = []
        # For each use in turn: the kinds that have one, and their rows in `_uses`.
        self._layers: list[tuple[slice, slice]] = []
        for use in range(max(len(roll.uses) for roll in roll_kinds)):
            kinds = [kind for kind, roll in enumerate(roll_kinds) if len(roll.uses) > use]
            self._layers.append(
                (slice(kinds[0], kinds[-1] + 1), slice(len(spreads), len(spreads) + len(kinds)))
            )
            spreads += [[*roll_kinds[kind].uses.values()][use] for kind in kinds]
        self.spends = bool(spreads)
        self._uses = np.zeros((len(spreads), len(place)))
        for row, spread in zip(self._uses, spreads, strict=True):
            whole = sum(spread.values())
            for drop, weight in spread.items():
                row[place[drop]] = weight / whole

    def uses(self, spent: Floats) -> list[tuple[slice, Floats]]:
        """For each use, the kinds of roll that have it, and its value for each of them."""
        values = self._uses @ spent
        return [(kinds, values[own]) for kinds, own in self._layers]

    def mean(self, values: Floats) -> Floats:
        """Over the kinds of roll."""
        means: Floats = self.chances.dot(values)
        return means

    def best(self, kept: Floats, spent: Floats | None) -> Floats:
        """The value of each kind of roll, with the best made of it."""
        best = kept.take(self.kept, axis=0)
        if spent is not None:
            for kinds, use in self.uses(spent):
                some = best[kinds]
                np.maximum(some, use, out=some)
        return best

    def play(self, kept: Floats, spent: Floats, dice: Floats) -> tuple[Floats, Cells, NDArray[np.bool_]]:
        """Roll once in each column, by its two `dice` from 0 to 1, and make the best of it.

        Gives the `mean` of the `best`, the place of the drop that came, and whether a talent went on it.
        """
        columns = np.arange(kept.shape[1])
        kinds = picked(self.chances[:, None], dice[0])
        best, drops = kept.take(self.kept, axis=0), self.kept[kinds]
        # The row in `_uses` of the one that is made, if any is.
        made = np.full(len(columns), -1)
        for (having, use), (_, rows) in zip(self.uses(spent), self._layers, strict=True):
            own = (kinds - having.start).clip(0, len(use) - 1)
            is_better = (own == kinds - having.start) & (use[own, columns] > best[kinds, columns])
            made[is_better] = rows.start + own[is_better]
            np.maximum(best[having], use, out=best[having])
        spends = made >= 0
        drops[spends] = picked(self._uses[made[spends]].T, dice[1, spends])
        return self.mean(best), drops, spends


# A hero's place in the team, and what they have still to do this round.
Pending = Sequence[tuple[int, Turn]]


def to_come(point: Point, whole_turns: Sequence[Turn]) -> Pending:
    done = point.rolled.union(hero for hero, _ in point.deciding)
    deciding = [(hero, of_faces(faces)) for hero, faces in point.deciding]
    return deciding + [(hero, turn) for hero, turn in enumerate(whole_turns) if hero not in done]


def picked(chances: Floats, die: Floats) -> Cells:
    """The row that the die falls in, for each column."""
    rows: Cells = (chances.cumsum(axis=0)[:-1] <= die).sum(axis=0)
    return rows


@remembered(64)
def of_pool(pool: int, has_talents: bool) -> Turn:
    if has_talents:
        return Turn(rolls.every_kind(pool))
    return Turn([RollKind(weight, drop, {}) for drop, weight in rolls.without_talents(pool).items()])


@remembered(1024)
def of_faces(faces: tuple[int, ...]) -> Turn:
    return Turn([rolls.kind_of(faces)])
