"""Markdown as the plain data that the templates set. No text ever reaches Typst as code."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal

from markdown_it.token import Token

from derring.game import Ending
from derring.rules.wording import escaped
from derring.text import capital, is_right_to_left
from derring.view import markdown
from derring.view.markdown import Node, Span

# A run is a string, or a string with its styles. A block names its `kind`.
Runs = list[str | dict[str, Any]]
Block = dict[str, Any]
# Beside a name, in a scene's text, or with a page to itself.
PictureSize = Literal["portrait", "scene", "page"]

_INDENTED = ("bullet_list", "ordered_list", "blockquote")
# Lists and quotations deeper than this are set flush, or their lines would have no room.
_DEEPEST = 3
_ADDRESSES = ("https://", "http://", "mailto:")
_ANCHOR = "#at"


def italic(name: str) -> str:
    return f"*{escaped(name.strip())}*"


def section(number: int) -> str:
    """A link to a numbered section, for `runs`."""
    return f"[{number}](#{number})"


def page_of(anchor: int) -> str:
    """The page that an anchor is on, to follow a name in `runs`."""
    return f"[page]({_ANCHOR}{anchor})"


def runs(text: str) -> Runs:
    """One line of the booklet's own Markdown, in which authors' names are already escaped."""
    return [_run(span, _target(span.link)) for span in _own_spans(text)]


# Most of a book's own lines come many times over.
@lru_cache(1024)
def _own_spans(text: str) -> list[Span]:
    return list(markdown.spans(markdown.inline(text)))


def _target(link: str) -> dict[str, int]:
    if link.startswith(_ANCHOR):
        return {"anchor": int(link.removeprefix(_ANCHOR))}
    return {"section": int(link[1:])} if link else {}


def instruction(*sentences: str) -> list[Block]:
    """What the reader is to do, if anything."""
    said = " ".join(filter(None, sentences))
    return [{"kind": "instruction", "body": runs(said)}] if said else []


def steps(lines: Iterable[str]) -> list[Block]:
    return [{"kind": "step", "body": runs(line)} for line in lines]


def lead_in(body: list[Block]) -> Block:
    """It stays with whatever follows."""
    return {"kind": "lead-in", "body": body}


def way_line(marker: str, lead: str, body: list[Block], onward: str) -> Block:
    """A choice, an entry or an outcome: when it applies, what it says and does, and where it leads."""
    return {"kind": "way", "marker": marker, "lead": runs(lead), "body": body, "onward": runs(onward)}


def onward_line(words: str) -> Block:
    return {"kind": "onward", "onward": runs(words)}


def ending_line(ending: Ending) -> Block:
    return {"kind": "ending", "body": "A bittersweet ending" if ending.bittersweet else capital(ending.kind)}


def paragraph(text: str) -> Block:
    return {"kind": "paragraph", "body": runs(text)}


def bullets(lines: Iterable[str]) -> Block:
    return {"kind": "bullets", "body": [[paragraph(line)] for line in lines if line]}


def topic(title: str) -> Block:
    return {"kind": "topic", "title": title}


def picture(id: str, description: str, size: PictureSize = "scene") -> list[Block]:
    """A hero's, a person's or a handout's picture, if it has one."""
    return [{"kind": "picture", "id": id, "description": description, "size": size, "body": []}] if id else []


def blocks(text: str) -> list[Block]:
    """An author's prose."""
    return list(_blocks(markdown.blocks(text), 0))


def choice(text: str) -> list[Block]:
    """An author's one line. Its pictures are small, and stay in it."""
    tokens = markdown.line(text)
    block = {"kind": "paragraph", "body": _authors_runs(tokens)}
    return [_directed(block, markdown.words(tokens))] if tokens else []


def _paragraphs(tokens: Sequence[Token]) -> Iterator[Block]:
    """Each picture stands by itself, between the words before it and those after."""
    for is_picture, group in groupby(_spans(tokens), lambda span: bool(span.picture)):
        spans = list(group)
        words = "".join(span.text for span in spans)
        if is_picture:
            for span in spans:
                (block,) = picture(span.picture, span.description)
                yield block | {"body": [span.text]}
        elif words.strip():
            spans[0] = spans[0]._replace(text=spans[0].text.lstrip(" \n"))
            spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" \n"))
            yield _directed({"kind": "paragraph", "body": list(map(_authors_run, spans))}, words)


def _directed(block: Block, words: str) -> Block:
    return block | {"rtl": is_right_to_left(words)}


def _blocks(nodes: Iterable[Node], depth: int) -> Iterator[Block]:
    for node in nodes:
        if node.kind == "list_item" or (node.kind in _INDENTED and depth == _DEEPEST):
            yield from _blocks(node.children, depth)
        elif node.kind == "paragraph":
            yield from _paragraphs(node.inline)
        else:
            yield _directed(_block(node, depth), markdown.all_words(node))


def _block(node: Node, depth: int) -> Block:
    match node.kind:
        case "bullet_list" | "ordered_list":
            items = [list(_blocks(item.children, depth + 1)) for item in node.children]
            kind = "bullets" if node.kind == "bullet_list" else "steps"
            return {"kind": kind, "body": items, "start": node.token.attrs.get("start", 1)}
        case "blockquote":
            return {"kind": "quote", "body": list(_blocks(node.children, depth + 1))}
        case "table":
            rows = [[_authors_runs(cell.inline) for cell in row.children] for row in node.children]
            alignments = [markdown.alignment(cell) for cell in node.children[0].children]
            return {"kind": "table", "body": rows, "alignments": alignments}
        case "code":
            return {"kind": "code", "body": node.token.content.rstrip("\n")}
        case "hr":
            return {"kind": "break"}
    return {"kind": "subhead", "body": _authors_runs(node.inline)}


def _spans(tokens: Sequence[Token]) -> Iterator[Span]:
    # Nobody can click on paper.
    return markdown.spans(markdown.with_addresses(tokens))


def _authors_runs(tokens: Sequence[Token]) -> Runs:
    return list(map(_authors_run, _spans(tokens)))


def _authors_run(span: Span) -> str | dict[str, Any]:
    if span.picture:
        return {"text": span.text, "picture": span.picture, "description": span.description}
    return _run(span, {"address": span.link} if span.link.lower().startswith(_ADDRESSES) else {})


def _run(span: Span, link: dict[str, Any]) -> str | dict[str, Any]:
    styles = {style: True for style in ("strong", "em", "code") if getattr(span, style)} | link
    return {"text": span.text, **styles} if styles else span.text
