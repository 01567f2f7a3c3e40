"""A GM can correct any number. Whatever the new number decides then follows by the rules."""

from typing import Literal, final

from msgspec.structs import replace

from derring.game import limits
from derring.rules import chains, extended, heroes, order, statuses
from derring.table import inputs, lookup, size_limits
from derring.table.actions.base import Name, Who, Whole
from derring.table.actions.challenges import OnChallenge
from derring.table.errors import Refused
from derring.table.events.challenges import Number, NumberCorrected
from derring.table.events.party import ExperienceChanged, HeroChanged
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended
from derring.table.play import setups, story, tallies
from derring.table.play.pending import PendingStep
from derring.table.situation import TRACK
from derring.table.state import State


@final
class Correct(OnChallenge, frozen=True):
    """Set any number. `name` is the trait, status, counter or chain, where the number has one."""

    number: Literal[
        "rating", "level", "base_dice", "experience", "status", "counter", "chain_die", "chain_wins",
        "inertia", "momentum", "total", "target", "round", "rounds",
    ]  # fmt: skip
    value: Whole
    hero: Who | None = None
    name: Name = ""
    called = "a correction"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        match self.number:
            case "rating" | "level" | "base_dice" | "experience" | "status":
                hero, *others = lookup.heroes(state, () if self.hero is None else [self.hero])
                if others:
                    raise Refused(f"Say which {state.words.hero}.")
                _correct_hero(state, hero, self)
            case "counter":
                tallies.set_to(state, lookup.known(self.name, state.game.counters, "counter"), self.value)
            case "chain_die" | "chain_wins":
                _correct_chain(step, lookup.running_chain(state, self.name), self)
            case number:
                _correct_challenge(state, lookup.challenge(state, self.challenge), number, self.value)


def _correct_hero(state: State, hero: int, action: Correct) -> None:
    words, value = state.words, action.value
    sheet = was = state.heroes[hero]
    if action.number in ("level", "experience"):
        lookup.require_levels(state)
    if action.number == "rating":
        (trait,) = lookup.traits(state, [action.name])
        sheet = replace(was, traits={**was.traits, trait: inputs.within(value, limits.RATING, "A rating")})
        if trait not in was.traits:
            size_limits.on_a_sheet(sheet.traits, words.A_hero, words.traits)
    elif action.number == "level":
        sheet = replace(was, level=inputs.within(value, limits.LEVEL, words.A_level))
    elif action.number == "base_dice":
        sheet = heroes.with_base_dice(was, inputs.within(value, limits.BASE_DICE, words.Base_dice))
    elif action.number == "status":
        name = lookup.known(action.name, state.game.statuses, words.status)
        allowed = statuses.counts(state.game.statuses[name])
        state.set_status(hero, name, inputs.within(value, allowed, f"The count for {name}"), "gm")
    elif inputs.within(value, TRACK, words.Experience) != state.sheets[hero].experience:
        state.emit(ExperienceChanged(hero, value, state.sheets[hero].experience))
    if sheet != was:
        state.emit(HeroChanged(hero, sheet, was))


def _correct_chain(step: PendingStep, name: str, action: Correct) -> None:
    state, value = step.state, action.value
    chain = state.game.chains[name]
    if action.number == "chain_die":
        state.set_chain_die(name, inputs.within(value, chains.dice(chain), state.words.The_chain_die))
    elif chain.objective.wins:
        state.set_chain_progress(name, inputs.within(value, chains.progresses(chain), "Wins"))
    else:
        raise Refused(f"{name} doesn't count wins.")
    won = chains.verdict(chain, chains.standing_of(state, name))
    if won is not None:
        story.divert(step, order.settle(state, name, won))


def _correct_challenge(state: State, challenge: AnyOpen, number: Number, value: int) -> None:
    corrected = _corrected(state, challenge, number, value)
    if corrected != challenge:
        retargeted = number == "rounds" and _target_follows(state, challenge)
        state.emit(NumberCorrected(corrected, number, value, retargeted))


def _target_follows(state: State, challenge: AnyOpen) -> bool:
    """Whether the target goes by the number of rounds. One that a GM has set doesn't."""
    return "target" not in state.courses[challenge.id].corrected


def _with_rounds(state: State, challenge: OpenExtended, rounds: int) -> OpenExtended:
    target = challenge.target
    if _target_follows(state, challenge):
        target = extended.target(challenge.setup.dc, len(state.courses[challenge.id].counted), rounds)
    return replace(challenge, setup=replace(challenge.setup, rounds=rounds), target=target)


def _corrected(state: State, challenge: AnyOpen, number: Number, value: int) -> AnyOpen:
    words = state.words
    if number == "round":
        allowed = TRACK[1:]
        if not isinstance(challenge, OpenChallenge) and not challenge.setup.open_ended:
            allowed = allowed[: challenge.setup.rounds]
        return replace(challenge, round=inputs.within(value, allowed, words.The_round))
    if isinstance(challenge, OpenChallenge):
        if number == "inertia":
            inputs.within(value, TRACK, words.Inertia)
            return replace(challenge, inertia=value, full_inertia=max(value, challenge.full_inertia))
        if number == "momentum":
            inputs.within(value, TRACK, words.Momentum)
            return replace(challenge, momentum=value, full_momentum=max(value, challenge.full_momentum))
        raise Refused(f"Only {words.a_extended_challenge} has that number.")
    if number == "rounds":
        rounds = inputs.within(value, limits.ROUNDS, f"The number of {words.rounds}")
        if rounds < challenge.round and not challenge.setup.open_ended:
            raise Refused(f"It is already {words.round} {challenge.round}.")
        return _with_rounds(state, challenge, rounds)
    if number == "total":
        return setups.with_total(challenge, inputs.within(value, limits.COUNTER, "The total"))
    if number == "target":
        return replace(challenge, target=inputs.within(value, limits.COUNTER[1:], "The target"))
    track = words.inertia if number == "inertia" else words.momentum
    raise Refused(f"{words.A_extended_challenge} has no {track}.")
