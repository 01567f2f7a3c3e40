"""Every command that an author runs, on an adventure that uses the whole game file, and on ten times that."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import towns
from bench.harness import Row, at_both_sizes, timed_command

_COMMANDS = ("check", "solve", "solve --report", "solve --aim 70%", "playtest --games 100")
_OUTPUTS = {"map": "map.svg", "print": "booklet.pdf", "print --gm": "module.pdf", "publish": "game.html"}


def run(slow: bool) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from at_both_sizes(_commands, Path(folder))


def _commands(folder: Path, size: int) -> Iterator[Row]:
    game, of = towns.written(folder, 10 * size), f"{50 * size} scenes and {10 * size} pictures"
    for command in _COMMANDS:
        yield timed_command(f"`{command}`, {of}", *command.split(), game, repeats=1)
    for command, output in _OUTPUTS.items():
        yield timed_command(f"`{command}`, {of}", *command.split(), game, "-o", folder / output, repeats=1)
