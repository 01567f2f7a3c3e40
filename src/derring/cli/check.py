from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from derring.cli import options
from derring.cli.output import print_json
from derring.cli.pipes import until_the_pipe_closes
from derring.rules.braces import title_of
from derring.terminal.console import console, progress
from derring.text import printable

if TYPE_CHECKING:
    from derring.gamefile import GameFile, Problem


_STYLES = {"error": "bold red", "warning": "bold yellow"}


@click.command(epilog=f"{options.GAME_HELP} It may also be a party file, to check that by itself.")
@options.game
@click.option(
    "--party", metavar="FILE", type=options.PATH, help="Check this party file against the game too."
)
@options.flag("--strict", help="Fail on warnings too.")
@options.memory(500)
@options.as_json
def check(game: str, party: Path | None, strict: bool, memory: int | None, as_json: bool) -> None:
    """Find every error and warning in a game file or a party file."""
    from derring import gamefile
    from derring.analysis.party import as_a_party, check_party

    file = gamefile.read(game, pictures="check")
    alone = as_a_party(file, "check") if party is None else None
    file = alone or _with_warnings(file, memory)
    party_file = check_party(party, file.game) if party and file.game else None
    with until_the_pipe_closes():
        if as_json:
            print_json(_as_json(file) | ({"party": _as_json(party_file)} if party_file else {}))
        else:
            _show(file, title_of(file.game) if file.game else "")
            if party_file:
                _show(party_file, f"The party in {party}")
    if any(each and (each.game is None or (strict and each.problems)) for each in (file, party_file)):
        raise click.exceptions.Exit(1)


def _as_json(file: "GameFile") -> dict[str, object]:
    return {"file": str(file.path), "problems": [problem._asdict() for problem in file.problems]}


def _with_warnings(file: "GameFile", memory: int | None) -> "GameFile":
    if file.game is None:
        return file

    from derring.analysis.checking import with_warnings

    with progress() as report:
        return with_warnings(file, memory_mb=memory, progress=report)


def _show(file: "GameFile", subject: str) -> None:
    from rich.text import Text

    out, name = console(), printable(str(file.path))
    for problem in file.problems:
        line = Text(problem.describe(name))
        line.highlight_regex(f"(?<=:{problem.column}: ){problem.severity}:", _STYLES[problem.severity])
        # On a pipe, a problem stays on one line for editors and grep.
        out.print(line, soft_wrap=not out.is_terminal)
        out.print(Text(_excerpt(file.source.line(problem.line), problem, out.width)), soft_wrap=True)
    out.print(printable(_summary(file, subject)), soft_wrap=not out.is_terminal)


def _excerpt(line: str, problem: "Problem", width: int) -> str:
    """The faulty line, or as much as fits around the fault, with a mark under the place."""
    from rich.cells import cell_len

    if not line.strip():
        return ""
    margin = f"  {problem.line} | "
    room = max(20, width - len(margin) - 6)
    start = 0 if problem.column < room * 0.8 else problem.column - room // 2
    before = ("..." if start else "") + line[start : problem.column - 1]
    after = line[problem.column - 1 : start + room] + ("..." if len(line) > start + room else "")
    before, after = (printable(part).replace("\t", " ") for part in (before, after))
    return f"{margin}{before}{after}\n{'| ':>{len(margin)}}{' ' * cell_len(before)}^\n"


def _summary(file: "GameFile", subject: str) -> str:
    counts = Counter(problem.severity for problem in file.problems)
    found = " and ".join(f"{n:,} {severity}{'' if n == 1 else 's'}" for severity, n in sorted(counts.items()))
    if file.game is None:
        return f"Found {found}. Once there are no errors, check looks for flaws in the design too."
    return f"Found {found}. {subject} can be played." if found else f"{subject} has no problems."
