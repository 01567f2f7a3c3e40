"""Games that are too large to solve are played. Here the limit is low, and so is the effort."""

import csv
import io
from random import Random
from unittest.mock import Mock

import pytest

from derring import Table, actions, gamefile, solve, tune
from derring.analysis import played_warnings, solved
from derring.analysis.hints import Hints
from derring.analysis.playtest import playtest
from derring.analysis.report import report
from derring.analysis.warnings import find_warnings
from derring.solver import explore, policy
from derring.solver.answer import by_playing, exactly
from derring.solver.budget import Budget
from derring.solver.explore import beginning
from derring.solver.playing import census, estimate, guide
from tests.solver.games import game, random_game, text

# There is room in this to play these games, and none to solve them.
LOW = 100
ROOMS = 20
COUNTERS = "counters: {hours: {start: 9, max: 9}, clues: {max: 20}}"
END = "end: {branch: [{needs: [clues >= 7], go: home}, {go: lost}]}"


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(estimate, "_LEARNING", 400_000)
    monkeypatch.setattr(estimate, "_MEASURING", 1)
    monkeypatch.setattr(estimate, "_SCOUTING", 200_000)
    monkeypatch.setattr(census, "_MOST_GAMES", 1)
    monkeypatch.setattr(estimate, "_GAMES_AT_ONCE", 500)
    monkeypatch.setattr(census, "_GAMES_AT_ONCE", 300)
    monkeypatch.setattr(guide, "_GAMES", 200)
    monkeypatch.setattr(played_warnings, "_EFFORT", 300_000)


def house(more="", rooms=range(ROOMS), end=END):
    """There is time for nine rooms, and the first nine are much the easiest."""
    choices = [f"{{text: Room {n}, once: true, cost: {{hours: 1}}, via: room{n}}}" for n in rooms]
    hall = f"hall: {{choices: [{{text: Accuse, go: end}}, {{text: Pace}}, {more}{', '.join(choices)}]}}"
    searches = [
        f"room{n}: {{challenge: {{difficulty: {3 if n < 9 else 10}, traits: [mind]}}, "
        "win: {add: {clues: 1}, go: back}, loss: {go: back}}"
        for n in rooms
    ]
    return "\n".join([hall, *searches, end])


HOUSE = game(house(), COUNTERS)
TRUTH = solve(game(house(rooms=range(9)), COUNTERS)).best


def played(adventure):
    return by_playing(*beginning(adventure), Budget())


def is_close(found, truth, within=0.02):
    return truth - within < found.best < truth + found.margin


def test_solve_gives_a_bound_with_its_margin_and_its_causes_and_repeats(derring, tmp_path):
    path = tmp_path / "house.yaml"
    path.write_text(text(house(), COUNTERS))
    found = solve(HOUSE, memory_mb=LOW)
    assert found.at_least and is_close(found, TRUTH) and 0 < found.margin < 0.03
    assert {"hours", "clues", '"Room 3"'} <= set(found.large)
    assert derring("solve", path, "--memory", LOW, "--json").json == {
        "best": found.best,
        "at_least": True,
        "all_talents_counted": True,
        "margin": found.margin,
        "large": found.large,
    }
    said = derring("solve", path, "--memory", LOW).out
    assert "is at least" in said and "give or take" in said and "What makes it large: hours" in said


@pytest.mark.parametrize("seed", range(12))
def test_no_measured_chance_is_above_the_truth_by_more_than_its_margin(seed, monkeypatch):
    monkeypatch.setattr(estimate, "_SCOUTING", 1)
    monkeypatch.setattr(estimate, "_LEARNING", 100_000)
    adventure = random_game(seed)
    assert is_close(played(adventure), solve(adventure).best, within=0.05)


@pytest.mark.parametrize("wrong", ["go: fork0", "gain: [slip], go: {onward}", "go: {onward}"])
def test_a_lock_of_blind_forks_is_opened(wrong):
    rng, forks = Random(1), []
    for n in range(13):
        ways = [
            f"{{text: A, gain: [key{n}], go: fork{n + 1}}}",
            f"{{text: B, {wrong.format(onward=f'fork{n + 1}')}}}",
        ]
        forks.append(f"fork{n}: {{choices: [{', '.join(rng.sample(ways, 2))}]}}")
    keys = ", ".join(f"key{n}" for n in range(13))
    door = f"fork13: {{branch: [{{needs: [{keys}], go: home}}, {{go: lost}}]}}"
    assert is_close(played(game("\n".join([*forks, door]))), 1)


def test_play_gets_out_of_idle_loops_and_along_a_corridor():
    corridor = [
        f"c{n}: {{choices: [{{text: Back, go: c{max(n - 1, 0)}}}, {{text: Lamp on, gain: [lit]}}, "
        f"{{text: Lamp off, needs: [lit], lose: [lit]}}, {{text: On, go: c{n + 1}}}]}}"
        for n in range(8)
    ]
    door = "c8: {challenge: {difficulty: 4, traits: [body]}, win: {go: home}, loss: {go: lost}}"
    adventure = game("\n".join([*corridor, door]))
    assert is_close(played(adventure), solve(adventure).best)


