"""The description of the game file, in the form in which the page completes and explains it."""

from functools import cache

from msgspec import Struct

from derring.game import Rules
from derring.gamefile import values
from derring.gamefile.conditions import Test
from derring.gamefile.format import GAME
from derring.gamefile.records import Named, Record, TextOr
from derring.gamefile.shapes import Flag, ListOf, PicturePath, Shape, Text, Word


class Described(Struct, omit_defaults=True, rename="camel"):
    """What may be written somewhere. A list is described as its items are."""

    keys: dict[str, "Explained"] = {}
    # For names with values: the values.
    each: "Described | None" = None
    # The kinds of the game's own names that fit, and words that fit in any game.
    names: list[str] = []
    words: list[str] = []
    # The words are a chart, which the game's own takes the place of.
    is_chart: bool = False
    is_condition: bool = False
    is_list: bool = False
    is_prose: bool = False


class Explained(Struct):
    about: str
    wanted: str
    value: Described


@cache
def description() -> Described:
    return _described(GAME)


def every_key() -> set[str]:
    found, places = set[str](), [description()]
    while places:
        place = places.pop()
        found.update(place.keys)
        places += [key.value for key in place.keys.values()]
        if place.each:
            places.append(place.each)
    return found


def _described(shape: Shape) -> Described:
    match shape:
        case Record():
            keys = shape.keys.items()
            return Described(
                {name: Explained(key.about, key.shape.wanted, _described(key.shape)) for name, key in keys}
            )
        case Named():
            return Described(each=_described(shape.value), names=_described(shape.name).names)
        case TextOr():
            return Described(_described(shape.record).keys, is_prose=True)
        case ListOf():
            item = _described(shape.item)
            item.is_list = shape.of_names
            item.words = [*item.words, *_words_for_a_whole_list(shape)]
            return item
    return _single(shape)


def _words_for_a_whole_list(shape: ListOf) -> tuple[str, ...]:
    if isinstance(shape, values.Aim):
        return shape.groups
    return ("any",) if isinstance(shape, values.Traits) else ()


def _single(shape: Shape) -> Described:
    match shape:
        case Test():
            return Described(names=["thing", "status", "counter"], words=["visited"], is_condition=True)
        case values.ThingOrCounter():
            return Described(names=["thing", "counter"])
        case values.Destination():
            return Described(names=["scene"], words=[values.Special.BACK.value])
        case values.Reference() | values.Free():
            return Described(names=[shape.kind])
        case values.Charted():
            return Described(names=[shape.chart], words=list(getattr(Rules(), shape.chart)), is_chart=True)
        case Flag():
            return Described(words=["true", "false"])
        case Word():
            return Described(words=list(shape.words))
    return Described(is_prose=isinstance(shape, Text) and not isinstance(shape, PicturePath))
