"""What is wrong with a file, and where."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from derring.errors import DerringError
from derring.validation import quoted

Severity = Literal["error", "warning"]


class Problem(NamedTuple):
    """Lines and columns count from 1."""

    severity: Severity
    line: int
    column: int
    message: str

    def describe(self, file: str) -> str:
        return f"{file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class GameFileError(DerringError):
    """A file with errors in it. The message lists every one."""

    def __init__(self, file: str, problems: Sequence[Problem]) -> None:
        self.file = file
        self.problems = tuple(problem for problem in problems if problem.severity == "error")
        super().__init__(file, self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.describe(self.file) for problem in self.problems)


class Unreadable(Exception):
    """A fault that leaves the rest of the file meaningless."""

    def __init__(self, at: int, message: str) -> None:
        self.at, self.message = at, message


class Source:
    """A file's text. A place in it is a count of characters from its start."""

    def __init__(self, text: str) -> None:
        self.text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def position(self, at: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, at)
        return line, at - self._line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        """Empty if there is no such line, as in a file that couldn't be decoded."""
        if number > len(self._line_starts):
            return ""
        start = self._line_starts[number - 1]
        end = self.text.find("\n", start)
        return self.text[start : end if end >= 0 else None]

    def problem(self, severity: Severity, at: int, message: str) -> Problem:
        return Problem(severity, *self.position(at), message)


def starts_with_a_brace(text: str) -> str:
    cause = "YAML takes a { at the start of a value for keys with values."
    return f"{cause} Put the text in quotes: {in_quotes(text)}"


def text_in_braces(text: str, at: int, key: str = r"[a-z_]+:\s") -> str:
    """What an author meant as one text, from here to the next key or to the brace that it stands in."""
    piece = rf"\{{[^{{}}\n]*\}}|(?<=.)\[[^][\n]*\]|(?!, *{key})[^][{{}}\n]"
    found = re.match(f"(?:{piece})*", text[at : at + 2000])
    return found[0].rstrip(", ") if found else ""


def in_quotes(text: str) -> str:
    """The text as YAML needs it written, for an author to copy."""
    shown = quoted(text)[1:-1]
    return "'{}'".format(shown.replace("'", "''")) if re.search(r'["\\]', shown) else f'"{shown}"'
