import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from derring import odds
from derring.errors import DerringError, TooLarge
from derring.probability import caches, tables, work
from derring.probability.points import Point, chance_at
from derring.probability.team import Team
from derring.rules.challenge import Challenge
from tests.odds.brute import Brute, best


@st.composite
def teams(draw, most=3):
    pools = draw(st.lists(st.integers(1, 3), min_size=1, max_size=most))
    return tuple(pools), tuple(draw(st.integers(0, 2 if len(pools) < 3 else 1)) for _ in pools)


@st.composite
def positions(draw):
    pools, talents = draw(teams())
    parts = [draw(st.sampled_from(["to roll", "rolled", "deciding"])) for _ in pools]
    rolled = frozenset(hero for hero, part in enumerate(parts) if part == "rolled")
    deciding = {
        hero: tuple(draw(st.integers(1, 6)) for _ in range(pools[hero]))
        for hero, part in enumerate(parts)
        if part == "deciding"
    }
    least = -2 if rolled else 1
    standing = Challenge(draw(st.integers(least, 4)), draw(st.integers(least, 2)))
    return odds.Position(pools, talents, standing, rolled, deciding)


def test_one_die_wins_three_of_the_five_rolls_that_count():
    found = odds.challenge(1, inertia=1, momentum=1)
    assert (found.win, found.loss, found.rounds) == (Fraction(3, 5), Fraction(2, 5), Fraction(6, 5))


def test_three_dice_are_worse_than_two_against_an_easy_challenge():
    assert [round(float(odds.challenge(pool, inertia=2).win), 3) for pool in (2, 3)] == [0.816, 0.796]


@settings(max_examples=25)
@given(teams(), st.integers(1, 4), st.integers(1, 2))
def test_a_challenge_agrees_with_brute_force(team, inertia, momentum):
    pools, talents = team
    found = odds.challenge(pools, inertia=inertia, momentum=momentum, talents=talents)
    expected = Brute(pools).start(Challenge(inertia, momentum), talents)
    assert (found.win, found.rounds) == approx(expected, abs=1e-10)
    assert not found.at_least


@settings(max_examples=60)
@given(positions())
def test_any_point_in_a_round_agrees_with_brute_force(position):
    brute, standing, talents = Brute(position.pools), position.challenge, position.talents
    waiting = [hero for hero in range(len(talents)) if hero not in {*position.rolled, *position.deciding}]
    pending = (*sorted(position.deciding.items()), *((hero, None) for hero in waiting))
    found = odds.from_position(position)
    assert (found.win, found.rounds) == approx(brute.turns(standing, talents, pending, {}), abs=1e-10)
    for hero, faces in position.deciding.items():
        rest = tuple(each for each in pending if each[0] != hero)
        expected = brute.options(standing, talents, hero, faces, rest, {})
        options = odds.talent_options(position, hero)
        assert options == approx({option: win for option, (win, _) in expected.items()}, abs=1e-10)
        assert expected[max(options, key=options.get)] == best(expected)


@settings(max_examples=20)
@given(st.integers(1, 9), st.integers(1, 12), st.integers(1, 4), st.integers(0, 3))
def test_fractions_and_floats_agree_for_one_hero(pool, inertia, momentum, talents):
    exact = odds.challenge(pool, inertia=inertia, momentum=momentum, talents=talents)
    start = Point((pool,), (talents,), inertia, momentum)
    team = Team(start.size)
    assert isinstance(exact.win, Fraction) and isinstance(exact.rounds, Fraction)
    assert chance_at(team, start)[:2] == approx((exact.win, exact.loss), rel=1e-12, abs=0)
    assert team.rounds(start, start.as_it_is) == approx(exact.rounds, rel=1e-10)


def test_a_team_has_the_usual_momentum_for_each_hero():
    assert odds.challenge([4, 3], inertia=12).win == odds.challenge([4, 3], inertia=12, momentum=4).win


def test_running_out_of_both_in_one_round_is_a_win():
    position = odds.Position((2, 1), (0, 0), Challenge(1, 0), frozenset({0}))
    assert odds.from_position(position).win == approx(1 / 2)


def test_a_chance_is_0_or_1_only_when_it_is():
    assert odds.challenge([1, 1], inertia=2, momentum=1, talents=[2, 2]).win == 1
    sure = odds.challenge([9, 9], inertia=2, momentum=60)
    assert sure.win < 1 and 0 < sure.loss < 1e-30
    assert 0 < odds.challenge([1, 1], inertia=2500, momentum=1).win < 1e-100
    assert odds.from_position(odds.Position((2, 1), (0, 0), Challenge(2, 0), frozenset({0}))).win == 0


def test_a_talent_is_kept_where_it_would_change_nothing():
    position = odds.Position((3, 3), (1, 1), Challenge(0, 2), frozenset({0}), {1: (1, 3, 3)})
    assert list(odds.talent_options(position, 1).items()) == [("keep", 1), ("turn", 1), ("reroll", 1)]


