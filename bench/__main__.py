"""Run the suites and print a Markdown table for each. A suite's `run(slow)` yields rows."""

import argparse
import compileall
from importlib import import_module
from pathlib import Path

from bench.harness import Row

SUITES = (
    "play",
    "dice",
    "odds",
    "solve",
    "web",
    "publish",
    "playable",
    "editor",
    "scale",
    "authoring",
    "campaign",
)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def line(row: Row) -> str:
    ours = duration(row.seconds) + (f", {row.mb:.0f} MB" if row.mb else "")
    peer = f"{row.peer}: {duration(row.peer_seconds)}" if row.peer_seconds else ""
    ratio = f"{row.ratio:,.1f}x" if row.ratio else ""
    goals = [
        f"{row.goal_ratio:g}x" if row.goal_ratio else "",
        duration(row.goal_seconds) if row.goal_seconds else "",
        f"{row.goal_mb:.0f} MB" if row.goal_mb else "",
    ]
    goal = ", ".join(filter(None, goals))
    verdict = "" if not goal else "met" if row.met else "MISSED"
    return f"| {row.work} | {ours} | {peer} | {ratio} | {goal} | {verdict} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=...")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)}")
    parser.add_argument("--slow", action="store_true", help="add work that takes a peer minutes")
    args = parser.parse_args()
    if unknown := set(args.suites) - set(SUITES):
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    # An installation has bytecode, even where Python is told to write none.
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)
    for suite in args.suites or SUITES:
        print(f"\n## {suite}\n\n| Work | derring | Peer | Ratio | Goal | |\n{'| --- ' * 6}|")
        for row in import_module(f"bench.{suite}").run(args.slow):
            print(line(row), flush=True)


main()
