"""What a hero starts with who joins an adventure late, or who takes over another's part."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from derring.game import Game, Hero
from derring.game.words import Words
from derring.rules.party import Party


class Inheritance(NamedTuple):
    things: list[str]
    hazards: list[str]
    # Those of the hazards that outlast the scene, since a GM has put everybody in them.
    gm_hazards: list[str]


def inheritance(party: Party, others: Sequence[int], things: Iterable[str]) -> Inheritance:
    """What the story has given to all the `others`, it would have given to the newcomer.

    `things` are the ones to ask about, since a party can't list what it holds.
    """
    hazards = [
        name for name in party.hazards(others[0]) if all(name in party.hazards(hero) for hero in others)
    ]
    return Inheritance(
        [thing for thing in things if all(party.has(hero, thing) for hero in others)],
        hazards,
        [name for name in hazards if all(name in party.gm_hazards(hero) for hero in others)],
    )


def stand_in(part: Hero) -> Hero:
    """Somebody else in this part keeps its numbers, and has a description and talents of their own."""
    return replace(part, text="", picture="", talents=())


def what_they_inherit(game: Game, w: Words) -> str:
    in_hazards = f", and in each {w.hazard} that they are all in" if game.rules.uses("hazards") else ""
    things = "each thing that all those present have"
    return f"{w.A_hero} who joins an adventure late starts with {things}{in_hazards}."
