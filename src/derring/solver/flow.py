"""Where games go under one way of playing: how often each state is seen, and the chance of each scene."""

from collections.abc import Callable, Iterator

import numpy as np

from derring.probability.numbers import LEAST_CHANCE, uncertain
from derring.solver.arrays import Floats, Indices
from derring.solver.certainty import DOUBT, product
from derring.solver.loop_flow import UNSEEN, LoopFlow
from derring.solver.model import NOWHERE, Block, Option, is_loop, span_of
from derring.solver.solution import Solution

_STATE_BYTES = 40
# Visits are added up and divided, so they must be finer than a chance.
_NEGLIGIBLE = 1e-12


class Flow:
    """A game that falls into a loop with no way out is followed only as far as that loop."""

    def __init__(
        self, solution: Solution, shares: Callable[[Block], Floats], *, for_endings: bool = False
    ) -> None:
        """`for_endings` stops as soon as the chances of the endings are exact."""
        model = solution.model
        self._unseen = UNSEEN / max(1, sum(map(is_loop, model.parts))) if for_endings else _NEGLIGIBLE
        self._solution, self._model, self.shares = solution, model, shares
        model.budget.hold(_STATE_BYTES * model.size)
        # How many times a game is expected to be in each state, which is 0 only if it can't be.
        self.visits = np.zeros(model.size)
        # The states that play can reach and never get away from.
        self.endless = np.zeros(model.size, bool)
        self._entries = np.zeros(model.size)
        self._entries[model.start] = 1
        # By the end of each part's span: the lowest state that a game can come to from the parts before it.
        self._furthest: dict[int, int] = {}
        furthest = model.start
        for part in reversed(model.parts):
            span = span_of(part)
            self._furthest[span.stop] = furthest
            model.budget.progress("Following play", model.size - span.start, model.size)
            if is_loop(part) and self._entries[span].any():
                self._follow(self._loop(part, self._entries[span]))
            else:
                self.visits[span] = self._entries[span]
            for block in part:
                if self.visits[block.span][block.last_states() | self.endless[block.span]].any():
                    furthest = NOWHERE
                if all(to.first >= span.start for to in block.onward):
                    continue
                for option, seen, taken in self.outcomes(block):
                    targets = option.targets.take(seen, axis=1)
                    leaving = (targets < span.start) & (taken > 0)
                    np.add.at(self._entries, targets[leaving], taken[leaving])
                    furthest = targets[leaving].min(initial=furthest)

    def _loop(self, blocks: list[Block], entries: Floats) -> LoopFlow:
        return LoopFlow(blocks, self.shares, entries, self._model.budget, self._solution.may_linger(blocks))

    def _follow(self, loop: LoopFlow) -> None:
        self.endless[loop.states] = loop.loops >= 0
        visits = loop.visits(self._unseen)
        self.visits[loop.states] = visits.clip(LEAST_CHANCE, out=visits)

    def times(self, block: Block) -> Floats:
        """For each option, how many times a game is expected to take it in each state."""
        return self.shares(block) * np.where(self.endless[block.span], 0, self.visits[block.span])

    def outcomes(self, block: Block) -> Iterator[tuple[Option, Indices, Floats]]:
        """For each option: the block's states in which it is taken, and how many times a game is expected to
        come to each outcome from each of them."""
        for option, times in zip(block.options, self.times(block), strict=True):
            seen = (times > 0).nonzero()[0]
            yield option, seen, product(times.take(seen), option.all_chances().take(seen, axis=1))

    def reach(self) -> dict[str, float]:
        """Each scene's chance of being entered at least once, which is 0 or 1 only if that is certain."""
        places: dict[str, list[Block]] = {}
        for block in self._model.blocks.values():
            if block.place.stage != "stuck":
                places.setdefault(block.place.scene, []).append(block)
        part_of = {block: number for number, part in enumerate(self._model.parts) for block in part}
        # A scene has several places, which may lie in several parts.
        stretches: dict[tuple[int, int], list[str]] = {}
        for scene, blocks in places.items():
            numbers = [part_of[block] for block in blocks]
            stretches.setdefault((min(numbers), max(numbers)), []).append(scene)
        chances: dict[str, float] = {}
        for (first, last), scenes in stretches.items():
            stretch = [block for part in self._model.parts[first : last + 1] for block in part]
            entries = self._entries[span_of(stretch)] if first == last else self._entries_to(stretch)
            goals = [places[scene] for scene in scenes]
            for scene, chance in zip(scenes, self._reach(stretch, entries, goals), strict=True):
                chances[scene] = chance
                self._model.budget.progress("Following play to each scene", len(chances), len(places))
        return chances

    def _reach(self, stretch: list[Block], entries: Floats, goals: list[list[Block]]) -> Iterator[float]:
        loop = None
        if is_loop(stretch) and entries.any():
            loop = self._loop(stretch, entries)
        chances = loop.reach(goals) if loop else [float(entries.sum())] * len(goals)
        all_come = self._furthest[span_of(stretch).stop] >= stretch[0].first
        for goal, chance in zip(goals, chances, strict=True):
            if not any(self.visits[block.span].any() for block in goal):
                yield 0.0
            elif all_come and chance > 1 - DOUBT and not (loop and loop.can_miss(goal)):
                yield 1.0
            else:
                yield uncertain(chance)

    def _entries_to(self, stretch: list[Block]) -> Floats:
        """What comes into a run of parts from before it."""
        span = span_of(stretch)
        entries = np.zeros(self._model.size)
        entries[self._model.start] = 1
        for block in self._model.blocks.values():
            if block.first >= span.stop and any(span.start <= to.first < span.stop for to in block.onward):
                for option, seen, taken in self.outcomes(block):
                    np.add.at(entries, option.targets[:, seen], taken)
        return entries[span]
