"""Where games go under one way of playing, counted step by step."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from derring.solver.arrays import Indices
from derring.solver.place import Place
from derring.solver.playing.picking import Picker
from derring.solver.playing.player import Player
from derring.solver.playing.positions import Positions, joined
from derring.solver.playing.steps import Options, Steps, drawn, greatest
from derring.solver.playing.work import SECOND

_GAMES_AT_ONCE = 2000
_MOST_GAMES = 20_000
_EFFORT = SECOND
_LONGEST_BATCH = 8 * SECOND
_MOST_STEPS = 3000
_KEPT_A_STEP = 200

# Given games' numbers, their positions and their options: the place of each game's pick among the options.
Chooser = Callable[[Indices, Positions, Options], Indices]


class Census:
    def __init__(self, steps: Steps, chooser: Callable[[int], Chooser], rng: np.random.Generator) -> None:
        """`chooser` makes one for so many games."""
        self._steps, self._rng = steps, rng
        self.games = self.unfinished = 0
        # The times that each of `Steps.links` was taken, and that each of `Steps.arrivals` came about.
        self.links: Counter[int] = Counter()
        self.arrivals: Counter[int] = Counter()
        # The games that came to each scene, and that stopped at each place.
        self.reached: Counter[str] = Counter()
        self.ends: Counter[Place] = Counter()
        self._kept: list[Positions] = []
        until = steps.work.done + _EFFORT
        while self.games < _MOST_GAMES and steps.work.done < until:
            steps.work.budget.progress("Following play", self.games, None)
            self._play(chooser(_GAMES_AT_ONCE))

    def sample(self) -> Positions:
        """Every position of some of the games."""
        return joined(self._kept)

    def _play(self, choose: Chooser) -> None:
        steps, games = self._steps, np.arange(_GAMES_AT_ONCE)
        at = steps.start.take(np.zeros_like(games))
        seen: dict[str, np.ndarray] = {}
        until = steps.work.done + _LONGEST_BATCH
        for _ in range(_MOST_STEPS):
            if not len(games) or steps.work.done > until:
                break
            self._kept.append(at.where(games < _KEPT_A_STEP))
            for place in np.unique(at.place):
                scene = steps.places[place].scene
                seen.setdefault(scene, np.zeros(_GAMES_AT_ONCE, bool))[games[at.place == place]] = True
            options = steps.options_at(at)
            moves = steps.taking(at, options, choose(games, at, options))
            ways = drawn(moves.move, moves.chance, self._rng)
            self.ends.update(steps.places[place] for place in np.delete(at.place, moves.owner).tolist())
            self.links.update(moves.link[ways].tolist())
            self.arrivals.update(moves.arrival[ways].tolist())
            steps.work.looked_up(len(games) // 3)
            games, at = games[moves.owner], moves.to.take(ways)
        self.reached.update({scene: int(flags.sum()) for scene, flags in seen.items()})
        self.games += _GAMES_AT_ONCE
        self.unfinished += len(games)


def at_random(steps: Steps, rng: np.random.Generator) -> Callable[[int], Chooser]:
    """The first remedy that can be used, or else any open move."""

    def choose(games: Indices, at: Positions, options: Options) -> Indices:
        opened = options.outcomes.nonzero()[0]
        scores = np.where(steps.is_remedy[options.option[opened]], 2.0, rng.random(len(opened)))
        return opened[greatest(options.owner[opened], scores)]

    return lambda count: choose


def as_found(player: Player, rng: np.random.Generator) -> Callable[[int], Chooser]:
    def chooser(count: int) -> Chooser:
        picker = Picker(count, rng)

        def choose(games: Indices, at: Positions, options: Options) -> Indices:
            opened: Indices = options.outcomes.nonzero()[0]
            counts = np.bincount(options.owner[opened], minlength=at.size)
            deciding = (counts > 1).nonzero()[0]
            picks = np.full(at.size, -1)
            if len(deciding):
                here = at.take(deciding)
                picks[deciding] = player.options(games[deciding], here, player.outlook(here), picker)
            owner = options.owner[opened]
            return opened.compress((counts[owner] == 1) | (options.option[opened] == picks[owner]))

        return choose

    return chooser
