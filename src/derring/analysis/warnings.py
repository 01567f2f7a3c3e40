"""Likely mistakes of design, found from the states that play can really reach."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from derring.analysis.finding import Finding
from derring.analysis.giving_up import leading_to
from derring.analysis.largeness import what_makes_it_large
from derring.analysis.passages_and_prices import CopyWithQuestions, questions
from derring.analysis.traps import find_traps
from derring.errors import TooLarge
from derring.game import Branch, ChallengeBody, Choices, Effects, Ending, Game, Random
from derring.game.words import Words, a
from derring.rules import hazards, statuses
from derring.rules.effects import Cure, Effect, Gain, GiveStatus, Trigger, names_in
from derring.rules.ways import may_close
from derring.solver.budget import Budget, Progress
from derring.solver.explore import beginning, explore
from derring.solver.model import NOWHERE, Model, way_taken
from derring.solver.outline import Outline, Point
from derring.text import capital, listed, one_line
from derring.validation import Path

# Less than for solving, since `check` is run after every edit.
DEFAULT_MEMORY_MB = 500

_PARTS = 8
_MOST_FAILURES = 4
_KEYS = {Choices: "choices", Branch: "branch", Random: "random"}


class _Possible(NamedTuple):
    """What can happen. Where the game wasn't explored, this may hold more, but never less."""

    scenes: set[str]
    # The scenes whose bodies are played, each with the places of the ways that are taken.
    ways: dict[str, set[int]]


_Found = tuple[_Possible, list[Finding]]


def find_warnings(
    game: Game, *, memory_mb: int | None = None, progress: Progress | None = None
) -> list[Finding]:
    if game.start is None:
        return []
    memory_mb = memory_mb or DEFAULT_MEMORY_MB
    possible, stuck = _by_exploring(game, memory_mb, progress) or _by_playing(game, memory_mb, progress)
    return [*_unreached(game, possible), *stuck, *_no_victory(game, possible), *_no_cure(game, possible)]


def _by_exploring(game: Game, memory_mb: int, progress: Progress | None) -> _Found | None:
    """None if the game is too large."""
    try:
        model = explore(*beginning(game), Budget(memory_mb, progress), every_choice=True)
        possible, stuck = _explored(model), list(find_traps(model))
    except TooLarge:
        return None
    del model
    return possible, stuck + _passages_and_prices(game, memory_mb, progress)


def _by_playing(game: Game, memory_mb: int, progress: Progress | None) -> _Found:
    """Play shows what can happen, and where the scenes lead shows some of what can't."""
    from derring.analysis.played_warnings import Playthrough

    party, place = beginning(game)
    possible, stuck = _outlined(game, Outline(party, Point(game.start or place.scene, False)))
    prices = [question for question in questions(game) if question.counter]
    copy = CopyWithQuestions(game, prices)
    try:
        played = Playthrough(game, Budget(memory_mb, progress))
        underpaid = (
            [*copy.findings(Playthrough(copy.game(), Budget(memory_mb, progress)).ways)] if prices else []
        )
    except TooLarge as error:
        left_out = (
            "This game is too large to explore or to play, so it was checked only by where its scenes lead. "
            "Left out: prices, passages, and the dead ends, traps and unreachable scenes and choices that "
            f"depend on conditions. {error}"
        )
        return possible, [*stuck, Finding(("scenes",), left_out)]
    stuck = [finding for finding in stuck if finding.path[1] not in played.stuck_in()]
    unproved = (
        f"This game is too large to explore, so it was checked by playing {played.games:,} games. That "
        "can't prove that it has no other dead ends or traps, and its passages weren't checked. "
        f"{what_makes_it_large(played.large)}"
    )
    found = [
        *played.findings(),
        *underpaid,
        *_not_seen(game, possible, _Possible(played.scenes, played.ways)),
    ]
    return possible, [*stuck, *found, Finding(("scenes",), unproved.strip())]


def _not_seen(game: Game, possible: _Possible, seen: _Possible) -> Iterator[Finding]:
    doubt = "in any game that was played, though it may be possible."
    for name in game.scenes:
        if name in possible.scenes - seen.scenes:
            yield Finding(("scenes", name), f"The scene {name} wasn't reached {doubt}")
        for path, what in _untaken(game, name, seen):
            yield Finding(path, f"{what} wasn't taken {doubt}")


def _passages_and_prices(game: Game, memory_mb: int, progress: Progress | None) -> list[Finding]:
    """Each question makes the solver remember more, so those that are too much together are asked apart."""
    found: list[Finding] = []
    asked = questions(game)
    batches, failures = [asked] if asked else [], 0
    while batches:
        batch = batches.pop()
        copy = CopyWithQuestions(game, batch)
        try:
            taken = _explored(
                explore(*beginning(copy.game()), Budget(memory_mb, progress), every_choice=True)
            ).ways
        except TooLarge as error:
            failures += 1
            if len(batch) == 1 or failures > _MOST_FAILURES:
                left_out = f"This game is too large to check every passage and price. {error}"
                return [*found, Finding(("scenes",), left_out)]
            size = math.ceil(len(batch) / _PARTS)
            batches += [batch[start : start + size] for start in range(0, len(batch), size)]
        else:
            found += copy.findings(taken)
    return found


def _explored(model: Model) -> _Possible:
    possible = _Possible({place.scene for place in model.blocks}, {})
    for place, block in model.blocks.items():
        if place.stage == "body":
            ways = (
                way_taken(model.game, place, option.move, outcome)
                for option in block.options
                for outcome, targets in zip(option.outcomes, option.targets, strict=True)
                if (targets != NOWHERE).any()
            )
            possible.ways.setdefault(place.scene, set()).update(way for way in ways if way is not None)
    return possible


