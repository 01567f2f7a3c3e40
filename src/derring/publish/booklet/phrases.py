"""Conditions and effects as instructions to a reader with a pencil, in Markdown."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count, groupby

from derring.game import Effects, Game, Passage, Price, Setup, Way
from derring.game.words import Words, so_many
from derring.publish.booklet import places
from derring.publish.booklet.markup import section
from derring.rules import conditions, effects, hazards, heroes, names, statuses
from derring.rules.effects import Order
from derring.rules.wording import Naming, bold, escaped
from derring.text import capital, fold, listed

_MOST_NAMED = 6
_CODEWORDS = (
    "amber birch cobalt delta ember falcon garnet heron indigo juniper kestrel lantern marble nutmeg onyx "
    "pewter quartz rowan saffron thistle umber velvet walnut xenon yarrow zephyr"
)


def _codewords(game: Game) -> Iterator[str]:
    terms = (term.one for term in game.terms.values())
    taken = {*names.spellings(game), *map(fold, (*game.statuses, *game.counters, *terms))}
    for lap in count(1):
        words = (word + (str(lap) if lap > 1 else "") for word in _CODEWORDS.split())
        yield from (word.upper() for word in words if word not in taken)


def lettered(place: int) -> str:
    """A to Z, then A2 and so on: a number alone would look like a section's."""
    lap, letter = divmod(place, 26)
    return chr(ord("A") + letter) + (str(lap + 1) if lap else "")


class Phrases(Naming):
    def __init__(self, game: Game) -> None:
        super().__init__(game, dict(zip(game.hidden, _codewords(game), strict=False)))
        self.words = Words(game)
        self.solo = len(game.heroes) == 1
        self.counts_down = any(map(statuses.lasts, game.statuses.values()))

    @cached_property
    def numbers(self) -> dict[places.Place, int]:
        return places.numbers(self.game)

    @cached_property
    def boxes(self) -> dict[tuple[str, str], str]:
        """A box for each scene whose visit is asked about, and each `once`. Each has its section's number."""
        remembered = places.visits_asked_about(self.game)
        found = {}
        for name in sorted(self.game.scenes, key=self.numbers.__getitem__):
            scene, number = self.game.scenes[name], self.numbers[name]
            if name in remembered:
                found["visit", name] = str(number)
            own = [each.once for each in scene.passages if each.once]
            own += (way.once for way in scene.ways if way.once and not hazards.is_barred(self.game, way))
            for place, once in enumerate(own):
                found["once", once] = f"{number}{lettered(place).lower()}"
        return found

    def link(self, place: places.Place) -> str:
        return section(self.numbers[place])

    def box(self, kind: str, name: str) -> str:
        return f"box\xa0**{self.boxes[kind, name]}**"

    def visit(self, scene: str, holds: bool) -> str:
        return f"{self.box('visit', scene)} is {'ticked' if holds else 'clear'}"

    def showing(self, names: Sequence[str]) -> str:
        return f"look at {listed(self.link(places.Shown(name)) for name in names)}, and come back"

    def gate(self, gated: Way | Passage) -> str:
        unspent = [f"{self.box('once', gated.once)} is clear"] if gated.once else []
        return conditions.gate_as_told(self, gated.gate, *unspent)

    def costs(self, price: Price) -> str:
        """`Costs 3 **silver** and 1 from tally **AMBER**.`, or nothing for what is free."""
        amounts = listed(
            f"{amount:,}\xa0from {self.counter(name)}"
            if name in self.codewords
            else f"{so_many(amount, name, self.your)}\xa0{bold(name)}"
            for name, amount in price
        )
        return f"Costs {amounts}." if price else ""

    def haven(self) -> str:
        rules = self.game.rules
        cured = [name for name, each in self.game.statuses.items() if statuses.haven_cures(each, rules)]
        if len(cured) > _MOST_NAMED:
            return f"This is {self.w.a_haven}: rub out each {self.w.debuff} that ends at one."
        return f"This is {self.w.a_haven}" + (f": rub out {listed(map(bold, cured))}." if cured else ".")

    def learning(self, won: bool, who: str) -> list[Order]:
        if won or not self.game.rules.uses("levels"):
            return []
        return [Order(f"note {heroes.EXPERIENCE_FOR_A_LOSS}\xa0{self.w.experience}", who)]

    def those_in(self, setup: Setup) -> str:
        """Who took part, or nothing where that is everybody."""
        if setup.participants is None or self.solo:
            return ""
        if isinstance(setup.participants, tuple):
            return self._named(setup.participants)
        return "whoever took part"

    def _named(self, places: Sequence[int]) -> str:
        return "" if self.solo else listed(escaped(self.game.heroes[place].name) for place in places)

    def effects(self, written: Effects, participants: str = "", first: Sequence[Order] = ()) -> list[str]:
        """Sentences, in the order in which they apply. One that names nobody is for everybody."""
        heroes = effects.aim(written, "", participants, self._named)
        orders = [order for effect in effects.read(written) for order in effect.orders(self, heroes)]
        return list(_sentences([*first, *orders]))


def _sentences(orders: Sequence[Order]) -> Iterator[str]:
    """`Gain **map**.`, or `For Mara, gain **map**, then rub out **winded**.`"""
    for who, run in groupby(orders, key=lambda order: order.who):
        deeds = [order.deed for order in run]
        if who:
            yield f"For {who}, {', then '.join(deeds)}."
        else:
            yield from (f"{capital(deed)}." for deed in deeds)
