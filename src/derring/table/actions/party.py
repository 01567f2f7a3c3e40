"""The heroes: making them, their comings and goings, their talents, experience and advantage."""

from typing import Annotated, final

from msgspec import Meta
from msgspec.structs import replace

from derring.game import Hero, limits
from derring.rules import heroes, newcomers
from derring.table import inputs, lookup, options, size_limits
from derring.table.actions.base import GmAction, HeroAction, Heroes, Name, Who, Whole
from derring.table.errors import Refused
from derring.table.events import party as events
from derring.table.play import setups, story
from derring.table.play.pending import PendingStep
from derring.table.situation import TRACK
from derring.table.state import State
from derring.text import find, fold


@final
class MakeHero(GmAction, frozen=True):
    """Add a hero, or write a new name, traits and talents onto the sheet of the one `replacing`.

    That is still the same hero, unless it is a `stand_in`: somebody else, who takes over the part.
    What isn't given stays as it is on the sheet, except that a stand-in doesn't inherit talents.
    """

    name: Name
    traits: Annotated[dict[Name, limits.Rating], Meta(max_length=100)] | None = None
    talents: Annotated[tuple[Name, ...], Meta(max_length=limits.TALENTS[-1])] | None = None
    level: limits.Level | None = None
    replacing: Who | None = None
    stand_in: bool = False
    called = "a change to {words.a_hero}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        place = None if self.replacing is None else lookup.hero(state, self.replacing)
        name = inputs.given(self.name, state.words.the_hero)
        if self.level is not None:
            lookup.require_levels(state)
        if find(name, (each.name for other, each in enumerate(state.heroes) if other != place)):
            raise Refused(f"There is already {state.words.a_hero} called {name}.")
        was = options.part(state, place)
        if name != was.name and (fault := heroes.fault_in_name(state.words, name)):
            raise Refused(fault)
        is_another = self.stand_in and fold(name) != fold(was.name)
        sheet = replace(was, name=name, level=self.level or was.level)
        if is_another:
            sheet = newcomers.stand_in(sheet)
        if self.traits is not None:
            sheet = replace(sheet, traits=_ratings(state, self.traits))
        if self.talents is not None:
            sheet = replace(sheet, talents=_talents(state, self.talents))
        if place is None:
            _join(state, sheet)
            return
        if name != was.name and not is_another:
            state.emit(events.HeroRenamed(place, replace(was, name=name), was))
        if sheet != state.heroes[place]:
            state.emit(events.HeroChanged(place, sheet, state.heroes[place]))

    def is_fair(self, state: State) -> bool:
        """Whether a player may make this hero with no GM's say."""
        place = None if self.replacing is None else lookup.hero(state, self.replacing)
        if self.level is not None or (place is not None and state.sheets[place].has_rolled):
            return False
        part = options.part(state, place)
        traits = part.traits if self.traits is None else self.traits
        made = Hero(self.name, traits=traits, talents=self.talents or ())
        return heroes.is_fair(state.game, made, part, options.trait_names(state))


def _ratings(state: State, given: dict[str, int]) -> dict[str, int]:
    traits = lookup.traits(state, given)
    if len(traits) != len(given):
        raise Refused(f"{state.words.A_trait} is given twice.")
    return dict(zip(traits, given.values(), strict=True))


def _talents(state: State, given: tuple[str, ...]) -> tuple[str, ...]:
    if given:
        lookup.require(state, "talents", state.words.talents)
    names = (inputs.given(each, state.words.the_talent) for each in given)
    return tuple({fold(name): name for name in names}.values())


def _join(state: State, sheet: Hero) -> None:
    place, present = len(state.heroes), state.present()
    if place == limits.HEROES[-1]:
        raise Refused(f"A table holds at most {state.words.count(limits.HEROES[-1], 'hero')}.")
    state.emit(events.HeroJoined(place, sheet))
    if state.in_adventure:
        story.fit_party(state)
        inherited = newcomers.inheritance(state, present, state.things())
        for thing in inherited.things:
            state.set_thing(place, thing, True)
        for hazard in inherited.hazards:
            state.emit(events.HazardChanged(place, hazard, inside=True, by_gm=hazard in inherited.gm_hazards))
    setups.regroup(state)


@final
class LearnTalent(HeroAction, frozen=True):
    """Name a talent that the hero's level has earned."""

    talent: Name = ""
    called = "a change to {words.a_hero}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        lookup.require(state, "talents", state.words.talents)
        asked = lookup.heroes(state, () if self.hero is None else [self.hero])
        hero = next(
            (each for each in asked if heroes.talents_to_name(state.game, state.heroes[each])), asked[0]
        )
        was, talent = state.heroes[hero], inputs.given(self.talent, state.words.the_talent)
        if not heroes.talents_to_name(state.game, was):
            limit = f"their {state.words.level}" if state.game.rules.uses("levels") else "this game"
            raise Refused(f"{was.name} has all the {state.words.talents} that {limit} allows.")
        if find(talent, was.talents):
            raise Refused(f"{was.name} already has {talent}.")
        state.emit(events.HeroChanged(hero, replace(was, talents=(*was.talents, talent)), was))


@final
class MarkAbsent(GmAction, frozen=True):
    hero: Who
    absent: bool = True
    called = "a change in who is here"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        hero = lookup.hero(state, self.hero)
        if state.sheets[hero].absent != self.absent:
            _come_or_go(state, events.AbsenceMarked(hero, self.absent))


@final
class Retire(GmAction, frozen=True):
    """The hero leaves the party, and their sheet is put by. `MarkAbsent` can bring them back."""

    hero: Who
    called = "{whose} retirement"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        hero = lookup.hero(state, self.hero)
        if state.sheets[hero].retired:
            raise Refused(f"{state.heroes[hero].name} has retired already.")
        _come_or_go(state, events.AbsenceMarked(hero, absent=True, retired=True))


def _come_or_go(state: State, event: events.AbsenceMarked) -> None:
    state.emit(event)
    if state.in_adventure:
        story.fit_party(state)
    setups.regroup(state)


@final
class Reward(GmAction, frozen=True):
    """Give experience. Levels follow as they do from a loss."""

    experience: Whole
    heroes: Heroes = ()
    called = "a reward of {words.experience}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        lookup.require_levels(state)
        for hero in lookup.heroes(state, self.heroes):
            inputs.within(self.experience, TRACK[1:], "A reward")
            inputs.within(state.sheets[hero].experience + self.experience, TRACK, state.words.Experience)
            state.earn(hero, self.experience)


@final
class AddCondition(GmAction, frozen=True):
    """Advantage or disadvantage, until the end of each hero's present or next challenge."""

    advantage: bool = True
    reason: Name = ""
    heroes: Heroes = ()
    called = "a change in {words.advantage}"

    def perform(self, step: PendingStep) -> None:
        state, words = step.state, step.state.words
        reasons = f"reasons for {words.advantage} or {words.disadvantage}"
        for hero in lookup.heroes(state, self.heroes):
            state.emit(events.ConditionAdded(hero, inputs.tidy(self.reason), 1 if self.advantage else -1))
            size_limits.on_a_sheet(state.gm_conditions(hero), words.A_hero, reasons)


@final
class ClearConditions(GmAction, frozen=True):
    heroes: Heroes = ()
    called = "a change in {words.advantage}"

    def perform(self, step: PendingStep) -> None:
        for hero in lookup.heroes(step.state, self.heroes):
            if step.state.gm_conditions(hero):
                step.state.emit(events.ConditionsCleared(hero, by_gm=True))
