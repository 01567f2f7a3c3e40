"""One reading of a file: the names that it declares, and the problems found so far."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Literal

from derring.game import Rules
from derring.gamefile import limits
from derring.gamefile.commas import Commas
from derring.gamefile.given import Given
from derring.gamefile.nodes import Node
from derring.gamefile.pictures import Pictures
from derring.gamefile.problems import Severity, Source, Unreadable
from derring.gamefile.suggester import Suggester
from derring.text import fold, listed
from derring.validation import quoted
from derring.validation.walk import SECTIONS

DECLARED = {**SECTIONS, "hero": ("heroes",)}
Undeclared = Literal["thing", "trait", "talent"]
# Problems, each with the unknown name that it is about, if any.
Found = dict[tuple[Severity, int, str], str | None]

_FEW = 8


class Reading:
    def __init__(self, source: Source, root: Node | None, pictures: Pictures) -> None:
        self.source = source
        self.pictures = pictures
        self.commas = Commas(source.text, root)
        self.given = Given(root, self.commas)
        self.rules = Rules()
        # Charts with a fault in them, against which nothing is checked.
        self.faulty_charts: set[str] = set()
        # Each name's spelling, by its folded form. A kind is absent if its declarations can't be read.
        self.declared: dict[str, dict[str, str]] = {}
        self.spellings: dict[Undeclared, dict[str, str]] = {"thing": {}, "trait": {}, "talent": {}}
        # Keys found where they don't belong. One may be a declaration that is indented wrongly.
        self.strays: set[str] = set()
        # Where a fault of writing has been reported in better words.
        self.explained: set[int] = set()
        self._found: Found = {}
        self._suggester = Suggester()
        self.trying = False

    def error(self, node: Node, message: str, unknown: str | None = None) -> None:
        self._found["error", node.at, message] = unknown
        if len(self._found) > limits.ERRORS:
            raise Unreadable(
                node.at, f"There are over {limits.ERRORS:,} problems, so the rest aren't listed."
            )

    def warn(self, node: Node, message: str) -> None:
        if len(self._found) < limits.ERRORS // 2:
            self._found["warning", node.at, message] = None

    def found(self) -> list[tuple[Severity, int, str]]:
        return [each for each, unknown in self._found.items() if unknown not in self.strays]

    @contextmanager
    def trial(self) -> Iterator[Found]:
        """Gives the problems found meanwhile, and keeps none of them."""
        kept = self._found, self.strays, self.trying
        self._found, self.strays, self.trying = {}, set(), True
        try:
            yield self._found
        finally:
            self._found, self.strays, self.trying = kept

    def knows(self, kind: str, name: str) -> str | None:
        names = self.declared.get(kind)
        return names.get(fold(name)) if names else None

    def spelled(self, kind: str, node: Node, name: str) -> str:
        """As it is declared. One that isn't is left to the game's validation, but tells against a guess."""
        spelling = self.knows(kind, name)
        if spelling is None and self.trying:
            self.error(node, "", fold(name))
        return spelling or name

    def report_undeclared(self, node: Node, kind: str, name: str, cause: str) -> None:
        """Unless its declaration is only faulty, or may be among those that can't be read."""
        if kind in self.declared and not self.knows(kind, name):
            hint = self.suggestion(name, kind, self.declared[kind].values())
            fix = f"{hint} Otherwise add" if hint else "Add"
            sections = listed(map(quoted, DECLARED[kind]), "or")
            self.error(node, f"{cause} {fix} it under {sections}.", fold(name))

    def suggestion(self, name: str, kind: str, known: Collection[str]) -> str:
        if hint := self._suggester.hint(name, kind, known):
            return hint
        return f"The file has {listed(map(quoted, known))}." if 0 < len(known) <= _FEW else ""
