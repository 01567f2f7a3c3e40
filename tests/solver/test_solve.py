from fractions import Fraction

import pytest

from bench.adventures import Adventure, Kind
from derring import gamefile, odds
from derring.errors import TooLarge
from derring.solver import linear, solve
from tests.solver.games import ANSWERS, CASES, game, solve_exactly, text

LAST = "last: {challenge: {difficulty: 2, traits: [body]}, win: {go: home}, loss: {go: lost}}"
LAST_CHANCE = float(odds.challenge(4, inertia=2).win)


def near(chance):
    return pytest.approx(float(chance), abs=1e-9)


@pytest.mark.parametrize("name", ANSWERS)
def test_each_small_case_has_its_answer(derring, name):
    run = derring("solve", CASES / "adventures" / name, "--json")
    assert run.json == {"best": near(ANSWERS[name]), "at_least": False, "all_talents_counted": True}


def test_the_short_adventure_agrees_with_storm(derring):
    assert derring("solve", CASES / "short.yaml", "--json").json["best"] == near(0.938083252494)
    assert "93.81%" in derring("solve", CASES / "short.yaml").out


@pytest.mark.parametrize("name", ["six-long-shots.yaml", "ten-long-shots.yaml"])
def test_a_loop_that_is_very_rarely_left_is_still_solved(name):
    assert solve(gamefile.load(CASES / "precision" / name)).best == near(0.648)


def long_shots(count):
    """Each shot is 1 in 1,000, and may be given up. The quick way wins 1 in 2, and the long way 2 in 3."""
    shots = "".join(
        f"""
        s{n}: {{choices: [{{text: Back, go: fork}}, {{text: Shoot, go: shot{n}}}]}}
        shot{n}: {{random: [{{go: s{n + 1}}}, {{weight: 999, go: fork}}]}}"""
        for n in range(count)
    )
    return game(f"""
        fork: {{choices: [{{text: Quick, go: quick}}, {{text: Long, go: s0}}]}}
        quick: {{random: [{{go: home}}, {{go: lost}}]}}{shots}
        s{count}: {{random: [{{weight: 2, go: home}}, {{go: slip}}]}}
        slip: {{random: [{{go: lost}}, {{go: s{count}}}]}}""")


@pytest.mark.parametrize("count", [1, 7, 40])
def test_a_gain_too_small_for_floats_is_found_with_a_choice_at_every_step(count):
    assert solve(long_shots(count)).best == near(Fraction(4, 5))


def rare_race(count):
    """Victory and defeat each lie behind a row of long shots, and victory's last is twice as likely."""
    rows = "".join(
        f"\n{side}{n}: {{random: [{{go: {side}{n + 1}}}, {{weight: 999, go: fork}}]}}"
        for side in "ab"
        for n in range(count)
    )
    return game(f"""
        fork: {{random: [{{go: a0}}, {{go: b0}}]}}{rows}
        a{count}: {{go: home}}
        b{count}: {{random: [{{go: lost}}, {{go: fork}}]}}""")


@pytest.mark.parametrize("count", [2, 8, 30])
def test_two_rare_ways_out_are_weighed_against_each_other(count):
    assert solve(rare_race(count)).best == near(Fraction(2, 3))


def test_what_even_long_decimals_cannot_settle_is_refused(monkeypatch):
    monkeypatch.setattr(linear, "_DIGITS", (80,))
    with pytest.raises(TooLarge, match="precisely"):
        solve_exactly(rare_race(30))


def test_a_long_random_walk_ends_in_proportion_to_where_it_starts():
    walk = game(
        """
        look: {branch: [{needs: [coin = 0], go: lost}, {needs: [coin = 900], go: home}, {go: bet}]}
        bet: {random: [{add: {coin: 1}, go: look}, {add: {coin: -1}, go: look}]}""",
        "counters: {coin: {max: 900, start: 300}}",
    )
    assert solve(walk).best == near(Fraction(1, 3))


def test_a_ring_of_automatic_scenes_is_no_victory():
    ring = game("""
        fork: {random: [{go: home}, {weight: 3, go: a}]}
        a: {go: b}
        b: {random: [{go: a}, {go: b}]}""")
    assert solve(ring).best == near(0.25)


