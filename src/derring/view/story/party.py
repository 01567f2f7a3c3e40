"""The story of what happens to heroes and counters."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from msgspec.structs import replace

from derring.game import Hero
from derring.game.words import dice_count
from derring.rules import amounts, statuses
from derring.rules import heroes as hero_rules
from derring.table.events import party as events
from derring.text import capital, listed
from derring.view import describe
from derring.view.seat import Seat
from derring.view.story.lines import Line, verb


def summary(seat: Seat, hero: Hero) -> str:
    """`level 1; body 3, mind 2, spirit 1; talent: stubborn`."""
    words = seat.words
    talents = f"{words.talents if len(hero.talents) > 1 else words.talent}: {listed(hero.talents)}"
    ratings = ", ".join(f"{trait} {rating}" for trait, rating in hero.traits.items())
    level = f"{words.level} {hero.level}" if seat.state.game.rules.uses("levels") else ""
    parts = [level, ratings, talents if hero.talents else ""]
    return "; ".join(filter(None, parts))


def _sameness(event: events.SharedEvent) -> object:
    """Equal for events that are told in one sentence."""
    if isinstance(event, events.StatusChanged):
        return event.name, event.count, event.cause
    if isinstance(event, events.ExperienceChanged):
        return event.experience - event.was
    return replace(event, hero=0)


def _shared(seat: Seat, event: events.SharedEvent, heroes: Sequence[int]) -> str:
    """Empty where there is nothing to tell."""
    words, who = seat.words, seat.names(heroes)
    match event:
        case events.ThingChanged():
            if seat.is_hidden(event.thing):
                return ""
            now = "now" if event.held else "no longer"
            return f"{who} {now} {verb(heroes, 'has', 'have')}: {event.thing}."
        case events.StockChanged(_, thing, stock, was):
            if seat.is_hidden(thing):
                return ""
            before = f", {'up' if stock.count > was else 'down'} from {was:,}" if was else ""
            return f"{who} now {verb(heroes, 'has', 'have')}: {amounts.in_words(thing, stock)}{before}."
        case events.StatusChanged():
            return _status(seat, event, heroes)
        case events.HazardChanged() if event.inside:
            effect = describe.hazard(seat.state.game, event.name)
            return f"{who} {verb(heroes, 'enters')} {words.a_hazard}: {event.name}{seat.aside(effect)}."
        case events.HazardChanged():
            return f"{who} {verb(heroes, 'is', 'are')} clear of {event.name}."
        case events.ConditionAdded():
            edge = words.advantage if event.sign > 0 else words.disadvantage
            return f"{who} {verb(heroes, 'gains')} {edge}" + (f": {event.reason}." if event.reason else ".")
        case events.ConditionsCleared():
            cleared = f"{words.The_gm} clears {words.advantage} and {words.disadvantage} for {who}."
            return cleared if event.by_gm else ""
        case events.ExperienceChanged():
            change = event.experience - event.was
            now = f", making {event.experience}" if len(heroes) == 1 and event.was else ""
            moves = verb(heroes, "gains" if change > 0 else "loses")
            return f"{who} {moves} {abs(change)} {words.experience}{now}." if change else ""
        case _:
            assert_never(event)


def _status(seat: Seat, event: events.StatusChanged, heroes: Sequence[int]) -> str:
    words, who, name = seat.words, seat.names(heroes), event.name
    usual = statuses.lasts(seat.state.game.statuses[name]) or 1
    if event.count == event.was == usual:
        return f"{capital(name)} starts afresh for {who}."
    if event.count and event.was:
        return f"{capital(name)} has {words.count(event.count, 'challenge')} left for {who}."
    if event.count:
        gained = f"{who} {verb(heroes, 'gains')} {words.a_status}: {name}{seat.aside(seat.status(name))}."
        if event.count == usual or not seat.with_rules:
            return gained
        return f"{gained} This time it lasts for {words.count(event.count, 'challenge')}."
    if event.cause == "haven":
        return f"At {words.the_haven}, {name} ends for {who}."
    return f"{capital(name)} {'wears off' if event.cause == 'wore off' else 'ends'} for {who}."


def _hero_changed(seat: Seat, new: Hero, was: Hero) -> str:
    words = seat.words
    if new.name != was.name:
        return f"{new.name} takes the place of {was.name}{seat.aside(summary(seat, new))}."
    if new.talents[:-1] == was.talents and new.talents and (new.traits, new.level) == (was.traits, was.level):
        return f"{new.name} gains {words.a_talent}: {new.talents[-1]}."
    if not seat.with_rules:
        return ""
    is_set = (new.base_dice, new.extra_dice) != (was.base_dice, was.extra_dice)
    base = f"; {dice_count(hero_rules.base_dice(new))} as {seat.base}" if is_set else ""
    return f"{new.name}’s sheet now reads: {summary(seat, new)}{base}."


def _levelled(seat: Seat, new: Hero, was: Hero) -> str:
    words, gains = seat.words, []
    if hero_rules.base_dice(new) > hero_rules.base_dice(was):
        gains.append(f"now has {words.count(hero_rules.base_dice(new), 'base dice')}")
    if hero_rules.level_talents(new.level) > len(new.talents) and seat.state.game.rules.uses("talents"):
        gains.append(f"may name a new {words.talent}")
    return f"{listed([f'{new.name} reaches {words.level} {new.level}', *gains])}."


def _counter(seat: Seat, event: events.CounterChanged | events.CounterDeclared) -> str:
    name, value = event.name, event.value
    if isinstance(event, events.CounterDeclared):
        segments = event.counter.clock
        shape = f"a clock, at {value} of {segments}" if segments else f"a counter, at {value:,}"
        return f"{capital(name)} is {shape}."
    moved = f"{capital(name)}: {value:,}, {'up' if value > event.was else 'down'} from {event.was:,}."
    return f"{moved} The clock is full." if value == seat.state.game.counters[name].clock else moved


def _change(seat: Seat, event: events.PartyEvent) -> str:
    """Empty where there is nothing to tell."""
    words = seat.words
    match event:
        case events.HeroJoined(_, sheet):
            return f"{sheet.name} joins the story{seat.aside(summary(seat, sheet))}."
        case events.Levelled(_, sheet, was):
            return _levelled(seat, sheet, was)
        case events.HeroRenamed(_, sheet, was):
            return f"{was.name} is now called {sheet.name}."
        case events.HeroChanged(_, sheet, was):
            return _hero_changed(seat, sheet, was)
        case events.AbsenceMarked(hero, retired=True):
            return f"{seat.name(hero)} retires."
        case events.AbsenceMarked(hero, absent):
            return f"{seat.name(hero)} is {'away' if absent else 'back'}."
        case events.RemedyUsed(thing, status):
            used = words.A_remedy if seat.is_hidden(thing) else capital(thing)
            return f"{used} is used against {status}."
        case events.HavenVisited(heroes, name):
            found = f"{seat.names(heroes)} {verb(heroes, 'finds')} {words.a_haven}"
            return f"{found}: {name}." if name else f"{found}."
        case events.Traded(name, times):
            return f"{capital(name)}, {times:,} times." if times > 1 else f"{capital(name)}."
        case events.CounterChanged() | events.CounterDeclared():
            return _counter(seat, event)
        case events.StatusMade() | events.HazardMade():
            # Each is told as it befalls somebody.
            return ""
        case _:
            assert_never(event)


def lines(seat: Seat, event: events.PartyEvent) -> Iterator[Line]:
    is_secret = isinstance(event, events.CounterChanged | events.CounterDeclared) and (
        event.secret or seat.is_hidden(event.name)
    )
    if seat.sees(is_secret) and (text := _change(seat, event)):
        yield Line("change", text, secret=is_secret)


def shared_lines(seat: Seat, run: Sequence[events.SharedEvent]) -> Iterator[Line]:
    """Events of one kind, with those that do the same to several heroes told as one."""
    groups: dict[object, list[events.SharedEvent]] = {}
    for event in run:
        groups.setdefault(_sameness(event), []).append(event)
    for alike in groups.values():
        if text := _shared(seat, alike[0], [event.hero for event in alike]):
            yield Line("change", text)
