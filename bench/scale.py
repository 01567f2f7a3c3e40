"""The commands, calls and routes that no other suite times, at an everyday size and at ten times that.

The goal for the larger is to take no more than ten times as long.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.adventures import KINDS, Adventure, Kind
from bench.harness import Row, at_both_sizes, best_process, timed_command
from bench.play import long_table
from bench.routes import timed_routes

_HINT = (
    "import sys, derring; from derring.analysis.hints import Hints; game = derring.load(sys.argv[1]); "
    "Hints(game).chances(derring.Table(game).state)"
)
_ROUTES = ("", "/state", "/chances", "/journal", "/journal.md", "/odds", "/odds/chart?of=challenge")


def run(slow: bool) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield timed_command("`new`", "new", folder / "new.yaml", repeats=1)
        yield timed_command("`schema`", "schema")
        for rows in (_odds, _adventure, _table):
            yield from at_both_sizes(rows, folder)
        hub = _written(folder, KINDS["hub"])
        yield timed_command("`check`, hub", "check", hub)
        yield timed_command("`solve --report`, hub", "solve", hub, "--report", repeats=1)
        if slow:
            yield timed_command(
                "`check`, 20,000 scenes", "check", _written(folder, Kind(20_000, 8, 2)), repeats=1
            )


def _written(folder: Path, kind: Kind) -> Path:
    game = folder / "game.yaml"
    game.write_text(Adventure(kind).game_file(), encoding="utf-8")
    return game


def _odds(folder: Path, size: int) -> Iterator[Row]:
    for asked in (
        f"roll {100 * size}d6kh3",
        f"odds dice {20 * size}d6",
        f"odds dice {20 * size}d6 --plot",
        f"odds challenge --dice 1-{6 * size} --difficulty 1-10 --talents 1",
        f"odds chain --dice 1-6 --difficulty 6 --wins {12 * size}",
        f"odds extended --ratings 1,2,3,4,5 --dc 11-15 --rounds {4 * size}",
    ):
        yield timed_command(f"`{asked}`", *asked.split(), *[folder / "chart.png"] * asked.endswith("--plot"))


def _adventure(folder: Path, size: int) -> Iterator[Row]:
    scenes = 90 * size
    game = _written(folder, Kind(scenes, things=8, recalled=2, seed=7))
    for command in ("check", "solve", "solve --report", "playtest --games 100", "map"):
        output = ["-o", folder / "map.svg"] if command == "map" else []
        yield timed_command(f"`{command}`, {scenes:,} scenes", *command.split(), game, *output)
    hint = best_process([sys.executable, "-c", _HINT, game], 2)
    yield Row(f"load and a first hint from Python, {scenes:,} scenes", hint.seconds, mb=hint.mb)


def _table(folder: Path, size: int) -> Iterator[Row]:
    events, data, export = 10_000 * size, ("--data", folder / f"{size}.db"), folder / f"{size}.json"
    long_table(events).save("t", data[1])
    of = f"{events:,} events"
    yield timed_command(f"`tables`, {of}", "tables", *data)
    yield timed_command(f"`tables export`, {of}", "tables", "export", "t", "-o", export, *data, repeats=1)
    yield timed_command(f"`tables import`, {of}", "tables", "import", export, "--as", "u", *data, repeats=1)
    yield from timed_routes(data[1], _ROUTES, of)
