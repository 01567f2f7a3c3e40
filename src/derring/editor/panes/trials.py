"""Games that an author is trying out on the reader's page. They are kept in one worker's memory alone."""

import json
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct

from derring import gamefile
from derring.editor.panes.replay import (
    Move,
    RecordedTable,
    Start,
    at_any_moment,
    scenes_asked_about,
    things_of,
)
from derring.errors import DerringError
from derring.pages import theme
from derring.pages.bookmark import Bookmark
from derring.pages.errors import NotFound, problem
from derring.pages.render import Parts
from derring.standalone.reading import LINK, Reading

_MOST_KEPT = 8
_NOTHING = Parts({}, {}, None)


class Begin(Struct):
    text: str
    start: Start
    moves: list[Move] = []
    bookmark: Bookmark = Bookmark()


class Ask(Struct):
    address: str
    body: str = ""
    # It was meant for a trial of which this one is a replay, whose steps may be numbered otherwise.
    replayed: bool = False


class Setting(Struct):
    name: str
    value: int
    most: int


class Reply(Struct):
    """An answer, as a table's server would give it, and what has changed since the last one."""

    status: int
    body: str
    page: dict[str, object]
    moves: list[Move]
    bookmark: Bookmark
    lacks_odds: bool


class Begun(Struct):
    id: str
    # When this changes, the page has to be loaded again.
    look: str
    first_scene: str | None
    is_part_way: bool
    # Where the detour that it starts in goes back to.
    back_to: str | None
    things: dict[str, bool]
    counters: list[Setting]
    statuses: list[str]
    scenes: list[str]
    stopped: str | None
    reply: Reply


class Trial:
    def __init__(self, table: RecordedTable, bookmark: Bookmark, folder: Path, link: str) -> None:
        self._table, self._reading, self._link = table, Reading(table, bookmark), link
        self._faces, self._sent = theme.faces(table.game.theme, folder), _NOTHING

    def ask(self, address: str, body: str) -> Reply:
        try:
            return self.reply(self._reading.answer(address, body))
        except DerringError as error:
            status, told = problem(error)
            return self.reply(msgspec.json.encode(told).decode(), status)

    def odds(self) -> Reply:
        self._reading.work_out_odds()
        return self.reply()

    def reply(self, body: str = "", status: int = 200) -> Reply:
        reading, parts = self._reading, self._reading.parts()
        changes, self._sent = msgspec.json.encode(parts.changes_from(self._sent)).decode(), parts
        page = msgspec.json.decode(self._linked(changes))
        moves = self._table.moves
        return Reply(status, self._linked(body), page, moves, reading.bookmark, reading.lacks_odds())

    def _linked(self, html: str) -> str:
        """An author's own quotation marks are escaped, so this can't match their text."""
        return html.replace(f'"{LINK}', f'"{self._link}')

    def file(self, name: str) -> tuple[bytes, str]:
        """What the page loads, and its media type."""
        game = self._table.game
        match name.split("/"):
            case ["page"]:
                page = self._linked(self._reading.page())
                page = page.replace('src="/static/reader.js"', f'src="{self._link}/scripts/reader.js"')
                own_sheet = '<link rel="stylesheet" href="/editor/panes/reader/trial.css">'
                return page.replace("</head>", f"{own_sheet}</head>").encode(), "text/html"
            case ["theme.css"]:
                return theme.style_sheet(game.theme, self._faces).encode(), "text/css"
            case ["fonts", number] if number in map(str, range(len(self._faces))):
                return theme.served(self._faces[int(number)]), "font/sfnt"
            case ["pictures", id] if id in game.pictures:
                return game.pictures[id].data, game.pictures[id].media_type
        raise NotFound("There is nothing at that address.")


_trials: dict[str, Trial] = {}


def begin(asked: Begin, path: Path, link: str) -> Begun:
    written = gamefile.reads(asked.text, path=path).sound_game()
    table, id = RecordedTable(written, asked.start), secrets.token_hex(8)
    game = table.game
    stopped = table.replay(asked.moves)
    # Moves that are made from here on mustn't roll the dice of those that were replayed.
    table.seed = id if asked.moves else table.seed
    trial = _trials[id] = Trial(table, asked.bookmark, path.parent, f"{link}/{id}")
    for old in list(_trials)[:-_MOST_KEPT]:
        del _trials[old]
    held = {thing for hero in game.heroes for thing in hero.has}
    return Begun(
        id=id,
        look=msgspec.json.encode([game.title, game.theme]).decode(),
        first_scene=game.start,
        is_part_way=game.start != written.start,
        back_to=table.ways_back[-1].scene if table.ways_back else None,
        things={thing: thing in held for thing in things_of(written)},
        counters=[Setting(name, counter.start, counter.max) for name, counter in game.counters.items()],
        statuses=list(game.statuses),
        scenes=scenes_asked_about(game),
        stopped=stopped,
        reply=trial.reply(),
    )


def ask(id: str, asked: Ask) -> Reply | None:
    """None if the trial has been forgotten. The page can then begin it again, from its moves."""
    if id not in _trials:
        return None
    address, body = asked.address, asked.body
    if asked.replayed and address == "actions":
        body = json.dumps(at_any_moment(json.loads(body)))
    return _trials[id].odds() if address == "odds" else _trials[id].ask(address, body)


def file(id: str, name: str) -> tuple[bytes, str]:
    if id not in _trials:
        raise NotFound("That game is no longer being played.")
    return _trials[id].file(name)
