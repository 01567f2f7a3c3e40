"""A campaign of many evenings: a notebook, money, the oracle, prose, and challenges rolled for all."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import derring
from bench.harness import DERRING, Row, at_both_sizes, best_process, best_time, timed_command
from bench.routes import timed_routes
from derring import actions

_HEROES = ("Ada", "Bo", "Cy", "Di")
_SCENES_AN_EVENING = 4
_ROUTES = ("", "/state", "/recap", "/notebook?find=carter", "/panels/exhibits", "/journal.md?story=true")


def run(slow: bool) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from at_both_sizes(_rows, Path(folder))


def _rows(folder: Path, size: int) -> Iterator[Row]:
    evenings, data = 10 * size, folder / f"{size}.db"
    table, of = campaign(evenings), f"{evenings} evenings"
    numbers = iter(range(100))
    yield Row(f"one more scene, from Python, {of}", best_time(lambda: _scene(table, str(next(numbers)))))
    yield Row(f"`recap()`, {of}", best_time(table.recap))
    table.save("t", data)
    resumed = best_process([DERRING, "play", "--table", "t", "--data", data], 2, stdin="find carter 3\n")
    yield Row(f"`play`, with its recap and a search, {of}", resumed.seconds, mb=resumed.mb)
    journal = ("tables", "journal", "t", "--story", "--data", data)
    yield timed_command(f"`tables journal --story`, {of}", *journal)
    yield timed_command(f"the same as a PDF, {of}", *journal, "-o", folder / "journal.pdf", repeats=1)
    yield from timed_routes(data, _ROUTES, of)


def campaign(evenings: int) -> derring.Table:
    table = derring.Table(gm=True, seed=1)
    for name in _HEROES:
        table.act(actions.MakeHero(name, {"body": 3, "mind": 2, "spirit": 1}))
    for evening in range(evenings):
        table.act(actions.Note(text=f"Evening {evening}", chapter=True))
        table.act(actions.AddCounter(f"alarm {evening}", max=_SCENES_AN_EVENING, clock=True))
        for scene in range(_SCENES_AN_EVENING):
            _scene(table, f"{evening}-{scene}")
            table.act(actions.MoveCounter(f"alarm {evening}", 1))
        table.act(actions.Give(f"relic {evening}", ("Ada",)))
    return table


def _scene(table: derring.Table, number: str) -> None:
    table.act(actions.Remember("person", f"Carter {number}", "He drives salt.", "He sank the bell."))
    table.act(actions.Remember("thread", f"Debt {number}", "Somebody has to pay for the cart."))
    table.act(actions.Note(text=f"Carter {number} spits, and says that the road was better in his day."))
    table.act(actions.Ask("Is the gate guarded?", "likely"))
    table.act(actions.StartChallenge(f"Gate {number}", "normal", traits=("body",)))
    while table.state.challenges:
        table.act(actions.RollAll())
    table.act(actions.Give("50 credits"))
    table.act(actions.CloseThread(f"Debt {number}", "It was paid."))
