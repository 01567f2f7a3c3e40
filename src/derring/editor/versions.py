"""Earlier versions of a game, as plain files in a hidden folder beside it."""

import hashlib
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from derring.editor.line_ends import shared_at_each_end
from derring.errors import DerringError
from derring.files import write_whole

FOLDER = ".derring-versions"
MOST, MOST_BYTES = 100, 40 * 10**6
# Saved from the editor; found on disk; given up for another version; typed, and stopped by a clash.
Why = Literal["typed", "found", "replaced", "unsaved"]
_NAME = re.compile(rf"(\d+)-({'|'.join(get_args(Why))})-(\w+)\.yaml")
_MINUTE = 60_000
_NEWEST_SPARED = 10
_FEW_LINES = 3


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


class Version(NamedTuple):
    milliseconds: int
    why: Why
    fingerprint: str
    file: Path


class Versions:
    def __init__(self, game: Path) -> None:
        self._game, self.folder = game, game.parent / FOLDER / game.name

    def all(self) -> list[Version]:
        """Oldest first."""
        if self._is_a_link():
            return []
        names = ((_NAME.fullmatch(file.name), file) for file in self.folder.glob("*.yaml"))
        return sorted(
            Version(int(name[1]), cast(Why, name[2]), name[3], file)
            for name, file in names
            if name and not file.is_symlink()
        )

    def keep(self, content: bytes, why: Why) -> None:
        self._make_folder()
        earlier, mark = self.all(), fingerprint(content)
        same = [each for each in earlier if each.fingerprint == mark]
        if any(each.why != "typed" for each in same):
            return
        now = max([time.time_ns() // 10**6, *(each.milliseconds + 1 for each in earlier)])
        private_as = self._game if self._game.exists() else None
        write_whole(self.folder / f"{now}-{why}-{mark}.yaml", content, private_as=private_as)
        for each in [*same, *_passed_through(earlier, content, why, now)]:
            each.file.unlink(missing_ok=True)
        self._thin_out(now)
        self._clear_drafts()

    def _is_a_link(self) -> bool:
        return self.folder.is_symlink() or self.folder.parent.is_symlink()

    def _make_folder(self) -> None:
        if self._is_a_link():
            raise DerringError(f"{FOLDER}, beside the game, is a link to somewhere else. Remove it.")
        if not self.folder.parent.exists():
            self.folder.parent.mkdir()
            (self.folder.parent / ".gitignore").write_text("*\n")
        self.folder.mkdir(exist_ok=True)

    def _clear_drafts(self) -> None:
        """Those that a kill has left. A new one may be another editor's, and still in the writing."""
        for draft in self.folder.glob("*.part"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _MINUTE / 1000:
                    draft.unlink()

    def _thin_out(self, now: int) -> None:
        """The older they are, the further apart."""
        kept = self.all()
        size = sum(each.file.stat().st_size for each in kept)

        def gap_left(place: int) -> float:
            gap = kept[place + 1].milliseconds - kept[place - 1].milliseconds
            return gap / (now - kept[place].milliseconds + _MINUTE)

        while len(kept) > MOST or (size > MOST_BYTES and len(kept) > 2):
            gone = kept.pop(min(range(1, len(kept) - _NEWEST_SPARED), key=gap_left, default=0))
            size -= gone.file.stat().st_size
            gone.file.unlink()


def _passed_through(earlier: list[Version], content: bytes, why: Why, now: int) -> list[Version]:
    """Steady typing leaves a version a minute, and one more before anything large is taken out."""
    if len(earlier) < 2 or why not in ("typed", "unsaved"):
        return []
    before, last = earlier[-2:]
    if last.why != why or before.why != why or now - before.milliseconds > _MINUTE:
        return []
    old = last.file.read_bytes().splitlines()
    changed = len(old) - sum(shared_at_each_end(old, content.splitlines()))
    return [last] if changed <= _FEW_LINES else []
