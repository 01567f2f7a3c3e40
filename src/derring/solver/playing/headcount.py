"""How many states a game has at the least, judged by how seldom random games meet."""

import numpy as np

from derring.solver.arrays import Floats, Indices
from derring.solver.place import Place
from derring.solver.playing.steps import Steps, greatest
from derring.solver.playing.work import SECOND

_GAMES = 8000
_MOST_STEPS = 300
# There is more to be saved where states are wide, as those are slow to explore.
_EFFORT, _EFFORT_IF_WIDE = 0.25 * SECOND, 0.8 * SECOND
# So many more meetings are allowed for than were seen, lest luck make a game seem larger than it is.
_ALLOWANCE = 5


def fewest_states(steps: Steps) -> dict[Place, float]:
    """Chao's lower bound, from the states that just one game came to, and just two.

    It is far tighter for states that are about as likely as each other, so it is also worked out apart for
    each number of bits that are set.
    """
    rng = np.random.default_rng(0)
    until = steps.work.done + (_EFFORT_IF_WIDE if steps.layout.dtype.hasobject else _EFFORT)
    games, at = np.arange(_GAMES), steps.start.take(np.zeros(_GAMES, np.intp))
    seen = []
    for _ in range(_MOST_STEPS):
        if not len(games) or steps.work.done > until:
            break
        kinds = at.place << 32 | np.bitwise_count(at.words).sum(axis=0, dtype=np.intp)
        seen.append((at.keys(games), at.keys(), kinds))
        moves = steps.moves(at)
        owner = moves.owner[moves.move]
        stays = steps.part[moves.to.place] == steps.part[at.place][owner]
        ways = greatest(owner, rng.random(len(owner)) + stays)
        games, at = games[owner[ways]], moves.to.take(ways)
    own_keys, keys, kinds = map(np.concatenate, zip(*seen, strict=True))
    _, once_a_game = np.unique(own_keys, return_index=True)
    _, firsts, visitors = np.unique(keys[once_a_game], return_index=True, return_counts=True)
    kinds = kinds[once_a_game][firsts]
    different, kind = np.unique(kinds, return_inverse=True)
    apart = np.bincount(different >> 32, _at_least(kind, visitors))
    counts = np.maximum(apart, _at_least(kinds >> 32, visitors))
    return dict(zip(steps.places, counts.tolist(), strict=False))


def _at_least(group: Indices, visitors: Indices) -> Floats:
    """How many states each group has, given each state's group and how many games came to it."""
    lone, met = np.bincount(group, visitors == 1), np.bincount(group, visitors == 2)
    return lone**2 / (2 * (met + _ALLOWANCE))
