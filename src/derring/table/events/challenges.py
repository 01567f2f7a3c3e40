"""Events within a challenge of either kind."""

from typing import Literal

from msgspec.structs import replace

from derring.game import Result
from derring.rules import talents
from derring.rules.advantage import Footing
from derring.rules.extended import Why
from derring.table.events.base import (
    ChainName,
    Event,
    Place,
    appended,
    with_or_without,
    without,
)
from derring.table.open_challenges import AnyOpen, Course, Proposal
from derring.table.situation import Situation

Number = Literal["inertia", "momentum", "total", "target", "round", "rounds"]


def _set_secrecy(state: Situation, challenge: AnyOpen) -> None:
    """A ready-made challenge may be open more than once, and each would give the others away."""
    subject = challenge.subject
    if challenge.secret:
        state.secret_challenges = {**state.secret_challenges, subject: challenge}
    else:
        state.secret_challenges = without(state.secret_challenges, subject)
    for each in state.challenges.values():
        if each.subject == subject:
            state.change_challenge(each.id, secret=challenge.secret)


class Stated(Event, frozen=True):
    """An event that gives the whole of a challenge, as it now stands."""

    challenge: AnyOpen

    def apply(self, state: Situation) -> None:
        challenge = self.challenge
        # Only revealing ends a secret. In format 1, a secret scene could be stored as reopening in public.
        if challenge.secret or challenge.subject in state.secret_challenges:
            challenge = replace(challenge, secret=True)
            _set_secrecy(state, challenge)
        state.challenges[challenge.id] = challenge


class Opened(Stated, frozen=True):
    def apply(self, state: Situation) -> None:
        Stated.apply(self, state)
        id, heroes = self.challenge.id, self.challenge.participants
        state.courses[id], state.last_told = Course(sent=heroes, counted=heroes), id
        state.at_haven = False
        if self.challenge.ready_made:
            title = self.challenge.title
            state.readied = {**state.readied, title: state.readied.get(title, 0) + 1}


class Regrouped(Stated, frozen=True):
    """Somebody has come or gone."""

    def apply(self, state: Situation) -> None:
        Stated.apply(self, state)
        if not self.challenge.started:
            state.change_course(self.challenge.id, counted=self.challenge.participants)


class NumberCorrected(Stated, frozen=True):
    number: Number
    value: int
    # The target has moved with the number of rounds.
    retargeted: bool = False

    @property
    def gives_away(self) -> bool:
        """Whether it tells how hard the challenge is."""
        return self.number in ("inertia", "target")

    def apply(self, state: Situation) -> None:
        Stated.apply(self, state)
        corrected = with_or_without(state.courses[self.challenge.id].corrected, self.number, True)
        state.change_course(self.challenge.id, corrected=corrected)


class ChallengeSecrecy(Stated, frozen=True):
    def apply(self, state: Situation) -> None:
        _set_secrecy(state, self.challenge)
        Stated.apply(self, state)


class RevealedAfterwards(Event, frozen=True):
    """A GM says how hard a challenge was, once it is over."""

    challenge: AnyOpen

    def apply(self, state: Situation) -> None:
        _set_secrecy(state, self.challenge)


class Tied(Stated, frozen=True):
    chain: ChainName
    secret: bool = False


class RoundNamed(Event, frozen=True):
    """The story turns to this round. `among` is its challenge's title, given where another may be meant."""

    challenge: int
    round: int
    among: str = ""

    def apply(self, state: Situation) -> None:
        state.last_turn, state.last_told = (self.challenge, self.round), self.challenge


class Said(Event, frozen=True):
    hero: Place
    approach: str


class Rolled(Event, frozen=True):
    challenge: int
    hero: Place
    footing: Footing
    faces: tuple[int, ...]
    typed: bool = False

    def apply(self, state: Situation) -> None:
        challenge = state.regular(self.challenge)
        deciding = {**challenge.deciding, self.hero: self.faces}
        state.challenges[self.challenge] = replace(challenge, deciding=deciding, started=True)
        if not state.sheets[self.hero].has_rolled:
            state.change_sheet(self.hero, has_rolled=True)


