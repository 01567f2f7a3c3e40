"""A table's situation as the rules' `Party`. Each change that the rules make to it is an event."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Self

from msgspec.structs import replace

from derring.game import Branch, Go, Stock, Way, limits
from derring.game import Random as ByChance
from derring.rules import amounts, order, statuses, teams
from derring.rules.party import Cause, Change, Onward, Party
from derring.table.events import AnyEvent, party, story
from derring.table.texts import Texts, if_changed


@dataclass
class State(Texts, Party):
    """An action works on a copy, so a state that a table has handed out never changes."""

    emitted: list[AnyEvent] = field(default_factory=list, compare=False, repr=False)
    # What the step in the making draws from.
    seed: str = field(default="", compare=False, repr=False)

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        copy.sheets, copy.challenges, copy.taken = self.sheets[:], self.challenges.copy(), self.taken.copy()
        copy.counters, copy.chain_dice = self.counters.copy(), self.chain_dice.copy()
        copy.progress, copy.courses, copy.emitted = self.progress.copy(), self.courses.copy(), []
        copy.visited, copy.spent = self.visited.copy(), self.spent.copy()
        return copy

    def emit(self, event: AnyEvent) -> None:
        self.emitted.append(event)
        event.apply(self)

    def new_draw(self) -> int:
        """A number for tables to be rolled with. It takes nothing from the dice of play."""
        if not self.game.tables:
            return 0
        # A published game has no GM's notes, and must roll the same without them.
        place = sum(not (isinstance(event, story.Told) and event.secret) for event in self.emitted)
        return Random(f"tables:{self.seed}:{place}").getrandbits(48)

    def introduce(self) -> None:
        game, draw = self.game, self.new_draw()
        title = self.filled(game.title, draw, "title", plain=True)
        intro = self.filled(game.intro, draw, "intro")
        event = story.Introduced(if_changed(title, game.title), if_changed(intro, game.intro), draw)
        if event != story.Introduced():
            self.emit(event)

    def things(self) -> list[str]:
        """Everything that somebody has."""
        return list(dict.fromkeys(thing for sheet in self.sheets for thing in sheet.things))

    def has(self, hero: int, thing: str) -> bool:
        return thing in self.sheets[hero].things

    def set_thing(self, hero: int, thing: str, held: bool) -> None:
        if self.has(hero, thing) != held:
            self.emit(party.ThingChanged(hero, thing, held))

    def amount(self, hero: int, thing: str) -> int:
        if not self.has(hero, thing):
            return 0
        stock = self.sheets[hero].stocks.get(thing)
        return stock.count if stock else 1

    def use_up(self, hero: int, thing: str) -> None:
        had = self.amount(hero, thing)
        if had > 1:
            left = replace(self.sheets[hero].stocks[thing], count=had - 1)
            self.emit(party.StockChanged(hero, thing, left, had))
        else:
            self.set_thing(hero, thing, False)

    def add_spares(self, spares: Iterable[tuple[int, str]]) -> None:
        """One more of each hero's thing, if they still have it."""
        for hero, thing in spares:
            had, stock = self.amount(hero, thing), self.sheets[hero].stocks.get(thing)
            if 0 < had < limits.COUNTER[-1]:
                many = stock.many if stock else amounts.usual_plural(thing)
                self.emit(party.StockChanged(hero, thing, Stock(had + 1, many), had))

    def receiving(self, heroes: Sequence[int]) -> Sequence[int]:
        """The retired are left out, except in an adventure, whose story counts on every part."""
        if self.in_adventure:
            return heroes
        return [hero for hero in heroes if not self.sheets[hero].retired] or heroes

    def status(self, hero: int, name: str) -> int:
        return self.sheets[hero].statuses.get(name, 0)

    def set_status(self, hero: int, name: str, count: int, cause: Cause) -> None:
        was = self.status(hero, name)
        if count != was or (count and cause == "gm"):
            self.emit(party.StatusChanged(hero, name, count, was, cause))

    def set_counter(self, name: str, value: int) -> None:
        if value != self.counter(name):
            self.emit(party.CounterChanged(name, value, self.counter(name)))

    def chain_die(self, name: str) -> int:
        return self.chain_dice.get(name, 0)

    def set_chain_die(self, name: str, die: int) -> None:
        was = self.chain_die(name)
        if die != was:
            worded = None if was else self.chain_texts(name)
            self.emit(party.ChainDieMoved(name, die, was, name in self.secret_chains, worded))

    def chain_progress(self, name: str) -> int:
        return self.progress.get(name, 0)

    def set_chain_progress(self, name: str, progress: int) -> None:
        if progress != self.chain_progress(name):
            self.emit(party.ChainProgressed(name, progress, name in self.secret_chains))

    def present(self) -> Sequence[int]:
        return [hero for hero, sheet in enumerate(self.sheets) if not sheet.absent]

    def free(self, heroes: Iterable[int], leaving: int | None = None) -> tuple[int, ...]:
        """Those who can take on a challenge. The one with the id `leaving` holds nobody back."""
        return teams.free(
            heroes, (each.participants for id, each in self.challenges.items() if id != leaving)
        )

    def hazards(self, hero: int) -> Sequence[str]:
        return self.sheets[hero].hazards

    def set_hazard(self, hero: int, name: str, inside: bool) -> None:
        if (name in self.hazards(hero)) != inside:
            self.emit(party.HazardChanged(hero, name, inside))

    def gm_hazards(self, hero: int) -> Sequence[str]:
        return self.sheets[hero].gm_hazards

    def put_in_hazard(self, hero: int, name: str) -> None:
        """As a GM does, so that it outlasts the scene."""
        if name not in self.gm_hazards(hero):
            self.emit(party.HazardChanged(hero, name, inside=True, by_gm=True))

    def is_prolonged(self, hero: int, name: str) -> bool:
        left = self.sheets[hero].statuses.get(name, 0)
        return left > 1 and left > (statuses.lasts(self.game.statuses[name]) or 1)

    def gm_conditions(self, hero: int) -> Sequence[tuple[str, int]]:
        return self.sheets[hero].conditions

    def end_gm_conditions(self, hero: int) -> None:
        if self.gm_conditions(hero):
            self.emit(party.ConditionsCleared(hero))

    def has_visited(self, scene: str) -> bool:
        return scene in self.visited

    def is_spent(self, once: str) -> bool:
        return once in self.spent

    def spend(self, once: str) -> None:
        self.emit(story.Spent(once))

    def set_waiting(self, waiting: tuple[Onward, ...]) -> None:
        if waiting != self.waiting:
            self.emit(story.WaitingChanged(waiting))

    def set_owed(self, owed: tuple[Change, ...]) -> None:
        self.emit(story.OwedChanged(owed))

    def enter(self, scene: str) -> None:
        left, shown = self.scene, order.passages_shown(self, scene)
        written = self.game.scenes[scene]
        self.emit(self._entering(scene, shown))
        for place in shown:
            if once := written.passages[place].once:
                self.spend(once)
        # Play never rests in such a scene, so the story is the only place for its notes.
        if written.gm and isinstance(written.body, Branch | ByChance | Go):
            self.emit(story.Told(self.scene_notes(scene), secret=True))
        self._change_hazards(left, scene)

    def _entering(self, scene: str, shown: tuple[int, ...]) -> story.SceneEntered:
        written, draw = self.game.scenes[scene], self.new_draw()
        title = if_changed(self.filled(written.title, draw, "title", plain=True), written.title)
        typed = tuple(written.passages[place].text for place in shown)
        texts = tuple(self.filled(text, draw, "passage", place) for place, text in enumerate(typed))
        return story.SceneEntered(scene, shown, title, if_changed(texts, typed), draw)

    def go_back_to(self, scene: str) -> None:
        left = self.scene
        if left != scene:
            self.emit(story.CameBack(scene, self.visited[scene].title))
            self._change_hazards(left, scene)

    def _change_hazards(self, left: str | None, scene: str) -> None:
        before, now = self.game.scenes[left].hazards if left else (), self.game.scenes[scene].hazards
        for name in (*before, *now):
            for hero in self.everyone():
                if name not in self.gm_hazards(hero):
                    self.set_hazard(hero, name, name in now)

    def show(self, exhibit: str) -> None:
        if exhibit not in self.shown:
            self.emit(story.Shown(exhibit, self.exhibit_text(exhibit)))

    def tell(self, way: Way) -> None:
        if way.text:
            chains = [self.game.chains[name] for name in self.secret_chains]
            is_secret = any(way is chain.win or way is chain.loss for chain in chains)
            self.emit(story.Told(self.filled(way.text, self.new_draw()), is_secret))

    def earn(self, hero: int, experience: int) -> None:
        was = self.sheets[hero].experience
        self.emit(party.ExperienceChanged(hero, was + experience, was))

    def settle(self, chain: str, won: bool) -> None:
        self.emit(party.ChainSettled(chain, won, chain in self.secret_chains))
