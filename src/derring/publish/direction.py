"""Keeps a name in Hebrew or Arabic whole, and in its place, in an English sentence.

Left alone, two such names swap places in a list, and a number or a stop beside one goes to its wrong side.
Unicode's isolating marks prevent that. A game's names get them once, before any sentence is made.
"""

import copy
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, cast

import msgspec

from derring.game import Game, Objective, Theme
from derring.game.words import Words
from derring.text import fold, is_right_to_left, printable

Named = TypeVar("Named")

_FROM_LEFT, _FROM_RIGHT, _CLOSER = "\u2066", "\u2067", "\u2069"
# Markdown takes its direction paragraph by paragraph. These fields hold it, alone or by name.
_PROSE = ("text", "intro", "reply", "gm", "rulebook")
_DESCRIPTIONS = ("traits", "talents", "havens", "things")


def isolated(value: Named) -> Named:
    """A name, or anything that holds names, with marks around each that has right-to-left letters."""
    if isinstance(value, Game):
        letters = set(value.without_pictures().to_json().decode())
        if not any(map(is_right_to_left, letters)):
            return value
    return cast(Named, _marked(value))


def alphabetical(name: str) -> str:
    """What to sort a name by, with its marks or without."""
    return fold(printable(name))


def reopened(lines: Iterable[str]) -> Iterator[str]:
    """Lines that are set one by one. A name that is cut at the end of one keeps its direction in the next."""
    opener = ""
    for line in lines:
        yield opener + line
        for character in line:
            if character in (_FROM_LEFT, _FROM_RIGHT):
                opener = character
            elif character == _CLOSER:
                opener = ""


def _marked(value: Any) -> Any:
    match value:
        case str():
            return _name(value)
        case dict():
            return {_marked(key): _marked(each) for key, each in value.items()}
        case tuple() | list():
            return type(value)(map(_marked, value))
        case Words():
            words = copy.copy(value)
            vars(words).update(_marked(vars(value)))
            return words
        case msgspec.Struct() if not isinstance(value, Theme):
            fields = {field: _field(value, field) for field in value.__struct_fields__}
            return msgspec.structs.replace(value, **fields)
    return value


def _field(owner: msgspec.Struct, field: str) -> Any:
    value = getattr(owner, field)
    if field in _PROSE and not isinstance(owner, Objective):
        return value
    if field in _DESCRIPTIONS and isinstance(owner, Game):
        return {_name(name): prose for name, prose in value.items()}
    return _marked(value)


def _name(name: str) -> str:
    if name.isascii() or not any(map(is_right_to_left, name)):
        return name
    return (_FROM_RIGHT if is_right_to_left(name) else _FROM_LEFT) + name.strip() + _CLOSER
