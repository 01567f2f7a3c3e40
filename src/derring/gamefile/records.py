"""The shapes of mappings: those with set keys, and those whose keys are the author's names."""

from typing import Any, NamedTuple

from derring.game import Part
from derring.gamefile.nodes import PROSE_KEYS, Entries, Items, Node, Scalar, is_blank
from derring.gamefile.problems import in_quotes
from derring.gamefile.reading import Reading
from derring.gamefile.shapes import (
    ANY_SCALAR,
    ListOf,
    Name,
    Schema,
    Shape,
    any_case,
    or_nothing,
    whole_number,
)
from derring.text import capital, fold, listed, nearest
from derring.validation import quoted

# What people write for a key whose spelling is nothing like it.
_OTHER_WORDS = {
    "next": "go", "goto": "go", "go to": "go", "then": "go", "description": "text", "name": "title",
    "options": "choices", "if": "needs", "requires": "needs", "items": "has", "gear": "has",
    "success": "win", "failure": "loss", "fail": "loss", "type": "kind", "end": "ending",
    "price": "cost", "note": "gm", "notes": "gm", "image": "picture",
}  # fmt: skip


class Key(NamedTuple):
    shape: Shape
    about: str
    # For a required key, a value to show in the message when it is missing.
    example: str | None = None
    # The part of the rules that it uses.
    part: Part | None = None
    # It may be left out, but so seldom is that a stray key may well be meant for it.
    usual: bool = False


class Fields(dict[str, Any]):
    """A mapping's values. One that is left out is absent, and one with a fault is None."""

    __slots__ = ("node", "nodes", "sure")
    node: Node
    # Each field's key and value as written.
    nodes: dict[str, tuple[Scalar, Node]]
    # False if something in it was refused that may have been meant for a key that it lacks.
    sure: bool

    def __init__(self, node: Node) -> None:
        self.node, self.nodes = node, {}
        self.sure = not (isinstance(node, Entries) and node.broken)


class Record(Shape):
    def __init__(self, noun: str, keys: dict[str, Key], *, one_of: tuple[str, ...] = ()) -> None:
        self.noun, self.keys, self.one_of = noun, keys, one_of
        self.by_fold = {fold(name): name for name in keys}
        self.required = [name for name, key in keys.items() if key.example is not None]
        self.usual = [name for name, key in keys.items() if key.usual]
        shown = [f"{name}: {keys[name].example}" for name in self.required] or [f"{next(iter(keys))}: ..."]
        self.wanted = f"keys with values, such as {{{', '.join(shown)}}}"

    def read(self, node: Node, key: str, reading: Reading) -> Fields | None:
        fields = self.sort(node, key, reading)
        if fields is not None:
            self.fill(fields, reading)
            self.check_complete(fields, reading)
        return fields

    def sort(self, node: Node, key: str, reading: Reading) -> Fields | None:
        """Finds which field each written key is for, and reads none of them yet."""
        fields = Fields(node)
        if not isinstance(node, Entries):
            if self.is_left_out(node, reading):
                return fields
            self.refuse(node, key, reading, _hint(node))
            return None
        for folded, entry in node.entries.items():
            name = self.by_fold.get(folded) or self.stray(node, folded, fields, reading)
            if name and not self.keys[name].shape.is_left_out(entry[1], reading):
                fields.nodes[name] = entry
        return fields

    def fill(self, fields: Fields, reading: Reading) -> None:
        for name, (written, value) in fields.nodes.items():
            key = self.keys[name]
            if name in fields:
                continue
            if key.part and not reading.rules.uses(key.part):
                reading.error(written, switched_off(f'"{name}"', key.part))
                fields[name] = None
            else:
                fields[name] = key.shape.read(value, name, reading)

    def check_complete(self, fields: Fields, reading: Reading) -> None:
        for name in self.required:
            if name not in fields:
                fields[name], key = None, self.keys[name]
                if fields.sure:
                    example = f"For example, {name}: {key.example}"
                    reading.error(fields.node, f'This {self.noun} needs "{name}". {key.about} {example}')
        if not self.one_of:
            return
        given = [name for name in fields.nodes if name in self.one_of]
        if len(given) > 1:
            both = listed(f'"{name}"' for name in given)
            message = f"This {self.noun} has {both}, and can have only one of them. Remove the rest."
            reading.error(fields.nodes[given[1]][0], message)
            fields.sure = False
        elif fields.sure and fields.keys().isdisjoint(self.one_of):
            options = listed((f'"{name}"' for name in self.one_of), "or")
            reading.error(fields.node, f"This {self.noun} needs one of {options}.")
            fields.sure = False

    def stray(self, node: Entries, folded: str, fields: Fields, reading: Reading) -> str | None:
        """Reports an unknown key, and gives the field to read it as, if its value bears the guess out."""
        written, value = node.entries[folded]
        reading.strays.add(folded)
        if isinstance(value, Entries):
            reading.strays.update(value.entries)
        free = self.free_keys(node, fields, reading)
        lacking = [name for name in (*self.required, *self.usual, *self.one_of) if name in free]
        fitting = [name for name in lacking if self.fits(name, value, reading)]
        meant = _OTHER_WORDS.get(folded)
        is_misplaced_picture = "picture" in (folded, meant) and "picture" not in self.keys
        if meant not in free:
            meant = None if is_misplaced_picture else nearest(folded[:200], free)
        if not meant and len(fitting) == 1:
            meant = fitting[0]
        readable = meant and self.fits(meant, value, reading)
        if meant:
            hint = f'Did you mean "{meant}"?' + ("" if readable else " If not, check its indentation.")
        elif is_misplaced_picture:
            hint = 'A picture goes in a text, as ![The inn at dusk](inn.png), or under the game\'s "cover".'
        elif node.inline and _follows_bare_text(node, folded):
            hint = "If it is part of the text before the comma, put that text in quotes."
        else:
            hint = f"Check its indentation, or use one of: {', '.join(self.keys)}."
        reading.error(written, f"{quoted(written.text)} is not a key of this {self.noun}. {hint}")
        if readable:
            return meant
        if meant:
            fields[meant] = None
        if fitting or (lacking and not isinstance(value, Scalar)):
            fields.sure = False
        return None

    def free_keys(self, node: Entries, fields: Fields, reading: Reading) -> list[str]:
        """Those that could be added with no error."""
        taken = {self.by_fold.get(folded) for folded in node.entries}.union(fields.nodes)
        if not taken.isdisjoint(self.one_of):
            taken.update(self.one_of)
        return [
            name
            for name, key in self.keys.items()
            if name not in taken and (key.part is None or reading.rules.uses(key.part))
        ]

    def fits(self, name: str, value: Node, reading: Reading) -> bool:
        """Records that are sound but for a name that isn't declared still fit."""
        if reading.trying or is_blank(value):
            return False
        shape = self.keys[name].shape
        with reading.trial() as problems:
            if shape.read(value, name, reading) is None:
                return False
        if _holds_records(shape):
            return all(unknown for (severity, _, _), unknown in problems.items() if severity == "error")
        return not problems

    def schema(self) -> Schema:
        """Keys in lower case are described in full. In any other case they are merely allowed."""
        described = {
            name: {"description": key.about, **or_nothing(key.shape.schema())}
            for name, key in self.keys.items()
        }
        schema: Schema = {
            "title": capital(self.noun),
            "type": "object",
            "properties": described,
            "patternProperties": {any_case([*self.keys, "<<"]): {}},
            "additionalProperties": False,
        }
        needs: list[Schema] = [{"required": self.required}] if self.required else []
        needs += [{"anyOf": [{"required": [name]} for name in self.one_of]}] if self.one_of else []
        if needs:
            schema |= {"if": {"propertyNames": {"enum": list(self.keys)}}, "then": {"allOf": needs}}
        return schema


