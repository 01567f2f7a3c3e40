"""Heroes, levels and experience."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from derring.game import Game, Hero, limits
from derring.game.words import Words, a
from derring.rules.wording import escaped
from derring.text import find, fold, listed

STARTING_RATINGS = (3, 2, 1)
EXPERIENCE_FOR_A_LOSS = 1
LEVEL_COST = 5


def level_dice(level: int) -> int:
    return (level + 1) // 2


def level_talents(level: int) -> int:
    return level // 2 + 1


def base_dice(hero: Hero) -> int:
    if hero.base_dice is not None:
        return hero.base_dice
    return min(max(0, level_dice(hero.level) + hero.extra_dice), limits.BASE_DICE[-1])


def with_base_dice(hero: Hero, dice: int) -> Hero:
    """As a GM corrects them, so that they still rise with level."""
    return replace(hero, base_dice=None, extra_dice=dice - level_dice(hero.level))


def rating(hero: Hero, trait: str | None) -> int:
    """A trait that a hero lacks is rated 0."""
    return 0 if trait is None else hero.traits.get(trait, 0)


def levelled(level: int, experience: int, *, in_adventure: bool = False) -> tuple[int, int]:
    """The level that this experience buys now, and the points that carry over."""
    gained = 0 if in_adventure else min(experience // LEVEL_COST, limits.LEVEL[-1] - level)
    return level + gained, experience - gained * LEVEL_COST


def when_levels_come(w: Words) -> str:
    return f"A new {w.level} comes at once or, in a written adventure, when the story ends."


def when_a_reader_levels(w: Words) -> str:
    return f"Note {w.experience} as you go, and spend it when the story is over."


def earned(game: Game, w: Words, level: int, experience: int) -> str:
    """`Experience 3 of 5`. It can pass a level's cost: at the top level, and before an adventure's end."""
    if not game.rules.uses("levels"):
        return ""
    so_far = f"{w.Experience} {experience}"
    if level == limits.LEVEL[-1]:
        return so_far
    due, _ = levelled(level, experience)
    if due == level:
        return f"{so_far} of {LEVEL_COST}"
    return f"{so_far}, enough for {w.count(due - level, 'level')} when the story ends"


def talents_to_name(game: Game, hero: Hero) -> int:
    """How many more talents the hero's level allows."""
    return max(0, talents_allowed(game, hero) - len(hero.talents))


def talents_allowed(game: Game, part: Hero) -> int:
    """For somebody who plays this part, which may have been written with more than its level's."""
    return max(len(part.talents), level_talents(part.level)) if game.rules.uses("talents") else 0


def ratings_to_share(traits: Sequence[str], part: Hero) -> list[int]:
    """What a player shares out among these traits, highest first: the part's own, or else the usual."""
    own = sorted((rating for rating in part.traits.values() if rating), reverse=True)
    return own or list(STARTING_RATINGS[: len(traits)])


def is_fair(game: Game, made: Hero, part: Hero, traits: Sequence[str]) -> bool:
    """Whether a player's own hero has this part's ratings, among these traits, and no extra talent."""
    ratings = sorted((rating for rating in made.traits.values() if rating), reverse=True)
    return (
        ratings == ratings_to_share(traits, part)
        and all(find(trait, traits) for trait in made.traits)
        and len(made.talents) <= talents_allowed(game, part)
    )


def fault_in_name(w: Words, name: str) -> str | None:
    """In the journal, the notes and rolls of a hero with the GM's name would pass for the GM's."""
    bare, *terms = (fold(each).removeprefix("the ") for each in (name, w.gm, "GM"))
    if bare in terms:
        return f'"{name}" would be taken for {w.the_gm}, so {w.the_hero} needs another name.'
    return None


def _levels_that_raise(figure: Callable[[int], int]) -> str:
    return listed(str(level) for level in limits.LEVEL[1:] if figure(level) > figure(level - 1))


def explained(game: Game, w: Words) -> list[str]:
    traits = game.trait_names()
    ratings = ratings_to_share(traits, Hero(""))
    rated = "them" if len(traits) == len(ratings) else f"any {len(ratings)} of them"
    return [
        f"Each player speaks for one {w.hero}. {w.The_gm} speaks for the rest of the world, and calls for "
        "dice when the outcome is in doubt and matters.",
        f"{w.A_hero} is described by **{w.traits}**, each with a rating. This game has "
        f"{listed(map(escaped, traits))}. For a new {w.hero}, give {rated} the ratings "
        f"{listed(map(str, ratings))}, as you like. {w.A_trait} that isn’t on your sheet is rated 0.",
        *_growth(game, w),
    ]


def _growth(game: Game, w: Words) -> list[str]:
    first, base_die = limits.LEVEL[0], w.one("base dice")
    at_first = f"{level_dice(first)} **{base_die}**"
    gains = f"{a(base_die)} at {w.levels} {_levels_that_raise(level_dice)}"
    if game.rules.uses("talents"):
        at_first += f" and {w.count(level_talents(first), 'talent')}"
        gains += f", and {w.a_talent} at {w.levels} {_levels_that_raise(level_talents)}"
    if not game.rules.uses("levels"):
        return [f"A new {w.hero} has {at_first}."]
    return [
        f"A new {w.hero} is at **{w.level}** {first}, with {at_first}. You gain {gains}.",
        f"You learn by losing. {in_brief(w)} Spare points are kept. {when_levels_come(w)}",
    ]


def in_brief(w: Words) -> str:
    return (
        f"Each {w.hero} who takes part in a lost {w.challenge} marks {EXPERIENCE_FOR_A_LOSS} "
        f"**{w.experience}**. Every {LEVEL_COST} points buy the next {w.level}, up to {limits.LEVEL[-1]}."
    )
