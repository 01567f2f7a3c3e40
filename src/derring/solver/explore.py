"""Finding every state that play can reach."""

import heapq
import math
from collections.abc import Iterator
from functools import reduce
from operator import and_

import numpy as np
from numpy.typing import DTypeLike

from derring.errors import DerringError, TooLarge
from derring.game import Game
from derring.garbage import no_collecting
from derring.graphs import strong_parts
from derring.rules import order
from derring.rules.facts import PlainParty
from derring.rules.party import Onward, Party
from derring.solver.arrays import Floats, Indices, States, distinct
from derring.solver.budget import Budget
from derring.solver.idle import without_idle_choices
from derring.solver.layout import Layout
from derring.solver.likeness import Likeness, likeness
from derring.solver.model import Block, Model, Option
from derring.solver.moves import Arrival, Prospect, Prospects
from derring.solver.outline import Outline
from derring.solver.place import Place
from derring.solver.recording import Recorder

# Some columns of an array of states, or all of them.
Columns = Indices | slice
_ALL = slice(None)
# A game that takes less is solved sooner than it could be made smaller.
_SMALL_BYTES = 24 << 20
_WORTH_MERGING = 2
# A game that takes more is worth a count of its states, to see whether it can fit.
_LARGE_BYTES = 450 << 20
# A game is given up unexplored only if it seems to need this many times the memory that there is.
_CAUTION = 2


def beginning(game: Game, kind: type[PlainParty] = PlainParty) -> tuple[Party, Place]:
    """The party as it stands on entering the first scene."""
    if game.start is None:
        raise DerringError(f"{game.title} has no scenes, so there is no adventure to work out.")
    party = kind(game)
    order.prepare(party)
    return party, Place.of(party, Onward(game.start))


@no_collecting()
def explore(party: Party, place: Place, budget: Budget, *, every_choice: bool = False) -> Model:
    """A game that proves large is begun again if it can be made smaller, by leaving out its idle choices
    (unless `every_choice`) and by merging states that are alike."""
    outline = Outline(party, place.point)
    explorer = _Explorer(party, place, budget, outline, Layout(party, outline), Likeness())
    refusal = None
    try:
        if explorer.explore(_SMALL_BYTES):
            return explorer.model()
    except TooLarge as error:
        refusal = error
    if not every_choice:
        outline = without_idle_choices(party, outline)
    layout = Layout(party, outline) if outline.idle else explorer.layout
    alike = likeness(party, outline, layout)
    if outline.idle or alike.shrinks_by >= _WORTH_MERGING:
        budget.release()
        explorer = _Explorer(party, place, budget, outline, layout, alike)
    elif refusal:
        raise refusal
    # Wide states are slow, and would take a minute to fill the memory.
    if layout.dtype.hasobject or not explorer.explore(_LARGE_BYTES):
        budget.allow(int(explorer.fewest_bytes(party, outline) / _CAUTION) - budget.claimed)
        explorer.explore(math.inf)
    return explorer.model()


