"""The sheet on which a party keeps track of what it has."""

from collections.abc import Iterator
from typing import Any

from derring.game import ChallengeBody, Effects, Game
from derring.publish.booklet.markup import runs
from derring.publish.booklet.phrases import Phrases, lettered
from derring.publish.direction import alphabetical
from derring.rules import chains, conditions, effects, names
from derring.text import capital
from derring.view import describe


def record_sheet(say: Phrases) -> dict[str, Any]:
    """A row's `ticks` are its boxes: one for each hero, or one for the party. Some start ticked."""
    game, w = say.game, say.words
    things, personal = _things(game), _personal(game)
    coded = {name: say.codewords[name] for name in things if name in say.codewords}

    def rows(labels: dict[str, str]) -> dict[str, list[dict[str, Any]]]:
        found: dict[str, list[dict[str, Any]]] = {"shared": [], "personal": []}
        for name, label in labels.items():
            ticks = [name in hero.has for hero in game.heroes]
            if name in personal and not say.solo:
                found["personal"].append({"label": label, "ticks": ticks})
            else:
                found["shared"].append({"label": label, "ticks": [any(ticks)]})
        return found

    empty = [False] * len(game.heroes)
    statuses = [
        {"label": name, "rule": describe.status(game, name), "ticks": empty} for name in game.statuses
    ]
    counters = [
        _counter_line(game, name, f"tally {say.codewords[name]}" if name in say.codewords else name)
        for name in game.counters
    ]
    experience = [
        {"label": w.Experience if say.solo else f"{w.Experience}: {hero.name}", "rule": ""}
        for hero in game.heroes
    ]
    return _frame(say) | {
        "heroes": [] if say.solo else [hero.name for hero in game.heroes],
        "things": rows({name: name for name in things if name not in coded}),
        "codewords": rows(dict(sorted(coded.items(), key=lambda pair: pair[1]))),
        "boxes": list(say.boxes.values()),
        "noting": notes_numbers(game),
        "statuses": statuses,
        "counters": counters + experience if game.rules.uses("levels") else counters,
        "chains": [_chain_line(say, name) for name in game.chains],
    }


def notes_numbers(game: Game) -> bool:
    """Whether a reader is ever sent somewhere by way of another section."""
    ways = [way for scene in game.scenes.values() for way in scene.ways]
    ways += (way for chain in game.chains.values() for way in (chain.win, chain.loss))
    return any(way.via is not None for way in ways)


def party_sheet(game: Game) -> dict[str, Any] | None:
    """A record sheet for play with a GM. It is handed out, so it gives nothing away."""
    say = Phrases(game)
    counters = [_counter_line(game, name, name) for name in describe.shown(game, game.counters)]
    running = [_chain_line(say, name) for name, chain in game.chains.items() if chain.running]
    return _frame(say) | {"counters": counters, "chains": running} if counters or running else None


def _frame(say: Phrases) -> dict[str, Any]:
    w = say.words
    return {
        "heroes": [],
        "things": {"shared": [], "personal": []},
        "codewords": {"shared": [], "personal": []},
        "boxes": [],
        "noting": False,
        "statuses": [],
        "chains": [],
        "scratch": [w.Inertia, w.Momentum],
        "titles": {"statuses": w.Statuses, "chains": w.Chains, "scratch": w.Challenges},
    }


def _counter_line(game: Game, name: str, label: str) -> dict[str, Any]:
    counter = game.counters[name]
    return {"label": label, "rule": f"starts at {counter.start}, at most {counter.max}"}


def _chain_line(say: Phrases, name: str) -> dict[str, Any]:
    chain = say.game.chains[name]
    objective = chain.objective
    return {
        "label": capital(name),
        "rule": runs(f"{capital(say.die(name))}: starts at {chain.die}, lost at {chains.LOSING_DIE}"),
        "wins": objective.wins or 0,
        "boxes": [lettered(place) for place in range(len(objective.beat))],
    }


def _things(game: Game) -> list[str]:
    """Every thing that somebody can have, or that a section asks about, in alphabetical order."""
    things = {thing for hero in game.heroes for thing in hero.has}
    things.update(name for kind, name in names.mentions(game) if kind == "thing")
    return sorted(things, key=alphabetical)


def _personal(game: Game) -> set[str]:
    """The things that some heroes can have without the others.

    A codeword is a fact about the party whoever earned it, unless a rule asks who that was.
    """
    gained, lost = set[str](), set[str]()
    for written, some_take_part in _effects(game):
        for_some, _ = effects.aim(written, False, some_take_part, lambda named: len(named) < len(game.heroes))
        if for_some:
            gained.update(effects.names_in(written, effects.Gain))
            lost.update(effects.names_in(written, effects.Lose))
    kits = [set(hero.has) for hero in game.heroes]
    gained.update(thing for kit in kits for thing in kit if not all(thing in other for other in kits))
    of_each = [each for setup in game.scene_setups() for each in conditions.of_setup(setup)]
    parts = [part for each in conditions.of_game(game) for part in each.parts()]
    of_each += (part for part in parts if isinstance(part, conditions.HeroHas))
    asked = {name for each in of_each for kind, name in each.mentions() if kind == "thing"}
    asked.update(thing for hazard in game.hazards.values() for thing in hazard.protection)
    return lost | {thing for thing in gained if thing not in game.hidden or thing in asked}


def _effects(game: Game) -> Iterator[tuple[Effects, bool]]:
    """Each set of effects, and whether it follows a challenge that is for only some of the heroes."""
    for scene in game.scenes.values():
        for_some = isinstance(scene.body, ChallengeBody) and scene.body.setup.participants is not None
        yield scene.effects, False
        yield from ((way.effects, for_some) for way in scene.ways)
    for chain in game.chains.values():
        yield from ((way.effects, False) for way in (chain.win, chain.loss))
