"""A game as a booklet, and its figures as pictures, both set by Typst in the game's theme."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec

from derring.errors import DerringError
from derring.game import Game
from derring.publish.booklet import contents
from derring.publish.booklet.figures import Progress, figures, quiet
from derring.publish.booklet.phrases import Phrases
from derring.publish.booklet.prose import Prose, standing_alone
from derring.publish.direction import isolated
from derring.publish.formats import BookletPart, Paper
from derring.publish.typesetting import legibility
from derring.publish.typesetting.typesetter import Typesetter, typesetter_for
from derring.rules.book import CREDIT
from derring.rules.braces import Braces, title_of
from derring.text import printable
from derring.view.colours import contrast

_TEMPLATES = Path(__file__).with_name("templates")
_PPI = 300
# Keys whose text is set in the heading font as well as, or instead of, the text font.
_HEADINGS = ("title", "titles", "head", "name", "labels", "numbers")


class Booklet(NamedTuple):
    pdf: bytes
    warnings: list[str]


class Pictures(NamedTuple):
    """`files` holds each figure as SVG and as PNG, by file name."""

    files: dict[str, bytes]
    warnings: list[str]


def booklet(
    game: Game,
    paper: Paper = "a4",
    only: Collection[BookletPart] = (),
    folder: Path | None = None,
    progress: Progress = quiet,
) -> Booklet:
    """`folder` is the game file's, where its own fonts lie."""
    game = isolated(game)
    parts = contents.parts(game, only or get_args(BookletPart))
    for part in only:
        if part not in parts:
            lack = "scenes" if part == "adventure" else "descriptions or lists for players"
            raise DerringError(f"{printable(title_of(game))} has no {part} to print, since it has no {lack}.")
    data = {
        "intro": [] if only else standing_alone(game, Braces(game).at_start(game.intro)),
        "whole": not only,
        "parts": parts,
        "figures": figures(game, progress, with_odds="rules" in parts),
    }
    with typesetter_for(game.theme, folder, game.pictures) as typst:
        return bound(typst, _TEMPLATES / "booklet.typ", game, data, paper, progress)


def bound(
    typst: Typesetter, template: Path, game: Game, own: dict[str, Any], paper: Paper, progress: Progress
) -> Booklet:
    """A book from its `own` data, with what every book has: a title, an author and the credit."""
    title = Prose(Phrases(game)).title(title_of(game))
    data = own | {
        "title": title,
        "author": game.author,
        "document": {"title": printable(title), "author": printable(game.author)},
        "credit": CREDIT,
    }
    warnings = _warnings(typst, data)
    progress("Setting the pages", 0, None)
    (pdf,) = typst.run(template, data | {"paper": paper, "theme": typst.theme}, "pdf")
    return Booklet(pdf, warnings)


def pictures(game: Game, folder: Path | None = None, progress: Progress = quiet) -> Pictures:
    drawn = figures(isolated(game), progress)
    with typesetter_for(game.theme, folder) as typst:
        warnings = _warnings(typst, drawn)
        data = {"figures": list(drawn.values()), "paper": "a4", "theme": typst.theme}
        pages = {
            "svg": typst.run(_TEMPLATES / "figure.typ", data, "svg"),
            "png": typst.run(_TEMPLATES / "figure.typ", data, "png", _PPI),
        }
    files = {f"{name}.{kind}": page for kind in pages for name, page in zip(drawn, pages[kind], strict=True)}
    return Pictures(files, warnings)


def on_white(game: Game) -> Game:
    """The game in colours that spare a printer's ink. Any that would be faint on white become black."""
    colours = {
        key: "#000000"
        for key, least in legibility.LEAST_CONTRAST.items()
        if contrast(getattr(game.theme, key), "#ffffff") < least
    }
    theme = msgspec.structs.replace(game.theme, paper="#ffffff", **colours)
    return msgspec.structs.replace(game, theme=theme)


def _warnings(typst: Typesetter, data: object) -> list[str]:
    theme = typst.theme
    text: dict[str, set[str]] = {theme.font: set(), theme.heading_font: set()}
    _gather(data, text[theme.font], text[theme.heading_font])
    return [*typst.warnings, *legibility.missing_glyphs(typst, text), *legibility.faint_colours(theme)]


def _gather(value: Any, characters: set[str], in_headings: set[str], is_heading: bool = False) -> None:
    if isinstance(value, str):
        characters.update(value)
        if is_heading:
            in_headings.update(value)
    elif isinstance(value, dict):
        is_heading = is_heading or value.get("kind") == "subhead"
        for key, each in value.items():
            _gather(each, characters, in_headings, is_heading or key in _HEADINGS)
    elif isinstance(value, (list, tuple)):
        for each in value:
            _gather(each, characters, in_headings, is_heading)
