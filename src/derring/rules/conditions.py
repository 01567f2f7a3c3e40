"""The conditions that open a way or show a passage. Each kind is one class."""

import operator
from collections.abc import Iterator
from typing import Literal, get_args

import msgspec

from derring.game import Game, Gate, Setup, WrittenCondition
from derring.game.value import Value
from derring.rules import heroes
from derring.rules.mentions import Mention
from derring.rules.party import Party
from derring.rules.wording import Naming, bold, escaped
from derring.text import listed


class Condition(Value, frozen=True):
    """Its tag and its fields are part of the stored format."""

    def holds(self, party: Party) -> bool:
        raise NotImplementedError

    def holds_for(self, party: Party, hero: int) -> bool:
        """As a reason for one hero's advantage or disadvantage."""
        return self.holds(party)

    def parts(self) -> list["Condition"]:
        """The simple conditions, any of which makes it hold."""
        return [self]

    def mentions(self) -> list[Mention]:
        raise NotImplementedError

    def as_typed(self, game: Game) -> str:
        """As it stands in a game file."""
        raise NotImplementedError

    def as_told(self, say: Naming, holds: bool) -> str:
        """For a gamebook's reader: that it holds, or that it doesn't."""
        raise NotImplementedError

    def as_reason(self, say: Naming) -> str:
        """On a challenge's card, as what gives one hero advantage or disadvantage."""
        return f"if {self.as_told(say, holds=True)}"

    def unchanged_from(self, counter: str) -> int | None:
        """A value of a counter that it mentions, from which on up it gives the same answer."""
        return None

    def written(self) -> WrittenCondition:
        found: WrittenCondition = msgspec.to_builtins(self)
        return found


class HasThing(Condition, frozen=True, tag="thing"):
    name: str

    def holds(self, party: Party) -> bool:
        return party.anyone_has(self.name)

    def holds_for(self, party: Party, hero: int) -> bool:
        return party.has(hero, self.name)

    def mentions(self) -> list[Mention]:
        return [Mention("thing", self.name)]

    def as_typed(self, game: Game) -> str:
        return self.name

    def as_told(self, say: Naming, holds: bool) -> str:
        return f"{say.you} {'have' if holds else 'don’t have'} {say.thing(self.name)}"

    def as_reason(self, say: Naming) -> str:
        return say.thing(self.name)


class HasStatus(Condition, frozen=True, tag="status"):
    name: str

    def holds(self, party: Party) -> bool:
        return party.anyone_has_status(self.name)

    def holds_for(self, party: Party, hero: int) -> bool:
        return bool(party.status(hero, self.name))

    def mentions(self) -> list[Mention]:
        return [Mention("status", self.name)]

    def as_typed(self, game: Game) -> str:
        return self.name

    def as_told(self, say: Naming, holds: bool) -> str:
        return f"{say.you} {'have' if holds else 'don’t have'} {self.as_reason(say)}"

    def as_reason(self, say: Naming) -> str:
        return f"{say.w.the_status} {bold(self.name)}"


Sign = Literal[">=", "<=", ">", "<", "="]

# Each sign's test, what is said when it holds, and what when it doesn't.
_SIGNS = {
    ">=": (operator.ge, "{} or more", "under {}"),
    "<=": (operator.le, "{} or less", "over {}"),
    ">": (operator.gt, "over {}", "{} or less"),
    "<": (operator.lt, "under {}", "{} or more"),
    "=": (operator.eq, "exactly {}", "not {}"),
}


class Comparison(Condition, frozen=True):
    name: str
    comparison: Sign
    number: int

    def is_met_by(self, value: int) -> bool:
        test, _, _ = _SIGNS[self.comparison]
        return bool(test(value, self.number))

    def as_typed(self, game: Game) -> str:
        return f"{self.name} {self.comparison} {self.number}"

    def amount(self, holds: bool = True) -> str:
        """`3 or more`."""
        _, if_so, if_not = _SIGNS[self.comparison]
        return (if_so if holds else if_not).format(self.number)


class Compare(Comparison, frozen=True, tag="counter"):
    def holds(self, party: Party) -> bool:
        return self.is_met_by(party.counter(self.name))

    def mentions(self) -> list[Mention]:
        return [Mention("counter", self.name)]

    def as_told(self, say: Naming, holds: bool) -> str:
        return f"{say.counter(self.name)} is {self.amount(holds)}"

    def unchanged_from(self, counter: str) -> int:
        return self.number if self.comparison in (">=", "<") else self.number + 1


