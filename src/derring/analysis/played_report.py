"""The report on a game that is too large to solve. Every figure in it is an estimate."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from derring.analysis import figures
from derring.analysis.figures import ChallengeFigures, EndChance, EndKind, RemedyUse, Report, SceneFigures
from derring.analysis.forks import Fork, ForkOption, by_weight
from derring.analysis.giving_up import giving_up
from derring.game import ChallengeBody, Game
from derring.probability.numbers import GREATEST_CHANCE, uncertain
from derring.rules.statuses import Remedy
from derring.solver.arrays import Floats, Indices
from derring.solver.model import ending_at, way_taken
from derring.solver.moves import Arrival, Pick
from derring.solver.outline import Outline
from derring.solver.playing.census import Census, as_found, at_random
from derring.solver.playing.estimate import Estimate
from derring.solver.playing.player import Player
from derring.solver.playing.positions import Positions
from derring.solver.playing.steps import Options, Steps
from derring.threads import one_thread

_VISITS_WEIGHED = 200

_End = tuple[EndKind, str | None]


@one_thread()
def played_report(found: Estimate, whole: Outline) -> Report:
    """`whole` still has the idle choices, which the estimate leaves out."""
    player, steps, rng = found.player, found.player.steps, np.random.default_rng(1)
    game = steps.game
    best, random = Census(steps, as_found(player, rng), rng), Census(steps, at_random(steps, rng), rng)
    visits, gives_up = _visits(steps, best, rng), giving_up(game, whole)
    forks, challenges = [], []
    won, won_at_random = _results(steps, best), _results(steps, random)
    for done, (name, scene) in enumerate(game.scenes.items()):
        steps.work.budget.progress("Weighing the forks", done, len(game.scenes))
        reached = _reached(steps, best, name)
        hopeless = [place for at, place in gives_up if at == name]
        if name in visits and (fork := _fork(player, name, visits[name], reached, hopeless, rng)):
            forks.append(fork)
        if isinstance(scene.body, ChallengeBody) and (name in won or name in won_at_random):
            faced = won[name].total() / best.games
            cost, toll = _cost_and_toll(player, visits[name], rng) if name in visits else (None, 0.0)
            is_bound = any(place.scene == name for place, _ in steps.rules.uncounted)
            share, random_share = (_share_won(each[name]) for each in (won, won_at_random))
            challenges.append(
                ChallengeFigures(name, faced, share, random_share, is_bound, cost, toll * faced, 0.0)
            )
    endings = _endings(game, found.best, best, random)
    arrivals = [(steps.arrivals[number], times / best.games) for number, times in best.arrivals.items()]
    idle, idle_scenes = figures.left_out(game, whole, steps.outline.idle, steps.layout)
    return Report(
        best=found.best,
        random=sum(end.random for end in endings if end.kind == "victory"),
        at_least=True,
        all_talents_counted=not steps.rules.uncounted,
        endings=endings,
        scenes=_scenes(steps, best, arrivals),
        challenges=challenges,
        chains=figures.chains(game, arrivals),
        forks=by_weight(forks),
        never_best=[],
        remedies=_remedies(steps, best),
        idle=idle,
        idle_scenes=idle_scenes,
        margin=found.margin,
        large=found.large,
        games=best.games,
    )


def _endings(game: Game, victory: float, best: Census, random: Census) -> list[EndChance]:
    """The chance of victory has been measured more finely than by counting, so the rest are scaled to it."""
    counts, by_chance = _ends(game, best), _ends(game, random)
    wins = sum(games for (kind, _), games in counts.items() if kind == "victory")
    if not 0 < wins < best.games:
        victory = wins / best.games

    def chance(end: _End) -> float:
        if not counts[end]:
            return 0.0
        if end[0] == "victory":
            return counts[end] / wins * victory
        return counts[end] / (best.games - wins) * (1 - victory)

    ends = [end for name in (*game.scenes, None) for end in counts + by_chance if end[1] == name]
    return figures.best_first(EndChance(*end, chance(end), by_chance[end] / random.games) for end in ends)


def _ends(game: Game, census: Census) -> Counter[_End]:
    ends: Counter[_End] = Counter({("endless", None): census.unfinished})
    for place, games in census.ends.items():
        ending = ending_at(game, place)
        ends[ending.kind if ending else "dead end", place.scene] += games
    return ends


def _scenes(steps: Steps, census: Census, arrivals: list[tuple[Arrival, float]]) -> dict[str, SceneFigures]:
    game = steps.game
    visits = figures.visits(game, steps.first_scene, arrivals)
    ways = {name: [0.0] * len(scene.ways) for name, scene in game.scenes.items()}
    for number, times in census.links.items():
        link = steps.links[number]
        way = way_taken(game, link.place, link.move, link.outcome)
        if way is not None:
            ways[link.place.scene][way] += times / census.games
    return {name: SceneFigures(_reached(steps, census, name), visits[name], ways[name]) for name in ways}


def _reached(steps: Steps, census: Census, scene: str) -> float:
    """Only the first scene is known to be certain."""
    return 1.0 if scene == steps.first_scene else min(census.reached[scene] / census.games, GREATEST_CHANCE)


def _results(steps: Steps, census: Census) -> defaultdict[str, Counter[bool]]:
    """How often each challenge was won, and lost."""
    results: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for number, times in census.links.items():
        link = steps.links[number]
        if isinstance(link.outcome, str):
            results[link.place.scene][link.outcome != "loss"] += times
    return results


def _share_won(results: Counter[bool]) -> float | None:
    return uncertain(results[True] / results.total()) if results else None


def _remedies(steps: Steps, census: Census) -> list[RemedyUse]:
    uses: Counter[tuple[str, Remedy]] = Counter()
    for number, times in sorted(census.links.items()):
        link = steps.links[number]
        if isinstance(link.move, Remedy):
            uses[link.place.scene, link.move] += times
    return [RemedyUse(scene, *remedy, times / census.games) for (scene, remedy), times in uses.items()]


def _visits(steps: Steps, census: Census, rng: np.random.Generator) -> dict[str, Positions]:
    """Some of the positions in which play came to each scene's body."""
    sample = census.sample()
    sample = sample.take(rng.permutation(sample.size))
    places: defaultdict[str, list[int]] = defaultdict(list)
    for number in np.unique(sample.place).tolist():
        if steps.places[number].stage == "body":
            places[steps.places[number].scene].append(number)
    return {
        name: sample.take(np.isin(sample.place, numbers).nonzero()[0][:_VISITS_WEIGHED])
        for name, numbers in places.items()
    }


