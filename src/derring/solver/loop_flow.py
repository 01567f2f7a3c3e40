"""Games on their way through a loop, under one way of playing."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.sparse import csgraph, csr_array, vstack

from derring.solver import linear
from derring.solver.arrays import Flags, Floats, Indices, Numbers, totals
from derring.solver.budget import Budget
from derring.solver.extrapolation import Extrapolation
from derring.solver.model import Block, span_of
from derring.solver.network import closed_states

# The most steps for which floats can be trusted.
_MOST_STEPS = 1e5
_LINK_BYTES = 50
_WORTH_PUSHING = 2000
_MOST_LAPS = 500
# The share of games that a chance may leave unaccounted for.
UNSEEN = 2e-10
# Goals are followed several at a time, which takes far less than one by one.
_MOST_GOALS = 16
_GOALS_BYTES = 50 << 20


class LoopFlow:
    """`states` are those of the blocks that play reaches. Other arrays go by a state's place among them.

    A game that falls into a loop with no way out is followed only as far as that loop.
    """

    def __init__(
        self,
        blocks: Sequence[Block],
        shares: Callable[[Block], Floats],
        entries: Floats,
        budget: Budget,
        may_linger: bool,
    ) -> None:
        span, self._budget = span_of(blocks), budget
        budget.allow(_LINK_BYTES * sum(each.targets.size for block in blocks for each in block.options))
        # One more state, the last, is the outside: games come from there, and leave for there.
        rows = [_links(block, shares(block), span) for block in blocks]
        links = vstack([*rows, csr_array(np.append(entries / entries.sum(), 0)[None])], format="csr")
        del rows
        is_reached = np.zeros(len(entries) + 1, bool)
        is_reached[csgraph.breadth_first_order(links, len(entries), return_predecessors=False)] = True
        reached = is_reached.nonzero()[0]
        links = links[reached]
        renumbered = (is_reached.cumsum(dtype=np.int32) - 1)[links.indices]
        self._links = csr_array((links.data, renumbered, links.indptr), (len(reached), len(reached)))
        self._entries = entries[reached[:-1]]
        self.states: Indices = reached[:-1] + span.start
        cuts = self.states.searchsorted([*(block.first for block in blocks), span.stop]).tolist()
        self._in_story_order = [slice(*own) for own in pairwise(cuts) if own[0] < own[1]][::-1]
        # Which endless loop each state is in, or -1.
        self.loops = self._loops() if may_linger else np.broadcast_to(np.intp(-1), len(self.states))

    def _loops(self) -> Indices:
        # SciPy's search for strong parts can't take a link twice.
        self._links.sum_duplicates()
        _, labels = csgraph.connected_components(self._links, connection="strong")
        # Any other state has a way out.
        doubtful = (labels != labels[-1]).nonzero()[0]
        links = self._links[doubtful].tocoo()
        number, loops = np.full((2, len(labels)), -1)
        number[doubtful] = np.arange(len(doubtful))
        if links.nnz:
            loops[doubtful] = closed_states(len(doubtful), links.row, number[links.col])
        return loops[:-1]  # type: ignore[no-any-return]

    def visits(self, unseen: float) -> Floats:
        """How many times a game is expected to be in each state, with that share of games unaccounted for."""
        pushed = self._push([np.zeros(len(self.states), bool)], unseen)
        return pushed[0][:, 0] * self._entries.sum() if pushed else self._solve(self.loops >= 0)

    def reach(self, goals: Sequence[Sequence[Block]]) -> Iterator[float]:
        """For each set of blocks, the chance that a game comes to one of them."""
        at_once = max(1, min(_MOST_GOALS, _GOALS_BYTES // (8 * len(self.states))))
        for first in range(0, len(goals), at_once):
            flags = [self._flags(blocks) for blocks in goals[first : first + at_once]]
            yield from self._push_to(flags) or map(self._solve_to, flags)

    def can_miss(self, blocks: Sequence[Block]) -> bool:
        """Whether a game can leave, end or be trapped without coming to one of these blocks."""
        outside = len(self.states)
        others = np.append(~self._flags(blocks), True).nonzero()[0]
        order = csgraph.breadth_first_order(
            self._links[others][:, others], len(others) - 1, return_predecessors=False
        )
        reached = others[order[1:]]
        links = self._links[reached]
        is_last = np.diff(links.indptr) == 0
        return bool(outside in links.indices or is_last.any() or (self.loops[reached] >= 0).any())

    def _flags(self, blocks: Sequence[Block]) -> Flags:
        """Their states, and the endless loops that pass through them."""
        goal = np.zeros(len(self.states), bool)
        for block in blocks:
            goal[slice(*self.states.searchsorted([block.span.start, block.span.stop]))] = True
        return goal | np.isin(self.loops, self.loops[goal & (self.loops >= 0)])

    def _push_to(self, goals: list[Flags]) -> list[float] | None:
        pushed = self._push(goals, UNSEEN)
        return [float(chance * self._entries.sum()) for chance in pushed[1]] if pushed else None

    @cached_property
    def _inflows(self) -> tuple[list[Any], Indices, Floats]:
        """For each block, the chance of coming to its states from each state. Then the states with a step
        that leads back in the story, and so waits for the next lap, and the chance of such a step."""
        inward = self._links.T.tocsr()
        if (self.loops >= 0).any():
            inward.data[np.append(self.loops >= 0, False)[inward.indices]] = 0
        inflows, back = [_rows(inward, own) for own in self._in_story_order], np.zeros(len(self.states))
        for own, inflow in zip(self._in_story_order, inflows, strict=True):
            later = (inflow.indices < own.stop).nonzero()[0]
            np.add.at(back, inflow.indices[later], inflow.data[later])
        sources = (back > 0).nonzero()[0]
        return inflows, sources, back[sources]

    def _push(self, goals: list[Flags], enough: float) -> tuple[Floats, Floats] | None:
        """Moves a copy of the games on for each goal, lap after lap, until next to none are unaccounted for.
        Gives each copy's visits short of its goal, and its chance of the goal. None if that is slow."""
        if len(self.states) <= _WORTH_PUSHING:
            return None
        self._budget.allow(_LINK_BYTES * self._links.nnz)
        inflows, sources, back = self._inflows
        guesses = Extrapolation()
        self._budget.allow(len(goals) * (8 * len(self.states) + guesses.bytes_each * len(sources)))
        visits = np.zeros((len(self.states) + 1, len(goals)))
        visits[-1] = 1
        stops = [
            [(copy, goal[own].nonzero()[0]) for copy, goal in enumerate(goals) if goal[own].any()]
            for own in self._in_story_order
        ]

        def lap() -> Floats:
            chances = np.zeros(len(goals))
            for own, inflow, stopping in zip(self._in_story_order, inflows, stops, strict=True):
                games = inflow @ visits
                for copy, rows in stopping:
                    chances[copy] += games[rows, copy].sum()
                    games[rows, copy] = 0
                visits[own] = games
            return chances

        # A guess at where the laps are heading costs about as much as a lap, so they go in pairs.
        for laps in range(2, _MOST_LAPS, 2):
            lap()
            step = visits.take(sources, axis=0)
            chances, found = lap(), visits.take(sources, axis=0)
            step -= found
            left = np.einsum("s,sc->c", back, np.abs(step)).max()
            if left < enough:
                return (visits[:-1], chances) if visits.sum() <= _MOST_STEPS * len(goals) else None
            self._budget.tick()
            # At this rate, all the laps wouldn't come near to enough.
            if laps > _MOST_LAPS / 10 and min(left, 1) ** (_MOST_LAPS / laps) > enough**0.25:
                break
            if guesses.has_trend(step):
                visits[sources] = guesses.ahead(found, step)
        return None

    def _solve_to(self, goal: Flags) -> float:
        if not goal.any():
            return 0.0
        return float(self._solve(goal | (self.loops >= 0))[goal].sum())

    def _solve(self, stops: Flags) -> Floats:
        """The visits to each state, if play ends at `stops`."""
        size = len(self.states)
        self._budget.allow(3 * _LINK_BYTES * self._links.nnz)
        links = self._links.tocoo()
        going = np.append(~stops, False)[links.row]
        source, target, chance = links.row[going], links.col[going], links.data[going]

        def visits(chance: Numbers, entries: Numbers, most: Any) -> Floats | None:
            chance, inside = chance / totals(size, source, chance)[source], target < size
            found = linear.fixed_point(target[inside], source[inside], chance[inside], entries, self._budget)
            if not np.abs(found).sum() <= most * entries.sum():
                return None
            return found.astype(float).clip(0)

        found = visits(chance, self._entries, _MOST_STEPS)
        if found is not None:
            return found
        exact = linear.decimals(chance), linear.decimals(self._entries)
        return linear.precisely(lambda grain: visits(*exact, 1 / grain))


def _rows(matrix: Any, own: slice) -> Any:
    """As `matrix[own]`, which would copy them slowly."""
    starts = matrix.indptr[own.start : own.stop + 1]
    held = slice(starts[0], starts[-1])
    return csr_array(
        (matrix.data[held], matrix.indices[held], starts - starts[0]), (len(starts) - 1, matrix.shape[1])
    )


def _links(block: Block, shares: Floats, span: slice) -> Any:
    """The chance of going from each of a block's states to each state in the span, or else outside."""
    outside, count = span.stop - span.start, len(block.states)
    if not block.options:
        return csr_array((count, outside + 1))
    targets = np.concatenate([option.targets for option in block.options], dtype=np.int32) - span.start
    targets[targets < 0] = outside
    taken = zip(block.options, shares, strict=True)
    chances = np.concatenate([option.all_chances() * share for option, share in taken])
    starts = np.arange(0, targets.size + 1, len(targets), dtype=np.int32)
    links = csr_array((chances.T.ravel(), targets.T.ravel(), starts), (count, outside + 1))
    links.eliminate_zeros()
    return links
