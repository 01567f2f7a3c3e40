"""A party's state as numbered facts, so that one piece of code can hold, copy or watch all of it."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from copy import copy as shallow_copy
from functools import cached_property
from typing import Literal, Self

from derring.game import Game
from derring.rules import chains, conditions, counters, effects, statuses
from derring.rules.party import Cause, Party

# "conditions" is whether a hero still has the reasons for advantage that a GM gave.
FactKind = Literal["thing", "status", "conditions", "counter", "die", "progress", "visited", "spent"]
# What kind of fact, whose (None for the whole party's), and of what.
Fact = tuple[FactKind, int | None, str]


def values(game: Game, fact: Fact) -> range:
    """All that the rules can make of it."""
    kind, _, name = fact
    match kind:
        case "thing" | "conditions" | "visited" | "spent":
            return range(2)
        case "status":
            return statuses.counts(game.statuses[name])
        case "counter":
            return counters.values(game.counters[name])
        case "die":
            # It is 0 while the chain isn't running.
            return range(chains.dice(game.chains[name]).stop)
        case "progress":
            return chains.progresses(game.chains[name])


def counter_plateaus(game: Game) -> dict[str, int]:
    """For each counter that nothing takes from, a value past which only the text can tell how high it is."""
    if not game.counters:
        return {}
    plateaus: dict[str, int] = {}
    ways = [way for scene in game.scenes.values() for way in scene.ways]
    asked = [each for way in ways for each in conditions.of_gate(way.gate)]
    asked += (each for setup in game.scene_setups() for each in conditions.of_setup(setup))
    open_ended = {name for way in ways for name, _ in way.cost}
    for condition in (part for each in asked for part in each.parts()):
        for kind, name in condition.mentions():
            if kind != "counter":
                continue
            value = condition.unchanged_from(name)
            if value is None:
                open_ended.add(name)
            else:
                plateaus[name] = min(max(plateaus.get(name, 0), value), game.counters[name].max)
    for effect in effects.of_game(game):
        for kind, name in effect.mentions():
            if kind == "counter" and not effect.never_takes_from(name):
                open_ended.add(name)
    return {name: value for name, value in plateaus.items() if name not in open_ended}


def value_of(party: Party, fact: Fact) -> int:
    kind, hero, name = fact
    match kind:
        case "thing" if hero is not None:
            return int(party.has(hero, name))
        case "status" if hero is not None:
            return party.status(hero, name)
        case "conditions" if hero is not None:
            return int(bool(party.gm_conditions(hero)))
        case "counter":
            return party.counter(name)
        case "die":
            return party.chain_die(name)
        case "progress":
            return party.chain_progress(name)
        case "visited":
            return int(party.has_visited(name))
        case "spent":
            return int(party.is_spent(name))
    raise ValueError(f"{fact} is no fact")


class FactParty(Party):
    """A party whose every accessor comes down to `read` or `write`."""

    @abstractmethod
    def read(self, fact: Fact) -> int: ...

    @abstractmethod
    def write(self, fact: Fact, value: int) -> None: ...

    def has(self, hero: int, thing: str) -> bool:
        return bool(self.read(("thing", hero, thing)))

    def set_thing(self, hero: int, thing: str, held: bool) -> None:
        self.write(("thing", hero, thing), held)

    def status(self, hero: int, name: str) -> int:
        return self.read(("status", hero, name))

    def set_status(self, hero: int, name: str, count: int, cause: Cause) -> None:
        self.write(("status", hero, name), count)

    def counter(self, name: str) -> int:
        return self.read(("counter", None, name))

    def set_counter(self, name: str, value: int) -> None:
        self.write(("counter", None, name), value)

    def chain_die(self, name: str) -> int:
        return self.read(("die", None, name))

    def set_chain_die(self, name: str, die: int) -> None:
        self.write(("die", None, name), die)

    def chain_progress(self, name: str) -> int:
        return self.read(("progress", None, name))

    def set_chain_progress(self, name: str, progress: int) -> None:
        self.write(("progress", None, name), progress)

    def has_visited(self, scene: str) -> bool:
        return bool(self.read(("visited", None, scene)))

    def enter(self, scene: str) -> None:
        self.scene = scene
        self.write(("visited", None, scene), 1)

    def is_spent(self, once: str) -> bool:
        return bool(self.read(("spent", None, once)))

    def spend(self, once: str) -> None:
        self.write(("spent", None, once), 1)


class PlainParty(FactParty):
    """A party that just holds its state. Anything left out of `facts` is 0."""

    def __init__(self, game: Game) -> None:
        self.game, self.heroes, self.scene = game, game.heroes, None
        self.facts: dict[Fact, int] = {}

    @classmethod
    def copy_of(cls, party: Party, things: Sequence[str] = ()) -> Self:
        """`things` are the ones worth copying, since a party can't list what it holds."""
        copy, game = cls(party.game), party.game
        copy.heroes, copy.scene = party.heroes, party.scene
        copy.waiting, copy.owed = party.waiting, party.owed
        facts: list[Fact] = [("counter", None, name) for name in game.counters]
        facts += (("visited", None, name) for name in copy._scenes_asked_about)
        facts += (
            ("spent", None, way.once) for scene in game.scenes.values() for way in scene.ways if way.once
        )
        for name in game.chains:
            facts += ("die", None, name), ("progress", None, name)
        for hero in party.everyone():
            facts += (("thing", hero, thing) for thing in things)
            facts += (("status", hero, name) for name in game.statuses)
        for fact in facts:
            copy.write(fact, value_of(party, fact))
        return copy

    def copy(self) -> Self:
        copy = shallow_copy(self)
        copy.facts = dict(self.facts)
        return copy

    @cached_property
    def _scenes_asked_about(self) -> set[str]:
        return {
            name
            for each in conditions.of_game(self.game)
            for kind, name in each.mentions()
            if kind == "scene"
        }

    def enter(self, scene: str) -> None:
        """A visit that nothing asks about would only tell apart parties that are alike."""
        self.scene = scene
        if scene in self._scenes_asked_about:
            super().enter(scene)

    def key(self) -> Hashable:
        """Equal for parties in the same state, wherever they are."""
        return frozenset(self.facts.items()), self.waiting, self.owed

    def read(self, fact: Fact) -> int:
        return self.facts.get(fact, 0)

    def write(self, fact: Fact, value: int) -> None:
        if value:
            self.facts[fact] = value
        else:
            self.facts.pop(fact, None)