def test_games_that_walk_the_same_corridor_side_by_side_all_get_there():
    corridor = [f"c{n}: {{choices: [{{text: Back, go: c0}}, {{text: On, go: c{n + 1}}}]}}" for n in range(40)]
    found = played(game("\n".join([*corridor, "c40: {go: home}"])))
    assert found.best > 0.9999 and found.margin < 0.003


def test_a_state_may_take_several_words():
    finds = [f"s{n}: {{random: [{{gain: [t{n}], go: s{n + 1}}}, {{go: s{n + 1}}}]}}" for n in range(63)]
    tolls = [
        f"s{n + 63}: {{branch: [{{needs: [t{n}], add: {{score: 1}}, go: s{n + 64}}}, {{go: s{n + 64}}}]}}"
        for n in range(63)
    ]
    door = "s126: {branch: [{needs: [score >= 32], go: home}, {go: lost}]}"
    found = played(game("\n".join([*finds, *tolls, door]), "counters: {score: {max: 100}}"))
    assert found.player.steps.layout.bits > 64
    assert abs(found.best - 0.5) <= found.margin < 0.1


def test_early_choices_that_pay_only_at_the_end_of_a_long_journey_are_learnt(monkeypatch):
    monkeypatch.setattr(estimate, "_LEARNING", 2_000_000)
    rng, stops, road = Random(1), 30, 130
    scenes = []
    for n in range(stops):
        ways = [f"{{text: Take, gain: [t{n}], go: d{n}}}", f"{{text: Leave, go: d{n}}}"]
        scenes += [
            f"s{n}: {{choices: [{', '.join(rng.sample(ways, 2))}]}}",
            f"d{n}: {{random: [{{go: s{n + 1}}}, {{go: s{n + 1}}}]}}",
        ]
    for n in range(stops, road):
        scenes.append(f"s{n}: {{random: [{{go: s{n + 1}}}, {{go: s{n + 1}}}]}}")
    for n in range(stops):
        onward = f"go: s{road + n + 1}"
        # Every other thing helps, and the rest harm.
        helped = f"{{{'needs' if n % 2 else 'unless'}: [t{n}], weight: 60, {onward}}}"
        scenes.append(f"s{road + n}: {{random: [{{weight: 30, {onward}}}, {helped}, {{go: lost}}]}}")
    scenes.append(f"s{road + stops}: {{go: home}}")
    assert is_close(played(game("\n".join(scenes))), (90 / 91) ** stops)


@pytest.mark.parametrize(("hours", "fits"), [(9, False), (2, True)])
def test_exploring_wide_states_is_given_up_early_only_where_it_is_hopeless(hours, fits, monkeypatch):
    monkeypatch.setattr(explore, "_SMALL_BYTES", 100_000)
    adventure = game(house(rooms=range(70)), COUNTERS.replace("start: 9", f"start: {hours}"))
    budget = Budget()
    assert bool(exactly(*beginning(adventure), budget)) == fits
    assert budget.claimed < 50 << 20


def test_hints_are_bounds_that_lead_the_way_and_turn_exact_near_the_end(monkeypatch):
    monkeypatch.setattr(solved, "_QUICK_MB", 82)
    doing = []
    hints, table = (
        Hints(HOUSE, memory_mb=LOW, progress=lambda what, *_: doing.append(what)),
        Table(HOUSE, gm=True),
    )
    figures = hints.figures(table.state)
    assert all(each.at_least and each.win <= TRUTH for place, each in figures.items() if place)
    first = max(figures, key=lambda place: figures[place].win)
    assert 2 <= first < 11 and figures[first].win > TRUTH - 0.12
    assert hints.best(table.state) is None
    doing.clear()
    table.act(actions.Choose(first + 1))
    assert hints.figures(table.state)[0,].at_least and "Learning to play" not in doing
    table.act(actions.Undo())
    table.act(actions.Correct("counter", 1, name="hours"))
    table.act(actions.Correct("counter", 6, name="clues"))
    assert not any(each.at_least for each in hints.figures(table.state).values())
    assert 2 <= hints.best(table.state) < 11


def test_with_room_to_solve_and_no_more_the_chance_stays_exact_and_play_stays_best(monkeypatch):
    monkeypatch.setattr(policy, "_STATE_BYTES", 1 << 40)
    small = game(house(rooms=[0, 1, 15], end=END.replace("7", "3")), COUNTERS)
    truth, test, found = solve(small).best, playtest(small, 100, seed=1), report(small)
    assert (test.best, test.at_least, test.unfinished) == (truth, False, 0) and test.low < truth < test.high
    assert (found.best, found.at_least, found.margin, found.is_estimated) == (truth, False, 0, True)
    assert Hints(small).best(Table(small).state) != 0


