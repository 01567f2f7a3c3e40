"""A table's steps, told as a story for one seat."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import replace

from derring.table import Table
from derring.table.events import AnyEvent, Step
from derring.table.events.challenges import ChallengeEvent, Netted, Rolled, TalentSpent
from derring.table.events.consulting import ConsultingEvent
from derring.table.events.memory import MemoChanged
from derring.table.events.mending import Mended
from derring.table.events.party import ChainEvent, CounterChanged, PartyEvent, SharedEvent
from derring.table.events.story import Redone, SceneEntered, StoryEvent, Undone
from derring.view.markdown import without_comments
from derring.view.seat import Seat
from derring.view.story import chains, challenges, consulting, memory, mending, party, scenes, undoing
from derring.view.story.lines import Line
from derring.view.story.scenes import STOPS as STOPS


class Entry(Struct, frozen=True, gc=False):
    """What one step adds to the story."""

    step: int
    lines: list[Line]


def entries(table: Table, *, gm: bool = False, last: int | None = None) -> list[Entry]:
    """The story as it stands, or its `last` entries. An undone step is left out, and its undoing is told."""
    seat, found = Seat(table.state, gm), list[Entry]()
    standing = reversed(table.log.standing)
    newest = next(standing)
    for step in reversed(table.log.steps):
        if len(found) == last:
            break
        if step is newest:
            newest = next(standing, newest)
        elif step.action not in ("undo", "redo"):
            continue
        if lines := tell(table, step, seat):
            found.append(Entry(step.number, lines))
    return found[::-1]


def tell(table: Table, step: Step, seat: Seat) -> list[Line]:
    """The lines of a step that stands, or of an undo or redo."""
    about = _about(table, step)
    seat = _seat_at(table, about, seat)
    if about.number != step.number:
        what = undoing.gist(about, seat)
        return [Line("undo", f"{'Undone' if step.action == 'undo' else 'Redone'}: {what}")] if what else []
    lines: list[Line] = []
    told = _without_setting_out(step) if step.number == 0 else step.events
    for kind, of_one_kind in groupby(told, type):
        run: list[Any] = list(of_one_kind)
        if kind is Netted and _is_adrift(table, step, run[0].hero, seat):
            lines.append(Line("roll", f"{seat.name(run[0].hero)} keeps the dice."))
        if teller := _teller(kind):
            for event in run:
                lines += teller(seat, event)
        else:
            lines += party.shared_lines(seat, run)
    return list(_as_shown(lines))


@cache
def _teller(kind: type[AnyEvent]) -> Callable[[Seat, Any], Iterator[Line]] | None:
    """None for those that are told several at a time."""
    if issubclass(kind, ChallengeEvent):
        return challenges.lines
    if issubclass(kind, PartyEvent):
        return party.lines
    if issubclass(kind, ChainEvent):
        return chains.lines
    if issubclass(kind, ConsultingEvent):
        return consulting.lines
    if issubclass(kind, StoryEvent):
        return scenes.lines
    if issubclass(kind, MemoChanged):
        return memory.lines
    if issubclass(kind, Mended):
        return mending.lines
    if issubclass(kind, SharedEvent):
        return None
    assert_never(kind)


def _about(table: Table, step: Step) -> Step:
    """The step itself, or the one that it undoes or redoes."""
    first = step.events[0]
    return table.log.steps[first.step] if isinstance(first, (Undone, Redone)) else step


def _seat_at(table: Table, step: Step, seat: Seat) -> Seat:
    """Heroes go by the names that they had at the time. What is secret goes by the present."""
    state, then = seat.state, table.log.backdrops[step.number]
    if then.edition != state.edition:
        state = mending.with_earlier_game(then.edition, table, state)
    return Seat(state, seat.gm, then.cast, then.runs, table.log.subjects, seat.with_rules)


def _as_shown(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        if line.kind not in ("prose", "choice"):
            yield line
        elif text := without_comments(line.text):
            yield replace(line, text=text)


def _is_adrift(table: Table, step: Step, hero: int, seat: Seat) -> bool:
    """Whether the seat has been told something else between the hero's dice and this step's net."""
    if hero in _rollers(step):
        return False
    steps = table.log.steps
    for number in reversed(range(step.number)):
        # Everybody is told of dice.
        if rollers := _rollers(steps[number]):
            return rollers[-1] != hero
        about = _about(table, steps[number])
        if undoing.gist(about, _seat_at(table, about, seat)):
            break
    return True


def _rollers(step: Step) -> list[int]:
    return [event.hero for event in step.events if isinstance(event, (Rolled, TalentSpent))]


def _without_setting_out(step: Step) -> Iterator[AnyEvent]:
    """What the heroes start with is on their sheets, and is no part of the story."""
    begun = False
    for event in step.events:
        begun = begun or isinstance(event, SceneEntered)
        if begun or not isinstance(event, SharedEvent | CounterChanged):
            yield event
