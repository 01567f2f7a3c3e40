"""What to do at each fork, what that depends on, and how much it matters."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from derring.rules import conditions
from derring.rules.facts import FactKind
from derring.rules.statuses import Remedy
from derring.solver.arrays import Flags, Floats, Indices, distinct
from derring.solver.certainty import mean
from derring.solver.layout import Variable
from derring.solver.model import Block, Model
from derring.solver.moves import Pick
from derring.solver.policy import BestPolicy

_TIE = 1e-9
_MOST_CLAUSES = 3
# A further clause must put this share of visits right to be worth an author's attention.
_WORTH_SAYING = 0.02
_MOST_CUTS = 12


class Clause(Struct, frozen=True):
    """A fact lies in a range, whose open ends are None. Things and statuses are 0 when absent."""

    kind: FactKind
    name: str
    # None where it is the whole party's.
    hero: int | None
    least: int | None
    most: int | None
    # Other things or statuses that come to the same count as this one.
    or_the_like: bool = False


class Advice(Struct, frozen=True):
    when: list[Clause]
    pick: Pick
    # How often this comes up among visits to the fork, and how often the pick is then a best one.
    share: float
    right: float


class ForkOption(Struct, frozen=True):
    pick: Pick
    # The mean chance of victory by it, over the visits on which it is open.
    chance: float | None
    # The least by which it ever falls short of the best pick, which is 0 if it is ever the best.
    behind: float | None
    # The chance is only a lower bound.
    at_least: bool
    # No challenge and no victory can follow it.
    gives_up: bool = False
    # How far it falls short of the best open pick, on average over the visits on which it is open.
    short_by: float | None = None
    # The share of all visits on which it is a best pick.
    best_in: float | None = None


class Fork(Struct, frozen=True):
    """Means are over best play's visits, or over random play's at a fork that best play never sees.

    Where any pick's chance is only a bound they can't be ranked, so there is no stake, `behind` or advice.
    """

    scene: str
    reached: float
    # How far apart the best and the worst open picks are in their chance of victory, on average.
    stake: float | None
    options: list[ForkOption]
    advice: list[Advice]
    # The same, among the picks that don't give up.
    stake_playing_on: float | None = None


def by_weight(forks: Iterable[Fork]) -> list[Fork]:
    """Those that matter most come first: by the stake for those who play on, times the chance of the fork."""

    def weight(fork: Fork) -> tuple[float, float]:
        stake = fork.stake_playing_on or 0.0
        return round(stake * fork.reached, 9), round(stake, 9)

    return sorted(forks, key=weight, reverse=True)


def fork_at(
    blocks: Sequence[Block], policy: BestPolicy, visits: Floats, reached: float, giving_up: Collection[int]
) -> Fork | None:
    """`blocks` are the scene's body, once for each way back that may be waiting there.

    None where the players never have two picks to weigh.
    """
    moves = {option.move for block in blocks for option in block.options}
    picks: list[Pick] = sorted(move for move in moves if move is not None and not isinstance(move, Remedy))
    if len(picks) < 2:
        return None
    tables = zip(*(_tables(block, picks, policy) for block in blocks), strict=True)
    is_open, worth, bounds, as_good, picked = (np.concatenate(each, axis=1) for each in tables)
    if is_open.sum(axis=0).max() < 2:
        return None
    scene, is_ranked = blocks[0].place.scene, not bounds.any()
    best = worth.max(axis=0)
    is_best = is_open & (worth >= best - _TIE)
    # Where all is lost, any pick ties, which says nothing for it.
    counts = is_open & (best > 0)
    behind = np.where(counts, np.where(is_best, 0, best - worth), 1).min(axis=1)
    behind[~counts.any(axis=1)] = 0
    # Where a remedy comes first, the pick is made on the next visit.
    deciding = picked.any(axis=0)
    good = np.where(deciding, as_good, is_best)
    weights = np.where(deciding, np.concatenate([visits[block.span] for block in blocks]), 0.0)
    if not weights.any():
        weights = (deciding if deciding.any() else is_open.any(axis=0)).astype(float)
    weights /= weights.sum()
    open_weights = np.where(is_open, weights, 0.0)

    def short_by(row: int) -> float:
        return float(np.average(best - worth[row], weights=open_weights[row]))

    options = [
        ForkOption(
            pick,
            chance=mean(worth[row], open_weights[row]) if open_weights[row].any() else None,
            behind=float(behind[row]) if is_ranked else None,
            at_least=bool(bounds[row].any()),
            gives_up=pick in giving_up,
            short_by=short_by(row) if is_ranked and open_weights[row].any() else None,
            best_in=mean(good[row], weights) if is_ranked else None,
        )
        for row, pick in enumerate(picks)
    ]
    if not is_ranked:
        return Fork(scene, reached, None, options, [])

    def stake(among: Flags) -> float:
        return float((weights * (best - np.where(among, worth, 1).min(axis=0)).clip(0)).sum())

    model, seen_in = policy.solution.model, weights.nonzero()[0]
    facts = _facts(model, blocks, seen_in)
    adviser = _Adviser(picks, good[:, seen_in], weights[seen_in], facts, model.likeness.variables)
    advice = sorted(adviser.advise(np.arange(len(seen_in)), {}, _MOST_CLAUSES), key=lambda each: -each.share)
    plays_on = np.array([[not option.gives_up] for option in options])
    return Fork(scene, reached, stake(is_open), options, advice, stake(is_open & plays_on))


def _tables(block: Block, picks: list[Pick], policy: BestPolicy) -> tuple[Flags, Floats, Flags, Flags, Flags]:
    """A row for each pick: where it is open, its worth, where that is a bound, where it is as good as any,
    and where best play takes it."""
    shape = len(picks), len(block.states)
    (is_open, bounds, as_good, picked), worth = np.zeros((4, *shape), bool), np.zeros(shape)
    for number, (option, good) in enumerate(zip(block.options, policy.as_good(block), strict=True)):
        if option.move is not None and not isinstance(option.move, Remedy):
            row = picks.index(option.move)
            is_open[row], as_good[row], picked[row] = (
                option.is_open(),
                good,
                policy.picks[block.span] == number,
            )
            worth[row], bounds[row] = policy.solution.worth(block, option)
    return is_open, worth, bounds, as_good, picked


def _facts(model: Model, blocks: Sequence[Block], columns: Indices) -> dict[Variable, Indices]:
    """The values, in these of the blocks' states, of what matters in all of them.

    What the scene's own choices ask about comes first. Of two that go together, it is the likelier cause.
    """
    states = np.concatenate([block.states for block in blocks])[columns]
    flags = reduce(and_, (model.layout.live[block.place.point].flags for block in blocks))
    gates = [way.gate for way in model.game.scenes[blocks[0].place.scene].ways]
    asked = {name for gate in gates for each in conditions.of_gate(gate) for _, name in each.mentions()}
    variables = sorted(model.layout.members(flags), key=lambda variable: variable.facts[0][2] not in asked)
    return {variable: variable.value(states).astype(np.intp) for variable in variables}


class _Cut(NamedTuple):
    variable: Variable
    least: int
    above: Flags


class _Adviser:
    """Grows a small decision tree over the party's state."""

    def __init__(
        self,
        picks: list[Pick],
        good: Flags,
        weights: Floats,
        facts: dict[Variable, Indices],
        merged: set[Variable],
    ) -> None:
        self._picks, self._weights, self._facts = picks, weights, facts
        self._merged = merged
        self._credit = np.where(good, weights, 0.0)

    def advise(
        self, cases: Indices, ranges: dict[Variable, tuple[int | None, int | None]], depth: int
    ) -> list[Advice]:
        credit, weights = self._credit.take(cases, axis=1), self._weights[cases]
        cover, share = credit.sum(axis=1), float(weights.sum())
        when = [self._clause(variable, *ends) for variable, ends in ranges.items()]
        pick = cover.argmax()
        plain = [Advice(when, self._picks[pick], share, mean(credit[pick] > 0, weights))]
        if not depth or share - cover.max() < _WORTH_SAYING:
            return plain

        def purity(cut: _Cut) -> float:
            sides = [
                (np.einsum("pc,c->p", credit, side), np.einsum("c,c", weights, side))
                for side in (cut.above.astype(float), (~cut.above).astype(float))
            ]
            return round(float(sum(covers.max() ** 2 / whole for covers, whole in sides)), 12)

        cut = max(self._cuts(cases), key=purity, default=None)
        if cut is None:
            return plain
        least, most = ranges.get(cut.variable, (None, None))
        finer = self.advise(cases[cut.above], {**ranges, cut.variable: (cut.least, most)}, depth - 1)
        finer += self.advise(cases[~cut.above], {**ranges, cut.variable: (least, cut.least - 1)}, depth - 1)
        gain = sum(each.share * each.right for each in finer) - cover.max()
        return finer if gain >= _WORTH_SAYING else plain

    def _cuts(self, cases: Indices) -> Iterator[_Cut]:
        for variable, column in self._facts.items():
            values = column[cases]
            if values.min() < values.max():
                steps = distinct(values)[1:]
                for least in steps[:: math.ceil(len(steps) / _MOST_CUTS)].tolist():
                    # "At all" says it better than the least amount that happens to come up.
                    is_any = least == steps[0] and values.min() == 0 and variable.facts[0][0] != "counter"
                    yield _Cut(variable, 1 if is_any else least, values >= least)

    def _clause(self, variable: Variable, least: int | None, most: int | None) -> Clause:
        kind, hero, name = variable.facts[0]
        return Clause(kind, name, hero if variable.personal else None, least, most, variable in self._merged)
