"""A game as one HTML file, which plays in any browser with derring's own rules and pages inside it."""

import base64
import hashlib
import json
from pathlib import Path

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec.structs import replace

from derring.game import Game, Random
from derring.packages import Report
from derring.pages import theme
from derring.pages.bookmark import Bookmark
from derring.playable import bundles, pins, runtime
from derring.playable.credits import credits
from derring.playable.inlining import inlined
from derring.playable.readers_copy import readers_copy
from derring.rules import book
from derring.standalone import saves
from derring.standalone.reading import Reading
from derring.table import Table, export
from derring.table.events.story import AmountRolled
from derring.table.names import name_for
from derring.text import fold, printable

_TEMPLATES = Environment(
    loader=PackageLoader("derring.playable"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def playable(whole_game: Game, folder: Path | None, report: Report) -> bytes:
    """`folder` is the game file's, where its fonts may be."""
    game = readers_copy(whole_game)
    # In free play, more heroes may be made.
    for_a_team = len(game.heroes) > 1 or game.start is None
    held = runtime.runtime(for_a_team, report)

    game_json, faces = game.to_json(), theme.faces(game.theme, folder)
    table = Table(game, seed=saves.edition(game_json))
    first_step = msgspec.json.encode(replace(table.log.steps[0], time=0))
    held["game"] = bundles.packed({"game.json": game_json, "first-step.json": first_step})

    ending = _TEMPLATES.get_template("published.html").render(
        title=printable(game.title),
        author=printable(game.author),
        database=_database(game),
        edition=saves.edition(game_json),
        save_name=name_for(game),
        most_bytes=export.MOST_BYTES,
        warm_up="dice.pool_odds probability.team" if for_a_team else "dice.pool_odds",
        rules_credit=book.CREDIT,
        credits=credits(runtime.wheels(for_a_team), faces),
        bundles={name: base64.b64encode(each).decode() for name, each in held.items()} | {"lock": pins.LOCK},
    )
    page = inlined(Reading(table, Bookmark()).page(), game, faces)
    if _opens_by_chance(table):
        page = page.replace('class="reader-page"', 'class="reader-page veiled"', 1)
    return page.replace("</body>", f"{ending}\n</body>").encode()


def _opens_by_chance(table: Table) -> bool:
    """Such an opening is each reader's own, so the one that is made ahead is never shown."""
    return any(isinstance(table.game.scenes[name].body, Random) for name in table.state.visited) or any(
        isinstance(event, AmountRolled) for event in table.log.steps[0].events
    )


def _database(game: Game) -> str:
    """Every version of a game keeps its saves in the same place, and no other game does."""
    named = json.dumps([fold(game.title), fold(game.author)])
    return f"derring {hashlib.sha256(named.encode()).hexdigest()[:16]}"