def switched_off(what: str, part: str) -> str:
    return (
        f'{what} can\'t be used, because "without" under "rules" switches off {part}. '
        "Remove it, or switch that part back on."
    )


def _holds_records(shape: Shape) -> bool:
    inner = shape.item if isinstance(shape, ListOf) else shape
    return isinstance(inner, Record)


def _follows_bare_text(node: Entries, folded: str) -> bool:
    keys = list(node.entries)
    before = keys[max(0, keys.index(folded) - 1)]
    text = node.entries[before][1]
    return before in PROSE_KEYS and isinstance(text, Scalar) and text.plain


def _hint(node: Node) -> str:
    if isinstance(node, Items):
        return "Leave out the dashes or the square brackets."
    return "Put a space after each colon." if isinstance(node, Scalar) and ":" in node.text else ""


class Named(Shape):
    """Values under names that the author picks. A faulty value is None."""

    def __init__(
        self, name: Name, value: Shape, example: str, *, most: int | None = None, bare: bool = False
    ) -> None:
        """With `bare`, a name with nothing after it still counts."""
        self.name, self.value, self.most, self.bare = name, value, most, bare
        self.wanted = f"names with values, such as {{{example}}}"

    def read(self, node: Node, key: str, reading: Reading) -> dict[Any, Any] | None:
        if not isinstance(node, Entries):
            self.refuse(node, key, reading, _hint(node))
            return None
        if self.most is not None and len(node.entries) > self.most:
            first_extra = list(node.entries.values())[self.most][0]
            reading.error(
                first_extra, f"There are {len(node.entries):,} {key}, and the limit is {self.most:,}."
            )
            if len(node.entries) > 100:
                return None
        values = Fields(node)
        for written, value in node.entries.values():
            if self.bare or not self.value.is_left_out(value, reading):
                name = self.name.parse(written, key, reading)
                values.nodes[name] = written, value
                values[name] = self.value.read(value, quoted(written.text)[1:-1], reading)
        return values

    def schema(self) -> Schema:
        limit = {} if self.most is None else {"maxProperties": self.most}
        return {"type": "object", "additionalProperties": or_nothing(self.value.schema()), **limit}


class TextOr(Shape):
    """A record, or bare text that stands for its `text`."""

    literal = True

    def __init__(self, text: Shape, record: Record) -> None:
        self.text, self.record = text, record
        self.wanted = f"text, or {record.wanted}"

    def is_left_out(self, node: Node, reading: Reading) -> bool:
        return self.text.is_left_out(node, reading)

    def read(self, node: Node, key: str, reading: Reading) -> Any:
        if not isinstance(node, Entries) or node.lone_name:
            return self.text.read(node, key, reading)
        if len(node.entries) == 1 and not reading.source.text.startswith("{", node.at):
            (written, value), *_ = node.entries.values()
            is_prose = isinstance(value, Scalar) and whole_number(value.text) is None
            if isinstance(value, Scalar) and is_prose and not nearest(written.text[:200], self.record.keys):
                whole = in_quotes(f"{written.text}: {value.text}")
                return reading.error(
                    node, f"YAML takes this colon for the end of a key. Put the text in quotes: {whole}"
                )
        return self.record.read(node, key, reading)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": ANY_SCALAR}, self.record.schema()]}