class _Explorer:
    def __init__(
        self, party: Party, start: Place, budget: Budget, outline: Outline, layout: Layout, alike: Likeness
    ) -> None:
        self._game, self._start, self._budget = party.game, start, budget
        self.layout, self._idle, self._likeness = layout, outline.idle, alike
        self._rules = Prospects(Recorder(party, layout, budget), outline, layout)
        state = layout.pack(party, self._rules.live(start))
        assert state is not None
        self._start_state = alike.standing_for(state, self._rules.live(start))
        # The outline has the story's end first.
        story = [(-number, point) for number, part in enumerate(outline.parts) for point in part]
        self._turns = {point: (part, turn) for turn, (part, point) in enumerate(reversed(story))}
        self._blocks: dict[Place, Block] = {}
        self._prospects: dict[Place, list[Prospect]] = {}
        self._waiting: dict[Place, list[States]] = {}
        # Places wait their turn by part, lap and story order, so that each is seen seldom and with much.
        self._queue: list[tuple[int, int, int, Place]] = []
        self._now = (0, 0, 0)
        self._count = 0
        self._reach(start, np.array([self._start_state], layout.dtype))

    def explore(self, most_bytes: float) -> bool:
        """False if it has stopped for now, having claimed that much."""
        while self._queue:
            if self._budget.claimed >= most_bytes:
                return False
            part, lap, turn, place = heapq.heappop(self._queue)
            self._now = part, lap, turn
            self._visit(self._blocks[place])
        return True

    def fewest_bytes(self, party: Party, outline: Outline) -> float:
        """A low estimate of all that exploring would claim."""
        from derring.solver.playing.headcount import fewest_states
        from derring.solver.playing.steps import Steps

        counts = fewest_states(Steps(party, self._start, outline, Budget(self._budget.limit_mb)))
        unmerged = sum(count * self._bytes_each(self._rules.at(place)) for place, count in counts.items())
        return unmerged / self._likeness.shrinks_by

    def model(self) -> Model:
        start = self._blocks[self._start]
        parts = strong_parts([start], lambda block: block.onward)
        size = 1
        for part_blocks in parts:
            part_blocks.sort(key=lambda block: self._turns[block.place.point], reverse=True)
            for block in part_blocks:
                block.first, size = size, size + len(block.states)
        # Targets are most of a large game's memory.
        numbers = np.int32 if size < 2**31 else np.int64
        for block in (block for part_blocks in parts for block in part_blocks):
            self._budget.progress("Linking", block.first, size)
            block.options = list(self._options(block, numbers))
        first = start.first + int(start.states.searchsorted(self._start_state))
        return Model(
            game=self._game,
            layout=self.layout,
            budget=self._budget,
            parts=parts,
            blocks=self._blocks,
            start=first,
            size=size,
            uncounted=self._rules.uncounted,
            idle=self._idle,
            likeness=self._likeness,
        )

    def _reach(self, place: Place, states: States) -> None:
        if place not in self._waiting:
            if place not in self._blocks:
                self._blocks[place] = Block(place, states[:0])
                self._prospects[place] = self._rules.at(place)
            part, turn = self._turns[place.point]
            part_now, lap, turn_now = self._now
            if part != part_now:
                lap = 0
            elif turn <= turn_now:
                lap += 1
            heapq.heappush(self._queue, (part, lap, turn, place))
        self._waiting.setdefault(place, []).append(states)

    def _visit(self, block: Block) -> None:
        fresh = distinct(np.concatenate(self._waiting.pop(block.place)))
        if len(block.states):
            fresh = fresh[block.states.take(block.states.searchsorted(fresh), mode="clip") != fresh]
            if not len(fresh):
                return
        prospects = self._prospects[block.place]
        self._budget.hold(len(fresh) * self._bytes_each(prospects))
        block.states = np.concatenate((block.states, fresh))
        # A stable sort only has to merge the two runs.
        block.states.sort(kind="stable")
        self._count += len(fresh)
        self._budget.progress("Exploring", self._count, None)
        for prospect in prospects:
            for _, _, place, states in self._steps(block.place, prospect, fresh, _chances(prospect, fresh)):
                self._reach(place, states)
                block.onward[self._blocks[place]] = None

    def _bytes_each(self, prospects: list[Prospect]) -> int:
        """A state, its value and working copies, and a target for each outcome, with a chance if need be."""
        rows = [len(prospect.outcomes) for prospect in prospects]
        state = 2 * (48 + self.layout.bits // 7) if self.layout.dtype.hasobject else 8
        return state + 32 + sum(16 * count if count > 1 else 8 for count in rows)

    def _options(self, block: Block, numbers: DTypeLike) -> Iterator[Option]:
        for prospect in self._prospects.pop(block.place):
            chances = _chances(prospect, block.states)
            targets = np.zeros((len(prospect.outcomes), len(block.states)), numbers)
            for row, columns, place, states in self._steps(block.place, prospect, block.states, chances):
                to = self._blocks[place]
                targets[row, columns] = to.states.searchsorted(states) + to.first
            if chances is None or chances.any():
                kept = chances if len(targets) > 1 else None
                yield Option(prospect.move, prospect.outcomes, targets, kept, prospect.arrivals)

    def _steps(
        self, place: Place, prospect: Prospect, states: States, chances: Floats | None
    ) -> Iterator[tuple[int, Columns, Place, States]]:
        """For each outcome and each place that it leads to: which of the states go there, and as what."""
        for row, question in enumerate(prospect.arrivals):
            possible = None if chances is None or chances[row].all() else (chances[row] > 0).nonzero()[0]
            going = states if possible is None else states.take(possible)
            if not len(going):
                continue
            answers, which = question.of(going)
            for columns, to, after in _arrivals(answers, which, going):
                if self._likeness.variables:
                    live, kept = self._rules.live(to), reduce(and_, (answer.keep for answer in answers))
                    changed = (self._rules.live(place).mask | live.mask) & ~kept
                    after = self._likeness.merged(after, live, changed)
                yield row, columns if possible is None else possible[columns], to, after


def _chances(prospect: Prospect, states: States) -> Floats | None:
    """A row for each outcome. It has a column for each state, or just one if they are all alike."""
    if prospect.chances is None:
        return None
    answers, which = prospect.chances.of(states)
    table = np.array(answers).T
    return table if which is None else table.take(which, axis=1)


def _arrivals(
    answers: list[Arrival], which: Indices | None, states: States
) -> Iterator[tuple[Columns, Place, States]]:
    if which is None:
        yield _ALL, answers[0].place, states & answers[0].keep | answers[0].put
        return
    keeps = np.array([answer.keep for answer in answers], states.dtype)
    puts = np.array([answer.put for answer in answers], states.dtype)
    after = states & keeps.take(which) | puts.take(which)
    places = [answer.place for answer in answers]
    different = dict.fromkeys(places)
    if len(different) == 1:
        yield _ALL, places[0], after
        return
    for place in different:
        columns = np.array([each == place for each in places]).take(which).nonzero()[0]
        yield columns, place, after.take(columns)
