"""Large loops are swept with guesses at where the sweeps are heading, which must change no answer."""

from collections import Counter

import numpy as np
import pytest

from bench import odd_jobs
from bench.adventures import Adventure, Kind
from derring import gamefile
from derring.analysis.report import report
from derring.solver import loop_flow, solve, value_iteration
from derring.solver.extrapolation import Extrapolation
from tests.solver.games import game


def hub(seed):
    kind = Kind(scenes=40, things=3, recalled=3, restarts=0.3, seed=seed)
    return gamefile.loads(Adventure(kind).game_file())


def figures(found):
    reached = [scene.reached for scene in found.scenes.values()]
    return [found.best, found.random, *(end.best for end in found.endings), *reached]


@pytest.fixture
def always_guessing(monkeypatch):
    monkeypatch.setattr(value_iteration, "_WORTH_GUESSING", 0)
    monkeypatch.setattr(loop_flow, "_WORTH_PUSHING", 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_report_by_guesses_is_that_of_solving_the_equations_outright(seed, monkeypatch, always_guessing):
    guessed = report(hub(seed))
    monkeypatch.setattr(value_iteration, "_MOST_SLACK", 0.5)
    monkeypatch.setattr(loop_flow, "_WORTH_PUSHING", 10**9)
    assert figures(guessed) == pytest.approx(figures(report(hub(seed))), abs=1e-9)


def test_guesses_save_sweeps(monkeypatch):
    def sweeps(least):
        monkeypatch.setattr(value_iteration, "_WORTH_GUESSING", least)
        doings = []
        solve(hub(1), progress=lambda doing, *_: doings.append(doing))
        return doings.count("Solving")

    assert sweeps(0) < 0.75 * sweeps(10**9)


def test_wild_guesses_change_no_answer(monkeypatch, always_guessing):
    usual, rng = figures(report(hub(1))), np.random.default_rng(0)
    monkeypatch.setattr(Extrapolation, "ahead", lambda _, found, step: rng.normal(size=found.shape))
    assert figures(report(hub(1))) == pytest.approx(usual, abs=1e-9)


def test_a_guess_that_is_too_high_does_not_send_best_play_round_for_nothing(monkeypatch, always_guessing):
    town = game("""
        town: {choices: [{text: Fish, unless: [fish], go: pond}, {text: Leave, go: road}]}
        pond: {random: [{gain: [fish], go: town}, {go: town}]}
        road: {random: [{go: home}, {go: lost}, {weight: 2, go: town}]}""")
    monkeypatch.setattr(Extrapolation, "ahead", lambda _, found, step: np.full_like(found, 0.5 + 3e-12))
    assert report(town).scenes["pond"].reached == 0


def test_the_short_report_has_the_same_endings_as_the_whole_one(always_guessing):
    short, whole = ([end.random for end in report(hub(1), reach=reach).endings] for reach in (False, True))
    assert short == pytest.approx(whole, abs=1e-9)


def test_nothing_is_guessed_where_the_days_run_out(monkeypatch, always_guessing):
    town = game(
        """
        town: {choices: [{text: Dig, needs: [days < 30], add: {days: 1}, go: mine}, {text: Rest, go: lost}]}
        mine: {random: [{go: home}, {weight: 9, go: town}]}""",
        "counters: {days: {max: 30}}",
    )
    monkeypatch.delattr(Extrapolation, "ahead")
    assert report(town).best == pytest.approx(1 - 0.9**30, abs=1e-12)


def test_play_that_lingers_is_swept_to_the_answer_of_the_equations(monkeypatch):
    def solved():
        doings = Counter()
        town = gamefile.loads(odd_jobs.game_file(jobs=9, wounds=12, seed=1))
        return solve(town, progress=lambda doing, *_: doings.update([doing])).best, doings

    swept, doings = solved()
    assert doings["Solving"] < 1000 and not doings["Improving the best choices"]
    monkeypatch.setattr(value_iteration, "_MOST_SLACK", 0.5)
    outright, doings = solved()
    assert doings["Improving the best choices"]
    assert swept == pytest.approx(outright, abs=1e-9)
