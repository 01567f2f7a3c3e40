"""Writing a file whole or not at all."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from derring.errors import DerringError


def write_new(path: Path, content: bytes) -> None:
    try:
        path.touch(exist_ok=False)
        try:
            path.write_bytes(content)
        except OSError:
            # Half a file would block the next try.
            path.unlink()
            raise
    except FileExistsError:
        raise DerringError(f"{path} already exists, and won't be overwritten. Give another name.") from None
    except OSError as error:
        raise DerringError(f"Can't write {path}: {error.strerror}.") from error


def write_whole(
    path: Path, content: bytes, *, private_as: Path | None = None, drafts: Path | None = None
) -> None:
    """A link is followed. With `private_as`, the file is no more open to others than that one.

    It is first written beside its place, or in the folder `drafts`, which must be on the same disk.
    """
    # Path.resolve raises no OSError for a loop of links.
    target = Path(os.path.realpath(path))
    draft = (drafts or target.parent) / f".derring-{os.urandom(6).hex()}.part"
    mode = _mode(target, private_as)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # The umask is for new files. Some disks have no permissions to set.
        with suppress(OSError):
            if target.exists():
                draft.chmod(mode)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _mode(target: Path, private_as: Path | None) -> int:
    """A file that is there already has to allow writing, and gains no permissions."""
    mode = 0o666
    with suppress(FileNotFoundError), target.open("r+b"):
        mode = target.stat().st_mode & 0o777
    if private_as:
        mode &= private_as.stat().st_mode | stat.S_IWUSR
    return mode
