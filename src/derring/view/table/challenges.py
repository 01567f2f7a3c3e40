"""An open challenge of either kind, as a seat sees it."""

from typing import Any, Literal

from msgspec import Struct

from derring.rules import advantage, talents
from derring.table import actions, moves, options
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended, Proposal
from derring.view.markdown import without_comments
from derring.view.seat import Seat
from derring.view.story import challenges
from derring.view.story.lines import Die, dice
from derring.view.table.offers import check, offer


class UseView(Struct, frozen=True):
    use: talents.Option
    label: str
    # How many dice it rolls.
    dice: int


class TraitView(Struct, frozen=True):
    # Empty for an unnamed trait, rated 0.
    trait: str
    label: str
    built: str
    check: str
    # The dice to roll, for those who roll their own.
    wanted: str


class TurnView(Struct, frozen=True):
    """One hero's part in a round."""

    hero: int
    stage: Literal["roll", "decide", "done"]


class PoolTurn(TurnView, frozen=True):
    pool: int
    built: str
    talents_left: list[str]
    dice: tuple[Die, ...]
    uses: list[UseView]


class CheckTurn(TurnView, frozen=True):
    share: int
    traits: list[TraitView]
    used: tuple[str, ...]
    # Those of `traits` that the GM has allowed, the latest last.
    allowed: tuple[str, ...]
    refused: tuple[str, ...]
    proposal: Proposal | None


class OpenView(Struct, frozen=True, kw_only=True):
    id: int
    title: str
    text: str
    heading: str
    terms: str
    round: int
    chains: list[str]
    # Its difficulty or DC is secret. The numbers that would give it away are None for players.
    secret: bool


class ChallengeView(OpenView, frozen=True, tag="challenge"):
    inertia: int | None
    full_inertia: int | None
    momentum: int
    full_momentum: int
    turns: list[PoolTurn]


class ExtendedView(OpenView, frozen=True, tag="extended"):
    total: int
    target: int | None
    rounds: int
    open_ended: bool
    mixed: bool
    any_trait: bool
    may_propose: bool
    # Nobody has a trait left, so it is lost unless the GM allows another.
    stalled: bool
    turns: list[CheckTurn]


def challenge_view(seat: Seat, challenge: AnyOpen) -> ChallengeView | ExtendedView:
    known = seat.sees(challenge.secret)
    common: dict[str, Any] = {
        "id": challenge.id,
        "title": challenge.title,
        "text": without_comments(challenge.text),
        "heading": challenges.heading(seat, challenge),
        "terms": challenges.terms(seat, challenge),
        "round": challenge.round,
        "chains": [name for name in challenge.related if seat.sees_chain(name)],
        "secret": challenge.secret,
    }
    if isinstance(challenge, OpenChallenge):
        return ChallengeView(
            inertia=max(0, challenge.inertia) if known else None,
            full_inertia=challenge.full_inertia if known else None,
            momentum=max(0, challenge.momentum),
            full_momentum=challenge.full_momentum,
            turns=[_pool_turn(seat, challenge, hero) for hero in challenge.participants],
            **common,
        )
    setup = challenge.setup
    return ExtendedView(
        total=challenge.total,
        target=challenge.target if known else None,
        rounds=setup.rounds,
        open_ended=setup.open_ended,
        mixed=setup.mixed,
        any_trait=setup.any_trait,
        may_propose=options.may_propose(seat.state, challenge),
        stalled=options.is_stalled(seat.state, challenge),
        turns=[_check_turn(seat, challenge, hero) for hero in challenge.participants],
        **common,
    )


def _pool_turn(seat: Seat, challenge: OpenChallenge, hero: int) -> PoolTurn:
    footing = advantage.challenge_footing(seat.state, hero, challenge.setup)
    faces = challenge.deciding.get(hero, ())
    return PoolTurn(
        hero=hero,
        stage="decide" if faces else "done" if hero in challenge.done else "roll",
        pool=footing.pool,
        built=seat.pool(footing),
        talents_left=options.talents_left(seat.state, challenge, hero),
        dice=dice(faces),
        uses=_uses(seat, challenge, hero),
    )


def _uses(seat: Seat, challenge: OpenChallenge, hero: int) -> list[UseView]:
    uses = []
    for turn in moves.turns(seat.state, challenge, hero):
        if isinstance(turn.action, actions.Decide):
            use = turn.action.use
            rolled = talents.dice_changed(use, challenge.deciding[hero]) if use == "reroll" else ()
            uses.append(UseView(use, offer(seat, turn).text, len(rolled)))
    return uses


def _check_turn(seat: Seat, challenge: OpenExtended, hero: int) -> CheckTurn:
    footings = [] if hero in challenge.done else options.check_footings(seat.state, challenge, hero)
    offered = [footing.trait for footing in footings]
    return CheckTurn(
        hero=hero,
        stage="done" if hero in challenge.done else "roll",
        share=challenge.shares.get(hero, 0),
        traits=[_trait(seat, footing) for footing in footings],
        used=challenge.used.get(hero, ()),
        allowed=tuple(trait for trait in challenge.allowed.get(hero, ()) if trait in offered),
        refused=challenge.refused.get(hero, ()),
        proposal=challenge.proposals.get(hero),
    )


def _trait(seat: Seat, footing: advantage.Footing) -> TraitView:
    trait = footing.trait
    return TraitView(trait or "", seat.trait(trait), seat.rating(footing), *check(seat, footing))
