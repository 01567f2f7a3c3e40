"""`derring print`: a game's booklet, its GM's module, its figures and its rules as text."""

from pathlib import Path
from typing import Any, get_args

import click

from derring.cli import options
from derring.cli.output import check_target, named_after, write_file
from derring.publish.formats import BookletPart, ModulePart, Paper
from derring.terminal.console import notice, progress

_PARTS, _GM_PARTS = get_args(BookletPart), get_args(ModulePart)


@click.command(epilog=options.GAME_HELP)
@options.game
@options.output("The PDF to write. By default, GAME.pdf here. With --only rules, a .md file will do.")
@options.paper
@options.flag("--gm", help="Print a module for the GM to run from, with every secret.")
@click.option(
    "--only",
    metavar="PART",
    type=click.Choice(list(dict.fromkeys(_PARTS + _GM_PARTS)), case_sensitive=False),
    multiple=True,
    help=f"Print just this part: {', '.join(_PARTS)}. With --gm: {', '.join(_GM_PARTS)}. "
    "Repeat it for several.",
)
@click.option(
    "--figures",
    metavar="DIR",
    type=options.PATH,
    help="Write the figures here as SVG and PNG. With no -o or --only, write nothing else.",
)
@options.flag("--white", help="Leave the paper white, to save ink.")
@options.party
def print(
    game: str,
    target: Path | None,
    paper: Paper,
    gm: bool,
    only: tuple[Any, ...],
    figures: Path | None,
    white: bool,
    party: Path | None,
) -> None:
    """Set a game as a PDF booklet. It has rules, figures, sheets, and the adventure as a gamebook.

    With --gm, set it as a module: scenes in story order, with notes, chances, people, a map and handouts.
    """
    from derring import gamefile
    from derring.publish import booklet

    _check_parts(only, gm)
    path = gamefile.locate_game(game)
    if target is None and (figures is None or only):
        target = named_after(path, *(["gm"] if gm else []), *only)
    if target:
        check_target(target, path, party)
        _check_suffix(target, only)
    as_text = target is not None and target.suffix.lower() == ".md"

    with progress() as report:
        loaded = options.load_with_party(path, party, pictures="keep")
        loaded = booklet.on_white(loaded) if white else loaded
        made = None
        if target and gm:
            from derring.publish.module import module

            made = module(loaded, paper, only, path.parent, report)
        elif target and not as_text:
            made = booklet.booklet(loaded, paper, only, path.parent, report)
        drawn = booklet.pictures(loaded, path.parent, report) if figures else None

    for warning in dict.fromkeys(each for work in (made, drawn) if work for each in work.warnings):
        notice(f"Warning: {warning}")
    if target:
        content = made.pdf if made else _rules_as_text(path)
        write_file(target, content, path, party)
        notice(f"Wrote {target}.")
    if figures and drawn:
        figures.mkdir(parents=True, exist_ok=True)
        for name, picture in drawn.files.items():
            write_file(figures / name, picture, path, party)
        notice(f"Wrote {len(drawn.files) // 2} figures to {figures}, each as SVG and PNG.")


def _check_parts(only: tuple[str, ...], gm: bool) -> None:
    for part in only:
        if gm and part not in _GM_PARTS:
            raise click.UsageError(f"{part} is a part of the players' booklet, so leave out --gm.")
        if not gm and part not in _PARTS:
            raise click.UsageError(f"{part} is a part of the GM's module, so add --gm.")


def _check_suffix(target: Path, only: tuple[str, ...]) -> None:
    suffix = target.suffix.lower()
    if suffix == ".md" and set(only) != {"rules"}:
        raise click.BadParameter("only the rules can be Markdown, with --only rules", param_hint="-o")
    if suffix not in (".pdf", ".md", ""):
        raise click.BadParameter("a booklet is a PDF, so its name should end in .pdf", param_hint="-o")


def _rules_as_text(game: Path) -> bytes:
    from derring import gamefile
    from derring.rules import book

    return book.as_markdown(gamefile.load(game, pictures="leave paths")).encode()
