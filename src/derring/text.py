"""Handling of the names and text that people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

# Control codes, lone surrogates and the marks that reverse the direction of a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_ISOLATED = re.compile("[\u2066-\u2068][^\u2069]*\u2069?")


def one_line(text: str) -> str:
    """Each run of spaces and line ends becomes one space, with none at either end."""
    return " ".join(text.split())


@lru_cache(4096)
def fold(name: str) -> str:
    """The form in which names are compared: letter case, spacing and composed accents don't matter."""
    return unicodedata.normalize("NFC", one_line(unicodedata.normalize("NFD", name).casefold()))


def find(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` stands for, in its own spelling."""
    folded = fold(name)
    return next((each for each in known if fold(each) == folded), None)


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from difflib import get_close_matches

    spellings = {fold(each): each for each in known}
    matches = get_close_matches(fold(name), spellings, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches else None


def between_commas(text: str, in_a_number: str) -> list[re.Match[str]]:
    """The pieces of a list. A comma in quotes or brackets parts nothing, nor one that fits the pattern."""
    pieces = re.finditer(rf"""(?:"[^"]*"|\([^()]*\)|{in_a_number}|[^,])+""", text)
    return [piece for piece in pieces if piece[0].strip()]


def unquoted(text: str) -> str | None:
    """What is inside, if the whole text is in quotes."""
    found = re.fullmatch(r"""(["'])(.*)\1 *""", text)
    return found[2] if found else None


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey. Line ends and tabs stay."""
    return _UNPRINTABLE.sub("", text)


def is_right_to_left(text: str) -> bool:
    """Text runs in the direction of its first letter that isn't isolated from the rest."""
    directions = map(unicodedata.bidirectional, _ISOLATED.sub("", text))
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), False)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def some_of(items: Sequence[str], most: int) -> str:
    """`a, b and 5 more`."""
    return listed(items if len(items) <= most + 1 else [*items[:most], f"{len(items) - most:,} more"])


def capital(text: str) -> str:
    """The text with its first letter raised and the rest left alone, unlike `str.capitalize`."""
    return text[:1].upper() + text[1:]
