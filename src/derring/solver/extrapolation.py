"""Skipping ahead to where repeated sweeps are heading (Anderson acceleration).

It is only a guess. Whatever is proved is proved by the step that a plain sweep then takes.
"""

from collections import deque

import numpy as np

from derring.solver.arrays import Flags, Floats

_FEW = 0.001
# Steps are compared by so many sums, which does as well as comparing every number.
_SUMS = 1000


class Extrapolation:
    """Arrays have a row for each state, and a column for each of the problems that are swept together."""

    def __init__(self, *, memory: int = 3, stride: int = 1) -> None:
        """A guess is made after every `stride` sweeps, from the last `memory` such runs."""
        self.stride = stride
        self._moving: Flags | bool = False
        self._last: tuple[Floats, Floats] | None = None
        # From each sweep to the next: the change in what it found, and in its step.
        self._changes: deque[tuple[Floats, Floats]] = deque(maxlen=memory)
        # For each number that one sweep hands to the next.
        self.bytes_each = 44 + 4 * memory + (8 if stride > 1 else 0)

    def has_trend(self, step: Floats) -> bool:
        """Whether it is time to guess, because the same states keep moving. Where the days run out, say, each
        sweep settles some for good, and guesses would only undo that."""
        if self._last:
            return True
        before, self._moving = self._moving, step != 0
        return bool(np.count_nonzero(self._moving != before) <= _FEW * np.count_nonzero(self._moving))

    def ahead(self, found: Floats, step: Floats) -> Floats:
        """The mix of the latest sweeps' results whose steps come nearest to cancelling out."""
        runs = min(_SUMS, len(step))
        sums = np.einsum("srp->sp", step[: len(step) // runs * runs].reshape(runs, -1, step.shape[1]))
        last, self._last = self._last, (found, sums)
        if last is None:
            return found
        # A guess needs only half the digits of a change.
        change = np.subtract(found, last[0], out=np.empty(found.shape, np.float32), casting="same_kind")
        self._changes.append((change, sums - last[1]))
        shift = np.zeros(found.shape, np.float32)
        for (change, _), weight in zip(self._changes, self._weights(sums).astype(np.float32), strict=True):
            shift += weight * change
        return found - shift

    def _weights(self, sums: Floats) -> Floats:
        """By least squares, with a little added so that changes which are alike, or nothing, do no harm."""
        changes = np.array([change for _, change in self._changes])
        products = np.einsum("isp,jsp->pij", changes, changes)
        products += np.eye(len(changes)) * (1e-12 * products + 1e-100)
        return np.linalg.solve(products, np.einsum("isp,sp->pi", changes, sums)[..., None])[..., 0].T
