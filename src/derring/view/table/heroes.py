"""A hero's sheet, as a seat sees it."""

from msgspec import Struct

from derring.game import StatusKind
from derring.rules import amounts, hazards, heroes, statuses
from derring.view import describe
from derring.view.seat import Seat


class StatusView(Struct, frozen=True):
    name: str
    kind: StatusKind
    about: str
    # Challenges left, if it is counted.
    left: int | None


class HazardView(Struct, frozen=True):
    name: str
    about: str
    protected: bool


class HeroView(Struct, frozen=True):
    place: int
    name: str
    text: str
    level: int
    experience: int
    level_cost: int
    # The same in words, such as "Experience 3 of 5". It is empty in a game without levels.
    earned: str
    base_dice: int
    traits: dict[str, int]
    talents: tuple[str, ...]
    talents_to_name: int
    # As they read on the sheet, such as "450 credits".
    things: list[str]
    statuses: list[StatusView]
    hazards: list[HazardView]
    # What the GM has added, such as "advantage: high ground".
    conditions: list[str]
    absent: bool
    retired: bool
    has_rolled: bool
    picture: str
    # By each thing's bare name: how many there are, and how it reads.
    amounts: dict[str, int]
    gear: dict[str, str]


def hero_view(seat: Seat, place: int) -> HeroView:
    state, words = seat.state, seat.words
    game, hero, sheet = state.game, state.heroes[place], state.sheets[place]
    things = describe.shown(game, sheet.things)
    gear = {thing: amounts.in_words(thing, sheet.stocks.get(thing)) for thing in things}
    return HeroView(
        place=place,
        name=hero.name,
        text=seat.description(hero.text),
        level=hero.level,
        experience=sheet.experience,
        level_cost=heroes.LEVEL_COST,
        earned=heroes.earned(game, words, hero.level, sheet.experience),
        base_dice=heroes.base_dice(hero),
        traits=hero.traits,
        talents=hero.talents,
        talents_to_name=heroes.talents_to_name(game, hero),
        things=list(gear.values()),
        statuses=[_status(seat, name, count) for name, count in sheet.statuses.items()],
        hazards=[
            HazardView(name, describe.hazard(game, name), hazards.is_protected(state, place, name))
            for name in sheet.hazards
        ],
        conditions=[
            (words.advantage if sign > 0 else words.disadvantage) + (f": {reason}" if reason else "")
            for reason, sign in sheet.conditions
        ],
        absent=sheet.absent,
        retired=sheet.retired,
        has_rolled=sheet.has_rolled,
        picture=hero.picture,
        amounts={thing: state.amount(place, thing) for thing in things},
        gear=gear,
    )


def _status(seat: Seat, name: str, count: int) -> StatusView:
    status = seat.state.game.statuses[name]
    return StatusView(name, status.kind, seat.status(name), count if statuses.lasts(status) else None)