def test_the_report_is_all_estimates_and_gives_no_verdicts(derring, tmp_path):
    found = report(HOUSE, memory_mb=LOW)
    assert found.is_estimated and is_close(found, TRUTH) and found.random < TRUTH / 2
    assert sum(end.best for end in found.endings) == pytest.approx(1)
    assert found.scenes["room0"].reached > 0.5 > found.scenes["room15"].reached
    assert found.scenes["hall"].visits == 1 and not found.never_best
    assert not found.forks[0].advice and found.forks[0].stake > 0.1
    path = tmp_path / "house.yaml"
    path.write_text(text(house(), COUNTERS))
    said = derring("solve", path, "--memory", LOW, "--full").out
    assert "How games end (estimated)" in said and "100%" not in said and "never" not in said.lower()
    rows = csv.DictReader(io.StringIO(derring("solve", path, "--memory", LOW, "--csv").out))
    assert {row["estimated"].lower() for row in rows} == {"true"}


def test_a_walk_to_a_shop_and_back_does_not_seem_best_for_losing_nothing():
    shop = "shop: {choices: [{text: Buy a hint, once: true, add: {clues: 1}}, {text: Leave, go: hall}]}"
    found = report(game(house("{text: Shop, go: shop}, ", end=f"{shop}\n{END}"), COUNTERS), memory_mb=LOW)
    (hall,) = [fork for fork in found.forks if fork.scene == "hall"]
    shares = {option.pick: option.best_in for option in hall.options}
    assert 0 < shares[2] < 0.5 and sum(shares.values()) == pytest.approx(1)


def test_a_map_says_that_its_figures_are_estimates(derring, tmp_path):
    (tmp_path / "house.yaml").write_text(text(house(), COUNTERS))
    run = derring("map", tmp_path / "house.yaml", "--best", "--memory", LOW, "-o", tmp_path / "map.svg")
    drawn = (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert run.code == 0 and "at least" in drawn and "estimates" in drawn


def test_a_playtest_wins_as_often_as_was_measured():
    test = playtest(HOUSE, 60, seed=1, memory_mb=LOW)
    assert test.at_least and test.margin and not test.unfinished
    assert test.low < test.best < test.high


def test_check_finds_dead_ends_traps_and_prices_by_playing_and_says_what_it_cannot_prove():
    more = (
        "{text: Cellar, needs: [clues >= 8], go: cellar}, {text: Maze, needs: [hours = 0], go: maze}, "
        "{text: Roof, needs: [clues >= 10], go: roof}, {text: Bribe, add: {clues: -1}, gain: [tip]}, "
    )
    rest = """
        cellar: {choices: [{text: Up, needs: [clues < 9], go: hall}]}
        maze: {choices: [{text: Wander}, {text: Out, needs: [clues > 0 or tip], go: hall}]}
        roof: {go: lost}"""
    adventure = game(house(more, end=END + rest), COUNTERS)
    found = {each.path: each.message for each in find_warnings(adventure, memory_mb=LOW)}
    assert "can be a dead end" in found["scenes", "cellar"]
    assert found["scenes", "cellar"].endswith('hall ("Cellar") > cellar.')
    assert (
        "trapped for ever in maze" in found["scenes", "maze"] and "One way there" in found["scenes", "maze"]
    )
    assert "wasn't reached in any game that was played" in found["scenes", "roof"]
    assert "can be picked with less" in found["scenes", "hall", "choices", 5, "add", "clues"]
    assert "can't prove" in found["scenes",] and "What makes it large" in found["scenes",]


def test_a_choice_that_is_open_only_to_winners_is_not_called_the_best_at_its_fork(derring, tmp_path):
    path = tmp_path / "house.yaml"
    scenes = house("{text: Arrest, needs: [clues >= 7], go: home}, ", end="end: {go: lost}")
    path.write_text(text(scenes, COUNTERS))
    said = derring("solve", path, "--memory", LOW, "--report").out
    assert "Seems best" in said and "Arrest" not in said


def test_a_report_says_so_in_a_sentence_when_random_play_never_wins(derring, tmp_path):
    path = tmp_path / "house.yaml"
    path.write_text(text(house(end=END.replace("7", "10")), COUNTERS))
    assert "at random, no game was won." in derring("solve", path, "--memory", LOW, "--report").out


def test_tuning_finds_out_only_once_that_a_game_is_too_large_and_builds_on_what_it_learnt(monkeypatch):
    explored, scouted = Mock(wraps=exactly), Mock(wraps=estimate.Scouts)
    monkeypatch.setattr("derring.solver.answer.exactly", explored)
    monkeypatch.setattr(estimate, "Scouts", scouted)
    file = gamefile.reads(text(house(), COUNTERS))
    tuning = tune(file, TRUTH + 0.1, memory_mb=LOW)
    assert tuning.plan and explored.call_count == scouted.call_count == 1
    anew = solve(gamefile.loads(tuning.apply(file.source.text)), memory_mb=LOW)
    assert anew.best == pytest.approx(tuning.planned, abs=anew.margin + tuning.planned_margin)
    assert anew.best == pytest.approx(tuning.aim, abs=0.02)
