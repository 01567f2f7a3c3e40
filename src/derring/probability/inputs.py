"""The numbers that odds can be asked about."""

from derring.errors import DerringError, TooLarge
from derring.game import limits

POOL = range(1, limits.BASE_DICE[-1] + limits.RATING[-1] + limits.ADVANTAGE_DICE[-1] + 1)
INERTIA = range(1, limits.DIFFICULTY[-1] * limits.TEAM[-1] + 1)
MOMENTUM = range(1, limits.MOMENTUM[-1] * limits.TEAM[-1] + 1)
PARTICIPANTS = range(1, 1001)


def require(name: str, number: object, allowed: range) -> None:
    if not isinstance(number, int) or number not in allowed:
        error = TooLarge if isinstance(number, int) and number > allowed[-1] else DerringError
        raise error(f"{name} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {number!r}.")


def check_challenge(pools: tuple[int, ...], talents: tuple[int, ...], inertia: int, momentum: int) -> None:
    require("The size of a team", len(pools), limits.TEAM)
    if len(talents) != len(pools):
        raise DerringError(f"Give a count of talents for each of the {len(pools)} pools, not {len(talents)}.")
    for pool, count in zip(pools, talents, strict=True):
        check_hero(pool, count)
    check_standing(inertia, momentum)


def check_hero(pool: int, talents: int) -> None:
    require("A pool", pool, POOL)
    require("A count of talents", talents, limits.TALENTS)


def check_standing(inertia: int, momentum: int) -> None:
    require("Inertia", inertia, INERTIA)
    require("Momentum", momentum, MOMENTUM)
