"""What play and the views take for granted about where a table stands."""

from collections.abc import Iterable, Sequence

from derring.game import ChallengeBody, Choices, Ending, limits
from derring.rules import chains, counters
from derring.rules.party import Change, Onward
from derring.rules.pools import FACES
from derring.table.audit.needs import need, need_known
from derring.table.open_challenges import AnyOpen, OpenChallenge
from derring.table.situation import ENDINGS, TRACK
from derring.table.state import State

_BODY_AT = {"choice": Choices, "participants": ChallengeBody, "challenge": ChallengeBody}


def check_tallies(state: State) -> None:
    """There is no need of this once every event has been checked."""
    game = state.game
    for sheet in state.sheets:
        need_known(sheet.statuses, game.statuses, "the status")
        need_known(sheet.hazards, game.hazards, "the hazard")
    need_known([*(chain for chain, _ in state.secret_runs), *state.progress], game.chains, "the chain")
    for name, value in state.counters.items():
        need(value in counters.values(game.counters[name]), "a counter is out of its range")
    for name, die in state.chain_dice.items():
        need(die in chains.dice(game.chains[name]), "a chain die is out of its range")
    for scene, entry in state.visited.items():
        need_known(entry.places, range(len(game.scenes[scene].passages)), "the passage")
    need_known(state.shown, state.known("exhibit"), "the person or handout")
    check_waiting(state.waiting, state)
    check_owed(state.owed, state)


def check_waiting(waiting: Iterable[Onward], state: State) -> None:
    for scene, inside in waiting:
        need_known([scene], state.game.scenes, "the scene")
        need(not inside or can_come_back_to(scene, state), "the story would come back to no choices")


def can_come_back_to(scene: str, state: State) -> bool:
    return scene in state.visited and isinstance(state.game.scenes[scene].body, Choices)


def check_owed(owed: Sequence[Change], state: State) -> None:
    need(not owed or isinstance(owed[0].amount, str), "an amount waits for no dice")
    for change in owed:
        need_known([change.counter], state.game.counters, "the counter")
        if isinstance(change.amount, str):
            need(not change.sets, "a counter is set by dice")
            need(change in state.dice_amounts, "the game has no such dice for an amount")


def check_challenges(state: State, checked: dict[int, AnyOpen]) -> None:
    need(state.courses.keys() == state.challenges.keys(), "a challenge was never opened")
    for id, challenge in state.challenges.items():
        if challenge is not checked.get(id):
            check_open(challenge, state)
            free = state.free(set(challenge.participants), leaving=id)
            need(len(free) == len(challenge.participants), "a hero is in two challenges")


def check_open(challenge: AnyOpen, state: State) -> None:
    need(challenge.participants, "a challenge is for nobody")
    need_known([*challenge.participants, *challenge.done], state.everyone(), "the hero")
    need_known(challenge.related, state.game.chains, "the chain")
    need_known([challenge.scene], state.game.scenes, "the scene")
    need_known([challenge.title] if challenge.ready_made else [], state.game.challenges, "the challenge")
    need(challenge.round > 0, "a round is below 1")
    if isinstance(challenge, OpenChallenge):
        need(len(challenge.participants) in limits.TEAM, "a team is too large")
        need(challenge.inertia <= challenge.full_inertia in TRACK, "inertia is out of its range")
        need(challenge.momentum <= challenge.full_momentum in TRACK, "momentum is out of its range")
        need_known(challenge.deciding, challenge.waiting, "the turn of hero")
        need_known((face for faces in challenge.deciding.values() for face in faces), FACES, "the face")
    else:
        need(challenge.total >= 0 and challenge.target > 0, "a total or target is out of its range")
        need_known(challenge.proposals, challenge.participants, "the turn of hero")


def check_stop(state: State) -> None:
    is_in_challenge = state.stop == "challenge"
    need(is_in_challenge == bool(state.scene_challenge()), "the story is out of step with its challenge")
    need(not state.owed or state.owed[0].counter not in state.game.hidden, "hidden dice were never rolled")
    if state.stop is None:
        return
    need(state.scene is not None, "the story is in no scene")
    body = state.game.scenes[state.scene or ""].body
    need(isinstance(body, _BODY_AT.get(state.stop, object)), "the story is out of step with its scene")
    if state.stop in ENDINGS:
        need(isinstance(body, Ending) and body.kind == state.stop, "the story is out of step with its ending")
    need(state.stop != "dice" or state.owed, "the story waits for dice that aren't owed")
    need((state.stop in ("dice", "onward")) == (state.onward is not None), "the story has lost its way on")
    if state.onward not in (None, Onward(state.scene or "", inside=True)):
        check_waiting(filter(None, [state.onward]), state)
    need(state.present() or not state.in_adventure, "nobody is present")
