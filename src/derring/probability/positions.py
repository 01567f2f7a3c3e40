"""The odds of a challenge in play, from any point in a round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from math import isclose

from derring.errors import DerringError
from derring.probability import inputs, rolls, tables
from derring.probability.caches import remembered
from derring.probability.challenges import ChallengeOdds
from derring.probability.numbers import TIE
from derring.probability.points import Chance, Option, Point, Size, Way, chance_at
from derring.rules.challenge import Challenge


@dataclass(frozen=True, slots=True)
class Position:
    """Heroes go by their place in `pools`, and `talents` are the ones unspent.

    `rolled` are done for this round, and `challenge` has taken their nets. `deciding` holds the faces of
    heroes who have rolled and may yet spend a talent, which it hasn't. They decide first, and then the
    rest roll, both in party order.
    """

    pools: tuple[int, ...]
    talents: tuple[int, ...]
    challenge: Challenge
    rolled: frozenset[int] = frozenset()
    deciding: Mapping[int, tuple[int, ...]] = field(default_factory=dict)


def from_position(position: Position) -> ChallengeOdds[float]:
    """The odds with the best play from here. `rounds` counts the one under way."""
    point = _point(position)
    win, loss, at_least = _chance(point)
    return ChallengeOdds(win, partial(_rounds, point), loss, at_least)


def talent_options(position: Position, hero: int) -> dict[Option, float]:
    """The chance to win with each option open to a deciding hero, should they decide now.

    "keep" comes first and equal chances are exactly equal, so `max` never spends a talent for nothing.
    """
    if hero not in position.deciding:
        raise DerringError(f"Place {hero} isn't among those deciding.")
    return {option: chance.win for option, chance in _options(_point(position, first=hero)).items()}


def quick_option(position: Position, hero: int, opening: Position) -> Option:
    """What to do, for those who need no chances. It goes by the table that the challenge opened with."""
    now, full = position.challenge, opening.challenge
    size = Size(
        opening.pools, opening.talents, max(now.inertia, full.inertia), max(now.momentum, full.momentum)
    )
    return _quick_option(_point(position, first=hero), size)


def _point(position: Position, first: int | None = None) -> Point:
    deciding = [(hero, rolls.alike(faces)) for hero, faces in position.deciding.items()]
    deciding.sort(key=lambda each: (each[0] != first, each[0]))
    heroes, standing = (tuple(position.pools), tuple(position.talents)), position.challenge
    return Point(*heroes, standing.inertia, standing.momentum, frozenset(position.rolled), tuple(deciding))


def _checked(point: Point) -> Point:
    """In the last round, talents past the one that each hero can spend are left out."""
    inputs.check_challenge(*point.size)
    if rolls.result(point.inertia, point.momentum) and not rolls.can_rise(point.pools):
        return point._replace(talents=tuple(min(count, 1) for count in point.talents))
    return point


@remembered(32_768)
def _chance(point: Point) -> Chance:
    if point.deciding:
        options = _options(point)
        return options[_best(options)]
    point = _checked(point)
    return chance_at(tables.in_play(point.size), point)


@remembered(32_768)
def _options(point: Point) -> dict[Option, Chance]:
    point, ways = _decided(point)
    return _with_ties(tables.in_play(point.size).chances(point, ways))


@remembered(32_768)
def _quick_option(point: Point, opening: Size) -> Option:
    point, ways = _decided(point)
    return _best(_with_ties(tables.table(opening).guesses(point, ways)))


def _rounds(point: Point) -> float:
    if point.deciding:
        best = _best(_options(point))
        point, ways = _decided(point)
        way = ways[best]
    else:
        point = _checked(point)
        way = point.as_it_is
    return tables.in_play(point.size).rounds(point, way)


def _decided(point: Point) -> tuple[Point, dict[Option, Way]]:
    """The point once the first hero has decided, but for what each option does."""
    point = _checked(point)
    hero, faces = point.deciding[0]
    inputs.require("A place in the team", hero, range(len(point.pools)))
    roll, talents = rolls.kind_of(faces), point.talents
    ways: dict[Option, Way] = {"keep": Way(talents, {roll.kept: 1})}
    if talents[hero]:
        fewer = (*talents[:hero], talents[hero] - 1, *talents[hero + 1 :])
        ways.update({use: Way(fewer, spread) for use, spread in roll.uses.items()})
    return point._replace(rolled=point.rolled | {hero}, deciding=point.deciding[1:]), ways


def _best(options: Mapping[Option, Chance]) -> Option:
    return max(options, key=lambda option: (options[option].win, -options[option].loss))


def _with_ties(options: Mapping[Option, Chance]) -> dict[Option, Chance]:
    best = options[_best(options)]
    return {option: best if _is_tie(chance, best) else chance for option, chance in options.items()}


def _is_tie(one: Chance, other: Chance) -> bool:
    return isclose(one.win, other.win, rel_tol=TIE) and isclose(one.loss, other.loss, rel_tol=TIE)
