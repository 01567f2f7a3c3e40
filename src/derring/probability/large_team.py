"""The chance that a team is sure to have when it plays by `Guesses`, measured in seeded games.

Each game adds up only how far the guesses were out at each turn, which leaves little luck in the mean.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from derring.probability import turns
from derring.probability.caches import remembered
from derring.probability.guesses import Guesses
from derring.probability.numbers import uncertain
from derring.probability.points import Chance, Option, Point, Size, Table, Way
from derring.probability.turns import BARRED, Cells, Floats, Pending, picked
from derring.threads import one_thread

_GAMES_AT_ONCE = 512
_MOST_GAMES = 8192
# The mean is lowered by this many standard errors, and games are played until that comes to `_MARGIN`.
_CAUTION = 3
_MARGIN = 0.0012
# It is lowered by this too, for what is too rare to come up in the games.
_UNSEEN = 0.0002
# Where games differ by more than this in how far the guesses were out, play by them may lose half a point.
_STEADY = 0.0125


class _Start(NamedTuple):
    """Games begin at one of these standings, each with its chance."""

    guesses: Guesses
    pending: Pending
    talents: tuple[int, ...]
    standings: tuple[tuple[int, int], ...]
    chances: tuple[float, ...]

    def expected(self) -> tuple[Cells, Floats]:
        """Each standing's number, and the guess there."""
        standings = self.guesses.standing(*np.array(self.standings).T)
        terms = self.guesses.terms(np.array(self.talents)[:, None])
        return standings, self.guesses.at(len(self.pending), standings[:, None], terms).ravel()

    def guess(self) -> float:
        return float(self.expected()[1].dot(self.chances))


class LargeTeam(Guesses, Table):
    def chances(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        return {option: _bound(_at_least(self._start(point, way))) for option, way in ways.items()}

    def guesses(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        return {option: _bound(self._start(point, way).guess()) for option, way in ways.items()}

    def rounds(self, point: Point, way: Way) -> float:
        """An estimate."""
        return float(_play(self._start(point, way), 0)[1].mean())

    def is_steady_at(self, size: Size) -> bool:
        point = Point(*size)
        return _unsteadiness(self._start(point, point.as_it_is)) <= _STEADY

    def _start(self, point: Point, way: Way) -> _Start:
        pending, total = tuple(turns.to_come(point, self.turns)), sum(way.spread.values())
        chances = tuple(weight / total for weight in way.spread.values())
        return _Start(self, pending, way.talents, tuple(point.standings(way)), chances)


def _bound(win: float) -> Chance:
    return Chance(win, 1 - win, at_least=True)


# The position after a decision has mostly just been measured, as one of its options.
@remembered(16)
def _at_least(start: _Start) -> float:
    errors = _play(start, 0)[0]
    while _margin(errors) > _MARGIN and len(errors) < _MOST_GAMES:
        errors = np.append(errors, _play(start, len(errors))[0])
    mean = start.guess() + float(errors.mean())
    return uncertain(mean - _margin(errors) - min(_UNSEEN, abs(mean) / 2, abs(1 - mean)))


@remembered(16)
def _unsteadiness(start: _Start) -> float:
    return float(_play(start, 0)[0].std())


def _margin(errors: Floats) -> float:
    return _CAUTION * float(errors.std()) / math.sqrt(len(errors))


@one_thread()
def _play(start: _Start, seed: int) -> tuple[Floats, Cells]:
    """For each game: how far the guesses were out in all, and the rounds that ended."""
    guesses, pending, rng = start.guesses, start.pending, np.random.default_rng(seed)
    first = picked(np.array(start.chances)[:, None], rng.random(_GAMES_AT_ONCE))
    standings, expected = start.expected()
    standings, expected = standings[first], expected[first]
    held = np.array(start.talents)[:, None].repeat(_GAMES_AT_ONCE, axis=1)
    terms, playing = guesses.terms(held), np.arange(_GAMES_AT_ONCE)
    errors, rounds = np.zeros(_GAMES_AT_ONCE), np.zeros(_GAMES_AT_ONCE, int)
    while len(playing):
        for done, (hero, turn) in enumerate(pending, 1):
            after, fewer = guesses.after(turn, standings), held.copy()
            fewer[hero] -= 1
            fewer_terms = guesses.terms(fewer)
            kept, spent = guesses.at(len(pending) - done, after, terms, fewer_terms)
            spent[:, held[hero] == 0] = BARRED
            # Every start has the same dice, so that figures differ only as their starts do.
            mean, drops, spends = turn.play(kept, spent, rng.random((2, _GAMES_AT_ONCE))[:, playing])
            errors[playing] += mean - expected
            came = drops, np.arange(len(playing))
            standings, expected = after[came], np.where(spends, spent[came], kept[came])
            held[hero, spends] -= 1
            terms[spends] = fewer_terms[spends]
        rounds[playing] += 1
        goes_on = ~guesses.ended[standings]
        playing, standings, expected = playing[goes_on], standings[goes_on], expected[goes_on]
        held, terms = held[:, goes_on], terms[goes_on]
        pending = list(enumerate(guesses.turns))
    return errors, rounds
