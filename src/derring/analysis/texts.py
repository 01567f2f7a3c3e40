"""Warnings about what stands in braces, and about tables, people and handouts that nobody would ever see."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from derring.analysis.finding import Finding
from derring.commonmark import without_comments
from derring.game import Game, Passage, ReadyMade, Scene, Way
from derring.gamefile.suggester import Suggester
from derring.graphs import reachable
from derring.rules import effects
from derring.rules.braces import Braces
from derring.text import fold
from derring.validation import Path, quoted, walk

_LIKE_A_NAME = re.compile(r"\s*[^\W\d_][\w'’-]*( [\w'’-]+){0,3}\s*")


class _Text(NamedTuple):
    """A path of two keys leads to a description, and ends in a name and not in a key."""

    path: Path
    words: str

    @property
    def is_plain(self) -> bool:
        return self.path[-1] == "title" and len(self.path) != 2


def _is_for_the_gm(path: Path) -> bool:
    return path[-1] == "gm" and len(path) != 2


def find_text_warnings(game: Game) -> list[Finding]:
    written = [(path, words) for path, words in _texts(game) if words]
    texts = [_Text(path, without_comments(words)) for path, words in written if "{" in words]
    # A GM can show anything and roll on any table, so a game with notes for one is spared.
    is_for_a_gm = not game.scenes or any(_is_for_the_gm(path) for path, _ in written)
    braces = Braces(game)
    return [
        *_unknown(game, braces, texts),
        *_hero_or_counter(game, braces, texts),
        *_hidden_counters(game, braces, texts),
        *([] if is_for_a_gm else _unused(game, braces, texts)),
    ]


def _texts(game: Game) -> Iterator[tuple[Path, str]]:
    yield ("title",), game.title
    yield ("intro",), game.intro
    yield ("gm",), game.gm
    for section in ("things", "traits", "talents", "havens", "examples"):
        yield from (((section, name), text) for name, text in getattr(game, section).items())
    for section in ("statuses", "hazards", "chains", "challenges", "people", "handouts"):
        yield from (((section, name, "text"), each.text) for name, each in getattr(game, section).items())
    for section in ("people", "handouts"):
        yield from (((section, name, "gm"), each.gm) for name, each in getattr(game, section).items())
    yield from ((("heroes", hero.name, "text"), hero.text) for hero in game.heroes)
    yield from ((("trades", name, "gm"), trade.gm) for name, trade in game.trades.items())
    for name, rows in game.tables.items():
        yield from ((("tables", name, place), row.text) for place, row in enumerate(rows))
    for path, piece in walk.pieces(game):
        match piece:
            case Way():
                yield (*path, "text"), piece.text
                yield (*path, "reply"), piece.reply
            case Passage():
                yield path, piece.text
            case Scene():
                yield (*path, "title"), piece.title
                yield (*path, "gm"), piece.gm
            case ReadyMade():
                yield (*path, "gm"), piece.gm


def _unknown(game: Game, braces: Braces, texts: list[_Text]) -> Iterator[Finding]:
    suggester, known = Suggester(), [*game.counters, *(hero.name for hero in game.heroes), *game.tables]
    for text in texts:
        for inside in filter(_LIKE_A_NAME.fullmatch, braces.unknown(text.words, plain=text.is_plain)):
            match = suggester.nearest(inside, "braces", known)
            if match:
                advice = f"Did you mean {{{match}}}?"
            else:
                advice = "Remove the braces or, if they are meant, put a backslash before the first."
            cause = f"No counter, hero or table is called {quoted(inside)}, so its braces show as typed."
            yield Finding(text.path, f"{cause} {advice}")


def _hero_or_counter(game: Game, braces: Braces, texts: list[_Text]) -> Iterator[Finding]:
    shared = {fold(hero.name) for hero in game.heroes}.intersection(map(fold, game.counters))
    for text in texts if shared else ():
        for slot in braces.slots(text.words, plain=text.is_plain):
            if fold(slot.name) in shared:
                cause = (
                    f"{quoted(slot.name)} is both a hero and a counter, and here it means the {slot.kind}."
                )
                yield Finding(text.path, f"{cause} Rename one of them.")


def _rolled_from(game: Game, braces: Braces, texts: list[_Text]) -> set[str]:
    """The tables that these texts roll on, and those that they roll on in turn."""
    firsts = (name for text in texts if text.path[0] != "tables" for name in braces.tables_in(text.words))
    return reachable(
        firsts, lambda name: (each for row in game.tables[name] for each in braces.tables_in(row.text))
    )


def _hidden_counters(game: Game, braces: Braces, texts: list[_Text]) -> Iterator[Finding]:
    for_players, hidden = [text for text in texts if not _is_for_the_gm(text.path)], set(game.hidden)
    rolled = _rolled_from(game, braces, for_players)
    for text in for_players:
        if text.path[0] == "tables" and text.path[1] not in rolled:
            continue
        for slot in braces.slots(text.words, plain=text.is_plain):
            if slot.kind == "counter" and slot.name in hidden:
                cause = f"{quoted(slot.name)} is hidden, and these braces show players its value."
                yield Finding(text.path, f'{cause} Remove them, or take it out of "hidden".')


def _unused(game: Game, braces: Braces, texts: list[_Text]) -> Iterator[Finding]:
    rolled = _rolled_from(game, braces, texts)
    for name in game.tables:
        if name not in rolled:
            yield Finding(
                ("tables", name), f"Nothing rolls on this table. To roll, put {{{name}}} in some text."
            )
    shown = {name for written in game.all_effects() for name in effects.names_in(written, effects.Show)}
    for section, exhibits in (("people", game.people), ("handouts", game.handouts)):
        for name in exhibits:
            if name not in shown:
                message = f"Nothing shows {quoted(name)}. Add  show: [{name}]  to a scene or a choice."
                yield Finding((section, name), message)
