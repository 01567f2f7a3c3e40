"""What a pool's roll can do to a challenge, learnt by trying the rules on each kind of roll.

Five things are taken for granted: faces of the same worth are alike, a net is the sum of its dice's,
what a talent makes of the dice that it changes doesn't depend on the others, what a net does to a
challenge doesn't depend on how the challenge stands, and it never hurts to have less inertia or more
momentum.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import comb, gcd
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


class _Change(NamedTuple):
    """What is added to a net: `plus`, and for each of `dice` the one of `values` that goes with its face."""

    plus: int
    dice: int
    values: tuple[int, ...]


def _spread(net: int, change: _Change) -> Spread:
    die = tuple(zip(change.values, _faces().values(), strict=True))
    for fewer in range(64, change.dice, 64):  # Keeps the recursion shallow.
        _sums(die, fewer)
    spread: dict[Drop, int] = {}
    for added, weight in _sums(die, change.dice).items():
        each = drop(net + change.plus + added)
        spread[each] = spread.get(each, 0) + weight
    return spread


@remembered(512)
def without_talents(pool: int) -> Spread:
    spread = _spread(0, _Change(0, pool, tuple(pools.net([face]) for face in _faces())))
    common = gcd(*spread.values())
    return {each: weight // common for each, weight in spread.items()}


def _change(use: talents.Use, faces: Sequence[int]) -> _Change:
    dice, (first, *_) = len(talents.dice_changed(use, faces)), _faces()
    nets = [pools.net(talents.after(use, faces, [face, *[first] * (dice - 1)])) for face in _faces()]
    values = tuple(net - nets[0] for net in nets)
    return _Change(nets[0] - pools.net(faces), dice if any(values) else 0, values)


@remembered(8192)
def kind_of(faces: tuple[int, ...]) -> RollKind:
    net = pools.net(faces)
    return RollKind(1, drop(net), {use: _spread(net, _change(use, faces)) for use in talents.uses(faces)})


@remembered(64)
def every_kind(pool: int) -> list[RollKind]:
    """Every kind of roll that a pool can make, with the uses that may be best. Alike kinds are merged."""
    found: dict[Hashable, RollKind] = {}
    # By the use and the faces that it changes.
    changes: dict[Hashable, _Change] = {}
    for faces, weight in _rolls(pool):
        own = []
        for use in talents.uses(faces):
            changed = use, *map(faces.__getitem__, talents.dice_changed(use, faces))
            if changed not in changes:
                changes[changed] = _change(use, faces)
            own.append((use, changes[changed]))
        key, roll = _kind(pools.net(faces), tuple(own))
        found[key] = RollKind(weight + (found[key].weight if key in found else 0), roll.kept, roll.uses)
    return list(found.values())


def _rolls(pool: int) -> list[tuple[tuple[int, ...], int]]:
    """Each roll of `_faces`, whatever its order, with its weight."""
    *earlier, (last, stands_for_last) = _faces().items()
    begun: list[tuple[tuple[int, ...], int]] = [((), 1)]
    for face, stands_for in earlier:
        begun = [
            (faces + (face,) * count, weight * comb(pool - len(faces), count) * stands_for**count)
            for faces, weight in begun
            for count in range(pool - len(faces), -1, -1)
        ]
    return [
        (faces + (last,) * (pool - len(faces)), weight * stands_for_last ** (pool - len(faces)))
        for faces, weight in begun
    ]


@remembered(8192)
def _kind(net: int, changes: tuple[tuple[talents.Use, _Change], ...]) -> tuple[Hashable, RollKind]:
    """Pools of every size share these. The key is the same for kinds that are alike."""
    roll = RollKind(1, drop(net), {use: _spread(net, change) for use, change in changes})
    uses = _worth_trying(roll)
    key = roll.kept, tuple(frozenset(spread.items()) for spread in uses.values())
    return key, roll._replace(uses=uses)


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
    return comb(pool + len(_faces()) - 1, pool)


def drops_of(roll_kinds: Sequence[RollKind]) -> list[Drop]:
    spreads = (spread for roll in roll_kinds for spread in roll.uses.values())
    return sorted({roll.kept for roll in roll_kinds}.union(*spreads))
