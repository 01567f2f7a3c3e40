"""A table at one moment. It never changes, so it can be read while play goes on."""

import copy
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from derring.pages.bookmark import Bookmark
from derring.pages.seat_view import SeatView, seat_view
from derring.pages.seating import Seating, Visitor
from derring.table import Table
from derring.view.recap import Recap, recap

T = TypeVar("T")


class Snapshot:
    def __init__(self, table: Table, seating: Seating, bookmark: Bookmark) -> None:
        self.table, self.state, self.seating = _copied(table), table.state, seating
        self.bookmark = bookmark
        self._made: dict[Hashable, Any] = {}

    def seen(self, gm: bool) -> SeatView:
        """The GM's view, or that of the players and the reader."""
        return self.once(("seen", gm), lambda: seat_view(self.table, self.seating, gm=gm))

    def shows_odds(self, visitor: Visitor) -> bool:
        return self.bookmark.shows_odds(self.state) if visitor.reader else self.state.settings.odds

    def recap(self, gm: bool) -> Recap:
        return self.once(("recap", gm), lambda: recap(self.table, gm=gm))

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that many watchers need, made for the first that asks."""
        if key not in self._made:
            self._made[key] = make()
        return cast(T, self._made[key])


def _copied(table: Table) -> Table:
    table = copy.copy(table)
    log = table.log = copy.copy(table.log)
    log.steps, log.standing, log.undone = log.steps[:], log.standing[:], log.undone[:]
    return table
