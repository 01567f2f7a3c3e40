from collections import Counter
from functools import partial

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from derring.analysis.report import report
from derring.analysis.solved import SolvedAdventure
from derring.analysis.warnings import find_warnings
from derring.game import Ending
from derring.rules.statuses import Remedy
from derring.solver import explore, layout, linear, loop_flow, loops, value_iteration
from derring.solver.outline import Point
from tests.solver.games import random_game, solve_exactly
from tests.solver.plain import Plain, TooMany

seeds = st.integers(0, 10**6)


@pytest.fixture(autouse=True, params=["as written", "made smaller"])
def size(request, monkeypatch):
    """What is done only to large games must give the same answers for small ones."""
    if request.param == "made smaller":
        monkeypatch.setattr(explore, "_SMALL_BYTES", 0)
        monkeypatch.setattr(explore, "_WORTH_MERGING", 1)


def searched(seed):
    game = random_game(seed)
    try:
        return game, Plain(game)
    except TooMany:
        assume(False)


def best_moves(plain, adventure, idle, state):
    """One, or none where nothing is left but idle choices, which a report doesn't follow."""
    party, scene, _ = plain.states[state]
    if not plain.moves[state] or None in plain.moves[state]:
        return list(plain.moves[state])
    move = adventure.pick(party)
    assert move in plain.moves[state]
    return [] if move in idle.get(Point(scene, True, party.waiting), ()) else [move]


def near(chance):
    return pytest.approx(chance, abs=1e-9)


@settings(max_examples=100)
@given(seeds)
def test_every_move_in_every_state_has_the_chance_that_a_plain_search_finds(seed):
    game, plain = searched(seed)
    values, adventure = plain.best_values(), SolvedAdventure(game)
    assert adventure.from_start().best == near(values[0])
    for (party, _, stage), moves in zip(plain.states, plain.moves, strict=True):
        if stage == "body" and None not in moves:
            worths = {move: sum(c * values[to] for c, to in outcomes) for move, outcomes in moves.items()}
            assert {move: each.win for move, each in adventure.chances(party).items()} == near(worths)


@pytest.mark.parametrize(
    "settings_for_large_games",
    [
        [(layout, "_WORD", 0)],
        [(loops, "_WORTH_SWEEPING", 0), (loop_flow, "_WORTH_PUSHING", 0)],
        [(value_iteration, "_MOST_SLACK", 0.5), (linear, "_MOST_FACTORED", 0)],
        [(value_iteration, "_MOST_SLACK", 0.5), (loops, "_ROUNDING", 1e-9)],
    ],
    ids=["wide states", "pooled sweeps", "iterative solves", "long decimals"],
)
@settings(max_examples=30)
@given(seeds)
def test_the_methods_kept_for_large_games_agree_on_small_ones(settings_for_large_games, seed):
    game = random_game(seed)
    usual = solve_exactly(game).best
    with pytest.MonkeyPatch.context() as patch:
        for setting in settings_for_large_games:
            patch.setattr(*setting)
        forced = report(game)
    assert forced.best == near(usual)
    assert sum(end.best for end in forced.endings if end.kind == "victory") == near(usual)


@settings(max_examples=60)
@given(seeds)
def test_the_report_follows_best_and_random_play_as_a_plain_search_does(seed):
    game, plain = searched(seed)
    adventure, found = SolvedAdventure(game), report(game)

    best = partial(best_moves, plain, adventure, solve_exactly(game).model.idle)

    def random(state):
        return [move for move in plain.moves[state] if isinstance(move, Remedy)][:1] or plain.moves[state]

    assert plain.chance_of(plain.victories, best) == near(found.best)
    assert plain.chance_of(plain.victories, random) == near(found.random)
    assert sum(end.best for end in found.endings) == near(1)
    assert sum(end.random for end in found.endings) == near(1)
    for name, figures in found.scenes.items():
        assert figures.reached == near(plain.chance_of([scene == name for _, scene, _ in plain.states], best))
    for end in found.endings:
        if end.kind != "endless":
            there = [
                scene == end.scene and not own
                for (_, scene, _), own in zip(plain.states, plain.moves, strict=True)
            ]
            assert end.random == near(plain.chance_of(there, random))
    if not any(end.kind == "endless" and end.best for end in found.endings):
        entered = Counter()
        for state, times in plain.visits(best).items():
            _, scene, stage = plain.states[state]
            if stage == "door":
                entered[scene] += times
        visits = {name: figures.visits for name, figures in found.scenes.items()}
        assert visits == pytest.approx({name: entered[name] for name in game.scenes}, rel=1e-6, abs=1e-9)


def reaching(goals, moves):
    """The states from which these moves, each a set of targets, may lead to a goal."""
    found = set(goals)
    while more := {state for state, own in moves.items() if any(to & found for to in own)} - found:
        found |= more
    return found


@settings(max_examples=100)
@given(seeds)
def test_a_chance_is_0_or_1_just_where_a_plain_search_finds_it_certain(seed):
    game, plain = searched(seed)
    adventure, found = SolvedAdventure(game), report(game)
    targets = [{move: {to for _, to in each} for move, each in moves.items()} for moves in plain.moves]
    victories = {state for state, won in enumerate(plain.victories) if won}
    hopeful = reaching(victories, {state: own.values() for state, own in enumerate(targets)})
    sure, before = hopeful, None
    while sure != before:
        safe = {state: [to for to in targets[state].values() if to <= sure] for state in sure}
        sure, before = reaching(victories, safe), sure
    played, idle = {}, solve_exactly(game).model.idle
    for state, (party, _, stage) in enumerate(plain.states):
        if stage == "body":
            win = adventure.chance(party).win
            assert (win > 0, win == 1) == (state in hopeful, state in sure)
        played[state] = [targets[state][move] for move in best_moves(plain, adventure, idle, state)]
    for name, figures in found.scenes.items():
        there = {state for state, (_, scene, _) in enumerate(plain.states) if scene == name}
        may_come = reaching(there, played)
        elsewhere = {state: own for state, own in played.items() if state not in there}
        may_miss = reaching(played.keys() - may_come, elsewhere)
        assert (figures.reached > 0, figures.reached == 1) == (0 in may_come, 0 not in may_miss), name


@settings(max_examples=60)
@given(seeds)
def test_warnings_name_just_what_a_plain_search_cannot_reach_or_leave(seed):
    game, plain = searched(seed)
    findings = find_warnings(game)

    def warned(words):
        return {finding.path[1] for finding in findings if words in finding.message}

    assert warned("can't be reached") == game.scenes.keys() - {scene for _, scene, _ in plain.states}
    last = {state for state, moves in enumerate(plain.moves) if not moves}
    scenes = {plain.states[state][1] for state in last}
    assert warned("dead end") == {name for name in scenes if not isinstance(game.scenes[name].body, Ending)}
    targets = [{to for outcomes in moves.values() for _, to in outcomes} for moves in plain.moves]
    while more := {state for state, onward in enumerate(targets) if onward & last} - last:
        last |= more
    assert bool(warned("trapped")) == (len(last) < len(plain.states))
    assert any("can't be won" in finding.message for finding in findings) == (not plain.victories.any())