class Rated(Comparison, frozen=True, tag="rating"):
    def holds(self, party: Party) -> bool:
        return any(self.holds_for(party, hero) for hero in party.everyone())

    def holds_for(self, party: Party, hero: int) -> bool:
        return self.is_met_by(heroes.rating(party.heroes[hero], self.name))

    def mentions(self) -> list[Mention]:
        return [Mention("trait", self.name)]

    def as_told(self, say: Naming, holds: bool) -> str:
        if len(say.game.heroes) == 1:
            return f"{say.your} {bold(self.name)} is {self.amount(holds)}"
        return f"{'somebody' if holds else 'nobody'} has {self.as_reason(say)}"

    def as_reason(self, say: Naming) -> str:
        return f"{bold(self.name)} of {self.amount()}"


class Visited(Condition, frozen=True, tag="visited"):
    scene: str

    def holds(self, party: Party) -> bool:
        return party.has_visited(self.scene)

    def mentions(self) -> list[Mention]:
        return [Mention("scene", self.scene)]

    def as_typed(self, game: Game) -> str:
        return f"visited {self.scene}"

    def as_told(self, say: Naming, holds: bool) -> str:
        return say.visit(self.scene, holds)


class HeroHas(Condition, frozen=True, tag="hero"):
    """`hero` is a place in the party."""

    hero: int
    what: HasThing | HasStatus

    def holds(self, party: Party) -> bool:
        return self.hero in party.everyone() and self.what.holds_for(party, self.hero)

    def mentions(self) -> list[Mention]:
        return self.what.mentions()

    def as_typed(self, game: Game) -> str:
        return f"{self._name(game)} has {self.what.name}"

    def _name(self, game: Game) -> str:
        """A setting's party may be too small to fill the part."""
        return game.heroes[self.hero].name if self.hero < len(game.heroes) else game.parts[self.hero]

    def as_told(self, say: Naming, holds: bool) -> str:
        hero = escaped(self._name(say.game))
        return f"{hero} {'has' if holds else 'doesn’t have'} {self.what.as_reason(say)}"


Simple = HasThing | HasStatus | Compare | Rated | Visited | HeroHas


class Either(Condition, frozen=True, tag="or"):
    options: list[Simple]

    def holds(self, party: Party) -> bool:
        return any(each.holds(party) for each in self.options)

    def holds_for(self, party: Party, hero: int) -> bool:
        return any(each.holds_for(party, hero) for each in self.options)

    def parts(self) -> list[Condition]:
        return list(self.options)

    def mentions(self) -> list[Mention]:
        return [mention for each in self.options for mention in each.mentions()]

    def as_typed(self, game: Game) -> str:
        return " or ".join(each.as_typed(game) for each in self.options)

    def as_told(self, say: Naming, holds: bool) -> str:
        if holds and all(isinstance(each, HasThing) for each in self.options):
            return f"{say.you} have either {self.as_reason(say)}"
        told = [each.as_told(say, holds) for each in self.options]
        return f"either {listed(told, 'or')}" if holds else listed(told)

    def as_reason(self, say: Naming) -> str:
        return listed((each.as_reason(say) for each in self.options), "or")


CONDITIONS: dict[object, type[Condition]] = {
    kind.__struct_config__.tag: kind for kind in get_args(Simple | Either)
}


def read(written: WrittenCondition) -> Condition:
    if isinstance(written, str):
        return HasThing(written)
    return msgspec.convert(written, CONDITIONS[written["type"]])


def of_setup(setup: Setup) -> list[Condition]:
    return [read(each) for each in setup.advantage + setup.disadvantage]


def of_gate(gate: Gate) -> list[Condition]:
    return [read(each) for each in gate.needs + gate.unless]


def of_game(game: Game) -> Iterator[Condition]:
    for gate in game.gates():
        yield from of_gate(gate)
    for setup in (*game.scene_setups(), *(ready.setup for ready in game.challenges.values())):
        yield from of_setup(setup)


def is_open(party: Party, gate: Gate) -> bool:
    for needed in gate.needs:
        if not read(needed).holds(party):
            return False
    return not (gate.unless and any(read(each).holds(party) for each in gate.unless))


def gate_as_told(say: Naming, gate: Gate, *first: str) -> str:
    """`you have **map** and **coin** is 2 or more`, or nothing for a way that is always open."""
    needs = [read(each) for each in gate.needs]
    told = [each.as_told(say, holds=True) for each in needs if not isinstance(each, Either)]
    told += (part.as_told(say, holds=False) for each in gate.unless for part in read(each).parts())
    # An "or" comes last, so that nothing after it can be taken for one of its parts.
    either = [each.as_told(say, holds=True) for each in needs if isinstance(each, Either)]
    return ", and ".join(filter(None, [listed([*first, *told]), *either]))
