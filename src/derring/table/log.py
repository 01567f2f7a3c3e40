"""A table's steps, and the state that they lead to once undo and redo are taken into account."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from derring.game import Game
from derring.game.value import Value
from derring.table.events import AnyEvent, Step
from derring.table.events.challenges import Opened
from derring.table.events.mending import Mended
from derring.table.events.party import ChainDieMoved, HeroChanged, HeroJoined, HeroRenamed
from derring.table.events.story import Redone, Undone
from derring.table.open_challenges import Subject
from derring.table.state import State

# Undo replays from the last checkpoint, so this bounds its usual time.
_CHECKPOINT_EVERY = 200
# The events that the telling of later steps depends on.
_NOTED = {Mended, HeroJoined, HeroChanged, HeroRenamed, Opened, ChainDieMoved}


class Backdrop(Value, frozen=True):
    """What the telling of a step needs to know of its time: the heroes' names, the chains' runs, the game."""

    cast: tuple[str, ...] = ()
    runs: dict[str, int] = {}
    edition: int = 0


class Log:
    def __init__(self, game: Game) -> None:
        self.steps: list[Step] = []
        # The steps in force, and the undone ones that can be redone, next last.
        self.standing: list[Step] = []
        self.undone: list[Step] = []
        self.requests: dict[str, Step] = {}
        # As each step left it, undone or not, by the step's number.
        self.backdrops: list[Backdrop] = []
        # The subject of each challenge there has been, by its id.
        self.subjects: dict[int, Subject] = {}
        # Each edition of the game, as its file had it.
        self.games = {0: game}
        self.state = State(game)
        # Checkpoint N is the state after N times `_CHECKPOINT_EVERY` standing steps.
        self._checkpoints = {0: self.state}

    def extend(self, steps: Iterable[Step]) -> None:
        """Take in steps that were worked out earlier or elsewhere."""
        for step in steps:
            self._file(step)
        self._replay()

    def append(self, step: Step, state: State) -> None:
        """Take in a new step, with the state that it led to."""
        self._file(step)
        self.state = state
        if len(self.standing) % _CHECKPOINT_EVERY == 0:
            self._keep(len(self.standing) // _CHECKPOINT_EVERY, state)

    def _keep(self, newest: int, state: State) -> None:
        """Older checkpoints thin out, so a long table holds few. Undoing that far fills the gaps again."""
        self._checkpoints = {
            number: kept
            for number, kept in self._checkpoints.items()
            # The larger the power of two that divides its number, the longer one is kept.
            if number == 0 or newest - number <= 4 * math.gcd(number, 2**32)
        } | {newest: state}

    def _file(self, step: Step) -> None:
        if step.number != len(self.steps):
            raise ValueError(f"step {len(self.steps)} is missing")
        self.steps.append(step)
        backdrop = self.backdrops[self.standing[-1].number] if self.standing else Backdrop()
        for event in step.events:
            if type(event) in _NOTED:
                backdrop = self._after(event, backdrop)
        self.backdrops.append(backdrop)
        if step.request is not None:
            self.requests[step.request] = step
        kind = type(step.events[0])
        if kind is Undone:
            self.undone.append(self.standing.pop())
            self._checkpoints.pop(len(self.standing) // _CHECKPOINT_EVERY + 1, None)
        elif kind is Redone:
            self.standing.append(self.undone.pop())
        else:
            self.standing.append(step)
            self.undone.clear()

    def _after(self, event: AnyEvent, backdrop: Backdrop) -> Backdrop:
        match event:
            case Opened():
                self.subjects[event.challenge.id] = event.challenge.subject
            case Mended():
                self.games[event.edition] = event.following(self.games[backdrop.edition])
                return replace(backdrop, edition=event.edition)
            case HeroJoined(hero, sheet) | HeroChanged(hero, sheet):
                return replace(backdrop, cast=(*backdrop.cast[:hero], sheet.name, *backdrop.cast[hero + 1 :]))
            case ChainDieMoved(name, was=0):
                return replace(backdrop, runs={**backdrop.runs, name: backdrop.runs.get(name, 0) + 1})
        return backdrop

    def _replay(self) -> None:
        newest = max(self._checkpoints)
        applied, state = newest * _CHECKPOINT_EVERY, self._checkpoints[newest].copy()
        for count, step in enumerate(self.standing[applied:], applied + 1):
            for event in step.events:
                event.apply(state)
            if count % _CHECKPOINT_EVERY == 0:
                self._keep(count // _CHECKPOINT_EVERY, state.copy())
        self.state = state
