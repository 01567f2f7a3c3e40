"""Solving a game as a plan would leave it, in the cheapest way that is exact, and counting the work."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from derring import gamefile, solver
from derring.analysis.tuning.dials import Dial, Plan, value_in
from derring.analysis.tuning.possible import Possible, challenge_wins
from derring.analysis.tuning.stakes import Stakes, stakes_in
from derring.errors import TooLarge
from derring.game import Game, Hero
from derring.gamefile.figures import Replacement, replaced
from derring.rules import casting
from derring.solver import Solution
from derring.solver.budget import Budget, Progress
from derring.solver.explore import beginning, explore
from derring.solver.model import Model, is_loop
from derring.solver.reweighing import reweighed
from derring.solver.solution import solve_model

if TYPE_CHECKING:
    from derring.solver.playing.estimate import Estimate

# Work is counted from a model's size, in units of about a second.
_WEIGHING_AN_OPTION = 3e-5
_WEIGHING_A_LINK = 1e-8
_SWEEPS_OF_A_LOOP = 6
_EXPLORING_AN_OPTION = 7e-4
_EXPLORING_A_LINK = 1.5e-7
_MOST_STATES_KEPT = 1_000_000
# The most of the memory that a solution may take and still be kept while others are tried.
_SHARE_KEPT = 0.3


class Answer(NamedTuple):
    """What is kept of a solution that leaves no room for another beside it."""

    play: "Callable[[], Estimate]"
    best: float
    at_least: bool
    margin: None = None


@dataclass
class Trial:
    plan: Plan
    solution: "Solution | Estimate | Answer"
    # The trial whose states it reuses. With none, it was solved from the edited text, just as `solve` would.
    reuses: "Trial | None" = None

    @property
    def chance(self) -> float:
        return self.solution.best

    @property
    def model(self) -> Model | None:
        """None for a game too large to solve, or to keep."""
        return self.solution.model if isinstance(self.solution, Solution) else None

    @cached_property
    def stakes(self) -> Stakes:
        if isinstance(self.solution, Solution):
            return stakes_in(self.solution)
        from derring.analysis.tuning import played_stakes

        if isinstance(self.solution, Answer):
            return played_stakes.stakes_in(self.solution.play())
        return played_stakes.stakes_in(self.solution)


def replacements(plan: Plan) -> list[Replacement]:
    return sorted(each for dial, value in plan.items() for each in dial.figure.replacements(value))


class Trials:
    """`now` is the plan so far, from which others are tried."""

    def __init__(
        self,
        text: str,
        game: Game,
        party: Sequence[Hero] | None,
        memory_mb: int | None,
        progress: Progress | None,
    ) -> None:
        self._text, self._party, self._memory_mb, self._progress = text, party, memory_mb, progress
        self._learnt: Estimate | None = None
        self.now = self._afresh({}, game)
        if progress:
            self._progress = lambda *_: progress("Trying edits", len(self._chances), None)
        model = self.now.model
        # Each trial is a whole solve, and the stakes come from games played.
        self.is_huge = model is None
        self._possible = Possible.of(model) if model else None
        self._wins = challenge_wins(model, set(game.scenes)) if model else {}
        # The work of a trial that reuses states, of one that doesn't, and of all so far.
        self.weighing, self.exploring = _work_of(model) if model else (math.inf, math.inf)
        self.work = 0.0
        self._chances: dict[frozenset[tuple[Dial, int]], float | None] = {frozenset(): self.now.chance}
        self._kept: list[Trial] = []

    def has_tried(self, plan: Plan) -> bool:
        return frozenset(plan.items()) in self._chances

    def chance(self, plan: Plan) -> float | None:
        """None if it takes away something that could happen, or leaves the game too large."""
        if not self.has_tried(plan):
            trial = self.trial(plan)
            self._chances[frozenset(plan.items())] = trial.chance if trial and self._is_fair(trial) else None
        return self._chances[frozenset(plan.items())]

    def adopt(self, plan: Plan) -> bool:
        trial = self.trial(plan)
        self.now, self._kept = trial or self.now, []
        return trial is not None

    def trial(self, plan: Plan) -> Trial | None:
        for trial in (self.now, *self._kept):
            if trial.plan == plan:
                return trial
        while sum(each.model.size if each.model else math.inf for each in self._kept) > _MOST_STATES_KEPT:
            del self._kept[0]
        try:
            if self.now.solution.margin is not None:
                # Only challenges are changed, so there would be no more room for its states than before.
                self._kept.append(Trial(plan, self._played(self._edited(plan))))
            elif self.is_huge:
                self._kept.append(self._afresh(plan, self._edited(plan)))
            else:
                self._kept.append(self._reweighed(plan) or self._explored(plan))
        except TooLarge:
            return None
        return self._kept[-1]

    def finish(self) -> "Solution | Estimate | Answer":
        """What `solve` gives for the file once the plan is applied, or much the same if it is played."""
        plan = self.now.plan
        if self.now.reuses is None:
            return self.now.solution
        del self.now, self._kept
        return self._afresh(plan, self._edited(plan)).solution

    def _edited(self, plan: Plan) -> Game:
        game = gamefile.loads(replaced(self._text, replacements(plan)))
        return game if self._party is None else casting.with_party(game, self._party)

    def _afresh(self, plan: Plan, game: Game) -> Trial:
        found = solver.solve(game, memory_mb=self._memory_mb, progress=self._progress)
        if not isinstance(found, Solution):
            self._learnt = found
        elif found.model.budget.claimed >> 20 > found.model.budget.limit_mb * _SHARE_KEPT:
            return Trial(plan, Answer(partial(self._played, game), found.best, found.at_least))
        return Trial(plan, found)

    def _played(self, game: Game) -> "Estimate":
        from derring.solver.playing.estimate import estimate, estimate_again

        start, budget = beginning(game), Budget(self._memory_mb, self._progress)
        if self._learnt is None:
            self._learnt = estimate(*start, budget)
        else:
            self._learnt = estimate_again(self._learnt, *start, budget)
        return self._learnt

    def _budget(self) -> Budget:
        """What is left beside the states that are being reused."""
        held = (self.now.reuses or self.now).model
        limit_mb = Budget(self._memory_mb).limit_mb
        return Budget(limit_mb - (held.budget.claimed >> 20 if held else 0), self._progress)

    def _reweighed(self, plan: Plan) -> Trial | None:
        base = self.now.reuses or self.now
        changed = [dial for dial in base.plan | plan if value_in(plan, dial) != value_in(base.plan, dial)]
        if base.model is None or not all(dial.is_challenge for dial in changed):
            return None
        self.work += self.weighing
        setups = {scene: new for dial in changed for scene, new in dial.setups(value_in(plan, dial)).items()}
        model = reweighed(base.model, setups, self._budget())
        return Trial(plan, solve_model(model), base) if model else None

    def _explored(self, plan: Plan) -> Trial:
        self.work += self.exploring
        return Trial(plan, solve_model(explore(*beginning(self._edited(plan)), self._budget())))

    def _is_fair(self, trial: Trial) -> bool:
        model = trial.model
        if model is None or self._possible is None:
            return True
        edited = {scene for dial in trial.plan if dial.is_challenge for scene in dial.figure.scenes}
        for scene, wins in challenge_wins(model, edited & self._wins.keys()).items():
            if not wins.are_fair_after(self._wins[scene]):
                return False
        if any(
            each.model and _has_same_links(model, each.model) for each in (self.now, trial.reuses) if each
        ):
            return True
        return Possible.of(model).keeps(self._possible)


def _has_same_links(model: Model, other: Model) -> bool:
    if model.layout is not other.layout:
        return False
    pairs = (
        pair
        for place, block in model.blocks.items()
        for pair in zip(block.options, other.blocks[place].options, strict=True)
    )
    return all(one.targets is two.targets or np.array_equal(one.targets, two.targets) for one, two in pairs)


def _work_of(model: Model) -> tuple[float, float]:
    options = links = swept = 0
    for part in model.parts:
        sizes = [option.targets.size for block in part for option in block.options]
        options, links = options + len(sizes), links + sum(sizes)
        swept += sum(sizes) * (_SWEEPS_OF_A_LOOP if is_loop(part) else 1)
    weighing = options * _WEIGHING_AN_OPTION + swept * _WEIGHING_A_LINK
    return weighing, weighing + options * _EXPLORING_AN_OPTION + links * _EXPLORING_A_LINK
