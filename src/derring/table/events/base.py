from collections.abc import Iterator
from functools import cache
from typing import Annotated, TypeVar, get_args, get_type_hints

from derring.game.value import Value
from derring.table.situation import Kind, Situation

# A field of one of these types names something, and an import is refused if that doesn't exist.
Place = Annotated[int, "hero"]
PlaceIfAny = Annotated[int | None, "hero"]
Places = Annotated[tuple[int, ...], "hero"]
StatusName = Annotated[str, "status"]
HazardName = Annotated[str, "hazard"]
CounterName = Annotated[str, "counter"]
ChainName = Annotated[str, "chain"]
SceneName = Annotated[str, "scene"]
ExhibitName = Annotated[str, "exhibit"]
TableName = Annotated[str, "table"]
TradeName = Annotated[str, "trade"]
OnceName = Annotated[str, "once"]

K = TypeVar("K")
T = TypeVar("T")


class Event(Value, frozen=True, omit_defaults=True, tag=True):
    """Something that happened. Applying it calls no rule, so no later release changes an old table.

    Class and field names are part of the stored format.
    """

    def apply(self, state: Situation) -> None:
        """Some events only tell the story."""

    def mentions(self) -> Iterator[tuple[Kind, int | str]]:
        for field, kind in _naming_fields(type(self)):
            value = getattr(self, field)
            if isinstance(value, tuple):
                yield from ((kind, each) for each in value)
            elif value is not None:
                yield kind, value

    def heroes_named(self) -> list[int]:
        return [int(place) for kind, place in self.mentions() if kind == "hero"]


@cache
def _naming_fields(event: type) -> list[tuple[str, Kind]]:
    hints = get_type_hints(event, include_extras=True)
    return [
        (field, kind)
        for field, hint in hints.items()
        for kind in getattr(hint, "__metadata__", ())
        if kind in get_args(Kind)
    ]


def with_or_without(items: tuple[T, ...], item: T, wanted: bool) -> tuple[T, ...]:
    others = tuple(each for each in items if each != item)
    return (*others, item) if wanted else others


def appended(
    lists: dict[int, tuple[T, ...]], hero: int, item: T, wanted: bool = True
) -> dict[int, tuple[T, ...]]:
    return {**lists, hero: with_or_without(lists.get(hero, ()), item, wanted)}


def without(mapping: dict[K, T], unwanted: K) -> dict[K, T]:
    rest = mapping.copy()
    rest.pop(unwanted, None)
    return rest
