"""A game file: as raw text or, after a leading zero byte, a good one with its values bent."""

from contextlib import suppress
from pathlib import Path
from random import Random

import yaml

import derring
from derring import gamefile, solver
from derring.analysis.mentions import find_mentions
from derring.analysis.report import report
from derring.analysis.texts import find_text_warnings
from derring.analysis.warnings import find_warnings
from derring.editor import checking
from derring.errors import DerringError
from derring.gamefile.figures import replaced
from derring.gamefile.problems import Source
from derring.view.report import report_sections
from fuzz.using import SAMPLES, bend, play, reload

_GOOD = [path.read_bytes() for path in (SAMPLES / "everything.yaml", Path(__file__).parent / "detours.yaml")]
SEEDS = [*_GOOD, *(b"\0" + bytes([letter]) for letter in b"abcdef")]


def run(data: bytes) -> None:
    text, rng = data.decode(errors="replace"), Random(data)
    if data.startswith(b"\0"):
        document = yaml.load(rng.choice(_GOOD), yaml.CSafeLoader)
        for _ in range(rng.randint(1, 3)):
            bend(document, rng)
        text = yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False)
    for problem in checking.check(Path("game.yaml"), text).problems:
        for fix in problem.fixes:
            # It raises if an edit doesn't fit the text that it is offered for.
            replaced(Source(text).text, [fix.edit] if fix.edit else [])
    try:
        game = gamefile.loads(text)
    except DerringError:
        return
    find_mentions(game)
    find_text_warnings(game)
    table = derring.Table(game, seed=1)
    play(table, rng, 20)
    reload(table)
    with suppress(DerringError):
        list(find_warnings(game, memory_mb=100))
        assert 0 <= solver.solve(game, memory_mb=100).best <= 1
        report_sections(game, report(game, memory_mb=100))
