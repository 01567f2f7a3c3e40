"""Finding a few small edits that come near an aim.

Each round guesses at every small step, solves those that seem best, and takes the one that promises the
cheapest whole plan. Last, whatever the plan can do without is taken back.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from derring.analysis.tuning.dials import ONE_NOTCH_COST, Dial, Plan, turned, value_in
from derring.analysis.tuning.trials import Trials

NEAR_ENOUGH = 0.02
# A measured chance is a little under the best, and not quite the same when the edited file is solved anew.
_PLAY_FALLS_SHORT, _PLAY_VARIES = 0.004, 0.003
MOST_EDITS = 12
_MOST_ROUNDS = 60
# A step that does less isn't worth an edit, unless it gets this part of the way from what is all but certain.
_LEAST_GAIN, _LEAST_GROWTH = 0.001, 0.1
_NO_CHANGE = 1e-8
_MOST_TRIES_A_ROUND = 10
# Work that may go on weighing rivals: this many explorings, within these bounds.
_EXPLORINGS, _LEAST_WORK, _MOST_WORK = 15, 2.0, 20.0
_SHARE_FOR_RANKING = 0.6
_SHARE_FOR_CHALLENGES = _SHARE_FOR_TRIMMING = 1.5
_WORK_FOR_RANKING_CHALLENGES = 1.5
# Where one weighing takes more, a round takes many steps on their guesses, and solves just the result.
_SLOW = 0.2
_MOST_SLOW_ROUNDS, _MOST_HUGE_ROUNDS = 6, 3


class Step(NamedTuple):
    dial: Dial
    value: int
    chance: float
    is_guess: bool


class Search:
    def __init__(self, trials: Trials, dials: list[Dial], aim: float) -> None:
        self._trials, self._dials = trials, dials
        self._aim, self._near = aim, NEAR_ENOUGH
        if trials.now.solution.margin is not None:
            self._aim, self._near = aim - _PLAY_FALLS_SHORT, NEAR_ENOUGH - _PLAY_FALLS_SHORT - _PLAY_VARIES
        self._allowance = min(max(_EXPLORINGS * trials.exploring, _LEAST_WORK), _MOST_WORK)
        self._is_slow = trials.weighing > _SLOW
        # What each added to the chance for each 1 that it was raised, when it was last solved.
        self._slopes: dict[Dial, float] = {}
        self._unfair: set[tuple[Dial, int]] = set()

    def single_edits(self) -> tuple[list[Step], int]:
        """A notch toward the aim for each figure, the most telling first; and how many weren't weighed."""
        steps, unweighed = [], 0
        for dial in sorted(self._dials, key=lambda dial: dial.figure.kind != "start"):
            if dial.is_challenge:
                steps += self._guesses(dial)[:1]
            elif self._can_afford(self._trials.exploring, _SHARE_FOR_RANKING):
                steps += self._solved_notch(dial)
            else:
                unweighed += 1
        until, weighed = self._trials.work + _WORK_FOR_RANKING_CHALLENGES, []
        for step in sorted(steps, key=self._progress, reverse=True):
            if step.is_guess and not self._is_slow and self._trials.work < until:
                weighed += self._solved(step.dial, step.value)
            else:
                weighed.append(step)
        return sorted(weighed, key=self._progress, reverse=True), unweighed

    def find_plan(self) -> None:
        """Leaves it as the trials' `now`."""
        missed = self._miss(self._chance)
        slow_rounds = _MOST_HUGE_ROUNDS if self._trials.is_huge else _MOST_SLOW_ROUNDS
        for _ in range(slow_rounds if self._is_slow else _MOST_ROUNDS):
            if not self._miss(self._chance):
                break
            steps = [step for dial in self._dials for step in self._guesses(dial) if self._has_room(dial)]
            if self._is_slow:
                plan = self._many_steps(steps)
            else:
                plan = (
                    self._one_step(steps) or self._detour_closed(steps) or self._one_step(self._long_steps())
                )
                plan = plan or self._traded(steps) or self._route_opened()
            if plan is None or not self._trials.adopt(plan):
                break
        if self._miss(self._chance) > max(0.0, missed - _LEAST_GAIN):
            self._trials.adopt({})
        elif not self._trials.is_huge:
            self._trim()

    @property
    def _plan(self) -> Plan:
        return self._trials.now.plan

    @property
    def _chance(self) -> float:
        return self._trials.now.chance

    @property
    def _upward(self) -> int:
        return 1 if self._aim >= self._chance else -1

    @property
    def _least_gain(self) -> float:
        behind = self._chance if self._upward > 0 else 1 - self._chance
        return max(_NO_CHANGE, min(_LEAST_GAIN, behind * _LEAST_GROWTH))

    def _miss(self, chance: float) -> float:
        """How far it is from being near enough, by a margin that covers rounding."""
        return max(0.0, abs(chance - self._aim) - self._near + _NO_CHANGE)

    def _progress(self, step: Step) -> float:
        return round((step.chance - self._chance) * self._upward, 9)

    def _gain(self, step: Step) -> float:
        return self._miss(self._chance) - self._miss(step.chance)

    def _is_worthwhile(self, chance: float) -> bool:
        return self._miss(chance) <= max(0.0, self._miss(self._chance) - self._least_gain)

    def _has_room(self, dial: Dial) -> bool:
        return dial in self._plan or len(self._plan) < MOST_EDITS

    def _can_afford(self, work: float, share: float = 1.0) -> bool:
        return self._trials.work + work <= self._allowance * share

    def _work_for(self, dial: Dial) -> float:
        return self._trials.weighing if dial.is_challenge else self._trials.exploring

    def _may_take(self, dial: Dial, value: int) -> bool:
        if (dial, value) in self._unfair:
            return False
        # A slow search can't afford to find out by solving.
        is_screened = self._is_slow and dial.is_challenge
        return not is_screened or self._trials.now.stakes.seem_fair(dial.setups(value))

    def _guess(self, dial: Dial, value: int) -> Step:
        shift = self._trials.now.stakes.shift(dial.setups(value)) if dial.is_challenge else 0.0
        if abs(shift) < _NO_CHANGE:
            shift = self._slopes.get(dial, 0.0) * (value - value_in(self._plan, dial))
        return Step(dial, value, _shifted(self._chance, shift), is_guess=True)

    def _guesses(self, dial: Dial) -> list[Step]:
        """A notch toward the aim, and then the steps short of that. Some challenges are better lost, and
        some counters better low, so those are turned the other way."""
        start, usual = value_in(self._plan, dial), dial.easier * self._upward
        for way in (usual, -usual):
            values = [value for value in dial.within_a_notch(start, way) if self._may_take(dial, value)]
            steps = [self._guess(dial, value) for value in values]
            if steps and (self._progress(steps[0]) > 0 or (way == usual and self._progress(steps[0]) == 0)):
                return steps
        return []

    def _solved(self, dial: Dial, value: int) -> list[Step]:
        """Nothing, if no plan may take this step."""
        if (dial, value) in self._unfair:
            return []
        chance = self._trials.chance(turned(self._plan, dial, value))
        if chance is None:
            self._unfair.add((dial, value))
            return []
        self._slopes[dial] = (chance - self._chance) / (value - value_in(self._plan, dial))
        return [Step(dial, value, chance, is_guess=False)]

    def _solved_notch(self, dial: Dial) -> list[Step]:
        usual, steps = dial.easier * self._upward, []
        for way in (usual, -usual):
            for value in dial.notches(dial.figure.value, way)[:1]:
                steps += self._solved(dial, value)
            if steps and self._progress(steps[0]) >= 0 and dial.figure.kind == "price":
                break
            if steps and self._progress(steps[0]) > 0:
                break
        best = sorted(steps, key=self._progress, reverse=True)[:1]
        return [step for each in best if self._progress(each) >= 0 for step in self._solved(dial, each.value)]

    def _cheapest(self, steps: list[Step], chance: float) -> Step:
        """The one after which the whole plan should cost least, if the rest goes at the best rate now."""

        def cost(step: Step) -> float:
            return max(0.1, step.dial.cost(step.value) - step.dial.cost(value_in(self._plan, step.dial)))

        rate = max((self._miss(chance) - self._miss(step.chance)) / cost(step) for step in steps)

        def whole(step: Step) -> float:
            miss = self._miss(step.chance)
            rest = max(ONE_NOTCH_COST, miss / rate) if miss else 0.0
            # Between plans that cost much the same, the nearer.
            return cost(step) + rest + 5 * abs(step.chance - self._aim)

        return min(steps, key=whole)

    def _one_step(self, steps: list[Step]) -> Plan | None:
        tries = 0
        while steps := [step for step in steps if self._is_worthwhile(step.chance)]:
            step = self._cheapest(steps, self._chance)
            if not step.is_guess:
                return turned(self._plan, step.dial, step.value)
            steps.remove(step)
            has_one = any(not each.is_guess for each in steps)
            is_needed = not has_one and step.dial.is_challenge and tries < 3 * _MOST_TRIES_A_ROUND
            if is_needed or (tries < _MOST_TRIES_A_ROUND and self._can_afford(self._work_for(step.dial))):
                steps += self._solved(step.dial, step.value)
                tries += 1
        return None

    def _many_steps(self, steps: list[Step]) -> Plan | None:
        taken: list[Step] = []
        chance, plan = self._chance, self._plan
        while self._miss(chance):
            # A share of the games is lost to each challenge, so those that remain scale the next one.
            scale = chance / self._chance if self._chance else 1.0
            left = [
                step._replace(chance=_shifted(chance, (step.chance - self._chance) * scale))
                for step in steps
                if all(step.dial is not each.dial for each in taken)
                and (step.dial in plan or len(plan) < MOST_EDITS)
            ]
            least = max(0.0, self._miss(chance) - self._least_gain)
            left = [step for step in left if self._miss(step.chance) <= least]
            if not left:
                break
            step = self._cheapest(left, chance)
            taken.append(step)
            chance, plan = step.chance, turned(plan, step.dial, step.value)
        while taken:
            plan = self._plan
            for step in taken:
                plan = turned(plan, step.dial, step.value)
            found = self._trials.chance(plan)
            if found is not None and self._is_worthwhile(found):
                return plan
            del taken[len(taken) // 3 :]
        return None

    def _detour_closed(self, steps: list[Step]) -> Plan | None:
        """Where another route is as good, making this one harder does nothing until both are."""
        if self._upward > 0 or len(self._plan) >= MOST_EDITS:
            return None
        hopeful = [step for step in steps if step.dial.is_challenge and self._is_worthwhile(step.chance)]
        for step in sorted(hopeful, key=self._gain, reverse=True)[:_MOST_TRIES_A_ROUND]:
            for solved in self._solved(step.dial, step.value):
                if self._gain(solved) > -_NO_CHANGE:
                    return turned(self._plan, step.dial, step.value)
        return None

    def _long_steps(self) -> list[Step]:
        """A price may do nothing until it comes within reach, or a challenge until its route is the best."""
        steps: list[Step] = []
        for dial in sorted(filter(self._has_room, self._dials), key=self._work_for):
            steps += self._far_out(dial)
        return steps

    def _far_out(self, dial: Dial) -> Iterator[Step]:
        start, slope = value_in(self._plan, dial), self._slopes.get(dial, 0.0)
        helps = dial.easier if abs(slope) < _NO_CHANGE else (1 if slope > 0 else -1)
        notches = dial.notches(start, helps * self._upward)
        for value in dict.fromkeys(notches[:2] + notches[3:4] + notches[-1:]):
            if not self._can_afford(
                self._work_for(dial), _SHARE_FOR_CHALLENGES if dial.is_challenge else 1.0
            ):
                return
            solved = self._solved(dial, value)
            yield from solved
            if not solved or self._progress(solved[0]) >= self._least_gain:
                between = {start + (value - start) * eighths // 8 for eighths in range(1, 8)}
                yield from (self._guess(dial, each) for each in sorted(between - {start, value}))
                return

    def _traded(self, steps: list[Step]) -> Plan | None:
        """Where every step leaps past the aim: one of those, and a step back somewhere else."""
        leapers = [step.dial for step in steps if (step.chance - self._aim) * self._upward > 0]
        if not leapers:
            return None
        leaps = self._within_two_notches(list(dict.fromkeys(leapers))[:_MOST_TRIES_A_ROUND], self._upward)
        pairs = []
        for leap, back in product(leaps, self._within_two_notches(self._dials, -self._upward)):
            plan = turned(turned(self._plan, leap.dial, leap.value), back.dial, back.value)
            if leap.dial is not back.dial and len(plan) <= MOST_EDITS:
                miss = self._miss(leap.chance + back.chance - self._chance)
                pairs.append((miss, sum(dial.cost(value) for dial, value in plan.items()), plan))
        for *_, plan in sorted(pairs, key=lambda pair: pair[:2])[:_MOST_TRIES_A_ROUND]:
            chance = self._trials.chance(plan)
            if chance is not None and self._is_worthwhile(chance):
                return plan
        return None

    def _within_two_notches(self, dials: list[Dial], upward: int) -> list[Step]:
        steps = []
        for dial in dials:
            start, way = value_in(self._plan, dial), dial.easier * upward
            for each in (start, *dial.notches(start, way)[:1]):
                steps += [self._guess(dial, value) for value in dial.within_a_notch(each, way)]
        return steps

    def _route_opened(self) -> Plan | None:
        """A route that play never takes may become the best only once all of its challenges are easier."""
        if self._upward < 0:
            return None
        faced, easiest = self._trials.now.stakes.by_scene, {}
        for dial in self._dials:
            if dial.is_challenge and faced.keys().isdisjoint(dial.figure.scenes):
                for value in dial.notches(value_in(self._plan, dial), dial.easier)[-1:]:
                    easiest[dial] = value
        trial = self._trials.trial(self._plan | easiest) if easiest else None
        if trial is None:
            return None
        then = trial.stakes.by_scene.keys()
        route = [dial for dial in easiest if not then.isdisjoint(dial.figure.scenes)]
        plan = self._plan
        # A notch at a time for all of them, so as not to leap past the aim.
        while route := [dial for dial in route if value_in(plan, dial) != easiest[dial]]:
            for dial in route:
                plan = turned(plan, dial, dial.notches(value_in(plan, dial), dial.easier)[0])
            chance = self._trials.chance(plan) if len(plan) <= MOST_EDITS else None
            if chance is None:
                break
            if self._is_worthwhile(chance):
                return plan
        return None

    def _trim(self) -> None:
        for dial in list(self._plan):
            while dial in self._plan and (plan := self._smaller(dial)) is not None:
                if not self._trials.adopt(plan):
                    return

    def _smaller(self, dial: Dial) -> Plan | None:
        """The plan without this edit, or with a notch less of it, if that does as well."""
        value, written = self._plan[dial], dial.figure.value
        back = dial.notches(value, 1 if written > value else -1)[:1]
        for each in dict.fromkeys([written, *(one for one in back if dial.cost(one) < dial.cost(value))]):
            plan, most = turned(self._plan, dial, each), self._miss(self._chance) + _NO_CHANGE / 2
            if not self._trials.has_tried(plan):
                if self._is_slow and self._miss(self._guess(dial, each).chance) > most:
                    continue
                if not dial.is_challenge and not self._can_afford(
                    self._trials.exploring, _SHARE_FOR_TRIMMING
                ):
                    continue
            chance = self._trials.chance(plan)
            if chance is not None and self._miss(chance) <= most:
                return plan
        return None


def _shifted(chance: float, shift: float) -> float:
    return max(0.0, min(chance + shift, 1.0))
