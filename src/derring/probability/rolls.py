"""What a pool's roll can do to a challenge, learnt by trying the rules on each kind of roll.

Four things are taken for granted: faces of the same worth are alike, a net is the sum of its dice's,
what a net does to a challenge doesn't depend on how the challenge stands, and it never hurts to have
less inertia or more momentum.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from math import factorial, gcd, prod
from typing import NamedTuple

from derring.errors import DerringError
from derring.probability.caches import remembered
from derring.rules import pools, talents
from derring.rules.challenge import Challenge

_MIDWAY = 10_000


class Drop(NamedTuple):
    """How far a roll lowers inertia and momentum."""

    inertia: int
    momentum: int


NO_DROP = Drop(0, 0)

# Each drop that may follow, with a weight in proportion to its chance.
Spread = Mapping[Drop, int]


class RollKind(NamedTuple):
    """One kind of roll: how often it comes, what it does if kept, and what each use of a talent does."""

    weight: int
    kept: Drop
    uses: Mapping[talents.Use, Spread]


@remembered(4096)
def drop(net: int) -> Drop:
    after = Challenge(_MIDWAY, _MIDWAY).after(net)
    found = Drop(_MIDWAY - after.inertia, _MIDWAY - after.momentum)
    if (found.momentum, found.inertia) < (0, 0):
        raise DerringError("There are no odds under rules by which a challenge can go in circles.")
    return found


@remembered(65_536)
def result(inertia: int, momentum: int) -> str | None:
    return Challenge(inertia, momentum).result()


def rise(drops: Sequence[Drop]) -> int:
    """The most that one roll can add to inertia."""
    return max(0, -min(each.inertia for each in drops))


def can_rise(sizes: Sequence[int]) -> bool:
    """Whether a roll of one of these pools can add to inertia."""
    return any(rise([*without_talents(pool)]) for pool in sizes)


def mean(spread: Spread, values: Iterable[float]) -> float:
    """Of a value for each drop."""
    total = sum(spread.values())
    return sum(weight / total * value for weight, value in zip(spread.values(), values, strict=True))


@remembered(1)
def _stand_ins() -> dict[int, int]:
    """For each face, the first of the same worth."""
    first: dict[int, int] = {}
    return {face: first.setdefault(pools.worth(face), face) for face in pools.FACES}


@remembered(1)
def _faces() -> Counter[int]:
    """One face of each worth, and how many faces it stands for."""
    return Counter(_stand_ins().values())


def alike(faces: Sequence[int]) -> tuple[int, ...]:
    """The same faces for every roll of this kind."""
    return tuple(sorted(map(_stand_ins().__getitem__, faces)))


@remembered(1024)
def _sums(die: tuple[tuple[int, int], ...], dice: int) -> Mapping[int, int]:
    """The weight of each sum of several dice, given the weight of each value of one."""
    if not dice:
        return {0: 1}
    sums: dict[int, int] = {}
    for total, weight in _sums(die, dice - 1).items():
        for value, faces in die:
            sums[total + value] = sums.get(total + value, 0) + weight * faces
    return sums


def _spread(values: Sequence[int], dice: int, plus: int = 0) -> Spread:
    """`values` are what each of `_faces` adds to the net."""
    die = tuple(zip(values, _faces().values(), strict=True))
    for fewer in range(64, dice, 64):  # Keeps the recursion shallow.
        _sums(die, fewer)
    spread: dict[Drop, int] = {}
    for net, weight in _sums(die, dice).items():
        each = drop(net + plus)
        spread[each] = spread.get(each, 0) + weight
    return spread


@remembered(512)
def without_talents(pool: int) -> Spread:
    spread = _spread([pools.net([face]) for face in _faces()], pool)
    common = gcd(*spread.values())
    return {each: weight // common for each, weight in spread.items()}


def _spent(use: talents.Use, faces: Sequence[int]) -> Spread:
    dice, (first, *others) = len(talents.dice_changed(use, faces)), _faces()

    def net_with(face: int) -> int:
        return pools.net(talents.after(use, faces, [face, *[first] * (dice - 1)]))

    net = net_with(first)
    changes = [0, *(net_with(face) - net for face in others)]
    return _spread(changes, dice if any(changes) else 0, net)


@remembered(8192)
def kind_of(faces: tuple[int, ...]) -> RollKind:
    return RollKind(1, drop(pools.net(faces)), {use: _spent(use, faces) for use in talents.uses(faces)})


@remembered(64)
def every_kind(pool: int) -> list[RollKind]:
    """Every kind of roll that a pool can make, with the uses that may be best. Alike kinds are merged."""
    found: dict[Hashable, RollKind] = {}
    for faces in combinations_with_replacement(_faces(), pool):
        counts = Counter(faces)
        orders = factorial(pool) // prod(map(factorial, counts.values()))
        weight = orders * prod(_faces()[face] ** count for face, count in counts.items())
        roll = kind_of(faces)
        uses = _worth_trying(roll)
        key = roll.kept, tuple(frozenset(spread.items()) for spread in uses.values())
        found[key] = RollKind(weight + (found[key].weight if key in found else 0), roll.kept, uses)
    return list(found.values())


def _worth_trying(roll: RollKind) -> dict[talents.Use, Spread]:
    """Leaves out a use that at its best does no more than keeping, or an earlier use, does at its worst."""
    uses: dict[talents.Use, Spread] = {}
    for use, spread in roll.uses.items():
        if not any(
            all(a.inertia <= b.inertia and a.momentum >= b.momentum for a in spread for b in rival)
            for rival in ([roll.kept], *uses.values())
        ):
            uses[use] = spread
    return uses


def count_kinds(pool: int) -> int:
    """At most how many kinds of roll there are, without making them."""
    return prod(range(pool + 1, pool + len(_faces()))) // factorial(len(_faces()) - 1)


def drops_of(roll_kinds: Sequence[RollKind]) -> list[Drop]:
    spent = (each for roll in roll_kinds for spread in roll.uses.values() for each in spread)
    return sorted({roll.kept for roll in roll_kinds}.union(spent))
