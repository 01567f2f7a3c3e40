"""Guesses at the chances of a team that has too many counts of talents to list.

They are worked out as `Team`'s values are, but for a sample of the counts, with a curve fitted to stand
for the rest.
"""

import numpy as np
from numpy.typing import NDArray

from derring.probability import rolls, turns
from derring.probability.points import Size
from derring.probability.turns import BARRED, Cells, Floats, Turn
from derring.probability.work import SAMPLED_COUNTS
from derring.threads import one_thread

# A guess is kept this far from 0 and 1, where its logarithm would swamp the fit.
_NEAREST_END = 1e-4
_STIFFNESS = 1e-5
# A round's last heroes lean most on its first, who is worked out after them, so this many are done again.
_AGAIN = 2
# Where a curve may bend: at these counts of one hero's talents, and at these shares of the whole team's.
_COUNT_BENDS = (0, 1, 2, 3, 4, 6, 9, 13)
_SHARE_BENDS = np.arange(1, 6, dtype=np.float32)[:, None] / 6
# How far heroes differ in the share of their talents that they have left.
_UNEVENNESS = 0.25

Terms = NDArray[np.float32]


class Guesses:
    """Standings are numbered by momentum and then inertia, each from -1. `held` has a row for each hero's
    count of talents, and a column for each case.
    """

    def __init__(self, size: Size) -> None:
        self.size = size
        pools, talents, inertia, momentum = size
        self.turns = [turns.of_pool(pool, count > 0) for pool, count in zip(pools, talents, strict=True)]
        self._width = inertia + 2
        self._momenta, self._inertias = np.divmod(np.arange(self._width * (momentum + 2)), self._width)
        standings = zip((self._inertias - 1).tolist(), (self._momenta - 1).tolist(), strict=True)
        results = [rolls.result(*standing) for standing in standings]
        self.ended = np.array([result is not None for result in results])
        self._won = np.array([result == "win" for result in results])
        bends = [(hero, bend) for hero, most in enumerate(talents) for bend in _COUNT_BENDS if bend < most]
        self._bent_heroes, self._bends = np.array(bends).T
        # Half the digits are plenty for a guess, and take half as long to fetch.
        self._curves = self._fit().astype(np.float32)
        self.nbytes: int = self._curves.nbytes

    def standing(self, inertia: Cells, momentum: Cells) -> Cells:
        found: Cells = np.maximum(inertia + 1, 0) + np.maximum(momentum + 1, 0) * self._width
        return found

    def after(self, turn: Turn, standings: Cells) -> Cells:
        """The standing after each drop, from each of these."""
        inertia, momentum = turn.falls
        return self.standing(self._inertias[standings] - 1 - inertia, self._momenta[standings] - 1 - momentum)

    def at(self, turns_left: int, standings: Cells, *terms: Terms) -> Floats:
        """For each of `terms`, the guesses at these standings, which have a column for each case."""
        curves = self._curves[-turns_left].take(standings.T, axis=0)
        log_odds = np.array([(curves @ each[:, :, None])[:, :, 0].T for each in terms])
        guesses = _chance(log_odds).astype(float)
        if turns_left in (0, len(self.turns)):
            return np.where(self.ended[standings], self._won[standings], guesses)
        return guesses

    def terms(self, held: Cells) -> Terms:
        """What a curve is a weighted sum of, in a row for each case."""
        counts, talents = held.astype(np.float32), self.size.talents
        share = counts.sum(axis=0) / sum(talents)
        empty = (held == 0).astype(np.float32)
        lopsided = (counts**2).sum(axis=0) / sum(count**2 for count in talents)
        growing = np.vstack([counts, empty, lopsided, (held == 1).sum(axis=0, dtype=np.float32)])
        terms = np.vstack(
            [
                np.ones_like(share),
                np.maximum(share - _SHARE_BENDS, 0),
                np.maximum(held[self._bent_heroes] - self._bends[:, None], 0),
                empty.sum(axis=0) ** 2 / len(talents),
                growing * share,
            ],
            dtype=np.float32,
        )
        return np.ascontiguousarray(terms.T)

    @one_thread()
    def _fit(self) -> Floats:
        """For each hero about to roll, and each standing: the curve of the guess's log-odds."""
        rng, heroes = np.random.default_rng(0), len(self.turns)
        left = rng.random((SAMPLED_COUNTS, 1)) + rng.normal(0, _UNEVENNESS, (SAMPLED_COUNTS, heroes))
        held = rng.binomial(self.size.talents, left.clip(0, 1)).T
        terms = self.terms(held).astype(float)
        size = terms.shape[1]
        # The products of terms make a symmetric table, so half of them will do.
        rows, columns = np.triu_indices(size)
        products = terms[:, rows] * terms[:, columns]
        places = np.zeros((size, size), int)
        places[rows, columns] = places[columns, rows] = np.arange(len(rows))
        fewer_terms = [self.terms(held - one[:, None]).astype(float) for one in np.eye(heroes, dtype=int)]
        curves = np.zeros((heroes, len(self.ended), size))
        # The guesses as a hero is about to roll, when the one before has kept their talents or spent one.
        kept, spent = np.zeros((2, heroes, len(self.ended), SAMPLED_COUNTS))

        def put(hero: int, standings: Cells, curve: Floats) -> None:
            curves[hero, standings] = curve
            kept[hero, standings] = _chance(curve @ terms.T)
            fewer = _chance(curve @ fewer_terms[hero - 1].T)
            spent[hero, standings] = np.where(held[hero - 1] > 0, fewer, BARRED)

        def fitted(chances: Floats) -> Floats:
            # Weighted so that an error counts by the points of chance that it makes.
            weights = (chances * (1 - chances) + _NEAREST_END) ** 2
            weights /= weights.max(axis=1, keepdims=True)
            squares = (weights @ products).take(places, axis=1) + _STIFFNESS * np.eye(size)
            aims = (weights * _log_odds(chances)) @ terms
            return np.linalg.solve(squares, aims[:, :, None])[:, :, 0].astype(float)

        def work_out(hero: int, standings: Cells) -> None:
            turn, following = self.turns[hero], (hero + 1) % heroes
            after = self.after(turn, standings)
            values = (table[following][after].reshape(len(after), -1) for table in (kept, spent))
            put(hero, standings, fitted(turn.mean(turn.best(*values)).reshape(-1, SAMPLED_COUNTS)))

        backward = range(heroes - 1, -1, -1)
        ended = self.ended.nonzero()[0]
        put(0, ended, fitted(np.repeat(self._won[ended, None], SAMPLED_COUNTS, axis=1).astype(float)))
        for hero in backward[:-1]:
            work_out(hero, ended)
        depths = np.where(self.ended, -1, self._inertias + self._momenta)
        for depth in np.unique(depths[depths >= 0]):
            standings = (depths == depth).nonzero()[0]
            # A round that changes nothing comes back to its own standing, so a neighbour stands in at first.
            put(0, standings, curves[0, standings - 1])
            for hero in [*backward, *backward[:_AGAIN]]:
                work_out(hero, standings)
        return curves


def _log_odds(chances: Floats) -> Floats:
    chances = chances.clip(_NEAREST_END, 1 - _NEAREST_END)
    return np.log(chances / (1 - chances))


def _chance(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(log_odds / 2)
