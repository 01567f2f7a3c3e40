"""The SQLite file that holds tables. A step is on disk before anybody sees it."""

import os
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from derring.game import Game
from derring.garbage import no_collecting
from derring.rules.braces import title_of
from derring.table import inputs
from derring.table.audit import TIMES, Unsound, audit, audit_latest
from derring.table.errors import StoreError
from derring.table.events import Step
from derring.table.table import Table
from derring.table.upgrade import upgraded
from derring.text import fold, nearest

FORMAT = 2
_APPLICATION_ID = int.from_bytes(b"derr")
_LOCK_SECONDS = 3.0
# A whole audit takes several times as long as opening does, so only a table's latest steps have one.
_STEPS_AUDITED = 100

# Only format 1 has anything in `seed`. The column stays, since SQLite before 3.35 can't drop one.
_SCHEMA = (
    """CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT, folded TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        title TEXT NOT NULL, source BLOB, seed TEXT NOT NULL, game BLOB NOT NULL, crc INTEGER NOT NULL)""",
    """CREATE TABLE steps (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL,
        step BLOB NOT NULL, crc INTEGER NOT NULL, PRIMARY KEY (table_id, number))""",
    """CREATE TABLE private (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, key TEXT NOT NULL,
        value TEXT NOT NULL, PRIMARY KEY (table_id, key))""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that one and try again",
    sqlite3.SQLITE_FULL: "can't grow, because the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "can't be written. The disk may be full or failing",
    sqlite3.SQLITE_READONLY: "is read-only, or its folder is",
    sqlite3.SQLITE_CANTOPEN: "can't be opened. Check the name and its permissions",
    sqlite3.SQLITE_NOTADB: "is damaged, or isn't a store of tables. Name another with --data",
}
_DAMAGED = "is damaged. Restore it from a backup, or name another with --data"
_FOREIGN = "isn't a store of tables. Name another with --data"

T = TypeVar("T")
AnyTable = TypeVar("AnyTable", bound=Table)
_STEP, _GAME = msgspec.json.Decoder(Step), msgspec.json.Decoder(Game)


def default_path() -> Path:
    if named := os.environ.get("DERRING_DATA"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("derring", appauthor=False) / "tables.db"


@dataclass(frozen=True)
class Entry:
    """A stored table, unopened. `source` is the game file that it was started from."""

    id: int
    name: str
    title: str
    source: str | None
    steps: int
    played: int


class Store:
    """The file is made when the first table is added. Threads may share a store."""

    def __init__(self, path: str | Path | None = None) -> None:
        # Path's own expanduser raises for a name such as "~old.db".
        self.path = Path(os.path.expanduser(path or default_path()))  # noqa: PTH111
        self._db: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
                self._db = None

    def _error(self, trouble: str) -> StoreError:
        return StoreError(f"{self.path} {trouble}. Nothing in it was changed.")

    @contextmanager
    def _transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                db = self._db = self._db or self._connect()
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                with db:
                    if write:
                        self._upgrade(db)
                    yield db
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                raise self._error(_TROUBLES.get(code, _DAMAGED)) from error
            except UnicodeDecodeError as error:
                raise self._error(_DAMAGED) from error

    def _connect(self) -> sqlite3.Connection:
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # It will hold the GM's secrets and links.
                self.path.touch(mode=0o600)
        except OSError as error:
            why = "Part of that name is a file" if isinstance(error, FileExistsError) else error.strerror
            raise StoreError(f"Can't make {self.path}: {why}. Name another with --data.") from error
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if not self.path.is_file() or self.path.stat().st_size == 1:
            raise self._error(_FOREIGN)
        # An absolute path, because SQLite gives names such as ":memory:" a meaning of its own.
        db = sqlite3.connect(
            self.path.absolute(), _LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            # The default rollback journal leaves one file to back up. EXTRA syncs its removal too, which
            # is what makes a commit outlast a power cut; on macOS that also takes fullfsync.
            db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
            # Otherwise, in most builds of SQLite, a deleted table's secrets stay in the file.
            db.execute("PRAGMA secure_delete = ON")
            self._lay_out(db)
            self._examine(db)
        except BaseException:
            db.close()
            raise
        return db

    def _lay_out(self, db: sqlite3.Connection) -> None:
        def is_blank() -> bool:
            marks = "SELECT count(*) FROM sqlite_master", "PRAGMA user_version", "PRAGMA application_id"
            return not any(_value(db, mark) for mark in marks)

        if is_blank():
            db.execute("BEGIN IMMEDIATE")
            with db:
                for statement in _SCHEMA if is_blank() else ():
                    db.execute(statement)

    def _examine(self, db: sqlite3.Connection) -> None:
        if _value(db, "PRAGMA application_id") != _APPLICATION_ID:
            raise self._error(_FOREIGN)
        self._format(db)
        if _value(db, "PRAGMA quick_check(1)") != "ok":
            raise self._error(_DAMAGED)

    def _format(self, db: sqlite3.Connection) -> object:
        version = _value(db, "PRAGMA user_version")
        if version not in range(1, FORMAT + 1):
            raise self._error(f"has format {version}, from a newer version of derring. Upgrade to open it")
        return version

    def _upgrade(self, db: sqlite3.Connection) -> None:
        """It is part of the first write, so reading, or a write that fails, leaves an old store as it was."""
        if self._format(db) != FORMAT:
            db.execute("UPDATE tables SET seed = ''")
            db.execute(f"PRAGMA user_version = {FORMAT}")

    def _decode(self, decoder: msgspec.json.Decoder[T], data: bytes, crc: int) -> T:
        """SQLite checks its own structure, but not what the rows hold."""
        try:
            if zlib.crc32(data) == crc:
                return decoder.decode(data)
        except (TypeError, msgspec.MsgspecError):
            pass
        raise self._error(_DAMAGED)

    def entries(self) -> list[Entry]:
        """The most recently played first."""
        if not self.path.exists():
            return []
        with self._transaction() as db:
            rows = db.execute(
                """SELECT id, name, title, source, step, steps.crc FROM tables JOIN steps ON steps.rowid = (
                    SELECT rowid FROM steps WHERE table_id = id ORDER BY number DESC LIMIT 1)
                ORDER BY steps.rowid DESC"""
            ).fetchall()
        entries = []
        for id, name, title, source, step, crc in rows:
            last = self._decode(_STEP, step, crc)
            if last.time not in TIMES:
                raise self._error(_DAMAGED)
            entries.append(Entry(id, name, title, source and os.fsdecode(source), last.number + 1, last.time))
        return entries

    def find(self, name: str) -> Entry | None:
        folded = fold(inputs.tidy(name))
        return next((entry for entry in self.entries() if fold(entry.name) == folded), None)

    def entry(self, name: str) -> Entry:
        if entry := self.find(name):
            return entry
        near = nearest(name, (entry.name for entry in self.entries()))
        advice = f'Did you mean "{near}"?' if near else '"derring tables" lists them.'
        raise StoreError(f'There is no table called "{inputs.tidy(name)}". {advice}')

    def free_name(self, name: str) -> str:
        """The name, or failing that the name with the first number that makes it new."""
        taken = {fold(entry.name) for entry in self.entries()}
        numbered = (f"{name}-{number}" for number in range(2, len(taken) + 3))
        return next(each for each in (name, *numbered) if fold(each) not in taken)

    def add(self, name: str, table: Table, source: str | None = None) -> "Kept":
        """Keep a table from now on, with all that it has done so far."""
        name, game = inputs.given(name, "the table"), table.first_game.to_json()
        with self._transaction(write=True) as db:
            if db.execute("SELECT 1 FROM tables WHERE folded = ?", [fold(name)]).fetchone():
                raise StoreError(f'There is already a table called "{name}", and it won\'t be overwritten.')
            # A file's name need not be valid text.
            file = source and os.fsencode(source)
            row = fold(name), name, title_of(table.game), file, game, zlib.crc32(game)
            id = db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, '', ?, ?)", row).lastrowid or 0
            db.executemany(
                "INSERT INTO steps VALUES (?, ?, ?, ?)", (_row(id, step) for step in table.log.steps)
            )
        table.keeper = kept = Kept(self, id, name)
        return kept

    def open(
        self, name: str, kind: type[AnyTable], seed: int | str | None = None, *, audit_all: bool = False
    ) -> AnyTable:
        entry = self.entry(name)
        kept = Kept(self, entry.id, entry.name)
        with self._transaction() as db:
            data, crc = kept.row(db, "game, crc")
        with no_collecting():
            game, steps = self._decode(_GAME, data, crc), kept.steps_from(0)
            with self._auditing(entry.name):
                table = kind.resume(game, steps, seed)
                if audit_all or len(steps) <= _STEPS_AUDITED:
                    audit(game, steps)
                else:
                    audit_latest(game, table.log, _STEPS_AUDITED)
        table.keeper = kept
        return table

    @contextmanager
    def _auditing(self, name: str) -> Iterator[None]:
        damaged = f'has a damaged table, "{name}"'
        try:
            yield
        except Unsound as error:
            raise self._error(f"{damaged}: {error}") from error
        except (LookupError, AssertionError, ValueError) as error:
            raise self._error(f"{damaged}: a step refers to something that isn't there") from error

    def delete(self, name: str) -> None:
        entry = self.entry(name)
        with self._transaction(write=True) as db:
            db.execute("DELETE FROM tables WHERE id = ?", [entry.id])


@dataclass(frozen=True)
class Kept:
    """One table's place in a store."""

    store: Store
    id: int
    name: str

    def row(self, db: sqlite3.Connection, columns: str = "id") -> sqlite3.Row:
        row: sqlite3.Row | None = db.execute(
            f"SELECT {columns} FROM tables WHERE id = ?", [self.id]
        ).fetchone()
        if row is None:
            raise StoreError(f'The table "{self.name}" has been deleted.')
        return row

    def steps_from(self, number: int) -> Sequence[Step]:
        with self.store._transaction() as db:
            query = "SELECT step, crc FROM steps WHERE table_id = ? AND number >= ? ORDER BY number"
            rows = db.execute(query, [self.id, number])
            steps = [upgraded(self.store._decode(_STEP, data, crc)) for data, crc in rows]
        if steps and steps[-1].number != number + len(steps) - 1:
            raise self.store._error(_DAMAGED)
        return steps

    def add(self, step: Step) -> bool:
        with self.store._transaction(write=True) as db:
            self.row(db)
            insert = "INSERT INTO steps VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
            return db.execute(insert, _row(self.id, step)).rowcount == 1

    @property
    def source(self) -> str | None:
        """The game file that the table was started from, or last mended with."""
        with self.store._transaction() as db:
            (file,) = self.row(db, "source")
        return os.fsdecode(file) if file else None

    def set_source(self, source: str, title: str) -> None:
        with self.store._transaction(write=True) as db:
            update = "UPDATE tables SET source = ?, title = ? WHERE id = ?"
            db.execute(update, [os.fsencode(source), title, self.id])

    def private(self, key: str) -> str | None:
        """Something kept beside the table that is no part of its story or its export, such as a link."""
        with self.store._transaction() as db:
            query = "SELECT value FROM private WHERE table_id = ? AND key = ?"
            return next((str(value) for (value,) in db.execute(query, [self.id, key])), None)

    def set_private(self, key: str, value: str) -> None:
        with self.store._transaction(write=True) as db:
            self.row(db)
            db.execute("INSERT OR REPLACE INTO private VALUES (?, ?, ?)", [self.id, key, value])


def _value(db: sqlite3.Connection, query: str) -> object:
    return db.execute(query).fetchone()[0]


def _row(id: int, step: Step) -> tuple[int, int, bytes, int]:
    data = msgspec.json.encode(step)
    return id, step.number, data, zlib.crc32(data)
