"""One hero's challenge, in exact fractions."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, partial
from math import lcm
from operator import mul
from typing import Any

from derring.probability import rolls, work
from derring.probability.caches import remembered
from derring.probability.numbers import as_float
from derring.probability.points import Chance, Option, Point, Table, Way
from derring.probability.rolls import NO_DROP, Drop

# How far apart the standings are that are worked out on the way to a far one.
_STRIDE = 20


class _Tally:
    """With no talent to spend, the mean of all that is paid from each standing on: `for_a_loss` at
    the end, and `each_round` on the way.

    Rolls that change nothing are left out. Each of the others goes at least one level less deep, so a
    standing's value is a whole number over `moving ** depth`, and only the numerator is kept.
    """

    def __init__(self, pool: int, *, for_a_loss: int, each_round: int) -> None:
        spread = rolls.without_talents(pool)
        moves = {drop: weight for drop, weight in spread.items() if drop != NO_DROP}
        self._moving = moving = sum(moves.values())
        self._power = cache(lambda depth: moving**depth if depth >= 0 else Fraction(1, moving**-depth))
        self._slope = rolls.rise(list(moves)) + 1
        self._for_a_loss, self._each_round = for_a_loss, each_round * sum(spread.values())
        self._setbacks = [(*drop, moves[drop] * self._scale(*drop)) for drop in moves if drop.momentum]
        # The weights of lowering only inertia, from the furthest fall down to a fall of 1.
        self._gains = [moves.get(Drop(fall, 0), 0) for fall in range(max(moves).inertia, 0, -1)]
        # For each momentum: the least inertia that isn't yet a win, and the numerators from there up.
        self._rows: dict[int, tuple[int, list[Any]]] = {}

    def at(self, inertia: int, momentum: int) -> tuple[Any, Any]:
        """The value's numerator and denominator."""
        for less_momentum in range(_STRIDE, momentum, _STRIDE):  # Keeps the recursion shallow.
            self._numerator(inertia, less_momentum)
        return self._numerator(inertia, momentum), self._scale(inertia, momentum)

    def _scale(self, inertia: int, momentum: int) -> Any:
        return self._power(inertia + self._slope * momentum - 1)

    def _numerator(self, inertia: int, momentum: int) -> Any:
        if result := rolls.result(inertia, momentum):
            return self._for_a_loss * self._scale(inertia, momentum) if result == "loss" else 0
        if momentum not in self._rows:
            least = inertia
            while not rolls.result(least - 1, momentum):
                least -= 1
            self._rows[momentum] = least, []
        least, row = self._rows[momentum]
        if inertia - least >= len(row):
            # A copy, since another thread may be lengthening the same row.
            row, moving, gains = row.copy(), self._moving, self._gains
            for each in range(least + len(row), inertia + 1):
                # A gain that passes the start of the row wins, and so adds nothing.
                value = 0
                for weight, onward in zip(gains[-len(row) :], row[-len(gains) :], strict=False):
                    value = value * moving + weight * onward
                for inertia_lost, momentum_lost, weight in self._setbacks:
                    value += weight * self._numerator(each - inertia_lost, momentum - momentum_lost)
                if self._each_round:
                    value += self._each_round * self._scale(each - 1, momentum)
                row.append(value)
            self._rows[momentum] = least, row
        return row[inertia - least]


def _approach(work_out: Callable[[int, int], object], inertia: int, momentum: int) -> None:
    """Work out standings on the way to a far one, which keeps the recursion shallow."""
    for less_momentum in range(momentum % _STRIDE or _STRIDE, momentum + 1, _STRIDE):
        for less_inertia in range(inertia % _STRIDE or _STRIDE, inertia + 1, _STRIDE):
            work_out(less_inertia, less_momentum)


