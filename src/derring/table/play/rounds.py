"""How each round ends, and each challenge, of either kind."""

from derring.game import Result
from derring.rules import extended, order, trades
from derring.rules.challenge import Challenge
from derring.rules.party import Onward
from derring.table import options
from derring.table.events import challenges as events
from derring.table.open_challenges import AnyOpen, OpenExtended
from derring.table.play import setups, story
from derring.table.play.pending import PendingStep
from derring.table.state import State


def advance(step: PendingStep, id: int) -> None:
    """End the round if everybody has acted, and the challenge if that or anything else decides it."""
    challenge = step.state.challenges.get(id)
    if isinstance(challenge, OpenExtended):
        _advance_extended(step, challenge)
    elif challenge and not challenge.deciding and not (challenge.done and challenge.waiting):
        # Between rounds too, where only a correction can have decided it.
        if result := Challenge(challenge.inertia, challenge.momentum).result():
            finish(step, challenge, result)
        elif not challenge.waiting:
            step.state.emit(events.RoundBegan(id, challenge.round + 1))


def _advance_extended(step: PendingStep, challenge: OpenExtended) -> None:
    state = step.state
    traits = {hero: options.traits_left(state, challenge, hero) for hero in challenge.participants}
    standing = extended.Standing(
        challenge.total,
        challenge.target,
        challenge.round,
        traits,
        has_begun=challenge.started,
        round_is_over=not challenge.waiting,
        checked_this_round=challenge.checked_in == challenge.round,
    )
    if verdict := extended.verdict(state, challenge.setup, standing, state.settings.gm):
        finish(step, challenge, *verdict)
        return
    if not challenge.waiting:
        state.emit(events.RoundBegan(challenge.id, challenge.round + 1, extended=True))
    if not state.settings.gm:
        # With nobody to allow them another trait, these heroes have nothing to decide.
        for hero in state.challenges[challenge.id].waiting:
            if not traits[hero]:
                state.emit(events.Passed(challenge.id, hero, no_trait_left=True))
        if not state.challenges[challenge.id].waiting:
            advance(step, challenge.id)


def conclude(state: State, challenge: AnyOpen, result: Result, how: events.How = "rolled") -> Onward | None:
    """End the challenge, with all that follows short of going on, and say where to."""
    setups.close(state, challenge, result, how)
    body = options.challenge_body(state) if challenge.scene is not None else None
    outcome = body.outcome(result) if body else None
    again = []
    if challenge.ready_made:
        ready = state.game.challenges[challenge.title]
        outcome = ready.loss if result == "loss" else ready.win
        again = trades.spares(state, outcome, challenge.participants)
    onward = order.end_challenge(
        state, challenge.participants, result, challenge.related, outcome, challenge.scene, challenge.caused
    )
    state.add_spares(again)
    return onward


def finish(step: PendingStep, challenge: AnyOpen, result: Result, how: events.How = "rolled") -> None:
    onward = conclude(step.state, challenge, result, how)
    if challenge.scene is not None and onward is None:
        story.stop(step, "dead end")
    story.divert(step, onward)
