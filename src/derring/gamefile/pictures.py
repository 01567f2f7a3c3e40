"""The pictures that a file names. Each path gives way to its picture's id, or to nothing."""

from pathlib import Path
from typing import Literal

from derring.game.picture import Picture
from derring.pictures import folder, limits
from derring.pictures.errors import NotRead, Unusable
from derring.pictures.ids import id_of

# Scale the pictures and keep them in the game, check that each is whole, only work out their ids, or only see
# that their files are there. The last leaves text as typed, as a store of format 1 has it.
PictureWork = Literal["keep", "check", "identify", "skip", "leave paths"]


class Pictures:
    """A file may be read several times over in search of a mistake, and each picture is still read once."""

    def __init__(self, file: Path | None = None, work: PictureWork = "keep", already: int = 0) -> None:
        """`already` counts those of a game that this file's will join."""
        self._folder = folder.Folder(file.resolve().parent) if file and file.is_file() else None
        self.work, self._room = work, limits.NUMBER - already
        self._found: dict[Path, str | Unusable] = {}
        self._bytes, self._pixels = 0, 0
        self.kept: dict[str, Picture] = {}

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self._found)

    def id_at(self, typed: str) -> str:
        if self._folder is None:
            raise NotRead("isn't read, since this game isn't in a file with a folder around it")
        path = self._folder.find(typed)
        if path not in self._found:
            try:
                self._found[path] = self._take(path)
            except Unusable as error:
                # A new one, since the old one's traceback holds the file's bytes.
                self._found[path] = Unusable(str(error))
        found = self._found[path]
        if isinstance(found, Unusable):
            raise found
        return found

    def _take(self, path: Path) -> str:
        self._require_room()
        if self.work == "skip":
            return ""
        data = folder.read(path)
        self._bytes += len(data)
        self._require_room()
        id = id_of(data)
        if self.work in ("keep", "check"):
            self._decode(id, data)
        return id

    def _decode(self, id: str, data: bytes) -> None:
        from derring.pictures import decoding, scaling

        self._pixels += decoding.count_pixels(data)
        self._require_room()
        if self.work == "keep":
            self.kept[id] = scaling.scaled(data)
        else:
            decoding.check_whole(data)

    def _require_room(self) -> None:
        if len(self._found) >= self._room:
            raise Unusable(f"is past the limit of {limits.NUMBER} pictures in a game. Use fewer")
        if self._bytes > limits.ALL_FILES_MEGABYTES * 10**6 or self._pixels > limits.ALL_MEGAPIXELS * 10**6:
            raise Unusable(
                f"is past the limit for all of a game's pictures, which is {limits.ALL_FILES_MEGABYTES} MB "
                f"and {limits.ALL_MEGAPIXELS:,} million pixels. Save smaller copies"
            )
