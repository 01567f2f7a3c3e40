"""What follows from an action by the rules, with no further decision."""

from msgspec.structs import replace

from derring.rules import heroes
from derring.table.events.party import Levelled
from derring.table.play import rounds, story
from derring.table.play.pending import PendingStep
from derring.table.state import State

# The number of a step that is only being tried out.
REHEARSAL = -1


def follow_through(step: PendingStep) -> None:
    for id in list(step.state.challenges):
        rounds.advance(step, id)
    story.roll_unseen(step)
    story.review_choices(step)
    _award_levels(step.state)


def _award_levels(state: State) -> None:
    for hero, sheet in enumerate(state.sheets):
        if sheet.experience:
            was = state.heroes[hero]
            level, left = heroes.levelled(was.level, sheet.experience, in_adventure=state.in_adventure)
            if level != was.level:
                state.emit(Levelled(hero, replace(was, level=level), was, left))
