"""Hazards: who is protected from one, and the deadly ones that nobody enters."""

from collections.abc import Sequence

from derring.game import Game, Hazard, Way
from derring.game.words import Words
from derring.rules.party import Party
from derring.rules.wording import defined
from derring.text import listed


def is_protected(party: Party, hero: int, hazard: str) -> bool:
    return any(party.has(hero, thing) for thing in party.game.hazards[hazard].protection)


def deadly_in(game: Game, scene: str) -> list[str]:
    return [name for name in game.scenes[scene].hazards if game.hazards[name].deadly]


def barring(game: Game, way: Way) -> list[str]:
    found = []
    for scene in (way.via, way.go):
        if scene is not None and game.scenes[scene].hazards:
            found += deadly_in(game, scene)
    return found


def is_barred(game: Game, way: Way) -> bool:
    """A deadly hazard can't be entered."""
    return bool(barring(game, way))


def what_it_does(w: Words, hazard: Hazard, protection: Sequence[str]) -> str:
    """`disadvantage without veil or wind ward`. `protection` is as much of that as may be named."""
    if hazard.deadly:
        return "deadly: nobody can enter"
    if not hazard.protection:
        return f"{w.disadvantage} for everybody"
    return f"{w.disadvantage} without {listed(protection, 'or') or 'protection'}"


def explained(game: Game, w: Words) -> list[str]:
    return [
        f"{defined(w.A_hazard)} is a place that works against you for as long as you stay. Each lists the "
        "gear or abilities that protect from it, and any one will do.",
        in_brief(w),
    ]


def in_brief(w: Words) -> str:
    return (
        f"Without protection, each {w.hazard} counts towards {w.disadvantage} on every roll that you make "
        "there. A **deadly** one can’t be entered."
    )
