"""A small neural network that guesses each position's chance of victory."""

from copy import deepcopy

import numpy as np

from derring.solver.arrays import Floats, Indices
from derring.solver.playing.features import Features, Singles
from derring.solver.playing.positions import Positions
from derring.solver.playing.steps import Steps

_UNITS = 64
_SECOND = 32
# So many positions at a time stay in the processor's cache.
_CHUNK = 1024
_BATCH = 384
# Guesses that were driven all the way to 0 or 1 would be slow to come back.
_LEAST = 0.001
# Adding this keeps clear of numbers so small that they are slow.
_TINY = 1e-12
_ZERO = np.float32(0)


class _Rows:
    """Weights, with what Adam keeps of their gradients."""

    def __init__(self, values: Floats | Singles) -> None:
        self.values = values.astype(np.float32)
        self._mean, self._square = np.zeros_like(self.values), np.zeros_like(self.values)

    def lengthen(self, rows: int) -> None:
        more = [(0, rows - len(self.values)), (0, 0)]
        self.values, self._mean, self._square = (
            np.pad(each, more) for each in (self.values, self._mean, self._square)
        )

    def descend(self, gradient: Singles, rate: float, rows: Indices | slice = slice(None)) -> None:
        self._mean[rows] = mean = 0.9 * self._mean[rows] + 0.1 * gradient + _TINY
        self._square[rows] = square = 0.99 * self._square[rows] + (0.01 * gradient * gradient + 0.01 * _TINY)
        self.values[rows] -= rate * mean / np.sqrt(square)


class _Matrix:
    """A layer's weights. Features go together so closely that a gradient has a few directions which drown
    the rest, so each step is about as long in all of them (Jordan's Muon)."""

    def __init__(self, values: Floats) -> None:
        self.values = values.astype(np.float32)
        self._mean = np.zeros_like(self.values)

    def descend(self, gradient: Singles, rate: float) -> None:
        self._mean[:] = 0.9 * self._mean + 0.1 * gradient + _TINY
        step = 0.9 * self._mean + 0.1 * gradient
        step /= np.linalg.norm(step)
        # Each round brings the step's singular values nearer to 1.
        for _ in range(4):
            square = step.T @ step
            step = 3.4445 * step + step @ (2.0315 * square @ square - 4.775 * square)
        self.values -= 0.2 * rate * max(step.shape) ** 0.5 * step


class Values:
    """Two layers of rectified units. Each place has its own biases, and its own weights for the last."""

    def __init__(self, steps: Steps, features: Features, rng: np.random.Generator) -> None:
        self._steps, self._features, self._rng = steps, features, rng
        self._first = _Matrix(rng.normal(0, 0.5 / np.sqrt(1 + features.size), (features.size, _UNITS)))
        self._second = _Matrix(rng.normal(0, 1 / np.sqrt(_UNITS), (_UNITS, _SECOND)))
        # The bias of 1 is hopeful, so that what hasn't been tried seems worth trying.
        shared = [np.zeros(_UNITS + _SECOND), rng.normal(0, 0.5 / np.sqrt(_SECOND), _SECOND), np.ones(1)]
        self._shared = _Rows(np.concatenate(shared)[None])
        # A row for each place, to which `_shared` is added.
        self._own = _Rows(self._shared.values[:0])

    def carried_to(self, steps: Steps) -> "Values":
        """A copy, for a game with the same places and the same layout."""
        for place in self._steps.places:
            steps.number(place)
        return deepcopy(self, memo={id(self._steps): steps})

    def of(self, at: Positions) -> Floats:
        """They are exact where play is over."""
        values = self._steps.is_won[at.place].astype(float)
        playing = (~self._steps.is_over[at.place]).nonzero()[0]
        rows = self._rows()
        for start in range(0, len(playing), 8 * _CHUNK):
            some = playing[start : start + 8 * _CHUNK]
            here = at.take(some)
            features = self._features.of(here)
            for first in range(0, len(some), _CHUNK):
                chunk = slice(first, first + _CHUNK)
                values[some[chunk]] = self._layers(features[:, chunk].T, rows, here.place[chunk])[-1]
        self._steps.work.valued(len(playing), self._features.size)
        return values

    def fit(self, at: Positions, targets: Floats, rate: float, passes: int) -> None:
        # The biases make up for the centring, so that it changes no guess.
        self._shared.values[0, :_UNITS] += self._features.centre_on(at) @ self._first.values
        features, wanted = self._features.of(at).T.copy(), targets.clip(_LEAST, 1 - _LEAST).astype(np.float32)
        for _ in range(passes):
            order = self._rng.permutation(at.size)
            for first in range(0, at.size, _BATCH):
                batch = order[first : first + _BATCH]
                self._descend(features[batch].T, at.place[batch], wanted[batch], rate)

    def _rows(self) -> list[Singles]:
        """For each place: the biases of each layer, the last weights, and the last bias."""
        if len(self._own.values) < len(self._steps.places):
            self._own.lengthen(len(self._steps.places))
        rows = self._own.values + self._shared.values
        return [each.copy() for each in np.split(rows, [_UNITS, _UNITS + _SECOND, -1], axis=1)]

    def _layers(self, features: Singles, rows: list[Singles], place: Indices) -> tuple[Singles, ...]:
        first_biases, second_biases, weights, bias = (each.take(place, axis=0) for each in rows)
        first = features @ self._first.values
        first += first_biases
        first.clip(0, np.inf, out=first)
        second = first @ self._second.values
        second += second_biases
        second.clip(0, np.inf, out=second)
        odds = (np.einsum("ij,ij->i", second, weights) + bias[:, 0]).clip(-15, 15)
        return first, second, weights, 1 / (1 + np.exp(-odds))

    def _descend(self, features: Singles, place: Indices, wanted: Singles, rate: float) -> None:
        first, second, weights, guesses = self._layers(features.T, self._rows(), place)
        error = ((guesses - wanted) / _BATCH)[:, None]
        at_second = np.where(second > 0, error * weights, _ZERO)
        at_first = (at_second @ self._second.values.T) * (first > 0)
        places = np.bincount(place).nonzero()[0]
        by_place = (place == places[:, None]).astype(np.float32)
        own = by_place @ np.concatenate((at_first, at_second, error * second, error), axis=1)
        self._first.descend(features @ at_first, rate)
        self._second.descend(first.T @ at_second, rate)
        self._own.descend(own, rate, places)
        self._shared.descend(own.sum(axis=0, keepdims=True), rate)
        self._steps.work.fitted(len(place), len(features), own.size)
