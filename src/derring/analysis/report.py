"""Working out the figures of an adventure's balance: exactly, unless the game is too large."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from derring.analysis import figures
from derring.analysis.figures import (
    ChallengeFigures,
    EndChance,
    EndKind,
    NeverBest,
    RemedyUse,
    Report,
    SceneFigures,
)
from derring.analysis.forks import by_weight, fork_at
from derring.analysis.giving_up import giving_up
from derring.errors import TooLarge
from derring.game import ChallengeBody, Game
from derring.probability.numbers import GREATEST_CHANCE, shares
from derring.rules.statuses import Remedy
from derring.solver.answer import by_playing, exactly
from derring.solver.arrays import Flags, Floats, Indices
from derring.solver.budget import Budget, Progress
from derring.solver.explore import beginning
from derring.solver.flow import Flow
from derring.solver.model import Block, Model, Option, way_taken
from derring.solver.moves import Arrival
from derring.solver.outline import Outline
from derring.solver.policy import BestPolicy, random_shares
from derring.solver.solution import Solution


def report(
    game: Game, *, reach: bool = True, memory_mb: int | None = None, progress: Progress | None = None
) -> Report:
    """Without `reach`, which is most of the work in a large loop, each `reached` is only an upper bound,
    and of random play only the endings are exact."""
    party, start = beginning(game)
    solution, known = exactly(party, start, Budget(memory_mb, progress)), None
    if solution:
        with suppress(TooLarge):
            return _exact_report(solution, reach)
        known = solution.best, solution.at_least
    del solution
    from derring.analysis.played_report import played_report

    found = played_report(by_playing(party, start, Budget(memory_mb, progress)), Outline(party, start.point))
    return replace(found, best=known[0], at_least=known[1], margin=0.0) if known else found


def _exact_report(solution: Solution, reach: bool) -> Report:
    game = solution.model.game
    # Random play needs the most room, so it goes first.
    model, random = solution.model, Flow(solution, random_shares, for_endings=not reach)
    policy = BestPolicy(solution)
    best = Flow(solution, policy.shares)
    endings, arrivals = list(_endings(model, best, random)), _arrivals(model, best)
    party, start = beginning(game)
    outline, bodies = Outline(party, start.point), _bodies(model)
    visits = figures.visits(game, start.scene, arrivals)
    reached = best.reach() if reach else {name: min(times, 1.0) for name, times in visits.items()}
    forks, gives_up = [], giving_up(game, outline)
    for done, (name, blocks) in enumerate(bodies.items()):
        model.budget.progress("Weighing the forks", done, len(bodies))
        flow = best if any(best.visits[block.span].any() for block in blocks) else random
        hopeless = [place for place in range(len(game.scenes[name].ways)) if (name, place) in gives_up]
        if fork := fork_at(blocks, policy, flow.visits, reached[name], hopeless):
            forks.append(fork)
    idle, idle_scenes = figures.left_out(game, outline, model.idle, model.layout)
    victories = sum(end.random for end in endings if end.kind == "victory")
    others = sum(end.random for end in endings if end.kind != "victory")
    return Report(
        best=solution.best,
        random=shares([victories, others])[0],
        at_least=solution.at_least,
        all_talents_counted=solution.all_talents_counted,
        endings=endings,
        scenes=_scenes(model, best, reached, visits),
        challenges=[
            _challenge(blocks, solution, best, random)
            for name, blocks in bodies.items()
            if isinstance(game.scenes[name].body, ChallengeBody)
        ],
        chains=figures.chains(game, arrivals),
        forks=by_weight(forks),
        never_best=[
            NeverBest(fork.scene, option.pick, option.behind)
            for fork in forks
            for option in fork.options
            if isinstance(option.pick, int) and option.behind
        ],
        remedies=[use for blocks in bodies.values() for use in _remedies(blocks, best)],
        idle=idle,
        idle_scenes=idle_scenes,
    )


def _bodies(model: Model) -> dict[str, list[Block]]:
    """In the file's order. A scene has a body for each way back that may be waiting there."""
    bodies: dict[str, list[Block]] = {name: [] for name in model.game.scenes}
    for place, block in model.blocks.items():
        if place.stage == "body":
            bodies[place.scene].append(block)
    return {name: blocks for name, blocks in bodies.items() if blocks}


