"""A position as numbers from which its value can be learnt."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from derring.solver.layout import Variable
from derring.solver.playing.positions import Growing, Positions, Words
from derring.solver.playing.steps import Steps

Singles = NDArray[np.float32]

# A chance leaps where a price comes within reach, so a number needs many. With fewer values, each has one.
_RAMPS = 40


def stored(variable: Variable, words: Words) -> Words:
    """Its value less its lowest, which may lie across two words."""
    word, shift = divmod(variable.shift, 64)
    bits = words[word] >> np.uint64(shift)
    if variable.mask >> 64 * (word + 1):
        bits |= words[word + 1] << np.uint64(64 - shift)
    return bits & np.uint64(variable.mask >> variable.shift & 2**64 - 1)  # type: ignore[no-any-return]


class Variables:
    """Which variables matter at each place. Elsewhere their bits may be another's."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        varying = [each for each in dict.fromkeys(steps.layout.variables.values()) if each.mask]
        self.flags = [each for each in varying if each.mask.bit_count() == 1]
        self.numbers = [each for each in varying if each.mask.bit_count() > 1]
        self.all = self.flags + self.numbers
        self._bytes = np.array([each.shift // 8 for each in self.flags], np.intp)
        self._bits = np.array([1 << each.shift % 8 for each in self.flags], np.uint8)[:, None]
        self._live = Growing(bool, len(self.numbers))
        self._live_flags = Growing(bool, len(self.flags))

    def values(self, at: Positions) -> tuple[NDArray[np.bool_], Singles]:
        """A row for each flag, and one for each number. They are 0 where they don't matter."""
        for place in self._steps.places[self._live.size :]:
            live = self._steps.rules.live(place).flags
            self._live.add([bool(each.flag & live) for each in self.numbers])
            self._live_flags.add([bool(each.flag & live) for each in self.flags])
        by_byte = np.ascontiguousarray(at.words.T, "<u8").view(np.uint8).T.copy()
        flags = (by_byte.take(self._bytes, axis=0) & self._bits).astype(bool) & self._live_flags[at.place]
        numbers = np.array([stored(each, at.words) for each in self.numbers], np.float32)
        return flags, numbers.reshape(len(self.numbers), at.size) * self._live[at.place]


class Features:
    """A flag is one feature. A number is a row of ramps, over the values that `sample` shows it to take."""

    def __init__(self, steps: Steps, sample: Positions) -> None:
        self._variables = Variables(steps)
        ramps = []
        for row, values in enumerate(self._variables.values(sample)[1]):
            variable = self._variables.numbers[row]
            span = variable.high - variable.low
            top = span if span <= _RAMPS else max(1.0, float(values.max()))
            knots = np.unique(np.linspace(0, top, _RAMPS + 1).round()).tolist()
            while knots[-1] < min(span, 8 * top):
                knots.append(knots[-1] * 1.5 + 1)
            ramps += [(row, low, 1 / (high - low), 1.0) for low, high in pairwise(knots)]
            ramps.append((row, 0, 3 / top, 24.0))
        rows, *figures = np.array(ramps, np.float32).reshape(-1, 4).T
        self._rows = rows.astype(np.intp)
        self._lows, self._slopes, self._tops = (each[:, None].copy() for each in figures)
        self.size = len(self._variables.flags) + len(ramps)
        self._means = np.zeros((self.size, 1), np.float32)

    def centre_on(self, sample: Positions) -> Singles:
        """Features are learnt from much sooner if they average 0. Gives how much lower each has become."""
        lowered: Singles = self.of(sample).mean(axis=1)
        self._means += lowered[:, None]
        return lowered

    def of(self, at: Positions) -> Singles:
        """A row for each feature."""
        flags, numbers = self._variables.values(at)
        features = np.empty((self.size, at.size), np.float32)
        features[: len(flags)] = flags
        ramps = features[len(flags) :]
        np.subtract(numbers.take(self._rows, axis=0), self._lows, out=ramps)
        ramps *= self._slopes
        np.minimum(ramps.clip(0, np.inf, out=ramps), self._tops, out=ramps)
        features -= self._means
        return features
