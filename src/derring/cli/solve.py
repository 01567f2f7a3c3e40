"""`derring solve`: an adventure's best chance of victory, and what lies behind it."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from derring.cli import options, output
from derring.garbage import loading
from derring.terminal import console
from derring.text import printable

if TYPE_CHECKING:
    from derring.game import Game


@click.command(epilog=options.GAME_HELP)
@options.game
@options.flag("--report", help="Explain it: endings, the forks that matter and what is seldom reached.")
@options.flag("--full", help="The whole report, with every fork, challenge and scene.")
@click.option("--aim", metavar="CHANCE", help="Find the edits that bring it near this chance, as in 70%.")
@click.option("--heroes", metavar="SIZES", help="Compare parties of these sizes, as in 2-5.")
@options.party
@options.memory(2000)
@options.as_json
@options.as_csv
def solve(
    game: str,
    report: bool,
    full: bool,
    aim: str | None,
    heroes: str | None,
    party: Path | None,
    memory: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Work out an adventure's best chance of victory."""
    if aim is not None or heroes is not None:
        if report or full or as_csv:
            raise click.UsageError("--aim and --heroes don't go with --report, --full or --csv.")
        from derring.cli import tuning

        tuning.answer(game, aim, heroes, party, memory, as_json)
        return
    with loading():
        from derring import solver

        loaded = options.load_with_party(game, party)
    if report or full or as_csv:
        _report(loaded, full, memory, as_json, as_csv)
        return
    with console.progress() as progress:
        solution = solver.solve(loaded, memory_mb=memory, progress=progress)
    if as_json:
        keys = ["best", "at_least", "all_talents_counted"]
        if solution.margin is not None:
            keys += ["margin", "large"]
        output.print_json({key: getattr(solution, key) for key in keys})
    else:
        from derring.view.report import best_chance

        print(printable("\n".join(best_chance(loaded, solution))))


def _report(game: "Game", full: bool, memory: int | None, as_json: bool, as_csv: bool) -> None:
    from msgspec import to_builtins

    from derring.analysis.report import report
    from derring.terminal.sections import show_sections
    from derring.view import report as wording

    with console.progress() as progress:
        found = report(game, reach=full or as_json or as_csv, memory_mb=memory, progress=progress)
    if as_csv:
        output.print_csv(*wording.scene_rows(found))
    elif as_json:
        output.print_json(to_builtins(found))
    else:
        show_sections(wording.report_sections(game, found, full=full))
