"""A written adventure: from one decision, through the scenes between, to the next."""

from derring.game import ChallengeBody, Choices, Ending
from derring.rules import casting, counters, order, rings, statuses, teams, ways
from derring.rules.facts import PlainParty
from derring.rules.party import Onward
from derring.table import options
from derring.table.errors import Refused
from derring.table.events.story import AmountRolled, Stopped
from derring.table.play import setups
from derring.table.play.pending import PendingStep
from derring.table.situation import Stop
from derring.table.state import State

# One action passes through at most this many scenes, and then the story rests.
LONGEST_RUN = 1000


def stop(step: PendingStep, why: Stop, onward: Onward | None = None) -> None:
    step.state.emit(Stopped(why, step.number, *(onward or ())))


def run(step: PendingStep, onward: Onward | None) -> None:
    """Go on until the players have something to do."""
    state, seen, returns = step.state, set[str](), 0
    while onward is not None:
        roll_unseen(step)
        if state.owed:
            return stop(step, "dice", onward)
        if onward.inside:
            state.go_back_to(onward.scene)
            onward = _play_body(step, onward.scene)
            continue
        if onward.scene in seen:
            returns += 1
            # Looking for a way out is costly, so it is done only on the 1st, 2nd, 4th, 8th... return.
            if returns.bit_count() == 1 and _is_ring(state, onward.scene):
                return stop(step, "ring")
        if len(seen) + returns >= LONGEST_RUN:
            return stop(step, "onward", onward)
        seen.add(onward.scene)
        onward = order.enter(state, onward.scene)
    return None


def _is_ring(state: State, scene: str) -> bool:
    return rings.is_closed(PlainParty.copy_of(state, state.things()), scene)


def roll_amount(step: PendingStep, faces: str | tuple[int, ...] | None = None) -> None:
    state = step.state
    rolled = step.roll(counters.dice_owed(state), faces)
    state.emit(AmountRolled(state.owed[0].counter, str(rolled), typed=faces is not None))
    counters.rolled(state, rolled.total)


def roll_unseen(step: PendingStep) -> None:
    """Players never hear of a hidden counter, so the table rolls for those itself."""
    while step.state.owed and step.state.owed[0].counter in step.state.game.hidden:
        roll_amount(step)


def follow(step: PendingStep, onward: Onward | None) -> None:
    """Go where a way has led. Only a GM's jump can leave it with nowhere to go back to."""
    if onward is None:
        stop(step, "dead end")
    else:
        run(step, onward)


def _play_body(step: PendingStep, scene: str) -> Onward | None:
    state = step.state
    match body := state.game.scenes[scene].body:
        case Ending():
            stop(step, body.kind)
        case Choices():
            stop(step, _stop_at(state, body))
        case ChallengeBody(setup):
            group, *others = teams.groups(state, setup)
            if others or state.free(group) != group:
                stop(step, "participants")
            else:
                begin_challenge(step, body, group)
        case _:
            onward = None
            if entries := ways.by_chance(state, body):
                weights = [way.weight for way in entries]
                way = step.rng.choices(entries, weights)[0] if len(entries) > 1 else entries[0]
                onward = ways.follow(state, way)
            if onward is None:
                stop(step, "dead end")
            return onward
    return None


def _stop_at(state: State, body: Choices) -> Stop:
    may_matter = any(
        ways.is_open(state, way) and not options.is_idle(state, place) for place, way in enumerate(body.ways)
    )
    return "choice" if may_matter or statuses.remedies(state) else "dead end"


def begin_challenge(step: PendingStep, body: ChallengeBody, group: tuple[int, ...]) -> None:
    state, scene = step.state, step.state.scene
    assert scene is not None
    title = state.visited[scene].title
    setups.begin(step, body.setup, group, title=title, scene=scene, secret=state.is_secret_scene(scene))
    stop(step, "challenge")


def review_choices(step: PendingStep) -> None:
    """A remedy or a GM can make a dead end of a scene with choices, or open one up."""
    state = step.state
    if state.scene is None or state.owed or state.visit == step.number:
        return
    body = state.game.scenes[state.scene].body
    if isinstance(body, Choices) and state.stop in ("choice", "dead end"):
        why = _stop_at(state, body)
        if why != state.stop:
            stop(step, why)


def divert(step: PendingStep, onward: Onward | None) -> None:
    """Go where an outcome leads. Free play has no scenes to go to."""
    if onward is not None and step.state.in_adventure:
        leave_for(step, onward)


def leave_for(step: PendingStep, onward: Onward) -> None:
    if challenge := step.state.scene_challenge():
        setups.close(step.state, challenge, None)
    run(step, onward)


def fit_party(state: State) -> None:
    """Refuse a party that can't play the game's scenes."""
    if not state.present():
        raise Refused(f"The story needs at least one {state.words.hero} to be present.")
    casting.require_party(state.game, len(state.heroes))
