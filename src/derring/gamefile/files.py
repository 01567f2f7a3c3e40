"""Finding game files, and opening them."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from derring.errors import DerringError
from derring.game import Game
from derring.gamefile import limits
from derring.gamefile.nodes import Entries, Items, Node, Scalar, is_blank, item_with
from derring.gamefile.pictures import Pictures, PictureWork
from derring.gamefile.problems import GameFileError, Problem, Source
from derring.gamefile.reader import read_game, read_heroes
from derring.text import fold, listed, nearest

STARTER = Path(__file__).with_name("starter.yaml")
_GAMES = Path(__file__).parent.parent / "games"
_TOO_LARGE = f"This file is larger than {limits.MEGABYTES} MB, which is the limit for a game."


class GameFile(Struct, frozen=True):
    """A file as it was read. `game` is None if any of its problems is an error."""

    path: Path
    game: Game | None
    problems: tuple[Problem, ...]
    source: Source
    root: Node | None

    def __repr__(self) -> str:
        return f"<GameFile {self.path}, with problems {self.problems}>"

    def sound_game(self) -> Game:
        if self.game is None:
            raise GameFileError(str(self.path), self.problems)
        return self.game

    def locate(self, *keys: str | int) -> tuple[int, int]:
        """The line and column of `("scenes", name, "choices", 1)`, or of as much of it as is written.

        An item of a list is picked by its place or by its text.
        """
        node, at = self.root, 0
        for key in keys:
            if isinstance(node, Entries) and isinstance(key, str):
                if fold(key) not in node.entries:
                    break
                written, node = node.entries[fold(key)]
                at = written.at
            elif node and (item := _item(node, key)):
                node, at = item, item.at
            else:
                break
        return self.source.position(at)


def _item(node: Node, key: str | int) -> Node | None:
    items = [item for item in node.items if not is_blank(item)] if isinstance(node, Items) else [node]
    if isinstance(key, int):
        return items[key] if key < len(items) else None
    names = {fold(item.text): item for item in reversed(items) if isinstance(item, Scalar)}
    return names.get(fold(key)) or item_with(key, names)


def bundled() -> dict[str, Path]:
    """The games that come with derring, by name."""
    return {path.stem: path for path in sorted(_GAMES.glob("*.yaml"))}


def locate_game(game: str | os.PathLike[str]) -> Path:
    """The file at this path or, failing that, the bundled game with this name or title."""
    path, games = Path(game), bundled()
    # Unlike Path's own tests, these don't raise for a name that no file could have.
    is_folder = os.path.isdir(game)  # noqa: PTH112
    if os.path.exists(game) and not is_folder:  # noqa: PTH110
        return path
    wanted = fold(os.fspath(game))
    for name, file in games.items():
        if wanted in (fold(name), fold(name.replace("-", " "))):
            return file
    for file in games.values():
        if wanted == fold(load(file, pictures="skip").title):
            return file
    if is_folder:
        raise DerringError(f"{path} is a folder. Name the game file inside it.")
    beside = [str(each) for each in path.parent.glob("*.y*ml")] if os.path.isdir(path.parent) else []  # noqa: PTH112
    match = nearest(str(path)[:200], [*beside, *games])
    hint = f"Did you mean {match}?" if match else f"The bundled games are {listed(games)}."
    raise DerringError(f"There is no file or bundled game called {os.fspath(game)}. {hint}")


def read(game: str | os.PathLike[str], *, pictures: PictureWork = "keep") -> GameFile:
    """Reads a game, and keeps its problems instead of raising them."""
    path = locate_game(game)
    return _read(path, lambda source: read_game(source, Pictures(path, pictures)))


def read_party(path: str | os.PathLike[str], game: Game) -> GameFile:
    """Reads a party file in the same way. Its `game` is this one, with those heroes standing in."""
    file = Path(path)
    return _read(file, lambda source: read_heroes(source, game, Pictures(file, already=len(game.pictures))))


def _read(path: Path, reader: Callable[[Source], tuple[Game | None, Node | None, list[Problem]]]) -> GameFile:
    try:
        source = Source(content_of(path))
    except GameFileError as error:
        return GameFile(path, None, error.problems, Source(""), None)
    loaded, root, problems = reader(source)
    return GameFile(path, loaded, tuple(problems), source, root)


def picture_files(path: Path) -> tuple[Path, ...]:
    """The pictures that a game file or a party file names, whatever mistakes it has."""
    pictures = Pictures(path, "skip")
    _read(path, lambda source: read_game(source, pictures))
    return pictures.files


def load(game: str | os.PathLike[str], *, pictures: PictureWork = "keep") -> Game:
    """The game in a file, or the bundled one of this name. Raises `GameFileError` if it has errors."""
    return read(game, pictures=pictures).sound_game()


def reads(text: str, *, path: Path | None = None, pictures: PictureWork = "keep") -> GameFile:
    """Reads this YAML as `read` does a file. It has pictures only if it stands for the file at `path`."""
    name = path or Path("game")
    if len(text) > limits.BYTES:
        return GameFile(name, None, (Problem("error", 1, 1, _TOO_LARGE),), Source(""), None)
    source = Source(text)
    game, root, problems = read_game(source, Pictures(path, pictures))
    return GameFile(name, game, tuple(problems), source, root)


def loads(text: str) -> Game:
    """The game in this YAML, with no pictures. Raises `GameFileError` if it has errors."""
    return reads(text).sound_game()


def load_party(path: str | os.PathLike[str], game: Game) -> Game:
    """The game, with the heroes of a party file standing in for its own."""
    return read_party(path, game).sound_game()


def content_of(path: Path) -> str:
    """With its own line ends, and any byte-order mark."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.BYTES + 1)
    except OSError as error:
        raise DerringError(f"Can't read {path}: {error.strerror}.") from error
    if len(data) > limits.BYTES:
        raise GameFileError(str(path), [Problem("error", 1, 1, _TOO_LARGE)])
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        before = Source(data[: error.start].decode())
        message = (
            "This file isn't plain text in UTF-8. If it is a game, open it in a text editor, choose "
            "Save As, and set the encoding to UTF-8."
        )
        raise GameFileError(str(path), [before.problem("error", len(before.text), message)]) from None
