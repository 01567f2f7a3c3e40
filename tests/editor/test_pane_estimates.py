"""In a game that is too large to solve, each figure beside the text says what it is."""

import asyncio
from functools import partial
from types import SimpleNamespace

from derring.analysis import report
from derring.editor.panes import balance
from derring.editor.routing import Call
from tests.analysis.test_large_games import COUNTERS, LOW, house, little_effort  # noqa: F401
from tests.solver.games import text


def test_bounds_and_estimates_say_so(monkeypatch, tmp_path):
    async def work_here(lane, job, *args):
        return job(*args)

    monkeypatch.setattr(report, "report", partial(report.report, memory_mb=LOW))
    editor = SimpleNamespace(path=tmp_path / "house.yaml", work=work_here)
    found = asyncio.run(balance.balance(Call(None, editor, balance.Weigh(text(house(), COUNTERS)))))
    assert found.chances.best.words.startswith("at least")
    assert found.chances.random.words.startswith(("about", "none seen"))
    assert found.is_estimated and "too large" in found.notes[0]
    assert found.scenes["home"].words.startswith("~")
    assert found.scenes["end"].words == "~99%"
    assert found.challenges and all(
        mark.text.startswith(("about", "all seen", "none seen")) for mark in found.challenges
    )
