"""Sweeps of challenges."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from derring.game import Rules, limits
from derring.probability import tables, work
from derring.probability.challenges import ChallengeOdds, challenge
from derring.probability.inputs import POOL
from derring.probability.points import Size
from derring.rules.challenge import Challenge, is_possible
from derring.sweeps import aims, entries
from derring.sweeps.entries import BadEntry
from derring.sweeps.sweep import DOING, Report, Row, Sweep, check_rows, check_steps, names_of, quietly

_USUAL_POOLS = "1-6"
# A chart shows every difficulty if there are no more than this, and otherwise the named ones.
_CHART_WIDTH = 12


@dataclass(frozen=True, kw_only=True)
class ChallengeQuestion:
    """Each field as it was typed, or None for the usual."""

    dice: str | None = None
    team: str | None = None
    talents: str | None = None
    difficulty: str | None = None
    momentum: str | None = None
    split_from: str | None = None
    aim: str | None = None
    exact: bool = False


class Heroes(NamedTuple):
    """One combination of all a challenge's inputs but its difficulty."""

    pools: tuple[int, ...]
    talents: tuple[int, ...]
    momentum: int
    split_from: int | None

    def opening(self, difficulty: int) -> Challenge:
        return Challenge.opening(difficulty, self.momentum, len(self.pools), split_from=self.split_from)


class Challenges:
    """The challenges that a question asks about."""

    def __init__(self, question: ChallengeQuestion, rules: Rules, *, named: bool = False) -> None:
        self._question, self._rules = question, rules
        self.aim = aims.read(question.aim)
        self._who = "dice" if question.team is None else "team"
        teams = self._teams()
        size = len(teams[0])
        if question.exact and size > 1:
            raise BadEntry("exact", "A team's odds are decimals, right to 9 places, and have no fractions.")
        usual = str(rules.momentum) if question.momentum is None else question.momentum
        split: Sequence[int | None] = [None]
        if question.split_from is not None:
            split = entries.numbers("split_from", question.split_from, range(size, limits.TEAM.stop))
            if question.momentum is not None:
                raise BadEntry("momentum", "The rules fix this for a split team.")
        parts = teams, self._talents(size), entries.numbers("momentum", usual, limits.MOMENTUM), split
        self.difficulties = self._difficulties(named)
        self.count = len(teams) * len(parts[1]) * len(parts[2]) * len(split)
        self.count *= 1 if self.aim else len(self.difficulties)
        check_rows(self.count)
        self.heroes = [Heroes(*each) for each in product(*parts)]
        talents = ("talents",) if rules.uses("talents") else ()
        self.inputs = self._who, *talents, "momentum" if split == [None] else "split_from", "difficulty"
        self._hardest = max((each for each in self.difficulties if is_possible(each, rules)), default=1)
        rising = sorted(self.heroes, key=lambda each: (each.momentum, each.split_from))
        self._largest = {(each.pools, each.talents): each for each in rising}

    def _teams(self) -> list[tuple[int, ...]]:
        dice, team = self._question.dice, self._question.team
        if team is None:
            return [(pool,) for pool in entries.numbers("dice", _USUAL_POOLS if dice is None else dice, POOL)]
        if dice is not None:
            raise BadEntry("team", "Give one pool or a team's pools, not both.")
        return entries.each_hero("team", team, POOL)

    def _talents(self, size: int) -> list[tuple[int, ...]]:
        typed = "0" if self._question.talents is None else self._question.talents
        if self._question.team is None:
            counts: list[tuple[int, ...]] = list(product(entries.numbers("talents", typed, limits.TALENTS)))
        else:
            counts = entries.each_hero("talents", typed, limits.TALENTS)
        if len(counts[0]) not in (1, size):
            raise BadEntry("talents", f"The team has {size}, so give {size} numbers, or one for all of them.")
        if any(map(any, counts)) and not self._rules.uses("talents"):
            raise BadEntry("talents", "This game is played without them.")
        return [each * (size // len(each)) for each in counts]

    def _difficulties(self, named: bool) -> list[int]:
        typed, rules = self._question.difficulty, self._rules
        if typed is not None:
            return entries.numbers("difficulty", typed, limits.DIFFICULTY, rules.difficulties)
        if self.aim or (rules.hardest <= _CHART_WIDTH and not named):
            return list(range(1, rules.hardest + 1))
        return sorted(set(rules.difficulties.values()))

    def steps(self) -> float:
        """The work in all the chances. A challenge that is too large is refused here."""
        total = 0.0
        for (pools, talents), heroes in self._largest.items():
            opening = heroes.opening(self._hardest)
            size = opening.inertia, opening.momentum
            if self._question.exact:
                total += work.check_fractions(work.for_one_hero(pools[0], talents[0], *size))
            else:
                total += tables.steps(Size(pools, talents, *size))
        return total

    def odds(self, heroes: Heroes, difficulty: int) -> ChallengeOdds[Any]:
        if not is_possible(difficulty, self._rules):
            return ChallengeOdds(Fraction(0), Fraction)
        opening = heroes.opening(difficulty)
        dice: Any = heroes.pools[0] if self._question.exact else heroes.pools
        return challenge(dice, inertia=opening.inertia, momentum=opening.momentum, talents=heroes.talents)

    def win(self, heroes: Heroes, difficulty: int) -> Any:
        return self.odds(heroes, difficulty).win

    def prepare(self, heroes: Heroes) -> None:
        """The table for the longest of these heroes' challenges serves for the rest."""
        if largest := self._largest.pop((heroes.pools, heroes.talents), None):
            self.odds(largest, self._hardest)

    def picked(self, chance: Callable[[int], Fraction | float]) -> list[int]:
        if self.aim is None:
            return self.difficulties
        possible = sorted(each for each in self.difficulties if is_possible(each, self._rules))
        return [aims.nearest(self.aim, possible or self.difficulties[:1], chance)]

    def row(self, heroes: Heroes, difficulty: int) -> Row:
        alone = self._who == "dice"
        row: Row = {
            self._who: heroes.pools[0] if alone else heroes.pools,
            "talents": heroes.talents[0] if alone else heroes.talents,
            "momentum": heroes.opening(difficulty).momentum // len(heroes.pools),
            "split_from": heroes.split_from,
            "difficulty": difficulty,
            "impossible": not is_possible(difficulty, self._rules),
        }
        return {key: value for key, value in row.items() if value is not None}


def challenge_sweep(question: ChallengeQuestion, rules: Rules, report: Report = quietly) -> Sweep:
    """A row's `rounds` is None where some talents weren't counted."""
    asked, rows = Challenges(question, rules), list[Row]()
    # The mean rounds are as much work again.
    check_steps(2 * asked.steps())
    for heroes in asked.heroes:
        report(DOING, len(rows), asked.count)
        asked.prepare(heroes)
        for difficulty in asked.picked(partial(asked.win, heroes)):
            odds = asked.odds(heroes, difficulty)
            figures = {
                "win": odds.win,
                "at_least": odds.at_least,
                "rounds": None if odds.at_least else odds.rounds,
            }
            rows.append(asked.row(heroes, difficulty) | figures)
    names = names_of(rules.difficulties)
    return Sweep("challenge", asked.inputs, ("win", "rounds"), rows, "difficulty", names, asked.aim)
