"""A team with too many talents to count has a figure within half a point under the best play's."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from derring import odds, probability
from derring.probability import tables, work
from derring.probability.points import Size
from derring.probability.team import Team
from derring.rules.challenge import Challenge

HALF_A_POINT = 0.005


def best_play(pools, talents, inertia, momentum):
    return Team(Size(pools, talents, inertia, momentum)).openings.chance(inertia, momentum).win


def treat_as_large(change):
    change(tables, "is_large", lambda size: max(size.talents) > 1)
    change(tables, "MOST_STEPS_IN_PLAY", 0)


def test_six_heroes_with_three_talents_each():
    team = (2,) * 6, (3,) * 6, 60, 6
    assert work.for_a_team(*team) > work.MOST_STEPS
    found = odds.challenge(team[0], talents=3, inertia=60, momentum=6)
    assert found.at_least and 0 <= best_play(*team) - found.win < HALF_A_POINT
    odds.clear_caches()
    assert odds.challenge(team[0], talents=3, inertia=60, momentum=6).win == found.win


def test_any_team_is_within_half_a_point(change):
    treat_as_large(change)

    @settings(max_examples=8, derandomize=True, deadline=None)
    @given(
        st.lists(st.tuples(st.integers(1, 4), st.integers(0, 3)), min_size=3, max_size=4), st.integers(4, 10)
    )
    def check(heroes, difficulty):
        pools, talents = zip((2, 3), *heroes, strict=True)
        size = difficulty * len(pools), len(pools)
        found = odds.challenge(pools, talents=talents, inertia=size[0], momentum=size[1])
        assert found.at_least and 0 <= best_play(pools, talents, *size) - found.win < HALF_A_POINT

    check()


def test_advice_on_talents_is_within_half_a_point_in_any_order_of_rolls(change):
    rng, pools = random.Random(1), (2, 1, 3, 2)
    opening = odds.Position(pools, (4, 4, 4, 4), Challenge(40, 8))
    cases = []
    for _ in range(25):
        hero, *rolled = rng.sample(range(4), rng.randint(1, 4))
        talents = tuple(rng.randint(2, 4) for _ in pools)
        standing = Challenge(rng.randint(20, 40), rng.randint(1, 8))
        faces = tuple(rng.choices(range(1, 7), k=pools[hero]))
        cases.append((odds.Position(pools, talents, standing, frozenset(rolled), {hero: faces}), hero))
    odds.from_position(opening)
    truths = [odds.talent_options(*case) for case in cases]
    treat_as_large(change)
    odds.from_position(opening)
    for case, truth in zip(cases, truths, strict=True):
        shown = odds.talent_options(*case)
        assert odds.from_position(case[0]).at_least
        assert all(0 <= truth[option] - shown[option] < HALF_A_POINT for option in truth)
        for advised in max(shown, key=shown.get), probability.quick_option(*case, opening):
            assert max(truth.values()) - truth[advised] < HALF_A_POINT


@pytest.mark.parametrize(("inertia", "momentum", "win"), [(0, 9, 1), (60, 0, 0)])
def test_a_result_that_is_settled_is_certain(inertia, momentum, win):
    found = odds.from_position(
        odds.Position((2,) * 6, (6,) * 6, Challenge(inertia, momentum), frozenset({0}))
    )
    assert (found.win, found.at_least) == (win, False)


def chance(pools, talents, inertia, momentum):
    return odds.from_position(odds.Position(pools, talents, Challenge(inertia, momentum)))


def test_play_goes_on_by_its_guesses_until_an_exact_table_is_quick():
    odds.clear_caches()
    pools = 5, 4, 6, 3, 5, 4
    assert chance(pools, (3,) * 6, 60, 6).at_least
    midway = pools, (2,) * 6, 40, 5
    assert tables.MOST_STEPS_IN_PLAY < work.for_a_team(*midway) < work.MOST_STEPS
    found = chance(*midway)
    assert found.at_least and 0 <= best_play(*midway) - found.win < HALF_A_POINT
    assert not chance(pools, (1,) * 6, 20, 2).at_least


@pytest.mark.parametrize(("each", "inertia", "momentum"), [(2, 40, 3), (3, 56, 2)])
def test_a_team_that_has_spent_most_of_its_talents_is_still_within_half_a_point(each, inertia, momentum):
    odds.clear_caches()
    chance((2,) * 6, (20,) * 6, 60, 6)
    later = (2,) * 6, (each,) * 6, inertia, momentum
    assert -1e-12 < best_play(*later) - chance(*later).win < HALF_A_POINT


def test_an_easier_challenge_is_exact_after_a_large_one():
    odds.clear_caches()
    for inertia, at_least in (60, True), (12, False):
        opening = odds.Position((2,) * 6, (3,) * 6, Challenge(inertia, 6))
        assert odds.from_position(opening).at_least == at_least


def test_advice_reaches_a_standing_above_the_opening():
    opening = odds.Position((2,) * 6, (6,) * 6, Challenge(60, 12))
    now = odds.Position(opening.pools, opening.talents, Challenge(64, 13), deciding={0: (4, 4)})
    assert probability.quick_option(now, 0, opening) == "keep"
