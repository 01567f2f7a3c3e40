"""What has a numbered section in a gamebook, and which number."""

from collections.abc import Iterator
from hashlib import sha256

from msgspec import Struct

from derring.game import Choices, Game, Way
from derring.rules import chains, conditions, effects, hazards
from derring.text import printable


class Reply(Struct, frozen=True):
    """What follows a choice, kept apart so that it isn't read before choosing."""

    scene: str
    choice: int


class ChoicesOf(Struct, frozen=True):
    """A scene's choices, where a reader can come back to them without entering the scene again."""

    scene: str


class Shown(Struct, frozen=True):
    """A person or a handout."""

    name: str


# A scene goes by its name, and the end of a chain by its name and whether it was won.
Place = str | tuple[str, bool] | Reply | ChoicesOf | Shown


def numbers(game: Game) -> dict[Place, int]:
    """The start is 1. The rest are shuffled by a hash, so that every printing of a game agrees."""
    ends = list(_chain_ends(game))
    shuffled: list[Place] = [*game.scenes, *ends, *_replies(game), *_shown(game, ends)]
    shuffled.sort(key=lambda place: (place != game.start, _hashed(game, place)))
    remembered = visits_asked_about(game)
    places: list[Place] = []
    for place in shuffled:
        places.append(place)
        if isinstance(place, str) and _choices_stand_apart(game, place, place in remembered):
            places.append(ChoicesOf(place))
    return {place: number for number, place in enumerate(places, 1)}


def visits_asked_about(game: Game) -> set[str]:
    asked = [each for gate in game.gates() for each in conditions.of_gate(gate)]
    asked += (each for setup in game.scene_setups() for each in conditions.of_setup(setup))
    return {name for each in asked for kind, name in each.mentions() if kind == "scene"}


def stays(way: Way) -> bool:
    """Whether a choice returns to the choices, at once or by way of another scene."""
    return way.go is None and not way.back


def _choices_stand_apart(game: Game, name: str, is_remembered: bool) -> bool:
    scene = game.scenes[name]
    if not isinstance(scene.body, Choices):
        return False
    has_opening = scene.passages or scene.haven or scene.effects or is_remembered or chains.won_at(game, name)
    return bool(has_opening) and any(stays(way) and (way.reply or way.via) for way in scene.ways)


def _chain_ends(game: Game) -> Iterator[tuple[str, bool]]:
    related = {name for setup in game.scene_setups() for name in setup.chains}
    for name, chain in game.chains.items():
        if name in related or chain.objective.reach is not None or chain.objective.text:
            yield name, True
        if name in related:
            yield name, False


def _replies(game: Game) -> Iterator[Reply]:
    for name, scene in game.scenes.items():
        for place, way in enumerate(scene.ways):
            if way.reply and not hazards.is_barred(game, way):
                yield Reply(name, place)


def _shown(game: Game, chain_ends: list[tuple[str, bool]]) -> list[Shown]:
    written = [(game.chains[name].win if won else game.chains[name].loss).effects for name, won in chain_ends]
    for scene in game.scenes.values():
        written += [scene.effects, *(way.effects for way in scene.ways if not hazards.is_barred(game, way))]
    names = dict.fromkeys(name for each in written for name in effects.names_in(each, effects.Show))
    return [Shown(name) for name in names]


def _hashed(game: Game, place: Place) -> bytes:
    """It goes by the names as typed, without the marks that keep their direction."""
    match place:
        case str():
            typed = printable(place)
        case Reply(scene, choice):
            typed = f"{printable(scene)}\n{choice}"
        case Shown(name) | ChoicesOf(name):
            typed = f"\n{printable(name)}"
        case (chain, won):
            typed = str((printable(chain), won))
    return sha256(f"{printable(game.title)}{typed}".encode()).digest()
