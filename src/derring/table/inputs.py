"""Text and numbers as people give them, made fit to keep."""

import unicodedata
from collections.abc import Iterable

from derring.game import limits
from derring.table.errors import Malformed, Refused
from derring.text import between_commas, find, fold, one_line, printable, unquoted

# As in 1,000. Any other comma between digits parts two answers, as in 3,2,1.
_IN_THOUSANDS = r"(?<=\d),(?=\d{3}\b)"


def prose(text: str) -> str:
    return printable(text.replace("\r\n", "\n")).strip() if text else ""


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", one_line(printable(name)))


def parts_of(text: str) -> list[str]:
    return [piece[0].strip() for piece in between_commas(text, _IN_THOUSANDS)]


def several(text: str, in_use: Iterable[str]) -> list[str]:
    """`owl, map` and `owl, and map` as two names. One that is in use stays whole, commas and all."""
    wholes = {tuple(map(fold, parts_of(name))): name for name in in_use if "," in name}
    parts, at = parts_of(text), 0
    found: list[str] = []
    folded = tuple(map(fold, parts))
    while at < len(parts):
        length = max(
            (len(each) for each in wholes if each and folded[at : at + len(each)] == each), default=1
        )
        inside = unquoted(parts[at]) if "," in parts[at] else None
        alone = parts[at].removeprefix("and ") if found else parts[at]
        found.append(wholes.get(folded[at : at + length], inside or alone))
        at += length
    return found


def given(name: str, what: str) -> str:
    """A name that can't be left empty. `what` comes with its article."""
    if not 0 < len(name := tidy(name)) <= limits.NAME_LENGTH:
        raise Malformed(f"Give {what} a name, of at most {limits.NAME_LENGTH} characters.")
    return name


def unused(name: str, taken: Iterable[str], what: str) -> str:
    name = given(name, what)
    if found := find(name, taken):
        raise Refused(f'"{found}" is already in use, so {what} needs another name.')
    return name


def within(value: int, allowed: range, what: str) -> int:
    if value not in allowed:
        raise Malformed(f"{what} must be from {allowed[0]:,} to {allowed[-1]:,}, not {value:,}.")
    return value
