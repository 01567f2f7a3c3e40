"""Conditions as authors type them. A name that the file declares or gives always wins over their syntax."""

import re
from itertools import pairwise
from typing import Any, cast

from derring.game import limits
from derring.gamefile.nodes import Scalar
from derring.gamefile.reading import Reading
from derring.gamefile.shapes import ungrouping, whole_number
from derring.gamefile.values import Free
from derring.rules.conditions import (
    Compare,
    Condition,
    Either,
    HasStatus,
    HasThing,
    HeroHas,
    Rated,
    Simple,
    Visited,
)
from derring.text import fold, listed, nearest
from derring.validation import quoted

_COMPARISON = re.compile(r"(.*?) ?(!?[<>=≤≥≠]+) ?(.*)")
_SIGNS = (">=", "<=", ">", "<", "=")
_SIGN_MEANT = {"=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "==": "="}
_OR = re.compile("(?<= )or(?= )", re.IGNORECASE)
_HAS = re.compile("(?<= )has(?= )", re.IGNORECASE)
_VISITED = re.compile("visited (.+)", re.IGNORECASE)


class _Unclear(Exception):
    """It looks like a condition of some kind, and isn't a sound one. The message says why."""


class Test(Free):
    """A condition in a gate or, `as_reason`, one for advantage or disadvantage."""

    def __init__(self, *, as_reason: bool = False) -> None:
        super().__init__("thing")
        self.as_reason = as_reason
        self.wanted = "a thing, a status or a comparison such as coin >= 2"

    def meaning(self, name: str, node: Scalar, reading: Reading) -> Condition | None:
        is_comparison = _COMPARISON.fullmatch(name) is not None
        if not is_comparison and not {"status", "counter"} <= reading.declared.keys():
            return None  # It may be one of those that can't be read.
        parser = _Parser(node, reading, self.as_reason)
        try:
            condition = parser.condition(name)
        except _Unclear as unclear:
            # Whatever could be a thing's name is one, since a GM can give anything at the table.
            if reading.knows("counter", name) or (is_comparison and not self.as_reason):
                reading.error(node, str(unclear))
                return None
            reading.warn(node, f"{unclear} As it stands, {quoted(name)} is a thing that nothing gives.")
            condition = parser.thing(name)
        return condition


class _Parser:
    def __init__(self, node: Scalar, reading: Reading, as_reason: bool) -> None:
        self.node, self.reading, self.as_reason = node, reading, as_reason

    def condition(self, text: str) -> Condition:
        parts = [self.simple(part) for part in self.parts(text)]
        if len(parts) == 1:
            return parts[0]
        for before, after in pairwise(parts):
            self.warn_if_cut_short(before, after)
        return Either(parts)

    def parts(self, text: str) -> list[str]:
        """Cut at each "or" that is in no name. The longest name wins."""
        ors = list(_OR.finditer(text))
        if text and not ors:
            return [text]
        starts = [0, *(each.end() for each in ors)]
        ends = [*(each.start() for each in ors), len(text)]
        parts, first = [], 0
        while first < len(starts):
            last = len(ends) - 1
            while last > first and not self.is_about_one_name(text[starts[first] : ends[last]].strip()):
                last -= 1
            parts.append(text[starts[first] : ends[last]].strip())
            first = last + 1
        if not all(parts):
            raise _Unclear('"or" needs a condition on each side.')
        return parts

    def is_about_one_name(self, text: str) -> bool:
        reading = self.reading
        if self.is_held(text) or reading.knows("counter", text):
            return True
        if (compared := _COMPARISON.fullmatch(text)) and not _OR.search(compared[3]):
            return self.is_number(compared[1])
        if (visited := _VISITED.fullmatch(text)) and reading.knows("scene", visited[1]):
            return True
        owner = self.owner(text)
        return owner is not None and self.is_held(owner[1])

    def is_held(self, name: str) -> bool:
        return bool(self.reading.knows("status", name)) or self.reading.given.has_thing(name)

    def simple(self, text: str) -> Simple:
        reading = self.reading
        compared, visited = _COMPARISON.fullmatch(text), _VISITED.fullmatch(text)
        is_name = reading.knows("status", text) or reading.knows("counter", text)
        if is_name or not (compared or visited or _HAS.search(text)):
            return self.held(text)
        # In a gate, a counter's comparison comes before a thing that is spelled like one.
        compares_a_counter = compared and not self.as_reason and reading.knows("counter", compared[1])
        if not compares_a_counter and reading.given.has_thing(text):
            return self.thing(text)
        if visited and (scene := reading.knows("scene", visited[1])):
            return Visited(scene)
        owner = self.owner(text)
        if compared and not (owner and self.is_held(owner[1])) and (not owner or self.is_number(compared[1])):
            return self.comparison(text, *compared.groups())
        if owner:
            return self.heros_own(*owner)
        if visited:
            raise self.unknown("scene", visited[1])
        raise self.unknown("hero", _HAS.split(text)[0].strip())

    def is_number(self, name: str) -> bool:
        return bool(self.reading.knows("counter", name)) or self.reading.given.has_trait(name)

    def held(self, name: str) -> HasThing | HasStatus:
        if status := self.reading.knows("status", name):
            return HasStatus(status)
        if counter := self.reading.knows("counter", name):
            raise _Unclear(f"{quoted(counter)} is a counter. Compare it with a number: {counter} >= 1")
        return self.thing(name)

    def thing(self, name: str) -> HasThing:
        return HasThing(self.reading.spellings["thing"].setdefault(fold(name), name))

    def owner(self, text: str) -> tuple[int, str] | None:
        """The place of the hero in `Wren has rope`, and what follows."""
        for has in _HAS.finditer(text):
            if hero := self.reading.knows("hero", text[: has.start()]):
                return list(self.reading.declared["hero"].values()).index(hero), text[has.end() :].strip()
        return None

    def heros_own(self, place: int, name: str) -> HeroHas:
        if _COMPARISON.fullmatch(name) and not self.is_held(name):
            raise _Unclear(f'"has" takes a thing or a status. Write the comparison by itself: {name}')
        return HeroHas(place, self.held(name))

    def unknown(self, kind: str, name: str) -> _Unclear:
        hint = self.reading.suggestion(name, kind, self.reading.declared.get(kind, {}).values())
        return _Unclear(f"There is no {kind} called {quoted(name)}. {hint}".strip())

    def comparison(self, text: str, name: str, sign: str, amount: str) -> Compare | Rated:
        reading, number, most = self.reading, whole_number(amount), limits.COUNTER[-1]
        if sign not in _SIGNS:
            meant = _SIGN_MEANT.get(sign)
            hint = f"Did you mean {meant}?" if meant else 'For "is not", put an = comparison under "unless".'
            raise _Unclear(f"A counter is compared with {listed(_SIGNS, 'or')}, not {sign}. {hint}")
        if hint := ungrouping(amount):
            raise _Unclear(f"{quoted(text)} needs a plain number. {hint}")
        if not name or number is None or abs(number) > most:
            raise _Unclear(
                f"{quoted(text)} needs a counter, then a sign, then a whole number up to {most:,}, "
                "as in coin >= 2. Several conditions go in a list: [coin >= 2, rope]"
            )
        if not reading.knows("counter", name):
            if reading.given.has_trait(name):
                return Rated(reading.spellings["trait"].setdefault(fold(name), name), cast(Any, sign), number)
            if trait := nearest(name, reading.given.traits, likeness=0.7):
                raise _Unclear(
                    f"There is no counter or trait called {quoted(name)}. Did you mean {quoted(trait)}?"
                )
            if self.as_reason:
                raise self.unknown("counter", name)
        return Compare(reading.spelled("counter", self.node, name), cast(Any, sign), number)

    def warn_if_cut_short(self, before: Simple, after: Simple) -> None:
        """`Wren has salt or pepper` and `visited inn or cellar` don't mean what they do in English."""
        if not isinstance(after, HasThing | HasStatus):
            return
        heroes, name = list(self.reading.declared.get("hero", {}).values()), after.name
        if isinstance(before, HeroHas) and len(heroes) > 1:
            hero = heroes[before.hero]
            effect = f"any hero's {quoted(name)} counts here"
            fix = f'For {hero}\'s alone, write "or {hero} has {name}". If any will do, put it first.'
        elif isinstance(before, Visited) and self.reading.knows("scene", name) and not self.is_held(name):
            effect, fix = f"{quoted(name)} is a thing here", f'For the scene, write "or visited {name}".'
        else:
            return
        self.reading.warn(self.node, f'Each side of an "or" stands alone, so {effect}. {fix}')
