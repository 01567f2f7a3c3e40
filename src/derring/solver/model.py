"""An explored adventure: every state that play can reach, and every way between them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from derring.game import ChallengeBody, Ending, Game
from derring.rules.party import Party
from derring.solver.arrays import Flags, Floats, Indices, States
from derring.solver.budget import Budget
from derring.solver.layout import Layout
from derring.solver.likeness import Likeness
from derring.solver.moves import Arrival, Move, Outcome
from derring.solver.outline import Point
from derring.solver.place import Place
from derring.solver.recording import Question

# States are numbered from 1. Whatever can't happen leads here, where nothing can be won.
NOWHERE = 0
# Chances that differ by less than this part of themselves are equal but for rounding.
TIE = 1e-13


class Option(NamedTuple):
    """One move at one place. Its arrays have a row for each outcome and a column for each state."""

    move: Move | None
    outcomes: tuple[Outcome, ...]
    targets: Indices
    # None where there is one outcome, and a single column where all states have the same.
    chances: Floats | None
    arrivals: list[Question[Arrival]]

    def worth(self, values: Floats, columns: slice = slice(None)) -> Floats:
        if self.chances is None:
            return values.take(self.targets[0, columns])
        terms = values.take(self.targets[:, columns])
        terms *= self.chances if self.chances.shape[1] == 1 else self.chances[:, columns]
        return np.add.reduce(terms)  # type: ignore[no-any-return]

    def all_chances(self) -> Floats:
        return np.broadcast_to(1.0 if self.chances is None else self.chances, self.targets.shape)

    def is_open(self) -> Flags:
        return self.targets.any(axis=0)  # type: ignore[return-value]


class Block(Struct, eq=False):
    """The states at one place, in order."""

    place: Place
    states: States
    first: int = NOWHERE
    options: list[Option] = []
    onward: dict["Block", None] = {}

    @property
    def span(self) -> slice:
        return slice(self.first, self.first + len(self.states))

    def last_states(self) -> Flags:
        """Those with nothing open: at an ending, or else in a dead end."""
        return ~self.open_options().any(axis=0)  # type: ignore[return-value]

    def open_options(self) -> Flags:
        return self.table(Option.is_open)

    def as_good_as(self, least: Floats, values: Floats) -> Flags:
        return self.table(lambda option: option.is_open() & (option.worth(values) >= least))

    def table(self, flags: Callable[[Option], Flags]) -> Flags:
        """A row for each option, and a column for each state."""
        return np.array([flags(option) for option in self.options], bool).reshape(-1, len(self.states))


class Model(Struct, eq=False):
    game: Game
    layout: Layout
    budget: Budget
    # Places that lead to each other share a part, whose states are numbered together. Each part comes after
    # all that it leads to, and within a part it is roughly so too.
    parts: list[list[Block]]
    blocks: dict[Place, Block]
    start: int
    size: int
    # The challenges, each with who goes into it, whose teams had too many talents to count.
    uncounted: set[tuple[Place, Move]]
    # What was done to make a large game smaller: the choices that were left out, and what counts as alike.
    idle: dict[Point, set[int]]
    likeness: Likeness

    def ending(self, block: Block) -> Ending | None:
        return ending_at(self.game, block.place)

    def find(self, party: Party, place: Place) -> tuple[Block, int] | None:
        """The block and column of a party that stands at this place, if play can bring it there."""
        block = self.blocks.get(place)
        if block is None:
            return None
        live = self.layout.live[place.point]
        state = self.layout.pack(party, live)
        if state is None:
            return None
        state = self.likeness.standing_for(state, live)
        column = int(block.states.searchsorted(state))
        return (block, column) if column < len(block.states) and block.states[column] == state else None


def ending_at(game: Game, place: Place) -> Ending | None:
    body = game.scenes[place.scene].body
    return body if isinstance(body, Ending) and place.stage == "body" else None


def way_taken(game: Game, place: Place, move: Move | None, outcome: Outcome) -> int | None:
    """The place in `Scene.ways` of the way that is taken, if one is."""
    body = game.scenes[place.scene].body
    if place.stage != "body":
        return None
    if isinstance(body, ChallengeBody) and isinstance(outcome, str):
        if outcome in body.outcomes:
            return list(body.outcomes).index(outcome)
        default = body.outcome(outcome)
        return next((number for number, way in enumerate(body.outcomes.values()) if way is default), None)
    number = outcome if move is None else move
    return number if isinstance(number, int) else None


def span_of(blocks: Sequence[Block]) -> slice:
    return slice(blocks[0].first, blocks[-1].span.stop)


def is_loop(part: Sequence[Block]) -> bool:
    return len(part) > 1 or part[0] in part[0].onward
