"""The choices that plainly give the game up, and so are no part of what makes a fork hard."""

from derring.game import ChallengeBody, Choices, Ending, Game
from derring.graphs import reachable
from derring.solver.outline import Outline, Point


def giving_up(game: Game, outline: Outline) -> set[tuple[str, int]]:
    """Each scene and choice after which no challenge and no victory can follow."""
    bodies = {point: game.scenes[point.scene].body for point in outline.stages if point.inside}
    goals = [
        point for point, body in bodies.items() if isinstance(body, ChallengeBody) or body == Ending(True)
    ]
    alive = leading_to(goals, outline)
    choices = [
        (point.scene, link.way, link.to)
        for point, body in bodies.items()
        if isinstance(body, Choices)
        for link in outline.stages[point].links
    ]
    playing_on = {(scene, way) for scene, way, to in choices if to in alive}
    return {(scene, way) for scene, way, _ in choices if way is not None and (scene, way) not in playing_on}


def leading_to(goals: list[Point], outline: Outline) -> set[Point]:
    before: dict[Point, list[Point]] = {point: [] for point in outline.stages}
    for point, stage in outline.stages.items():
        for link in stage.links:
            before[link.to].append(point)
    return reachable(goals, before.__getitem__)
