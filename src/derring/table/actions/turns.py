"""A hero's turn in either kind of challenge, and a GM's ruling on it."""

from collections.abc import Callable
from typing import final

from derring.game.words import a
from derring.rules import advantage, extended, pools, talents
from derring.rules.challenge import Challenge
from derring.table import inputs, lookup, options
from derring.table.actions.base import Faces, GmAction, HeroAction, Name, Text, Who, Whole
from derring.table.errors import Malformed, Refused, Stale
from derring.table.events import challenges as events
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended, Proposal
from derring.table.play.pending import PendingStep
from derring.table.state import State
from derring.text import capital, listed


class Turn(HeroAction, frozen=True, kw_only=True):
    """A hero's part in a round. If `challenge` or `round` is given and has passed, it is refused."""

    challenge: Whole | None = None
    round: Whole | None = None

    def _turn(self, state: State, ready: Callable[[AnyOpen, int], bool]) -> tuple[AnyOpen, int]:
        """The challenge and the hero that the action is for. `ready` picks the hero if it names none."""
        if self.challenge is not None and self.challenge not in state.challenges:
            raise Stale(f"That {state.words.challenge} is over.")
        if self.hero is None:
            turns = [
                (each, hero)
                for each in state.challenges.values()
                for hero in each.waiting
                if self.challenge in (None, each.id)
            ]
            if not turns:
                raise Refused(f"No {state.words.challenge} is open.")
            challenge, hero = next((turn for turn in turns if ready(*turn)), turns[0])
        else:
            hero = lookup.hero(state, self.hero)
            found = state.challenge_of(hero)
            if found is None or self.challenge not in (None, found.id):
                which = state.words.a_challenge if self.challenge is None else f"that {state.words.challenge}"
                raise Refused(f"{state.heroes[hero].name} isn't in {which}.")
            challenge = found
        if self.round not in (None, challenge.round):
            raise Stale(f"That {state.words.round} is over.")
        if hero in challenge.done:
            raise Stale(f"{state.heroes[hero].name} has already acted this {state.words.round}.")
        return challenge, hero


@final
class Roll(Turn, frozen=True):
    """Roll a pool, or make a check. In a mixed challenge, a `trait` of "" is an unnamed one, rated 0."""

    approach: Text = ""
    trait: Name | None = None
    faces: Faces | None = None
    called = "{whose} roll"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        challenge, hero = self._turn(state, _has_yet_to_roll)
        _announce(state, challenge, hero, self.approach)
        if isinstance(challenge, OpenExtended):
            _check(step, challenge, hero, self)
            return
        if hero in challenge.deciding:
            raise Stale(f"{state.heroes[hero].name} has rolled, and must decide on {state.words.a_talent}.")
        footing = advantage.challenge_footing(state, hero, challenge.setup)
        faces = _pool(step, footing.pool, self.faces)
        state.emit(events.Rolled(challenge.id, hero, footing, faces, typed=self.faces is not None))
        if not (options.talents_left(state, challenge, hero) and talents.uses(faces)):
            _let_stand(state, challenge, hero, faces)


@final
class Say(Turn, frozen=True):
    """Give the hero's approach ahead of the roll."""

    approach: Text = ""
    called = "{whose} approach"

    def perform(self, step: PendingStep) -> None:
        if not inputs.prose(self.approach):
            raise Malformed("The approach is empty.")
        challenge, hero = self._turn(step.state, _has_yet_to_roll)
        _announce(step.state, challenge, hero, self.approach)


@final
class Decide(Turn, frozen=True):
    """Keep the dice, or spend a talent to turn a failure or to reroll the neutral dice."""

    use: talents.Option = "keep"
    talent: Name | None = None
    faces: Faces | None = None
    called = "{whose} decision on {words.a_talent}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        challenge, hero = self._turn(state, _is_deciding)
        if not isinstance(challenge, OpenChallenge):
            raise Refused(f"{state.words.Talents} aren't used in {state.words.a_extended_challenge}.")
        if hero not in challenge.deciding:
            raise Refused(f"{state.heroes[hero].name} has to roll first.")
        _announce(state, challenge, hero, "")
        faces = challenge.deciding[hero]
        if self.use != "keep":
            left = options.talents_left(state, challenge, hero)
            if not left:
                raise Refused(f"{state.heroes[hero].name} has no {state.words.talent} left.")
            talent = (
                lookup.known(self.talent, left, f"unspent {state.words.talent}") if self.talent else left[0]
            )
            if not (changed := talents.dice_changed(self.use, faces)):
                needed = a(state.words.one(talents.WORKS_ON[self.use]))
                raise Refused(f"That needs {needed} among the dice.")
            rerolled = _pool(step, len(changed), self.faces) if self.use == "reroll" else ()
            faces = talents.after(self.use, faces, rerolled)
            typed = bool(rerolled) and self.faces is not None
            state.emit(events.TalentSpent(challenge.id, hero, talent, self.use, faces, typed))
        _let_stand(state, challenge, hero, faces)


@final
class Pass(Turn, frozen=True):
    """Add nothing to an extended challenge this round."""

    called = "{whose} pass"

    def perform(self, step: PendingStep) -> None:
        challenge, hero = self._turn(step.state, _is_extended)
        if not isinstance(challenge, OpenExtended):
            raise Refused(f"Passing is only for {step.state.words.a_extended_challenge}.")
        _announce(step.state, challenge, hero, "")
        step.state.emit(
            events.Passed(challenge.id, hero, not options.traits_left(step.state, challenge, hero))
        )


