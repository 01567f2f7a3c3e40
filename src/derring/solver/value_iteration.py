"""Value iteration, place by place, with a proof of how far off it can be.

A small step alone proves nothing. But if no way of playing is still in a part after k sweeps with a chance
above s, then the values are within k / (1 - s) times the last step of the truth.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from derring.errors import TooLarge
from derring.solver.arrays import Flags, Floats, Indices
from derring.solver.budget import Budget
from derring.solver.extrapolation import Extrapolation
from derring.solver.model import Block, span_of

# Past this factor, rounding could hide a gain that matters.
_MOST_SLACK = 20_000
_SURE = 1 - 1e-12
_PLAINLY_WORSE = 1e-7
_FEW_SWEEPS = 400
_MOST_SWEEPS = 10_000
# Sweeps that get nowhere are given up after this part of their allowance.
_TRIAL = 7
# The rate of progress is taken over so many sweeps, since guessing makes it uneven.
_LATELY = 10
_WORTH_GUESSING = 10_000
# So many states at a time stay in the processor's cache.
_CHUNK = 65_536


class Pools(NamedTuple):
    """Sets of states among which players can roam for ever at no risk. Each is worth its best way out."""

    members: Indices
    pools: Indices
    # For each block, a row for each option: where it is a way out.
    ways_out: dict[Block, Flags]


def best_worth(
    block: Block, values: Floats, allowed: Flags | None = None, columns: slice = slice(None)
) -> Floats:
    best = None
    for number, option in enumerate(block.options):
        worth = option.worth(values, columns)
        if allowed is not None:
            worth = np.where(allowed[number, columns], worth, 0.0)
        best = worth if best is None else np.maximum(best, worth, out=best)
    return np.zeros(len(block.states[columns])) if best is None else best


def update(block: Block, values: Floats, own: Floats, allowed: Flags | None = None) -> None:
    """Puts the block's `best_worth` in `own`."""
    for first in range(0, len(own), _CHUNK):
        columns = slice(first, first + _CHUNK)
        own[columns] = best_worth(block, values, allowed, columns)


class ValueIteration:
    """Each way of converging is False if it can't prove the part's values, or could only slowly."""

    def __init__(
        self, part: Sequence[Block], values: Floats, spare: Floats, budget: Budget, pools: Pools | None = None
    ) -> None:
        """`spare` is all zeros, and is left so."""
        self._blocks, self._span = [(block, block.span) for block in part], span_of(part)
        self._values, self._spare, self._budget, self._pools = values, spare, budget, pools
        self._allowed = pools.ways_out if pools else {}
        # A sweep depends only on the values that it reads before it has renewed them.
        behind = {to for block in part for to in block.onward if to.first >= block.first}
        self._carried = [values[block.span] for block in part if pools or block in behind]
        self._has_guessed = False

    def converge(self, tolerance: float) -> bool:
        return self._prove(tolerance, self._allowed, _FEW_SWEEPS)

    def converge_patiently(self, tolerance: float) -> bool:
        """Bad play may linger far longer than good play, so this proof leaves out the moves that are plainly
        worse. They are known only once the values have nearly settled."""
        most = min(_MOST_SWEEPS, _FEW_SWEEPS + (self._span.stop - self._span.start) // 50)
        if self._settle(_PLAINLY_WORSE / _MOST_SLACK / 10, most) is None:
            return False
        rivals = {
            block: block.as_good_as(self._values[span] - _PLAINLY_WORSE, self._values)
            & self._allowed.get(block, True)
            for block, span in self._blocks
        }
        return self._prove(tolerance, rivals, most)

    def _prove(self, tolerance: float, allowed: dict[Block, Flags], most: int) -> bool:
        slack = self._slack(allowed, most)
        step = self._settle(tolerance / slack, most) if slack <= _MOST_SLACK else None
        if step is None:
            return False
        if self._has_guessed:
            # A guess may be a shade too high, and then going round for nothing would seem to gain by it.
            for values in self._carried:
                values *= 1 - slack * step
            self._sweep(self._values, self._allowed)
        return True

    def _settle(self, goal: float, most: int) -> float | None:
        """The size of the last step, if sweeps bring it within the goal."""
        count = sum(map(len, self._carried))
        if count < _WORTH_GUESSING:
            return self._iterate(goal, most)
        # Half the goal is left for `_prove` to shade the values by.
        with suppress(TooLarge):
            # Where play lingers for thousands of turns, one sweep shows too little of the trend.
            guesses = Extrapolation(memory=6, stride=10) if most > _FEW_SWEEPS else Extrapolation()
            self._budget.allow(guesses.bytes_each * count)
            step = self._iterate(goal / 2, most, guesses)
            if step is not None:
                return step
        return self._iterate(goal / 2, most)

    def _iterate(self, goal: float, most: int, guesses: Extrapolation | None = None) -> float | None:
        before = last_guess = np.concatenate(self._carried)
        sizes: list[float] = []
        for sweep in range(most):
            self._sweep(self._values, self._allowed)
            found = np.concatenate(self._carried)
            step = found - before
            size = float(max(step.max(), -step.min()))
            if size <= goal:
                return size
            sizes.append(size)
            # At this rate, the sweeps that are left wouldn't get there.
            if sweep > most // _TRIAL:
                rate = size / max(sizes[-_LATELY - 1 :])
                if size * rate ** ((most - sweep) / _LATELY) > goal:
                    break
            before = found
            if guesses and (sweep + 1) % guesses.stride == 0:
                since = step if guesses.stride == 1 else found - last_guess
                if guesses.has_trend(since):
                    before = guesses.ahead(found[:, None], since[:, None])[:, 0].clip(0, 1)
                    self._go_on_from(before)
                last_guess = before
        return None

    def _go_on_from(self, guess: Floats) -> None:
        self._has_guessed, first = True, 0
        for values in self._carried:
            values[:] = guess[first : first + len(values)]
            first += len(values)

    def _slack(self, allowed: dict[Block, Flags], most: int) -> float:
        """The k / (1 - s) of the proof."""
        staying = self._spare[self._span]
        staying[:] = 1
        slack, sure = math.inf, len(staying)
        for sweeps in range(1, most // _TRIAL):
            self._sweep(self._spare, allowed)
            likeliest = staying.max()
            if likeliest < _SURE:
                before, slack = slack, min(slack, sweeps / (1 - likeliest))
                if slack <= _MOST_SLACK and (likeliest < 0.9 or slack > before / 2):
                    break
            else:
                before, sure = sure, int(np.count_nonzero(staying >= _SURE))
                if sure == before:
                    break
        staying[:] = 0
        return slack

    def _sweep(self, values: Floats, allowed: dict[Block, Flags]) -> None:
        self._budget.progress("Solving", self._span.start, len(values))
        if self._pools is None:
            for block, span in self._blocks:
                update(block, values, values[span], allowed.get(block))
            return
        members, pools, _ = self._pools
        own = values[self._span]
        found, alone = np.empty_like(own), np.ones(len(own), bool)
        alone[members] = False
        for block, span in self._blocks:
            here = slice(span.start - self._span.start, span.stop - self._span.start)
            update(block, values, found[here], allowed[block])
            np.copyto(own[here], found[here], where=alone[here])
        best = np.zeros(pools.max() + 1)
        np.maximum.at(best, pools, found[members])
        own[members] = best[pools]
