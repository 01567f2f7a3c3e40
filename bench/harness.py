"""Timing, peers' environments and the rows that every suite reports."""

import os
import pickle
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
DERRING = str(Path(sys.executable).with_name("derring"))


@dataclass(frozen=True)
class Row:
    """One piece of work. Its goal is a ratio to the peer, a time, a size, or several of these."""

    work: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    goal_ratio: float | None = None
    goal_seconds: float | None = None
    mb: float | None = None
    goal_mb: float | None = None

    @property
    def ratio(self) -> float | None:
        return None if self.peer_seconds is None else self.peer_seconds / self.seconds

    @property
    def met(self) -> bool:
        return (
            (self.goal_ratio is None or (self.ratio or 0) >= self.goal_ratio)
            and (self.goal_seconds is None or self.seconds <= self.goal_seconds)
            and (self.goal_mb is None or (self.mb or 0) <= self.goal_mb)
        )


@dataclass(frozen=True)
class Process:
    seconds: float
    mb: float
    out: str


def best_time(work: Callable[[], object], repeats: int = 5, before: Callable[[], object] = tuple) -> float:
    """The shortest of several runs. `before` runs untimed ahead of each, to clear caches."""
    times = []
    for _ in range(repeats):
        before()
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def first_call(imports: str, work: str) -> tuple[float, Any]:
    """The seconds that an expression takes straight after the imports in a new process, and its value.

    It is the best of seven processes, or of as many as start within two seconds of such work.
    """
    code = (
        f"import pickle, sys, time; {imports}\n"
        f"started = time.perf_counter(); value = {work}; seconds = time.perf_counter() - started\n"
        "pickle.dump((seconds, value), sys.stdout.buffer)"
    )
    times: list[float] = []
    while len(times) < 7 and sum(times) < 2:
        seconds, value = pickle.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
        times.append(seconds)
    return min(times), value


def best_process(command: Sequence[str | Path], repeats: int = 5, stdin: str = "") -> Process:
    """The fastest of several whole processes, with its peak memory."""
    return min((_process(command, stdin) for _ in range(repeats)), key=lambda run: run.seconds)


def timed_command(work: str, *args: object, repeats: int = 2) -> Row:
    run = best_process([DERRING, *map(str, args)], repeats)
    return Row(work, run.seconds, mb=run.mb)


def at_both_sizes(rows: Callable[[Path, int], Iterator[Row]], folder: Path) -> Iterator[Row]:
    """Each row at the usual size, and then at ten times that, whose goal is to take ten times as long."""
    for usual, large in zip(list(rows(folder, 1)), list(rows(folder, 10)), strict=True):
        yield from (usual, replace(large, goal_seconds=10 * usual.seconds))


def _process(command: Sequence[str | Path], stdin: str) -> Process:
    # A child's peak memory starts from its parent's, so a fresh, small parent does the measuring.
    with tempfile.TemporaryDirectory() as folder:
        figures = Path(folder, "figures")
        measure = [sys.executable, "-S", Path(__file__).with_name("measure.py"), figures, *command]
        done = subprocess.run(measure, input=stdin, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{command} failed:\n{done.stderr}")
        seconds, mb = map(float, figures.read_text().split())
    return Process(seconds, mb, done.stdout)


def peer_python(name: str, *requirements: str) -> Path:
    """The Python of an environment that holds one peer, made on first use."""
    folder = ROOT / f".venv-{name}"
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "installed").exists():
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements], check=True)
        (folder / "installed").touch()
    return python
