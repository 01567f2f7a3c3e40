"""Trades: buying, selling and swapping, with no challenge."""

from collections.abc import Sequence

from msgspec.structs import replace

from derring.game import Game, Trade, Way
from derring.rules import counters, effects, ways
from derring.rules.party import Party

# Each time has its own roll, so there is a limit to how many can wait.
MOST_ROLLS = 100


def _added(way: Way) -> list[tuple[str, int | str]]:
    adding = (effect for effect in effects.read(way.effects) if isinstance(effect, effects.Add))
    return [each for effect in adding for each in effect.amounts]


def is_repeatable(trade: Trade) -> bool:
    """Only an exchange of counters can be made several times at once, since each time is like the last."""
    way = trade.way
    has_a_price = any(amount for _, amount in way.cost)
    return has_a_price and set(way.effects) == {"add"} and not (way.gate.needs or way.gate.unless)


def has_dice(trade: Trade) -> bool:
    return any(isinstance(amount, str) for _, amount in _added(trade.way))


def most_times(party: Party, trade: Trade) -> int:
    """How often the party can pay for it in one go."""
    way = trade.way
    if not is_repeatable(trade):
        return 1 if counters.can_pay(party, way.cost) else 0
    affordable = min(party.counter(name) // amount for name, amount in way.cost if amount)
    return min(affordable, MOST_ROLLS) if has_dice(trade) else affordable


def make(party: Party, trade: Trade, times: int) -> None:
    way = replace(trade.way, text=trade.way.reply)
    if times > 1:
        added: list[tuple[str, int | str]] = []
        for name, amount in _added(way):
            added += [(name, amount)] * times if isinstance(amount, str) else [(name, amount * times)]
        cost = tuple((name, amount * times) for name, amount in way.cost)
        way = replace(way, cost=cost, effects={"add": tuple(added)})
    ways.take(party, way)


def spares(party: Party, way: Way, participants: Sequence[int] | None = None) -> list[tuple[int, str]]:
    """A trade or a ready-made challenge can come round again, so what it gives adds to what a hero has.

    Each hero and thing that the way is about to give a second time. A hidden mark is never counted.
    """
    gained = effects.names_in(way.effects, effects.Gain)
    passed_over = {*party.game.hidden, *effects.names_in(way.effects, effects.Lose)}
    heroes = party.receiving(effects.aimed_at(party, way.effects, participants).owners)
    return [
        (hero, thing)
        for thing in dict.fromkeys(gained)
        for hero in heroes
        if thing not in passed_over and party.has(hero, thing)
    ]


def proceeds(game: Game, trade: Trade) -> list[str]:
    """What it brings, as far as players may know: `35 credits`, `1d6*10 credits`, `rope`."""
    hidden = game.hidden
    found = [
        f"{amount} {name}" if isinstance(amount, str) else f"{amount:,} {name}"
        for name, amount in _added(trade.way)
        if name not in hidden and not str(amount).startswith("-")
    ]
    given = [
        name
        for kind in (effects.Gain, effects.GiveStatus)
        for name in effects.names_in(trade.way.effects, kind)
    ]
    return found + [name for name in given if name not in hidden]
