"""Amounts of a thing, as people write them: `500 credits`, `a potion`.

Conditions and effects ask only whether a hero has a thing, so nothing here changes an adventure's chances.
"""

import re
from collections.abc import Iterable

from derring.game import Stock
from derring.game.words import plural, singular
from derring.text import find, fold

_IN_WORDS = {
    "a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6,
    "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip
_NUMBER = r"[+-]?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)"
_BEFORE = re.compile(
    rf"({_NUMBER}|{'|'.join(_IN_WORDS)})(?: ?[x×])? (?:more )?(.+?)(?: each)?", re.IGNORECASE
)
_AFTER = re.compile(rf"(.+) [x×] ?({_NUMBER})")
# After one of these, a number is part of the name, as in `10 foot pole`.
_MEASURE = re.compile(
    r"(foot|ft|inch|yard|mile|league|metre|meter|mm|cm|pound|lb|ton|gallon|litre|liter|gauge|sided|"
    r"hour|day|year|man|person|carat|volt)\.? (?!of )",
    re.IGNORECASE,
)
_SIMPLE_NOUN = re.compile(r"(?!.*\b(the|an?|from|to|for|with|in|on|at|and)\b)[^\W\d][^\d(),]*", re.IGNORECASE)


def split(text: str) -> tuple[int | None, str]:
    """The number, if one is given, and the name."""
    if (found := _BEFORE.fullmatch(text)) and not _MEASURE.match(found[2]):
        number, name = found.groups()
    elif found := _AFTER.fullmatch(text):
        name, number = found.groups()
    else:
        return None, text
    return _IN_WORDS.get(fold(number)) or int(number.replace(",", "")), name


def same_noun(name: str, known: Iterable[str]) -> str | None:
    """The known name that this is, or is the singular or the plural of."""
    known = list(known)
    for form in (name, plural(name), singular(name)):
        if found := find(form, known):
            return found
    return next((each for each in known if fold(plural(each)) == fold(name)), None)


def usual_plural(name: str) -> str:
    """Nothing for a name such as `letter from Ana`, where a guess would be wrong."""
    if not _SIMPLE_NOUN.fullmatch(name):
        return ""
    return plural(name) if singular(name) == name else name


def in_words(thing: str, stock: Stock | None) -> str:
    if stock is None:
        return thing
    if not stock.many:
        return thing if stock.count == 1 else f"{thing} ×{stock.count:,}"
    if stock.count > 1:
        return f"{stock.count:,} {stock.many}"
    return f"1 {singular(thing) if thing == stock.many else thing}"
