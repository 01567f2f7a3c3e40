"""`python -m fuzz TARGET [libFuzzer options]`, with atheris installed. It runs for two minutes by default."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

TARGETS = "notation", "game_file", "conditions", "braces", "pictures", "exports", "actions"
if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
    sys.exit(f"{__doc__}\nThe targets are: {', '.join(TARGETS)}.")

with atheris.instrument_imports(include=["derring"]):
    target = import_module(f"fuzz.{sys.argv[1]}")

with TemporaryDirectory() as corpus:
    for number, seed in enumerate(target.SEEDS):
        Path(corpus, str(number)).write_bytes(seed)
    options = "-max_total_time=120", "-timeout=20", "-rss_limit_mb=1500", *sys.argv[2:]
    atheris.Setup([sys.argv[0], *options, corpus], target.run)
    atheris.Fuzz()
