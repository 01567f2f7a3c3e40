"""What the play that was found says of one position."""

from functools import cached_property

import numpy as np

from derring.probability.numbers import GREATEST_CHANCE
from derring.rules.party import Party
from derring.solver.arrays import Floats, Indices, totals
from derring.solver.moves import Move
from derring.solver.place import Place
from derring.solver.playing.picking import Outlook, Picker
from derring.solver.playing.player import SURE, Player
from derring.solver.playing.positions import Positions
from derring.solver.playing.traps import trap_around
from derring.solver.playing.work import SECOND
from derring.threads import one_thread

_MOST_KEPT = 10_000
_MOST_EFFORT = 3 * SECOND
_GAMES = 1200
_FEWEST_GAMES = 30
# For what is too rare to have come up.
_ALLOWANCE = 0.001
_BEHIND = 0.001

# A chance, and whether it is only a lower bound.
Figure = tuple[float, bool]


class Guide:
    def __init__(self, player: Player) -> None:
        self.player, self.picker = player, _picker()
        self._recent: dict[int, Viewpoint] = {}

    def at(self, party: Party, place: Place) -> "Viewpoint | None":
        """None for a party that this play has no way to stand for."""
        position = self.player.steps.find(party, place)
        if position is None:
            return None
        if len(self._recent) > _MOST_KEPT:
            self._recent.clear()
        return self._recent.setdefault(position.keys().item(), Viewpoint(self, position, place))


class Viewpoint:
    """Its figures are measured on fresh games, and have had their margins taken off."""

    def __init__(self, guide: Guide, at: Positions, place: Place) -> None:
        self._guide, self._at, self._place = guide, at, place
        self._player, self._steps = guide.player, guide.player.steps
        self._chance: Figure | None = None
        self._chances: dict[Move, Figure] | None = None

    def is_measured(self) -> bool:
        return self._chance is not None or self._chances is not None

    def idle(self) -> set[int]:
        return self._steps.outline.idle.get(self._place.point, set())

    def is_trapped(self) -> bool:
        return trap_around(self._steps, self._at) is not None

    def pick(self) -> Move | None:
        """Asked again and again in the same few positions, it tries something else."""
        option = self._option(self._guide.picker)
        return None if option is None else self._steps.options[option]

    def chance(self) -> Figure:
        if self._chances:
            return max(self._chances.values())
        if self._chance is None:
            (mean,), (margin,) = self._measured(self._at, np.zeros(1, np.intp), np.ones(1))
            self._chance = _figure(mean - margin, margin > 0)
        return self._chance

    def chances(self) -> dict[Move, Figure]:
        if self._chances is None:
            self._chances = self._by_move()
        return self._chances

    def _option(self, picker: Picker) -> int | None:
        if len(self._open) < 2:
            return next(iter(self._open), None)
        return int(self._player.options(np.zeros(1, np.intp), self._at, self._outlook, picker)[0])

    @cached_property
    def _open(self) -> list[int]:
        options = self._steps.options_at(self._at)
        return [int(option) for option in options.option[options.outcomes > 0]]

    @cached_property
    def _outlook(self) -> Outlook:
        with one_thread():
            return self._player.outlook(self._at)

    def _by_move(self) -> dict[Move, Figure]:
        """The move that this play makes has the highest, unless another is measurably better. A bound stays
        true if it is lowered, and otherwise the luck of the measuring would rank moves that are close."""
        moves = self._steps.moves(self._at)
        if not len(moves.option):
            return {}
        means, margins = self._measured(moves.to, moves.move, moves.chance)
        is_picked, bounds = moves.option == self._option(_picker()), means - margins
        is_close = ~is_picked & (margins > 0) & (bounds < (means + margins)[is_picked])
        bounds = np.where(is_close, np.minimum(bounds, bounds[is_picked] - _BEHIND), bounds)
        named = zip((self._steps.options[option] for option in moves.option), bounds, margins, strict=True)
        return {move: _figure(bound, margin > 0) for move, bound, margin in named if move is not None}

    def _measured(self, at: Positions, move: Indices, chances: Floats) -> tuple[Floats, Floats]:
        """Each move's chance and margin, from the positions that it may lead to."""
        size = int(move[-1]) + 1
        games = max(_FEWEST_GAMES, _GAMES // at.size)
        with one_thread():
            results = self._player.results(
                at.take(np.arange(at.size).repeat(games)), np.random.default_rng(0), _MOST_EFFORT
            )
        by_position = results.reshape(at.size, games)
        goes_on, variances = ~self._steps.is_over[at.place], by_position.var(axis=1, ddof=1)
        # A few games may be alike by luck, so none is trusted to vary less than most do.
        variances = np.where(goes_on, np.maximum(variances, np.median(variances)), 0)
        errors = np.sqrt(totals(size, move, chances**2 * variances) / games)
        margins = SURE * errors + _ALLOWANCE * totals(size, move, chances * goes_on)
        return totals(size, move, chances * by_position.mean(axis=1)), margins


def _picker() -> Picker:
    return Picker(1, np.random.default_rng(0))


def _figure(chance: float, is_bound: bool) -> Figure:
    return min(max(float(chance), 0.0), GREATEST_CHANCE if is_bound else 1.0), bool(is_bound)