class TalentSpent(Event, frozen=True):
    challenge: int
    hero: Place
    talent: str
    use: talents.Use
    faces: tuple[int, ...]
    typed: bool = False

    def apply(self, state: Situation) -> None:
        spent = appended(state.regular(self.challenge).spent, self.hero, self.talent)
        state.change_challenge(self.challenge, spent=spent)


class Netted(Event, frozen=True):
    """A hero's dice stand. Inertia and momentum are as they left them."""

    challenge: int
    hero: Place
    net: int
    inertia: int
    momentum: int
    secret: bool = False

    def apply(self, state: Situation) -> None:
        challenge = state.regular(self.challenge)
        state.challenges[self.challenge] = replace(
            challenge,
            inertia=self.inertia,
            momentum=self.momentum,
            deciding=without(challenge.deciding, self.hero),
            done=(*challenge.done, self.hero),
        )


class Checked(Event, frozen=True):
    """A check in an extended challenge, and the total that it left."""

    challenge: int
    hero: Place
    round: int
    footing: Footing
    working: str
    faces: tuple[int, ...]
    score: int
    total: int
    target: int
    uses_trait: bool = False
    typed: bool = False
    secret: bool = False

    def apply(self, state: Situation) -> None:
        challenge, trait = state.extended(self.challenge), self.footing.trait
        state.change_challenge(
            self.challenge,
            started=True,
            total=self.total,
            checked_in=self.round,
            done=(*challenge.done, self.hero),
            shares={**challenge.shares, self.hero: challenge.shares.get(self.hero, 0) + self.score},
            used=appended(challenge.used, self.hero, trait) if trait and self.uses_trait else challenge.used,
            proposals=without(challenge.proposals, self.hero),
        )
        state.change_sheet(self.hero, has_rolled=True)


class Passed(Event, frozen=True):
    challenge: int
    hero: Place
    no_trait_left: bool = False

    def apply(self, state: Situation) -> None:
        challenge = state.extended(self.challenge)
        proposals = without(challenge.proposals, self.hero)
        state.change_challenge(
            self.challenge, started=True, done=(*challenge.done, self.hero), proposals=proposals
        )


class Proposed(Event, frozen=True):
    challenge: int
    hero: Place
    proposal: Proposal

    def apply(self, state: Situation) -> None:
        proposals = {**state.extended(self.challenge).proposals, self.hero: self.proposal}
        state.change_challenge(self.challenge, proposals=proposals)


class Ruled(Event, frozen=True):
    challenge: int
    hero: Place
    trait: str
    allowed: bool

    def apply(self, state: Situation) -> None:
        challenge = state.extended(self.challenge)
        proposal = challenge.proposals.get(self.hero)
        answered = proposal and proposal.trait == self.trait
        state.change_challenge(
            self.challenge,
            proposals=without(challenge.proposals, self.hero) if answered else challenge.proposals,
            allowed=appended(challenge.allowed, self.hero, self.trait, self.allowed),
            refused=appended(challenge.refused, self.hero, self.trait, not self.allowed),
        )


class RoundBegan(Event, frozen=True):
    challenge: int
    round: int
    extended: bool = False

    def apply(self, state: Situation) -> None:
        state.change_challenge(self.challenge, round=self.round, done=())
        if self.extended:
            state.change_challenge(self.challenge, refused={})


How = Why | Literal["fled"]


class Closed(Event, frozen=True):
    """With no result, it was called off."""

    challenge: int
    title: str
    round: int
    extended: bool = False
    result: Result | None = None
    how: How = "rolled"

    def apply(self, state: Situation) -> None:
        if self.result and state.challenges[self.challenge].ready_made:
            state.results = {**state.results, self.title: (*state.results.get(self.title, ()), self.result)}
        del state.challenges[self.challenge], state.courses[self.challenge]


ChallengeEvent = (
    Opened | Regrouped | NumberCorrected | ChallengeSecrecy | RevealedAfterwards | Tied | RoundNamed | Said
    | Rolled | TalentSpent | Netted | Checked | Passed | Proposed | Ruled | RoundBegan | Closed
)  # fmt: skip
