"""The odds of challenges, chains and extended challenges, beside icepool.

Each side's work is its first in a new process, with its import outside the clock.
"""

import json
import random
import sys
import time
from collections.abc import Iterator
from math import isclose

from bench.harness import DERRING, Row, best_process, first_call
from derring import odds
from derring.rules import talents
from derring.rules.challenge import Challenge
from derring.rules.pools import FACES, net

OURS = "from fractions import Fraction; from derring import odds"
THEIRS = "from fractions import Fraction; from icepool import d; from bench.with_icepool import *"
CASES = """
import itertools, random
CHART = list(itertools.product(range(1, 7), range(1, 11), [2]))
WIDE = list(itertools.product(range(1, 31), range(1, 31), range(1, 6)))
SHUFFLED = random.Random(1).sample(WIDE, len(WIDE))"""
FOUR, SIX = (4, 3, 5, 4), (8, 7, 6, 8, 7, 6)

PEER_CHART = """
import functools, json, icepool
die = icepool.Die({1: 3, 0: 1, -1: 2})
@functools.cache
def nets(pool):
    return (pool @ die).clip(min_outcome=-1).reroll([0], depth="inf")
@functools.cache
def win(pool, inertia, momentum):
    if inertia <= 0 or momentum <= 0:
        return float(inertia <= 0)
    onward = lambda n: win(pool, inertia - n, momentum) if n > 0 else win(pool, inertia, momentum - 1)
    return sum(q * onward(n) for n, q in nets(pool).items()) / nets(pool).denominator()
print(json.dumps([win(pool, inertia, 2) for pool in range(1, 7) for inertia in range(1, 11)]))
"""


def beside(work: str, ours: str, peer: str, theirs: str, goal: float | None) -> Row:
    (seconds, found), (peer_seconds, expected) = (
        first_call(OURS + CASES, ours),
        first_call(THEIRS + CASES, theirs),
    )
    if not all(isclose(a, b, abs_tol=1e-9) for a, b in zip(found, expected, strict=True)):
        raise AssertionError(f"The answers differ for {work}.")
    return Row(work, seconds, f"icepool, {peer}", peer_seconds, goal)


def challenge_rows(work: str, cases: str, goal: float) -> Iterator[Row]:
    ours = f"[odds.challenge(pool, inertia=i, momentum=m).win for pool, i, m in {cases}]"
    yield beside(work, ours, "own recursion in fractions", f"by_recursion({cases}, Fraction)", goal)
    if cases != "SHUFFLED":
        # Floats aren't the same work as exact odds, so they are shown for scale, with no goal.
        yield beside(work, ours, "own recursion in floats", f"by_recursion({cases}, float)", None)
    if cases == "CHART":
        yield beside(work, ours, "`Die.map`", "by_map(CHART)", 10)


def extended_row(work: str, checks: list[str], peer_checks: str, dc: int, rounds: int, goal: float) -> Row:
    ours = f"[(found := odds.extended({checks}, dc={dc}, rounds={rounds})).early, found.win]"
    return beside(f"extended, {work}", ours, "sums of dice", f"extended({peer_checks}, {dc}, {rounds})", goal)


def team_row(pools: tuple[int, ...], talents_each: int, goal: float) -> Row:
    seconds, _ = first_call(
        OURS, f"odds.challenge({pools}, inertia={10 * len(pools)}, talents={talents_each}).win"
    )
    return Row(f"{len(pools)} heroes with {talents_each} talents each, arduous", seconds, goal_seconds=goal)


