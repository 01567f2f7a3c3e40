"""The one reading of `{silver}`, `{Wren}` and `{rumour}` in an author's text."""

import re
from collections.abc import Callable, Sequence
from graphlib import CycleError, TopologicalSorter
from random import Random
from typing import Literal, NamedTuple

from derring.commonmark import places_in_code, without_comments
from derring.game import Game
from derring.text import fold, one_line, printable

# The most characters that rolls on tables add to one text. Past that, braces stay as typed.
LONGEST_ROLL = 100_000

# A backslash takes the meaning from what follows it, as it does in Markdown.
_BRACES = re.compile(r"\\.|\{([^{}]+)\}", re.DOTALL)
_MAY_HAVE_CODE = re.compile(r"`|~~~|    |\t")
# What Markdown acts on anywhere, at the start of a line, or together with what stands beside it.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#]|^[-+=:(]|(?<=\d)[.)](?!\S)|!$")


class Slot(NamedTuple):
    """Braces that name something. `name` is in the game's own spelling, and `place` is a hero's."""

    kind: Literal["counter", "hero", "table"]
    name: str
    place: int = 0


class Braces:
    """What braces mean in one game. A title is `plain`, and all other text is Markdown."""

    def __init__(self, game: Game) -> None:
        self._game = game
        parts = game.parts or [hero.name for hero in game.heroes]
        slots = [
            *(Slot("table", name) for name in game.tables),
            *(Slot("hero", name, place) for place, name in enumerate(parts)),
            *(Slot("counter", name) for name in game.counters),
        ]
        self._spelled = {slot.name: slot for slot in slots}
        self._folded = {fold(printable(slot.name)): slot for slot in slots}

    def _slot(self, inside: str) -> Slot | None:
        return self._spelled.get(one_line(inside)) or self._folded.get(fold(printable(inside)))

    def pieces(self, text: str, *, plain: bool = False) -> list[str | Slot]:
        """The text in order: what stays as typed, and what is to be filled."""
        found: list[str | Slot] = []
        at = 0
        for braces in _outside_code(text, plain):
            if slot := self._slot(braces[1]):
                found += [text[at : braces.start()], slot]
                at = braces.end()
        return [*found, text[at:]]

    def slots(self, text: str, *, plain: bool = False) -> list[Slot]:
        return [piece for piece in self.pieces(text, plain=plain) if isinstance(piece, Slot)]

    def unknown(self, text: str, *, plain: bool = False) -> list[str]:
        """What stands in each pair of braces that names nothing, and so stays as typed."""
        return [braces[1] for braces in _outside_code(text, plain) if not self._slot(braces[1])]

    def worded(self, text: str, word: Callable[[Slot], str], *, plain: bool = False) -> str:
        """For print, where nothing is rolled. What `word` gives isn't read again."""
        pieces = self.pieces(text, plain=plain)
        return "".join(word(piece) if isinstance(piece, Slot) else piece for piece in pieces)

    def at_start(self, text: str, *, plain: bool = False) -> str:
        """For a title or the intro away from a table. Nothing is rolled, so a table's braces stay."""
        return self.worded(text, lambda slot: self._settled(slot, plain, with_counters=True), plain=plain)

    def with_names(self, text: str, *, plain: bool = False) -> str:
        """With only the heroes filled in."""
        return self.worded(text, lambda slot: self._settled(slot, plain, with_counters=False), plain=plain)

    def _settled(self, slot: Slot, plain: bool, with_counters: bool) -> str:
        if slot.kind == "hero":
            name = player_of(slot, [hero.name for hero in self._game.heroes])
            return name if plain else as_text(name)
        if slot.kind == "counter" and with_counters:
            return f"{self._game.counters[slot.name].start:,}"
        return f"{{{slot.name}}}"

    def filled(
        self,
        text: str | Slot,
        names: Sequence[str],
        counter: Callable[[str], int],
        rng: Random,
        *,
        plain: bool = False,
    ) -> str:
        """`names` are those of the party as it stands. Comments go first, so that they roll nothing."""
        if isinstance(text, str) and not plain:
            text = without_comments(text)
        written, room = [], LONGEST_ROLL
        to_write: list[str | Slot] = (
            [text] if isinstance(text, Slot) else self.pieces(text, plain=plain)[::-1]
        )
        while to_write:
            piece = to_write.pop()
            if isinstance(piece, str):
                written.append(piece)
            elif piece.kind == "counter":
                written.append(f"{counter(piece.name):,}")
            elif piece.kind == "hero":
                name = player_of(piece, names)
                written.append(name if plain else as_text(name))
            elif room <= 0:
                written.append(f"{{{piece.name}}}")
            else:
                rows = self._game.tables[piece.name]
                entry = without_comments(rng.choices(rows, [row.weight for row in rows])[0].text).strip()
                room -= len(entry) + 1
                entry = one_line(entry) if plain else entry
                to_write += reversed(self.pieces(entry, plain=plain))
        return "".join(written)

    def tables_in(self, text: str) -> list[str]:
        return [slot.name for slot in self.slots(without_comments(text)) if slot.kind == "table"]

    def overlong_tables(self) -> list[str]:
        """Those on which one roll can pass `LONGEST_ROLL`. A ring of tables has to be mended first."""
        tables = self._game.tables
        named = {name: [self.tables_in(row.text) for row in rows] for name, rows in tables.items()}
        graph = {name: {other for row in rows for other in row} for name, rows in named.items()}
        try:
            innermost_first = list(TopologicalSorter(graph).static_order())
        except CycleError:
            return []
        longest: dict[str, int] = {}
        for name in innermost_first:
            lengths = (
                len(row.text) + 1 + sum(longest[other] for other in others)
                for row, others in zip(tables[name], named[name], strict=True)
            )
            longest[name] = min(max(lengths, default=0), LONGEST_ROLL + 1)
        return [name for name in tables if longest[name] > LONGEST_ROLL]


def title_of(game: Game) -> str:
    return Braces(game).at_start(game.title, plain=True)


def player_of(part: Slot, names: Sequence[str]) -> str:
    """A part that a smaller party leaves empty keeps its own name."""
    return names[part.place] if part.place < len(names) else part.name


def as_text(name: str) -> str:
    """Markdown that shows this name as it is, with no more backslashes than that takes."""
    return _MARKUP.sub(r"\\\g<0>", name)


def _outside_code(text: str, plain: bool) -> list[re.Match[str]]:
    found = [each for each in _BRACES.finditer(text) if each[1]] if "{" in text else []
    if plain or not found or not _MAY_HAVE_CODE.search(text):
        return found
    in_code = places_in_code("{", text, comments_dropped=True)
    return [each for each in found if each.start() not in in_code]