def _outlined(game: Game, outline: Outline) -> _Found:
    ways = {point.scene: set(range(len(game.scenes[point.scene].ways))) for point in outline.stages}
    endings = [Point(name, True) for name in ways if isinstance(game.scenes[name].body, Ending)]
    hopeful = leading_to(endings, outline)
    traps = [
        Finding(("scenes", part[-1].scene), f"There is no way from {part[-1].scene} to any ending.")
        for part in outline.parts
        if part[0] not in hopeful
        and {link.to for point in part for link in outline.stages[point].links} <= set(part)
    ]
    return _Possible(set(ways), ways), traps


def _unreached(game: Game, possible: _Possible) -> Iterator[Finding]:
    sources: dict[str, list[str]] = {}
    for name, scene in game.scenes.items():
        for go in {to for way in scene.ways for to in way.scenes} - {name}:
            sources.setdefault(go, []).append(name)
    outcomes = {to for chain in game.chains.values() for way in (chain.win, chain.loss) for to in way.scenes}
    for name, scene in game.scenes.items():
        if name not in possible.scenes and not hazards.deadly_in(game, name):
            if name in sources:
                why = f"no way here from {listed(sources[name][:3], 'or')} can be taken"
            elif name in outcomes:
                why = f"the {Words(game).chain} that leads here can't end that way"
            else:
                why = "nothing leads here"
            yield Finding(("scenes", name), f"The scene {name} can't be reached: {why}.")
        for path, what in _untaken(game, name, possible):
            why = "is never the first that is open" if isinstance(scene.body, Branch) else "is never open"
            if scene.ways[int(path[-1])].cost:
                why = "is never both open and affordable"
            yield Finding(path, f"{what} {why} when play comes to {name}.")


def _untaken(game: Game, name: str, possible: _Possible) -> Iterator[tuple[Path, str]]:
    """The choices and entries that aren't taken in a scene that is played, and what to call each."""
    ways, key = game.scenes[name].ways, _KEYS.get(type(game.scenes[name].body))
    if key is None or name not in possible.ways:
        return
    for number, way in enumerate(ways):
        # A barred choice is there to be seen, and a branch may end in an entry just in case.
        is_spare = hazards.is_barred(game, way) or (not may_close(way) and number == len(ways) - 1)
        if number not in possible.ways[name] and not is_spare:
            what = f'The choice "{one_line(way.text)}"' if key == "choices" else "This entry"
            yield ("scenes", name, key, number), what


def _no_victory(game: Game, possible: _Possible) -> Iterator[Finding]:
    victories = [name for name, scene in game.scenes.items() if scene.body == Ending(True)]
    if not any(name in possible.ways for name in victories):
        why = 'no scene has "ending: victory"'
        if victories:
            why = f"play never ends at {listed(victories, 'or')}"
        if any(game.scenes[name].body == Ending(False, bittersweet=True) for name in possible.ways):
            why += ", and a bittersweet ending is no victory"
        yield Finding(("start",), f"This game can't be won: {why}.")


def _named(effects: list[Effects], kind: type[Effect]) -> set[str]:
    return {name for each in effects for name in names_in(each, kind)}


def _no_cure(game: Game, possible: _Possible) -> Iterator[Finding]:
    w = Words(game)
    ways = [game.scenes[name].ways[number] for name, numbers in possible.ways.items() for number in numbers]
    ways += [way for each in game.challenges.values() for way in (each.win, each.loss) if way]
    ways += [trade.way for trade in game.trades.values()]
    effects = [game.scenes[name].effects for name in possible.scenes] + [way.effects for way in ways]
    running = {name for name, chain in game.chains.items() if chain.running}
    counted, winnable = set[str](), set[str]()
    while fresh := (running | _named(effects, Trigger)) - counted:
        counted |= fresh
        winnable |= {name for name in fresh if _can_be_won(game, name, possible)}
        effects += [game.chains[name].loss.effects for name in fresh]
        effects += [game.chains[name].win.effects for name in fresh & winnable]
    things = {thing for hero in game.heroes for thing in hero.has} | _named(effects, Gain)
    has_haven = any(game.scenes[name].haven for name in possible.scenes)
    uncured = _named(effects, GiveStatus) - _named(effects, Cure)
    uncured -= {name for chain in winnable for name in statuses.lifted_by(game, chain)}
    for name, status in game.statuses.items():
        is_lasting_debuff = statuses.sign(status) < 0 and not statuses.lasts(status)
        by_haven = has_haven and statuses.haven_cures(status, game.rules)
        if name in uncured and is_lasting_debuff and not by_haven and things.isdisjoint(status.remedies):
            if status.kind == "major":
                cures = [f"{w.a_remedy} that can be had"]
                if game.rules.uses("havens"):
                    cures.append(f"{w.a_haven} that can be reached")
            else:
                cures = [f"{w.a_chain} that can be won"]
            cures.append('a "cure" on the way')
            yield Finding(
                ("statuses", name),
                f"{capital(name)} is {a(w.status_kind(status.kind))} that nothing can cure. "
                f"Give it {listed(cures, 'or')}.",
            )


def _can_be_won(game: Game, chain: str, possible: _Possible) -> bool:
    objective = game.chains[chain].objective
    bodies = {name: game.scenes[name].body for name in possible.ways}
    setups = {name: body.setup for name, body in bodies.items() if isinstance(body, ChallengeBody)}
    related = {name for name, setup in setups.items() if chain in setup.chains}
    if objective.reach is not None:
        return objective.reach in possible.scenes
    if objective.beat:
        return related.issuperset(objective.beat)
    # Only a GM can judge any other objective.
    return bool(related) or not objective.wins
