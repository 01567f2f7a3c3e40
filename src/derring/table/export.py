"""A whole table as one JSON file, to keep or to carry to another machine."""

import codecs
import hashlib
from pathlib import Path
from typing import Any

import msgspec

from derring.game import Game
from derring.game.value import Value
from derring.garbage import no_collecting
from derring.pictures import limits as picture_limits
from derring.table.audit import Unsound, audit
from derring.table.errors import StoreError
from derring.table.events import Step
from derring.table.shape_errors import what_is_wrong
from derring.table.table import Table
from derring.table.upgrade import upgraded

FORMAT = 2
# A table of 100,000 events takes 15 MB and 1,300,000 marks. Within both limits, any file is read in 500 MB.
MEGABYTES = 25
# Commas and opening brackets: there is one for each value, and a value costs more memory than it does text.
MARKS = 2_000_000
# Pictures don't count toward that. They have this room of their own, as Base64 with a few fields each.
PICTURE_BYTES = picture_limits.ALL_KEPT_BYTES * 4 // 3 + picture_limits.NUMBER * 1000
MOST_BYTES = MEGABYTES * 10**6 + PICTURE_BYTES
_KIND = "derring table"


class _Header(msgspec.Struct):
    kind: str = ""
    format: int = 0


class _Pictures(msgspec.Struct):
    pictures: msgspec.Raw = msgspec.Raw()


class _Event(msgspec.Struct, gc=False):
    """Only a mend has a game."""

    game: _Pictures | None = None


class _Step(msgspec.Struct, gc=False):
    events: list[_Event] = []


class _Illustrated(msgspec.Struct):
    game: _Pictures
    steps: list[_Step] = []


class _Contents(msgspec.Struct):
    game: Game
    steps: list[Step]


class _Export(Value, frozen=True, omit_defaults=True):
    kind: str
    format: int
    name: str
    sha256: str
    game: msgspec.Raw
    steps: list[msgspec.Raw]
    # Only format 1 has one. It counts toward the checksum, and no dice come from it.
    seed: str = ""


def digest(game: msgspec.Raw, steps: list[msgspec.Raw], seed: str = "") -> str:
    """Taken over the values, so that it survives a change of spacing, escapes or line ends."""
    digest = hashlib.sha256(seed.encode())
    for part in (game, *steps):
        digest.update(msgspec.json.encode(msgspec.json.decode(part)))
    return digest.hexdigest()


def dumps(name: str, table: Table) -> bytes:
    game = msgspec.Raw(table.first_game.to_json())
    steps = [msgspec.Raw(b"\n" + msgspec.json.encode(step)) for step in table.log.steps]
    export = _Export(_KIND, FORMAT, name, digest(game, steps), game, steps)
    data = msgspec.json.encode(export) + b"\n"
    if limit := _limit_passed(data):
        raise StoreError(
            f'"{name}" is too large to export: the limit is {limit}. To keep it or to move it, copy the '
            "file that holds your tables."
        )
    return data


def _limit_passed(data: bytes) -> str | None:
    excess, size = len(data) - MEGABYTES * 10**6, f"{MEGABYTES} MB besides its pictures"
    if excess > PICTURE_BYTES:
        return size
    if sum(map(data.count, b",[{")) > MARKS:
        return f"{MARKS:,} values"
    return size if excess > 0 and excess > _size_of_pictures(data) else None


def _size_of_pictures(data: bytes) -> int:
    try:
        export = msgspec.json.decode(data, type=_Illustrated)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        return 0
    games = [export.game, *(event.game for step in export.steps for event in step.events)]
    return sum(len(game.pictures) for game in games if game)


def load(path: Path) -> tuple[str, Table]:
    """The table in an export, and its name."""
    with path.open("rb") as file:
        return loads(file.read(MOST_BYTES + 1), str(path))


@no_collecting()
def loads(data: bytes, where: str = "That", *, decode_pictures: bool = True) -> tuple[str, Table]:
    text = data.removeprefix(codecs.BOM_UTF8)
    if limit := _limit_passed(text):
        raise StoreError(f"{where} is past the limit for an exported table, which is {limit}.")
    header = _decoded(text, _Header, f"{where} isn't an exported table in UTF-8, or is cut short")
    if header.kind != _KIND:
        raise StoreError(f'{where} isn\'t an exported table. "derring tables export" makes one.')
    if header.format not in range(1, FORMAT + 1):
        raise StoreError(
            f"{where} has format {header.format}, from a newer version of derring. Upgrade first."
        )
    damaged = f"{where} has been changed or damaged since it was exported"
    # This stops at the first value out of place, where the checksum would read them all. What it reads is
    # dropped for now, since the checksum needs as much memory again.
    _decoded(text, _Contents, damaged)
    export = _decoded(text, _Export, damaged)
    if not export.steps or export.sha256 != digest(export.game, export.steps, export.seed):
        raise StoreError(f"{damaged}. Export it again.")
    contents = _decoded(text, _Contents, damaged)
    try:
        audit(contents.game, contents.steps, decode_pictures=decode_pictures)
    except Unsound as error:
        raise StoreError(f"{damaged}: {error}.") from error
    return export.name, Table.resume(contents.game, [upgraded(step) for step in contents.steps])


def _decoded(text: bytes, kind: type[Any], problem: str) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise StoreError(f"{problem}: {what_is_wrong(error)}.") from error
