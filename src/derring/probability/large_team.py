"""The chance that a team is sure to have when it plays by `Guesses`, measured in seeded games.

Each game adds up only how far the guesses were out at each turn, which leaves little luck in the mean.
"""

import math
from collections.abc import Mapping

import numpy as np

from derring.probability import turns
from derring.probability.guesses import Guesses
from derring.probability.numbers import uncertain
from derring.probability.points import Chance, Option, Point, Table, Way
from derring.probability.turns import BARRED, Cells, Floats, picked
from derring.threads import one_thread

_GAMES_AT_ONCE = 512
_MOST_GAMES = 8192
# The mean is lowered by this many standard errors, and games are played until that comes to `_MARGIN`.
_CAUTION = 3
_MARGIN = 0.0012
# It is lowered by this too, for what is too rare to come up in the games.
_UNSEEN = 0.0002


class LargeTeam(Guesses, Table):
    def chances(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        return {option: _bound(_Games(self, point, way).at_least()) for option, way in ways.items()}

    def guesses(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        return {option: _bound(_Games(self, point, way).guess) for option, way in ways.items()}

    def rounds(self, point: Point, way: Way) -> float:
        """An estimate."""
        return float(_Games(self, point, way).play(0)[1].mean())


def _bound(win: float) -> Chance:
    return Chance(win, 1 - win, at_least=True)


class _Games:
    """Games that all begin by going one way from a point."""

    def __init__(self, guesses: Guesses, point: Point, way: Way) -> None:
        self._guesses, self._pending = guesses, turns.to_come(point, guesses.turns)
        self._held = np.array(way.talents)[:, None]
        self._standings = guesses.standing(*np.array(point.standings(way)).T)
        total = sum(way.spread.values())
        self._chances = np.array([weight / total for weight in way.spread.values()])
        terms = guesses.terms(self._held)
        self._expected = guesses.at(len(self._pending), self._standings[:, None], terms).ravel()
        self.guess = float(self._chances @ self._expected)

    def at_least(self) -> float:
        errors = self.play(0)[0]
        while _margin(errors) > _MARGIN and len(errors) < _MOST_GAMES:
            errors = np.append(errors, self.play(len(errors))[0])
        mean = self.guess + float(errors.mean())
        return uncertain(mean - _margin(errors) - min(_UNSEEN, abs(mean) / 2, abs(1 - mean)))

    @one_thread()
    def play(self, seed: int) -> tuple[Floats, Cells]:
        """For each game: how far the guesses were out in all, and the rounds that ended."""
        guesses, pending, rng = self._guesses, self._pending, np.random.default_rng(seed)
        first = picked(self._chances[:, None], rng.random(_GAMES_AT_ONCE))
        standings, expected = self._standings[first], self._expected[first]
        held = self._held.repeat(_GAMES_AT_ONCE, axis=1)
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


def _margin(errors: Floats) -> float:
    return _CAUTION * float(errors.std()) / math.sqrt(len(errors))
