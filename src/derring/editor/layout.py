"""How a file is laid out, so that what is added to it looks as if its author had typed it."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from derring.editor.edits import as_yaml
from derring.editor.outline import entries
from derring.errors import DerringError
from derring.gamefile import GameFile
from derring.gamefile.nodes import Entries, Items, Node, Scalar, is_blank, under

_MEND_FIRST = "Mend the errors first, so that it is clear where this belongs."
_DASH = re.compile(r"-(\s|$)")


class Layout:
    def __init__(self, file: GameFile) -> None:
        if not isinstance(file.root, Entries):
            raise DerringError(_MEND_FIRST)
        self.source, self.text = file.source, file.source.text
        self._closings = _closings(self.text)
        self.step, self._dash, self._after_dash = 2, 2, 2
        blocks = list(self._blocks(under(file.root, "scenes") or file.root))
        if nested := next(((key, value) for key, value in blocks if isinstance(value, Entries)), None):
            self.step = self.indent_of(nested[1]) - self.column(nested[0].at)
            self._dash = self.step
        if listing := next(((key, value) for key, value in blocks if isinstance(value, Items)), None):
            dash = self.indent_of(listing[1])
            self._dash = dash - self.column(listing[0].at)
            self._after_dash = max(2, self.column(listing[1].items[0].at) - dash)

    def _blocks(self, node: Node) -> Iterator[tuple[Scalar, Entries | Items]]:
        for key, value in entries(node).values():
            if not isinstance(value, Scalar) and not self.closing(value) and value.at > key.at:
                yield key, value
                yield from self._blocks(value)

    def column(self, at: int) -> int:
        return self.source.position(at)[1] - 1

    def indent_of(self, block: Entries | Items) -> int:
        """The column of its keys, or of its dashes."""
        if isinstance(block, Entries):
            own = [key.at for key, _ in block.entries.values() if key.at >= block.at]
            return self.column(min(own, default=block.at))
        return self.column(self.text.rindex("-", block.at, block.items[0].at + 1))

    def closing(self, node: Node) -> int | None:
        """Where its closing bracket is, if it is written in brackets."""
        return None if isinstance(node, Scalar) else self._closings.get(node.at)

    def is_in_brackets(self, at: int) -> bool:
        return any(start < at <= end for start, end in self._closings.items())

    def line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def end_of(self, key: Scalar) -> int:
        """The end of the last line that stands under a key."""
        column, last = self.column(key.at), self.line_end(key.at)
        end = last
        while end < len(self.text):
            line = self.text[end + 1 : self.line_end(end + 1)]
            end += 1 + len(line)
            words = line.lstrip()
            indent = len(line) - len(words)
            is_under = indent > column or (indent == column and _DASH.match(words))
            if words and (is_under or words[0] in "]}"):
                last = end
            elif words and not words.startswith("#"):
                break
        return last

    def addition(self, key: Scalar, node: Node, more: dict[str, Any] | list[Any]) -> tuple[int, str]:
        """Where to type what, for more entries or items at the end of a key's value."""
        if node.at < key.at or (isinstance(node, Scalar) and not is_blank(node)):
            raise DerringError(
                f"Line {self.source.position(key.at)[0]} is written in a way that has to be added to by hand."
            )
        if closing := self.closing(node):
            return self.before_bracket(closing, more)
        if isinstance(node, Scalar) and self.is_in_brackets(node.at):
            return node.at, f" {flow(more)}"
        if isinstance(node, Scalar):
            indent = self.column(key.at) + (self.step if isinstance(more, dict) else self._dash)
        else:
            indent = self.indent_of(node)
        if isinstance(node, Items) and self.closing(node.items[-1]):
            return self.end_of(key), "".join(f"\n{' ' * indent}- {flow(item)}" for item in more)
        return self.end_of(key), self.block(more, indent)

    def at_the_top_level(self, root: Node, more: dict[str, Any], after: str = "") -> tuple[int, str]:
        if closing := self.closing(root):
            return self.before_bracket(closing, more)
        keys = {folded: key for folded, (key, _) in entries(root).items()}
        key = keys.get(after) or max(keys.values(), key=lambda key: key.at)
        return self.end_of(key), self.block(more, self.column(key.at))

    def before_bracket(self, closing: int, more: dict[str, Any] | list[Any]) -> tuple[int, str]:
        last = len(self.text[:closing].rstrip())
        comma, added = "" if self.text[last - 1] in "[{," else ",", flow(more)[1:-1]
        if "\n" not in self.text[last:closing]:
            return last, f"{comma} {added}" if comma else added
        # What ends an earlier line may be a comment.
        if "#" in self.source.line(self.source.position(last)[0]):
            return closing, f"{comma} {added}"
        return last, f"{comma}\n{' ' * (self.column(closing) + self.step)}{added}"

    def block(self, value: dict[str, Any] | list[Any], indent: int) -> str:
        """Each line starts with a line end."""
        start = "\n" + " " * indent
        if isinstance(value, list):
            dash = "-".ljust(self._after_dash)
            return "".join(start + dash + self.block(item, indent + len(dash)).lstrip() for item in value)
        lines = []
        for key, inner in value.items():
            if isinstance(inner, dict | list):
                deeper = indent + (self.step if isinstance(inner, dict) else self._dash)
                lines.append(f"{start}{as_yaml(key)}:{self.block(inner, deeper)}")
            else:
                lines.append(f"{start}{as_yaml(key)}: {flow(inner)}")
        return "".join(lines)


def flow(value: Any) -> str:
    """A tuple is a list that stays on one line, even in a block."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {flow(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    return as_yaml(value)


def _closings(text: str) -> dict[int, int]:
    closings, opened = {}, []
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                start: Any = opened.pop()
                if start.flow_style and event.start_mark:
                    closings[start.start_mark.index] = event.start_mark.index
    except yaml.YAMLError as error:
        raise DerringError(_MEND_FIRST) from error
    return closings
