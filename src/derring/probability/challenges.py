"""The odds of a challenge from its start."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Generic, TypeVar, overload

from derring.game import Rules
from derring.probability import inputs, solo, tables, work
from derring.probability.numbers import as_float
from derring.probability.points import Point

Number = TypeVar("Number", Fraction, float)

_USUAL_MOMENTUM = Rules().momentum


class ChallengeOdds(Generic[Number]):
    """With `at_least`, the team has too many talents to count, and its best chance may be greater."""

    def __init__(
        self, win: Number, rounds: Callable[[], Number], loss: Number | None = None, at_least: bool = False
    ) -> None:
        self.win: Number = win
        self.at_least = at_least
        self._loss: Number | None = loss
        self._rounds: Callable[[], Number] = rounds

    @property
    def loss(self) -> Number:
        return 1 - self.win if self._loss is None else self._loss

    @property
    def rounds(self) -> Number:
        """The mean number of rounds still to be finished, won or lost."""
        return self._rounds()

    def __repr__(self) -> str:
        return f"ChallengeOdds(win={as_float(self.win)!r}, at_least={self.at_least})"


@overload
def challenge(
    dice: int, *, inertia: int, momentum: int | None = ..., talents: int = ...
) -> ChallengeOdds[Fraction]: ...
@overload
def challenge(
    dice: Sequence[int], *, inertia: int, momentum: int | None = ..., talents: int | Sequence[int] = ...
) -> ChallengeOdds[Fraction] | ChallengeOdds[float]: ...
def challenge(
    dice: int | Sequence[int], *, inertia: int, momentum: int | None = None, talents: int | Sequence[int] = 0
) -> ChallengeOdds[Any]:
    """The odds for a finished pool, or for a team's pools in party order, with talents spent in the best way.

    `inertia` and `momentum` are the totals, and momentum is by default the usual for each hero. One
    number of `talents` stands for every hero. A bare pool's odds are fractions, and a team's may be floats.
    """
    if isinstance(dice, int) and isinstance(talents, int):
        momentum = _USUAL_MOMENTUM if momentum is None else momentum
        inputs.check_hero(dice, talents)
        inputs.check_standing(inertia, momentum)
        return _for_one_hero(dice, talents, inertia, momentum)
    pools = tuple(dice) if isinstance(dice, Iterable) else (dice,)
    counts = tuple(talents) if isinstance(talents, Iterable) else (talents,) * len(pools)
    if momentum is None:
        momentum = _USUAL_MOMENTUM * len(pools)
    inputs.check_challenge(pools, counts, inertia, momentum)
    if isinstance(dice, int) or work.is_quick_alone(pools, counts, inertia, momentum):
        return _for_one_hero(pools[0], counts[0], inertia, momentum)
    start = Point(pools, counts, inertia, momentum)
    win, loss, at_least = tables.opening(start.size)
    # The odds outlive the table, which is large, so it is fetched again for the rounds.
    return ChallengeOdds(win, lambda: tables.table(start.size).rounds(start, start.as_it_is), loss, at_least)


def _for_one_hero(pool: int, talents: int, inertia: int, momentum: int) -> ChallengeOdds[Fraction]:
    table = solo.table(pool, talents, inertia, momentum)
    return ChallengeOdds(
        table.win(inertia, momentum, talents), partial(table.length, inertia, momentum, talents)
    )
