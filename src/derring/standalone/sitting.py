"""All that a published page asks of Python. worker.js makes the calls, and sitting.js keeps the saves."""

import base64
import secrets
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from derring.dice.syntax import parser
from derring.errors import DerringError
from derring.game import Game
from derring.game.picture import Picture
from derring.pages.bookmark import Bookmark
from derring.pages.errors import problem
from derring.pages.render import Parts
from derring.standalone import saves
from derring.standalone.reading import PICTURE, Reading
from derring.table import Refused, Stale, Table
from derring.table.events import Step
from derring.text import fold

_NOTHING = Parts({}, {}, None)


class NewTable(Struct):
    id: str
    edition: str
    game: str


class Reply(Struct):
    """An answer, as a server would give it, and all that has changed since the last one."""

    status: int
    body: str
    table: NewTable | None
    steps: list[str]
    bookmark: str
    page: dict[str, object] | None
    # By the attribute that stands for each in the HTML, as a data address.
    pictures: dict[str, str]
    lacks_odds: bool


def data_address(picture: Picture) -> str:
    return f"data:{picture.media_type};base64,{base64.b64encode(picture.data).decode()}"


class Sitting:
    """`folder` holds the game, and the first step of the table whose page was made ahead.

    With a `seed`, the dice are those that `derring play --seed` would roll.
    """

    def __init__(self, folder: str, seed: str = "") -> None:
        self._json = Path(folder, "game.json").read_bytes()
        self._game = msgspec.json.decode(self._json, type=Game)
        self._first = msgspec.json.decode(Path(folder, "first-step.json").read_bytes(), type=Step)
        self._seed, self._bookmark = seed or None, Bookmark()
        self._new: NewTable | None = None

    def call(self, name: str, arguments: str) -> str:
        """Call one of the public methods below. `arguments` and the answer are JSON."""
        method: Callable[..., str | None] = getattr(self, name)
        try:
            status, body = 200, method(*msgspec.json.decode(arguments)) or ""
        except DerringError as error:
            status, body = _refusal(error)
        except Exception:
            traceback.print_exc()
            status, body = _refusal(DerringError("That went wrong in derring itself, and wasn’t done."))
        return msgspec.json.encode(self._reply(status, body)).decode()

    def begin(self, bookmark: str, as_made: bool) -> None:
        """`as_made` carries on from the page that was made ahead."""
        self._merge(bookmark)
        if self._seed or not as_made:
            self.start_again()
        else:
            self._take(Table.resume(self._game, [replace(self._first, time=int(time.time()))]))

    def start_again(self) -> None:
        self._take(Table(self._game, seed=self._seed))

    def resume(self, bookmark: str, game: str | None, steps: list[str]) -> None:
        """`game` is left out where it is the file's own."""
        self._merge(bookmark)
        try:
            self._show(saves.resumed(self._game if game is None else game, steps, self._seed))
        except Exception:
            # No save may shut the reader out of the game for good.
            self.start_again()
            raise
        self._steps_sent = len(steps)

    def overtaken(self, bookmark: str, game: str | None, steps: list[str]) -> None:
        self.resume(bookmark, game, steps)
        raise Stale("This game has moved on in another tab, so that wasn’t done.")

    def recall(self, bookmark: str) -> None:
        self._merge(bookmark)
        self._reading.take_bookmark(self._bookmark)

    def load(self, path: str, name: str) -> None:
        from derring.table import export

        _, table = export.loads(Path(path).read_bytes(), name, decode_pictures=False)
        if fold(table.game.title) != fold(self._game.title):
            raise Refused(f"{name} is a save of {table.game.title}, and this is {self._game.title}.")
        table.seed = self._seed or table.seed
        self._take(table)

    def export(self, name: str) -> str:
        from derring.table import export

        return export.dumps(name, self._reading.table).decode()

    def ask(self, address: str, body: str) -> str:
        before = self._reading.table
        answer = self._reading.answer(address, body)
        table, self._bookmark = self._reading.table, self._reading.bookmark
        if table is before:
            return answer
        # The reader plays again, and does so in this version of the game, whichever the last one was in.
        if table.game == self._game:
            self._hand_over(table)
        else:
            self.start_again()
        return answer

    def odds(self) -> None:
        self._reading.work_out_odds()

    def warm_up(self, module: str) -> None:
        """Load ahead what the first odds would wait for."""
        import_module(f"derring.{module}")
        parser()

    def _merge(self, kept: str) -> None:
        """Take in the bookmark that the browser has, to which another tab may have added."""
        with suppress(msgspec.MsgspecError):
            theirs = msgspec.json.decode(kept, type=Bookmark)
            self._bookmark = replace(theirs, endings=theirs.endings | self._bookmark.endings)

    def _take(self, table: Table) -> None:
        self._show(table)
        self._hand_over(table)

    def _hand_over(self, table: Table) -> None:
        """A table that the browser has yet to keep."""
        game_json = self._json if table.game is self._game else table.game.to_json()
        self._new = NewTable(secrets.token_hex(8), saves.edition(game_json), game_json.decode())
        self._steps_sent = 0

    def _show(self, table: Table) -> None:
        self._reading = Reading(table, self._bookmark)
        self._parts_sent, self._pictures_sent = _NOTHING, set[str]()

    def _reply(self, status: int, body: str) -> Reply:
        reading = self._reading
        parts = reading.parts()
        page = None if parts == self._parts_sent else parts.changes_from(self._parts_sent)
        reply = Reply(
            status=status,
            body=body,
            table=self._new,
            steps=saves.written(reading.table.log.steps[self._steps_sent :]),
            bookmark=msgspec.json.encode(self._bookmark).decode(),
            page=page,
            pictures=self._new_pictures("".join([body, *parts.regions.values(), *parts.story.values()])),
            lacks_odds=reading.lacks_odds(),
        )
        self._new, self._steps_sent, self._parts_sent = None, reading.table.version, parts
        return reply

    def _new_pictures(self, html: str) -> dict[str, str]:
        pictures = self._reading.table.game.pictures
        found = {each[0]: each[1] for each in PICTURE.finditer(html) if each[0] not in self._pictures_sent}
        self._pictures_sent.update(found)
        return {attribute: data_address(pictures[id]) for attribute, id in found.items() if id in pictures}


def _refusal(error: DerringError) -> tuple[int, str]:
    status, told = problem(error)
    return status, msgspec.json.encode(told).decode()
