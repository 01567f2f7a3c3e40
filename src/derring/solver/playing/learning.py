"""Fitting the values to the play that they lead to, by TD(λ)."""

from typing import NamedTuple

import numpy as np

from derring.solver.arrays import Floats
from derring.solver.playing.picking import Picker
from derring.solver.playing.player import LONGEST_GAME, Player
from derring.solver.playing.positions import Positions, joined

_GAMES = 384
_TURNS = 8
_PASSES = 3
# λ: how much of what later turns show is credited to the one before, unless its plan was a poor one.
# Where there was only one plan, all of it is.
_TRACE = 0.6
_DETOUR = 0.02
# These three fall to nothing as the learning goes on.
_RATE = 0.006
_WHIM = 0.01
_FAR_STARTS = 0.3
# The share of plans that are picked with a whim so great that any may be.
_RANDOM_PLANS = 0.03
_ANYTHING = 10.0
# There is little to learn from a game whose chance is this small a part of most games'.
_HOPELESS = 0.03


class Scouted(NamedTuple):
    # Positions of all kinds, and those where play would seldom come by itself.
    sample: Positions
    far_off: Positions


def learn(player: Player, scouted: Scouted, effort: float, rng: np.random.Generator) -> None:
    work, games = player.steps.work, _Games(player, scouted, rng)
    began = work.done
    while (share := (work.done - began) / effort) < 1:
        work.budget.progress("Learning to play", int(100 * share), 100)
        at, targets = games.play(_WHIM * (1 - share), _FAR_STARTS * (1 - share) ** 2)
        player.values.fit(at, targets, _RATE * (1.02 - share), _PASSES)


class _Games:
    """Games that go on side by side. One that ends starts again."""

    def __init__(self, player: Player, scouted: Scouted, rng: np.random.Generator) -> None:
        self._player, self._rng = player, rng
        self._starts = joined([player.steps.start, scouted.far_off])
        # Games that began together would go through a long story in step, and teach one part at a time.
        self._at = scouted.sample.take(rng.integers(scouted.sample.size, size=_GAMES))
        self._ages, self._picker = np.zeros(_GAMES), Picker(_GAMES, rng)

    def _new(self, games: int, far_share: float) -> Positions:
        is_far = self._rng.random(games) < far_share
        return self._starts.take(np.where(is_far, self._rng.integers(1, self._starts.size, games), 0))

    def play(self, whim: float, far_share: float) -> tuple[Positions, Floats]:
        """The positions of a few more turns, and what each now seems to be worth."""
        player, rng, everyone = self._player, self._rng, np.arange(_GAMES)
        positions, bests, surprises = [], [], []
        for _ in range(_TURNS):
            at, outlook = self._at, player.outlook(self._at)
            whims = np.where(rng.random(_GAMES) < _RANDOM_PLANS, _ANYTHING, whim)
            turn = player.follow(at, outlook, self._picker.pick(everyone, at, outlook, whims), rng)
            best = outlook.by_position(outlook.best(), _GAMES)
            self._ages += 1
            is_hopeless = (best < _HOPELESS * best.mean()) & (rng.random(_GAMES) < 0.5)
            is_over = turn.is_over | is_hopeless | (self._ages >= LONGEST_GAME)
            positions.append(at)
            bests.append(best)
            traces = np.where(np.bincount(outlook.plans.owner, minlength=_GAMES) > 1, _TRACE, 1.0)
            surprises.append((turn.after, np.where(is_over | (best - turn.expected > _DETOUR), 0, traces)))
            ended = is_over.nonzero()[0]
            self._at, self._ages[ended] = turn.to, 0
            self._at.put(ended, self._new(len(ended), far_share))
            self._picker.restart(ended)
        targets = [bests[-1]]
        for best, (after, trace) in zip(bests[-2::-1], surprises[-2::-1], strict=True):
            targets.append(best + trace * (targets[-1] - after))
        return joined(positions), np.concatenate(targets[::-1])
