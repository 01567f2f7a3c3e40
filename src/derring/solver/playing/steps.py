"""One step of many games at once, wherever each of them stands."""

from typing import NamedTuple

import numpy as np

from derring.game import Branch, Choices, Ending, Go
from derring.rules.party import Party
from derring.rules.statuses import Remedy
from derring.solver.arrays import Floats, Indices
from derring.solver.budget import Budget
from derring.solver.layout import Layout
from derring.solver.moves import Arrival, Move, Outcome, Prospect, Prospects
from derring.solver.outline import Outline
from derring.solver.place import Place
from derring.solver.playing.answers import Answers
from derring.solver.playing.positions import Growing, Positions, runs, to_words
from derring.solver.playing.work import Work
from derring.solver.recording import Question, Recorder

# The place of a game that has nothing open.
DEAD_END = 0


class Link(NamedTuple):
    """One outcome of one option."""

    place: Place
    option: int
    move: Move | None
    outcome: Outcome


class Moves(NamedTuple):
    """All that is open from some positions, in their order."""

    # For each move: its position, its number in `Steps.options`, and how many ways it can turn out.
    owner: Indices
    option: Indices
    outcomes: Indices
    # For each of those ways: its move, its numbers in `Steps.links` and `Steps.arrivals`, and the rest.
    move: Indices
    link: Indices
    arrival: Indices
    chance: Floats
    to: Positions


class Options(NamedTuple):
    """Every option at some positions, open or not, with the number of the answer that gives its chances."""

    owner: Indices
    option: Indices
    answer: Indices
    outcomes: Indices


