"""A table: one game in play."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Protocol, Self, cast

import msgspec

from derring.errors import DerringError
from derring.game import Game, Hero
from derring.game.words import Words
from derring.rules import casting, order
from derring.rules.heroes import fault_in_name
from derring.rules.party import Onward
from derring.table import actions
from derring.table.errors import Malformed, Refused, Stale
from derring.table.events import Step
from derring.table.events.party import ExperienceChanged, HeroJoined
from derring.table.events.story import Configured
from derring.table.log import Log
from derring.table.play import story
from derring.table.play.pending import PendingStep
from derring.table.shape_errors import what_is_wrong
from derring.table.situation import Settings
from derring.table.state import State
from derring.text import fold

# The plain rules, for a table with no game file.
FREE_PLAY = Game("Free play")


class Keeper(Protocol):
    """Somewhere that keeps a table's steps, and that other processes may add to."""

    def steps_from(self, number: int) -> Sequence[Step]: ...

    def add(self, step: Step) -> bool:
        """Keep it for good. False if a step with its number is there already."""


class Table:
    """Starts the game's adventure, or free play if it has no scenes or `free` is set.

    `heroes` stand in for the game's own, each with the `experience` at the same place. A `seed` makes the
    dice repeatable for this sitting, and is never stored.
    """

    def __init__(
        self,
        game: Game | None = None,
        *,
        heroes: Sequence[Hero] | None = None,
        experience: Sequence[int] = (),
        free: bool = False,
        gm: bool = False,
        seed: int | str | None = None,
    ) -> None:
        game = game or FREE_PLAY
        self._hold(game, seed)
        first = PendingStep(self.state.copy(), 0, self.seed)
        state, start = first.state, None if free else game.start
        state.emit(Configured(Settings(gm=gm or start is None, odds=not game.hide_odds)))
        for place, hero in enumerate(
            game.heroes if heroes is None else casting.with_party(game, _read_heroes(game, heroes)).heroes
        ):
            state.emit(HeroJoined(place, hero))
        for place, points in enumerate(experience if game.rules.uses("levels") else ()):
            state.emit(ExperienceChanged(place, points, points))
        self._prepare(state)
        state.introduce()
        story.run(first, None if start is None else Onward(start))
        self.log.append(Step(0, "begin", int(time.time()), tuple(state.emitted)), state)

    def _prepare(self, state: State) -> None:
        """What holds before the first scene. The editor's trials add to it."""
        order.prepare(state)

    def _hold(self, game: Game, seed: int | str | None) -> None:
        self.log = Log(game)
        self.seed = secrets.token_hex(16) if seed is None else str(seed)
        self.keeper: Keeper | None = None

    @classmethod
    def resume(cls, game: Game, steps: Sequence[Step], seed: int | str | None = None) -> Self:
        table = cls.__new__(cls)
        table._hold(game, seed)
        table.log.extend(steps)
        return table

    @property
    def game(self) -> Game:
        """As its file had it at the start, or at the latest mend."""
        return self.log.games[self.state.edition]

    @property
    def first_game(self) -> Game:
        """The steps start from this one, so it is what a store or an export holds beside them."""
        return self.log.games[0]

    @property
    def state(self) -> State:
        return self.log.state

    @property
    def version(self) -> int:
        """The number of steps taken, which only ever rises."""
        return len(self.log.steps)

    def refresh(self) -> bool:
        """Catch up with what other processes have done at this table. True if there was anything."""
        steps = self.keeper.steps_from(self.version) if self.keeper else ()
        if steps:
            self.log.extend(steps)
        return bool(steps)

    def act(
        self,
        action: actions.Action | Mapping[str, object],
        *,
        request: str | None = None,
        version: int | None = None,
    ) -> Step:
        """Take one action, and keep it before returning. A refused one changes nothing.

        An action with a `request` that has been seen before isn't taken again. One with a `version` is
        refused if anything has happened since the table had that version.
        """
        action = read_action(action)
        while True:
            self.refresh()
            if request in self.log.requests:
                return self.log.requests[request]
            if version not in (None, self.version):
                raise Stale("Somebody else has moved the table on, so that wasn't done.")
            state = self._outcome(action)
            tag = str(action.__struct_config__.tag)
            step = Step(self.version, tag, int(time.time()), tuple(state.emitted), request)
            if self.keeper is None or self.keeper.add(step):
                break
        if isinstance(action, actions.Reversal):
            self.log.extend([step])
        else:
            self.log.append(step, state)
        return step

    def _outcome(self, action: actions.Action) -> State:
        step = self._next_step()
        try:
            action.carry_out(step)
        except Refused:
            raise
        except DerringError as error:
            raise Refused(str(error)) from error
        if not step.state.emitted:
            raise Refused("That would change nothing.")
        return step.state

    def _next_step(self) -> PendingStep:
        standing, undone = self.log.standing, self.log.undone
        # The first step only lays the table.
        to_undo = standing[-1].number if len(standing) > 1 else None
        to_redo = undone[-1].number if undone else None
        return PendingStep(self.state.copy(), self.version, self.seed, to_undo, to_redo, self.game)


def read_action(action: actions.Action | Mapping[str, object]) -> actions.Action:
    """Check an action's shape and limits, whether it comes as an object or as JSON's dicts and lists."""
    try:
        plain = msgspec.to_builtins(action)
        kind = type(action) if isinstance(action, actions.Action) else actions.AnyAction
        return cast(actions.Action, msgspec.convert(plain, kind))
    except (msgspec.ValidationError, TypeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"That can't be done: {what_is_wrong(error)}.") from error


def _read_heroes(game: Game, heroes: Sequence[Hero]) -> tuple[Hero, ...]:
    """A hero past the limits could be saved, but never loaded again."""
    try:
        checked = msgspec.convert(msgspec.to_builtins(list(heroes)), tuple[Hero, ...])
    except (msgspec.ValidationError, TypeError) as error:
        raise Malformed(f"That isn't a party: {what_is_wrong(error)}.") from error
    if len({fold(hero.name) for hero in checked} - {""}) < len(checked):
        raise Malformed("Everybody in the party needs a name of their own.")
    own = {hero.name for hero in game.heroes}
    for hero in checked:
        if hero.name not in own and (fault := fault_in_name(Words(game), hero.name)):
            raise Malformed(fault)
    return checked
