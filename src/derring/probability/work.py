"""How much work a question is, counted from its numbers alone, so that it is refused at once or not at all.

A step is one product of two numbers of up to 100 digits. All other work is counted as so many of those.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from derring.errors import TooLarge
from derring.probability import rolls

MOST_STEPS = 16_000_000
# Up to here, one hero's fractions come sooner than NumPy loads.
FEW_STEPS = 400_000
_MOST_FLOATS_HELD = 5_000_000
# How many counts of talents stand for all of a large team's.
SAMPLED_COUNTS = 400

_DIGITS_A_STEP = 100
_FLOATS_A_STEP = 32
# The steps in asking the rules about one case, in reducing a fraction, and in one pass of NumPy's.
_ASKING = 25
_REDUCING = 10
_PASS = 2000
# Those in learning what a talent does to a kind of roll, for each of its dice.
_LEARNING = 12
# The floats that one sampled count takes in fitting a curve.
_FITTING = 56


def check_fractions(steps: int) -> int:
    if steps > MOST_STEPS:
        raise TooLarge(
            f"These odds are too large to work out as fractions: that is {steps:,} steps of work, and the"
            f" limit is {MOST_STEPS:,}. Try smaller numbers, or decimals."
        )
    return steps


def _product(digits: float, other_digits: float) -> int:
    return int((1 + digits // _DIGITS_A_STEP) * (1 + other_digits // _DIGITS_A_STEP))


def for_one_hero(pool: int, talents: int, inertia: int, momentum: int) -> int:
    """Each roll adds about a digit a die to the fractions, which on average reach half their full length."""
    standings, nets, digits = inertia * momentum, min(pool, inertia), pool * (inertia + momentum) * 4 // 5
    steps = standings * (_ASKING + nets * _product(digits // 2, nets * pool // 3)) + _product(digits, digits)
    if not talents:
        return steps
    choices = rolls.count_kinds(pool) * pool
    reducing = 3 * (pool + 1) * _REDUCING * _product(digits, digits)
    each_standing = choices * _product(digits // 2, pool) + reducing
    return steps + choices * _ASKING + standings * talents * each_standing


def is_quick_alone(pools: Sequence[int], talents: Sequence[int], inertia: int, momentum: int) -> bool:
    return len(pools) == 1 and for_one_hero(pools[0], talents[0], inertia, momentum) < FEW_STEPS


def for_a_team(pools: Sequence[int], talents: Sequence[int], inertia: int, momentum: int) -> float:
    """For each cell of the table, each hero takes three floats a net, and with talents one a kind of roll.

    A table too large to hold is endless work.
    """
    standings = (inertia + 2) * (momentum + 2)
    cells = standings * math.prod(count + 1 for count in talents)
    if cells * len(pools) + standings * sum(pools) // 2 > _MOST_FLOATS_HELD:
        return math.inf
    talented = [pool for pool, count in zip(pools, talents, strict=True) if count]
    floats = cells * (sum(3 * (pool + 3) for pool in pools) + sum(map(rolls.count_kinds, talented)))
    choices = sum(rolls.count_kinds(pool) * pool for pool in talented)
    return floats // _FLOATS_A_STEP + choices * _LEARNING + (inertia + momentum) * _PASS


def for_guesses(pools: Sequence[int], talents: Sequence[int], inertia: int, momentum: int) -> int:
    """For each standing and sampled count, each hero takes a float a kind of roll, and has a curve fitted."""
    kinds = [rolls.count_kinds(pool) if count else pool for pool, count in zip(pools, talents, strict=True)]
    floats = (inertia + 2) * (momentum + 2) * SAMPLED_COUNTS * sum(_FITTING + each for each in kinds)
    return floats // _FLOATS_A_STEP + sum(map(mul, kinds, pools)) * _LEARNING


def for_a_chain(chance: Fraction | float, wins: int, cap: int) -> int:
    """Each standing asks the rules about a win and a loss, and hands its chance on to both."""
    each_result = 2 * wins * cap
    if isinstance(chance, float):
        return each_result * _ASKING
    digits = math.log10(chance.denominator)
    longest = digits * (2 * wins + cap)
    return each_result * (_ASKING + _product(longest, digits)) + _REDUCING * _product(longest, longest)
