"""One step that rolls for everybody who is waiting."""

from typing import Annotated, final

from msgspec import Meta

from derring.game import limits
from derring.table import lookup, options
from derring.table.actions.base import Faces, GmAction, Name, Text, Who, Whole
from derring.table.actions.turns import Decide, Pass, Roll
from derring.table.errors import Malformed, Stale
from derring.table.open_challenges import AnyOpen, OpenExtended
from derring.table.play import rounds
from derring.table.play.pending import PendingStep
from derring.table.state import State
from derring.text import listed


@final
class RollAll(GmAction, frozen=True, kw_only=True):
    """Roll for all who have yet to roll this round, in one challenge or in each. No talent is spent.

    A hero is left to decide only where a talent is worth a thought. That goes by the odds if `odds` is true,
    which by default it is if the table shows them. `approach` and `trait` are for `hero`. `faces` has real
    dice for each hero who rolls, in the party's order, with None for those that the table is to roll.
    `turns` gives any heroes an approach, a trait and dice of their own, each as a roll that names its hero.
    """

    challenge: Whole | None = None
    round: Whole | None = None
    hero: Who | None = None
    approach: Text = ""
    trait: Name | None = None
    faces: Annotated[tuple[Faces | None, ...], Meta(max_length=limits.HEROES[-1])] = ()
    turns: Annotated[tuple[Roll, ...], Meta(max_length=limits.HEROES[-1])] = ()
    odds: bool | None = None
    called = "a roll for all"

    def perform(self, step: PendingStep) -> None:
        state = step.state
        challenges = self._challenges(state)
        due = {each.id: [hero for hero in each.waiting if _is_due(state, each, hero)] for each in challenges}
        if not any(due.values()):
            raise Stale(_why_nobody_rolls(state, challenges))
        rolls = self._rolls(state, [hero for heroes in due.values() for hero in heroes])
        for challenge in challenges:
            # The end of one challenge can end another.
            if challenge.id not in state.challenges:
                continue
            if isinstance(challenge, OpenExtended):
                _check_in_turn(step, challenge, {hero: rolls.get(hero) for hero in due[challenge.id]})
            else:
                by_odds = state.settings.odds if self.odds is None else self.odds
                _roll_together(step, challenge.id, {hero: rolls[hero] for hero in due[challenge.id]}, by_odds)

    def _challenges(self, state: State) -> list[AnyOpen]:
        is_for_each = self.challenge is None and state.challenges
        found = list(state.challenges.values()) if is_for_each else [lookup.challenge(state, self.challenge)]
        if any(self.round not in (None, each.round) for each in found):
            raise Stale(f"That {state.words.round} is over.")
        return found

    def _rolls(self, state: State, due: list[int]) -> dict[int, Roll]:
        """By hero. One who has no trait to roll has none."""
        given = self._given(state, due)
        rolling = sorted(hero for hero in due if _can_roll(state, hero))
        if self.faces and len(self.faces) != len(rolling):
            names = listed(state.heroes[hero].name for hero in rolling) or "nobody"
            raise Malformed(f"Give dice for {names}, in that order.")
        faces = dict(zip(rolling, self.faces, strict=False))
        rolls = {hero: Roll(hero, faces=faces.get(hero)) for hero in rolling}
        for hero, turn in given.items():
            if hero in rolls:
                own = faces.get(hero) if turn.faces is None else turn.faces
                rolls[hero] = Roll(hero, turn.approach, turn.trait, own)
        return rolls

    def _given(self, state: State, due: list[int]) -> dict[int, Roll]:
        """What has been said of each hero's roll."""
        turns = list(self.turns)
        if self.hero is not None or self.approach or self.trait is not None:
            turns.insert(0, Roll(self.hero, self.approach, self.trait))
        given = {}
        for turn in turns:
            if turn.hero is None:
                raise Malformed(f"Say which {state.words.hero} that approach or {state.words.trait} is for.")
            hero = lookup.hero(state, turn.hero)
            if hero not in due:
                raise Stale(f"{state.heroes[hero].name} has nothing to roll just now.")
            given[hero] = turn
        return given


def _is_due(state: State, challenge: AnyOpen, hero: int) -> bool:
    if isinstance(challenge, OpenExtended):
        return hero not in challenge.proposals and not options.is_stalled(state, challenge)
    return hero not in challenge.deciding


def _can_roll(state: State, hero: int) -> bool:
    challenge = state.challenge_of(hero)
    return not isinstance(challenge, OpenExtended) or bool(options.check_footings(state, challenge, hero))


def _why_nobody_rolls(state: State, challenges: list[AnyOpen]) -> str:
    waiting = [hero for each in challenges for hero in each.waiting]
    if deciding := listed(state.heroes[hero].name for hero in waiting if state.is_deciding(hero)):
        return f"{deciding} must first decide on {state.words.a_talent}."
    return f"Nobody can roll until {state.words.the_gm} has ruled on {state.words.a_trait}."


def _roll(step: PendingStep, hero: int, roll: Roll) -> None:
    try:
        roll.perform(step)
    except Malformed as error:
        raise Malformed(f"{step.state.heroes[hero].name}: {error}") from error


def _check_in_turn(step: PendingStep, challenge: OpenExtended, rolls: dict[int, Roll | None]) -> None:
    from derring.table import weighing

    state = step.state
    for hero, roll in rolls.items():
        now = state.challenges.get(challenge.id)
        if now is None or now.round != challenge.round:
            return
        if hero in now.done:
            continue
        if roll is None:
            Pass(hero).perform(step)
        else:
            trait = weighing.usual_trait(state, challenge, hero) if roll.trait is None else roll.trait
            _roll(step, hero, Roll(hero, roll.approach, trait, roll.faces))
        rounds.advance(step, challenge.id)


def _roll_together(step: PendingStep, id: int, rolls: dict[int, Roll], by_odds: bool) -> None:
    """All the dice are seen on trial first, so that the story can tell each net beside its own dice."""
    # The odds are slow to load, and no other action needs them.
    from derring.table import weighing

    trial = PendingStep(step.state.copy(), step.number, step.seed)
    trial.rng.setstate(step.rng.getstate())
    for hero, roll in rolls.items():
        _roll(trial, hero, roll)
    for hero in filter(trial.state.is_deciding, rolls):
        if not weighing.is_worth_a_thought(trial.state, trial.state.regular(id), hero, by_odds):
            Decide(hero).perform(trial)
    for hero, roll in rolls.items():
        _roll(step, hero, roll)
        if step.state.is_deciding(hero) and not trial.state.is_deciding(hero):
            Decide(hero).perform(step)
