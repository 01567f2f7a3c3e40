"""Playing many games by their guessed values."""

from typing import NamedTuple

import numpy as np

from derring.solver.arrays import Flags, Floats, Indices, totals
from derring.solver.playing.picking import Outlook, Picker
from derring.solver.playing.plans import plans_from
from derring.solver.playing.positions import Positions
from derring.solver.playing.steps import DEAD_END, Steps, drawn
from derring.solver.playing.values import Values

# A margin is this many standard errors. A mean is further too high about one time in 700.
SURE = 3
# In turns.
LONGEST_GAME = 1000


class Turn(NamedTuple):
    """For each game: the guess by the plan that it took, where that led, and the guess there."""

    expected: Floats
    to: Positions
    after: Floats
    is_over: Flags


class Player:
    def __init__(self, steps: Steps, values: Values) -> None:
        self.steps, self.values = steps, values

    def outlook(self, at: Positions) -> Outlook:
        plans = plans_from(self.steps, at)
        after = self.values.of(plans.to)
        return Outlook(plans, after, totals(len(plans.owner), plans.plan, plans.chance * after))

    def guess(self, at: Positions) -> Floats:
        """Better than `values` alone, and good at places where no plan ends."""
        outlook = self.outlook(at)
        return outlook.by_position(outlook.best(), at.size) + self.steps.is_won[at.place]  # type: ignore[no-any-return]

    def options(self, games: Indices, at: Positions, outlook: Outlook, picker: Picker) -> Indices:
        """The option to take in each position, or -1 if nothing is open."""
        options = np.full(at.size, -1)
        picked = picker.pick(games, at, outlook)
        if len(picked) < at.size:
            # Where no plan gets anywhere, one move is as good as another.
            moves = self.steps.moves(at)
            options[moves.owner] = moves.option
        options[outlook.plans.owner[picked]] = outlook.plans.first[picked]
        return options

    def follow(self, at: Positions, outlook: Outlook, picked: Indices, rng: np.random.Generator) -> Turn:
        plans = outlook.plans
        is_picked = np.zeros(len(plans.owner), bool)
        is_picked[picked] = True
        ways = is_picked.take(plans.plan).nonzero()[0]
        ways = ways[drawn(plans.plan[ways], plans.chance[ways], rng)]
        games = plans.owner[plans.plan[ways]]
        to, after = Positions(np.full(at.size, DEAD_END), np.zeros_like(at.words)), np.zeros(at.size)
        to.put(games, plans.to.take(ways))
        after[games] = outlook.after[ways]
        return Turn(outlook.by_position(picked, at.size), to, after, self.steps.is_over[to.place])

    def results(self, at: Positions, rng: np.random.Generator, effort: float) -> Floats:
        """A game from each position: 1 if it is won before the effort runs out, less the luck that it had.

        Luck is how much better a roll left things than was expected. It averages 0 however poor the
        guesses are, so the mean of these is the true chance, and good guesses make them vary far less.
        """
        results = self.steps.is_won[at.place].astype(float)
        picker = Picker(at.size, rng)
        games = (~self.steps.is_over[at.place]).nonzero()[0]
        at = at.take(games)
        until = self.steps.work.done + effort
        for _ in range(LONGEST_GAME):
            if not len(games) or self.steps.work.done > until:
                break
            outlook = self.outlook(at)
            turn = self.follow(at, outlook, picker.pick(games, at, outlook), rng)
            results[games] += self.steps.is_won[turn.to.place] - (turn.after - turn.expected)
            games, at = games[~turn.is_over], turn.to.where(~turn.is_over)
        return results
