"""A game's own words for the terms of the rules, with their plurals, capitals and articles."""

import re
from functools import lru_cache

from derring.game.game import Game
from derring.game.setting import Chain, Rules, StatusKind
from derring.game.terms import TERMS, Term
from derring.text import capital, printable

_IRREGULAR = {
    "die": "dice", "man": "men", "woman": "women", "child": "children", "person": "people", "foot": "feet",
    "tooth": "teeth", "mouse": "mice", "hero": "heroes", "echo": "echoes", "torpedo": "torpedoes",
    "thief": "thieves", "wolf": "wolves", "elf": "elves", "dwarf": "dwarves", "leaf": "leaves",
    "life": "lives", "knife": "knives", "half": "halves", "self": "selves", "staff": "staves",
}  # fmt: skip
_VOWEL_SOUND = re.compile(
    r"(?!uni[^nm]|u[bcfkrstv][aeiou]|eu|ewe|onc?e\b)[aeiouàáâäèéêëíîóôöú]|h(our|ono|one|eir)"
)


def plural(noun: str) -> str:
    head, of, tail = noun.partition(" of ")
    start, space, word = head.rpartition(" ")
    lower = word.lower()
    if lower in _IRREGULAR:
        word = word[0] + _IRREGULAR[lower][1:]
    elif not re.search("[a-zà-ÿ]$", lower):
        return noun
    elif word.isupper():
        word += "s"
    elif lower.endswith("sis"):
        word = word[:-2] + "es"
    elif lower.endswith(("s", "x", "z", "ch", "sh")):
        word += "es"
    elif re.search("[^aeiou]y$", lower):
        word = word[:-1] + "ies"
    else:
        word += "s"
    return start + space + word + of + tail


def singular(noun: str) -> str:
    """A noun that doesn't look plural stays as it is."""
    head, of, tail = noun.partition(" of ")
    start, space, word = head.rpartition(" ")
    lower = word.lower()
    if irregular := [one for one, many in _IRREGULAR.items() if many == lower]:
        word = word[0] + irregular[0][1:]
    elif re.search("..[^aeiou]ies$", lower):
        word = word[:-3] + "y"
    elif re.search("(ss|[^a]x|ch|sh)es$", lower):
        word = word[:-2]
    elif re.search(".[^siu]s$", lower):
        word = word[:-1]
    return start + space + word + of + tail


def dice_count(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def so_many(amount: int, name: str, whose: str = "your") -> str:
    """What goes before a counter's name. Its singular can't be known, so it is `1 of your` coins."""
    noun = printable(name).partition(" of ")[0].rpartition(" ")[2].lower()
    is_plural = noun in _IRREGULAR.values() or (noun.endswith("s") and not noun.endswith(("ss", "us")))
    return f"1 of {whose}" if amount == 1 and is_plural else f"{amount:,}"


def a(noun: str) -> str:
    """The noun with `a` or `an`, unless it brings an article of its own."""
    first = noun.partition(" ")[0]
    if first.lower() in ("the", "a", "an") and first != noun:
        return noun
    spelled_out = first.isupper() and len(first) <= 3
    vowel = first[0] in "AEFHILMNORSX" if spelled_out else _VOWEL_SOUND.match(noun.lower())
    return f"{'an' if vowel else 'a'} {noun}"


@lru_cache(maxsize=32)
def _forms(renamed: tuple[tuple[str, Term], ...]) -> tuple[dict[str, tuple[str, str]], dict[str, str]]:
    """Each term's singular and plural, and each of its forms by name."""
    own, terms, forms = dict(renamed), dict[str, tuple[str, str]](), dict[str, str]()
    for key, usual_plural in TERMS.items():
        term = own.get(key)
        one, many = _renamed(key, term) if term else _usual(key, usual_plural, forms)
        terms[key] = one, many
        name, names = (each.lower().replace(" ", "_") for each in (key, usual_plural))
        the = one if one.lower().startswith("the ") else f"the {one}"
        for form, text in ((name, one), (names, many), (f"a_{name}", a(one)), (f"the_{name}", the)):
            forms |= {form: text, capital(form): capital(text)}
    return terms, forms


def _renamed(key: str, term: Term) -> tuple[str, str]:
    if term.many:
        return term.one, term.many
    # This term is a plural, so its new name is taken for one.
    if key == "base dice" and not term.one.lower().endswith(" die"):
        return re.sub(r"\b([Dd])ice$", r"\1ie", term.one), term.one
    return term.one, plural(term.one)


def _usual(key: str, usual_plural: str, forms: dict[str, str]) -> tuple[str, str]:
    """A compound term follows the renaming of the word inside it."""
    if key == "base dice":
        return "base die", key
    if key == "chain die":
        return f"{forms['chain']} die", f"{forms['chain']} dice"
    if key == "extended challenge":
        return f"extended {forms['challenge']}", f"extended {forms['challenges']}"
    return key, usual_plural


class Words:
    """Each term is an attribute, in every form: `haven`, `havens`, `a_haven`, `the_haven`, and the same
    with a capital, as in `Haven` and `A_haven`. Spaces are underscores and `GM` and `DC` are lower case,
    as in `chain_dice`, `The_gm` and `dcs`.
    """

    def __init__(self, game: Game | None = None) -> None:
        self._rules = game.rules if game else Rules()
        self._terms, forms = _forms(tuple(game.terms.items()) if game else ())
        self.__dict__.update(forms)

    def __getattr__(self, form: str) -> str:
        raise AttributeError(f"{form} is no form of any term")

    def count(self, number: int, key: str) -> str:
        """`1 round`, `3 rounds`."""
        one, many = self._terms[key]
        return f"{number} {one if number == 1 else many}"

    def one(self, key: str) -> str:
        """The singular of a term that is named by a value, such as a kind of challenge."""
        return self._terms[key][0]

    def many(self, key: str) -> str:
        return self._terms[key][1]

    def die_of(self, chain: Chain) -> str:
        return chain.die_name or self.chain_die

    def status_kind(self, kind: StatusKind) -> str:
        """`buff`, `minor debuff`, or plain `debuff` in a game without levels of them."""
        if kind == "buff":
            return self.buff
        return f"{self._terms[kind][0]} {self.debuff}" if self._rules.uses("debuff levels") else self.debuff
