"""The odds at a table as it stands. Where the work is too large there are none, and play goes on."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from derring import probability
from derring.errors import DerringError
from derring.game import ExtendedSetup
from derring.rules import pools, talents
from derring.rules.challenge import is_setback
from derring.table import State, actions, options, play
from derring.table.open_challenges import AnyOpen, OpenChallenge, OpenExtended
from derring.table.weighing import best_use, position

Draft = actions.StartChallenge | actions.StartExtended


class Chance(NamedTuple):
    win: float
    # The team has too many talents to count.
    at_least: bool = False


def _effort(challenge: OpenExtended) -> tuple[ExtendedSetup, Sequence[int], probability.Effort]:
    """A trait that the GM has allowed counts as listed, and as used up for everybody else."""
    setup, used = challenge.setup, challenge.used
    allowed = [trait for traits in challenge.allowed.values() for trait in traits]
    extra = [trait for trait in dict.fromkeys(allowed) if trait not in setup.traits]
    if extra and not setup.any_trait:
        setup = replace(setup, traits=(*setup.traits, *extra))
        used = dict(used)
        for hero in challenge.participants:
            withheld = [trait for trait in extra if trait not in challenge.allowed.get(hero, ())]
            used[hero] = (*used.get(hero, ()), *withheld)
    effort = probability.Effort(
        challenge.total, challenge.target, challenge.round, frozenset(challenge.done), used
    )
    return setup, challenge.participants, effort


def results(state: State, challenge: AnyOpen) -> probability.Chances:
    """Raises `TooLarge` where there are no odds."""
    if isinstance(challenge, OpenExtended):
        return probability.from_effort(state, *_effort(challenge))
    return probability.Chances.of(probability.from_position(position(state, challenge)))


def chance(state: State, challenge: AnyOpen) -> Chance | None:
    try:
        found = results(state, challenge)
    except DerringError:
        return None
    return Chance(found.win, found.at_least)


def talent_chances(state: State, challenge: OpenChallenge, hero: int) -> dict[talents.Option, float]:
    """The chance with each option, keeping the dice first, so that `max` spends no talent for nothing."""
    try:
        return probability.talent_options(position(state, challenge), challenge.participants.index(hero))
    except DerringError:
        return {}


def quick_use(state: State, challenge: OpenChallenge, hero: int) -> talents.Option:
    """The best option, where no chance has to be shown."""
    try:
        return best_use(state, challenge, hero) or "keep"
    except DerringError:
        return plain_use(challenge.deciding[hero])


def plain_use(faces: tuple[int, ...]) -> talents.Option:
    """What to suggest with no odds to go by: spend a talent only where it is sure to save a setback."""
    if not is_setback(pools.net(faces)) or "turn" not in talents.uses(faces):
        return "keep"
    return "keep" if is_setback(pools.net(talents.after("turn", faces))) else "turn"


def trait_chances(state: State, challenge: OpenExtended, hero: int) -> dict[str | None, float]:
    """The chance to win should the hero roll each trait now, a proposed one included."""
    traits = [footing.trait for footing in options.check_footings(state, challenge, hero)]
    traits += [challenge.proposals[hero].trait] if hero in challenge.proposals else []
    effort = _effort(challenge)
    try:
        return {
            trait: probability.from_effort(state, *effort, choosing=(hero, trait)).win for trait in traits
        }
    except DerringError:
        return {}


def preview(state: State, start: actions.Start | actions.Pick) -> Chance | None:
    """The chance in the challenge that this action would open. Raises `Refused` if it would be."""
    draft = start.rehearse(state)
    opened = draft.challenges.get(play.REHEARSAL)
    return chance(draft, opened) if opened else None


def chart_of(state: State, start: Draft) -> dict[str, int]:
    rules = state.game.rules
    return rules.dcs if isinstance(start, actions.StartExtended) else rules.difficulties


def at(start: Draft, figure: str | int) -> Draft:
    """The same challenge at another difficulty or DC."""
    return replace(start, **{"dc" if isinstance(start, actions.StartExtended) else "difficulty": figure})


def chart(state: State, start: Draft) -> dict[str, Chance | None]:
    """The chance at each word of the game's chart, in place of the action's own difficulty or DC."""
    words = chart_of(state, start)
    # The hardest goes first, because a team's table for it serves the easier ones too.
    hardest_first = sorted(words, key=words.__getitem__, reverse=True)
    chances = {word: preview(state, at(start, words[word])) for word in hardest_first}
    return {word: chances[word] for word in words}
