"""The shapes of single values and lists. Each reads a node, and describes itself as JSON Schema.

Validation libraries stop at the first error or take longer to import than a game takes to load, and none
knows a value's line, so the file's description is made of these.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from derring.game import limits
from derring.gamefile import picture_paths
from derring.gamefile.lost import cut_off, warn_of_lost_name, warn_of_lost_text
from derring.gamefile.nodes import Entries, Items, Node, Scalar, is_blank
from derring.gamefile.problems import in_quotes, starts_with_a_brace
from derring.gamefile.reading import Reading
from derring.text import fold, listed, nearest, one_line
from derring.validation import quoted

Schema = dict[str, Any]

# An editor's parser takes `no` and `007` for a flag and a number.
ANY_SCALAR = ["string", "number", "boolean"]
_WHOLE = re.compile(r"\s*([-+−]?)\s*(\d+)\s*")


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text == "null"


def or_nothing(schema: Schema) -> Schema:
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]}


class Shape(ABC):
    # What to write, for a message: "`level` needs ...".
    wanted: str
    # Whether a bare `null` is that word, and not YAML's way to write nothing.
    literal = False

    @abstractmethod
    def read(self, node: Node, key: str, reading: Reading) -> Any:
        """The value written under `key`, or None once its fault is reported."""

    @abstractmethod
    def schema(self) -> Schema: ...

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        return is_blank(node) or (not self.literal and is_null(node))

    def refuse(self, node: Node, key: str, reading: Reading, hint: str = "") -> None:
        if isinstance(node, Scalar):
            found = quoted(node.text)
        else:
            found = "a list" if isinstance(node, Items) else "keys with values"
        reading.error(node, f'"{key}" needs {self.wanted}, not {found}. {hint}'.strip())


class Single(Shape):
    """A value that is neither a list nor a mapping."""

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if isinstance(node, Scalar):
            return self.parse(node, key, reading)
        return self.refuse(node, key, reading, self.hint(node, key))

    def hint(self, node: Items | Entries, key: str) -> str:
        return ""

    @abstractmethod
    def parse(self, node: Scalar, key: str, reading: Reading) -> Any: ...


class Text(Single):
    wanted = "text"
    literal = True

    def __init__(self, *, one_line: bool = False) -> None:
        self.one_line = one_line

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        return is_blank(node) and not cut_off(node, reading)

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if not isinstance(node, Entries) or node.lone_name is None:
            return super().read(node, key, reading)
        if not reading.trying:
            reading.explained.add(node.lone_name.at)
        return reading.error(node, starts_with_a_brace(f"{{{node.lone_name.text}}}"))

    def hint(self, node: Items | Entries, key: str) -> str:
        return "If the text has a colon in it, or starts with a bracket or a dash, put it in quotes."

    def parse(self, node: Scalar, key: str, reading: Reading) -> str | None:
        if lost := cut_off(node, reading):
            reading.error(
                node,
                f"YAML takes {quoted(lost)} for a comment, so it would be lost. Put the text in quotes: "
                f"{in_quotes(f'{node.text} {lost}')}. If it is a comment, put a space after the #.",
            )
            return None
        warn_of_lost_text(node, reading, is_prose=key == "text" or not self.one_line, one_line=self.one_line)
        if self.one_line:
            return one_line(node.text)
        return picture_paths.in_text(node.text.rstrip().lstrip("\n"), node, reading)

    def schema(self) -> Schema:
        return {"type": ANY_SCALAR}


class PicturePath(Text):
    wanted = "the name of a picture's file, such as inn.png"
    literal = False

    def __init__(self) -> None:
        super().__init__(one_line=True)

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        return is_null(node) or super().is_left_out(node, reading)

    def hint(self, node: Items | Entries, key: str) -> str:
        return ""

    def parse(self, node: Scalar, key: str, reading: Reading) -> str | None:
        path = super().parse(node, key, reading)
        return path and picture_paths.under_a_key(path, node, reading)


class Colour(Single):
    wanted = 'a colour such as "#a8431f", in quotes'
    pattern = "#([0-9a-fA-F]{3}){1,2}"

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        return super().is_left_out(node, reading) and not cut_off(node, reading)

    def parse(self, node: Scalar, key: str, reading: Reading) -> str | None:
        colour = node.text.strip()
        if not colour and (lost := cut_off(node, reading)):
            lost = lost.split()[0]
            reading.error(
                node, f"YAML takes {lost[:20]} for a comment. Put it in quotes: {key}: {quoted(lost)}"
            )
        elif not re.fullmatch(self.pattern, colour):
            self.refuse(node, key, reading)
        else:
            return colour if len(colour) == 7 else "#" + "".join(digit * 2 for digit in colour[1:])
        return None

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^{self.pattern}$"}


def whole_number(text: str) -> int | None:
    """A number with more digits than any limit allows comes back cut short, and still past them all."""
    found = _WHOLE.fullmatch(text)
    if not found:
        return None
    size = int(found[2].lstrip("0")[:20] or 0)
    return -size if found[1] in ("-", "−") else size


def ungrouping(text: str) -> str:
    """The advice for a number such as 1,000."""
    is_grouped = re.fullmatch(r"-?\d{1,3}([,_ ]\d{3})+", text)
    return "Write the digits with nothing between them." if is_grouped else ""


class Whole(Single):
    def __init__(self, allowed: range) -> None:
        self.allowed = allowed
        self.wanted = f"a whole number from {allowed[0]:,} to {allowed[-1]:,}"

    def parse(self, node: Scalar, key: str, reading: Reading) -> int | None:
        number = whole_number(node.text)
        if number is not None and number in self.allowed:
            return number
        self.refuse(node, key, reading, ungrouping(node.text))
        return None

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.allowed[0], "maximum": self.allowed[-1]}


def did_you_mean(word: str, known: Iterable[str]) -> str:
    match = nearest(word[:200], known)
    return f"Did you mean {quoted(match)}?" if match else ""


class Word(Single):
    """One of a few words."""

    def __init__(self, *words: str) -> None:
        self.words: Mapping[str, object] = {word: word for word in words}
        self.wanted = listed(words, "or")

    def parse(self, node: Scalar, key: str, reading: Reading) -> Any:
        word = fold(node.text)
        if word in self.words:
            return self.words[word]
        return self.refuse(node, key, reading, did_you_mean(word, self.words))

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(self.words)}, {"type": "string", "pattern": any_case(self.words)}]}


def any_case(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag for ignoring letter case."""
    spelled = ("".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"^ *({'|'.join(spelled)}) *$"


class Flag(Word):
    def __init__(self) -> None:
        self.words = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
        self.wanted = "true or false"

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": any_case(self.words)}]}


class Name(Single):
    wanted = "a name"
    literal = True

    def hint(self, node: Items | Entries, key: str) -> str:
        if key == "lose" and isinstance(node, Entries):
            return 'For what follows a lost challenge, write "loss".'
        return "If the name has a colon in it, put it in quotes." if isinstance(node, Entries) else ""

    def parse(self, node: Scalar, key: str, reading: Reading) -> Any:
        name = one_line(node.text)
        warn_of_lost_name(node, reading)
        if len(name) <= limits.NAME_LENGTH:
            return self.meaning(name, node, reading)
        message = f"{quoted(name)} is too long for a name. The limit is {limits.NAME_LENGTH} characters."
        return reading.error(node, message)

    def meaning(self, name: str, node: Scalar, reading: Reading) -> Any:
        return name

    def schema(self) -> Schema:
        return {"type": ANY_SCALAR, "maxLength": limits.NAME_LENGTH}


class ListOf(Shape):
    """A single value stands for a list of one, and names with commas for several. A faulty item is None."""

    def __init__(self, item: Shape, *, most: int | None = None, literal: bool = False) -> None:
        self.item, self.most, self.literal = item, most, literal
        self.wanted = f"{item.wanted}, or a list of them"
        self.of_names = isinstance(item, Name | Word)

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        if isinstance(node, Items):
            return all(self.is_gap(item, reading) for item in node.items)
        return self.item.is_left_out(node, reading) or (not self.literal and is_null(node))

    def is_gap(self, item: Node, reading: Reading) -> bool:
        return isinstance(item, Scalar) and self.item.is_left_out(item, reading)

    def items(self, node: Node, reading: Reading) -> list[Node]:
        if self.of_names:
            return reading.commas.names_in(node)
        return node.items if isinstance(node, Items) else [node]

    def read(self, node: Node, key: str, reading: Reading) -> tuple[Any, ...] | None:
        items = self.items(node, reading)
        values = [self.item.read(item, key, reading) for item in items if not self.is_gap(item, reading)]
        if len(values) > 1 and isinstance(self.item, Name):
            values = list({repr(value): value for value in values}.values())
        if self.most is not None and len(values) > self.most:
            reading.error(node, f'"{key}" lists {len(values):,}, and the limit is {self.most}.')
            return None
        return tuple(values)

    def schema(self) -> Schema:
        item = self.item.schema()
        limit = {} if self.most is None else {"maxItems": self.most}
        with_commas = [{"type": "string", "pattern": ","}] if self.of_names else []
        return {"anyOf": [item, {"type": "array", "items": or_nothing(item), **limit}, *with_commas]}
