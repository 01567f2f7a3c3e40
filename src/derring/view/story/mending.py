"""The story across a mended game file. Each step is told with the game as it was then."""

import copy
from collections.abc import Iterator

from msgspec.structs import replace

from derring.table import State, Table
from derring.table.events.mending import Mended
from derring.view.seat import Seat
from derring.view.story.lines import Line


def with_earlier_game(edition: int, table: Table, state: State) -> State:
    """What has been hidden since is hidden in the past too, as a secret is."""
    # An edition that has been undone is known only to the log.
    game = state.earlier_games.get(edition) or table.log.games[edition]
    then = copy.copy(state)
    then.take_up(replace(game, hidden=(*game.hidden, *state.game.hidden)))
    return then


def lines(seat: Seat, event: Mended) -> Iterator[Line]:
    yield Line("change", "Play carries on with the mended game file.")
    if event.retold is not None:
        entry = event.visited[event.retold]
        yield Line("scene", entry.title)
        yield from (Line("prose", text) for text in entry.passages(event.game.scenes[event.retold]))
