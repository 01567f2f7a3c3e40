"""Advantage and disadvantage, and the pools and checks that they change."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from derring.game import ChallengeSetup, Game, Hero, Setup
from derring.game.words import Words, dice_count
from derring.rules import conditions, hazards, heroes, pools, statuses
from derring.rules.conditions import Condition
from derring.rules.party import Party
from derring.rules.wording import bullets


class Reason(NamedTuple):
    """It gives advantage (1) or disadvantage (-1). Whatever a challenge itself lists counts as a thing."""

    source: Literal["thing", "status", "hazard", "gm"]
    name: str
    sign: int


class Footing(NamedTuple):
    """How a hero stands to roll one trait. A trait of None is an unnamed one, rated 0."""

    trait: str | None
    base: int
    rating: int
    reasons: tuple[Reason, ...]
    # What advantage adds, or disadvantage takes away.
    shift: int

    @property
    def pool(self) -> int:
        return pools.size(self.base, self.rating, self.shift)

    @property
    def check_rating(self) -> int:
        """What `rating` stands for in an extended challenge's check. It may be below 0."""
        return self.rating + self.shift


def shift(game: Game, balance: int) -> int:
    """`balance` is the reasons for, less those against. They cancel one for one, and never stack."""
    if balance == 0:
        return 0
    return game.rules.advantage_dice if balance > 0 else -game.rules.advantage_dice


def is_known_to_players(game: Game, condition: Condition) -> bool:
    """One that names a scene, or something hidden, is the author's own business."""
    return not any(kind == "scene" or name in game.hidden for kind, name in condition.mentions())


def as_reason(game: Game, party: Sequence[Hero], part: Condition) -> str:
    """`rope`, `Wren’s rope` or `silver at 3 or more`. Empty for one that players aren't told of."""
    if not is_known_to_players(game, part):
        return ""
    if isinstance(part, conditions.Comparison):
        is_bare = part.comparison in ("<", ">")
        return f"{part.name} {part.amount()}" if is_bare else f"{part.name} at {part.amount()}"
    if not isinstance(part, conditions.HeroHas):
        return part.as_typed(game)
    if part.hero >= len(party):
        return ""
    name, what = party[part.hero].name, part.what.name
    return f"{name}’s {what}" if isinstance(part.what, conditions.HasThing) else f"{what} on {name}"


def reasons(party: Party, hero: int, setup: Setup, trait: str | None) -> tuple[Reason, ...]:
    game = party.game
    found = []
    for sign, listed in ((1, setup.advantage), (-1, setup.disadvantage)):
        for condition in map(conditions.read, listed):
            holding = [part for part in condition.parts() if part.holds_for(party, hero)]
            if holding:
                # A part with a name comes first, or the lack of one would show that a hidden part holds.
                names = (as_reason(game, party.heroes, part) for part in holding)
                found.append(Reason("thing", next(filter(None, names), ""), sign))
    for name, status in game.statuses.items():
        if trait in status.traits and party.status(hero, name):
            found.append(Reason("status", name, statuses.sign(status)))
    for name in dict.fromkeys((*party.hazards(hero), *setup.hazards)):
        if not hazards.is_protected(party, hero, name):
            found.append(Reason("hazard", name, -1))
    found += [Reason("gm", name, sign) for name, sign in party.gm_conditions(hero)]
    return tuple(found)


def footing(party: Party, hero: int, setup: Setup, trait: str | None) -> Footing:
    sheet, found = party.heroes[hero], reasons(party, hero, setup, trait)
    balance = sum(reason.sign for reason in found)
    return Footing(
        trait, heroes.base_dice(sheet), heroes.rating(sheet, trait), found, shift(party.game, balance)
    )


def challenge_footing(party: Party, hero: int, setup: ChallengeSetup) -> Footing:
    """The highest rated of the challenge's traits; between equals the larger pool, then the first listed."""
    sheet = party.heroes[hero]
    traits: tuple[str | None, ...] = (*sheet.traits, None) if setup.any_trait else setup.traits
    if len(traits) == 1:
        return footing(party, hero, setup, traits[0])
    ratings = {trait: heroes.rating(sheet, trait) for trait in traits}
    best = max(ratings.values())
    tied = [footing(party, hero, setup, trait) for trait in ratings if ratings[trait] == best]
    return max(tied, key=attrgetter("pool"))


def explained(game: Game, w: Words) -> list[str]:
    rules = game.rules
    return [
        in_brief(game, w),
        "Each of these counts as one reason:",
        bullets(
            f"each help or hindrance that {w.the_challenge} names, such as a thing that you have;",
            f"each {w.buff} or {w.debuff} on {w.the_trait} in use;" if rules.uses("statuses") else "",
            f"each {w.hazard} that you have no protection from;" if rules.uses("hazards") else "",
            f"anything else that {w.the_gm} thinks should count.",
        ),
    ]


def in_brief(game: Game, w: Words) -> str:
    return (
        f"Count the reasons for you and against you. With more for, you have **{w.advantage}**: add "
        f"{dice_count(shift(game, 1))} to your {w.pool}. With more against, you have **{w.disadvantage}**: "
        f"take {-shift(game, -1)} away. A tie gives neither, and the margin doesn’t matter."
    )
