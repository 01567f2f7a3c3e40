"""What play takes for granted about a game."""

import re
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from derring.errors import DerringError
from derring.game import (
    Chain,
    ChallengeBody,
    ChallengeSetup,
    Effects,
    Game,
    Gate,
    Passage,
    ReadyMade,
    Rules,
    Scene,
    Setup,
    Way,
    limits,
)
from derring.rules import conditions, counters, effects, usual_rolls
from derring.text import listed, nearest
from derring.validation import amounts, detours, names, tables, walk, ways
from derring.validation.fault import Fault, Path, quoted
from derring.validation.walk import Piece, Use

MOST_SCENES = 25_000

_OPEN = Gate()
_ON_AMOUNTS = {key for key, kind in effects.EFFECTS.items() if issubclass(kind, effects.OnAmounts)}


def faults(game: Game) -> Iterator[Fault]:
    if len(game.scenes) > MOST_SCENES:
        yield Fault(("scenes",), f"There are more than {MOST_SCENES:,} scenes, which is the limit.")
    yield from _in_setting(game)
    yield from _in_start(game)
    yield from _in_rulebook(game)
    used, pieces = walk.uses_in_setting(game), list(walk.pieces(game))
    yield from _in_pieces(game, pieces, used)
    yield from ways.shared_onces(pieces)
    yield from detours.faults(game, pieces)
    yield from tables.faults(game)
    for name, notation in game.rolls.items():
        if cause := usual_rolls.fault(name, notation):
            yield Fault(("rolls", name), cause)
    yield from names.shared_by_exhibits(game)
    yield from names.clashes(game, used)
    yield from _into_deadly_hazards(game, used)


def faults_in(game: Game, pieces: Iterable[tuple[Path, Piece]]) -> Iterator[Fault]:
    """For what a GM has made up at a table."""
    return _in_pieces(game, pieces, [])


def _in_pieces(game: Game, pieces: Iterable[tuple[Path, Piece]], used: list[Use]) -> Iterator[Fault]:
    """The names that the pieces use are added to `used`, and all of those must be declared."""
    for path, piece in pieces:
        try:
            used += walk.uses_in(path, piece)
        except (msgspec.ValidationError, KeyError, TypeError):
            yield Fault(path, "An effect or a condition here can't be read.")
            continue
        yield from _in_piece(game, path, piece)
    yield from names.undeclared(game, used)


def _in_piece(game: Game, path: Path, piece: Piece) -> Iterator[Fault]:
    match piece:
        case Way():
            if piece.effects:
                yield from _in_effects(game, path, piece.effects)
            if piece.cost:
                yield from amounts.in_price(game, path, piece.cost)
            if piece.gate != _OPEN:
                yield from _in_conditions(game, path, conditions.of_gate(piece.gate))
            yield from ways.faults(path, piece)
        case Passage() if piece.gate != _OPEN:
            yield from _in_conditions(game, path, conditions.of_gate(piece.gate))
        case Scene():
            if piece.effects:
                yield from _in_effects(game, path, piece.effects)
            if isinstance(piece.body, ChallengeBody):
                yield from _in_outcomes(path, piece.body)
        case Setup():
            yield from _in_setup(game, path, piece)
        case ReadyMade():
            yield from amounts.in_price(game, path, piece.cost)
        case Chain():
            yield from _in_objective(game, str(path[-1]), piece)


def _in_setting(game: Game) -> Iterator[Fault]:
    for key in ("ink", "paper", "accent"):
        if not re.fullmatch("#[0-9a-fA-F]{6}", getattr(game.theme, key)):
            yield Fault(("theme", key), "This colour can't be read.")
    for key, term in game.terms.items():
        if not term.one[:1].strip():
            yield Fault(("terms", key), "This term is empty.")
    for key in ("difficulties", "dcs"):
        if not getattr(game.rules, key):
            yield Fault(("rules", key), "This chart is empty.")
    for name, counter in game.counters.items():
        if counter.start not in counters.values(counter):
            cause = f'This counter starts at {counter.start}, above its "max" of {counter.max}.'
            yield Fault(("counters", name, "start"), cause, "Change one of the two.")
        if counter.clock is not None and counter.clock not in limits.SEGMENTS:
            cause = f"A clock has from {limits.SEGMENTS[0]} to {limits.SEGMENTS[-1]} segments."
            yield Fault(("counters", name, "clock"), cause, 'Change its "max", or remove this.')
    # Reading any dice loads the parser, which would slow the start of every command.
    if game.rules.check != Rules().check:
        from derring import dice

        try:
            dice.validate_check(game.rules.check)
        except DerringError as error:
            yield Fault(("rules", "check"), f'"check" can\'t be rolled. {error}')


def _in_rulebook(game: Game) -> Iterator[Fault]:
    if not game.rulebook:
        return
    from derring.rules import book

    usual = [section.key for section in book.sections(Game(""))]
    in_use = [section.key for section in book.sections(Game("", rules=Rules(without=game.rules.without)))]
    for key in game.rulebook:
        if key not in usual:
            match = nearest(key[:200], usual, likeness=0.55)
            advice = f"Did you mean {quoted(match)}?" if match else f"The sections are {listed(usual)}."
            yield Fault(("rulebook",), f"The rules have no section called {quoted(key)}.", advice, key)
        elif key not in in_use:
            cause = f'The rules have no section on {key}, because "without" under "rules" switches it off.'
            yield Fault(("rulebook",), cause, "Remove this, or switch that part back on.", key)


