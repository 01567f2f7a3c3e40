"""Counters: numbers that the party shares."""

from derring.game import Counter, Game, Price
from derring.game.words import so_many
from derring.rules.party import Change, Party
from derring.text import listed

LEAST = 0
# The most different totals that dice for an amount may have.
MOST_TOTALS = 100


def values(counter: Counter) -> range:
    return range(LEAST, counter.max + 1)


def settable(counter: Counter) -> range:
    """What a GM can set it to. A clock stops when it is full."""
    return values(counter)[: counter.clock + 1] if counter.clock else values(counter)


def move_to(party: Party, name: str, value: int) -> None:
    """A counter goes as far as it can, and stops at either end."""
    allowed = values(party.game.counters[name])
    party.set_counter(name, max(allowed[0], min(value, allowed[-1])))


def change(party: Party, wanted: Change) -> None:
    """Dice wait to be rolled, and so does any later change to the same counter."""
    if isinstance(wanted.amount, str) or any(each.counter == wanted.counter for each in party.owed):
        party.set_owed((*party.owed, wanted))
    elif wanted.sets:
        move_to(party, wanted.counter, wanted.amount)
    else:
        move_to(party, wanted.counter, party.counter(wanted.counter) + wanted.amount)


def dice_owed(party: Party) -> str:
    return str(party.owed[0].amount)


def rolled(party: Party, total: int) -> None:
    """The first dice that were owed have come to this total."""
    first, *others = party.owed
    party.set_owed(())
    for each in (first._replace(amount=total), *others):
        change(party, each)


def can_pay(party: Party, price: Price) -> bool:
    return not price or all(party.counter(name) >= amount for name, amount in price)


def pay(party: Party, price: Price) -> None:
    for name, amount in price:
        change(party, Change(name, -amount))


def price_in_words(game: Game, price: Price) -> str:
    """`3 silver and 1 water`, without any counter that is hidden."""
    return listed(f"{so_many(amount, name)} {name}" for name, amount in price if name not in game.hidden)


def where_they_stop() -> str:
    return f"No count goes below {LEAST}."
