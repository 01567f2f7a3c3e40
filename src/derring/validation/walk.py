"""The parts of a game, and the names that they use, each with its path."""

from collections.abc import Iterable, Iterator

from derring.game import (
    Chain,
    ChallengeBody,
    ChallengeSetup,
    Effects,
    Game,
    Gate,
    Go,
    Passage,
    Price,
    ReadyMade,
    Scene,
    Setup,
    Status,
    Way,
    WrittenCondition,
)
from derring.rules import conditions, effects
from derring.validation.fault import Path

# Each kind of name that must be declared, and its keys in a file, which are its fields in a `Game` too.
SECTIONS = {
    "scene": ("scenes",),
    "status": ("statuses",),
    "counter": ("counters",),
    "hazard": ("hazards",),
    "chain": ("chains",),
    "exhibit": ("people", "handouts"),
}

Piece = Scene | Passage | Way | Setup | Status | Chain | ReadyMade
# A name: the path of the key that it stands under, what it is the name of, and the name itself.
Use = tuple[Path, str, str]


def pieces(game: Game) -> Iterator[tuple[Path, Piece]]:
    for name, status in game.statuses.items():
        yield ("statuses", name), status
    for name, chain in game.chains.items():
        yield from pieces_of_chain(name, chain)
    for name, ready in game.challenges.items():
        yield ("challenges", name), ready
        yield ("challenges", name, key_of(ready.setup)), ready.setup
        yield ("challenges", name, "win"), ready.win
        yield ("challenges", name, "loss"), ready.loss
    for name, trade in game.trades.items():
        yield ("trades", name), trade.way
    for name, scene in game.scenes.items():
        yield from _pieces_of_scene(("scenes", name), scene)


def pieces_of_chain(name: str, chain: Chain) -> Iterator[tuple[Path, Piece]]:
    yield ("chains", name), chain
    yield ("chains", name, "win"), chain.win
    yield ("chains", name, "loss"), chain.loss


def _pieces_of_scene(path: Path, scene: Scene) -> Iterator[tuple[Path, Piece]]:
    yield path, scene
    for place, passage in enumerate(scene.passages):
        yield (*path, "text", place), passage
    if isinstance(scene.body, ChallengeBody):
        yield (*path, key_of(scene.body.setup)), scene.body.setup
        for result, way in scene.body.outcomes.items():
            yield (*path, result), way
    elif isinstance(scene.body, Go):
        yield path, scene.ways[0]
    else:
        for place, way in enumerate(scene.ways):
            yield (*path, type(scene.body).__name__.lower(), place), way


def is_choice(path: Path) -> bool:
    """Whether the path leads to a choice, or into one."""
    return path[0] == "scenes" and path[2:3] == ("choices",)


def key_of(setup: Setup) -> str:
    return "challenge" if isinstance(setup, ChallengeSetup) else "extended"


def uses(game: Game) -> list[Use]:
    found = uses_in_setting(game)
    for path, piece in pieces(game):
        found += uses_in(path, piece)
    return found


def uses_in_setting(game: Game) -> list[Use]:
    """Those that are in none of the pieces."""
    found = things_carried(game)
    for name, hazard in game.hazards.items():
        found += _each(("hazards", name, "protection"), "thing", hazard.protection)
    return found + _each(("start",), "scene", [game.start])


def things_carried(game: Game) -> list[Use]:
    return [(("heroes", hero.name, "has"), "thing", thing) for hero in game.heroes for thing in hero.has]


def uses_in(path: Path, piece: Piece) -> list[Use]:
    match piece:
        case Way():
            found = _in_effects(path, piece.effects) + _in_gate(path, piece.gate)
            if piece.go is not None:
                found.append(((*path, "go"), "scene", piece.go))
            if piece.via is not None:
                found.append(((*path, "via"), "scene", piece.via))
            return found + _in_price(path, piece.cost) if piece.cost else found
        case Passage():
            return _in_gate(path, piece.gate)
        case Scene():
            return _in_effects(path, piece.effects) + _each((*path, "hazard"), "hazard", piece.hazards)
        case Setup():
            return [
                *_each((*path, "traits"), "trait", piece.traits),
                *_in_conditions((*path, "advantage"), piece.advantage),
                *_in_conditions((*path, "disadvantage"), piece.disadvantage),
                *_each((*path, "chain"), "chain", piece.chains),
                *_each((*path[:-1], "hazard"), "hazard", piece.hazards),
            ]
        case ReadyMade():
            return _in_gate(path, piece.gate) + _in_price(path, piece.cost)
        case Status():
            return [
                *_each((*path, "traits"), "trait", piece.traits),
                *_each((*path, "remedy"), "thing", piece.remedies),
                *_each((*path, "chain"), "chain", [piece.chain]),
            ]
        case Chain():
            return [
                *_each((*path, "objective", "beat"), "scene", piece.objective.beat),
                *_each((*path, "objective", "reach"), "scene", [piece.objective.reach]),
            ]


def _in_effects(path: Path, written: Effects) -> list[Use]:
    if not written:
        return []
    by_key = effects.by_key(written).items()
    return [((*path, key), kind, name) for key, effect in by_key for kind, name in effect.mentions()]


def _in_price(path: Path, price: Price) -> list[Use]:
    return [((*path, "cost"), "counter", name) for name, _ in price]


def _in_gate(path: Path, gate: Gate) -> list[Use]:
    if not gate.needs and not gate.unless:
        return []
    return _in_conditions((*path, "needs"), gate.needs) + _in_conditions((*path, "unless"), gate.unless)


def _in_conditions(path: Path, written: Iterable[WrittenCondition]) -> list[Use]:
    return [(path, kind, name) for each in written for kind, name in conditions.read(each).mentions()]


def _each(path: Path, kind: str, names: Iterable[str | None]) -> list[Use]:
    return [(path, kind, name) for name in names if name is not None]
