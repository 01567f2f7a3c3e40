"""How a party's state packs into one whole number, which holds only what can still matter."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec import Struct

from derring.errors import DerringError
from derring.rules import facts as rules
from derring.rules.facts import Fact, value_of
from derring.rules.party import Party
from derring.solver.arrays import States
from derring.solver.outline import Outline, Point

Packed = TypeVar("Packed", int, States)

_WORD = 63


class Unforeseen(DerringError):
    """A rule has done something that `rules` said it couldn't, so any answer would be wrong."""

    def __init__(self, what: str) -> None:
        super().__init__(f"This can't be solved, because a rule goes past its own bounds: {what}.")


class Variable(Struct, eq=False):
    """One fact, or one that is the same for every hero. It is stored less `low`, in the bits of `mask`."""

    facts: list[Fact]
    # Its own bit in a set of variables.
    flag: int
    low: int
    high: int
    # Whether all values from `high` up have the same future, and so are stored alike.
    capped: bool = False
    # Whether it is one hero's among several.
    personal: bool = False
    shift: int = 0
    mask: int = 0

    def can_hold(self, value: int) -> bool:
        return self.low <= value and (self.capped or value <= self.high)

    def value(self, state: Packed) -> Packed:
        return self.low + ((state & self.mask) >> self.shift)

    def bits(self, value: int) -> int:
        if self.low <= value <= self.high:
            return (value - self.low) << self.shift
        if not self.can_hold(value):
            kind, _, name = self.facts[0]
            raise Unforeseen(f"the {kind} of {name} comes to {value}, outside {self.low} to {self.high}")
        return (self.high - self.low) << self.shift


class Live(NamedTuple):
    """The variables that can still matter at some point, as a set and as the bits that they take."""

    flags: int
    mask: int


NOTHING = Live(0, 0)


class Layout:
    def __init__(self, party: Party, outline: Outline) -> None:
        consulted = sorted({fact for stage in outline.stages.values() for fact in stage.consults})
        self._all = list(_variables(party, outline, consulted))
        self.variables = {fact: variable for variable in self._all for fact in variable.facts}
        self.live = dict(self._allot_bits(self._live_flags(outline)))
        self.bits = max(live.mask.bit_length() for live in self.live.values())
        self._packed: dict[int, list[Variable]] = {}
        self.dtype = np.dtype(object if self.bits > _WORD else np.int64)

    def members(self, flags: int) -> list[Variable]:
        """The variables in a set, from its highest flag down."""
        found = []
        while flags:
            highest = self._all[flags.bit_length() - 1]
            found.append(highest)
            flags &= ~highest.flag
        return found

    def pack(self, party: Party, live: Live) -> int | None:
        """None for a state that this layout has no way to hold."""
        state = 0
        if live.flags not in self._packed:
            self._packed[live.flags] = self.members(live.flags)
        for variable in self._packed[live.flags]:
            value = value_of(party, variable.facts[0])
            for fact in variable.facts[1:]:
                if value_of(party, fact) != value:
                    return None
            # The lowest value sets no bits, and is by far the most common.
            if value != variable.low:
                if not variable.can_hold(value):
                    return None
                state |= variable.bits(value)
        return state

    def _flags(self, facts: Iterable[Fact]) -> int:
        flags = 0
        for fact in facts:
            if variable := self.variables.get(fact):
                flags |= variable.flag
        return flags

    def _live_flags(self, outline: Outline) -> dict[Point, int]:
        """A variable matters wherever play may go on to consult it before overwriting it."""
        live = {
            point: self._flags(outline.stages[point].consults) for part in outline.parts for point in part
        }
        for part in outline.parts:
            scenes: dict[str, list[tuple[Point, Point, int]]] = {}
            for point in part:
                scenes.setdefault(point.scene, []).extend(
                    (point, link.to, ~self._flags(link.overwrites)) for link in outline.stages[point].links
                )
            order, growing = list(scenes.values()), True
            while growing:
                growing = False
                for point, to, kept in (link for links in order for link in links):
                    more = live[to] & kept & ~live[point]
                    if more:
                        live[point] |= more
                        growing = len(part) > 1
                # What spreads slowly in one order spreads fast in the other.
                order.reverse()
        return live

    def _allot_bits(self, flags: dict[Point, int]) -> Iterator[tuple[Point, Live]]:
        """Variables that matter in different stretches of the story share their bits."""
        # At each point, and after the last, the variables that start or stop mattering there.
        changes = [self.members(before ^ now) for before, now in pairwise([0, *flags.values(), 0])]
        last = {variable: turn for turn, changed in enumerate(changes) for variable in changed}
        placed, taken, mask = set(), 0, 0
        for turn, (point, now) in enumerate(flags.items()):
            for variable in changes[turn]:
                if last[variable] == turn:
                    taken &= ~variable.mask
            for variable in reversed(changes[turn]):
                if variable not in placed:
                    placed.add(variable)
                    _place(variable, taken)
                    taken |= variable.mask
                # Its bits join the mask as it starts to matter, and leave as it stops.
                mask ^= variable.mask
            yield point, Live(now, mask)


def _place(variable: Variable, taken: int) -> None:
    """Gives it the lowest run of free bits that is long enough."""
    width = (variable.high - variable.low).bit_length()
    # A run can't start at a bit if any of the `width` from there up is taken.
    blocked = reduce(or_, (taken >> bit for bit in range(width)), 0)
    # Adding 1 carries up to the lowest bit that is 0.
    lowest_free = ~blocked & (blocked + 1)
    variable.shift = lowest_free.bit_length() - 1
    variable.mask = ((1 << width) - 1) << variable.shift


def _variables(party: Party, outline: Outline, consulted: list[Fact]) -> Iterator[Variable]:
    values: dict[Fact, set[int]] = {}
    # The things and statuses in which heroes may come to differ.
    personal = set()
    for change in outline.changes:
        for fact, value in change.written.items():
            values.setdefault(fact, set()).add(value)
            kind, hero, name = fact
            if hero is not None and (
                fact in change.asked
                or any(change.written.get((kind, other, name)) != value for other in party.everyone())
            ):
                personal.add((kind, name))

    def sharing(fact: Fact) -> tuple[Fact, ...]:
        kind, hero, name = fact
        if hero is None or (kind, name) in personal:
            return (fact,)
        everyone = tuple((kind, other, name) for other in party.everyone())
        return everyone if len({value_of(party, each) for each in everyone}) == 1 else (fact,)

    caps = rules.counter_plateaus(party.game)
    for place, facts in enumerate(dict.fromkeys(map(sharing, consulted))):
        (kind, hero, name), now = facts[0], value_of(party, facts[0])
        if kind == "counter" and name in caps:
            yield Variable(list(facts), 1 << place, 0, caps[name], capped=True)
            continue
        possible = {now, *values.get(facts[0], ())}
        if hero is None:
            allowed = rules.values(party.game, facts[0])
            possible |= {allowed[0], allowed[-1]}
        own = hero is not None and len(facts) < len(party.heroes)
        yield Variable(list(facts), 1 << place, min(possible), max(possible), personal=own)
