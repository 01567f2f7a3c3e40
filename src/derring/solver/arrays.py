"""The kinds of array that the solver works in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
# Floats, or decimals in an array of objects.
Numbers = NDArray[Any]
# Packed states: 64-bit integers, or Python's own in an array of objects.
States = NDArray[Any]

# Python sorts so few sooner than NumPy can begin.
_FEW = 40


def distinct(states: States) -> States:
    """Sorted, and each once. This is several times as fast as `np.unique`."""
    if states.dtype.hasobject or len(states) <= _FEW:
        return np.array(sorted(set(states.tolist())), states.dtype)
    states = states.copy()
    states.sort()
    is_first = np.empty(len(states), bool)
    is_first[0] = True
    np.not_equal(states[1:], states[:-1], out=is_first[1:])
    return states.compress(is_first)


def totals(size: int, owners: Indices, amounts: Numbers) -> Numbers:
    """The sum of each owner's amounts."""
    sums = np.zeros(size, amounts.dtype)
    np.add.at(sums, owners, amounts)
    return sums
