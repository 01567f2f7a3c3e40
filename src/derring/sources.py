"""The file that a table's game came from, and what has become of it since."""

import os
from pathlib import Path
from typing import NamedTuple

from derring import gamefile
from derring.errors import DerringError
from derring.game import Game
from derring.rules.braces import title_of
from derring.table import Refused, Table
from derring.table.events import Step
from derring.table.mending import Mend
from derring.table.store import Kept


class Unchanged(Refused):
    """The table has that game already."""


def source_of(game: str | os.PathLike[str]) -> str:
    """A bundled game goes by its name, which outlasts a move or an upgrade."""
    path = gamefile.locate_game(game)
    return next((name for name, file in gamefile.bundled().items() if file == path), str(path.absolute()))


def changed(kept: Game, file: str | os.PathLike[str]) -> Game | None:
    """The file's game, with no pictures, if it isn't the one that is kept. Refused if it can't be read."""
    try:
        loaded = gamefile.load(file, pictures="identify")
        was = kept.without_pictures().to_json()
        # A quick reading misses a picture that is broken, and a store of format 1 has paths in its text.
        is_same = (
            was == loaded.to_json()
            or was == gamefile.load(file, pictures="leave paths").to_json()
            or was == gamefile.load(file, pictures="check").to_json()
        )
    except gamefile.GameFileError as error:
        raise Refused('The game file has changed, and now has errors: "derring check" lists them.') from error
    except DerringError as error:
        raise Refused(f"The game file is no longer at {file}.") from error
    return None if is_same else loaded


def mend(table: Table, file: str | os.PathLike[str] | None = None, request: str | None = None) -> Step:
    """Carry on with this file, which is the table's own from then on, or else with its own."""
    kept = table.keeper if isinstance(table.keeper, Kept) else None
    source = kept and kept.source if file is None else source_of(file)
    if not source:
        raise Refused("This table doesn't know of a game file, so name the one to carry on with.")
    table.refresh()
    step = table.act(Mend(gamefile.load(source)), request=request) if changed(table.game, source) else None
    if kept:
        kept.set_source(source, title_of(table.game))
    if step is None:
        raise Unchanged("The game file hasn't changed.")
    return step


class Watch:
    """Keeps an eye on a table's game file, and reads it only when it has been saved."""

    def __init__(self, since: Table | None = None) -> None:
        """Given a table, it passes over whatever has become of that one's file so far."""
        self._stamp = _stamp_of(since) if since else None
        self._found: Game | str | None = None

    def look(self, table: Table) -> Game | str | None:
        """The file's game if it has changed, or else why it can't be read, or else None."""
        stamp = _stamp_of(table)
        if stamp is None:
            return None
        if stamp != self._stamp:
            try:
                self._found = changed(table.game, stamp.source)
            except Refused as refusal:
                self._found = str(refusal)
            self._stamp = stamp
        return self._found

    def mend(self, table: Table, request: str | None) -> None:
        mend(table, request=request)


class _Stamp(NamedTuple):
    source: str
    saved: tuple[int, int] | None
    game: int


def _stamp_of(table: Table) -> _Stamp | None:
    source = table.keeper.source if isinstance(table.keeper, Kept) else None
    return None if source is None else _Stamp(source, _last_saved(source), id(table.game))


def _last_saved(source: str) -> tuple[int, int] | None:
    """None for a bundled game, and for a file that has gone."""
    try:
        status = Path(source).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