def allow_two_talents_each(change):
    steps = work.for_a_team((3, 3, 3), (2, 2, 2), 30, 6)
    change(work, "MOST_STEPS", steps)
    change(tables, "MOST_STEPS_FOR_A_BOUND", steps)
    change(tables, "MOST_STEPS_FOR_GUESSES", 0)


def test_a_challenge_too_long_for_guesses_counts_fewer_talents(change):
    whole = odds.challenge([3, 3, 3], inertia=30, talents=5)
    allow_two_talents_each(change)
    bound = odds.challenge([3, 3, 3], inertia=30, talents=5)
    assert bound.at_least and not whole.at_least
    assert bound.win == approx(odds.challenge([3, 3, 3], inertia=30, talents=2).win)
    assert bound.win < whole.win
    later = odds.Position((3, 3, 3), (5, 4, 5), Challenge(29, 6), frozenset({1}), {2: (1, 1, 3)})
    assert odds.from_position(later).at_least
    assert list(odds.talent_options(later, 2)) == ["keep", "turn", "reroll"]
    assert not odds.from_position(odds.Position((3, 3, 3), (5, 4, 5), Challenge(9, 6))).at_least


def test_play_uses_a_table_that_counts_every_talent_if_one_is_held(change):
    allow_two_talents_each(change)
    exact = odds.challenge([3, 3, 3], inertia=30, talents=[4, 0, 0])
    assert odds.challenge([3, 3, 3], inertia=30, talents=5).at_least
    found = odds.from_position(odds.Position((3, 3, 3), (4, 0, 0), Challenge(30, 6)))
    assert (found.win, found.at_least) == (exact.win, False)


def test_long_challenges_stay_exact():
    assert odds.challenge(1, inertia=3000, momentum=1).win == Fraction(3, 5) ** 3000
    assert odds.challenge(1, inertia=3000, momentum=2).win == Fraction(3, 5) ** 3000 * 1201
    assert odds.challenge(1, inertia=1, momentum=600).loss == Fraction(2, 5) ** 600
    assert 0 < odds.challenge(1, inertia=300, momentum=1, talents=1).win < 1


@pytest.mark.parametrize(
    ("dice", "options", "error", "cause"),
    [
        (0, {}, DerringError, "from 1 to 300, not 0"),
        (2.5, {}, DerringError, "not 2.5"),
        (4, {"inertia": 2.0}, DerringError, "not 2.0"),
        (4, {"talents": -1}, DerringError, "from 0 to 20"),
        (4, {"inertia": 10**9}, TooLarge, "6,000"),
        ([], {}, DerringError, "from 1 to 6"),
        ([3] * 7, {}, TooLarge, "from 1 to 6"),
        ([3, 3], {"talents": [1]}, DerringError, "each of the 2 pools"),
        (300, {"inertia": 6000, "momentum": 600}, TooLarge, "limit"),
        ([300] * 6, {"inertia": 6000, "momentum": 600}, TooLarge, "limit"),
    ],
)
def test_a_refusal_names_its_cause(dice, options, error, cause):
    with pytest.raises(error, match=cause):
        odds.challenge(dice, **{"inertia": 4, **options})


def test_threads_get_the_same_answers():
    def win(n):
        pools = [(3,), (4,), (3, 2), (2, 3, 2)][n % 4]
        return odds.from_position(odds.Position(pools, (1,) * len(pools), Challenge(1 + n // 4, 3))).win

    expected = list(map(win, range(48)))
    odds.clear_caches()
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(win, range(48))) == approx(expected, rel=1e-12)


def test_a_cache_drops_its_oldest_to_make_room_and_always_takes_the_newest():
    cache = caches.Newest(megabytes=1, size=len)
    for key in "abcb":
        cache.keep(key, bytes(400_000))
    assert list(cache.held) == ["b", "c"]
    cache.keep("d", bytes(2_000_000))
    assert list(cache.held) == ["d"]


def test_one_heros_odds_load_no_large_library():
    code = (
        "import sys; from derring.rules.challenge import Challenge\n"
        "from derring.probability import Position, challenges, from_position\n"
        "challenges.challenge(5, inertia=10, talents=2).rounds\n"
        "from_position(Position((5,), (2,), Challenge(10, 2), deciding={0: (1, 1, 3, 4, 5)}))\n"
        "print(*{'numpy', 'flint', 'lark'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_a_teams_opening_chances_outlast_its_table():
    odds.clear_caches()
    expected = odds.challenge([3, 4], inertia=7, momentum=3, talents=1).win
    odds.clear_caches()
    odds.challenge([3, 4], inertia=20, talents=1)
    tables._TEAMS.clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(Team, "_fill")
        assert odds.challenge([3, 4], inertia=7, momentum=3, talents=1).win == pytest.approx(
            expected, abs=1e-14
        )


def test_no_first_question_waits_for_a_library():
    code = (
        "import sys; from derring import odds; before = set(sys.modules)\n"
        "odds.dice('20d10kh5'), odds.extended(['d20'], dc=9).finish\n"
        "odds.challenge([4, 3], inertia=9, talents=1)\n"
        "print(*set(sys.modules) - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
