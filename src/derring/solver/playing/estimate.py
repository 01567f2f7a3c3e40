"""A good way to play a game that is too large to solve, and its measured chance."""

from dataclasses import dataclass, field

import numpy as np

from derring.probability.numbers import GREATEST_CHANCE
from derring.rules.party import Party
from derring.solver.budget import Budget
from derring.solver.idle import without_idle_choices
from derring.solver.outline import Outline
from derring.solver.place import Place
from derring.solver.playing.causes import causes_of_size
from derring.solver.playing.features import Features
from derring.solver.playing.learning import Scouted, learn
from derring.solver.playing.player import SURE, Player
from derring.solver.playing.positions import joined
from derring.solver.playing.scouting import Scouts
from derring.solver.playing.steps import Steps
from derring.solver.playing.values import Values
from derring.solver.playing.work import SECOND
from derring.threads import one_thread

_SCOUTING = 0.4 * SECOND
_LEARNING = 4.5 * SECOND
_SHARE_TO_RELEARN = 0.35
_MEASURING = 3 * SECOND
_LONGEST_BATCH = 5 * SECOND
_GAMES_AT_ONCE = 2000
_MARGIN_WANTED = 0.002
_MOST_SAMPLED = 20_000
# A link is hard to come by if it was taken no more often than this on the first trip.
_RARE = 2
_MOST_ROUTES = 50


@dataclass(frozen=True, repr=False)
class Estimate:
    """`best` is the chance of the best play that was found, to within `margin`, so the best chance of all
    is at least `best - margin`. `large` names what made the game too large to solve."""

    best: float
    margin: float
    large: list[str]
    # How many games it was measured on.
    games: int
    all_talents_counted: bool
    player: Player
    scouted: Scouted
    at_least: bool = field(default=True, init=False)

    def __repr__(self) -> str:
        return f"Estimate(best={self.best!r}, at_least=True, margin={self.margin!r})"


def estimate(party: Party, place: Place, budget: Budget) -> Estimate:
    rng = np.random.default_rng(0)
    steps = Steps(party, place, without_idle_choices(party, Outline(party, place.point)), budget)
    with one_thread():
        scouted = _scouted(steps, rng)
        player = Player(steps, Values(steps, Features(steps, scouted.sample), rng))
        learn(player, scouted, _LEARNING, rng)
        best, margin, games = _measured(player, rng)
    large = causes_of_size(steps, scouted.sample)
    return Estimate(best, margin, large, games, not steps.rules.uncounted, player, scouted)


def estimate_again(before: Estimate, party: Party, place: Place, budget: Budget) -> Estimate:
    """For the same game with harder or easier challenges, where most of what was learnt still holds."""
    rng = np.random.default_rng(0)
    steps = Steps(party, place, before.player.steps.outline, budget)
    player = Player(steps, before.player.values.carried_to(steps))
    with one_thread():
        learn(player, before.scouted, _LEARNING * _SHARE_TO_RELEARN, rng)
        best, margin, games = _measured(player, rng)
    return Estimate(best, margin, before.large, games, not steps.rules.uncounted, player, before.scouted)


def _scouted(steps: Steps, rng: np.random.Generator) -> Scouted:
    """The far-off positions are those on the way to each link that is hard to come by."""
    scouts = Scouts(steps, rng)
    samples, routes = [steps.start], [steps.start]
    known: set[int] = set()
    for trip in scouts.trips(_SCOUTING):
        samples.append(trip.positions)
        links, firsts, times = np.unique(trip.links, return_index=True, return_counts=True)
        for link, first, count in zip(links.tolist(), firsts, times, strict=True):
            if link not in known and (count <= _RARE or scouts.games > len(trip.lengths)):
                route = trip.route(trip.games[first])
                routes.append(route.positions.take(np.arange(route.links.tolist().index(link) + 1)))
        known.update(links.tolist())
        if not scouts.locked():
            break
    sample = joined(samples)
    return Scouted(sample.take(rng.permutation(sample.size)[:_MOST_SAMPLED]), joined(routes[-_MOST_ROUTES:]))


def _measured(player: Player, rng: np.random.Generator) -> tuple[float, float, int]:
    """On fresh games, from which nothing is learnt."""
    steps, results = player.steps, np.zeros(0)
    until = steps.work.done + _MEASURING
    while True:
        steps.work.budget.progress("Measuring", len(results), None)
        results = np.append(
            results, player.results(steps.start.take(np.zeros(_GAMES_AT_ONCE, np.intp)), rng, _LONGEST_BATCH)
        )
        # The last term allows for what is too rare to have come up.
        margin = float(SURE * results.std() / np.sqrt(len(results)) + 1 / len(results))
        if margin <= _MARGIN_WANTED or steps.work.done >= until:
            return float(results.mean().clip(0, GREATEST_CHANCE)), margin, len(results)
