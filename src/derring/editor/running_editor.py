"""One run of the editor: its link, its file and its workers."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.sharedctypes import RawValue
from pathlib import Path
from typing import Any, TypeVar, cast

from derring.editor.document import Document
from derring.editor.progress import Progress
from derring.errors import DerringError
from derring.gamefile import GameFileError
from derring.pages.errors import NotFound
from derring.pages.seating import new_secret
from derring.server.workers import Runner, Worker

T = TypeVar("T")
LINK_PATH = "/e/"
# A new process is slow to start, so a job that typing has outdated may still finish if it is quick.
_PATIENCE = 2
_THREADS = 100
# Each lane is a process that takes one job at a time, and allows it this long.
_SECONDS = {"map": 60, "play": 60, "check": 300, "balance": 600, "aim": 600, "downloads": 900}


class RunningEditor:
    def __init__(self, wanted: Path | None) -> None:
        """If `wanted` isn't there yet, it is the name for the game that the author starts."""
        self.link, self.wanted = LINK_PATH + new_secret(), wanted
        self.opened = Document(wanted) if wanted and os.path.lexists(wanted) else None
        # Where a new game is put.
        self.home = Path(os.path.realpath(wanted.parent if wanted else "."))
        if not self.home.is_dir():
            raise DerringError(f"There is no folder called {self.home}. Make it first.")
        self.progress = RawValue(Progress)
        self._workers = {}
        for lane, seconds in _SECONDS.items():
            given = [self.progress] if lane == "downloads" else []
            self._workers[lane] = Worker(partial(_runner, *given), seconds, _PATIENCE)
        self._threads = ThreadPoolExecutor(_THREADS)

    @property
    def document(self) -> Document:
        if self.opened is None:
            raise NotFound("No game is open yet.")
        return self.opened

    @property
    def path(self) -> Path:
        return self.document.path

    async def work(self, lane: str, job: Callable[..., T], *args: Any) -> T:
        """If this is cancelled, the job is stopped. A job for "downloads" is given `progress` first."""
        unwanted = threading.Event()
        waiting = self._threads.submit(self._workers[lane].run, (job, args), unwanted)
        try:
            answer = await asyncio.wrap_future(waiting)
        finally:
            unwanted.set()
        if isinstance(answer, GameFileError):
            raise answer
        return cast(T, answer)

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()


def _runner(*given: object) -> Runner:
    def run(job: Callable[..., object], *args: object) -> object:
        try:
            return job(*given, *args)
        except GameFileError as error:
            # Raised, it would come back as its message alone.
            return error

    return run
