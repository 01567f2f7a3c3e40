"""The effects of entering a scene or taking a way. Each kind is one class, and `EFFECTS` gives it its key."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from derring.game import Effects, Game, Part, limits
from derring.game.value import Value
from derring.rules import chains, counters, statuses
from derring.rules.mentions import Kind, Mention
from derring.rules.party import Change, Party
from derring.rules.wording import Naming, bold, escaped
from derring.text import listed

# Some heroes: their places, or a gamebook's words for them, which are none for everybody.
Who = TypeVar("Who")
_DICE_TAKEN = re.compile(r"- *\d*d\d+")


class Aim(NamedTuple, Generic[Who]):
    """Whose things change, and whose statuses."""

    owners: Who
    bearers: Who


Heroes = Aim[Sequence[int]]


class Order(NamedTuple):
    """Something for a gamebook's reader to do, and for whom if it isn't for everybody."""

    deed: str
    who: str = ""


class Effect(Value, frozen=True, array_like=True):
    """It has one field, for what stands under its key: a list of `names`, or `amounts` by name."""

    # What its key means, for authors; what its names are the names of; and the part that it belongs to.
    about: ClassVar[str]
    kind: ClassVar[Kind]
    part: ClassVar[Part | None] = None

    def named(self) -> Sequence[str]:
        raise NotImplementedError

    def apply(self, party: Party, heroes: Heroes) -> None:
        raise NotImplementedError

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        raise NotImplementedError

    def mentions(self) -> list[Mention]:
        return [Mention(self.kind, name) for name in self.named()]

    def never_takes_from(self, counter: str) -> bool:
        """Whether it only adds to a counter, or sets it. The solver needs less room for such counters."""
        return False


class OnNames(Effect, frozen=True):
    names: tuple[str, ...]

    def named(self) -> Sequence[str]:
        return self.names


class OnAmounts(Effect, frozen=True):
    amounts: tuple[tuple[str, int | str], ...]
    # Whether an amount may be dice, or below 0.
    is_relative: ClassVar[bool] = False

    def named(self) -> Sequence[str]:
        return [name for name, _ in self.amounts]


class Lose(OnNames, frozen=True):
    about = "Things that the heroes lose."
    kind = "thing"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for thing in self.names:
            for hero in heroes.owners:
                party.set_thing(hero, thing, False)

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(f"lose {say.things(self.names)}", heroes.owners)]


class Gain(OnNames, frozen=True):
    about = "Things that the heroes gain."
    kind = "thing"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for thing in self.names:
            for hero in party.receiving(heroes.owners):
                party.set_thing(hero, thing, True)

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(f"gain {say.things(self.names)}", heroes.owners)]


class Set(OnAmounts, frozen=True):
    about = "What to set each counter to, before anything is added."
    kind = "counter"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name, value in self.amounts:
            counters.change(party, Change(name, value, sets=True))

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(f"set {say.counter(name)} to\xa0{value}") for name, value in self.amounts]

    def never_takes_from(self, counter: str) -> bool:
        return True


class Add(OnAmounts, frozen=True):
    about = "What to add to each counter: a number, or dice such as 2d6."
    kind = "counter"
    is_relative = True

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name, amount in self.amounts:
            counters.change(party, Change(name, amount))

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        found = []
        for name, amount in self.amounts:
            counter, most = say.counter(name), counters.values(say.game.counters[name])[-1]
            up_to = "" if most == limits.COUNTER[-1] else f" (up to\xa0{most})"
            if isinstance(amount, str) and _DICE_TAKEN.fullmatch(amount):
                deed = f"roll {escaped(amount.lstrip('- '))} and take that from {counter}"
            elif isinstance(amount, str):
                below = ", or take it away if it is below\xa00" if _least(amount) < 0 else ""
                deed = f"roll {escaped(amount)} and add that to {counter}{up_to}{below}"
            elif amount < 0:
                deed = f"take {-amount} from {counter}"
            else:
                deed = f"add {amount} to {counter}{up_to}"
            found.append(Order(deed))
        return found

    def never_takes_from(self, counter: str) -> bool:
        return all(_least(amount) >= 0 for name, amount in self.amounts if name == counter)


def _least(amount: int | str) -> int:
    if isinstance(amount, int):
        return amount
    from derring import dice

    return dice.parse(amount).least


class Cure(OnNames, frozen=True):
    about = "Statuses that end."
    kind = "status"
    part = "statuses"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name in self.names:
            statuses.cure(party, heroes.bearers, name, "story")

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(f"rub out {listed(map(bold, self.names))}", heroes.bearers)]


class GiveStatus(OnNames, frozen=True):
    about = "Statuses that the heroes gain."
    kind = "status"
    part = "statuses"

    def apply(self, party: Party, heroes: Heroes) -> None:
        present = [hero for hero in heroes.bearers if hero in party.present()]
        for name in self.names:
            statuses.give(party, present, name, "story")

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        marks = []
        for name in self.names:
            status = say.game.statuses[name]
            lasts = statuses.lasts(status)
            lasting = f", for {say.w.count(lasts, 'challenge')}" if lasts else ""
            marks.append(f"{bold(name)} ({say.w.status_kind(status.kind)}{lasting})")
        return [Order(f"mark {listed(marks)}", heroes.bearers)]


class Trigger(OnNames, frozen=True):
    about = "Chains that start."
    kind = "chain"
    part = "chains"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name in self.names:
            chains.trigger(party, name)

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        found = []
        for name in self.names:
            opening = f"its {say.die(name)} at\xa0{say.game.chains[name].die}"
            found.append(Order(f"unless it is running, start {bold(name)} with {opening}"))
        return found


class Show(OnNames, frozen=True):
    about = "People and handouts that the players are shown."
    kind = "exhibit"

    def apply(self, party: Party, heroes: Heroes) -> None:
        for name in self.names:
            party.show(name)

    def orders(self, say: Naming, heroes: Aim[str]) -> list[Order]:
        return [Order(say.showing(self.names))]


# In the order in which they apply. The keys are those of game files, and of stored tables.
EFFECTS: dict[str, type[Effect]] = {
    "lose": Lose,
    "gain": Gain,
    "set": Set,
    "add": Add,
    "cure": Cure,
    "status": GiveStatus,
    "trigger": Trigger,
    "show": Show,
}
_KEYS = {kind: key for key, kind in EFFECTS.items()}


def read(written: Effects) -> list[Effect]:
    if not written:
        return []
    return [msgspec.convert([written[key]], kind) for key, kind in EFFECTS.items() if key in written]


def by_key(written: Effects) -> dict[str, Effect]:
    return {_KEYS[type(effect)]: effect for effect in read(written)}


def of_game(game: Game) -> Iterator[Effect]:
    for written in game.all_effects():
        yield from read(written)


def names_in(written: Effects, kind: type[Effect]) -> list[str]:
    """What is named by effects of this class, or of one that starts from it."""
    keys = [key for key in written if key in EFFECTS and issubclass(EFFECTS[key], kind)]
    return [name for key in keys for name in msgspec.convert([written[key]], EFFECTS[key]).named()]


def aim(written: Effects, party: Who, participants: Who, named: Callable[[tuple[int, ...]], Who]) -> Aim[Who]:
    """Unless `to` says who, only statuses keep to a challenge's participants."""
    to = written.get("to")
    if to is None:
        return Aim(party, participants)
    if to == "party":
        return Aim(party, party)
    if to == "participants":
        return Aim(participants, participants)
    who = named(places_aimed_at(written))
    return Aim(who, who)


def places_aimed_at(written: Effects) -> tuple[int, ...]:
    to = written.get("to", ())
    return () if isinstance(to, str) else msgspec.convert(to, tuple[int, ...])


def aimed_at(party: Party, written: Effects, participants: Sequence[int] | None) -> Heroes:
    everyone = party.everyone()

    def playing(places: tuple[int, ...]) -> Sequence[int]:
        """In free play, a small party may leave a part empty."""
        return tuple(place for place in places if place in everyone)

    return aim(written, everyone, everyone if participants is None else participants, playing)


def apply(party: Party, written: Effects, participants: Sequence[int] | None = None) -> None:
    """`participants` is given for a challenge's outcome."""
    if not written:
        return
    heroes = aimed_at(party, written, participants)
    for effect in read(written):
        effect.apply(party, heroes)
