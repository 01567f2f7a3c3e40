"""YAML as a tree of text, lists and mappings, each of which knows its place in the file.

The tree is put together from the parser's events, because PyYAML's own composer recurses in C without a
limit, and has no way to stop at one.
"""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from unicodedata import normalize

from msgspec import Struct
from yaml import (
    AliasEvent,
    CBaseLoader,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    MarkedYAMLError,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from derring.gamefile import limits
from derring.gamefile.problems import Source, Unreadable, in_quotes, starts_with_a_brace, text_in_braces
from derring.text import fold, printable
from derring.validation import MOST_SCENES, quoted


class Scalar(Struct, gc=False):
    at: int
    end: int
    text: str
    # Written with no quotes, and not as a block.
    plain: bool


class Items(Struct, gc=False):
    at: int
    items: "list[Node]"


class Entries(Struct, gc=False):
    at: int
    # By folded key.
    entries: "dict[str, tuple[Scalar, Node]]"
    # Written between braces.
    inline: bool = False
    # Part of it has been reported and left out, so it may seem to lack a key.
    broken: bool = False
    # The values of keys that are written a second time, by folded key.
    repeats: "dict[str, Node] | None" = None
    # If it is just a name in braces, as text may be.
    lone_name: Scalar | None = None


Node = Scalar | Items | Entries
Fault = tuple[int, str]

PROSE_KEYS = frozenset({"text", "title", "author", "intro", "objective", "gm", "reply"})
SPECIAL_SPACES = "\u00a0\u2002\u2003\u2009\u202f\u3000"
NOT_A_SPACE = "This looks like a space, but is another character, as in pasted text. Type a plain space."
UNCLOSED_QUOTE = (
    "This quotation mark is never closed. Add one at the end of the text. If the mark is part of the text, "
    "put the whole text in the other kind of quotes."
)
_MOST_SEARCHED = 100
_COLON = re.compile(r"\s*:")


class BadSyntax(Exception):
    """The parser's own complaint, and how things stood when it made it."""

    def __init__(self, error: Any, brackets: list[int], long_quote_at: int | None) -> None:
        self.problem, self.context = error.problem or "", error.context or ""
        self.at: int = error.problem_mark.index
        self.context_at: int = (error.context_mark or error.problem_mark).index
        # Each bracket that is still open.
        self.brackets = brackets
        # Where the last value began, if it was in quotes and ran over lines right up to the complaint.
        self.long_quote_at = long_quote_at


def is_blank(node: Node) -> bool:
    if isinstance(node, Scalar):
        return not node.text.strip() or (node.plain and node.text == "~")
    if isinstance(node, Items):
        return all(isinstance(item, Scalar) and is_blank(item) for item in node.items)
    return not node.entries and not node.broken


def is_quoted(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.plain


def under(node: Node | None, *keys: str) -> Node | None:
    for key in keys:
        if not isinstance(node, Entries) or fold(key) not in node.entries:
            return None
        _, node = node.entries[fold(key)]
    return node


def scalars(*nodes: Node | None) -> Iterator[Scalar]:
    """Keys too, and once for each copy that aliases make."""
    for node in nodes:
        if isinstance(node, Scalar):
            yield node
        elif isinstance(node, Items):
            yield from scalars(*node.items)
        elif node:
            for key, value in node.entries.values():
                yield from scalars(key, value)


def item_with(name: str, items: Mapping[str, Node]) -> Node | None:
    """Of some items by their folded text, the first with this name among its words, as in a condition."""
    words = re.compile(rf"(?<!\w){re.escape(fold(name))}(?!\w)")
    return next((item for text, item in islice(items.items(), _MOST_SEARCHED) if words.search(text)), None)


def compose(text: str, source: Source) -> tuple[Node, list[Fault]]:
    """The tree, and the faults of writing. Raises `Unreadable`, `BadSyntax` or PyYAML's `ReaderError`."""
    composer = _Composer(source)
    try:
        return composer.tree(text), list(composer.faults.items())
    except MarkedYAMLError as error:
        brackets = [start.start_mark.index for start, *_ in composer.opened if start.flow_style]
        at, end = composer.last_quote
        runs_on = error.problem_mark and error.problem_mark.index - end in (0, 1) and "\n" in text[at:end]
        raise BadSyntax(error, brackets, at if runs_on else None) from None


class _Composer:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.faults: dict[int, str] = {}
        self.last_quote = 0, 0
        # Each open list or mapping: its event, its parent's children, and the count when it began.
        self.opened: list[tuple[Any, list[Node], bool, int]] = []

    def tree(self, text: str) -> Node:
        documents: list[Node] = []
        children, in_mapping, opened = documents, False, self.opened
        # An anchor's node and count, or None while it is still open.
        anchors: dict[str, tuple[Node, int] | None] = {}
        # Mappings are filled in last, so that a file past a limit is refused sooner.
        unfilled: deque[tuple[Entries, list[Node]]] = deque()
        values = 0
        node: Node
        event: Any
        for event in iter(CBaseLoader(text).get_event, None):
            kind, at = type(event), event.start_mark.index
            if kind is ScalarEvent:
                value, style = event.value, event.style
                if not (value.isascii() and value.isprintable()):
                    value = normalize("NFC", printable(value))
                node = Scalar(at, event.end_mark.index, value, not style)
                if style in ("'", '"'):
                    self.last_quote = at, node.end
                    # It ran on to the opening quote of a colour, and the rest would pass for a comment.
                    if text.startswith("#", node.end) and "\n" in text[at : node.end]:
                        raise Unreadable(at, UNCLOSED_QUOTE)
                if not in_mapping or len(children) % 2 == 1:
                    values += 1
                elif len(children) >= 2 * MOST_SCENES:
                    raise Unreadable(at, _TOO_MANY_KEYS)
                more_values = limits.more_values_in(value)
                values += more_values
                if event.anchor:
                    anchors[event.anchor] = node, 1 + more_values
                if event.tag:
                    self.check_tag(at, event.tag)
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                if len(opened) >= limits.DEPTH:
                    raise Unreadable(at, TOO_DEEP)
                opened.append((event, children, in_mapping, values))
                children, in_mapping = [], kind is MappingStartEvent
                if event.anchor:
                    anchors[event.anchor] = None
                if event.tag:
                    self.check_tag(at, event.tag)
                continue
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                start, parent, parent_is_mapping, values_before = opened.pop()
                at = start.start_mark.index
                if in_mapping:
                    node = Entries(at, {}, start.flow_style)
                    unfilled.append((node, children))
                else:
                    node = Items(at, children)
                children, in_mapping = parent, parent_is_mapping
                values += 1
                if start.anchor:
                    anchors[start.anchor] = node, values - values_before
            elif kind is AliasEvent:
                node, more_values = _aliased(at, event.anchor, anchors)
                values += more_values
            else:
                if kind is DocumentStartEvent and documents:
                    self.check_nothing_follows(at)
                    break
                continue
            if values > limits.VALUES:
                raise Unreadable(at, _TOO_MANY)
            children.append(node)
        while unfilled:
            self.fill(*unfilled.popleft())
        return documents[0] if documents else Scalar(0, 0, "", True)

    def fault(self, at: int, message: str) -> None:
        if len(self.faults) < limits.ERRORS:
            self.faults.setdefault(at, message)

    def fill(self, node: Entries, children: list[Node]) -> None:
        entries, inline = node.entries, node.inline
        merged: list[Node] = []
        last: tuple[Scalar, Node] | None = None
        stray = False
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key, Entries) and key.lone_name:
                self.faults.pop(key.lone_name.at, None)
                if not stray:
                    self.fault(key.at, self.braces_message(key, value, last if inline else None))
                stray = node.broken = True
                continue
            if not isinstance(key, Scalar) or not key.text.strip():
                self.fault(key.at, "A name is missing here. Write it as  name: value")
                node.broken = True
            elif key.plain and key.text[0] in SPECIAL_SPACES and not inline:
                raise Unreadable(key.at, NOT_A_SPACE)
            elif inline and isinstance(value, Scalar) and not value.text and self.lacks_colon(key):
                if not stray:
                    self.fault(key.at, self.stray_message(key.text, last))
                stray = node.broken = True
                if len(children) == 2 and ":" not in key.text:
                    node.lone_name = key
                continue
            elif key.text == "<<" and key.plain:
                merged += value.items if isinstance(value, Items) else [value]
            else:
                folded = fold(key.text)
                last = key, value
                if entries.setdefault(folded, last) is not last:
                    first, first_value = entries[folded]
                    self.fault(key.at, self.repeat_message(key, first))
                    node.repeats = node.repeats or {}
                    node.repeats[folded] = value
                    node.broken |= isinstance(first_value, Scalar) and is_blank(first_value)
            stray = False
        if merged:
            self.merge(node, merged)

    def merge(self, node: Entries, others: list[Node]) -> None:
        """A mapping's own keys win, and then those of the first one merged."""
        inherited: dict[str, tuple[Scalar, Node]] = {}
        for other in others:
            if isinstance(other, Entries):
                node.broken |= other.broken
                for folded, entry in other.entries.items():
                    inherited.setdefault(folded, entry)
            else:
                message = '"<<" copies keys from elsewhere. Mark them with &name, and write  <<: *name'
                self.fault(node.at, message)
                node.broken = True
        node.entries = inherited | node.entries

    def lacks_colon(self, key: Scalar) -> bool:
        return not _COLON.match(self.source.text, key.end)

    def stray_message(self, piece: str, last: tuple[Scalar, Node] | None) -> str:
        """For a piece between braces that has no colon, which YAML reads as a key with no value."""
        if last is None or not isinstance(last[1], Scalar) or not last[1].plain:
            return f"{quoted(piece)} has no value. Write it as  name: value  with a space after the colon."
        if re.match(r"\w+:\S", piece):
            return f"{quoted(piece)} needs a space after its colon."
        name = last[0].text[:60]
        cut = f"Between braces a comma ends the value, so {quoted(piece)} would be lost."
        if fold(name) in PROSE_KEYS:
            whole = text_in_braces(self.source.text, last[1].at)
            return f"{cut} Put the text in quotes: {name}: {in_quotes(whole)}"
        return f"{cut} Give it a value of its own, or put a list in [square brackets] and text in quotes."

    def braces_message(self, key: Entries, value: Node, last: tuple[Scalar, Node] | None) -> str:
        """For a name in braces that YAML reads as a key: after a comma, or in `- {Wren}: Hello`."""
        text = self.source.text
        if last and fold(last[0].text) in PROSE_KEYS:
            return self.stray_message(text_in_braces(text, key.at), last)
        if isinstance(value, Scalar) and any(map(str.isalpha, value.text)):
            return starts_with_a_brace(text[key.at : value.end])
        return "A name has braces around it only in text. Remove these."

    def repeat_message(self, key: Scalar, first: Scalar) -> str:
        line, _ = self.source.position(first.at)
        same = "" if first.text == key.text else f", as {quoted(first.text)}"
        return f"{quoted(key.text)} is already on line {line}{same}. Remove or rename one of the two."

    def check_tag(self, at: int, tag: str) -> None:
        if not re.fullmatch("tag:yaml.org,2002:(str|int|bool|null|seq|map|merge)", tag):
            message = 'YAML drops a word that starts with "!". Remove it, or put the whole text in quotes.'
            self.fault(at, message)

    def check_nothing_follows(self, at: int) -> None:
        if re.compile(r"^(?!---\s*$|\.\.\.\s*$) *[^\s#]", re.MULTILINE).search(self.source.text, at):
            raise Unreadable(at, 'A line of "---" starts a second game, and a file holds one. Remove it.')


def _aliased(at: int, name: str, anchors: dict[str, tuple[Node, int] | None]) -> tuple[Node, int]:
    if name not in anchors:
        raise Unreadable(
            at,
            f"*{name[:60]} asks for a copy of whatever is marked &{name[:60]}, and nothing above is. "
            'Check its spelling. If it is text that starts with "*", put it in quotes.',
        )
    anchored = anchors[name]
    if anchored is None:
        raise Unreadable(at, f"*{name[:60]} is inside the very part that it copies, so it would never end.")
    return anchored


TOO_DEEP = f"Lists and keys are nested more than {limits.DEPTH} deep here, which is the limit."
_TOO_MANY_KEYS = f"There are more than {MOST_SCENES:,} scenes or other names here, which is the limit."
_TOO_MANY = (
    f"The file has more than {limits.VALUES:,} values, which is the limit. Each alias counts as a copy, "
    "and a long text as several."
)
