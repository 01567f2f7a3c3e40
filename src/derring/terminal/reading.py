"""Making sense of what is typed: numbers, lists and names. Each gives None for text of another kind."""

import re
from collections.abc import Collection, Iterable, Sequence

from derring import dice
from derring.table import State, options
from derring.text import find, fold

_WHOLE = re.compile(r"[+-]?\d{1,12}")
_FACES = re.compile(r"[\d\s,;.+-]+")
_NAME_AND_NUMBER = re.compile(rf"(.*?[^\s:=])[\s:=]+({_WHOLE.pattern})")
_AND = re.compile(r"\s+(?:and|&)\s+")
_BETWEEN_TRAITS = re.compile(r"\s+(?:or|and)\s+|\s*/\s*|\s+")
ROLL = ("roll", "rolls", "rolled")
SECRET = ("secret", "hidden")
XP = ("xp", "exp")
_EVERYONE = ("all", "everyone", "everybody")
_PREPOSITIONS = ("to", "from", "for", "on")
# The most words that are tried as a run of heroes' names.
_LONGEST_ROLL_CALL = 20


def is_quit(text: str) -> bool:
    return fold(text).removeprefix("/") in ("quit", "exit")


def whole(text: str) -> int | None:
    return int(text) if _WHOLE.fullmatch(text.strip()) else None


def numbered(answer: str, most: int) -> int | None:
    """The option that this answer picks, from 1."""
    digits = answer.removesuffix(".")
    number = whole(digits) if digits.isdecimal() else None
    return number if number and number <= most else None


def is_faces(text: str) -> bool:
    """Whether it is meant as real dice, rightly typed or not."""
    return bool(_FACES.fullmatch(text))


def own_dice(text: str) -> str | None:
    """The faces in `4 6` or `rolled 4 6`. Nothing, or `roll`, gives "": the table is to roll."""
    faces = "" if fold(text) in ROLL else after(text, ROLL) or text
    return faces if not faces or is_faces(faces) else None


def is_dice(text: str) -> bool:
    """Whether it is for the dice box, as `2d6 + 1` and `2d6: 4 6` are."""
    try:
        dice.parse(text.partition("#")[0].partition(":")[0])
    except dice.DiceError:
        return False
    return not text.isdecimal()


def rated(text: str) -> tuple[str, int] | None:
    """`body 3`, `body: 3` or `body = 3`."""
    found = _NAME_AND_NUMBER.fullmatch(text)
    return (found[1], int(found[2])) if found else None


def counted(text: str, units: Iterable[str]) -> int | None:
    """The number in `2 rounds` or `2r`."""
    for unit in units:
        number = fold(text).removesuffix(fold(unit))
        if number != fold(text) and number.strip().isdecimal():
            return whole(number)
    return None


def after(text: str, labels: Iterable[str]) -> str | None:
    """What follows a label, as in `remedy willow bark` or `remedy: willow bark`."""
    words = text.split()
    for label in labels:
        length = len(label.split())
        if words[length:] and fold(" ".join(words[:length])).removesuffix(":") == fold(label):
            return " ".join(words[length:])
    return None


def meant(text: str, known: Collection[str]) -> str | None:
    """The known name, with or without its "the"."""
    return find(text, known) or find(f"the {text}", known) or find(after(text, ["the"]) or text, known)


def begun(text: str, known: Iterable[str]) -> str | None:
    """The one known name that starts so."""
    starting = [name for name in known if fold(name).startswith(fold(text))]
    return starting[0] if len(starting) == 1 else None


def with_words(text: str, known: Iterable[str]) -> list[str]:
    """The known names that have a word starting with each of these, as `sell gla` finds `Sell sea glass`."""
    wanted = fold(text).split()
    return [
        name
        for name in known
        if all(any(word.startswith(start) for word in fold(name).split()) for start in wanted)
    ]


def listed_name(text: str, known: Sequence[str]) -> str | None:
    """A name from a list that is shown with numbers."""
    number = numbered(text, len(known))
    return known[number - 1] if number else meant(text, known)


def heroes(state: State, text: str) -> list[int] | None:
    """The heroes that this names, if it names nothing else: `Ana`, `Ana and Bo`, `for Ana Bo`, `all`."""
    known = [hero.name for hero in state.heroes]
    for names in filter(None, (text, after(text, _PREPOSITIONS))):
        if fold(names) in _EVERYONE:
            return list(state.present())
        for pieces in ([names], _AND.split(names), names.split()):
            found = [known.index(name) for piece in pieces if (name := find(piece, known))]
            if len(found) == len(pieces):
                return found
    return None


def heroes_apart(state: State, text: str) -> list[str]:
    """`rope to Ana`, `rope Ana` and `Ana rope` as the rope and Ana. Other text is left whole."""
    words = text.split()
    for count in range(min(len(words) - 1, _LONGEST_ROLL_CALL), 0, -1):
        for names, rest in ((words[-count:], words[:-count]), (words[:count], words[count:])):
            if heroes(state, " ".join(names)):
                return [" ".join(rest), " ".join(names)]
    return [text]


def traits(state: State, text: str) -> list[str] | None:
    """The traits that this names, if it names nothing else: `body or mind`, `body/mind`, `1 2`."""
    known = options.trait_names(state)
    if name := find(text, [*known, "any"]):
        return [name]
    pieces = _BETWEEN_TRAITS.split(text)
    found = [trait for piece in pieces if (trait := listed_name(piece, known))]
    return found if len(found) == len(pieces) else None