def slowest_roll(pools: tuple[int, ...], talents_each: int, games: int) -> float:
    """Heroes roll in a random order. Each roll asks for each option's chance, and the chance after."""
    rng, times = random.Random(1), []
    for _ in range(games):
        standing, left = Challenge.opening(10, 2, len(pools)), [talents_each] * len(pools)
        odds.from_position(odds.Position(pools, tuple(left), standing))
        while not standing.result():
            rolled: frozenset[int] = frozenset()
            for hero in rng.sample(range(len(pools)), len(pools)):
                faces = tuple(rng.choices(FACES, k=pools[hero]))
                started = time.thread_time()
                options = odds.talent_options(
                    odds.Position(pools, tuple(left), standing, rolled, {hero: faces}), hero
                )
                if (best := max(options, key=options.__getitem__)) != "keep":
                    left[hero] -= 1
                    faces = talents.after(
                        best, faces, rng.choices(FACES, k=len(talents.dice_changed(best, faces)))
                    )
                standing, rolled = standing.after(net(faces)), rolled | {hero}
                odds.from_position(odds.Position(pools, tuple(left), standing, rolled))
                times.append(time.thread_time() - started)
    return max(times)


def team_command(pools: tuple[int, ...], talents_each: int, seconds: float | None, mb: float | None) -> Row:
    team = ",".join(map(str, pools))
    command = [
        DERRING,
        "odds",
        "challenge",
        "--team",
        team,
        "--talents",
        str(talents_each),
        "--difficulty",
        "10",
        "--json",
    ]
    run = best_process(command, 3)
    expected = odds.challenge(pools, inertia=10 * len(pools), talents=talents_each).win
    if not isclose(json.loads(run.out)["rows"][0]["win"], expected):
        raise AssertionError(f"The command and the API differ for {team}.")
    work = f"{len(pools)} heroes with {talents_each} talents each, arduous, whole command"
    return Row(work, run.seconds, goal_seconds=seconds, mb=run.mb, goal_mb=mb)


def chart_command() -> Row:
    ours = best_process([DERRING, "odds", "challenge", "--json"])
    theirs = best_process([sys.executable, "-c", PEER_CHART])
    pairs = zip(json.loads(ours.out)["rows"], json.loads(theirs.out), strict=True)
    if not all(isclose(row["win"], win) for row, win in pairs):
        raise AssertionError("The command's chart differs.")
    return Row(
        "the chart, whole command", ours.seconds, "icepool, a script in floats", theirs.seconds, mb=ours.mb
    )


def run(slow: bool) -> Iterator[Row]:
    ours, theirs = (
        first_call("", f"__import__({name!r}).__name__")[0] for name in ("derring.odds", "icepool")
    )
    yield Row("`import derring.odds`, which the rows below leave out", ours, "icepool's", theirs)
    yield from challenge_rows("the chart: pools 1 to 6 by inertia 1 to 10", "CHART", 2)
    yield from challenge_rows("pools 1 to 30, inertia 1 to 30, momentum 1 to 5", "WIDE", 10)
    yield from challenge_rows("the same, in a random order", "SHUFFLED", 10)
    yield extended_row(
        "8 heroes, 4 rounds of `4d6kh3`", ["4d6kh3"] * 8, "[(8, d(6).highest(4, 3))]", 12, 4, 10
    )
    yield extended_row("50 heroes, 4 rounds of `d20+3`", ["d20+3"] * 50, "[(50, d(20) + 3)]", 13, 4, 10)
    five, peer_five = [f"d20+{n}" for n in range(1, 6)], "[(1, d(20) + n) for n in range(1, 6)]"
    yield extended_row("5 heroes, 3 rounds of `d20+1` to `d20+5`", five, peer_five, 13, 3, 2)
    for wins in (12, 100) if slow else (12,):
        chain = f"[odds.chain(Fraction(3, 5), wins={wins}).win]"
        yield beside(f"chain of {wins} wins", chain, "`Die.map`", f"chain({wins})", 2)
    yield team_row(FOUR, 2, 0.1)
    yield Row(
        "then the slowest roll of 20 such challenges, in any order",
        slowest_roll(FOUR, 2, 20),
        goal_seconds=0.01,
    )
    yield team_row(SIX, 6, 2)
    yield Row(
        "then the slowest roll of 5 such challenges, in any order", slowest_roll(SIX, 6, 5), goal_seconds=0.1
    )
    yield chart_command()
    yield team_command(FOUR, 2, None, None)
    yield team_command(SIX, 6, 2, 500)
