"""Everything that a booklet says, as the data that templates/booklet.typ sets."""

from collections.abc import Collection, Iterator
from hashlib import shake_128
from typing import Any, get_args

import msgspec

from derring.errors import TooLarge
from derring.game import Game
from derring.game.words import Words
from derring.publish.booklet.adventure import how_to_play
from derring.publish.booklet.gamebook import Gamebook
from derring.publish.booklet.markup import Block, lead_in, topic
from derring.publish.booklet.prose import standing_alone
from derring.publish.booklet.record import party_sheet, record_sheet
from derring.publish.booklet.reference import reference
from derring.publish.booklet.setting import setting
from derring.publish.booklet.sheets import hero_sheets
from derring.publish.formats import BookletPart
from derring.rules import book as rule_book
from derring.rules.braces import title_of
from derring.text import is_right_to_left, printable

_COVER_DICE = 12 * 8
_SIZES = ("no", "one", "two", "three", "four", "five", "six")
_FIGURES_AFTER = {
    "challenges": ("faces", "flow", "difficulty"),
    "chains": ("chain",),
    "extended": ("targets",),
}
# Typst holds every page in memory at once.
MOST_SCENES = 3000
MOST_MEGABYTES = 3


def _rules(game: Game) -> Iterator[Block]:
    def figure(name: str) -> Block:
        return {"kind": "figure", "name": name}

    for section in rule_book.sections(game):
        yield topic(section.title)
        for block in standing_alone(game, section.text):
            leads_in = block["kind"] == "paragraph" and str(block["body"][-1]).endswith(":")
            yield lead_in([block]) if leads_in else block
        yield from map(figure, _FIGURES_AFTER.get(section.key, ()))


def cover(game: Game) -> dict[str, Any]:
    w, size = Words(game), len(game.heroes)
    heroes = w.hero if size == 1 else w.heroes
    return {
        "kind": f"An adventure for {_SIZES[size]} {heroes}" if game.scenes else "A tabletop game",
        "rtl": is_right_to_left(printable(title_of(game))),
        "picture": game.cover,
        "throws": list(shake_128(game.title.encode()).digest(_COVER_DICE)),
    }


def _part(game: Game, part: BookletPart, wanted: Collection[BookletPart]) -> object:
    match part:
        case "cover":
            return cover(game)
        case "rules":
            return list(_rules(game))
        case "setting":
            return setting(game)
        case "adventure":
            return _adventure(Gamebook(msgspec.structs.replace(game, challenges={}))) if game.scenes else None
        case "sheets":
            has_record_sheet = "adventure" in wanted and game.scenes
            return hero_sheets(game) | {"party": None if has_record_sheet else party_sheet(game)}
        case "reference":
            return reference(game)


def _adventure(book: Gamebook) -> dict[str, Any]:
    return {"how": how_to_play(book), "sections": book.sections(), "record": record_sheet(book.say)}


def check_size(game: Game, with_scenes: bool) -> None:
    printed = game if with_scenes else msgspec.structs.replace(game, scenes={})
    others = " The other parts can be printed with --only." if printed.scenes else ""
    if len(printed.scenes) > MOST_SCENES:
        raise TooLarge(
            f"A booklet holds at most {MOST_SCENES:,} scenes, and this game has {len(game.scenes):,}.{others}"
        )
    if len(printed.without_pictures().to_json()) > MOST_MEGABYTES * 10**6:
        raise TooLarge(
            f"A booklet holds at most {MOST_MEGABYTES} MB of text, and this game has more.{others}"
        )


def parts(game: Game, wanted: Collection[BookletPart]) -> dict[str, Any]:
    """Those of the wanted parts that this game has anything for."""
    check_size(game, "adventure" in wanted)
    made = {part: _part(game, part, wanted) for part in get_args(BookletPart) if part in wanted}
    return {part: content for part, content in made.items() if content}