def _fork(
    player: Player,
    scene: str,
    at: Positions,
    reached: float,
    hopeless: Collection[int],
    rng: np.random.Generator,
) -> Fork | None:
    worths = dict(_worths(player, at))
    if len(worths) < 2:
        return None
    best = np.fmax.reduce([*worths.values()])
    # The guesses can't tell which is best: a walk to a shop and back is always worth as much as any pick.
    options_open, picked = _picked(player, at, rng)
    taken = Counter(player.steps.options[option] for option in options_open.option[picked])
    options = [
        ForkOption(
            pick,
            chance=float(np.nanmean(worth)),
            behind=None,
            at_least=False,
            gives_up=pick in hopeless,
            short_by=float(np.nanmean(best - worth)),
            best_in=taken[pick] / max(taken.total(), 1),
        )
        for pick, worth in worths.items()
    ]
    playing_on = [worth for pick, worth in worths.items() if pick not in hopeless]
    return Fork(scene, reached, _stake([*worths.values()]), options, [], _stake(playing_on))


def _picked(player: Player, at: Positions, rng: np.random.Generator) -> tuple[Options, Indices]:
    """The open options, and which of them play takes, but for remedies."""
    options = player.steps.options_at(at)
    picked = as_found(player, rng)(at.size)(np.arange(at.size), at, options)
    return options, picked[~player.steps.is_remedy[options.option[picked]]]


def _worths(player: Player, at: Positions) -> Iterator[tuple[Pick, Floats]]:
    """The guess by each pick in each position, or NaN where it isn't open."""
    moves = player.steps.moves(at)
    made = [player.steps.options[option] for option in moves.option]
    picks: list[Pick] = sorted({move for move in made if move is not None and not isinstance(move, Remedy)})
    if len(picks) < 2:
        return
    by_move = np.bincount(moves.move, moves.chance * player.guess(moves.to))
    for pick in picks:
        is_pick, worth = np.array([move == pick for move in made]), np.full(at.size, np.nan)
        worth[moves.owner[is_pick]] = by_move[is_pick]
        yield pick, worth


def _stake(worths: list[Floats]) -> float:
    if not worths:
        return 0.0
    return float(np.nan_to_num(np.fmax.reduce(worths) - np.fmin.reduce(worths)).mean())


def _cost_and_toll(player: Player, at: Positions, rng: np.random.Generator) -> tuple[float | None, float]:
    """What lies between winning a challenge and losing it, and what its losses take each time it is faced."""
    steps = player.steps
    moves = steps.taking(at, *_picked(player, at, rng))
    lost = np.array([steps.links[link].outcome == "loss" for link in moves.link], bool)
    if lost.all() or not lost.any():
        return None, 0.0
    after = player.guess(moves.to)
    after_win, after_loss = (np.average(after[each], weights=moves.chance[each]) for each in (~lost, lost))
    before = np.bincount(moves.move, moves.chance * after)[moves.move]
    toll = (moves.chance * (before - after).clip(0))[lost].sum() / len(moves.option)
    return max(0.0, float(after_win - after_loss)), float(toll)
