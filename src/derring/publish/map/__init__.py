"""An adventure's scenes as a picture."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from derring.errors import DerringError, TooLarge
from derring.game import Game, Theme
from derring.publish.direction import isolated
from derring.publish.formats import MapFormat, Paper
from derring.publish.map.layout import Column, lay_out
from derring.publish.map.pages import pages
from derring.publish.map.plan import legend, plan
from derring.publish.map.svg import Heading, characters, draw
from derring.publish.typesetting import legibility
from derring.publish.typesetting.typesetter import typesetter_for
from derring.rules.braces import title_of
from derring.rules.effects import Trigger, names_in

if TYPE_CHECKING:
    from derring.analysis.figures import Report

MOST_SCENES = 1000
MOST_WAYS = 4000
MOST_WAYS_FROM_A_SCENE = 100
_PAGES = Path(__file__).with_name("pages.typ")
_MOST_PIXELS = 60_000_000
_LONGEST_PIXELS = 30_000
_LEAST_SCALE = 0.8
_INSTEAD = {
    "stay": "After a choice marked “stay”, the players choose again.",
    "back": "A way marked “back” ends a “via”: play carries on along the way that sent it there.",
}


class Map(NamedTuple):
    content: bytes
    warnings: list[str]


def check_size(game: Game) -> None:
    """Refuses a game that has no map, or none that could be read."""
    if not game.scenes:
        raise DerringError(f"{game.title} has no scenes, so there is nothing to map.")
    ways = [len(scene.ways) for scene in game.scenes.values()]
    chain_ways = len(game.chains) + sum(len(names_in(each, Trigger)) for each in game.all_effects())
    for count, most, what in (
        (len(game.scenes), MOST_SCENES, "scenes"),
        (sum(ways) + chain_ways, MOST_WAYS, "ways between scenes"),
        (max(ways), MOST_WAYS_FROM_A_SCENE, "ways out of one scene"),
    ):
        if count > most:
            raise TooLarge(f"{game.title} has {count:,} {what}, and a map holds at most {most:,}.")


def draw_map(
    game: Game,
    format: MapFormat = "svg",
    report: "Report | None" = None,
    folder: Path | None = None,
    paper: Paper = "a4",
) -> Map:
    """With a report, the map shows best play. `folder` is the game file's, where its own fonts lie."""
    check_size(game)
    columns, heading = _laid_out(isolated(game), isolated(report))
    if format == "svg":
        return Map(draw(columns, heading, game.theme).svg.encode(), [])
    with typesetter_for(game.theme, folder) as typesetter:
        theme = typesetter.theme
        text = {theme.heading_font: set(heading.title)}
        text.setdefault(theme.font, set()).update(characters(columns, heading) - set("←→"))
        warnings = [*typesetter.warnings, *legibility.missing_glyphs(typesetter, text)]
        if format == "pdf":
            data = pages(columns, heading, theme, paper) | {"title": title_of(game), "theme": theme}
            return Map(typesetter.run(_PAGES, data, "pdf")[0], warnings)
        svg, width, height = draw(columns, heading, theme)
        scale = min(2, math.sqrt(_MOST_PIXELS / width / height), _LONGEST_PIXELS / max(width, height))
        if scale < _LEAST_SCALE:
            warnings.append("This map is too large to read as a PNG. Ask for .svg or .pdf.")
        return Map(typesetter.png(svg, math.floor(width * scale)), warnings)


def map_pages(game: Game, theme: Theme, paper: Paper) -> dict[str, Any]:
    """The data that sheets.typ sets, for a book that holds the map. `theme` is the typesetter's."""
    check_size(game)
    return pages(*_laid_out(isolated(game), None), theme, paper)


def _laid_out(game: Game, report: "Report | None") -> tuple[list[Column], Heading]:
    boxes, links = plan(game, report)
    columns = lay_out(boxes, links)
    remarks = _best_play(game, report) if report else []
    if any(route.is_jump and not route.link.instead for column in columns for route in column.routes):
        remarks.append("A way that ends in → carries on at the scene that it names, which is marked ←.")
    remarks += (words for kind, words in _INSTEAD.items() if any(link.instead == kind for link in links))
    box_words, link_words = legend(game)
    box_kinds, link_kinds = {box.kind for box in boxes}, {link.kind for link in links}
    title = title_of(game)
    heading = Heading(
        title if len(title) <= 80 else f"{title[:80]}…",
        remarks,
        {kind: meaning for kind, meaning in box_words.items() if kind in box_kinds},
        {kind: meaning for kind, meaning in link_words.items() if kind in link_kinds},
        "The wider, the more often it is taken" if report else None,
        1 if len(columns) > 1 else None,
    )
    return columns, heading


def _best_play(game: Game, report: "Report") -> list[str]:
    from derring.view.estimates import with_margin
    from derring.view.report import estimated

    victory = with_margin(report, 1)
    if not report.is_estimated:
        return [f"Figures are for best play, whose chance of victory is {victory}."]
    return [
        f"With best play, the chance of victory is {victory}.",
        f"Bands and figures below: {estimated(game, report)}",
    ]
