"""A GM gives things and takes them, singly or by the amount."""

from collections.abc import Collection
from typing import NamedTuple, final

from msgspec.structs import replace

from derring.game import Stock, limits
from derring.rules import amounts, names
from derring.table import inputs, lookup, size_limits
from derring.table.actions.base import GmAction, Heroes, Name
from derring.table.errors import Refused
from derring.table.events.party import StockChanged
from derring.table.play import tallies
from derring.table.play.pending import PendingStep
from derring.table.state import State
from derring.text import find, fold, unquoted


class _Lot(NamedTuple):
    """`2 potions`: the number if one was typed, the noun as typed, and the table's own name for it."""

    number: int | None
    noun: str
    name: str


@final
class Give(GmAction, frozen=True):
    """`thing` may have an amount, as in `500 credits`, and may be several, with commas between.

    So it may in `Take`. A name in quotes is taken whole. A counter's name moves that counter.
    """

    thing: Name
    heroes: Heroes = ()
    called = "a change of gear"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        for text in _several(state, self.thing):
            lot = _read(state, text)
            if lot.name in state.game.counters:
                tallies.move(state, lot.name, lot.number or 1)
                continue
            (thing,) = lookup.things(state, [lot.name])
            for hero in lookup.heroes(state, self.heroes):
                _change(state, hero, lot._replace(name=thing), lot.number or 1)
                size_limits.in_all(state.sheets[hero].things, state.words.A_hero, "things")


@final
class Take(GmAction, frozen=True):
    """With no amount one goes, and `all credits` takes all. With no `heroes`, each who has any pays."""

    thing: Name
    heroes: Heroes = ()
    called = "a change of gear"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        for text in _several(state, self.thing):
            all_of = _all_of(state, text)
            lot, takes_all = _read(state, all_of or text), bool(all_of)
            if lot.name in state.game.counters:
                tallies.move(state, lot.name, -(state.counter(lot.name) if takes_all else lot.number or 1))
            else:
                self._from_heroes(state, lot, takes_all)

    def _from_heroes(self, state: State, lot: _Lot, takes_all: bool) -> None:
        if not any(_held(state, hero, lot.name)[1] for hero in state.everyone()):
            seen = [thing for thing in state.things() if thing not in state.game.hidden]
            lookup.known(lot.name, seen, "carried thing")
        for hero in lookup.heroes(state, self.heroes):
            held_as, had = _held(state, hero, lot.name)
            who, stock = state.heroes[hero].name, state.sheets[hero].stocks.get(held_as)
            has = amounts.in_words(held_as, stock)
            if not had:
                if self.heroes and lot.number:
                    raise Refused(f"{who} has no {lot.noun}.")
                continue
            is_plural = held_as != lot.name or (stock is not None and fold(stock.many) == fold(lot.noun))
            if had > 1 and is_plural and not (lot.number or takes_all):
                raise Refused(f'{who} has {has}. Say how many, or "all {lot.noun}".')
            wanted = had if takes_all else lot.number or 1
            if wanted > had:
                raise Refused(f"{who} has only {has}, so you can't take {wanted:,}.")
            _change(state, hero, lot, -wanted)


def names_in(state: State, typed: str) -> list[str]:
    """The things and counters that giving or taking this would touch."""
    return [_read(state, _all_of(state, text) or text).name for text in _several(state, typed)]


def _several(state: State, typed: str) -> list[str]:
    known = lookup.known_things(state)
    return [lot for text in inputs.several(typed, known) or [typed] for lot in _parted_at_and(text, known)]


def _parted_at_and(text: str, known: Collection[str]) -> list[str]:
    """`a bow and 20 arrows` is two things, since an amount follows the "and". `flint and steel` is one."""
    if unquoted(text) or "(" in text or find(text, known) or find(amounts.split(text)[1], known):
        return [text]
    first, *others = text.split(" and ")
    lots = [first]
    for other in others:
        if amounts.split(other)[0] is None or other.startswith("a half"):
            lots[-1] += f" and {other}"
        else:
            lots.append(other)
    return lots


def _all_of(state: State, text: str) -> str:
    """The `credits` in `all credits`, or nothing."""
    first, _, rest = inputs.tidy(text).partition(" ")
    return rest.removeprefix("the ") if fold(first) == "all" and not find(text, state.things()) else ""


def _read(state: State, text: str) -> _Lot:
    text = inputs.given(text, "the thing")
    known = [*state.game.counters, *lookup.known_things(state)]
    if inside := unquoted(text):
        return _Lot(None, inside, find(inside, known) or inside)
    number, noun = amounts.split(text)
    if (whole := find(text, known)) and (number is None or _is_only_a_name(state, whole)):
        return _Lot(None, text, whole)
    if number is not None:
        inputs.within(number, limits.COUNTER[1:], "An amount")
        return _Lot(number, noun, amounts.same_noun(noun, known) or noun)
    # With no number, `glasses` needn't be more of `glass`, unless that is being counted.
    counted = [*state.game.counters, *(thing for sheet in state.sheets for thing in sheet.stocks)]
    return _Lot(None, noun, amounts.same_noun(noun, counted) or noun)


def _is_only_a_name(state: State, name: str) -> bool:
    """Whether a number in it is no amount, since it was given in quotes or the game asks for it."""
    if name in state.game.counters or any(name in sheet.stocks for sheet in state.sheets):
        return True
    return fold(name) in names.spellings(replace(state.game, heroes=()))


def _held(state: State, hero: int, thing: str) -> tuple[str, int]:
    """The name on the sheet, and how many. A hero may have come with a thing called `500 credits`."""
    if not state.has(hero, thing):
        for name in state.sheets[hero].things:
            number, noun = amounts.split(name)
            if number is None or number not in limits.COUNTER[1:]:
                continue
            if amounts.same_noun(noun, [thing]) and not _is_only_a_name(state, name):
                return name, number
    return thing, state.amount(hero, thing)


def _change(state: State, hero: int, lot: _Lot, by: int) -> None:
    held_as, had = _held(state, hero, lot.name)
    count = inputs.within(had + by, limits.COUNTER, "An amount")
    looks_like_an_amount = amounts.split(lot.name)[0] is not None and not _is_only_a_name(state, lot.name)
    if count == 0:
        state.set_thing(hero, held_as, False)
    elif had == 0 and count == 1 and not looks_like_an_amount:
        state.set_thing(hero, lot.name, True)
    else:
        stock = Stock(count, _many(state, hero, lot, held_as))
        state.emit(StockChanged(hero, lot.name, stock, had, "" if held_as == lot.name else held_as))


def _many(state: State, hero: int, lot: _Lot, held_as: str) -> str:
    """What several are called. People's own word is best: `500 gold`, but `2 potions`."""
    if stock := state.sheets[hero].stocks.get(lot.name):
        return stock.many
    if amounts.split(lot.name)[0] is not None:
        return ""
    typed = [amounts.split(held_as)] if held_as != lot.name else []
    for number, noun in [*typed, (lot.number, lot.noun)]:
        if number and number > 1:
            return lot.name if fold(noun) == fold(lot.name) else noun
    return amounts.usual_plural(lot.name)