class Solo(Table):
    """The odds for one pool, from any standing at the start of a round. It grows as it is asked."""

    def __init__(self, pool: int) -> None:
        self._pool = pool
        self._plain_loss = _Tally(pool, for_a_loss=1, each_round=0)
        self._plain_rounds: _Tally | None = None
        self._wins: dict[tuple[int, int, int], Fraction] = {}
        self._rounds: dict[tuple[int, int, int], Fraction] = {}
        # With the best play: the weight of going on to each drop, with the talent kept and with it spent.
        self._flows: dict[tuple[int, int, int], tuple[list[int], list[int]]] = {}
        self._choices: _Choices | None = None

    def chances(self, point: Point, ways: Mapping[Option, Way]) -> dict[Option, Chance]:
        chances = {}
        for option, way in ways.items():
            wins = [self.win(*standing, *way.talents) for standing in point.standings(way)]
            win = Fraction(sum(map(mul, way.spread.values(), wins)), sum(way.spread.values()))
            chances[option] = Chance(as_float(win), as_float(1 - win), at_least=False)
        return chances

    def rounds(self, point: Point, way: Way) -> float:
        lengths = [float(self.length(*standing, *way.talents)) for standing in point.standings(way)]
        return rolls.mean(way.spread, lengths) + len(point.rolled)

    def win(self, inertia: int, momentum: int, talents: int) -> Fraction:
        if talents:
            _approach(partial(self._win, talents=talents), inertia, momentum)
            return self._win(inertia, momentum, talents)
        loss, scale = self._plain_loss.at(inertia, momentum)
        return Fraction(scale - loss, scale)

    def length(self, inertia: int, momentum: int, talents: int) -> Fraction:
        if talents:
            self.win(inertia, momentum, talents)
            _approach(partial(self._length, talents=talents), inertia, momentum)
            return self._length(inertia, momentum, talents)
        if self._plain_rounds is None:
            self._plain_rounds = _Tally(self._pool, for_a_loss=0, each_round=1)
        return Fraction(*self._plain_rounds.at(inertia, momentum))

    def _win(self, inertia: int, momentum: int, talents: int) -> Fraction:
        key = inertia, momentum, talents
        if (win := self._wins.get(key)) is None:
            if not talents or rolls.result(inertia, momentum):
                win = self.win(inertia, momentum, 0)
            else:
                choices, kept, spent, scale = self._onward(self._win, *key)
                self._flows[key] = flows = choices.best(kept, spent)
                win = choices.mean(flows, kept, spent, scale, 0)
            self._wins[key] = win
        return win

    def _length(self, inertia: int, momentum: int, talents: int) -> Fraction:
        key = inertia, momentum, talents
        if (rounds := self._rounds.get(key)) is None:
            if not talents or rolls.result(inertia, momentum):
                rounds = self.length(inertia, momentum, 0)
            else:
                choices, kept, spent, scale = self._onward(self._length, *key)
                rounds = choices.mean(self._flows[key], kept, spent, scale, 1)
            self._rounds[key] = rounds
        return rounds

    def _onward(
        self, value: Callable[[int, int, int], Fraction], inertia: int, momentum: int, talents: int
    ) -> "tuple[_Choices, list[int], list[int], int]":
        """The value after each drop, with the talent kept and spent, as numerators over one scale."""
        choices = self._choices = self._choices or _Choices(self._pool)
        standings = [(inertia - drop.inertia, momentum - drop.momentum) for drop in choices.drops]
        kept = [Fraction(0) if each == (inertia, momentum) else value(*each, talents) for each in standings]
        spent = [value(*each, talents - 1) for each in standings]
        scale = lcm(*sorted({each.denominator for each in kept + spent}, reverse=True))
        whole = [each.numerator * (scale // each.denominator) for each in kept + spent]
        return choices, whole[: len(kept)], whole[len(kept) :], scale


class _Choices:
    """Each kind of roll with its uses of a talent, in whole numbers. Drops go by their place in `drops`."""

    def __init__(self, pool: int) -> None:
        roll_kinds = rolls.every_kind(pool)
        self.drops: list[Drop] = rolls.drops_of(roll_kinds)
        place = {drop: place for place, drop in enumerate(self.drops)}
        unit = lcm(*(sum(spread.values()) for roll in roll_kinds for spread in roll.uses.values()))
        self._total = unit * sum(roll.weight for roll in roll_kinds)
        self._still = place.get(NO_DROP)
        self._rolls = [
            (
                roll.weight * unit,
                place[roll.kept],
                [
                    (
                        [place[drop] for drop in spread],
                        [share * roll.weight * unit // sum(spread.values()) for share in spread.values()],
                    )
                    for spread in roll.uses.values()
                ],
            )
            for roll in roll_kinds
        ]

    def best(self, kept: list[int], spent: list[int]) -> tuple[list[int], list[int]]:
        """The flows of the best play, given the chance after each drop. A tie keeps the talent."""
        keeping, spending = [0] * len(kept), [0] * len(kept)
        gained, waiting, chosen = 0, [], []
        for weight, place, uses in self._rolls:
            best = -1 if place == self._still else weight * kept[place]
            choice = None
            for use in uses:
                places, shares = use
                value = sum(map(mul, shares, map(spent.__getitem__, places)))
                if value > best:
                    best, choice = value, use
            if choice is None:
                keeping[place] += weight
                gained += max(best, 0)
            elif place == self._still:
                keeping[place] += weight
                waiting.append((Fraction(best, weight), weight, choice))
            else:
                chosen.append(choice)
                gained += best
        # Keeping a roll that changes nothing is worth the very chance that is being worked out. So take the
        # best uses first, for as long as each raises that chance.
        for chance, weight, choice in sorted(waiting, key=lambda each: each[0], reverse=True):
            assert self._still is not None
            if chance * (self._total - keeping[self._still]) <= gained:
                break
            keeping[self._still] -= weight
            gained += int(chance * weight)
            chosen.append(choice)
        for places, shares in chosen:
            for place, share in zip(places, shares, strict=True):
                spending[place] += share
        return keeping, spending

    def mean(
        self, flows: tuple[list[int], list[int]], kept: list[int], spent: list[int], scale: int, paid: int
    ) -> Fraction:
        """The value of a standing at which each round pays `paid`."""
        keeping, spending = flows
        onward = sum(map(mul, keeping, kept)) + sum(map(mul, spending, spent))
        moving = self._total - (0 if self._still is None else keeping[self._still])
        return Fraction(onward + paid * self._total * scale, moving * scale)


_small_table = remembered(32)(Solo)
_large_table = remembered(1)(Solo)


def table(pool: int, talents: int, inertia: int, momentum: int) -> Solo:
    """The pool's table, for a question of this size. Only one that may grow large is held at a time."""
    steps = work.check_fractions(work.for_one_hero(pool, talents, inertia, momentum))
    return _small_table(pool) if steps < work.FEW_STEPS else _large_table(pool)
