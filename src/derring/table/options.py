"""What is open to the party and to each hero at a table as it stands. `moves` makes actions of these."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from derring.game import ChallengeBody, Choices, Hero, Way
from derring.rules import advantage, extended, statuses, talents, teams, ways
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended
from derring.table.state import State
from derring.text import fold, listed

# What the solver calls a decision: a choice's place in its scene, who is sent, or a remedy.
# Going on, and rolling an amount, are None.
DecisionKey = int | tuple[int, ...] | statuses.Remedy | None

# How often each choice is the default, in turn, before that is taken to be leading nowhere.
_ROUNDS_IN_TURN = 25


class Choice(NamedTuple):
    place: int
    way: Way
    barred: bool


def choices(state: State) -> list[Choice]:
    """The choices to show: the open ones, then any that a hazard or a price bars. They count from 1."""
    if state.scene is None or state.owed or state.stop not in ("choice", "dead end"):
        return []
    body = state.game.scenes[state.scene].body
    if not isinstance(body, Choices):
        return []
    shown = [
        Choice(place, way, barred=ways.is_barred(state, way))
        for place, way in enumerate(body.ways)
        if ways.is_offered(state, way)
    ]
    return sorted(shown, key=lambda choice: choice.barred)


def way_at(state: State, place: int) -> Way:
    """The choice at this place in the present scene."""
    body = None if state.scene is None else state.game.scenes[state.scene].body
    assert isinstance(body, Choices)
    return body.ways[place]


def choice_text(state: State, place: int) -> str:
    assert state.scene is not None
    return state.filled(way_at(state, place).text, state.visited[state.scene].draw, "choice", place)


def times_taken(state: State, place: int) -> int:
    return state.taken.get((state.scene or "", place), 0)


def _stays(way: Way) -> bool:
    return way.first_scene is None and not way.back


def default_choice(state: State) -> int | None:
    """The number of the open choice taken least, so that taking defaults doesn't go in circles."""
    places = {number: each.place for number, each in enumerate(choices(state), 1) if not each.barred}
    places = {number: place for number, place in places.items() if not is_idle(state, place)} or places
    taken = {number: times_taken(state, place) for number, place in places.items()}
    staying = [number for number, place in places.items() if _stays(way_at(state, place))]
    # Buying a thing again would eat the savings for a way on.
    bought = [number for number in staying if taken[number] and way_at(state, places[number]).cost]
    fresh = [number for number in taken if number not in bought] or bought
    if staying and min(taken[number] for number in fresh) >= _ROUNDS_IN_TURN:
        # Taken in turn, choices can undo each other for ever. Taken at random, they can't.
        return Random(sum(taken.values())).choice(list(taken))
    return min(fresh, key=taken.__getitem__, default=None)


def is_idle(state: State, place: int) -> bool:
    """A choice that has been heard out: it stays where it is, and taking it again would change nothing."""
    way = way_at(state, place)
    if not _stays(way) or not times_taken(state, place):
        return False
    after = state.copy()
    ways.take(after, replace(way, text=""))
    return not after.emitted


def challenge_body(state: State) -> ChallengeBody | None:
    body = None if state.scene is None else state.game.scenes[state.scene].body
    return body if isinstance(body, ChallengeBody) else None


def groups(state: State) -> list[tuple[int, ...]]:
    """Who may take on the scene's challenge, while the table is waiting to hear."""
    body = challenge_body(state)
    if body is None or state.owed or state.stop != "participants":
        return []
    return teams.groups(state, body.setup)


def remedies(state: State) -> list[statuses.Remedy]:
    if state.stop in ("dice", "onward", "ring", "dead end"):
        return []
    rolling = [hero for each in state.challenges.values() if each.started for hero in each.participants]
    return statuses.remedies(state, rolling)


def title_among(state: State, challenge: AnyOpen) -> str:
    """Its title, and who is in it if another open challenge has the same one."""
    others = (each for each in state.challenges.values() if each.id != challenge.id)
    if any(fold(each.title) == fold(challenge.title) for each in others):
        return f"{challenge.title} ({listed(state.heroes[hero].name for hero in challenge.participants)})"
    return challenge.title


def talents_left(state: State, challenge: OpenChallenge, hero: int) -> list[str]:
    return talents.unspent(state.game, state.heroes[hero], challenge.spent.get(hero, ()))


def trait_names(state: State) -> list[str]:
    """The game's traits, and any others that heroes have."""
    owned = (trait for hero in state.heroes for trait in hero.traits)
    return list(dict.fromkeys([*state.game.trait_names(), *owned]))


def part(state: State, replacing: int | None) -> Hero:
    """The sheet that a new hero starts from: that of the hero whose place they take, or a blank one."""
    return Hero("") if replacing is None else state.heroes[replacing]


def traits_left(state: State, challenge: OpenExtended, hero: int) -> list[str | None]:
    used, allowed = challenge.used.get(hero, ()), challenge.allowed.get(hero, ())
    return extended.traits_left(state.heroes[hero], challenge.setup, used, allowed)


def traits_to_roll(state: State, challenge: OpenExtended, hero: int) -> list[str | None]:
    refused = challenge.refused.get(hero, ())
    return [trait for trait in traits_left(state, challenge, hero) if trait not in refused]


def check_footings(state: State, challenge: OpenExtended, hero: int) -> list[advantage.Footing]:
    """How the hero stands with each trait that they may roll now, highest first."""
    traits = traits_to_roll(state, challenge, hero)
    footings = [advantage.footing(state, hero, challenge.setup, trait) for trait in traits]
    return sorted(footings, key=lambda footing: -footing.check_rating)


def may_propose(state: State, challenge: OpenExtended) -> bool:
    return state.settings.gm and challenge.setup.mixed


def is_stalled(state: State, challenge: OpenExtended) -> bool:
    """Nobody has a trait left."""
    return not any(traits_left(state, challenge, hero) for hero in challenge.participants)
