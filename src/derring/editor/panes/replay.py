"""A table that starts at any scene, and whose moves can be made again in a later version of its game."""

from collections import deque
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from derring.game import Game, Way
from derring.rules import conditions, names, statuses
from derring.rules.party import Onward
from derring.table import Malformed, Refused, State, Table, actions, options
from derring.table.play.pending import PendingStep
from derring.table.situation import Entry
from derring.view.plain import plain

# These tie an action to the numbers of one table's steps.
_MOMENTS = ("visit", "challenge", "round")


class Start(Struct):
    """What isn't given is as the game has it."""

    seed: str
    scene: str | None = None
    things: dict[str, bool] = {}
    counters: dict[str, int] = {}
    statuses: dict[str, bool] = {}
    visited: dict[str, bool] = {}


class Move(Struct):
    action: dict[str, Any]
    # What its dice were drawn from.
    dice: str
    scene: str | None
    # For a turn: the same for all the turns of one challenge.
    challenge: str | None = None
    # For a choice: the text of each that was shown, in order.
    choices: list[str] = []


def at_any_moment(action: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in action.items() if key not in _MOMENTS}


def things_of(game: Game) -> list[str]:
    traits = {*game.trait_names(), *(trait for setup in game.scene_setups() for trait in setup.traits)}
    others = {*traits, *game.counters, *game.statuses, *game.chains, *game.hazards}
    return sorted((name for name in names.spellings(game).values() if name not in others), key=str.casefold)


def scenes_asked_about(game: Game) -> list[str]:
    asked = {mention for each in conditions.of_game(game) for mention in each.mentions()}
    return [name for name in game.scenes if ("scene", name) in asked]


def _starting(game: Game, start: Start) -> Game:
    """The game, as if it were written to begin there. Each hero gets a thing that nobody had."""
    if start.scene is not None and start.scene not in game.scenes:
        raise Refused(f'There is no longer a scene called "{start.scene}". Play from another.')
    held = {thing for hero in game.heroes for thing in hero.has}
    given = [thing for thing in things_of(game) if start.things.get(thing) and thing not in held]
    heroes = tuple(
        replace(hero, has=(*(thing for thing in hero.has if start.things.get(thing, True)), *given))
        for hero in game.heroes
    )
    counters = {
        name: replace(counter, start=min(max(start.counters.get(name, counter.start), 0), counter.max))
        for name, counter in game.counters.items()
    }
    return replace(game, start=start.scene or game.start, heroes=heroes, counters=counters)


def _ways_back(game: Game, target: str | None) -> tuple[Onward, ...]:
    """Where each detour that the party is in goes back to, if it came to this scene by the shortest way."""
    to_try: deque[tuple[str | None, Way, tuple[Onward, ...]]] = deque([(None, Way(go=game.start), ())])
    to_try += ((None, way, ()) for chain in game.chains.values() for way in (chain.win, chain.loss))
    seen = set()
    while to_try:
        left, way, waiting = to_try.popleft()
        # The party was never in the scene that a choice would stay in, so it has to enter it.
        after = way.go or left
        in_detour = waiting if way.back or after is None else (*waiting, Onward(after))
        for scene, there in ((way.via, in_detour), (way.go, waiting)):
            if scene is None or scene in seen:
                continue
            if scene == target:
                return there
            seen.add(scene)
            to_try += ((scene, onward, there) for onward in game.scenes[scene].ways)
    return ()


class RecordedTable(Table):
    def __init__(self, written: Game, start: Start) -> None:
        self._start = start
        self.ways_back = _ways_back(written, start.scene)
        super().__init__(_starting(written, start), seed=start.seed)
        self._moves: dict[int, Move] = {}
        self._old_dice: str | None = None

    def _prepare(self, state: State) -> None:
        super()._prepare(state)
        state.set_waiting(self.ways_back)
        for name in state.game.statuses:
            if self._start.statuses.get(name):
                statuses.give(state, state.everyone(), name, "gm")
        for name in scenes_asked_about(state.game):
            if self._start.visited.get(name):
                # No event visits a scene without telling it, so it also goes in what undo starts from.
                state.visited[name] = self.state.visited[name] = Entry(name, (), None, 0)

    @property
    def moves(self) -> list[Move]:
        """Those that haven't been undone."""
        return [self._moves[step.number] for step in self.log.standing[1:]]

    def _next_step(self) -> PendingStep:
        step = super()._next_step()
        step.state.seed = self._old_dice or step.state.seed
        return step

    def _outcome(self, action: actions.Action) -> State:
        state, dice = self.state, self._next_step().state.seed
        outcome = super()._outcome(action)
        move = Move(at_any_moment(msgspec.to_builtins(action)), dice, state.scene)
        if isinstance(action, actions.Turn | actions.RollAll):
            move.challenge = f"{state.scene}:{state.visit}"
        elif isinstance(action, actions.Choose):
            move.choices = _choices(state)
        self._moves[self.version] = move
        return outcome

    def replay(self, moves: list[Move]) -> str | None:
        """Make as many as still fit. If any is left, say where it stopped and why."""
        last = None
        for move in moves:
            # A challenge that has been made easier may need fewer rolls.
            if move.challenge and move.challenge == last and not self.state.challenges:
                continue
            try:
                self._old_dice = move.dice
                self.act(self._fitted(move))
            except (Refused, Malformed) as error:
                where = f" at {self.state.scene}" if self.state.scene else ""
                return f"The replay stopped{where}. {error}"
            finally:
                self._old_dice = None
            last = move.challenge
        return None

    def _fitted(self, move: Move) -> Mapping[str, object]:
        state = self.state
        if state.scene != move.scene:
            raise Refused(f"By this point last time, play was at {move.scene}.")
        if not move.choices:
            return move.action
        now, number = _choices(state), move.action["number"]
        text = move.choices[number - 1]
        if now[number - 1 : number] == [text]:
            return move.action
        if text in now:
            return move.action | {"number": now.index(text) + 1}
        is_reworded = len(now) == len(move.choices) and not _was_written(now[number - 1], move, state)
        if is_reworded:
            return move.action
        raise Refused(f'The choice "{plain(text)}" is no longer open.')


def _choices(state: State) -> list[str]:
    return [choice.way.text for choice in options.choices(state)]


def _was_written(text: str, move: Move, state: State) -> bool:
    """Whether this is another of the old choices, or the one that was taken is still there but closed."""
    assert state.scene is not None
    taken = move.choices[move.action["number"] - 1]
    return text in move.choices or any(way.text == taken for way in state.game.scenes[state.scene].ways)
