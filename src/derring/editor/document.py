"""The file on disk, which is the truth. Nothing replaces a text that the writer hasn't seen."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct

from derring.editor.line_ends import in_the_manner_of
from derring.editor.versions import Versions, Why, fingerprint
from derring.errors import DerringError
from derring.files import write_whole
from derring.gamefile import limits
from derring.gamefile.files import content_of
from derring.gamefile.problems import Source


class OnDisk(Struct):
    version: str
    # Left out for a page that has this version already.
    text: str | None = None
    missing: bool = False


class Saving(Struct):
    """If it wasn't saved, the file has changed to `disk`, and what was typed is among the versions."""

    saved: bool
    disk: OnDisk


class Document:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        if not self.path.is_file():
            raise DerringError(f"{path} isn't a file. Name a game file, or give no name to start one.")
        self.versions, self._lock = Versions(self.path), threading.Lock()
        # The file as it was last seen, and whether that is among the versions.
        self._written, self._is_kept = content_of(self.path), False

    def look(self, known: str | None) -> OnDisk:
        with self._lock:
            self._catch_up()
            return self._on_disk(known)

    def save(self, text: str, base: str, *, replacing: bool = False, clashing: bool = False) -> Saving:
        """`base` is the version that the text is an edit of. `replacing` keeps that version for certain.

        The page does the merging, so only it can tell whether the text is `clashing` with the file.
        """
        why: Why = "unsaved" if clashing else "typed"
        with self._lock, self._reporting():
            content = in_the_manner_of(self._written, text).encode()
            if len(content) > limits.BYTES:
                raise DerringError(f"A game can't be larger than {limits.MEGABYTES} MB, so this isn't saved.")
            try:
                self._catch_up()
            except DerringError:
                self.versions.keep(content, why)
                raise
            disk = self._on_disk(base)
            if disk.text not in (None, text):
                self._keep_written("found")
                self.versions.keep(content, why)
                return Saving(False, disk)
            if disk.missing or text != Source(self._written).text:
                if replacing or not self._is_kept:
                    self._keep_written("replaced" if replacing else "found")
                self._write(content)
            return Saving(True, OnDisk(fingerprint(self._written.encode())))

    def _write(self, content: bytes) -> None:
        # First, so that the next program to write the file can't take the only copy with it.
        self.versions.keep(content, "typed")
        write_whole(self.path, content, drafts=self.versions.folder)
        self._written, self._is_kept = content.decode(), True

    def _catch_up(self) -> None:
        if self.path.is_symlink():
            raise DerringError(f"{self.path.name} has become a link. Start derring edit again to follow it.")
        if not self.path.exists():
            return
        written = content_of(self.path)
        if written != self._written:
            # A folder that can't be written to is reported when there is something to save.
            with suppress(OSError):
                self._keep_written("replaced")
            self._written, self._is_kept = written, False

    def _keep_written(self, why: Why) -> None:
        self.versions.keep(self._written.encode(), why)
        self._is_kept = True

    def _on_disk(self, known: str | None) -> OnDisk:
        version = fingerprint(self._written.encode())
        return OnDisk(
            version, None if version == known else Source(self._written).text, not self.path.exists()
        )

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DerringError(f"Can't write {self.path.name}: {error.strerror}.") from error
