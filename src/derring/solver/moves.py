"""What may happen at each place in an adventure, as questions for the rules."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from derring import probability
from derring.game import Branch, ChallengeBody, Choices, Ending, Go, Random, Result, Way
from derring.probability.numbers import as_float
from derring.rules import counters, hazards, order, statuses, teams, ways
from derring.rules.party import Onward, Party
from derring.rules.statuses import Remedy
from derring.solver.layout import NOTHING, Layout, Live
from derring.solver.outline import Outline
from derring.solver.place import Place
from derring.solver.recording import Question, Recorder

# A choice by its place, or who goes into a challenge.
Pick = int | tuple[int, ...]
# What the players decide.
Move = Pick | Remedy
# What the dice or the game decide: a challenge's result, an entry by its place, or a total.
Outcome = Result | int | None


class Arrival(Struct, frozen=True, gc=False):
    """A state goes to `state & keep | put`, at this place."""

    place: Place
    keep: int
    put: int
    # The chains that end on the way, and whether each is won.
    settled: tuple[tuple[str, bool], ...]
    # Whether the place's scene is entered on the way, and not just stayed in or gone back to.
    enters: bool


class Prospect(Struct, frozen=True):
    """A move, or whatever happens where the players have none."""

    move: Move | None
    outcomes: tuple[Outcome, ...]
    # The chance of each outcome, all 0 where the move isn't open. None is one outcome that is certain.
    chances: Question[tuple[float, ...]] | None
    arrivals: list[Question[Arrival]]


class Prospects:
    def __init__(self, party: Recorder, outline: Outline, layout: Layout) -> None:
        self._party, self._layout, self._remedies = party, layout, outline.remedies
        self._idle = outline.idle
        self._live: dict[Place, Live] = {}
        self._can_use: dict[Remedy, Question[tuple[float, ...]]] = {}
        self.uncounted: set[tuple[Place, Move]] = set()

    def live(self, place: Place) -> Live:
        live = self._live.get(place)
        if live is None:
            live = self._live[place] = NOTHING if place.stage == "stuck" else self._layout.live[place.point]
        return live

    def at(self, place: Place) -> list[Prospect]:
        body = self._party.game.scenes[place.scene].body
        if place.stage == "passing":
            return [Prospect(None, (None,), None, [self._arrival(place, lambda party: place.onward)])]
        if place.stage == "rolling":
            return [self._roll(place)]
        if place.stage == "stuck" or isinstance(body, Ending):
            return []
        if isinstance(body, Choices):
            idle = self._idle.get(place.point, ())
            choices = [(number, way) for number, way in self._unbarred(place) if number not in idle]
            moves = [self._choice(place, number, way) for number, way in choices]
        elif isinstance(body, ChallengeBody):
            moves = [self._challenge(place, body, group) for group in teams.groups(self._party, body.setup)]
        else:
            return self._automatic(place, body)
        return moves + [self._remedy(place, remedy) for remedy in self._remedies]

    def _unbarred(self, place: Place) -> list[tuple[int, Way]]:
        game = self._party.game
        numbered = enumerate(game.scenes[place.scene].ways)
        return [(number, way) for number, way in numbered if not hazards.is_barred(game, way)]

    def _chances(
        self, place: Place, rule: Callable[[Recorder], tuple[float, ...]]
    ) -> Question[tuple[float, ...]]:
        return Question(self._party, place, self.live(place), rule)

    def _arrival(self, place: Place, rule: Callable[[Party], Onward | None]) -> Question[Arrival]:
        def arrive(party: Recorder) -> Arrival:
            to = Place.of(party, rule(party))
            return Arrival(to, *party.change(self.live(to)), party.settled, party.has_entered)

        return Question(self._party, place, self.live(place), arrive)

    def _choice(self, place: Place, number: int, way: Way) -> Prospect:
        def is_open(party: Party) -> tuple[float]:
            return (1.0 if ways.is_open(party, way) else 0.0,)

        chances = self._chances(place, is_open) if ways.may_close(way) else None
        return Prospect(number, (None,), chances, [self._arrival(place, partial(ways.choose, way=way))])

    def _remedy(self, place: Place, remedy: Remedy) -> Prospect:
        def use(party: Party) -> Onward:
            statuses.use_remedy(party, remedy)
            return Onward(place.scene, inside=True)

        # The answer is the same at every scene.
        if remedy not in self._can_use:
            self._can_use[remedy] = self._chances(
                place, lambda party: (float(statuses.can_use(party, remedy)),)
            )
        return Prospect(remedy, (None,), self._can_use[remedy], [self._arrival(place, use)])

    def _automatic(self, place: Place, body: Branch | Random | Go) -> list[Prospect]:
        entries = dict(self._unbarred(place))

        def shares(party: Party) -> tuple[float, ...]:
            opened = {0} if isinstance(body, Go) else set(ways.open_places(party, body))
            total = sum(entries[number].weight for number in opened)
            return tuple(way.weight / total if number in opened else 0.0 for number, way in entries.items())

        arrivals = [self._arrival(place, partial(ways.follow, way=way)) for way in entries.values()]
        return [Prospect(None, tuple(entries), self._chances(place, shares), arrivals)] if entries else []

    def _roll(self, place: Place) -> Prospect:
        # Most adventures roll no amounts, and start sooner without it.
        from derring import dice

        totals = dice.distribution(str(place.owed[0].amount))
        chances = tuple(map(as_float, totals.values()))

        def roll(party: Party, total: int) -> Onward:
            counters.rolled(party, total)
            return place.onward

        arrivals = [self._arrival(place, partial(roll, total=total)) for total in totals]
        return Prospect(None, tuple(totals), self._chances(place, lambda party: chances), arrivals)

    def _challenge(self, place: Place, body: ChallengeBody, group: tuple[int, ...]) -> Prospect:
        results = order.results(body.setup)

        def chances(party: Party) -> tuple[float, ...]:
            found = probability.for_party(party, body.setup, group)
            if found.at_least:
                self.uncounted.add((place, group))
            return tuple(found.results.get(result, 0.0) for result in results)

        def end(party: Party, result: Result) -> Onward | None:
            related = order.related_chains(party, body.setup)
            return order.end_challenge(party, group, result, related, body.outcome(result), place.scene)

        arrivals = [self._arrival(place, partial(end, result=result)) for result in results]
        return Prospect(group, results, self._chances(place, chances), arrivals)
