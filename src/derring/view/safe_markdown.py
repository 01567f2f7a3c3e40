"""Writing Markdown that any viewer reads as derring does, and that embeds nothing."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from derring.text import printable
from derring.view import markdown
from derring.view.markdown import Node

if TYPE_CHECKING:
    from markdown_it.token import Token

# Whatever could start Markdown, HTML or a link: anywhere in a line, or just at its start.
_MARKUP = re.compile(r"[\\`*_<>#|~$]|&(?=#?\w+;)|\](?=[(\[:])")
_BLOCK_START = re.compile(r"^(?=[-+=:])|^\d+(?=[.)](?:\s|$))")
_BARE_END = re.compile(r"(?<!\\)((?:\\\\)*)([!\]])\Z")
_RULES = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


def safe_text(text: str) -> str:
    """Plain text, line for line."""
    return "  \n".join(_started(_escaped(line)) for line in printable(text).splitlines() if line.strip())


def safe_line(text: str) -> str:
    """A choice, to follow something else on its line."""
    return _inline(markdown.line(printable(text), links=True))


def safe_prose(text: str) -> str:
    return _blocks(markdown.blocks(printable(text)))


def _after_a_backslash(found: re.Match[str]) -> str:
    return "\\" + found[0]


def _escaped(text: str) -> str:
    return _MARKUP.sub(_after_a_backslash, text)


def _without_brackets(escaped: str) -> str:
    """Escapes those that `_escaped` leaves, for where one could open or close a link."""
    return re.sub(r"\[|\](?![(\[:])", _after_a_backslash, escaped)


def _started(line: str) -> str:
    return _BLOCK_START.sub(lambda found: found[0] + "\\", line.lstrip()).rstrip()


def _blocks(nodes: Iterable[Node], gap: str = "\n\n") -> str:
    return gap.join(map(_block, nodes))


def _block(node: Node) -> str:
    match node.kind:
        case "heading":
            return f"{'#' * int(node.token.tag[1])} {_inline(node.inline, breaks=False)}"
        case "hr":
            # Stars or dashes could be taken for a list's marker, or a heading's underline.
            return "___"
        case "code":
            fence = "`" * max(3, _most_backticks(node.token.content) + 1)
            return "\n".join([fence, node.token.content.removesuffix("\n"), fence])
        case "blockquote":
            return _indented(_blocks(node.children), "> ", "> ")
        case "bullet_list" | "ordered_list":
            return _list(node)
        case "table":
            head, *rows = (
                [_inline(cell.inline, in_cell=True) for cell in row.children] for row in node.children
            )
            rules = [_RULES[markdown.alignment(cell)] for cell in node.children[0].children]
            return "\n".join(f"| {' | '.join(row)} |" for row in (head, rules, *rows))
    return "\n".join(map(_started, _inline(node.inline).split("\n")))


def _list(node: Node) -> str:
    is_tight = any(child.token.hidden for item in node.children for child in item.children)
    gap = "\n" if is_tight else "\n\n"
    # Its own sign keeps a list apart from the one before it.
    markers = [f"{marker[:-2]}{node.token.markup} " for marker in markdown.markers(node)]
    return gap.join(
        _indented(_blocks(item.children, gap), marker, " " * len(marker))
        for marker, item in zip(markers, node.children, strict=True)
    )


def _indented(text: str, first: str, rest: str) -> str:
    return first + text.replace("\n", f"\n{rest}")


def _most_backticks(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)


def _inline(tokens: Sequence["Token"], breaks: bool = True, in_cell: bool = False) -> str:
    written, address = "", None
    for token in tokens:
        match token.type:
            case "text":
                text = _escaped(token.content)
                written += text if address is None else _without_brackets(text)
            case "image":
                written += _without_brackets(_escaped(token.content))
            case "code_inline":
                # A table takes the backslash off a bar before it reads the cell.
                written += _code(token.content.replace("|", "\\|") if in_cell else token.content)
            case "softbreak" | "hardbreak" if not breaks:
                written += " "
            case "softbreak":
                written += "\n"
            case "hardbreak":
                written += "\\\n"
            case "link_open":
                # Neither a picture's `!` nor a bracket that is only text may take the link for its own.
                written = _BARE_END.sub(r"\1\\\2", written) + "["
                address = re.sub(r"[()&]", r"\\\g<0>", str(token.attrs["href"]))
            case "link_close":
                written, address = f"{written}]({address})", None
            case _:
                written += token.markup
    return written


def _code(code: str) -> str:
    ticks = "`" * (_most_backticks(code) + 1)
    is_padded = "`" in code or (code.startswith(" ") and code.endswith(" ") and code.strip(" "))
    return f"{ticks} {code} {ticks}" if is_padded else f"{ticks}{code}{ticks}"
