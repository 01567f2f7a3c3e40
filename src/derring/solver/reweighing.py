"""An explored adventure with harder or easier challenges, which seldom changes the states that it has."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from derring import probability
from derring.game import AnySetup, Game
from derring.rules import order
from derring.rules.statuses import Remedy
from derring.solver.arrays import Flags, Floats, States
from derring.solver.budget import Budget
from derring.solver.explore import beginning
from derring.solver.layout import Layout
from derring.solver.model import NOWHERE, Block, Model, Option, span_of
from derring.solver.place import Place
from derring.solver.recording import Question, Recorder


class Attempt(NamedTuple):
    """One group going into the challenge at one place, in any of some states."""

    place: Place
    group: tuple[int, ...]
    states: States


class Scales:
    def __init__(self, game: Game, layout: Layout, budget: Budget) -> None:
        self._layout, self._party = layout, Recorder(beginning(game)[0], layout, budget)

    def chances(self, attempt: Attempt, setup: AnySetup) -> tuple[Floats, bool]:
        """Laid out as an option's are; and whether they are only a bound."""
        results, bounds = order.results(setup), []

        def rule(party: Recorder) -> list[float]:
            found = probability.for_party(party, setup, attempt.group)
            bounds.append(found.at_least)
            return [found.results.get(result, 0.0) for result in results]

        live = self._layout.live[attempt.place.point]
        answers, which = Question(self._party, attempt.place, live, rule).of(attempt.states)
        table = np.array(answers).T
        return table if which is None else table.take(which, axis=1), any(bounds)


def attempts(model: Model) -> Iterator[tuple[Attempt, Block, Option]]:
    for place, block in model.blocks.items():
        for option in block.options:
            if isinstance(option.move, tuple) and not isinstance(option.move, Remedy):
                yield Attempt(place, option.move, block.states), block, option


def reweighed(model: Model, setups: Mapping[str, AnySetup], budget: Budget) -> Model | None:
    """A model that was explored from the start, with these scenes' setups in place of its own. None if they
    let something new happen, so that the game must be explored again. It may keep states that play no longer
    comes to."""
    scales, scenes = Scales(model.game, model.layout, budget), dict(model.game.scenes)
    for name, setup in setups.items():
        scenes[name] = replace(scenes[name], body=replace(scenes[name].body, setup=setup))
    copies = {block: replace(block) for block in model.blocks.values()}
    uncounted = {(place, move) for place, move in model.uncounted if place.scene not in setups}
    for attempt, block, option in attempts(model):
        if attempt.place.scene in setups:
            chances, is_bound = scales.chances(attempt, setups[attempt.place.scene])
            if ((chances > 0) & (option.targets == NOWHERE)).any():
                return None
            if is_bound:
                uncounted.add((attempt.place, attempt.group))
            targets = option.targets if chances.all() else np.where(chances > 0, option.targets, NOWHERE)
            changed, copy = option._replace(chances=chances, targets=targets), copies[block]
            copy.options = [changed if each is option else each for each in copy.options]
    for copy in copies.values():
        copy.onward = {copies[to]: None for to in copy.onward}
    return replace(
        model,
        game=replace(model.game, scenes=scenes),
        budget=budget,
        parts=[[copies[block] for block in part] for part in model.parts],
        blocks={place: copies[block] for place, block in model.blocks.items()},
        uncounted=uncounted,
    )


def reached_states(model: Model) -> Flags:
    reached = np.zeros(model.size, bool)
    reached[model.start] = True
    followed = np.zeros(model.size, bool)
    for part in reversed(model.parts):
        while (reached[span_of(part)] != followed[span_of(part)]).any():
            for block in reversed(part):
                fresh = (reached[block.span] & ~followed[block.span]).nonzero()[0]
                followed[block.first + fresh] = True
                for option in block.options:
                    reached[option.targets[:, fresh]] = True
    return reached