class Steps:
    """Places, options and links are numbered as play comes to them."""

    def __init__(self, party: Party, start: Place, outline: Outline, budget: Budget) -> None:
        self.game, self.first_scene, self.work = party.game, start.scene, Work(budget)
        self.outline, self.layout = outline, Layout(party, outline)
        self._recorder = Recorder(party, self.layout, budget)
        self.rules = Prospects(self._recorder, outline, self.layout)
        self._width = max(1, -(-self.layout.bits // 64))

        self.places: list[Place] = []
        self._numbers: dict[Place, int] = {}
        self._first_option, self._option_count = Growing(np.intp), Growing(np.intp)
        # For each place: the bits that matter; whether play is over, and won; whether players make a choice;
        # and whether play goes on with no decision and no dice.
        self.live = Growing(np.uint64, self._width)
        self.is_over, self.is_won, self.is_choice, self.is_sure = (Growing(bool) for _ in range(4))
        # The number of its part of the outline, which has the story's end first.
        self.part = Growing(np.intp)
        self._parts = {point: number for number, part in enumerate(outline.parts) for point in part}

        self.options: list[Move | None] = []
        self.is_remedy, self._first_link = Growing(bool), Growing(np.intp)
        self._chances = Answers(self._width, self._note_chances, self.work)
        self._first_outcome, self._outcome_count = Growing(np.intp), Growing(np.intp)
        self._outcome, self._chance = Growing(np.intp), Growing(float)

        self.links: list[Link] = []
        self.is_loss = Growing(bool)
        self._arrivals = Answers(self._width, self._note_arrival, self.work)
        self.arrivals = self._arrivals.answers
        self._to = Growing(np.intp)
        self._keep, self._put = Growing(np.uint64, self._width), Growing(np.uint64, self._width)

        self.number(Place(start.scene, "stuck", onward=start.onward._replace(inside=True)))
        found = self.find(party, start)
        assert found is not None
        self.start = found

    def find(self, party: Party, place: Place) -> Positions | None:
        """None for a party that this layout has no way to hold."""
        if place.stage != "stuck" and place.point not in self.layout.live:
            return None
        state = self.layout.pack(party, self.rules.live(place))
        if state is None:
            return None
        return Positions(np.array([self.number(place)]), to_words(state, self._width)[:, None].copy())

    def options_at(self, at: Positions) -> Options:
        owner, option = runs(self._first_option[at.place], self._option_count[at.place])
        answer = self._chances.of(option, at.words.take(owner, axis=1))
        self.work.stepped(len(option), 0, self._width)
        return Options(owner, option, answer, self._outcome_count[answer])

    def moves(self, at: Positions) -> Moves:
        options = self.options_at(at)
        return self.taking(at, options, options.outcomes.nonzero()[0])

    def taking(self, at: Positions, options: Options, wanted: Indices) -> Moves:
        """Just some of the options, which must be open."""
        owner, option, answer, count = (each.take(wanted) for each in options)
        move, outcome = runs(self._first_outcome[answer], count)
        link = self._first_link[option].take(move) + self._outcome[outcome]
        words = at.words.take(owner.take(move), axis=1)
        arrival = self._arrivals.of(link, words)
        to = Positions(self._to[arrival], words & self._keep[arrival] | self._put[arrival])
        self.work.stepped(0, len(link), self._width)
        return Moves(owner, option, count, move, link, arrival, self._chance[outcome], to)

    def number(self, place: Place) -> int:
        if place not in self._numbers:
            self._numbers[place] = len(self.places)
            self.places.append(place)
            body = self.game.scenes[place.scene].body if place.stage == "body" else None
            self.live.add(to_words(self.rules.live(place).mask, self._width))
            self.is_over.add(place.stage == "stuck" or isinstance(body, Ending))
            self.is_won.add(isinstance(body, Ending) and body.victory)
            self.part.add(self._parts.get(place.point, 0))
            self.is_choice.add(isinstance(body, Choices))
            self.is_sure.add(place.stage == "passing" or isinstance(body, Branch | Go))
            prospects = self.rules.at(place)
            self._first_option.add(len(self.options))
            self._option_count.add(len(prospects))
            for prospect in prospects:
                self._add_option(place, prospect)
        return self._numbers[place]

    def _add_option(self, place: Place, prospect: Prospect) -> None:
        self.options.append(prospect.move)
        self.is_remedy.add(isinstance(prospect.move, Remedy))
        self._chances.add(
            prospect.chances or Question(self._recorder, place, self.rules.live(place), _certain)
        )
        self._first_link.add(len(self.links))
        for outcome, arrival in zip(prospect.outcomes, prospect.arrivals, strict=True):
            self.links.append(Link(place, len(self.options) - 1, prospect.move, outcome))
            self.is_loss.add(outcome == "loss")
            self._arrivals.add(arrival)

    def _note_chances(self, chances: tuple[float, ...]) -> None:
        possible = [outcome for outcome, chance in enumerate(chances) if chance]
        self._first_outcome.add(self._outcome.size)
        self._outcome_count.add(len(possible))
        for outcome in possible:
            self._outcome.add(outcome)
            self._chance.add(chances[outcome])

    def _note_arrival(self, arrival: Arrival) -> None:
        self._to.add(self.number(arrival.place))
        self._keep.add(to_words(arrival.keep, self._width))
        self._put.add(to_words(arrival.put, self._width))


def _certain(party: Party) -> tuple[float, ...]:
    return (1.0,)


def greatest(owner: Indices, scores: Floats) -> Indices:
    """The place of each owner's first highest score. Owners are in order."""
    if not len(owner):
        return owner
    starts = np.diff(owner, prepend=-1).nonzero()[0]
    highest = np.maximum.reduceat(scores, starts).repeat(np.diff(starts, append=len(owner)))
    tied: Indices = (scores == highest).nonzero()[0]
    return tied[np.diff(owner[tied], prepend=-1).nonzero()[0]]


def drawn(owner: Indices, chances: Floats, rng: np.random.Generator) -> Indices:
    """One place for each owner, by its chance. Owners are in order."""
    return greatest(owner, np.log(chances) + rng.gumbel(size=len(chances)))
