from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from derring.gamefile import GameFile, Problem
from derring.validation import Path


class Finding(NamedTuple):
    """A likely mistake in a game. `path` leads to it in the file, as ("scenes", name, "choices", 1) does."""

    path: Path
    message: str


def with_findings(file: GameFile, findings: Iterable[Finding]) -> GameFile:
    """The file with these among its warnings, each at its line. A place that has one already gets no more."""
    taken = {(problem.line, problem.column) for problem in file.problems}
    found = dict.fromkeys(Problem("warning", *file.locate(*path), message) for path, message in findings)
    new = [problem for problem in found if (problem.line, problem.column) not in taken]
    problems = sorted([*file.problems, *new], key=lambda problem: (problem.line, problem.column))
    return replace(file, problems=tuple(problems))
