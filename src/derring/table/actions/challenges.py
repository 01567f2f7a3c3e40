"""A GM starts a challenge, steers it or ends it."""

from collections.abc import Mapping
from typing import Any, final

from msgspec.structs import replace

from derring.game import AnySetup, ChallengeKind, ChallengeSetup, ExtendedSetup, limits
from derring.rules import conditions, counters, teams
from derring.rules.challenge import is_possible
from derring.table import inputs, lookup, options
from derring.table.actions.base import GmAction, Heroes, Name, Names, Whole
from derring.table.errors import Refused
from derring.table.events import challenges as events
from derring.table.events.base import with_or_without
from derring.table.events.story import Stopped
from derring.table.open_challenges import OpenExtended
from derring.table.play import rounds, setups
from derring.table.play.pending import PendingStep
from derring.table.state import State
from derring.text import find, fold


class Start(GmAction, frozen=True, kw_only=True):
    """With no `heroes`, it is for everyone who is free. With no `traits`, any trait will do."""

    heroes: Heroes = ()
    chains: Names = ()
    secret: bool = False
    called = "the start of {words.a_challenge}"

    def _start(self, step: PendingStep, title: str, setup: AnySetup, **details: object) -> None:
        state = step.state
        participants = lookup.heroes(state, self.heroes)
        group, *others = teams.groups(state, setup)
        count = state.words.count(len(group), "hero")
        if others and not self.heroes:
            raise Refused(f"{title} is for {count}. Say who.")
        if self.heroes and isinstance(setup.participants, int) and len(participants) != len(group):
            raise Refused(f"{title} is for {count}, not {len(participants)}.")
        if not self.heroes:
            participants = state.free(group) or group
        chains = (*setup.chains, *(lookup.running_chain(state, name) for name in self.chains))
        setup = replace(setup, chains=tuple(dict.fromkeys(chains)))
        setups.begin(step, setup, participants, title=title, secret=self.secret, **details)


class Improvise(Start, frozen=True, kw_only=True):
    traits: Names = ()
    advantage: Names = ()
    disadvantage: Names = ()

    def _improvised(self, state: State) -> dict[str, Any]:
        any_trait = [fold(trait) for trait in self.traits] in ([], ["any"])
        return {
            "traits": () if any_trait else lookup.traits(state, self.traits),
            "any_trait": any_trait,
            "advantage": lookup.things(state, self.advantage),
            "disadvantage": lookup.things(state, self.disadvantage),
        }


@final
class StartChallenge(Improvise, frozen=True):
    title: Name
    difficulty: Name | Whole
    kind: ChallengeKind | None = None
    split: bool = False

    def perform(self, step: PendingStep) -> None:
        state, rules = step.state, step.state.game.rules
        difficulty = _from_chart(self.difficulty, rules.difficulties, "difficulty")
        if not is_possible(difficulty, rules):
            raise Refused(f"A difficulty above {rules.hardest} is impossible, so there is nothing to roll.")
        inputs.within(difficulty, range(1, rules.hardest + 1), "A difficulty")
        setup = ChallengeSetup(
            difficulty=difficulty, kind=self.kind, split=self.split, **self._improvised(state)
        )
        self._start(step, inputs.given(self.title, state.words.the_challenge), setup)


@final
class StartExtended(Improvise, frozen=True):
    title: Name
    dc: Name | Whole
    rounds: limits.Rounds = ExtendedSetup(dc=1).rounds
    open_ended: bool = False

    def perform(self, step: PendingStep) -> None:
        state, words = step.state, step.state.words
        lookup.require(state, "extended challenges", state.words.extended_challenges)
        dc = inputs.within(_from_chart(self.dc, state.game.rules.dcs, words.dc), limits.DC, words.The_dc)
        setup = ExtendedSetup(
            dc=dc, rounds=self.rounds, open_ended=self.open_ended, **self._improvised(state)
        )
        self._start(step, inputs.given(self.title, words.the_challenge), setup)


@final
class StartReadyMade(Start, frozen=True):
    """One that has been secret is so again, until it is revealed."""

    name: Name

    def perform(self, step: PendingStep) -> None:
        ready_made = step.state.game.challenges
        title = lookup.known(self.name, ready_made, f"ready-made {step.state.words.challenge}")
        ready = ready_made[title]
        if not conditions.is_open(step.state, ready.gate):
            raise Refused(f"{title} isn’t open to the {step.state.words.heroes} just now.")
        if ready.cost:
            setups.refuse_while_owed(step.state)
            setups.refuse_unpaid(step.state, ready.cost)
        secret, text = self.secret or (title,) in step.state.secret_challenges, step.state.ready_text(title)
        replace(self, secret=secret)._start(step, title, ready.setup, text=text, ready_made=True)
        counters.pay(step.state, ready.cost)


class OnChallenge(GmAction, frozen=True, kw_only=True):
    """`challenge` is an id or a title. It can be left out when only one is open."""

    challenge: Name | Whole | None = None


@final
class Flee(OnChallenge, frozen=True):
    """Give the challenge up, which is a loss."""

    called = "the end of {words.a_challenge}"

    def perform(self, step: PendingStep) -> None:
        challenge = lookup.challenge(step.state, self.challenge)
        stalled = isinstance(challenge, OpenExtended) and options.is_stalled(step.state, challenge)
        rounds.finish(step, challenge, "loss", "no trait left" if stalled else "fled")


@final
class CallOff(OnChallenge, frozen=True):
    """End the challenge with neither a win nor a loss."""

    called = "the end of {words.a_challenge}"

    def perform(self, step: PendingStep) -> None:
        challenge = lookup.challenge(step.state, self.challenge)
        setups.close(step.state, challenge, None)
        if challenge.scene is not None:
            step.state.emit(Stopped("participants", step.number))


@final
class Tie(OnChallenge, frozen=True):
    chain: Name
    tied: bool = True
    called = "a change to {words.a_chain}"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        challenge, chain = lookup.challenge(state, self.challenge), lookup.running_chain(state, self.chain)
        wanted = with_or_without(challenge.related, chain, self.tied)
        related = tuple(name for name in state.game.chains if name in wanted)
        if related != challenge.related:
            state.emit(events.Tied(replace(challenge, related=related), chain, chain in state.secret_chains))


@final
class HideChallenge(OnChallenge, frozen=True):
    """Keep the difficulty or DC secret, or reveal it. One that has ended can still be revealed."""

    secret: bool = True
    called = "a change at the table"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        is_for_the_open_one = self.challenge is None and state.challenges
        if self.secret or is_for_the_open_one:
            challenge = lookup.challenge(state, self.challenge)
        else:
            # Of several with one title, a secret one is meant, and then the newest.
            among = [*state.challenges.values(), *state.ended_secrets()]
            among.sort(key=lambda each: (each.secret, each.id), reverse=True)
            challenge = lookup.challenge(state, self.challenge, among)
        if challenge.id not in state.challenges:
            state.emit(events.RevealedAfterwards(replace(challenge, secret=False)))
        elif challenge.secret != self.secret:
            state.emit(events.ChallengeSecrecy(replace(challenge, secret=self.secret)))


def _from_chart(value: str | int, chart: Mapping[str, int], what: str) -> int:
    if isinstance(value, int):
        return value
    if find(value, chart) is None and value.strip().isdecimal():
        return int(value)
    return chart[lookup.known(value, chart, what)]