def test_a_ring_made_only_of_chains_is_no_victory():
    ring = game(
        """
        fork: {random: [{go: home}, {go: a}]}
        a: {trigger: [there], go: home}
        b: {trigger: [back], go: home}""",
        "chains: {there: {objective: {reach: a}, win: {go: b}}, back: {objective: {reach: b}, win: {go: a}}}",
    )
    assert solve(ring).best == near(0.5)


@pytest.mark.parametrize("gate", ["", "needs: [gold >= 30], "])
def test_a_counter_costs_only_the_values_that_can_matter(gate):
    mine = game(
        f"""
        mine: {{choices: [{{text: Dig, add: {{gold: 1}}, go: mine}}, {{text: Leave, {gate}go: last}}]}}
        {LAST}""",
        "counters: {gold: {max: 1000000000}}",
    )
    solution = solve(mine)
    assert solution.best == near(LAST_CHANCE)
    assert solution.model.size < 40


def test_a_counter_with_too_many_values_is_refused_by_name():
    shop = game(
        """
        mine: {choices: [{text: Dig, add: {gold: 1}, go: mine}, {text: Spend, add: {gold: -1}, go: shop}]}
        shop: {branch: [{needs: [gold > 9], go: home}, {go: mine}]}""",
        "counters: {gold: {max: 1000000000}}",
    )
    with pytest.raises(TooLarge, match=r"counter gold .* 2,000"):
        solve_exactly(shop, memory_mb=100)


def gauntlet(count, needs):
    """Every thing is gained in turn, and is asked for by `needs`."""
    return "\n".join(f"s{n}: {{branch: [{{{needs(n)}gain: [t{n}], go: s{n + 1}}}]}}" for n in range(count))


def test_a_state_may_take_more_than_63_bits():
    everything = ", ".join(f"t{n}" for n in range(70))
    wide = game(f"""{gauntlet(70, lambda n: "")}
        s70: {{random: [{{go: door}}, {{lose: [t0], go: door}}, {{lose: [t69], go: door}}]}}
        door: {{branch: [{{needs: [{everything}], go: home}}, {{go: lost}}]}}""")
    solution = solve(wide)
    assert solution.best == near(Fraction(1, 3))
    assert solution.model.layout.bits == 70


def test_things_that_matter_at_different_times_or_to_all_heroes_alike_share_bits():
    heroes = "{" + ", ".join(f"H{n}: {{traits: {{body: 1}}}}" for n in range(6)) + "}"
    scenes = gauntlet(200, lambda n: f"needs: [t{n - 1}], " if n else "") + "\ns200: {go: home}"
    solution = solve(game(scenes, heroes=heroes))
    assert solution.best == 1
    assert solution.model.layout.bits <= 2


def test_with_no_room_even_to_play_it_refuses_and_says_how_to_raise_the_limit():
    big = gamefile.loads(Adventure(Kind(scenes=60, things=30, recalled=30, restarts=0.2)).game_file())
    with pytest.raises(TooLarge, match=r"80 MB.*--memory"):
        solve(big, memory_mb=80)


def test_other_heroes_can_stand_in(derring, tmp_path):
    (tmp_path / "game.yaml").write_text(text(LAST))
    (tmp_path / "party.yaml").write_text("heroes: {Bo: {traits: {Body: 1}}}")
    run = derring("solve", tmp_path / "game.yaml", "--party", tmp_path / "party.yaml", "--json")
    assert run.json["best"] == near(odds.challenge(2, inertia=2).win)


@pytest.mark.parametrize("command", ["solve", "playtest"])
def test_a_setting_has_no_adventure_to_work_out(derring, tmp_path, command):
    (tmp_path / "setting.yaml").write_text("format: 1\ntitle: Empty")
    run = derring(command, tmp_path / "setting.yaml")
    assert run.code == 1 and "no scenes" in run.err


def test_work_reports_its_progress_and_can_be_stopped_from_there():
    def stop(doing, done, total):
        if doing == "Solving":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(gamefile.load(CASES / "short.yaml"), progress=stop)
