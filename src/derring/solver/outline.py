"""What can be told without exploring: where each scene may lead, and which facts it consults and changes."""

from collections.abc import Iterator

from msgspec import Struct

from derring.errors import TooLarge
from derring.game import AnySetup, ChallengeBody, ChallengeSetup, Choices, Result, Way
from derring.graphs import strong_parts
from derring.rules import advantage, chains, conditions, extended, hazards, order, statuses, teams, ways
from derring.rules.facts import Fact
from derring.rules.party import Onward, Party
from derring.solver.probing import Givens, Probe

_MOST_POINTS = 100_000


class Point(Struct, frozen=True, cache_hash=True, gc=False):
    """A scene's door, where its effects apply, or its body."""

    scene: str
    inside: bool
    # A scene that play comes to by `via` has points of its own for each way back.
    waiting: tuple[Onward, ...] = ()


class Link(Struct, frozen=True):
    to: Point
    change: Probe
    after_loss: bool = False
    # Its place in `Scene.ways`, if it is a choice or an entry.
    way: int | None = None

    @property
    def overwrites(self) -> set[Fact]:
        return self.change.overwritten()


class Stage(Struct):
    links: list[Link] = []
    # What is consulted: for each choice or entry, for each hero in a challenge, and for anything else.
    for_ways: dict[int, set[Fact]] = {}
    for_footings: dict[int, set[Fact]] = {}
    for_the_rest: set[Fact] = set()

    @property
    def consults(self) -> set[Fact]:
        return self.for_the_rest.union(*self.for_ways.values(), *self.for_footings.values())


class Outline:
    """The links leave out only the `idle` choices, but may hold some that play can't take."""

    def __init__(self, party: Party, start: Point, idle: dict[Point, set[int]] | None = None) -> None:
        self._givens, self._game = Givens.of(party), party.game
        self.start, self.idle = start, idle or {}
        self._written = {name: number for number, name in enumerate(self._game.scenes)}
        self.stages: dict[Point, Stage] = {}
        # Every change that the rules can make to things and statuses.
        self.changes: list[Probe] = []
        for name in self._game.chains:
            for won in (True, False):
                order.settle(self._change(), name, won)
        self.remedies = statuses.all_remedies(self._game)
        self._for_remedies = Probe(self._givens)
        for remedy in self.remedies:
            statuses.use_remedy(self._change(), remedy)
            self._for_remedies.anyone_has(remedy.thing)
            self._for_remedies.anyone_has_status(remedy.status)
        # Those of chains and remedies, which are in no link.
        self.changes_anywhere = list(self.changes)
        # Last in the story first, both among the parts and within each.
        self.parts = [self._ordered(part) for part in strong_parts([start], self._onward)]

    def _onward(self, point: Point) -> list[Point]:
        if point.waiting and len(self.stages) > _MOST_POINTS:
            raise TooLarge(
                f'There are over {_MOST_POINTS:,} different ways to be part of the way through a "via". '
                "Have fewer of them lie inside each other."
            )
        self.stages[point] = self._body(point) if point.inside else self._door(point)
        return [link.to for link in self.stages[point].links]

    def _ordered(self, part: list[Point]) -> list[Point]:
        """It is mostly losses that lead back, so the story's own order shows without them. Where the other
        ways leave it open, the file's order is the best guess."""
        if len(part) == 1:
            return part
        inside = set(part)

        def forward(point: Point) -> Iterator[Point]:
            links = self.stages[point].links
            return (link.to for link in links if link.to in inside and not link.after_loss)

        last_first = sorted(part, key=lambda point: self._written[point.scene], reverse=True)
        return [point for each in strong_parts(last_first, forward) for point in each]

    def _probe(self, point: Point | None = None) -> Probe:
        probe = Probe(self._givens)
        if point:
            probe.scene, probe.waiting = point.scene, point.waiting
        return probe

    def _change(self, point: Point | None = None) -> Probe:
        self.changes.append(self._probe(point))
        return self.changes[-1]

    def _door(self, point: Point) -> Stage:
        change, stage = self._change(point), Stage()
        _link(stage, change, order.enter(change, point.scene))
        for chain in chains.won_at(self._game, point.scene):
            stage.for_the_rest.add(("die", None, chain))
            self._link_chain(stage, change, self._game.chains[chain].win)
        return stage

    def _body(self, point: Point) -> Stage:
        scene, stage = self._game.scenes[point.scene], Stage()
        if isinstance(scene.body, ChallengeBody):
            groups = teams.groups(self._probe(point), scene.body.setup)
            for group in groups:
                self._link_results(stage, point, scene.body, group)
            for hero in sorted(set().union(*groups)):
                stage.for_footings[hero] = _asked_for_footings(self._probe(point), hero, scene.body.setup)
            for chain in scene.body.setup.chains:
                stage.for_the_rest |= {("die", None, chain), ("progress", None, chain)}
        else:
            take = ways.choose if isinstance(scene.body, Choices) else ways.follow
            for number, way in enumerate(scene.ways):
                if not hazards.is_barred(self._game, way) and number not in self.idle.get(point, ()):
                    asker, change = self._probe(point), self._change(point)
                    ways.ask_everything(asker, way)
                    stage.for_ways[number] = asker.asked
                    _link(stage, change, take(change, way), way=number)
        if isinstance(scene.body, Choices | ChallengeBody):
            stage.for_the_rest |= self._for_remedies.asked
        return stage

    def _link_results(self, stage: Stage, point: Point, body: ChallengeBody, group: tuple[int, ...]) -> None:
        results: list[Result] = [*body.outcomes, "loss"]
        for result in dict.fromkeys(results):
            won, change = result != "loss", self._change(point)
            _link(
                stage, change, order.end_challenge(change, group, result, (), body.outcome(result)), not won
            )
            for name in body.setup.chains:
                chain = self._game.chains[name]
                if chains.may_settle(chain, won):
                    self._link_chain(stage, change, chain.win if won else chain.loss, not won)

    def _link_chain(self, stage: Stage, change: Probe, outcome: Way, after_loss: bool = False) -> None:
        """Where play goes instead, should a chain end after this change."""
        _link(stage, change, order.lead_from_chains(change, [outcome]), after_loss)


def _link(
    stage: Stage, change: Probe, onward: Onward | None, after_loss: bool = False, way: int | None = None
) -> None:
    stage.for_the_rest |= change.consulted()
    if onward is not None:
        stage.links.append(Link(Point(*onward, change.waiting), change, after_loss, way))


def footings(party: Party, hero: int, setup: AnySetup) -> list[advantage.Footing]:
    """All that a challenge's odds take from a hero's things and statuses."""
    if isinstance(setup, ChallengeSetup):
        return [advantage.challenge_footing(party, hero, setup)]
    traits = extended.traits_left(party.heroes[hero], setup)
    return [advantage.footing(party, hero, setup, trait) for trait in traits]


def _asked_for_footings(probe: Probe, hero: int, setup: AnySetup) -> set[Fact]:
    for condition in conditions.of_setup(setup):
        for part in condition.parts():
            part.holds_for(probe, hero)
    footings(probe, hero, setup)
    return probe.asked