def _in_start(game: Game) -> Iterator[Fault]:
    if not game.scenes:
        return
    if game.start is None:
        advice = f"It names the first scene. For example, start: {next(iter(game.scenes))}"
        yield Fault(("start",), 'A game with scenes needs "start".', advice)
    most = limits.TEAM[-1]
    if most < len(game.heroes) <= limits.HEROES[-1]:
        cause = f"There are {len(game.heroes)} heroes, and in a game with scenes the limit is {most}."
        yield Fault(("heroes",), cause, name=game.heroes[most].name)
    if not game.heroes:
        advice = "It lists the party. For example, heroes: {Mara: {traits: {body: 3, mind: 2, spirit: 1}}}"
        yield Fault(("heroes",), 'A game with scenes needs "heroes".', advice, rests_on=("heroes",))


def _in_effects(game: Game, path: Path, written: Effects) -> Iterator[Fault]:
    """Outside the scenes, an effect or a challenge may be for a place that only a table has."""
    for key, value in written.items():
        if key in effects.EFFECTS:
            continue
        if key != "to":
            yield Fault(path, f"There is no effect called {quoted(key)}.")
        elif value not in ("party", "participants") and not _are_places(value):
            yield Fault((*path, "to"), "These aren't heroes.")
        elif path[0] == "scenes" and not isinstance(value, str):
            yield from _beyond_the_party(game, path, value)
    if not _ON_AMOUNTS.isdisjoint(written):
        yield from amounts.in_effects(game, path, written)


def _in_conditions(game: Game, path: Path, tests: list[conditions.Condition]) -> Iterator[Fault]:
    places = [part.hero for each in tests for part in each.parts() if isinstance(part, conditions.HeroHas)]
    return _beyond_the_party(game, path, places)


def _are_places(places: Sequence[object]) -> bool:
    return bool(places) and all(place in limits.HEROES for place in places)


def _beyond_the_party(game: Game, path: Path, places: Sequence[object]) -> Iterator[Fault]:
    if places and not all(place in range(max(len(game.parts), len(game.heroes))) for place in places):
        yield Fault(path, "This is about a hero whom the game doesn't have.", rests_on=("heroes",))


def _in_setup(game: Game, path: Path, setup: Setup) -> Iterator[Fault]:
    yield from _in_conditions(game, path, conditions.of_setup(setup))
    if path[0] == "scenes" and isinstance(setup.participants, tuple):
        yield from _beyond_the_party(game, path, setup.participants)
    if not setup.traits and not setup.any_trait:
        yield Fault((*path, "traits"), "This challenge has no trait.", rests_on=(*path, "traits"))
    who = setup.participants
    if who is not None and not (who in limits.HEROES[1:] if isinstance(who, int) else _are_places(who)):
        yield Fault((*path, "participants"), "This challenge is for nobody.")


def _in_outcomes(path: Path, body: ChallengeBody) -> Iterator[Fault]:
    example = "{go: the_next_scene}"
    if "win" not in body.outcomes:
        advice = f"It says what follows if the challenge is won. For example, win: {example}"
        yield Fault((*path, "win"), 'This scene needs "win".', advice)
    if "loss" not in body.outcomes and (isinstance(body.setup, ChallengeSetup) or not body.setup.open_ended):
        advice = f"It says what follows if the challenge is lost. For example, loss: {example}"
        open_ended = (*path, "extended", "open_ended")
        yield Fault((*path, "loss"), 'This scene needs "loss".', advice, rests_on=open_ended)
    for timing in ("early", "late"):
        if timing in body.outcomes and isinstance(body.setup, ChallengeSetup):
            cause = f'Only an extended challenge can be won "{timing}".'
            yield Fault((*path, timing), cause, 'A challenge has "win" and "loss".', rests_on=path)


def _in_objective(game: Game, name: str, chain: Chain) -> Iterator[Fault]:
    path = ("chains", name, "objective", "beat")
    for target in filter(game.scenes.__contains__, chain.objective.beat):
        body = game.scenes[target].body
        if not isinstance(body, ChallengeBody):
            cause, advice = (
                f"{quoted(target)} has no challenge to beat.",
                'To win by getting there, use "reach".',
            )
            yield Fault(path, cause, advice, target, rests_on=("scenes", target))
        elif name not in body.setup.chains and all(each in game.chains for each in body.setup.chains):
            cause = (
                f"The challenge in {quoted(target)} isn't related to this chain, "
                "so beating it wouldn't count."
            )
            related = ("scenes", target, walk.key_of(body.setup), "chain")
            yield Fault(path, cause, f"Add  chain: {name}  to that challenge.", target, rests_on=related)


def _into_deadly_hazards(game: Game, used: list[Use]) -> Iterator[Fault]:
    deadly = {name for name, hazard in game.hazards.items() if hazard.deadly}
    if not deadly:
        return
    barred = {name: each for name, scene in game.scenes.items() for each in scene.hazards if each in deadly}
    for path, kind, name in used:
        is_forced = path[-1] in ("start", "go", "via") and not walk.is_choice(path)
        if is_forced and name in barred:
            cause = f"Nobody can enter {quoted(name)}, because its hazard {quoted(barred[name])} is deadly."
            yield Fault(
                path, cause, "Only a choice may lead there, and it shows as barred. Name another scene."
            )
        if kind == "hazard" and path[0] == "challenges" and name in deadly:
            cause = f"{quoted(name)} is deadly, so it can't be challenged."
            yield Fault(path, cause, "Remove it from this challenge.", name)
