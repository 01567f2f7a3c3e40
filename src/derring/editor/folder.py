"""New files in the game's folder. None ever takes the place of another."""

import re
from itertools import count
from pathlib import Path, PurePosixPath

from derring import gamefile
from derring.errors import DerringError
from derring.files import write_new
from derring.gamefile.files import STARTER, picture_files
from derring.pictures import decoding
from derring.pictures.errors import Unusable
from derring.pictures.folder import check_size
from derring.text import fold, printable
from derring.validation import quoted

_PICTURES = "pictures"
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_NOT_IN_A_NAME = re.compile(r'[/\\:*?"<>|\t\n]|^\.')
_LONGEST_STEM = 50


def games_to_start_from() -> dict[str, Path]:
    return {"my-game": STARTER, **gamefile.bundled()}


def games_in(folder: Path) -> list[str]:
    files = (file for file in folder.glob("*.y*ml") if file.is_file() and not file.is_symlink())
    return sorted(file.name for file in files if not file.name.startswith("."))


def copy_game(original: Path, folder: Path, name: str) -> Path:
    name = name.strip()
    if not name or _NOT_IN_A_NAME.search(name) or printable(name) != name:
        raise DerringError("Give a plain name for the file, such as my-game.yaml.")
    path = folder / (name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if fold(path.name) in _listing(folder):
        raise DerringError(f"{path.name} already exists, and won't be overwritten. Give another name.")
    content = original.read_bytes()
    for picture in picture_files(original):
        typed = picture.relative_to(original.resolve().parent).as_posix()
        copy = _keep(folder, picture.stem, picture.suffix, picture.read_bytes())
        content = content.replace(typed.encode(), copy.encode())
    write_new(path, content)
    return path


def add_picture(folder: Path, name: str, content: bytes) -> str:
    """Gives its path from the game's folder, which needs no quotes in YAML or in Markdown."""
    try:
        check_size(len(content))
        decoding.check_whole(content)
        with decoding.opened(content) as image:
            suffix = _SUFFIXES[str(image.format)]
    except Unusable as cause:
        raise DerringError(f"{quoted(name)} {cause}.") from cause
    stem = "-".join(re.findall(r"[^\W_]+", PurePosixPath(name.replace("\\", "/")).stem))
    return _keep(folder, stem[:_LONGEST_STEM] or "picture", suffix, content)


def _keep(folder: Path, stem: str, suffix: str, content: bytes) -> str:
    """A copy that is there already will do."""
    place = _listing(folder).get(_PICTURES, folder / _PICTURES)
    if place.is_symlink() or place.is_file():
        place = folder
    try:
        place.mkdir(exist_ok=True)
    except OSError as error:
        raise DerringError(f"Can't write {place}: {error.strerror}.") from error
    taken = _listing(place)
    for number in count(1):
        path = place / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
        present = taken.get(fold(path.name))
        if present is None:
            write_new(path, content)
            break
        if present.is_file() and not present.is_symlink() and present.read_bytes() == content:
            path = present
            break
    return path.relative_to(folder).as_posix()


def _listing(folder: Path) -> dict[str, Path]:
    """By folded name, since that is how a game finds its pictures, and how some disks find any file."""
    return {fold(entry.name): entry for entry in folder.iterdir()}
