"""The scenes that best play seldom comes to, by the way that leads to them, and what would bring it there."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from derring.game import ChallengeBody, Choices, Ending, Game, Random, Way
from derring.game.words import Words
from derring.graphs import reachable
from derring.view.percents import points
from derring.view.picks import pick_in_brief

if TYPE_CHECKING:
    from derring.analysis.figures import Report
    from derring.analysis.forks import Fork

# In visits a game.
SELDOM = 0.05
_TIE = 1e-9


class Byway(NamedTuple):
    # The first is where the way leads.
    scenes: list[str]
    cure: str


def _seldom_reached(game: Game, report: "Report") -> list[str]:
    """Good play is meant to miss a defeat, and has no need of what lies behind an idle choice."""
    unseen = {name for name, figures in report.scenes.items() if figures.visits < SELDOM}
    unseen -= set(report.idle_scenes)
    return [name for name, scene in game.scenes.items() if name in unseen and scene.body != Ending(False)]


def byways(game: Game, report: "Report") -> list[Byway]:
    """Those with the most scenes behind them come first. No scene is in two."""
    seldom = _seldom_reached(game, report)
    unseen = set(seldom)

    def onward(name: str) -> Iterator[str]:
        return (to for way in game.scenes[name].ways for to in way.scenes if to in unseen)

    cures = {}
    for way, cure in _cures(game, report):
        for first in way.scenes:
            if first in unseen and first not in cures:
                cures[first] = cure
    behind = {first: reachable([first], onward) for first in cures}
    found = []
    for first in sorted(behind, key=lambda first: -len(behind[first])):
        if first in unseen:
            rest = (behind[first] & unseen) - {first}
            found.append(Byway([first, *(name for name in seldom if name in rest)], cures[first]))
            unseen -= behind[first]
    return sorted(found, key=lambda byway: -len(byway.scenes))


def _cures(game: Game, report: "Report") -> Iterator[tuple[Way, str]]:
    """Each way out of a scene that is often seen, but for giving up, and what would have it taken more."""
    w, forks = Words(game), {fork.scene: fork for fork in report.forks}
    for name, scene in game.scenes.items():
        if report.scenes[name].visits < SELDOM:
            continue
        if isinstance(scene.body, ChallengeBody):
            for result, way in scene.body.outcomes.items():
                yield way, f"Make {name} {'harder' if result in ('loss', 'late') else 'easier'}."
        elif isinstance(scene.body, Choices):
            giving_up = {each.pick for each in forks[name].options if each.gives_up} if name in forks else ()
            for place, way in enumerate(scene.ways):
                if place not in giving_up:
                    yield way, _for_a_choice(game, name, place, forks.get(name))
        else:
            how = "more weight" if isinstance(scene.body, Random) else "looser conditions"
            yield from ((way, f"Give its entry at {name} {how}.") for way in scene.ways)
    for name, chain in game.chains.items():
        yield chain.win, f"Make the {w.chain} {name} easier."
        yield chain.loss, f"Make the {w.chain} {name} harder."


def _for_a_choice(game: Game, scene: str, place: int, fork: "Fork | None") -> str:
    choice = f"{pick_in_brief(game, scene, place)} at {scene}"
    gaps = {each.pick: each.short_by for each in fork.options if each.chance is not None} if fork else {}
    if place not in gaps:
        return f"Have {choice} open more often."
    gap = gaps[place]
    if gap is None:
        return f"Give {choice} a reward."
    if gap > _TIE:
        return f"Make {choice} {points(gap)} points better."
    return f"Give {choice} a reward, or have it open more often."