def _endings(model: Model, *flows: Flow) -> Iterator[EndChance]:
    ends: dict[tuple[EndKind, str | None], Floats] = {}
    order = {name: number for number, name in enumerate(model.game.scenes)}
    for block in sorted(model.blocks.values(), key=lambda block: order[block.place.scene]):
        last, ending = block.last_states(), model.ending(block)
        if last.any():
            kind: EndKind = ending.kind if ending else "dead end"
            games = ends.setdefault((kind, block.place.scene), np.zeros(len(flows)))
            games += [flow.visits[block.span][last].sum() for flow in flows]
    if any(flow.endless.any() for flow in flows):
        ends["endless", None] = np.array([flow.visits[flow.endless].sum() for flow in flows])
    by_flow = [shares([float(each) for each in games]) for games in zip(*ends.values(), strict=True)]
    found = (EndChance(*end, *chances) for end, *chances in zip(ends, *by_flow, strict=True))
    yield from figures.best_first(found)


def _arrivals(model: Model, flow: Flow) -> list[tuple[Arrival, float]]:
    """Each with how many times a game it comes about."""
    found: list[tuple[Arrival, float]] = []
    for block in model.blocks.values():
        for option, seen, times in flow.outcomes(block):
            for question, taken in zip(option.arrivals, times, strict=True):
                possible = taken > 0
                if possible.any():
                    arrivals, which = question.of(block.states[seen[possible]])
                    sums = [taken.sum()] if which is None else np.bincount(which, taken[possible])
                    found += zip(arrivals, map(float, sums), strict=True)
    return found


def _scenes(
    model: Model, flow: Flow, reach: dict[str, float], visits: dict[str, float]
) -> dict[str, SceneFigures]:
    scenes = model.game.scenes
    ways = {name: [0.0] * len(scene.ways) for name, scene in scenes.items()}
    for block in model.blocks.values():
        for option, _, times in flow.outcomes(block):
            for outcome, taken in zip(option.outcomes, times.sum(axis=1), strict=True):
                way = way_taken(model.game, block.place, option.move, outcome)
                if way is not None:
                    ways[block.place.scene][way] += float(taken)
    return {name: SceneFigures(reach.get(name, 0.0), visits[name], ways[name]) for name in scenes}


def _remedies(blocks: list[Block], flow: Flow) -> list[RemedyUse]:
    uses: defaultdict[Remedy, float] = defaultdict(float)
    for block in blocks:
        for option, times in zip(block.options, flow.times(block), strict=True):
            if isinstance(option.move, Remedy) and times.any():
                uses[option.move] += float(times.sum())
    return [RemedyUse(blocks[0].place.scene, *remedy, times) for remedy, times in uses.items()]


def _challenge(blocks: list[Block], solution: Solution, best: Flow, random: Flow) -> ChallengeFigures:
    scene = blocks[0].place.scene

    def attempts(flow: Flow) -> Iterator[tuple[Block, Option, Indices, Floats, Flags]]:
        """As `Flow.outcomes`, with the outcomes that are losses."""
        for block in blocks:
            for option, seen, taken in flow.outcomes(block):
                if not isinstance(option.move, Remedy):
                    yield block, option, seen, taken, np.array([each == "loss" for each in option.outcomes])

    won = lost = fatal = after_wins = after_losses = toll = won_at_random = lost_at_random = 0.0
    for block, option, seen, taken, loss in attempts(best):
        before, after = solution.values[block.span][seen], solution.values[option.targets[:, seen]]
        won += float(taken[~loss].sum())
        lost += float(taken[loss].sum())
        fatal += float(taken[(before > 0) & (after == 0)].sum())
        after_wins += float((taken * after)[~loss].sum())
        after_losses += float((taken * after)[loss].sum())
        toll += float((taken * (before - after).clip(0))[loss].sum())
    for *_, taken, loss in attempts(random):
        won_at_random += float(taken[~loss].sum())
        lost_at_random += float(taken[loss].sum())
    is_exact = solution.all_talents_counted or not any(
        solution.worth(block, option)[1].any() for block in blocks for option in block.options
    )
    return ChallengeFigures(
        scene=scene,
        faced=won + lost,
        won=_share(won, lost),
        won_at_random=_share(won_at_random, lost_at_random),
        at_least=any(place.scene == scene for place, _ in solution.model.uncounted),
        cost=after_wins / won - after_losses / lost if won and lost and is_exact else None,
        toll=toll if is_exact else None,
        fatal=min(fatal, GREATEST_CHANCE),
    )


def _share(part: float, rest: float) -> float | None:
    return shares([part, rest])[0] if part + rest else None
