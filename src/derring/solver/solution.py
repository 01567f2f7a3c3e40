"""The best chance of victory from every state that play can reach."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from derring.solver import certainty
from derring.solver.arrays import Flags, Floats
from derring.solver.certainty import DOUBT
from derring.solver.model import TIE, Block, Model, Option, is_loop, span_of
from derring.solver.value_iteration import ValueIteration, best_worth, update

# The error that all of an adventure's loops may add up to.
_TOLERANCE = 4e-10


@dataclass(frozen=True, repr=False)
class Solution:
    model: Model
    _found: Floats
    _proved_good: dict[Block, Flags]

    @cached_property
    def values(self) -> Floats:
        """Each state's best chance, which is 0 or 1 only where that is certain."""
        certainty.settle(self.model, self._found)
        return self._found

    @property
    def best(self) -> float:
        """The greatest chance of a victory ending, right to 1e-9, unless it is only `at_least` that."""
        found = float(self._found[self.model.start])
        return found if DOUBT <= found <= 1 - DOUBT else float(self.values[self.model.start])

    @property
    def at_least(self) -> bool:
        """Whether `best` is only a lower bound. More talents can't change what is certain."""
        return not self.all_talents_counted and 0 < self.best < 1

    @property
    def margin(self) -> None:
        """Only a chance that was measured by playing has one."""

    @property
    def large(self) -> list[str]:
        """What made the game too large to solve, which nothing did."""
        return []

    @property
    def all_talents_counted(self) -> bool:
        """False if some team had too many talents to count, so that its odds are a measured lower bound."""
        return not self.model.uncounted

    def __repr__(self) -> str:
        return f"Solution(best={self.best!r}, at_least={self.at_least})"

    @cached_property
    def bounds(self) -> Flags:
        """The states whose chance is only a lower bound, as play may go on to uncounted talents."""
        bounds = np.zeros(self.model.size, bool)
        uncounted = {place for place, _ in self.model.uncounted}
        if not uncounted:
            return bounds
        for part in self.model.parts:
            onward = {to for block in part for to in block.onward}
            if any(block.place in uncounted for block in part) or any(bounds[to.span].any() for to in onward):
                values = self.values[span_of(part)]
                bounds[span_of(part)] = (values > 0) & (values < 1)
        return bounds

    def worth(self, block: Block, option: Option, columns: slice = slice(None)) -> tuple[Floats, Flags]:
        """The chance by this option in each of the block's states, and where that is only a lower bound."""
        worth = certainty.worth(option, self.values, columns)
        uncounted = (block.place, option.move) in self.model.uncounted
        bounds = self.bounds[option.targets[:, columns]].any(axis=0) | uncounted
        return worth, bounds & (worth > 0) & (worth < 1)

    def may_linger(self, blocks: Sequence[Block]) -> bool:
        """False where it has been proved that no way of playing can stay among these blocks for ever."""
        return any(block in self._proved_good for block in blocks)

    def good(self, block: Block) -> Flags:
        """For each option, the states in which it loses nothing. It may still get nowhere."""
        values = self.values
        good = self._proved_good.get(block)
        if good is None:
            good = block.as_good_as(best_worth(block, values) * (1 - TIE), values)
        sure = values[block.span] == 1
        if sure.any():
            return np.where(sure, block.table(lambda option: certainty.worth(option, values) == 1), good)
        return good


def solve_model(model: Model) -> Solution:
    values, spare = np.zeros(model.size), np.zeros(model.size)
    tolerance = _TOLERANCE / max(4, sum(map(is_loop, model.parts)))
    good: dict[Block, Flags] = {}
    for part in model.parts:
        if not is_loop(part):
            (block,) = part
            if ending := model.ending(block):
                values[block.span] = ending.victory
            else:
                update(block, values, values[block.span])
        elif not ValueIteration(part, values, spare, model.budget).converge(tolerance):
            # Only here is SciPy loaded, which takes longer than most adventures do.
            from derring.solver.loops import solve_loop

            good |= solve_loop(part, values, spare, tolerance, model.budget)
    return Solution(model, values.clip(0, 1, out=values), good)