@final
class Propose(Turn, frozen=True):
    """Ask the GM for a trait in a mixed challenge."""

    trait: Name = ""
    reason: Text = ""
    called = "{whose} proposal"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        found, hero = self._turn(state, _is_extended)
        challenge = _mixed(state, found)
        if not options.may_propose(state, challenge):
            raise Refused(
                f"With no {state.words.gm} to ask, only the listed {state.words.traits} are allowed."
            )
        trait = _unused_trait(state, challenge, hero, self.trait)
        _announce(state, challenge, hero, "")
        state.emit(events.Proposed(challenge.id, hero, Proposal(trait, inputs.prose(self.reason))))


@final
class Rule(GmAction, frozen=True):
    """Allow or refuse a trait in a mixed challenge: the one named, or else the one proposed."""

    hero: Who
    allow: bool
    trait: Name | None = None
    called = "a ruling on {words.a_trait}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        hero = lookup.hero(state, self.hero)
        challenge = _mixed(state, state.challenge_of(hero))
        if self.trait:
            trait = _unused_trait(state, challenge, hero, self.trait)
        elif hero in challenge.proposals:
            trait = challenge.proposals[hero].trait
        else:
            raise Stale(f"{state.heroes[hero].name} hasn't proposed {state.words.a_trait}.")
        state.emit(events.Ruled(challenge.id, hero, trait, self.allow))


def _has_yet_to_roll(challenge: AnyOpen, hero: int) -> bool:
    return not _is_deciding(challenge, hero)


def _is_deciding(challenge: AnyOpen, hero: int) -> bool:
    return isinstance(challenge, OpenChallenge) and hero in challenge.deciding


def _is_extended(challenge: AnyOpen, hero: int) -> bool:
    return isinstance(challenge, OpenExtended)


def _announce(state: State, challenge: AnyOpen, hero: int, approach: str) -> None:
    """Tell which round this is, unless it has been told, and then the hero's approach."""
    is_resumed = state.last_told != challenge.id
    if is_resumed or state.last_turn != (challenge.id, challenge.round):
        among = options.title_among(state, challenge) if len(state.challenges) > 1 or is_resumed else ""
        state.emit(events.RoundNamed(challenge.id, challenge.round, among))
    if approach := inputs.prose(approach):
        state.emit(events.Said(hero, approach))


def _pool(step: PendingStep, count: int, typed: str | tuple[int, ...] | None) -> tuple[int, ...]:
    if typed is None:
        return tuple(step.rng.choices(pools.FACES, k=count))
    return step.roll(f"{count}d{len(pools.FACES)}", typed).faces


def _let_stand(state: State, challenge: OpenChallenge, hero: int, faces: tuple[int, ...]) -> None:
    netted = pools.net(faces)
    after = Challenge(challenge.inertia, challenge.momentum).after(netted)
    state.emit(events.Netted(challenge.id, hero, netted, after.inertia, after.momentum, challenge.secret))


def _check(step: PendingStep, challenge: OpenExtended, hero: int, action: Roll) -> None:
    state = step.state
    footing = _check_footing(state, challenge, hero, action.trait)
    rolled = step.roll(state.game.rules.check, action.faces, footing.check_rating)
    score = extended.score(rolled.total)
    state.emit(
        events.Checked(
            challenge.id,
            hero,
            challenge.round,
            footing,
            str(rolled),
            tuple(rolled.faces),
            score,
            challenge.total + score,
            challenge.target,
            uses_trait=extended.is_used_up(footing.trait, challenge.setup),
            secret=challenge.secret,
            typed=action.faces is not None,
        )
    )


def _check_footing(state: State, challenge: OpenExtended, hero: int, asked: str | None) -> advantage.Footing:
    for offered in options.traits_to_roll(state, challenge, hero):
        if (offered or "") == asked:
            return advantage.footing(state, hero, challenge.setup, offered)
    footings, name = options.check_footings(state, challenge, hero), state.heroes[hero].name
    if asked is None:
        if not footings:
            raise Refused(f"{name} has no {state.words.trait} left, and can only pass.")
        return footings[0]
    trait = _unused_trait(state, challenge, hero, asked)
    if trait in challenge.refused.get(hero, ()):
        raise Refused(f"{state.words.The_gm} has refused {trait} for now.")
    if not challenge.setup.any_trait and trait not in options.traits_left(state, challenge, hero):
        left = listed((each.trait or "" for each in footings), "or")
        ask = (
            f" {name} may propose it to {state.words.the_gm}."
            if options.may_propose(state, challenge)
            else ""
        )
        raise Refused(f"{capital(trait)} isn't allowed here." + (f" Use {left}." if left else "") + ask)
    return advantage.footing(state, hero, challenge.setup, trait)


def _unused_trait(state: State, challenge: OpenExtended, hero: int, asked: str) -> str:
    (trait,) = lookup.traits(state, [asked])
    if trait in challenge.used.get(hero, ()):
        raise Refused(f"{state.heroes[hero].name} has already used {trait}, and each works once.")
    return trait


def _mixed(state: State, challenge: AnyOpen | None) -> OpenExtended:
    if not isinstance(challenge, OpenExtended) or not challenge.setup.mixed:
        raise Refused(f"That is only for a mixed {state.words.extended_challenge}.")
    return challenge
