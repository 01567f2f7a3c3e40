"""Which table answers for a challenge, and which are held for later.

The first that is little enough work: one hero's fractions, an exact `Team`, a `LargeTeam`, or an exact `Team`
with fewer talents.
"""

from operator import le
from typing import TYPE_CHECKING

from derring.errors import TooLarge
from derring.game import Rules
from derring.probability import rolls, solo, work
from derring.probability.caches import Newest, remembered
from derring.probability.points import Chance, Point, Size, Table, chance_at
from derring.rules.challenge import Challenge

if TYPE_CHECKING:
    from derring.probability.large_team import LargeTeam
    from derring.probability.team import Openings, Team

# A table that gives only a lower bound is worth less of a wait.
MOST_STEPS_FOR_A_BOUND = 6_000_000
_LARGEST_POOL_IN_A_BOUND = 50
MOST_STEPS_FOR_GUESSES = 32_000_000
# What a roll may wait for, to go from guesses to an exact table.
MOST_STEPS_IN_PLAY = 600_000
_SHARE_FOR_THE_SAME_GUESSES = 0.75
_USUAL = Rules()

_TEAMS: "Newest[Team]" = Newest(megabytes=200, size=lambda team: team.nbytes)
# These are small, so they outlast their tables, and an adventure with many teams fills few twice.
_OPENINGS: "Newest[Openings]" = Newest(megabytes=16, size=lambda openings: openings.table.nbytes)
_LARGE_TEAMS: "Newest[LargeTeam]" = Newest(megabytes=100, size=lambda team: team.nbytes)


def steps(size: Size) -> float:
    if work.is_quick_alone(*size):
        return work.for_one_hero(size.pools[0], size.talents[0], size.inertia, size.momentum)
    return work.for_guesses(*size) if is_large(size) else work.for_a_team(*_countable(size))


def table(size: Size) -> Table:
    if work.is_quick_alone(*size):
        return solo.table(size.pools[0], size.talents[0], size.inertia, size.momentum)
    return _large_team(size) if is_large(size) else _team(_countable(size))


def in_play(size: Size) -> Table:
    """A challenge goes on with the table that it began with, while that is held and is good enough."""
    if not work.is_quick_alone(*size):
        for team in _TEAMS.held.values():
            if _covers(team.size, size):
                return team
        for large in _LARGE_TEAMS.held.values():
            if _covers(large.size, size) and _still_serves(large, size):
                return large
    return table(size)


def opening(size: Size) -> Chance:
    openings = _OPENINGS.held.get((size.pools, size.talents))
    if openings and _covers(openings.size, size):
        return openings.chance(size.inertia, size.momentum)
    return chance_at(table(size), Point(*size))


@remembered(4096)
def is_large(size: Size) -> bool:
    """Whether its odds come from guesses, which can't follow a rule that makes inertia rise."""
    return (
        any(size.talents)
        and work.for_a_team(*size) > work.MOST_STEPS
        and work.for_guesses(*size) <= MOST_STEPS_FOR_GUESSES
        and not rolls.can_rise(size.pools)
    )


def _covers(held: Size, size: Size) -> bool:
    return (
        held.pools == size.pools
        and size.inertia <= held.inertia
        and size.momentum <= held.momentum
        and all(map(le, size.talents, held.talents))
    )


def _still_serves(large: "LargeTeam", size: Size) -> bool:
    """Guesses get rougher as the talents that they were made for are spent."""
    left = sum(size.talents) / sum(large.size.talents)
    if is_large(size):
        return left >= _SHARE_FOR_THE_SAME_GUESSES or large.is_steady_at(size)
    # With no talent spent, this is more likely the start of an easier challenge.
    return left < 1 and work.for_a_team(*size) > MOST_STEPS_IN_PLAY and large.is_steady_at(size)


def _at_least_the_hardest(size: Size) -> Size:
    hardest = Challenge.opening(_USUAL.hardest, _USUAL.momentum, len(size.pools))
    inertia, momentum = max(size.inertia, hardest.inertia), max(size.momentum, hardest.momentum)
    return size._replace(inertia=inertia, momentum=momentum)


def _large_team(size: Size) -> "LargeTeam":
    """The one made for just these talents. Its guesses are the same however far they reach."""
    from derring.probability.large_team import LargeTeam

    key = size.pools, size.talents
    held = _LARGE_TEAMS.held.get(key)
    if not held or not _covers(held.size, size):
        larger = _at_least_the_hardest(size)
        held = LargeTeam(larger if work.for_guesses(*larger) <= work.MOST_STEPS else size)
    return _LARGE_TEAMS.keep(key, held)


def _countable(size: Size) -> Size:
    """With all the talents or, failing that, fewer. Each one left out comes from a hero with the most."""
    if work.for_a_team(*size) <= work.MOST_STEPS:
        return size
    pools, talents, inertia, momentum = size
    counts = [
        count if pool <= _LARGEST_POOL_IN_A_BOUND else 0 for pool, count in zip(pools, talents, strict=True)
    ]
    if work.for_a_team(pools, counts, inertia, momentum) > work.MOST_STEPS:
        # Cutting for the hardest usual challenge lets one table serve every difficulty.
        *_, inertia, momentum = _at_least_the_hardest(size)
        while any(counts) and work.for_a_team(pools, counts, inertia, momentum) > MOST_STEPS_FOR_A_BOUND:
            counts[counts.index(max(counts))] -= 1
    size = size._replace(talents=tuple(counts))
    if work.for_a_team(*size) > work.MOST_STEPS:
        raise TooLarge(
            f"These odds are too large to work out, even in decimals: the limit is {work.MOST_STEPS:,} steps"
            " of work. Try smaller numbers."
        )
    return size


def _team(size: Size) -> "Team":
    from derring.probability.team import Team

    key = size.pools, size.talents
    held = _TEAMS.held.get(key)
    if held and _covers(held.size, size):
        return _TEAMS.keep(key, held)
    before = _OPENINGS.held.get(key)
    goes_further = before is None or not _covers(before.size, size)
    if before and goes_further:
        # A team that is asked about a second difficulty will likely be asked about the rest.
        larger = _at_least_the_hardest(size)
        if work.for_a_team(*larger) <= work.MOST_STEPS:
            size = larger
    filled = Team(size)
    if goes_further:
        _OPENINGS.keep(key, filled.openings)
    return _TEAMS.keep(key, filled)
