"""Opening and closing challenges of either kind, and changing who is in them."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from derring.game import AnySetup, ExtendedSetup, Price, Result, limits
from derring.game.words import so_many
from derring.rules import counters, extended, order, teams
from derring.table.errors import Refused
from derring.table.events import challenges as events
from derring.table.events.base import without
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended
from derring.table.play.pending import PendingStep
from derring.table.state import State


def _numbers(state: State, setup: AnySetup, participants: Sequence[int]) -> dict[str, int]:
    """What a challenge starts with for these heroes."""
    if isinstance(setup, ExtendedSetup):
        return {"target": extended.target(setup.dc, len(participants), setup.rounds)}
    if len(state.present() if setup.split else participants) not in limits.TEAM:
        raise Refused(f"A team has at most {state.words.count(limits.TEAM[-1], 'hero')}.")
    opening = teams.opening(state, setup, participants)
    return {
        "inertia": opening.inertia,
        "momentum": opening.momentum,
        "full_inertia": opening.inertia,
        "full_momentum": opening.momentum,
    }


def begin(step: PendingStep, setup: AnySetup, participants: tuple[int, ...], **details: Any) -> None:
    state = step.state
    for hero in participants:
        name = state.heroes[hero].name
        if state.sheets[hero].absent:
            raise Refused(f"{name} is absent.")
        if not state.free([hero]):
            busy = state.challenge_of(hero)
            assert busy is not None
            raise Refused(teams.why_not_free(state.words, name, busy.title))
    for name in setup.hazards:
        refuse_deadly(state, name)
    details |= _numbers(state, setup, participants)
    details |= {"id": step.number, "setup": setup, "participants": participants}
    kind = OpenExtended if isinstance(setup, ExtendedSetup) else OpenChallenge
    state.emit(events.Opened(kind(related=tuple(order.related_chains(state, setup)), **details)))


def refuse_while_owed(state: State) -> None:
    if state.owed:
        raise Refused(f"First roll {counters.dice_owed(state)} for {state.owed[0].counter}.")


def refuse_unpaid(state: State, price: Price) -> None:
    """Only a GM can come up short of a hidden counter here: players aren't offered such a choice."""
    for name, amount in price:
        if not counters.can_pay(state, ((name, amount),)):
            raise Refused(f"That costs {so_many(amount, name)} {name}, and you have {state.counter(name):,}.")


def refuse_deadly(state: State, hazard: str) -> None:
    if state.game.hazards[hazard].deadly:
        raise Refused(f"Nobody can enter {hazard}: that {state.words.hazard} is deadly.")


def close(state: State, challenge: AnyOpen, result: Result | None, how: events.How = "rolled") -> None:
    is_extended = isinstance(challenge, OpenExtended)
    state.emit(events.Closed(challenge.id, challenge.title, challenge.round, is_extended, result, how))
    for hero in challenge.participants:
        state.end_gm_conditions(hero)


def regroup(state: State) -> None:
    """Somebody has come or gone. A challenge is sized afresh only if it has had no roll."""
    for challenge in list(state.challenges.values()):
        heroes = _taking_part(state, challenge)
        if not heroes:
            raise Refused(f"That would leave nobody in {challenge.title}. End it first.")
        changed = replace(challenge, participants=heroes)
        if not challenge.started:
            changed = _resized(state, changed)
        for hero in set(challenge.participants) - set(heroes):
            changed = (
                replace(changed, deciding=without(changed.deciding, hero))
                if isinstance(changed, OpenChallenge)
                else replace(changed, proposals=without(changed.proposals, hero))
            )
        is_split = isinstance(challenge, OpenChallenge) and challenge.setup.split
        if changed != challenge and (heroes != challenge.participants or is_split):
            state.emit(events.Regrouped(changed))


def _taking_part(state: State, challenge: AnyOpen) -> tuple[int, ...]:
    """A hero who is back takes their place again, unless play has begun with numbers that leave them out."""
    course = state.courses[challenge.id]
    wanted = course.counted if challenge.started else course.sent
    if challenge.scene is not None and not challenge.started:
        wanted = teams.nearest_group(state, challenge.setup, course.sent, challenge.participants)
    present = state.present()
    return state.free([hero for hero in wanted if hero in present], leaving=challenge.id)


def _resized(state: State, challenge: AnyOpen) -> AnyOpen:
    corrected = state.courses[challenge.id].corrected
    numbers = _numbers(state, challenge.setup, challenge.participants)
    fresh = {name: value for name, value in numbers.items() if name.removeprefix("full_") not in corrected}
    challenge = replace(challenge, **fresh)
    return with_total(challenge, challenge.total) if isinstance(challenge, OpenExtended) else challenge


def with_total(challenge: OpenExtended, total: int) -> OpenExtended:
    so_far = {
        hero: challenge.shares.get(hero, 0) if challenge.started else 0 for hero in challenge.participants
    }
    return replace(challenge, total=total, shares=extended.shares_of(total, so_far))
