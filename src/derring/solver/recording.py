"""Asking the rules about arrays of states. One answer serves every state that agrees on what was read."""

from collections.abc import Callable
from typing import Generic, TypeVar

from derring.errors import TooLarge
from derring.rules.facts import Fact
from derring.rules.party import Party
from derring.solver.arrays import Indices, States, distinct
from derring.solver.budget import Budget
from derring.solver.layout import Layout, Live, Unforeseen, Variable
from derring.solver.place import Place
from derring.solver.probing import GivenParty, Givens

Answer = TypeVar("Answer")

# A counter that climbs one step at a time would take hours to use up the memory, so it has its own limit.
_VALUES_PER_MB = 20
_ANSWER_BYTES = 400


class Recorder(GivenParty):
    """Stands for one packed state at a time, and records which of its bits a rule reads and writes."""

    def __init__(self, like: Party, layout: Layout, budget: Budget) -> None:
        super().__init__(Givens.of(like), None)
        self._variables, self.budget = layout.variables, budget
        self._counts: dict[str, set[int]] = {}

    def stand(self, place: Place, state: int, live: Live) -> None:
        self.scene, self.waiting, self.owed = place.scene, place.waiting, place.owed
        self._state, self._live = state, live
        self.has_entered = False
        self.bits_read = 0
        self.settled: tuple[tuple[str, bool], ...] = ()
        self._written: dict[Variable, int] = {}
        # What was written for each hero, where all of them share one variable.
        self._shared: dict[Fact, int] = {}
        # Adding to a counter reads it, even where nothing will come of the sum.
        self._forgotten: set[Fact] = set()

    def read(self, fact: Fact) -> int:
        variable = self._variables.get(fact)
        if variable in self._written:
            return self._written[variable]
        if variable is None or not variable.flag & self._live.flags:
            self._forgotten.add(fact)
            return 0
        self.bits_read |= variable.mask
        return variable.value(self._state)

    def write(self, fact: Fact, value: int) -> None:
        self._forgotten.discard(fact)
        if variable := self._variables.get(fact):
            self._written[variable] = value
            if len(variable.facts) > 1:
                self._shared[fact] = value

    def set_counter(self, name: str, value: int) -> None:
        super().set_counter(name, value)
        counts = self._counts.setdefault(name, set())
        if value:
            counts.add(value)
        most = _VALUES_PER_MB * self.budget.limit_mb
        if len(counts) > most:
            raise TooLarge(
                f"The counter {name} can come to more than the limit of {most:,} different values. "
                f"Give it a lower max, or raise --memory, which allows {_VALUES_PER_MB} for each MB."
            )

    def enter(self, scene: str) -> None:
        super().enter(scene)
        self.has_entered = True

    def settle(self, chain: str, won: bool) -> None:
        super().settle(chain, won)
        self.settled += ((chain, won),)

    def check(self) -> None:
        if self._forgotten:
            raise Unforeseen(f"{self.scene} reads {self._forgotten}, which seemed not to matter there")
        if self._shared:
            for variable, value in self._written.items():
                for fact in variable.facts:
                    if len(variable.facts) > 1 and self._shared.get(fact) != value:
                        raise Unforeseen(f"{self.scene} sets {fact} apart, which seemed to be every hero's")

    def change(self, live: Live) -> tuple[int, int]:
        """The bits to keep and the bits to set, for a state in which only `live` matters."""
        keep, put, known = self._live.mask & live.mask, 0, self._live.flags
        for variable, value in self._written.items():
            if variable.flag & live.flags:
                keep &= ~variable.mask
                put |= variable.bits(value)
                known |= variable.flag
        if live.flags & ~known:
            raise Unforeseen(f"{self.scene} leads on to where something matters that seemed not to")
        return keep, put


class Question(Generic[Answer]):
    """Something to ask the rules at one place."""

    def __init__(self, party: Recorder, place: Place, live: Live, rule: Callable[[Recorder], Answer]) -> None:
        self._party, self._place, self._live, self._rule = party, place, live, rule
        # By the bits that were read, and then by what those bits held.
        self._answers: dict[int, dict[int, Answer]] = {}
        self.bits_read = 0

    def of_one(self, state: int) -> Answer:
        for bits, answers in self._answers.items():
            if state & bits in answers:
                return answers[state & bits]
        party = self._party
        party.budget.hold(_ANSWER_BYTES + self._live.mask.bit_length() // 2)
        party.stand(self._place, state, self._live)
        answer = self._rule(party)
        party.check()
        self._answers.setdefault(party.bits_read, {})[state & party.bits_read] = answer
        self.bits_read |= party.bits_read
        return answer

    def of(self, states: States) -> tuple[list[Answer], Indices | None]:
        """The answers, and which of them is each state's. That is None where there is only one."""
        if not self._answers:
            self.of_one(states.item(0))
        if not self.bits_read:
            return [self._answers[0][0]], None
        if len(states) == 1:
            return [self.of_one(states.item(0))], None
        # A new answer may read further bits, by which the states must then be told apart too.
        while True:
            bits = self.bits_read
            seen = states & bits
            keys = distinct(seen)
            answers = [self.of_one(key) for key in keys.tolist()]
            if bits == self.bits_read:
                return answers, keys.searchsorted(seen) if len(answers) > 1 else None
