"""`derring solve` beside the Storm model checker, whole process against whole process; and playtests.

Set DERRING_ADVENTURES to a folder of NAME.yaml and NAME.prism pairs to time those, and not generated ones.
"""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import odd_jobs
from bench.adventures import KINDS, Adventure
from bench.harness import DERRING, ROOT, Row, best_process, peer_python
from derring import gamefile

_EVERYDAY_SECONDS = 0.7
_AIM_SECONDS = 3
_RATIOS = {"short": None, "long": 5, "dense": 20, "hub": 5, "novel": 300}
_SHAPES = ROOT / "tests" / "cases" / "shapes"
_EXACT_SHAPES = ("talk", "party")
_ACTIONS_A_SECOND = 10_000


def run(slow: bool) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as made:
        for game in _adventures(Path(made)):
            if slow or game.stem != "novel":
                yield _beside_storm(game)
            if game.stem == "hub":
                reported = best_process([DERRING, "solve", game, "--report"], 3)
                yield Row("solve hub --report", reported.seconds, goal_seconds=4, mb=reported.mb, goal_mb=500)
        jobs = Path(made, "jobs.yaml")
        jobs.write_text(odd_jobs.game_file(jobs=12, wounds=12, seed=2), encoding="utf-8")
        solved = best_process([DERRING, "solve", jobs], 1)
        yield Row("solve 12 odd jobs, exact", solved.seconds, goal_seconds=15, mb=solved.mb)
    yield from _shapes()
    aimed = best_process([DERRING, "solve", "salt-road", "--aim", "70%"])
    yield Row("solve salt-road --aim 70%", aimed.seconds, goal_seconds=_AIM_SECONDS, mb=aimed.mb)
    for name, path in gamefile.bundled().items():
        if gamefile.load(path).scenes:
            solved, reported = (best_process([DERRING, "solve", name, *more]) for more in ([], ["--report"]))
            yield Row(f"solve {name}", solved.seconds, goal_seconds=_EVERYDAY_SECONDS, mb=solved.mb)
            yield Row(f"solve {name} --report", reported.seconds, mb=reported.mb)
            played = best_process([DERRING, "playtest", name, "--games", "2000", "--seed", "1", "--json"], 1)
            actions = json.loads(played.out)["actions"]
            goal = actions / _ACTIONS_A_SECOND
            yield Row(f"playtest {name}, {actions:,} actions", played.seconds, goal_seconds=goal)


def _shapes() -> Iterator[Row]:
    """Ordinary adventures with very many states. Their answers come from reasoning about each one's shape."""
    for name, truth in json.loads((_SHAPES / "answers.json").read_text(encoding="utf-8")).items():
        solved = best_process([DERRING, "solve", _SHAPES / f"{name}.yaml", "--json"], 1)
        found, must_be_exact = json.loads(solved.out), name in _EXACT_SHAPES
        short, margin = truth - found["best"], found.get("margin", 0)
        if found["at_least"] and not must_be_exact:
            is_right = -margin <= short <= (0.02 if name == "shop" else 0.01) and margin <= 0.0025
            how = f"{100 * short:z.2f} points short"
        else:
            is_right, how = abs(short) <= 1e-9 and not found["at_least"], "exact"
        if not is_right:
            raise RuntimeError(f"{name}: derring gives {solved.out}, and the truth is {truth}")
        yield Row(
            f"solve {name}, {how}", solved.seconds, goal_seconds=2 if must_be_exact else 15, mb=solved.mb
        )


def _adventures(folder: Path) -> list[Path]:
    if given := os.environ.get("DERRING_ADVENTURES"):
        return sorted(Path(given).glob("*.yaml"))
    for name, kind in KINDS.items():
        adventure = Adventure(kind)
        (folder / f"{name}.yaml").write_text(adventure.game_file(), encoding="utf-8")
        (folder / f"{name}.prism").write_text(adventure.prism(), encoding="utf-8")
    return [folder / f"{name}.yaml" for name in KINDS]


def _beside_storm(game: Path) -> Row:
    ours = best_process([DERRING, "solve", game, "--json"], 3)
    command = [peer_python("storm", "stormpy~=2.0"), Path(__file__).with_name("storm.py")]
    everyday = game.stem == "short"
    storm = best_process([*command, game.with_suffix(".prism")], 3 if everyday else 1)
    if abs(json.loads(ours.out)["best"] - float(storm.out)) > 1e-9:
        raise RuntimeError(f"{game.stem}: derring gives {ours.out}, and Storm {storm.out}")
    return Row(
        f"solve {game.stem}",
        ours.seconds,
        "Storm",
        storm.seconds,
        goal_ratio=_RATIOS.get(game.stem, 2),
        goal_seconds=_EVERYDAY_SECONDS if everyday else None,
        mb=ours.mb,
        goal_mb=storm.mb,
    )
