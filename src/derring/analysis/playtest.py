"""Whole games played with a real table's actions and dice."""

import math
import secrets
from collections import Counter
from collections.abc import Hashable
from random import Random
from statistics import NormalDist
from typing import Literal

from msgspec import Struct

from derring.analysis import live
from derring.analysis.solved import SolvedAdventure
from derring.errors import TooLarge
from derring.game import Ending, EndingKind, Game
from derring.rules.statuses import Remedy
from derring.solver.budget import Progress
from derring.solver.explore import beginning
from derring.table import State, Table, actions, moves, options
from derring.table.events.story import SceneEntered
from derring.table.open_challenges import AnyOpen, OpenExtended
from derring.table.play.pending import PendingStep
from derring.table.weighing import trait_order

Policy = Literal["best", "random"]
Kind = EndingKind | Literal["dead end", "unfinished"]

DEFAULT_CAP = 50_000
_USUAL_GAMES = 1000
_USUAL_ACTIONS = 500_000
# A game this long may well be trapped, and then needn't be played to the cap.
_SUSPECT = 500
_MOST_REMEMBERED = 50_000
_Z = NormalDist().inv_cdf(0.975)


class Tally(Struct, frozen=True):
    kind: Kind
    # None for unfinished games.
    scene: str | None
    games: int
    # The 95% confidence interval of its chance.
    low: float
    high: float


class Playtest(Struct, frozen=True):
    policy: Policy
    games: int
    victories: int
    low: float
    high: float
    # The solver's figure, under the best policy, and whether that is only a lower bound.
    best: float | None
    at_least: bool
    unfinished: int
    cap: int
    actions: int
    endings: list[Tally]
    # How many games saw each scene.
    scenes: dict[str, int]
    never_seen: list[str]
    # For a game too large to solve: how far off `best` may be, and what made it large.
    margin: float | None = None
    large: list[str] = []


def playtest(
    game: Game,
    games: int | None = None,
    policy: Policy = "best",
    *,
    seed: int | None = None,
    cap: int = DEFAULT_CAP,
    memory_mb: int | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """A game is left unfinished once its actions and the scenes that it has entered add up to `cap`,
    or once it is seen to be trapped. Unless `games` is given, very long games mean fewer of them."""
    beginning(game)
    rng = Random(secrets.token_hex(16) if seed is None else str(seed))
    adventure = SolvedAdventure(game, memory_mb=memory_mb, progress=progress)
    solution = adventure.from_start() if policy == "best" else None
    player = _Player(policy, adventure, rng)
    ends: Counter[tuple[Kind, str | None]] = Counter()
    seen: Counter[str] = Counter()
    wanted = _USUAL_GAMES if games is None else games
    enough = _USUAL_ACTIONS if games is None else math.inf
    games = taken = 0
    while games < wanted and taken < enough:
        if progress:
            progress("Playing", games, wanted)
        last, scenes = player.play(Table(game, seed=rng.getrandbits(64)), cap)
        seen.update(scenes)
        ends[_end(last.state)] += 1
        games += 1
        taken += last.number
    victories = sum(count for (kind, _), count in ends.items() if kind == "victory")
    ranked = sorted(ends.most_common(), key=lambda end: end[0][0] != "victory")
    return Playtest(
        policy,
        games,
        victories,
        *interval(victories, games),
        best=solution.best if solution else None,
        at_least=solution.at_least if solution else False,
        margin=solution.margin if solution else None,
        large=solution.large if solution else [],
        unfinished=ends["unfinished", None],
        cap=cap,
        actions=taken,
        endings=[Tally(*end, count, *interval(count, games)) for end, count in ranked],
        scenes={name: seen[name] for name in game.scenes},
        never_seen=[name for name in game.scenes if not seen[name]],
    )


def interval(count: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up near 0 and 1."""
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    low = middle - spread if count else 0.0
    high = middle + spread if count < games else 1.0
    return low, high


def _end(state: State) -> tuple[Kind, str | None]:
    body = state.game.scenes[state.scene].body if state.scene else None
    if state.is_over and isinstance(body, Ending):
        return body.kind, state.scene
    return ("dead end", state.scene) if state.is_over else ("unfinished", None)


class _Player:
    """Whatever its policy, it plays each challenge to win."""

    def __init__(self, policy: Policy, adventure: SolvedAdventure, rng: Random) -> None:
        self._policy, self._adventure, self._rng = policy, adventure, rng
        self._can_explore = True
        self._traits: dict[Hashable, str] = {}

    def play(self, table: Table, cap: int) -> tuple[PendingStep, set[str]]:
        """Gives the last step, and the scenes that came up. Nothing is undone or told, so no log is kept."""
        scenes: list[str] = []
        step, suspect = PendingStep(table.state, 0, table.seed), _SUSPECT
        while True:
            state = step.state
            scenes += [event.scene for event in state.emitted if type(event) is SceneEntered]
            if state.is_over or step.number + len(scenes) >= cap:
                return step, set(scenes)
            if step.number + 1 >= suspect and not state.onward:
                suspect = step.number + 1 + _SUSPECT
                if self._is_trapped(state):
                    return step, set(scenes)
            step = PendingStep(state.copy(), step.number + 1, table.seed)
            self._action(state).carry_out(step)

    def _is_trapped(self, state: State) -> bool:
        try:
            return self._can_explore and self._adventure.is_trapped(state)
        except TooLarge:
            self._can_explore = False
            return False

    def _action(self, state: State) -> actions.Action:
        challenge = state.scene_challenge()
        if challenge and challenge.started:
            return self._turn(state, challenge)
        decisions = {each.key: each.action for each in moves.decisions(state)}
        if challenge and not decisions:
            return self._turn(state, challenge)
        if self._policy == "random" or state.onward:
            remedies = [action for key, action in decisions.items() if isinstance(key, Remedy)]
            return remedies[0] if remedies else self._rng.choice([*decisions.values()])
        best = self._adventure.pick(state)
        if challenge and best not in decisions:
            return self._turn(state, challenge)
        return decisions[best]

    def _turn(self, state: State, challenge: AnyOpen) -> actions.Action:
        hero = challenge.waiting[0]
        if isinstance(challenge, OpenExtended):
            case = state.scene, hero, *options.check_footings(state, challenge, hero)
            if case not in self._traits:
                if len(self._traits) >= _MOST_REMEMBERED:
                    self._traits.clear()
                self._traits[case] = trait_order(state, challenge, hero)[0].trait or ""
            return actions.Roll(hero, trait=self._traits[case])
        if hero not in challenge.deciding:
            return actions.Roll(hero)
        return actions.Decide(hero, use=live.quick_use(state, challenge, hero))
